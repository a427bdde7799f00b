//! A secret makes the answer unproven only if the answer is read from it.

use mergeproof_sdk::testing::Fake;
use serde_json::json;
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use crate::settings::Settings;

fn answer(fake: Fake, secret: &str) -> String {
    let outcome = crate::check(&Settings::default(), &fake.secret(secret).into());
    verdicts_and_codes(&outcome.unwrap())
}

#[test_case("blue" => "unproven masked"; "a key")]
#[test_case("site" => "unproven masked"; "a name")]
#[test_case("i-123" => ""; "an id")]
fn a_log_masks(secret: &str) -> String {
    let log = "t.site[\"blue\"]: Creation complete after 1s [id=i-123]\n\
               Apply complete! Resources: 1 added, 0 changed, 0 destroyed.";
    let plan = Fake::default().create("t.site[\"blue\"]", json!({}));
    answer(plan.document("apply-log", log), secret)
}

#[test_case("blue" => "unproven masked"; "a key")]
#[test_case("i-123" => ""; "an id")]
fn a_json_log_masks(secret: &str) -> String {
    let hook =
        json!({"action": "create", "resource": {"addr": "t.a[\"blue\"]"}, "id_value": "i-123"});
    let completion = json!({"@level": "info", "type": "apply_complete", "hook": hook});
    let changes = json!({"operation": "apply", "add": 1});
    let summary = json!({"@level": "info", "type": "change_summary", "changes": changes});
    let plan = Fake::default().create("t.a[\"blue\"]", json!({}));
    answer(
        plan.document("apply-log", format!("{completion}\n{summary}")),
        secret,
    )
}

#[test_case("abc1234" => "unproven masked"; "the commit")]
#[test_case("lint" => "unproven masked"; "a job that may be an apply")]
#[test_case("prod" => "pass job-succeeded"; "the rest of an apply's name")]
#[test_case("checkout" => "pass job-succeeded"; "a step that succeeded")]
fn a_list_of_jobs_masks(secret: &str) -> String {
    let steps = json!([{"name": "checkout", "conclusion": "success"}]);
    let run = json!({"headSha": "abc1234", "status": "completed", "jobs": [
        {"name": "apply prod", "status": "completed", "conclusion": "success", "steps": steps},
        {"name": "lint", "status": "completed", "conclusion": "failure"},
    ]});
    let mut fake = Fake::default().document("jobs", run);
    fake.commit = Some("abc1234".into());
    answer(fake, secret)
}

#[test_case("success" => "unproven masked"; "its result")]
#[test_case("completed" => "unproven masked"; "its status")]
#[test_case("Notify" => "unproven masked"; "a step that was skipped")]
#[test_case("def5678" => "pass job-succeeded"; "another commit")]
#[test_case("lint" => "pass job-succeeded"; "a job of another commit")]
fn a_page_of_jobs_masks(secret: &str) -> String {
    let steps = json!([
        {"name": "Terraform apply", "conclusion": "success"},
        {"name": "Notify", "conclusion": "skipped"},
    ]);
    let jobs = json!({"jobs": [
        {"run_id": 1, "head_sha": "abc1234", "name": "apply", "status": "completed", "conclusion": "success", "steps": steps},
        {"run_id": 2, "head_sha": "def5678", "name": "lint", "status": "queued"},
    ]});
    let runs = json!({"workflow_runs": [{"id": 1, "head_sha": "abc1234"}]});
    let mut fake = Fake::default().document("jobs", jobs);
    fake.commit = Some("abc1234".into());
    let alone = answer(fake.clone(), secret);
    assert_eq!(answer(fake.document("jobs", runs), secret), alone);
    alone
}
