//! scan-results on what the real scanners write, and with the host's waivers, masks and receipts.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::fake_github::HEAD;
use crate::support::{Ran, Scratch, checkout_file, fixture, flagged, replaced};

/// A new network namespace has only loopback, so no scanner can fetch rules or report on its use.
const OFFLINE: &str = "HOME=$PWD unshare --net";
const TRIVY: &str = "trivy config . --quiet --skip-check-update --skip-version-check \
                     --disable-telemetry --output scan";

const PLAN: &str = "$ROOT/examples/db-replace.json";
const DELETED: &str = "conftest/main/deny/would-be-deleted aws_db_instance.orders";
const CLEAN_CODE: &str = r#"
terraform {
  required_version = ">= 1.0"
}
"#;

fn judge(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!("mergeproof check -e scan=scan {flags}"))
}

fn findings(scratch: &Scratch, flags: &str, exit_code: i32) -> Vec<String> {
    let ran = judge(scratch, &format!("--format json {flags}"));
    flagged(&ran.exits(exit_code).json())
}

fn waiving(subject: &str, code: &str) -> String {
    let waiver =
        json!({"check": "scan-results", "subject": subject, "code": code, "reason": "Meant"});
    json!({"version": 1, "checks": [{"use": "scan-results"}], "waivers": [waiver]}).to_string()
}

fn with_rego(rules: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("policy/main.rego", format!("package main\n{rules}"));
    scratch.write("policy/lib.rego", "package lib.plans\nnone := []");
    scratch
}

fn conftest(scratch: &Scratch, plan: &str, flags: &str) {
    // Its exit code is left to the file, which is blank after an error.
    scratch.require("conftest");
    scratch.run(&format!("{OFFLINE} conftest test {plan} {flags} >scan"));
}

const DENY: &str =
    r#"deny contains "aws_db_instance.orders would be deleted" if input.resource_changes"#;
const QUIET: &str = r#"deny contains "no" if input.other"#;

#[test_case(DENY, "", FAIL, "would-be-deleted"; "a failure")]
#[test_case(QUIET, "", PASS, "made outside the sandbox"; "a success")]
#[test_case("warn contains \"Take care\" if true", "", PASS, "Take care"; "a warning")]
#[test_case("deny_tags contains \"no\" if true\nexception contains [\"tags\"] if true", "", PASS, "the rule `tags` was not applied"; "an exception")]
#[test_case(DENY, "--namespace mian", UNPROVEN, "`mian` has none"; "a wrong namespace")]
#[test_case(QUIET, "--namespace main --namespace mian", UNPROVEN, "data.mian"; "a wrong second namespace")]
#[test_case(QUIET, "--all-namespaces", PASS, "taken for a library"; "a library")]
#[test_case("denny contains \"no\" if true", "", UNPROVEN, "ran no rule"; "a misspelt rule")]
#[test_case("deny {{", "", ERROR, "is blank"; "a syntax error")]
#[test_case(QUIET, "--quiet", ERROR, "conftest --quiet"; "no output")]
#[ignore = "needs conftest, and root for unshare"]
fn conftest_gives_one_answer_in_both_formats(rules: &str, flags: &str, code: i32, text: &str) {
    let scratch = with_rego(rules);
    for format in ["json", "sarif"] {
        conftest(&scratch, PLAN, &format!("{flags} --output {format}"));
        judge(&scratch, "").exits(code).says(text);
    }
}

#[test_case("json")]
#[test_case("sarif")]
#[ignore = "needs conftest, and root for unshare"]
fn a_waiver_lifts_one_of_two_rules_called_deny(format: &str) {
    let other = DENY.replace("would be deleted", "has no owner");
    let scratch = with_rego(&format!("{DENY}\n{other}"));
    let policy = waiving("aws_db_instance.orders", "conftest/main/deny/has-no-owner");
    scratch.write("p.yaml", policy);
    conftest(&scratch, PLAN, &format!("--output {format}"));
    assert_eq!(findings(&scratch, "--policy p.yaml", FAIL), [DELETED]);
}

#[test_case("json")]
#[test_case("sarif")]
#[ignore = "needs conftest, and root for unshare"]
fn a_secret_that_a_rule_quotes_is_masked_in_every_output(format: &str) {
    let rule = r#"deny contains sprintf("%s has %v", [it.address, it.change.after]) if some it in input.resource_changes"#;
    let scratch = with_rego(rule);
    let plan = "$F/plans/sensitive-values.json";
    conftest(&scratch, plan, &format!("--output {format}"));
    assert!(scratch.read("scan").contains("CANARY"));
    for report in ["text", "json", "markdown", "sarif", "junit", "github"] {
        judge(
            &scratch,
            &format!("{plan} --use scan-results --format {report}"),
        )
        .exits(FAIL)
        .says("sensitive ")
        .hides("CANARY")
        .hides("canary");
    }
}

/// The manual's `sh` block that holds this text.
fn recipe(text: &str) -> String {
    let page = checkout_file("docs/rego.md");
    let blocks = page.split("```sh\n").skip(1);
    let mut blocks = blocks.filter_map(|block| block.split("```").next());
    blocks.find(|block| block.contains(text)).unwrap().into()
}

#[test_case(DENY, "aws_db_instance.orders would be deleted", true; "a failure")]
#[test_case("deny {{", "is blank", true; "a syntax error")]
#[test_case(QUIET, "PASS", false; "a success")]
#[ignore = "needs conftest, and root for unshare"]
fn the_recipe_for_atlantis_reports(rules: &str, text: &str, is_blocked: bool) {
    let step = replaced(&recipe("SHOWFILE"), "/etc/mergeproof/rego", "policy");
    let ran = with_rego(rules)
        .write("step.sh", step)
        .run(&format!(
            "SHOWFILE=$F/plans/no-changes.json STACK=prod HEAD_COMMIT={HEAD} {OFFLINE} sh step.sh"
        ))
        .exits(0)
        .says(text);
    assert_eq!(ran.out.starts_with("FAIL"), is_blocked, "{ran:?}");
}

#[test]
#[ignore = "needs conftest, jq, and root for unshare"]
fn the_recipe_for_a_spacelift_policy_makes_it_fire() {
    let policy = r#"package spacelift
        deny[message] {
            resource := input.terraform.resource_changes[_]
            resource.change.after.engine == sanitized("postgres")
            message := sprintf("%s is the wrong engine", [resource.address])
        }"#;
    let command = replaced(
        &recipe("spacelift"),
        "--no-fail",
        "--no-fail --rego-version v0",
    );
    Scratch::new()
        .write("plan.json", checkout_file("examples/db-replace.json"))
        .write("policy/engine.rego", policy)
        .write(
            "policy/plain.rego",
            "package spacelift\nsanitized(text) := text",
        )
        .write("recipe.sh", command)
        .run(&format!("{OFFLINE} sh recipe.sh"))
        .exits(FAIL)
        .says("aws_db_instance.orders [conftest/spacelift/deny/is-the-wrong-engine]");
}

fn scanned(code: &str, command: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("prod/main.tf", code);
    scratch.run(&format!("{OFFLINE} {command}"));
    scratch
}

fn tflint(code: &str, format: &str) -> Scratch {
    scanned(
        code,
        &format!("tflint --recursive --format {format} --force --no-color >scan"),
    )
}

#[test]
#[ignore = "needs tflint, and root for unshare"]
fn tflints_warnings_block_by_a_setting() {
    let scratch = tflint(&fixture("scans/code/main.tf"), "sarif");
    judge(&scratch, "")
        .exits(PASS)
        .says("warn prod/main.tf:spare (prod/main.tf:5) [tflint/terraform_unused_declarations]");

    let policy = waiving("prod/main.tf:spare", "tflint/terraform_unused_declarations");
    let strict = r#""use":"scan-results","with":{"severities":{"warning":"block"}}"#;
    scratch.write(
        "p.yaml",
        replaced(&policy, r#""use":"scan-results""#, strict),
    );
    let mut unused = findings(&scratch, "--policy p.yaml", FAIL);
    unused.retain(|finding| finding.contains("unused"));
    assert_eq!(
        unused,
        ["tflint/terraform_unused_declarations prod/main.tf:zone"]
    );
}

#[test_case(CLEAN_CODE, "sarif", PASS, "does not tell a clean scan"; "clean code")]
#[test_case("resource \"a\" \"b\" {", "sarif", UNPROVEN, "no closing brace"; "a syntax error")]
#[test_case(CLEAN_CODE, "json", ERROR, "`--format sarif`"; "its own format")]
#[ignore = "needs tflint, and root for unshare"]
fn tflint_on(code: &str, format: &str, exit_code: i32, text: &str) {
    judge(&tflint(code, format), "").exits(exit_code).says(text);
}

#[test]
#[ignore = "needs trivy, and root for unshare"]
fn a_waiver_lifts_one_of_trivys_errors() {
    let code = fixture("scans/code/main.tf");
    let scratch = scanned(&code, &format!("{TRIVY} --format sarif"));
    judge(&scratch, "")
        .exits(FAIL)
        .says("high risk")
        .says("(prod/main.tf:9) [trivy/AWS-0026]\n      EBS volume is not encrypted.\n");
    scratch.write("p.yaml", waiving("prod/main.tf:AWS-0026@9", "trivy/*"));
    let mut others = findings(&scratch, "--policy p.yaml", FAIL);
    others.sort();
    assert_eq!(
        others,
        [13, 17].map(|line| format!("trivy/AWS-0026 prod/main.tf:AWS-0026@{line}"))
    );
}

#[test_case("--format sarif", PASS, "does not tell a clean scan"; "in sarif")]
#[test_case("--format sarif --include-non-failures", ERROR, "without `--include-non-failures`"; "with its passes")]
#[test_case("--format json", ERROR, "`--format sarif`"; "in its own format")]
#[ignore = "needs trivy, and root for unshare"]
fn trivy_on_clean_code(flags: &str, exit_code: i32, text: &str) {
    let scratch = scanned(CLEAN_CODE, &format!("{TRIVY} {flags}"));
    judge(&scratch, "").exits(exit_code).says(text);
}

/// Checkov 3.2.489 wrote the file, from `scans/code`. It is too large to install for each run.
#[test]
fn a_waiver_lifts_one_of_checkovs_errors_and_its_skip_is_shown() {
    let scratch = Scratch::new();
    let policy = waiving("main.tf:aws_ebs_volume.scratch", "checkov/CKV_AWS_3");
    scratch
        .write("scan", fixture("scans/checkov.sarif"))
        .write("p.yaml", policy);
    judge(&scratch, "--policy p.yaml")
        .exits(FAIL)
        .says("fail main.tf:aws_ebs_volume.orders (main.tf:13)")
        .says("waived main.tf:aws_ebs_volume.scratch (main.tf:9)")
        .says("warn main.tf:aws_ebs_volume.cache (main.tf:17)")
        .says("suppressed in the code: It holds only public files");
    judge(&scratch, "--format markdown").says("It holds only public files");
}

#[test]
fn source_gives_a_rego_finding_its_line() {
    let scratch = Scratch::new();
    scratch
        .write("scan", fixture("scans/conftest.json"))
        .write("db.tf", "\nresource \"aws_db_instance\" \"orders\" {}\n");
    judge(&scratch, &format!("{PLAN} --use scan-results --source ."))
        .exits(FAIL)
        .says("aws_db_instance.orders (db.tf:2)");
}

#[test]
fn a_receipt_holds_the_scan_its_gap_and_its_waiver() {
    let scratch = Scratch::new();
    scratch
        .write("scan", fixture("scans/conftest.json"))
        .write("p.yaml", waiving("aws_db_instance.orders", "conftest/*"));
    let flags = format!("--policy p.yaml --commit {HEAD} --receipt receipt.json");
    judge(&scratch, &flags).exits(PASS);
    let receipt = scratch.read("receipt.json");
    let digest = scratch.ok("sha256sum scan | cut -c1-64");
    for text in [&digest, "outside the sandbox", "would-be-deleted", "Meant"] {
        assert!(receipt.contains(text), "{text} is not in {receipt}");
    }
}

fn sarif_of(results: Vec<Value>, rules: Vec<Value>) -> Value {
    let run = json!({"tool": {"driver": {"name": "lint", "rules": rules}}, "results": results});
    json!({"version": "2.1.0", "runs": [run]})
}

#[test]
fn a_secret_that_a_uri_or_a_template_hides_is_masked_too() {
    let result = json!({
        "ruleId": "R1",
        "level": "error",
        "message": {"text": "It is {0}-{1}", "arguments": ["CANARY", "SECRET-1"]},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": "CANARY%2DSECRET%2D2"}}}],
    });
    let scratch = Scratch::new();
    scratch.write("scan", sarif_of(vec![result], vec![]));
    let flags = "$F/plans/sensitive-values.json --use scan-results --format json";
    judge(&scratch, flags)
        .exits(FAIL)
        .says("It is (sensitive ")
        .hides("CANARY");
}

#[test_case(false, json!([{"id": "R1"}]), UNPROVEN; "failed")]
#[test_case(true, json!([]), UNPROVEN; "ran no rule")]
#[test_case(true, json!([{"id": "R1"}]), PASS; "is clean")]
fn everything_is_waived_beside_a_scan_that(is_successful: bool, rules: Value, exit_code: i32) {
    let mut log = sarif_of(vec![], vec![]);
    log["runs"][0]["tool"]["driver"]["rules"] = rules;
    log["runs"][0]["invocations"] = json!([{"executionSuccessful": is_successful}]);
    let scratch = Scratch::new();
    scratch
        .write("scan", log)
        .write("p.yaml", waiving("*", "*"));
    judge(&scratch, "--policy p.yaml -e scan=$F/scans/conftest.json").exits(exit_code);
}

/// The results are as short as they can be, since a check's fuel grows with the bytes that it reads.
#[test]
fn many_thousands_of_results_and_rules_are_judged() {
    const COUNT: usize = 20_000;
    let rule =
        |number| json!({"id": format!("R{number}"), "defaultConfiguration": {"level": "error"}});
    let rules = (0..COUNT).map(rule).collect();
    let results = (0..COUNT).map(|number| json!({"ruleId": format!("R{}", number | 1023)}));
    let denials = vec![json!({"msg": "aws_lb.a is open"}); COUNT];
    let scratch = Scratch::new();
    scratch
        .write("scan", sarif_of(results.collect(), rules))
        .write("more", json!([{"filename": "a", "failures": denials}]));
    judge(&scratch, "-e scan=more")
        .exits(FAIL)
        .says("(40000 examined)");
}
