//! Chooses which attributes of one resource are worth a reviewer's time, and shows each.

use anyhow::Result;
use serde_json::Value;

use super::credentials::Context;
use super::lines::{Printer, UNKNOWN};
use crate::evidence::Details;
use crate::evidence::values::{comparable, paths};
use crate::model::{Action, AttributeView, Change, Path, Step};
use crate::support::formats::json;

/// The copies that providers keep of an attribute, and that attribute.
const MIRRORS: [(&str, &str); 4] = [
    ("tags_all", "tags"),
    ("tagsAll", "tags"),
    ("effective_labels", "labels"),
    ("terraform_labels", "labels"),
];

pub struct Attributes<'a> {
    change: &'a Change,
    before: Value,
    after: Value,
    /// What forces a replace comes first.
    pub paths: Vec<Path>,
}

impl<'a> Attributes<'a> {
    pub fn new(change: &'a Change, details: Details) -> Result<Self> {
        let before = json::parse(&details.values.before)?;
        let mut after = json::parse(&details.values.after)?;
        let unknown = details.values.unknown;
        let mut shown = match change.action {
            _ if is_output(change) => vec![paths::of_keys(&["value"])],
            Action::Create | Action::Invoke => set_attributes(&after),
            Action::Delete | Action::Forget => identifying_attributes(&before),
            _ => details.changed,
        };
        if change.action == Action::Replace {
            // All that a provider computes is unknown for a new object, which says nothing.
            shown.retain(|path| !unknown.contains(path) || forces_replace(change, path));
        }
        for path in &change.replace_paths {
            if !shown.iter().any(|other| overlap(path, other)) {
                shown.push(path.clone());
            }
        }
        shown.retain(|path| !is_mirror(path, &before, &after));
        shown.sort_by_key(|path| !forces_replace(change, path));
        for path in &unknown {
            mark_unknown(&mut after, path);
        }
        Ok(Self {
            change,
            before,
            after,
            paths: shown,
        })
    }

    /// A refresh turns many an unset attribute into an empty one, which is nobody's doing.
    pub fn drop_empty_changes(&mut self) {
        let sides = [&self.before, &self.after];
        self.paths.retain(|path| {
            !sides
                .iter()
                .all(|side| is_empty(paths::value_at(side, path)))
        });
    }

    pub fn view(&self, path: &Path, printer: &Printer) -> AttributeView {
        let mut context = Context::default();
        if is_output(self.change) {
            context = context.enter(&self.change.address, &Value::Null);
        }
        let context = context
            .at(path, &self.before)
            .max(context.at(path, &self.after));
        let before = paths::value_at(&self.before, path);
        let after = paths::value_at(&self.after, path);
        let mut view = printer.compare(before, after, context);
        match self.change.action {
            Action::Create | Action::Invoke => view.before = None,
            Action::Delete | Action::Forget => view.after = None,
            _ => {}
        }
        view.path = show_path(path);
        view.forces_replace = forces_replace(self.change, path);
        view
    }
}

fn is_output(change: &Change) -> bool {
    change.address.starts_with("output.")
}

fn overlap(path: &Path, other: &Path) -> bool {
    path.starts_with(other) || other.starts_with(path)
}

fn forces_replace(change: &Change, path: &Path) -> bool {
    change
        .replace_paths
        .iter()
        .any(|cause| overlap(cause, path))
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

fn set_attributes(object: &Value) -> Vec<Path> {
    let mut found = Vec::new();
    for (key, value) in object.as_object().into_iter().flatten() {
        if !is_empty(value) {
            found.push(paths::of_keys(&[key]));
        }
    }
    found
}

fn identifying_attributes(object: &Value) -> Vec<Path> {
    let keys = ["id", "name"]
        .into_iter()
        .filter(|key| object[key].is_string());
    keys.map(|key| paths::of_keys(&[key])).collect()
}

/// Whether the path only repeats the change of another attribute.
fn is_mirror(path: &Path, before: &Value, after: &Value) -> bool {
    let Some((Step::Key(attribute), below)) = path.split_first() else {
        return false;
    };
    let Some((_, source)) = MIRRORS.iter().find(|(mirror, _)| mirror == attribute) else {
        return false;
    };
    let repeats =
        |side: &Value| paths::value_at(side, path) == paths::value_at(&side[source], below);
    repeats(before)
        && repeats(after)
        && paths::value_at(before, path) != paths::value_at(after, path)
}

/// A plan leaves out what is unknown, which would otherwise read as removed.
fn mark_unknown(value: &mut Value, path: &[Step]) {
    let inner = match path.first() {
        Some(Step::Key(key)) if value.is_object() || value.is_null() => &mut value[key],
        Some(Step::Index(index)) if value.get(*index as usize).is_some() => {
            &mut value[*index as usize]
        }
        None => return *value = UNKNOWN.into(),
        Some(_) if value.is_null() => return *value = UNKNOWN.into(),
        Some(_) => return,
    };
    mark_unknown(inner, &path[1..]);
}

/// Such as `ingress[0].port` or `tags["a.b"]`.
fn show_path(path: &Path) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    let mut text = String::new();
    for step in path {
        match step {
            Step::Index(index) => text += &format!("[{index}]"),
            Step::Key(key) if comparable::has_token(key) => text += "[(sensitive)]",
            Step::Key(key) if key.is_empty() || !key.chars().all(is_plain) => {
                text += &format!("[{}]", Value::from(key.as_str()));
            }
            Step::Key(key) if text.is_empty() => text += key,
            Step::Key(key) => text += &format!(".{key}"),
        }
    }
    if text.is_empty() {
        "value".into()
    } else {
        text
    }
}
