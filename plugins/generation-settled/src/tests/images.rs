//! The workloads must run the image that carries the change.

use serde_json::json;
use test_case::test_case;

use super::{NEW, deployment, object, objections, with_clone};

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
