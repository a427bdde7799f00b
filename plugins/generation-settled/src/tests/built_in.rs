//! The other kinds that Kubernetes itself defines, and the kinds that have no status.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, conditions, object, run, with};

const EARLIER: &str = "2026-01-01T10:00:00Z";
const LATER: &str = "2026-01-01T11:00:00Z";

fn running(ready: &str) -> Value {
    with(conditions(ready), json!({"phase": "Running"}))
}

fn waiting(reason: &str) -> Value {
    json!({"phase": "Pending", "containerStatuses": [{"state": {"waiting": {"reason": reason}}}]})
}

#[test_case(json!({}), running("Ready=True") => "pass"; "ready")]
#[test_case(json!({}), running("Ready=False") => "pending"; "not ready")]
#[test_case(json!({"restartPolicy": "Never"}), running("Ready=True") => "pending"; "yet to end")]
#[test_case(json!({}), json!({"phase": "Succeeded"}) => "pass"; "succeeded")]
#[test_case(json!({}), json!({"phase": "Failed"}) => "fail"; "failed")]
#[test_case(json!({}), waiting("ErrImagePull") => "fail, retry"; "cannot pull its image")]
#[test_case(json!({}), waiting("CrashLoopBackOff") => "fail, retry"; "in a crash loop")]
#[test_case(json!({}), waiting("ContainerCreating") => "pending"; "starting")]
fn pod(spec: Value, status: Value) -> String {
    answer(object("v1 Pod", spec, status))
}

#[test_case("" => "pass"; "a service")]
#[test_case("PostSync" => "pending"; "a hook")]
fn a_pod_that_is_marked_as_long_lived(hook: &str) -> String {
    let spec = json!({"restartPolicy": "Never"});
    let mut pod = object("v1 Pod", spec, running("Ready=True"));
    pod["metadata"]["annotations"] = json!({
        "argocd.argoproj.io/ignore-restart-policy": "true",
        "argocd.argoproj.io/hook": hook,
    });
    answer(pod)
}

#[test]
fn a_pod_that_cannot_be_scheduled_says_why() {
    let status = conditions("PodScheduled=False/Unschedulable");
    let outcome = run(json!({}), &[object("v1 Pod", json!({}), status)]).unwrap();
    let message = &outcome.findings[0].message;
    assert_eq!(message, "PodScheduled=False (Unschedulable)");
}

#[test]
fn a_field_of_the_wrong_type_is_an_error() {
    let status = with(running("Ready=True"), json!({"containerStatuses": "none"}));
    let problem = run(json!({}), &[object("v1 Pod", json!({}), status)]).unwrap_err();
    let expected = "Pod/n/x is malformed: status.containerStatuses";
    assert!(problem.message.starts_with(expected), "{problem:?}");
}

#[test_case("ClusterIP" => "pass"; "needs no address")]
#[test_case("LoadBalancer" => "pending"; "waits for its address")]
fn service(service_type: &str) -> String {
    let spec = json!({"type": service_type});
    answer(object("v1 Service", spec, json!({})))
}

#[test]
fn an_ingress_with_an_address_passes() {
    let status = json!({"loadBalancer": {"ingress": [{}]}});
    let ingress = object("networking.k8s.io/v1 Ingress", json!({}), status);
    assert_eq!(answer(ingress), "pass");
}

#[test_case("v1 ConfigMap", json!(null) => "pass"; "passes by existing")]
#[test_case(
    "monitoring.coreos.com/v1 PodMonitor", conditions("Error=True")
    => "fail, retry"; "can still report an error"
)]
fn statusless_kind(kind: &str, status: Value) -> String {
    answer(object(kind, json!(null), status))
}

#[test_case(json!({"phase": "Bound", "capacity": {"storage": "1024Mi"}}) => "pass"; "bound")]
#[test_case(json!({"phase": "Bound", "capacity": {"storage": "1G"}}) => "pending"; "too small")]
#[test_case(json!({"phase": "Pending"}) => "pending"; "not bound")]
fn claim(status: Value) -> String {
    let spec = json!({"resources": {"requests": {"storage": "1Gi"}}});
    answer(object("v1 PersistentVolumeClaim", spec, status))
}

#[test_case("999", "1k")]
#[test_case("1000Ki", "1Mi")]
#[test_case("900Gi", "1T")]
#[test_case("1P", "1Pi")]
#[test_case("2Pi", "1E")]
#[test_case("1Gi", "1932735283200m")]
#[test_case("1932735283200m", "2Gi")]
#[test_case("1Gi", "2e9")]
fn a_claim_waits_to_grow_and_never_to_shrink(smaller: &str, larger: &str) {
    let claim = |requested: &str, capacity: &str| {
        let spec = json!({"resources": {"requests": {"storage": requested}}});
        let status = json!({"phase": "Bound", "capacity": {"storage": capacity}});
        answer(object("v1 PersistentVolumeClaim", spec, status))
    };
    assert_eq!(claim(larger, smaller), "pending");
    assert_eq!(claim(smaller, larger), "pass");
}

#[test_case(json!({}), "Suspended=False" => "pending"; "resumed")]
#[test_case(json!({"suspend": true}), "Complete=True" => "pass"; "suspended once complete")]
fn job(spec: Value, condition: &str) -> String {
    answer(object("batch/v1 Job", spec, conditions(condition)))
}

#[test_case(json!({}) => "pass"; "never scheduled")]
#[test_case(json!({"lastScheduleTime": LATER, "active": [{}]}) => "pending"; "in its first run")]
#[test_case(
    json!({"lastScheduleTime": LATER, "lastSuccessfulTime": EARLIER, "active": [{}]})
    => "pass"; "running after a success"
)]
#[test_case(
    json!({"lastScheduleTime": LATER, "lastSuccessfulTime": EARLIER})
    => "fail, retry"; "its latest run did not succeed"
)]
fn cron_job(status: Value) -> String {
    answer(object("batch/v1 CronJob", json!({}), status))
}

#[test_case(2, "DisruptionAllowed=False/InsufficientPods" => "pass"; "no pod to spare")]
#[test_case(1, "" => "pending"; "too few pods")]
#[test_case(2, "DisruptionAllowed=False/SyncFailed" => "fail, retry"; "cannot count its pods")]
fn disruption_budget(healthy: i64, condition: &str) -> String {
    let counters = json!({"observedGeneration": 2, "currentHealthy": healthy, "desiredHealthy": 2});
    let status = with(counters, conditions(condition));
    answer(object("policy/v1 PodDisruptionBudget", json!({}), status))
}
