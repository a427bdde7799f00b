//! Force deletes an object that cannot be updated.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, specified, written};

const CLAIM: &str = "v1 PersistentVolumeClaim shop data";
const KUSTOMIZATION: &str = "kustomize.toolkit.fluxcd.io/v1 Kustomization flux shop";
const FLUX: &str = "annotations: {kustomize.toolkit.fluxcd.io/force: Enabled}";
const ARGO: &str = "annotations: {argocd.argoproj.io/sync-options: Force=true}";
const REPLACE: &str = "annotations: {argocd.argoproj.io/sync-options: Replace=true}";
const BOTH: &str = "annotations: {argocd.argoproj.io/sync-options: 'Force=true, Replace=true'}";
const PLAIN: &str = "labels: {}";

fn claim(metadata: &str, class: &str) -> Value {
    written(
        CLAIM,
        &format!("{metadata}, spec: {{storageClassName: {class}}}"),
    )
}

#[test_case(PLAIN, FLUX => "fail recreated"; "with the annotation of flux")]
#[test_case(FLUX, PLAIN => "fail recreated"; "with it on the live object only")]
#[test_case(PLAIN, "labels: {kustomize.toolkit.fluxcd.io/force: enabled}" => "fail recreated";
    "with its label")]
#[test_case(PLAIN, "labels: {kustomize.toolkit.fluxcd.io/force: disabled}" => "warn immutable";
    "with it off")]
#[test_case(PLAIN, "labels: {kustomize.toolkit.fluxcd.io/force: hush}" => "unproven masked";
    "with it masked")]
#[test_case(FLUX, "labels: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}" => "";
    "that is never applied")]
#[test_case(PLAIN, ARGO => "fail recreated"; "with the option of argo cd")]
#[test_case(PLAIN, REPLACE => "warn immutable"; "with replace alone")]
#[test_case(PLAIN, PLAIN => "warn immutable"; "without force")]
fn another_class(old: &str, new: &str) -> String {
    answer(json!({}), &[claim(old, "slow")], &[claim(new, "fast")])
}

#[test_case(FLUX, json!({}) => ""; "flux")]
#[test_case(ARGO, json!({}) => ""; "force alone")]
#[test_case(BOTH, json!({}) => "fail recreated"; "force and replace")]
#[test_case(ARGO, json!({"sync-options": ["Replace=true"]}) => "fail recreated";
    "an inherited replace")]
#[test_case(REPLACE, json!({"sync-options": ["Force=true"]}) => ""; "an inherited force")]
#[test_case(BOTH, json!({"controller": "flux"}) => ""; "the options of another controller")]
fn the_same_class_with(metadata: &str, with: Value) -> String {
    answer(with, &[claim(PLAIN, "slow")], &[claim(metadata, "slow")])
}

#[test_case(FLUX, json!({"controller": "argocd"}) => "warn immutable"; "another controller")]
#[test_case(PLAIN, json!({"force": true}) => "fail recreated"; "force")]
#[test_case(FLUX, json!({"classes": {"data": "warn"}}) => "warn recreated"; "a lenient class")]
#[test_case(FLUX, json!({"allow": [{"code": "recreated", "reason": "a"}]}) => "pass recreated";
    "an exception")]
fn a_policy_with(metadata: &str, with: Value) -> String {
    answer(with, &[claim(metadata, "slow")], &[claim(metadata, "fast")])
}

#[test_case("null", "fast" => "unproven recreated"; "that the cluster chose")]
#[test_case("slow", "hush" => "unproven masked"; "that is masked")]
fn a_class(old: &str, new: &str) -> String {
    answer(json!({}), &[claim(FLUX, old)], &[claim(FLUX, new)])
}

#[test_case("force: true", "shop" => "fail recreated"; "that deploys it")]
#[test_case("force: true", "other" => "warn immutable"; "that does not deploy it")]
#[test_case("force: 'false'", "shop" => "warn immutable"; "that does not force")]
#[test_case("force: true", "" => "unproven recreated"; "that may deploy it")]
#[test_case("force: true, targetNamespace: b", "" => "warn immutable"; "that deploys elsewhere")]
fn a_kustomization(spec: &str, owner: &str) -> String {
    let labels = format!("labels: {{kustomize.toolkit.fluxcd.io/name: '{owner}'}}");
    let side = |class: &str| [specified(KUSTOMIZATION, spec), claim(&labels, class)];
    answer(json!({}), &side("slow"), &side("fast"))
}

#[test_case("batch/v1 Job n a", FLUX, "spec: {template: {a: N}}" => ""; "a job")]
#[test_case("batch/v1 Job n a", BOTH, "spec: {template: {a: N}}" => ""; "a job that is replaced")]
#[test_case("v1 Secret n a", FLUX, "immutable: true, data: {a: bN}" => ""; "a secret from git")]
#[test_case("v1 Secret n a", FLUX, "type: aN" => "fail recreated"; "a secret that is filled later")]
#[test_case("storage.k8s.io/v1 StorageClass - a", FLUX, "provisioner: aN" => ""; "a storage class")]
#[test_case("apps/v1 Deployment n a", FLUX, "spec: {selector: {a: N}}" => "fail recreated";
    "a selector")]
#[test_case("apps/v1 Deployment n a", FLUX, "spec: {replicas: N}" => ""; "a count")]
#[test_case("apps/v1 Deployment n a", BOTH, "spec: {replicas: N}" => "warn recreated"; "a habit")]
#[test_case(CLAIM, BOTH, "spec: {resources: {requests: {storage: NGi}}}" => "fail recreated";
    "a habit with data")]
#[test_case("v1 Namespace - a", BOTH, "labels: {a: bN}" => ""; "a namespace")]
#[test_case("acme.io/v1 Database n a", FLUX, "spec: {a: N}" => "warn recreated"; "a custom kind")]
#[test_case("acme.io/v1 Database n a", PLAIN, "spec: {a: N}" => ""; "a custom kind without force")]
#[test_case("networking.k8s.io/v1 IngressClass - a", FLUX, "spec: {controller: aN}" => "";
    "an ingress class")]
fn an_edit_to(id: &str, metadata: &str, content: &str) -> String {
    let side = |number: &str| {
        [written(
            id,
            &format!("{metadata}, {}", content.replace('N', number)),
        )]
    };
    answer(json!({}), &side("1"), &side("2"))
}

#[test_case(PLAIN, "replicas" => "fail recreated"; "for the first time")]
#[test_case(BOTH, "selector" => "fail recreated"; "with an edit that is refused")]
#[test_case(BOTH, "replicas" => "warn recreated"; "as at every release")]
fn a_deployment_is_replaced(old_metadata: &str, field: &str) -> String {
    let side = |metadata: &str, number: u8| {
        let yaml = format!("{metadata}, spec: {{{field}: {number}}}");
        [written("apps/v1 Deployment n a", &yaml)]
    };
    answer(json!({}), &side(old_metadata, 1), &side(BOTH, 2))
}

#[test]
fn an_unchanged_object_is_no_news_even_if_every_sync_replaces_it() {
    let side = [claim(BOTH, "slow")];
    assert_eq!(answer(json!({}), &side, &side), "");
}

#[test_case("postgresql.cnpg.io/v1 Cluster n a" => "warn recreated"; "that holds data")]
#[test_case("monitoring.coreos.com/v1 PrometheusRule n a" => ""; "that holds none")]
fn a_kustomization_forces_a_custom_kind(id: &str) -> String {
    let with = json!({"force": true});
    answer(with, &[specified(id, "a: 1")], &[specified(id, "a: 2")])
}
