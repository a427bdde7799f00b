//! Lists inside JSON and YAML strings, and what shrinks where the catalogue has no rule.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{run, run_with};

fn judge(resource_type: &str, before: Value, after: Value) -> String {
    let address = format!("{resource_type}.x");
    verdicts_and_codes(&run(Fake::default().update(&address, before, after)))
}

#[test_case("- {rolearn: b}\n- {rolearn: a, groups: [nodes]}" => ""; "in another order")]
#[test_case(r#"[{"rolearn": "a", "groups": ["nodes"]}, {"rolearn": "b", "groups": ["view"]}]"# => ""; "as json, with a first group")]
#[test_case("- rolearn: b\n" => "fail lost-entry"; "without a role")]
#[test_case("- rolearn: a\n  groups: [nodes\n" => "unproven unknown-loss"; "broken")]
fn the_roles_of_aws_auth_are_rewritten(roles: &str) -> String {
    let map =
        |roles: &str| json!({"metadata": [{"name": "aws-auth"}], "data": {"mapRoles": roles}});
    let before = map("- rolearn: a\n  groups:\n  - nodes\n- rolearn: b\n");
    judge("kubernetes_config_map_v1_data", before, map(roles))
}

#[test_case(&["city", "street", "zip"] => ""; "a field added")]
#[test_case(&["city"] => "fail lost-entry"; "a field dropped")]
fn a_record_column_has(fields: &[&str]) -> String {
    let table = |fields: &[&str]| {
        let fields = Vec::from_iter(fields.iter().map(|name| json!({"name": name})));
        json!({"schema": json!([{"name": "address", "fields": fields}, {"name": "zip"}]).to_string()})
    };
    judge(
        "google_bigquery_table",
        table(&["city", "zip"]),
        table(fields),
    )
}

#[test_case(0 => "fail switched-off"; "none")]
#[test_case(2 => ""; "fewer")]
fn a_wrapped_deployment_has_replicas(replicas: u32) -> String {
    let deployment = |replicas: u32| {
        let body = format!("kind: Deployment\nspec:\n  replicas: {replicas}\n");
        json!({"api_version": "apps/v1", "kind": "Deployment", "yaml_body_parsed": body})
    };
    judge("kubectl_manifest", deployment(3), deployment(replicas))
}

#[test_case("shards", json!(["a", "b"]), json!(["a"]) => "warn shrinks"; "a shorter list")]
#[test_case("shards", json!(["a"]), json!(["b"]) => ""; "a list of the same length")]
#[test_case("layout", json!(r#"{"a": [1, 2]}"#), json!(r#"{"a": [1]}"#) => "warn shrinks"; "a list in a document")]
#[test_case("size", json!(100), json!(50) => "warn shrinks"; "a smaller number")]
#[test_case("keep", json!("90d"), json!("1d") => "warn shrinks"; "a shorter duration")]
#[test_case("keep", json!(-1), json!(7) => "warn shrinks"; "a first limit")]
#[test_case("keep", json!(7), json!(-1) => ""; "no limit any more")]
#[test_case("selector", json!({"app": "a"}), json!({}) => "warn shrinks"; "a map that loses a key")]
#[test_case("size", json!(50), json!(100) => ""; "a larger number")]
#[test_case("port", json!(5433), json!(5432) => ""; "a number that is no quantity")]
#[test_case("tags", json!(["a", "b"]), json!([]) => ""; "tags")]
#[test_case("shards", json!(["a"]), json!(null) => "warn shrinks"; "a list that is unset")]
#[test_case("shards", json!([]), json!(null) => ""; "an empty list that is unset")]
#[test_case("selector", json!({"app": "a"}), json!(null) => "warn shrinks"; "a map that is unset")]
#[test_case("layout", json!(r#"[{"size": 2}]"#), json!(r#"[{"size": 1}]"#) => "warn shrinks"; "a number in a document's list")]
#[test_case("layout", json!(r#"{"tags": [1]}"#), json!(r#"{"tags": []}"#) => ""; "tags in a document")]
#[test_case("layout", json!(r#"{"a": {"b": 1}}"#), json!("{}") => "warn shrinks"; "a map that leaves a document")]
fn an_attribute_of_a_database_that_no_rule_knows(
    name: &str,
    before: Value,
    after: Value,
) -> String {
    judge(
        "aws_db_instance",
        json!({name: before}),
        json!({name: after}),
    )
}

#[test]
fn a_stateless_resource_may_shrink() {
    let (before, after) = (json!({"rows": [1, 2]}), json!({"rows": []}));
    assert_eq!(judge("aws_cloudwatch_dashboard", before, after), "");
}

#[test_case(&["replicaCount: 3", "replicaCount: 0"] => "fail switched-off"; "none in the last file")]
#[test_case(&["replicaCount: 0", "replicaCount: 3"] => ""; "none in an earlier file")]
fn a_release_has_replicas(values: &[&str]) -> String {
    judge(
        "helm_release",
        json!({"values": ["replicaCount: 3"]}),
        json!({"values": values}),
    )
}

#[test_case("helm_release.x", "values", |text| json!([text]))]
#[test_case("kubectl_manifest.x", "yaml_body_parsed", |text| json!(text))]
fn a_document_that_is_often_masked_gets_one_warning(
    address: &str,
    name: &str,
    value: fn(&str) -> Value,
) {
    let side = |text| json!({"api_version": "apps/v1", "kind": "Deployment", name: value(text)});
    let plan = Fake::default().update(address, side("image: a"), side("image: b"));
    assert_eq!(
        verdicts_and_codes(&run(plan.masked(name))),
        "warn unknown-loss"
    );
}

#[test]
fn a_policys_list_for_a_wrapper_starts_at_the_wrappers_attributes() {
    let side = |peers: &[&str]| json!({"manifest": {"apiVersion": "batch/v1", "kind": "Job", "peers": peers}});
    let plan = Fake::default().update("kubernetes_manifest.x", side(&["a", "b"]), side(&["a"]));
    let list = json!({"types": ["kubernetes_manifest"], "attributes": ["manifest.peers"]});
    let outcome = run_with(json!({"catalogue": {"lists": [list]}}), plan);
    assert_eq!(verdicts_and_codes(&outcome), "fail lost-entry");
}

#[test_case(json!("hush"), json!("spec: {replicas: 0}"); "before")]
#[test_case(json!("spec: {replicas: 3}"), json!("hush"); "afterwards")]
fn a_manifest_that_is_masked_on_one_side_gets_one_warning(before: Value, after: Value) {
    let side =
        |body| json!({"api_version": "apps/v1", "kind": "Deployment", "yaml_body_parsed": body});
    let plan = super::update("kubectl_manifest", side(before), side(after));
    assert_eq!(super::findings(plan), "warn unknown-loss");
}

#[test]
fn a_block_that_becomes_unreadable_text_may_hide_a_safeguard() {
    let before = json!({"versioning": {"enabled": true}});
    let found = judge("t", before, json!({"versioning": "{enabled"}));
    assert_eq!(found, "unproven unknown-loss");
}

#[test]
fn an_unknown_file_of_values_may_override_an_earlier_one() {
    let before = json!({"values": ["replicaCount: 3"]});
    let after = json!({"values": ["replicaCount: 3", null]});
    let plan = super::update("helm_release", before, after).unknown("values.1");
    let found = super::findings(plan);
    assert!(found.starts_with("warn unknown-loss"), "{found}");
}

#[test]
fn a_list_that_is_not_known_yet_does_not_shrink() {
    let plan = super::update("aws_db_instance", json!({"shards": ["a"]}), json!({}));
    assert_eq!(super::findings(plan.unknown("shards")), "");
}
