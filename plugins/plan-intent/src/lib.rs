//! Is it what was asked for, all of it, and nothing else?

mod attributes;
mod authors;
mod codes;
mod computed;
mod findings;
mod intents;
mod keep;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod values;

use mergeproof_sdk::intent::Intent;
use mergeproof_sdk::{Declaration, Evidence, Finding, Input, Kind, Outcome, Phase, Problem};
use shared::effects::{Effects, Occurrence};
use shared::masking;
use shared::placeholders::is_draft;

use codes::Code;
use computed::Computed;
use keep::Keep;
use rules::Rules;
use settings::RequiredOf;
pub use settings::Settings;
use values::Comparisons;

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    settings.validate()?;
    Ok(match settings.required_of {
        RequiredOf::Everyone => vec![Input::required("plan"), Input::required("intent")],
        RequiredOf::Agents => vec![
            Input::required("plan"),
            Input::optional("intent"),
            Input::optional("pull-request"),
        ],
    })
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeMerge)
        .input("plan", Kind::Plan)
        .input("intent", Kind::Intent)
        .input("pull-request", Kind::Data)
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let plans = evidence.plans("plan");
    if let Some(field) = masking::in_intents(evidence)? {
        let mut outcome = Outcome::default();
        outcome.push(masking::unproven(Code::Masked, "intent", field));
        return Ok(outcome);
    }
    let has_own_intent = !Intent::read(evidence)?.iter().all(is_draft);
    if settings.required_of == RequiredOf::Agents && !has_own_intent {
        let mut outcome = Outcome::default();
        outcome.push(authors::without_an_intent(settings, evidence)?);
        outcome.gap("The plan was not compared with an intent");
        return Ok(outcome);
    }
    let intents = intents::for_this_stack(evidence)?;
    let computed = Computed::new(plans.len());
    let effects = Effects::of(evidence);
    let keep = Keep::new(&intents);
    let mut rules = Rules::new(&intents);

    let mut outcome = Outcome {
        examined: plans.iter().map(|plan| plan.resources).sum(),
        findings: intents::summaries(&intents),
        gaps: intents::stated_gaps(&intents),
    };
    for occurrence in &effects.occurrences {
        for finding in check_effect(occurrence, &keep, &mut rules, &computed, evidence) {
            outcome.push(finding.in_plan(&plans[occurrence.change.plan as usize]));
        }
    }
    outcome.findings.extend(rules.miscounts());
    for change in &effects.unknown_actions {
        let plan = &plans[change.plan as usize];
        outcome.push(findings::unknown_action(change).in_plan(plan));
    }
    for defaults in &effects.filled_defaults {
        let plan = &plans[defaults.change.plan as usize];
        outcome.push(findings::default_filled(defaults).in_plan(plan));
    }

    outcome.gaps.extend(keep.gaps(evidence));
    if plans.iter().any(|plan| !plan.complete) {
        outcome.gap(
            "The plan is incomplete, so a later apply of the same code may do more than the \
             intent says",
        );
    }
    Ok(outcome)
}

/// Counts one effect towards the rules that name it, and says what is wrong with it, if anything.
fn check_effect(
    occurrence: &Occurrence,
    keep: &Keep,
    rules: &mut Rules,
    computed: &Computed,
    evidence: &Evidence,
) -> Vec<Finding> {
    let mut matching_rules = rules.naming(occurrence);
    let values = Comparisons::new(occurrence, &matching_rules, evidence);
    matching_rules.retain(|rule| !values.is_passed_over(rule));
    rules.record(occurrence, &values, evidence);

    if let Some(pattern) = keep.pattern_for(&occurrence.change) {
        return vec![findings::kept(occurrence, pattern)];
    }
    if matching_rules.is_empty() {
        let similar_rules = rules.with_action(occurrence.effect);
        return vec![findings::unexpected(occurrence, similar_rules)];
    }
    let mut found = values.findings(occurrence);
    found.extend(attributes::check(
        occurrence,
        &matching_rules,
        computed,
        evidence,
    ));
    found
}

mergeproof_sdk::export_check!(inputs, check, declaration);
