//! The events of `pulumi up`, as a log with one event on each line and its secrets masked.

use serde_json::{Map, Value};

use super::secrets::{Secrets, marked};

/// `None` if the text is no such log.
pub fn as_log(text: &str, secrets: &mut Secrets) -> Option<String> {
    // A diff may add such a log to the repository, and must stay as it is.
    let is_diff = || text.lines().any(|line| line.starts_with("@@ "));
    if !text.contains("urn:pulumi:") || !text.contains("\"resourcePreEvent\"") || is_diff() {
        return None;
    }
    let mut log = String::new();
    for Line { prefix, event } in lines(text) {
        log += prefix;
        if let Some(mut event) = event {
            // It holds the stack's whole configuration, and nothing marks the secrets there.
            if let Some(prelude) = event.get_mut("preludeEvent") {
                *prelude = Map::new().into();
            }
            marked::mask(&mut event, secrets);
            log += &event.to_string();
        }
        log.push('\n');
    }
    Some(log)
}

struct Line<'a> {
    /// What a CI system put before the event, or else the whole line.
    prefix: &'a str,
    event: Option<Value>,
}

/// Pulumi prints an event on each line. Its service, and `jq`, spread them over many.
fn lines(text: &str) -> Vec<Line<'_>> {
    let documents = serde_json::Deserializer::from_str(text).into_iter();
    let Ok(documents) = documents.collect::<Result<Vec<Value>, _>>() else {
        return text.lines().map(Line::parse).collect();
    };
    let mut events = Vec::new();
    for mut document in documents {
        match document
            .get_mut("events")
            .map(Value::take)
            .unwrap_or(document)
        {
            Value::Array(list) => events.extend(list),
            event => events.push(event),
        }
    }
    let line = |event| Line {
        prefix: "",
        event: Some(event),
    };
    events.into_iter().map(line).collect()
}

impl<'a> Line<'a> {
    /// Any other line is dropped, since it may be a piece of an event that stops inside a secret.
    fn parse(line: &'a str) -> Self {
        let (prefix, json) = line.split_at(line.find("{\"").unwrap_or(line.len()));
        let event = serde_json::from_str(json).ok();
        let is_error = prefix.to_lowercase().contains("error:");
        Self {
            prefix: if event.is_some() || is_error {
                prefix
            } else {
                ""
            },
            event,
        }
    }
}
