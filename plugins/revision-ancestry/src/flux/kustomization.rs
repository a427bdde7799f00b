//! A Flux Kustomization names the commit that it applied, or that its OCI artifact was built from.

use serde::Deserialize;
use shared::fields;
use shared::kubernetes::{Conditions, Metadata};

use super::Reconciliation;
use crate::answer::{Answer, Live, Obstacle};
use crate::question::Question;
use shared::revision::in_flux_revision;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Kustomization {
    metadata: Metadata,
    spec: Spec,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    #[serde(deserialize_with = "fields::is_set")]
    suspend: bool,
    #[serde(deserialize_with = "fields::is_set")]
    wait: bool,
    #[serde(rename = "healthChecks", deserialize_with = "fields::is_set")]
    has_health_checks: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[serde(deserialize_with = "fields::integer")]
    observed_generation: Option<i64>,
    conditions: Conditions,
    last_applied_revision: String,
    last_applied_origin_revision: String,
    last_attempted_revision: String,
}

impl Status {
    fn applied_commit(&self) -> Option<&str> {
        let origin = in_flux_revision(&self.last_applied_origin_revision);
        in_flux_revision(&self.last_applied_revision).or(origin)
    }

    fn attempted_commit(&self) -> Option<&str> {
        // The origin of an OCI artifact is reported only for the one that was applied.
        if self.last_attempted_revision == self.last_applied_revision {
            self.applied_commit()
        } else {
            in_flux_revision(&self.last_attempted_revision)
        }
    }
}

pub fn kustomization(question: &Question, object: &Kustomization) -> Answer {
    let Kustomization {
        metadata,
        spec,
        status,
    } = object;
    let reconciliation = Reconciliation {
        metadata,
        is_suspended: spec.suspend,
        observed_generation: status.observed_generation,
        conditions: &status.conditions,
        attempted_commit: status.attempted_commit(),
    };
    reconciliation.require_ready(question)?;

    let Some(applied) = status.applied_commit() else {
        return Err(Obstacle::NoCommit(format!(
            "its revision `{}` names no commit; push the artifact with --revision",
            status.last_applied_revision
        )));
    };
    question.require_in(applied)?;

    let mut live = Live::at(applied);
    if !spec.wait && !spec.has_health_checks {
        live.gaps.push(format!(
            "{} has neither `wait` nor `healthChecks`, so Ready says nothing of its workloads",
            question.subject
        ));
    }
    Ok(live)
}
