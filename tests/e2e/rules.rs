//! Rules over the whole plan, as `examples/rules.yaml` and the ready policies write them.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{FAIL, PASS, UNPROVEN};
use crate::support::{Scratch, checkout_file, resource};

const RULES: &str = "examples/rules.yaml";

/// A scratch folder with the example's rules and plan.
fn example() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("rules.yaml", checkout_file(RULES));
    scratch.write("plan.json", checkout_file("examples/buckets.json"));
    scratch
}

/// What the example's rules say of `plan.json`, as `VERDICT SUBJECT`.
fn findings(scratch: &Scratch) -> Vec<String> {
    let ran = scratch.run("mergeproof check plan.json --policy rules.yaml --format json");
    lines_of(&ran.json())
}

fn lines_of(report: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in report["checks"][0]["findings"].as_array().unwrap() {
        let [verdict, subject] = ["verdict", "subject"].map(|key| finding[key].as_str().unwrap());
        lines.push(format!("{verdict} {subject}"));
    }
    lines.sort();
    lines
}

fn policy_of(rule: &str) -> String {
    format!("{{version: 1, checks: [{{use: jq, with: {{rules: [{rule}]}}}}]}}")
}

fn edit_plan(scratch: &Scratch, edit: impl FnOnce(&mut Value)) {
    let mut plan: Value = serde_json::from_str(&scratch.read("plan.json")).unwrap();
    edit(&mut plan);
    scratch.write("plan.json", plan);
}

#[test]
fn each_example_rule_is_at_most_ten_lines() {
    let policy = checkout_file(RULES);
    let rules: Vec<&str> = policy.trim().split("- id: ").skip(1).collect();
    assert_eq!(rules.len(), 3);
    for rule in rules {
        assert!(rule.trim().lines().count() <= 10, "{rule}");
    }
}

#[test]
fn the_example_plan_passes_once_it_is_mended() {
    let scratch = example();
    assert_eq!(findings(&scratch).len(), 5);
    edit_plan(&scratch, |plan| {
        plan["variables"]["region"]["value"] = json!("eu-west-1");
        plan["resource_changes"].as_array_mut().unwrap().remove(2);
        let code = &mut plan["configuration"];
        code["provider_config"]["aws.dr"]["expressions"]["region"] =
            json!({"constant_value": "eu-central-1"});
        let calls = &mut code["root_module"]["module_calls"];
        calls["vpc"]["version_constraint"] = json!("5.1.0");
        calls["x"]["source"] = json!("git::https://example.com/m.git?ref=v1.4.0");
    });
    scratch
        .run("mergeproof check plan.json --policy rules.yaml")
        .exits(PASS);
}

#[test_case("eu-central-1" => PASS)]
#[test_case("us-east-1" => FAIL)]
fn a_real_providers_region_is_read(region: &str) -> i32 {
    let plan = checkout_file("examples/db-replace.json").replace("eu-west-1", region);
    let scratch = example();
    scratch.write("plan.json", plan);
    let own = scratch
        .run("mergeproof check plan.json --policy rules.yaml")
        .code;
    scratch
        .run("mergeproof check plan.json --policy allowed-regions")
        .exits(own);
    own
}

#[test]
fn a_bundle_replays_a_rule_on_unchanged_resources_and_references() {
    let scratch = example();
    edit_plan(&scratch, |plan| {
        let bucket = &mut plan["resource_changes"][2]["change"];
        bucket["actions"] = json!(["no-op"]);
        bucket["before"] = bucket["after"].clone();
    });
    let first =
        scratch.run("mergeproof check plan.json --policy rules.yaml --bundle b --format json");
    let first = first.says("aws_s3_bucket.exports").json();
    assert_eq!(
        scratch.run("mergeproof replay b --format json").json(),
        first
    );
}

#[test]
fn no_credential_in_the_code_reaches_a_rule() {
    let scratch = example();
    edit_plan(&scratch, |plan| {
        let root = &mut plan["configuration"]["root_module"];
        root["module_calls"]["x"]["source"] =
            json!("git::https://lion@example.com/m?ref=main&sshkey=tiger");
        root["resources"][0]["expressions"] = json!({"password_wo": {"constant_value": "zebra"}});
        root["variables"]["token"] = json!({"default": "koala", "ephemeral": true});
        // An unmarked variable that reaches a marked attribute through a local.
        plan["variables"]["word"] = json!({"value": "panda"});
        plan["variables"]["token"] = json!({"value": "koala"});
        let change = &mut plan["resource_changes"][0]["change"];
        change["after"]["password"] = json!("panda");
        change["after_sensitive"] = json!({"password": true});
    });
    let rule = r"{id: all, each: plan, deny: 'true', message: '\(tojson)', rejects: {}}";
    scratch.write("p.yaml", policy_of(rule));
    let ran = scratch.run("mergeproof check plan.json --policy p.yaml --format json");
    let report = ran
        .says("@example.com/m?ref=main&sshkey=(sensitive")
        .json()
        .to_string();
    for secret in ["lion", "tiger", "zebra", "panda", "koala"] {
        assert!(!report.contains(secret), "{secret}: {report}");
    }
}

#[test_case(json!({"same": 4, "create": 1}) => UNPROVEN; "that leaves them out")]
#[test_case(json!({"same": 1, "create": 1}) => PASS; "that has none but the stack")]
fn unchanged_resources_are_read_from_a_pulumi_preview(summary: Value) -> i32 {
    let urn = "urn:pulumi:prod::shop::aws:s3/bucket:Bucket::logs";
    let state = json!({"urn": urn, "type": "aws:s3/bucket:Bucket", "custom": true, "inputs": {}});
    let step = json!({"op": "create", "urn": urn, "newState": state});
    let rule = "{id: r, each: plan, deny: '.unchanged[]', message: m, rejects: {unchanged: [{}]}}";
    Scratch::new()
        .write(
            "preview.json",
            json!({"steps": [step], "changeSummary": summary}),
        )
        .write("p.yaml", policy_of(rule))
        .run("mergeproof check preview.json --policy p.yaml")
        .code
}

#[test_case(".changes | length > 5" => FAIL; "a count")]
#[test_case(".changes + .unchanged | length > 6" => PASS; "anything about one plan")]
fn two_plans_of_one_input_are_one_item_only_for(deny: &str) -> i32 {
    let rule = format!(
        "{{id: r, each: plan, deny: '{deny}', message: m, rejects: {{changes: [{{times: 9}}]}}}}"
    );
    let scratch = example();
    edit_plan(&scratch, |plan| {
        plan["resource_changes"].as_array_mut().unwrap().truncate(4)
    });
    scratch
        .write(
            "other.json",
            scratch.read("plan.json").replace("logs", "audit"),
        )
        .write("p.yaml", policy_of(&rule))
        .run("mergeproof check plan.json other.json --policy p.yaml")
        .code
}

/// No cloud provider may run here. So the real tool plans `terraform_data`, and the resources named
/// `bucket…` and `block…` then get the types and the attribute that they stand for.
fn plan_buckets(scratch: &Scratch, tool: &str) {
    scratch.steps(&[&format!("{tool} init"), &format!("{tool} plan -out=tfplan")]);
    let mut plan = scratch.ok(&format!("{tool} show -json tfplan"));
    for (name, kind) in [
        ("bucket", "aws_s3_bucket"),
        ("block", "aws_s3_bucket_public_access_block"),
    ] {
        plan = plan.replace(&format!("terraform_data.{name}"), &format!("{kind}.{name}"));
        let fields = |kind| format!(r#""type":"{kind}","name":"{name}"#);
        plan = plan.replace(&fields("terraform_data"), &fields(kind));
    }
    scratch.write("plan.json", plan.replace(r#""input""#, r#""bucket""#));
}

#[test_case("terraform" ; "with terraform")]
#[test_case("tofu" ; "with opentofu")]
#[ignore = "needs terraform and tofu"]
fn a_block_is_tied_to_the_very_instance_of_its_bucket(tool: &str) {
    let scratch = example();
    scratch.ok("cp -R $F/buckets/. .");
    plan_buckets(&scratch, tool);
    let expected = [
        "fail aws_s3_bucket.bucket_by_count[1]",
        r#"fail aws_s3_bucket.bucket_by_each["b"]"#,
        r#"fail aws_s3_bucket.bucket_by_key["a"]"#,
        r#"fail aws_s3_bucket.bucket_only_counted["a"]"#,
        r#"fail module.own["open"].aws_s3_bucket.bucket"#,
        r#"fail module.outer["open"].aws_s3_bucket.bucket"#,
        r#"unproven aws_s3_bucket.bucket_chosen["a"]"#,
        r#"unproven aws_s3_bucket.bucket_chosen["b"]"#,
        r#"unproven aws_s3_bucket.bucket_mapped["a"]"#,
        r#"unproven aws_s3_bucket.bucket_mapped["b"]"#,
    ];
    let mut expected = expected.to_vec();
    expected.sort();
    assert_eq!(findings(&scratch), expected);

    // Once the buckets exist, nothing changes, and a block that goes away is still noticed.
    scratch.write("main.tf", format!("{BUCKET}{BLOCK}"));
    scratch.ok(&format!("{tool} apply -auto-approve"));
    plan_buckets(&scratch, tool);
    assert_eq!(findings(&scratch), [""; 0]);
    scratch.write("main.tf", BUCKET);
    plan_buckets(&scratch, tool);
    assert_eq!(findings(&scratch), ["fail aws_s3_bucket.bucket"]);
}

const BUCKET: &str = "resource \"terraform_data\" \"bucket\" { input = \"logs\" }\n";
const BLOCK: &str =
    "resource \"terraform_data\" \"block\" { input = terraform_data.bucket.output }\n";

#[test_case("v1.0.0" => PASS)]
#[test_case("trunk" => FAIL)]
#[ignore = "needs terraform"]
fn a_real_module_from_git_is_pinned_by(reference: &str) -> i32 {
    let scratch = example();
    let source = format!(
        "git::file://{}/remote?ref={reference}",
        scratch.path().display()
    );
    scratch.write("remote/main.tf", "resource \"terraform_data\" \"a\" {}\n");
    scratch.write(
        "inner/main.tf",
        format!("module \"remote\" {{ source = \"{source}\" }}\n"),
    );
    scratch.write("main.tf", "module \"inner\" { source = \"./inner\" }\n");
    scratch.ok(
        "cd remote && git init -qb trunk && git add . && git commit -qm first && git tag v1.0.0",
    );
    plan_buckets(&scratch, "terraform");
    let own = scratch
        .run("mergeproof check plan.json --policy rules.yaml")
        .code;
    scratch
        .run("mergeproof check plan.json --policy pinned-versions")
        .exits(own);
    own
}

/// The code of one language in the manual's rules that stand side by side.
fn side_by_side(language: &str) -> Vec<String> {
    let page = checkout_file("docs/rego.md");
    let (_, section) = page.split_once("## Five rules side by side").unwrap();
    let blocks = crate::manual::code_blocks(section, language);
    assert_eq!(blocks.len(), 5);
    blocks
}

#[test]
#[ignore = "needs conftest"]
fn the_manuals_rego_and_jq_find_the_same() {
    let scratch = example();
    edit_plan(&scratch, |plan| {
        let database = resource("aws_db_instance.orders", "delete", json!({"before": {}}));
        plan["resource_changes"]
            .as_array_mut()
            .unwrap()
            .push(database);
    });
    let rego = format!("package main\n{}", side_by_side("rego").concat());
    let rules = side_by_side("yaml").concat().replace('\n', "\n    ");
    scratch.write("policy/main.rego", rego);
    scratch.write(
        "rules.yaml",
        format!("version: 1\nchecks:\n- use: jq\n  with:\n    rules:\n    {rules}"),
    );
    let by_jq = findings(&scratch);
    assert_eq!(by_jq.len(), 6);

    scratch.ok("conftest test plan.json --output json --no-fail >scan.json");
    let ran = scratch.run("mergeproof check -e scan=scan.json --format json");
    // conftest's subject for the whole plan is its file.
    let by_rego = lines_of(&ran.json())
        .join("\n")
        .replace("plan.json", "plan");
    assert_eq!(by_rego, by_jq.join("\n"));
}

#[test]
fn a_test_cases_short_plan_has_the_parts_of_each_address() {
    let rule = r"{id: r, each: change, deny: 'true', message: '\([.module, .mode, .type, .name, .index])', rejects: {}}";
    let case = json!({
        "name": "parts",
        "changes": [{"address": r#"module.a["x.y"].t.n[2]"#, "action": "create"}],
        "verdict": "fail",
        "says": [r#"["module.a[\"x.y\"]","managed","t","n",2]"#],
    });
    Scratch::new()
        .write("p.yaml", policy_of(rule))
        .write("p.test.yaml", json!({"version": 1, "cases": [case]}))
        .ok("mergeproof test .");
}

#[test_case(json!({"Xk29fQ71": true, "size": 1}) => UNPROVEN; "a key")]
#[test_case(json!({"note": "Xk29fQ71", "size": 1}) => PASS; "another member's value")]
fn a_rule_reads_a_member_of_a_map_where_a_secret_is(flags: Value) -> i32 {
    let change = json!({
        "after": {"password": "Xk29fQ71", "flags": flags},
        "after_sensitive": {"password": true},
    });
    let plan = crate::support::plan(&[resource("t.a", "create", change)]);
    let rule = json!({
        "id": "r", "each": "change", "message": "no",
        "deny": ".after.flags.public == true",
        "rejects": {"after": {"flags": {"public": true}}},
    });
    let check = json!({"use": "jq", "with": {"rules": [rule]}});
    Scratch::new()
        .write("plan.json", plan)
        .write("p.yaml", json!({"version": 1, "checks": [check]}))
        .run("mergeproof check plan.json --policy p.yaml")
        .code
}
