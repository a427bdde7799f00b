//! Tells what a file is from its shape, and names it when it is not what its input needs.
//!
//! No one key decides anything: any tool may write `serial` or `root_module`.

use anyhow::anyhow;
use serde_json::{Map, Value};

use super::document;
use super::values::{items_of, text_of};
use crate::model::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Other,
    Objects,
    /// It cannot be parsed, so the Secret in it cannot be masked.
    DamagedSecret,
    /// Resources with their values, cut out of a plan or a state, or wrapped in something else.
    PartOfPlanOrState,
    State,
    Plan,
}

impl Shape {
    /// The shape of a file's documents.
    pub fn of(documents: &[Value]) -> Self {
        let shapes = documents.iter().map(Self::of_document);
        shapes.max().unwrap_or(Self::Other)
    }

    fn of_document(document: &Value) -> Self {
        if is_plan(document) || items_of(document).iter().any(is_plan) {
            Self::Plan
        } else if is_state(document) {
            Self::State
        } else if holds_resource_values(document) {
            Self::PartOfPlanOrState
        } else if document["apiVersion"].is_string() && document["kind"].is_string() {
            Self::Objects
        } else {
            Self::Other
        }
    }

    /// The shape of a text that cannot be parsed, going by the keys in it.
    pub fn of_damaged(text: &str) -> Self {
        let has = |key: &str| {
            let quoted = format!("\"{key}\"");
            let mut after_key = text.split(&quoted).skip(1);
            after_key.any(|rest| rest.trim_start().starts_with(':'))
        };
        let is_terraform = has("format_version") || has("terraform_version");
        let is_pulumi = text.contains("\"urn:pulumi:");
        if is_terraform && (has("planned_values") || has("variables"))
            || is_pulumi && (has("steps") || has("resourcePreEvent"))
        {
            Self::Plan
        } else if is_terraform && (has("root_module") || has("lineage") || has("outputs"))
            || has("deployment") && has("manifest")
        {
            Self::State
        } else if has("actions") && (has("before") || has("after"))
            || has("values") && has("provider_name")
        {
            Self::PartOfPlanOrState
        } else if text.contains("kind: Secret") || has("kind") && text.contains("\"Secret") {
            Self::DamagedSecret
        } else {
            Self::Other
        }
    }

    /// The error for a file of this shape, in an input of another kind.
    pub fn instead_of(self, kind: Kind) -> String {
        let (what, name) = match self {
            Self::Plan => ("it is a plan", "plan"),
            Self::State => ("it is a state", "state"),
            Self::Objects => ("it holds Kubernetes objects", "objects"),
            Self::PartOfPlanOrState => {
                return "it holds part of a plan or a state, whose secrets cannot be masked out of \
                        context; give the whole plan or state"
                    .into();
            }
            Self::DamagedSecret => {
                return "it seems to hold a Kubernetes Secret, which cannot be masked because the \
                        file is malformed or cut off; write the file again"
                    .into();
            }
            Self::Other => return format!("it is not {}", describe(kind)),
        };
        format!(
            "{what}, and this input takes {}; give this file as `-e {name}=FILE`",
            describe(kind)
        )
    }
}

/// For a text that could not be read as `kind`: an error that names it, if it is recognised.
pub fn instead_of(kind: Kind, text: &str) -> Option<anyhow::Error> {
    if text.starts_with("diff --git ") {
        let wanted = describe(kind);
        return Some(anyhow!(
            "it is a diff, and this input takes {wanted}; give this file as `-e diff=FILE`"
        ));
    }
    let shape = document::parse(text).shape;
    let is_another_kind = match shape {
        Shape::Plan => kind != Kind::Plan,
        Shape::State => kind != Kind::State,
        Shape::Objects => kind != Kind::Objects,
        Shape::PartOfPlanOrState | Shape::DamagedSecret | Shape::Other => false,
    };
    is_another_kind.then(|| anyhow!(shape.instead_of(kind)))
}

fn describe(kind: Kind) -> &'static str {
    match kind {
        Kind::Plan => "a plan",
        Kind::ReviewedPlan => "a plan, a receipt or a bundle",
        Kind::State => "a state, from `terraform show -json` or `pulumi stack export`",
        Kind::Objects => "Kubernetes objects, from `kubectl get -o json` or rendered manifests",
        Kind::Intent => "an intent",
        Kind::Data | Kind::Any => "other JSON or YAML",
        Kind::Text => "text, such as a log or a diff",
    }
}

fn is_plan(document: &Value) -> bool {
    let is_terraform = document["format_version"].is_string()
        && (document["planned_values"].is_object() || document["resource_changes"].is_array());
    let is_preview = document["changeSummary"].is_object()
        && (document["steps"].is_array() || document["duration"].is_number());
    is_terraform
        || is_preview
        || is_step_event(document)
        || items_of(&document["events"]).iter().any(is_step_event)
}

fn is_step_event(event: &Value) -> bool {
    event["resourcePreEvent"]["metadata"]["urn"].is_string()
}

pub fn is_state(document: &Value) -> bool {
    is_stored_state(document) || is_export(document) || is_shown_state(document)
}

/// A `terraform.tfstate`.
pub fn is_stored_state(document: &Value) -> bool {
    document["version"].is_number()
        && document["serial"].is_number()
        && (document["lineage"].is_string() || document["resources"].is_array())
}

/// What `pulumi stack export` prints.
pub fn is_export(document: &Value) -> bool {
    let deployment = &document["deployment"];
    let has_urn = |resource: &Value| text_of(&resource["urn"]).starts_with("urn:pulumi:");
    deployment["manifest"]["magic"].is_string()
        || deployment["secrets_providers"].is_object()
        || items_of(&deployment["resources"]).iter().any(has_urn)
}

/// What `terraform show -json` prints for a state that has resources or outputs.
fn is_shown_state(document: &Value) -> bool {
    let values = &document["values"];
    document["format_version"].is_string()
        && (values["root_module"].is_object() || values["outputs"].is_object())
}

fn holds_resource_values(value: &Value) -> bool {
    match value {
        // A wrapper such as Ansible's holds a command's output as a string.
        Value::String(text) => text.starts_with('{') && Shape::of_damaged(text) >= Shape::State,
        Value::Array(items) => items.iter().any(holds_resource_values),
        Value::Object(members) => {
            is_plan(value)
                || is_state(value)
                || is_resource_with_values(members)
                || members.values().any(holds_resource_values)
        }
        _ => false,
    }
}

fn is_resource_with_values(members: &Map<String, Value>) -> bool {
    let has = |key: &str| members.contains_key(key);
    let is_change = (has("before") || has("after"))
        && (has("before_sensitive") || has("after_sensitive") || has("after_unknown"));
    let is_shown = has("values") && (has("sensitive_values") || has("provider_name"));
    let is_stored = has("attributes") && (has("sensitive_attributes") || has("schema_version"));
    is_change || is_shown || is_stored
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    #[test_case(json!({"root_module": {"resources": []}}) => Shape::Other; "a configuration")]
    #[test_case(json!({"serial": 7, "lineage": "x"}) => Shape::Other; "two of a state's keys")]
    #[test_case(json!({"deployment": {"name": "web"}}) => Shape::Other; "another deployment")]
    #[test_case(json!({"changeSummary": "none"}) => Shape::Other; "another summary")]
    #[test_case(json!({"version": 4, "serial": 7, "lineage": "x"}) => Shape::State; "a state")]
    #[test_case(json!([{"format_version": "1.2", "planned_values": {}}]) => Shape::Plan; "plans")]
    #[test_case(
        json!({"plan": {"format_version": "1.2", "planned_values": {}}})
        => Shape::PartOfPlanOrState; "a wrapped plan"
    )]
    #[test_case(
        json!({"stdout": r#"{"format_version": "1.2", "planned_values": {}}"#})
        => Shape::PartOfPlanOrState; "a plan in a string"
    )]
    #[test_case( json!([{"values": {}, "sensitive_values": {}}]) => Shape::PartOfPlanOrState
        ; "a state's resources"
    )]
    fn a_document_has_its_shape(document: Value) -> Shape {
        Shape::of(&[document])
    }
}
