//! Runs the whole check on plans made by hand.

mod allow;
mod classes;
mod dns;
mod documents;
mod examples;
mod expiry;
mod firewalls;
mod guards;
mod helm;
mod intents;
mod large_lists;
mod lists;
mod masking;
mod overwrites;
mod policies;
mod releases;
mod removals;
mod retention;
mod shapes;
mod widening;

use mergeproof_sdk::Outcome;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;

fn run(plan: Fake) -> Outcome {
    run_with(json!({}), plan)
}

fn run_with(with: Value, plan: Fake) -> Outcome {
    crate::check(&settings(with), &plan.into()).unwrap()
}

/// The word `hush` is a secret, and is masked.
fn update(resource_type: &str, before: Value, after: Value) -> Fake {
    let plan = Fake::default().secret("hush");
    plan.update(&format!("{resource_type}.x"), before, after)
}

fn findings(plan: Fake) -> String {
    verdicts_and_codes(&run(plan))
}

/// The values of one detail, over all the findings.
fn details(outcome: &Outcome, key: &str) -> Vec<String> {
    let details = outcome.findings.iter().flat_map(|finding| &finding.details);
    details
        .filter(|(name, _)| name == key)
        .map(|(_, value)| value.clone())
        .collect()
}

/// What an update drops. It must give no other finding.
fn lost(resource_type: &str, before: Value, after: Value) -> Vec<String> {
    let plan = Fake::default()
        .update("r.x", before, after)
        .with(|change, _| change.resource_type = resource_type.into());
    let outcome = run(plan);
    let lost = details(&outcome, "lost");
    assert_eq!(outcome.findings.len(), lost.len(), "{:?}", outcome.brief());
    lost
}

const NOTHING: [&str; 0] = [];
