//! Pairs each counter of what is ready or updated with the number that there should be.
//!
//! A key is read as a qualifier and a noun, so `readyWorkerReplicas` goes with
//! `desiredWorkerReplicas`, and `numberReady` with `desiredNumberScheduled`.

use mergeproof_sdk::ValueExt;
use serde_json::Value;

use super::words::Words;
use crate::object::LiveObject;
use crate::state::{Standing, State};

const READY: &[&str] = &["ready", "available", "online", "succeeded"];
const NOT_READY: &[&str] = &["unavailable", "unready"];
const UPDATED: &[&str] = &["updated", "up", "to", "date"];
const TOTAL: &[&str] = &["desired", "expected", "matched", "total"];
const FILLERS: &[&str] = &["number", "count", "scheduled", "of", "num"];
/// The nouns for a workload's own pods, for which its spec gives the number.
const OWN_PODS: &[&str] = &[
    "",
    "replicas",
    "nodes",
    "instances",
    "members",
    "pods",
    "size",
];
/// The other things that a workload counts. Bytes or addresses that are `available` are just free.
const UNITS: &[&str] = &[
    "workers", "machine", "machines", "brokers", "servers", "shards", "clusters",
];
const WANTED_IN_SPEC: [&str; 5] = ["replicas", "count", "instances", "members", "size"];

struct Counter<'a> {
    key: &'a str,
    count: i64,
    noun: String,
    is_ready: bool,
    is_updated: bool,
    is_total: bool,
    is_shortfall: bool,
}

impl<'a> Counter<'a> {
    fn all(part: &'a Value) -> Vec<Self> {
        let mut counters = Vec::new();
        for (key, value) in part.as_object().into_iter().flatten() {
            let Some(count) = value.as_i64() else {
                continue;
            };
            let words = Words::of(key);
            let noun = words.without(&[READY, UPDATED, TOTAL, FILLERS, NOT_READY].concat());
            let is_free = words.is(&["available"]) && part.get("ready").is_none();
            let counts_units = noun.is(&[""]) || noun.ends_with(OWN_PODS) || noun.ends_with(UNITS);
            if is_free || !counts_units || words.has(&["min", "max"]) {
                continue;
            }
            counters.push(Self {
                key,
                count,
                noun: noun.to_string(),
                is_ready: words.has(READY),
                is_updated: words.has(&["updated", "date"]),
                is_total: words.has(TOTAL),
                is_shortfall: words.has(NOT_READY),
            });
        }
        counters
    }

    fn is_progress(&self) -> bool {
        (self.is_ready || self.is_updated) && !self.is_total
    }

    fn is_of_own_pods(&self) -> bool {
        OWN_PODS.contains(&self.noun.as_str())
    }

    /// The number that this counter should reach. `wanted` is the spec's.
    fn goal(&self, siblings: &[Self], wanted: Option<i64>) -> Option<i64> {
        let is_alike = |other: &&Self| {
            other.noun == self.noun || self.is_of_own_pods() && other.is_of_own_pods()
        };
        let find = |is_goal: &dyn Fn(&Self) -> bool| {
            siblings
                .iter()
                .filter(is_alike)
                .find(|other| is_goal(other))
                .map(|other| other.count)
        };
        let to_update = find(&|other| self.is_updated && other.is_updated && other.is_total);
        let desired = find(&|other| other.is_total && !other.is_updated && !other.is_ready);
        let existing =
            find(&|other| !other.is_total && !other.is_progress() && !other.is_shortfall);
        to_update
            .or(wanted.filter(|_| self.is_of_own_pods()))
            .or(desired)
            .or(existing)
    }
}

pub fn signs(object: &LiveObject) -> Vec<State> {
    let content = &object.content;
    let wanted = wanted_by(&content["spec"]);
    let partition = content
        .integer("spec.updateStrategy.rollingUpdate.partition")
        .unwrap_or(0);
    let counters = Counter::all(&content["status"]);
    let lag = first_lag(&counters, wanted, partition).or_else(|| old_pods(content, partition));
    if let Some(lag) = lag.or_else(|| old_size(content)) {
        return vec![Standing::Pending.because(lag)];
    }

    // Full counters prove what a Deployment's do, if they are known to be for this spec.
    let is_current =
        object.observed_generation().is_some() || counters.iter().any(|counter| counter.is_updated);
    let is_scaled_to_zero = wanted == Some(0)
        && counters
            .iter()
            .all(|counter| !counter.is_of_own_pods() || counter.count == 0);
    if is_current && (has_ready_pods(&counters, wanted) || is_scaled_to_zero) {
        return vec![State::settled()];
    }
    Vec::new()
}

/// `spec` is the part of the spec that this part of the status answers, or null.
pub fn sign_of_part(part: &Value, spec: &Value) -> Option<State> {
    let counters = Counter::all(part);
    let wanted = wanted_by(spec);
    match first_lag(&counters, wanted, 0) {
        Some(lag) => Some(Standing::Pending.because(lag)),
        None => has_ready_pods(&counters, wanted).then(State::settled),
    }
}

fn wanted_by(spec: &Value) -> Option<i64> {
    WANTED_IN_SPEC.iter().find_map(|key| spec[key].as_i64())
}

fn has_ready_pods(counters: &[Counter], wanted: Option<i64>) -> bool {
    let mut ready = counters
        .iter()
        .filter(|counter| counter.is_ready && !counter.is_total);
    ready.any(|counter| counter.goal(counters, wanted).is_some_and(|goal| goal > 0))
}

/// Such as `currentMembers`, beside a `spec.members` that has been raised.
fn old_size(content: &Value) -> Option<String> {
    for (key, count) in content["status"].as_object()? {
        let words = Words::of(key);
        let noun = ["members", "instances", "nodes"]
            .into_iter()
            .find(|noun| words.ends_with(&[noun]));
        let wanted = noun.and_then(|noun| content["spec"][noun].as_i64());
        if let (Some(wanted), Some(count)) = (wanted, count.as_i64())
            && words.has(&["current"])
            && count != wanted
        {
            return Some(format!("{key} is {count}, not {wanted}"));
        }
    }
    None
}

fn first_lag(counters: &[Counter], wanted: Option<i64>, partition: i64) -> Option<String> {
    for counter in counters {
        let Counter { key, count, .. } = counter;
        if *count > 0 && counter.is_shortfall {
            return Some(format!("{key} is {count}"));
        }
        let held_back = if counter.is_updated { partition } else { 0 };
        if counter.is_progress()
            && let Some(goal) = counter.goal(counters, wanted)
            && *count < goal.saturating_sub(held_back)
        {
            return Some(format!("{key} is {count} of {goal}"));
        }
    }
    None
}

/// A counter is left out when it is zero, so these show a rollout that has only just begun.
fn old_pods(content: &Value, partition: i64) -> Option<String> {
    let status = &content["status"];
    if let (Some(wanted), Some(count)) =
        (content.integer("spec.replicas"), status.integer("replicas"))
        && count != wanted
    {
        return Some(format!("replicas is {count}, not {wanted}"));
    }
    let [current, update] = ["currentRevision", "updateRevision"].map(|key| status.text(key));
    let is_between = !current.is_empty() && !update.is_empty() && current != update;
    let is_uncounted = !status.has("updatedReplicas") && status.has("replicas") && partition == 0;
    (is_between && is_uncounted).then(|| format!("no pod is at revision {update} yet"))
}
