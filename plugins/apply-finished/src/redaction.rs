//! A CI system hides its own secrets in a log, even inside an address or an id.

use mergeproof_sdk::{Outcome, Pattern};
use shared::codes::FindingCode;

use crate::codes::Code;
use crate::operations::{Operation, Operations, Step};

/// GitHub Actions, Azure Pipelines, Jenkins and CircleCI write stars. The others are GitLab's and
/// Buildkite's.
const MARKS: [&str; 3] = ["***", "[MASKED]", "[REDACTED]"];

pub fn is_redacted(text: &str) -> bool {
    MARKS.iter().any(|mark| text.contains(mark))
}

/// Gives each completed operation with a hidden address that of a planned one that it fits, and
/// that the log lacks. One that fits none stays as it is.
pub fn restore_addresses(completed: &mut Operations, planned: &Operations, outcome: &mut Outcome) {
    let mut redacted: Vec<Operation> = completed.keys().cloned().collect();
    redacted
        .retain(|operation| is_redacted(&operation.address) && !planned.contains_key(operation));
    // The address that shows most has the fewest to choose from.
    redacted.sort_by_key(|operation| std::cmp::Reverse(operation.address.len()));

    for hidden in redacted {
        let pattern = Pattern::new(
            MARKS
                .iter()
                .fold(hidden.address.clone(), |text, mark| text.replace(mark, "*")),
        );
        let logged = completed.remove(&hidden).unwrap_or(0);
        let mut unmatched = logged;
        for (operation, times_planned) in planned {
            if unmatched == 0
                || operation.step != hidden.step
                || !pattern.matches(&operation.address)
            {
                continue;
            }
            let times_completed = completed.entry(operation.clone()).or_default();
            let matched = unmatched.min(times_planned - *times_completed).max(0);
            *times_completed += matched;
            unmatched -= matched;
        }
        if unmatched < logged {
            report(&hidden, outcome);
        }
        if unmatched > 0 {
            completed.insert(hidden, unmatched);
        }
    }
}

fn report(hidden: &Operation, outcome: &mut Outcome) {
    let Operation { address, step } = hidden;
    if *step == Step::Delete {
        let finding = Code::Masked
            .unproven(address, "the CI system has hidden which object was deleted")
            .fix("Give the log as the apply wrote it, as with `tee`, and not as the CI shows it.");
        outcome.push(finding);
    } else {
        outcome.gap(format!(
            "The CI system has hidden part of {address}, which is taken to be the planned {step}"
        ));
    }
}
