//! A receipt or a bundle that was given as `reviewed`, in the form that the host passes on.

use std::collections::BTreeSet;

use mergeproof_sdk::{Evidence, Outcome, Path, Problem, Risk, Step};
use serde::Deserialize;
use serde_json::Value;
use shared::addresses::{self, Configured};
use shared::codes::FindingCode;
use shared::comparison::{Node, Objects};

use crate::codes::Code;
use crate::outline::{Outline, Subject, Work};

const SUBJECT: &str = "reviewed";

#[derive(Deserialize)]
pub struct Receipt {
    verdict: String,
    phase: String,
    stack: Option<String>,
    pub commit: Option<String>,
    signature: String,
    plans: Vec<DigestedPlan>,
}

#[derive(Deserialize)]
struct DigestedPlan {
    unit: Option<String>,
    complete: bool,
    changes: Vec<DigestedChange>,
    landmarks: Objects,
}

#[derive(Deserialize)]
struct DigestedChange {
    address: String,
    deposed: Option<String>,
    subject: Subject,
    #[serde(rename = "type")]
    resource_type: String,
    action: String,
    effect: String,
    previous_address: Option<String>,
    imported: bool,
    import: Value,
    object: Value,
    before: Value,
    after: Value,
    changed: Vec<WrittenPath>,
    unknown: Vec<WrittenPath>,
    secret_before: Vec<WrittenPath>,
    secret_after: Vec<WrittenPath>,
    replace_paths: Vec<WrittenPath>,
    configured: Option<BTreeSet<String>>,
}

/// Each step is a key or a position.
type WrittenPath = Vec<Value>;

impl Receipt {
    pub fn read_all(evidence: &Evidence) -> Result<Vec<Self>, Problem> {
        let mut receipts = Vec::new();
        for value in evidence.json(SUBJECT)? {
            let receipt = serde_json::from_value(value)
                .map_err(|error| Problem::new(format!("`{SUBJECT}` is malformed: {error}")))?;
            receipts.push(receipt);
        }
        Ok(receipts)
    }

    /// The run that it records must be a review of this stack, and must have passed.
    pub fn check_run(&self, stack: Option<&str>, outcome: &mut Outcome) {
        if self.verdict != "pass" {
            let message = format!("the run that judged it gave {}", self.verdict);
            let finding = Code::NotPassed.fail(SUBJECT, message).risk(Risk::High);
            outcome.push(finding.fix("Mend what that run found, and have it pass."));
        } else if self.phase == "after-merge" {
            let finding = Code::NotPassed.fail(SUBJECT, "it records an apply, and not a review");
            outcome.push(finding.fix("Give the receipt of the pull request's run."));
        }
        match (self.stack.as_deref(), stack) {
            (Some(reviewed), Some(own)) if reviewed != own => {
                let message = format!("it is for the stack {reviewed}, and not for {own}");
                let finding = Code::OtherStack.fail(SUBJECT, message).risk(Risk::High);
                outcome.push(finding.fix("Give this stack's receipt."));
            }
            _ => {}
        }
        if self.signature != "verified" {
            outcome.gap(
                "No signature shows who wrote what was given as `reviewed`; give a signed \
                 receipt, with --key",
            );
        }
    }

    pub fn into_outlines(self) -> Vec<Outline> {
        let mut outlines = Vec::new();
        for plan in self.plans {
            let mut configured = Configured::new();
            let mut work = Vec::new();
            for mut change in plan.changes {
                if let Some(attributes) = change.configured.take() {
                    configured.insert(addresses::without_keys(&change.address), attributes);
                }
                work.push(change.into_work());
            }
            outlines.push(Outline {
                is_digested: true,
                is_complete: plan.complete,
                unit: plan.unit.or(self.stack.clone()),
                work,
                landmarks: plan.landmarks,
                configured: configured.into(),
                ..Outline::default()
            });
        }
        outlines
    }
}

impl DigestedChange {
    fn into_work(self) -> Work {
        Work {
            address: self.address,
            deposed: self.deposed,
            subject: self.subject,
            resource_type: self.resource_type,
            action: self.action,
            effect: self.effect,
            previous_address: self.previous_address,
            import: self.imported.then(|| self.import.into()),
            object: self.object,
            before: Node::of_digests(self.before, &paths(self.secret_before), &[]),
            after: Node::of_digests(self.after, &paths(self.secret_after), &paths(self.unknown)),
            changed: paths(self.changed),
            replace_paths: paths(self.replace_paths),
        }
    }
}

fn paths(written: Vec<WrittenPath>) -> Vec<Path> {
    let path = |steps: WrittenPath| steps.into_iter().map(step).collect();
    written.into_iter().map(path).collect()
}

fn step(written: Value) -> Step {
    match written.as_u64() {
        Some(index) => Step::Index(index as u32),
        None => Step::Key(written.as_str().unwrap_or_default().into()),
    }
}
