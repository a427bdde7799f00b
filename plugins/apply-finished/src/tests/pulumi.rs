//! Pulumi's events, on their own. The end-to-end tests hold them to a preview.

use serde_json::{Value, json};
use test_case::test_case;

use crate::log::Log;

fn step(kind: &str, planning: bool) -> Value {
    let metadata = json!({"op": "create", "urn": "urn:pulumi:a::b::t::n", "new": {"custom": true}});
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
