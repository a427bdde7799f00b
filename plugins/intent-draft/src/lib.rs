//! Drafts a compact intent that passes on the plan: patterns and counts, not a line per resource.

mod addresses;
mod codes;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod yaml;

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem};
use shared::codes::FindingCode;
use shared::effects::Effects;

use codes::Code;
pub use settings::Settings;

fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![Input::required("plan")])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeMerge).input("plan", Kind::Plan)
}

pub fn check(_: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let effects = Effects::of(evidence);
    if let Some(change) = effects.unknown_actions.first() {
        return Err(Problem::new(format!(
            "{} has an action that this release does not know, so no intent can cover it",
            change.address
        )));
    }
    let rules = rules::draft(&effects.occurrences);

    // Version 1.0 of the WIT interface gives a component no way to return text but as findings.
    // So each line of the draft is the message of a note, and `mergeproof intent` prints them.
    let mut outcome = Outcome::default();
    for line in yaml::lines(&rules, evidence.stack().as_deref()) {
        outcome.push(Code::Line.note("intent", line));
    }
    Ok(outcome)
}

mergeproof_sdk::export_check!(inputs, check, declaration);
