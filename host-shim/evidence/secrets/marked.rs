//! The secrets that a document marks by its shape, at any depth.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::Secrets;
use crate::evidence::values::mirrors::Mirrors;
use crate::evidence::values::{paths, text_of};
use crate::model::{Path, Step};

/// To Pulumi, an object with this key and value stands for a secret.
const SIGNATURE_KEY: &str = "4dabf18193072939515e22adb298388d";
const SECRET_SIGNATURE: &str = "1b47061264138c4ac30d75fd1eb44270";

/// A quick test of a value as serde_json writes it. If it is false, the value marks no secret.
pub fn may_be_in(json: &str) -> bool {
    [r#""kind":"Secret"#, r#""sensitive":true"#, SIGNATURE_KEY]
        .iter()
        .any(|sign| json.contains(sign))
}

/// Learns and masks the marked secrets of a document, and gives their places.
pub fn mask(value: &mut Value, secrets: &mut Secrets) -> Vec<Path> {
    let places = paths::outermost(find(value));
    for place in &places {
        if let Some(secret) = paths::value_at_mut(value, place) {
            secrets.learn(secret);
            if let Some(decoded) = decoded_data(place, secret) {
                secrets.learn(&decoded.into());
            }
            secrets.mask(secret);
        }
    }
    places
}

/// The text that a value under a Secret's `data` holds in base64, which is what a log would show.
fn decoded_data(place: &[Step], secret: &Value) -> Option<String> {
    let [.., Step::Key(field), _] = place else {
        return None;
    };
    if field != "data" {
        return None;
    }
    String::from_utf8(BASE64_STANDARD.decode(secret.as_str()?).ok()?).ok()
}

/// The data of Kubernetes Secrets, the sensitive values of `terraform output -json`, and Pulumi's
/// secrets.
pub fn find(value: &mut Value) -> Vec<Path> {
    let mut found = Vec::new();
    paths::walk(value, &mut |inner, path| {
        let Value::Object(members) = inner else {
            return true;
        };
        let is_output = members.get("sensitive") == Some(&Value::Bool(true))
            && members.contains_key("type")
            && members.contains_key("value");
        if is_output {
            found.push([&path[..], &paths::of_keys(&["value"])].concat());
        } else if is_pulumi_secret(members) {
            *inner = pulumi_plaintext(members).unwrap_or_else(|| inner.take());
            found.push(path.clone());
            return false;
        }
        name_listed_secrets(inner);
        for place in in_kubernetes_secret(inner) {
            found.push([&path[..], &place].concat());
        }
        true
    });
    found
}

/// The items of a typed list leave out their kind.
fn name_listed_secrets(value: &mut Value) {
    if value["kind"] != "SecretList" {
        return;
    }
    let items = value.get_mut("items").and_then(Value::as_array_mut);
    for item in items.into_iter().flatten() {
        if let Value::Object(members) = item {
            members.entry("kind").or_insert("Secret".into());
        }
    }
}

/// A Secret's data, and any annotation that repeats a value of it.
fn in_kubernetes_secret(object: &mut Value) -> Vec<Path> {
    let mut places = paths::secret_data(object);
    if places.is_empty() {
        return places;
    }
    let mut mirrors = Mirrors::default();
    for place in &places {
        if let Some(secret) = paths::value_at_mut(object, place) {
            mirrors.add(secret);
        }
    }
    let prefix: Vec<Step> = paths::of_keys(&["metadata", "annotations"]);
    if let Some(annotations) = paths::value_at_mut(object, &prefix) {
        for place in mirrors.find_in(annotations) {
            places.push([&prefix[..], &place].concat());
        }
    }
    places
}

pub fn is_pulumi_secret(members: &Map<String, Value>) -> bool {
    let signature = members.get(SIGNATURE_KEY);
    signature.is_some_and(|signature| signature == SECRET_SIGNATURE)
}

/// The value of one of Pulumi's secrets, if it is shown.
pub fn pulumi_plaintext(members: &Map<String, Value>) -> Option<Value> {
    let Some(plaintext) = members.get("plaintext") else {
        return members.get("value").cloned();
    };
    // A secret that is shown is held as JSON text.
    Some(serde_json::from_str(text_of(plaintext)).unwrap_or_else(|_| plaintext.clone()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    fn pulumi_secret(field: &str, content: &str) -> Value {
        json!({SIGNATURE_KEY: SECRET_SIGNATURE, field: content})
    }

    #[test_case(json!({"sensitive": true, "type": "string", "value": "tiger"}), &["value"]; "an output")]
    #[test_case(json!({"kind": "Secret", "stringData": {"a": "tiger"}}), &["stringData", "a"]; "a Secret")]
    #[test_case(json!({"kind": "Secret", "data": {"a": "dGlnZXI="}}), &["data", "a"]; "a Secret in base64")]
    #[test_case(json!({"a": pulumi_secret("plaintext", "\"tiger\"")}), &["a"]; "a secret in a Pulumi state")]
    #[test_case(json!({"a": pulumi_secret("value", "tiger")}), &["a"]; "a secret in a Pulumi preview")]
    fn it_learns_and_masks(mut document: Value, place: &[&str]) {
        assert!(may_be_in(&document.to_string()));
        let mut secrets = Secrets::default();
        assert_eq!(mask(&mut document, &mut secrets), [paths::of_keys(place)]);
        assert!(secrets.is_secret("tiger"));
        let pointer = format!("/{}", place.join("/"));
        assert_eq!(document.pointer(&pointer).unwrap(), "(sensitive 1)");
    }

    #[test_case("SecretList" => 1)]
    #[test_case("ConfigMapList" => 0)]
    fn items_have_the_kind_of_their_list(kind: &str) -> usize {
        find(&mut json!({"kind": kind, "items": [{"data": {"a": "dGlnZXI="}}]})).len()
    }

    #[test_case(json!({"sensitive": false, "type": "string", "value": "tiger"}); "an ordinary output")]
    #[test_case(json!({"sensitive": true, "value": "tiger"}); "no type")]
    #[test_case(json!({"sensitive": true, "type": "string"}); "no value")]
    #[test_case(json!({SIGNATURE_KEY: "an asset", "value": "tiger"}); "another of Pulumi's signatures")]
    fn it_finds_nothing_in(mut document: Value) {
        assert!(find(&mut document).is_empty());
    }
}
