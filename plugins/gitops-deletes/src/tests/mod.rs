//! Runs the whole check on manifests made by hand.

mod application_sets;
mod applications;
mod cascades;
mod edits;
mod force;
mod guards;
mod helm_releases;
mod hooks;
mod immutable;
mod kustomizations;
mod masks;
mod operators;
mod pairing;
mod policies;

use mergeproof_sdk::Outcome;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;

/// `id` is `API_VERSION Kind NAMESPACE NAME`, with `-` for no namespace.
fn object(id: &str) -> Value {
    let [api_version, kind, namespace, name] = id.split(' ').collect::<Vec<_>>()[..] else {
        panic!("`{id}` needs four parts");
    };
    let metadata = json!({"name": name, "namespace": namespace.trim_matches('-')});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": {}})
}

fn with_spec(id: &str, spec: Value) -> Value {
    let mut object = object(id);
    object["spec"] = spec;
    object
}

fn with_metadata(id: &str, key: &str, value: Value) -> Value {
    let mut object = object(id);
    object["metadata"][key] = value;
    object
}

/// An object that is written in YAML, less what `id` says.
fn written(id: &str, yaml: &str) -> Value {
    let mut object = object(id);
    let written: Value = serde_saphyr::from_str(&format!("{{{yaml}}}")).unwrap();
    for (key, value) in written.as_object().unwrap() {
        match key.as_str() {
            "annotations" | "finalizers" | "labels" => object["metadata"][key] = value.clone(),
            _ => object[key] = value.clone(),
        }
    }
    object
}

/// An object whose spec is written in YAML, without the outer braces.
fn specified(id: &str, spec: &str) -> Value {
    written(id, &format!("spec: {{{spec}}}"))
}

/// The findings when an object's spec changes.
fn editing(id: &str, old: &str, new: &str) -> String {
    answer(json!({}), &[specified(id, old)], &[specified(id, new)])
}

fn answer(with: Value, before: &[Value], after: &[Value]) -> String {
    verdicts_and_codes(&outcome(with, before, after))
}

/// The word `hush` is a secret, and is masked.
fn outcome(with: Value, before: &[Value], after: &[Value]) -> Outcome {
    let mut fake = Fake::default().secret("hush");
    for object in before {
        fake = fake.object("manifests-before", object.clone());
    }
    for object in after {
        fake = fake.object("manifests-after", object.clone());
    }
    crate::check(&settings(with), &fake.into()).unwrap()
}

/// The findings when these objects go, and the new manifests are not empty.
fn removing(with: Value, removed: &[Value]) -> String {
    answer(with, removed, &[object("v1 ConfigMap other stays")])
}
