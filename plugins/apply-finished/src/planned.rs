//! The operations that a plan should leave in its apply's log.

use mergeproof_sdk::{Action, Change, Evidence};
use shared::comparable;
use shared::comparison::{Comparison, Node};
use strum::VariantArray;

use crate::operations::{Operation, Operations, Step};

#[derive(Default)]
pub struct Planned {
    pub all: Operations,
    /// Those among them that a correct apply may leave out.
    pub optional: Operations,
}

impl Planned {
    pub fn of(changes: &[Change], evidence: &Evidence) -> Self {
        let mut planned = Self::default();
        for change in changes {
            let mut steps = steps_of(change);
            let is_in_doubt = is_in_doubt(change, evidence);
            if is_in_doubt && change.action == Action::Replace {
                steps.push(Step::Update);
            }
            for step in steps {
                let operation = Operation::new(&change.address, step);
                if is_in_doubt {
                    *planned.optional.entry(operation.clone()).or_default() += 1;
                }
                *planned.all.entry(operation).or_default() += 1;
            }
        }
        planned
    }

    /// Whether a full log would have to name some resource.
    pub fn has_logged_work(&self) -> bool {
        let mut operations = self.all.iter();
        operations.any(|(operation, times)| {
            operation.step != Step::Forget && self.optional.get(operation) != Some(times)
        })
    }
}

fn steps_of(change: &Change) -> Vec<Step> {
    let mut steps = Vec::new();
    if comparable::is_pulumi(&change.address) {
        steps.extend(match change.action {
            Action::Create => &[Step::Create][..],
            Action::Update => &[Step::Update],
            // Pulumi logs a delete even for an object that it retains.
            Action::Delete | Action::Forget => &[Step::Delete],
            Action::Replace if change.imported => &[Step::Delete],
            Action::Replace => &[Step::Create, Step::Delete],
            _ => &[],
        });
    } else {
        steps.extend(
            Step::VARIANTS
                .iter()
                .filter(|&&step| step != Step::Import && change.has_step(step.into())),
        );
    }
    if change.imported {
        steps.push(Step::Import);
    }
    steps
}

/// An update that was planned only because some values were unknown is dropped, without a word, if
/// they turn out to be the old ones. Pulumi drops such a replace too, or makes it an update.
fn is_in_doubt(change: &Change, evidence: &Evidence) -> bool {
    let is_pulumi_replace =
        change.action == Action::Replace && comparable::is_pulumi(&change.address);
    if change.action != Action::Update && !is_pulumi_replace {
        return false;
    }
    let values = evidence.values(change);
    if values.unknown.is_empty() {
        return false;
    }
    if is_pulumi_replace {
        let mut causes = change.replace_paths.iter();
        return !change.replace_paths.is_empty() && causes.all(|path| values.is_unknown(path));
    }
    // Secrets keep their ordinals here, so that one which changes shows as a difference.
    let before = Node::of_plan(values.before, &[], &[]);
    let after = Node::of_plan(values.after, &[], &values.unknown);
    let comparison = Comparison {
        address: &change.address,
        is_digested: false,
        is_live: false,
    };
    let differences = comparison.at(&[], &after, &before);
    differences
        .iter()
        .all(|difference| difference.kind.is_compatible())
}
