//! The `conditions` of a status.

use std::fmt;

use mergeproof_sdk::ValueExt;
use serde::Deserialize;
use serde_json::Value;

use super::StatusTime;

/// One condition. Each operator defines its own, and they do not agree on the fields' types, so
/// this keeps the JSON and reads a field of an unexpected type as empty.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Condition(Value);

impl Condition {
    /// Its `type`, such as `Ready`.
    pub fn name(&self) -> &str {
        self.text("type")
    }

    /// Its `type` as JSON, which also tells apart two types that are not strings.
    pub fn type_as_json(&self) -> String {
        self.0["type"].to_string()
    }

    /// `True`, `False`, `Unknown` or the like, however the operator spells it.
    pub fn status(&self) -> &str {
        match &self.0["status"] {
            Value::Bool(true) => "True",
            Value::Bool(false) => "False",
            Value::String(status) if status.eq_ignore_ascii_case("true") => "True",
            Value::String(status) if status.eq_ignore_ascii_case("false") => "False",
            _ => self.exact_status(),
        }
    }

    /// The status as it is written, for controllers that are known to keep to the convention.
    pub fn exact_status(&self) -> &str {
        self.text("status")
    }

    pub fn is_true(&self) -> bool {
        self.status() == "True"
    }

    pub fn is_false(&self) -> bool {
        self.status() == "False"
    }

    pub fn reason(&self) -> &str {
        self.text("reason")
    }

    pub fn message(&self) -> &str {
        self.text("message")
    }

    pub fn observed_generation(&self) -> Option<i64> {
        self.0.integer("observedGeneration")
    }

    /// The later of its two times, or `None` if one of them cannot be read.
    pub fn last_changed(&self) -> Option<StatusTime> {
        let transition = StatusTime::try_from(self.text("lastTransitionTime").to_owned()).ok()?;
        let update = StatusTime::try_from(self.text("lastUpdateTime").to_owned()).ok()?;
        if transition.is_before(&update) {
            Some(update)
        } else {
            Some(transition)
        }
    }

    fn text(&self, key: &str) -> &str {
        self.0[key].as_str().unwrap_or_default()
    }
}

/// Such as `Ready=False (Timeout): no answer`.
impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}={}", self.name(), self.status())?;
        if self.0.has("reason") {
            write!(formatter, " ({})", self.0.show("reason"))?;
        }
        if self.0.has("message") {
            write!(formatter, ": {}", self.0.show("message"))?;
        }
        Ok(())
    }
}

/// A status's list of conditions.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Conditions(Vec<Condition>);

impl Conditions {
    /// The `status.conditions` of an object of any kind.
    pub fn of(object: &Value) -> Self {
        Self::among(object.list("status.conditions"))
    }

    pub fn among(conditions: &[Value]) -> Self {
        Self(conditions.iter().cloned().map(Condition).collect())
    }

    pub fn all(&self) -> &[Condition] {
        &self.0
    }

    /// The last condition of this type.
    pub fn find(&self, name: &str) -> Option<&Condition> {
        self.0.iter().rfind(|condition| condition.name() == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The last condition of this type, or else one whose fields are all empty.
    pub fn get(&self, name: &str) -> &Condition {
        static EMPTY: Condition = Condition(Value::Null);
        self.find(name).unwrap_or(&EMPTY)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use test_case::test_case;

    use super::{Condition, Conditions};

    #[test_case(json!({"type": "Ready", "status": true}) => "Ready=True"; "a boolean status")]
    #[test_case(json!({"type": "Ready", "status": false}) => "Ready=False"; "the other boolean")]
    #[test_case(json!({"type": "Ready", "status": "false"}) => "Ready=False"; "lower case")]
    #[test_case(
        json!({"type": "Ready", "status": "Unknown", "reason": 504, "message": "no answer"})
        => "Ready=Unknown (504): no answer"; "a reason and a message"
    )]
    fn a_condition_is_shown(condition: Value) -> String {
        Condition(condition).to_string()
    }

    #[test]
    fn the_last_condition_of_a_type_is_found() {
        let list = json!([{"type": "Ready", "reason": "Old"}, {"type": "Ready", "reason": "New"}]);
        let conditions = Conditions::of(&json!({"status": {"conditions": list}}));
        assert_eq!(conditions.get("Ready").reason(), "New");
    }
}
