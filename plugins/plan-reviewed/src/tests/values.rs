//! The values of a change that both plans have, and what the report shows of them.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Outcome};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{
    Planner, app, blocking, has_gap, outcome, scale, with_code, with_unknown_ami, without_notes,
};

#[test_case(app(4, "v1"), "tags" => "pass as-reviewed"; "nothing else has changed")]
#[test_case(app(4, "v2"), "tags" => "pass changed-since, pass as-reviewed"; "the image has changed")]
#[test_case(app(4, "v2"), "image" => "pass as-reviewed"; "the image is ignored")]
#[test_case(app(5, "v2"), "tags" => "fail other-value"; "the update itself differs")]
fn what_an_update_leaves_alone_is_noted(after: Value, ignored: &str) -> String {
    let mut before = after.clone();
    before["replicas"] = 3.into();
    let plan = |plan: Fake| plan.update("t.app", before.clone(), after.clone());
    let with = json!({"ignore": {"t.*": [ignored]}});
    verdicts_and_codes(&outcome(with, scale, plan))
}

#[test_case("v1" => ""; "the reviewed one")]
#[test_case("v2" => "fail other-value"; "another")]
fn a_replace_carries_over_a_value_that_is(image: &str) -> String {
    let replace =
        |plan: Fake, image| plan.change(Action::Replace, "t.app", app(3, image), app(4, image));
    blocking(|plan| replace(plan, "v1"), |plan| replace(plan, image))
}

/// Scales up, and takes `tags` from one value to another.
fn scale_with_tags(plan: Fake, old: &Value, new: &Value) -> Fake {
    let before = json!({"replicas": 3, "tags": old});
    plan.update("t.app", before, json!({"replicas": 4, "tags": new}))
}

#[test_case(json!(null), json!("a") => "fail not-reviewed"; "puts back what was removed")]
#[test_case(json!("a"), json!(null) => "fail not-reviewed"; "removes what was added")]
#[test_case(json!({}), json!(null) => ""; "only respells a blank")]
fn a_stale_branch(old: Value, reviewed: Value) -> String {
    blocking(
        |plan| scale_with_tags(plan, &reviewed, &reviewed),
        |plan| scale_with_tags(plan, &old, &reviewed),
    )
}

#[test]
fn a_key_may_be_added_to_a_map_that_was_null_at_the_review() {
    let tags = json!({"team": "a"});
    let found = blocking(
        |plan| scale_with_tags(plan, &Value::Null, &tags),
        |plan| scale_with_tags(plan, &json!({}), &tags),
    );
    assert_eq!(found, "");
}

#[test_case(json!(["a"]) => ""; "as it was")]
#[test_case(json!(["a", "c"]) => "fail other-value"; "given another item since")]
fn a_list_that_was_to_grow_is(old: Value) -> String {
    let new = json!(["a", "b"]);
    blocking(
        |plan| scale_with_tags(plan, &json!(["a"]), &new),
        |plan| scale_with_tags(plan, &old, &new),
    )
}

#[test_case("team" => ""; "plain keys")]
#[test_case("(sensitive 1)" => "fail other-value"; "a masked key, which makes it one value")]
fn another_member_has_changed_in_a_map_with(key: &str) -> String {
    let retag = |plan: Fake, owner: &str| {
        let old = json!({key: "a", "owner": owner});
        scale_with_tags(plan, &old, &json!({key: "b", "owner": owner}))
    };
    blocking(|plan| retag(plan, "ana"), |plan| retag(plan, "sam"))
}

#[test_case("replicas" => ""; "the provider computes it")]
#[test_case("image" => "fail other-value"; "the code sets it")]
fn an_unknown_value_has_another_old_value(configured: &str) -> String {
    let update = |plan: Fake, old| {
        let plan = plan.update("t.app", app(3, old), app(4, old));
        with_code(plan.unknown("image"), "t.app", configured)
    };
    blocking(|plan| update(plan, "v1"), |plan| update(plan, "v2"))
}

#[test_case(|plan| with_code(with_unknown_ami(plan), "t.vm", "ami") => true; "the code sets it")]
#[test_case(|plan| with_code(with_unknown_ami(plan), "t.vm", "size") => false; "the provider computes it")]
#[test_case(with_unknown_ami => false; "a create shows no code")]
fn a_value_that_is_still_unknown_is_a_gap_if(plan: Planner) -> bool {
    has_gap(&outcome(json!({}), plan, plan), "t.vm.ami")
}

/// The values that the first finding shows.
pub fn shown(outcome: &Outcome) -> String {
    let mut values = Vec::new();
    for (key, value) in &outcome.findings[0].details {
        if key != "fix" {
            values.push(format!("{key} {value}"));
        }
    }
    values.join(", ")
}

#[test_case(app(3, "v1"), app(0, "v1") => "expected 4, actual 0"; "another new value")]
#[test_case(app(9, "v1"), app(4, "v1") => "expected 3, actual 9"; "another old value")]
#[test_case(app(3, "v2"), app(4, "v1") => r#"before "v2", actual "v1""#; "another attribute")]
fn a_finding_shows(before: Value, after: Value) -> String {
    let plan = |plan: Fake| plan.update("t.app", before.clone(), after.clone());
    shown(&outcome(json!({}), scale, plan))
}

#[test_case(|plan| plan.masked("password"), |plan| plan; "the reviewed plan")]
#[test_case(|plan| plan, |plan| plan.masked("password"); "the new plan")]
fn a_value_is_not_shown_if_it_is_masked_only_in(reviewed: Planner, current: Planner) {
    let create = |plan: Fake| plan.create("t.db", json!({"password": "hunter2"}));
    let outcome = outcome(
        json!({}),
        |plan| reviewed(create(plan)),
        |plan| current(create(plan)),
    );
    assert!(!format!("{outcome:?}").contains("hunter2"), "{outcome:?}");
    assert_eq!(without_notes(outcome), "unproven cannot-compare");
}
