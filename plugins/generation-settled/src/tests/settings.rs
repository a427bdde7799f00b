//! A policy names objects, and teaches the check new kinds.

use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer_with, conditions, deployment, object};

fn widget(spec: Value) -> Value {
    let status = json!({"shards": [{"mode": "up"}], "ports": {"80": "open"}});
    object("acme.io/v1 Widget", spec, status)
}

fn one_rule(when: Value, then: &str) -> Value {
    json!({"kinds": [{"kinds": ["acme.io/*"], "rules": [{"when": when, "then": then}]}]})
}

#[test_case(json!({"status.shards.*.mode": "up", "status.error": ""}) => "pass"; "matches")]
#[test_case(json!({"status.shards.*.mode": "down"}) => "unproven, retry"; "does not match")]
#[test_case(json!({"status.shards.0.mode": "up"}) => "pass"; "by a position")]
#[test_case(json!({"status.ports.80": "open"}) => "pass"; "by a key that is a number")]
fn a_rule(when: Value) -> String {
    answer_with(one_rule(when, "pass"), &[widget(json!({}))])
}

#[test]
fn a_ready_condition_is_waited_for() {
    let settings = json!({"kinds": [{"kinds": ["*/Widget"], "ready": ["Up"]}]});
    assert_eq!(answer_with(settings, &[widget(json!({}))]), "pending");
}

#[test_case("pass" => "pass"; "can pass it")]
#[test_case("pending" => "unproven"; "cannot wait for it")]
fn a_rule_on_a_suspended_object(then: &str) -> String {
    let mut suspended = widget(json!({"suspend": true}));
    suspended["metadata"]["annotations"] = json!({"acme.io/done": "yes"});
    let settings = one_rule(json!({"annotation.acme.io/done": "yes"}), then);
    answer_with(settings, &[suspended])
}

#[test_case(json!({"require": ["ConfigMap/n/*"]}) => "pass"; "required and there")]
#[test_case(json!({"require": ["Deployment/n/x"]}) => "unproven, retry"; "required and missing")]
#[test_case(json!({"ignore": ["ConfigMap/*"]}) => "unproven, retry"; "all ignored")]
fn named_objects(settings: Value) -> String {
    let config_map = object("v1 ConfigMap", json!(null), json!(null));
    answer_with(settings, &[config_map])
}

#[test_case("Up=True" => "pass")]
#[test_case("Up=False Ready=True" => "pending")]
#[test_case("Up=True Spare=False" => "pass")]
fn a_ready_condition_decides(text: &str) -> String {
    let settings = json!({"kinds": [{"kinds": ["*/Widget"], "ready": ["Up"]}]});
    let widget = object("acme.io/v1 Widget", json!({}), conditions(text));
    answer_with(settings, &[widget])
}

#[test_case(json!({}) => Some(1); "by default")]
#[test_case(json!({"images": []}) => None; "unless the policy requires an image")]
fn objects_alone_are_examined(with: Value) -> Option<u64> {
    let settings = settings(with);
    let inputs = crate::inputs(&settings).unwrap();
    let fake = Fake::default().object("objects", deployment("web"));
    let outcome = fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    });
    outcome.ok().map(|outcome| outcome.examined)
}
