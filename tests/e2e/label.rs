//! The ways in which the label `validation:passed` could be wrong, or could be out of reach.

use serde_json::json;
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::fake_github::{BOT, FakeGithub, HEAD, MERGE, Trouble};
use crate::support::{Ran, Scratch, deletes, plan, resource, until};

const PASSING: &str = "$F/plans/no-changes.json";
const ALSO_PASSING: &str = "$F/plans/sg-move-3-final.json";
const FAILING: &str = "$F/plans/db-destroy.json";
const NEXT_HEAD: &str = "2222222222222222222222222222222222222222";

struct PullRequest {
    scratch: Scratch,
    github: FakeGithub,
}

impl PullRequest {
    fn new() -> Self {
        Self {
            scratch: Scratch::new(),
            github: FakeGithub::start(),
        }
    }

    fn record_line(&self, check: &str, flags: &str) -> String {
        let report = self
            .scratch
            .run(&format!("mergeproof check {check} --format json"))
            .out;
        let file = format!("report-{}.json", self.scratch.ok("ls | wc -l"));
        self.scratch.write(&file, report);
        format!("{} record {file} --pr 7 {flags}", self.github.command())
    }

    fn try_to_record(&self, check: &str, flags: &str) -> Ran {
        self.scratch.run(&self.record_line(check, flags))
    }

    /// Gives the label afterwards.
    #[track_caller]
    fn record(&self, check: &str, flags: &str) -> String {
        self.try_to_record(check, flags).says("up to date");
        self.github.label()
    }

    /// As `record`, in this attempt of a workflow run.
    fn record_in(&self, attempt: u32, check: &str) -> String {
        let line = self.record_line(check, "--final");
        self.scratch
            .run(&format!(
                "GITHUB_RUN_ID=1 GITHUB_RUN_ATTEMPT={attempt} {line}"
            ))
            .says("up to date");
        self.github.label()
    }
}

#[test]
fn a_result_for_an_older_commit_does_not_count() {
    let pull = PullRequest::new();
    pull.record(&format!("{PASSING} --stack a"), "--final");
    assert_eq!(
        pull.record(&format!("{PASSING} --stack b"), "--final"),
        "passed"
    );
    pull.github.push(NEXT_HEAD);
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final"),
        "pending"
    );
    assert!(
        pull.github
            .record()
            .contains("| `b` | ⏳ pending | no result for this commit")
    );
    assert_eq!(
        pull.record(&format!("{PASSING} --stack b"), "--final"),
        "passed"
    );
}

#[test]
fn every_expected_stack_is_awaited_and_one_that_left_is_not() {
    let pull = PullRequest::new();
    assert_eq!(
        pull.record(
            &format!("{PASSING} --stack a"),
            "--final --expect-stack a --expect-stack b"
        ),
        "pending"
    );
    assert_eq!(
        pull.record(&format!("{FAILING} --stack b"), "--final"),
        "failed"
    );
    // Leaving a stack out does not take back its failure for this commit.
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final --expect-stack a"),
        "failed"
    );
    pull.github.push(NEXT_HEAD);
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final --expect-stack a"),
        "passed"
    );
}

#[test_case("", "" => "failed"; "two jobs with no stack")]
#[test_case("--stack a", "--stack a" => "passed"; "the same stack and policy")]
#[test_case("--stack a", "--stack b" => "failed"; "another stack")]
#[test_case("--stack a --policy no-deletes", "--stack a --policy blast-radius" => "failed"; "another policy")]
#[test_case("--stack a", "--stack a --exit-code 0 --use exit-code" => "failed"; "other checks")]
fn a_pass_after_a_failure(first: &str, second: &str) -> String {
    let pull = PullRequest::new();
    pull.record(&format!("{FAILING} {first}"), "--final");
    pull.record(&format!("{PASSING} {second}"), "--final")
}

#[test_case("absent.json --stack a --policy no-deletes", 1 => "passed"; "its own stack and policy")]
#[test_case("absent.json --stack a --policy blast-radius", 2 => "failed"; "another policy")]
#[test_case("absent.json --stack a --policy ./absent.yaml", 1 => "failed"; "perhaps another job")]
#[test_case("absent.json --stack a --policy ./absent.yaml", 2 => "passed"; "a policy that could not be read")]
#[test_case("--plans absent --policy no-deletes", 2 => "passed"; "a run that never learnt its stacks")]
fn a_pass_after_an_error_of(first: &str, attempt: u32) -> String {
    let pull = PullRequest::new();
    assert_eq!(pull.record_in(1, first), "failed");
    pull.record_in(attempt, &format!("{PASSING} --stack a --policy no-deletes"))
}

#[test_case(2, 3 => "passed"; "a later attempt")]
#[test_case(2, 2 => "failed"; "another job of the same attempt")]
#[test_case(2, 1 => "failed"; "a slower attempt that started first")]
fn a_failure_and_then_a_pass_by(failing: u32, passing: u32) -> String {
    let pull = PullRequest::new();
    pull.record_in(failing, &format!("{FAILING} --stack a"));
    pull.record_in(passing, &format!("{PASSING} --stack a"))
}

#[test]
fn a_report_for_no_commit_does_not_replace_a_failure_for_the_head() {
    let pull = PullRequest::new();
    pull.record(&format!("{FAILING} --stack a --commit {HEAD}"), "--final");
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final"),
        "failed"
    );
}

#[test]
fn an_error_after_the_merge_gives_way_only_to_a_run_on_the_merge() {
    let pull = PullRequest::new();
    pull.github.merge();
    pull.record(&format!("absent.json --stack a --commit {MERGE}"), "");
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a --commit {HEAD}"), "--final"),
        "failed"
    );
    assert_eq!(
        pull.record(&format!("--exit-code 0 --stack a --commit {MERGE}"), ""),
        "passed"
    );
}

#[test_case(PASSING => "pending"; "a pass is awaited anew")]
#[test_case(FAILING => "failed"; "a failure stays")]
fn when_stacks_are_about_to_be_judged_again(plan: &str) -> String {
    let pull = PullRequest::new();
    pull.record(&format!("{plan} --stack a"), "--final");
    pull.scratch.ok(&format!(
        "{} record --pr 7 --expect-stack a",
        pull.github.command()
    ));
    pull.github.label()
}

#[test_case(PASSING => "passed"; "the same plan")]
#[test_case(ALSO_PASSING => "pending"; "another plan")]
fn the_phases_must_agree(reviewed: &str) -> String {
    let pull = PullRequest::new();
    pull.record(&format!("{reviewed} --commit {HEAD}"), "");
    pull.github.merge();
    pull.record(
        &format!("{PASSING} --use exit-code --exit-code 0 --commit {MERGE}"),
        "",
    )
}

#[test]
fn a_run_on_an_open_pull_request_is_not_after_the_merge() {
    let pull = PullRequest::new();
    assert_eq!(
        pull.record(&format!("--exit-code 0 --commit {HEAD}"), ""),
        "pending"
    );
    assert!(!pull.github.record().contains("After the merge"));
    assert_eq!(
        pull.record(&format!("{FAILING} --commit {HEAD}"), ""),
        "failed"
    );
    pull.github.merge();
    assert_eq!(
        pull.record(&format!("--exit-code 0 --commit {MERGE}"), ""),
        "failed"
    );
}

#[test]
fn a_later_commit_of_the_main_branch_is_not_recorded() {
    let pull = PullRequest::new();
    pull.github.merge();
    pull.try_to_record(&format!("--exit-code 0 --commit {NEXT_HEAD}"), "")
        .says("moved on");
    assert_eq!(pull.github.label(), "");
}

#[test_case("PATCH issues/comments"; "its edit")]
#[test_case("POST issues/7/labels"; "its label")]
fn a_writer_that_waits_out_a_rate_limit_does_not_go_on_to_send(request: &'static str) {
    let pull = PullRequest::new();
    pull.record(&format!("{PASSING} --stack a"), "--final");
    let slow = pull.record_line(&format!("{PASSING} --stack b"), "--final");
    let failure = pull.record_line(&format!("{FAILING} --stack c"), "--final");
    let limit = Trouble::StatusWithHeaders(429, &["retry-after: 3"]);
    pull.github.state().troubles_at.push((request, limit));

    std::thread::scope(|scope| {
        scope.spawn(|| pull.scratch.run(&slow).exits(PASS));
        until("the rate limit is met", || {
            pull.github.state().troubles_at.is_empty()
        });
        // This is what another run does once it has seen the lock for a minute.
        pull.github.state().repository.locks.clear();
        pull.scratch.run(&failure).exits(FAIL);
    });
    assert_eq!(pull.github.label(), "failed");
    assert!(pull.github.record().contains("What blocks `c`"));
}

#[test]
fn a_failure_finds_room_among_hundreds_of_stacks() {
    let pull = PullRequest::new();
    for stack in 0..300 {
        let address = format!("t.r{stack}");
        let create = resource(&address, "create", json!({"after": {"a": stack}}));
        pull.scratch.write(
            &format!("plans/region/service-{stack}.json"),
            plan(&[create]),
        );
    }
    assert_eq!(pull.record("--plans plans", "--final"), "passed");
    pull.scratch.write("plan.json", deletes(1));
    assert_eq!(pull.record("plan.json --stack zzz", "--final"), "failed");
    assert!(pull.github.record().contains("What blocks `zzz`"));
}

#[test_case("POST issues/7/labels", PASSING, ERROR; "setting the label")]
#[test_case("POST issues/7/labels", FAILING, FAIL; "setting the label of a failure")]
#[test_case("PATCH issues/comments", FAILING, FAIL; "editing the comment")]
#[test_case("GET issues/7/comments", FAILING, FAIL; "reading the comment")]
fn lasting_trouble_removes_the_pass(request: &'static str, plan: &str, code: i32) {
    let pull = PullRequest::new();
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final"),
        "passed"
    );
    pull.github.state().troubles_at = vec![(request, Trouble::Status(502)); 20];
    pull.try_to_record(&format!("{plan} --stack b"), "--final")
        .exits(code)
        .says("not posted");
    assert_ne!(pull.github.label(), "passed");

    pull.github.state().troubles_at.clear();
    let label = pull.record(&format!("{PASSING} --stack a"), "--final");
    assert_eq!(label, if code == FAIL { "failed" } else { "passed" });
    pull.github.record();
}

#[test]
fn a_report_that_cannot_be_read_removes_the_pass() {
    let pull = PullRequest::new();
    pull.record(PASSING, "--final");
    pull.scratch
        .run(&format!(
            "{} record /dev/null --pr 7",
            pull.github.command()
        ))
        .exits(ERROR);
    assert_eq!(
        pull.record(&format!("{PASSING} --stack b"), "--final"),
        "failed"
    );
}

#[test]
fn a_push_that_leaves_only_documentation_does_not_keep_the_old_label() {
    let pull = PullRequest::new();
    pull.record(PASSING, "--final");
    pull.github.push(NEXT_HEAD);
    pull.github.state().repository.files = vec!["README.md"];
    assert_eq!(pull.record(FAILING, "--final"), "failed");
}

#[test_case("pass", HEAD, true => "passed"; "a pass for the head")]
#[test_case("pass", NEXT_HEAD, true => "pending"; "a pass for another commit")]
#[test_case("pass", "", false => "pending"; "a pass for no commit")]
#[test_case("pass", "", true => "passed"; "the last pass before the merge")]
#[test_case("fail", HEAD, false => "failed"; "a failure for the head")]
#[test_case("fail", "", false => "failed"; "a failure for no commit")]
fn a_record_of_the_first_release_has(verdict: &str, commit: &str, is_merged: bool) -> String {
    let pull = PullRequest::new();
    let mut old = format!(
        "<!-- mergeproof:record 1 -->\n## Validation record\n\n\
         <!-- mergeproof:section before-merge {verdict} final a -->\n### Before the merge: a\n\n"
    );
    if !commit.is_empty() {
        old += &format!("- **Commit:** {commit}\n");
    }
    pull.github.state().repository.add_comment(BOT, &old);
    if is_merged {
        pull.github.merge();
    }
    let label = pull.record(&format!("{PASSING} --stack b"), "--final");
    assert_eq!(
        pull.record(&format!("{PASSING} --stack a"), "--final"),
        "passed"
    );
    label
}
