//! The check's tests, by subject, and the objects that they share.

mod application;
mod built_in;
mod children;
mod coverage;
mod gateway;
mod generic;
mod images;
mod masks;
mod operators;
mod owners;
mod rollout;
mod settings;
mod workloads;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Outcome, Problem};
use serde_json::{Value, json};

/// `kind` is `API_VERSION Kind`. Every object is named `n/x`, and is at generation 2.
fn object(kind: &str, spec: Value, status: Value) -> Value {
    let (api_version, kind) = kind.split_once(' ').unwrap();
    json!({
        "apiVersion": api_version,
        "kind": kind,
        "metadata": {"name": "x", "namespace": "n", "generation": 2},
        "spec": spec,
        "status": status,
    })
}

/// A status from such as `Ready=False/Timeout@1 Synced=True`, where `/` adds a reason and `@` an
/// observed generation.
fn conditions(text: &str) -> Value {
    let conditions: Vec<Value> = text.split_whitespace().map(condition).collect();
    json!({"conditions": conditions})
}

fn condition(text: &str) -> Value {
    let (text, generation) = text.split_once('@').unwrap_or((text, ""));
    let (name, rest) = text.split_once('=').unwrap();
    let (status, reason) = rest.split_once('/').unwrap_or((rest, ""));
    let generation = generation.parse::<i64>().ok();
    json!({"type": name, "status": status, "reason": reason, "observedGeneration": generation})
}

/// `base`, with its members replaced by those of `changes`.
fn with(mut base: Value, changes: Value) -> Value {
    for (key, value) in changes.as_object().unwrap() {
        base[key] = value.clone();
    }
    base
}

/// The clone's history is `OLD`, `MINE`, `NEW`, and the question is always about `MINE`.
const OLD: &str = "1111111111111111111111111111111111111111";
const MINE: &str = "2222222222222222222222222222222222222222";
const NEW: &str = "3333333333333333333333333333333333333333";

/// The commit changes the folder `child`.
fn with_clone() -> Fake {
    let mut fake = Fake::default().edit(MINE, "child/app.yaml");
    fake.commit = Some(MINE.into());
    fake.history = vec![OLD.into(), MINE.into(), NEW.into()];
    fake
}

/// Synced and Healthy at `MINE`. It deploys the folder of its name, and lists `GROUP/Kind`s as `n/x`.
fn application(name: &str, listed: &[&str]) -> Value {
    let mut resources = Vec::new();
    for (group, kind) in listed.iter().filter_map(|kind| kind.split_once('/')) {
        resources.push(json!({"group": group, "kind": kind, "namespace": "n", "name": "x"}));
    }
    json!({
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Application",
        "metadata": {"name": name, "namespace": "argocd"},
        "spec": {"source": {"repoURL": "https://example.com/deploy", "path": name, "targetRevision": "main"}},
        "status": {"sync": {"status": "Synced", "revision": MINE}, "health": {"status": "Healthy"}, "resources": resources},
    })
}

fn deployment(image: &str) -> Value {
    let spec = json!({"template": {"spec": {"containers": [{"image": image}]}}});
    let status = json!({"observedGeneration": 2, "replicas": 1, "updatedReplicas": 1, "availableReplicas": 1});
    object("apps/v1 Deployment", spec, status)
}

/// The verdict and the code of each finding that is not a note, and `gap` for each gap.
fn objections(policy_settings: Value, fake: Fake) -> String {
    let outcome = crate::check(&settings(policy_settings), &fake.into()).unwrap();
    let mut words = Vec::new();
    for brief in outcome
        .brief()
        .iter()
        .filter(|brief| !brief.starts_with("pass"))
    {
        words.push(brief.rsplit_once(' ').unwrap().0.to_owned());
    }
    words.extend(outcome.gaps.iter().map(|_| "gap".to_owned()));
    words.join(", ")
}

/// The word `hush` is a secret, and is masked.
fn run(policy_settings: Value, objects: &[Value]) -> Result<Outcome, Problem> {
    let mut fake = Fake::default().secret("hush");
    for object in objects {
        fake = fake.object("objects", object.clone());
    }
    crate::check(&settings(policy_settings), &fake.into())
}

/// The first finding's verdict, followed by `, retry` if any finding is retryable.
fn answer_with(policy_settings: Value, objects: &[Value]) -> String {
    let outcome = run(policy_settings, objects).unwrap();
    let brief = outcome.brief();
    let Some(first) = brief.first() else {
        return "pass".into();
    };
    let (verdict, _) = first.split_once(' ').unwrap();
    if outcome.findings.iter().any(|finding| finding.retryable) {
        return format!("{verdict}, retry");
    }
    verdict.into()
}

fn answer(object: Value) -> String {
    answer_with(json!({}), &[object])
}
