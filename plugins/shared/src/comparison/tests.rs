use std::collections::BTreeSet;

use serde_json::{Value, json};
use test_case::test_case;

use super::*;

const ADDRESS: &str = "t.a";

/// The kinds of difference, where the string `?` stands for an unknown value.
fn kinds(expected: &Value, actual: &Value, is_live: bool, is_digested: bool) -> Vec<Kind> {
    let mut expected = node(expected);
    if is_digested {
        digest(&mut expected);
    }
    let comparison = Comparison {
        address: ADDRESS,
        is_digested,
        is_live,
    };
    let found = comparison.at(&[], &expected, &node(actual));
    found.iter().map(|difference| difference.kind).collect()
}

fn node(value: &Value) -> Node {
    match value {
        Value::Array(items) => Node::List(items.iter().map(node).collect()),
        Value::Object(members) => Node::Map(
            members
                .iter()
                .map(|(key, member)| (key.clone(), node(member)))
                .collect(),
        ),
        _ if value == "?" => Node::Unknown,
        _ => value.clone().into(),
    }
}

fn digest(node: &mut Node) {
    match node {
        Node::Leaf { value, .. } => comparable::digest_leaves(ADDRESS, value),
        Node::List(items) => items.iter_mut().for_each(digest),
        Node::Map(members) => members.values_mut().for_each(digest),
        _ => {}
    }
}

#[test_case(json!({"a": 1}), json!({"a": 1, "b": null}) => Vec::<Kind>::new(); "a new null")]
#[test_case(json!({"a": 1}), json!({"a": "1"}) => vec![Kind::Differs]; "another type")]
#[test_case(json!({"a": null}), json!({"a": false}) => vec![Kind::Differs]; "set to false")]
#[test_case(json!([1, 2]), json!([2, 1]) => vec![Kind::Differs, Kind::Differs]; "another order")]
#[test_case(json!(["b", "?"]), json!(["a", "b"]) => vec![Kind::WasUnknown, Kind::Reordered]; "a set becomes known")]
#[test_case(json!(["b", "?"]), json!(["a", "b", "c"]) => vec![Kind::Differs]; "a set grows")]
#[test_case(json!(["b", "?"]), json!(["a", "c"]) => vec![Kind::Differs, Kind::WasUnknown]; "a known member goes")]
#[test_case(json!({"a": 1}), json!({"a": "?"}) => vec![Kind::NowUnknown]; "no longer known")]
fn two_plans_are_compared_strictly(expected: Value, actual: Value) -> Vec<Kind> {
    let with_values = kinds(&expected, &actual, false, false);
    assert_eq!(kinds(&expected, &actual, false, true), with_values);
    with_values
}

#[test_case("tags", json!(null), json!({}) => None)]
#[test_case("port", json!(80), json!("80") => None)]
#[test_case("name", json!("a.example.com"), json!("a.example.com.") => None)]
#[test_case("cidrs", json!(["a", "b"]), json!(["b", "a"]) => Some(Kind::Reordered))]
#[test_case("policy", json!(r#"{"a": 1, "b": 2}"#), json!(r#"{"b":2,"a":1}"#) => None; "json")]
#[test_case("policy", json!(r#"{"a": ["x"]}"#), json!(r#"{"a":"x","Sid":""}"#) => Some(Kind::Respelt); "a stored policy")]
#[test_case("policy", json!(r#"{"a": ["x"]}"#), json!(r#"{"a":["x","*"]}"#) => Some(Kind::Differs); "a wider policy")]
#[test_case("engine_version", json!("8.0"), json!("8.0.35") => Some(Kind::Respelt))]
#[test_case("engine_version", json!("8.1"), json!("8.10") => Some(Kind::Differs))]
#[test_case("image", json!("1.2"), json!("1.2.1") => Some(Kind::Differs))]
#[test_case("location", json!("West Europe"), json!("westeurope") => Some(Kind::Respelt))]
#[test_case("role", json!("web"), json!("arn:aws:iam::1:role/web") => Some(Kind::Respelt))]
#[test_case("role", json!("web"), json!("arn:aws:iam::1:role/admin-web") => Some(Kind::Differs))]
#[test_case("tier", json!(null), json!("standard") => Some(Kind::Filled))]
#[test_case("public", json!(false), json!(true) => Some(Kind::Differs))]
#[test_case("tags", json!({"a": "1"}), json!({"a": "1", "b": "2"}) => Some(Kind::Differs); "one more tag")]
fn a_live_value_may_be_normalised(attribute: &str, planned: Value, live: Value) -> Option<Kind> {
    kinds(
        &json!({attribute: planned}),
        &json!({attribute: live}),
        true,
        false,
    )
    .pop()
}

#[test]
fn plans_are_paired_by_what_only_they_share() {
    let marks = |marks: &[&str]| -> BTreeSet<String> {
        marks.iter().map(|mark| mark.to_string()).collect()
    };
    let first = [
        marks(&["app", "dev"]),
        marks(&["app", "prod"]),
        marks(&["dns"]),
    ];
    let second = [marks(&["app", "prod"]), marks(&["app", "dev"])];
    assert_eq!(pair_plans(&first, &second), [Some(1), Some(0), None]);
}
