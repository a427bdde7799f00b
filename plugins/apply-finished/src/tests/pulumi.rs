//! Pulumi's events, on their own and against a preview.

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Action, Evidence, Outcome, Step};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::objects::findings;
use crate::log::Log;
use crate::pulumi_inputs::check_inputs;

const URN: &str = "urn:pulumi:a::b::t::n";

fn step(kind: &str, planning: bool) -> Value {
    let metadata = json!({"op": "create", "urn": URN, "new": {"custom": true}});
    json!({kind: {"metadata": metadata, "planning": planning}})
}

fn read(events: &[Value]) -> Log {
    let lines: Vec<String> = events.iter().map(Value::to_string).collect();
    let mut log = Log::default();
    log.add(&lines.join("\n"));
    log
}

#[test_case(true => (0, 0); "a preview")]
#[test_case(false => (1, 1); "an update")]
fn only_an_update_completes_anything(planning: bool) -> (usize, usize) {
    let summary = json!({"summaryEvent": {"resourceChanges": {"create": 1}}});
    let log = read(&[
        step("resourcePreEvent", planning),
        step("resOutputsEvent", planning),
        summary,
    ]);
    (log.completed.len(), log.summaries)
}

#[test_case(step("resOpFailedEvent", false) => true; "a failed step")]
#[test_case(json!({"policyEvent": {"enforcementLevel": "mandatory"}}) => true; "a mandatory policy")]
#[test_case(json!({"policyEvent": {"enforcementLevel": "advisory"}}) => false; "an advisory policy")]
#[test_case(json!({"summaryEvent": {"result": "canceled"}}) => true; "a cancellation")]
fn an_update_fails_with(event: Value) -> bool {
    read(&[event]).error.is_some()
}

fn event(kind: &str, op: &str, urn: &str, new: &Value) -> Value {
    json!({kind: {"metadata": {"op": op, "urn": urn, "new": new}}})
}

fn judge(plan: Fake, mut events: Vec<Value>, counts: Value) -> String {
    events.push(json!({"summaryEvent": {"resourceChanges": counts}}));
    let lines: Vec<String> = events.iter().map(Value::to_string).collect();
    findings(plan, &[&lines.join("\n")])
}

fn start_and_end(ops: &[&str], urn: &str) -> Vec<Value> {
    let mut events = Vec::new();
    for op in ops {
        for kind in ["resourcePreEvent", "resOutputsEvent"] {
            events.push(event(kind, op, urn, &json!({"custom": true})));
        }
    }
    events
}

fn preview(action: Action) -> Fake {
    Fake::default().change(action, URN, json!({"size": 1}), json!({"size": 2}))
}

fn replace_in_doubt() -> Fake {
    preview(Action::Replace)
        .unknown("zone")
        .with(|change, _| change.replace_paths = vec![vec![Step::Key("zone".into())]])
}

fn importing(plan: Fake) -> Fake {
    plan.with(|change, _| change.imported = true)
}

const REPLACE: &[&str] = &["create-replacement", "replace", "delete-replaced"];

#[test_case(preview(Action::Create), &["create"], json!({"create": 1}); "a create")]
#[test_case(preview(Action::Update), &["update"], json!({"update": 1}); "an update")]
#[test_case(preview(Action::Delete), &["delete"], json!({"delete": 1}); "a delete")]
#[test_case(preview(Action::Forget), &["delete"], json!({"delete": 1}); "a delete that retains")]
#[test_case(preview(Action::Replace), REPLACE, json!({"replace": 1}); "a replace")]
#[test_case(importing(preview(Action::NoOp)), &["import"], json!({"import": 1}); "an import")]
#[test_case(
    importing(preview(Action::Replace)), &["import-replacement", "delete-replaced"],
    json!({"import": 1, "delete": 1}); "a replace by an import"
)]
#[test_case(replace_in_doubt(), REPLACE, json!({"replace": 1}); "a replace in doubt")]
#[test_case(replace_in_doubt(), &["update"], json!({"update": 1}); "one that became an update")]
#[test_case(replace_in_doubt(), &["same"], json!({"same": 1}); "one that was dropped")]
fn an_update_does_what_was_previewed(plan: Fake, ops: &[&str], counts: Value) {
    assert_eq!(judge(plan, start_and_end(ops, URN), counts), "");
}

#[test_case(preview(Action::Replace).unknown("zone"); "with no stated cause")]
#[test_case(
    replace_in_doubt().with(|change, _| change.replace_paths.push(vec![Step::Key("size".into())]));
    "with a known cause too"
)]
fn a_certain_replace_may_not_be_dropped(plan: Fake) {
    let found = judge(plan, start_and_end(&["same"], URN), json!({"same": 1}));
    assert!(found.starts_with("fail not-applied"), "{found}");
}

#[test_case("pulumi:providers:aws::default_6_0_0" => ""; "a default provider")]
#[test_case("pulumi:providers:aws::eu" => "fail not-planned"; "a named provider")]
#[test_case("aws:ec2/vpc:Vpc::default" => "fail not-planned"; "a resource called default")]
fn an_update_also_creates(resource: &str) -> String {
    let mut events = start_and_end(&["create"], URN);
    events.extend(start_and_end(
        &["create"],
        &format!("urn:pulumi:a::b::{resource}"),
    ));
    judge(preview(Action::Create), events, json!({"create": 1}))
}

#[test]
fn an_import_must_be_previewed() {
    let events = start_and_end(&["create", "import"], URN);
    let found = judge(preview(Action::Create), events, json!({"create": 1}));
    assert_eq!(found, "fail not-planned");
}

#[test_case(json!({"custom": false}) => ""; "a component")]
#[test_case(json!({"custom": true}) => "fail not-applied"; "a resource")]
#[test_case(json!({"provider": "p"}) => "fail not-applied"; "a provider's component")]
fn no_event_ends_the_create_of(new: Value) -> String {
    let start = event("resourcePreEvent", "create", URN, &new);
    judge(preview(Action::Create), vec![start], json!({"create": 1}))
}

/// The findings for an update with these inputs, and the number of gaps.
fn compare_inputs(plan: Fake, with: Value, inputs: Value) -> (String, usize) {
    let log = read(&[event(
        "resourcePreEvent",
        "update",
        URN,
        &json!({"inputs": inputs}),
    )]);
    let evidence: Evidence = plan.into();
    let changes = evidence.changes("plan");
    let mut outcome = Outcome::default();
    check_inputs(&changes, &log, &settings(with), &evidence, &mut outcome);
    (verdicts_and_codes(&outcome), outcome.gaps.len())
}

#[test_case(json!({"rules": [{"size": 2}]}), ""; "the planned ones")]
#[test_case(json!({"rules": [{"size": 0}]}), "fail other-value"; "another value")]
#[test_case(json!({"rules": [{"size": 2, "__defaults": ["size"]}], "__meta": "m"}), ""; "with pulumi's own notes")]
fn an_updates_inputs_are(inputs: Value, expected: &str) {
    let plan = Fake::default().update(URN, json!({}), json!({"rules": [{"size": 2}]}));
    assert_eq!(
        compare_inputs(plan, json!({}), inputs),
        (expected.into(), 0)
    );
}

#[test_case(preview(Action::Update).masked("size"), json!({}); "secret")]
#[test_case(preview(Action::Update), json!({"ignore": {"*": ["size"]}}); "ignored")]
fn an_input_that_is_not_compared_leaves_a_gap(plan: Fake, with: Value) {
    assert_eq!(
        compare_inputs(plan, with, json!({"size": 3})),
        (String::new(), 1)
    );
}
