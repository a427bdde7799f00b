//! Deployments, ReplicaSets, StatefulSets and DaemonSets settle when their pod counters agree.

use serde::Deserialize;
use shared::fields;
use shared::kubernetes::Conditions;

use super::not_observed;
use crate::counters::{self, Counter, DEFAULT_REPLICAS};
use crate::state::{Standing, State};

/// The four kinds share most of their fields, so one struct reads them all.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Workload {
    spec: Spec,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    #[serde(deserialize_with = "fields::integer")]
    replicas: Option<i64>,
    #[serde(deserialize_with = "fields::count")]
    min_ready_seconds: i64,
    update_strategy: UpdateStrategy,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct UpdateStrategy {
    r#type: String,
    rolling_update: RollingUpdate,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RollingUpdate {
    /// How many of a StatefulSet's pods are kept at the old revision on purpose.
    #[serde(deserialize_with = "fields::count")]
    partition: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[serde(deserialize_with = "fields::integer")]
    observed_generation: Option<i64>,
    conditions: Conditions,
    #[serde(deserialize_with = "fields::count")]
    replicas: i64,
    #[serde(deserialize_with = "fields::count")]
    updated_replicas: i64,
    #[serde(deserialize_with = "fields::count")]
    ready_replicas: i64,
    #[serde(deserialize_with = "fields::count")]
    available_replicas: i64,

    // Only a StatefulSet has these.
    current_revision: String,
    update_revision: String,

    // Only a DaemonSet has these.
    #[serde(deserialize_with = "fields::count")]
    desired_number_scheduled: i64,
    #[serde(deserialize_with = "fields::count")]
    updated_number_scheduled: i64,
    #[serde(deserialize_with = "fields::count")]
    number_available: i64,
}

impl Workload {
    fn wanted_replicas(&self) -> i64 {
        self.spec.replicas.unwrap_or(DEFAULT_REPLICAS)
    }

    fn first_mismatch(&self, counters: &[Counter]) -> Option<State> {
        counters::first_mismatch(counters, self.wanted_replicas(), &self.status.conditions)
    }

    /// For a workload whose counters are full. A status that contradicts itself proves nothing.
    fn unless_contradicted(&self) -> State {
        let conditions = &self.status.conditions;
        let denials = [conditions.get("Available"), conditions.get("Progressing")];
        let denial = denials.into_iter().find(|condition| condition.is_false());
        let failure =
            Some(conditions.get("ReplicaFailure")).filter(|condition| condition.is_true());
        match denial.or(failure) {
            Some(condition) => Standing::Pending.because(condition.to_string()),
            None => State::settled(),
        }
    }

    /// The state while some pods still run the old template.
    fn partly_updated(&self, updated: i64, wanted: i64) -> State {
        let progress = format!("{updated} of {wanted} pods are updated");
        if self.spec.update_strategy.r#type == "OnDelete" {
            return Standing::Unproven.because(format!(
                "{progress}, and with OnDelete a person must delete the rest"
            ));
        }
        Standing::Pending.because(progress)
    }
}

pub fn deployment(workload: &Workload) -> State {
    let status = &workload.status;
    if status.observed_generation.is_none() {
        return not_observed();
    }
    let progressing = status.conditions.get("Progressing");
    if progressing.reason() == "ProgressDeadlineExceeded" {
        return Standing::Fail.because(progressing.to_string());
    }
    let mismatch = workload.first_mismatch(&[
        Counter::new("updatedReplicas", status.updated_replicas),
        Counter::new("replicas", status.replicas),
        Counter::new("availableReplicas", status.available_replicas),
    ]);
    mismatch.unwrap_or_else(|| workload.unless_contradicted())
}

pub fn replica_set(workload: &Workload) -> State {
    let status = &workload.status;
    if status.observed_generation.is_none() {
        return not_observed();
    }
    let mismatch = workload.first_mismatch(&[
        Counter::new("replicas", status.replicas),
        Counter::new("availableReplicas", status.available_replicas),
    ]);
    mismatch.unwrap_or_else(|| workload.unless_contradicted())
}

pub fn stateful_set(workload: &Workload) -> State {
    let Workload { spec, status } = workload;
    if status.observed_generation.is_none() {
        return not_observed();
    }
    if let Some(mismatch) = workload.first_mismatch(&[
        Counter::new("replicas", status.replicas),
        Counter::new("readyReplicas", status.ready_replicas),
    ]) {
        return mismatch;
    }

    let partition = spec.update_strategy.rolling_update.partition;
    let to_update = workload.wanted_replicas().saturating_sub(partition);
    let has_one_revision =
        !status.update_revision.is_empty() && status.update_revision == status.current_revision;
    if status.updated_replicas < to_update && !has_one_revision {
        return workload.partly_updated(status.updated_replicas, to_update);
    }

    // Older clusters do not report this counter, and without a delay a ready pod is available.
    let available = Counter::new("availableReplicas", status.available_replicas);
    if spec.min_ready_seconds > 0
        && let Some(mismatch) = workload.first_mismatch(&[available])
    {
        return mismatch;
    }
    workload.unless_contradicted()
}

pub fn daemon_set(workload: &Workload) -> State {
    let status = &workload.status;
    if status.observed_generation.is_none() {
        return not_observed();
    }
    let wanted = status.desired_number_scheduled;
    let available = Counter::new("numberAvailable", status.number_available);
    if let Some(mismatch) = counters::first_mismatch(&[available], wanted, &status.conditions) {
        return mismatch;
    }
    if status.updated_number_scheduled < wanted {
        return workload.partly_updated(status.updated_number_scheduled, wanted);
    }
    workload.unless_contradicted()
}
