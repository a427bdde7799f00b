//! Finds out whether a rule's answer depends on a value that is unknown or masked.
//!
//! jq cannot compute with "unknown", so other values are tried in the hidden one's place. If one
//! of them changes the answer, the answer is not known. This is a search, not a proof.
//!
//! Each try runs the rule again. A plan can have thousands of hidden places, so those that a rule
//! cannot tell apart are tried together.

mod guesses;
mod hints;
mod places;
mod plan_values;
mod search;

use std::collections::BTreeMap;

use jaq_json::Val;
use mergeproof_sdk::Step;
use serde_json::{Map, Value, json};

use crate::deny::{Answer, Deny};
use crate::fields::{ChangeField, Reads};
use crate::hidden::{Extent, Hidden};
use crate::items::Item;
use crate::program::to_jaq;
use crate::settings::{Each, Rule};
use hints::Hints;
use places::{is_whole_secret, put};
use plan_values::PlanValues;
pub use search::Doubts;
use search::Search;

/// Places that get their guesses at the same time.
type Group<'i> = Vec<&'i Hidden>;

pub struct Prober<'a> {
    hints: Hints<'a>,
    is_about_plans: bool,
    reads: Reads,
}

impl<'a> Prober<'a> {
    pub fn new(rule: &'a Rule, variables: &Map<String, Value>, reads: Reads) -> Self {
        Self {
            hints: Hints::new(rule, variables),
            is_about_plans: rule.each == Each::Plan,
            reads,
        }
    }

    /// The subjects for which another value in a hidden place would change `answer`.
    pub fn doubts<'i>(&self, deny: &Deny, item: &'i Item, answer: &Answer) -> Doubts<'i> {
        let mut places: Group = item.hidden.iter().collect();
        places.retain(|hidden| self.is_read(hidden));
        if places.is_empty() {
            return Doubts::new();
        }
        let mut search = Search::new(deny, item, answer);
        self.try_sample(&places, &mut search);

        let mut likely = places.clone();
        likely.retain(|hidden| self.hints.is_worth_trying(hidden));
        let groups = self.groups(likely);
        for group in &groups {
            self.try_guesses(group, &mut search);
        }
        if self.is_about_plans {
            self.try_values_of_plan(&groups, &mut search);
        }

        let mut secrets = places;
        secrets.retain(|hidden| is_whole_secret(&item.value, hidden));
        // No guess can match every pattern, but a rule that fails on a number reads the text.
        for group in self.groups(secrets.clone()) {
            search.try_to_break(&group, &to_jaq(&json!(0)));
        }
        // Several secrets may have to agree, as the two ends of a range of ports do.
        secrets.retain(|hidden| self.hints.mentions_every_key(hidden.own_path()));
        if secrets.len() > 1 {
            search.try_each(&secrets, &self.hints.probes);
        }
        search.doubts
    }

    /// A plan also holds the parts that only other rules read.
    fn is_read(&self, hidden: &Hidden) -> bool {
        match hidden.path.first() {
            Some(Step::Key(name)) if self.is_about_plans => name
                .parse()
                .is_ok_and(|field| self.reads.plan.contains(&field)),
            _ => true,
        }
    }

    /// In a plan, places belong together if they differ only in names that the rule does not use.
    fn groups<'i>(&self, places: Group<'i>) -> Vec<Group<'i>> {
        if !self.is_about_plans {
            return places.into_iter().map(|hidden| vec![hidden]).collect();
        }
        let mut groups = BTreeMap::<_, Group>::new();
        for hidden in places {
            let mut names = Vec::from_iter(hidden.resource.as_ref().map(|it| &it.resource_type));
            for step in hidden.own_path() {
                if let Step::Key(key) = step {
                    names.push(key);
                }
            }
            names.retain(|name| self.hints.mentioned.contains(*name));
            let extent = match hidden.extent {
                Extent::Whole => 0,
                Extent::PartOfText(_) => 1,
                Extent::SomeKeys(_) => 2,
                Extent::PartOfList(_) => 3,
            };
            groups.entry((names, extent)).or_default().push(hidden);
        }
        groups.into_values().collect()
    }

    /// The sample's values go in all at once, since a rule may need several of them to fire.
    fn try_sample<'i>(&self, places: &Group<'i>, search: &mut Search<'_, 'i>) {
        let mut altered = search.item.value.clone();
        let mut filled = Group::new();
        for hidden in places {
            if let Some(sample) = self.hints.value_in_sample(hidden)
                && let Some(value) = guesses::like_sample(&hidden.extent, sample)
            {
                put(&mut altered, hidden, value);
                filled.push(hidden);
            }
        }
        if !filled.is_empty() {
            search.try_value(&altered, &filled);
        }
    }

    fn try_guesses<'i>(&self, group: &Group<'i>, search: &mut Search<'_, 'i>) {
        if search.is_over() {
            return;
        }
        // Places that are wholly hidden mostly have the same guesses, which are then made once.
        let is_uniform = |hidden: &&Hidden| {
            matches!(hidden.extent, Extent::Whole)
                && self.hints.mentions_every_key(hidden.own_path())
        };
        if group.iter().all(is_uniform) {
            search.try_each(group, &self.hints.values_for(group[0]));
            return;
        }
        let guesses: Vec<Vec<Val>> = group.iter().map(|it| self.hints.values_for(it)).collect();
        let rounds = guesses.iter().map(Vec::len).max().unwrap_or_default();
        search.try_rounds(group, rounds, |round, place| {
            guesses[place].get(round).cloned()
        });
    }

    /// A rule that compares resources is sensitive to values that its code does not hold.
    fn try_values_of_plan<'i>(&self, groups: &[Group<'i>], search: &mut Search<'_, 'i>) {
        let known = PlanValues::new(&search.item.value, &self.hints.mentioned);
        for group in groups {
            let (Some(resource), Extent::Whole) = (&group[0].resource, &group[0].extent) else {
                continue;
            };
            // Unknown values all read as null, but need not be equal.
            search.try_rounds(group, 1, |_, place| Some(format!("probe-{place}").into()));
            // A rule that follows references has a better way to tell what an unknown value names.
            if self.reads.has(ChangeField::References) {
                continue;
            }
            for values in known.likely_for(&resource.resource_type, group[0].own_path()) {
                let rounds = values
                    .len()
                    .div_ceil(group.len())
                    .min(plan_values::MOST_ROUNDS);
                let value_for = |round, place| values.get(round * group.len() + place).cloned();
                search.try_rounds(group, rounds, value_for);
            }
        }
    }
}
