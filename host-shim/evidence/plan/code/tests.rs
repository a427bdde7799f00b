//! The secrets here are ordinary words, so that only their place can get them masked.

use serde_json::{Value, json};
use test_case::test_case;

use crate::evidence::{Evidence, Source};
use crate::model::{Kind, RunFacts};

/// A plan whose one resource, `module.m.t.a`, has `tiger` as its marked `password`.
fn plan(root_module: Value) -> Value {
    let change = json!({
        "actions": ["create"],
        "after": {"password": "tiger"},
        "after_sensitive": {"password": true},
    });
    json!({
        "format_version": "1.2",
        "planned_values": {},
        "resource_changes": [{"address": "module.m[0].t.a", "type": "t", "change": change}],
        "configuration": {"root_module": root_module},
    })
}

/// The configuration of each plan, as a check is given it.
fn masked(plans: &[Value]) -> Vec<Value> {
    let source = |plan: &Value| Source::new("plan", "plan", plan.to_string().into_bytes());
    let sources: Vec<Source> = plans.iter().map(source).collect();
    let evidence = Evidence::read(&sources, Kind::of_name, &RunFacts::default()).unwrap();
    let mut configurations = Vec::new();
    for (position, _) in (0..).zip(plans) {
        let code = evidence.code("plan", position).unwrap();
        configurations.push(serde_json::from_str(&code.configuration.value).unwrap());
    }
    configurations
}

fn in_module(name: &str, attribute: &str, word: &str) -> Value {
    let expressions = json!({attribute: {"constant_value": word}});
    let module = json!({"resources": [{"address": "t.a", "expressions": expressions}]});
    json!({"module_calls": {name: {"module": module}}})
}

fn output(is_sensitive: bool, word: &str) -> Value {
    let output = json!({"sensitive": is_sensitive, "expression": {"constant_value": word}});
    json!({"outputs": {"o": output}})
}

#[test_case(in_module("m", "password", "lion"), "lion" => true; "a marked attribute")]
#[test_case(in_module("m", "name", "lion"), "lion" => false; "another attribute")]
#[test_case(in_module("n", "password", "lion"), "lion" => false; "that attribute in another module")]
#[test_case(in_module("n", "key_wo", "lion"), "lion" => true; "a write-only attribute")]
#[test_case(in_module("n", "name", "tiger"), "tiger" => false; "another resource's equal word")]
#[test_case(output(true, "lion"), "lion" => true; "a sensitive output")]
#[test_case(output(false, "lion"), "lion" => false; "another output")]
#[test_case(output(false, "tiger"), "tiger" => true; "an output that is a secret")]
#[test_case(json!({"variables": {"v": {"default": "lion", "sensitive": true}}}), "lion" => true; "a sensitive default")]
#[test_case(json!({"variables": {"v": {"default": "lion", "ephemeral": true}}}), "lion" => true; "an ephemeral default")]
#[test_case(json!({"variables": {"v": {"default": "lion"}}}), "lion" => false; "another default")]
#[test_case(json!({"variables": {"v": {"default": "tiger"}}}), "tiger" => true; "a default that is a secret")]
#[test_case(json!({"variables": {"v": {"description": "tiger"}}}), "tiger" => false; "a description")]
fn the_constant_is_masked_in(root_module: Value, word: &str) -> bool {
    let configuration = masked(&[plan(root_module)]).remove(0);
    !configuration.to_string().contains(word)
}

#[test_case("tiger" => true; "a secret")]
#[test_case("lion" => false; "another word")]
fn a_variable_that_nothing_marks_is_masked_if_it_holds(word: &str) -> bool {
    let mut plan = plan(json!({"variables": {"v": {}}}));
    plan["variables"] = json!({"v": {"value": word}});
    let source = Source::new("plan", "plan", plan.to_string().into_bytes());
    let evidence = Evidence::read(&[source], Kind::of_name, &RunFacts::default()).unwrap();
    let code = evidence.code("plan", 0).unwrap();
    !code.variables.value.contains(word)
}

#[test]
fn different_constants_never_share_a_token() {
    let with = |words: [&str; 2]| {
        let variable = json!({"default": words, "sensitive": true});
        plan(json!({"variables": {"v": variable}}))
    };
    let mut tokens = std::collections::BTreeSet::new();
    for configuration in masked(&[with(["tiger", "lion"]), with(["zebra", "panda"])]) {
        let default = &configuration["root_module"]["variables"]["v"]["default"];
        tokens.extend(default.as_array().unwrap().iter().map(Value::to_string));
    }
    assert_eq!(tokens.len(), 4, "{tokens:?}");
}
