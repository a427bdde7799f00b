//! Does the change follow your own rules, which you write in jq?

mod codes;
mod guesses;
mod hidden;
mod items;
mod message;
mod probe;
mod program;
mod rule;
mod samples;
mod settings;
mod shape;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem};
use shared::codes::FindingCode;

use codes::Code;
use items::{Item, Source};
use rule::CompiledRule;
use settings::Each;
pub use settings::Settings;

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    let rules = settings.compile()?;
    let names: BTreeSet<&str> = rules.iter().map(|rule| rule.source.input_name).collect();
    Ok(names.into_iter().map(Input::required).collect())
}

fn declaration(settings: &Settings) -> Declaration {
    let phase = match settings.smoke_tests().next() {
        Some(_) => Phase::AfterMerge,
        None => Phase::BeforeMerge,
    };
    let mut declaration = Declaration::new(phase);
    for (name, each) in settings.most_specific_uses() {
        let kind = match each {
            Each::Change | Each::Plan => Kind::Plan,
            Each::Object => Kind::Objects,
            Each::Document => Kind::Data,
        };
        declaration = declaration.input(name, kind);
    }
    declaration
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    // Rules about the same items run together, so that each item is read only once.
    let mut groups: BTreeMap<Source, Vec<CompiledRule>> = BTreeMap::new();
    for rule in settings.compile()? {
        groups.entry(rule.source).or_default().push(rule);
    }

    let mut outcome = Outcome::default();
    for (source, rules) in groups {
        let is_present = source.visit(evidence, |item| check_item(&item, &rules, &mut outcome))?;
        if !is_present {
            let id = rules[0].id();
            let message = format!(
                "holds nothing for rule `{id}` to judge; check the file, and the rule's `each`"
            );
            outcome.push(Code::NothingToJudge.unproven(source.input_name, message));
        }
    }
    if outcome.findings.is_empty() {
        for rule in settings.smoke_tests() {
            outcome.push(Code::Behaviour.note(&rule.id, "the smoke test passed"));
        }
    }
    Ok(outcome)
}

fn check_item(item: &Item, rules: &[CompiledRule], outcome: &mut Outcome) -> Result<(), Problem> {
    outcome.examined += 1;
    if item.has_unknown_action {
        outcome.push(Code::UnknownAction.unproven(
            &item.subject,
            "has an action that this release does not know, so no rule can judge it",
        ));
    }
    for rule in rules {
        if let Some(finding) = rule.apply(item)? {
            outcome.push(finding);
        }
    }
    Ok(())
}

mergeproof_sdk::export_check!(inputs, check, declaration);
