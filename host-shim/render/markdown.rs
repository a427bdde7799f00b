//! A case for a reviewer: the intent, the change, the evidence, the risk, and what is not proven.

use super::rows::{self, Row};
use crate::model::{CheckReport, CheckVerdict, Level, Phase, Report, Verdict};
use crate::support::escape;

/// This is under GitHub's limit for a comment, and so far under its limit for a step summary.
pub const SUMMARY_BYTES: usize = 60_000;

// How much of one text is shown, in bytes.
const NAME: usize = 100;
const VERSION: usize = 50;
const SENTENCE: usize = 500;
const MESSAGE: usize = 1000;
const DIGEST: usize = 64;
const SHORT_DIGEST: usize = 12;

const MOST_INTENTS: usize = 5;
const TABLE_HEADER: &str = "\n| Result | Check | Subject | Finding |\n|---|---|---|---|\n";

/// Renders the report in at most `bytes`. The heading and the conclusion are never cut.
pub fn render(report: &Report, phase: Phase, bytes: usize) -> String {
    let heading = heading(report, phase);
    let conclusion = format!("\n**Conclusion: {}.**\n", conclusion(report, phase));
    let rows = rows::of_report(report);
    let (intents, findings): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| is_intent(row));

    // The parts claim their room in order of importance, which is not the order on the page.
    let mut room = Room {
        bytes: bytes.saturating_sub(heading.len() + conclusion.len()),
    };
    let facts = room.fit("\n", fact_lines(report, &intents));
    let gaps = room.fit("\n**Unproven**\n\n", report.gaps.iter().map(bullet));
    let findings = room.fit(TABLE_HEADER, findings.into_iter().map(table_line));
    let fixes = room.fit(
        "\n**What to do**\n\n",
        rows::fixes(&rows).iter().map(bullet),
    );
    let evidence = room.fit("\n**Evidence**\n\n", evidence_lines(report));

    [heading, facts, findings, fixes, gaps, evidence, conclusion].concat()
}

/// A note with the code `intent` carries the intent's summary, which belongs above the findings.
fn is_intent(row: &Row) -> bool {
    row.code == "intent" && row.verdict == Verdict::Pass
}

fn heading(report: &Report, phase: Phase) -> String {
    let when = match phase {
        Phase::BeforeMerge => "Before the merge",
        Phase::BeforeApply => "Before the apply",
        Phase::AfterMerge => "After the merge",
    };
    match &report.stack {
        Some(stack) => format!("### {when}: {} ({})\n", shown(stack, NAME), report.verdict),
        None => format!("### {when} ({})\n", report.verdict),
    }
}

fn conclusion(report: &Report, phase: Phase) -> &'static str {
    match (phase, report.verdict) {
        (Phase::BeforeMerge, Verdict::Pass) => "ready for review",
        (Phase::BeforeMerge, Verdict::Fail) if report.checks.iter().any(is_intent_mismatch) => {
            "blocked, the plan does not match the intent"
        }
        (Phase::BeforeMerge, Verdict::Fail) => "blocked, risky and needs its owner",
        (Phase::BeforeApply, Verdict::Pass) => "nothing found against the apply",
        (Phase::BeforeApply, Verdict::Fail) => "blocked, and must not be applied",
        (Phase::AfterMerge, Verdict::Pass) => "validated",
        (Phase::AfterMerge, Verdict::Fail) => "validation failed",
        (Phase::AfterMerge, Verdict::Pending) => "not settled yet",
        _ => "needs validation",
    }
}

fn is_intent_mismatch(check: &CheckReport) -> bool {
    check.requires_an_intent() && check.verdict == CheckVerdict::Fail && check.level == Level::Block
}

fn fact_lines(report: &Report, intents: &[&Row]) -> Vec<String> {
    let mut lines = Vec::new();
    for intent in intents.iter().take(MOST_INTENTS) {
        lines.push(fact("Intent", &shown(intent.message, SENTENCE)));
    }
    if let Some(counts) = rows::change_counts(report) {
        lines.push(fact("Change", &escape::markdown(&counts)));
    }
    if let Some(commit) = &report.commit {
        lines.push(fact("Commit", &shown(commit, DIGEST)));
    }
    if let Some(fingerprint) = &report.fingerprint {
        lines.push(fact("Fingerprint", &shown(fingerprint, DIGEST)));
    }
    match report.risk {
        Some(risk) => lines.push(fact("Risk", &risk.to_string())),
        None => lines.push(fact("Risk", "none found")),
    }
    lines
}

fn fact(name: &str, markdown: &str) -> String {
    format!("- **{name}:** {markdown}\n")
}

fn bullet(text: impl AsRef<str>) -> String {
    format!("- {}\n", shown(text.as_ref(), SENTENCE))
}

fn table_line(row: &Row) -> String {
    format!(
        "| {} | {} | {} | {} |\n",
        row.result(),
        shown(row.check, NAME),
        shown(&row.place(), SENTENCE),
        shown(&row.full_message(), MESSAGE)
    )
}

fn evidence_lines(report: &Report) -> Vec<String> {
    let mut lines: Vec<String> = report.checks.iter().map(check_line).collect();
    for file in &report.evidence {
        let name = shown(&file.name, NAME);
        lines.push(format!(
            "- {name}: sha256 {}\n",
            shown(&file.sha256, DIGEST)
        ));
    }
    if let Some(sha256) = &report.policy_sha256 {
        lines.push(format!("- policy: sha256 {}\n", shown(sha256, DIGEST)));
    }
    lines
}

fn check_line(check: &CheckReport) -> String {
    let id = shown(&check.id, NAME);
    let mut line = format!("- {id}: {}, {} examined", check.verdict, check.examined);
    if let Some(component) = &check.component {
        line += &format!(
            ", by {} {} (sha256 {})",
            shown(&component.name, NAME),
            shown(&component.version, VERSION),
            shown(&component.sha256, SHORT_DIGEST)
        );
    }
    line + "\n"
}

/// Up to `bytes` of an untrusted text, as Markdown that shows it as it is.
fn shown(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return escape::markdown(text);
    }
    escape::markdown(&text[..text.floor_char_boundary(bytes)]) + "…"
}

/// The space that is left on the page.
struct Room {
    bytes: usize,
}

impl Room {
    const FOOTNOTE_BYTES: usize = 60;

    /// As many of the lines as fit, under their title, and a footnote that counts the rest.
    ///
    /// A part takes at most two thirds of what is left, so that later parts still get some.
    fn fit(&mut self, title: &str, lines: impl IntoIterator<Item = String>) -> String {
        let allowance = (self.bytes * 2 / 3).saturating_sub(title.len() + Self::FOOTNOTE_BYTES);
        let mut part = String::new();
        let mut hidden = 0;
        for line in lines {
            if hidden == 0 && part.len() + line.len() <= allowance {
                part += &line;
            } else {
                hidden += 1;
            }
        }
        if !part.is_empty() {
            part.insert_str(0, title);
        }
        if hidden > 0 && self.bytes >= part.len() + Self::FOOTNOTE_BYTES {
            part += &format!("\n…and {hidden} more in the JSON report.\n");
        }
        self.bytes -= part.len();
        part
    }
}
