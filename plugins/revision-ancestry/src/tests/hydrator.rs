//! A hydrated Application needs both the dry commit and the rendered one.

use serde_json::{Value, json};
use test_case::test_case;

use super::{MINE, NEW, OLD, URL, answer, application, patched, spec, status};

/// `MINE` is rendered as `NEW`, which is synced.
fn hydrated() -> Value {
    let patch = json!({
        "spec": {"sourceHydrator": {"drySource": {"repoURL": URL}}},
        "status": {
            "sync": {"revision": NEW},
            "sourceHydrator": {"lastSuccessfulOperation": {"drySHA": MINE, "hydratedSHA": NEW}},
        },
    });
    patched(application(), patch)
}

fn synced_at(revision: &str) -> Value {
    status(json!({"sync": {"revision": revision}}))
}

#[test_case(NEW => "pass live"; "the rendered commit")]
#[test_case(OLD => "pending not-live"; "an earlier commit")]
#[test_case(MINE => "pending not-live"; "the dry commit")]
fn synced(revision: &str) -> String {
    answer(hydrated(), synced_at(revision))
}

#[test]
fn a_commit_on_the_staging_branch_waits_for_a_promoter() {
    let staging = spec(json!({"sourceHydrator": {"hydrateTo": {"targetBranch": "x"}}}));
    let answer = answer(hydrated(), patched(staging, synced_at(OLD)));
    assert_eq!(answer, "unproven needs-a-person, retry");
}

#[test_case(json!({"drySource": {"path": "old"}}); "another path")]
#[test_case(json!(null); "a null copy")]
fn a_hydration_of_an_earlier_spec_is_stale(used: Value) {
    let last = json!({"sourceHydrator": used});
    let patch = status(json!({"sourceHydrator": {"lastSuccessfulOperation": last}}));
    assert_eq!(answer(hydrated(), patch), "pending not-live");
}

#[test_case(json!({}) => "pending not-live"; "yet")]
#[test_case(
    json!({"currentOperation": {"phase": "Failed", "drySHA": MINE}})
    => "fail failed, retry"; "because it failed"
)]
#[test_case(
    json!({"currentOperation": {"phase": "Hydrated"}, "lastComparedDryRevision": MINE})
    => "unproven no-commit"; "because it was skipped"
)]
#[test_case(
    json!({"currentOperation": {"phase": "Hydrated"}, "lastComparedDryRevision": OLD})
    => "pending not-live"; "because it was not seen"
)]
#[test_case(
    json!({"currentOperation": {"phase": "Hydrating"}, "lastComparedDryRevision": MINE})
    => "pending not-live"; "because it is under way"
)]
fn not_hydrated(hydrator: Value) -> String {
    let behind = json!({"lastSuccessfulOperation": {"drySHA": OLD}});
    let patch = status(json!({"sourceHydrator": patched(behind, hydrator)}));
    answer(hydrated(), patch)
}
