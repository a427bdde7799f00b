//! Values that exist in another form than the planned one.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Outcome, Verdict};
use serde_json::{Value, json};
use test_case::test_case;

use super::{after, check, has_gap, keep, with_code};

/// Adds marks to the last change.
type Marker = fn(Fake) -> Fake;

fn follow_up(plan: Fake, live: Value) -> Outcome {
    check(
        json!({}),
        None,
        keep(plan.and_plan("follow-up"), "t.a", live),
    )
}

/// What the report makes of the values of `t.a`.
fn answer(outcome: &Outcome) -> &'static str {
    match outcome.verdict() {
        Verdict::Pass if has_gap(outcome, "t.a.") => "gap",
        Verdict::Pass => "same",
        _ => {
            assert_eq!(
                outcome.brief(),
                ["pass exit-code exit code", "fail not-live t.a"]
            );
            "not live"
        }
    }
}

#[test_case(json!(["x"]), json!(["a", "b"]), json!(["a", "b"]) => "same"; "as planned")]
#[test_case(json!(["x"]), json!(["a", "b"]), json!(["b", "a"]) => "gap"; "reordered")]
#[test_case(json!(["x"]), json!(["a", "b"]), json!(["a", "c"]) => "not live"; "another member")]
#[test_case(json!("x"), json!("TCP"), json!("tcp") => "gap"; "respelt")]
#[test_case(json!("web"), json!("Web"), json!("web") => "not live"; "the old spelling")]
#[test_case(json!("x"), json!(null), json!("default") => "gap"; "filled in")]
fn an_updated_value_is(old: Value, planned: Value, live: Value) -> &'static str {
    let plan = Fake::default().update("t.a", json!({"name": old}), json!({"name": planned}));
    answer(&follow_up(plan, json!({"name": live})))
}

#[test]
fn a_new_object_may_get_the_default_that_the_old_one_had() {
    let object = json!({"zone": "a"});
    let plan = Fake::default().change(
        Action::Replace,
        "t.a",
        object.clone(),
        json!({"zone": null}),
    );
    assert_eq!(answer(&follow_up(plan, object)), "gap");
}

#[test]
fn a_value_that_was_unknown_may_be_anything() {
    let plan = Fake::default().create("t.a", json!({})).unknown("ip");
    assert_eq!(answer(&follow_up(plan, json!({"ip": "a"}))), "same");
}

#[test_case(|plan| plan.masked("key"), |plan| plan.masked("key"); "both plans")]
#[test_case(|plan| plan.masked("key"), |plan| plan; "the plan")]
#[test_case(|plan| plan, |plan| plan.masked("key"); "the follow-up")]
fn a_secret_is_a_gap_if_it_is_masked_in(planned: Marker, live: Marker) {
    let object = json!({"key": "hunter2"});
    let plan = planned(Fake::default().create("t.a", object.clone()));
    let both = live(keep(plan.and_plan("follow-up"), "t.a", object));
    let outcome = check(json!({}), None, both);
    assert_eq!(answer(&outcome), "gap");
    assert!(!format!("{outcome:?}").contains("hunter2"), "{outcome:?}");
}

#[test_case("zone"; "sets it to null")]
#[test_case("size"; "leaves it out")]
fn a_value_may_be_filled_in_if_the_code(configured: &str) {
    let plan = with_code(
        Fake::default().create("t.a", json!({"zone": null})),
        configured,
    );
    assert_eq!(answer(&follow_up(plan, json!({"zone": "a"}))), "gap");
}

#[test_case("state", "state" => "not live"; "the code sets it, whatever its name")]
#[test_case("version", "size" => "gap"; "the code leaves it to the provider")]
fn a_value_that_was_carried_over_differs(attribute: &str, configured: &str) -> &'static str {
    let plan = Fake::default().update("t.a", json!({attribute: 1}), json!({attribute: 1}));
    answer(&follow_up(
        with_code(plan, configured),
        json!({attribute: 2}),
    ))
}

#[test_case("metadata", "generation" => "gap")]
#[test_case("metadata", "resource_version" => "gap")]
#[test_case("metadata", "namespace" => "not live")]
#[test_case("spec", "generation" => "not live")]
fn only_the_counters_of_kubernetes_move_by_themselves(block: &str, key: &str) -> &'static str {
    let object = |number: u32| json!({block: [{key: number}]});
    let plan = Fake::default().update("t.a", object(1), object(1));
    answer(&follow_up(with_code(plan, block), object(2)))
}

#[test_case("aws_instance.a", "old" => "fail not-live"; "the old random id")]
#[test_case("aws_instance.a", "new" => ""; "a new random id")]
#[test_case("aws_s3_bucket.a", "old" => ""; "an id that is its name")]
fn a_replaced_object_has(address: &str, id: &str) -> String {
    let plan = Fake::default().change(Action::Replace, address, json!({"id": "old"}), json!({}));
    after(plan.unknown("id"), &[(address, json!({"id": id}))])
}

#[test_case(Some("00000001") => ""; "a deposed one")]
#[test_case(None => "fail not-live"; "the current one")]
fn an_object_is_at_the_address_after_the_delete_of(deposed: Option<&str>) -> String {
    let plan = Fake::default()
        .delete("t.a")
        .with(|change, _| change.deposed = deposed.map(String::from));
    after(plan, &[("t.a", json!({}))])
}
