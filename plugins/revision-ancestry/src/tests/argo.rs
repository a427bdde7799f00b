//! Argo CD is asked for its revision, then its sync, then its health.

use serde_json::{Value, json};
use test_case::test_case;

use super::{
    MINE, NEW, OLD, UNSEEN, answer, application, findings, in_clone, patched, run, run_with, spec,
    status,
};

const BEFORE_SYNC: &str = "2026-01-01T09:00:00Z";
const AFTER_SYNC: &str = "2026-01-01T11:00:00Z";

fn at(revision: &str) -> Value {
    status(json!({"sync": {"revision": revision}}))
}

#[test_case(json!({}) => "pass live"; "live")]
#[test_case(json!({"kind": null, "apiVersion": null}) => "pass live"; "from the api")]
#[test_case(json!({"metadata": {"deletionTimestamp": "1"}}) => "fail failed"; "being deleted")]
#[test_case(
    json!({"metadata": {"annotations": {"argocd.argoproj.io/skip-reconcile": "true"}}})
    => "unproven needs-a-person"; "not reconciled"
)]
fn object(patch: Value) -> String {
    answer(application(), patch)
}

#[test_case(NEW => "pass live"; "a later commit")]
#[test_case(UNSEEN => "unproven cannot-tell, retry"; "a commit that is not fetched")]
#[test_case("main" => "unproven no-commit"; "a branch name")]
#[test_case("" => "pending not-live"; "none")]
fn revision(revision: &str) -> String {
    answer(application(), at(revision))
}

#[test_case(MINE => "pass live"; "the commit itself")]
#[test_case(NEW => "unproven cannot-tell"; "another commit")]
fn revision_with_no_clone(revision: &str) -> String {
    let application = patched(application(), at(revision));
    findings(in_clone(&[], application), json!({}))
}

#[test]
fn a_pin_to_an_earlier_commit_needs_a_person() {
    let pinned = json!({"targetRevision": OLD});
    let patch = json!({
        "spec": {"source": pinned},
        "status": {"sync": {"revision": OLD, "comparedTo": {"source": pinned}}},
    });
    assert_eq!(answer(application(), patch), "unproven needs-a-person");
}

#[test_case(OLD, "Degraded", "ComparisonError" => "pending not-live"; "of an earlier commit")]
#[test_case("", "Healthy", "ComparisonError" => "fail failed, retry"; "with no revision")]
#[test_case(MINE, "Healthy", "OrphanedResourceWarning" => "pass live"; "that is only a warning")]
fn trouble(revision: &str, health: &str, condition: &str) -> String {
    let trouble = json!({"health": {"status": health}, "conditions": [{"type": condition}]});
    answer(application(), patched(at(revision), status(trouble)))
}

#[test_case(json!({"source": {"path": "moved"}}) => "pending not-live"; "another path")]
#[test_case(json!({"source": {"helm": {"values": ""}}}) => "pass live"; "an empty setting")]
#[test_case(json!({"source": {"helm": {"values": "a: 1"}}}) => "pending not-live"; "a setting")]
#[test_case(json!({"destination": {"name": "other"}}) => "pending not-live"; "another cluster")]
#[test_case(json!({"destination": {"later": "x"}}) => "pending not-live"; "an unknown field")]
#[test_case(json!({"source": {"chart": "web"}}) => "unproven no-commit"; "a chart")]
#[test_case(json!({"source": {"repoURL": "oci://r/web"}}) => "unproven no-commit"; "an artifact")]
fn changed_spec(patch: Value) -> String {
    answer(application(), spec(patch))
}

#[test_case(json!({"operation": {"sync": {}}}); "requested")]
#[test_case(json!({"operation": {"sync": null}}); "requested with no details")]
#[test_case(status(json!({"operationState": {"phase": "Running"}})); "running")]
fn a_sync_is_waited_for(patch: Value) {
    assert_eq!(answer(application(), patch), "pending syncing");
}

#[test_case(MINE, json!({}) => "fail failed"; "of this revision")]
#[test_case(MINE, json!({"status": "OutOfSync"}) => "fail failed"; "that left it out of sync")]
#[test_case(MINE, json!({"revision": NEW}) => "fail failed"; "with no sync to follow")]
#[test_case(
    MINE, json!({"revision": NEW, "status": "OutOfSync"})
    => "pending syncing"; "with a sync to follow"
)]
#[test_case(OLD, json!({}) => "pass live"; "from before the commit")]
fn failed_sync(attempted: &str, sync: Value) -> String {
    let operation = json!({"phase": "Failed", "syncResult": {"revision": attempted}});
    let patch = status(json!({"sync": sync, "operationState": operation}));
    answer(application(), patch)
}

#[test_case(json!([{"status": "OutOfSync"}]) => "pending syncing"; "not applied")]
#[test_case(
    json!([{"status": "OutOfSync", "hook": true}, {"status": "OutOfSync", "requiresPruning": true}])
    => "pass live"; "a hook and a leftover"
)]
#[test_case(
    json!([{"requiresPruning": true, "requiresDeletionConfirmation": true}])
    => "unproven needs-a-person"; "a prune to confirm"
)]
#[test_case(json!([{"requiresDeletionConfirmation": true}]) => "pass live"; "nothing to confirm")]
fn resources_of_a_synced_application(resources: Value) -> String {
    answer(application(), status(json!({"resources": resources})))
}

fn out_of_sync_with(resource: Value) -> Value {
    let patch = status(json!({"sync": {"status": "OutOfSync"}, "resources": [resource]}));
    patched(application(), patch)
}

fn unapplied() -> Value {
    out_of_sync_with(json!({"status": "OutOfSync"}))
}

fn unpruned() -> Value {
    out_of_sync_with(json!({"status": "OutOfSync", "requiresPruning": true}))
}

/// The Application synced this revision, and was out of sync when it was next compared.
fn after_its_sync(application: Value) -> Value {
    let patch = status(json!({
        "sync": {"status": "OutOfSync"},
        "reconciledAt": AFTER_SYNC,
        "operationState": {"syncResult": {"revision": MINE}},
    }));
    patched(application, patch)
}

fn automated(settings: Value) -> Value {
    spec(json!({"syncPolicy": {"automated": settings}}))
}

#[test_case(unapplied(), json!({}) => "pending syncing"; "automatic sync")]
#[test_case(
    unapplied(), automated(json!({"enabled": false}))
    => "unproven needs-a-person"; "automatic sync turned off"
)]
#[test_case(
    unapplied(), spec(json!({"syncPolicy": null})) => "unproven needs-a-person"; "no sync policy"
)]
#[test_case(
    unapplied(), status(json!({"conditions": [{"type": "SyncError"}]}))
    => "unproven needs-a-person"; "automatic sync has stopped"
)]
#[test_case(unpruned(), json!({}) => "unproven needs-a-person"; "pruning is off")]
#[test_case(unpruned(), automated(json!({"prune": true})) => "pending syncing"; "pruning is on")]
#[test_case(
    after_its_sync(unpruned()), automated(json!({"prune": true, "selfHeal": true}))
    => "unproven needs-a-person"; "the sync would not prune"
)]
#[test_case(after_its_sync(application()), json!({}) => "unproven needs-a-person"; "drifted")]
#[test_case(
    after_its_sync(application()), automated(json!({"selfHeal": true}))
    => "pending syncing"; "drifted with self heal"
)]
#[test_case(
    unapplied(), status(json!({"reconciledAt": AFTER_SYNC}))
    => "pending syncing"; "only an earlier revision was synced"
)]
#[test_case(
    after_its_sync(application()), status(json!({"reconciledAt": BEFORE_SYNC}))
    => "pending syncing"; "not compared since its sync"
)]
fn out_of_sync(base: Value, patch: Value) -> String {
    answer(base, patch)
}

#[test_case(json!({"reconciledAt": BEFORE_SYNC}) => "pending not-healthy"; "from before the sync")]
#[test_case(json!({"health": {"status": "Progressing"}}) => "pending not-healthy"; "progressing")]
#[test_case(json!({"health": {"status": "Degraded"}}) => "fail failed, retry"; "degraded")]
#[test_case(json!({"health": {"status": "Suspended"}}) => "unproven needs-a-person"; "suspended")]
fn health(patch: Value) -> String {
    answer(application(), status(patch))
}

#[test]
fn a_time_that_cannot_be_read_is_an_error() {
    let patch = status(json!({"operationState": {"finishedAt": "soon"}}));
    let problem = run_with(json!({}), &[patched(application(), patch)]).unwrap_err();
    let expected = "Application/web is malformed: status.operationState.finishedAt";
    assert!(problem.message.starts_with(expected), "{problem:?}");
}

#[test]
fn an_array_is_not_read_as_an_object() {
    let patch = status(json!({"health": ["Healthy"]}));
    let problem = run_with(json!({}), &[patched(application(), patch)]).unwrap_err();
    let expected = "Application/web is malformed: status.health";
    assert!(problem.message.starts_with(expected), "{problem:?}");
}

#[test]
fn the_commit_itself_is_examined_with_no_gap() {
    let outcome = run(application());
    assert_eq!(outcome.examined, 1);
    assert!(outcome.gaps.is_empty());
}

#[test]
fn a_message_names_the_unhealthy_resource_and_no_other() {
    let degraded = json!({"status": "Degraded"});
    let patch = status(json!({
        "health": degraded,
        "resources": [
            {"name": "hook", "hook": true, "health": degraded},
            {"name": "well", "health": {"status": "Healthy"}},
            {"name": "config"},
            {"name": "leftover", "requiresPruning": true, "health": degraded},
            {"name": "api", "hook": false, "health": degraded},
        ],
    }));
    let message = &run(patched(application(), patch)).findings[0].message;
    assert!(message.contains("/api is Degraded"), "{message}");
}

#[test]
fn a_message_says_that_the_revision_is_earlier() {
    let message = &run(patched(application(), at(OLD))).findings[0].message;
    assert!(message.contains("from before the commit"), "{message}");
}

#[test_case("." => 1; "set")]
#[test_case("" => 0; "empty")]
fn generate_paths_leave_a_gap(paths: &str) -> usize {
    let annotations = json!({"argocd.argoproj.io/manifest-generate-paths": paths});
    let patch = json!({"metadata": {"annotations": annotations}});
    run(patched(application(), patch)).gaps.len()
}

#[test_case(json!([{"name": "api"}]), true => 1; "a partial sync with a hook")]
#[test_case(json!([{"name": "api"}]), false => 0; "a partial sync with no hook")]
#[test_case(json!([]), true => 0; "a full sync with a hook")]
fn hooks_that_did_not_run_leave_a_gap(chosen: Value, is_hook: bool) -> usize {
    let patch = status(json!({
        "resources": [{"hook": is_hook}],
        "operationState": {"operation": {"sync": {"resources": chosen}}},
    }));
    run(patched(application(), patch)).gaps.len()
}
