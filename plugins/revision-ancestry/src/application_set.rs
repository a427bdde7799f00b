//! An ApplicationSet has no revision of its own, so its Applications must answer for it.

use std::collections::BTreeSet;

use mergeproof_sdk::Object;
use serde::Deserialize;
use shared::fields;
use shared::kubernetes::{Conditions, Metadata};

use crate::answer::Obstacle;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ApplicationSet {
    metadata: Metadata,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    conditions: Conditions,
    /// The controller cuts a long list short.
    resources: Vec<GeneratedApplication>,
    #[serde(deserialize_with = "fields::count")]
    resources_count: i64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GeneratedApplication {
    name: String,
}

/// The namespace and the name of each Application that was given.
pub struct Applications<'a>(BTreeSet<(&'a str, &'a str)>);

impl<'a> Applications<'a> {
    pub fn among(objects: &'a [Object]) -> Self {
        // Objects from Argo CD's API carry no kind.
        let applications = objects
            .iter()
            .filter(|object| matches!(object.kind.as_str(), "Application" | ""));
        Self(
            applications
                .map(|object| (object.namespace.as_str(), object.name.as_str()))
                .collect(),
        )
    }
}

impl ApplicationSet {
    /// `None` when the set is at rest, and all that it generates is among the given objects.
    pub fn obstacle(&self, given: &Applications) -> Option<Obstacle> {
        self.own_obstacle().or_else(|| self.lack(given))
    }

    /// An error stops the reconcile, so the old Applications stay, and even reach the commit.
    fn own_obstacle(&self) -> Option<Obstacle> {
        if self.metadata.is_being_deleted {
            return Some(Obstacle::Failed("it is being deleted".into()));
        }
        for condition in self.status.conditions.all() {
            match (condition.name(), condition.status()) {
                ("ErrorOccurred", "True") | ("ParametersGenerated", "False") => {
                    return Some(Obstacle::Failing(condition.to_string()));
                }
                ("ResourcesUpToDate", "False") | ("RolloutProgressing", "True")
                    if !self.has_error() =>
                {
                    return Some(Obstacle::Syncing(condition.to_string()));
                }
                _ => {}
            }
        }
        None
    }

    fn has_error(&self) -> bool {
        self.status.conditions.get("ErrorOccurred").is_true()
    }

    fn lack(&self, given: &Applications) -> Option<Obstacle> {
        let Status {
            resources,
            resources_count,
            ..
        } = &self.status;
        if resources.is_empty() {
            return Some(Obstacle::NoCommit(
                "it generates no Applications; check its generators' selectors and paths".into(),
            ));
        }
        for GeneratedApplication { name } in resources {
            if !given.0.contains(&(&self.metadata.namespace, name)) {
                return Some(Obstacle::NoCommit(format!(
                    "it has no revision of its own; give its Applications too, such as {name}"
                )));
            }
        }
        if *resources_count > resources.len() as i64 {
            return Some(Obstacle::NoCommit(format!(
                "it names only {} of its {resources_count} Applications; give them all, without the set",
                resources.len()
            )));
        }
        None
    }
}
