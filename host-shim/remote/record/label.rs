//! The label that sums a record up.

use super::entry::Entry;
use crate::model::{Phase, Verdict};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Passed,
    Pending,
    Failed,
}

impl Label {
    pub const ALL: [Self; 3] = [Self::Passed, Self::Pending, Self::Failed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "validation:passed",
            Self::Pending => "validation:pending",
            Self::Failed => "validation:failed",
        }
    }
}

/// Where one stack stands, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Passed,
    AwaitsLaterPhase,
    Undecided,
    Unreported,
    PlansDiffer,
    Failed,
}

impl Standing {
    /// `entries` are all of the stack's for the current head.
    pub fn of(entries: &[&Entry]) -> Self {
        let Some(latest) = entries.iter().map(|entry| entry.phase).max() else {
            return Self::Unreported;
        };
        // What was still in progress before the merge is settled by a later phase. Nothing else is.
        let is_undecided = |entry: &&Entry| match entry.verdict() {
            Verdict::Pass => false,
            Verdict::Pending => entry.phase != Phase::BeforeMerge || latest == Phase::BeforeMerge,
            _ => true,
        };
        let mut last = entries.iter().filter(|entry| entry.phase == latest);
        if entries.iter().any(|entry| entry.verdict() >= Verdict::Fail) {
            Self::Failed
        } else if !entries
            .iter()
            .all(|entry| follows_from_earlier_phases(entry, entries))
        {
            Self::PlansDiffer
        } else if entries.iter().any(is_undecided) {
            Self::Undecided
        } else if latest == Phase::AfterMerge || last.all(|entry| entry.is_final) {
            Self::Passed
        } else {
            Self::AwaitsLaterPhase
        }
    }

    pub fn label(self) -> Label {
        match self {
            Self::Passed => Label::Passed,
            Self::Failed => Label::Failed,
            _ => Label::Pending,
        }
    }

    /// The end of a sentence that starts with the label.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Passed => "every stack has passed for this commit",
            Self::AwaitsLaterPhase => "the checks after the merge are still to come",
            Self::Undecided => "a result is pending or unproven",
            Self::Unreported => {
                "a stack has no result for this commit. If it has left the pull request, \
                 list the stacks that remain with `expect-stack`"
            }
            Self::PlansDiffer => {
                "a later phase judged another plan than the one before it. \
                 `plan-reviewed` can show whether the difference is harmless"
            }
            Self::Failed => {
                "a result for this commit failed. Only a new commit, or a new run of the same named stack by the same policy, replaces it"
            }
        }
    }
}

/// Whether its plan is one that an earlier phase judged. A plan's fingerprint changes as unknown
/// values become known, so a check's word that it is as reviewed also counts.
fn follows_from_earlier_phases(entry: &Entry, entries: &[&Entry]) -> bool {
    let mut with_plans = entries.to_vec();
    with_plans.retain(|other| other.fingerprint.is_some());
    if entry.fingerprint.is_none() || !with_plans.iter().any(|other| other.phase < entry.phase) {
        return true;
    }
    with_plans.retain(|other| other.fingerprint == entry.fingerprint);
    with_plans
        .iter()
        .any(|same| same.phase < entry.phase || same.phase == entry.phase && same.is_as_reviewed)
}
