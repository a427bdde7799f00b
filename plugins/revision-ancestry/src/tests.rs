//! The check's tests, by subject, and the repository that they share.

mod argo;
mod content;
mod flux;
mod hydrator;
mod kargo;
mod kinds;
mod masks;
mod revision;
mod sources;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Outcome, Problem};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;

/// The clone's history is `OLD`, `MINE`, `NEW`, and the question is always about `MINE`.
const OLD: &str = "1111111111111111111111111111111111111111";
const MINE: &str = "2222222222222222222222222222222222222222";
const NEW: &str = "3333333333333333333333333333333333333333";
const UNSEEN: &str = "4444444444444444444444444444444444444444";
const URL: &str = "https://example.com/org/deploy.git";

const SYNC_FINISHED: &str = "2026-01-01T10:00:00Z";

/// Merges as JSON Merge Patch does, except that a null is kept.
fn patched(mut value: Value, patch: Value) -> Value {
    let Value::Object(members) = patch else {
        return patch;
    };
    if !value.is_object() {
        value = json!({});
    }
    for (key, inner) in members {
        value[&key] = patched(value[&key].take(), inner);
    }
    value
}

fn spec(patch: Value) -> Value {
    json!({"spec": patch})
}

fn status(patch: Value) -> Value {
    json!({"status": patch})
}

fn run_with(policy_settings: Value, objects: &[Value]) -> Result<Outcome, Problem> {
    run_in(
        Fake::default().edit(MINE, "web/app.yaml"),
        policy_settings,
        objects,
    )
}

/// `fake` says what the commits change.
fn run_in(mut fake: Fake, policy_settings: Value, objects: &[Value]) -> Result<Outcome, Problem> {
    for object in objects {
        fake = fake.object("delivery", object.clone());
    }
    fake.commit = Some(MINE.into());
    fake.history = vec![OLD.into(), MINE.into(), NEW.into()];
    fake.remotes = vec!["git@example.com:org/deploy".into()];
    crate::check(&settings(policy_settings), &fake.into())
}

/// Asks about `MINE`, in a clone with this history and no remote.
fn in_clone(history: &[&str], object: Value) -> Fake {
    let mut fake = Fake::default()
        .edit(MINE, "web/app.yaml")
        .object("delivery", object);
    fake.commit = Some(MINE.into());
    fake.history = history.iter().map(|&commit| commit.into()).collect();
    fake
}

fn findings(fake: Fake, policy_settings: Value) -> String {
    let settings = settings(policy_settings);
    let inputs = crate::inputs(&settings).unwrap();
    let outcome = fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    });
    verdicts_and_codes(&outcome.unwrap())
}

fn run(object: Value) -> Outcome {
    run_with(json!({}), &[object]).unwrap()
}

/// The verdict and the code for `base` with `patch`, followed by `, retry` if it is retryable.
fn answer(base: Value, patch: Value) -> String {
    let outcome = run(patched(base, patch));
    let answer = verdicts_and_codes(&outcome);
    if outcome.findings[0].retryable {
        return format!("{answer}, retry");
    }
    answer
}

/// An Application that is Synced and Healthy at `MINE`, which needed no sync of its own.
fn application() -> Value {
    let source = json!({"repoURL": URL, "path": "web", "targetRevision": "main"});
    json!({
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Application",
        "metadata": {"name": "web"},
        "spec": {
            "source": source,
            "destination": {"name": "prod"},
            "syncPolicy": {"automated": {}},
        },
        "status": {
            "sync": {
                "status": "Synced",
                "revision": MINE,
                "comparedTo": {"source": source, "destination": {"name": "prod", "server": "s"}},
            },
            "health": {"status": "Healthy"},
            "reconciledAt": SYNC_FINISHED,
            "operationState": {
                "phase": "Succeeded",
                "finishedAt": SYNC_FINISHED,
                "syncResult": {"revision": OLD},
            },
        },
    })
}
