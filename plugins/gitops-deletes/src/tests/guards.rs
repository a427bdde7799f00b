//! A guard covers only its own controller and its own way of deleting.

use serde_json::{Value, json};
use test_case::test_case;

use super::{object, removing, specified, with_metadata};

const CLAIM: &str = "v1 PersistentVolumeClaim n a";

fn annotated(key: &str, value: &str) -> Value {
    with_metadata(CLAIM, "annotations", json!({key: value}))
}

fn with_options(options: &str) -> Value {
    annotated("argocd.argoproj.io/sync-options", options)
}

#[test_case("Validate=false, Prune=false" => "pass kept"; "its own guard")]
#[test_case("Delete=false" => "fail prune"; "the guard for a cascade")]
#[test_case("Prune=confirm" => "unproven prune"; "a confirmation")]
fn a_prune_with(options: &str) -> String {
    removing(json!({}), &[with_options(options)])
}

#[test_case("Delete=false" => "pass kept"; "its own guard")]
#[test_case("Prune=false" => "fail prune"; "the guard for a prune")]
fn a_cascade_with(options: &str) -> String {
    removing(json!({"cascade": true}), &[with_options(options)])
}

#[test_case("" => "pass kept"; "apply by default")]
#[test_case("Prune=true" => "fail prune"; "yield to the objects own")]
fn the_applications_options(own_options: &str) -> String {
    let with = json!({"sync-options": ["Prune=false"]});
    removing(with, &[with_options(own_options)])
}

#[test]
fn no_guard_keeps_an_object_whose_namespace_goes() {
    let removed = [with_options("Prune=false"), object("v1 Namespace - n")];
    assert_eq!(removing(json!({}), &removed), "fail prune, fail prune");
}

#[test]
fn flux_ignores_argo_cds_guard() {
    let findings = removing(
        json!({"controller": "flux"}),
        &[with_options("Prune=false")],
    );
    assert_eq!(findings, "fail prune");
}

#[test_case(json!({}) => "pass kept"; "by default")]
#[test_case(json!({"controller": "argocd"}) => "fail prune"; "under argo cd")]
fn the_guard_of_flux(with: Value) -> String {
    removing(
        with,
        &[annotated("kustomize.toolkit.fluxcd.io/prune", "disabled")],
    )
}

#[test_case(json!({}) => "fail prune"; "in a prune")]
#[test_case(json!({"controller": "helm"}) => "pass kept"; "under helm")]
#[test_case(json!({"cascade": true}) => "pass kept"; "in a cascade")]
fn the_guard_of_helm(with: Value) -> String {
    removing(with, &[annotated("helm.sh/resource-policy", "keep")])
}

#[test_case(json!({}) => "fail prune"; "in a prune")]
#[test_case(json!({"cascade": true}) => "pass kept"; "in a cascade")]
fn a_crd(with: Value) -> String {
    removing(
        with,
        &[object(
            "apiextensions.k8s.io/v1 CustomResourceDefinition - c",
        )],
    )
}

#[test_case("prune", "Disabled" => "pass kept"; "in another case")]
#[test_case("prune", "enabled" => "fail prune"; "that is off")]
#[test_case("reconcile", "disabled" => "pass kept"; "against reconciling")]
#[test_case("ssa", "ignore" => "pass kept"; "against applying")]
#[test_case("ssa", "IfNotPresent" => "fail prune"; "against updating only")]
fn an_option_of_flux(option: &str, value: &str) -> String {
    let key = format!("kustomize.toolkit.fluxcd.io/{option}");
    removing(
        json!({}),
        &[with_metadata(CLAIM, "labels", json!({key: value}))],
    )
}

#[test]
fn argo_cd_minds_the_case_of_its_guard() {
    assert_eq!(
        removing(json!({}), &[with_options("Prune=False")]),
        "fail prune"
    );
}

#[test_case(false => "fail prune"; "in an upgrade")]
#[test_case(true => "pass kept"; "in an uninstall")]
fn helms_guard_in_another_case(cascade: bool) -> String {
    let with = json!({"controller": "helm", "cascade": cascade});
    removing(with, &[annotated("helm.sh/resource-policy", "Keep")])
}

#[test]
fn a_cascade_does_not_skip_a_namesake_of_the_crd() {
    let namesake = object("acme.io/v1 CustomResourceDefinition - c");
    assert_eq!(
        removing(json!({"cascade": true}), &[namesake]),
        "fail prune"
    );
}

#[test]
fn a_namesake_of_the_namespace_takes_nothing_with_it() {
    let removed = [
        object("servicebus.azure.com/v1 Namespace - n"),
        with_options("Prune=false"),
    ];
    assert_eq!(removing(json!({}), &removed), "fail prune, pass kept");
}

#[test]
fn a_policy_can_warn_of_a_class() {
    let with = json!({"classes": {"data": "warn"}});
    assert_eq!(removing(with, &[object(CLAIM)]), "warn prune");
}

#[test]
fn a_policy_can_allow_an_object() {
    let with = json!({"allow": [{"address": "*/n/a", "reason": "moved"}]});
    assert_eq!(removing(with, &[object(CLAIM)]), "pass prune");
}

#[test_case("acme.io", "Database" => "fail prune, fail prune"; "its own")]
#[test_case("acme.io", "Table" => "fail prune, pass kept"; "that of another kind")]
#[test_case("other.io", "Database" => "fail prune, pass kept"; "that of another group")]
fn a_guarded_object_goes_with_a_crd(group: &str, kind: &str) -> String {
    let crd = specified(
        "apiextensions.k8s.io/v1 CustomResourceDefinition - c",
        &format!("group: {group}, names: {{kind: {kind}}}"),
    );
    let guard = json!({"argocd.argoproj.io/sync-options": "Prune=false"});
    let guarded = with_metadata("acme.io/v1 Database n a", "annotations", guard);
    removing(json!({}), &[crd, guarded])
}
