//! Holds an update or a replace to the attributes that its rules list.

use std::collections::BTreeSet;

use mergeproof_sdk::intent::Rule;
use mergeproof_sdk::{Evidence, Finding, Path, Verdict, show_path};
use shared::effects::{Occurrence, covers};
use shared::mirrors::unmirrored;

use crate::computed::Computed;
use crate::findings;

/// A finding if the effect changes an attribute that none of the rules that name it lists.
pub fn check(
    occurrence: &Occurrence,
    rules: &[&Rule],
    computed: &Computed,
    evidence: &Evidence,
) -> Option<Finding> {
    let mut listed = BTreeSet::new();
    for rule in rules {
        // A rule that lists no attributes covers them all.
        if rule.attributes.is_none() && rule.values.is_empty() {
            return None;
        }
        let attributes = rule.attributes.iter().flatten().chain(rule.values.keys());
        listed.extend(attributes.map(String::as_str));
    }

    let mut unlisted = Vec::new();
    for path in &occurrence.paths {
        if !listed.iter().any(|attribute| covers(attribute, path)) {
            unlisted.push(path.clone());
        }
    }
    if unlisted.is_empty() {
        return None;
    }

    let change = &occurrence.change;
    let values = evidence.values(change);
    // With no listed change to cause them, the unknown values are the whole of the update.
    let has_listed_change = unlisted.len() < occurrence.paths.len();
    if has_listed_change {
        unlisted.retain(|path| !computed.includes(change, path, &values, evidence));
    }
    if unlisted.is_empty() {
        return None;
    }

    let mut finding = findings::unexpected_attribute(occurrence, &listed, &unlisted);
    // A masked value changes as a whole. If the intent lists a part of it, that part may be all
    // that changes, or it may not.
    let masked = BTreeSet::from_iter(values.masked);
    let may_all_be_listed = unlisted
        .iter()
        .all(|path| masked.contains(path) && has_listed_part(path, &listed));
    if may_all_be_listed {
        finding.verdict = Verdict::Unproven;
        finding.message =
            "changes inside a masked value, so which part changes cannot be told".into();
    }
    Some(finding)
}

/// Whether each of the attributes changes, or is inside a masked value that does.
pub fn may_all_change(occurrence: &Occurrence, attributes: &[String], evidence: &Evidence) -> bool {
    let mut masked = evidence.values(&occurrence.change).masked;
    masked.retain(|path| occurrence.paths.binary_search(path).is_ok());
    attributes.iter().all(|attribute| {
        let listed = BTreeSet::from([attribute.as_str()]);
        occurrence.changes(attribute) || masked.iter().any(|path| has_listed_part(path, &listed))
    })
}

/// Whether an attribute below this path is listed, as `tags.Owner` is below `tags`.
fn has_listed_part(path: &Path, listed: &BTreeSet<&str>) -> bool {
    let prefix = format!("{}.", show_path(&unmirrored(path)));
    listed
        .iter()
        .any(|attribute| attribute.starts_with(&prefix))
}
