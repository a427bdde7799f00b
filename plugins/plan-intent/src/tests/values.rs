//! Rules that state values, and attributes that the provider computes.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::answer;

fn scaled_to(replicas: Value) -> Fake {
    let before = json!({"spec": [{"replicas": 2, "image": "a"}]});
    Fake::default().update(
        "t.a",
        before,
        json!({"spec": [{"replicas": replicas, "image": "a"}]}),
    )
}

fn stating(values: Value) -> Value {
    json!({"expect": [{"action": "update", "address": "t.a", "values": values}]})
}

#[test_case(json!(4) => ""; "the stated value")]
#[test_case(json!("4") => ""; "the same as text")]
#[test_case(json!(4.0) => ""; "the same as a fraction")]
#[test_case(json!(40) => "fail wrong-value t.a"; "another value")]
#[test_case(json!(null) => "fail wrong-value t.a"; "no value")]
fn replicas_must_become(replicas: Value) -> String {
    answer(scaled_to(replicas), stating(json!({"spec.0.replicas": 4})))
}

#[test_case("spec[0].replicas", json!(4) => ""; "as a report spells it")]
#[test_case("spec", json!([{"replicas": 4, "image": "a"}]) => ""; "a whole list")]
#[test_case("spec", json!([{"replicas": 4}]) => "fail wrong-value t.a"; "part of an object")]
#[test_case("spec.0.replica", json!(4) => "fail wrong-value t.a, fail unexpected-attribute t.a"; "misspelt")]
fn an_attribute_is_named(attribute: &str, value: Value) -> String {
    answer(scaled_to(json!(4)), stating(json!({attribute: value})))
}

#[test_case(json!("1.1"), json!(1.10) => "fail wrong-value t.a"; "a version that YAML reads as a number")]
#[test_case(json!("1.10"), json!("1.10") => ""; "a quoted version")]
#[test_case(json!(null), json!(null) => ""; "a value that is removed")]
#[test_case(json!("true"), json!(true) => ""; "a boolean that the provider keeps as text")]
#[test_case(json!("false"), json!(true) => "fail wrong-value t.a"; "the other boolean as text")]
#[test_case(json!(4), json!("4") => ""; "a quoted number")]
#[test_case(json!(true), json!("false") => "fail wrong-value t.a"; "the other boolean, quoted")]
#[test_case(json!([{"port": "80"}]), json!([{"port": 80}]) => ""; "a number as text, deep inside")]
#[test_case(json!([80, 22]), json!([80]) => "fail wrong-value t.a"; "a longer list")]
#[test_case(
    json!(9_007_199_254_740_993_u64), json!(9_007_199_254_740_992_u64) => "fail wrong-value t.a";
    "integers that round to one fraction"
)]
fn a_value(planned: Value, stated: Value) -> String {
    answer(
        scaled_to(planned),
        stating(json!({"spec.0.replicas": stated})),
    )
}

#[test]
fn a_misspelt_attribute_is_not_null() {
    let intent = stating(json!({"spec.0.replicas": 4, "spce": null}));
    assert_eq!(answer(scaled_to(json!(4)), intent), "fail wrong-value t.a");
}

#[test]
fn a_value_that_cannot_be_seen_is_unproven() {
    let intent = stating(json!({"size": 4}));
    let plan = || Fake::default().update("t.a", json!({"size": 2}), json!({"size": 4}));
    assert_eq!(
        answer(plan().unknown("size"), intent.clone()),
        "unproven wrong-value t.a"
    );
    assert_eq!(
        answer(plan().masked("size"), intent),
        "unproven wrong-value t.a"
    );
}

#[test_case("disk" => "unproven wrong-value t.a"; "above it")]
#[test_case("disk.size.gb" => "unproven wrong-value t.a"; "below it")]
#[test_case("disk.size_class" => ""; "beside it, with a longer name")]
#[test_case("id" => ""; "elsewhere")]
fn a_stated_value_has_an_unknown_one(unknown: &str) -> String {
    let plan = Fake::default().create("t.a", json!({"disk": {"size": {"gb": 4}}}));
    let intent = json!({"allow": [{"action": "create", "values": {"disk.size": {"gb": 4}}}]});
    answer(plan.unknown(unknown), intent)
}

#[test]
fn stating_a_value_allows_no_other_change() {
    let plan = Fake::default().update(
        "t.a",
        json!({"size": 2}),
        json!({"size": 4, "public": true}),
    );
    assert_eq!(
        answer(plan, stating(json!({"size": 4}))),
        "fail unexpected-attribute t.a"
    );
}

#[test_case("small", 1 => ""; "one choice")]
#[test_case("large", 2 => ""; "the other choice")]
#[test_case("large", 1 => "fail wrong-value t.a, fail wrong-value t.a"; "half of each")]
fn two_rules_are_a_choice(size: &str, count: u32) -> String {
    let choice =
        |size, count| json!({"action": "create", "values": {"size": size, "count": count}});
    let plan = Fake::default().create("t.a", json!({"size": size, "count": count}));
    answer(
        plan,
        json!({"allow": [choice("small", 1), choice("large", 2)]}),
    )
}

#[test]
fn an_allowed_value_does_not_meet_an_expected_one() {
    let mut intent = stating(json!({"spec.0.replicas": 4}));
    intent["allow"] = json!([{"action": "update", "values": {"spec.0.replicas": 5}}]);
    assert_eq!(answer(scaled_to(json!(5)), intent), "fail missing t.a");
}

/// An update of `size` that leaves `other` to the apply, in code that sets these attributes.
fn with_unknown(old: Value, size: u32, configured: Option<Value>) -> Fake {
    let before = json!({"size": 1, "other": old});
    let mut plan = Fake::default()
        .update("t.a", before, json!({"size": size}))
        .unknown("other");
    if let Some(expressions) = configured {
        let resources = json!([{"address": "t.a", "expressions": expressions}]);
        plan.configuration = json!({"root_module": {"resources": resources}});
    }
    plan
}

const UNLISTED: &str = "fail unexpected-attribute t.a";

#[test_case(json!("v1"), 2, Some(json!({"size": {}})), ""; "the provider computes it")]
#[test_case(json!("v1"), 2, Some(json!({"size": {}, "other": {}})), UNLISTED; "the code sets it")]
#[test_case(json!("v1"), 2, None, UNLISTED; "the plan shows no code")]
#[test_case(json!([{"port": 1}]), 2, Some(json!({"size": {}})), UNLISTED; "it may be a dynamic block")]
#[test_case(json!("v1"), 1, Some(json!({"size": {}})), UNLISTED; "nothing listed causes it")]
fn an_unknown_value_is_excused_if(
    old: Value,
    size: u32,
    configured: Option<Value>,
    expected: &str,
) {
    let intent = json!({"allow": [{"action": "update", "attributes": ["size"]}]});
    assert_eq!(
        answer(with_unknown(old, size, configured), intent),
        expected
    );
}
