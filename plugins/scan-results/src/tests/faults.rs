use test_case::test_case;

use super::*;

const FAILED: &str = "unproven scan-failed";
const NO_RULES: &str = "unproven no-rules";

fn invoked(changes: Value) -> Value {
    json!({"invocations": [merged(json!({"executionSuccessful": true}), changes)]})
}

fn notified(notification: Value) -> Value {
    invoked(json!({"toolExecutionNotifications": [notification]}))
}

#[test]
fn a_clean_scan_passes_with_its_gaps() {
    let outcome = judge(log(invoked(json!({"exitCode": 1}))));
    assert_eq!(outcome.brief(), [""; 0]);
    assert_eq!(outcome.examined, 1);
    assert_eq!(
        outcome.gaps,
        [
            "The results of lint were made outside the sandbox, by rules that the policy does not pin",
            "Nothing ties the results of lint to this commit or plan"
        ]
    );
}

#[test_case(json!({"results": null}), "gave no list of results")]
#[test_case(invoked(json!({"executionSuccessful": false})), "`executionSuccessful` is false")]
#[test_case(invoked(json!({"executionSuccessful": null})), "`executionSuccessful` is missing")]
#[test_case(invoked(json!({"executionSuccessful": false, "exitCodeDescription": "No licence"})), "lint did not finish: No licence")]
#[test_case(invoked(json!({"exitSignalName": "SIGKILL"})), "ended by SIGKILL")]
#[test_case(invoked(json!({"processStartFailureMessage": "No such file"})), "No such file")]
#[test_case(json!({"invocations": [{"executionSuccessful": true}, {"executionSuccessful": false}]}), "is false"; "the second invocation")]
#[test_case(notified(json!({"level": "error", "message": {"text": "Bad\nsyntax"}})), "lint reports: Bad syntax")]
#[test_case(notified(json!({"level": "error", "locations": at("a.tf", 3)})), "lint reports, of a.tf:3: ")]
#[test_case(notified(json!({"level": "fatal", "locations": at("a.tf", -1)})), "lint reports, of a.tf: ")]
#[test_case(notified(json!({"exception": {"kind": "Panic"}})), "lint reports")]
#[test_case(invoked(json!({"toolConfigurationNotifications": [{"level": "error"}]})), "gave no message")]
#[test_case(json!({"externalPropertyFileReferences": {"results": [{}]}}), "its `results` to another file")]
#[test_case(json!({"externalPropertyFileReferences": {"driver": {}}}), "its `driver` to another file")]
fn a_run_that_failed_is_unproven_even_beside_a_clean_one(changes: Value, message: &str) {
    let file = log_of(&[run(json!({})), run(changes)]);
    assert_eq!(judge(file.clone()).brief(), ["unproven scan-failed scan"]);
    let finding = only_finding(file);
    assert!(finding.message.contains(message), "{finding:?}");
    assert!(detail(&finding, "fix").is_some());
}

#[test_case(notified(json!({"level": "warning"})) => "warn scan-warning"; "a warning")]
#[test_case(notified(json!({})) => "warn scan-warning"; "a notification with no level")]
#[test_case(notified(json!({"level": "note"})) => ""; "a note")]
#[test_case(notified(json!({"level": "none", "exception": {}})) => ""; "a trace")]
#[test_case(json!({"externalPropertyFileReferences": {"results": [], "graphs": [{}]}}) => ""; "other things elsewhere")]
fn a_run_that_only_remarks(changes: Value) -> String {
    verdicts(log(changes))
}

#[test_case("error", json!([]) => FAILED; "by default")]
#[test_case("note", json!([{"descriptor": {"id": "N"}, "configuration": {"level": "error"}}]) => FAILED; "by an override")]
#[test_case("note", json!([]) => ""; "or not")]
fn a_kind_of_notification_is_an_error(level: &str, overrides: Value) -> String {
    let kind = json!({"id": "N", "defaultConfiguration": {"level": level}});
    let invocations = invoked(json!({
        "toolExecutionNotifications": [{"descriptor": {"index": 0}}],
        "notificationConfigurationOverrides": overrides,
    }));
    let tool = json!({"tool": {"driver": {"notifications": [kind]}}});
    verdicts(log(merged(tool, invocations)))
}

#[test_case(json!({"version": "2.1.0", "runs": []}); "empty")]
#[test_case(json!({"version": "2.1.0", "runs": null}); "null")]
#[test_case(json!({"version": "2.1.0"}); "missing")]
fn a_file_with_no_run_is_unproven_even_beside_a_clean_one(file: Value) {
    assert_eq!(judge(file.clone()).gaps, [""; 0]);
    let fake = scanned(log(json!({}))).document("scan", file);
    let outcome = judge_with(json!({}), fake).unwrap();
    assert_eq!(verdicts_and_codes(&outcome), FAILED);
}

#[test]
fn a_failed_run_keeps_what_it_found() {
    let results = json!({"results": [result(json!({"level": "error"}))]});
    let run = merged(invoked(json!({"executionSuccessful": false})), results);
    assert_eq!(verdicts(log(run)), "unproven scan-failed, fail lint/R1");
}

fn empty_run(tool: &str) -> Value {
    json!({"tool": {"driver": {"name": tool, "rules": []}}, "results": []})
}

#[test]
fn tflints_errors_are_no_results() {
    let errors = empty_run("tflint-errors");
    assert_eq!(verdicts(log_of(&[empty_run("tflint"), errors.clone()])), "");
    assert_eq!(verdicts(log_of(std::slice::from_ref(&errors))), FAILED);

    let error = result(json!({"level": "warning", "locations": at("a.tf", 2)}));
    let errors = merged(errors, json!({"results": [error]}));
    let finding = only_finding(log_of(&[empty_run("tflint"), errors]));
    assert_eq!(finding.code, "scan-failed");
    assert_eq!(finding.message, "tflint reports, of a.tf:2: It is open.");
}

#[test_case("Checkov", json!({}))]
#[test_case("Bridgecrew", json!({}))]
#[test_case("Trivy", json!({}))]
#[test_case("tflint", json!({}))]
#[test_case("My Lint", json!({"trust-empty": ["other", "My Lint"]}))]
fn a_tool_that_writes_nothing_when_clean_passes_with_a_gap(tool: &str, with: Value) {
    let outcome = judge_with(with, scanned(log_of(&[empty_run(tool)]))).unwrap();
    assert_eq!(outcome.brief(), [""; 0]);
    assert!(outcome.gaps[0].contains("does not tell a clean scan"));
}

#[test]
fn any_other_empty_run_is_unproven_even_beside_a_clean_one() {
    let file = log_of(&[run(json!({})), empty_run("My Lint")]);
    let outcome = judge_with(json!({"trust-empty": ["lint"]}), scanned(file)).unwrap();
    assert_eq!(verdicts_and_codes(&outcome), NO_RULES);
    let fix = detail(&outcome.findings[0], "fix").unwrap();
    assert!(fix.contains("`trust-empty: [my-lint]`"), "{fix}");
}

fn switched(enabled: bool) -> Value {
    let entry = json!({"descriptor": {"id": "R1"}, "configuration": {"enabled": enabled}});
    json!({"executionSuccessful": true, "ruleConfigurationOverrides": [entry]})
}

fn off() -> Value {
    json!([{"id": "R1", "defaultConfiguration": {"enabled": false}}])
}

#[test_case(off(), json!({}) => NO_RULES; "off by default")]
#[test_case(off(), json!({"invocations": [switched(true)]}) => ""; "switched on")]
#[test_case(json!([{"id": "R1"}]), json!({"invocations": [switched(false)]}) => NO_RULES; "switched off")]
#[test_case(off(), json!({"invocations": [switched(false), switched(true)]}) => ""; "on in one invocation")]
#[test_case(json!([{"id": "R1"}]), json!({"results": [result(json!({"kind": "notApplicable"}))]}) => NO_RULES; "not applicable")]
#[test_case(json!([]), json!({"results": [result(json!({"kind": "notApplicable"}))]}) => NO_RULES; "not applicable or listed")]
#[test_case(json!([{"id": "R1"}, {"id": "R2"}]), json!({"results": [result(json!({"kind": "notApplicable"}))]}) => ""; "beside one that applies")]
#[test_case(json!([]), json!({"results": [result(json!({"kind": "pass"}))]}) => ""; "passed")]
#[test_case(off(), json!({"tool": {"extensions": [{"name": "pack", "rules": [{"id": "R2"}]}]}}) => ""; "in an extension")]
fn even_a_trusted_tool_needs_a_rule_that_ran(rules: Value, changes: Value) -> String {
    let tool = json!({"tool": {"driver": {"name": "Trivy", "rules": rules}}});
    verdicts(log(merged(tool, changes)))
}

#[test_case(log(invoked(json!({"executionSuccessful": false}))) => 0; "failed")]
#[test_case(log_of(&[empty_run("lint")]) => 0; "ran no rule")]
#[test_case(json!([{"filename": "a", "successes": 2}, {"filename": "b"}]) => 3; "has an idle namespace")]
#[test_case(log_of(&[empty_run("tflint"), empty_run("tflint-errors")]) => 2; "has an empty list of errors")]
fn what_is_examined_beside_a_scan_that(file: Value) -> u64 {
    let fake = scanned(file).document("scan", log(json!({})));
    judge_with(json!({}), fake).unwrap().examined
}
