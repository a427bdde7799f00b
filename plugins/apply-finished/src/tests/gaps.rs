//! A pass says what it takes on trust.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Outcome};
use serde_json::json;
use test_case::test_case;

use super::objects::{outcome, resize, summary};
use super::runs::{listing, outcome_for, with_steps};

fn says(outcome: Outcome, words: &str) -> bool {
    outcome.gaps.iter().any(|gap| gap.contains(words))
}

#[test_case("Deploy=success" => true)]
#[test_case("Terraform apply=success" => false)]
fn no_step_is_shown_to_be_the_apply(step: &str) -> bool {
    let jobs = with_steps("apply=success", &[step]);
    says(outcome_for(json!({}), None, jobs), "No step")
}

#[test_case("apply=success" => true)]
#[test_case("apply (prod)=success" => false)]
fn no_job_names_the_stack(job: &str) -> bool {
    let jobs = listing(&[("push a.yml", &[job])]);
    says(
        outcome_for(json!({}), Some("prod"), jobs),
        "names the stack",
    )
}

#[test_case("apply=failure" => true)]
#[test_case("apply=skipped" => false)]
#[test_case("apply=success" => false)]
fn the_job_succeeded_only_in_a_later_run(first: &str) -> bool {
    let jobs = listing(&[
        ("push a.yml", &[first]),
        ("workflow_dispatch a.yml", &["apply=success"]),
    ]);
    says(outcome_for(json!({}), None, jobs), "only in a later run")
}

#[test_case("startup_failure", &[] => true; "it failed with no job")]
#[test_case("failure", &["lint=failure"] => false; "its jobs are listed")]
#[test_case("skipped", &[] => false; "it was skipped")]
fn another_run_may_have_been_meant_to_apply(conclusion: &str, its_jobs: &[&str]) -> bool {
    let mut jobs = listing(&[("push a.yml", &["apply=success"]), ("push b.yml", its_jobs)]);
    jobs["workflow_runs"][1]["conclusion"] = conclusion.into();
    says(outcome_for(json!({}), None, jobs), "none of its jobs")
}

#[test_case(&["t.a: Modifications complete after 1s"] => true; "with no id")]
#[test_case(&["t.a: Modifying... [id=prod-1]", "t.a: Modifications complete after 1s"] => false; "with its id")]
#[test_case(&[] => false; "with no object")]
fn nothing_ties_the_log_to_the_stack(lines: &[&str]) -> bool {
    let summary = summary(0, 1, 0);
    let log = [lines, &[&summary]].concat();
    says(outcome(resize(), &log), "No object's id")
}

#[test_case(resize().with(|change, _| change.previous_address = Some("t.b".into())) => true; "a move")]
#[test_case(Fake::default().change(Action::Forget, "t.a", json!({}), json!(null)) => true; "a forget")]
#[test_case(resize() => false; "neither")]
fn a_log_does_not_name(plan: Fake) -> bool {
    says(outcome(plan, &[&summary(0, 0, 0)]), "moved or forgotten")
}

#[test_case("***" => true; "hidden")]
#[test_case("1" => false; "shown")]
fn a_number_in_the_summary_is(changed: &str) -> bool {
    let summary = format!("Apply complete! Resources: 0 added, {changed} changed, 0 destroyed.");
    let outcome = outcome(resize(), &["t.a: Modifications complete", &summary]);
    assert!(outcome.findings.is_empty(), "{:?}", outcome.brief());
    says(outcome, "hidden a number")
}
