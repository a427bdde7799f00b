//! A failed Pod is left to its owner, but only if the owner is there.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, answer_with, conditions, object};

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
    let fake = mergeproof_sdk::testing::Fake::default().object("objects", failed_pod("Job", "old"));
    let fake = fake.object("objects", super::deployment("web"));
    assert_eq!(super::objections(json!({}), fake), "gap");
}
