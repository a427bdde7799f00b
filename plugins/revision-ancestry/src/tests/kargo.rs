//! Kargo counts only Freight that is current, verified and healthy.

use serde_json::{Value, json};
use test_case::test_case;

use super::{MINE, NEW, OLD, URL, answer, patched, spec, status};

fn empty_stage() -> Value {
    json!({
        "apiVersion": "kargo.akuity.io/v1alpha1",
        "kind": "Stage",
        "metadata": {"name": "s", "generation": 2},
        "spec": {"verification": {"x": 1}},
        "status": {"autoPromotionEnabled": true, "health": {"status": "Healthy"}},
    })
}

fn stage(freight: Value, verification: &str) -> Value {
    let current = json!({
        "items": {"Warehouse/w": freight},
        "verificationHistory": [{"phase": verification}],
    });
    patched(empty_stage(), status(json!({"freightHistory": [current]})))
}

fn freight(commit: &str) -> Value {
    json!({"origin": {"name": "w"}, "commits": [{"repoURL": URL, "id": commit}]})
}

fn errored_promotion_of(commit: &str) -> Value {
    json!({"lastPromotion": {"freight": freight(commit), "status": {"phase": "Errored"}}})
}

#[test]
fn a_stage_with_no_freight_is_pending() {
    assert_eq!(answer(empty_stage(), json!({})), "pending not-live");
}

#[test_case(freight(NEW) => "pass live"; "a later commit")]
#[test_case(
    json!({"commits": [
        {"repoURL": "https://example.com/other", "id": OLD},
        {"repoURL": URL, "id": MINE},
    ]})
    => "pass live"; "another repository too"
)]
#[test_case(
    json!({"images": [{"annotations": {"org.opencontainers.image.revision": MINE}}]})
    => "pass live"; "an image built from the commit"
)]
#[test_case(json!({"images": [{}]}) => "unproven no-commit"; "an image with no annotation")]
fn current_freight(freight: Value) -> String {
    answer(stage(freight, "Successful"), json!({}))
}

#[test_case("", json!({}) => "pending not-healthy"; "not started")]
#[test_case("", json!({"verification": null}) => "pass live"; "not asked for")]
#[test_case("Failed", json!({}) => "fail failed"; "failed")]
#[test_case("Inconclusive", json!({}) => "unproven needs-a-person"; "inconclusive")]
fn verification(phase: &str, patch: Value) -> String {
    answer(stage(freight(MINE), phase), spec(patch))
}

#[test_case("Failed", "Successful" => "fail failed")]
#[test_case("Running", "Successful" => "pending not-healthy")]
#[test_case("Successful", "Failed" => "pass live")]
fn only_the_newest_verification_counts(newest: &str, earlier: &str) -> String {
    let mut stage = stage(freight(MINE), newest);
    stage["status"]["freightHistory"][0]["verificationHistory"] =
        json!([{"phase": newest}, {"phase": earlier}]);
    answer(stage, json!({}))
}

#[test_case(json!({"health": {"status": "Unhealthy"}}) => "fail failed, retry"; "unhealthy")]
#[test_case(json!({"health": null}) => "pending not-healthy"; "no health")]
#[test_case(
    json!({"health": null, "conditions": [{"type": "Ready", "status": "True"}]})
    => "pass live"; "ready with no health"
)]
#[test_case(
    json!({"conditions": [{"type": "Ready", "status": "False"}]})
    => "pending not-healthy"; "not ready"
)]
#[test_case(
    json!({"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}]})
    => "pending not-healthy"; "a stale condition"
)]
#[test_case(json!({"observedGeneration": 1}) => "pending not-healthy"; "a stale status")]
#[test_case(json!({"currentPromotion": {"name": "p"}}) => "pending syncing"; "promoting")]
#[test_case(json!({"currentPromotion": {}}) => "pass live"; "an empty promotion")]
#[test_case(errored_promotion_of(NEW) => "unproven needs-a-person"; "a later promotion failed")]
fn with_the_commit(patch: Value) -> String {
    answer(stage(freight(MINE), "Successful"), status(patch))
}

#[test_case(errored_promotion_of(MINE) => "fail failed"; "its promotion failed")]
#[test_case(errored_promotion_of(OLD) => "pending not-live"; "an earlier promotion failed")]
#[test_case(json!({"autoPromotionEnabled": null}) => "unproven needs-a-person"; "manual promotion")]
#[test_case(
    json!({"autoPromotionHolds": {"Warehouse/w": {}}}) => "unproven needs-a-person"; "on hold"
)]
#[test_case(
    json!({"autoPromotionHolds": {"Warehouse/other": {}}})
    => "pending not-live"; "another warehouse is on hold"
)]
fn without_the_commit(patch: Value) -> String {
    answer(stage(freight(OLD), "Successful"), status(patch))
}
