//! An owner's comment that lifts one finding on one pull request.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{FAIL, PASS};
use crate::support::fake_github::{FakeGithub, HEAD};
use crate::support::{Ran, Scratch, keys, plan, resource};

const POLICY: &str =
    "{version: 1, extends: [no-deletes], owners: [Owner, author, '@org/platform']}";

fn replace_database(class: &str) -> Value {
    let before = json!({"id": "db-1", "instance_class": "small"});
    let change = json!({"before": before, "after": {"instance_class": class}});
    resource("aws_db_instance.orders", "delete create", change)
}

fn repository(resources: &[Value]) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p.yaml", POLICY)
        .write("plan.json", plan(resources));
    scratch
}

fn check(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!(
        "mergeproof check plan.json --policy p.yaml --commit {HEAD} {flags}"
    ))
}

fn first_id(scratch: &Scratch, flags: &str) -> String {
    let report = check(scratch, &format!("--format json {flags}")).json();
    let mut findings = report["checks"][0]["findings"].as_array().unwrap().iter();
    findings
        .find_map(|finding| finding["id"].as_str())
        .unwrap()
        .into()
}

/// The pull request by `author`, on which `owner` has commented with this body.
fn pull_request(body: &str) -> Value {
    let comment =
        json!({"user": {"login": "owner"}, "body": body, "created_at": "1", "updated_at": "1"});
    json!({
        "number": 7,
        "user": {"login": "author"},
        "head": {"sha": HEAD},
        "commits": [{"author": {"login": "author"}}],
        "teams": {"org/platform": ["member"]},
        "comments": [comment],
    })
}

fn judge(body: &str, edit: impl FnOnce(&mut Value)) -> Ran {
    let scratch = repository(&[replace_database("large")]);
    let mut pull = pull_request(&body.replace("ID", &first_id(&scratch, "")));
    edit(&mut pull);
    check(scratch.write("pr.json", pull), "-e pull-request=pr.json")
}

#[test_case("mergeproof accept ID It is empty" => PASS; "the line alone")]
#[test_case("`mergeproof accept ID` it is empty\r\nI looked.\r\n" => PASS; "pasted before other words")]
#[test_case("Do not run this:\n\nmergeproof accept ID It is empty" => FAIL; "after other words")]
#[test_case("mergeproof accept ID" => FAIL; "no reason")]
#[test_case("mergeproof accept ID REASON" => FAIL; "the placeholder")]
#[test_case("mergeproof accept 0123456789abcdef It is empty" => FAIL; "another id")]
#[test_case("Do not mergeproof accept ID yet" => FAIL; "inside a sentence")]
#[test_case("> mergeproof accept ID It is empty\n\nWhy?" => FAIL; "quoted")]
#[test_case("```\nmergeproof accept ID It is empty\n```" => FAIL; "shown as code")]
#[test_case("<!--\nmergeproof accept ID It is empty\n-->" => FAIL; "hidden")]
fn a_comment(body: &str) -> i32 {
    judge(body, |_| {}).code
}

#[test_case("/comments/0/user/login", "member", "Accepted by member"; "a team's member")]
#[test_case("/comments/0/user/login", "stranger", "not among this check's `owners`"; "a stranger")]
#[test_case("/comments/0/user/login", "Author", "wrote some of this change"; "the author")]
#[test_case("/commits/0/author/login", "owner", "wrote some of this change"; "a committer")]
#[test_case("/comments/0/updated_at", "2", "it was edited"; "an edited comment")]
#[test_case("/head/sha", "1111111", "not at this commit"; "another pull request")]
fn who_may_accept(pointer: &str, value: &str, text: &str) {
    let edit = |pull: &mut Value| *pull.pointer_mut(pointer).unwrap() = value.into();
    let code = if text.starts_with("Accepted") {
        PASS
    } else {
        FAIL
    };
    judge("mergeproof accept ID It is empty", edit)
        .exits(code)
        .says(text);
}

#[test]
fn an_app_cannot_accept_in_an_owners_name() {
    let edit = |pull: &mut Value| {
        pull["comments"][0]["performed_via_github_app"] = json!({"slug": "agent"})
    };
    judge("mergeproof accept ID It is empty", edit)
        .exits(FAIL)
        .says("an app posted it");
}

#[test_case("Bot" => FAIL; "of an agent's commit")]
#[test_case("User" => PASS; "of a suggestion that a person took")]
fn an_owner_who_is_the_co_author(author_type: &str) -> i32 {
    let edit = |pull: &mut Value| {
        pull["user"]["type"] = author_type.into();
        pull["commits"][0]["commit"]["message"] =
            "a\n\nCo-authored-by: O <1+owner@users.noreply.github.com>".into();
    };
    judge("mergeproof accept ID It is empty", edit).code
}

#[test]
fn an_id_lasts_as_long_as_its_change() {
    let id = |resources: &[Value], flags| first_id(&repository(resources), flags);
    let original = id(&[replace_database("large")], "");
    let other_work = resource("t.a", "create", json!({"after": {}}));
    assert_eq!(id(&[other_work, replace_database("large")], ""), original);
    assert_ne!(id(&[replace_database("huge")], ""), original);
    assert_ne!(id(&[replace_database("large")], "--stack prod"), original);

    let delete = |skips: bool, time: &str| {
        let before =
            json!({"id": "db-1", "skip_final_snapshot": skips, "latest_restorable_time": time});
        id(
            &[resource(
                "aws_db_instance.orders",
                "delete",
                json!({"before": before}),
            )],
            "",
        )
    };
    assert_eq!(delete(false, "now"), delete(false, "later"));
    assert_ne!(delete(false, "now"), delete(true, "now"));

    let mut other_object = replace_database("large");
    other_object["change"]["before"]["id"] = "db-2".into();
    assert_ne!(id(&[other_object], ""), original);
}

#[test]
fn the_id_of_a_finding_about_no_resource_depends_on_the_whole_plan() {
    let id = |size: u32| {
        let scratch = repository(&[resource("t.a", "create", json!({"after": {"size": size}}))]);
        scratch
            .write("p.yaml", "{version: 1, checks: [{use: plan-intent}]}")
            .write(
                "i.yaml",
                "{version: 1, allow: [{action: create}], expect: [{action: move}]}",
            );
        first_id(&scratch, "-e intent=i.yaml")
    };
    assert_eq!(id(1), id(1));
    assert_ne!(id(1), id(2));
}

#[test]
fn one_policys_owners_cannot_accept_anothers_finding() {
    let scratch = repository(&[replace_database("large")]);
    let body = format!("mergeproof accept {} It is empty", first_id(&scratch, ""));
    scratch.write("pr.json", pull_request(&body));
    check(
        &scratch,
        "-e pull-request=pr.json --policy protect-data-and-traffic",
    )
    .exits(FAIL);
}

#[test]
fn an_acceptance_goes_from_github_to_the_receipt_and_then_lapses() {
    let scratch = repository(&[replace_database("large")]);
    keys::write_two_pairs(&scratch);
    let github = FakeGithub::start();
    let body = format!("mergeproof accept {} It is empty", first_id(&scratch, ""));
    for (login, body) in [
        ("reader", "Looks fine"),
        ("reader", "Still fine"),
        ("owner", &body),
    ] {
        github.state().repository.add_comment(login, body);
    }
    scratch.ok(&format!(
        "{} pull-request --pr 7 >pr.json",
        github.command()
    ));

    check(
        &scratch,
        "-e pull-request=pr.json --key key.pem --receipt r.json --bundle b",
    )
    .exits(PASS);
    let story = "accepted     aws_db_instance.orders [replace], by owner: It is empty";
    scratch
        .run("mergeproof verify r.json --key key.pub")
        .exits(PASS)
        .says(story);
    scratch
        .run("mergeproof replay b")
        .exits(PASS)
        .says("Accepted by owner");

    scratch.write("plan.json", plan(&[replace_database("huge")]));
    check(&scratch, "-e pull-request=pr.json")
        .exits(FAIL)
        .says("lapses");
}

#[test_case(json!("author") => false; "a known author")]
#[test_case(Value::Null => true; "an unknown author")]
fn the_report_doubts_an_acceptance_beside_a_commit_by(login: Value) -> bool {
    let edit = |pull: &mut Value| pull["commits"][0]["author"]["login"] = login;
    let ran = judge("mergeproof accept ID It is empty", edit).exits(PASS);
    ran.out.contains("whoever accepted may have written one")
}

#[test]
fn the_report_doubts_an_acceptance_that_no_commit_ties_to_the_run() {
    let gap = "Nothing ties the pull request that has the acceptance";
    let scratch = repository(&[replace_database("large")]);
    let body = format!("mergeproof accept {} It is empty", first_id(&scratch, ""));
    scratch.write("pr.json", pull_request(&body));
    check(&scratch, "-e pull-request=pr.json").hides(gap);
    scratch
        .run("mergeproof check plan.json --policy p.yaml -e pull-request=pr.json")
        .says(gap);
}
