//! When one run of an apply job takes the place of another, and when one is still to come.

use serde_json::{Value, json};
use test_case::test_case;

use super::runs::{PASSED, findings, findings_for, listing};

const FAILED: &str = "fail job-failed";
const BOTH: &str = "fail job-failed, pass job-succeeded";
const AWAITED: &str = "pass job-succeeded, pending running";

fn judge(jobs: Value) -> String {
    findings_for(json!({}), None, jobs)
}

fn failure_then_success(run: &str) -> Value {
    listing(&[(run, &["apply=failure"]), (run, &["apply=success"])])
}

#[test_case("09" => PASSED; "before the success")]
#[test_case("10" => PASSED; "in the same second")]
#[test_case("11" => FAILED; "after it, as the older run was repeated")]
fn a_failure_started(hour: &str) -> String {
    let mut jobs = failure_then_success("push a.yml");
    jobs["jobs"][0]["started_at"] = format!("2026-01-01T{hour}:00:00Z").into();
    jobs["jobs"][1]["started_at"] = "2026-01-01T10:00:00Z".into();
    judge(jobs)
}

#[test_case("Apply prod" => PASSED; "the same title")]
#[test_case("Apply dev" => BOTH; "another title")]
fn a_failed_manual_run_is_followed_by_one_with(title: &str) -> String {
    let mut jobs = failure_then_success("workflow_dispatch a.yml");
    jobs["workflow_runs"][0]["display_title"] = "Apply prod".into();
    jobs["workflow_runs"][1]["display_title"] = title.into();
    judge(jobs)
}

#[test]
fn a_workflow_of_another_name_hides_no_failure_even_without_the_runs() {
    let mut jobs = failure_then_success("push a.yml")["jobs"].take();
    for (position, name) in ["A", "B"].into_iter().enumerate() {
        jobs[position]["head_sha"] = "abc1234".into();
        jobs[position]["workflow_name"] = name.into();
    }
    assert_eq!(judge(jobs), BOTH);
}

#[test]
fn a_later_run_makes_up_for_a_failure_where_no_step_is_named_as_the_apply() {
    let mut jobs = failure_then_success("push a.yml");
    jobs["jobs"][0]["steps"] = json!([{"name": "Deploy", "conclusion": "failure"}]);
    jobs["jobs"][1]["steps"] = json!([{"name": "Deploy", "conclusion": "success"}]);
    assert_eq!(judge(jobs), PASSED);
}

#[test_case("status", json!("completed") => PASSED; "the same")]
#[test_case("conclusion", json!("failure") => "pass job-succeeded, fail job-failed"; "with another result")]
#[test_case("id", json!(7) => "pass job-succeeded, pass job-succeeded"; "with another id")]
#[test_case("name", json!("apply b") => "pass job-succeeded, pass job-succeeded"; "with another name")]
fn a_job_is_listed_again(key: &str, value: Value) -> String {
    let jobs = listing(&[("push a.yml", &["apply=success"])]);
    let mut copy = jobs["jobs"][0].clone();
    copy[key] = value;
    judge(json!([jobs, copy]))
}

#[test_case("gh-readonly-queue/main/pr-1" => PASSED; "a merge queue's branch")]
#[test_case("main" => BOTH; "another branch")]
fn a_run_that_names_no_event_skipped_the_apply_on(branch: &str) -> String {
    let mut jobs = listing(&[
        (" b.yml", &["apply=skipped"]),
        ("push a.yml", &["apply=success"]),
    ]);
    jobs["jobs"][0]["head_branch"] = branch.into();
    judge(jobs)
}

#[test_case("push a.yml", "repository_dispatch a.yml", "apply" => BOTH; "a push, by a dispatch")]
#[test_case("pull_request a.yml", "repository_dispatch a.yml", "apply" => PASSED; "a pull request, by a dispatch")]
#[test_case("push a.yml", "workflow_dispatch a.yml", "apply (db)" => PASSED; "by a job of its matrix")]
#[test_case("push a.yml", "workflow_dispatch a.yml", "apply-db" => BOTH; "by another job")]
fn a_skip_is_followed_by_a_success(skipping: &str, applying: &str, job: &str) -> String {
    findings(&[
        (skipping, &["apply=skipped"]),
        (applying, &[&format!("{job}=success")]),
    ])
}

#[test]
fn a_second_push_of_the_commit_to_main_may_skip_the_apply() {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=success"]),
        ("push a.yml", &["apply=skipped"]),
    ]);
    jobs["jobs"][0]["head_branch"] = "main".into();
    jobs["jobs"][1]["head_branch"] = "main".into();
    assert_eq!(judge(jobs), PASSED);
}

#[test_case("skipped" => PASSED)]
#[test_case("failure" => FAILED)]
fn the_apply_step_of_a_later_green_job_ended_as(conclusion: &str) -> String {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=success"]),
        ("schedule a.yml", &["apply=success"]),
    ]);
    jobs["jobs"][0]["steps"] = json!([{"name": "Terraform apply", "conclusion": "success"}]);
    jobs["jobs"][1]["steps"] = json!([{"name": "Terraform apply", "conclusion": conclusion}]);
    judge(jobs)
}

#[test_case("apply=skipped", "push a.yml" => "pending running"; "a skip and a push")]
#[test_case("apply=skipped", "schedule a.yml" => "pending running"; "a skip and a schedule")]
#[test_case("apply=success", "push a.yml" => AWAITED; "a success and a push")]
#[test_case("apply=success", "schedule a.yml" => PASSED; "a success and a schedule")]
#[test_case("apply=skipped", "push b.yml" => FAILED; "a skip and another workflow")]
fn another_run_has_not_reached_its_apply(job: &str, run: &str) -> String {
    let mut jobs = listing(&[("merge_group a.yml", &[job]), (run, &["build=running"])]);
    jobs["workflow_runs"][1]["name"] = "Its own run-name".into();
    judge(jobs)
}

#[test]
fn a_run_does_not_make_up_for_its_own_skip() {
    let found = findings(&[("push a.yml", &["apply=skipped", "plan=running"])]);
    assert_eq!(found, FAILED);
}

fn planning_in_the_same_run() -> Value {
    listing(&[("push a.yml", &["apply=success", "plan=running"])])
}

fn planning_in_another_workflow() -> Value {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=success"]),
        ("push b.yml", &["plan=running"]),
    ]);
    jobs["workflow_runs"][1]["name"] = "Other".into();
    jobs
}

#[test_case(planning_in_the_same_run(); "in the same run")]
#[test_case(planning_in_another_workflow(); "in another workflow")]
fn a_plan_is_waited_for_unless_the_apply_is_named_or_it_runs_this_check(mut jobs: Value) {
    assert_eq!(judge(jobs.clone()), AWAITED);
    let named = json!({"job": "apply"});
    assert_eq!(findings_for(named, None, jobs.clone()), PASSED);
    jobs["own_job"] = 1.into();
    assert_eq!(judge(jobs), PASSED);
}
