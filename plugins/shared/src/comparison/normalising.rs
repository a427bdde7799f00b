//! The ways in which a provider writes back the value that it was given.

use mergeproof_sdk::Step;
use serde_json::Value;

use crate::json::to_text;

pub enum Likeness {
    /// They mean the same.
    Same,
    /// The live one is what a provider could have made of the planned one.
    Respelt,
    Different,
}

pub fn likeness(planned: &Value, live: &Value, path: &[Step]) -> Likeness {
    let planned = to_text(planned);
    let live = to_text(live);
    let (planned, live) = (planned.trim(), live.trim());
    // DNS names end with a dot, and some URLs with a slash.
    if planned.trim_end_matches(['.', '/']) == live.trim_end_matches(['.', '/']) {
        return Likeness::Same;
    }
    if let (Some(planned), Some(live)) = (embedded_json(planned), embedded_json(live)) {
        return json_likeness(planned, live);
    }
    let attribute = attribute_name(path);
    let is_respelt = planned.eq_ignore_ascii_case(live)
        || planned.replace(' ', "").eq_ignore_ascii_case(live) && attribute.ends_with("location")
        || is_full_form(live, planned)
        || is_full_form(planned, live)
        || is_patch_release(live, planned) && attribute.ends_with("version")
        || is_hash(live) && !is_hash(planned) && attribute.starts_with("user_data")
        || planned.contains('\n') && planned.split_whitespace().eq(live.split_whitespace());
    if is_respelt {
        Likeness::Respelt
    } else {
        Likeness::Different
    }
}

fn attribute_name(path: &[Step]) -> String {
    for step in path.iter().rev() {
        if let Step::Key(key) = step {
            return key.to_lowercase();
        }
    }
    String::new()
}

/// Whether `full` is the ARN, URL or resource path of the thing that `short` names.
fn is_full_form(full: &str, short: &str) -> bool {
    let starts = [
        "arn:",
        "https://www.googleapis.com/",
        "projects/",
        "/subscriptions/",
    ];
    let before = full.strip_suffix(short).unwrap_or_default();
    !short.is_empty()
        && starts.iter().any(|start| before.starts_with(start))
        && before.ends_with(['/', ':'])
}

/// Asked for `8.0`, a database reports `8.0.35`.
fn is_patch_release(live: &str, planned: &str) -> bool {
    let rest = live.strip_prefix(planned).unwrap_or_default();
    planned.starts_with(|digit: char| digit.is_ascii_digit()) && rest.starts_with(['.', '-'])
}

fn is_hash(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn embedded_json(text: &str) -> Option<Value> {
    if !text.starts_with(['{', '[']) {
        return None;
    }
    serde_json::from_str(text).ok()
}

fn json_likeness(planned: Value, live: Value) -> Likeness {
    if planned == live {
        Likeness::Same
    } else if by_meaning(planned) == by_meaning(live) {
        Likeness::Respelt
    } else {
        Likeness::Different
    }
}

/// A service that stores a policy sorts its lists, unwraps those with one item, and adds or drops
/// empty members.
fn by_meaning(value: Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<Value> = items.into_iter().map(by_meaning).collect();
            items.sort_by_cached_key(Value::to_string);
            match <[Value; 1]>::try_from(items) {
                Ok([only]) => only,
                Err(items) => items.into(),
            }
        }
        Value::Object(members) => {
            let members = members
                .into_iter()
                .map(|(key, member)| (key, by_meaning(member)));
            members.filter(|(_, member)| !is_empty(member)).collect()
        }
        Value::Null => Value::Null,
        leaf => to_text(&leaf).into(),
    }
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => value.is_null() || *value == "",
    }
}
