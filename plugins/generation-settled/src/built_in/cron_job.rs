//! A CronJob is settled unless its first run is still going or its latest run did not succeed.

use serde::Deserialize;
use shared::fields;
use shared::kubernetes::StatusTime;

use crate::state::{Standing, State};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CronJob {
    spec: Spec,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    #[serde(deserialize_with = "fields::is_set")]
    suspend: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[serde(rename = "active", deserialize_with = "fields::is_set")]
    is_running: bool,
    last_schedule_time: StatusTime,
    last_successful_time: StatusTime,
}

pub fn state(cron_job: &CronJob) -> State {
    // No run is coming that could make up for an old failure.
    if cron_job.spec.suspend {
        return State::settled();
    }
    let status = &cron_job.status;
    let scheduled = &status.last_schedule_time;
    let succeeded = &status.last_successful_time;
    if status.is_running && !succeeded.is_set() {
        return Standing::Pending.because("its first run has not ended");
    }
    if !status.is_running && succeeded.is_before(scheduled) {
        return Standing::Retry.because(format!("its run at {scheduled} did not succeed"));
    }
    State::settled()
}
