//! The shipped Atlantis workflows, and the output format that they use.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::atlantis::{passes, run_stage};
use crate::support::{Ran, Scratch, fixture, plan, resource, run, stack};

fn policy_check(scratch: &Scratch) -> Ran {
    run_stage(scratch, "mergeproof", "policy_check")
}

#[test]
fn a_committed_file_cannot_stand_in_for_a_plan_that_was_never_shown() {
    let scratch = Scratch::new();
    scratch.write("default.json", fixture("plans/no-changes.json"));
    assert!(!passes(policy_check(&scratch).says("cannot read")));
}

#[test]
fn an_address_that_reads_like_a_failure_still_passes() {
    let address = "random_id.db_FAILover[\"1 failure ```\"]";
    let scratch = Scratch::new();
    scratch.write("plan.json", plan(&[resource(address, "delete", json!({}))]));
    assert!(passes(policy_check(&scratch)));
}

#[test_case("exit 127" ; "it is missing")]
#[test_case("echo PASS; kill -9 $$" ; "it is killed after printing a pass")]
#[test_case("exit 0" ; "it prints nothing")]
fn a_broken_binary_fails_closed(script: &str) {
    let scratch = Scratch::new();
    scratch.write("plan.json", fixture("plans/no-changes.json"));
    assert!(passes(policy_check(&scratch)));

    scratch.fake_program("mergeproof", script);
    assert!(!passes(policy_check(&scratch)));
}

#[test_case("check --format atlantis --no-such-flag" ; "an unknown flag")]
#[test_case("chek --format=atlantis" ; "an unknown command")]
#[test_case("check --format atlantis --policy absent" ; "an absent policy")]
#[test_case("check --format atlantis" ; "no evidence")]
fn a_usage_error_fails_closed(arguments: &str) {
    assert!(!passes(run(&format!("mergeproof {arguments} 2>&1"))));
}

/// The lines that Atlantis remembers an approval by, for a plan that deletes these addresses.
fn failure_lines(addresses: &[&str]) -> Vec<String> {
    let resources: Vec<Value> = addresses
        .iter()
        .map(|address| resource(address, "delete", json!({})))
        .collect();
    let output = Scratch::new()
        .write("plan.json", plan(&resources))
        .ok("mergeproof check plan.json --format atlantis");
    let failures = output.lines().filter(|line| line.starts_with("FAIL"));
    let failures: Vec<String> = failures.map(String::from).collect();
    assert!(!failures.is_empty(), "{output}");
    failures
}

#[test]
fn a_sticky_approval_outlives_a_new_plan_with_fewer_findings() {
    let separately = [failure_lines(&["t.a"]), failure_lines(&["t.b"])];
    assert_eq!(failure_lines(&["t.a", "t.b"]), separately.concat());
}

#[test_case("no-changes", 0 ; "a passing plan is kept")]
#[test_case("db-destroy", 1 ; "a failing plan is thrown away")]
fn the_plain_workflow_keeps_only_a_plan_that_passes(plan: &str, code: i32) {
    let scratch = Scratch::new();
    scratch
        .write("default.tfplan", "")
        .write("plan.json", fixture(&format!("plans/{plan}.json")));
    run_stage(&scratch, "mergeproof-plain", "plan").exits(code);
    assert_eq!(scratch.has("default.tfplan"), code == 0);
}

/// Merges the branch `change` as `--checkout-strategy=merge` does, and runs the agents' workflow.
fn passes_when_merged(scratch: &Scratch) -> bool {
    scratch.steps(&[
        "git checkout -q --detach main",
        "git merge -q --no-ff change -m merge",
    ]);
    passes(run_stage(scratch, "mergeproof-agents", "policy_check"))
}

#[test]
fn the_pull_requests_own_intent_is_found_and_not_a_merged_one() {
    let merged_intent = "version: 1\nallow: [{action: move}]";
    let scratch = Scratch::new();
    scratch
        .write(".mergeproof/intents/old.yaml", merged_intent)
        .write("plan.json", fixture("plans/sg-move-3-final.json"))
        .write("main.tf", "")
        .steps(&[
            "git init -q -b main",
            "git add .mergeproof",
            "git commit -qm base",
            "git checkout -qb change",
            "git add main.tf",
            "git commit -qm change",
        ]);
    assert!(!passes_when_merged(&scratch));
    run_stage(&scratch, "mergeproof-agents", "policy_check").says("adds no intent");

    scratch.steps(&[
        "git checkout -q change",
        "cp $ROOT/examples/move-security-groups.yaml '.mergeproof/intents/a b.yaml'",
        "printf 'version: 1\\nkeep: [t.a]' >.mergeproof/intents/0.yaml",
        "echo 'Note: a: b' >.mergeproof/intents/README.md",
        "git add .mergeproof",
        "git commit -qm intents",
    ]);
    assert!(passes_when_merged(&scratch));
}

#[test]
#[ignore = "needs terraform and jq"]
fn the_follow_up_plan_has_the_applied_plans_variables() {
    let scratch = stack::applied();
    stack::plan_replicas(&scratch, 4, "default.tfplan");
    run_stage(&scratch, "mergeproof", "apply")
        .exits(0)
        .says("exit-code: pass")
        .hides(stack::PASSWORD);
}

#[test_case(4, 0 ; "the plan that passed")]
#[test_case(0, 1 ; "a later plan that was never judged")]
#[ignore = "needs terraform and jq"]
fn the_workflow_with_receipts_applies_only(replicas: u32, code: i32) {
    let scratch = stack::applied();
    stack::plan_replicas(&scratch, 4, "default.tfplan");
    assert!(passes(run_stage(
        &scratch,
        "mergeproof-receipts",
        "policy_check"
    )));

    stack::plan_replicas(&scratch, replicas, "default.tfplan");
    run_stage(&scratch, "mergeproof-receipts", "apply").exits(code);
    assert_eq!(scratch.has("default.tfplan"), code != 0);
    assert_eq!(
        scratch.has("receipts/o/r/b242598e4e39/default/after-merge.receipt.json"),
        code == 0
    );
}
