//! Gathers a delivery object and everything that it owns, through the user's own `kubectl`.

mod extras;
mod failures;
mod kubectl;
mod listing;
mod lookups;
mod walk;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use serde_json::{Value, json};

use self::failures::Failure;
use self::kubectl::Kubectl;
use self::listing::{HOME, Key, Owner};
use self::walk::Walk;
use super::{GatherFailure, Source, TimeLimit};
use crate::model::{Delivery, DeliveryTool};

/// What stays the same from one round of a wait to the next.
pub struct Follower {
    delivery: Delivery,
    /// From a cluster's name to its kubectl context.
    contexts: BTreeMap<String, String>,
    /// Whether each kind's schema has a status, by `API_VERSION Kind`.
    has_status: Mutex<BTreeMap<String, bool>>,
}

/// One round's way to the clusters.
pub struct Clusters<'a> {
    pub follower: &'a Follower,
    pub folder: Option<&'a Path>,
    pub time_limit: &'a (dyn Fn() -> TimeLimit + Sync),
}

/// The delivery object, and for an ApplicationSet also its Applications.
pub struct Roots(Vec<Value>);

impl Follower {
    pub const DELIVERY: &str = "delivery";
    pub const OBJECTS: &str = "objects";

    pub fn new(delivery: Delivery, contexts: BTreeMap<String, String>) -> Self {
        Self {
            delivery,
            contexts,
            has_status: Mutex::default(),
        }
    }
}

impl Roots {
    pub fn source(&self) -> Source {
        source_of(Follower::DELIVERY, HOME, &self.0)
    }
}

impl Clusters<'_> {
    /// `None` if the user has not said how to reach it.
    fn kubectl(&self, cluster: &str) -> Option<Kubectl<'_>> {
        let context = self.follower.contexts.get(cluster).map(String::as_str);
        let is_known = context.is_some() || cluster == HOME;
        is_known.then_some(Kubectl {
            context,
            time_limit: self.time_limit,
        })
    }

    pub fn roots(&self) -> Result<Roots, GatherFailure> {
        let root = self.root().map_err(gather_failure)?;
        if Key::of(&root).owner() != Some(Owner::ApplicationSet) {
            return Ok(Roots(vec![root]));
        }
        // A set has no revision of its own, so its Applications must answer for it.
        let mut walk = Walk::new(self, std::slice::from_ref(&root));
        walk.step();
        let mut roots = vec![root];
        roots.extend(walk.into_whole().map_err(gather_failure)?);
        Ok(Roots(roots))
    }

    fn root(&self) -> Result<Value, Failure> {
        let kubectl = self
            .kubectl(HOME)
            .expect("the home cluster needs no context");
        let candidates = candidates(&self.follower.delivery);
        for key in &candidates {
            let resource = format!("{}s.{}/{}", key.kind.to_lowercase(), key.group, key.name);
            let namespace = format!("--namespace={}", key.namespace);
            let mut reply = kubectl.get(&[&resource, &namespace]).map_err(cannot_run)?;
            if let Some(object) = reply.objects.pop() {
                return Ok(object);
            }
            // Whoever may not read ApplicationSets is waiting for an Application.
            if let Some(failure) =
                Failure::of(key, HOME, &reply.errors).filter(|_| *key == candidates[0])
            {
                return Err(failure);
            }
        }
        Err(Failure {
            why: format!("there is no {}", candidates[0]),
            fix: "Check its name, its namespace and kubectl's context.".into(),
            is_final: false,
        })
    }

    /// A file of objects for each cluster, and the `lookups`.
    pub fn owned(&self, roots: &Roots) -> Vec<Source> {
        let mut walk = Walk::new(self, &roots.0);
        while walk.step() {}
        walk.add_explanations();
        walk.into_sources()
    }
}

/// The objects that a delivery's name may mean, the likeliest first.
fn candidates(delivery: &Delivery) -> Vec<Key> {
    let parts: Vec<&str> = delivery.name.split('/').collect();
    let (kind, namespace, name) = match parts[..] {
        [kind, namespace, name] => (kind, namespace, name),
        [namespace, name] => ("", namespace, name),
        _ => ("", "", ""),
    };
    let kinds = match delivery.tool {
        DeliveryTool::Argocd => vec![
            ("argoproj.io", "Application"),
            ("argoproj.io", "ApplicationSet"),
        ],
        DeliveryTool::Flux if kind == "HelmRelease" => vec![("helm.toolkit.fluxcd.io", kind)],
        DeliveryTool::Flux => vec![("kustomize.toolkit.fluxcd.io", kind)],
        DeliveryTool::Kargo => vec![("kargo.akuity.io", "Stage")],
    };
    kinds
        .into_iter()
        .map(|(group, kind)| Key::new(group, kind, namespace, name))
        .collect()
}

fn cannot_run(error: anyhow::Error) -> Failure {
    if error.downcast_ref::<std::io::Error>().is_none() {
        return Failure::unreachable(HOME, &format!("{error:#}"));
    }
    Failure {
        why: format!("{error:#}"),
        fix: "Install kubectl, or correct PATH.".into(),
        is_final: true,
    }
}

fn gather_failure(failure: Failure) -> GatherFailure {
    let why = failure.why.trim_end_matches('.');
    GatherFailure {
        message: format!(
            "cannot gather `{}`: {why}. {}",
            Follower::DELIVERY,
            failure.fix
        ),
        is_final: failure.is_final,
    }
}

fn source_of(name: &str, cluster: &str, objects: &[Value]) -> Source {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
    Source {
        cluster: Some(cluster.into()),
        ..Source::new(name, name, list.to_string().into_bytes())
    }
}
