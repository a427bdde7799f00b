//! The ways in which operators report readiness, other than by a `Ready` condition.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, conditions, object, objections, with};

fn widget(spec: Value, status: Value) -> String {
    answer(object("acme.io/v1 WidgetPool", spec, status))
}

#[test_case(json!({"observedGeneration": 2, "replicas": 3, "readyReplicas": 3}) => "pass"; "full")]
#[test_case(json!({"replicas": 3, "readyReplicas": 3}) => "unproven, retry"; "of no known generation")]
#[test_case(json!({"observedGeneration": 2, "replicas": 3}) => "unproven, retry"; "with none ready")]
#[test_case(json!({"observedGeneration": 2, "replicas": 4, "readyReplicas": 3}) => "pending"; "with an old pod")]
#[test_case(json!({"observedGeneration": 2, "readyReplicas": 3, "updatedReplicas": 1}) => "pending"; "partly updated")]
#[test_case(json!({"observedGeneration": 2, "readyReplicas": 3, "updatedReplicas": 1, "expectedUpdatedReplicas": 1}) => "pass"; "as far as intended")]
#[test_case(json!({"observedGeneration": 2, "replicas": 3, "readyReplicas": 3, "currentRevision": "a", "updateRevision": "b"}) => "pending"; "with none updated")]
#[test_case(json!({"phase": "Ready", "desiredWorkers": 2, "readyWorkers": 1}) => "pending"; "beside a phase")]
#[test_case(json!({"phase": "Ready", "store": {"size": 2, "ready": 1}}) => "pending"; "of a part")]
fn counters_for_three_replicas(status: Value) -> String {
    widget(json!({"replicas": 3}), status)
}

#[test_case("WidgetSynchronized=True" => "pass")]
#[test_case("acme.io/ReconcileSucceeded=True" => "pass")]
#[test_case("DatabaseReady=True" => "pending")]
#[test_case("Finished=True/Failed" => "fail, retry")]
#[test_case("Ready=True Updated=False" => "pending")]
#[test_case("Ready=True PartiallyReady=True" => "pending")]
#[test_case("Ready=True Active=False" => "pass")]
fn a_condition_of_another_name(text: &str) -> String {
    widget(json!({}), conditions(text))
}

#[test_case(json!({"poolStatus": "Running"}) => "pass"; "the kind's own phase")]
#[test_case(json!({"backupStatus": "Running"}) => "unproven, retry"; "a part's phase")]
#[test_case(json!({"poolStatus": "Running", "currentState": "Sealed"}) => "unproven, retry"; "an unknown one beside it")]
#[test_case(json!({"scale": {"statusReplicas": "2/2"}}) => "pass"; "a full ratio")]
#[test_case(json!({"scale": {"statusReplicas": "1/2"}}) => "pending"; "a ratio that is short")]
#[test_case(json!({"phase": "Ready", "isRollingUpdate": true}) => "pending"; "a busy flag")]
#[test_case(json!({"state": "AlreadyExists"}) => "unproven, retry"; "a good word in a phrase")]
#[test_case(json!({"phase": "Ready", "errorMessage": "no quota"}) => "fail, retry"; "an error")]
#[test_case(json!({"phase": "Ready", "error": "None"}) => "pass"; "no error")]
#[test_case(json!({"phase": "Ready", "version": "1.2.2"}) => "pending"; "the old version")]
#[test_case(json!({"phase": "Ready", "version": "v1.2.3-4"}) => "pass"; "the new version")]
#[test_case(json!({"phase": "Ready", "disk": conditions("Ready=False")}) => "pending"; "a part's condition")]
#[test_case(json!({"ingress": [conditions("Admitted=True")]}) => "pass"; "admitted")]
#[test_case(json!({"ingress": [conditions("Admitted=True"), conditions("Admitted=False")]}) => "pending"; "refused by one")]
#[test_case(json!({"ancestors": [conditions("Accepted=True@1")]}) => "pending"; "accepted before")]
fn other_fields(status: Value) -> String {
    widget(json!({"version": "1.2.3"}), status)
}

#[test_case(Value::Null => "pass"; "no status")]
#[test_case(json!({"validationMessages": [{"level": "ERROR"}]}) => "fail, retry"; "an analyser's error")]
#[test_case(conditions("Reconciled=False") => "pending"; "not distributed")]
fn a_kind_that_needs_no_status(status: Value) -> String {
    answer(object("networking.istio.io/v1 Sidecar", json!({}), status))
}

#[test_case("Ready=True", 2 => "gap")]
#[test_case("Ready=True", 1 => ""; "never changed")]
#[test_case("Ready=True@2", 2 => "")]
fn a_status_may_be_stale(text: &str, generation: i64) -> String {
    let mut widget = object("acme.io/v1 Widget", json!({}), conditions(text));
    widget["metadata"]["generation"] = json!(generation);
    objections(json!({}), Fake::default().object("objects", widget))
}

#[test_case("Available=False" => "pending")]
#[test_case("Available=True" => "pass")]
fn a_deployments_conditions_must_agree_with_its_counters(text: &str) -> String {
    let mut deployment = super::deployment("web");
    deployment["status"] = with(deployment["status"].take(), conditions(text));
    answer(deployment)
}

#[test]
fn a_suspended_cron_job_is_settled() {
    let status = json!({"lastScheduleTime": "2026-01-01T10:00:00Z"});
    assert_eq!(
        answer(object("batch/v1 CronJob", json!({"suspend": true}), status)),
        "pass"
    );
}
