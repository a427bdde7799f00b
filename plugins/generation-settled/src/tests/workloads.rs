//! A workload passes only when every counter agrees for this generation.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, conditions, object, with};

/// A workload of two replicas that is settled, but for the changes.
fn workload(kind: &str, spec_changes: Value, status_changes: Value) -> String {
    let spec = with(json!({"replicas": 2}), spec_changes);
    let settled = json!({
        "observedGeneration": 2,
        "replicas": 2,
        "updatedReplicas": 2,
        "readyReplicas": 2,
        "availableReplicas": 2,
    });
    let status = with(settled, status_changes);
    answer(object(&format!("apps/v1 {kind}"), spec, status))
}

fn past_deadline() -> Value {
    conditions("Progressing=False/ProgressDeadlineExceeded")
}

fn on_delete() -> Value {
    json!({"updateStrategy": {"type": "OnDelete"}})
}

#[test_case(json!({}) => "pass"; "settled")]
#[test_case(json!({"observedGeneration": 1}) => "pending"; "stale")]
#[test_case(json!({"observedGeneration": null}) => "pending"; "not observed")]
#[test_case(json!({"replicas": 3}) => "pending"; "an old pod is left")]
#[test_case(json!({"updatedReplicas": 1}) => "pending"; "a pod is not updated")]
#[test_case(json!({"availableReplicas": 1}) => "pending"; "a pod is not available")]
#[test_case(json!({"availableReplicas": "2"}) => "pass"; "a counter written as a string")]
#[test_case(past_deadline() => "fail"; "past its deadline")]
#[test_case(with(past_deadline(), json!({"observedGeneration": 1})) => "pending"; "stale failure")]
fn deployment(status: Value) -> String {
    workload("Deployment", json!({}), status)
}

#[test]
fn a_paused_deployment_needs_a_person() {
    let paused = workload("Deployment", json!({"paused": true}), json!({}));
    assert_eq!(paused, "unproven");
}

#[test_case(json!({}) => "pass"; "settled")]
#[test_case(json!({"availableReplicas": null}) => "pending"; "no pod is available")]
fn replica_set(status: Value) -> String {
    workload("ReplicaSet", json!({}), status)
}

#[test_case(json!({}), json!({}) => "pass"; "settled")]
#[test_case(json!({}), json!({"readyReplicas": 1}) => "pending"; "a pod is not ready")]
#[test_case(json!({}), json!({"updatedReplicas": 1}) => "pending"; "a pod is not updated")]
#[test_case(json!({}), json!({"availableReplicas": null}) => "pass"; "no availability reported")]
#[test_case(
    json!({"minReadySeconds": 9}), json!({"availableReplicas": 1})
    => "pending"; "a pod has not been ready for long enough"
)]
#[test_case(
    json!({"updateStrategy": {"rollingUpdate": {"partition": 1}}}), json!({"updatedReplicas": 1})
    => "pass"; "a partition holds a pod back"
)]
#[test_case(
    on_delete(), json!({"updatedReplicas": 0, "updateRevision": "b", "currentRevision": "a"})
    => "unproven"; "on delete with old pods"
)]
#[test_case(
    on_delete(), json!({"updatedReplicas": 0, "updateRevision": "a", "currentRevision": "a"})
    => "pass"; "on delete with one revision"
)]
fn stateful_set(spec: Value, status: Value) -> String {
    workload("StatefulSet", spec, status)
}

#[test_case(json!({}), json!({}) => "pass"; "settled")]
#[test_case(json!({}), json!({"numberAvailable": 1}) => "pending"; "a pod is not available")]
#[test_case(on_delete(), json!({"updatedNumberScheduled": null}) => "unproven"; "on delete")]
fn daemon_set(spec: Value, changes: Value) -> String {
    let settled =
        json!({"desiredNumberScheduled": 2, "numberAvailable": 2, "updatedNumberScheduled": 2});
    workload("DaemonSet", spec, with(settled, changes))
}
