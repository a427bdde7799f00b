//! `mergeproof replay`: judges a saved run again.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::arguments::PolicyArgs;
use super::input_files;
use super::output::{Output, Records};
use super::output_files::NamedFiles;
use crate::engine::{Gate, bundle};
use crate::model::{CheckVerdict, Finding, Report, RunFacts};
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
        let request = self.policy.request();
        // Other checks are tried on the saved evidence, and may well give another answer.
        if request.names_checks() {
            return Ok(request.named_gate()?.judge(&saved.case));
        }

        let gate = Gate::load(saved.policy, request.compile_cache().as_ref())?;
        let report = gate.judge(&saved.case);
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

/// What must come out the same. The words of an error are the host's, and may change with it.
fn results(report: &Report) -> Vec<(CheckVerdict, &[Finding])> {
    let checks = report.checks.iter();
    checks
        .map(|check| (check.verdict, &check.findings[..]))
        .collect()
}
