//! The shipped Spacelift hook and plan policy.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::fake_github::{FakeGithub, HEAD, MERGE, merged_pull_request};
use crate::support::spacelift::{REPORT_FILE, decide, decide_by, run_hook};
use crate::support::{Ran, Scratch, checkout_file, fixture, replaced, stack};

/// A plan that passes the shipped policy with a warning.
fn scratch_with_plan() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("plan.json", fixture("plans/replace-requested.json"));
    scratch
}

fn passing_report() -> Value {
    run_hook(&scratch_with_plan()).expect("the hook leaves a report")
}

fn report_with_verdict(verdict: &str) -> Value {
    let mut report = passing_report();
    report["verdict"] = verdict.into();
    report
}

#[test]
#[ignore = "needs opa"]
fn a_pass_with_warnings_does_not_hold_a_tracked_run() {
    let decision = decide(Some(&passing_report()), "TRACKED");
    assert!(decision.denials.is_empty(), "{decision:?}");
    assert!(decision.warnings.is_empty(), "{decision:?}");
    assert!(decision.flags[0].contains("random_id"), "{decision:?}");
}

#[test_case("fail", "TRACKED" => (false, true); "a failure is held")]
#[test_case("fail", "PROPOSED" => (false, true); "its pull request only warns")]
#[test_case("fail", "DESTROY" => (true, false); "a run that cannot be held is denied")]
#[test_case("error", "TRACKED" => (true, false); "an error is denied")]
#[ignore = "needs opa"]
fn with_hold_failures(verdict: &str, run_type: &str) -> (bool, bool) {
    let off = "hold_failures := false";
    assert!(checkout_file("integrations/spacelift/main.tf").contains(off));
    let policy = checkout_file("integrations/spacelift/plan.rego");
    let policy = replaced(&policy, off, "hold_failures := true");
    let decision = decide_by(&policy, Some(&report_with_verdict(verdict)), run_type);
    (!decision.denials.is_empty(), !decision.warnings.is_empty())
}

#[test]
#[ignore = "needs opa"]
fn a_pass_with_warnings_shows_them_on_a_proposed_run() {
    let decision = decide(Some(&passing_report()), "PROPOSED");
    assert!(decision.denials.is_empty(), "{decision:?}");
    assert!(!decision.warnings.is_empty(), "{decision:?}");
}

#[test_case("pending" ; "pending")]
#[test_case("unproven" ; "unproven")]
#[ignore = "needs opa"]
fn an_open_question_holds_a_tracked_run_for_a_person(verdict: &str) {
    let decision = decide(Some(&report_with_verdict(verdict)), "TRACKED");
    assert!(decision.denials.is_empty(), "{decision:?}");
    assert!(!decision.warnings.is_empty(), "{decision:?}");
}

#[test_case("fail" ; "fail")]
#[test_case("error" ; "error")]
#[test_case("new" ; "a verdict that the policy does not know")]
#[ignore = "needs opa"]
fn any_other_verdict_denies_a_tracked_run(verdict: &str) {
    let decision = decide(Some(&report_with_verdict(verdict)), "TRACKED");
    assert!(!decision.denials.is_empty(), "{decision:?}");
    assert!(decision.warnings.is_empty(), "{decision:?}");
}

#[test_case("pending" ; "pending")]
#[test_case("unproven" ; "unproven")]
#[test_case("fail" ; "fail")]
#[test_case("error" ; "error")]
#[test_case("new" ; "a verdict that the policy does not know")]
#[ignore = "needs opa"]
fn anything_but_a_pass_denies_a_proposed_run(verdict: &str) {
    let decision = decide(Some(&report_with_verdict(verdict)), "PROPOSED");
    assert!(!decision.denials.is_empty(), "{decision:?}");
}

#[test_case(json!({"version": 1, "verdict": "pass", "run_id": "OTHER"}) ; "of another run")]
#[test_case(json!({"version": 1, "verdict": "pass"}) ; "of no run")]
#[test_case(json!({}) ; "empty")]
#[ignore = "needs opa"]
fn a_forged_report_is_denied(report: Value) {
    let decision = decide(Some(&report), "TRACKED");
    assert!(!decision.denials.is_empty(), "{decision:?}");
}

#[test]
#[ignore = "needs opa"]
fn a_committed_report_cannot_stand_in_when_the_binary_is_killed() {
    let committed = json!({"version": 1, "verdict": "pass", "run_id": "RUN"});
    let scratch = scratch_with_plan();
    scratch
        .write(REPORT_FILE, committed)
        .fake_program("mergeproof", "kill -9 $$");
    let decision = decide(run_hook(&scratch).as_ref(), "TRACKED");
    let denials = decision.denials.join("\n");
    assert!(denials.contains("no report"), "{decision:?}");
}

/// Runs a phase's hook on the real plan in `spacelift.plan`, with receipts kept in a folder.
fn run_with_receipts(scratch: &Scratch, phase: &str, run_type: &str, commit: &str) -> Ran {
    let settings = r#"put_receipt='mkdir -p "$(dirname "store/$1")" && cat >"store/$1"'
get_receipt='cat "store/$1"'"#;
    scratch.write("mounted/settings.sh", settings).steps(&[
        "cp $ROOT/integrations/spacelift/hook.sh mounted",
        "cp $ROOT/policies/protect-data-and-traffic.yaml mounted/policy.yaml",
    ]);
    let github = FakeGithub::start();
    github.answer("pulls/7", merged_pull_request());
    scratch.run(&format!(
        "GITHUB_API_URL={} TF_VAR_spacelift_repository=o/r TF_VAR_spacelift_stack_id=prod \
         TF_VAR_spacelift_run_type={run_type} TF_VAR_spacelift_commit_sha={commit} \
         sh mounted/hook.sh {phase}",
        github.url
    ))
}

fn verdict_of_tracked_run(scratch: &Scratch, replicas: u32) -> Value {
    stack::plan_replicas(scratch, replicas, "spacelift.plan");
    run_with_receipts(scratch, "after-plan", "TRACKED", MERGE).exits(0);
    serde_json::from_str::<Value>(&scratch.read(REPORT_FILE)).unwrap()["verdict"].take()
}

#[test]
#[ignore = "needs terraform and jq"]
fn a_tracked_run_is_held_to_its_proposed_run() {
    let scratch = stack::applied();
    assert_eq!(verdict_of_tracked_run(&scratch, 4), "error");

    run_with_receipts(&scratch, "after-plan", "PROPOSED", HEAD).exits(0);
    assert_eq!(verdict_of_tracked_run(&scratch, 0), "fail");
    assert_eq!(verdict_of_tracked_run(&scratch, 4), "pass");

    scratch.ok("terraform apply spacelift.plan");
    run_with_receipts(&scratch, "after-apply", "TRACKED", MERGE)
        .exits(0)
        .says("exit-code: pass");
    assert!(scratch.has(&format!("store/prod/{MERGE}/after-merge.receipt.json")));
}
