//! What no owner lists by name. If one of these calls fails, the check says what it then lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::PoisonError;

use serde_json::Value;

use super::listing::{self, Key, Listing, Owner};
use super::walk::Walk;
use crate::evidence::values::{items_of, text_of};
use crate::support::{limits, workers};

/// In each cluster and round. They only explain a workload that holds the wait up anyway.
const MOST_STUCK_WORKLOADS: usize = 3;
const MOST_PODS_OF_EACH: usize = 3;

impl Walk<'_> {
    fn list(&self, cluster: &str, arguments: &[&str]) -> Vec<Value> {
        let reply = self
            .clusters
            .kubectl(cluster)
            .and_then(|kubectl| kubectl.get(arguments).ok());
        reply.map(|reply| reply.objects).unwrap_or_default()
    }

    /// Finds the objects of those owners that list none.
    pub(super) fn add_unlisted(&mut self, owners: &[(String, Value)]) {
        let mut releases = BTreeMap::<String, BTreeSet<Key>>::new();
        for (own_cluster, owner) in owners {
            let key = Key::of(owner);
            let listing = Listing::of(owner);
            match key.owner() {
                _ if !listing.objects.is_empty() => {}
                Some(Owner::Stage) => self.add_applications_of(own_cluster, &key),
                Some(Owner::HelmRelease) => {
                    let cluster = listing.cluster.unwrap_or(own_cluster.clone());
                    releases.entry(cluster).or_default().insert(key);
                }
                _ => {}
            }
        }
        for (cluster, releases) in releases {
            self.add_workloads_of(&cluster, &releases);
        }
    }

    fn add_applications_of(&mut self, cluster: &str, stage: &Key) {
        let mut applications =
            self.list(cluster, &["applications.argoproj.io", "--all-namespaces"]);
        applications.retain(|application| listing::is_promoted_by(application, stage));
        self.add(cluster, applications);
    }

    /// Before Flux 2.8, a release has no inventory, but it labels what it installs.
    fn add_workloads_of(&mut self, cluster: &str, releases: &BTreeSet<Key>) {
        const GROUP: &str = "helm.toolkit.fluxcd.io";

        let names: Vec<&str> = releases.iter().map(|key| key.name.as_str()).collect();
        let selector = format!("--selector={GROUP}/name in ({})", names.join(","));
        let kinds = "deployments.apps,statefulsets.apps,daemonsets.apps";
        let mut workloads = self.list(cluster, &[kinds, "--all-namespaces", &selector]);
        workloads.retain(|workload| {
            let label = |name| text_of(&workload["metadata"]["labels"][format!("{GROUP}/{name}")]);
            releases.contains(&Key::new(
                GROUP,
                "HelmRelease",
                label("namespace"),
                label("name"),
            ))
        });
        self.add(cluster, workloads);
    }

    /// Adds the Pods of stuck workloads, and learns which kinds will never have a status.
    pub(super) fn add_explanations(&mut self) {
        let mut stuck = Vec::new();
        let mut without_status = BTreeMap::new();
        for (cluster, objects) in &self.found {
            let selectors = objects.values().filter_map(pods_of_stuck);
            stuck.extend(
                selectors
                    .take(MOST_STUCK_WORKLOADS)
                    .map(|flags| (cluster.clone(), flags)),
            );
            for (key, object) in objects {
                if object["status"].is_null() && key.group.contains('.') {
                    let api_version = text_of(&object["apiVersion"]).to_owned();
                    without_status.insert(
                        (api_version, key.kind.clone()),
                        (cluster.clone(), key.group.clone()),
                    );
                }
            }
        }
        let pods = workers::map(
            &stuck,
            limits::GATHERS_AT_ONCE,
            |(cluster, [namespace, selector])| self.list(cluster, &["pods", namespace, selector]),
        );
        for ((cluster, _), mut pods) in stuck.iter().zip(pods) {
            pods.retain(is_unready);
            pods.truncate(MOST_PODS_OF_EACH);
            self.add(cluster, pods);
        }
        for ((api_version, kind), (cluster, group)) in without_status {
            if self.has_status(&cluster, &api_version, &kind) == Some(false) {
                self.statusless.insert(format!("{group}/{kind}"));
            }
        }
    }

    /// A schema does not change during a wait, so each group's is asked for once.
    fn has_status(&self, cluster: &str, api_version: &str, kind: &str) -> Option<bool> {
        let known = &self.clusters.follower.has_status;
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let name = format!("{api_version} {kind}");
        if !known.contains_key(&name) {
            let schemas = self.clusters.kubectl(cluster)?.schemas(api_version).ok()?;
            for schema in schemas.as_object()?.values() {
                for served in items_of(&schema["x-kubernetes-group-version-kind"]) {
                    let [group, version, kind] =
                        ["group", "version", "kind"].map(|key| text_of(&served[key]));
                    known.insert(format!("{group}/{version} {kind}"), may_have_status(schema));
                }
            }
        }
        known.get(&name).copied()
    }
}

fn may_have_status(schema: &Value) -> bool {
    let takes_anything =
        schema["x-kubernetes-preserve-unknown-fields"] == true || !schema["properties"].is_object();
    takes_anything || schema["properties"].get("status").is_some()
}

/// kubectl's flags for the Pods of a workload that has fewer ready than it should.
fn pods_of_stuck(workload: &Value) -> Option<[String; 2]> {
    let status = &workload["status"];
    let count = |name: &str| status[name].as_u64().unwrap_or(0);
    let is_short = count("readyReplicas") < count("replicas")
        || count("numberUnavailable") > 0
        || workload["kind"] == "Job" && count("ready") < count("active");
    let selector = &workload["spec"]["selector"];
    let labels = selector["matchLabels"].as_object()?;
    if !is_short || labels.is_empty() || !selector["matchExpressions"].is_null() {
        return None;
    }
    let pairs: Vec<String> = labels
        .iter()
        .map(|(key, value)| format!("{key}={}", text_of(value)))
        .collect();
    Some([
        format!(
            "--namespace={}",
            text_of(&workload["metadata"]["namespace"])
        ),
        format!("--selector={}", pairs.join(",")),
    ])
}

/// A Pod that has ended or is being deleted explains nothing.
fn is_unready(pod: &Value) -> bool {
    let mut conditions = items_of(&pod["status"]["conditions"]).iter();
    let is_ready =
        conditions.any(|condition| condition["type"] == "Ready" && condition["status"] == "True");
    let is_going = matches!(text_of(&pod["status"]["phase"]), "Pending" | "Running");
    is_going && !is_ready && pod["metadata"]["deletionTimestamp"].is_null()
}
