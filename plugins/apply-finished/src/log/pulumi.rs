//! Reads the events of `pulumi up --json` or `--event-log`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::{Log, prefix};
use crate::operations::{Operation, Step, Total};

/// One member is set, which says what kind of event it is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    resource_pre_event: Option<StepEvent>,
    res_outputs_event: Option<StepEvent>,
    res_op_failed_event: Option<StepEvent>,
    diagnostic_event: Option<Diagnostic>,
    policy_event: Option<Diagnostic>,
    summary_event: Option<Summary>,
}

#[derive(Deserialize)]
struct StepEvent {
    metadata: Metadata,
    #[serde(default)]
    planning: bool,
}

#[derive(Deserialize)]
struct Metadata {
    op: String,
    urn: String,
    new: Option<State>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    custom: bool,
    provider: String,
    inputs: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Diagnostic {
    message: String,
    severity: String,
    enforcement_level: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    is_preview: Option<bool>,
    result: Option<String>,
    resource_changes: Option<BTreeMap<String, i64>>,
}

/// What is known of a preview or an update until its summary ends it.
#[derive(Default)]
pub struct Run {
    is_preview: bool,
    completed: BTreeSet<Operation>,
    /// A component has no event for its end, unless it registers outputs.
    components: BTreeSet<Operation>,
}

impl Event {
    pub fn parse(line: &str) -> Option<Self> {
        if !line.contains("Event\":") {
            return None;
        }
        serde_json::from_str(prefix::strip_before(line, "{\"")?).ok()
    }

    pub fn record(self, log: &mut Log) {
        log.is_from_pulumi = true;
        if let Some(event) = self.resource_pre_event {
            event.record_start(log);
        }
        if let Some(event) = self.res_outputs_event
            && let Some(operation) = event.operation()
        {
            complete(operation, log);
        }
        if let Some(event) = self.res_op_failed_event {
            log.record_error(&format!(
                "the {} of {} failed",
                event.metadata.op, event.metadata.urn
            ));
        }
        for diagnostic in self.diagnostic_event.into_iter().chain(self.policy_event) {
            if diagnostic.severity == "error" || diagnostic.enforcement_level == "mandatory" {
                log.record_error(diagnostic.message.trim());
            }
        }
        if let Some(summary) = self.summary_event {
            summary.record(log);
        }
    }
}

fn complete(operation: Operation, log: &mut Log) {
    if log.pulumi.completed.insert(operation.clone()) {
        log.record_completion(&operation.address, operation.step);
    }
}

impl StepEvent {
    fn operation(&self) -> Option<Operation> {
        let urn = &self.metadata.urn;
        // Pulumi neither shows nor counts the providers that it adds by itself.
        let is_default_provider = urn.contains("::pulumi:providers:")
            && urn
                .rsplit("::")
                .next()
                .is_some_and(|name| name.starts_with("default"));
        let step = match self.metadata.op.as_str() {
            _ if self.planning || is_default_provider => return None,
            "create" | "create-replacement" => Step::Create,
            "update" => Step::Update,
            "delete" | "delete-replaced" => Step::Delete,
            "import" | "import-replacement" => Step::Import,
            _ => return None,
        };
        Some(Operation::new(urn, step))
    }

    fn record_start(self, log: &mut Log) {
        // `pulumi up` previews first, unless it is told not to.
        log.pulumi.is_preview = self.planning;
        log.has_started |= !self.planning;
        let (Some(operation), Some(mut state)) = (self.operation(), self.metadata.new) else {
            return;
        };
        if !state.custom && state.provider.is_empty() {
            log.pulumi.components.insert(operation.clone());
        }
        drop_bookkeeping(&mut state.inputs);
        log.inputs.insert(operation.address, state.inputs);
    }
}

fn drop_bookkeeping(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_bookkeeping),
        Value::Object(members) => {
            members.retain(|key, _| key != "__defaults" && key != "__meta");
            members.values_mut().for_each(drop_bookkeeping);
        }
        _ => {}
    }
}

impl Summary {
    fn record(self, log: &mut Log) {
        if let Some(result) = self.result.filter(|result| result != "succeeded") {
            log.record_error(&format!("the update ended as {result}"));
        }
        if !self.is_preview.unwrap_or(log.pulumi.is_preview) {
            for operation in std::mem::take(&mut log.pulumi.components) {
                complete(operation, log);
            }
            log.summaries += 1;
            for (op, number) in self.resource_changes.unwrap_or_default() {
                for &total in totals_of(&op) {
                    log.record_total(total, number);
                }
            }
        }
        log.pulumi = Run::default();
    }
}

fn totals_of(op: &str) -> &'static [Total] {
    match op {
        "create" => &[Total::Added],
        "update" => &[Total::Changed],
        "delete" => &[Total::Destroyed],
        "replace" => &[Total::Added, Total::Destroyed],
        "import" => &[Total::Imported],
        _ => &[],
    }
}
