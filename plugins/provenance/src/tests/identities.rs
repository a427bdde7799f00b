//! One account is one identity, in REST's shape and in that of `gh`.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{APPROVAL, WAITING, blocking_with, pull_with};

/// The findings for a pull request that `peer` approved, whose one commit has a co-author. Both
/// shapes must give them.
fn findings(with: Value, author: &str, body: &str, co_author: &str) -> String {
    let rest_user = match author.strip_prefix("app/") {
        Some("copilot-swe-agent") => json!({
            "login": "Copilot",
            "type": "Bot",
            "html_url": "https://github.com/apps/copilot-swe-agent",
        }),
        Some(app) => json!({"login": format!("{app}[bot]"), "type": "Bot"}),
        None => json!({"login": author, "type": "User"}),
    };
    let message = format!("Edit\n\nCo-authored-by: A B <1+{co_author}@users.noreply.github.com>");
    let commit = json!({"sha": "head", "author": rest_user, "commit": {"message": message}});
    let rest = json!({"user": rest_user, "body": body, "commits": [commit]});

    let authors = json!([{"login": author.trim_start_matches("app/")}, {"login": co_author}]);
    let commit = json!({"oid": "head", "authors": authors});
    let gh = json!({"user": {"login": author}, "body": body, "commits": [commit]});

    let from_rest = blocking_with(with.clone(), Fake::default(), pull_with(&[APPROVAL], rest));
    let from_gh = blocking_with(with, Fake::default(), pull_with(&[APPROVAL], gh));
    assert_eq!(from_rest, from_gh);
    from_rest
}

#[test]
fn an_accepted_suggestion_does_not_bar_its_reviewer() {
    assert_eq!(findings(json!({}), "alex", "", "peer"), "");
}

#[test_case("Copilot"; "as rest shows it")]
#[test_case("copilot-swe-agent[bot]"; "as commits show it")]
#[test_case("app/copilot-swe-agent"; "as gh shows it")]
fn copilot_may_be_listed(entry: &str) {
    let body = "Requested-by: lead\nWhy: full";
    let with = json!({"agents": [entry]});
    assert_eq!(findings(with, "app/copilot-swe-agent", body, "lead"), "");
}

#[test_case("peer", "lead"; "in the description")]
#[test_case("lead, @peer", "lead"; "as the second of two")]
#[test_case("peer](https://github.com/peer)", "lead"; "in a link")]
#[test_case("lead\nOn behalf of: Pat (@peer).", "lead"; "on another line")]
#[test_case("lead", "peer"; "in a commit")]
fn whoever_asked_copilot_cannot_approve(requester: &str, co_author: &str) {
    let body = format!("Requested-by: @{requester}\nWhy: full");
    let with = json!({"agents": ["copilot"], "requester-may-approve": true});
    assert_eq!(
        findings(with, "app/copilot-swe-agent", &body, co_author),
        WAITING
    );
}

#[test_case(json!({"agents": ["coder[bot]"]}) => ""; "by default")]
#[test_case(
    json!({"agents": ["coder[bot]"], "requester-may-approve": false}) => WAITING;
    "if the policy forbids it"
)]
fn whoever_asked_another_agent_approves(with: Value) -> String {
    findings(with, "app/coder", "Requested-by: peer\nWhy: full", "peer")
}

#[test]
fn a_user_is_not_the_app_of_the_same_name() {
    let mut pull = pull_with(&["peer APPROVED head NONE"], json!({}));
    pull["reviews"][0]["user"]["type"] = "User".into();
    let with = json!({"approvers": ["peer[bot]"]});
    assert_eq!(blocking_with(with, Fake::default(), pull), WAITING);
}

#[test]
fn a_listed_app_is_no_person_when_gh_leaves_that_out() {
    let with = json!({"approvers": ["peer[bot]"]});
    assert_eq!(
        blocking_with(with, Fake::default(), pull_with(&[APPROVAL], json!({}))),
        WAITING
    );
}
