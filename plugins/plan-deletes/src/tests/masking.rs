//! A mask makes an update unproven only where the answer depends on what it hides.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::run;

const LOST: &str = "fail lost-entry";
const UNPROVEN: &str = "unproven unknown-loss";

fn update(resource_type: &str, attribute: &str, before: Value, after: Value) -> Fake {
    let address = format!("{resource_type}.x");
    let plan = Fake::default().secret("hush").secret("psst");
    plan.update(
        &address,
        json!({attribute: before}),
        json!({attribute: after}),
    )
}

fn answer(plan: Fake) -> String {
    verdicts_and_codes(&run(plan))
}

#[test_case(json!("hush"), json!("psst") => UNPROVEN; "pulumis secret list changes")]
#[test_case(json!("hush"), json!([]) => UNPROVEN; "a secret list may have been empty")]
#[test_case(json!([]), json!("psst") => ""; "an empty list becomes secret")]
#[test_case(json!(["hush"]), json!(["psst"]) => UNPROVEN; "one masked member on each side")]
#[test_case(json!(["a"]), json!(["user:psst"]) => UNPROVEN; "a masked member takes a place")]
#[test_case(json!(["hush"]), json!(["hush", "psst"]) => ""; "a masked member is added")]
#[test_case(json!(["hush", "psst"]), json!(["hush"]) => LOST; "a masked member goes")]
#[test_case(json!(["hush", "a"]), json!(["hush"]) => LOST; "a member goes beside a masked one")]
#[test_case(json!(["hush", "10.0.0.0/8"]), json!(["10.0.0.0/8"]) => UNPROVEN; "a range stays")]
#[test_case(json!(["a"]), json!(["(sensitive 1)"]) => LOST; "text that looks masked")]
#[test_case(json!(["a"]), json!(["(known after apply)"]) => LOST; "text that looks unknown")]
fn members(before: Value, after: Value) -> String {
    answer(update(
        "google_project_iam_binding",
        "members",
        before,
        after,
    ))
}

fn ingress(port: u16, source: &str, description: &str) -> Value {
    json!([{"protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": [source],
        "description": description}])
}

#[test_case(ingress(80, "10.0.0.0/8", "psst") => ""; "in a description")]
#[test_case(ingress(80, "psst", "") => UNPROVEN; "in the source that may be wider")]
#[test_case(ingress(443, "psst", "") => LOST; "in a rule for another port")]
#[test_case(json!(["psst"]) => UNPROVEN; "as the whole rule")]
fn a_rule_gains_a_secret(after: Value) -> String {
    let before = ingress(80, "10.0.0.0/8", "");
    answer(update("aws_security_group", "ingress", before, after))
}

#[test]
fn a_sensitive_rule_that_changes_is_unproven() {
    let before = ingress(80, "10.0.0.0/8", "");
    let after = ingress(80, "10.0.0.0/8", "web");
    let plan = update("aws_security_group", "ingress", after, before);
    assert_eq!(answer(plan.masked("ingress")), UNPROVEN);
}

fn policy(resource: &str) -> Value {
    let statement = json!({"Action": "s3:GetObject", "Resource": resource});
    json!({"Statement": [statement]}).to_string().into()
}

#[test_case("arn:hush/*" => ""; "widens after the secret")]
#[test_case("arn:*" => ""; "widens over the secret")]
#[test_case("arn:logs*" => UNPROVEN; "may widen")]
fn a_policy_with_a_masked_resource(resource: &str) -> String {
    let before = policy("arn:hush/a");
    answer(update(
        "aws_s3_bucket_policy",
        "policy",
        before,
        policy(resource),
    ))
}

#[test_case(json!("hush"), json!("psst") => UNPROVEN; "masked on both sides")]
#[test_case(json!("hush"), json!([{"enabled": false}]) => UNPROVEN; "perhaps off already")]
#[test_case(json!("hush"), json!([{"enabled": true}]) => ""; "on afterwards")]
#[test_case(json!([{"enabled": false}]), json!("psst") => ""; "off before")]
#[test_case(
    json!([{"enabled": true}]), json!([{"enabled": false, "key": "psst"}]) => "fail guard-off";
    "a secret beside it"
)]
fn the_block_of_a_safeguard(before: Value, after: Value) -> String {
    answer(update("t", "versioning", before, after))
}

#[test_case("A", json!(["hush"]), json!(["psst"]) => ""; "one address for another")]
#[test_case("A", json!("hush"), json!("psst") => UNPROVEN; "a secret list")]
#[test_case("TXT", json!(["key=hush"]), json!(["key=psst"]) => ""; "a readable purpose")]
#[test_case("TXT", json!(["hush"]), json!(["psst"]) => UNPROVEN; "a masked purpose")]
fn a_dns_record(record_type: &str, old: Value, new: Value) -> String {
    let before = json!({"type": record_type, "records": old});
    let after = json!({"type": record_type, "records": new});
    let plan = Fake::default().secret("hush").secret("psst");
    answer(plan.update("aws_route53_record.x", before, after))
}

#[test]
fn a_sensitive_block_may_hide_a_safeguard_under_a_masked_key() {
    let plan = update(
        "t",
        "versioning",
        json!({"enabled": true}),
        json!({"enabled": false}),
    );
    assert_eq!(answer(plan.masked("versioning")), UNPROVEN);
}

#[test]
fn a_masked_safeguard_that_stays_is_no_loss() {
    let block = |days: u32| json!([{"enabled": "hush", "days": days}]);
    assert_eq!(answer(update("t", "versioning", block(1), block(2))), "");
}

#[test]
fn a_sensitive_policy_that_is_not_text_is_unproven() {
    let policy = |action: &str| json!({"Statement": [{"Action": action}]});
    let plan = update("aws_s3_bucket_policy", "policy", policy("a"), policy("b"));
    assert_eq!(answer(plan.masked("policy")), UNPROVEN);
}

#[test]
fn a_masked_pattern_does_not_cover_what_it_may_not_match() {
    let (before, after) = (policy("arn:hush/a"), policy("arn:hush/*b"));
    assert_ne!(
        answer(update("aws_s3_bucket_policy", "policy", before, after)),
        ""
    );
}

#[test]
fn a_binding_that_gains_a_masked_condition_is_not_kept() {
    let policy = |condition: Value| {
        let binding = json!({"role": "r", "members": ["m"], "condition": condition});
        Value::from(json!({"bindings": [binding]}).to_string())
    };
    let (before, after) = (policy(Value::Null), policy(json!("hush")));
    let plan = update("google_project_iam_policy", "policy_data", before, after);
    assert_ne!(answer(plan), "");
}
