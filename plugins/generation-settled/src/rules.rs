//! Matches one `when` and `then` rule against an object.

use mergeproof_sdk::Pattern;
use shared::json::{is_set, to_text};
use shared::masking::{Text, View};

use crate::object::LiveObject;
use crate::settings::Rule;
use crate::state::{Standing, State};

/// The rule's answer, or `None` unless everything in its `when` matches.
pub fn apply(rule: &Rule, object: &LiveObject) -> Option<State> {
    let mut matches = Vec::new();
    let mut masked_key = None;
    for (key, pattern) in &rule.when {
        let pattern = Pattern::new(to_text(pattern));
        let found = look_up(object, key);
        if let Some(description) = describe_match(&found, key, &pattern) {
            matches.push(description);
        } else if found
            .iter()
            .any(|it| it.text.is_masked() && it.text.may_match(&pattern))
        {
            masked_key = Some(key);
        } else {
            return None;
        }
    }
    if let Some(key) = masked_key {
        return Some(Standing::Masked.because(key));
    }
    for key in rule.when.keys() {
        let Some(name) = key.strip_prefix("condition.") else {
            continue;
        };
        let observed = object.conditions.get(name).observed_generation();
        if let Some(stale) = State::if_stale(&object.metadata, observed) {
            return Some(stale);
        }
    }
    if rule.then == Standing::Pass {
        return Some(State::settled());
    }
    let why = match &rule.because {
        Some(because) => because.clone(),
        None => matches.join("; "),
    };
    Some(rule.then.because(why))
}

/// Something that a key of `when` finds in an object.
struct Found {
    /// What the pattern is matched against.
    text: Text,
    /// How a finding's message puts it.
    description: String,
}

/// What `key` finds, in words, if it matches. An empty pattern matches when nothing is there.
fn describe_match(found: &[Found], key: &str, pattern: &Pattern) -> Option<String> {
    if pattern.as_str().is_empty() {
        if found.is_empty() {
            return Some(format!("it has no {key}"));
        }
        return None;
    }
    let matching = found.iter().find(|it| it.text.must_match(pattern))?;
    Some(matching.description.clone())
}

fn look_up(object: &LiveObject, key: &str) -> Vec<Found> {
    let mut found = Vec::new();
    if let Some(name) = key.strip_prefix("condition.") {
        if let Some(condition) = object.conditions.find(name) {
            found.push(Found {
                text: Text::new(
                    format!("{}/{}", condition.status(), condition.reason()),
                    false,
                ),
                description: condition.to_string(),
            });
        }
        return found;
    }
    for view in values_at(object.view(), key) {
        // An empty value counts as missing, but a rule can ask for `false`.
        if is_set(view.value) || view.value.is_boolean() {
            let text = view.text();
            let description = format!("{key} is {text}");
            found.push(Found { text, description });
        }
    }
    found
}

/// The values at `annotation.KEY`, or at a dotted path in which `*` is every item of a list.
fn values_at<'a>(content: View<'a>, key: &str) -> Vec<View<'a>> {
    if let Some(annotation) = key.strip_prefix("annotation.") {
        return vec![at(content, "metadata.annotations").get(annotation)];
    }
    if let Some((list, within_item)) = key.split_once(".*") {
        let items = at(content, list).items();
        return items.map(|item| at(item, within_item)).collect();
    }
    vec![at(content, key)]
}

fn at<'a>(mut view: View<'a>, dotted: &str) -> View<'a> {
    for step in dotted.split('.').filter(|step| !step.is_empty()) {
        view = match step.parse() {
            Ok(index) if view.value.is_array() => view.item(index),
            _ => view.get(step),
        };
    }
    view
}
