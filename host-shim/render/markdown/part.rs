//! All that a page says about one stack, as lines that can be cut.
//!
//! The validation record stores these, so a field may be added but never renamed.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Cut;
use super::inline::{code, prose};
use crate::model::{CheckReport, CheckVerdict, Finding, Level, Report, Risk, Verdict};
use crate::render::rows::{self, Row};
use crate::render::summary;
use crate::render::view::{self, Block};

/// More lines than any page has room for.
const MOST_LINES: usize = 1000;
const SHORT_DIGEST: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    pub stack: Option<String>,
    pub verdict: Verdict,
    pub risk: Option<Risk>,
    /// Such as `1 create, 2 update`, or why there is no result.
    pub changes: Option<String>,
    /// Whether it passes, changes nothing, and has nothing else to say.
    pub is_quiet: bool,
    pub breaks_intent: bool,
    /// How many of its findings were waived or accepted.
    pub lifted: usize,
    /// The ids of the checks that ran.
    pub checks: Vec<String>,
    #[serde(flatten)]
    pub text: Text,
}

/// Each line is Markdown, except in `change`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Text {
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub failures: Lines,
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub advice: Lines,
    /// Warnings, and what was waived, accepted or allowed.
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub remarks: Lines,
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub gaps: Lines,
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub intent: Lines,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub change: Vec<Block>,
    /// How many of the change's blocks were cut.
    pub hidden_blocks: usize,
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub evidence: Lines,
    /// A section that release 1.0.0 wrote, as it stands.
    #[serde(skip_serializing_if = "Lines::is_empty")]
    pub verbatim: Lines,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lines {
    pub shown: Vec<String>,
    pub hidden: usize,
}

impl Lines {
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty() && self.hidden == 0
    }

    pub fn push(&mut self, line: String) {
        if self.shown.len() < MOST_LINES {
            self.shown.push(line);
        } else {
            self.hidden += 1;
        }
    }

    fn first(&self, most: usize) -> Self {
        Self {
            shown: self.shown.iter().take(most).cloned().collect(),
            hidden: self.hidden + self.shown.len().saturating_sub(most),
        }
    }
}

impl Part {
    /// A stack of which only this much is known.
    pub fn bare(stack: Option<String>, verdict: Verdict, changes: Option<String>) -> Self {
        Self {
            stack,
            verdict,
            risk: None,
            changes,
            is_quiet: false,
            breaks_intent: false,
            lifted: 0,
            checks: Vec::new(),
            text: Text::default(),
        }
    }

    /// `report` is of a single stack.
    pub fn of(report: &Report) -> Self {
        let mut text = Text::default();
        let rows = rows::of_report(report);
        for row in &rows {
            text.add_row(row);
        }
        text.add_advice(report, &rows);
        for gap in &report.gaps {
            text.gaps.push(prose(gap));
        }
        text.change = report.view.iter().flat_map(view::blocks).collect();
        let is_quiet = report.stack.is_some() && summary::is_quiet(report);
        if is_quiet {
            text.intent = Lines::default();
            text.evidence = Lines::default();
        } else {
            text.add_evidence(report);
        }
        Self {
            risk: report.risk,
            lifted: rows
                .iter()
                .filter(|row| row.finding.is_some_and(Finding::is_lifted))
                .count(),
            is_quiet,
            breaks_intent: report.checks.iter().any(is_intent_mismatch),
            checks: report.checks.iter().map(|check| check.id.clone()).collect(),
            text,
            ..Self::bare(
                report.stack.clone(),
                report.verdict,
                summary::change_counts(report),
            )
        }
    }

    /// Sorts the gravest first, and then the riskiest. A record cuts stacks in the order that a page
    /// shows them.
    pub fn order(&self) -> impl Ord + '_ {
        (
            Reverse((self.verdict, self.risk)),
            self.is_quiet,
            &self.stack,
        )
    }

    pub fn cut(&self, cut: &Cut) -> Self {
        let own = &self.text;
        let change = cut_change(&own.change, cut.change);
        let text = Text {
            failures: own.failures.first(cut.failures),
            advice: own.advice.first(cut.remarks),
            remarks: own.remarks.first(cut.remarks),
            gaps: own.gaps.first(cut.remarks),
            intent: own.intent.first(cut.change),
            hidden_blocks: own.hidden_blocks + own.change.len() - change.len(),
            change,
            evidence: own.evidence.first(cut.evidence),
            verbatim: own.verbatim.first(cut.remarks),
        };
        Self {
            stack: self.stack.clone(),
            changes: self.changes.clone(),
            checks: self.checks.clone(),
            text,
            ..*self
        }
    }
}

/// Every resource gets its heading before any gets its attributes, and then each gets as many.
fn cut_change(blocks: &[Block], most_lines: usize) -> Vec<Block> {
    let kept = &blocks[..blocks.len().min(most_lines)];
    let size = |each: usize| -> usize { kept.iter().map(|it| 1 + it.lines.len().min(each)).sum() };
    let each = super::largest(0, |each| size(each) <= most_lines);
    let mut cut = kept.to_vec();
    for block in cut.iter_mut().filter(|block| block.lines.len() > each) {
        block.lines.truncate(each);
        match block.lines.last_mut() {
            Some(last) => *last = "#     …".into(),
            None => block.heading += " …",
        }
    }
    cut
}

fn is_intent_mismatch(check: &CheckReport) -> bool {
    check.requires_an_intent() && check.verdict == CheckVerdict::Fail && check.level == Level::Block
}

impl Text {
    fn add_row(&mut self, row: &Row) {
        // A note with the code `intent` carries the intent's summary and its entries.
        if row.code == "intent" && !row.is_noteworthy() {
            return self.add_intent(row);
        }
        let mut line = format!("**{}** ", row.result());
        if row.finding.is_some() {
            line += &code(row.subject);
            line += &location(row);
            line += ": ";
        }
        line += &prose(row.message);
        for (key, value) in row.comparison() {
            line += &format!("; {key}: {}", code(value));
        }
        if row.check != rows::HOST {
            line += &format!(" ({})", prose(row.check));
        }
        for remark in row.remarks() {
            line += &format!("<br>{}", prose(&remark));
        }
        if row.blocks {
            self.failures.push(line);
        } else if row.is_noteworthy() {
            self.remarks.push(line);
        } else {
            self.evidence.push(line);
        }
    }

    fn add_intent(&mut self, row: &Row) {
        self.intent
            .push(format!("**Intent:** {}", prose(row.message)));
        for (key, title) in [
            ("expects", "Expects"),
            ("allows", "Allows"),
            ("keeps", "Keeps"),
        ] {
            for entry in row.detail(key).unwrap_or_default().lines() {
                self.intent.push(format!("{title} {}", code(entry)));
            }
        }
    }

    fn add_advice(&mut self, report: &Report, rows: &[Row]) {
        for fix in summary::advice(report, rows) {
            self.advice.push(prose(&fix));
        }
    }

    fn add_evidence(&mut self, report: &Report) {
        if let Some(fingerprint) = &report.fingerprint {
            self.evidence
                .push(format!("Fingerprint {}", code(fingerprint)));
        }
        for check in &report.checks {
            let mut line = format!(
                "{}: {}, {} examined",
                prose(&check.id),
                check.verdict,
                check.examined
            );
            if let Some(component) = &check.component {
                let release = prose(&format!("{} {}", component.name, component.version));
                line += &format!(", by {release} ({})", short(&component.sha256));
            }
            self.evidence.push(line);
        }
        let files = report
            .evidence
            .iter()
            .map(|file| (file.name.as_str(), &file.sha256));
        let policy = report.policy_sha256.iter().map(|sha256| ("policy", sha256));
        for (name, sha256) in files.chain(policy) {
            self.evidence
                .push(format!("{}: sha256 {}", prose(name), code(sha256)));
        }
    }
}

fn location(row: &Row) -> String {
    let mut text = match (row.file(), row.line()) {
        (Some(file), Some(line)) if file == row.subject => format!(", line {line}"),
        (Some(file), Some(line)) => format!(" in {}", code(&format!("{file}:{line}"))),
        _ => String::new(),
    };
    if let Some(plan) = row.finding.and_then(|finding| finding.source.as_ref()) {
        text += &format!(" (in {})", code(plan));
    }
    text
}

fn short(sha256: &str) -> String {
    code(&sha256[..sha256.floor_char_boundary(SHORT_DIGEST)])
}
