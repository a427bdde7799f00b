//! Objects with no revision of their own never pass.

use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{answer, application, run_with};

fn set_generating(name: &str) -> Value {
    json!({
        "kind": "ApplicationSet",
        "metadata": {"name": "x"},
        "status": {"resources": [{"name": name}]},
    })
}

#[test_case(json!({"kind": "ApplicationSet"}); "an empty set")]
#[test_case(set_generating("x"); "a set named like its application")]
#[test_case(json!({"kind": "Freight"}); "freight")]
#[test_case(
    json!({"kind": "GitRepository", "apiVersion": "source.toolkit.fluxcd.io/v1"}); "a flux source"
)]
fn names_no_commit(object: Value) {
    let named = json!({"metadata": {"name": "x"}});
    assert_eq!(answer(named, object), "unproven no-commit");
}

#[test_case("web" => "pass live"; "its own")]
#[test_case("other" => "unproven no-commit, pass live"; "another")]
fn a_set_beside_an_application(generated: &str) -> String {
    let outcome = run_with(json!({}), &[set_generating(generated), application()]).unwrap();
    verdicts_and_codes(&outcome)
}

#[test_case(json!({"status": {"conditions": [{"type": "ErrorOccurred", "status": "False"}]}}) => "pass live"; "no error")]
#[test_case(json!({"status": {"conditions": [{"type": "ErrorOccurred", "status": "True"}]}}) => "fail failed, pass live"; "an error")]
#[test_case(json!({"status": {"conditions": [{"type": "RolloutProgressing", "status": "True"}]}}) => "pending syncing, pass live"; "a rollout")]
#[test_case(json!({"status": {"resourcesCount": 2}}) => "unproven no-commit, pass live"; "a list that was cut short")]
#[test_case(json!({"status": {"resourcesCount": 1}}) => "pass live"; "a whole list")]
#[test_case(
    json!({"status": {"conditions": [
        {"type": "ResourcesUpToDate", "status": "False"},
        {"type": "ErrorOccurred", "status": "True"},
    ]}})
    => "fail failed, pass live"; "an error that stops a rollout"
)]
#[test_case(json!({"metadata": {"namespace": "other"}}) => "unproven no-commit, pass live"; "another namespace")]
fn a_set_answers_for_itself_too(patch: Value) -> String {
    let set = super::patched(set_generating("web"), patch);
    verdicts_and_codes(&run_with(json!({}), &[set, application()]).unwrap())
}

#[test]
fn any_other_kind_is_an_error() {
    assert!(run_with(json!({}), &[json!({"kind": "Pod"})]).is_err());
}

#[test_case(json!({"spec": {"destination": {"name": "prod"}}}) => true; "a destination")]
#[test_case(json!({"status": {"sync": {"status": "Synced"}}}) => true; "a sync status")]
#[test_case(json!({"spec": {"replicas": 1}}) => false; "neither")]
#[test_case(json!({"kind": "Backup", "spec": {"destination": {"name": "prod"}}}) => false; "another kind")]
fn an_application_from_the_api_is_known_by(object: Value) -> bool {
    run_with(json!({}), &[object]).is_ok()
}

#[test]
fn an_empty_list_proves_nothing() {
    let outcome = run_with(json!({}), &[]).unwrap();
    assert_eq!(outcome.brief(), ["unproven missing delivery"]);
}
