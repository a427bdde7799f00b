//! Rules that relate a plan's resources to each other, and to its code.

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Action, Section};
use serde_json::{Value, json};
use test_case::test_case;

use super::{create, run};

/// Each finding as `VERDICT SUBJECT`.
fn findings(mut rule: Value, mut plan: Fake) -> String {
    for (key, default) in [("id", "r"), ("each", "plan"), ("message", "no")] {
        if rule[key].is_null() {
            rule[key] = default.into();
        }
    }
    if plan.configuration.is_null() {
        plan.configuration = json!({"root_module": {}});
    }
    let outcome = crate::check(&settings(json!({"rules": [rule]})), &plan.into()).unwrap();
    outcome.brief().join(", ").replace(" r ", " ")
}

fn by_reference() -> Value {
    json!({
        "deny": r#"[.changes[], .unchanged[] | select(.after)] as $all
            | [$all[] | select(.type == "block")
               | if IN(.unknown[]; "bucket") then .references.bucket[]? else .after.bucket end] as $blocked
            | $all[] | select(.type == "bucket" and (IN(.address, .after.bucket; $blocked[]) | not))"#,
        "subject": r"\(.address)",
        "rejects": {"changes": [{"type": "bucket", "after": {"bucket": "a"}}]},
    })
}

fn buckets(names: &[&str]) -> Fake {
    let mut plan = Fake::default();
    for name in names {
        plan = plan
            .create(&format!("bucket.{name}"), json!({"bucket": name}))
            .unknown("id");
    }
    plan
}

fn block(plan: Fake, name: &str, targets: &[&str]) -> Fake {
    let mut plan = plan
        .create(&format!("block.{name}"), json!({}))
        .unknown("bucket");
    for target in targets {
        plan = plan.refers("bucket", target);
    }
    plan
}

fn unchanged(plan: Fake, address: &str, bucket: &str) -> Fake {
    let values = json!({"bucket": bucket});
    let plan = plan.change(Action::NoOp, address, values.clone(), values);
    plan.within(Section::Unchanged)
}

#[test_case(block(buckets(&["a"]), "a", &["bucket.a"]) => ""; "by a reference")]
#[test_case(block(buckets(&["a", "b", "c"]), "a", &["bucket.b"])
    => "fail bucket.a, fail bucket.c"; "for one of three")]
#[test_case(unchanged(buckets(&["a", "b"]), "block.a", "a") => "fail bucket.b"; "that is unchanged")]
#[test_case(unchanged(Fake::default(), "bucket.a", "a").delete("block.a").refers("bucket", "bucket.a")
    => "fail bucket.a"; "that is deleted")]
#[test_case(block(buckets(&["a[0]", "a[1]"]), "a", &["bucket.a[1]"]) => "fail bucket.a[0]"; "for one instance")]
#[test_case(block(buckets(&["a[0]"]), "a", &["bucket.a"]) => ""; "for the only instance")]
#[test_case(block(buckets(&["a[0]", "a[1]", "b"]), "a", &["bucket.a"])
    => "fail bucket.b, unproven bucket.a[0], unproven bucket.a[1]"; "for either instance")]
#[test_case(block(buckets(&["a[0]", "a[1]"]), "a", &["bucket.a[2]"])
    => "unproven bucket.a[0], unproven bucket.a[1]"; "with a computed key")]
#[test_case(block(buckets(&["a", "b"]), "a", &["bucket.a", "bucket.b"])
    => "unproven bucket.a, unproven bucket.b"; "that chooses between two")]
#[test_case(block(buckets(&["a"]), "a", &["bucket.a", "vault.b"])
    => "unproven bucket.a"; "that chooses between two types")]
#[test_case(block(buckets(&["a"]), "a", &["bucket.a", "local.id"])
    => "unproven bucket.a"; "that chooses between it and a local")]
#[test_case(block(buckets(&["a"]), "a", &["local.id"]) => "unproven bucket.a"; "through a local")]
#[test_case(buckets(&["a"]).create("block.a", json!({"bucket": "a"})).refers("bucket", "local.name")
    => ""; "by a name from a local")]
#[test_case(buckets(&["a"]).create("block.a", json!({"bucket": "b"})).masked("bucket")
    => "unproven bucket.a"; "by a secret name")]
fn a_bucket_has_a_block(plan: Fake) -> String {
    findings(by_reference(), plan)
}

#[test_case(block(buckets(&["a"]), "a", &[]) => "unproven plan"; "enough blocks")]
#[test_case(block(block(buckets(&["a", "b"]), "a", &[]), "b", &[]) => "unproven plan"; "two of each")]
#[test_case(block(unchanged(buckets(&["a", "b"]), "block.a", "a"), "b", &[]) => "unproven plan"; "one known")]
#[test_case(block(buckets(&["a", "b"]), "a", &[]) => "fail plan"; "too few blocks")]
fn a_rule_that_compares_unknown_names_with(plan: Fake) -> String {
    let rule = json!({
        "deny": r#"[.changes[], .unchanged[] | select(.type == "block") | .after.bucket] as $names
            | any(.changes[]; .type == "bucket" and (.after.bucket | IN($names[]) | not))"#,
        "rejects": {"changes": [{"type": "bucket"}]},
    });
    findings(rule, plan)
}

#[test]
fn two_unknown_values_are_not_taken_to_be_equal() {
    let rule = json!({
        "deny": r#"[.changes[] | select(.type == "block") | .after.bucket] as $ids
            | .changes[] | select(.type == "bucket" and (.after.id | IN($ids[]) | not))"#,
        "subject": r"\(.address)",
        "rejects": {"changes": [{"type": "bucket"}]},
    });
    let plan = block(buckets(&["a", "b"]), "a", &[]);
    assert_eq!(findings(rule, plan), "unproven bucket.a, unproven bucket.b");
}

#[test_case(&[Some("a"), Some("b")] => ""; "distinct")]
#[test_case(&[Some("a"), Some("a")] => "fail plan"; "equal")]
#[test_case(&[Some("a"), None] => "unproven plan"; "one unknown")]
#[test_case(&[None, None] => "unproven plan"; "both unknown")]
fn a_rule_against_duplicates(ranges: &[Option<&str>]) -> String {
    let mut plan = Fake::default();
    for (position, range) in ranges.iter().enumerate() {
        plan = plan.create(&format!("net.n{position}"), json!({"cidr": range}));
        if range.is_none() {
            plan = plan.unknown("cidr");
        }
    }
    let rule = json!({
        "deny": r#"[.changes[] | select(.type == "net") | .after.cidr] | length != (unique | length)"#,
        "rejects": {"changes": [{"type": "net", "times": 2}]},
    });
    findings(rule, plan)
}

#[test]
fn only_the_resource_with_an_unknown_value_is_in_doubt() {
    let rule = json!({
        "deny": ".changes[] | select(.after.size > 100 and .after.size < 200)",
        "subject": r"\(.address)",
        "rejects": {"changes": [{"after": {"size": 150}}]},
    });
    let plan = create(json!({"size": 101}))
        .create("t.b", json!({"size": 1}))
        .unknown("id");
    let plan = plan.create("t.c", json!({})).unknown("size");
    assert_eq!(findings(rule, plan), "fail t.a, unproven t.c");
}

#[test]
fn a_subject_that_comes_from_a_guess_is_not_reported() {
    let rule = json!({
        "deny": ".changes[].after.name | strings",
        "subject": r"\(.)",
        "rejects": {"changes": [{"after": {"name": "x"}}]},
    });
    assert_eq!(
        findings(rule, create(json!({})).unknown("name")),
        "unproven plan"
    );
}

#[test]
fn a_doubt_names_the_other_resource() {
    let mut rule = by_reference();
    rule["each"] = "plan".into();
    let plan = block(
        buckets(&["a[0]", "a[1]", "b[0]", "b[1]"]),
        "a",
        &["bucket.a"],
    );
    let mut plan = block(plan, "b", &["bucket.b"]);
    plan.configuration = json!({"root_module": {}});
    let answer = run(rule, plan);
    let messages: Vec<&str> = answer.split("Unproven ").collect();
    assert!(messages[1].starts_with("the rule hangs on `references.bucket` of block.a, and"));
    assert!(messages[3].starts_with("the rule hangs on `references.bucket` of block.b, and"));
}

#[test_case(json!(["a", "b"]) => "fail t.a"; "a list with room for both")]
#[test_case(json!({"x": 1, "y": 2}) => "fail t.a"; "a map with room for both")]
#[test_case(json!(["a"]) => "unproven t.a"; "a list of one")]
fn a_change_refers_to_every_instance_from(value: Value) -> String {
    let rule = json!({
        "each": "change",
        "deny": r#"any(.references[][]; . == "bucket.a[1]")"#,
        "rejects": {"references": {"x": ["bucket.a[1]"]}},
    });
    let plan = buckets(&["a[0]", "a[1]"]).create("t.a", json!({"ids": value}));
    findings(rule, plan.refers("ids", "bucket.a"))
}

fn with_variable(value: &str) -> Fake {
    let mut plan = Fake::default().plan("plan").secret("hush");
    plan.variables = json!({"env": {"value": value}});
    plan
}

#[test_case("prod" => "fail plan")]
#[test_case("dev" => "")]
#[test_case("hush" => "unproven plan")]
fn a_rule_on_variables(value: &str) -> String {
    let rule = json!({
        "deny": r#"any(.variables[]; .value == "prod")"#,
        "rejects": {"variables": {"other": {"value": "prod"}}},
    });
    findings(rule, with_variable(value))
}

#[test_case("hush" => "unproven plan")]
#[test_case("plain" => "")]
fn a_rule_on_constants_at_any_depth(constant: &str) -> String {
    let rule = json!({
        "deny": r#".configuration | .. | .constant_value? | strings | test("^AK[A-Z]{2}")"#,
        "rejects": {"configuration": {"provider_config": {"constant_value": "AKIA"}}},
    });
    let mut plan = with_variable("");
    plan.configuration = json!({"root_module": {"resources": [{"constant_value": constant}]}});
    findings(rule, plan)
}

#[test_case(".configuration", "configuration"; "its configuration")]
#[test_case(".variables", "variables"; "its variables")]
#[test_case(".changes[].references", "references"; "references")]
#[test_case(".unchanged", "unchanged"; "all of its resources")]
#[test_case(".resources", "resources"; "their number")]
fn a_rule_is_unproven_if_the_plan_lacks(deny: &str, field: &str) {
    let mut plan = create(json!({}));
    plan.incomplete = true;
    let rule = json!({"each": "plan", "deny": deny, "rejects": {"changes": [{}]}});
    let start = format!("Unproven the rule reads `{field}`, but the plan l");
    super::assert_starts_with(&run(rule, plan), &start);
}

#[test]
fn the_changes_of_a_targeted_plan_can_be_counted() {
    let mut plan = create(json!({}));
    plan.incomplete = true;
    let rule = json!({"deny": ".changes | length > 1", "rejects": {"changes": [{"times": 2}]}});
    assert_eq!(findings(rule, plan), "");
}

#[test_case(json!({}) => ""; "none")]
#[test_case(json!({"variables": {"a": {}}}) => "unproven plan"; "some")]
fn a_plan_with_no_variables_whose_code_declares(root_module: Value) -> String {
    let mut plan = create(json!({}));
    plan.configuration = json!({"root_module": root_module});
    findings(
        json!({"deny": ".variables[]", "rejects": {"variables": {"a": 1}}}),
        plan,
    )
}

#[test]
fn missing_references_are_reported_once() {
    let rule = json!({"deny": ".references", "rejects": {}});
    assert_eq!(
        run(rule, buckets(&["a", "b"])).matches("Unproven").count(),
        1
    );
}

#[test]
fn an_unknown_action_is_unproven_for_a_rule_on_the_plan() {
    let rule = json!({"deny": r#"any(.changes[]; .action == "delete")"#, "rejects": {"changes": [{"before": {}}]}});
    let plan = Fake::default().change(Action::Unknown, "t.a", json!({}), json!({}));
    assert_eq!(findings(rule, plan), "unproven unknown-action t.a");
}

#[test]
fn a_rule_that_warns_does_not_block_even_when_in_doubt() {
    let rule = json!({"each": "change", "level": "warn", "deny": ".after.open", "rejects": {"after": {"open": true}}});
    let plan = create(json!({"open": true}))
        .create("t.b", json!({}))
        .unknown("open");
    assert_eq!(findings(rule, plan), "warn t.a, warn t.b");
}

#[test]
fn each_output_is_a_finding_with_its_own_message_and_repeats_are_dropped() {
    let rule = json!({
        "deny": ".after.ports[]",
        "subject": "",
        "message": r"opens \(.)",
        "rejects": {"after": {"ports": [22]}},
    });
    let plan = create(json!({"ports": [22, null, 23, 22]}));
    assert_eq!(run(rule, plan), "Fail opens 22, Fail opens 23");
}

#[test]
fn a_change_has_the_parts_of_its_address_and_its_unknown_paths() {
    let rule = json!({
        "deny": "true",
        "message": r"\([.mode, .module, .provider, .name, .index, .unknown])",
        "rejects": {},
    });
    let plan = Fake::default()
        .create("module.m.aws_vpc.a[2]", json!({}))
        .unknown("tags.Id");
    let expected =
        r#"["managed","module.m","registry.terraform.io/hashicorp/aws","a",2,["tags.Id"]]"#;
    assert_eq!(run(rule, plan), format!("Fail {expected}"));
}

#[test_case(Some("prod") => "Fail no")]
#[test_case(Some("dev") => "")]
#[test_case(None => "error at : rule `r` reads `$stack`, so the run needs --stack")]
fn a_rule_on_the_stack(stack: Option<&str>) -> String {
    let mut plan = create(json!({}));
    plan.stack = stack.map(String::from);
    run(
        json!({"deny": r#"$stack == "prod""#, "rejects": {"$stack": "prod"}}),
        plan,
    )
}

#[test_case(Some("abc") => "")]
#[test_case(Some("def") => "Fail not def")]
#[test_case(None => "error at : rule `r` reads `$commit`, so the run needs --commit")]
fn a_rule_on_the_commit(commit: Option<&str>) -> String {
    let mut health = Fake::default().document("health", json!({"commit": "abc"}));
    health.commit = commit.map(String::from);
    let rule = json!({
        "each": "document",
        "evidence": "health",
        "deny": ".commit != $commit",
        "message": r"not \($commit)",
        "rejects": {"commit": "a", "$commit": "b"},
        "accepts": {"commit": "a", "$commit": "a"},
    });
    run(rule, health)
}

#[test_case(json!({"stack": "own"}), r#"$stack == "own""#; "the policy")]
#[test_case(json!({}), r#""own" as $stack | $stack == "own""#; "the rule")]
fn a_variable_called_stack_may_be_bound_by(vars: Value, deny: &str) {
    let rule = json!({"id": "r", "each": "change", "deny": deny, "message": "no", "rejects": {}});
    let settings = settings(json!({"vars": vars, "rules": [rule]}));
    let outcome = crate::check(&settings, &create(json!({})).into()).unwrap();
    assert_eq!(outcome.brief(), ["fail r t.a"]);
}

#[test]
fn what_another_rule_reads_does_not_change_an_answer() {
    let rule = |id, deny, rejects: Value| json!({"id": id, "each": "change", "deny": deny, "message": "no", "rejects": rejects});
    let rules = [
        rule(
            "a",
            r#"tojson | test("hashicorp")"#,
            json!({"type": "hashicorp"}),
        ),
        rule("b", r#".provider == "other""#, json!({"provider": "other"})),
    ];
    let settings = settings(json!({"rules": rules}));
    let outcome = crate::check(&settings, &create(json!({})).into()).unwrap();
    assert_eq!((outcome.findings.len(), outcome.examined), (0, 1));
}

/// No guess fits both patterns, so only the sample's values show that the rule could fire.
#[test_case("name" => "unproven plan"; "the attributes that it reads")]
#[test_case("size" => ""; "another attribute")]
fn a_sample_stands_in_for_unknown_values_in(attribute: &str) -> String {
    let rule = json!({
        "deny": r#"any(.changes[].after | .name // "", .zone // ""; test("^[x-z]{3}[7-9]{4}$"))"#,
        "rejects": {"changes": [{"type": "t", "after": {"name": "xyz7897"}}]},
    });
    let plan = Fake::default().create("t.a", json!({})).unknown(attribute);
    findings(rule, plan)
}

#[test_case("startswith", "productive" => "unproven t.a"; "a start that goes on into it")]
#[test_case("endswith", "feedback" => "unproven t.a"; "an end that begins in it")]
#[test_case("startswith", "testing" => ""; "another start")]
#[test_case("endswith", "frontend" => ""; "another end")]
fn a_name_with_a_secret_in_its_middle_may_have(function: &str, wanted: &str) -> String {
    let rule = json!({
        "each": "change",
        "deny": format!(r#".after.name | {function}("{wanted}")"#),
        "rejects": {"after": {"name": wanted}},
    });
    let plan = Fake::default().secret("Xk29fQ71");
    let values = json!({"name": "prodXk29fQ71back"});
    findings(rule, plan.create("t.a", values))
}
