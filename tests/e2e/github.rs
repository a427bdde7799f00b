//! Evidence gathered from GitHub is what the checks read. Posting to it is in `record`.

use serde_json::json;
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, PENDING, UNPROVEN};
use crate::support::fake_github::{FakeGithub, MERGE, job};
use crate::support::{Scratch, run};

/// What a `mergeproof github` command prints.
fn gather(arguments: &str) -> String {
    let github = FakeGithub::start();
    let line = format!("{} {arguments}", github.command());
    run(&line).exits(0).out
}

#[test]
fn a_pull_request_comes_with_each_reviewers_permission() {
    let pull_request = gather(&format!("pull-request --commit {MERGE}"));
    Scratch::new()
        .run_with_input("mergeproof check -e pull-request=-", &pull_request)
        .exits(PASS)
        .says("writer approved")
        .says("reader does not count")
        .hides("Not proven");
}

#[test]
fn a_waiting_job_comes_with_its_approver() {
    let jobs = gather(&format!("jobs --commit {MERGE}"));
    let check = format!("mergeproof check -e jobs=- --commit {MERGE}");
    Scratch::new()
        .run_with_input(&check, &jobs)
        .exits(PENDING)
        .says("approver on-call");
}

#[test]
fn pending_lists_only_merged_pull_requests() {
    assert_eq!(gather("pending"), "#3 merged 2026  Grow\n");
}

#[test_case("--team @acme/dba", "writer", PASS ; "a member")]
#[test_case("--team acme/dba", "other", PENDING ; "no member")]
#[test_case("", "writer", UNPROVEN ; "the team was not gathered")]
fn an_approver_may_be_a_team(flag: &str, member: &str, code: i32) {
    let github = FakeGithub::start();
    let members = json!([{"login": "a"}, {"login": "b"}, {"login": member}]);
    github.answer("/orgs/acme/teams/dba/members", members);
    let settings = "{approvers: ['@acme/dba'], only-listed: true}";
    Scratch::new()
        .write(
            "p.yaml",
            format!("version: 1\nchecks: [{{use: provenance, with: {settings}}}]"),
        )
        .steps(&[&format!(
            "{} pull-request --pr 7 {flag} >pr.json",
            github.command()
        )])
        .run("mergeproof check --policy p.yaml -e pull-request=pr.json")
        .exits(code);
}

#[test]
fn a_team_that_the_token_cannot_see_is_an_error() {
    let github = FakeGithub::start();
    run(&format!(
        "{} pull-request --pr 7 --team acme/dba",
        github.command()
    ))
    .exits(ERROR)
    .says("may read the organisation's members");
}

#[test_case("runner 1", "success", PASS ; "its own job has applied")]
#[test_case("runner 1", "skipped", FAIL ; "its own job skipped the apply")]
#[test_case("runner 2", "success", PENDING ; "another job is still running")]
fn a_run_does_not_wait_for_the_job_that_it_is_in(runner: &str, conclusion: &str, code: i32) {
    let github = FakeGithub::start();
    let step = json!({"name": "terraform apply", "status": "completed", "conclusion": conclusion});
    let own = json!({
        "id": 5, "run_id": 1, "head_sha": MERGE, "name": "apply", "status": "in_progress",
        "runner_name": "runner 1", "steps": [step],
    });
    let runs = [json!({"id": 1, "head_sha": MERGE, "status": "in_progress"})];
    github.answer("actions/runs", json!({"workflow_runs": runs}));
    github.answer("actions/runs/1/jobs", json!({"jobs": [own]}));
    let gather = format!("jobs={} jobs --commit {MERGE}", github.command());
    run(&format!(
        "GITHUB_RUN_ID=1 RUNNER_NAME='{runner}' \
         mergeproof wait --timeout 0 --commit {MERGE} --gather '{gather}'"
    ))
    .exits(code);
}

#[test]
fn a_wait_asks_only_for_what_may_have_changed() {
    let github = FakeGithub::start();
    let runs = [
        json!({"id": 1, "head_sha": MERGE, "status": "in_progress", "run_attempt": 1}),
        json!({"id": 2, "head_sha": MERGE, "status": "completed", "run_attempt": 1}),
    ];
    github.answer("actions/runs", json!({"workflow_runs": runs}));
    github.answer(
        "actions/runs/2/jobs",
        json!({"jobs": [job("lint", "completed")]}),
    );
    let jobs = format!("{} jobs --commit {MERGE}", github.command());
    let scratch = Scratch::new();
    scratch
        .write(
            "twice.sh",
            format!("{jobs} >first.json && {jobs} >second.json && cat second.json"),
        )
        .run(&format!(
            "mergeproof wait --timeout 0 --commit {MERGE} --gather 'jobs=sh twice.sh'"
        ))
        .exits(PENDING);

    assert_eq!(scratch.read("first.json"), scratch.read("second.json"));
    let answered = github
        .state()
        .answered
        .join("\n")
        .replace("/repos/o/r/actions/", "");
    let first = "200 runs\n200 runs/1/jobs\n200 runs/1/jobs\n200 runs/2/jobs";
    let second = "304 runs\n304 runs/1/jobs\n304 runs/1/jobs";
    assert_eq!(answered, format!("{first}\n{second}"));
}
