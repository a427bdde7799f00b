//! AWS's Reachability Analyzer.

use mergeproof_sdk::Verdict;
use serde_json::{Value, json};
use test_case::test_case;

use super::{check, only_finding};

fn reachable(start_date: impl Into<Value>) -> Value {
    json!({
        "NetworkInsightsAnalysisId": "nia",
        "NetworkInsightsPathId": "nip",
        "StartDate": start_date.into(),
        "Status": "succeeded",
        "NetworkPathFound": true,
    })
}

fn blocked(start_date: impl Into<Value>) -> Value {
    let mut analysis = reachable(start_date);
    analysis["NetworkPathFound"] = false.into();
    analysis["Explanations"] = json!([{
        "ExplanationCode": "ENI_SG_RULES_MISMATCH",
        "SecurityGroups": [{"Id": "sg-1"}],
    }]);
    analysis
}

fn newly_blocked() -> Value {
    let analyses = [
        blocked("2026-01-02T00:00:00Z"),
        reachable("2026-01-01T00:00:00Z"),
    ];
    json!({"NetworkInsightsAnalyses": analyses})
}

#[test]
fn a_blocked_path_fails_and_says_what_blocks_it() {
    let finding = only_finding(json!({}), newly_blocked());
    assert_eq!(finding.verdict, Verdict::Fail);
    assert_eq!(
        finding.message,
        "it is blocked: ENI_SG_RULES_MISMATCH (sg-1)"
    );
}

#[test]
fn a_policy_can_expect_a_path_to_be_blocked() {
    let finding = only_finding(json!({"reachable": false}), newly_blocked());
    assert_eq!(finding.verdict, Verdict::Pass);
}

#[test_case(json!(9), json!(10); "in seconds")]
#[test_case(json!(9.25), json!(9.5); "within a second")]
#[test_case(json!("2026-01-01T00:00:00Z"), json!(1_767_225_601); "in two spellings")]
#[test_case(
    json!("2026-10-25T02:30:00.125000+02:00"), json!("2026-10-25T02:10:00+01:00");
    "across a change of clocks"
)]
fn the_latest_analysis_decides(earlier: Value, later: Value) {
    let reply = json!({"NetworkInsightsAnalyses": [blocked(later), reachable(earlier)]});
    assert_eq!(only_finding(json!({}), reply).verdict, Verdict::Fail);
}

#[test_case("StartDate"; "no date")]
#[test_case("NetworkInsightsPathId"; "no path")]
fn a_blocked_analysis_is_not_superseded_if_it_has(key: &str) {
    let mut analyses = [blocked(9), reachable(10)];
    analyses[0].as_object_mut().unwrap().remove(key);
    analyses[1]["NetworkInsightsPathId"] = analyses[0]["NetworkInsightsPathId"].clone();
    let outcome = check(json!({}), json!({"NetworkInsightsAnalyses": analyses})).unwrap();
    assert_eq!(outcome.verdict(), Verdict::Fail);
}

#[test]
fn a_gap_says_that_an_analysis_sends_no_traffic() {
    let gaps = check(json!({}), newly_blocked()).unwrap().gaps;
    assert!(gaps.iter().any(|gap| gap.contains("sends no traffic")));
}

#[test_case("running" => Verdict::Pending; "running")]
#[test_case("failed" => Verdict::Unproven; "failed")]
fn only_an_analysis_that_succeeded_has_an_answer(status: &str) -> Verdict {
    let mut analysis = reachable("2026-01-01T00:00:00Z");
    analysis["Status"] = status.into();
    only_finding(json!({}), analysis).verdict
}
