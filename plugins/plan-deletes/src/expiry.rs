//! `deletes-sooner`: a lifecycle rule now deletes something that no rule deleted before.

mod bound;

use std::collections::{BTreeMap, BTreeSet};

use catalogue::rules::{Expiry, Rule};
use mergeproof_sdk::Finding;

use self::bound::{Bound, Limit};
use crate::attributes::{Found, blocks, is_unchanged};
use crate::codes::Code;
use crate::conditions::{Holds, applies};
use crate::resource::{Resource, shown};

/// What one lifecycle rule deletes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Deletion<'a> {
    /// Every deletion of one resource has the same paths, in the same order.
    bounds: Vec<Bound<'a>>,
    /// Whether the rule is switched on, and deletes at all.
    applies: Holds,
}

pub fn findings(resource: &Resource, rule: &Rule, expiry: &Expiry) -> Vec<Finding> {
    let before = resource.before().find(&expiry.rules);
    let after = resource.after().find(&expiry.rules);
    if is_unchanged(&before, &after) {
        return Vec::new();
    }
    let old = deletions(rule, expiry, &before);
    let mut new = deletions(rule, expiry, &after);
    if let Some(path) = &expiry.owner {
        // A new backup schedule has made nothing yet that it could delete.
        let old_owners = BTreeSet::from_iter(blocks(&before).map(|block| block.first(path).text()));
        new.retain(|deletion| deletion.may_be_owned_by(path, &old_owners));
    }
    let by_prefix = index_by_prefix(&old);
    let attribute = match expiry.rules.as_str() {
        "" => old
            .iter()
            .chain(&new)
            .next()
            .map_or("", Deletion::first_path),
        rules => shown(rules),
    };

    let mut findings = Vec::new();
    for deletion in &new {
        if old.contains(deletion) {
            continue;
        }
        let is_covered = deletion.is_covered(&by_prefix);
        if is_covered == Holds::No && deletion.applies == Holds::Yes {
            let message = format!(
                "a rule in `{attribute}` now deletes what no rule deleted before: {}",
                deletion.describe()
            );
            let remedy =
                "Check the rule's filter and age, since it also acts on what is stored now.";
            findings.push(resource.loss(Code::DeletesSooner, attribute, message, remedy));
        } else if is_covered != Holds::Yes {
            let message = format!(
                "`{attribute}` has values that are unknown or masked, so it may delete more than before"
            );
            findings.push(resource.unknown_loss(attribute, message));
        }
    }
    findings
}

fn deletions<'a>(rule: &Rule, expiry: &'a Expiry, values: &[Found]) -> BTreeSet<Deletion<'a>> {
    let limits = [
        (Limit::AtLeast, &expiry.at_least[..]),
        (Limit::AtMost, &expiry.at_most),
        (Limit::Prefix, &expiry.prefix),
        (Limit::Suffix, &expiry.suffix),
        (Limit::AnyOf, &expiry.any_of),
        (Limit::AllOf, &expiry.all_of),
        (Limit::Same, &expiry.same),
        (Limit::Same, expiry.owner.as_slice()),
    ];
    let mut deletions = BTreeSet::new();
    for block in blocks(values) {
        let applies = applies(rule, block);
        if applies == Holds::No || !block.may_be_set() {
            continue;
        }
        let mut bounds = Vec::new();
        for (limit, paths) in limits {
            for path in paths {
                bounds.push(Bound::read(block, path, limit, expiry));
            }
        }
        deletions.insert(Deletion { bounds, applies });
    }
    deletions
}

/// A bucket can have a thousand rules, and only those with a shorter prefix can cover another.
type ByPrefix<'a> = BTreeMap<&'a str, Vec<&'a Deletion<'a>>>;

fn index_by_prefix<'a>(deletions: &'a BTreeSet<Deletion>) -> ByPrefix<'a> {
    let mut index = ByPrefix::new();
    for deletion in deletions {
        for prefix in deletion.prefixes() {
            index.entry(prefix).or_default().push(deletion);
        }
    }
    index
}

impl Deletion<'_> {
    /// The bound by which rules are indexed. A rule's other prefixes are compared one by one.
    fn indexed_bound(&self) -> Option<&Bound<'_>> {
        let bound = self
            .bounds
            .iter()
            .find(|bound| bound.limit == Limit::Prefix)?;
        (bound.is_readable() && !bound.values.is_empty()).then_some(bound)
    }

    /// There is always one, which is empty for a rule that may apply to any name.
    fn prefixes(&self) -> Vec<&str> {
        match self.indexed_bound() {
            Some(bound) => bound.values.iter().map(String::as_str).collect(),
            None => vec![""],
        }
    }

    /// Whether old rules already deleted all of it. Each prefix may be covered by another rule.
    fn is_covered(&self, old: &ByPrefix) -> Holds {
        let is_prefix_unreadable =
            |bound: &Bound| bound.limit == Limit::Prefix && !bound.is_readable();
        if self.bounds.iter().any(is_prefix_unreadable) {
            let answers = old.values().flatten().map(|old| old.covers(self));
            return answers.max().unwrap_or(Holds::No);
        }
        let answers = self.prefixes().into_iter();
        let answers = answers.map(|prefix| self.is_covered_under(prefix, old));
        answers.min().unwrap_or(Holds::No)
    }

    fn is_covered_under(&self, prefix: &str, old: &ByPrefix) -> Holds {
        let mut answer = Holds::No;
        for length in 0..=prefix.len() {
            let candidates = prefix.get(..length).and_then(|start| old.get(start));
            for candidate in candidates.into_iter().flatten() {
                answer = answer.max(candidate.covers_but_for_prefix(self));
                if answer == Holds::Yes {
                    return answer;
                }
            }
        }
        answer
    }

    fn covers(&self, new: &Self) -> Holds {
        let pairs = self.bounds.iter().zip(&new.bounds);
        let answers = pairs.map(|(old, new)| old.covers(new));
        answers.fold(self.applies, Holds::min)
    }

    /// For a rule that the index has found, and whose prefix is thus known to fit.
    fn covers_but_for_prefix(&self, new: &Self) -> Holds {
        let indexed = self.indexed_bound().map(|bound| bound.path);
        let mut answer = self.applies;
        for (old, new) in self.bounds.iter().zip(&new.bounds) {
            if answer != Holds::No && Some(old.path) != indexed {
                answer = answer.min(old.covers(new));
            }
        }
        answer
    }

    fn may_be_owned_by(&self, path: &str, owners: &BTreeSet<String>) -> bool {
        let mut names = self.bounds.iter().filter(|bound| bound.path == path);
        names.any(|name| {
            !name.is_readable() || name.values.is_empty() || !name.values.is_disjoint(owners)
        })
    }

    fn first_path(&self) -> &str {
        self.bounds.first().map_or("", |bound| shown(bound.path))
    }

    fn describe(&self) -> String {
        let mut parts = Vec::new();
        for bound in &self.bounds {
            let path = shown(bound.path);
            if !bound.values.is_empty() {
                let values = Vec::from_iter(bound.values.iter().map(String::as_str));
                parts.push(format!("{path}={}", values.join(",")));
            } else if bound.limit == Limit::Prefix && bound.is_readable() {
                parts.push(format!("no {path}"));
            }
        }
        if parts.is_empty() {
            return "it has no limit".into();
        }
        parts.join(", ")
    }
}
