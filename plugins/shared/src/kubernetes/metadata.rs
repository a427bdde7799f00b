//! An object's `metadata`, and the test for a status that lags behind the spec.

use std::collections::BTreeMap;

use mergeproof_sdk::Problem;
use serde::Deserialize;
use serde_json::Value;

use crate::fields;
use crate::json::{is_set, to_integer};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub namespace: String,
    #[serde(rename = "deletionTimestamp", deserialize_with = "fields::is_set")]
    pub is_being_deleted: bool,
    pub owner_references: Vec<OwnerReference>,
    generation: Value,
    annotations: BTreeMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OwnerReference {
    pub kind: String,
    pub name: String,
}

/// A status was written for generation `observed`, and the spec has since moved on to `current`.
#[derive(Debug, PartialEq)]
pub struct StaleGeneration {
    pub observed: i64,
    pub current: i64,
}

impl Metadata {
    /// Reads the metadata of an object of any kind. `subject` names the object in an error.
    pub fn of(subject: &str, object: &Value) -> Result<Self, Problem> {
        match &object["metadata"] {
            Value::Null => Ok(Self::default()),
            metadata => crate::typed::read(subject, metadata.clone()),
        }
    }

    /// The annotation's value, or `""`.
    pub fn annotation(&self, key: &str) -> &str {
        match self.annotations.get(key) {
            Some(Value::String(text)) => text,
            // YAML reads an unquoted `true` as a boolean.
            Some(Value::Bool(true)) => "true",
            _ => "",
        }
    }

    /// Whether there is a generation, and it is not a number.
    pub fn has_unreadable_generation(&self) -> bool {
        is_set(&self.generation) && to_integer(&self.generation).is_none()
    }

    /// Compares the `observedGeneration` of a status or a condition with the object's generation.
    /// Where either is missing, nothing shows that the status is stale.
    pub fn stale_generation(&self, observed: Option<i64>) -> Option<StaleGeneration> {
        let observed = observed?;
        let current = to_integer(&self.generation)?;
        if observed < current {
            Some(StaleGeneration { observed, current })
        } else {
            None
        }
    }

    /// Whether `stale_generation` finds a lag.
    pub fn is_stale(&self, observed: Option<i64>) -> bool {
        self.stale_generation(observed).is_some()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use test_case::test_case;

    use super::Metadata;

    fn metadata(metadata: Value) -> Metadata {
        Metadata::of("it", &json!({"metadata": metadata})).unwrap()
    }

    #[test_case(json!(2), Some(1) => true; "an earlier generation")]
    #[test_case(json!("2"), Some(1) => true; "a generation written as a string")]
    #[test_case(json!(2), Some(2) => false; "the same generation")]
    #[test_case(json!(2), Some(8_575_574_967) => false; "a hash that is all digits")]
    #[test_case(json!(2), None => false; "no observed generation")]
    #[test_case(json!(null), Some(1) => false; "no generation")]
    fn a_status_is_stale(generation: Value, observed: Option<i64>) -> bool {
        metadata(json!({"generation": generation})).is_stale(observed)
    }

    #[test]
    fn an_unquoted_true_is_an_annotation() {
        let metadata = metadata(json!({"annotations": {"acme.io/skip": true}}));
        assert_eq!(metadata.annotation("acme.io/skip"), "true");
    }

    #[test_case(json!("(sensitive 1)") => true; "a word")]
    #[test_case(json!("2") => false; "a number in a string")]
    #[test_case(json!(null) => false; "none")]
    fn a_generation_is_unreadable(generation: Value) -> bool {
        metadata(json!({"generation": generation})).has_unreadable_generation()
    }
}
