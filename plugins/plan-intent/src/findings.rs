//! The wording of the findings. Each failure shows what was `expected` beside what is `actual`.

use std::collections::BTreeSet;

use mergeproof_sdk::intent::{Effect, Rule};
use mergeproof_sdk::{Change, Finding, Path, Pattern, Risk, show_path};
use shared::codes::FindingCode;
use shared::effects::{FilledDefaults, Occurrence};
use shared::mirrors::unmirrored;

use crate::codes::Code;

const FIX: &str = "Change the code until the plan matches. \
                   If the intent is wrong, ask the person who requested it.";
const MOST_RULES_SHOWN: usize = 3;
const MOST_PATHS_SHOWN: usize = 8;

pub fn kept(occurrence: &Occurrence, pattern: &Pattern) -> Finding {
    Code::Kept
        .fail(&occurrence.change.address, "must not change")
        .risk(risk_of(occurrence.effect))
        .detail("expected", format!("keep {pattern}"))
        .detail("actual", describe_effect(occurrence, &occurrence.paths))
        .fix(FIX)
}

/// `similar_rules` have the same action, and name other resources.
pub fn unexpected<'a>(
    occurrence: &Occurrence,
    similar_rules: impl Iterator<Item = &'a Rule>,
) -> Finding {
    let action = occurrence.effect.word();
    let shown_rules = similar_rules.take(MOST_RULES_SHOWN);
    let similar: Vec<String> = shown_rules.map(describe_rule).collect();
    let expected = if similar.is_empty() {
        format!("no {action}")
    } else {
        format!("only {}", similar.join("; "))
    };
    let message = format!("the intent does not list this {action}");
    Code::Unexpected
        .fail(&occurrence.change.address, message)
        .risk(risk_of(occurrence.effect))
        .detail("expected", expected)
        .detail("actual", describe_effect(occurrence, &occurrence.paths))
        .fix(FIX)
}

pub fn unexpected_attribute(
    occurrence: &Occurrence,
    listed: &BTreeSet<&str>,
    unlisted: &[Path],
) -> Finding {
    let listed: Vec<&str> = listed.iter().copied().collect();
    let message = "changes more than the intent lists";
    Code::UnexpectedAttribute
        .fail(&occurrence.change.address, message)
        .risk(risk_of(occurrence.effect))
        .detail("expected", format!("changes to {} only", listed.join(", ")))
        .detail("actual", describe_effect(occurrence, unlisted))
        .fix(FIX)
}

pub fn wrong_value(occurrence: &Occurrence, expected: String, actual: &str) -> Finding {
    Code::WrongValue
        .fail(
            &occurrence.change.address,
            "gets another value than the intent states",
        )
        .risk(risk_of(occurrence.effect))
        .detail("expected", expected)
        .detail("actual", actual)
        .fix(FIX)
}

/// `why` says what the plan has in the place of the value.
pub fn unseen_value(occurrence: &Occurrence, expected: String, why: &str) -> Finding {
    Code::WrongValue
        .unproven(
            &occurrence.change.address,
            "the plan does not show a value that the intent states",
        )
        .detail("expected", expected)
        .detail("actual", why)
        .fix("List the attribute under `attributes` instead, and have a person check its value.")
}

/// A `missing` or `too-many` finding. `wanted` and `actual` are numbers of times, in words.
pub fn miscount(code: Code, rule: &Rule, wanted: &str, actual: &str) -> Finding {
    let subject = rule.address.as_ref().map_or("intent", Pattern::as_str);
    let message = if code == Code::TooMany {
        "happens more often than the intent says"
    } else {
        "the plan lacks what the intent expects"
    };
    code.fail(subject, message)
        .risk(Risk::Medium)
        .fix(FIX)
        .detail("expected", format!("{wanted} × {}", describe_rule(rule)))
        .detail("actual", actual)
}

pub fn unknown_action(change: &Change) -> Finding {
    let steps = change.steps.join(", ");
    let message = format!("no intent can cover the unknown action `{steps}`");
    Code::UnknownAction
        .unproven(&change.address, message)
        .risk(Risk::High)
}

pub fn default_filled(defaults: &FilledDefaults) -> Finding {
    let paths: Vec<String> = defaults.paths.iter().map(|path| show_path(path)).collect();
    let message = format!("the provider fills in empty defaults: {}", paths.join(", "));
    Code::DefaultFilled.note(&defaults.change.address, message)
}

fn risk_of(effect: Effect) -> Risk {
    match effect {
        Effect::Delete | Effect::Replace => Risk::High,
        _ => Risk::Medium,
    }
}

/// Such as `update aws_instance.* (tags)` or `move from a.* to b.*`.
pub fn describe_rule(rule: &Rule) -> String {
    let mut text = rule.action.word();
    if let Some(from) = &rule.from {
        text += &format!(" from {from} to");
    }
    text += " ";
    text += rule.address.as_ref().map_or("*", Pattern::as_str);
    let mut attributes = rule.attributes.clone().unwrap_or_default();
    for (attribute, value) in &rule.values {
        attributes.push(format!("{attribute} = {value}"));
    }
    if !attributes.is_empty() {
        text += &format!(" ({})", attributes.join(", "));
    }
    text
}

/// Such as `update (size, tags.Owner)`. `paths` are those that the finding is about.
fn describe_effect(occurrence: &Occurrence, paths: &[Path]) -> String {
    let change = &occurrence.change;
    if occurrence.effect == Effect::Move
        && let Some(previous) = &change.previous_address
    {
        return format!("move from {previous} to {}", change.address);
    }
    // When the whole replace is at fault, what forces it says more than all that it changes.
    let is_whole_replace = occurrence.effect == Effect::Replace && paths == occurrence.paths;
    let shown = if is_whole_replace && !change.replace_paths.is_empty() {
        show_paths(&change.replace_paths)
    } else {
        show_paths(paths)
    };
    let action = occurrence.effect.word();
    if shown.is_empty() {
        return action;
    }
    format!("{action} ({})", shown.join(", "))
}

/// The first few paths as text. A mirror is left out when its source is there too.
fn show_paths(paths: &[Path]) -> Vec<String> {
    let all: BTreeSet<&Path> = paths.iter().collect();
    let mut shown = Vec::new();
    for path in paths {
        let source = unmirrored(path);
        let repeats_its_source = source != *path && all.contains(&source);
        if !path.is_empty() && !repeats_its_source {
            shown.push(show_path(path));
        }
    }
    if shown.len() > MOST_PATHS_SHOWN {
        let left_out = shown.len() - MOST_PATHS_SHOWN;
        shown.truncate(MOST_PATHS_SHOWN);
        shown.push(format!("{left_out} more"));
    }
    shown
}
