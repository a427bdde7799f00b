//! Kubernetes objects: one, a List, an array or a stream, in JSON or YAML.

mod chatter;

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

pub use self::chatter::without_chatter;
use super::secrets::{Secrets, marked};
use super::values::{items_of, text_of};
use super::{MaskedObject, Source};
use crate::model::Object;
use crate::support::formats::{self, json, kubernetes_yaml};

/// What one file holds. The objects have no ids yet.
#[derive(Default)]
pub struct File {
    pub objects: Vec<MaskedObject>,
    pub notes: Vec<String>,
    /// It holds no document at all, which is less than an empty list.
    pub is_blank: bool,
}

/// The texts that identify an object, which are never masked.
pub fn names(entry: &MaskedObject) -> [&str; 4] {
    let object = &entry.object;
    [
        &object.api_version,
        &object.kind,
        &object.namespace,
        &object.name,
    ]
}

pub fn read(source: &Source, text: &str, secrets: &mut Secrets) -> Result<File> {
    let text = without_chatter(text)?;
    let mut reader = Reader {
        source,
        secrets,
        file: File::default(),
    };
    if !formats::looks_like_json(&text) {
        reader.read_yaml(&text)?;
    } else if let Err(json_error) = reader.read_json(&text) {
        // YAML can start with a bracket too, but JSON is not given a second chance as YAML.
        let mut documents = serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>();
        if documents.all(|document| document.is_ok()) {
            return Err(json_error);
        }
        reader.file = File::default();
        reader.read_yaml(&text).map_err(|_| json_error)?;
    }
    Ok(reader.file)
}

/// Read item by item, so that a long List is never in memory as one tree.
#[derive(Deserialize)]
struct List<'a> {
    #[serde(default)]
    kind: &'a str,
    #[serde(default, rename = "apiVersion")]
    api_version: &'a str,
    #[serde(borrow)]
    items: Vec<&'a RawValue>,
}

/// The kind and API version that the items of a typed list, such as a SecretList, leave out.
#[derive(Clone, Copy)]
struct ItemType<'a> {
    kind: &'a str,
    api_version: &'a str,
}

impl<'a> ItemType<'a> {
    fn of(list_kind: &'a str, api_version: &'a str) -> Option<Self> {
        let kind = list_kind.strip_suffix("List")?;
        (!kind.is_empty()).then_some(Self { kind, api_version })
    }
}

fn is_list_kind(kind: &str) -> bool {
    kind.is_empty() || kind.ends_with("List")
}

/// kubectl applies the `items` of an object of any kind, in place of the object.
fn is_list(value: &Value) -> bool {
    let mut items = items_of(&value["items"]).iter();
    is_list_kind(text_of(&value["kind"])) || items.any(|item| item["kind"].is_string())
}

struct Reader<'a> {
    source: &'a Source,
    secrets: &'a mut Secrets,
    file: File,
}

impl Reader<'_> {
    fn read_json(&mut self, text: &str) -> Result<()> {
        if text.trim_start().starts_with('{')
            && let Ok(list) = serde_json::from_str::<List>(text)
            && is_list_kind(list.kind)
        {
            let item_type = ItemType::of(list.kind, list.api_version);
            for item in list.items {
                self.add(json::parse(item.get())?, item_type)?;
            }
            return Ok(());
        }
        for document in json::documents(text)? {
            self.add(document, None)?;
        }
        Ok(())
    }

    fn read_yaml(&mut self, text: &str) -> Result<()> {
        // `null`, which `argocd appset generate` prints for no Applications, is not blank.
        let is_filler = |line: &str| line.is_empty() || line == "---" || line.starts_with('#');
        self.file.is_blank = text.lines().map(str::trim).all(is_filler);
        let mut repeated_key_lines = Vec::new();
        for document in kubernetes_yaml::documents(text) {
            let document = document?;

            repeated_key_lines.extend(document.repeated_key_lines);
            self.add(document.value, None)
                .map_err(|error| error.context(format!("line {}", document.line)))?;
        }
        check_is_not_joined(text, &repeated_key_lines)?;
        if let [first, others @ ..] = &repeated_key_lines[..] {
            let mut note = format!("{} repeats a key on line {first}", self.source.label);
            if !others.is_empty() {
                note += &format!(" and {} more", others.len());
            }
            note += "; the last value was judged, as kubectl would apply it";
            self.file.notes.push(note);
        }
        Ok(())
    }

    fn add(&mut self, mut value: Value, inherited: Option<ItemType>) -> Result<()> {
        if let Value::Array(items) = value {
            for item in items {
                self.add(item, inherited)?;
            }
            return Ok(());
        }
        if is_list(&value)
            && let Some(items @ (Value::Array(_) | Value::Null)) = value.get_mut("items")
        {
            let items = items.take();
            if items.is_null() {
                return Ok(());
            }
            let item_type = ItemType::of(text_of(&value["kind"]), text_of(&value["apiVersion"]));
            return self.add(items, item_type);
        }
        check_is_object(&value)?;
        if let Some(item_type) = inherited
            && value["kind"].is_null()
        {
            value["kind"] = item_type.kind.into();
            value["apiVersion"] = item_type.api_version.into();
        }
        self.add_object(value)
    }

    fn add_object(&mut self, mut value: Value) -> Result<()> {
        if let Some(Value::Object(metadata)) = value.get_mut("metadata") {
            metadata.remove("managedFields");
        }
        let mut content = serde_json::to_string(&value)?;
        let mut masked = Vec::new();
        if marked::may_be_in(&content) {
            masked = marked::mask(&mut value, self.secrets);
            content = serde_json::to_string(&value)?;
        }
        let object = Object {
            id: 0,
            api_version: word(&value["apiVersion"]),
            kind: word(&value["kind"]),
            namespace: word(&value["metadata"]["namespace"]),
            name: word(&value["metadata"]["name"]),
        };
        self.file.objects.push(MaskedObject {
            input: self.source.name.clone(),
            label: self.source.label.clone(),
            cluster: self.source.cluster.clone(),
            object,
            content,
            masked,
        });
        Ok(())
    }
}

/// Two renders that are joined without `---` read as one object, and the first would go unjudged.
fn check_is_not_joined(text: &str, repeated_key_lines: &[usize]) -> Result<()> {
    let repeated: BTreeSet<&usize> = repeated_key_lines.iter().collect();
    if repeated.is_empty() {
        return Ok(());
    }
    for (number, line) in (1..).zip(text.lines()) {
        let starts_an_object = line.starts_with("kind:") || line.starts_with("metadata:");
        ensure!(
            !starts_an_object || !repeated.contains(&number),
            "line {number} belongs to a second object; put `---` between the two"
        );
    }
    Ok(())
}

fn check_is_object(value: &Value) -> Result<()> {
    const FIX: &str = "give the output of `kubectl get -o json`, or rendered manifests";

    if value["kind"] == "Status" && value["apiVersion"] == "v1" {
        bail!(
            "it is an error from the Kubernetes API, not an object: {}",
            text_of(&value["message"])
        );
    }
    let Some(kind) = value["kind"].as_str() else {
        ensure!(
            value["metadata"]["name"].is_string(),
            "it holds something that is not a Kubernetes object, having neither `kind` nor \
             `metadata.name`; {FIX}"
        );
        return Ok(());
    };
    // Other tools have kinds too, such as Google's `compute#sslCertificate` and Drone's `pipeline`.
    let is_declared = kind.starts_with(char::is_uppercase) || value["apiVersion"].is_string();
    ensure!(
        is_declared && kind.chars().all(char::is_alphanumeric),
        "it holds something whose `kind` is not that of a Kubernetes object; {FIX}"
    );
    let members = value.as_object().into_iter().flatten();
    let mut content = members.filter(|(key, _)| *key != "kind" && *key != "apiVersion");
    ensure!(
        content.any(|(_, member)| !member.is_null()),
        "it holds an object with nothing but its kind, so it is cut off; {FIX}"
    );
    Ok(())
}

/// YAML reads an unquoted name such as 2024 as a number.
fn word(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        other => text_of(other).into(),
    }
}
