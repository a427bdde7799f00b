//! The parts of Pulumi's previews, events and exported stacks that the host reads.
//!
//! Pulumi leaves out an empty field or writes it as `null`, so nearly every field is optional.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The command that writes a preview.
pub const PREVIEW: &str = "pulumi preview --json";

/// How many resources each operation applies to.
pub type Counts = BTreeMap<String, usize>;

/// The last event of a run.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub is_preview: Option<bool>,
    /// A summary does not always state a result.
    #[serde(default = "succeeded")]
    result: String,
    pub resource_changes: Option<Counts>,
}

impl Summary {
    pub fn is_failure(&self) -> bool {
        self.result != succeeded()
    }
}

fn succeeded() -> String {
    "succeeded".into()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    severity: Option<String>,
    /// A policy's violation has this instead.
    enforcement_level: Option<String>,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity.as_deref() == Some("error")
            || self.enforcement_level.as_deref() == Some("mandatory")
    }
}

/// One operation on one resource. Each alias is the name that an event has for the field.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    pub urn: String,
    pub op: String,
    #[serde(alias = "old")]
    pub old_state: Option<State>,
    #[serde(alias = "new")]
    pub new_state: Option<State>,
    /// The attributes that force a replacement.
    #[serde(alias = "keys")]
    pub replace_reasons: Option<Vec<String>>,
    /// The top-level attributes that differ.
    #[serde(alias = "diffs")]
    pub diff_reasons: Option<Vec<String>>,
    /// Its keys are the full paths that differ. Not every provider gives them.
    pub detailed_diff: Option<Map<String, Value>>,
}

/// A resource before or after a step.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct State {
    pub id: Option<String>,
    #[serde(rename = "importID")]
    pub import_id: Option<String>,
    pub inputs: Value,
    pub outputs: Value,
    protect: Option<bool>,
    retain_on_delete: Option<bool>,
    delete: Option<bool>,
}

impl State {
    pub fn is_protected(&self) -> bool {
        self.protect == Some(true)
    }

    /// Whether a delete only removes it from the stack, and leaves the real resource.
    pub fn is_retained(&self) -> bool {
        self.retain_on_delete == Some(true)
    }

    /// Whether an unfinished replace left it behind.
    pub fn is_pending_delete(&self) -> bool {
        self.delete == Some(true)
    }
}

/// What `pulumi stack export` prints.
#[derive(Deserialize)]
pub struct Export {
    pub deployment: Deployment,
}

#[derive(Deserialize)]
pub struct Deployment {
    pub resources: Option<Vec<ExportedResource>>,
}

#[derive(Deserialize)]
pub struct ExportedResource {
    pub urn: Option<String>,
    #[serde(rename = "type")]
    pub resource_type: Option<String>,
    pub id: Option<String>,
    /// The stack only reads such a resource, and does not own it.
    pub external: Option<bool>,
    #[serde(default)]
    pub outputs: Value,
}

/// Reads a value that `command` should have written at `path`.
pub fn parse<T: DeserializeOwned>(value: Value, path: &str, command: &str) -> Result<T> {
    // serde's own message would quote the value, which may be a secret.
    serde_path_to_error::deserialize(value).map_err(|error| {
        let whole_path = format!("{path}.{}", error.path());
        anyhow!(malformed(whole_path.trim_matches('.'), command))
    })
}

/// Pulumi never writes an event or a step as `null` or as a list, which serde would accept. That
/// would be a step or a failure that someone has blanked out.
pub fn object(value: Value, path: &str) -> Result<Value> {
    ensure!(value.is_object(), malformed(path, PREVIEW));
    Ok(value)
}

pub fn malformed(path: &str, command: &str) -> String {
    format!("it is malformed: `{path}` is not as Pulumi writes it; run `{command}` again")
}
