//! A failed Pod is left to its owner, but only if the owner is there.

use mergeproof_sdk::Origin;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, answer_with, conditions, object, objections};

fn failed_pod(owner_kind: &str, owner_name: &str) -> Value {
    let mut pod = object("v1 Pod", json!({}), json!({"phase": "Failed"}));
    pod["metadata"]["ownerReferences"] = json!([{"kind": owner_kind, "name": owner_name}]);
    pod
}

#[test_case("Job", "x"; "job")]
#[test_case("ReplicaSet", "x-5fd48"; "replica set")]
fn it_fails_without_its_owner(kind: &str, name: &str) {
    assert_eq!(answer(failed_pod(kind, name)), "fail");
}

#[test]
fn its_job_decides() {
    let job = object("batch/v1 Job", json!({}), conditions("Complete=True"));
    let objects = [failed_pod("Job", "x"), job];
    assert_eq!(answer_with(json!({}), &objects), "pass");
}

#[test]
fn the_deployment_of_its_replica_set_decides() {
    let status = json!({"observedGeneration": 2});
    let deployment = object("apps/v1 Deployment", json!({"replicas": 0}), status);
    let objects = [failed_pod("ReplicaSet", "x-5fd48"), deployment];
    assert_eq!(answer_with(json!({}), &objects), "pass");
}

#[test]
fn beside_a_settled_workload_it_is_only_a_gap() {
    let fake = Fake::default().object("objects", failed_pod("Job", "old"));
    let fake = fake.object("objects", super::deployment("web"));
    assert_eq!(objections(json!({}), fake), "gap");
}

#[test_case("StatefulSet", None => ""; "its owner")]
#[test_case("StatefulSet", Some("eu") => "gap"; "its owner's namesake in another cluster")]
#[test_case("Node", None => "fail failed"; "an owner that replaces nothing")]
fn it_is_given_with(owner_kind: &str, cluster: Option<&str>) -> String {
    let status = json!({"observedGeneration": 2});
    let workload = object("apps/v1 StatefulSet", json!({"replicas": 0}), status);
    let origin = Origin {
        label: "objects".into(),
        cluster: cluster.map(String::from),
    };
    let fake = Fake::default().object("objects", failed_pod(owner_kind, "x"));
    objections(
        json!({}),
        fake.object("objects", workload).origin_of_last(origin),
    )
}

#[test_case("Failed=True" => "pass"; "has failed")]
#[test_case("" => "pending"; "is running")]
fn beside_its_cron_job_a_job(condition: &str) -> String {
    let mut job = object("batch/v1 Job", json!({}), conditions(condition));
    job["metadata"]["ownerReferences"] = json!([{"kind": "CronJob", "name": "x"}]);
    let cron_job = object("batch/v1 CronJob", json!({}), json!({}));
    answer_with(json!({}), &[job, cron_job])
}

#[test]
fn a_pod_that_has_not_failed_answers_for_itself() {
    let mut pod = failed_pod("ReplicaSet", "x-5fd48");
    pod["status"]["phase"] = "Pending".into();
    let objects = [pod, super::deployment("web")];
    assert_eq!(answer_with(json!({}), &objects), "pending");
}
