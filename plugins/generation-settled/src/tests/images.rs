//! The workloads must run the image that carries the change.

use serde_json::{Value, json};
use test_case::test_case;

use super::{NEW, application, conditions, deployment, object, objections, run, with, with_clone};

#[test_case("r:5000/web", "r:5000/web:sha-2222222" => ""; "the commit in any tag")]
#[test_case("web", "docker.io/library/web:2222222222" => ""; "docker hub")]
#[test_case("web", "web:sha-1111111" => "pending image"; "an earlier build")]
#[test_case("web", "web:3333333333333333333333333333333333333333" => ""; "a later build")]
#[test_case("web", "web:latest" => "pending image"; "no commit")]
#[test_case("web", "web:222222" => "pending image"; "too few digits")]
#[test_case("web:main-{commit}", "web:main-2222222" => ""; "a template")]
#[test_case("web:main-{commit}", "web:test-2222222" => "pending image"; "another template")]
#[test_case("web:sha-2222222", "web:sha-2222222" => ""; "an exact tag with the commit")]
#[test_case("web:2.0", "web:2.0" => "gap"; "an exact tag without it")]
#[test_case("web:2.0", "web:2.0.1" => "pending image, gap"; "a longer tag")]
#[test_case("web", "api:2222222" => "unproven image"; "nothing runs it")]
fn a_named_image(expected: &str, running: &str) -> String {
    objections(
        json!({"images": [expected]}),
        with_clone().object("objects", deployment(running)),
    )
}

#[test]
fn a_later_build_has_reverted_the_commit() {
    let fake = with_clone()
        .revert(NEW, "child/app.yaml")
        .object("objects", deployment(&format!("web:{NEW}")));
    assert_eq!(objections(json!({"images": ["web"]}), fake), "fail image");
}

#[test_case("web:2.0" => "gap"; "its tag")]
#[test_case("web@sha256:b" => "gap"; "its digest")]
#[test_case("web:2.0@sha256:a" => "pending image, gap"; "its tag on another digest")]
#[test_case("web:1.0" => "pending image, gap"; "the one before")]
fn the_freights_image(running: &str) -> String {
    let freight = json!({"images": [{"repoURL": "web", "tag": "2.0", "digest": "sha256:b"}]});
    let status = json!({"freightHistory": [{"items": {"Warehouse/web": freight}}]});
    // The gap is that this Stage lists no Applications.
    let stage = object("kargo.akuity.io/v1alpha1 Stage", json!({}), status);
    objections(
        json!({}),
        with_clone()
            .object("delivery", stage)
            .object("objects", deployment(running)),
    )
}

#[test_case(""; "nothing")]
#[test_case(":2.0"; "no repository")]
#[test_case("web:"; "no tag after the colon")]
#[test_case("web:2.0 api:2.0"; "two in one")]
fn a_malformed_image_is_an_error(image: &str) {
    let problem = run(json!({"images": [image]}), &[deployment("web")]).unwrap_err();
    assert!(problem.message.contains("is not an image"), "{problem:?}");
}

#[test]
fn a_message_gives_both_images() {
    let outcome = run(
        json!({"images": ["web@sha256:b"]}),
        &[deployment("web:1.0")],
    )
    .unwrap();
    assert_eq!(
        outcome.findings[0].message,
        "it runs web:1.0, not web@sha256:b"
    );
}

fn with_image_named(objects: &[Value]) -> String {
    let mut fake = with_clone();
    for object in objects {
        fake = fake.object("objects", object.clone());
    }
    objections(json!({"images": ["web"]}), fake)
}

#[test]
fn a_container_that_is_named_like_the_image_is_no_image() {
    let mut workload = deployment("web:2222222");
    workload["spec"]["template"]["spec"]["containers"][0]["name"] = "web".into();
    assert_eq!(with_image_named(&[workload]), "");
}

#[test]
fn a_workload_may_run_any_of_the_tags_that_are_expected() {
    let fake = with_clone().object("objects", deployment("web:a-2222222"));
    let images = json!({"images": ["web:a-2222222", "web:b-2222222"]});
    assert_eq!(objections(images, fake), "");
}

#[test_case(json!({"paused": true}), json!({}) => "unproven needs-a-person"; "paused")]
#[test_case(json!({}), json!({"availableReplicas": 0}) => "pending image"; "unsettled")]
#[test_case(json!({}), conditions("Progressing=False/ProgressDeadlineExceeded") => "pending image"; "failing")]
fn a_workload_with_the_old_image_is(spec: Value, status: Value) -> String {
    let mut workload = deployment("web:1111111");
    workload["spec"] = with(workload["spec"].take(), spec);
    workload["status"] = with(workload["status"].take(), status);
    with_image_named(&[workload])
}

fn pods(count: i64) -> Value {
    json!({"observedGeneration": 2, "replicas": count, "availableReplicas": count})
}

#[test_case("apps/v1 ReplicaSet", json!({"replicas": 0}), pods(0), true => ""; "an empty replica set")]
#[test_case("apps/v1 ReplicaSet", json!({"replicas": 1}), pods(1), true => "pending image"; "one with a pod")]
#[test_case("batch/v1 Job", json!({}), conditions("Complete=True"), true => ""; "an earlier run")]
#[test_case("batch/v1 Job", json!({}), conditions("Complete=True"), false => "pending image"; "a job with no owner")]
#[test_case("v1 Pod", json!({}), json!({"phase": "Succeeded"}), true => ""; "a pod that has ended")]
#[test_case("v1 Pod", json!({}), json!({"phase": "Running"}), true => "pending image"; "one that runs")]
fn the_old_image_is_left_in(kind: &str, spec: Value, status: Value, is_owned: bool) -> String {
    let spec = with(spec, json!({"containers": [{"image": "web:1111111"}]}));
    let mut old = object(kind, spec, status);
    if is_owned {
        old["metadata"]["ownerReferences"] = json!([{"kind": "Owner", "name": "x"}]);
    }
    with_image_named(&[deployment("web:2222222"), old])
}

#[test_case(json!({"images": ["web"]}) => "pending not-settled"; "with an image")]
#[test_case(json!({}) => ""; "without one")]
fn the_deliverys_own_sync_is_judged(policy_settings: Value) -> String {
    let mut root = application("web", &["apps/Deployment"]);
    root["status"]["sync"]["status"] = "OutOfSync".into();
    let fake = with_clone().object("delivery", root);
    objections(
        policy_settings,
        fake.object("objects", deployment("web:2222222")),
    )
}
