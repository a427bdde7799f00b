//! What the conditions of an unknown kind say, going by the words in their types and reasons.

use std::collections::BTreeMap;

use mergeproof_sdk::ValueExt;
use shared::kubernetes::{Condition, Conditions, StatusTime};

use super::words::Words;
use crate::object::LiveObject;
use crate::state::{Standing, State};

/// Conditions that speak for the whole object, whether they are True or not.
const OVERALL: &[&str] = &[
    "Ready",
    "Available",
    "Healthy",
    "Succeeded",
    "Successful",
    "Complete",
    "Completed",
    "Synced",
    "Reconciled",
    "Established",
    "Accepted",
    "Programmed",
    "Valid",
    "Deployed",
    "ReconcileSuccess",
    "ACK.ResourceSynced",
];
/// Words that make an object pass when True, alone or after words that stand for all of it.
const AFFIRMING: &[&str] = &[
    "ready",
    "available",
    "healthy",
    "succeeded",
    "successful",
    "success",
    "synced",
    "synchronized",
    "reconciled",
    "applied",
    "installed",
    "updated",
    "admitted",
    "active",
    "done",
    "finished",
    "satisfied",
    "provided",
    "promoted",
    "established",
    "programmed",
];
/// With the kind's own words, these stand for all of an object, as in `ResourcesHealthy`.
const WHOLE: &[&str] = &[
    "reconcile",
    "reconciliation",
    "resource",
    "resources",
    "remote",
    "fully",
    "all",
    "pods",
    "condition",
    "sync",
    "is",
    "recommendation",
];
/// The last word of a condition about one part, such as `DatabaseReady`, which must not be False.
const PART_ENDINGS: &[&str] = &[
    "ready",
    "available",
    "healthy",
    "synced",
    "reconciled",
    "succeeded",
    "success",
    "installed",
    "valid",
    "accepted",
    "refs",
    "date",
    "synchronized",
    "successful",
    "applied",
    "updated",
    "admitted",
    "balanced",
    "satisfied",
    "programmed",
];

pub fn signs(object: &LiveObject, required: &[String]) -> Vec<State> {
    let mut signs = Vec::new();
    let kind = Words::of(object.content.text("kind"));
    for (condition, standing) in standings(&object.conditions, &kind, required) {
        signs.push(standing.unless_stale(condition, &object.metadata));
    }
    for name in required {
        if !object.conditions.has(name) {
            signs.push(State::awaiting_condition(name));
        }
    }
    signs
}

/// Each condition that says anything, with what it says.
pub fn standings<'a>(
    conditions: &'a Conditions,
    kind: &Words,
    required: &[String],
) -> Vec<(&'a Condition, Standing)> {
    let mut standings = Vec::new();
    for condition in current(conditions.all()) {
        let standing = if is_overall(condition.name(), required)
            || condition.is_true() && is_affirming(condition, kind)
        {
            Some(overall_standing(condition))
        } else if condition.is_true() {
            standing_when_true(condition)
        } else {
            standing_when_not_true(condition)
        };
        standings.extend(standing.map(|standing| (condition, standing)));
    }
    standings
}

/// The words of its type, without a domain before them.
fn name_of(condition: &Condition) -> Words {
    Words::of(condition.name().rsplit('/').next().unwrap_or_default())
}

fn is_affirming(condition: &Condition, kind: &Words) -> bool {
    let name = name_of(condition);
    name.ends_with(AFFIRMING) && name.without(&[AFFIRMING, WHOLE].concat()).is_within(kind)
}

/// Some operators keep a history, in which a type appears more than once. The newest counts.
fn current(conditions: &[Condition]) -> Vec<&Condition> {
    let mut by_type: BTreeMap<String, Vec<&Condition>> = BTreeMap::new();
    for condition in conditions {
        let history = by_type.entry(condition.type_as_json()).or_default();
        history.push(condition);
    }
    let mut newest = BTreeMap::new();
    for (name, history) in by_type {
        if history.len() > 1 {
            newest.insert(name, newest_time(&history));
        }
    }

    let mut current = Vec::new();
    for condition in conditions {
        // A condition whose time cannot be read is kept, so that it can hide no failure.
        if let Some(newest) = newest.get(&condition.type_as_json())
            && let Some(changed) = condition.last_changed()
            && changed.is_before(newest)
        {
            continue;
        }
        current.push(condition);
    }
    current
}

fn newest_time(history: &[&Condition]) -> StatusTime {
    let mut newest = StatusTime::default();
    for condition in history {
        if let Some(changed) = condition.last_changed()
            && newest.is_before(&changed)
        {
            newest = changed;
        }
    }
    newest
}

fn is_overall(name: &str, required: &[String]) -> bool {
    required.iter().any(|required| required == name)
        || OVERALL.iter().any(|it| it.eq_ignore_ascii_case(name))
}

fn overall_standing(condition: &Condition) -> Standing {
    let reason = Words::of(condition.reason());
    if condition.is_true() && !reason.is_failing() {
        return Standing::Pass;
    }
    unready_standing(&reason)
}

/// For a condition which says that the object is not ready, the reason says how bad that is.
fn unready_standing(reason: &Words) -> Standing {
    if reason.is_failing() {
        Standing::Retry
    } else if reason.is_halted() {
        Standing::Unproven
    } else {
        Standing::Pending
    }
}

/// A True condition holds the object back if its type names trouble, as `Degraded` does.
fn standing_when_true(condition: &Condition) -> Option<Standing> {
    let name = name_of(condition);
    let reason = Words::of(condition.reason());
    // A type such as `NoErrors` names trouble only to deny it.
    if name.has(&["no"]) {
        return None;
    }
    if name.is_failing() {
        return Some(failure_standing(&name));
    }
    if name.is_halted() && !name.has(&["not"]) {
        return Some(Standing::Unproven);
    }
    if name.has(&["not", "unavailable", "partially", "drifted", "missing"]) && !name.is_halted() {
        return Some(unready_standing(&reason));
    }
    // As on a Deployment, Progressing can stay True once it is done.
    let is_done = name.ends_with(&["progressing"]) && reason.is_good();
    if name.is_busy() && !is_done {
        return Some(unready_standing(&reason));
    }
    None
}

/// Any other condition holds the object back if its reason is a failure, or if it is about a part
/// that should be ready.
fn standing_when_not_true(condition: &Condition) -> Option<Standing> {
    let name = name_of(condition);
    let reason = Words::of(condition.reason());
    // Some operators give no status, and list a condition only while it holds.
    if condition.status().is_empty() && name.is_failing() {
        return Some(failure_standing(&name));
    }
    if condition.status() == "Unknown" && condition.name() == "Progressing" {
        return Some(Standing::Pending);
    }
    // `Degraded=False` and `Paused=False` are good news, whatever their reasons say.
    if name.is_failing() || name.is_halted() {
        return None;
    }
    if reason.is_failing() {
        return Some(Standing::Retry);
    }
    // `UpgradeAvailable` and `NotReady` end like a part's condition, but False is their good state.
    let is_about_part =
        name.ends_with(PART_ENDINGS) && !name.has(&["upgrade", "update", "not", "partially"]);
    if is_about_part && !reason.has(&["disabled"]) {
        return Some(Standing::Pending);
    }
    None
}

/// For a condition whose type names a failure, the type says whether the controller gave up.
fn failure_standing(name: &Words) -> Standing {
    if name.has(&["stalled", "terminal"]) {
        Standing::Fail
    } else {
        Standing::Retry
    }
}
