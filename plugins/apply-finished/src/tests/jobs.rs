//! GitHub's runs and jobs.

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Outcome, Problem};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

const HEAD_SHA: &str = "abc1234ff";

fn check(with: Value, jobs: Value) -> Result<Outcome, Problem> {
    let mut fake = Fake::default().document("jobs", jobs);
    fake.commit = Some("abc1234".into());
    crate::check(&settings(with), &fake.into())
}

fn findings(jobs: Value) -> String {
    verdicts_and_codes(&check(json!({}), jobs).unwrap())
}

/// A job in the first attempt of run 1, as REST writes it.
fn job(name: &str, status: &str) -> Value {
    json!({
        "run_id": 1,
        "run_attempt": 1,
        "head_sha": HEAD_SHA,
        "workflow_name": "deploy",
        "name": name,
        "status": status,
        "conclusion": null,
    })
}

fn ended(name: &str, conclusion: &str) -> Value {
    with(job(name, "completed"), "conclusion", conclusion)
}

fn apply(conclusion: &str) -> Value {
    ended("Apply", conclusion)
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn run(status: &str) -> Value {
    json!({"id": 1, "head_sha": HEAD_SHA, "status": status, "run_attempt": 1})
}

fn page(jobs: &[Value]) -> Value {
    json!({"total_count": jobs.len(), "jobs": jobs})
}

#[test_case(&[job("apply", "queued")] => "pending running"; "queued")]
#[test_case(&[job("apply", "waiting")] => "pending awaiting-approval"; "held")]
#[test_case(&[apply("skipped")] => "fail job-failed"; "skipped")]
#[test_case(
    &[apply("success"), ended("lint", "failure")] => "pass job-succeeded";
    "another job failed"
)]
#[test_case(
    &[ended("apply (a)", "success"), job("apply (b)", "in_progress")]
        => "pass job-succeeded, pending running";
    "half of a matrix"
)]
fn every_apply_job_must_succeed(jobs: &[Value]) -> String {
    findings(page(jobs))
}

#[test_case(
    apply("success"), with(apply("failure"), "run_attempt", 2) => "fail job-failed";
    "a later attempt failed"
)]
#[test_case(
    apply("failure"), with(apply("success"), "run_attempt", 2) => "pass job-succeeded";
    "a later attempt succeeded"
)]
#[test_case(
    with(apply("cancelled"), "run_id", 2), apply("success") => "fail job-failed";
    "a later run was cancelled"
)]
#[test_case(
    apply("success"), with(apply("skipped"), "run_id", 2) => "pass job-succeeded";
    "a later run skipped it"
)]
fn the_latest_attempt_that_ran_decides(first: Value, second: Value) -> String {
    findings(page(&[first, second]))
}

#[test_case(&[job("plan", "in_progress")] => "pending running"; "it may be still to come")]
#[test_case(&[ended("plan", "success")] => "fail no-job"; "only a plan ran")]
#[test_case(
    &[ended("plan-and-apply / plan", "success")] => "fail no-job";
    "only the plan of a reusable workflow ran"
)]
#[test_case(&[] => "unproven no-run"; "nothing ran")]
#[test_case(
    &[with(apply("success"), "head_sha", "def5678")] => "unproven no-run";
    "it ran for another commit"
)]
fn a_missing_apply_job_never_passes(jobs: &[Value]) -> String {
    findings(page(jobs))
}

#[test_case(&[("terraform apply", "skipped")] => "fail job-failed"; "skipped")]
#[test_case(&[("terraform apply", "success")] => "pass job-succeeded"; "succeeded")]
#[test_case(
    &[("Apply", "skipped"), ("Upload apply log", "success")] => "fail job-failed";
    "only its log was uploaded"
)]
fn the_apply_step_must_succeed_too(steps: &[(&str, &str)]) -> String {
    let steps: Vec<Value> = steps
        .iter()
        .map(|(name, conclusion)| json!({"name": name, "conclusion": conclusion}))
        .collect();
    findings(page(&[with(apply("success"), "steps", steps)]))
}

#[test_case(
    with(run("queued"), "run_attempt", 2), &[apply("failure")] => "pending running";
    "a failed job is being run again"
)]
#[test_case(
    run("in_progress"), &[apply("failure")] => "fail job-failed";
    "a job failed in the current attempt"
)]
#[test_case(
    run("in_progress"), &[apply("success")] => "pass job-succeeded, pending running";
    "the run is between jobs"
)]
#[test_case(
    run("in_progress"), &[apply("success"), job("validate", "in_progress")]
        => "pass job-succeeded";
    "the run may be executing this check"
)]
fn an_unfinished_run_is_waited_for_if_it_could_still_apply(run: Value, jobs: &[Value]) -> String {
    findings(json!({"workflow_runs": [run], "jobs": jobs}))
}

#[test_case(json!({}), "" => true; "the run has no status")]
#[test_case(json!({}), "completed" => false; "the run has ended")]
#[test_case(json!({"job": "apply"}), "" => false; "the job is named exactly")]
fn a_gap_says_that_another_apply_job_may_start(with: Value, status: &str) -> bool {
    let jobs = json!({"workflow_runs": [run(status)], "jobs": [apply("success")]});
    let gaps = check(with, jobs).unwrap().gaps;
    gaps.iter().any(|gap| gap.contains("another apply job"))
}

#[test]
fn a_held_job_names_its_reviewers() {
    let reviewers = json!([{"reviewer": {"login": "lead"}}, {"reviewer": {"slug": "ops"}}]);
    let deployments = json!([{"reviewers": reviewers}]);
    let run = with(run("waiting"), "pending_deployments", deployments);
    let jobs = json!({"workflow_runs": [run], "jobs": [job("apply", "waiting")]});
    let outcome = check(json!({}), jobs).unwrap();
    assert_eq!(
        outcome.findings[0].message,
        "it is held for an environment's approver lead ops"
    );
}

#[test_case(json!(2); "as a number")]
#[test_case(json!("2"); "as a string")]
fn a_total_count_above_the_jobs_listed_is_unproven(total_count: Value) {
    let jobs = json!({"total_count": total_count, "jobs": [apply("success")]});
    assert_eq!(findings(jobs), "unproven no-job, pass job-succeeded");
}

#[test]
fn a_run_without_its_jobs_is_unproven() {
    let runs = json!({"workflow_runs": [run("completed")]});
    assert_eq!(findings(runs), "unproven no-job");
}

#[test_case(json!({"headSha": HEAD_SHA}) => "pass job-succeeded"; "with the commit")]
#[test_case(json!({}) => "unproven no-run"; "without the commit")]
fn a_job_from_gh_takes_its_commit_from_its_run(run: Value) -> String {
    let jobs = json!([{"name": "apply", "status": "completed", "conclusion": "success"}]);
    findings(with(run, "jobs", jobs))
}

#[test_case(json!({"message": "Not Found"}), "is not a list of GitHub jobs"; "an error reply")]
#[test_case(
    page(&[with(apply("success"), "steps", "none")]), "is malformed: jobs[0].steps";
    "a field of the wrong type"
)]
#[test_case(
    page(&[json!(["apply", "completed", "success"])]), "is malformed: jobs[0]";
    "an array for an object"
)]
fn other_evidence_is_an_error(jobs: Value, expected: &str) {
    let problem = check(json!({}), jobs).unwrap_err();
    assert!(problem.message.contains(expected), "{problem:?}");
}

#[test_case("dep*" => "pass job-succeeded"; "its workflow")]
#[test_case("other" => "unproven no-run"; "another workflow")]
fn the_settings_select_the_job(workflow: &str) -> String {
    let with = json!({"job": "ship", "workflow": workflow});
    verdicts_and_codes(&check(with, ended("ship", "success")).unwrap())
}

#[test_case("success" => "pass job-succeeded"; "a success")]
#[test_case("failure" => "fail job-failed"; "a failure")]
fn jobs_that_are_wrapped_with_their_run_id_count(conclusion: &str) -> String {
    findings(json!({"run_id": 1, "jobs": [apply(conclusion)]}))
}

#[test_case(&[&[1]], 1 => false; "one page")]
#[test_case(&[&[]], 1 => true; "only a page past the end")]
#[test_case(&[&[1], &[]], 1 => false; "a page past the end too")]
#[test_case(&[&[1], &[1]], 2 => false; "two pages of one run")]
#[test_case(&[&[1, 2]], 2 => false; "two runs that were joined")]
#[test_case(&[&[1, 2]], 3 => true; "two runs that were joined and cut short")]
fn jobs_are_lacking_from(pages: &[&[i64]], total: i64) -> bool {
    let mut replies = Vec::new();
    for runs in pages {
        let jobs = runs
            .iter()
            .map(|&run| with(apply("success"), "run_id", run));
        replies.push(json!({"total_count": total, "jobs": Vec::from_iter(jobs)}));
    }
    findings(replies.into()).contains("unproven no-job")
}

#[test]
fn a_job_that_is_listed_twice_does_not_make_up_for_another() {
    let job = with(apply("success"), "id", 1);
    let found = findings(page(&[job.clone(), job]));
    assert_eq!(found, "unproven no-job, pass job-succeeded");
}
