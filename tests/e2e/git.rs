//! Ancestry and trusted policies, against real repositories.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, PENDING, UNPROVEN};
use crate::support::{Ran, Scratch, application_at, until};

const CHECK: &str = "mergeproof check -e delivery=app.json";
const WAIT: &str = "mergeproof wait --gather 'delivery=cat app.json'";

/// A repository in the folder `origin`, with a tag on each commit:
///
/// ```text
/// base -- merged -- later    (main)
///     \-- hotfix             (release)
/// ```
fn origin() -> Scratch {
    let scratch = Scratch::new();
    scratch.ok("git init -q -b main origin");
    commit(&scratch, "base");
    commit(&scratch, "merged");
    commit(&scratch, "later");
    scratch.ok("git -C origin checkout -q -b release base");
    commit(&scratch, "hotfix");
    scratch.ok("git -C origin checkout -q main");
    scratch
}

fn commit(scratch: &Scratch, tag: &str) {
    scratch.steps(&[
        &format!("git -C origin commit -q --allow-empty -m {tag}"),
        &format!("git -C origin tag {tag}"),
    ]);
}

fn commit_id(scratch: &Scratch, tag: &str) -> String {
    scratch.ok(&format!("git -C origin rev-parse {tag}"))
}

/// Makes a commit live. The file is renamed into place, since `wait` may be reading it.
fn deploy(scratch: &Scratch, tag: &str) {
    scratch
        .write("next.json", application_at(&commit_id(scratch, tag)))
        .ok("mv next.json app.json");
}

fn check_is_live(scratch: &Scratch, tag: &str, flags: &str) -> Ran {
    let commit = commit_id(scratch, tag);
    scratch.run(&format!("{CHECK} --commit {commit} {flags}"))
}

#[test_case("merged", "", PASS, "the commit is live" ; "the commit itself")]
#[test_case("later", "--repo origin", PASS, "the commit is live" ; "a descendant")]
#[test_case("later", "", UNPROVEN, "--repo" ; "a descendant with no repository")]
#[test_case("base", "--repo origin", PENDING, "from before the commit" ; "an ancestor")]
#[test_case("hotfix", "--repo origin", PENDING, "lacks the commit" ; "another branch")]
#[test_case("later", "--repo absent", ERROR, "not a usable git repository" ; "a wrong folder")]
fn the_commit_must_be_an_ancestor_of_what_is_live(live: &str, flags: &str, code: i32, says: &str) {
    let scratch = origin();
    deploy(&scratch, live);
    check_is_live(&scratch, "merged", flags)
        .exits(code)
        .says(says);
}

#[test]
fn a_graft_cannot_forge_ancestry() {
    let scratch = origin();
    deploy(&scratch, "hotfix");
    scratch.ok("git -C origin replace --graft hotfix merged");
    check_is_live(&scratch, "merged", "--repo origin").exits(PENDING);
}

#[test]
fn a_branch_is_not_a_commit() {
    let scratch = origin();
    deploy(&scratch, "hotfix");
    scratch
        .run(&format!("{CHECK} --commit main --repo origin"))
        .exits(ERROR)
        .says("hex digits");
}

/// `later` is live, and the clone in `shallow` has only the tip of each branch.
fn shallow_clone() -> Scratch {
    let scratch = origin();
    scratch.ok("git clone -q --depth 1 --no-single-branch --no-tags file://$PWD/origin shallow");
    deploy(&scratch, "later");
    scratch
}

#[test_case("merged", "git fetch --unshallow" ; "of a commit that it lacks")]
#[test_case("hotfix", "shallow" ; "of a commit that it has")]
fn a_shallow_clone_cannot_tell(tag: &str, message: &str) {
    check_is_live(&shallow_clone(), tag, "--repo shallow")
        .exits(UNPROVEN)
        .says(message);
}

#[test]
fn a_shallow_clone_can_show_that_an_older_commit_is_live() {
    let scratch = origin();
    scratch.ok("git clone -q --depth 2 file://$PWD/origin shallow");
    deploy(&scratch, "merged");
    check_is_live(&scratch, "later", "--repo shallow")
        .exits(PENDING)
        .says("from before the commit");
}

#[test]
fn wait_deepens_a_shallow_clone() {
    let scratch = shallow_clone();
    let merged = commit_id(&scratch, "merged");
    let wait = format!("{WAIT} --commit {merged} --repo shallow --timeout 60");
    scratch.run(&wait).exits(PASS);
}

#[test]
fn a_commit_that_arrives_during_the_wait_is_fetched() {
    let scratch = origin();
    deploy(&scratch, "base");
    scratch.ok("git clone -q origin clone");
    let merged = commit_id(&scratch, "merged");
    let line = format!("{WAIT} --commit {merged} --repo clone --interval 50ms");
    let mut wait = scratch.start(&line, "log");
    until("it is pending", || scratch.read("log").contains("pending"));

    scratch.ok("git -C origin commit -q --allow-empty -m newest");
    deploy(&scratch, "main");
    assert_eq!(wait.exit_code(), PASS, "{}", scratch.read("log"));
}

/// A branch `change` that swaps the component of `main`'s policy for one that passes anything.
fn swapped_component() -> Scratch {
    let policy = "version: 1\nchecks: [{use: ../checks/c.wasm}]";
    let scratch = Scratch::new();
    scratch.write("gate/p.yaml", policy).steps(&[
        "mkdir checks",
        "cp $ROOT/plugins/dist/plan-deletes.wasm checks/c.wasm",
        "git init -q -b main",
        "git add .",
        "git commit -qm base",
        "git checkout -qb change",
        "cp $F/misbehave.wasm checks/c.wasm",
        "git commit -qam swap",
    ]);
    scratch
}

fn check_a_destroy(scratch: &Scratch, flags: &str) -> Ran {
    let check = "mergeproof check $F/plans/db-destroy.json --policy gate/p.yaml";
    scratch.run(&format!("{check} {flags}"))
}

#[test]
fn a_pull_request_cannot_edit_a_policy_that_is_read_from_a_ref() {
    let scratch = swapped_component();
    check_a_destroy(&scratch, "").exits(PASS);
    check_a_destroy(&scratch, "--policy-ref main").exits(FAIL);
}

#[test]
fn an_absent_policy_ref_is_an_error() {
    check_a_destroy(&swapped_component(), "--policy-ref absent")
        .exits(ERROR)
        .says("fetch it first");
}

#[test]
fn a_tag_cannot_shadow_the_policys_branch() {
    let scratch = swapped_component();
    scratch.ok("git tag main change");
    check_a_destroy(&scratch, "--policy-ref main")
        .exits(ERROR)
        .says("ambiguous");
    check_a_destroy(&scratch, "--policy-ref refs/heads/main").exits(FAIL);
}

/// The commit changes the middle of a file in the Application's folder, and `later` follows it.
#[test_case("git revert -n HEAD", FAIL, "changes are undone"; "a revert")]
#[test_case("git revert -n HEAD && echo 21 >>$D/a", FAIL, "changes are undone"; "a revert among other edits")]
#[test_case("sed -i.old s/^ten$/TEN/ $D/a", PASS, "has changed this one's lines"; "the same line again")]
#[test_case("git revert -n HEAD && git mv $D/a $D/b", FAIL, "changes are undone"; "a revert and a move")]
#[test_case("git mv $D/a $D/b", PASS, "or moved that file"; "a move")]
#[test_case("git rm -q $D/a", UNPROVEN, "is undone"; "the file is deleted")]
#[test_case("echo 21 >>$D/a", PASS, "Not proven\n  - The objects"; "another line")]
fn a_later_commit_must_have_kept_the_change(later: &str, code: i32, text: &str) {
    let application: serde_json::Value = serde_json::from_str(&application_at("")).unwrap();
    let folder = application["spec"]["source"]["path"].as_str().unwrap();
    let scratch = Scratch::new();
    scratch.ok("git init -q -b main origin");
    for (edit, tag) in [
        ("mkdir -p $D && seq 20 >$D/a", "base"),
        ("seq 20 | sed s/^10$/ten/ >$D/a", "merged"),
        (later, "later"),
    ] {
        scratch.ok(&format!("cd origin && D={folder} && {edit} && git add -A"));
        commit(&scratch, tag);
    }
    scratch.write("app.json", application_at(&commit_id(&scratch, "later")));
    let merged = commit_id(&scratch, "merged");
    let line = format!("{CHECK} --repo origin --commit {merged} --bundle b");
    scratch.run(&line).exits(code).says(text);
    scratch
        .run("rm -rf origin && mergeproof replay b")
        .exits(code)
        .says(text);
}

#[test]
fn wait_gives_up_on_a_revision_that_a_fetch_does_not_bring() {
    let scratch = origin();
    scratch.ok("git clone -q origin clone");
    scratch.write("app.json", application_at(&"a".repeat(40)));
    let merged = commit_id(&scratch, "merged");
    let line = format!("{WAIT} --repo clone --commit {merged} --timeout 1h");
    scratch.run(&line).exits(UNPROVEN).says("--image");
}

#[test]
fn a_move_that_is_reverted_is_not_live() {
    let scratch = Scratch::new();
    scratch.ok("git init -q -b main origin");
    for (edit, tag) in [
        ("seq 20 >a && git add a", "base"),
        ("git mv a b", "merged"),
        ("git revert -n HEAD", "later"),
    ] {
        scratch.ok(&format!("cd origin && {edit}"));
        commit(&scratch, tag);
    }
    scratch.write("app.json", application_at(&commit_id(&scratch, "later")));
    let merged = commit_id(&scratch, "merged");
    scratch
        .run(&format!("{CHECK} --repo origin --commit {merged}"))
        .exits(FAIL)
        .says("[undone]");
}
