use std::collections::BTreeSet;

use serde_json::{Value, json};
use test_case::test_case;

use super::*;

const ADDRESS: &str = "t.a";
const SHA1: &str = "0123456789abcdef0123456789abcdef01234567";
const PLANNED: Comparison = Comparison {
    address: ADDRESS,
    is_digested: false,
    is_live: false,
};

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
#[test_case(json!([{"a": ["?"]}, 1]), json!([1, {"a": [2]}]) => vec![Kind::WasUnknown, Kind::Reordered]; "part of a member becomes known")]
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
#[test_case("tags", json!({"a": "1"}), json!({"a": "1", "aws:b": "2"}) => Some(Kind::Filled); "a tag of the cloud")]
#[test_case("tags_all", json!({"a": "1"}), json!({"a": "1", "b": "2"}) => Some(Kind::Filled); "a default tag")]
#[test_case("tags", json!({}), json!({"a": "1"}) => Some(Kind::Filled); "an empty map")]
#[test_case("rules", json!([]), json!([{}]) => Some(Kind::Filled); "an empty list")]
#[test_case("public", json!(true), json!(false) => Some(Kind::Differs); "switched off")]
#[test_case("public", json!(false), json!(null) => None; "false or unset")]
#[test_case("name", json!("a b"), json!("ab") => Some(Kind::Differs); "a lost space")]
#[test_case("location", json!("West Europe"), json!("westus") => Some(Kind::Differs); "another location")]
#[test_case("name", json!("a  b"), json!("a b") => Some(Kind::Differs); "spaces in one line")]
#[test_case("script", json!("a\n  b"), json!("a\nb") => Some(Kind::Respelt); "another indentation")]
#[test_case("script", json!("a\nb"), json!("a\nc") => Some(Kind::Differs); "another line")]
#[test_case("image", json!("web"), json!("other/web") => Some(Kind::Differs); "a longer path")]
#[test_case("user_data", json!("echo"), json!(SHA1) => Some(Kind::Respelt); "hashed")]
#[test_case("user_data", json!("echo"), json!("beef") => Some(Kind::Differs); "too short for a hash")]
#[test_case("user_data", json!("f".repeat(40)), json!(SHA1) => Some(Kind::Differs); "another hash")]
#[test_case("revision", json!("main"), json!(SHA1) => Some(Kind::Differs); "a hash elsewhere")]
#[test_case("policy", json!(r#"{"a": 1}"#), json!(r#"{"a":1,"b":[],"c":{}}"#) => Some(Kind::Respelt); "empty members")]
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

#[test_case(json!({"a": false}), json!({"a": null}) => Vec::<Kind>::new(); "a blank")]
#[test_case(json!({"a": true}), json!({"a": null}) => vec![Kind::Differs]; "a lost value")]
#[test_case(json!({}), json!({"a": 1}) => vec![Kind::Filled]; "a new attribute")]
#[test_case(json!(["a", "b"]), json!(["b", "a"]) => vec![Kind::Reordered]; "a set")]
fn a_digest_is_compared_with_what_exists(expected: Value, live: Value) -> Vec<Kind> {
    kinds(&expected, &live, true, true)
}

#[test_case(false; "of values")]
#[test_case(true; "of digests")]
fn a_long_set_may_be_reordered(is_digested: bool) {
    let planned: Value = (1..300).collect();
    let live: Value = (1..300).rev().collect();
    assert_eq!(kinds(&planned, &live, true, is_digested), [Kind::Reordered]);
}

#[test]
fn an_unknown_item_of_a_list_hides_all_that_is_below_it() {
    let item = vec![Step::Key("rules".into()), Step::Index(1)];
    let node = Node::of_plan(
        json!({"rules": [1, null]}),
        &[],
        std::slice::from_ref(&item),
    );
    let below = [item, vec![Step::Key("port".into())]].concat();
    assert!(matches!(node.at(&below), Node::Unknown));
}

#[test_case(json!("text") => Kind::MaskedInOne; "a plain value")]
#[test_case(json!(null) => Kind::Differs; "nothing")]
fn a_secret_gives_way_to(actual: Value) -> Kind {
    let secret = Node::of_plan(json!("(sensitive 1)"), &[Path::new()], &[]);
    PLANNED.at(&[], &secret, &actual.into())[0].kind
}

#[test_case("/subscriptions/a/Web", "/subscriptions/a/web" => Some(true); "in Azure")]
#[test_case("/subscriptions/a/web", "/subscriptions/b/web" => Some(false); "another subscription")]
#[test_case("Web", "web" => Some(false); "elsewhere")]
fn only_azure_may_change_the_case_of_an_id(expected: &str, actual: &str) -> Option<bool> {
    Tally::default().add(PLANNED, &json!({"id": expected}), &json!({"id": actual}))
}

#[test_case(1, 2 => true; "one of three")]
#[test_case(1, 3 => false; "one of four")]
#[test_case(4, 8 => true; "four of twelve")]
fn other_objects_show_another_stack(different: usize, same: usize) -> bool {
    let different = vec![ADDRESS.to_owned(); different];
    Tally { same, different }.shows_another_stack()
}

#[test]
fn a_mark_of_one_plan_outweighs_many_common_ones() {
    let marks = |marks: &str| -> BTreeSet<String> { marks.chars().map(String::from).collect() };
    let second = [marks("abc"), marks("abc"), marks("z")];
    assert_eq!(pair_plans(&[marks("abcz")], &second), [Some(2)]);
}
