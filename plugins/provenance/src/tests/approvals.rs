//! Whose approval counts.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{APPROVAL, WAITING, blocking, blocking_with, check, pull, pull_with};

#[test_case(&[APPROVAL] => ""; "an approval")]
#[test_case(&[] => WAITING; "no review")]
#[test_case(&[APPROVAL, "peer COMMENTED head MEMBER"] => ""; "a comment after an approval")]
#[test_case(&["peer CHANGES_REQUESTED old MEMBER", APPROVAL] => ""; "an objection that was met")]
#[test_case(&["peer APPROVED old MEMBER"] => WAITING; "an approval of an older commit")]
#[test_case(&[APPROVAL, "peer DISMISSED head MEMBER"] => WAITING; "a dismissal")]
#[test_case(
    &[APPROVAL, "peer CHANGES_REQUESTED head MEMBER"]
        => "fail changes-requested, pending no-approval";
    "an objection after an approval"
)]
#[test_case(&[APPROVAL, "other VETOED head MEMBER"] => "unproven cannot-tell"; "an unknown state")]
fn a_reviewers_latest_position_on_the_head_counts(reviews: &[&str]) -> String {
    blocking(pull(reviews))
}

#[test_case(" APPROVED head OWNER"; "a deleted account")]
#[test_case("Author APPROVED head OWNER"; "the author")]
#[test_case("helper APPROVED head OWNER"; "a committer")]
#[test_case("app[bot] APPROVED head OWNER"; "an app")]
#[test_case("github-actions APPROVED head OWNER"; "a workflow")]
#[test_case("peer APPROVED head CONTRIBUTOR"; "an outsider")]
fn an_approval_does_not_count_from(review: &str) {
    assert_eq!(blocking(pull(&[review])), WAITING);
}

#[test_case("helper CHANGES_REQUESTED head MEMBER"; "a committer")]
#[test_case("passer-by CHANGES_REQUESTED head NONE"; "an outsider")]
#[test_case("linter[bot] CHANGES_REQUESTED old NONE"; "an app")]
fn an_objection_counts_from(review: &str) {
    assert_eq!(
        blocking(pull(&[APPROVAL, review])),
        "fail changes-requested"
    );
}

#[test_case("2026-01-01T12:00:01Z" => WAITING; "after the approval")]
#[test_case("2026-01-01T12:00:00Z" => ""; "in the same second")]
#[test_case("2026-01-01T13:00:00+02:00" => ""; "before it, in another time zone")]
fn the_head_was_committed(date: &str) -> String {
    let commits = json!([{"sha": "head", "commit": {"committer": {"date": date}}}]);
    let from_rest = blocking(pull_with(&[APPROVAL], json!({"commits": commits})));
    let commits = json!([{"oid": "head", "committedDate": date}]);
    let from_gh = blocking(pull_with(&[APPROVAL], json!({"commits": commits})));
    assert_eq!(from_rest, from_gh);
    from_rest
}

#[test]
fn an_approval_with_no_time_is_not_placed_before_the_merge() {
    let mut pull = pull_with(&[APPROVAL], json!({"merged_at": "2026-01-02T12:00:00Z"}));
    pull["reviews"][0]["submitted_at"] = Value::Null;
    assert_eq!(blocking(pull), "unproven cannot-tell");
}

#[test_case(json!({"acme/Platform": ["Peer"]}) => ""; "a member")]
#[test_case(json!({"acme/platform": ["lead"]}) => WAITING; "someone else")]
#[test_case(json!({}) => "unproven cannot-tell"; "the team was not gathered")]
fn a_team_may_be_the_approvers(teams: Value) -> String {
    let with = json!({"approvers": ["@acme/platform"], "only-listed": true});
    blocking_with(
        with,
        Fake::default(),
        pull_with(&[APPROVAL], json!({"teams": teams})),
    )
}

#[test]
fn a_gathered_permission_outranks_membership() {
    let pull = pull_with(&[APPROVAL], json!({"permissions": {"peer": "read"}}));
    assert_eq!(blocking(pull), WAITING);
}

#[test]
fn a_bot_is_known_by_its_type_whatever_its_login() {
    let mut pull = pull(&[APPROVAL]);
    pull["reviews"][0]["user"]["type"] = "Bot".into();
    assert_eq!(blocking(pull), WAITING);
}

#[test_case(
    "peer APPROVED head CONTRIBUTOR", json!({"approvers": ["@Peer"]}) => "";
    "a listed outsider"
)]
#[test_case(
    APPROVAL, json!({"approvers": ["lead"], "only-listed": true}) => WAITING;
    "a member who is not listed"
)]
#[test_case(APPROVAL, json!({"agents": ["peer"]}) => WAITING; "a member who is an agent")]
#[test_case(APPROVAL, json!({"approvals": 2}) => WAITING; "one of two")]
fn the_settings_say_who_must_approve(review: &str, with: Value) -> String {
    blocking_with(with, Fake::default(), pull(&[review]))
}

#[test]
fn an_approval_at_the_moment_of_the_merge_counts() {
    let merge = json!({"merged_at": "2026-01-01T12:00:00Z", "merged_by": {"login": "queue[bot]"}});
    assert_eq!(blocking(pull_with(&[APPROVAL], merge)), "");
}

#[test_case("2026-01-01T12:00:00Z"; "in one time zone")]
#[test_case("2026-01-01T14:00:00+02:00"; "across time zones")]
fn an_approval_after_the_merge_does_not_count(merged_at: &str) {
    let reviews = ["x COMMENTED head NONE", APPROVAL];
    let pull = pull_with(&reviews, json!({"merged_at": merged_at}));
    assert_eq!(blocking(pull), "fail no-approval");
}

#[test_case(APPROVAL, json!({}), json!({}) => true; "a member")]
#[test_case(APPROVAL, json!({"peer": "write"}), json!({}) => false; "a gathered permission")]
#[test_case(APPROVAL, json!({}), json!({"approvers": ["peer"]}) => false; "a listed approver")]
#[test_case("peer APPROVED head OWNER", json!({}), json!({}) => false; "the owner")]
fn assumed_write_access_is_a_gap(review: &str, permissions: Value, with: Value) -> bool {
    let pull = pull_with(&[review], json!({"permissions": permissions}));
    let gaps = check(with, Fake::default(), pull).unwrap().gaps;
    gaps.iter().any(|gap| gap.contains("write access"))
}

#[test_case(json!({"only-listed": true}) => false; "only those of an empty list")]
#[test_case(json!({"only-listed": true, "approvers": ["@acme/leads"]}) => true; "only a team")]
#[test_case(json!({"agents": ["@acme/bots"]}) => false; "a team of agents")]
fn settings_are_valid(with: Value) -> bool {
    check(with, Fake::default(), pull(&[APPROVAL])).is_ok()
}

#[test_case(json!("2026-01-01T11:00:00Z") => ""; "before the approval")]
#[test_case(json!("2026-01-01T13:00:00Z") => "fail changes-requested, pending no-approval"; "after it")]
#[test_case(Value::Null => "fail changes-requested, pending no-approval"; "at no time")]
fn an_objection_that_is_listed_last_was_made(time: Value) -> String {
    let draft = "lead PENDING head MEMBER";
    let mut pull = pull(&[draft, APPROVAL, "peer CHANGES_REQUESTED head MEMBER"]);
    pull["reviews"][0]["submitted_at"] = Value::Null;
    pull["reviews"][2]["submitted_at"] = time;
    blocking(pull)
}
