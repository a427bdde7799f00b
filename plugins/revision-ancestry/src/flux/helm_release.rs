//! A Flux HelmRelease names a commit only in the version of a chart that was built from Git.

use serde::Deserialize;
use shared::fields;
use shared::kubernetes::{Conditions, Metadata};

use super::Reconciliation;
use crate::answer::{Answer, Live, Obstacle};
use crate::question::Question;
use shared::revision::in_chart_version;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HelmRelease {
    metadata: Metadata,
    spec: Spec,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    #[serde(deserialize_with = "fields::is_set")]
    suspend: bool,
    chart: ChartTemplate,
    chart_ref: ChartRef,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChartTemplate {
    spec: ChartSpec,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ChartSpec {
    reconcile_strategy: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChartRef {
    kind: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[serde(deserialize_with = "fields::integer")]
    observed_generation: Option<i64>,
    conditions: Conditions,
    /// Newest first.
    history: Vec<Release>,
    /// The chart version, in the API versions that have no `history`.
    last_applied_revision: String,
    last_attempted_revision: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Release {
    chart_version: String,
    status: String,
    #[serde(rename = "ociDigest", deserialize_with = "fields::is_set")]
    is_from_oci: bool,
}

impl HelmRelease {
    fn latest_release(&self) -> Option<&Release> {
        self.status.history.first()
    }

    fn applied_version(&self) -> &str {
        match self.latest_release() {
            Some(release) => &release.chart_version,
            None => &self.status.last_applied_revision,
        }
    }

    fn commit_in<'a>(&self, version: &'a str) -> Option<&'a str> {
        // An OCI chart's version looks the same, but its digits are the start of a digest.
        let is_from_oci = self.latest_release().is_some_and(|it| it.is_from_oci);
        let may_be_from_git = self.spec.chart.spec.reconcile_strategy == "Revision"
            || self.spec.chart_ref.kind == "HelmChart";
        if is_from_oci || !may_be_from_git {
            return None;
        }
        in_chart_version(version)
    }
}

pub fn helm_release(question: &Question, object: &HelmRelease) -> Answer {
    let reconciliation = Reconciliation {
        metadata: &object.metadata,
        is_suspended: object.spec.suspend,
        observed_generation: object.status.observed_generation,
        conditions: &object.status.conditions,
        attempted_commit: object.commit_in(&object.status.last_attempted_revision),
    };
    reconciliation.require_ready(question)?;

    let version = object.applied_version();
    let Some(applied) = object.commit_in(version) else {
        return Err(Obstacle::NoCommit(format!(
            "chart version `{version}` names no commit; ask the Kustomization that applied it"
        )));
    };
    question.require_in(applied)?;

    if let Some(release) = object.latest_release()
        && release.status != "deployed"
    {
        let message = format!("its release is {}", release.status);
        return Err(Obstacle::Syncing(message));
    }
    Ok(Live::at(applied))
}
