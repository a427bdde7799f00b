//! Does the change follow your own rules, which you write in jq?

mod codes;
mod deny;
mod facts;
mod fields;
mod hidden;
mod items;
mod message;
mod probe;
mod program;
mod rule;
mod samples;
mod settings;
mod shape;
mod syntax;
#[cfg(test)]
mod tests;
mod usage;

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{
    Action, Declaration, Evidence, Finding, Input, Kind, Outcome, Phase, Problem,
};
use shared::codes::FindingCode;

use codes::Code;
use fields::Reads;
use items::{Needs, Source};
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
    let mut groups: BTreeMap<(Source, Option<Reads>), Vec<CompiledRule>> = BTreeMap::new();
    for rule in settings.compile()? {
        let key = (rule.source, rule.exact_reads());
        groups.entry(key).or_default().push(rule);
    }

    let mut outcome = Outcome::default();
    for (name, each) in settings.most_specific_uses() {
        if matches!(each, Each::Change | Each::Plan) {
            outcome.findings.extend(unknown_actions(name, evidence));
        }
    }
    let mut counts = BTreeMap::new();
    for ((source, _), rules) in groups {
        let count = run_rules(source, &rules, evidence, &mut outcome)?;
        counts.insert((source.each, source.input_name), count);
    }
    outcome.examined = counts.into_values().sum();
    if outcome.findings.iter().all(|finding| finding.warning) {
        for rule in settings.smoke_tests() {
            if outcome
                .findings
                .iter()
                .all(|finding| finding.code != rule.id)
            {
                outcome.push(Code::Behaviour.note(&rule.id, "the smoke test passed"));
            }
        }
    }
    Ok(outcome)
}

fn unknown_actions(input_name: &str, evidence: &Evidence) -> Vec<Finding> {
    let plans = evidence.plans(input_name);
    let mut findings = Vec::new();
    for change in evidence.changes(input_name) {
        if change.action == Action::Unknown {
            let message = "has an action that this release does not know, so no rule can judge it";
            let finding = Code::UnknownAction.unproven(&change.address, message);
            findings.push(finding.in_plan(&plans[change.plan as usize]));
        }
    }
    findings
}

/// Runs the rules on each item of their source, and gives the number of items.
fn run_rules(
    source: Source,
    rules: &[CompiledRule],
    evidence: &Evidence,
    outcome: &mut Outcome,
) -> Result<u64, Problem> {
    let mut needs = Needs {
        reads: Reads::default(),
        types: rules.iter().map(|rule| rule.only_type).collect(),
    };
    for rule in rules {
        needs.reads.add(&rule.usage.reads());
    }

    // What a plan lacks is said once, and not for each of its changes.
    let mut lacks = BTreeSet::new();
    let count = source.visit(&needs, evidence, |item| {
        for rule in rules.iter().filter(|rule| rule.applies_to(&item)) {
            match rule.lack_in(&item) {
                Some(finding) => drop(lacks.insert(finding)),
                None => outcome.findings.extend(rule.apply(&item)?),
            }
        }
        Ok(())
    })?;
    outcome.findings.extend(lacks);

    if count.is_none() {
        let id = rules[0].id();
        let message = format!(
            "holds nothing for rule `{id}` to judge; check the file, and the rule's `each`"
        );
        outcome.push(Code::NothingToJudge.unproven(source.input_name, message));
    }
    Ok(count.unwrap_or_default())
}

mergeproof_sdk::export_check!(inputs, check, declaration);
