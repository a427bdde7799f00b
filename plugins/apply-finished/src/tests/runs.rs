//! Which runs, jobs and steps speak for a commit and a stack.

use mergeproof_sdk::Outcome;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

pub const PASSED: &str = "pass job-succeeded";

/// Each run is `EVENT FILE`, and each of its jobs `NAME=RESULT`. Later runs have higher ids.
pub fn listing(runs: &[(&str, &[&str])]) -> Value {
    let mut all_runs = Vec::new();
    let mut all_jobs = Vec::new();
    for (id, (run, jobs)) in runs.iter().enumerate() {
        let (event, file) = run.split_once(' ').unwrap();
        let mut run_status = "completed";
        for job in *jobs {
            let (name, result) = job.split_once('=').unwrap();
            let status = if result == "running" {
                "in_progress"
            } else {
                "completed"
            };
            if result == "running" {
                run_status = status;
            }
            all_jobs.push(json!({"id": all_jobs.len(), "run_id": id, "name": name, "status": status, "conclusion": result}));
        }
        all_runs.push(json!({
            "id": id, "name": "Terraform", "path": format!(".github/workflows/{file}"), "event": event,
            "head_sha": "abc1234", "status": run_status,
        }));
    }
    json!({"workflow_runs": all_runs, "jobs": all_jobs})
}

pub fn outcome_for(with: Value, stack: Option<&str>, jobs: Value) -> Outcome {
    let mut fake = Fake::default().document("jobs", jobs);
    fake.commit = Some("abc1234".into());
    fake.stack = stack.map(String::from);
    let settings = settings(with);
    let inputs = crate::inputs(&settings).unwrap();
    let outcome = fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    });
    outcome.unwrap()
}

pub fn findings_for(with: Value, stack: Option<&str>, jobs: Value) -> String {
    verdicts_and_codes(&outcome_for(with, stack, jobs))
}

pub fn findings(runs: &[(&str, &[&str])]) -> String {
    findings_for(json!({}), None, listing(runs))
}

#[test_case("push b.yml" => "fail job-failed, pass job-succeeded"; "a namesake workflow")]
#[test_case("issue_comment a.yml" => "fail job-failed"; "a comment's run")]
#[test_case("repository_dispatch a.yml" => "fail job-failed, pass job-succeeded"; "a dispatch")]
#[test_case("workflow_dispatch a.yml" => PASSED; "a manual run of the same workflow")]
fn a_failure_is_followed_by_a_success_in(later: &str) -> String {
    findings(&[
        ("push a.yml", &["apply=failure"]),
        (later, &["apply=success"]),
    ])
}

#[test]
fn a_namesake_in_the_same_run_hides_nothing() {
    let found = findings(&[("push a.yml", &["apply=failure", "apply=success"])]);
    assert_eq!(found, "fail job-failed, pass job-succeeded");
}

#[test]
fn jobs_without_their_runs_do_not_show_their_workflow() {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=failure"]),
        ("push a.yml", &["apply=success"]),
    ]);
    for job in jobs["jobs"].as_array_mut().unwrap() {
        job["head_sha"] = "abc1234".into();
    }
    let found = findings_for(json!({}), None, json!({"jobs": jobs["jobs"]}));
    assert_eq!(found, "unproven unclear-job, pass job-succeeded");
}

#[test_case("merge_group a.yml" => PASSED; "a merge queue")]
#[test_case("schedule b.yml" => PASSED; "a schedule")]
#[test_case("push b.yml" => "fail job-failed, pass job-succeeded"; "another workflow's push")]
fn a_good_apply_has_beside_it_one_skipped_in(other: &str) -> String {
    findings(&[
        (other, &["apply=skipped"]),
        ("push a.yml", &["apply (prod)=success"]),
    ])
}

#[test_case(json!({}) => "unproven no-run"; "by default")]
#[test_case(json!({"events": ["issue_comment"]}) => PASSED; "if the policy lists it")]
fn only_a_comment_applied(with: Value) -> String {
    findings_for(
        with,
        None,
        listing(&[("issue_comment a.yml", &["apply=success"])]),
    )
}

#[test_case("plan=running" => "pass job-succeeded, pending running"; "is still planning")]
#[test_case("test=running" => PASSED; "only tests")]
fn another_workflow(job: &str) -> String {
    let mut jobs = listing(&[("push a.yml", &["apply=success"]), ("push b.yml", &[job])]);
    jobs["workflow_runs"][1]["name"] = "Other".into();
    findings_for(json!({}), None, jobs)
}

#[test_case(&["apply (dev)=failure", "apply (prod)=success"] => PASSED; "its own job")]
#[test_case(&["apply (dev)=success", "apply (prod)=failure"] => "fail job-failed"; "its own failure")]
#[test_case(&["apply (dev)=success"] => "unproven no-job"; "another stack's job")]
#[test_case(&["apply-prod-eu=success"] => "unproven no-job"; "a longer name")]
#[test_case(&["Apply changes=success"] => PASSED; "the only job, which names no stack")]
#[test_case(&["apply-network=success"] => PASSED; "the only job, which has another word")]
#[test_case(&["apply-network=success", "apply-db=success"] => "unproven no-job"; "two jobs for others")]
#[test_case(&["apply (network)=success"] => "unproven no-job"; "a matrix of one other")]
fn the_stack_prod_has(jobs: &[&str]) -> String {
    findings_for(json!({}), Some("prod"), listing(&[("push a.yml", jobs)]))
}

#[test]
fn a_workflows_file_may_name_the_stack() {
    let jobs = listing(&[
        ("push dev.yml", &["apply=success"]),
        ("push prod.yml", &["apply=failure"]),
    ]);
    assert_eq!(findings_for(json!({}), Some("dev"), jobs.clone()), PASSED);
    assert_eq!(
        findings_for(json!({}), Some("prod"), jobs.clone()),
        "fail job-failed"
    );
    assert_eq!(
        findings_for(json!({"workflow": "{stack}.yml"}), Some("dev"), jobs),
        PASSED
    );
}

pub fn with_steps(job: &str, steps: &[&str]) -> Value {
    let mut jobs = listing(&[("push a.yml", &[job])]);
    let steps = steps.iter().map(|step| step.split_once('=').unwrap());
    jobs["jobs"][0]["steps"] = steps
        .map(|(name, result)| json!({"name": name, "conclusion": result}))
        .collect();
    jobs
}

#[test_case(json!({}), &["Apply a=success", "Apply b=skipped"] => "unproven unclear-job"; "one of two")]
#[test_case(json!({}), &["Assume apply role=success", "Deploy=skipped"] => "unproven unclear-job"; "beside one with the word")]
#[test_case(json!({}), &["Run terraform plan -out apply.tfplan=success", "Deploy=skipped"] => "unproven unclear-job"; "beside a plan")]
#[test_case(json!({}), &["Terraform apply=success", "Roll back=skipped"] => PASSED; "beside the apply itself")]
#[test_case(json!({}), &["Deploy=skipped"] => "unproven unclear-job"; "a step that may be it")]
#[test_case(json!({}), &["Deploy=success", "Notify=skipped"] => PASSED; "only a chore is skipped")]
#[test_case(json!({"step": "deploy"}), &["Deploy=skipped"] => "fail job-failed"; "the named step")]
#[test_case(json!({"step": "deploy"}), &["Ship=success"] => "unproven unclear-job"; "no such step")]
fn a_step_is_skipped(with: Value, steps: &[&str]) -> String {
    findings_for(with, None, with_steps("apply=success", steps))
}

#[test_case(&["Apply=success", "Validate="] => PASSED; "after its apply step")]
#[test_case(&["Validate=", "Apply="] => "unproven unclear-job"; "before its apply step")]
#[test_case(&["Validate="] => "fail no-job"; "with no apply step")]
#[test_case(&["Build=success", "Notify=skipped", "Validate="] => "fail no-job"; "with only a chore skipped")]
fn the_check_does_not_wait_for_its_own_job(steps: &[&str]) -> String {
    let mut jobs = with_steps("apply=running", steps);
    jobs["own_job"] = 0.into();
    findings_for(json!({}), None, jobs)
}

#[test]
fn its_own_job_counts_if_it_skipped_what_may_be_the_apply() {
    let mut jobs = with_steps("apply (prod)=running", &["Deploy=skipped", "Validate="]);
    let other = json!({"id": 1, "run_id": 0, "name": "apply (dev)", "status": "completed", "conclusion": "success"});
    jobs["jobs"].as_array_mut().unwrap().push(other);
    jobs["own_job"] = 0.into();
    assert!(findings_for(json!({}), None, jobs).contains("unproven unclear-job"));
}

#[test_case("push", "develop" => true; "another branch")]
#[test_case("pull_request", "topic" => true; "the pull request")]
#[test_case("push", "v1.2.0" => false; "a tag")]
#[test_case("workflow_dispatch", "main" => false; "a manual run")]
#[test_case("push", "main" => false; "another push to main")]
fn a_skip_on_main_stands_beside_an_apply_for(event: &str, branch: &str) -> bool {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=skipped"]),
        (&format!("{event} a.yml"), &["apply=success"]),
    ]);
    jobs["jobs"][0]["head_branch"] = "main".into();
    jobs["jobs"][1]["head_branch"] = branch.into();
    findings_for(json!({}), None, jobs).contains("fail job-failed")
}

#[test_case("Terraform plan" => true)]
#[test_case("Terraform apply" => false)]
fn a_failure_stands_beside_a_later_run_with_the_step(later: &str) -> bool {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=failure"]),
        ("schedule a.yml", &["apply=success"]),
    ]);
    jobs["jobs"][0]["steps"] = json!([{"name": "Terraform apply", "conclusion": "failure"}]);
    jobs["jobs"][1]["steps"] = json!([{"name": later, "conclusion": "success"}]);
    findings_for(json!({}), None, jobs).contains("fail job-failed")
}

#[test_case("Deploy staging" => "unproven no-job"; "another environment")]
#[test_case("Deploy production" => PASSED; "its own environment")]
#[test_case("Deploy and test" => PASSED; "no environment")]
fn the_stack_prod_is_applied_by_a_workflow_for(name: &str) -> String {
    let mut jobs = listing(&[("push a.yml", &["apply=success"])]);
    jobs["workflow_runs"][0]["name"] = name.into();
    findings_for(json!({}), Some("prod"), jobs)
}

#[test_case("apply (live)" => PASSED; "exactly")]
#[test_case("apply (*)" => "unproven no-job"; "by a pattern")]
fn a_job_that_does_not_name_the_stack_is_selected(job: &str) -> String {
    let jobs = listing(&[("push a.yml", &["apply (live)=success"])]);
    findings_for(json!({"job": job}), Some("prod"), jobs)
}

#[test_case("Deploy prod", "a.yml" => "fail job-failed"; "of the named workflow")]
#[test_case("Deploy prod", "b.yml" => PASSED; "of another workflow")]
#[test_case("Deploy {stack}", "a.yml" => PASSED; "for another stack")]
fn a_run_of_another_name_has_failed(workflow: &str, file: &str) -> String {
    let mut jobs = listing(&[
        ("push a.yml", &["apply=success"]),
        (&format!("push {file}"), &["apply=failure"]),
    ]);
    jobs["workflow_runs"][0]["name"] = "Deploy prod".into();
    findings_for(json!({"workflow": workflow}), Some("prod"), jobs)
}
