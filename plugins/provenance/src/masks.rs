//! The masked fields of GitHub's replies that the answer depends on.
//!
//! Commit ids are not among them. They are compared with each other, which their tokens allow, and
//! with `--commit`, where a mismatch is unproven anyway.

use shared::masking::{Marked, View};

const OF_PULL_REQUEST: [&str; 9] = [
    "user.login",
    "author.login",
    "merged_by.login",
    "mergedBy.login",
    "merged_at",
    "mergedAt",
    "state",
    "permissions.*",
    "teams.*",
];
const OF_ANY_ENTRY: [&str; 5] = [
    "state",
    "submitted_at",
    "submittedAt",
    "committedDate",
    "commit.committer.date",
];
/// The fields that say who reviewed or committed.
const OF_PERSON: [&str; 6] = [
    "user.login",
    "author.login",
    "committer.login",
    "authors.*.login",
    "author_association",
    "authorAssociation",
];

pub fn deciding_field(documents: &[Marked]) -> Option<&'static str> {
    documents.iter().map(Marked::view).find_map(|document| {
        let listed = document
            .get("reviews")
            .items()
            .chain(document.get("commits").items());
        let mut entries = document.items().chain(listed);
        let own = pull_request(document).first_masked(&OF_PULL_REQUEST);
        own.or_else(|| entries.find_map(in_review_or_commit))
    })
}

/// Whether the description or an intent is masked where it could name the requester.
pub fn may_hide_requester(documents: &[Marked], intents: &[Marked]) -> bool {
    let mut bodies = documents
        .iter()
        .map(|document| pull_request(document.view()).get("body"));
    let mut requesters = intents
        .iter()
        .map(|intent| intent.view().get("requested-by"));
    bodies.any(View::is_masked) || requesters.any(View::is_masked)
}

/// The payload of a workflow's event has the pull request under a key.
fn pull_request(document: View) -> View {
    let inner = document.get("pull_request");
    if inner.value.is_null() {
        document
    } else {
        inner
    }
}

fn in_review_or_commit(entry: View) -> Option<&'static str> {
    let state = entry.get("state").value.as_str().unwrap_or_default();
    // It does not matter who only commented.
    let takes_no_position = matches!(state.to_uppercase().as_str(), "COMMENTED" | "PENDING");
    let person = entry
        .first_masked(&OF_PERSON)
        .filter(|_| !takes_no_position);
    entry.first_masked(&OF_ANY_ENTRY).or(person)
}
