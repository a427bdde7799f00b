//! Runs the check on hand-made plans and intents.

mod addresses;
mod attributes;
mod authors;
mod counts;
mod report;
mod values;

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Outcome, Problem};
use serde_json::Value;

fn run(plan: Fake, mut intent: Value) -> Result<Outcome, Problem> {
    intent["version"] = 1.into();
    let evidence = plan.plan("plan").document("intent", intent);
    crate::check(&crate::Settings::default(), &evidence.into())
}

/// The findings that are not notes, or `error`.
fn answer(plan: Fake, intent: Value) -> String {
    let Ok(outcome) = run(plan, intent) else {
        return "error".into();
    };
    let mut findings = outcome.brief();
    findings.retain(|finding| !finding.starts_with("pass"));
    findings.join(", ")
}
