//! What the phases in an unknown kind's status say of the whole object.

use mergeproof_sdk::ValueExt;

use super::words::Words;
use crate::object::LiveObject;
use crate::state::{Standing, State};

/// Paths in a status that hold the phase of the whole object, whatever its kind.
const OVERALL_PHASES: &[&str] = &[
    "phase",
    "state",
    "status",
    "health",
    "currentStatus",
    "health.status",
    "overallStatus",
    "lifecycleState",
    "applicationState.state",
];
/// The last word of a key that holds a phase, such as `syncState`.
const PHASE_ENDINGS: &[&str] = &[
    "phase",
    "state",
    "status",
    "health",
    "result",
    "compliant",
    "stage",
    "verdict",
    "validation",
];
/// With the kind's own words, these make a key such as `clusterStatus` speak for the whole object.
const WHOLE: &[&str] = &[
    "cluster",
    "current",
    "update",
    "printable",
    "operational",
    "job",
    "run",
    "schedule",
    "connection",
    "last",
    "observed",
    "operation",
    "reconcile",
    "sync",
    "experiment",
    "provisioning",
];
/// The last word of a kind that is meant to end, so that running means not done.
const RUNS_TO_COMPLETION: &[&str] = &[
    "job",
    "run",
    "workflow",
    "backup",
    "restore",
    "migration",
    "experiment",
    "task",
    "build",
    "promotion",
];

pub fn overall_signs(object: &LiveObject, required: &[String]) -> Vec<State> {
    let status = &object.content["status"];
    let has_deciding_condition = object.conditions.has("Ready") || !required.is_empty();
    let mut signs = Vec::new();
    for path in OVERALL_PHASES {
        let phase = status.text(path);
        if phase.is_empty() {
            continue;
        }
        let standing = match standing(phase, object.content.text("kind")) {
            Some(Standing::Pass) => {
                signs.push(State::settled());
                continue;
            }
            Some(standing) => standing,
            None if has_deciding_condition => continue,
            None => Standing::Unreadable,
        };
        let why = match status.text("message") {
            "" => format!("its {path} is {phase}"),
            message => format!("its {path} is {phase}: {message}"),
        };
        signs.push(standing.because(why));
    }
    if is_good_by_other_names(object) {
        signs.push(State::settled());
    }
    signs
}

pub fn is_phase_key(key: &Words) -> bool {
    key.ends_with(PHASE_ENDINGS)
}

/// Whether the phases that seem by their keys to be the whole object's all report success.
fn is_good_by_other_names(object: &LiveObject) -> bool {
    let kind = object.content.text("kind");
    let kind_words = Words::of(kind);
    let is_of_whole = |key: &str| {
        Words::of(key)
            .without(&[WHOLE, PHASE_ENDINGS].concat())
            .is_within(&kind_words)
    };
    let mut phases = Vec::new();
    for (key, value) in object.content["status"].as_object().into_iter().flatten() {
        if !is_of_whole(key) {
            continue;
        }
        phases.extend(value.as_str().filter(|_| is_phase_key(&Words::of(key))));
        for (inner, value) in value.as_object().into_iter().flatten() {
            phases.extend(
                value
                    .as_str()
                    .filter(|_| is_phase_key(&Words::of(inner)) && is_of_whole(inner)),
            );
        }
    }
    phases.retain(|phase| !phase.is_empty());
    !phases.is_empty()
        && phases
            .iter()
            .all(|phase| standing(phase, kind) == Some(Standing::Pass))
}

/// What a phase means for an object of this kind, or `None` if its words are not known.
fn standing(phase: &str, kind: &str) -> Option<Standing> {
    let phase = Words::of(phase);
    if phase.is_failing() {
        if phase.has(&["failed", "aborted"]) {
            return Some(Standing::Fail);
        }
        return Some(Standing::Retry);
    }
    if phase.is_halted() {
        return Some(Standing::Unproven);
    }
    if phase.is_busy() || phase.is_unsure() {
        return Some(Standing::Pending);
    }
    let is_schedule = Words::of(kind).has(&["scheduled", "schedule", "cron"]);
    if is_schedule && phase.is(&["scheduled", "active"]) {
        return Some(Standing::Pass);
    }
    if !phase.is_good() {
        return None;
    }
    if phase.has(&["running", "active"]) && Words::of(kind).ends_with(RUNS_TO_COMPLETION) {
        return Some(Standing::Pending);
    }
    Some(Standing::Pass)
}
