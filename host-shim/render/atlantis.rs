//! Text for an Atlantis policy check.
//!
//! Atlantis decides from the words in the output, and its releases look for different ones. This
//! text is read rightly by all of them.

use indexmap::IndexMap;

use super::rows::{self, Row};
use super::summary;
use crate::model::{Report, Verdict};
use crate::support::{digest, escape};

const MOST_FAILURES: usize = 200;
const MOST_NOTES: usize = 50;
const MOST_GAPS: usize = 20;

pub fn render(report: &Report) -> String {
    let rows = rows::of_report(report);
    // Rows come gravest first, so those that block are at the front.
    let (blocking, others) = rows.split_at(rows.partition_point(|row| row.blocks));

    let mut lines = Vec::new();
    if report.verdict == Verdict::Pass {
        lines.push(pass_line(report));
    }
    lines.extend(failure_lines(blocking));
    lines.extend(note_lines(others));
    for fix in summary::advice(report, &rows) {
        lines.push(format!("TO DO {fix}"));
    }
    for gap in summary::gaps(report).iter().take(MOST_GAPS) {
        lines.push(format!("NOT PROVEN {gap}"));
    }
    for notice in report.notices.iter().take(MOST_GAPS) {
        lines.push(format!("NOTE {}", notice.message));
    }

    let mut text = String::new();
    for line in lines {
        // Atlantis puts the output in a code fence, which a backtick could close.
        text += &escape::line(&line).replace('`', "'");
        text.push('\n');
    }
    match (report.verdict, blocking.len()) {
        (Verdict::Pass, _) => without_the_word_fail(&text),
        (verdict, 1) => format!("{text}mergeproof: 1 failure, verdict {verdict}\n"),
        (verdict, count) => format!("{text}mergeproof: {count} failures, verdict {verdict}\n"),
    }
}

fn pass_line(report: &Report) -> String {
    let mut totals: IndexMap<&str, u64> = IndexMap::new();
    for check in &report.checks {
        let total = totals.entry(&check.id).or_default();
        *total = total.saturating_add(check.examined);
    }
    let examined = totals
        .iter()
        .map(|(id, count)| format!("{id} examined {count}"));
    let examined: Vec<String> = examined.collect();
    format!("PASS mergeproof: {}", examined.join(", "))
}

/// A sticky approval holds for the lines that were approved. These lines carry no running count, so
/// that the approval outlives the fixing of another finding.
fn failure_lines(blocking: &[Row]) -> Vec<String> {
    let mut lines: Vec<String> = blocking
        .iter()
        .map(|row| format!("FAIL [{}] {}", row.result(), describe(row)))
        .collect();
    if lines.len() > MOST_FAILURES {
        // The digest ties an approval to the lines that are left out too.
        let hidden = lines.split_off(MOST_FAILURES);
        let sha256 = digest::sha256(hidden.join("\n").as_bytes());
        lines.push(format!("FAIL and {} more, sha256 {sha256}", hidden.len()));
    }
    lines
}

fn note_lines(rows: &[Row]) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows.iter().take(MOST_NOTES) {
        lines.push(format!("{} {}", row.result().to_uppercase(), describe(row)));
    }
    if rows.len() > MOST_NOTES {
        lines.push(format!("NOTE and {} more", rows.len() - MOST_NOTES));
    }
    lines
}

fn describe(row: &Row) -> String {
    if row.finding.is_some() || row.stack.is_some() {
        format!("{}: {}: {}", row.check, row.place(), row.full_message())
    } else {
        format!("{}: {}", row.check, row.full_message())
    }
}

/// Up to v0.38, Atlantis fails the check if the letters f-a-i-l occur anywhere and in any case, as
/// in a resource called `failover`. So a pass stars out the `i`. Go reads U+0130 as an `i` too.
fn without_the_word_fail(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for start in 0..letters.len() {
        if let ['f' | 'F', 'a' | 'A', 'i' | 'I' | '\u{130}', 'l' | 'L', ..] = letters[start..] {
            letters[start + 2] = '*';
        }
    }
    letters.into_iter().collect()
}
