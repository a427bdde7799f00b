//! What several formats say about a report as a whole: its counts, its advice and its gaps.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::rows::{Row, of_report};
use crate::model::{ChangeView, CheckVerdict, Report, Verdict};

/// Up to this many stacks are named where they share a line.
pub const MOST_NAMED_STACKS: usize = 3;
const MOST_FIXES: usize = 8;
const MOST_TALLIED_NAMES: usize = 10;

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
