//! The jobs and the log of one apply, given together. Neither excuses what the other lacks.

use serde_json::json;
use test_case::test_case;

use super::objects::{findings, resize, summary};

#[test_case("success", 1 => "pass job-succeeded, unproven not-itemised"; "a job that succeeded")]
#[test_case("failure", 1 => "fail job-failed, unproven not-itemised"; "a job that failed")]
#[test_case("success", 2 => "pass job-succeeded, fail counts-differ"; "a job, with other counts")]
fn a_log_has_only_its_summary_beside(conclusion: &str, changed: u32) -> String {
    let job = json!({"name": "apply", "status": "completed", "conclusion": conclusion});
    let mut plan = resize().document("jobs", json!({"headSha": "abc1234", "jobs": [job]}));
    plan.commit = Some("abc1234".into());
    findings(plan, &[&summary(0, changed, 0)])
}
