//! Tells whether two plans are of one stack. Every environment has the same addresses, so only the
//! identities of the objects at those addresses can tell.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Action, Change};
use serde_json::Value;

use super::Comparison;
use crate::{addresses, comparable};

/// Some of a plan's existing objects: from each one's address to its [`comparable::identity`].
pub type Objects = BTreeMap<String, Value>;

/// How many of one plan's objects another plan has too, and which it has others in place of.
#[derive(Default)]
pub struct Tally {
    pub same: usize,
    pub different: Vec<String>,
}

impl Tally {
    /// Counts one object. Says whether it is the same, unless the identities have nothing in common.
    pub fn add(
        &mut self,
        comparison: Comparison,
        expected: &Value,
        actual: &Value,
    ) -> Option<bool> {
        let mut is_same = None;
        for (attribute, expected) in expected.as_object().into_iter().flatten() {
            if let Some(actual) = actual.get(attribute) {
                let is_equal =
                    comparison.is_value(expected, actual) || is_same_text(expected, actual);
                is_same = Some(is_equal && is_same != Some(false));
            }
        }
        match is_same? {
            true => self.same += 1,
            false => self.different.push(comparison.address.into()),
        }
        is_same
    }

    /// Another change may have replaced a few objects in between, but hardly one in three. Two
    /// stacks may share many, since an id is often a name or a digest of the content.
    pub fn shows_another_stack(&self) -> bool {
        !self.different.is_empty() && self.different.len() * 2 >= self.same
    }

    pub fn shows_same_stack(&self) -> bool {
        self.same > 0 && !self.shows_another_stack()
    }
}

/// Azure does not keep the case of an id.
fn is_same_text(first: &Value, second: &Value) -> bool {
    match (first.as_str(), second.as_str()) {
        (Some(first), Some(second)) => {
            first.starts_with("/subscriptions/") && first.eq_ignore_ascii_case(second)
        }
        _ => false,
    }
}

/// Whether it is an object of the stack's own, and not a data source or an ephemeral resource.
pub fn is_managed(change: &Change) -> bool {
    change.action != Action::Read && !addresses::is_only_read(&change.address)
}

/// The unchanged resources of one plan whose identities are worth comparing.
pub fn landmarks<'a>(
    unchanged: impl Iterator<Item = &'a Change>,
) -> impl Iterator<Item = &'a Change> {
    let mut managed: Vec<&Change> = unchanged.filter(|change| is_managed(change)).collect();
    managed.sort_by_key(|change| &change.address);
    comparable::landmarks(managed)
}

/// For each of the first plans, the position of the one among the second that is for its stack.
///
/// Terragrunt prints its units in any order. So plans are paired by how many `marks` they share,
/// such as a unit's name, an object or an address. Plans that share none are paired in order.
pub fn pair_plans(first: &[BTreeSet<String>], second: &[BTreeSet<String>]) -> Vec<Option<usize>> {
    let mut holders = BTreeMap::<&str, Vec<usize>>::new();
    for (position, marks) in second.iter().enumerate() {
        for mark in marks {
            holders.entry(mark).or_default().push(position);
        }
    }
    let mut scores = BTreeMap::<(usize, usize), usize>::new();
    for (own, marks) in first.iter().enumerate() {
        for others in marks.iter().filter_map(|mark| holders.get(mark.as_str())) {
            // A mark that only one plan has says more than any number that many have.
            let weight = if others.len() == 1 { 1_000 } else { 1 };
            for &other in others {
                *scores.entry((own, other)).or_default() += weight;
            }
        }
    }
    let mut best_first: Vec<_> = scores.into_iter().collect();
    best_first.sort_by_key(|(_, score)| std::cmp::Reverse(*score));

    let mut partners = vec![None; first.len()];
    let mut free: BTreeSet<usize> = (0..second.len()).collect();
    for ((own, other), _) in best_first {
        if partners[own].is_none() && free.remove(&other) {
            partners[own] = Some(other);
        }
    }
    for partner in &mut partners {
        if partner.is_none() {
            *partner = free.pop_first();
        }
    }
    partners
}
