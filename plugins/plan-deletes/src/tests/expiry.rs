//! Lifecycle rules and retention are judged by what they delete.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Step, Verdict};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{findings, run, run_with, update};

const SOONER: &str = "fail deletes-sooner";
const UNPROVEN: &str = "unproven unknown-loss";

fn rule(prefix: &str, days: u32) -> Value {
    json!({"id": prefix, "status": "Enabled", "filter": [{"prefix": prefix}], "expiration": [{"days": days}]})
}

fn edited(key: &str, value: Value) -> Value {
    let mut rule = rule("tmp/", 30);
    rule[key] = value;
    rule
}

fn lifecycle(before: &[Value], after: &[Value]) -> Fake {
    let address = "aws_s3_bucket_lifecycle_configuration.x";
    Fake::default().update(address, json!({"rule": before}), json!({"rule": after}))
}

#[test_case(rule("tmp/", 29) => SOONER; "a day sooner")]
#[test_case(rule("tmp/", 31) => ""; "a day later")]
#[test_case(rule("tmp", 30) => SOONER; "a shorter prefix")]
#[test_case(rule("tmp/a/", 30) => ""; "a longer prefix")]
#[test_case(rule("logs/", 365) => SOONER; "another prefix")]
#[test_case(edited("id", json!("renamed")) => ""; "another name")]
#[test_case(edited("filter", json!([{"and": [{"prefix": "tmp/", "tags": {"a": "b"}}]}])) => ""; "a tag as well")]
#[test_case(edited("filter", json!([{"tag": [{"key": "a", "value": "b"}]}])) => SOONER; "a tag instead")]
#[test_case(edited("status", json!("Disabled")) => ""; "switched off")]
fn a_rule_becomes(after: Value) -> String {
    verdicts_and_codes(&run(lifecycle(&[rule("tmp/", 30)], &[after])))
}

#[test]
fn switching_a_rule_on_deletes_more() {
    let plan = lifecycle(&[edited("status", json!("Disabled"))], &[rule("tmp/", 30)]);
    assert_eq!(verdicts_and_codes(&run(plan)), SOONER);
}

#[test_case("rule.0.expiration.0.days" => UNPROVEN; "the age")]
#[test_case("rule.0.filter.0.prefix" => UNPROVEN; "the prefix")]
#[test_case("rule.0.id" => ""; "the name")]
fn part_of_a_rule_is_unknown(path: &str) -> String {
    let plan = lifecycle(&[rule("tmp/", 30)], &[rule("tmp/", 30)]).unknown(path);
    verdicts_and_codes(&run(plan))
}

#[test_case(365 => ""; "stays")]
#[test_case(30 => SOONER; "gets shorter")]
fn a_new_backup_rule_deletes_nothing_and_the_old_one(days: u32) -> String {
    let keep =
        |name: &str, days: u32| json!({"rule_name": name, "lifecycle": [{"delete_after": days}]});
    let before = json!({"rule": [keep("monthly", 365)]});
    let after = json!({"rule": [keep("monthly", days), keep("hourly", 1)]});
    let plan = Fake::default().update("aws_backup_plan.x", before, after);
    findings(plan)
}

#[test_case(50 => "warn replace"; "more images")]
#[test_case(5 => "warn replace, fail deletes-sooner"; "fewer images")]
fn a_policy_that_changes_by_replacement_keeps(count: u32) -> String {
    let policy = |count: u32| {
        let selection =
            json!({"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": count});
        let rules = json!({"rules": [{"selection": selection, "action": {"type": "expire"}}]});
        json!({"repository": "web", "policy": rules.to_string()})
    };
    let plan = Fake::default()
        .change(
            Action::Replace,
            "aws_ecr_lifecycle_policy.x",
            policy(30),
            policy(count),
        )
        .with(|change, _| change.replace_paths = vec![vec![Step::Key("policy".into())]]);
    verdicts_and_codes(&run_with(json!({"classes": {"stateless": "warn"}}), plan))
}

fn log_group(before: Value, after: Value) -> Fake {
    let before = json!({"retention_in_days": before});
    Fake::default().update(
        "aws_cloudwatch_log_group.x",
        before,
        json!({"retention_in_days": after}),
    )
}

#[test_case(json!(30), json!(0) => ""; "to for ever")]
#[test_case(json!(30), json!(null) => ""; "to the default of for ever")]
#[test_case(json!(0), json!(3653) => SOONER; "from for ever")]
#[test_case(json!(30), json!("30") => ""; "to the same as text")]
fn retention_goes(before: Value, after: Value) -> String {
    verdicts_and_codes(&run(log_group(before, after)))
}

#[test]
fn a_masked_retention_is_unproven() {
    let plan = log_group(json!(30), json!(60)).masked("retention_in_days");
    assert_eq!(verdicts_and_codes(&run(plan)), UNPROVEN);
}

#[test_case(json!({"retention_in_days": {}}) => UNPROVEN; "that the code sets")]
#[test_case(json!({"name": {}}) => "warn unknown-loss"; "that the provider computes")]
#[test_case(json!(null) => UNPROVEN; "with no code to tell")]
fn an_unknown_retention(expressions: Value) -> String {
    let mut plan = log_group(json!(30), json!(null))
        .unknown("retention_in_days")
        .with(|change, _| {
            change.address = r#"module.m["a\"]"].aws_cloudwatch_log_group.x[0]"#.into()
        });
    let resources = json!([{"address": "aws_cloudwatch_log_group.x", "expressions": expressions}]);
    plan.configuration =
        json!({"root_module": {"module_calls": {"m": {"module": {"resources": resources}}}}});
    verdicts_and_codes(&run(plan))
}

#[test_case(json!("hush"); "masked")]
#[test_case(json!(""); "blank")]
fn a_shorter_backup_rule_may_be_the_old_one_if_its_name_is(name: Value) {
    let keep = |name: Value, days: u32| json!({"rule": [{"rule_name": name, "lifecycle": [{"delete_after": days}]}]});
    let plan = update(
        "aws_backup_plan",
        keep(json!("monthly"), 365),
        keep(name, 1),
    );
    assert_ne!(findings(plan), "");
}

#[test_case(rule("tmp/hush/", 30) => UNPROVEN; "as old, with a masked prefix")]
#[test_case(rule("tmp/hush/", 1) => SOONER; "younger, with a masked prefix")]
fn a_new_rule_deletes_what_is(new: Value) -> String {
    findings(lifecycle(&[rule("tmp/", 30)], &[new]).secret("hush"))
}

#[test]
fn an_old_rule_with_a_masked_prefix_may_cover_a_new_one() {
    let plan = lifecycle(&[rule("hush/", 30)], &[rule("tmp/", 30)]);
    assert_eq!(findings(plan.secret("hush")), UNPROVEN);
}

#[test_case(rule("hush/", 30); "its prefix")]
#[test_case(edited("status", json!("hush")); "its status")]
fn a_rule_that_stays_is_no_loss_although_a_secret_masks(kept: Value) {
    let plan = lifecycle(&[kept.clone(), rule("a/", 1)], &[kept]);
    assert_eq!(findings(plan.secret("hush")), "");
}

#[test_case("" => ""; "no prefix")]
#[test_case("logs/" => SOONER; "another prefix")]
fn a_new_rule_is_beside_an_old_one_with(prefix: &str) -> String {
    findings(lifecycle(&[rule(prefix, 30)], &[rule("tmp/", 30)]))
}

#[test_case("2030-01-01", "2029-12-31" => SOONER; "an earlier date")]
#[test_case("2030-01-01", "2030-01-02" => ""; "a later date")]
#[test_case("2030-01-01", "soon" => SOONER; "something that is no date")]
#[test_case("late", "soon" => SOONER; "another word")]
fn an_expiry_moves_to(before: &str, after: &str) -> String {
    let on = |date: &str| edited("expiration", json!([{"date": date}]));
    findings(lifecycle(&[on(before)], &[on(after)]))
}

#[test_case(json!({"and": [{"tags": {"a": "b", "c": "d"}}]}) => ""; "that tag and another")]
#[test_case(json!({"and": [{"tags": {"a": "c"}}]}) => SOONER; "another value")]
fn a_filter_on_one_tag_becomes(filter: Value) -> String {
    let before = edited("filter", json!([{"tag": [{"key": "a", "value": "b"}]}]));
    findings(lifecycle(&[before], &[edited("filter", json!([filter]))]))
}

#[test_case(json!({"tag_prefixes": ["v1"], "package_name_prefixes": ["web-a"]}) => ""; "both narrow")]
#[test_case(json!({"tag_prefixes": ["v1"], "package_name_prefixes": ["w"]}) => SOONER; "the second widens")]
fn a_rule_has_two_kinds_of_prefix_and(condition: Value) -> String {
    let policy = |condition: Value| json!({"cleanup_policies": [{"action": "DELETE", "condition": [condition]}]});
    let before = policy(json!({"tag_prefixes": ["v"], "package_name_prefixes": ["web"]}));
    findings(update(
        "google_artifact_registry_repository",
        before,
        policy(condition),
    ))
}

#[test_case("" => SOONER; "none")]
#[test_case("created" => SOONER; "another")]
#[test_case("expires" => ""; "the same")]
fn a_tables_items_expired_by_an_attribute_that_was(before: &str) -> String {
    let ttl = |name: &str, class: &str| json!({"ttl": [{"enabled": true, "attribute_name": name}], "table_class": class});
    findings(update(
        "aws_dynamodb_table",
        ttl(before, "a"),
        ttl("expires", "b"),
    ))
}

#[test_case(rule("tmp/", 1), None => "warn replace, fail deletes-sooner"; "a shorter age")]
#[test_case(rule("tmp/", 30), None => "warn replace"; "the same rule")]
#[test_case(rule("tmp/", 30), Some("rule") => "warn replace"; "rules that are not known yet")]
fn a_lifecycle_is_replaced_by_one_with(after: Value, unknown: Option<&str>) -> String {
    let address = "aws_s3_bucket_lifecycle_configuration.x";
    let (before, after) = (
        json!({"rule": [rule("tmp/", 30)]}),
        json!({"rule": [after]}),
    );
    let mut plan = Fake::default()
        .change(Action::Replace, address, before, after)
        .with(|change, _| change.replace_paths = vec![vec![Step::Key("owner".into())]]);
    if let Some(path) = unknown {
        plan = plan.unknown(path);
    }
    let lenient = json!({"data": "warn", "stateless": "warn"});
    let allow = json!([{"code": "overwrites-existing", "reason": "why"}]);
    let mut outcome = run_with(json!({"classes": lenient, "allow": allow}), plan);
    outcome
        .findings
        .retain(|finding| finding.verdict != Verdict::Pass);
    verdicts_and_codes(&outcome)
}

#[test]
fn a_list_of_blocks_may_be_set_by_code_that_the_plan_does_not_show() {
    let mut plan = lifecycle(&[rule("tmp/", 30)], &[]).unknown("rule");
    let resource = json!({"address": "aws_s3_bucket_lifecycle_configuration.x", "expressions": {}});
    plan.configuration = json!({"root_module": {"resources": [resource]}});
    assert_eq!(findings(plan), UNPROVEN);
}

#[test]
fn any_old_rule_may_cover_a_new_one() {
    let plan = lifecycle(&[rule("", 365), rule("tmp/", 30)], &[rule("tmp/a/", 30)]);
    assert_eq!(findings(plan), "");
}

#[test_case(&["a/", "b/"] => ""; "their prefixes")]
#[test_case(&["a/", "b/", "c/"] => SOONER; "one more")]
fn two_rules_are_joined_into_one_with(prefixes: &[&str]) -> String {
    let rule = |prefixes: &[&str]| json!({"action": [{"type": "Delete"}], "condition": [{"age": 7, "matches_prefix": prefixes}]});
    let before = json!({"lifecycle_rule": [rule(&["a/"]), rule(&["b/"])]});
    let after = json!({"lifecycle_rule": [rule(prefixes)]});
    findings(update("google_storage_bucket", before, after))
}
