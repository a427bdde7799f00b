//! The shipped workflow that finishes pending pull requests, run by `act`. A script plays kubectl.

use serde_json::{Value, json};

use crate::support::act::act;
use crate::support::fake_github::{FakeGithub, MERGE, merged_pull_request};
use crate::support::{Scratch, application_at, fixture};

const WAIT: &str = "mergeproof wait --timeout 0 --argocd web --stack prod --format json";

/// A pull request that was merged while its cluster could not be reached.
fn pending(more_flags: &str) -> (Scratch, FakeGithub) {
    let (scratch, github) = (Scratch::new(), FakeGithub::start());
    github.answer("pulls/7", merged_pull_request());
    github.answer(
        "issues",
        json!([{"number": 7, "title": "Grow", "pull_request": {"merged_at": "2026"}}]),
    );
    scratch
        .fake_program(
            "kubectl",
            "echo 'Unable to connect to the server' >&2; exit 1",
        )
        .steps(&[
            "git init -q repository",
            "git -C repository commit -q --allow-empty -m base",
        ])
        .run(&format!(
            "{WAIT} --commit {MERGE} {more_flags} | {} record -",
            github.command()
        ));
    assert_eq!(label(&github), "validation:pending");
    (scratch, github)
}

fn label(github: &FakeGithub) -> String {
    github.state().repository.labels.first().unwrap().clone()
}

fn resume_once_settled(scratch: &Scratch, github: &FakeGithub) {
    let settled: Value = serde_json::from_str(&fixture("kubernetes/list-settled.json")).unwrap();
    let mut application: Value = serde_json::from_str(&application_at(MERGE)).unwrap();
    application["status"]["resources"] = json!([{"group": "apps", "version": "v1", "kind": "Deployment", "namespace": "shop", "name": "web"}]);
    let folder = scratch.path().display();
    let kubectl = format!(
        "case \"$*\" in *--filename*) cat {folder}/web.json ;; *) cat {folder}/app.json ;; esac"
    );
    let home = Scratch::new();
    scratch
        .write("app.json", application)
        .write("web.json", &settled["items"][0])
        .fake_program("kubectl", &kubectl)
        .ok(&format!(
            "cd repository && {} schedule -W $ROOT/integrations/github/resume.yml \
             --env GITHUB_API_URL={} --env GITHUB_REPOSITORY=o/r",
            act(&home),
            github.url
        ));
}

#[test]
fn pending_gives_what_it_takes_to_finish() {
    let (scratch, github) = pending("--image web");
    let listed = scratch
        .run(&format!("{} pending --json", github.command()))
        .json();
    assert_eq!(listed[0]["merge_commit"], MERGE);
    let stack = &listed[0]["stacks"][0];
    assert_eq!([&stack["stack"], &stack["verdict"]], ["prod", "pending"]);
    assert_eq!(
        stack["delivery"],
        json!({"tool": "argocd", "name": "argocd/web", "images": ["web"]})
    );
}

#[test]
#[ignore = "needs act and jq"]
fn the_workflow_finishes_a_pull_request() {
    let (scratch, github) = pending("");
    resume_once_settled(&scratch, &github);
    assert_eq!(label(&github), "validation:passed");
}

#[test]
#[ignore = "needs act and jq"]
fn the_workflow_does_not_pass_it_on_fewer_checks() {
    let (scratch, github) = pending("--use cloud-ready --gather cloud=false");
    resume_once_settled(&scratch, &github);
    assert_eq!(label(&github), "validation:pending");
}
