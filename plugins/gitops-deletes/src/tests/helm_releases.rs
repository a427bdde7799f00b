//! Which edits to a HelmRelease uninstall it, or take away part of what it installs.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, editing, specified};

const RELEASE: &str = "helm.toolkit.fluxcd.io/v2 HelmRelease shop db";
const REFERENCE: &str = "chartRef: {kind: OCIRepository, name: source}";
const POSTGRES: &str = "chart: {spec: {chart: postgresql}}";

#[test_case("", "releaseName: db" => ""; "the default name")]
#[test_case("", "releaseName: pg" => "fail relocated"; "another name")]
#[test_case("releaseName: 1", "releaseName: 2" => "fail relocated"; "a name that is a number")]
#[test_case("", "targetNamespace: shop" => "fail relocated"; "a namespace that renames it")]
#[test_case("", "targetNamespace: shop, releaseName: db" => ""; "both defaults")]
#[test_case("targetNamespace: a", "targetNamespace: a, releaseName: a-db" => ""; "a derived name")]
#[test_case("", "storageNamespace: shop" => ""; "the default storage")]
#[test_case("", "storageNamespace: flux" => "fail relocated"; "another storage")]
#[test_case("", "releaseName: hush" => "unproven masked"; "a masked name")]
#[test_case("releaseName: hush", "releaseName: hush, timeout: 1m" => ""; "the same masked name")]
fn its_target(old: &str, new: &str) -> String {
    editing(RELEASE, old, new)
}

#[test]
fn a_default_that_the_manifest_does_not_show_is_unproven() {
    let id = "helm.toolkit.fluxcd.io/v2 HelmRelease - db";
    assert_eq!(
        editing(id, "", "storageNamespace: shop"),
        "unproven relocated"
    );
}

#[test_case("", "{name: a}" => "fail relocated"; "from its own")]
#[test_case("name: a", "{name: b}" => "unproven relocated"; "to another secret")]
#[test_case("name: a", "{name: a, key: value}" => ""; "to the default key")]
fn its_cluster(old: &str, new: &str) -> String {
    let old = format!("kubeConfig: {{secretRef: {{{old}}}}}");
    editing(RELEASE, &old, &format!("kubeConfig: {{secretRef: {new}}}"))
}

#[test_case("chart: postgresql, version: 2.0.0", "" => ""; "a new version")]
#[test_case("chart: postgresql, sourceRef: {name: mirror}", "" => ""; "another repository")]
#[test_case("chart: postgres", "" => "fail relocated"; "another chart")]
#[test_case("chart: postgres", "InPlaceUpdate" => ""; "another chart in place")]
#[test_case("chart: postgres", "hush" => "unproven masked"; "a masked strategy")]
#[test_case("chart: ./a/postgresql, sourceRef: {kind: GitRepository}", "" => ""; "its folder")]
#[test_case("chart: ./pg, sourceRef: {kind: GitRepository}", "" => "unproven relocated";
    "a folder")]
fn its_chart(chart: &str, strategy: &str) -> String {
    let new =
        format!("chart: {{spec: {{{chart}}}}}, upgrade: {{chartNameChangeStrategy: '{strategy}'}}");
    editing(RELEASE, POSTGRES, &new)
}

fn source(url: &str) -> Value {
    specified(
        "source.toolkit.fluxcd.io/v1 OCIRepository shop source",
        &format!("url: '{url}'"),
    )
}

#[test_case("oci://a.example/charts/postgresql" => ""; "to the same chart")]
#[test_case("oci://a.example/charts/postgres" => "fail relocated"; "to another chart")]
fn a_new_reference(url: &str) -> String {
    let after = [specified(RELEASE, REFERENCE), source(url)];
    answer(json!({}), &[specified(RELEASE, POSTGRES)], &after)
}

#[test_case("oci://b.example/mirror/postgresql" => ""; "moves to a mirror")]
#[test_case("oci://a.example/charts/postgres" => "fail relocated"; "names another chart")]
fn the_source_of_an_unchanged_release(url: &str) -> String {
    let before = [
        specified(RELEASE, REFERENCE),
        source("oci://a.example/charts/postgresql"),
    ];
    answer(
        json!({}),
        &before,
        &[specified(RELEASE, REFERENCE), source(url)],
    )
}

#[test_case(POSTGRES, "source" => "unproven relocated"; "in place of a chart")]
#[test_case(POSTGRES, "postgresql" => "warn source-changed"; "that is named after the chart")]
#[test_case(REFERENCE, "other" => "unproven relocated"; "in place of another")]
#[test_case(REFERENCE, "source, namespace: shop" => ""; "with its default namespace")]
fn a_reference_to_an_unseen_source(old: &str, name: &str) -> String {
    editing(
        RELEASE,
        old,
        &format!("chartRef: {{kind: OCIRepository, name: {name}}}"),
    )
}

#[test_case("replicas: 1", "replicas: 2" => ""; "an ordinary one")]
#[test_case("", "fullnameOverride: pg" => "unproven source-changed"; "a full name")]
#[test_case("", "fullnameOverride: db-postgresql" => ""; "the default full name")]
#[test_case("", "nameOverride: pg" => "unproven source-changed"; "a name")]
#[test_case("fullnameOverride: a", "fullnameOverride: a, nameOverride: b" => ""; "an idle name")]
#[test_case("redis: {fullnameOverride: a}", "" => "unproven source-changed"; "a subcharts name")]
#[test_case("", "fullnameOverride: hush" => "unproven masked"; "a masked name")]
#[test_case("", "namespaceOverride: other" => "unproven source-changed"; "a namespace")]
#[test_case("", "namespaceOverride: shop" => ""; "the default namespace")]
#[test_case("installCRDs: true", "installCRDs: false" => "unproven source-changed"; "no crds")]
#[test_case("installCRDs: true", "installCRDs: false, crds: {enabled: true}" => "";
    "crds by a new key")]
#[test_case("redis: {enabled: true}", "redis: {enabled: false}" => "unproven source-changed";
    "a store")]
#[test_case("metrics: {enabled: true}", "metrics: {enabled: false}" => ""; "a feature")]
#[test_case("redis: {enabled: true}", "" => "warn source-changed"; "a store left to the chart")]
#[test_case("nameOverride: db", "nameOverride: db, fullnameOverride: db" => "";
    "a full name that is just that of the release")]
#[test_case("a: {pvc: {enabled: true}}", "a: {pvc: {enabled: false}}" => "unproven source-changed";
    "the claim of a component")]
#[test_case("a: {redis: {enabled: true}}", "a: {redis: {enabled: false}}" => ""; "an integration")]
#[test_case("a: {b: {accessMode: x}}", "" => ""; "a mode outside persistence")]
fn its_values(old: &str, new: &str) -> String {
    let with_values = |values: &str| format!("{POSTGRES}, values: {{{values}}}");
    editing(RELEASE, &with_values(old), &with_values(new))
}

#[test_case("enabled: true", "enabled: false" => "unproven source-changed"; "switched off")]
#[test_case("enabled: false", "enabled: true" => ""; "switched on")]
#[test_case("", "enabled: false" => "warn source-changed"; "perhaps off already")]
#[test_case("enabled: true", "enabled: true, existingClaim: a" => "unproven source-changed";
    "given a claim")]
#[test_case("existingClaim: a", "existingClaim: b" => ""; "given another claim")]
#[test_case("enabled: true", "" => "unproven source-changed"; "left to the chart")]
#[test_case("enabled: false", "" => ""; "no longer switched off")]
#[test_case("enabled: true, existingClaim: a", "" => ""; "that made no claim")]
#[test_case("a: {accessMode: x}", "" => "unproven source-changed"; "without a named claim")]
#[test_case("a: {accessMode: x}", "a: {accessMode: x, enabled: false}" => "unproven source-changed";
    "with a named claim switched off")]
#[test_case("a: {accessMode: x}", "a: {existingClaim: b}" => "unproven source-changed";
    "with another claim for a named one")]
#[test_case("a: {accessMode: x}", "a: {accessMode: x, existingClaim: b}"
    => "unproven source-changed"; "with another claim beside the mode of a named one")]
#[test_case("a: {accessMode: x, retain: true}", "a: {accessMode: x, existingClaim: b}" => "";
    "with another claim for a retained one")]
#[test_case("a: {accessMode: x, retain: true}", "" => ""; "without a retained claim")]
#[test_case("a: {type: emptyDir}", "" => ""; "without a scratch folder")]
#[test_case("a: {enabled: true}", "a: {enabled: false}" => ""; "with a mere mount switched off")]
fn its_persistence(old: &str, new: &str) -> String {
    let with_block = |block: &str| format!("values: {{primary: {{persistence: {{{block}}}}}}}");
    editing(RELEASE, &with_block(old), &with_block(new))
}

#[test_case("{$patch: delete, kind: Secret}" => "unproven source-changed"; "that deletes")]
#[test_case("{kind: Deployment, spec: {replicas: 2}}" => ""; "that edits")]
fn a_post_renderer(patch: &str) -> String {
    let new = format!("postRenderers: [{{kustomize: {{patches: [{{patch: '{patch}'}}]}}}}]");
    editing(RELEASE, "", &new)
}

#[test]
fn the_default_full_name_of_an_unseen_chart_is_not_known() {
    let old = "chartRef: {kind: OCIRepository, name: db}";
    let new = format!("{old}, values: {{fullnameOverride: db}}");
    assert_eq!(editing(RELEASE, old, &new), "unproven source-changed");
}

#[test]
fn helms_force_deletes_nothing() {
    assert_eq!(editing(RELEASE, "", "upgrade: {force: true}"), "");
}
