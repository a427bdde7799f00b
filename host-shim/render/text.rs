//! For a person under pressure: the verdict, what is lost and why, and what to do.

use std::cmp::Reverse;

use anstyle::{AnsiColor, Style};

use super::Options;
use super::rows::{self, Row};
use super::summary;
use crate::model::{CheckReport, Level, Report, Verdict};
use crate::support::escape;

/// The most rows of one check, or items of one list, that are shown.
const MOST_SHOWN: usize = 25;

pub fn render(report: &Report, options: Options) -> String {
    let painter = Painter {
        colour: options.colour,
    };
    let mut text = if report.stacks.is_empty() {
        painter.stack(report)
    } else {
        painter.stacks(report)
    };
    if !report.checks.is_empty() {
        text += &painter.list(
            "What to do",
            &summary::advice(report, &rows::of_report(report)),
        );
    }
    text += &painter.list("Not proven", &summary::gaps(report));
    let notices: Vec<&String> = report
        .notices
        .iter()
        .map(|notice| &notice.message)
        .collect();
    text + &painter.list("Not used in this run", &notices)
}

fn headline_facts(report: &Report, rows: &[Row]) -> Vec<String> {
    let mut facts = Vec::new();
    let flagged = rows.iter().filter(|row| row.verdict != Verdict::Pass);
    let results = summary::tally(flagged.map(Row::result));
    if !results.is_empty() {
        facts.push(results);
    }
    if let Some(risk) = report.risk {
        facts.push(format!("{risk} risk"));
    }
    if let Some(counts) = summary::change_counts(report) {
        facts.push(format!("plan: {counts}"));
    }
    if let Some(stack) = &report.stack {
        facts.push(format!("stack {}", escape::line(stack)));
    }
    facts
}

fn verdict_style(verdict: Verdict) -> Style {
    let colour = match verdict {
        Verdict::Pass => AnsiColor::Green,
        Verdict::Pending | Verdict::Unproven => AnsiColor::Yellow,
        Verdict::Fail | Verdict::Error => AnsiColor::Red,
    };
    colour.on_default().bold()
}

fn row_style(row: &Row) -> Style {
    let is_warning = !row.blocks && row.verdict != Verdict::Pass;
    if is_warning {
        AnsiColor::Yellow.on_default().bold()
    } else {
        verdict_style(row.verdict)
    }
}

/// Writes the parts of the report, in colour or without.
struct Painter {
    colour: bool,
}

impl Painter {
    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.into()
        }
    }

    fn bold(&self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    fn verdict(&self, verdict: Verdict) -> String {
        self.paint(verdict_style(verdict), &verdict.to_string().to_uppercase())
    }

    fn stack(&self, report: &Report) -> String {
        let verdict = self.verdict(report.verdict);
        if report.checks.is_empty()
            && let Some(message) = &report.message
        {
            return format!("{verdict}  {}", escape::lines(message));
        }
        let facts = headline_facts(report, &rows::of_report(report));
        let mut text = format!("{verdict}  {}", facts.join("; "))
            .trim_end()
            .to_owned()
            + "\n";
        if let Some(message) = &report.message {
            text += &escape::lines(message);
        }
        for check in &report.checks {
            text += &self.check(report, check);
        }
        text
    }

    /// The gravest come first, with only the checks that have something to say.
    fn stacks(&self, report: &Report) -> String {
        let mut stacks = report.by_stack();
        stacks.sort_by_key(|stack| Reverse((stack.verdict, stack.risk)));
        let mut verdicts: Vec<Verdict> = report.stacks.iter().map(|it| it.verdict).collect();
        verdicts.sort_by_key(|verdict| Reverse(*verdict));
        let verdicts = summary::tally(verdicts.iter().map(Verdict::to_string));
        let mut text = format!("{}  stacks: {verdicts}\n\n", self.verdict(report.verdict));

        let mut unchanged = Vec::new();
        for mut stack in stacks {
            let name = escape::line(&stack.stack.take().unwrap_or("(all)".into()));
            if summary::is_quiet(&stack) {
                unchanged.push(name);
                continue;
            }
            let mut facts = headline_facts(&stack, &[]);
            facts.extend(stack.message.as_deref().map(escape::line));
            let (name, verdict) = (self.bold(&name), self.verdict(stack.verdict));
            text += format!("{name}: {verdict}  {}", facts.join("; ")).trim_end();
            text.push('\n');
            for check in &stack.checks {
                if rows::of_check(&stack, check).iter().any(Row::is_noteworthy) {
                    let lines = self.check(&stack, check);
                    text.extend(lines.lines().skip(1).map(|line| format!("  {line}\n")));
                }
            }
        }
        if !unchanged.is_empty() {
            text += &format!("No changes: {}\n", unchanged.join(", "));
        }
        text
    }

    fn check(&self, report: &Report, check: &CheckReport) -> String {
        let id = self.bold(&escape::line(&check.id));
        let level = match check.level {
            Level::Block => "",
            Level::Warn => ", only warns",
        };
        let mut text = format!(
            "\n{id}: {} ({} examined{level})\n",
            check.verdict, check.examined
        );

        let rows = rows::of_check(report, check);
        let (shown, hidden) = rows.split_at(rows.len().min(MOST_SHOWN));
        for row in shown {
            text += &self.row(row);
        }
        if !hidden.is_empty() {
            let count = hidden.len();
            let codes = summary::tally(hidden.iter().map(|row| escape::line(row.code)));
            text += &format!("  ... and {count} more ({codes}); `--format json` lists them all\n");
        }
        text
    }

    fn row(&self, row: &Row) -> String {
        if row.finding.is_none() {
            // The check's heading has already said that it is an error, or was skipped.
            let message = escape::lines(row.message);
            return message.lines().map(|line| format!("  {line}\n")).collect();
        }
        let result = self.paint(row_style(row), &row.result());
        let place = self.bold(&escape::line(&row.place()));
        let mut text = format!("  {result} {place} [{}]\n", escape::line(row.code));
        text += &format!("      {}\n", escape::line(row.message));
        for (key, value) in row.comparison() {
            let label = format!("{key}:");
            text += &format!("      {label:9} {}\n", escape::line(value));
        }
        for remark in row.remarks() {
            text += &format!("      {}\n", escape::line(&remark));
        }
        text
    }

    fn list(&self, title: &str, items: &[impl AsRef<str>]) -> String {
        if items.is_empty() {
            return String::new();
        }
        let mut text = format!("\n{}\n", self.bold(title));
        for item in items.iter().take(MOST_SHOWN) {
            text += &format!("  - {}\n", escape::line(item.as_ref()));
        }
        if items.len() > MOST_SHOWN {
            text += &format!("  ... and {} more\n", items.len() - MOST_SHOWN);
        }
        text
    }
}
