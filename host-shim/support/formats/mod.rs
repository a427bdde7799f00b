//! Text, JSON and YAML as people and their tools save them.

pub mod archive;
pub mod cursor;
pub mod json;
pub mod kubernetes_yaml;
mod lines;
pub mod stream;
pub mod text;
mod yaml;

use anyhow::{Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

pub use self::lines::lines_of;
use super::suggest::with_suggestion;

pub fn looks_like_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Every document in a JSON or YAML text. Empty YAML documents are left out.
pub fn documents(text: &str) -> Result<Vec<Value>> {
    if !looks_like_json(text) {
        return yaml::documents(text);
    }
    match json::documents(text) {
        Ok(documents) => Ok(documents),
        // YAML can start with a bracket too. If the text is neither, it was meant as JSON.
        Err(json_error) => yaml::documents(text).map_err(|_| json_error),
    }
}

/// Reads a file of one document into a type. Errors give the file, the line and a suggestion.
pub fn read_typed<T: DeserializeOwned>(label: &str, text: &str) -> Result<T> {
    let mut documents = documents(text).map_err(|error| anyhow!("{label}: {error}"))?;
    let document = match documents.len() {
        0 => bail!("{label} is empty"),
        1 => documents.remove(0),
        count => bail!("{label} holds {count} documents, and must hold one"),
    };
    serde_path_to_error::deserialize(document).map_err(|error| {
        let path = keys_and_positions(error.path());
        error_at(label, text, &path, &error.inner().to_string())
    })
}

fn keys_and_positions(path: &serde_path_to_error::Path) -> Vec<String> {
    let mut steps = Vec::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => steps.push(index.to_string()),
            Segment::Map { key } => steps.push(key.clone()),
            Segment::Enum { .. } | Segment::Unknown => {}
        }
    }
    steps
}

/// The error `FILE:LINE: message`, for a fault at `path` in a JSON or YAML text.
pub fn error_at(label: &str, text: &str, path: &[String], message: &str) -> anyhow::Error {
    anyhow!("{}: {}", place(label, text, path), with_suggestion(message))
}

/// `FILE:LINE`, or the file alone if the line cannot be found.
pub fn place(label: &str, text: &str, path: &[String]) -> String {
    match lines::line_of(text, path) {
        Some(line) => format!("{label}:{line}"),
        None => label.into(),
    }
}
