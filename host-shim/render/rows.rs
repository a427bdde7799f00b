//! A report as flat rows, gravest first, which is how most formats show it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use crate::model::{ChangeView, CheckReport, CheckVerdict, Finding, Level, Report, Verdict};

/// The code of the row that stands for a skipped check.
pub const SKIPPED: &str = "skipped";
/// What a row has as its check if none ran.
pub const HOST: &str = "mergeproof";
/// The code of the row that stands for an error.
const ERROR: &str = "error";
/// Up to this many stacks are named where they share a line.
pub const MOST_NAMED_STACKS: usize = 3;
const MOST_FIXES: usize = 8;
const MOST_TALLIED_NAMES: usize = 10;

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

/// Counts names in the order of their first appearance, as in `2 fail, 1 warn`.
pub fn tally(names: impl IntoIterator<Item = String>) -> String {
    let mut in_order = Vec::new();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for name in names {
        if !counts.contains_key(&name) {
            in_order.push(name.clone());
        }
        *counts.entry(name).or_default() += 1;
    }
    let shown: Vec<String> = in_order
        .iter()
        .take(MOST_TALLIED_NAMES)
        .map(|name| format!("{} {name}", counts[name]))
        .collect();
    shown.join(", ")
}

/// Whether a single stack passes, changes nothing, and has nothing else to say.
pub fn is_quiet(report: &Report) -> bool {
    let has_no_changes = report.changes.as_ref().is_some_and(BTreeMap::is_empty);
    let has_nothing_to_show = report
        .view
        .as_ref()
        .is_none_or(|it| *it == ChangeView::default());
    report.verdict == Verdict::Pass
        && has_no_changes
        && has_nothing_to_show
        && !of_report(report).iter().any(Row::is_noteworthy)
}

/// What to do next about the rows that block, and who may accept them.
pub fn advice(report: &Report, rows: &[Row]) -> Vec<String> {
    let mut advice: Vec<String> = fixes(rows).into_iter().map(String::from).collect();
    let mut owners = BTreeSet::new();
    for check in report
        .checks
        .iter()
        .filter(|check| check.verdict != CheckVerdict::Pass)
    {
        if check.findings.iter().any(|finding| finding.id.is_some()) {
            owners.extend(check.owners.iter().map(|owner| format!("`{owner}`")));
        }
    }
    if !owners.is_empty() {
        let owners = Vec::from_iter(owners).join(", ");
        advice.push(format!(
            "An owner ({owners}) who is not the author may accept a finding for this pull request, \
             by commenting with the line that is shown beside it."
        ));
    }
    advice
}

/// Each distinct fix once, up to a handful.
fn fixes<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    let mut fixes = Vec::new();
    for row in rows {
        if row.blocks
            && let Some(fix) = row.detail("fix")
            && fixes.len() < MOST_FIXES
            && !fixes.contains(&fix)
        {
            fixes.push(fix);
        }
    }
    fixes
}

/// What the plan does, as in `1 create, 2 update`. `None` if the run had no plan.
pub fn change_counts(report: &Report) -> Option<String> {
    report.changes.as_ref().map(counts)
}

pub fn counts(changes: &BTreeMap<String, usize>) -> String {
    if changes.is_empty() {
        return "no changes".into();
    }
    let counts: Vec<String> = changes
        .iter()
        .map(|(effect, count)| format!("{count} {effect}"))
        .collect();
    counts.join(", ")
}

/// The report's gaps. One that several stacks share is given once.
pub fn gaps(report: &Report) -> Vec<String> {
    if report.stacks.is_empty() {
        return report.gaps.clone();
    }
    let mut having: IndexMap<&String, Vec<&str>> = IndexMap::new();
    for stack in &report.stacks {
        for gap in &stack.gaps {
            having.entry(gap).or_default().push(&stack.name);
        }
    }
    let lines = having.into_iter().map(|(gap, stacks)| match stacks.len() {
        ..=MOST_NAMED_STACKS => format!("{}: {gap}", stacks.join(", ")),
        count => format!("{count} stacks: {gap}"),
    });
    lines.collect()
}
