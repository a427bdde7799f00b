//! Runs a rule on altered copies of one item, and notes whose answer changes.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use jaq_json::Val;

use super::places::put;
use super::plan_values::{resources, text_at};
use crate::deny::{self, Answer, Deny};
use crate::hidden::{Extent, Hidden};
use crate::items::Item;

/// For each subject whose answer is not known, a place that it depends on.
pub type Doubts<'i> = BTreeMap<String, &'i Hidden>;

pub struct Search<'s, 'i> {
    deny: &'s Deny<'s>,
    pub item: &'i Item<'i>,
    /// The answer for the item as it is.
    answer: &'s Answer,
    addresses: OnceCell<BTreeSet<&'i str>>,
    pub doubts: Doubts<'i>,
}

impl<'s, 'i> Search<'s, 'i> {
    pub fn new(deny: &'s Deny, item: &'i Item, answer: &'s Answer) -> Self {
        Self {
            deny,
            item,
            answer,
            addresses: OnceCell::new(),
            doubts: Doubts::new(),
        }
    }

    /// Whether the rule has only one answer for the item, and that is in doubt already.
    pub fn is_over(&self) -> bool {
        self.deny.subject.is_none() && !self.doubts.is_empty()
    }

    fn ask(&self, altered: &Val) -> Answer {
        let item = self.item;
        deny::answer_of(&self.deny.denials(altered, &item.facts, &item.subject))
    }

    /// Tries each of the values in all the places at once.
    pub fn try_each(&mut self, places: &[&'i Hidden], values: &[Val]) {
        self.try_rounds(places, values.len(), |round, _| Some(values[round].clone()));
    }

    /// `value_for` gives the value for a round and a position in `places`.
    pub fn try_rounds(
        &mut self,
        places: &[&'i Hidden],
        rounds: usize,
        value_for: impl Fn(usize, usize) -> Option<Val>,
    ) {
        // The first round copies the maps on the paths, and the others are written in place.
        let mut altered = self.item.value.clone();
        for round in 0..rounds {
            if self.is_over() {
                return;
            }
            if matches!(places[0].extent, Extent::SomeKeys(_)) {
                altered = self.item.value.clone();
            }
            for (position, hidden) in places.iter().enumerate() {
                if let Some(value) = value_for(round, position) {
                    put(&mut altered, hidden, value);
                }
            }
            self.try_value(&altered, places);
        }
    }

    /// Tries a copy of the item that differs from it in these places.
    pub fn try_value(&mut self, altered: &Val, places: &[&'i Hidden]) {
        // A value that the rule cannot run on is most likely of the wrong type, and shows nothing.
        let Ok(denied) = self.ask(altered) else {
            return;
        };
        let own_subject = &self.item.subject;
        let Ok(denied_before) = self.answer else {
            return self.doubt(own_subject, places);
        };
        for subject in denied_before.difference(&denied) {
            self.doubt(subject, places);
        }
        for subject in denied.difference(denied_before) {
            // Any other subject may have been computed from the guess.
            match self.is_address(subject) {
                true => self.doubt(subject, places),
                false => self.doubt(own_subject, places),
            }
        }
    }

    /// Doubts the item if the rule, which runs on it, fails with this value in these places.
    pub fn try_to_break(&mut self, places: &[&'i Hidden], value: &Val) {
        if self.is_over() || self.answer.is_err() {
            return;
        }
        let mut altered = self.item.value.clone();
        for hidden in places {
            put(&mut altered, hidden, value.clone());
        }
        let is_told_already =
            |hidden: &&Hidden| self.doubts.values().any(|it| it.path == hidden.path);
        if self.ask(&altered).is_err() && !places.iter().all(is_told_already) {
            self.doubt(&self.item.subject, places);
        }
    }

    fn is_address(&self, subject: &str) -> bool {
        let addresses = self.addresses.get_or_init(|| {
            let all = resources(&self.item.value);
            all.filter_map(|resource| text_at(resource, "address"))
                .collect()
        });
        addresses.contains(subject)
    }

    /// Blames the place that has most to do with the subject.
    fn doubt(&mut self, subject: &str, places: &[&'i Hidden]) {
        if self.doubts.contains_key(subject) {
            return;
        }
        let address = Val::from(subject.to_owned());
        let is_related = |hidden: &&&Hidden| match (&hidden.resource, &hidden.extent) {
            (Some(resource), _) if resource.address == subject => true,
            (_, Extent::PartOfList(Val::Arr(fullest))) => fullest.contains(&address),
            _ => false,
        };
        let blamed = places.iter().find(is_related).unwrap_or(&places[0]);
        self.doubts.insert(subject.into(), blamed);
    }
}
