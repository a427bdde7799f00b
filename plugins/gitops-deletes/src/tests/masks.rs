//! A removal is unproven if a mask hides what becomes of the object, and only then.

use serde_json::{Value, json};
use test_case::test_case;

use super::{removing, specified, with_metadata};

const FINALIZER: &str = "resources-finalizer.argocd.argoproj.io";

fn application(name: &str, finalizers: &[&str]) -> Value {
    let id = format!("argoproj.io/v1alpha1 Application argocd {name}");
    with_metadata(&id, "finalizers", json!(finalizers))
}

fn claim(annotations: Value) -> Value {
    with_metadata(
        "v1 PersistentVolumeClaim n data",
        "annotations",
        annotations,
    )
}

#[test_case(&["hush"] => "unproven masked"; "the only one")]
#[test_case(&["hush", FINALIZER] => "fail cascade"; "beside the one that cascades")]
#[test_case(&["(sensitive 1)"] => "fail orphan"; "text that only looks masked")]
fn a_masked_finalizer(finalizers: &[&str]) -> String {
    removing(json!({}), &[application("web", finalizers)])
}

#[test_case("argocd.argoproj.io/sync-options" => "unproven masked"; "that may be a guard")]
#[test_case("checksum/config" => "fail prune"; "that decides nothing")]
fn a_masked_annotation(key: &str) -> String {
    removing(json!({}), &[claim(json!({key: "hush"}))])
}

#[test_case("web-hush:/a:n/data" => "fail cascade, unproven masked"; "may be the one that goes")]
#[test_case("api-hush:/a:n/data" => "fail cascade, pass kept"; "cannot be the one that goes")]
fn the_masked_application_of_a_guarded_object(tracking_id: &str) -> String {
    let guarded = claim(json!({
        "argocd.argoproj.io/tracking-id": tracking_id,
        "argocd.argoproj.io/sync-options": "Prune=false",
    }));
    removing(json!({}), &[application("web-1", &[FINALIZER]), guarded])
}

#[test_case("Prune=false,Delete=false", false => "fail cascade, pass kept"; "has both guards")]
#[test_case("Delete=false", true => "fail cascade, pass kept"; "goes by cascade in any case")]
fn a_masked_application_decides_nothing_if_the_object(options: &str, cascade: bool) -> String {
    let guarded = claim(json!({
        "argocd.argoproj.io/tracking-id": "web-hush:/a:n/data",
        "argocd.argoproj.io/sync-options": options,
    }));
    let removed = [application("web-1", &[FINALIZER]), guarded];
    removing(json!({"cascade": cascade}), &removed)
}

#[test_case(&["hush"] => "unproven masked"; "the only one")]
#[test_case(&["hush", FINALIZER] => "fail cascade"; "beside the one that cascades")]
fn a_masked_finalizer_in_a_template(finalizers: &[&str]) -> String {
    let spec = format!("template: {{metadata: {{finalizers: {finalizers:?}}}}}");
    let set = specified("argoproj.io/v1alpha1 ApplicationSet argocd a", &spec);
    removing(json!({}), &[set])
}

#[test_case("deletionPolicy" => "unproven masked"; "that decides what goes")]
#[test_case("path" => "fail cascade"; "that decides nothing")]
fn a_masked_field_of_a_kustomization(field: &str) -> String {
    let id = "kustomize.toolkit.fluxcd.io/v1 Kustomization n a";
    let kustomization = specified(id, &format!("prune: true, {field}: hush"));
    removing(json!({}), &[kustomization])
}
