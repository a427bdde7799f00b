//! A receipt as `reviewed`, and what ties it to this commit.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Outcome, Verdict};
use serde_json::{Value, json};
use shared::comparable::{digest_leaves, identity};
use test_case::test_case;

use super::values::shown;
use super::{app, has_gap, keep, run, scale, with_code, without_notes};

/// A plan that scales this object from 3 replicas to 4, as a receipt records it.
fn scaling(id: &str) -> Value {
    let digested = |mut value: Value| {
        digest_leaves("t.app", &mut value);
        value
    };
    let object = |replicas: u32| json!({"id": id, "replicas": replicas, "image": "v1"});
    let change = json!({
        "address": "t.app", "subject": "resource", "type": "t",
        "action": "update", "effect": "update", "imported": false, "import": null,
        "object": digested(identity(&object(3))),
        "before": digested(object(3)), "after": digested(object(4)),
        "changed": [["replicas"]], "unknown": [], "replace_paths": [],
        "secret_before": [], "secret_after": [],
    });
    json!({"complete": true, "changes": [change], "landmarks": {}})
}

fn receipt(plans: &[Value]) -> Value {
    json!({
        "verdict": "pass", "phase": "before-merge", "commit": "aaaaaaa",
        "signature": "verified", "plans": plans,
    })
}

fn compare(receipt: Value, plan: Fake) -> Outcome {
    run(json!({}), plan.plan("plan").document("reviewed", receipt)).unwrap()
}

#[test_case(app(3, "v1"), app(4, "v1") => ""; "the same")]
#[test_case(app(3, "v2"), app(4, "v2") => ""; "after a later merge of another attribute")]
#[test_case(app(3, "v1"), app(0, "v1") => "fail other-value"; "another value")]
#[test_case(app(3, "v2"), app(4, "v1") => "fail not-reviewed"; "reverting another attribute")]
fn an_update_is_planned_again(before: Value, after: Value) -> String {
    let plan = Fake::default().update("t.app", before, after);
    without_notes(compare(receipt(&[scaling("i-1")]), plan))
}

#[test]
fn a_digest_is_not_shown_as_the_expected_value() {
    let plan = Fake::default().update("t.app", app(3, "v1"), app(0, "v1"));
    let outcome = compare(receipt(&[scaling("i-1")]), plan);
    assert_eq!(shown(&outcome), "actual 0");
}

#[test_case("replicas", "image" => "fail not-reviewed"; "only the new code")]
#[test_case("image", "image" => ""; "both")]
#[test_case("replicas", "replicas" => ""; "neither")]
fn a_value_that_was_unknown_is_set_by(reviewed_code: &str, new_code: &str) -> String {
    let mut reviewed = scaling("i-1");
    reviewed["changes"][0]["unknown"] = json!([["image"]]);
    reviewed["changes"][0]["configured"] = json!([reviewed_code]);
    let plan = Fake::default().update("t.app", app(3, "v1"), app(4, "v2"));
    let plan = with_code(plan, "t.app", new_code);
    without_notes(compare(receipt(&[reviewed]), plan))
}

#[test_case(["i-1", "i-2"]; "the first")]
#[test_case(["i-2", "i-1"]; "the second")]
fn one_of_two_reviewed_stacks_is_not_planned_again(ids: [&str; 2]) {
    let outcome = compare(receipt(&ids.map(scaling)), scale(Fake::default()));
    assert_eq!(outcome.brief(), ["unproven not-done t.app"]);
}

#[test_case("vpc-1" => ""; "the same")]
#[test_case("vpc-2" => "unproven other-stack"; "another")]
fn an_update_is_planned_again_beside_an_unchanged_object(id: &str) -> String {
    let mut landmark = identity(&json!({"id": "vpc-1"}));
    digest_leaves("t.network", &mut landmark);
    let mut reviewed = scaling("i-1");
    reviewed["changes"][0]["object"] = Value::Null;
    reviewed["landmarks"] = json!({"t.network": landmark});
    let plan = keep(scale(Fake::default()), "t.network", json!({"id": id}));
    without_notes(compare(receipt(&[reviewed]), plan))
}

#[test_case("verified" => false)]
#[test_case("unverified" => true)]
fn it_is_a_gap_that_the_signature_is(signature: &str) -> bool {
    let mut receipt = receipt(&[]);
    receipt["signature"] = signature.into();
    has_gap(&compare(receipt, Fake::default()), "No signature")
}

#[test_case(Some("aaaaaaa1234") => false; "the reviewed commit")]
#[test_case(Some("bbbbbbb") => true; "another commit")]
#[test_case(None => true; "no commit")]
fn with_no_pull_request_there_is_a_gap_for(commit: Option<&str>) -> bool {
    let mut plan = Fake::default();
    plan.commit = commit.map(String::from);
    has_gap(
        &compare(receipt(&[]), plan),
        "Nothing ties the reviewed commit",
    )
}

#[test_case(json!([{"state": "APPROVED"}]) => Some(Verdict::Pass); "its reviews")]
#[test_case(json!([{"filename": "plan.json"}]) => None; "a list of other objects")]
#[test_case(json!(["text"]) => None; "a list of something else")]
#[test_case(json!({"head": {"sha": "bbbbbbb"}}) => None; "another pull request")]
fn a_pull_request_comes_with(document: Value) -> Option<Verdict> {
    let fake = Fake::default()
        .plan("plan")
        .document("reviewed", receipt(&[]))
        .document("pull-request", json!({"head": {"sha": "aaaaaaa"}}))
        .document("pull-request", document);
    run(json!({}), fake).ok().map(|outcome| outcome.verdict())
}
