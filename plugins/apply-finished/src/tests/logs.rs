//! Apply logs, against a plan that creates one resource.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Outcome, Risk};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use crate::settings::Settings;

/// Its key holds a space, an escaped quote and a colon, each of which could end an address.
const ADDRESS: &str = r#"t.a["x \": y"]"#;
const CREATED: &str = r#"t.a["x \": y"]: Creation complete after 1s"#;
const SUMMARY: &str = "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.";

fn outcome(lines: &[&str]) -> Outcome {
    let fake = Fake::default()
        .create(ADDRESS, json!({}))
        .document("apply-log", lines.join("\n"));
    crate::check(&Settings::default(), &fake.into()).unwrap()
}

fn findings(lines: &[&str]) -> String {
    verdicts_and_codes(&outcome(lines))
}

/// A line of the `-json` stream.
fn message(kind: &str, key: &str, content: Value) -> String {
    json!({"@level": "info", "type": kind, key: content}).to_string()
}

#[test_case(""; "none")]
#[test_case("2026-01-01T00:00:00.0Z "; "a timestamp")]
#[test_case("deploy\tApply\t2026-01-01T00:00:00Z "; "the columns of gh")]
#[test_case("10:00:00.000 STDOUT [vpc] terraform: "; "a terragrunt unit")]
#[test_case("\x1b[0m\x1b[1m"; "colours")]
#[test_case("^[[0m^[[1m"; "colours as gh prints them")]
fn a_log_is_read_under_any_prefix(prefix: &str) {
    let created = format!("{prefix}{CREATED} [id=1]");
    let summary = format!("{prefix}{SUMMARY}");
    assert_eq!(findings(&[&created, &summary]), "");
}

#[test]
fn a_json_stream_is_read_under_a_prefix() {
    let read = json!({"action": "read", "resource": {"addr": "data.t.b"}});
    let create = json!({"action": "create", "resource": {"addr": ADDRESS}});
    let stream = [
        message(
            "change_summary",
            "changes",
            json!({"add": 5, "operation": "plan"}),
        ),
        message("apply_complete", "hook", read),
        message("apply_complete", "hook", create),
        message(
            "change_summary",
            "changes",
            json!({"add": 1, "operation": "apply"}),
        ),
    ];
    let log = stream.map(|line| format!("12:00 {line}\n")).concat();
    assert_eq!(findings(&[&log]), "");
}

#[test]
fn an_error_in_a_json_stream_fails() {
    let error = json!({"@level": "error", "type": "diagnostic"}).to_string();
    assert_eq!(findings(&[&error]), "fail apply-failed, fail not-applied");
}

#[test]
fn a_json_stream_that_has_only_started_is_unfinished() {
    let start = json!({"@level": "info", "type": "apply_start"}).to_string();
    assert_eq!(findings(&[&start]), "unproven unfinished");
}

#[test]
fn an_import_in_a_json_stream_must_be_planned() {
    let change = json!({"action": "import", "resource": {"addr": "t.z"}});
    let import = message("planned_change", "change", change);
    assert_eq!(findings(&[&import, CREATED, SUMMARY]), "fail not-planned");
}

#[test_case("      ", ""; "indented")]
#[test_case("x = \"", "\""; "quoted")]
#[test_case("t.a (local-exec): ", ""; "from a provisioner")]
#[test_case("x = <<EOT\n", "\nEOT"; "in a heredoc")]
#[test_case("x = <<EOT\nfirst line\n", "\nEOT"; "further down a heredoc")]
#[test_case("x = ", ""; "assigned")]
fn a_value_cannot_stand_in_for_the_summary(before: &str, after: &str) {
    let imitation = format!("{before}{SUMMARY}{after}");
    assert_eq!(findings(&[CREATED, &imitation]), "unproven unfinished");
}

#[test_case("      ", ""; "indented")]
#[test_case("x = \"", "\""; "quoted")]
#[test_case("t.a (local-exec): ", ""; "from a provisioner")]
#[test_case("x = <<EOT\n", "\nEOT"; "in a heredoc")]
#[test_case("x = <<EOT\nfirst line\n", "\nEOT"; "further down a heredoc")]
#[test_case("x = ", ""; "assigned")]
fn a_value_like_the_summary_does_not_spoil_a_good_log(before: &str, after: &str) {
    let imitation = format!("{before}{SUMMARY}{after}");
    assert_eq!(findings(&[&imitation, CREATED, SUMMARY]), "");
}

#[test_case(
    &["t.b: Creation complete after 1s", SUMMARY] => "fail not-applied, fail not-planned";
    "another resource is created"
)]
#[test_case(
    &[CREATED, "t.b (deposed object 1): Destruction complete", SUMMARY] => "fail not-planned";
    "a deposed object is destroyed"
)]
#[test_case(
    &[CREATED, &SUMMARY.replace("0 changed", "2 changed")] => "fail counts-differ";
    "the summary counts more"
)]
#[test_case(
    &[CREATED, &format!("{SUMMARY} Actions: 0 invoked, 1 failed.")] => "fail apply-failed";
    "an action failed"
)]
#[test_case(
    &[CREATED, &format!("{SUMMARY} Actions: 0 invoked, 0 failed.")] => "";
    "no action failed"
)]
#[test_case(&[CREATED, "│ Error: no"] => "fail apply-failed"; "an error")]
#[test_case(&[&format!("{ADDRESS}: Creating...")] => "unproven unfinished"; "cut off")]
#[test_case(
    &["Plan: 1 to add, 0 to change, 0 to destroy."] => "unproven unfinished";
    "the log of a plan"
)]
#[test_case(
    &["Error: no", SUMMARY] => "fail apply-failed, fail not-applied";
    "an error and a summary alone"
)]
#[test_case(
    &["x = <<EOT", r#"{"level":"error","msg":"no"}"#, "EOT", CREATED, SUMMARY] => "";
    "a value like an error of terragrunt"
)]
fn the_log_must_match_the_plan(lines: &[&str]) -> String {
    findings(lines)
}

#[test]
fn a_log_without_its_plan_is_an_error() {
    let fake = Fake::default().document("apply-log", SUMMARY);
    let problem = crate::check(&Settings::default(), &fake.into()).unwrap_err();
    assert!(problem.message.contains("give it as `plan`"), "{problem:?}");
}

#[test_case("t.b: Destruction complete after 1s" => Some(Risk::Critical); "a delete")]
#[test_case("t.b: Creation complete after 1s" => Some(Risk::High); "a create")]
fn an_unplanned_delete_is_the_highest_risk(unplanned: &str) -> Option<Risk> {
    outcome(&[CREATED, unplanned, SUMMARY]).findings[0].risk
}

#[test_case("<html>502 Bad Gateway</html>" => 1; "another text")]
#[test_case(&format!("{ADDRESS}: Creating...") => 0; "the start of the log")]
fn each_file_must_show_an_apply(first: &str) -> usize {
    let fake = Fake::default()
        .create(ADDRESS, json!({}))
        .document("apply-log", first)
        .document("apply-log", [CREATED, SUMMARY].join("\n"));
    let outcome = crate::check(&Settings::default(), &fake.into()).unwrap();
    outcome.findings.len()
}

#[test]
fn the_summary_may_be_in_a_file_of_its_own() {
    let fake = Fake::default()
        .create(ADDRESS, json!({}))
        .document("apply-log", CREATED)
        .document("apply-log", SUMMARY);
    let outcome = crate::check(&Settings::default(), &fake.into()).unwrap();
    assert_eq!(verdicts_and_codes(&outcome), "");
}
