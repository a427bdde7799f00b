//! What is known of each kind as data: the policy's `kinds`, `kinds.json` and `statusless.json`.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::object::LiveObject;
use crate::rules;
use crate::settings::Kind;
use crate::state::State;

pub struct Catalogue<'a> {
    entries: Vec<&'a Kind>,
    /// Each as `GROUP/Kind` or `GROUP/*`.
    statusless: BTreeSet<String>,
    /// A long list has few kinds, so each is looked up only once.
    known: RefCell<BTreeMap<String, KindEntries<'a>>>,
}

pub fn built_in() -> Vec<Kind> {
    serde_json::from_str(include_str!("../kinds.json")).expect("the kinds are tested")
}

impl<'a> Catalogue<'a> {
    /// `statusless` names the kinds whose schema, in the cluster, has no status.
    pub fn new(entries: impl Iterator<Item = &'a Kind>, mut statusless: BTreeSet<String>) -> Self {
        let by_group: BTreeMap<&str, Vec<&str>> =
            serde_json::from_str(include_str!("../statusless.json")).expect("the kinds are tested");
        for (group, kinds) in by_group {
            statusless.extend(kinds.iter().map(|kind| format!("{group}/{kind}")));
        }
        Self {
            entries: entries.collect(),
            statusless,
            known: RefCell::default(),
        }
    }

    pub fn entries_for(&self, group_kind: &str) -> KindEntries<'a> {
        let mut known = self.known.borrow_mut();
        known
            .entry(group_kind.into())
            .or_insert_with(|| self.look_up(group_kind))
            .clone()
    }

    fn look_up(&self, group_kind: &str) -> KindEntries<'a> {
        let mut entries = self.entries.clone();
        entries.retain(|entry| {
            entry
                .kinds
                .iter()
                .any(|pattern| pattern.matches(group_kind))
        });
        let (group, _kind) = group_kind.split_once('/').unwrap_or_default();
        let is_listed =
            self.statusless.contains(group_kind) || self.statusless.contains(&format!("{group}/*"));
        let is_statusless = is_listed || entries.iter().any(|entry| entry.statusless);
        KindEntries {
            entries,
            is_statusless,
        }
    }
}

#[derive(Clone)]
pub struct KindEntries<'a> {
    /// Those that cover one kind, with the policy's first.
    entries: Vec<&'a Kind>,
    pub is_statusless: bool,
}

impl KindEntries<'_> {
    /// The `ready` of the first entry that has one.
    pub fn required_conditions(&self) -> &[String] {
        match self.entries.iter().find(|entry| !entry.ready.is_empty()) {
            Some(entry) => &entry.ready,
            None => &[],
        }
    }

    /// What the first rule that matches the object says.
    pub fn apply_rules(&self, object: &LiveObject) -> Option<State> {
        let mut all_rules = self.entries.iter().flat_map(|entry| &entry.rules);
        all_rules.find_map(|rule| rules::apply(rule, object))
    }
}
