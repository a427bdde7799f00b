//! Is the plan that is about to be applied the one that was reviewed?

mod codes;
mod commits;
mod done;
mod outline;
mod receipt;
mod settings;
mod stack;
#[cfg(test)]
mod tests;
mod trust;
mod values;

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem, Verdict};
use shared::codes::FindingCode;

use codes::Code;
use outline::Outline;
use receipt::Receipt;
use settings::Settings;
use stack::Stack;

const REVIEW_AGAIN: &str =
    "Have this plan reviewed, as by opening a new pull request from the default branch.";

fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![
        Input::required("plan"),
        Input::required("reviewed"),
        Input::optional("pull-request"),
    ])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeApply)
        .input("plan", Kind::Plan)
        .input("reviewed", Kind::ReviewedPlan)
        .input("pull-request", Kind::Data)
}

fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let receipts = Receipt::read_all(evidence)?;
    commits::check_commits(&receipts, evidence, &mut outcome)?;

    let mut reviewed = Outline::of_plans(evidence, "reviewed");
    for receipt in receipts {
        receipt.check_run(evidence.stack().as_deref(), &mut outcome);
        reviewed.extend(receipt.into_outlines());
    }
    let current = Outline::of_plans(evidence, "plan");
    let partners = outline::pair(&current, &reviewed);

    let nothing = Outline::default();
    for (plan, partner) in current.iter().zip(&partners) {
        let reviewed = partner.map_or(&nothing, |position| &reviewed[position]);
        Stack::new(reviewed, plan, settings, evidence).compare(&mut outcome);
    }
    for (position, plan) in reviewed.iter().enumerate() {
        if !partners.contains(&Some(position)) {
            Stack::new(plan, &nothing, settings, evidence).compare(&mut outcome);
        }
    }
    if outcome.verdict() == Verdict::Pass {
        outcome.push(Code::AsReviewed.note("plan", "it does only what was reviewed"));
    }
    Ok(outcome)
}

mergeproof_sdk::export_check!(inputs, check, declaration);
