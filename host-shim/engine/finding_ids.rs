//! Gives each blocking finding the id by which an owner accepts it.
//!
//! An id is a digest of the finding and of what it is about. For a resource, that is the resource's
//! own change, so other edits leave the id alone. For anything else, it is all that the check read.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Case, LoadedCheck};
use crate::evidence::{PullRequest, comparable};
use crate::model::{Finding, Level};
use crate::support::digest;

/// The author of a change can try many variants of it, and must not find one with an accepted id.
const DIGITS: usize = 16;

pub fn assign(check: &LoadedCheck, findings: &mut [Finding], case: &Case) -> Result<()> {
    let mut blocking: Vec<&mut Finding> = findings.iter_mut().collect();
    blocking.retain(|finding| finding.is_liftable() && finding.level == Level::Block);
    if blocking.is_empty() || check.spec.level != Level::Block {
        return Ok(());
    }
    let mut by_subject = HashMap::new();
    for input in check.evidence_names() {
        let subjects = blocking.iter().map(|finding| finding.subject.as_str());
        for (address, digests) in case.evidence.digests_of_changes(input, subjects)? {
            by_subject.entry(address).or_insert(digests);
        }
    }

    let mut all_evidence = None;
    let mut times_seen: HashMap<String, usize> = HashMap::new();
    for finding in blocking {
        let about = match by_subject.get(&finding.subject) {
            // The message is left out, since it may tell of drift, which each plan finds anew.
            Some(digests) => json!(digests),
            None => {
                let evidence = match &all_evidence {
                    Some(digest) => digest,
                    None => all_evidence.insert(digest_of_evidence(check, case)?),
                };
                json!([finding.message, finding.file, evidence])
            }
        };
        let comparison = ["expected", "actual"].map(|key| finding.details.get(key));
        let named = json!([case.facts.stack, check.name, finding.code, finding.subject]);
        let digest = digest_of(json!([named, finding.verdict, comparison, about]));
        // Two findings about one resource may differ only in their words.
        let times = times_seen.entry(digest.clone()).or_default();
        *times += 1;
        finding.id = Some(digest_of(json!([digest, times]))[..DIGITS].into());
    }
    Ok(())
}

fn digest_of_evidence(check: &LoadedCheck, case: &Case) -> Result<String> {
    let mut parts = vec![json!(case.facts.exit_code)];
    for input in check
        .evidence_names()
        .filter(|name| case.evidence.has(name))
    {
        parts.push(json!(case.evidence.fingerprint_of(input)?));
        if input == PullRequest::EVIDENCE {
            // The acceptance itself changes this file, so its head commit stands for it.
            let head = PullRequest::read(&case.evidence)
                .ok()
                .flatten()
                .map(|it| it.head);
            parts.push(json!([head, case.facts.commit]));
            continue;
        }
        let documents = case.evidence.documents(input);
        parts.extend(documents.iter().map(|document| json!(document.text.trim())));
    }
    Ok(digest_of(parts.into()))
}

fn digest_of(mut value: Value) -> String {
    comparable::drop_ordinals(&mut value);
    digest::sha256(value.to_string().as_bytes())
}
