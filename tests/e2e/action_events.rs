//! Where the GitHub Action reads its policy from, on each kind of event.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::act::{Action, ActionRun};
use crate::support::fake_github::{FakeGithub, pull_request};
use crate::support::{Scratch, fixture};

/// Runs the action on a branch that has made the policy of `main` only warn.
fn run_on(event: &'static str, mut payload: Value, has_origin: bool) -> ActionRun {
    let (scratch, origin) = (Scratch::new(), Scratch::new());
    scratch
        .write("gate.yaml", "version: 1\nchecks: [{use: plan-deletes}]")
        .write("plan.json", fixture("plans/db-destroy.json"))
        .steps(&["git init -q -b main", "git add .", "git commit -qm base"]);
    if has_origin {
        origin.ok(&format!(
            "git clone -q --bare {} .",
            scratch.path().display()
        ));
        scratch.ok(&format!(
            "git remote add origin {}",
            origin.path().display()
        ));
    }
    let mut pull = pull_request();
    pull["base"] = json!({"sha": scratch.ok("git rev-parse HEAD")});
    pull["body"] = "```mergeproof\nversion: 1\nallow: [{action: delete}]\n```".into();
    scratch
        .write(
            "gate.yaml",
            "version: 1\nchecks: [{use: plan-deletes, level: warn}]",
        )
        .steps(&["git checkout -qb change", "git commit -qam weaken"]);
    let change = scratch.ok("git rev-parse HEAD");
    pull["head"]["sha"] = change.clone().into();
    let github = FakeGithub::start();
    github.answer("pulls/7", pull);

    payload["repository"] = json!({"default_branch": "main"});
    payload["after"] = change.clone().into();
    if event == "merge_group" {
        // As when the change is second in the queue, behind one that weakens the policy.
        payload["merge_group"]["base_sha"] = change.into();
    }
    Action::new()
        .input("plan", "plan.json")
        .input("policy", "gate.yaml")
        .input("intent", "pull-request")
        .on(event, payload, &github)
        .run(&scratch)
}

fn queue() -> Value {
    let head_ref = "refs/heads/gh-readonly-queue/main/pr-7-0123abc";
    json!({"merge_group": {"base_ref": "refs/heads/main", "head_ref": head_ref}})
}

#[test_case("merge_group", queue(), "fail"; "a merge queue")]
#[test_case("issue_comment", json!({"issue": {"number": 7, "pull_request": {"url": "x"}}}), "fail"; "a comment")]
#[test_case("push", json!({"ref": "refs/heads/change"}), "fail"; "a push to a branch")]
#[test_case("push", json!({"ref": "refs/heads/main"}), "pass"; "a push to the default branch")]
#[ignore = "needs act and jq"]
fn the_change_does_not_choose_its_policy_on(event: &'static str, payload: Value, verdict: &str) {
    let run = run_on(event, payload, true);
    assert_eq!(run.verdict, verdict, "{:?}", run.job);
    assert_eq!(
        run.report["checks"][1]["verdict"], "pass",
        "the description's intent was read"
    );
}

#[test]
#[ignore = "needs act and jq"]
fn a_base_that_cannot_be_fetched_is_refused() {
    let run = run_on("merge_group", queue(), false);
    run.job.exits(1).says("cannot be fetched");
    assert_eq!(run.verdict, "error");
}
