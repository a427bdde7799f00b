//! The shapes of the evidence, and evidence that is incomplete.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{APPROVAL, WAITING, blocking, blocking_with, check, pull, pull_with};

#[test]
fn the_output_of_gh_is_read() {
    let pull = json!({
        "author": {"login": "author"},
        "headRefOid": "h",
        "commits": [{"oid": "h", "authors": [{"login": "author"}]}],
        "reviews": [{
            "author": {"login": "peer"},
            "authorAssociation": "COLLABORATOR",
            "state": "APPROVED",
            "commit": {"oid": "h"},
        }],
    });
    assert_eq!(blocking(pull), "");
}

#[test_case(&[APPROVAL] => ""; "an approval")]
#[test_case(&[] => WAITING; "an empty array")]
fn reviews_may_be_a_document_of_their_own(reviews: &[&str]) -> String {
    let mut pull = pull_with(reviews, json!({"commits": 1}));
    let reviews = pull["reviews"].take();
    blocking(format!("{pull}\n{reviews}"))
}

#[test]
fn the_payload_of_an_event_is_read() {
    let mut pull = pull(&[APPROVAL]);
    let reviews = pull["reviews"].take();
    let event = json!({"pull_request": pull});
    assert_eq!(blocking(format!("{event}\n{reviews}")), "");
}

#[test_case(json!({"commit_count": 251}); "fewer than the count")]
#[test_case(json!({"commits": [{"sha": "old"}]}); "without the head")]
fn a_partial_list_of_commits_is_unproven(members: Value) {
    let pull = pull_with(&[APPROVAL], members);
    assert_eq!(blocking(pull), "unproven cannot-tell");
}

#[test_case("head" => ""; "the head")]
#[test_case("merge" => ""; "the merge")]
#[test_case("other" => "unproven cannot-tell"; "another")]
fn the_commit_must_be_the_pull_requests(commit: &str) -> String {
    let mut fake = Fake::default();
    fake.commit = Some(commit.into());
    let pull = pull_with(&[APPROVAL], json!({"merge_commit_sha": "merge"}));
    blocking_with(json!({}), fake, pull)
}

#[test_case(json!({"reviews": null}), "does not include its reviews"; "no reviews")]
#[test_case(json!({"head": null}), "has no author or no head commit"; "no head")]
#[test_case(json!({"merged_at": "today"}), "is malformed: merged_at"; "a bad timestamp")]
#[test_case(json!({"head": ["head"]}), "is malformed: head"; "an array for an object")]
#[test_case(json!({"reviews": [{"user": {"login": "a"}}]}), "is malformed"; "a review with no state")]
fn unusable_evidence_is_an_error(members: Value, expected: &str) {
    let pull = pull_with(&[APPROVAL], members);
    let problem = check(json!({}), Fake::default(), pull).unwrap_err();
    assert!(problem.message.contains(expected), "{problem:?}");
}

#[test]
fn the_outputs_of_rest_and_gh_may_be_merged() {
    let pull = pull_with(&[APPROVAL], json!({"author": {"login": "author"}}));
    assert_eq!(blocking(pull), "");
}

#[test_case(json!([{"sha": "head", "author": {"login": "a"}}]) => false; "from the REST API")]
#[test_case(json!([{"oid": "head", "authors": [{"login": "a"}]}]) => true; "from gh")]
#[test_case(json!(1) => true; "only counted")]
fn unnamed_committers_are_a_gap_if_the_commits_are(commits: Value) -> bool {
    let pull = pull_with(&[APPROVAL], json!({"commits": commits}));
    let gaps = check(json!({}), Fake::default(), pull).unwrap().gaps;
    gaps.iter().any(|gap| gap.contains("so an approver may"))
}
