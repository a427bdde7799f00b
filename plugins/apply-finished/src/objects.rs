//! Ties a log to its plan and its follow-up by objects' ids. Every environment has the same
//! addresses, so those alone would let dev's log stand for prod's.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Change, Evidence, Finding, Outcome, Risk, Section};
use serde_json::Value;
use shared::codes::FindingCode;
use shared::{comparable, json};

use crate::codes::Code;
use crate::log::{Log, ObjectId};
use crate::operations::Step;

/// The changes at each address. Several plans may share one, as may a deposed object.
type ByAddress<'a> = BTreeMap<&'a str, Vec<&'a Change>>;

pub fn check_ids(changes: &[Change], log: &Log, evidence: &Evidence, outcome: &mut Outcome) {
    let mut existing = Vec::new();
    if log
        .ids
        .keys()
        .any(|operation| operation.step == Step::Create)
    {
        existing = evidence.section("follow-up", Section::Unchanged);
        existing.extend(evidence.changes("follow-up"));
    }
    let planned = by_address(changes);
    let existing = by_address(&existing);

    let mut is_tied = false;
    for (operation, logged) in &log.ids {
        let address = operation.address.as_str();
        let (candidates, other_plan) = match operation.step {
            Step::Create => (existing.get(address), "follow-up plan"),
            _ => (planned.get(address), "plan"),
        };
        let mut objects = Vec::new();
        for change in candidates.into_iter().flatten() {
            if operation.step == Step::Create || change.has_step(operation.step.into()) {
                objects.push(evidence.values(change).before);
            }
        }
        let Some(known) = ids_of(&objects, &logged[0]) else {
            continue;
        };
        is_tied = true;
        let logged_ids: BTreeSet<&str> = logged.iter().map(|id| id.value.as_str()).collect();
        let stranger = logged_ids.iter().find(|id| !known.contains(**id));
        // One stack's log, given twice, must not stand for two stacks.
        let is_repeated = logged.len() >= objects.len() && logged_ids.len() < known.len();
        if let Some(id) = stranger.or(logged_ids.first().filter(|_| is_repeated)) {
            outcome.push(other_object(address, other_plan, id, &known));
        }
    }
    if !is_tied && !log.completed.is_empty() && !log.is_from_pulumi {
        outcome.gap(
            "No object's id ties the apply log to this stack, and another stack may have the \
             same addresses; a `follow-up` plan shows the ids of new objects",
        );
    }
}

fn by_address(changes: &[Change]) -> ByAddress<'_> {
    let mut by_address = ByAddress::new();
    for change in changes {
        by_address.entry(&change.address).or_default().push(change);
    }
    by_address
}

/// `None` unless there are objects, and each shows the attribute that the log names.
fn ids_of(objects: &[Value], logged: &ObjectId) -> Option<BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    for object in objects {
        let id = object
            .get(&logged.attribute)
            .filter(|id| json::is_set(id))?;
        let id = json::to_text(id);
        if comparable::has_token(&id) {
            return None;
        }
        ids.insert(id);
    }
    (!ids.is_empty()).then_some(ids)
}

fn other_object(
    address: &str,
    other_plan: &str,
    logged: &str,
    known: &BTreeSet<String>,
) -> Finding {
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    Code::OtherObject
        .fail(
            address,
            format!("the log is about another object than the {other_plan}"),
        )
        .risk(Risk::High)
        .detail("expected", known.join(", "))
        .detail("actual", logged)
        .fix("Give the plan, the log and the follow-up of one apply of one stack.")
}
