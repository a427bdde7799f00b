use mergeproof_sdk::Risk;
use test_case::test_case;

use super::*;

#[test_case(json!({"level": "error"}) => "fail lint/R1"; "an error")]
#[test_case(json!({"level": "warning"}) => "warn lint/R1"; "a warning")]
#[test_case(json!({"level": "note"}) => "pass lint/R1"; "a note")]
#[test_case(json!({"level": "none"}) => "pass lint/R1"; "the level none")]
#[test_case(json!({}) => "warn lint/R1"; "no level")]
#[test_case(json!({"level": "ERROR"}) => "unproven lint/R1"; "an unknown level")]
#[test_case(json!({"kind": "fail", "level": "error"}) => "fail lint/R1"; "the kind fail")]
#[test_case(json!({"kind": "pass", "level": "error"}) => ""; "the kind pass")]
#[test_case(json!({"kind": "informational"}) => "pass lint/R1"; "information")]
#[test_case(json!({"kind": "review"}) => "unproven lint/R1"; "to review")]
#[test_case(json!({"kind": "open"}) => "unproven lint/R1"; "open")]
#[test_case(json!({"kind": "passed"}) => "unproven lint/R1"; "an unknown kind")]
#[test_case(json!({"level": "error", "baselineState": "absent"}) => ""; "gone since the baseline")]
#[test_case(json!({"level": "error", "baselineState": "unchanged"}) => "fail lint/R1"; "old")]
#[test_case(json!({"ruleId": "R9", "ruleIndex": 4}) => "unproven lint/R9"; "a lost rule")]
#[test_case(json!({"ruleId": "R9", "ruleIndex": -1}) => "warn lint/R9"; "an undescribed rule")]
#[test_case(json!({"ruleIndex": 0}) => "warn lint/R1"; "a rule with no default")]
fn a_result(changes: Value) -> String {
    verdicts(log_with_result(changes))
}

#[test_case("review" => "It is open; the scanner asks for a person's review")]
#[test_case("open" => "It is open; the scanner could not decide")]
#[test_case("shut" => "It is open; SARIF has no kind `shut`")]
fn an_undecided_result_says_why(kind: &str) -> String {
    only_finding(log_with_result(json!({"kind": kind}))).message
}

fn rule(id: &str, level: &str) -> Value {
    json!({"id": id, "guid": format!("guid-{id}"), "defaultConfiguration": {"level": level}})
}

#[test_case(json!({"ruleId": "B"}) => "fail lint/B"; "by id")]
#[test_case(json!({"ruleIndex": 1}) => "fail lint/B"; "by index")]
#[test_case(json!({"rule": {"id": "B"}}) => "fail lint/B"; "by a reference's id")]
#[test_case(json!({"rule": {"index": 1}}) => "fail lint/B"; "by a reference's index")]
#[test_case(json!({"rule": {"index": -1}, "ruleIndex": 1}) => "fail lint/B"; "past an unset index")]
#[test_case(json!({"rule": {"guid": "guid-B"}}) => "fail lint/B"; "by guid")]
#[test_case(json!({"ruleId": "B/md5/x"}) => "fail lint/B/md5/x"; "by a longer id")]
#[test_case(json!({"ruleId": "BB"}) => "warn lint/BB"; "not by a prefix")]
#[test_case(json!({"ruleId": "B", "ruleIndex": 0}) => "fail lint/B"; "by id against a stale index")]
#[test_case(json!({"ruleId": "A", "ruleIndex": 2}) => "fail lint/A"; "by index among namesakes")]
#[test_case(json!({"ruleId": "A"}) => "pass lint/A"; "in the driver first")]
#[test_case(json!({"ruleId": "B", "level": "note"}) => "pass lint/B"; "unless it has its own")]
#[test_case(json!({"ruleId": "C"}) => "fail lint/C"; "in an unnamed extension")]
#[test_case(json!({"rule": {"index": 0, "toolComponent": {"index": 0}}}) => "fail lint/C"; "in an extension")]
#[test_case(json!({"rule": {"id": "A", "toolComponent": {"guid": "pack"}}}) => "fail lint/A"; "in an extension by guid")]
#[test_case(json!({"rule": {"id": "A", "index": 0, "toolComponent": {"guid": "other"}}}) => "unproven lint/A"; "in a lost extension")]
fn a_result_has_the_level_of_its_rule(reference: Value) -> String {
    let own = [rule("A", "note"), rule("B", "error"), rule("A", "error")];
    let added = [rule("C", "error"), rule("A", "error")];
    let extension = json!({"name": "pack", "guid": "pack", "rules": added});
    let tool = json!({"driver": {"rules": own}, "extensions": [extension]});
    verdicts(log(json!({"tool": tool, "results": [reference]})))
}

#[test_case(1, json!({}) => "fail lint/R1"; "of the only invocation")]
#[test_case(2, json!({"provenance": {"invocationIndex": 0}}) => "fail lint/R1"; "of its own invocation")]
#[test_case(2, json!({"provenance": {"invocationIndex": 1}}) => "pass lint/R1"; "not of another")]
#[test_case(2, json!({}) => "pass lint/R1"; "not of any among several")]
#[test_case(1, json!({"level": "warning"}) => "warn lint/R1"; "not over its own level")]
fn a_result_takes_the_override(invocations: usize, changes: Value) -> String {
    let raised = json!({"descriptor": {"index": 0}, "configuration": {"level": "error"}});
    let both = [
        json!({"executionSuccessful": true, "ruleConfigurationOverrides": [raised]}),
        json!({"executionSuccessful": true}),
    ];
    verdicts(log(json!({
        "tool": {"driver": {"rules": [rule("R1", "note")]}},
        "invocations": both[..invocations],
        "results": [result(changes)],
    })))
}

#[test_case(json!([]) => "fail lint/R1"; "none")]
#[test_case(json!([{"kind": "inSource"}]) => "warn lint/R1"; "with no status")]
#[test_case(json!([{"status": "accepted"}]) => "warn lint/R1"; "accepted")]
#[test_case(json!([{"status": "underReview"}]) => "fail lint/R1"; "under review")]
#[test_case(json!([{"status": "accepted"}, {"status": "rejected"}]) => "fail lint/R1"; "one rejected")]
fn suppressions(suppressions: Value) -> String {
    verdicts(log_with_result(
        json!({"level": "error", "suppressions": suppressions}),
    ))
}

#[test_case(json!({"kind": "inSource", "justification": "Only\ntests"}) => "It is open; it is suppressed in the code: Only tests")]
#[test_case(json!({"kind": "external"}) => "It is open; it is suppressed in the scanner's settings")]
fn a_suppressed_result_says_how(suppression: Value) -> String {
    only_finding(log_with_result(json!({"suppressions": [suppression]}))).message
}

fn scored(level: &str, score: Value) -> Value {
    json!({"level": level, "properties": {"security-severity": score}})
}

#[test_case(json!({"severities": {"error": "warn"}}), json!({"level": "error"}) => "warn lint/R1"; "an error that warns")]
#[test_case(json!({"severities": {"warning": "block"}}), json!({}) => "fail lint/R1"; "a warning that blocks")]
#[test_case(json!({"severities": {"note": "warn"}}), json!({"level": "note"}) => "warn lint/R1"; "a note that warns")]
#[test_case(json!({"severities": {"warning": "note"}}), json!({"level": "error"}) => "fail lint/R1"; "another level")]
#[test_case(json!({"severities": {"critical": "block", "error": "note"}}), scored("error", json!(9)) => "fail lint/R1"; "critical")]
#[test_case(json!({"severities": {"high": "warn"}}), scored("error", json!(8)) => "warn lint/R1"; "high")]
#[test_case(json!({"severities": {"medium": "block"}}), scored("warning", json!(5)) => "fail lint/R1"; "medium")]
#[test_case(json!({"severities": {"low": "warn"}}), scored("note", json!(2)) => "warn lint/R1"; "low")]
#[test_case(json!({"severities": {"low": "note"}}), scored("error", json!(8)) => "fail lint/R1"; "another rating")]
#[test_case(json!({"severities": {"high": "block", "error": "warn"}}), scored("error", json!(9)) => "fail lint/R1"; "critical, above high")]
#[test_case(json!({"severities": {"medium": "block"}}), scored("note", json!(8)) => "fail lint/R1"; "high, above medium")]
#[test_case(json!({"severities": {"low": "block"}}), scored("note", json!(5)) => "fail lint/R1"; "medium, above low")]
#[test_case(json!({"severities": {"high": "block", "error": "warn"}}), scored("error", json!(5)) => "warn lint/R1"; "medium, below high")]
#[test_case(json!({"severities": {"critical": "warn", "high": "block"}}), scored("error", json!(9)) => "warn lint/R1"; "its own setting first")]
#[test_case(json!({"severities": {"error": "note", "warning": "note"}}), json!({"kind": "open"}) => "unproven lint/R1"; "not what is open")]
#[test_case(json!({"suppressed": "block"}), json!({"suppressions": [{}]}) => "fail lint/R1"; "no suppressing")]
#[test_case(json!({"suppressed": "note"}), json!({"suppressions": [{}]}) => "pass lint/R1"; "quiet suppressing")]
fn settings_map(with: Value, changes: Value) -> String {
    verdicts_and_codes(&judge_with(with, scanned(log_with_result(changes))).unwrap())
}

#[test_case(json!({"severities": {"eror": "warn"}}); "a severity")]
#[test_case(json!({"severities": {"error": "off"}}); "a level")]
#[test_case(json!({"severity": {}}); "a key")]
fn a_misspelt_setting_is_refused(with: Value) {
    assert!(serde_json::from_value::<crate::Settings>(with).is_err());
}

#[test_case(json!("9.0") => Some(Risk::Critical))]
#[test_case(json!("8.9") => Some(Risk::High))]
#[test_case(json!(7) => Some(Risk::High))]
#[test_case(json!(6.9) => Some(Risk::Medium))]
#[test_case(json!(4) => Some(Risk::Medium))]
#[test_case(json!(3.9) => Some(Risk::Low))]
#[test_case(json!("0.0") => None)]
#[test_case(json!("high") => None)]
fn a_score_gives_the_risk(score: Value) -> Option<Risk> {
    only_finding(log_with_result(scored("error", score))).risk
}

#[test_case(json!({}) => Some(Risk::High); "the rule's")]
#[test_case(scored("error", json!(1)) => Some(Risk::Low); "the result's first")]
#[test_case(json!({"level": "note"}) => None; "none on a note")]
fn the_score_is(changes: Value) -> Option<Risk> {
    let rule = json!({"id": "R1", "properties": {"security-severity": "8.0"}});
    let run = json!({"tool": {"driver": {"rules": [rule]}}, "results": [result(changes)]});
    only_finding(log(run)).risk
}

#[test]
fn a_blocking_result_has_a_fix_and_its_rules_page() {
    let rule = json!({"id": "R1", "helpUri": "https://example.com/r1"});
    let results = [result(json!({"level": "error"}))];
    let finding = only_finding(log(
        json!({"tool": {"driver": {"rules": [rule]}}, "results": results}),
    ));
    assert_eq!(detail(&finding, "help"), Some("https://example.com/r1"));
    assert!(detail(&finding, "fix").unwrap().contains("waiver"));
}

#[test]
fn every_result_that_was_evaluated_is_counted() {
    let kinds = ["fail", "fail", "pass", "notApplicable"];
    let log = log(json!({"results": kinds.map(|kind| result(json!({"kind": kind})))}));
    let fake = scanned(log.clone()).document("scan", log);
    assert_eq!(judge_with(json!({}), fake).unwrap().examined, 6);
}
