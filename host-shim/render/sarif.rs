//! SARIF 2.1.0, with all that GitHub code scanning insists on.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::rows::{self, Row};
use crate::model::{Report, Verdict};
use crate::support::{digest, escape};

const ENCODED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'_')
    .remove(b'-');
/// GitHub refuses a run with more results than this.
const MOST_RESULTS: usize = 25_000;
const RULE_ID_CHARACTERS: usize = 255;

pub fn render(report: &Report) -> String {
    let mut rows = rows::without_notes(report);
    rows.truncate(MOST_RESULTS);
    let rule_ids: BTreeSet<String> = rows.iter().map(rule_id).collect();
    let rules: Vec<Value> = rule_ids.iter().map(|id| rule(id)).collect();
    let results: Vec<Value> = rows.iter().map(|row| result(row, report)).collect();
    let mut log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "mergeproof", "rules": rules}},
            "invocations": [{
                "executionSuccessful": report.verdict != Verdict::Error,
                "exitCode": report.verdict.exit_code(),
            }],
            "results": results,
            "properties": {
                "verdict": report.verdict,
                "commit": report.commit,
                "gaps": report.gaps,
            },
        }],
    });
    // GitHub keeps one run for each category, which is all that stands before the last slash. So
    // several stacks are one run, and a stack that was judged alone has a category of its own.
    let category = match &report.stack {
        _ if !report.stacks.is_empty() => Some("mergeproof/".into()),
        stack => stack
            .as_ref()
            .map(|stack| format!("mergeproof/{}/", escape::line(stack))),
    };
    if let Some(id) = category {
        log["runs"][0]["automationDetails"] = json!({"id": id});
    }
    super::json(&log)
}

fn rule_id(row: &Row) -> String {
    let id = escape::line(&format!("{}/{}", row.check, row.code));
    id.chars().take(RULE_ID_CHARACTERS).collect()
}

fn rule(id: &str) -> Value {
    json!({
        "id": id,
        "shortDescription": {"text": id},
        "fullDescription": {"text": id},
        "help": {"text": "`mergeproof explain CHECK` describes this finding and its settings."},
    })
}

fn result(row: &Row, report: &Report) -> Value {
    let rule_id = rule_id(row);
    let text = message_text(row);
    // The line is left out, so that an alert stays the same when its block moves.
    let plan = row.finding.and_then(|finding| finding.source.as_deref());
    let stack = row.stack.or(report.stack.as_deref());
    let identity = json!([
        rule_id,
        stack,
        plan,
        row.subject,
        row.message,
        row.comparison()
    ]);
    let fingerprint = digest::sha256(identity.to_string().as_bytes());
    json!({
        "ruleId": rule_id,
        "level": if row.blocks { "error" } else { "warning" },
        "message": {"text": text},
        "locations": [location(row)],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    })
}

/// In a SARIF message, brackets would make a link and braces a placeholder.
fn message_text(row: &Row) -> String {
    escape::line(&format!("{}: {}", row.place(), row.full_message()))
        .replace('\\', "\\\\")
        .replace('[', "\\[")
        .replace(']', "\\]")
        .replace('{', "{{")
        .replace('}', "}}")
}

/// Every result needs a file, yet only `--source` says where a resource is written. Without it,
/// the plan's own name stands in.
fn location(row: &Row) -> Value {
    let plan = row.finding.and_then(|finding| finding.source.as_deref());
    let file = row.file().or(plan).unwrap_or("plan");
    let line = row.line().unwrap_or(1).max(1);
    json!({
        "physicalLocation": {
            "artifactLocation": {"uri": utf8_percent_encode(file, ENCODED_IN_A_PATH).to_string()},
            "region": {"startLine": line, "startColumn": 1, "endLine": line, "endColumn": 2},
        },
        "logicalLocations": [{"fullyQualifiedName": row.subject}],
    })
}
