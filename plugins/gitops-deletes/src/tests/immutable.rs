//! An edit that the API server refuses gets a warning, and a default that is written out does not.

use serde_json::json;
use test_case::test_case;

use super::{answer, editing, written};

const CLAIM: &str = "v1 PersistentVolumeClaim n a";
const VOLUME: &str = "v1 PersistentVolume - a";
const SERVICE: &str = "v1 Service n a";
const SET: &str = "apps/v1 StatefulSet n a";
const JOB: &str = "batch/v1 Job n a";
const POD: &str = "v1 Pod n a";

fn size(size: &str) -> String {
    format!("resources: {{requests: {{storage: {size}}}}}")
}

fn templates(spec: &str) -> String {
    format!("volumeClaimTemplates: [{{metadata: {{name: a}}, spec: {{{spec}}}}}]")
}

fn is_warning(findings: String) -> bool {
    assert!(
        ["", "warn immutable"].contains(&findings.as_str()),
        "{findings}"
    );
    !findings.is_empty()
}

#[test_case(CLAIM, &size("2Gi"), &size("2G") => true; "a claim shrinks")]
#[test_case(CLAIM, &size("900Mi"), &size("1Gi") => false; "a claim grows")]
#[test_case(CLAIM, "accessModes: [a]", "accessModes: [b]" => true; "other access modes")]
#[test_case(CLAIM, "", "volumeMode: Block" => true; "another volume mode")]
#[test_case(CLAIM, "", "volumeMode: Filesystem" => false; "the default volume mode")]
#[test_case(CLAIM, "volumeName: a", "volumeName: b" => true; "another volume")]
#[test_case(CLAIM, "", "volumeName: a" => false; "perhaps the bound volume")]
#[test_case(VOLUME, "nfs: {path: /a}", "nfs: {path: /b}" => true; "another source")]
#[test_case(VOLUME, "nodeAffinity: {a: 1}", "nodeAffinity: {a: 2}" => true; "another node")]
#[test_case(VOLUME, "", "nodeAffinity: {a: 1}" => false; "a first node")]
#[test_case(SERVICE, "", "clusterIP: None" => true; "a service becomes headless")]
#[test_case(SERVICE, "clusterIP: 10.0.0.1", "" => false; "an address is left out")]
#[test_case(SERVICE, "type: ExternalName", "clusterIP: None" => false; "a service had no address")]
#[test_case(SERVICE, "type: LoadBalancer", "type: LoadBalancer, loadBalancerClass: a" => true;
    "another balancer")]
#[test_case(SERVICE, "", "type: LoadBalancer, loadBalancerClass: a" => false; "a first balancer")]
#[test_case(SET, &templates(&size("1Gi")), &templates(&size("2Gi")) => true; "a template grows")]
#[test_case(SET, &templates(&size("1Gi")), &templates(&size("1024Mi")) => false;
    "a template is respelt")]
#[test_case(SET, &templates(""), &templates("volumeMode: Filesystem") => false;
    "a default in a template")]
#[test_case(SET, "", "podManagementPolicy: Parallel" => true; "another pod policy")]
#[test_case(SET, "", "podManagementPolicy: OrderedReady" => false; "the default pod policy")]
#[test_case(JOB, "template: {a: 1}", "template: {a: 2}" => true; "a job")]
#[test_case(JOB, "template: {a: 1}, ttlSecondsAfterFinished: 0", "template: {a: 2}" => false;
    "a job that is gone")]
#[test_case(POD, "containers: [{args: [a]}]", "containers: [{args: [b]}]" => true;
    "the arguments of a pod")]
#[test_case(POD, "containers: [{image: a}]", "containers: [{image: b}]" => false;
    "the image of a pod")]
#[test_case("acme.io/v1 StatefulSet n a", "serviceName: a", "serviceName: b" => false;
    "a namesake")]
#[test_case(CLAIM, &size("1Gi"), &size("1024Mi") => false; "a size is respelt")]
#[test_case(POD, "", "volumes: []" => false; "an empty list is written out")]
fn a_spec_is_refused(id: &str, old: &str, new: &str) -> bool {
    is_warning(editing(id, old, new))
}

const BINDING: &str = "rbac.authorization.k8s.io/v1 RoleBinding n a";

#[test_case("v1 ConfigMap n a", "immutable: true, data: {a: b}", "immutable: true" => true;
    "sealed data")]
#[test_case("v1 ConfigMap n a", "data: {a: b}", "immutable: true" => false;
    "data that is sealed now")]
#[test_case("v1 Secret n a", "", "type: kubernetes.io/tls" => true; "another type")]
#[test_case("v1 Secret n a", "", "type: Opaque" => false; "the default type")]
#[test_case(BINDING, "roleRef: {name: a}", "roleRef: {name: b}" => true; "another role")]
#[test_case(BINDING, "roleRef: {name: a}",
    "roleRef: {name: a, apiGroup: rbac.authorization.k8s.io}" => false; "the same role")]
fn an_object_is_refused(id: &str, old: &str, new: &str) -> bool {
    is_warning(answer(json!({}), &[written(id, old)], &[written(id, new)]))
}
