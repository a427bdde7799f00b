//! `mergeproof replay`: judges a saved run again.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::arguments::PolicyArgs;
use super::input_files;
use super::output::{Output, Records};
use super::output_files::NamedFiles;
use crate::engine::{Case, Gate, bundle};
use crate::model::{CheckVerdict, Finding, Report, RunFacts, Verdict};
use crate::support::{digest, files, limits};

#[derive(clap::Args)]
pub struct Replay {
    /// A file that `check --bundle` wrote
    file: PathBuf,
    /// Refuse the bundle unless it has this digest, which `check` printed
    #[arg(long, value_name = "DIGEST")]
    sha256: Option<String>,
    #[command(flatten)]
    policy: PolicyArgs,
    #[command(flatten)]
    output: Output,
}

impl Replay {
    pub fn run(&self) -> u8 {
        let facts = RunFacts::default();
        let outputs = self.output.claim(self.files(), &facts);
        let report = outputs
            .require_all()
            .and_then(|()| self.replay())
            .with_context(|| format!("cannot replay {}", files::label(&self.file)))
            .unwrap_or_else(|error| Report::error(&error, &facts));
        self.output.emit(&outputs, report, Records::default())
    }

    fn files(&self) -> NamedFiles {
        let mut inputs = input_files::of_checks(&self.policy);
        inputs.push(self.file.clone());
        NamedFiles {
            inputs,
            ..NamedFiles::default()
        }
    }

    fn replay(&self) -> Result<Report> {
        let bytes = files::read(&self.file, limits::EVIDENCE_BYTES)?;
        self.check_digest(&bytes)?;
        let saved = bundle::unpack(&bytes)?;
        let mut request = self.policy.request();
        // Other checks are tried on the saved evidence, and may well give another answer.
        if request.names_checks() {
            let gate = request.named_gate()?;
            request.set_the_day(&gate);
            let mut cases = saved.cases;
            for case in &mut cases {
                case.facts.today = case.facts.today.take().or(request.facts.today.clone());
            }
            return Ok(judge_each(&cases, &saved.report, |case, _| {
                gate.judge(case)
            }));
        }

        let gate = Gate::load(saved.policy, request.compile_cache().as_ref())?;
        let report = judge_each(&saved.cases, &saved.report, |case, then| {
            let mut report = gate.judge(case);
            take_what_was_not_judged(&mut report, then);
            report
        });
        ensure!(
            report.verdict == saved.report.verdict && results(&report) == results(&saved.report),
            "it now gives {}, and its findings differ from the {} that it records",
            report.verdict,
            saved.report.verdict
        );
        Ok(report)
    }

    fn check_digest(&self, bytes: &[u8]) -> Result<()> {
        let Some(expected) = &self.sha256 else {
            return Ok(());
        };
        let actual = digest::sha256(bytes);
        ensure!(
            expected
                .trim_start_matches("sha256:")
                .eq_ignore_ascii_case(&actual),
            "its sha256 is {actual}, not {expected}"
        );
        Ok(())
    }
}

/// `judge` gets each case with its saved report. A stack that was not judged keeps its result.
fn judge_each(cases: &[Case], saved: &Report, judge: impl Fn(&Case, &Report) -> Report) -> Report {
    if saved.stacks.is_empty() {
        return judge(&cases[0], saved);
    }
    let mut reports = saved.by_stack();
    for report in &mut reports {
        match cases.iter().find(|case| case.facts.stack == report.stack) {
            Some(case) => *report = judge(case, report),
            // Only evidence can make a pass.
            None if report.verdict == Verdict::Pass => report.verdict = Verdict::Error,
            None => {}
        }
    }
    let facts = RunFacts {
        commit: saved.commit.clone(),
        delivery: saved.delivery.clone(),
        ..RunFacts::default()
    };
    Report::of_stacks(reports, &facts)
}

/// A bundle has neither the code, which gave findings their lines, nor the secrets, whose copies the
/// view hid.
fn take_what_was_not_judged(report: &mut Report, saved: &Report) {
    report.view = saved.view.clone();
    for (check, then) in report.checks.iter_mut().zip(&saved.checks) {
        for (finding, then) in check.findings.iter_mut().zip(&then.findings) {
            if finding.file.is_none() {
                finding.file = then.file.clone();
                finding.line = then.line;
            }
        }
    }
}

/// What must come out the same. The words of an error are the host's, and may change with it.
fn results(report: &Report) -> Vec<(CheckVerdict, &[Finding])> {
    let checks = report.checks.iter();
    checks
        .map(|check| (check.verdict, &check.findings[..]))
        .collect()
}
