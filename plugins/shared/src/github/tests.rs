//! Who an account is, and what the replies say of a pull request.

use serde_json::{Value, json};
use test_case::test_case;

use super::account::{Account, AccountKind};
use super::replies::Replies;
use super::roster::Roster;
use super::{Commit, PullRequest, User};
use crate::typed::read;

fn account(user: Value) -> Account {
    Account::from(&read::<User>("user", user).unwrap())
}

#[test_case(json!({"state": "MERGED"}) => true; "by its state")]
#[test_case(json!({"merged": true}) => true; "by its flag")]
#[test_case(json!({"state": "closed"}) => false; "only closed")]
fn a_pull_request_is_merged(pull: Value) -> bool {
    read::<PullRequest>("it", pull).unwrap().is_merged()
}

#[test_case("Bot" => "coder-app")]
#[test_case("User" => "coder")]
fn only_an_app_is_named_by_its_page(kind: &str) -> String {
    let page = "https://github.com/apps/coder-app";
    account(json!({"login": "Coder", "type": kind, "html_url": page})).login
}

#[test_case(json!({"login": "sam", "type": "User"}) => false; "a user from REST")]
#[test_case(json!({"login": "sam", "is_bot": false}) => false; "a user from gh")]
#[test_case(json!({"login": "sam"}) => true; "an account of no stated kind")]
#[test_case(json!({"login": "sam", "type": "Bot"}) => true; "the app")]
fn the_app_sam_may_be(user: Value) -> bool {
    Account::named("sam[bot]").is(&account(user))
}

#[test_case("sam[bot]" => false)]
#[test_case("app/sam" => false)]
#[test_case("sam" => true)]
fn a_person_fits_the_entry(entry: &str) -> bool {
    let roster: Roster = read("it", json!([entry])).unwrap();
    roster.names(&account(json!({"login": "sam", "type": "User"})))
}

#[test_case(AccountKind::Unstated => true; "of no stated kind")]
#[test_case(AccountKind::User => false; "that is known to be a person")]
fn an_entry_for_an_app_makes_one_of_a_namesake(kind: AccountKind) -> bool {
    let roster: Roster = read("it", json!(["sam[bot]"])).unwrap();
    let login = "sam".into();
    roster.names_as_app(&Account { login, kind })
}

#[test]
fn a_commit_names_its_committer_and_its_author_in_git() {
    let commit = json!({"committer": {"login": "sam"}, "commit": {"author": {"name": "Claude"}}});
    let commit: Commit = read("it", commit).unwrap();
    assert_eq!(commit.committer().login, "sam");
    assert_eq!(commit.author_name(), "Claude");
}

#[test_case(1 => true)]
#[test_case(2 => false)]
fn one_commit_is_all_of(count: u32) -> bool {
    let pull = json!({
        "user": {"login": "sam"}, "head": {"sha": "a"}, "reviews": [],
        "commits": [{"sha": "a"}], "commit_count": count,
    });
    Replies::read(vec![pull]).unwrap().lists_every_commit()
}
