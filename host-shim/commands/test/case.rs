//! Runs one test case, and compares its report with what it expects.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::file::{CaseEvidence, CaseRepository, PlannedChange, TestCase};
use crate::commands::Request;
use crate::engine::Gate;
use crate::evidence::addresses::{self, Part};
use crate::evidence::{History, Repository, Source, StatedCommit};
use crate::model::{Report, RunFacts, Verdict};
use crate::render::{Format, rows};

/// The report for a case whose files are in `folder`.
///
/// A case may expect the verdict `error` for evidence that is wrong. A file that is missing, or a
/// name that no check reads, is a mistake in the case instead, and so is an `Err` here.
pub fn judge(case: &TestCase, gate: &Gate, template: &Request, folder: &Path) -> Result<Report> {
    let mut sources = Vec::new();
    if let Some(changes) = &case.changes {
        sources.push(inline("plan", plan_of(changes).to_string()));
    }
    for (name, evidence) in &case.evidence {
        match evidence {
            CaseEvidence::File(path) => {
                sources.extend(read(name, folder, std::slice::from_ref(path))?)
            }
            CaseEvidence::Files(paths) => sources.extend(read(name, folder, paths)?),
            CaseEvidence::Text { text } => sources.push(inline(name, text.clone())),
            CaseEvidence::Json { json } => sources.push(inline(name, json.to_string())),
        }
    }
    let names: Vec<&str> = case.evidence.keys().map(String::as_str).collect();
    gate.refuse_unread(&names)?;

    let repository = match &case.repository {
        Some(stated) => fake_repository(stated)?,
        None => Repository::default(),
    };

    let mut request = template.clone();
    request.facts = RunFacts {
        delivery: None,
        commit: case.commit.clone(),
        stack: case.stack.clone(),
        exit_code: case.exit_code,
        today: case.today.clone(),
    };
    request.set_the_day(gate);
    match request.case_in(repository, gate, &sources) {
        Ok(readable) => Ok(gate.judge(&readable)),
        Err(error) => Ok(Report::error(&error, &request.facts)),
    }
}

fn fake_repository(stated: &CaseRepository) -> Result<Repository> {
    let mut history = History::default();
    for commit in &stated.history {
        let added = history.push(&StatedCommit {
            id: &commit.id,
            parent: commit.parent.as_deref(),
            changes: commit.changes.as_deref(),
            reverts: commit.reverts.as_deref(),
        });
        added.with_context(|| format!("commit {} of `history`", commit.id))?;
    }
    Ok(Repository::faked(history, stated.remotes.clone()))
}

fn inline(name: &str, content: String) -> Source {
    Source::new(name, name, content.into())
}

fn read(name: &str, folder: &Path, paths: &[PathBuf]) -> Result<Vec<Source>> {
    let named: Vec<_> = paths
        .iter()
        .map(|path| (name.to_owned(), folder.join(path)))
        .collect();
    Source::read_all(&named)
}

/// The least Terraform plan that has these changes.
fn plan_of(changes: &[PlannedChange]) -> Value {
    let changes: Vec<Value> = changes.iter().map(resource_change).collect();
    json!({"format_version": "1.2", "planned_values": {}, "resource_changes": changes})
}

fn resource_change(change: &PlannedChange) -> Value {
    let actions = match change.action.as_str() {
        "replace" => vec!["delete", "create"],
        action => vec![action],
    };
    let names = addresses::names(&change.address);
    let own_names = addresses::within_module(&names);
    let mode = match own_names {
        [mode, _type, _name] => mode,
        _ => "managed",
    };
    let parts = addresses::parts(&change.address);
    let module: Vec<String> = parts[..names.len() - own_names.len()]
        .iter()
        .map(Part::to_string)
        .collect();
    let key = parts.last().and_then(|part| part.key);
    // With its brackets, a key reads as a list of one number or string.
    let index = key.and_then(|key| serde_json::from_str::<Value>(key).ok());
    json!({
        "address": change.address,
        "module_address": module.join("."),
        "mode": mode,
        "type": names.iter().nth_back(1),
        "name": names.last(),
        "index": index.unwrap_or_default()[0],
        "change": {
            "actions": actions,
            "before": change.before,
            "after": change.after,
            "after_unknown": change.after_unknown,
        },
    })
}

/// What a case can assert about a report.
struct Observations<'a> {
    verdict: Verdict,
    findings: Vec<String>,
    says: Vec<&'a String>,
}

impl Observations<'_> {
    /// A line for each, so that two can be compared as a diff.
    fn into_lines(mut self) -> String {
        let mut lines = format!("verdict: {}\n", self.verdict);
        self.findings.sort();
        for finding in self.findings {
            lines += &format!("finding: {finding}\n");
        }
        for text in self.says {
            lines += &format!("says: {text}\n");
        }
        lines
    }
}

/// A diff of what was expected and what came. `None` if they agree.
pub fn difference(case: &TestCase, report: &Report) -> Option<String> {
    let shown = report.render(Format::Text);
    let expected = Observations {
        verdict: case.verdict,
        findings: case.findings.clone().unwrap_or_default(),
        says: case.says.iter().collect(),
    };
    let actual = Observations {
        verdict: report.verdict,
        // A case with no `findings` accepts any.
        findings: match case.findings {
            Some(_) => flagged_findings(report),
            None => Vec::new(),
        },
        says: case
            .says
            .iter()
            .filter(|text| shown.contains(*text))
            .collect(),
    };
    let expected = expected.into_lines();
    let actual = actual.into_lines();
    if expected == actual {
        return None;
    }
    let diff = similar::TextDiff::from_lines(&expected, &actual);
    Some(diff.unified_diff().header("expected", "actual").to_string())
}

fn flagged_findings(report: &Report) -> Vec<String> {
    rows::without_notes(report)
        .iter()
        .filter(|row| row.finding.is_some())
        .map(|row| format!("{} {}", row.code, row.subject))
        .collect()
}
