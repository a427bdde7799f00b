//! A child that follows the same repository must have the commit.

use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use test_case::test_case;

use super::{
    MINE, NEW, OLD, application, conditions, deployment, object, objections, with, with_clone,
};

const UNSEEN: &str = "4444444444444444444444444444444444444444";

fn judge(clone: Fake, source: Value, revision: &str) -> String {
    let mut child = application("child", &["apps/Deployment"]);
    child["spec"]["source"] = with(child["spec"]["source"].take(), source);
    child["status"]["sync"]["revision"] = json!(revision);
    let fake = clone.object("delivery", application("root", &["apps/Deployment"]));
    objections(
        json!({}),
        fake.object("objects", child)
            .object("objects", deployment("web")),
    )
}

#[test_case(json!({}), MINE => ""; "at the commit")]
#[test_case(json!({}), NEW => ""; "past the commit")]
#[test_case(json!({}), OLD => "pending not-live"; "behind")]
#[test_case(json!({"targetRevision": "HEAD"}), OLD => "pending not-live"; "behind on the default branch")]
#[test_case(json!({"repoURL": "https://mirror.example/deploy"}), OLD => "pending not-live"; "behind on a mirror")]
#[test_case(json!({}), "main" => "pending not-live"; "unresolved")]
#[test_case(json!({}), UNSEEN => "unproven not-live"; "unknown to the clone")]
#[test_case(json!({"repoURL": "https://example.com/other"}), UNSEEN => ""; "another repository")]
#[test_case(json!({"targetRevision": "v1.2.0"}), OLD => "gap"; "pinned to a version")]
#[test_case(json!({"targetRevision": OLD}), OLD => "gap"; "pinned to a commit")]
#[test_case(json!({"targetRevision": "prod"}), OLD => "unproven not-live"; "another branch")]
#[test_case(json!({"targetRevision": "prod", "path": "other"}), OLD => "gap"; "another branch and folder")]
fn a_child_application(source: Value, revision: &str) -> String {
    judge(with_clone(), source, revision)
}

#[test]
fn the_change_to_a_child_was_reverted() {
    assert_eq!(
        judge(with_clone().revert(NEW, "child/app.yaml"), json!({}), NEW),
        "fail not-live"
    );
}

#[test_case(MINE => "")]
#[test_case(OLD => "pending not-live")]
fn a_child_kustomization(revision: &str) -> String {
    let at = |revision: &str| {
        let status = json!({
            "lastAppliedRevision": format!("main@sha1:{revision}"),
            "inventory": {"entries": [{"id": "n_x_apps_Deployment"}]},
        });
        let spec = json!({"sourceRef": {"kind": "GitRepository", "name": "deploy"}});
        object(
            "kustomize.toolkit.fluxcd.io/v1 Kustomization",
            spec,
            with(conditions("Ready=True@2"), status),
        )
    };
    let fake = with_clone()
        .object("delivery", at(MINE))
        .object("objects", at(revision));
    objections(json!({}), fake.object("objects", deployment("web")))
}

#[test_case("./child" => "gap"; "the commit changes its chart")]
#[test_case("./other" => ""; "the commit leaves its chart alone")]
fn a_release_that_goes_by_its_charts_version(chart: &str) -> String {
    let source = json!({"kind": "GitRepository", "name": "deploy"});
    let inventory = json!({"inventory": {"entries": [{"id": "n_x_apps_Deployment"}]}});
    let status = with(
        inventory.clone(),
        json!({"lastAppliedRevision": format!("main@sha1:{MINE}")}),
    );
    let root = object(
        "kustomize.toolkit.fluxcd.io/v1 Kustomization",
        json!({"sourceRef": source}),
        status,
    );
    let spec = json!({"chart": {"spec": {"chart": chart, "sourceRef": source}}});
    let release = object(
        "helm.toolkit.fluxcd.io/v2 HelmRelease",
        spec,
        with(conditions("Ready=True@2"), inventory),
    );
    let fake = with_clone()
        .object("delivery", root)
        .object("objects", release);
    objections(json!({}), fake.object("objects", deployment("web")))
}

#[test_case(true, "stage/prod" => false; "a branch that the stage checks")]
#[test_case(true, "v1.2.0" => true; "a pin")]
#[test_case(false, "stage/prod" => true; "a branch that nothing checks")]
fn a_stages_child_leaves_a_gap_for(is_checked: bool, reference: &str) -> bool {
    let commit = json!({"repoURL": "https://example.com/deploy", "id": MINE, "branch": "main"});
    let mut status = json!({"freightHistory": [{"items": {"Warehouse/w": {"commits": [commit]}}}]});
    if is_checked {
        status["health"] = json!({"output": [{"applicationStatuses": []}]});
    }
    let stage = object("kargo.akuity.io/v1alpha1 Stage", json!({}), status);
    let mut child = application("child", &[]);
    child["spec"]["source"]["targetRevision"] = reference.into();
    child["status"]["sync"]["revision"] = OLD.into();
    let fake = with_clone()
        .object("delivery", stage)
        .object("objects", child);
    let outcome = crate::check(&settings(json!({})), &fake.into()).unwrap();
    assert!(outcome.findings.is_empty(), "{:?}", outcome.brief());
    outcome.gaps.iter().any(|gap| gap.contains(reference))
}
