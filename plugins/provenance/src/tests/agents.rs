//! Pull requests that a machine opened, committed to or merged.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{APPROVAL, blocking_with, pull, pull_with};

const FULL_DESCRIPTION: &str = "**Requested by:** @lead\nThe disk is full.";

/// The findings for an approved pull request, where `coder` is an agent and `ci` is shared.
fn findings(members: Value) -> String {
    let with = json!({"agents": ["coder[bot]"], "shared-accounts": ["ci"]});
    blocking_with(with, Fake::default(), pull_with(&[APPROVAL], members))
}

#[test_case("coder[bot]" => ""; "a listed agent")]
#[test_case("other[bot]" => "fail unlisted-agent"; "another bot")]
#[test_case("github-actions[bot]" => "fail shared-account"; "a workflow")]
#[test_case("ci" => "fail shared-account"; "a listed shared account")]
fn an_agent_has_an_identity_of_its_own(login: &str) -> String {
    findings(json!({"user": {"login": login}, "body": FULL_DESCRIPTION}))
}

#[test_case("```mergeproof\nsummary: Grow it\nrequested-by: lead\n```" => ""; "in a code block")]
#[test_case("<!-- Requested-by: lead -->\nWhy: full" => "fail no-requester"; "in a comment")]
#[test_case("Requested-by: coder\nWhy: full" => "fail no-requester"; "the agent itself asked")]
#[test_case("Requested-by: @other[bot]\nWhy: full" => "fail no-requester"; "another bot asked")]
#[test_case("Requested-by: @acme/leads\nWhy: full" => "fail no-requester"; "a team asked")]
#[test_case("**Requested by:** coder\nWhy: full" => "fail no-requester"; "the agent, in Markdown")]
#[test_case("Requested-by: \"ci\"\nWhy: full" => "fail no-requester"; "a shared account, in quotes")]
#[test_case("## Why\nRequested-by: lead" => "fail no-reason"; "only a heading for a reason")]
#[test_case("Grow it\nRequested-by: lead\nWhy: TODO" => "fail no-reason"; "a note to fill it in")]
#[test_case("Requested-by: lead\nWhy: the TODO list is lost" => ""; "a reason with that word")]
#[test_case(
    "```mergeproof\nsummary: Say what this change is for\nrequested-by: a-github-login\n```"
        => "fail no-requester, fail no-reason";
    "an unedited draft"
)]
fn an_agent_names_a_requester_and_a_reason(description: &str) -> String {
    findings(json!({"user": {"login": "coder"}, "body": description}))
}

#[test]
fn an_agent_does_not_merge_its_own_work() {
    let members = json!({
        "user": {"login": "coder"},
        "body": FULL_DESCRIPTION,
        "merged_by": {"login": "app/coder"},
    });
    assert_eq!(findings(members), "fail self-merged");
}

fn new_secret() -> Fake {
    Fake::default().create("aws_secretsmanager_secret.a", json!({}))
}

/// A database grows, and its password was `old` before.
fn database_with_password(password: &str) -> Fake {
    let before = json!({"password": "old", "size": 1});
    let after = json!({"password": password, "size": 2});
    Fake::default()
        .update("db.a", before, after)
        .masked("password")
}

#[test_case(new_secret(), &["security"] => "pending secret-needs-owner"; "a new secret")]
#[test_case(new_secret(), &["peer"] => ""; "the owner approved")]
#[test_case(new_secret(), &[] => "unproven secret-needs-owner"; "no owner is listed")]
#[test_case(
    database_with_password("new"), &["security"] => "pending secret-needs-owner";
    "a sensitive value changes"
)]
#[test_case(database_with_password("old"), &["security"] => ""; "a sensitive value stays")]
#[test_case(Fake::default().delete("aws_secretsmanager_secret.a"), &[] => ""; "a deleted secret")]
fn an_agents_secrets_need_their_owner(plan: Fake, owners: &[&str]) -> String {
    let with = json!({"agents": ["helper"], "secret-owners": owners});
    blocking_with(with, plan, pull(&[APPROVAL]))
}

#[test]
fn a_persons_secrets_need_no_owner() {
    let with = json!({"agents": ["nobody"], "secret-owners": []});
    assert_eq!(blocking_with(with, new_secret(), pull(&[APPROVAL])), "");
}

#[test_case("dependency-bots" => ""; "a dependency bot")]
#[test_case("agents" => "fail no-requester, fail no-reason"; "an agent")]
fn a_routine_update_needs_no_requester(list: &str) -> String {
    let pull = pull_with(&[APPROVAL], json!({"user": {"login": "dependabot[bot]"}}));
    blocking_with(json!({list: ["dependabot"]}), Fake::default(), pull)
}

#[test_case(json!({"acme/security": ["peer"]}) => ""; "a member approved")]
#[test_case(json!({"acme/security": []}) => "pending secret-needs-owner"; "none did")]
#[test_case(json!({}) => "unproven cannot-tell"; "the team was not gathered")]
fn a_team_may_own_the_secrets(teams: Value) -> String {
    let with = json!({"agents": ["helper"], "secret-owners": ["@acme/security"]});
    blocking_with(
        with,
        new_secret(),
        pull_with(&[APPROVAL], json!({"teams": teams})),
    )
}

#[test_case(json!({"agents": ["helper"]}) => true; "an agent")]
#[test_case(json!({}) => false; "a person")]
fn a_machines_commits_are_noted(with: Value) -> bool {
    let outcome = super::check(with, Fake::default(), pull(&[APPROVAL])).unwrap();
    outcome.brief().contains(&"pass bot-commits #1".to_owned())
}
