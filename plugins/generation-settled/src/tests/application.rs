//! Argo CD's view of an Application counts, unless its resources are there to speak for themselves.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, answer_with, conditions, deployment, object, objections};

fn application(sync: &str, health: &str, sync_phase: &str) -> Value {
    let status = json!({
        "sync": {"status": sync},
        "health": {"status": health},
        "operationState": {"phase": sync_phase},
        "resources": [
            {"kind": "Pod", "namespace": "n", "name": "x"},
            {"kind": "ConfigMap", "name": "c"},
        ],
    });
    object("argoproj.io/v1alpha1 Application", json!({}), status)
}

#[test_case("Synced", "Healthy", "" => "pass"; "synced and healthy")]
#[test_case("OutOfSync", "Healthy", "" => "pending"; "out of sync")]
#[test_case("Synced", "Suspended", "" => "unproven"; "suspended")]
#[test_case("Synced", "Degraded", "" => "fail, retry"; "degraded")]
#[test_case("Synced", "Healthy", "Running" => "pending"; "a sync is running")]
#[test_case("Synced", "Healthy", "Failed" => "fail, retry"; "the last sync failed")]
fn alone(sync: &str, health: &str, sync_phase: &str) -> String {
    answer(application(sync, health, sync_phase))
}

#[test_case("Degraded", "Succeeded" => "pass"; "that is better")]
#[test_case("Healthy", "Failed" => "fail"; "that is worse")]
fn outranked_by_a_resource(health: &str, pod_phase: &str) -> String {
    let pod = object("v1 Pod", json!({}), json!({"phase": pod_phase}));
    answer_with(json!({}), &[application("Synced", health, ""), pod])
}

fn listing(kinds: &[&str], health: &str) -> Value {
    let mut application = super::application("web", kinds);
    application["status"]["health"]["status"] = health.into();
    application
}

#[test_case(&["apps/Deployment"] => "gap"; "all that it lists")]
#[test_case(&["apps/Deployment", "apps/StatefulSet"] => "fail failed"; "only some of that")]
#[test_case(&["/ConfigMap"] => "fail failed"; "none of that")]
fn a_degraded_application_is_given_with(kinds: &[&str]) -> String {
    let fake = Fake::default().object("objects", listing(kinds, "Degraded"));
    objections(json!({}), fake.object("objects", deployment("web")))
}

#[test_case("Healthy", "other" => "gap"; "healthy")]
#[test_case("Healthy", "hush" => "gap"; "healthy with a masked resource")]
#[test_case("Degraded", "hush" => "unproven masked"; "degraded with a masked resource")]
fn without_its_resources(health: &str, name: &str) -> String {
    let mut application = listing(&["apps/Deployment"], health);
    application["status"]["resources"][0]["name"] = name.into();
    let fake = Fake::default().secret("hush");
    objections(json!({}), fake.object("objects", application))
}

#[test]
fn under_a_delivery_a_lacking_resource_is_a_finding_and_no_gap() {
    let fake = Fake::default()
        .object("delivery", super::application("root", &["apps/Deployment"]))
        .object("objects", deployment("web"))
        .object("objects", listing(&["apps/StatefulSet"], "Healthy"));
    assert_eq!(objections(json!({}), fake), "unproven not-examined");
}

#[test_case(application("Synced", "Healthy", "Running")["status"].take() => "pending"; "a syncing application")]
#[test_case(application("Synced", "Degraded", "")["status"].take() => "fail, retry"; "a degraded one")]
#[test_case(json!({"sync": {"status": "Unknown"}, "health": {"status": "Healthy"}}) => "pending"; "one that is not compared")]
#[test_case(conditions("Ready=True") => "pass"; "something else")]
fn an_object_with_no_kind(status: Value) -> String {
    answer(json!({"metadata": {"name": "x"}, "status": status}))
}

#[test]
fn an_application_from_the_api_lists_its_resources() {
    let mut application = listing(&["apps/Deployment"], "Degraded");
    application["apiVersion"] = Value::Null;
    application["kind"] = Value::Null;
    let fake = Fake::default().object("objects", application);
    let fake = fake.object("objects", deployment("web"));
    assert_eq!(objections(json!({}), fake), "gap");
}
