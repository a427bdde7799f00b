//! An edit can delete what an object deploys or defines.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, editing, with_spec};

const APPLICATION: &str = "argoproj.io/v1alpha1 Application - a";
const APPLICATION_SET: &str = "argoproj.io/v1alpha1 ApplicationSet - a";
const CRD: &str = "apiextensions.k8s.io/v1 CustomResourceDefinition - c";
const HELM_RELEASE: &str = "helm.toolkit.fluxcd.io/v2 HelmRelease n a";

fn edit(id: &str, old_spec: Value, new_spec: Value) -> String {
    answer(
        json!({}),
        &[with_spec(id, old_spec)],
        &[with_spec(id, new_spec)],
    )
}

#[test_case(json!([{"name": "v2"}, {"name": "v1"}]) => ""; "may drop an unserved version")]
#[test_case(json!([{"name": "v1", "served": false}]) => "fail crd-version"; "must go on serving")]
fn a_crd(new_versions: Value) -> String {
    let old = json!({"versions": [{"name": "v1"}, {"name": "v0", "served": false}]});
    edit(CRD, old, json!({"versions": new_versions}))
}

#[test_case(json!([1]), json!([2, 1]) => ""; "that grows")]
#[test_case(json!([1, 2]), json!([1]) => "unproven generator-changed"; "that shrinks")]
fn a_list_generator(old_elements: Value, new_elements: Value) -> String {
    let old = json!({"generators": [{"list": {"elements": old_elements}}]});
    let new = json!({"generators": [{"list": {"elements": new_elements}}]});
    edit(APPLICATION_SET, old, new)
}

#[test]
fn another_generator_deletes_nothing() {
    let git = json!({"git": {"revision": "main"}});
    let old = json!({"generators": [git]});
    let new = json!({"generators": [git, {"clusters": {}}]});
    assert_eq!(edit(APPLICATION_SET, old, new), "");
}

#[test_case(json!({"values": 1}), json!({"values": 2}) => ""; "with other values")]
#[test_case(json!({}), json!({"releaseName": "b"}) => "fail relocated"; "with another name")]
fn a_helm_release(old: Value, new: Value) -> String {
    edit(HELM_RELEASE, old, new)
}

#[test_case("kustomize.config.k8s.io/v1beta1 Kustomization n a", "targetNamespace: b"; "kustomize")]
#[test_case("app.k8s.io/v1beta1 Application n a", "destination: {namespace: b}"; "an application")]
#[test_case("helm.fluxcd.io/v1 HelmRelease n a", "releaseName: b"; "a release")]
#[test_case("acme.io/v1 ApplicationSet n a", "template: {metadata: {name: b}}"; "a set")]
fn a_namesake_of_another_group_is_no_owner(id: &str, new: &str) {
    assert_eq!(editing(id, "", new), "");
}

#[test]
fn a_field_of_an_unexpected_type_hides_no_other() {
    let old = json!({"destination": {"name": 7, "namespace": "a"}});
    let new = json!({"destination": {"name": 7, "namespace": "b"}});
    assert_eq!(edit(APPLICATION, old, new), "fail relocated");
}

#[test]
fn a_list_is_not_read_as_a_blocks_fields() {
    let old = json!({"destination": {"namespace": "a"}});
    let new = json!({"destination": ["a"]});
    assert_eq!(edit(APPLICATION, old, new), "fail relocated");
}
