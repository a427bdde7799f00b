//! The note that records the request, from which a receipt takes its facts.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{APPROVAL, check, pull_with};

/// A detail of the note, or nothing.
fn recorded(key: &str, members: Value) -> String {
    let pull = pull_with(&[APPROVAL], members);
    let findings = check(json!({}), Fake::default(), pull).unwrap().findings;
    let note = findings.into_iter().find(|note| note.code == "request");
    let mut details = note.unwrap().details.into_iter();
    let (_, value) = details.find(|(own, _)| own == key).unwrap_or_default();
    value
}

#[test_case("maria", "" => "maria"; "a person who names nobody")]
#[test_case("maria", "**Requested by:** lead" => "lead"; "a person who names another")]
#[test_case("coder[bot]", "" => ""; "a bot that names nobody")]
fn the_requester_of(author: &str, body: &str) -> String {
    recorded(
        "requested-by",
        json!({"user": {"login": author}, "body": body}),
    )
}

#[test_case(json!({"merge_commit_sha": "m", "merged_at": "2026-01-02T12:00:00Z"}) => "m"; "merged")]
#[test_case(json!({"merge_commit_sha": "m"}) => ""; "open, with a trial merge")]
fn the_merge_commit_of_a_pull_request_that_is(members: Value) -> String {
    recorded("merge-commit", members)
}
