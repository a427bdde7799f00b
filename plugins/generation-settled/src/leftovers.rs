//! A Job may retry a failed Pod, a ReplicaSet replaces an evicted one, and a CronJob keeps old
//! runs. So a failed Pod or Job that has such an owner proves nothing by itself.

use mergeproof_sdk::ValueExt;
use shared::kubernetes::OwnerReference;
use shared::listing::Key;

use crate::inventory::{Given, Inventory};
use crate::object::LiveObject;
use crate::state::{Standing, State};

/// `None` unless the object is a leftover.
pub fn state(object: &LiveObject, given: &Given, inventory: &Inventory) -> Option<State> {
    if !has_failed(object) {
        return None;
    }
    if let Some(field) = object
        .view()
        .first_masked(&["metadata.ownerReferences.*.name"])
    {
        return Some(Standing::Masked.because(field));
    }
    let mut owners = object.metadata.owner_references.iter();
    let (owner, keys) =
        owners.find_map(|owner| Some((owner, keys_of(owner, &given.key.namespace)?)))?;
    if keys.iter().any(|key| inventory.has_beside(key, given)) {
        return Some(State::settled());
    }
    // With nothing else to judge by, the failure is all that the evidence says.
    if inventory.has_only(&given.key.kind) {
        return None;
    }
    Some(Standing::Pass.because(format!(
        "{} has failed, and only its owner, {}/{}, could say whether that still matters",
        object.subject, owner.kind, owner.name
    )))
}

/// The objects that may speak for this owner. `None` if it does not replace what fails.
fn keys_of(owner: &OwnerReference, namespace: &str) -> Option<Vec<Key>> {
    let key = |group, kind, name| Key::new(group, kind, namespace, name);
    match owner.kind.as_str() {
        "Job" | "CronJob" => Some(vec![key("batch", &owner.kind, &owner.name)]),
        "DaemonSet" | "StatefulSet" => Some(vec![key("apps", &owner.kind, &owner.name)]),
        "ReplicaSet" => {
            // A workload names its ReplicaSets with its own name and a hash.
            let (workload, _hash) = owner.name.rsplit_once('-').unwrap_or_default();
            Some(vec![
                key("apps", "ReplicaSet", &owner.name),
                key("apps", "Deployment", workload),
                key("argoproj.io", "Rollout", workload),
            ])
        }
        _ => None,
    }
}

fn has_failed(object: &LiveObject) -> bool {
    match object.group_kind.as_str() {
        "/Pod" => object.content.text("status.phase") == "Failed",
        "batch/Job" => object.conditions.get("Failed").is_true(),
        _ => false,
    }
}
