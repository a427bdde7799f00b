//! The validation record: one comment and one label on a pull request.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::fake_github::{BOT, FakeGithub, HEAD, MERGE, TOKEN, Trouble};
use crate::support::{Ran, Scratch, Tripwire, deletes, run};

const PASSING: &str = "$F/plans/no-changes.json";
const FAILING: &str = "$F/plans/db-destroy.json";

/// Runs `mergeproof check` with `arguments`, and pipes its report to `record` with `flags`.
fn record(github: &FakeGithub, arguments: &str, flags: &str) -> Ran {
    let check = run(&format!("mergeproof check {arguments} --format json"));
    // `record` exits as the report did, so an error here would look like a failure to post.
    assert_ne!(check.json()["verdict"], "error", "{check:?}");
    let line = format!("{} record - {flags}", github.command());
    let scratch = Scratch::new();
    scratch.run_with_input(&line, &check.out).hides(TOKEN)
}

#[derive(Debug)]
struct Posted {
    comment: String,
    label: String,
}

impl Posted {
    /// There must be one comment of ours, one label, and no lock left behind.
    #[track_caller]
    fn on(github: &FakeGithub) -> Self {
        let repository = &github.state().repository;
        let comments = repository.comments.iter();
        let ours: Vec<_> = comments
            .filter(|comment| comment["user"]["login"] == BOT)
            .collect();
        assert_eq!(ours.len(), 1, "{ours:?}");
        assert_eq!(repository.labels.len(), 1, "{:?}", repository.labels);
        assert!(repository.locks.is_empty(), "{:?}", repository.locks);
        Self {
            comment: ours[0]["body"].as_str().unwrap().into(),
            label: repository.labels.first().unwrap().clone(),
        }
    }

    fn count(&self, text: &str) -> usize {
        self.comment.matches(text).count()
    }

    fn phases(&self) -> usize {
        self.count("### ")
    }
}

/// Records one stack's run on a commit, from which `record` finds the pull request.
#[track_caller]
fn record_stack(github: &FakeGithub, stack: &str, commit: &str, input: &str, code: i32) -> Posted {
    let arguments = format!("{input} --stack '{stack}' --commit {commit}");
    record(github, &arguments, "").exits(code);
    Posted::on(github)
}

#[test]
fn one_record_follows_each_stack_through_both_phases() {
    let github = FakeGithub::start();
    // This name would close the HTML comment that marks its section.
    let odd = "a b -->";

    // Before the merge, the label is that of the worst stack.
    let posted = record_stack(&github, "db", HEAD, FAILING, FAIL);
    let conclusion = "blocked, risky and needs its owner";
    assert!(posted.comment.contains(conclusion), "{posted:?}");
    assert!(posted.comment.contains(HEAD), "{posted:?}");
    assert_eq!(posted.label, "validation:failed");
    let posted = record_stack(&github, odd, HEAD, PASSING, PASS);
    assert_eq!(posted.label, "validation:failed");
    let posted = record_stack(&github, "db", HEAD, PASSING, PASS);
    assert_eq!(posted.label, "validation:pending");

    github.merge();
    // After it, the label stays pending until every stack has reported.
    let posted = record_stack(&github, "db", MERGE, "--exit-code 0", PASS);
    assert_eq!(posted.label, "validation:pending");
    let posted = record_stack(&github, odd, MERGE, "--exit-code 0", PASS);
    assert_eq!(posted.label, "validation:passed");
    assert_eq!(posted.phases(), 2);
    assert_eq!(posted.count("ready for review"), 1);
    assert_eq!(
        posted.count("-->"),
        2,
        "only the record's own markers close"
    );
}

#[test]
fn a_strangers_imitation_of_the_record_is_neither_read_nor_edited() {
    let github = FakeGithub::start();
    let forged = "<!-- mergeproof:record 1 -->\n\n\
                  <!-- mergeproof:section after-merge pass open db -->\nforged";
    // These fill the first page of comments, so the second run finds the record on the next.
    for _ in 0..3 {
        github.state().repository.add_comment("stranger", forged);
    }
    record_stack(&github, "db", HEAD, FAILING, FAIL);
    let posted = record_stack(&github, "db", HEAD, PASSING, PASS);
    assert_eq!(posted.label, "validation:pending");
    assert_eq!(posted.count("forged"), 0);
    assert_eq!(github.state().repository.comments[0]["body"], forged);
}

#[test]
fn a_late_run_on_an_older_commit_changes_nothing() {
    let github = FakeGithub::start();
    let posted = record_stack(&github, "db", HEAD, PASSING, PASS);
    let stale = format!("{FAILING} --stack db --commit 1111111");
    record(&github, &stale, "--pr 7")
        .exits(FAIL)
        .says("moved on");
    assert_eq!(Posted::on(&github).comment, posted.comment);
}

#[test_case(
    "$F/plans/sg-move-2-lost-tag.json -e intent=$ROOT/examples/move-security-groups.yaml",
    FAIL,
    "blocked, the plan does not match the intent"
    ; "on a broken intent"
)]
#[test_case("$F/plans/gcp-iam-binding-created.json", UNPROVEN, "needs validation" ; "in doubt")]
#[test_case("absent.json", ERROR, "needs validation" ; "on an error")]
fn the_record_concludes_for_a_reviewer(arguments: &str, code: i32, conclusion: &str) {
    run(&format!("mergeproof check {arguments} --format markdown"))
        .exits(code)
        .says(conclusion);
}

fn assert_parallel_stacks_are_all_recorded(github: &FakeGithub, stacks: usize) {
    std::thread::scope(|scope| {
        for stack in 0..stacks {
            let arguments = format!("{PASSING} --stack s{stack}");
            scope.spawn(move || record(github, &arguments, "--pr 7 --final").exits(PASS));
        }
    });
    let posted = Posted::on(github);
    let named = (0..stacks).filter(|stack| posted.count(&format!("`s{stack}`")) == 1);
    assert_eq!(named.count(), stacks, "{posted:?}");
    assert_eq!(posted.label, "validation:passed");
}

#[test]
fn parallel_stacks_do_not_erase_each_other() {
    assert_parallel_stacks_are_all_recorded(&FakeGithub::start(), 8);
}

#[test]
fn parallel_stacks_do_not_erase_each_other_without_the_lock() {
    let github = FakeGithub::start();
    github.state().repository.refuses_locks = true;
    assert_parallel_stacks_are_all_recorded(&github, 4);
}

#[test]
fn large_reports_share_one_comment() {
    let github = FakeGithub::start();
    let scratch = Scratch::new();
    scratch.write("plan.json", deletes(900));
    let plan = scratch.path().join("plan.json");
    for stack in 0..8 {
        let arguments = format!("{} --stack s{stack}", plan.display());
        record(&github, &arguments, "--pr 7")
            .exits(FAIL)
            .says("up to date");
    }
    assert_eq!(Posted::on(&github).count("What blocks"), 8);
}

#[test]
fn a_change_to_docs_alone_gets_no_comment() {
    let github = FakeGithub::start();
    github.state().repository.files = vec!["README.md", "docs/a"];
    record(&github, PASSING, "--pr 7")
        .exits(PASS)
        .says("ignored paths");
    assert!(github.state().repository.comments.is_empty());
    assert!(github.state().repository.labels.is_empty());
}

fn troubled_github(troubles: &[Trouble]) -> FakeGithub {
    let github = FakeGithub::start();
    github.state().troubles.extend(troubles);
    github
}

#[test]
fn a_server_error_and_short_rate_limits_are_retried() {
    let github = troubled_github(&[
        Trouble::Status(502),
        Trouble::StatusWithHeaders(429, &["retry-after: 1"]),
        Trouble::StatusWithHeaders(403, &["x-ratelimit-remaining: 0", "x-ratelimit-reset: 1"]),
    ]);
    record(&github, PASSING, "--pr 7").exits(PASS);
    assert_eq!(Posted::on(&github).phases(), 1);
}

#[test]
fn a_request_that_hangs_is_retried() {
    let github = troubled_github(&[Trouble::NoAnswer]);
    record(&github, PASSING, "--pr 7 --request-timeout 2s")
        .exits(PASS)
        .says("trying again");
}

#[test_case(&[Trouble::Status(500); 4], "answered 500" ; "lasting server errors")]
#[test_case(
    &[Trouble::StatusWithHeaders(403, &["retry-after: 9999"])],
    "rate limit"
    ; "a long rate limit"
)]
#[test_case(&[Trouble::Status(401)], "GITHUB_TOKEN" ; "a refused token")]
fn a_failure_to_post_is_never_a_pass(troubles: &[Trouble], message: &str) {
    record(&troubled_github(troubles), PASSING, "--pr 7")
        .exits(ERROR)
        .says(message);
}

#[test]
fn a_failure_stands_when_the_token_is_read_only() {
    let github = FakeGithub::start();
    record(&github, PASSING, "--pr 7").exits(PASS);
    github.state().repository.is_read_only = true;
    record(&github, FAILING, "--pr 7")
        .exits(FAIL)
        .says("read-only");
}

#[test]
fn the_token_does_not_follow_a_link_to_another_host() {
    let github = FakeGithub::start();
    let other_host = Tripwire::new();
    github.state().next_page_url = format!("http://{}", other_host.address());
    record(&github, PASSING, "--pr 7")
        .exits(ERROR)
        .says("another host");
    other_host.assert_untouched();
}

#[test_case("planned-again", "validation:passed" ; "the reviewed plan")]
#[test_case("other-value", "validation:failed" ; "another plan")]
fn a_clean_apply_earns_the_label_only_for(plan: &str, label: &str) {
    let github = FakeGithub::start();
    github.merge();
    let reviewed = "-e reviewed=$F/reviewed/reviewed.json";
    record(
        &github,
        &format!("$F/reviewed/{plan}.json {reviewed}"),
        "--pr 7",
    );
    record(&github, "--exit-code 0", "--pr 7").exits(PASS);
    assert_eq!(Posted::on(&github).label, label);
}
