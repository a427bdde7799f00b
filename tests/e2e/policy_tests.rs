//! `mergeproof test`, which runs a policy's own test cases.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{Scratch, application_at, misbehaving, run};

fn policy_with_case(case: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p.yaml", "version: 1\nchecks: [{use: plan-deletes}]")
        .write("p.test.yaml", format!("version: 1\ncases: [{case}]"));
    scratch
}

#[test]
fn the_ready_policies_pass_their_cases() {
    run("mergeproof test $ROOT/policies")
        .exits(PASS)
        .says(" 0 failed");
}

#[test]
fn a_folder_with_no_case_is_an_error() {
    run("mergeproof test .").exits(ERROR).says("no test cases");
}

#[test]
fn a_failing_case_shows_the_difference() {
    let case = "{name: n, changes: [{address: t.a, action: delete}], \
                verdict: fail, findings: [delete t.b]}";
    policy_with_case(case)
        .run("mergeproof test p.yaml")
        .exits(FAIL)
        .says("-finding: delete t.b")
        .says("+finding: delete t.a");
}

#[test]
fn an_absent_file_is_not_the_error_that_a_case_expects() {
    policy_with_case("{name: n, evidence: {plan: absent.json}, verdict: error}")
        .run("mergeproof test .")
        .exits(ERROR)
        .says("absent.json");
}

#[test]
fn verbose_shows_the_findings_of_a_case_that_passes() {
    let case = "{name: n, changes: [{address: t.a, action: delete}], verdict: fail}";
    let scratch = policy_with_case(case);
    scratch.run("mergeproof test .").exits(PASS).hides("t.a");
    scratch.run("mergeproof test . -v").exits(PASS).says("t.a");
}

#[test]
fn verbose_shows_what_a_check_printed_and_escapes_it() {
    let scratch = policy_with_case("{name: n, verdict: error}");
    scratch.write("p.yaml", misbehaving("panicking"));
    let ordinary = scratch.run("mergeproof test .");
    ordinary.exits(PASS).hides("on purpose");
    let verbose = scratch.run("mergeproof test . --verbose");
    verbose.exits(PASS).says("printed: on purpose \\u{1b}[2J");
}

const MINE: &str = "aaaaaaa";
const LIVE: &str = "bbbbbbb000000000000000000000000000000000";

/// A case about an Application that deploys `apps/web`, at the revision `LIVE`.
fn ancestry_case(history: &str, expected: &str) -> Scratch {
    let evidence = "evidence: {delivery: app.json}";
    let repository = format!("repository: {{history: [{history}]}}");
    let scratch = policy_with_case(&format!(
        "{{name: n, commit: {MINE}, {evidence}, {repository}, {expected}}}"
    ));
    scratch
        .write("p.yaml", "version: 1\nchecks: [{use: revision-ancestry}]")
        .write("app.json", application_at(LIVE));
    scratch
}

#[test_case("{id: aaaaaaa}, {id: bbbbbbb}", "pass", "[live]" ; "an ancestor")]
#[test_case("{id: AAAAAAA1}, {id: '1234567'}, {id: bbbbbbb}", "pass", "[live]" ; "ids as written")]
#[test_case("{id: bbbbbbb}, {id: aaaaaaa}", "pending", "[not-live]" ; "a descendant")]
#[test_case("{id: ccccccc}, {id: aaaaaaa}, {id: bbbbbbb, parent: ccccccc}", "pending", "[not-live]"
    ; "another branch")]
#[test_case("{id: aaaaaaa}", "unproven", "lacks commit bbbbbbb" ; "a commit that is not listed")]
#[test_case("", "unproven", "[cannot-tell]" ; "no history")]
#[test_case("{id: aaaaaaa, changes: [apps/web/a.yaml]}, {id: bbbbbbb, reverts: aaaaaaa}",
    "fail", "[undone]" ; "a revert")]
#[test_case("{id: aaaaaaa, changes: [apps/web/a.yaml]}, {id: ccccccc, reverts: aaaaaaa}, \
    {id: bbbbbbb, reverts: ccccccc}", "pass", "[live]" ; "a revert that is reverted")]
#[test_case("{id: aaaaaaa, changes: [apps/api/a.yaml]}, {id: bbbbbbb, changes: []}",
    "pass", "[untouched]" ; "another folder")]
#[test_case("{id: aaaaaaa, changes: [apps/api/a.yaml]}, {id: bbbbbbb}",
    "pass", "[live]" ; "files that are not stated")]
#[test_case("{id: aaaaaaa, changes: [apps/web/a.yaml]}, {id: bbbbbbb, changes: [apps/web/a.yaml]}",
    "pass", "apps/web/a.yaml" ; "a file that is changed again")]
fn a_case_fakes_ancestry(history: &str, verdict: &str, text: &str) {
    ancestry_case(history, &format!("verdict: {verdict}"))
        .run("mergeproof test . --verbose")
        .exits(PASS)
        .says(text);
}

#[test_case("{id: main}", "hex digits" ; "a name")]
#[test_case("{id: aaaaaaa}, {id: aaaaaaa1}", "give each its own" ; "one id twice")]
#[test_case("{id: aaaaaaa, parent: bbbbbbb}, {id: bbbbbbb}", "before it" ; "a later parent")]
#[test_case("{id: aaaaaaa}, {id: bbbbbbb, parent: a}", "before it" ; "too short a parent")]
#[test_case("{id: aaaaaaa}, {id: bbbbbbb, reverts: aaaaaaa}", "its `changes`" ; "a blind revert")]
#[test_case("{id: ccccccc}, {id: aaaaaaa, changes: [a]}, \
    {id: bbbbbbb, parent: ccccccc, reverts: aaaaaaa}", "another branch" ; "a distant revert")]
#[test_case("{id: aaaaaaa, changes: [../a]}", "`..`" ; "a path outside")]
#[test_case("{id: aaaaaaa, change: [a]}", "changes" ; "a misspelt key")]
fn a_faulty_history_is_not_the_error_that_a_case_expects(history: &str, message: &str) {
    ancestry_case(history, "verdict: error")
        .run("mergeproof test .")
        .exits(ERROR)
        .says(message);
}

#[test_case("ccccccc, ddddddd", "Different" ; "everything")]
#[test_case("ccccccc, ddddddd, ./apps/web/", "Different" ; "its folder")]
#[test_case("ccccccc, ddddddd, apps/we", "Same" ; "a part of its folder's name")]
#[test_case("ccccccc, eeeeeee", "Same" ; "across a revert")]
#[test_case("bbbbbbb, ddddddd, docs", "CannotTell" ; "across a commit that states no files")]
#[test_case("ccccccc, fffffff", "Missing" ; "a commit that is not listed")]
fn a_faked_history_compares_paths(question: &str, answer: &str) {
    let history = "[{id: bbbbbbb}, {id: ccccccc}, {id: ddddddd, changes: [apps/web/a.yaml]}, \
                   {id: eeeeeee, reverts: ddddddd}]";
    let case = format!("{{name: n, repository: {{history: {history}}}, verdict: pass}}");
    policy_with_case(&case)
        .write(
            "p.yaml",
            misbehaving(&format!("comparing, compare: [{question}]")),
        )
        .run("mergeproof test . --verbose")
        .exits(PASS)
        .says(answer);
}

#[test]
fn a_case_never_asks_the_repository_that_it_is_in() {
    let scratch = Scratch::new();
    let commit = "git commit -q --allow-empty -m m && git rev-parse HEAD";
    scratch.ok("git init -q");
    let first = scratch.ok(commit);
    let second = scratch.ok(commit);
    let case = format!("name: n, commit: '{first}', evidence: {{delivery: app.json}}");
    let cases =
        format!("[{{{case}, verdict: unproven}}, {{{case}, repository: {{}}, verdict: unproven}}]");
    scratch
        .write("p.yaml", "version: 1\nchecks: [{use: revision-ancestry}]")
        .write("p.test.yaml", format!("version: 1\ncases: {cases}"))
        .write("app.json", application_at(&second))
        .run("mergeproof test .")
        .exits(PASS)
        .says("2 passed");
}

/// One source is at a later commit, and the other at one that the history lacks.
#[test_case("git@github.com:example/deploy.git", "pass" ; "the first is ours")]
#[test_case("https://github.com/example/other", "unproven" ; "the second is ours")]
fn faked_remotes_choose_the_source(remote: &str, verdict: &str) {
    let mut application: serde_json::Value = application_at(LIVE).parse().unwrap();
    let first = application["spec"]["source"].take();
    let mut second = first.clone();
    second["repoURL"] = "https://github.com/example/other.git".into();
    application["spec"]["sources"] = vec![first, second].into();
    let sync = serde_json::json!({"status": "Synced", "revisions": [LIVE, "c".repeat(40)]});
    application["status"]["sync"] = sync;

    let history = "[{id: aaaaaaa}, {id: bbbbbbb}]";
    let case = format!(
        "{{name: n, commit: {MINE}, evidence: {{delivery: app.json}}, verdict: {verdict}, \
         repository: {{history: {history}, remotes: ['{remote}']}}}}"
    );
    policy_with_case(&case)
        .write("p.yaml", "version: 1\nchecks: [{use: revision-ancestry}]")
        .write("app.json", application)
        .run("mergeproof test .")
        .exits(PASS);
}
