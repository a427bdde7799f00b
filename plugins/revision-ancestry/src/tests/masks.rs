//! A secret makes the answer unproven only if the answer is read from it.

use serde_json::{Value, json};
use test_case::test_case;

use super::{MINE, NEW, OLD, SYNC_FINISHED, URL, application, findings, in_clone, patched, status};

const OTHER_URL: &str = "https://example.com/other";

fn answer(object: Value, secret: &str, with: Value) -> String {
    findings(in_clone(&[OLD, MINE, NEW], object).secret(secret), with)
}

#[test_case(MINE => "unproven masked"; "the live revision")]
#[test_case(SYNC_FINISHED => "unproven masked"; "a time that is compared")]
#[test_case(OLD => "pass live"; "the revision of an earlier sync")]
#[test_case(URL => "pass live"; "the only repository")]
fn an_application_masks(secret: &str) -> String {
    answer(application(), secret, json!({}))
}

#[test]
fn a_masked_repository_cannot_be_selected() {
    let with = json!({"source": {"repo": URL}});
    assert_eq!(answer(application(), URL, with), "unproven masked");
}

#[test_case(OLD => "unproven masked"; "what it tried")]
#[test_case("denied" => "pass live"; "its message")]
fn a_failed_sync_masks(secret: &str) -> String {
    let failure = json!({"operationState": {"phase": "Failed", "message": "denied"}});
    answer(patched(application(), status(failure)), secret, json!({}))
}

#[test_case(MINE => "unproven masked"; "its commit")]
#[test_case("release" => "pass live"; "its branch")]
fn a_kustomization_masks(secret: &str) -> String {
    let kustomization = json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1",
        "kind": "Kustomization",
        "status": {
            "lastAppliedRevision": format!("release@sha1:{MINE}"),
            "conditions": [{"type": "Ready", "status": "True"}],
        },
    });
    answer(kustomization, secret, json!({}))
}

#[test]
fn a_later_failure_does_not_depend_on_what_was_synced() {
    let degraded = status(json!({"health": {"status": "Degraded"}}));
    let application = patched(application(), degraded);
    assert_eq!(answer(application, OLD, json!({})), "fail failed");
}

#[test_case("main" => "unproven masked"; "what it follows, which may be a pin")]
#[test_case("prod" => "pending not-live"; "its cluster")]
fn an_application_that_is_behind_masks(secret: &str) -> String {
    let behind = status(json!({"sync": {"revision": OLD}}));
    answer(patched(application(), behind), secret, json!({}))
}

#[test_case(json!({"repoURL": OTHER_URL, "chart": "c"}) => "pass live"; "a chart")]
#[test_case(json!({"repoURL": "oci://example.com/other"}) => "pass live"; "an artifact")]
#[test_case(json!({"repoURL": OTHER_URL}) => "unproven masked"; "a git repository")]
fn the_url_is_masked_of_a_second_source_that_is(second: Value) -> String {
    let sources = json!([{"repoURL": URL, "path": "web"}, second]);
    let patch = json!({
        "spec": {"sources": sources},
        "status": {"sync": {"revisions": [MINE, MINE], "comparedTo": {"sources": sources}}},
    });
    answer(patched(application(), patch), "other", json!({}))
}

#[test_case(MINE, json!({}) => "unproven masked"; "its commit")]
#[test_case("Successful", json!({}) => "unproven masked"; "its verification")]
#[test_case("shop", json!({}) => "pass live"; "its warehouse")]
#[test_case("shop", json!({"path": "shop"}) => "unproven masked"; "the warehouse that is selected")]
#[test_case("prose", json!({"path": "shop"}) => "pass live"; "nothing that is selected")]
#[test_case(URL, json!({}) => "pass live"; "its only repository")]
#[test_case(URL, json!({"repo": URL}) => "unproven masked"; "the repository that is selected")]
fn a_stage_masks(secret: &str, source: Value) -> String {
    let freight = json!({
        "origin": {"name": "shop"},
        "commits": [{"repoURL": URL, "id": MINE, "message": "prose"}],
        "images": [{"tag": "1"}],
    });
    let current = json!({
        "items": {"Warehouse/shop": freight},
        "verificationHistory": [{"phase": "Successful"}],
    });
    let stage = json!({
        "apiVersion": "kargo.akuity.io/v1alpha1",
        "kind": "Stage",
        "status": {"freightHistory": [current], "health": {"status": "Healthy"}},
    });
    answer(stage, secret, json!({"source": source}))
}
