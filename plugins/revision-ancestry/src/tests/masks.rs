//! A secret makes the answer unproven only if the answer is read from it.

use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{MINE, NEW, OLD, SYNC_FINISHED, URL, application, patched, status};

fn answer(object: Value, secret: &str, with: Value) -> String {
    let mut fake = Fake::default()
        .edit(MINE, "web/app.yaml")
        .object("delivery", object)
        .secret(secret);
    fake.commit = Some(MINE.into());
    fake.history = vec![OLD.into(), MINE.into(), NEW.into()];
    verdicts_and_codes(&crate::check(&settings(with), &fake.into()).unwrap())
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
