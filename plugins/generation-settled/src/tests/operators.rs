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
#[test_case(json!({"observedGeneration": 2}) => "unproven, retry"; "with no counter")]
#[test_case(json!({"phase": "Ready", "desiredWorkers": 2, "readyWorkers": 2}) => "pass"; "of other units")]
#[test_case(json!({"phase": "Ready", "available": 0, "total": 5}) => "pass"; "of what is free")]
#[test_case(json!({"phase": "Ready", "availableBytes": 1, "totalBytes": 5}) => "pass"; "of bytes")]
#[test_case(json!({"phase": "Ready", "minAvailableReplicas": 1, "minReplicas": 2}) => "pass"; "of limits")]
#[test_case(json!({"phase": "Ready", "unavailableReplicas": 2}) => "pending"; "with some unavailable")]
#[test_case(json!({"phase": "Ready", "unavailableReplicas": 0}) => "pass"; "with none unavailable")]
#[test_case(json!({"phase": "Ready", "replicas": 3, "currentRevision": "a", "updateRevision": "a"}) => "pass"; "at one revision")]
#[test_case(json!({"phase": "Ready", "replicas": 3, "updateRevision": "b"}) => "pass"; "with no current revision")]
#[test_case(json!({"phase": "Ready", "replicas": 3, "updatedReplicas": 3, "currentRevision": "a", "updateRevision": "b"}) => "pass"; "all at the new revision")]
#[test_case(json!({"phase": "Ready", "cluster": {"readyReplicas": 2}}) => "pending"; "of its cluster")]
#[test_case(json!({"observedGeneration": 2, "readyReplicas": 1, "updatedReplicas": 1, "expectedUpdatedReplicas": 1}) => "pending"; "with only the updated pod ready")]
fn counters_for_three_replicas(status: Value) -> String {
    widget(json!({"replicas": 3}), status)
}

#[test_case(json!({"replicas": 3, "readyReplicas": 1}) => "pending"; "fewer than exist")]
#[test_case(json!({"count": 1, "desired": 3, "ready": 1}) => "pending"; "fewer than are desired")]
#[test_case(json!({"replicas": 3, "readyReplicas": 3, "desiredWorkers": 5}) => "pass"; "all, beside other units")]
#[test_case(json!({"replicas": 0, "readyReplicas": 0}) => "unproven, retry"; "none of none")]
fn ready_pods_with_no_number_in_the_spec(status: Value) -> String {
    widget(json!({}), with(status, json!({"observedGeneration": 2})))
}

#[test_case(json!({"replicas": 0}) => "pass"; "no pod")]
#[test_case(json!({"shards": 2}) => "pass"; "only other units")]
#[test_case(json!({"readyReplicas": 1}) => "unproven, retry"; "a pod")]
fn scaled_to_zero_with(status: Value) -> String {
    let status = with(status, json!({"observedGeneration": 2}));
    widget(json!({"replicas": 0}), status)
}

#[test_case(2 => "pending")]
#[test_case(3 => "pass")]
fn three_members_are_wanted_and_it_has(current: i64) -> String {
    let status = json!({"phase": "Ready", "currentMembers": current});
    widget(json!({"members": 3}), status)
}

#[test_case(json!({"observedGeneration": 2, "store": {"readyReplicas": 3}}) => "pass"; "full")]
#[test_case(json!({"observedGeneration": 2, "store": {"readyReplicas": 2}}) => "pending"; "short")]
#[test_case(json!({"store": {"readyReplicas": 3}}) => "unproven, retry"; "of no known generation")]
#[test_case(json!({"observedGeneration": 2, "store": {"cache": {"size": 1, "ready": 1}}}) => "unproven, retry"; "only of a part of it")]
fn counters_of_a_group_of_three(status: Value) -> String {
    widget(json!({"store": {"replicas": 3}}), status)
}

#[test_case("statuses", json!({"ready": true}) => "pass"; "ready")]
#[test_case("statuses", json!({"ready": false}) => "pending"; "not ready")]
#[test_case("statuses", json!({"state": "Accepted"}) => "pass"; "accepted")]
#[test_case("statuses", json!({"state": "Sealed"}) => "unproven, retry"; "an unknown word")]
#[test_case("statuses", json!({"observedGeneration": 2}) => "unproven, retry"; "only a generation")]
#[test_case("byPod", json!({"observedGeneration": 2}) => "pass"; "gatekeeper has loaded it")]
#[test_case("byPod", json!({"id": "a"}) => "unproven, retry"; "gatekeeper has not")]
#[test_case("disks", json!({"ready": true, "state": "Accepted"}) => "unproven, retry"; "only of a part")]
fn a_controllers_report(key: &str, report: Value) -> String {
    widget(json!({}), json!({key: [report]}))
}

#[test_case("OutOfSync" => "pending")]
#[test_case("NotReady" => "pending")]
#[test_case("Warning" => "pending")]
#[test_case("Upgrade" => "pending")]
#[test_case("Unknown" => "pass")]
fn a_ready_object_has_a_part_in(state: &str) -> String {
    widget(
        json!({}),
        json!({"phase": "Ready", "disk": {"state": state}}),
    )
}

#[test_case("Postgresql", json!({"postgresStatus": "Running"}) => "pass"; "a key that shortens the kind")]
#[test_case("Postgresql", json!({"postStatus": "Running"}) => "unproven, retry"; "a key that only starts alike")]
#[test_case("ScheduledBackup", json!({"phase": "Scheduled"}) => "pass"; "a schedule that is scheduled")]
#[test_case("Widget", json!({"phase": "Scheduled"}) => "unproven, retry"; "another kind that is")]
fn the_kind_gives_meaning_to(kind: &str, status: Value) -> String {
    answer(object(&format!("acme.io/v1 {kind}"), json!({}), status))
}

#[test_case("WidgetSynchronized=True" => "pass")]
#[test_case("acme.io/ReconcileSucceeded=True" => "pass")]
#[test_case("DatabaseReady=True" => "pending")]
#[test_case("Finished=True/Failed" => "fail, retry")]
#[test_case("Ready=True Updated=False" => "pending")]
#[test_case("Ready=True PartiallyReady=True" => "pending")]
#[test_case("Ready=True Active=False" => "pass")]
#[test_case("Ready=True Backup=Unknown Progressing=False" => "pass")]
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
#[test_case(json!({"phase": "Ready", "isRollingUpdate": false}) => "pass"; "a busy flag that is off")]
#[test_case(json!({"phase": "Ready", "isPrimary": true}) => "pass"; "another flag")]
#[test_case(json!({"phase": "Ready", "version": "1.2"}) => "pass"; "a version that is not exact")]
#[test_case(json!({"ready": "2/2"}) => "pass"; "its own ratio")]
#[test_case(json!({"store": {"ready": "2/2"}}) => "unproven, retry"; "a part's ratio")]
#[test_case(json!({"phase": "Sideways", "ready": true}) => "unproven, retry"; "an unknown phase beside a flag")]
#[test_case(json!({"phase": "PartiallyReady"}) => "pending"; "a weakened good word")]
#[test_case(json!({"state": "StatusOK"}) => "pass"; "a good word in capitals")]
#[test_case(json!({"operation": {"state": "Succeeded"}}) => "pass"; "its operation's phase")]
#[test_case(json!({"operation": {"backupState": "Succeeded"}}) => "unproven, retry"; "that of a part of its operation")]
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

#[test_case("snapshot.storage.k8s.io/v1 VolumeSnapshot" => "gap"; "an add-on's")]
#[test_case("resource.k8s.io/v1 Widget" => ""; "its own")]
fn a_kind_in_a_group_of_kubernetes_is_custom_if_it_is(kind: &str) -> String {
    let object = object(kind, json!({}), conditions("Ready=True"));
    objections(json!({}), Fake::default().object("objects", object))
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
