//! What an `allow` entry covers.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use test_case::test_case;

use super::run_with;

fn allowing(mut entry: Value, plan: Fake) -> Vec<String> {
    entry["reason"] = "why".into();
    run_with(json!({"allow": [entry]}), plan).brief()
}

fn delete() -> Fake {
    Fake::default().delete("m.t.a")
}

fn incomplete_plan() -> Fake {
    let mut plan = Fake::default().plan("plan");
    plan.incomplete = true;
    plan
}

#[test]
fn an_entry_that_matches_in_every_part_passes_the_finding() {
    let entry = json!({"address": "m.*", "type": "t", "action": "delete", "code": "delete"});
    assert_eq!(allowing(entry, delete()), ["pass delete m.t.a"]);
}

#[test_case("address", "n.*")]
#[test_case("type", "u")]
#[test_case("action", "replace")]
#[test_case("code", "forget")]
fn an_entry_for_something_else_is_unused(key: &str, word: &str) {
    let unused = format!("pass unused-allow {word}");
    assert_eq!(
        allowing(json!({key: word}), delete()),
        ["fail delete m.t.a", &unused]
    );
}

#[test]
fn a_moved_resource_must_match_under_its_old_address_too() {
    let moved = delete().with(|change, _| change.previous_address = Some("t.a".into()));
    assert_eq!(
        allowing(json!({"address": "m.*"}), moved)[0],
        "fail delete m.t.a"
    );
}

#[test]
fn an_incomplete_plan_is_not_allowed_by_address() {
    let findings = allowing(json!({"address": "*"}), incomplete_plan());
    assert_eq!(findings[0], "unproven incomplete-plan plan");
}

#[test]
fn an_incomplete_plan_is_allowed_by_its_code() {
    let findings = allowing(json!({"code": "incomplete-plan"}), incomplete_plan());
    assert_eq!(findings, ["pass incomplete-plan plan"]);
}

#[test]
fn an_unknown_action_is_not_allowed_by_address() {
    let plan = Fake::default().change(Action::Unknown, "t.a", json!({}), json!({}));
    assert_eq!(
        allowing(json!({"address": "*"}), plan)[0],
        "unproven unknown-action t.a"
    );
}

#[test_case(json!({"reason": "x"}) => false; "no limit")]
#[test_case(json!({"type": "t", "reason": " "}) => false; "a blank reason")]
#[test_case(json!({"action": "destroy", "reason": "x"}) => false; "an unknown action")]
#[test_case(json!({"code": "unused-allow", "reason": "x"}) => false; "the code of a note")]
#[test_case(json!({"action": "delete", "reason": "x"}) => true; "a limit and a reason")]
#[test_case(json!({"code": "lost-entry", "reason": "x"}) => true; "the code of a loss")]
fn an_entry_is_valid(entry: Value) -> bool {
    crate::inputs(&settings(json!({"allow": [entry]}))).is_ok()
}
