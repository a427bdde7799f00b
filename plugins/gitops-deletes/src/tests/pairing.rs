//! An identity outlives an API version, and not a name or a namespace.

use mergeproof_sdk::testing::Fake;
use serde_json::json;
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{answer, object, outcome};

fn change(before: &str, after: &str) -> String {
    answer(json!({}), &[object(before)], &[object(after)])
}

#[test_case("extensions/v1beta1 Ingress n a", "networking.k8s.io/v1 Ingress n a"; "a new version")]
#[test_case("v1 Service - a", "v1 Service n a"; "a namespace on one side only")]
fn it_is_the_same_object(before: &str, after: &str) {
    assert_eq!(change(before, after), "");
}

#[test_case("v1 Service n a", "v1 Service m a"; "another namespace")]
#[test_case("v1 Service n a", "serving.knative.dev/v1 Service n a"; "another group")]
#[test_case("apps/v1 Rollout n a", "argoproj.io/v1alpha1 Rollout n a"; "two well known groups")]
#[test_case("a.io/v1 Secret n a-2bc4fgh8kt", "v1 Secret n a-mm55dd77tt"; "a hash in another group")]
#[test_case("v1 Secret n a-production", "v1 Secret n a-mm55dd77tt"; "a suffix that is no hash")]
fn it_is_another_object(before: &str, after: &str) {
    assert_eq!(change(before, after), "fail prune");
}

#[test]
fn a_generated_name_may_change_its_hash() {
    let findings = change("v1 Secret n a-2bc4fgh8kt", "v1 Secret n a-mm55dd77tt");
    assert_eq!(findings, "pass replaced");
}

#[test]
fn one_object_without_a_namespace_does_not_stand_for_two() {
    let before = [object("v1 Service n a"), object("v1 Service m a")];
    let after = [object("v1 Service - a")];
    assert_eq!(answer(json!({}), &before, &after), "fail prune, fail prune");
}

#[test]
fn an_empty_new_side_fails() {
    let findings = answer(json!({}), &[object("v1 Service n a")], &[]);
    assert_eq!(findings, "fail generates-nothing, fail prune");
}

#[test]
fn a_blank_old_side_is_unproven() {
    let findings = answer(json!({}), &[], &[object("v1 Service n a")]);
    assert_eq!(findings, "unproven nothing-before");
}

#[test_case("" => "unproven nothing-before"; "nothing")]
#[test_case("[]" => ""; "an empty list")]
fn the_old_file_holds(text: &str) -> String {
    let fake = Fake::default()
        .document("manifests-before", text)
        .object("manifests-after", object("v1 Service n a"));
    verdicts_and_codes(&crate::check(&Default::default(), &fake.into()).unwrap())
}

#[test_case("v1 Service", "-" => true; "on one side only")]
#[test_case("v1 Service", "n" => false; "on both sides")]
#[test_case("apiextensions.k8s.io/v1 CustomResourceDefinition", "-" => false; "that is ignored")]
fn a_gap_is_stated_for_a_namespace(kind: &str, old_namespace: &str) -> bool {
    let before = [object(&format!("{kind} {old_namespace} web"))];
    let after = [object(&format!("{kind} n web"))];
    let gaps = outcome(json!({}), &before, &after).gaps;
    gaps.iter().any(|gap| gap.contains("/web"))
}
