//! Reads the messages of `terraform apply -json`.

use serde::Deserialize;
use serde_json::Value;

use super::{Log, ObjectId, prefix};
use crate::operations::{Operation, Step, Total};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(rename = "@level")]
    level: String,
    #[serde(rename = "@message")]
    text: String,
    #[serde(rename = "type")]
    kind: String,
    hook: Subject,
    change: Subject,
    changes: Summary,
}

/// What a message is about.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Subject {
    resource: Resource,
    /// A word for a resource, and an object for one of Terraform's actions.
    action: Value,
    importing: Option<Value>,
    id_key: String,
    id_value: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resource {
    addr: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Summary {
    operation: String,
    add: Option<i64>,
    change: Option<i64>,
    remove: Option<i64>,
    import: Option<i64>,
    forget: Option<i64>,
    action_invocation: Option<i64>,
}

impl Message {
    /// The message on this line, if it holds one.
    pub fn parse(line: &str) -> Option<Self> {
        let json = prefix::strip_before(line, "{\"@level\"")?;
        serde_json::from_str(json).ok()
    }

    pub fn record(self, log: &mut Log) {
        match self.kind.as_str() {
            "apply_start" => self.hook.record_start(log),
            "apply_complete" => self.hook.record_completion(log),
            "planned_change" => self.change.record_import(log),
            "change_summary" => self.changes.record(log),
            kind if kind.ends_with("_errored") || self.level == "error" => {
                log.record_error(&self.text)
            }
            _ => {}
        }
    }
}

impl Subject {
    fn step(&self) -> Option<Step> {
        match self.action.as_str()? {
            "create" => Some(Step::Create),
            "update" => Some(Step::Update),
            "delete" => Some(Step::Delete),
            "import" => Some(Step::Import),
            _ => None,
        }
    }

    fn record_start(self, log: &mut Log) {
        log.has_started = true;
        if let Some(step @ (Step::Update | Step::Delete)) = self.step() {
            self.record_id(step, log);
        }
    }

    fn record_completion(self, log: &mut Log) {
        let Some(step) = self.step() else {
            return;
        };
        log.record_completion(&self.resource.addr, step);
        if step == Step::Create {
            self.record_id(step, log);
        }
    }

    fn record_id(self, step: Step, log: &mut Log) {
        let id = ObjectId {
            attribute: self.id_key,
            value: self.id_value,
        };
        log.record_id(&self.resource.addr, step, id);
    }

    /// The stream never says that an import completed. Its plan is its only mention of one.
    fn record_import(self, log: &mut Log) {
        let is_import = self.step() == Some(Step::Import) || self.importing.is_some();
        let address = &self.resource.addr;
        if is_import && !log.note_if_masked(address) {
            log.completed
                .insert(Operation::new(address, Step::Import), 1);
        }
    }
}

impl Summary {
    fn record(self, log: &mut Log) {
        // The stream summarises the plan too, before the apply begins.
        if !matches!(self.operation.as_str(), "apply" | "destroy") {
            return;
        }
        log.summaries += 1;
        for (total, number) in [
            (Total::Added, self.add),
            (Total::Changed, self.change),
            (Total::Destroyed, self.remove),
            (Total::Imported, self.import),
            (Total::Forgotten, self.forget),
            (Total::Invoked, self.action_invocation),
        ] {
            if let Some(number) = number {
                log.record_total(total, number);
            }
        }
    }
}
