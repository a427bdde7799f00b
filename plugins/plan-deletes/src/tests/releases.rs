//! What a policy that lets stateless and access types go does with removals.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::run_with;

fn judge(plan: Fake) -> String {
    verdicts_and_codes(&run_with(json!({"classes": {"stateless": "warn"}}), plan))
}

fn delete(plan: Fake, address: &str, before: Value) -> Fake {
    plan.change(Action::Delete, address, before, Value::Null)
}

fn ssh(group: &str, source: &str) -> Value {
    json!({"security_group_id": group, "ip_protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_ipv4": source})
}

#[test_case("sg-a", "10.0.0.0/8" => "warn delete, fail delete"; "one that covers the first")]
#[test_case("sg-a", "0.0.0.0/0" => "warn delete, warn delete"; "one that covers both")]
#[test_case("sg-b", "0.0.0.0/0" => "fail delete, fail delete"; "one in another group")]
fn two_rules_give_way_to(group: &str, source: &str) -> String {
    let address = |name| format!("aws_vpc_security_group_ingress_rule.{name}");
    let plan = delete(Fake::default(), &address("a"), ssh("sg-a", "10.1.0.0/16"));
    let plan = delete(plan, &address("b"), ssh("sg-a", "192.0.2.0/24"));
    judge(plan.create(&address("new"), ssh(group, source)))
}

fn new_package() -> Fake {
    let package = |name: &str| json!({"key": name, "source": name});
    Fake::default().change(
        Action::Replace,
        "aws_s3_object.x",
        package("1.zip"),
        package("2.zip"),
    )
}

#[test]
fn a_policys_own_class_outranks_a_routine_release() {
    assert_eq!(judge(new_package()), "warn replace");
    let with = json!({"classes": {"stateless": "warn"}, "catalogue": {"data": ["aws_s3_object"]}});
    assert_eq!(
        verdicts_and_codes(&run_with(with, new_package())),
        "fail replace"
    );
}

#[test_case("logs" => "warn delete, fail delete"; "with its bucket")]
#[test_case("other" => "warn delete, fail lockout, fail delete"; "with another bucket")]
fn an_authoritative_policy_is_destroyed(bucket: &str) -> String {
    let plan = delete(
        Fake::default(),
        "google_storage_bucket_iam_policy.x",
        json!({"bucket": "b/logs"}),
    );
    judge(delete(
        plan,
        "google_storage_bucket.x",
        json!({"name": bucket}),
    ))
}

#[test_case(true, false => "warn delete"; "that is kept")]
#[test_case(false, false => "warn delete, fail lockout"; "that goes")]
#[test_case(false, true => "warn delete, unproven lockout"; "whose switch is masked")]
fn an_attachment_of_full_access(skip_destroy: bool, is_masked: bool) -> String {
    let before = json!({"policy_id": "p-FullAWSAccess", "skip_destroy": skip_destroy});
    let address = "aws_organizations_policy_attachment.x";
    let mut plan = delete(Fake::default(), address, before);
    if is_masked {
        plan = plan.masked("skip_destroy");
    }
    judge(plan)
}

#[test_case("aws_s3_object.x", "content", json!("text") => "warn replace"; "content")]
#[test_case("docker_registry_image.x", "keep_remotely", json!(false) => "fail replace"; "a switch")]
fn a_replacement_is_routine_by_its_masked(address: &str, name: &str, value: Value) -> String {
    let side = json!({name: value});
    let plan = Fake::default().change(Action::Replace, address, side.clone(), side);
    judge(plan.masked(name))
}

fn manifest(api_version: &str, kind: &str, name: &str) -> Value {
    json!({"manifest": {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}}})
}

#[test_case("kubernetes_manifest", manifest("v1", "ConfigMap", "a") => "warn delete"; "a config map")]
#[test_case("kubernetes_manifest", manifest("v1", "ConfigMap", "aws-auth") => "warn delete, fail lockout"; "aws auth")]
#[test_case("kubernetes_manifest", manifest("acme.example/v1", "ConfigMap", "a") => "fail delete"; "a kind of another group")]
#[test_case("kubectl_manifest", json!({"api_version": "batch/v1", "kind": "Job"}) => "warn delete"; "a job")]
#[test_case("kubectl_manifest", json!({"api_version": "v1", "kind": "Namespace"}) => "fail delete"; "a namespace")]
#[test_case("kubectl_manifest", json!({}) => "fail delete"; "nothing readable")]
#[test_case("azapi_resource", json!({"type": "Microsoft.Portal/dashboards@2020-09-01"}) => "warn delete"; "a dashboard")]
#[test_case("azapi_resource", json!({"type": "Microsoft.Sql/servers@2023-08-01"}) => "fail delete"; "a server")]
#[test_case("aws_cloudcontrolapi_resource", json!({"type_name": "AWS::CloudWatch::Alarm"}) => "warn delete"; "an alarm")]
#[test_case("aws_cloudcontrolapi_resource", json!({"type_name": "AWS::S3::Bucket"}) => "fail delete"; "a bucket")]
fn a_wrapper_is_destroyed_with(wrapper: &str, before: Value) -> String {
    judge(delete(Fake::default(), &format!("{wrapper}.x"), before))
}

#[test]
fn a_policys_class_for_a_wrapper_holds_for_what_it_wraps() {
    let plan = delete(
        Fake::default(),
        "kubernetes_manifest.x",
        manifest("batch/v1", "Job", "a"),
    );
    let with =
        json!({"classes": {"stateless": "warn"}, "catalogue": {"data": ["kubernetes_manifest"]}});
    assert_eq!(verdicts_and_codes(&run_with(with, plan)), "fail delete");
}

#[test]
fn a_computed_source_does_not_keep_a_wider_rule_from_covering() {
    let rule =
        |source: &str| json!({"type": "ingress", "protocol": "tcp", "cidr_blocks": [source]});
    let (before, after) = (rule("10.1.0.0/16"), rule("10.0.0.0/8"));
    let plan = Fake::default().change(Action::Replace, "aws_security_group_rule.x", before, after);
    assert_eq!(
        judge(plan.unknown("source_security_group_id")),
        "warn replace"
    );
}

fn object(action: Action, before: Value, after: Value) -> Fake {
    Fake::default().change(action, "aws_s3_object.x", before, after)
}

#[test_case(object(Action::Delete, json!({"source": "1.zip"}), json!({"source": "1.zip"})) => "fail delete"; "is destroyed")]
#[test_case(object(Action::Replace, json!({}), json!({"source": "2.zip"})) => "fail replace"; "was not from the code")]
#[test_case(object(Action::Replace, json!({"source": "1.zip"}), json!({})) => "fail replace"; "is no longer from the code")]
#[test_case(
    new_package().with(|change, _| change.steps = vec!["create".into(), "forget".into()])
    => "fail forget"; "is left behind"
)]
fn a_release_is_not_routine_if_the_object(plan: Fake) -> String {
    judge(plan)
}

#[test]
fn a_routine_release_excuses_no_other_resource() {
    let plan = Fake::default().delete("aws_s3_object.other");
    let package = json!({"source": "1.zip"});
    let plan = plan.change(Action::Replace, "aws_s3_object.x", package.clone(), package);
    assert_eq!(judge(plan), "fail delete, warn replace");
}

#[test_case(&[], &["10.1.0.0/16"] => "fail replace"; "a network where it had none")]
#[test_case(&["10.1.0.0/16"], &["10.0.0.0/8"] => "warn replace"; "a wider network")]
fn a_rule_is_replaced_by_one_with(old_networks: &[&str], new_networks: &[&str]) -> String {
    let rule = |networks: &[&str]| json!({"security_group_id": "sg-a", "cidr_blocks": networks});
    let (before, after) = (rule(old_networks), rule(new_networks));
    judge(Fake::default().change(Action::Replace, "aws_security_group_rule.x", before, after))
}

#[test_case("10.0.0.1", "10.0.0.99" => "warn replace"; "a wider range")]
#[test_case("10.0.0.6", "10.0.0.99" => "fail replace"; "a later start")]
#[test_case("10.0.0.1", "10.0.0.8" => "fail replace"; "an earlier end")]
fn a_range_of_addresses_is_replaced_by(start: &str, end: &str) -> String {
    let rule =
        |start: &str, end: &str| json!({"redis_cache_name": "c", "start_ip": start, "end_ip": end});
    let (before, after) = (rule("10.0.0.5", "10.0.0.9"), rule(start, end));
    judge(Fake::default().change(
        Action::Replace,
        "azurerm_redis_firewall_rule.x",
        before,
        after,
    ))
}

#[test]
fn a_wrapper_whose_kind_is_masked_counts_as_data() {
    let before = json!({"api_version": "batch/v1", "kind": "Job"});
    let plan = delete(Fake::default(), "kubectl_manifest.x", before).masked("kind");
    let outcome = super::run(plan);
    assert_eq!(super::details(&outcome, "class"), ["data"]);
    assert!(!outcome.findings[0].message.contains("(sensitive"));
}

#[test]
fn a_new_wrapper_is_judged_by_what_it_holds() {
    let mut policy = manifest("networking.k8s.io/v1", "NetworkPolicy", "none");
    policy["manifest"]["spec"] = json!({"policyTypes": ["Ingress"]});
    let plan = Fake::default().create("kubernetes_manifest.x", policy);
    assert_eq!(judge(plan), "warn new-deny");
}

#[test]
fn the_content_of_a_routine_release_may_be_secret() {
    assert_eq!(judge(new_package().masked("source")), "warn replace");
}
