//! An intent lifts only the exact removal of a stateless resource, and only if it is trusted.

use mergeproof_sdk::Verdict;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::run;

fn expecting(address: &str) -> Value {
    json!({"version": 1, "expect": [{"action": "delete", "address": address}]})
}

/// A plan that deletes `address`, with a trusted intent.
fn delete(address: &str, intent: Value) -> Fake {
    let mut plan = Fake::default().delete(address).document("intent", intent);
    plan.trust_intent = true;
    plan
}

#[test_case("random_id.a" => Verdict::Pass; "stateless")]
#[test_case("aws_db_instance.a" => Verdict::Fail; "data")]
#[test_case("aws_lb.a" => Verdict::Fail; "traffic")]
#[test_case("acme_thing.a" => Verdict::Fail; "unknown")]
fn only_a_stateless_resource_is_lifted(address: &str) -> Verdict {
    run(delete(address, expecting(address))).findings[0].verdict
}

#[test]
fn an_untrusted_intent_lifts_nothing() {
    let mut plan = delete("random_id.a", expecting("random_id.a"));
    plan.trust_intent = false;
    assert_eq!(run(plan).verdict(), Verdict::Fail);
}

#[test_case("Say what this change is for" => Verdict::Fail; "as it was drafted")]
#[test_case("Drop the old suffix" => Verdict::Pass; "once it is edited")]
fn a_draft_lifts(summary: &str) -> Verdict {
    let mut intent = expecting("random_id.a");
    intent["summary"] = summary.into();
    run(delete("random_id.a", intent)).verdict()
}

#[test]
fn a_pattern_lifts_nothing() {
    let plan = delete("random_id.a", expecting("random_id.*"));
    assert_eq!(run(plan).verdict(), Verdict::Fail);
}

#[test]
fn a_resource_that_moves_is_not_lifted() {
    let plan = delete("random_id.a", expecting("random_id.a"))
        .with(|change, _| change.previous_address = Some("random_id.b".into()));
    assert_eq!(run(plan).verdict(), Verdict::Fail);
}

#[test_case("keep", json!(["*.a"]); "that also keeps the resource")]
#[test_case("stack", json!("other"); "for another stack")]
fn nothing_is_lifted_by_an_intent(key: &str, value: Value) {
    let mut intent = expecting("random_id.a");
    intent[key] = value;
    assert_eq!(run(delete("random_id.a", intent)).verdict(), Verdict::Fail);
}

#[test_case("keep", json!(["*.hush"]) => Verdict::Unproven; "what it keeps")]
#[test_case("summary", json!("hush") => Verdict::Pass; "its summary")]
fn a_secret_in_an_intent(key: &str, value: Value) -> Verdict {
    let mut intent = expecting("random_id.a");
    intent[key] = value;
    run(delete("random_id.a", intent).secret("hush")).verdict()
}
