//! Reads a record of version 1, which release 1.0.0 wrote.
//!
//! Each section starts with a line `<!-- mergeproof:section PHASE VERDICT final|open STACK -->`, the
//! stack being percent-encoded. If its run followed a delivery, a line
//! `<!-- mergeproof:resume JSON -->` follows, encoded alike.

use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::entry::{Entry, Origin};
use crate::model::Delivery;
use crate::render::markdown::Part;

const SECTION_START: &str = "\n<!-- mergeproof:section ";
const RESUME_START: &str = "<!-- mergeproof:resume ";

#[derive(Deserialize)]
struct Resumption {
    delivery: Delivery,
    policy_sha256: Option<String>,
    checks: Vec<String>,
}

/// Each entry's `head` is the commit that its section names, which may be a merge commit or none.
pub fn entries(comment: &str) -> Option<Vec<Entry>> {
    comment.split(SECTION_START).skip(1).map(entry).collect()
}

fn entry(section: &str) -> Option<Entry> {
    let (marker, mut text) = section.split_once(" -->\n")?;
    let words: Vec<&str> = marker.split(' ').collect();
    let [phase, verdict, finality, stack] = words[..] else {
        return None;
    };
    let stack = percent_decode_str(stack).decode_utf8_lossy();
    let stack = (!stack.is_empty()).then(|| stack.into());
    let verdict = serde_json::from_value(verdict.into()).ok()?;
    let mut entry = Entry::bare(phase.parse().ok()?, Part::bare(stack, verdict, None));
    entry.origin = Origin::Section;
    entry.is_final = finality == "final";

    if let Some(rest) = text.strip_prefix(RESUME_START) {
        let (encoded, rest) = rest.split_once(" -->\n")?;
        let json = percent_decode_str(encoded).decode_utf8().ok()?;
        let resumption: Resumption = serde_json::from_str(&json).ok()?;
        entry.delivery = Some(resumption.delivery);
        entry.policy_sha256 = resumption.policy_sha256;
        entry.part.checks = resumption.checks;
        text = rest;
    }
    for line in text.trim_end().lines() {
        if let Some(commit) = line.strip_prefix("- **Commit:** ") {
            entry.head = commit.into();
        }
        entry.part.text.verbatim.push(line.into());
    }
    Some(entry)
}
