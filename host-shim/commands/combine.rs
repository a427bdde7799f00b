//! `mergeproof combine`: joins the reports of stacks that were judged in separate jobs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::output::{Output, Records};
use super::output_files::NamedFiles;
use super::values;
use crate::model::{Report, RunFacts, Verdict};
use crate::support::formats::text;
use crate::support::{digest, files, limits};

const NO_REPORT: &str =
    "this stack is expected, and has no report; see why its job did not write one";

#[derive(clap::Args)]
pub struct Combine {
    /// Reports in JSON, each of named stacks
    #[arg(value_name = "REPORT", required_unless_present = "expected")]
    files: Vec<PathBuf>,
    /// A stack that must have a report
    #[arg(long = "expect-stack", value_name = "NAME", value_parser = values::stack_name)]
    expected: Vec<String>,
    /// The commit that every report must be for [default: that of the first]
    #[arg(long, value_name = "SHA", value_parser = values::commit)]
    commit: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Combine {
    pub fn run(&self) -> u8 {
        let facts = RunFacts {
            commit: self.commit.clone(),
            ..RunFacts::default()
        };
        let named = NamedFiles {
            inputs: self.files.clone(),
            ..NamedFiles::default()
        };
        let outputs = self.output.claim(named, &facts);
        let combined = outputs
            .require_all()
            .and_then(|()| self.combine(facts.clone()));
        let report = combined.unwrap_or_else(|error| Report::error(&error, &facts));
        self.output.emit(&outputs, report, Records::default())
    }

    fn combine(&self, mut facts: RunFacts) -> Result<Report> {
        let mut by_name = BTreeMap::new();
        for (position, path) in self.files.iter().enumerate() {
            let report = read_report(path)?;
            if position == 0 && facts.commit.is_none() {
                facts.commit = report.commit.clone();
            }
            add_stacks(report, &facts, &mut by_name).context(files::label(path))?;
        }
        for name in &self.expected {
            let missing = Report {
                stack: Some(name.clone()),
                ..Report::not_judged(Verdict::Unproven, NO_REPORT.into(), &facts)
            };
            by_name.entry(name.clone()).or_insert(missing);
        }
        Ok(Report::of_stacks(by_name.into_values().collect(), &facts))
    }
}

fn add_stacks(
    report: Report,
    facts: &RunFacts,
    by_name: &mut BTreeMap<String, Report>,
) -> Result<()> {
    let stacks = report.by_stack();
    let mut notices = report.notices;
    for mut stack in stacks {
        let Some(name) = stack.stack.clone() else {
            let why = stack.message.unwrap_or("make it with --stack".into());
            bail!("it names no stack: {why}");
        };
        let is_for_this_commit = match (&stack.commit, &facts.commit) {
            (Some(own), Some(wanted)) => digest::is_same_commit(own, wanted),
            // A run that broke early may not know its commit, and is an error in any case.
            (own, wanted) => own == wanted || stack.verdict == Verdict::Error,
        };
        ensure!(
            is_for_this_commit,
            "it is for another commit than the rest, or for none; run its job again, with --commit"
        );
        stack.notices = std::mem::take(&mut notices);
        stack.today = report.today.clone();
        let earlier = by_name.insert(name.clone(), stack);
        ensure!(
            earlier.is_none(),
            "another report is for `{name}` too; to judge a stack by two policies, give --policy twice"
        );
    }
    Ok(())
}

pub fn read_report(path: &Path) -> Result<Report> {
    let bytes = files::read(path, limits::EVIDENCE_BYTES)?;
    let label = files::label(path);
    let report: Report = serde_json::from_str(&text::decode(&bytes).context(label.clone())?)
        .with_context(|| format!("{label} is not a report; write one with `--report json=FILE`"))?;
    ensure!(
        report.version == Report::VERSION,
        "{label} is from a later release; upgrade mergeproof"
    );
    Ok(report)
}
