//! Brings a change to a form that is the same in any two plans of it, and digests its values.
//!
//! Receipts store these digests, so nothing here may change within version 1 of their format. The
//! built-in checks compile this file too, so it imports nothing else of the host.

use std::collections::BTreeMap;

use serde_json::Value;
use sha2::{Digest, Sha256};

/// The attributes that tell an object from the one at the same address in another stack. An `id`
/// is often only a name, which every account and cluster may have.
pub const IDENTITY: [&str; 6] = [
    "id",
    "arn",
    "self_link",
    "unique_id",
    "project",
    "project_id",
];
/// How many unchanged objects of a plan are compared, to tell which stack it is for.
pub const LANDMARKS: usize = 32;

/// What a secret's token reads once its number is gone.
pub const SECRET: &str = "(sensitive)";
const TOKEN_START: &str = "(sensitive ";
/// Whoever writes a change chooses both of two values, so a digest must resist a birthday search.
const DIGEST_BYTES: usize = 20;

pub fn is_pulumi(address: &str) -> bool {
    address.starts_with("urn:pulumi:")
}

/// What a change does, in words that any two plans of it share. `action` is the host's word.
pub fn effect(address: &str, action: &str, steps: &[String], reason: Option<&str>) -> String {
    if !is_pulumi(address) || action == "unknown" {
        return steps.join(", ");
    }
    // A preview lists a replace as one step or as three, depending on its flags.
    let mut words = vec![action];
    if action != "forget" && steps.iter().any(|step| step == "forget") {
        words.push("forget");
    }
    if reason == Some("protect_removed") {
        words.push("unprotect");
    }
    words.join(", ")
}

/// The attributes of [`IDENTITY`] that an object has, and the `uid` of a Kubernetes object.
pub fn identity(object: &Value) -> Value {
    let mut identity = serde_json::Map::new();
    let attributes = IDENTITY.into_iter().map(|key| (key, &object[key]));
    for (key, value) in attributes.chain([("uid", &object["metadata"][0]["uid"])]) {
        let is_plain = match value {
            Value::String(text) => !text.is_empty() && !text.contains("(sensitive"),
            _ => value.is_number(),
        };
        if is_plain {
            identity.insert(key.into(), value.clone());
        }
    }
    identity.into()
}

/// At most [`LANDMARKS`] of the items, spread evenly over them.
pub fn landmarks<T>(sorted: Vec<T>) -> impl Iterator<Item = T> {
    let step = sorted.len().div_ceil(LANDMARKS).max(1);
    sorted.into_iter().step_by(step)
}

/// Takes the numbers out of the tokens in a masked value, as they depend on the run's other secrets.
pub fn drop_ordinals(value: &mut Value) {
    match value {
        Value::String(text) => *text = without_ordinals(text),
        Value::Array(items) => items.iter_mut().for_each(drop_ordinals),
        Value::Object(members) => {
            members.values_mut().for_each(drop_ordinals);
            if members.keys().any(|key| has_token(key)) {
                // Its keys would now collide, so the whole map becomes one text.
                let mut lines = Vec::new();
                for (key, member) in members.iter() {
                    lines.push(format!("{}={member}", without_ordinals(key)));
                }
                lines.sort();
                *value = lines.join("\n").into();
            }
        }
        _ => {}
    }
}

pub fn has_token(text: &str) -> bool {
    text.contains(TOKEN_START)
}

fn without_ordinals(text: &str) -> String {
    let mut parts = text.split(TOKEN_START);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let after_number = part.trim_start_matches(|digit: char| digit.is_ascii_digit());
        match after_number.strip_prefix(')') {
            Some(rest) => plain.extend([SECRET, rest]),
            None => plain.extend([TOKEN_START, part]),
        }
    }
    plain
}

/// Pulumi names a new object after its resource, with a suffix that each preview draws afresh.
/// This holds each such name of one preview, and what stands in for it.
#[derive(Default)]
pub struct RandomNames(BTreeMap<String, String>);

impl RandomNames {
    pub fn learn(&mut self, address: &str, inputs: &Value) {
        if !is_pulumi(address) {
            return;
        }
        let own_name = address.rsplit("::").next().unwrap_or_default();
        let members = [inputs, &inputs["metadata"]]
            .into_iter()
            .filter_map(Value::as_object);
        for (key, value) in members.flatten() {
            let key = key.to_lowercase();
            let is_name = ["name", "identifier", "bucket"]
                .iter()
                .any(|end| key.ends_with(end));
            let text = value.as_str().unwrap_or_default();
            if is_name && text.strip_prefix(own_name).is_some_and(is_random_suffix) {
                self.0.insert(text.into(), format!("{own_name}-(random)"));
            }
        }
    }

    /// Replaces the names in a resource's inputs, which may quote another resource's.
    pub fn drop_from(&self, value: &mut Value) {
        match value {
            _ if self.0.is_empty() => {}
            Value::String(text) => {
                if let Some(stand_in) = self.0.get(text) {
                    text.clone_from(stand_in);
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.drop_from(item)),
            Value::Object(members) => members
                .values_mut()
                .for_each(|member| self.drop_from(member)),
            _ => {}
        }
    }
}

fn is_random_suffix(suffix: &str) -> bool {
    let digits = suffix.trim_start_matches('-');
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    // Someone chose a suffix such as `20261201`.
    let is_date = digits.len() == 8
        && digits
            .parse()
            .is_ok_and(|number: u32| number / 1_000_000 == 20 && number / 100 % 100 <= 12);
    matches!(digits.len(), 7 | 8) && is_hex && !is_date
}

/// The digest of a string, a number or a boolean. The address keeps equal values of two resources
/// from looking equal.
pub fn digest(address: &str, leaf: &Value) -> String {
    let whole = Sha256::digest(format!("{address}\n{leaf}"));
    hex::encode(&whole[..DIGEST_BYTES])
}

/// Replaces each string, number and boolean by its digest.
pub fn digest_leaves(address: &str, value: &mut Value) {
    match value {
        Value::Null => {}
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| digest_leaves(address, item)),
        Value::Object(members) => members
            .values_mut()
            .for_each(|member| digest_leaves(address, member)),
        leaf => *leaf = digest(address, leaf).into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    #[test]
    fn masked_values_are_equal_whatever_their_ordinals() {
        let mut first = json!(["a:(sensitive 1)@b", {"(sensitive 2)": "(sensitive 3)", "k": 1}]);
        let mut second = json!(["a:(sensitive 12)@b", {"(sensitive 7)": "(sensitive 1)", "k": 1}]);
        drop_ordinals(&mut first);
        drop_ordinals(&mut second);
        assert_eq!(first, second);
        assert_eq!(first[0], "a:(sensitive)@b");
    }

    #[test_case("bucket", "logs-1a2b3c4" => true; "a bucket")]
    #[test_case("resourceGroupName", "logs1a2b3c4d" => true; "a name with no hyphen")]
    #[test_case("image", "logs-1a2b3c4" => false; "an image with a commit's id")]
    #[test_case("name", "logs-20261201" => false; "a date")]
    #[test_case("name", "logs-archive" => false; "a name that someone chose")]
    fn a_random_suffix_is_dropped_from(key: &str, text: &str) -> bool {
        let mut inputs = json!({key: text});
        let mut names = RandomNames::default();
        names.learn("urn:pulumi:dev::app::aws:s3/bucket:Bucket::logs", &inputs);
        names.drop_from(&mut inputs);
        inputs[key] != text
    }
}
