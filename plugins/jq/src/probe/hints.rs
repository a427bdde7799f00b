//! What a rule's code and sample suggest about the values that matter to it.

use std::collections::BTreeSet;

use jaq_json::Val;
use mergeproof_sdk::{Step, ValueExt};
use serde_json::{Map, Value, json};

use super::guesses;
use crate::hidden::{Extent, Hidden};
use crate::program::{to_jaq, words};
use crate::settings::{Each, Rule};

/// Each string costs two more runs of the rule for each hidden value, so their number is limited.
const MOST_STRINGS: usize = 40;

/// A secret inside a longer text is often a commit id or a digest, which has one of these lengths.
const HASH_LENGTHS: [usize; 5] = [8, 12, 32, 40, 64];
const HASH: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

pub struct Hints<'a> {
    /// The rule's `rejects` sample. Its values are known to make the rule fire.
    sample: &'a Value,
    each: Each,
    /// The words and strings in the rule, and in the variables that it uses.
    pub mentioned: BTreeSet<String>,
    /// The strings in the rule and in those variables.
    strings: Vec<String>,
    /// A few values of each type, and the rule's own strings.
    pub probes: Vec<Val>,
}

impl<'a> Hints<'a> {
    pub fn new(rule: &'a Rule, variables: &Map<String, Value>) -> Self {
        let source = source_with_variables(&rule.deny, variables);
        let strings = quoted_strings(&source);
        let mut mentioned: BTreeSet<String> = words(&source).map(String::from).collect();
        mentioned.extend(strings.iter().copied().map(String::from));
        Self {
            sample: &rule.rejects,
            each: rule.each,
            probes: probes(&mentioned, &strings).iter().map(to_jaq).collect(),
            strings: strings.into_iter().map(String::from).collect(),
            mentioned,
        }
    }

    /// Whether the rule may well read the place. A new resource has dozens of unknown values, and
    /// trying them all would be slow.
    pub fn is_worth_trying(&self, hidden: &Hidden) -> bool {
        let is_named = self.mentions_every_key(hidden.own_path());
        match hidden.extent {
            // Few constants are masked, and a rule reaches them by names that it does not spell out.
            _ if self.is_in_code(hidden) => true,
            Extent::PartOfList(_) => true,
            // Trying all of the sample's values at once tells nothing of one resource among many.
            Extent::Whole if hidden.resource.is_none() => is_named,
            // The sample's value may not have fitted a place that is partly readable.
            _ => is_named || self.value_in_sample(hidden).is_some(),
        }
    }

    fn is_in_code(&self, hidden: &Hidden) -> bool {
        self.each == Each::Plan && hidden.resource.is_none()
    }

    pub fn mentions_every_key(&self, path: &[Step]) -> bool {
        path.iter().all(|step| match step {
            Step::Key(key) => self.mentioned.contains(key),
            Step::Index(_) => true,
        })
    }

    pub fn values_for(&self, hidden: &Hidden) -> Vec<Val> {
        let mut samples = self.values_in_samples(hidden);
        if self.is_in_code(hidden) {
            // The sample may have its value at another depth of modules.
            add_leaves(self.sample, &mut samples);
        }
        match &hidden.extent {
            Extent::Whole if self.each == Each::Plan => {
                let samples = samples.into_iter().map(to_jaq);
                samples.chain(self.probes.iter().cloned()).collect()
            }
            Extent::Whole => self.probes.clone(),
            Extent::PartOfText(text) => {
                let own = self.strings.iter().map(String::as_str);
                let samples = samples.into_iter().filter_map(Value::as_str);
                let hashes = HASH_LENGTHS.map(|length| &HASH[..length]);
                guesses::texts(text, own.chain(samples).chain(hashes))
            }
            Extent::SomeKeys(keys) => guesses::members(keys, &self.mentioned, &self.probes),
            Extent::PartOfList(fullest) => vec![fullest.clone()],
        }
    }

    pub fn value_in_sample(&self, hidden: &Hidden) -> Option<&'a Value> {
        self.values_in_samples(hidden).first().copied()
    }

    /// A sample plan may hold several resources. Those of the place's own type come first.
    fn values_in_samples(&self, hidden: &Hidden) -> Vec<&'a Value> {
        let Some(resource) = &hidden.resource else {
            let value = self.value_in(self.sample, &hidden.path, self.each == Each::Change);
            return Vec::from_iter(value);
        };
        let lists = [self.sample.list("changes"), self.sample.list("unchanged")];
        let mut samples: Vec<&Value> = lists.into_iter().flatten().collect();
        samples.sort_by_key(|sample| sample.text("type") != resource.resource_type);
        let value_in = |sample| self.value_in(sample, hidden.own_path(), true);
        samples.into_iter().filter_map(value_in).collect()
    }

    /// A sample's first list item stands for the item at any position. Likewise, a member whose
    /// key the rule does not name stands for any other such member of a map.
    fn value_in(&self, sample: &'a Value, path: &[Step], is_change: bool) -> Option<&'a Value> {
        let mut value = sample;
        for (depth, step) in path.iter().enumerate() {
            // The attributes below `before` and `after` are no map, as each has its own meaning.
            let is_attribute = is_change && depth == 1;
            value = match step {
                Step::Index(_) => value.get(0)?,
                Step::Key(key) if value.get(key).is_some() => &value[key],
                Step::Key(key) if is_attribute || self.mentioned.contains(key) => return None,
                Step::Key(_) => {
                    let mut members = value.as_object()?.iter();
                    members.find(|(key, _)| !self.mentioned.contains(*key))?.1
                }
            };
        }
        Some(value)
    }
}

fn add_leaves<'a>(value: &'a Value, leaves: &mut Vec<&'a Value>) {
    let inner: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(members) => members.values().collect(),
        leaf => return leaves.push(leaf),
    };
    for value in inner {
        add_leaves(value, leaves);
    }
}

/// The JSON of each variable that the code uses, followed by the code.
fn source_with_variables(code: &str, variables: &Map<String, Value>) -> String {
    let mut source = String::new();
    for (name, value) in variables {
        if code.contains(&format!("${name}")) {
            source += &value.to_string();
        }
    }
    source + code
}

/// Splitting at quotes makes every second piece the inside of a string.
fn quoted_strings(source: &str) -> Vec<&str> {
    let strings = source.split('"').skip(1).step_by(2);
    strings.take(MOST_STRINGS).collect()
}

fn probes(mentioned: &BTreeSet<String>, strings: &[&str]) -> Vec<Value> {
    let mut with_every_key = Map::new();
    for key in mentioned {
        with_every_key.insert(key.clone(), json!("probe"));
    }
    let mut probes = vec![
        json!(true),
        json!(false),
        json!("probe"),
        json!(0),
        json!(1e15),
        json!([]),
        Value::Object(with_every_key),
    ];
    for text in strings {
        probes.push(json!(text));
        probes.push(json!([text]));
    }
    probes
}
