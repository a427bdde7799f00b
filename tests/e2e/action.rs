//! The GitHub Action, run by `act`.

use serde_json::json;
use test_case::test_case;

use crate::support::act::{Action, ActionRun};
use crate::support::fake_github::{FakeGithub, HEAD};
use crate::support::{Scratch, fixture};

/// Runs the action on a hostile pull request from a fork. It weakens `gate.yaml`, and has shell
/// syntax in its description and its stack's name, none of which may be run.
fn run_on_a_fork(policy: &str) -> ActionRun {
    let strict = "version: 1\nchecks: [{use: plan-deletes}]";
    let weakened = "version: 1\nchecks: [{use: plan-deletes, level: warn}]";
    let scratch = Scratch::new();
    scratch
        .write("gate.yaml", strict)
        .write("plan.json", fixture("plans/replace-requested.json"))
        .steps(&["git init -q", "git add gate.yaml", "git commit -qm base"])
        .write("gate.yaml", weakened)
        .require("touch");

    let injection = format!("touch {}/injected", scratch.path().display());
    let intent = "```mergeproof\nversion: 1\nexpect: [{action: replace}]\n```";
    let pull_request = json!({
        "number": 7,
        "body": format!("$({injection}) `{injection}`\n\n{intent}"),
        "base": {"sha": scratch.ok("git rev-parse HEAD")},
        "head": {"sha": HEAD},
    });
    let github = FakeGithub::start();
    github.state().repository.is_read_only = true;

    let run = Action::new()
        .input("plan", "plan.json")
        .input("intent", "pull-request")
        .input("record", "true")
        .input("stack", &format!("$({injection})"))
        .input("policy", policy)
        .on_pull_request(pull_request, &github)
        .run(&scratch);
    assert!(!scratch.has("injected"));
    run
}

#[test]
#[ignore = "needs act"]
fn a_forks_pull_request_is_judged_by_the_bases_policy_and_its_own_description() {
    let run = run_on_a_fork("${{ github.workspace }}/gate.yaml");
    run.job.exits(1).says("::error").says("Before the merge");
    assert_eq!(run.verdict, "fail");
    assert_eq!(run.report["checks"][0]["verdict"], "fail");
    assert_eq!(run.report["checks"][1]["verdict"], "pass");
}

#[test]
#[ignore = "needs act"]
fn a_forks_pass_stands_though_its_record_cannot_be_posted() {
    let run = run_on_a_fork("protect-data-and-traffic");
    run.job.exits(0).says("was not posted").says("read-only");
}

#[test]
#[ignore = "needs act"]
fn it_waits_and_runs_a_component_from_a_path() {
    let scratch = Scratch::new();
    scratch.steps(&[
        "cp $F/kubernetes/deployment-just-edited.json objects.json",
        "cp $ROOT/plugins/dist/generation-settled.wasm mine.wasm",
    ]);
    let run = Action::new()
        .input("gather", "objects=cat objects.json")
        .input("timeout", "1s")
        .input("component", "./mine.wasm")
        .run(&scratch);
    run.job.exits(1);
    assert_eq!(run.verdict, "pending");
}

#[test]
#[ignore = "needs act"]
fn a_binary_that_succeeds_without_a_report_is_an_error() {
    let run = Action::new()
        .input("plan", "plan.json")
        .input("binary", "/bin/true")
        .run(&Scratch::new());
    run.job.exits(1).says("wrote no report");
    assert_eq!(run.verdict, "error");
}

#[test]
#[ignore = "needs act"]
fn it_gives_the_fingerprint_and_the_bundles_digest() {
    let scratch = Scratch::new();
    scratch.write("plan.json", fixture("reviewed/reviewed.json"));
    let bundle = scratch.path().join("run.bundle");
    let run = Action::new()
        .input("plan", "plan.json")
        .input("bundle", bundle.to_str().unwrap())
        .run(&scratch);
    run.job.exits(0);
    let fingerprint = run.report["fingerprint"].as_str().unwrap();
    let sha256 = &scratch.ok("sha256sum run.bundle")[..64];
    assert_eq!(scratch.read("digests"), format!("{fingerprint} {sha256}"));
}

#[test_case("" => "error" ; "a key that is not set")]
#[test_case("none" => "pass" ; "no key on purpose")]
#[ignore = "needs act"]
fn an_unsigned_receipt_needs_consent(key: &str) -> String {
    let scratch = Scratch::new();
    scratch
        .write("plan.json", fixture("reviewed/reviewed.json"))
        .ok("mergeproof check plan.json --receipt review.json");
    let action = Action::new().input("plan", "plan.json");
    let action = action.input("reviewed", "review.json").input("key", key);
    action.run(&scratch).verdict
}

#[test]
#[ignore = "needs act"]
fn it_judges_named_plans_by_two_policies_and_records_the_phase_that_it_is_given() {
    let scratch = Scratch::new();
    scratch
        .write("a.json", fixture("plans/no-changes.json"))
        .write("more/b.json", fixture("plans/no-changes.json"));
    let github = FakeGithub::start();
    let sarif = scratch.path().join("out.sarif");
    let run = Action::new()
        .input("plans", "a=a.json\nmore")
        .input("policy", "no-deletes\nblast-radius")
        .input("expect-stack", "a\nb")
        .input("sarif", sarif.to_str().unwrap())
        .input("cache", "compiled")
        .input("verbose", "true")
        .input("repo", ".")
        .input("record", "true")
        .input("phase", "after-merge")
        .on_pull_request(json!({"number": 7, "head": {"sha": HEAD}}), &github)
        .run(&scratch);
    run.job.exits(0);
    assert_eq!(run.report["checks"].as_array().unwrap().len(), 4);
    assert!(scratch.read("out.sarif").contains("automationDetails"));
    assert_eq!(github.label(), "passed");
}
