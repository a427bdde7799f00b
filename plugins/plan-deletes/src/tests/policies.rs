//! Policies are compared by what they mean, and a new `Deny` takes access away.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{findings, run, update};

fn policy(statements: &[Value]) -> Value {
    json!({"policy": json!({"Statement": statements}).to_string(), "role": "app"})
}

fn judge(resource_type: &str, before: &[Value], after: &[Value]) -> String {
    let address = format!("{resource_type}.x");
    verdicts_and_codes(&run(Fake::default().update(
        &address,
        policy(before),
        policy(after),
    )))
}

fn statement(effect: &str, fields: Value) -> Value {
    let mut statement =
        json!({"Effect": effect, "Principal": "*", "Action": "s3:*", "Resource": "*"});
    for (key, value) in fields.as_object().unwrap() {
        statement[key] = value.clone();
    }
    statement
}

fn when(operator: &str, key: &str, values: Value) -> Value {
    json!({"Condition": {operator: {key: values}}})
}

#[test_case(json!({"Action": "s3:GetObject"}), json!({"Action": ["S3:getobject"]}) => ""; "an action's case")]
#[test_case(json!({"Principal": {"AWS": "arn:aws:iam::111122223333:root"}}), json!({"Principal": {"AWS": "111122223333"}}) => ""; "an account's id")]
#[test_case(json!({"Principal": {"AWS": "111122223333"}}), json!({"Principal": {"AWS": "444455556666"}}) => "fail lost-entry"; "another account")]
#[test_case(when("StringLike", "sub", json!("a")), when("StringLike", "Sub", json!(["b", "a"])) => ""; "a value added to a condition")]
#[test_case(when("StringLike", "sub", json!(["a", "b"])), when("StringLike", "sub", json!("a")) => "fail lost-entry"; "a value dropped from a condition")]
#[test_case(when("StringEquals", "sub", json!("repo:a")), when("StringLike", "sub", json!("repo:*")) => ""; "a pattern that covers the value")]
#[test_case(when("StringLike", "sub", json!("repo:*")), when("StringEquals", "sub", json!("repo:*")) => "fail lost-entry"; "a star that is no longer a pattern")]
#[test_case(when("IpAddress", "aws:SourceIp", json!("10.1.0.0/16")), when("IpAddress", "aws:SourceIp", json!("10.0.0.0/8")) => ""; "a wider network")]
#[test_case(when("Bool", "aws:ViaAWSService", json!(false)), when("Bool", "aws:ViaAWSService", json!("false")) => ""; "a boolean as text")]
#[test_case(when("StringLike", "sub", json!("a")), json!({}) => ""; "a condition removed")]
#[test_case(json!({}), when("StringLike", "sub", json!("a")) => "fail lost-entry"; "a condition added")]
#[test_case(when("StringNotEquals", "k", json!("a")), when("StringNotEquals", "k", json!(["a", "b"])) => "fail lost-entry"; "more left out")]
#[test_case(when("StringNotEquals", "k", json!(["a", "b"])), when("StringNotEquals", "k", json!("a")) => ""; "less left out")]
#[test_case(when("DateLessThan", "k", json!("2030")), when("DateLessThan", "k", json!("2029")) => "unproven unknown-loss"; "a condition with no order")]
#[test_case(when("Bool", "k", json!("True")), when("Bool", "k", json!(true)) => ""; "a boolean in capitals")]
#[test_case(when("ForAnyValue:StringLike", "k", json!("a")), when("ForAnyValue:StringLike", "k", json!(["a", "b"])) => ""; "a value added for any")]
#[test_case(when("NotIpAddress", "k", json!("10.0.0.0/8")), when("NotIpAddress", "k", json!("10.1.0.0/16")) => ""; "a smaller network left out")]
#[test_case(when("NotIpAddress", "k", json!("10.1.0.0/16")), when("NotIpAddress", "k", json!("10.0.0.0/8")) => "fail lost-entry"; "a larger network left out")]
#[test_case(when("StringLike", "k", json!("a")), json!({"Condition": {"StringEquals": {"k": "b"}, "StringLike": {"k": "a"}}}) => "fail lost-entry"; "a second test of one key")]
#[test_case(json!({"NotResource": "a"}), json!({"NotResource": "*"}) => "fail lost-entry"; "everything left out")]
fn a_grant_changes(before: Value, after: Value) -> String {
    let (before, after) = (statement("Allow", before), statement("Allow", after));
    judge("aws_s3_bucket_policy", &[before], &[after])
}

#[test_case(json!({}) => "fail new-deny"; "of everything")]
#[test_case(json!({"Action": "s3:PutBucketPolicy"}) => "fail new-deny"; "that nobody can undo")]
#[test_case(json!({"Action": "s3:DeleteBucket"}) => ""; "that protects the bucket")]
#[test_case(json!({"Action": ["s3:DeleteBucket", "s3:GetObject"]}) => "fail new-deny"; "that does more than protect it")]
#[test_case(when("Bool", "aws:SecureTransport", json!(false)) => ""; "of plain http")]
#[test_case(when("Bool", "aws:SecureTransport", json!("true")) => "fail new-deny"; "of https")]
#[test_case(when("NumericLessThan", "s3:TlsVersion", json!(1.2)) => ""; "of old tls")]
#[test_case(when("NumericGreaterThan", "s3:TlsVersion", json!(1.2)) => "fail new-deny"; "of new tls")]
#[test_case(when("Null", "s3:x-amz-server-side-encryption", json!("true")) => ""; "of unencrypted uploads")]
#[test_case(when("StringNotEquals", "aws:SourceVpce", json!("vpce-1")) => "fail new-deny"; "of all but one endpoint")]
fn a_deny_is_added(fields: Value) -> String {
    let grant = statement("Allow", json!({}));
    let after = [grant.clone(), statement("Deny", fields)];
    judge("aws_s3_bucket_policy", &[grant], &after)
}

#[test_case(&["a"], &["a", "b"] => ""; "one more role")]
#[test_case(&["a"], &["*"] => ""; "a pattern for the role")]
#[test_case(&["a", "b"], &["a"] => "fail new-deny"; "one role fewer")]
fn a_deny_exempts(before: &[&str], after: &[&str]) -> String {
    let deny = |roles| statement("Deny", when("ArnNotLike", "aws:PrincipalArn", json!(roles)));
    judge("aws_s3_bucket_policy", &[deny(before)], &[deny(after)])
}

#[test]
fn dropping_a_deny_is_a_loss() {
    let before = [statement("Deny", json!({}))];
    assert_eq!(
        judge("aws_s3_bucket_policy", &before, &[]),
        "fail lost-entry"
    );
}

#[test_case("Allow", "s3:GetObject" => "warn lost-entry"; "a narrower grant")]
#[test_case("Deny", "s3:*" => "warn lost-entry, fail new-deny"; "a deny")]
fn an_identitys_own_policy_gets(effect: &str, action: &str) -> String {
    let after = statement(effect, json!({"Action": action}));
    judge("aws_iam_policy", &[statement("Allow", json!({}))], &[after])
}

#[test_case("app" => ""; "a new role")]
#[test_case("other" => "fail new-deny"; "a role that exists")]
fn a_deny_is_created_on(new_role: &str) -> String {
    let plan = Fake::default()
        .create("aws_iam_role.x", json!({"name": new_role}))
        .create(
            "aws_iam_role_policy.x",
            policy(&[statement("Deny", json!({}))]),
        );
    verdicts_and_codes(&run(plan))
}

#[test]
fn a_policy_that_is_not_known_yet_is_attached() {
    let attachment = json!({"role": "app", "policy_arn": null});
    let plan = Fake::default()
        .create("aws_iam_role_policy_attachment.x", attachment)
        .unknown("policy_arn");
    assert_eq!(verdicts_and_codes(&run(plan)), "");
}

#[test]
fn a_network_policy_that_allows_nothing_is_created() {
    let policy = json!({"metadata": [{"name": "none"}], "spec": [{"policy_types": ["Ingress"]}]});
    let plan = Fake::default().create("kubernetes_network_policy_v1.x", policy);
    assert_eq!(verdicts_and_codes(&run(plan)), "warn new-deny");
}

#[test_case(json!({"Effect": "hush"}) => "unproven unknown-loss"; "its effect")]
#[test_case(json!({"Effect": "hush", "Action": "s3:DeleteBucket"}) => ""; "the effect of what may be hardening")]
#[test_case(json!({"Sid": "hush"}) => ""; "its name")]
fn a_new_statement_has_a_secret_in(fields: Value) -> String {
    let grant = statement("Allow", json!({}));
    let after = policy(&[grant.clone(), statement("Allow", fields)]);
    findings(update("aws_s3_bucket_policy", policy(&[grant]), after))
}

#[test_case(json!("hush"); "its statements")]
#[test_case(json!(["hush"]); "its one statement")]
fn a_policy_may_keep_a_grant_if_a_secret_masks(statements: Value) {
    let before = policy(&[statement("Allow", json!({}))]);
    let after = json!({"policy": json!({"Statement": statements}).to_string()});
    let found = findings(update("aws_s3_bucket_policy", before, after));
    assert!(
        found.starts_with("unproven") && !found.contains("fail"),
        "{found}"
    );
}

#[test_case(json!({"Condition": "hush"}); "all of it")]
#[test_case(json!({"Condition": {"StringLike": "hush"}}); "its test")]
fn a_grant_is_not_kept_if_it_gains_a_condition_and_a_secret_masks(fields: Value) {
    let before = policy(&[statement("Allow", json!({}))]);
    let after = policy(&[statement("Allow", fields)]);
    assert_ne!(findings(update("aws_s3_bucket_policy", before, after)), "");
}

#[test_case(json!(["a", "b"]), json!(["a"]) => ""; "fewer")]
#[test_case(json!(["a"]), json!(["a", "b"]) => "fail new-deny"; "more")]
fn a_deny_applies_to_roles(before: Value, after: Value) -> String {
    let deny = |roles| statement("Deny", when("ArnLike", "aws:PrincipalArn", roles));
    judge("aws_s3_bucket_policy", &[deny(before)], &[deny(after)])
}

#[test]
fn a_deny_may_be_limited_to_requests_from_outside_the_organisation() {
    let outside = when("StringNotEquals", "aws:PrincipalOrgID", json!("o-1"));
    assert_eq!(
        judge("aws_s3_bucket_policy", &[], &[statement("Deny", outside)]),
        ""
    );
}

fn acl_deny(source: &str) -> Value {
    json!({"network_acl_id": "acl", "rule_action": "deny", "rule_number": 1, "protocol": "tcp", "cidr_block": source})
}

#[test]
fn an_unknown_source_of_a_deny_may_be_the_old_one_only_in_an_update() {
    let changed = update("aws_network_acl_rule", acl_deny("10.0.0.0/8"), acl_deny(""));
    assert_eq!(
        findings(changed.unknown("cidr_block")),
        "unproven unknown-loss"
    );
    let created = Fake::default().create("aws_network_acl_rule.x", acl_deny(""));
    assert_eq!(findings(created.unknown("cidr_block")), "fail new-deny");
}
