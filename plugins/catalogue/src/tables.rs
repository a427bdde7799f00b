//! The catalogue as `build.rs` compiled it.
//!
//! The names are in finite state transducers, which are searched as they lie in memory and store
//! the parts that names share only once. Each gives a position in `ENTRIES`.

use fst::raw::{Fst, Node, Output};
use mergeproof_sdk::{Class, Pattern};

use crate::rules::Rule;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
static TYPES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/types.fst"));
static TWINS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/twins.fst"));

fn open(bytes: &'static [u8]) -> Fst<&'static [u8]> {
    Fst::new(bytes).expect("the build wrote it")
}

/// A type or kind that the catalogue lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry(u64);

impl Entry {
    /// The entry with exactly this name, or the one whose twin has it.
    pub fn find(name: &str) -> Option<Self> {
        let position = open(TYPES).get(name).or_else(|| open(TWINS).get(name))?;
        Some(Self(position.value()))
    }

    /// Like [`Self::find`], without regard to case or underscores. Tools differ on where a word
    /// ends, as in `eventhub` and `EventHub`.
    pub fn find_loosely(name: &str) -> Option<Self> {
        if let Some(entry) = Self::find(name) {
            return Some(entry);
        }
        let letters = name.replace('_', "");
        let types = open(TYPES);
        search(&types, types.root(), Output::zero(), letters.as_bytes()).map(Self)
    }

    pub fn name(self) -> String {
        let name = open(TYPES).get_key(self.0).unwrap_or_default();
        String::from_utf8_lossy(&name).into_owned()
    }

    pub fn class(self) -> Class {
        ENTRIES[self.0 as usize].0
    }

    pub fn rules(self) -> Vec<Rule> {
        let set = RULE_SETS[usize::from(ENTRIES[self.0 as usize].1)];
        set.iter().copied().map(rule).collect()
    }
}

/// The position of a name that goes on from `node` with these letters, and any underscores.
fn search(types: &Fst<&[u8]>, node: Node, so_far: Output, letters: &[u8]) -> Option<u64> {
    let [letter, others @ ..] = letters else {
        let position = so_far.cat(node.final_output());
        return node.is_final().then(|| position.value());
    };
    for transition in node.transitions() {
        let rest = match transition.inp {
            b'_' => letters,
            own if own.eq_ignore_ascii_case(letter) => others,
            _ => continue,
        };
        let next = types.node(transition.addr);
        if let Some(position) = search(types, next, so_far.cat(transition.out), rest) {
            return Some(position);
        }
    }
    None
}

fn rule(position: u16) -> Rule {
    serde_json::from_str(RULES[usize::from(position)]).expect("a test reads every rule")
}

fn any_matches(pattern: &str, names: &[String]) -> bool {
    let pattern = Pattern::new(pattern);
    names.iter().any(|name| pattern.matches(name))
}

/// The class of a type that is not listed, if it belongs to a family that is.
pub fn class_by_pattern(names: &[String]) -> Option<Class> {
    let mut families = CLASS_PATTERNS.iter();
    let (_, class) = families.find(|(pattern, _)| any_matches(pattern, names))?;
    Some(*class)
}

/// The rules for all types.
pub fn common_rules() -> Vec<Rule> {
    COMMON_RULES.iter().copied().map(rule).collect()
}

/// The rules for a type that is not listed.
pub fn rules_by_pattern(names: &[String]) -> Vec<Rule> {
    let mut positions = Vec::new();
    for (pattern, position) in RULE_PATTERNS {
        if any_matches(pattern, names) {
            positions.push(*position);
        }
    }
    positions.dedup();
    positions.into_iter().map(rule).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_can_be_read() {
        assert!(!RULES.is_empty());
        for text in RULES {
            if let Err(error) = serde_json::from_str::<Rule>(text) {
                panic!("{text}: {error}");
            }
        }
    }

    #[test]
    fn every_entry_is_found_by_its_own_name() {
        for position in 0..ENTRIES.len() as u64 {
            let entry = Entry(position);
            assert_eq!(Entry::find(&entry.name()), Some(entry));
        }
    }

    #[test]
    fn a_new_type_has_the_class_and_the_rules_of_its_family() {
        let names = ["google_novelty_iam_binding".to_owned()];
        assert_eq!(class_by_pattern(&names), Some(Class::Access));
        assert!(!rules_by_pattern(&names).is_empty());
    }

    #[test]
    fn a_type_of_no_family_has_neither() {
        let names = ["acme_novelty_iam_binding".to_owned()];
        assert_eq!(class_by_pattern(&names), None);
        assert!(rules_by_pattern(&names).is_empty());
    }
}
