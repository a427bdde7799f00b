//! A report as flat rows, gravest first, which is how most formats show it.

use std::cmp::Reverse;

use crate::model::{CheckReport, CheckVerdict, Finding, Level, Report, Verdict};

/// The code of the row that stands for a skipped check.
pub const SKIPPED: &str = "skipped";
/// What a row has as its check if none ran.
pub const HOST: &str = "mergeproof";
/// The code of the row that stands for an error.
const ERROR: &str = "error";

/// A finding, an error, or a skipped check.
pub struct Row<'a> {
    /// Set only in a report of several stacks.
    pub stack: Option<&'a str>,
    pub check: &'a str,
    pub verdict: Verdict,
    /// Whether it counts towards the run's verdict.
    pub blocks: bool,
    pub code: &'a str,
    pub subject: &'a str,
    pub message: &'a str,
    /// `None` for an error or a skipped check.
    pub finding: Option<&'a Finding>,
    /// Whether anyone may accept it.
    has_owners: bool,
}

impl<'a> Row<'a> {
    fn of_finding(check: &'a CheckReport, finding: &'a Finding) -> Self {
        Self {
            stack: check.stack.as_deref(),
            has_owners: !check.owners.is_empty(),
            check: &check.id,
            verdict: finding.verdict,
            blocks: finding.verdict != Verdict::Pass
                && finding.level == Level::Block
                && check.level == Level::Block,
            code: &finding.code,
            subject: &finding.subject,
            message: &finding.message,
            finding: Some(finding),
        }
    }

    fn without_finding(check: &'a str, code: &'a str, verdict: Verdict, message: &'a str) -> Self {
        Self {
            stack: None,
            has_owners: false,
            check,
            verdict,
            blocks: verdict != Verdict::Pass,
            code,
            subject: check,
            message,
            finding: None,
        }
    }

    fn of_unjudged(verdict: Verdict, message: &'a str) -> Self {
        match verdict {
            Verdict::Unproven => Self::without_finding(HOST, "not-judged", verdict, message),
            _ => Self::without_finding(HOST, ERROR, Verdict::Error, message),
        }
    }

    /// The word that opens the row: its verdict, `warn`, `note`, `waived`, `accepted` or `skipped`.
    pub fn result(&self) -> String {
        if self.finding.is_none() && self.code == SKIPPED {
            SKIPPED.into()
        } else if self.finding.is_some_and(|finding| finding.waiver.is_some()) {
            "waived".into()
        } else if self
            .finding
            .is_some_and(|finding| finding.acceptance.is_some())
        {
            "accepted".into()
        } else if self.verdict == Verdict::Pass {
            "note".into()
        } else if !self.blocks {
            "warn".into()
        } else {
            self.verdict.to_string()
        }
    }

    /// Whether it is more than information. A note with a risk tells of a loss that is allowed.
    pub fn is_noteworthy(&self) -> bool {
        let is_excused = |finding: &Finding| finding.is_lifted() || finding.risk.is_some();
        self.verdict != Verdict::Pass || self.finding.is_none_or(is_excused)
    }

    /// Why it does not count, or how an owner can see to that.
    pub fn remarks(&self) -> Vec<String> {
        let Some(finding) = self.finding else {
            return Vec::new();
        };
        let mut remarks = Vec::new();
        if let Some(waiver) = &finding.waiver {
            remarks.push(match &waiver.expires {
                Some(day) => format!("Waived through {day}: {}", waiver.reason),
                None => format!("Reason: {}", waiver.reason),
            });
        }
        if let Some(acceptance) = &finding.acceptance {
            remarks.push(format!(
                "Accepted by {}: {}",
                acceptance.by, acceptance.reason
            ));
        }
        remarks.extend(
            self.detail(Finding::REFUSAL)
                .map(|why| format!("Not accepted: {why}")),
        );
        if self.blocks
            && self.has_owners
            && let Some(id) = &finding.id
        {
            remarks.push(format!("To accept it: `mergeproof accept {id} REASON`"));
        }
        remarks
    }

    /// The subject, with its stack, its line and its plan.
    pub fn place(&self) -> String {
        match self.stack {
            Some(stack) => format!("{stack}: {}", self.place_in_stack()),
            None => self.place_in_stack(),
        }
    }

    fn place_in_stack(&self) -> String {
        let Some(finding) = self.finding else {
            return self.subject.into();
        };
        let place = match (self.file(), self.line()) {
            (Some(file), Some(line)) if file == self.subject => format!("{file}:{line}"),
            (Some(file), Some(line)) => format!("{} ({file}:{line})", self.subject),
            _ => self.subject.into(),
        };
        match &finding.source {
            Some(plan) => format!("{place} (in {plan})"),
            None => place,
        }
    }

    pub fn file(&self) -> Option<&'a str> {
        self.finding?.file.as_deref()
    }

    pub fn line(&self) -> Option<u32> {
        self.finding?.line
    }

    pub fn detail(&self, key: &str) -> Option<&'a str> {
        self.finding?.details.get(key).map(String::as_str)
    }

    /// The details `expected` and `actual` with their values, where the finding has them.
    pub fn comparison(&self) -> Vec<(&'static str, &'a str)> {
        let mut comparison = Vec::new();
        for key in ["expected", "actual"] {
            if let Some(value) = self.detail(key) {
                comparison.push((key, value));
            }
        }
        comparison
    }

    /// The message, the comparison and the remarks, for formats that give a finding one line.
    pub fn full_message(&self) -> String {
        let mut message = self.message.to_owned();
        for (key, value) in self.comparison() {
            message += &format!("; {key}: {value}");
        }
        for remark in self.remarks() {
            message += &format!(". {remark}");
        }
        message
    }
}

pub fn of_check<'a>(report: &Report, check: &'a CheckReport) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    if let Some(message) = &check.message {
        let mut stacks = report.stacks.iter();
        let stack = stacks.find(|stack| Some(&stack.name) == check.stack.as_ref());
        let verdict_of_run = stack.map_or(report.verdict, |stack| stack.verdict);
        let (code, verdict) = match (check.verdict, check.level) {
            // A skipped check has no verdict of its own, so it is shown as gravely as the run.
            (CheckVerdict::Skipped, Level::Block) => (SKIPPED, verdict_of_run),
            (CheckVerdict::Skipped, Level::Warn) => (SKIPPED, Verdict::Pass),
            _ => (ERROR, Verdict::Error),
        };
        rows.push(Row {
            stack: check.stack.as_deref(),
            ..Row::without_finding(&check.id, code, verdict, message)
        });
    }
    for finding in &check.findings {
        rows.push(Row::of_finding(check, finding));
    }
    sort_gravest_first(&mut rows);
    rows
}

pub fn of_report(report: &Report) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    if let Some(message) = &report.message {
        rows.push(Row::of_unjudged(report.verdict, message));
    }
    for stack in &report.stacks {
        rows.extend(stack.message.iter().map(|message| Row {
            stack: Some(&stack.name),
            ..Row::of_unjudged(stack.verdict, message)
        }));
    }
    for check in &report.checks {
        rows.extend(of_check(report, check));
    }
    sort_gravest_first(&mut rows);
    rows
}

/// The rows of a report that are more than information.
pub fn without_notes(report: &Report) -> Vec<Row<'_>> {
    let mut rows = of_report(report);
    rows.retain(|row| row.verdict != Verdict::Pass);
    rows
}

/// The sort is stable, so rows that are equally grave stay in their check's order.
fn sort_gravest_first(rows: &mut [Row]) {
    rows.sort_by_key(|row| {
        let risk = row.finding.map(|finding| finding.risk);
        Reverse((row.blocks, row.verdict, risk))
    });
}
