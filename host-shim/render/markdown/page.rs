//! Lays out one phase: a table of stacks, what blocks them, and then a fold for each one's change.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Cut;
use super::inline::{code, html, prose};
use super::part::{Lines, Part};
use crate::model::{Notice, Phase, Verdict};
use crate::render::summary::{self, MOST_NAMED_STACKS};

/// The folds start open if there are few, and each only if it is short.
const MOST_OPEN_FOLDS: usize = 3;
const MOST_LINES_OPEN: usize = 30;
const IN_THE_REPORT: &str = "more in the JSON report";

pub struct Page<'a> {
    phase: Phase,
    commit: Option<&'a str>,
    /// Gravest first, and then the riskiest.
    parts: Vec<&'a Part>,
    notices: &'a [Notice],
}

impl<'a> Page<'a> {
    pub fn new(
        phase: Phase,
        commit: Option<&'a str>,
        mut parts: Vec<&'a Part>,
        notices: &'a [Notice],
    ) -> Self {
        parts.sort_by_key(|part| part.order());
        Self {
            phase,
            commit,
            parts,
            notices,
        }
    }

    /// The parts must have been cut already. This leaves out whole stacks.
    pub fn render(&self, cut: &Cut) -> String {
        let (quiet, others): (Vec<&Part>, Vec<&Part>) =
            self.parts.iter().partition(|it| it.is_quiet);
        let (shown, left_out) = others.split_at(others.len().min(cut.stacks));

        let mut blocks = vec![self.heading(), self.table(shown, left_out, &quiet)];
        blocks.extend(shown.iter().map(|part| failures(part)));
        blocks.push(self.shared_list("What to do", shown, |part| &part.text.advice));
        blocks.push(self.remarks(shown));
        blocks.push(self.shared_list("Not proven", &self.parts, |part| &part.text.gaps));
        blocks.push(self.notices(cut));
        let has_few = shown.len() <= MOST_OPEN_FOLDS;
        blocks.extend(shown.iter().map(|part| fold(part, has_few)));
        blocks.push(quiet_fold(&quiet, cut));
        blocks.push(evidence_fold(shown));
        blocks.push(self.conclusion());
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n")
    }

    fn verdict(&self) -> Verdict {
        self.parts
            .first()
            .map_or(Verdict::Pending, |part| part.verdict)
    }

    fn heading(&self) -> String {
        let when = match self.phase {
            Phase::BeforeMerge => "Before the merge",
            Phase::BeforeApply => "Before the apply",
            Phase::AfterMerge => "After the merge",
        };
        let result = match self.parts.len() {
            1 => self.verdict().to_string(),
            _ => summary::tally(self.parts.iter().map(|part| part.verdict.to_string())),
        };
        format!("### {} {when}: {result}\n", icon(self.verdict()))
    }

    fn table(&self, shown: &[&Part], left_out: &[&Part], quiet: &[&Part]) -> String {
        let mut rows = vec![
            ["Stack", "Verdict", "Changes", "Risk"].map(String::from),
            ["---"; 4].map(String::from),
        ];
        for part in shown {
            rows.push([
                name(part),
                match part.lifted {
                    0 => verdict_cell(part.verdict),
                    1 => verdict_cell(part.verdict) + ", with 1 exception",
                    count => format!("{}, with {count} exceptions", verdict_cell(part.verdict)),
                },
                part.changes.as_deref().map(prose).unwrap_or_default(),
                // Only a finding has a risk, and a check that finds none may not have looked.
                part.risk
                    .map_or("not rated".into(), |risk| risk.to_string()),
            ]);
        }
        if !left_out.is_empty() {
            let verdicts = summary::tally(left_out.iter().map(|part| part.verdict.to_string()));
            rows.push([
                format!("{} more", left_out.len()),
                verdicts,
                String::new(),
                String::new(),
            ]);
        }
        if !quiet.is_empty() {
            rows.push([
                names(quiet),
                verdict_cell(Verdict::Pass),
                "no changes".into(),
                String::new(),
            ]);
        }
        let first_column = usize::from(self.parts.iter().all(|part| part.stack.is_none()));
        let lines = rows
            .iter()
            .map(|row| format!("| {} |\n", row[first_column..].join(" | ")));
        lines.collect()
    }

    fn remarks(&self, shown: &[&Part]) -> String {
        let mut all = Lines::default();
        for part in shown {
            let prefix = self.prefix(&[part]);
            let remarks = &part.text.remarks;
            all.shown
                .extend(remarks.shown.iter().map(|line| format!("{prefix}{line}")));
            all.hidden += remarks.hidden;
        }
        titled("**Warnings and exceptions**", &all)
    }

    /// Each line once, with the stacks that have it.
    fn shared_list(
        &self,
        title: &str,
        parts: &[&'a Part],
        lines_of: fn(&Part) -> &Lines,
    ) -> String {
        let mut having: IndexMap<&String, Vec<&Part>> = IndexMap::new();
        let mut all = Lines::default();
        for part in parts {
            for line in &lines_of(part).shown {
                having.entry(line).or_default().push(part);
            }
            all.hidden += lines_of(part).hidden;
        }
        for (line, parts) in having {
            all.shown.push(format!("{}{line}", self.prefix(&parts)));
        }
        titled(&format!("**{title}**"), &all)
    }

    /// Says which stacks a line is about, unless that is all of them.
    fn prefix(&self, parts: &[&Part]) -> String {
        if parts.len() == self.parts.len() {
            return String::new();
        }
        format!("{}: ", names(parts))
    }

    fn notices(&self, cut: &Cut) -> String {
        let shown = self.notices.iter().take(cut.remarks);
        let lines = Lines {
            shown: shown.map(|notice| prose(&notice.message)).collect(),
            hidden: self.notices.len().saturating_sub(cut.remarks),
        };
        titled("**Not used in this run**", &lines)
    }

    fn conclusion(&self) -> String {
        const MOST_CHECKS: usize = 10;

        let breaks_intent = self.parts.iter().any(|part| part.breaks_intent);
        // One stack's error does not make another's failure any less certain.
        let has_failure = self.parts.iter().any(|part| part.verdict == Verdict::Fail);
        let verdict = if has_failure {
            Verdict::Fail
        } else {
            self.verdict()
        };
        let conclusion = match (self.phase, verdict) {
            (Phase::BeforeMerge, Verdict::Pass) => "ready for review",
            (Phase::BeforeMerge, Verdict::Fail) if breaks_intent => {
                "blocked, the plan does not match the intent"
            }
            (Phase::BeforeMerge, Verdict::Fail) => "blocked, risky and needs its owner",
            (Phase::BeforeApply, Verdict::Pass) => "nothing found against the apply",
            (Phase::BeforeApply, Verdict::Fail) => "blocked, and must not be applied",
            (Phase::AfterMerge, Verdict::Pass) => "validated",
            (Phase::AfterMerge, Verdict::Fail) => "validation failed",
            (Phase::AfterMerge, Verdict::Pending) => "not settled yet",
            _ => "needs validation",
        };
        let mut line = format!("**Conclusion: {conclusion}.**");
        if let Some(commit) = self.commit {
            line += &format!("<br>Commit {}.", code(commit));
        }
        let checks: BTreeSet<&String> = self.parts.iter().flat_map(|part| &part.checks).collect();
        if checks.len() > MOST_CHECKS {
            line += &format!(" Judged by {} checks.", checks.len());
        } else if !checks.is_empty() {
            let ids: Vec<String> = checks.into_iter().map(|id| prose(id)).collect();
            line += &format!(" Judged only by {}.", ids.join(", "));
        }
        line + "\n"
    }
}

fn icon(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "✅",
        Verdict::Pending => "⏳",
        Verdict::Unproven => "❓",
        Verdict::Fail | Verdict::Error => "❌",
    }
}

fn verdict_cell(verdict: Verdict) -> String {
    format!("{} {verdict}", icon(verdict))
}

fn name(part: &Part) -> String {
    part.stack.as_deref().map_or("(no name)".into(), code)
}

fn names(parts: &[&Part]) -> String {
    if parts.len() > MOST_NAMED_STACKS {
        return format!("{} stacks", parts.len());
    }
    let names = parts.iter().map(|part| name(part));
    names.collect::<Vec<String>>().join(", ")
}

fn bullets(lines: &Lines) -> String {
    let mut list: String = lines
        .shown
        .iter()
        .map(|line| format!("- {line}\n"))
        .collect();
    if lines.hidden > 0 {
        list += &format!("- …and {} {IN_THE_REPORT}\n", lines.hidden);
    }
    list
}

fn titled(title: &str, lines: &Lines) -> String {
    if lines.is_empty() {
        return String::new();
    }
    format!("{title}\n\n{}", bullets(lines))
}

fn failures(part: &Part) -> String {
    let title = match &part.stack {
        Some(stack) => format!("**What blocks {}**", code(stack)),
        None => "**What blocks it**".into(),
    };
    titled(&title, &part.text.failures)
}

fn fold(part: &Part, may_be_open: bool) -> String {
    let text = &part.text;
    let mut diff: Vec<&str> = Vec::new();
    for block in &text.change {
        if !diff.is_empty() && !block.lines.is_empty() {
            diff.push("");
        }
        diff.push(&block.heading);
        diff.extend(block.lines.iter().map(String::as_str));
    }
    let mut blocks = Vec::new();
    if !text.intent.shown.is_empty() {
        blocks.push(bullets(&text.intent));
    }
    if !diff.is_empty() {
        blocks.push(format!("```diff\n{}\n```\n", diff.join("\n")));
    }
    if !diff.is_empty() && text.hidden_blocks > 0 {
        blocks.push(format!(
            "…and {} more. `mergeproof changes` shows them all.\n",
            text.hidden_blocks
        ));
    }
    if !text.verbatim.shown.is_empty() {
        blocks.push(text.verbatim.shown.join("\n") + "\n");
    }
    if blocks.is_empty() {
        return String::new();
    }
    let name = part
        .stack
        .as_ref()
        .map(|stack| format!("<code>{}</code>", html(stack)));
    let mut summary = name.unwrap_or("The change".into());
    if let Some(changes) = &part.changes {
        summary += &format!(": {}", html(changes));
    }
    let is_open = may_be_open
        && diff.len() + text.intent.shown.len() + text.verbatim.shown.len() <= MOST_LINES_OPEN;
    details(&summary, &blocks.join("\n"), is_open)
}

fn evidence_fold(parts: &[&Part]) -> String {
    let mut lists = Vec::new();
    for part in parts
        .iter()
        .filter(|part| !part.text.evidence.shown.is_empty())
    {
        lists.extend(part.stack.iter().map(|stack| code(stack) + "\n"));
        lists.push(bullets(&part.text.evidence));
    }
    if lists.is_empty() {
        return String::new();
    }
    details("Notes and evidence", &lists.join("\n"), false)
}

fn quiet_fold(quiet: &[&Part], cut: &Cut) -> String {
    if quiet.len() <= MOST_NAMED_STACKS || cut.remarks == 0 {
        return String::new();
    }
    let names: Vec<String> = quiet
        .iter()
        .filter_map(|part| part.stack.as_deref().map(code))
        .collect();
    let summary = format!("{} stacks with no changes", quiet.len());
    details(&summary, &(names.join(", ") + "\n"), false)
}

fn details(summary: &str, body: &str, is_open: bool) -> String {
    let open = if is_open { " open" } else { "" };
    format!("<details{open}><summary>{summary}</summary>\n\n{body}\n</details>\n")
}
