//! What a plan does, in an intent's terms.
//!
//! `plan-intent` judges these effects and `intent-draft` describes them. Both read a plan through
//! this module, so that a draft passes on the plan that it was made from.

use std::collections::BTreeSet;

use mergeproof_sdk::intent::{Effect, Rule};
use mergeproof_sdk::{
    Action, Change, Evidence, Path, Pattern, Section, Step, Values, show_path, value_at,
};

use crate::json::is_set;
use crate::mirrors::unmirrored;

/// One effect on one resource. A resource that is imported and updated has two.
pub struct Occurrence {
    pub effect: Effect,
    pub change: Change,
    /// For an update or a replace, what changes. The empty path stands for a change that the plan
    /// does not show.
    pub paths: Vec<Path>,
}

/// Attributes of an imported resource that go from unset to an empty default, such as `false`.
/// The provider does that by itself, so it does not count as an update.
pub struct FilledDefaults {
    pub change: Change,
    pub paths: Vec<Path>,
}

/// Everything that the plans in the `plan` evidence do.
#[derive(Default)]
pub struct Effects {
    pub occurrences: Vec<Occurrence>,
    pub filled_defaults: Vec<FilledDefaults>,
    /// Changes whose action the host does not know.
    pub unknown_actions: Vec<Change>,
}

impl Effects {
    /// The effects on resources, then on outputs, then the invocations, each in the plan's order.
    pub fn of(evidence: &Evidence) -> Self {
        let mut effects = Self::default();
        for change in evidence.changes("plan") {
            effects.add_resource(change, evidence);
        }
        for output in evidence.section("plan", Section::Outputs) {
            effects.add(Effect::Output, &output);
        }
        for invocation in evidence.section("plan", Section::Invocations) {
            effects.add(Effect::Invoke, &invocation);
        }
        effects
    }

    fn add_resource(&mut self, change: Change, evidence: &Evidence) {
        if change.previous_address.is_some() {
            self.add(Effect::Move, &change);
        }
        if change.imported {
            self.add(Effect::Import, &change);
        }
        match change.action {
            Action::Create => self.add(Effect::Create, &change),
            Action::Delete => self.add(Effect::Delete, &change),
            Action::Forget => self.add(Effect::Forget, &change),
            Action::Replace => self.add_replace(change, evidence),
            Action::Update => self.add_update(change, evidence),
            Action::Unknown => self.unknown_actions.push(change),
            Action::NoOp | Action::Read | Action::Invoke => {
                if let Some(path) = removed_protection(&change) {
                    self.add_with_paths(Effect::Update, &change, vec![path]);
                }
            }
        }
    }

    fn add_replace(&mut self, change: Change, evidence: &Evidence) {
        // Every computed attribute of a new object is unknown, which says nothing about the edit.
        let unknown = BTreeSet::from_iter(evidence.values(&change).unknown);
        let mut paths = evidence.changed_paths(&change);
        paths.retain(|path| !unknown.contains(path));
        paths.extend_from_slice(&change.replace_paths);
        paths.extend(removed_protection(&change));
        self.add_with_paths(Effect::Replace, &change, paths);
    }

    fn add_update(&mut self, change: Change, evidence: &Evidence) {
        let mut paths = evidence.changed_paths(&change);
        let mut filled = Vec::new();
        if change.imported {
            let values = evidence.values(&change);
            filled.extend(paths.extract_if(.., |path| is_filled_default(&values, path)));
        }
        paths.extend(removed_protection(&change));

        let only_fills_defaults = paths.is_empty() && !filled.is_empty();
        if !only_fills_defaults {
            self.add_with_paths(Effect::Update, &change, paths);
        }
        if !filled.is_empty() {
            self.filled_defaults.push(FilledDefaults {
                change,
                paths: filled,
            });
        }
    }

    fn add(&mut self, effect: Effect, change: &Change) {
        self.occurrences.push(Occurrence {
            effect,
            change: change.clone(),
            paths: Vec::new(),
        });
    }

    fn add_with_paths(&mut self, effect: Effect, change: &Change, mut paths: Vec<Path>) {
        paths.sort();
        paths.dedup();
        if paths.is_empty() {
            // Something changes and the plan does not show what. No attribute covers the empty
            // path, so an intent that lists attributes cannot pass it.
            paths.push(Path::new());
        }
        self.occurrences.push(Occurrence {
            effect,
            change: change.clone(),
            paths,
        });
    }
}

/// Pulumi's `protect` is an option and not an attribute. Switching it off counts as a change to
/// an attribute of that name, so that an intent has to list it.
fn removed_protection(change: &Change) -> Option<Path> {
    if !change.removes_protection() {
        return None;
    }
    Some(vec![Step::Key("protect".into())])
}

fn is_filled_default(values: &Values, path: &[Step]) -> bool {
    let was_unset = value_at(&values.before, path).is_null();
    let is_empty = !is_set(value_at(&values.after, path));
    was_unset && is_empty && !values.is_unknown(path)
}

impl Occurrence {
    /// Whether the rule's action and addresses match. Its attributes and count are not looked at.
    pub fn is_named_by(&self, rule: &Rule) -> bool {
        if rule.action != self.effect {
            return false;
        }
        let address = &self.change.address;
        if rule.matches(address, self.change.previous_address.as_deref()) {
            return true;
        }
        // An intent may write `url` for `output.url`.
        match address.strip_prefix("output.") {
            Some(name) if self.effect == Effect::Output => rule.matches(name, None),
            _ => false,
        }
    }

    /// The first of these attributes that does not change.
    pub fn first_unchanged<'a>(&self, attributes: &'a [String]) -> Option<&'a String> {
        attributes.iter().find(|attribute| !self.changes(attribute))
    }

    /// Whether this attribute, or anything below it, changes.
    pub fn changes(&self, attribute: &str) -> bool {
        self.paths.iter().any(|path| covers(attribute, path))
    }
}

/// Whether an intent's attribute names this path, one above it, or the one that it mirrors.
pub fn covers(attribute: &str, path: &[Step]) -> bool {
    let pattern = Pattern::new(attribute);
    names_path_or_ancestor(&pattern, path) || names_path_or_ancestor(&pattern, &unmirrored(path))
}

/// An intent may write a path as reports do, `tags["a.b"]`, or with dots alone, `tags.a.b`.
fn names_path_or_ancestor(pattern: &Pattern, path: &[Step]) -> bool {
    for length in 1..=path.len() {
        let ancestor = &path[..length];
        if pattern.matches(&show_path(ancestor)) || pattern.matches(&dotted(ancestor)) {
            return true;
        }
    }
    false
}

pub fn dotted(path: &[Step]) -> String {
    let mut words = Vec::new();
    for step in path {
        match step {
            Step::Key(key) => words.push(key.clone()),
            Step::Index(index) => words.push(index.to_string()),
        }
    }
    words.join(".")
}

#[cfg(test)]
mod tests {
    use mergeproof_sdk::testing::Fake;
    use serde_json::{Value, json};
    use test_case::test_case;

    use super::*;

    #[test_case(json!({"public": false}) => vec!["import"]; "only fills a default")]
    #[test_case(json!({"public": true}) => vec!["import", "update"]; "sets a value")]
    #[test_case(json!({}) => vec!["import", "update"]; "does not show what changes")]
    fn the_update_of_an_import(after: Value) -> Vec<String> {
        let plan = Fake::default()
            .update("t.a", json!({}), after)
            .with(|change, _| change.imported = true);
        let occurrences = Effects::of(&plan.into()).occurrences;
        occurrences.iter().map(|it| it.effect.word()).collect()
    }

    #[test_case(false => 1; "an empty default")]
    #[test_case(true => 0; "another value")]
    fn an_import_notes_what_it_fills_in(public: bool) -> usize {
        let plan = Fake::default()
            .update("t.a", json!({}), json!({"public": public}))
            .with(|change, _| change.imported = true);
        Effects::of(&plan.into()).filled_defaults.len()
    }
}
