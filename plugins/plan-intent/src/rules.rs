//! The `expect` and `allow` rules of the intents, and how often the plan meets each.

use std::collections::BTreeMap;

use mergeproof_sdk::intent::{Effect, Intent, Rule};
use mergeproof_sdk::{Evidence, Finding, Pattern, PatternIndex, Verdict};
use shared::effects::Occurrence;

use crate::attributes::may_all_change;
use crate::codes::Code;
use crate::findings;
use crate::values::Comparisons;

/// The rules of all the intents together.
pub struct Rules<'a> {
    tallies: Vec<Tally<'a>>,
    by_action: BTreeMap<Effect, ActionIndex>,
}

/// Finds, among the rules for one action, those that may match an address.
struct ActionIndex {
    /// The rules' positions among the tallies.
    positions: Vec<usize>,
    patterns: PatternIndex,
}

/// The list of an intent that a rule is in.
#[derive(Clone, Copy, PartialEq)]
enum List {
    Expect,
    Allow,
}

/// One rule, and how many of the plan's effects have met it so far.
struct Tally<'a> {
    rule: &'a Rule,
    list: List,
    times: usize,
    /// How many more may have met it, inside a masked value.
    unseen: usize,
    /// Why the first effect that the rule names, and that was not counted, fell short.
    near_miss: Option<String>,
}

impl<'a> Rules<'a> {
    pub fn new(intents: &'a [Intent]) -> Self {
        let mut tallies = Vec::new();
        for intent in intents {
            for rule in &intent.expect {
                tallies.push(Tally::new(rule, List::Expect));
            }
            for rule in &intent.allow {
                tallies.push(Tally::new(rule, List::Allow));
            }
        }
        let mut positions_by_action: BTreeMap<Effect, Vec<usize>> = BTreeMap::new();
        for (position, tally) in tallies.iter().enumerate() {
            let positions = positions_by_action.entry(tally.rule.action).or_default();
            positions.push(position);
        }
        let mut by_action = BTreeMap::new();
        for (action, positions) in positions_by_action {
            let rules = positions.iter().map(|&position| tallies[position].rule);
            let patterns = PatternIndex::new(rules.map(indexed_pattern));
            by_action.insert(
                action,
                ActionIndex {
                    positions,
                    patterns,
                },
            );
        }
        Self { tallies, by_action }
    }

    /// The rules whose action and address match an effect.
    pub fn naming(&self, occurrence: &Occurrence) -> Vec<&'a Rule> {
        let candidates = self.candidates(occurrence).into_iter();
        let rules = candidates.map(|position| self.tallies[position].rule);
        rules.filter(|rule| occurrence.is_named_by(rule)).collect()
    }

    /// Counts an effect towards each rule that names it, unless its values are another rule's.
    pub fn record(&mut self, occurrence: &Occurrence, values: &Comparisons, evidence: &Evidence) {
        for position in self.candidates(occurrence) {
            let tally = &mut self.tallies[position];
            if occurrence.is_named_by(tally.rule) && !values.is_passed_over(tally.rule) {
                tally.record(occurrence, evidence);
            }
        }
    }

    /// The positions, in order, of the rules that may name an effect.
    fn candidates(&self, occurrence: &Occurrence) -> Vec<usize> {
        let Some(index) = self.by_action.get(&occurrence.effect) else {
            return Vec::new();
        };
        let change = &occurrence.change;
        // A rule may name a move by its old address, and an output without its `output.`.
        let other_name = match occurrence.effect {
            Effect::Move => change.previous_address.as_deref(),
            Effect::Output => change.address.strip_prefix("output."),
            _ => None,
        };
        let mut found = index.patterns.candidates(&change.address);
        if let Some(name) = other_name {
            found.extend(index.patterns.candidates(name));
            found.sort_unstable();
            found.dedup();
        }
        found.into_iter().map(|own| index.positions[own]).collect()
    }

    /// The rules about this kind of effect, whatever their addresses.
    pub fn with_action(&self, action: Effect) -> impl Iterator<Item = &'a Rule> {
        let index = self.by_action.get(&action);
        let positions = index.into_iter().flat_map(|index| &index.positions);
        positions.map(|&position| self.tallies[position].rule)
    }

    /// A finding for each rule that was met too seldom or too often, once all effects are recorded.
    pub fn miscounts(&self) -> Vec<Finding> {
        self.tallies.iter().filter_map(Tally::miscount).collect()
    }
}

/// The pattern that a rule is looked up by. A rule with none is tried on every address.
fn indexed_pattern(rule: &Rule) -> Option<&Pattern> {
    let mut patterns = rule.address.iter().chain(&rule.from);
    patterns.find(|pattern| pattern.as_str() != "*")
}

impl<'a> Tally<'a> {
    fn new(rule: &'a Rule, list: List) -> Self {
        Self {
            rule,
            list,
            times: 0,
            unseen: 0,
            near_miss: None,
        }
    }

    /// Counts an effect that the rule names. In `expect`, it counts only if every listed attribute
    /// changes.
    fn record(&mut self, occurrence: &Occurrence, evidence: &Evidence) {
        if self.list == List::Expect
            && let Some(attributes) = &self.rule.attributes
            && let Some(unchanged) = occurrence.first_unchanged(attributes)
        {
            if may_all_change(occurrence, attributes, evidence) {
                self.unseen += 1;
            } else if self.near_miss.is_none() {
                let address = &occurrence.change.address;
                self.near_miss = Some(format!("`{unchanged}` does not change on {address}"));
            }
            return;
        }
        self.times += 1;
    }

    /// It is unproven unless it is the same whatever the masked values hold.
    fn miscount(&self) -> Option<Finding> {
        let fewest = self.miscount_if(self.times);
        let most = self.miscount_if(self.times + self.unseen);
        if fewest.as_ref().map(|it| &it.code) == most.as_ref().map(|it| &it.code) {
            return fewest;
        }
        let mut finding = fewest.or(most)?;
        finding.verdict = Verdict::Unproven;
        finding.message =
            "lists part of a masked value, so whether that part changes cannot be told".into();
        Some(finding)
    }

    fn miscount_if(&self, times: usize) -> Option<Finding> {
        let (code, wanted) = match (self.list, self.rule.count) {
            (List::Expect, None) if times == 0 => (Code::Missing, "at least 1".into()),
            (List::Expect, Some(count)) if times < count => (Code::Missing, count.to_string()),
            (List::Expect, Some(count)) if times > count => (Code::TooMany, count.to_string()),
            (List::Allow, Some(most)) if times > most => (Code::TooMany, format!("at most {most}")),
            _ => return None,
        };
        let actual = match &self.near_miss {
            Some(near_miss) => format!("{times}; {near_miss}"),
            None => times.to_string(),
        };
        Some(findings::miscount(code, self.rule, &wanted, &actual))
    }
}
