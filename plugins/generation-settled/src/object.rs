//! An object of any kind, as it was read from the cluster.

use mergeproof_sdk::{Evidence, Object, Path, Problem, Step, ValueExt};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use shared::kubernetes::{Conditions, Metadata};
use shared::masking::View;

/// `autoscaling/v1` has no field for conditions, so it keeps them in this annotation.
const AUTOSCALER_CONDITIONS: &str = "autoscaling.alpha.kubernetes.io/conditions";

pub struct LiveObject {
    pub subject: String,
    /// Such as `apps/Deployment`, or `/Pod` for a core kind.
    pub group_kind: String,
    pub metadata: Metadata,
    pub conditions: Conditions,
    pub content: Value,
    /// Where the content is masked, in order.
    masked: Vec<Path>,
}

impl LiveObject {
    pub fn read(evidence: &Evidence, object: &Object) -> Result<Self, Problem> {
        let subject = object.subject();
        let mut content: Value = evidence.content(object)?;
        let metadata = Metadata::of(&subject, &content)?;
        let annotation = metadata.annotation(AUTOSCALER_CONDITIONS);
        let mut masked = evidence.masked_paths(object);
        masked.sort();
        if let Ok(conditions) = serde_json::from_str::<Value>(annotation) {
            content["status"] = json!({ "conditions": conditions });
            let annotations = View::new(&content, &masked, &[])
                .get("metadata")
                .get("annotations");
            if annotations.get(AUTOSCALER_CONDITIONS).is_masked() {
                masked.push(vec![Step::Key("status".into())]);
                masked.sort();
            }
        }
        Ok(Self {
            subject,
            group_kind: format!("{}/{}", object.group(), object.kind),
            metadata,
            conditions: Conditions::of(&content),
            content,
            masked,
        })
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.content, &self.masked, &[])
    }

    /// The generation that the whole status is for, by any of the names that operators give it.
    pub fn observed_generation(&self) -> Option<i64> {
        let status = &self.content["status"];
        let names = [
            "observedGeneration",
            "lastGeneration",
            "reconciledGeneration",
            "schedulerObservedGeneration",
        ];
        // External Secrets writes `GENERATION-HASH`.
        let in_version = status.text("syncedResourceVersion").split_once('-');
        let in_version = in_version.and_then(|(generation, _)| generation.parse().ok());
        names
            .iter()
            .find_map(|name| status.integer(name))
            .or(in_version)
    }

    pub fn reports_generation(&self) -> bool {
        self.observed_generation().is_some()
            || has_key(&self.content["status"], "observedGeneration")
    }

    /// Reads it as the struct for its kind.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Problem> {
        shared::typed::read(&self.subject, self.content)
    }
}

fn has_key(value: &Value, key: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_key(item, key)),
        Value::Object(members) => {
            value.has(key) || members.values().any(|member| has_key(member, key))
        }
        _ => false,
    }
}
