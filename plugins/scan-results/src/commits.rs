//! Ties a scan to the commit that is being judged.

use mergeproof_sdk::{Difference, Evidence, Finding};
use shared::codes::FindingCode;
use shared::revision::is_same_commit;

use crate::codes::Code;

/// Git abbreviates an id to no fewer digits than this.
const FEWEST_DIGITS: usize = 7;

pub enum Tie {
    Same,
    Other(Box<Finding>),
    /// The scan names no commit, or the run does not.
    Unknown,
}

/// A scan of several repositories names a revision of each, so one that fits is enough.
pub fn tie(label: &str, revisions: &[String], evidence: &Evidence) -> Tie {
    let ids = revisions.iter().filter(|revision| is_commit_id(revision));
    let ids: Vec<String> = ids.map(|id| id.to_lowercase()).collect();
    let (Some(commit), Some(first)) = (evidence.commit(), ids.first()) else {
        return Tie::Unknown;
    };
    if ids.iter().any(|id| is_same_commit(id, &commit)) {
        return Tie::Same;
    }
    // A merge or a squash often has just the files of the commit that was scanned.
    let has_same_files =
        |id: &String| matches!(evidence.compare_paths(id, &commit, &[]), Difference::Same);
    if ids.iter().any(has_same_files) {
        return Tie::Same;
    }
    let finding = Code::OtherCommit
        .unproven(label, "it is a scan of another commit")
        .detail("expected", commit)
        .detail("actual", first)
        .fix("Check out the commit that is being judged, and scan it again.");
    Tie::Other(Box::new(finding))
}

fn is_commit_id(revision: &str) -> bool {
    revision.len() >= FEWEST_DIGITS && revision.bytes().all(|digit| digit.is_ascii_hexdigit())
}
