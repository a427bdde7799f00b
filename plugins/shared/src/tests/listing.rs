//! What a delivery object lists as its own.

use serde_json::{Value, json};
use test_case::test_case;

use crate::listing::{Key, Listing, is_promoted_by};

const ARGO: &str = "argoproj.io/v1alpha1";

fn listed(api_version: &str, kind: &str, status: Value) -> String {
    let metadata = json!({"namespace": "cd"});
    let owner =
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "status": status});
    let objects = Listing::of(&owner).objects;
    let keys: Vec<String> = objects.iter().map(|it| it.key.to_string()).collect();
    keys.join(" ")
}

#[test_case(json!({"spec": {"destination": {}}}) => true; "from the API of Argo CD")]
#[test_case(json!({"spec": {}}) => false; "with no destination")]
#[test_case(json!({"kind": "Route", "spec": {"destination": {}}}) => false; "of another kind")]
fn an_object_with_no_group_is_an_application(object: Value) -> bool {
    Key::of(&object).owner().is_some()
}

#[test_case("", "Secret" => false; "a Secret")]
#[test_case("", "Service" => true; "a Service")]
#[test_case("aws.upbound.io", "Secret" => true; "a custom resource of that name")]
fn it_is_worth_reading(group: &str, kind: &str) -> bool {
    Key::new(group, kind, "shop", "web").is_worth_reading()
}

#[test_case(json!({"secretRef": {"name": "eu"}}) => Some("eu".into()); "a Secret")]
#[test_case(json!({"configMapRef": {"name": "eu"}}) => Some("eu".into()); "a ConfigMap")]
#[test_case(json!(null) => None; "nothing")]
fn flux_names_another_cluster_by(kube_config: Value) -> Option<String> {
    let owner = json!({
        "apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease",
        "spec": {"kubeConfig": kube_config},
    });
    Listing::of(&owner).cluster
}

#[test]
fn an_application_lists_no_hook_and_nothing_that_awaits_pruning() {
    let resources = json!([
        {"kind": "Job", "name": "hook", "hook": true},
        {"kind": "Job", "name": "old", "requiresPruning": true},
        {"kind": "Job", "name": "own"},
    ]);
    let status = json!({"resources": resources});
    assert_eq!(listed(ARGO, "Application", status), "Job/own");
}

#[test]
fn a_set_lists_its_applications() {
    let status = json!({"resources": [{"name": "web"}]});
    assert_eq!(listed(ARGO, "ApplicationSet", status), "Application/cd/web");
}

#[test_case("a", "web" => "Application/a/web"; "the same")]
#[test_case("b", "web" => "Application/a/web Application/b/web"; "a namesake")]
#[test_case("a", "api" => "Application/a/web Application/a/api"; "a neighbour")]
fn a_stage_names_a_second_application(namespace: &str, name: &str) -> String {
    let apps = json!([{"namespace": "a", "name": "web"}, {"namespace": namespace, "name": name}]);
    let status = json!({"health": {"argoCDApps": apps}});
    listed("kargo.akuity.io/v1alpha1", "Stage", status)
}

#[test_case("shop:dev, shop:prod" => true; "among others")]
#[test_case("shop:prod-eu" => false; "a longer name")]
fn an_application_authorizes_the_stage(stages: &str) -> bool {
    let annotations = json!({"kargo.akuity.io/authorized-stage": stages});
    let stage = Key::new("kargo.akuity.io", "Stage", "shop", "prod");
    is_promoted_by(&json!({"metadata": {"annotations": annotations}}), &stage)
}
