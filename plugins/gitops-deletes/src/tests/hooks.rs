//! A hook is not pruned, and is deleted by rules of its own.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, removing, written};

const CLAIM: &str = "v1 PersistentVolumeClaim shop data";
const ARGO: &str = "argocd.argoproj.io/hook: PreSync";
const INSTALL: &str = "helm.sh/hook: pre-install";
const UPGRADE: &str = "helm.sh/hook: 'pre-install,pre-upgrade'";
const ON_FAILURE: &str =
    "argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/hook-delete-policy: HookFailed";
const ON_SUCCESS: &str = "helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-succeeded";

fn annotated(id: &str, annotations: &str) -> [Value; 1] {
    [written(id, &format!("annotations: {{{annotations}}}"))]
}

#[test_case("", ARGO => "fail recreated"; "becomes a hook of argo cd")]
#[test_case("", INSTALL => "fail recreated"; "becomes a hook of helm")]
#[test_case("", ON_FAILURE => "fail recreated"; "becomes a hook that stays")]
#[test_case("", "argocd.argoproj.io/hook: Skip" => ""; "is skipped")]
#[test_case("", "helm.sh/hook: crd-install" => ""; "gets an event that is no hook")]
#[test_case("", "helm.sh/hook: hush" => "unproven masked"; "gets a masked event")]
#[test_case("", "helm.sh/hook-delete-policy: hook-succeeded" => ""; "gets only a policy")]
#[test_case(ARGO, "" => ""; "stops being a hook")]
#[test_case(ARGO, &format!("{ARGO}, a: b") => ""; "stays the same hook")]
#[test_case(ON_FAILURE, ARGO => "fail recreated"; "gets the default policy")]
#[test_case(ARGO, ON_FAILURE => ""; "gets a milder policy")]
#[test_case(UPGRADE, ON_SUCCESS => "fail recreated"; "is deleted on success")]
#[test_case(INSTALL, UPGRADE => "fail recreated"; "runs on upgrades too")]
fn a_claim(old: &str, new: &str) -> String {
    answer(json!({}), &annotated(CLAIM, old), &annotated(CLAIM, new))
}

#[test_case("argocd", INSTALL, UPGRADE => ""; "argo cd ran the install hook at each sync already")]
#[test_case("helm", INSTALL, UPGRADE => "fail recreated"; "helm did not")]
#[test_case("helm", "", ARGO => ""; "helm knows no hook of argo cd")]
#[test_case("helm", "helm.sh/resource-policy: keep", INSTALL => ""; "helm keeps what is guarded")]
#[test_case("flux", "", UPGRADE => ""; "flux knows no hooks")]
fn by_controller(controller: &str, old: &str, new: &str) -> String {
    answer(
        json!({"controller": controller}),
        &annotated(CLAIM, old),
        &annotated(CLAIM, new),
    )
}

#[test_case(ON_FAILURE => ""; "against a prune")]
#[test_case(ARGO => "fail recreated"; "but not against the default policy")]
#[test_case(INSTALL => "fail recreated"; "nor against that of an install hook")]
fn a_guard_holds(hook: &str) -> String {
    let guarded = annotated(CLAIM, "argocd.argoproj.io/sync-options: Prune=false");
    answer(json!({}), &guarded, &annotated(CLAIM, hook))
}

#[test_case("batch/v1 Job n a"; "a job")]
#[test_case("v1 ConfigMap n a"; "a config map")]
fn a_stateless_kind_may_become_a_hook(id: &str) {
    assert_eq!(
        answer(json!({}), &annotated(id, ""), &annotated(id, ON_SUCCESS)),
        ""
    );
}

#[test_case(ON_SUCCESS, json!({}) => "pass replaced"; "that deleted itself")]
#[test_case(ARGO, json!({}) => "pass kept"; "that stays")]
#[test_case(UPGRADE, json!({"controller": "helm"}) => "pass kept"; "under helm")]
#[test_case(ON_SUCCESS, json!({"controller": "flux"}) => "fail prune"; "under flux")]
#[test_case(ARGO, json!({"cascade": true}) => "fail prune"; "in a cascade")]
#[test_case("argocd.argoproj.io/hook: Skip", json!({}) => "fail prune"; "that is none")]
#[test_case("helm.sh/hook: hush", json!({}) => "unproven masked"; "that is masked")]
fn a_removed_hook(annotations: &str, with: Value) -> String {
    removing(with, &annotated(CLAIM, annotations))
}

#[test_case("batch/v1 Job n a", ARGO => "pass replaced"; "the job of a hook")]
#[test_case("v1 Pod n a", "helm.sh/hook: test" => "pass replaced"; "the pod of a hook")]
#[test_case("batch/v1 Job n a", "" => "fail prune"; "an ordinary job")]
#[test_case("batch/v1 CronJob n a", ARGO => "pass kept"; "a hook that does not end")]
#[test_case("acme.io/v1 Job n a", ARGO => "pass kept"; "a namesake of the job")]
fn a_removed_task(id: &str, annotations: &str) -> String {
    removing(json!({}), &annotated(id, annotations))
}
