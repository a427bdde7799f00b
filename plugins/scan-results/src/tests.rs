//! The check on hand-made scans. `tests/e2e/scans.rs` has the real tools.

mod commits;
mod conftest;
mod faults;
mod files;
mod formats;
mod levels;
mod messages;
mod subjects;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Finding, Outcome, Problem};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;

fn judge_with(with: Value, fake: Fake) -> Result<Outcome, Problem> {
    let settings = settings(with);
    let inputs = crate::inputs(&settings)?;
    fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    })
}

fn scanned(file: Value) -> Fake {
    Fake::default().document("scan", file)
}

fn judge(file: Value) -> Outcome {
    judge_with(json!({}), scanned(file)).unwrap()
}

fn verdicts(file: Value) -> String {
    verdicts_and_codes(&judge(file))
}

fn only_finding(file: Value) -> Finding {
    let mut findings = judge(file).findings;
    assert_eq!(findings.len(), 1, "{findings:?}");
    findings.remove(0)
}

/// `base` with the members of `more`, at any depth.
fn merged(mut base: Value, more: Value) -> Value {
    let (Value::Object(members), Value::Object(others)) = (&mut base, &more) else {
        return more;
    };
    for (key, other) in others {
        let member = members.remove(key).unwrap_or_default();
        members.insert(key.clone(), merged(member, other.clone()));
    }
    base
}

/// A clean run of the tool `lint`, which has the one rule `R1`, with these members changed.
fn run(changes: Value) -> Value {
    let tool = json!({"driver": {"name": "Lint", "rules": [{"id": "R1"}]}});
    merged(json!({"tool": tool, "results": []}), changes)
}

fn log_of(runs: &[Value]) -> Value {
    json!({"version": "2.1.0", "runs": runs})
}

fn log(changes: Value) -> Value {
    log_of(&[run(changes)])
}

/// A result of `R1`, with these members changed.
fn result(changes: Value) -> Value {
    let base = json!({"ruleId": "R1", "message": {"text": "It is open."}});
    merged(base, changes)
}

fn log_with_result(changes: Value) -> Value {
    log(json!({"results": [result(changes)]}))
}

fn at(uri: &str, line: i64) -> Value {
    let location = json!({"artifactLocation": {"uri": uri}, "region": {"startLine": line}});
    json!([{"physicalLocation": location}])
}

/// `FILE:LINE`, `FILE`, or nothing.
fn place(finding: &Finding) -> String {
    let Some(location) = &finding.location else {
        return String::new();
    };
    match location.line {
        Some(line) => format!("{}:{line}", location.file),
        None => location.file.clone(),
    }
}

fn detail<'a>(finding: &'a Finding, key: &str) -> Option<&'a str> {
    let (_, value) = finding.details.iter().find(|(name, _)| name == key)?;
    Some(value)
}
