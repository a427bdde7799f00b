//! The class of a type, and what a policy does with it.

use mergeproof_sdk::testing::Fake;
use serde_json::json;
use test_case::test_case;

use super::{details, run, run_with};

#[test_case("aws_db_instance", "data")]
#[test_case("aws_lb_listener_rule", "traffic")]
#[test_case("random_id", "stateless")]
#[test_case("random_password", "data")]
#[test_case("acme_thing", "unknown")]
#[test_case("kubernetes_service_v1", "traffic")]
#[test_case("kubernetes_config_map", "stateless")]
#[test_case("aws:rds/instance:Instance", "data")]
#[test_case("aws:s3/bucketV2:BucketV2", "data")]
#[test_case("aws:ec2/securityGroup:SecurityGroup", "traffic")]
#[test_case("aws:acme/instance:Instance", "unknown")]
#[test_case("gcp:sql/databaseInstance:DatabaseInstance", "data")]
#[test_case("gcp:projects/iAMMember:IAMMember", "access")]
#[test_case("azure-native:storage:StorageAccount", "data")]
#[test_case("kubernetes:core/v1:Namespace", "data")]
#[test_case("kubernetes:helm.sh/v3:Release", "data")]
#[test_case("random:index/randomString:RandomString", "stateless")]
#[test_case("random:index/randomPassword:RandomPassword", "data")]
#[test_case("pulumi:providers:aws", "stateless")]
fn a_type_is_classed_under_either_tools_name(resource_type: &str, class: &str) {
    let plan = Fake::default()
        .delete("r.x")
        .with(|change, _| change.resource_type = resource_type.into());
    assert_eq!(details(&run(plan), "class"), [class]);
}

#[test_case("random_id.a", "pass"; "a class that passes")]
#[test_case("acme_x.c", "warn"; "a class that warns")]
#[test_case("acme_db.b", "fail"; "a type that the policy adds")]
#[test_case("random_pet.d", "fail"; "a type that the policy moves to another class")]
fn a_policy_sets_each_class_and_extends_the_catalogue(address: &str, verdict: &str) {
    let with = json!({
        "classes": {"stateless": "pass", "unknown": "warn"},
        "catalogue": {"data": ["acme_db", "random_p*"]},
    });
    let outcome = run_with(with, Fake::default().delete(address));
    assert_eq!(outcome.brief(), [format!("{verdict} delete {address}")]);
}

#[test_case(json!({}) => "fail"; "by default")]
#[test_case(json!({"stateless": "pass"}) => "pass"; "as stateless does")]
#[test_case(json!({"stateless": "pass", "access": "unproven"}) => "unproven"; "as it is set")]
fn access_goes(classes: serde_json::Value) -> String {
    let outcome = run_with(
        json!({"classes": classes}),
        Fake::default().delete("aws_iam_user.x"),
    );
    outcome.brief()[0].replace(" delete aws_iam_user.x", "")
}

#[test]
fn an_intent_does_not_lift_access() {
    let intent =
        json!({"version": 1, "expect": [{"action": "delete", "address": "aws_iam_user.x"}]});
    let plan = Fake::default()
        .delete("aws_iam_user.x")
        .document("intent", intent);
    let outcome = run_with(json!({"trust-intent": true}), plan);
    assert_eq!(outcome.brief(), ["fail delete aws_iam_user.x"]);
}

#[test]
fn the_finding_for_an_unknown_type_gives_the_line_that_classifies_it() {
    let outcome = run(Fake::default().delete("acme_x.a"));
    assert!(details(&outcome, "fix")[0].contains(r#"`catalogue: {stateless: ["acme_x"]}`"#));
}

#[test_case("aws_db_instance" => "data"; "a type that is listed")]
#[test_case("acme_other" => "traffic"; "one that is not")]
fn an_alias_gives_a_load_balancer_the_class_of(alias: &str) -> String {
    let with = json!({"catalogue": {"aliases": {"aws_lb": alias}}});
    let outcome = run_with(with, Fake::default().delete("aws_lb.x"));
    details(&outcome, "class").remove(0)
}

#[test]
fn every_resource_of_the_plan_is_examined() {
    let plan = Fake::default().delete("a.b").create("a.c", json!({}));
    assert_eq!(run(plan).examined, 2);
}
