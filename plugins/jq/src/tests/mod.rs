//! Runs one rule at a time on hand-made evidence.

mod hidden_values;
mod items;
mod typos;
mod usage;
mod whole_plans;

use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};

/// The verdict and message of each finding, or the problem. The rule may leave out its `id`,
/// `each` and `message`.
fn run(mut rule: Value, fake: Fake) -> String {
    for (key, default) in [("id", "r"), ("each", "change"), ("message", "no")] {
        if rule[key].is_null() {
            rule[key] = default.into();
        }
    }
    let settings = settings(json!({"vars": {"tags": ["Owner"]}, "rules": [rule]}));
    let outcome = match crate::check(&settings, &fake.into()) {
        Ok(outcome) => outcome,
        Err(problem) => return format!("error at {}: {}", problem.path.join("."), problem.message),
    };
    let mut findings = Vec::new();
    for finding in outcome.findings {
        let verdict = format!("{:?}", finding.verdict).replace("Verdict::", "");
        findings.push(format!("{verdict} {}", finding.message));
    }
    findings.join(", ")
}

fn create(after: Value) -> Fake {
    Fake::default().create("t.a", after)
}

#[track_caller]
fn assert_starts_with(answer: &str, start: &str) {
    assert!(answer.starts_with(start), "{answer}");
}
