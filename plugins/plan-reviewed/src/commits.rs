//! Ties the reviewed commit to the one that is applied.
//!
//! A squash or a rebase leaves nothing in git that leads from one to the other, so only the pull
//! request can tell.

use mergeproof_sdk::{Evidence, Outcome, Problem, Risk};
use serde::Deserialize;
use serde_json::Value;
use shared::codes::FindingCode;
use shared::masking::{self, Marked};
use shared::revision::is_same_commit;
use shared::typed;

use crate::codes::Code;
use crate::receipt::Receipt;

const SUBJECT: &str = "pull request";
const COMMIT_FIELDS: [&str; 6] = [
    "head.sha",
    "headRefOid",
    "merge_commit_sha",
    "mergeCommit.oid",
    "pull_request.head.sha",
    "pull_request.merge_commit_sha",
];
/// Every review, comment and commit has one of these.
const ITEM_FIELDS: [&str; 6] = ["id", "user", "author", "state", "sha", "oid"];

/// A pull request as REST writes it, or `gh`, or inside the payload of a workflow's event.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PullRequest {
    pull_request: Option<Box<PullRequest>>,
    head: Commit,
    #[serde(rename = "headRefOid")]
    head_ref_oid: Option<String>,
    merged: bool,
    merged_at: Option<String>,
    merge_commit_sha: Option<String>,
    #[serde(rename = "mergeCommit")]
    merge_commit: Commit,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Commit {
    #[serde(alias = "oid")]
    sha: Option<String>,
}

impl PullRequest {
    fn head(&self) -> Option<&str> {
        self.head.sha.as_deref().or(self.head_ref_oid.as_deref())
    }

    /// Until the merge, REST gives the commit of a trial merge.
    fn merge(&self) -> Option<&str> {
        let is_merged = self.merged || self.merged_at.is_some();
        let from_rest = self.merge_commit_sha.as_deref().filter(|_| is_merged);
        from_rest.or(self.merge_commit.sha.as_deref())
    }
}

pub fn check_commits(
    receipts: &[Receipt],
    evidence: &Evidence,
    outcome: &mut Outcome,
) -> Result<(), Problem> {
    let reviewed: Vec<&str> = receipts
        .iter()
        .filter_map(|receipt| receipt.commit.as_deref())
        .collect();
    let applied = evidence.commit();
    if !evidence.has("pull-request") {
        let is_applied = |commit: &&str| applied.as_ref().is_some_and(|own| is_same(own, commit));
        if !reviewed.iter().all(is_applied) {
            outcome.gap(
                "Nothing ties the reviewed commit to this one; give --commit and the merged \
                 `pull-request`",
            );
        }
        return Ok(());
    }

    let documents = Marked::documents(evidence, "pull-request")?;
    for document in &documents {
        if let Some(field) = document.view().first_masked(&COMMIT_FIELDS) {
            outcome.push(masking::unproven(Code::CannotCompare, SUBJECT, field));
            return Ok(());
        }
    }
    let pull_request = read(documents)?;
    let Some(head) = pull_request.head() else {
        return Err(unusable());
    };
    let is_its_own = |commit: &str| {
        is_same(head, commit)
            || pull_request
                .merge()
                .is_some_and(|merge| is_same(merge, commit))
    };
    let mut faults = Vec::new();
    for commit in reviewed.into_iter().filter(|commit| !is_its_own(commit)) {
        faults.push(format!(
            "commit {commit} was reviewed, but its head is {head}"
        ));
    }
    if let Some(commit) = applied.filter(|commit| !is_its_own(commit)) {
        faults.push(format!("commit {commit} is neither its head nor its merge"));
    }
    for fault in faults {
        let finding = Code::OtherCommit.fail(SUBJECT, fault).risk(Risk::High);
        outcome.push(
            finding.fix("Give the receipt for the head of the pull request that was merged."),
        );
    }
    if let Some(merge) = pull_request.merge() {
        // A receipt takes the link from these details.
        let note = Code::AsReviewed.note(SUBJECT, format!("its head {head} was merged as {merge}"));
        outcome.push(
            note.detail("head-commit", head)
                .detail("merge-commit", merge),
        );
    }
    Ok(())
}

/// Its reviews and commits may be further documents, which are arrays.
fn read(documents: Vec<Marked>) -> Result<PullRequest, Problem> {
    let mut items = documents
        .iter()
        .filter_map(|document| document.value.as_array())
        .flatten();
    let is_from_github = |item: &Value| ITEM_FIELDS.iter().any(|field| item.get(field).is_some());
    if !items.all(is_from_github) {
        return Err(unusable());
    }
    let mut objects = documents
        .into_iter()
        .filter(|document| document.value.is_object());
    let (Some(object), None) = (objects.next(), objects.next()) else {
        return Err(unusable());
    };
    let mut outer: PullRequest = typed::read("`pull-request`", object.value)?;
    Ok(outer.pull_request.take().map_or(outer, |inner| *inner))
}

fn unusable() -> Problem {
    Problem::new(
        "`pull-request` must hold one pull request, with its head commit; gather it with \
         `mergeproof github pull-request`",
    )
}

/// Either may be abbreviated.
fn is_same(first: &str, second: &str) -> bool {
    !first.is_empty() && !second.is_empty() && is_same_commit(first, second)
}
