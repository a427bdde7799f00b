//! Tests of the whole check, by subject, and the pull request that they start from.

mod agents;
mod approvals;
mod evidence;
mod identities;
mod masks;
mod request;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Outcome, Problem, Verdict};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;

const APPROVAL: &str = "peer APPROVED head MEMBER";
const WAITING: &str = "pending no-approval";

/// An open pull request by `author`, with one commit by `Helper`.
///
/// Each review is written as `LOGIN STATE COMMIT ASSOCIATION`. They are submitted a minute apart,
/// from noon in UTC.
fn pull(reviews: &[&str]) -> Value {
    let mut replies = Vec::new();
    for (minute, review) in reviews.iter().enumerate() {
        let words: Vec<&str> = review.split(' ').collect();
        let [login, state, commit, association] = words[..] else {
            panic!("a review needs four words: {review}");
        };
        replies.push(json!({
            "user": {"login": login},
            "state": state,
            "commit_id": commit,
            "author_association": association,
            "submitted_at": format!("2026-01-01T12:{minute:02}:00Z"),
        }));
    }
    json!({
        "number": 1,
        "user": {"login": "author"},
        "head": {"sha": "head"},
        "state": "open",
        "commits": [{"sha": "head", "author": {"login": "Helper"}}],
        "reviews": replies,
    })
}

/// The same, with some members added or replaced.
fn pull_with(reviews: &[&str], members: Value) -> Value {
    let mut pull = pull(reviews);
    for (key, value) in members.as_object().unwrap() {
        pull[key] = value.clone();
    }
    pull
}

fn check(with: Value, fake: Fake, pull: impl ToString) -> Result<Outcome, Problem> {
    let settings = settings(with);
    let inputs = crate::inputs(&settings)?;
    let fake = fake.document("pull-request", pull);
    fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    })
}

/// The findings that are not notes.
fn blocking_with(with: Value, fake: Fake, pull: impl ToString) -> String {
    let mut outcome = check(with, fake, pull).unwrap();
    outcome
        .findings
        .retain(|finding| finding.verdict != Verdict::Pass);
    verdicts_and_codes(&outcome)
}

/// The same, with no settings and no other evidence.
fn blocking(pull: impl ToString) -> String {
    blocking_with(json!({}), Fake::default(), pull)
}
