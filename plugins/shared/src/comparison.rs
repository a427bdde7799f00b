//! Compares what one plan says of a resource with what another says of it.

mod ignored;
mod node;
mod normalising;
mod stacks;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Path, Step, show_path};
use serde_json::Value;

pub use self::ignored::Ignored;
pub use self::node::Node;
use self::normalising::Likeness;
pub use self::stacks::{Objects, Tally, is_managed, landmarks, pair_plans};
use crate::{comparable, mirrors};

/// Matching a list's items in any order takes time with the square of their number.
const MOST_ITEMS_TO_MATCH: usize = 200;

/// A place where the two are not plainly the same.
#[derive(Debug)]
pub struct Difference {
    pub path: Path,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Both are known, and they differ.
    Differs,
    /// The expected value is known, and the actual one is not.
    NowUnknown,
    /// One of them is masked and the other is not.
    MaskedInOne,
    /// The expected value is unknown, so any value fits it.
    WasUnknown,
    /// Neither is known, so they may yet turn out to differ.
    StillUnknown,
    /// A list has the same items in another order, as a set may.
    Reordered,
    /// Both are masked, and are the same as far as they can be read.
    Secret,
    /// Nothing was set, and the provider may have filled in what is there now.
    Filled,
    /// They differ as a provider's own spelling of the same value would.
    Respelt,
}

impl Kind {
    /// Whether the actual value may well be the expected one.
    pub fn is_compatible(self) -> bool {
        !matches!(self, Self::Differs | Self::NowUnknown | Self::MaskedInOne)
    }
}

/// How one resource's values are compared.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub address: &'a str,
    /// Whether the expected values are digests, as in a receipt.
    pub is_digested: bool,
    /// Whether the actual values have been read back from the provider, and not merely planned.
    pub is_live: bool,
}

impl Comparison<'_> {
    /// The differences at and below one place.
    pub fn at(&self, path: &[Step], expected: &Node, actual: &Node) -> Vec<Difference> {
        let mut found = Vec::new();
        self.nodes(
            expected.at(path),
            actual.at(path),
            &mut path.to_vec(),
            &mut found,
        );
        found
    }

    fn nodes(&self, expected: &Node, actual: &Node, path: &mut Path, found: &mut Vec<Difference>) {
        let kind = match (expected, actual) {
            (Node::Unknown, Node::Unknown) => Some(Kind::StillUnknown),
            (Node::Unknown, _) => Some(Kind::WasUnknown),
            (_, Node::Unknown) => Some(Kind::NowUnknown),
            (Node::Absent | Node::Null, Node::Absent | Node::Null) => None,
            _ if self.is_live && self.is_unset(expected) && actual.is_unset() => None,
            _ if self.is_live && may_be_filled(expected, path) => Some(Kind::Filled),
            (Node::Map(expected), Node::Map(actual)) => {
                return self.maps(expected, actual, path, found);
            }
            (Node::List(expected), Node::List(actual)) => {
                return self.lists(expected, actual, path, found);
            }
            _ => self.leaves(expected, actual, path),
        };
        found.extend(kind.map(|kind| Difference {
            path: path.clone(),
            kind,
        }));
    }

    fn maps(
        &self,
        expected: &BTreeMap<String, Node>,
        actual: &BTreeMap<String, Node>,
        path: &mut Path,
        found: &mut Vec<Difference>,
    ) {
        let keys: BTreeSet<&String> = expected.keys().chain(actual.keys()).collect();
        for key in keys {
            path.push(Step::Key(key.clone()));
            let expected = expected.get(key).unwrap_or(&Node::Absent);
            self.nodes(
                expected,
                actual.get(key).unwrap_or(&Node::Absent),
                path,
                found,
            );
            path.pop();
        }
    }

    fn lists(
        &self,
        expected: &[Node],
        actual: &[Node],
        path: &mut Path,
        found: &mut Vec<Difference>,
    ) {
        if expected.len() != actual.len() {
            found.push(Difference {
                path: path.clone(),
                kind: Kind::Differs,
            });
            return;
        }
        let mut in_order = Vec::new();
        for (index, (expected, actual)) in (0..).zip(expected.iter().zip(actual)) {
            path.push(Step::Index(index));
            self.nodes(expected, actual, path, &mut in_order);
            path.pop();
        }
        // A plan writes a set as a list, in an order that follows from the members' values. So the
        // order changes when one becomes known, or when the provider fills one in.
        let may_be_reordered = self.is_live || expected.iter().any(Node::has_unknown);
        if may_be_reordered
            && !are_compatible(&in_order)
            && let Some(in_any_order) = self.in_any_order(expected, actual, path)
        {
            found.extend(in_any_order);
            found.push(Difference {
                path: path.clone(),
                kind: Kind::Reordered,
            });
        } else {
            found.extend(in_order);
        }
    }

    /// `None` unless each expected item has a compatible item of its own.
    fn in_any_order(
        &self,
        expected: &[Node],
        actual: &[Node],
        path: &mut Path,
    ) -> Option<Vec<Difference>> {
        let mut unmatched = BTreeMap::<String, Vec<usize>>::new();
        for (index, item) in actual.iter().enumerate() {
            unmatched
                .entry(self.key_of(item, false))
                .or_default()
                .push(index);
        }
        let mut left_over = Vec::new();
        for item in expected {
            let equals = unmatched.get_mut(&self.key_of(item, self.is_digested));
            if equals.and_then(Vec::pop).is_none() {
                left_over.push(item);
            }
        }
        if left_over.len() > MOST_ITEMS_TO_MATCH {
            return None;
        }
        // An unknown item fits anything, so it must not take what a known one needs.
        left_over.sort_by_key(|item| (matches!(item, Node::Unknown), item.has_unknown()));

        let mut candidates: Vec<usize> = unmatched.into_values().flatten().collect();
        let mut found = Vec::new();
        for item in left_over {
            found.extend(self.take_match(item, actual, &mut candidates, path)?);
        }
        Some(found)
    }

    fn take_match(
        &self,
        item: &Node,
        actual: &[Node],
        candidates: &mut Vec<usize>,
        path: &mut Path,
    ) -> Option<Vec<Difference>> {
        for (position, &index) in candidates.iter().enumerate() {
            let mut found = Vec::new();
            path.push(Step::Index(index as u32));
            self.nodes(item, &actual[index], path, &mut found);
            path.pop();
            if are_compatible(&found) {
                candidates.remove(position);
                return Some(found);
            }
        }
        None
    }

    /// A text that two items share only if they are equal.
    fn key_of(&self, item: &Node, is_digested_already: bool) -> String {
        let mut value = item.to_value();
        if self.is_digested && !is_digested_already {
            comparable::digest_leaves(self.address, &mut value);
        }
        format!("{} {value}", item.has_unknown())
    }

    fn leaves(&self, expected: &Node, actual: &Node, path: &[Step]) -> Option<Kind> {
        if expected.is_secret() != actual.is_secret() && expected.is_leaf() && actual.is_leaf() {
            let is_same = self.are_equal(expected, actual);
            return if is_same {
                None
            } else {
                Some(Kind::MaskedInOne)
            };
        }
        if self.are_equal(expected, actual) {
            return expected.is_secret().then_some(Kind::Secret);
        }
        if !self.is_live {
            return Some(Kind::Differs);
        }
        let (
            Node::Leaf {
                value: expected, ..
            },
            Node::Leaf { value: actual, .. },
        ) = (expected, actual)
        else {
            return Some(Kind::Differs);
        };
        match normalising::likeness(expected, actual, path) {
            Likeness::Same => None,
            Likeness::Respelt => Some(Kind::Respelt),
            Likeness::Different => Some(Kind::Differs),
        }
    }

    fn are_equal(&self, expected: &Node, actual: &Node) -> bool {
        match (expected, actual) {
            (
                Node::Leaf {
                    value: expected, ..
                },
                Node::Leaf { value: actual, .. },
            ) => self.is_value(expected, actual),
            _ => false,
        }
    }

    /// Whether an expected leaf is, or is the digest of, this value.
    pub fn is_value(&self, expected: &Value, actual: &Value) -> bool {
        if self.is_digested {
            *expected == comparable::digest(self.address, actual)
        } else {
            expected == actual
        }
    }

    fn is_unset(&self, expected: &Node) -> bool {
        match expected {
            Node::Leaf { value, .. } if self.is_digested => {
                let blanks = [Value::from(""), Value::from(false), Value::from(0)];
                blanks.iter().any(|blank| self.is_value(value, blank))
            }
            _ => expected.is_unset(),
        }
    }
}

fn are_compatible(differences: &[Difference]) -> bool {
    differences
        .iter()
        .all(|difference| difference.kind.is_compatible())
}

/// A plan lists every attribute, if only as null. So an absent one is the key of a map, which only
/// the code adds to, apart from the labels that a cloud adds under its own prefix.
fn may_be_filled(expected: &Node, path: &[Step]) -> bool {
    match (expected, path) {
        (Node::Absent, [_attribute]) => true,
        (Node::Absent, [Step::Key(attribute), .., Step::Key(key)]) => {
            let is_of_cloud = ["aws:", "goog-", "hidden-"]
                .iter()
                .any(|start| key.starts_with(start));
            is_of_cloud || mirrors::source_of(attribute).is_some()
        }
        (Node::Null, _) => true,
        (Node::List(items), _) => items.is_empty(),
        (Node::Map(members), [_, ..]) => members.is_empty(),
        _ => false,
    }
}

/// An attribute with its resource's address, for a gap.
pub fn place(address: &str, path: &[Step]) -> String {
    match show_path(path) {
        attribute if attribute.is_empty() || attribute.starts_with('[') => {
            format!("{address}{attribute}")
        }
        attribute => format!("{address}.{attribute}"),
    }
}

/// The first few, and how many more there are.
pub fn some_of(places: &BTreeSet<String>) -> String {
    const SHOWN: usize = 5;

    let first: Vec<&str> = places.iter().take(SHOWN).map(String::as_str).collect();
    match places.len().saturating_sub(SHOWN) {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
