//! Each shape of list names what it drops, or says that it cannot tell.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{NOTHING, lost, run};

#[test]
fn a_route_is_known_by_its_destination() {
    let before = json!({"route": [
        {"cidr_block": "10.1.0.0/16", "gateway_id": "a"},
        {"cidr_block": "10.2.0.0/16", "gateway_id": "a"},
    ]});
    let after = json!({"route": [{"cidr_block": "10.1.0.0/16", "gateway_id": "b"}]});
    assert_eq!(
        lost("aws_route_table", before, after),
        ["cidr_block=10.2.0.0/16"]
    );
}

#[test]
fn a_map_loses_keys_and_may_change_values() {
    let before = json!({"data": {"a": "1", "b": "2"}});
    let after = json!({"data": {"a": "3"}});
    assert_eq!(lost("kubernetes_config_map_v1", before, after), ["b"]);
}

#[test]
fn lists_are_found_under_pulumis_names() {
    let before = json!({"inlinePolicies": [{"name": "a"}], "managedPolicyArns": ["b"]});
    assert_eq!(
        lost("aws:iam/role:Role", before, json!({})),
        ["name=a", "b"]
    );
}

fn bucket_policy(sid: &str, principals: Value, action: &str) -> Value {
    let statement = json!({"Sid": sid, "Principal": {"AWS": principals}, "Action": action});
    json!({"policy": json!({"Statement": statement}).to_string()})
}

#[test]
fn a_policy_loses_a_principal_though_its_action_widens() {
    let before = bucket_policy("1", json!(["a", "b"]), "s3:GetObject");
    let after = bucket_policy("2", json!("a"), "s3:*");
    assert_eq!(
        lost("aws_s3_bucket_policy", before, after),
        ["Action=s3:GetObject Principal=b"]
    );
}

#[test]
fn an_empty_policy_has_nothing_to_lose() {
    let after = bucket_policy("1", json!("a"), "s3:*");
    assert_eq!(
        lost("aws_s3_bucket_policy", json!({"policy": ""}), after),
        NOTHING
    );
}

fn project_policy(condition: Value) -> Value {
    let binding = json!({"role": "r", "members": ["m"], "condition": condition});
    json!({"policy_data": json!({"bindings": [binding]}).to_string()})
}

#[test_case(json!(null), json!({"expression": "x"}), &["members=m role=r"]; "gained is a loss")]
#[test_case(json!({"expression": "x"}), json!(null), &[]; "shed is no loss")]
#[test_case(json!({"expression": "x", "title": "a"}), json!({"expression": "x", "title": "b"}), &[]; "renamed is no loss")]
fn a_bindings_condition(old: Value, new: Value, dropped: &[&str]) {
    let before = project_policy(old);
    let after = project_policy(new);
    assert_eq!(lost("google_project_iam_policy", before, after), dropped);
}

#[test_case(json!({}), "members" => "unproven unknown-loss"; "the whole list")]
#[test_case(json!({"members": [null]}), "members.0" => "unproven unknown-loss"; "the only member")]
#[test_case(json!({"members": ["a", null]}), "members.1" => ""; "an added member")]
fn an_unknown_value(after: Value, unknown: &str) -> String {
    let plan = Fake::default()
        .update(
            "google_project_iam_binding.x",
            json!({"members": ["a"]}),
            after,
        )
        .unknown(unknown);
    verdicts_and_codes(&run(plan))
}

#[test]
fn a_masked_policy_is_unproven() {
    let before = json!({"policy": "(sensitive 1)"});
    let after = json!({"policy": "(sensitive 2)"});
    let plan = Fake::default().update("aws_s3_bucket_policy.x", before, after);
    assert_eq!(verdicts_and_codes(&run(plan)), "unproven unknown-loss");
}

#[test_case("engineer", "user" => "warn lost-entry"; "a step down")]
#[test_case("superuser", "user" => "warn lost-entry"; "two steps down")]
#[test_case("engineer", "billing" => "warn lost-entry"; "to another ladder")]
#[test_case("engineer", "auditor" => "warn lost-entry"; "to a role that is not listed")]
#[test_case("user", "billing" => ""; "a step up")]
#[test_case("engineer", "Superuser" => ""; "a step up in capitals")]
fn a_role_goes(before: &str, after: &str) -> String {
    let (before, after) = (json!({"role": before}), json!({"role": after}));
    verdicts_and_codes(&run(Fake::default().update("fastly_user.x", before, after)))
}
