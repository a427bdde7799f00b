//! Delivers a report.
//!
//! A gate keeps its verdict whatever happens to its output, with one exception: a pass that could
//! not be delivered is an error.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output_files::{NamedFiles, OutputFiles};
use super::progress::say;
use super::values::{self, ReportFile};
use crate::model::{Report, RunFacts, Verdict};
use crate::render::{self, Format, Options};
use crate::support::digest;

const SPACELIFT_RUN_ID: &str = "TF_VAR_spacelift_run_id";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The format of standard output
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Also write the report to a file
    #[arg(long = "report", value_name = "FORMAT=FILE", value_parser = values::report_file)]
    reports: Vec<ReportFile>,
    /// Ties a spacelift report to its run
    #[arg(long, value_name = "ID", env = SPACELIFT_RUN_ID, hide_env_values = true)]
    run_id: Option<String>,
    /// Show what the checks printed, on standard error
    #[arg(short, long)]
    verbose: bool,
}

/// The files that a run makes besides its report.
#[derive(Default)]
pub struct Records {
    pub bundle: Option<Vec<u8>>,
    pub receipts: Vec<(PathBuf, Vec<u8>)>,
}

impl Output {
    pub fn is_only_text(&self) -> bool {
        matches!(self.format, Format::Text) && self.reports.is_empty()
    }

    /// For when the flags could not be parsed.
    pub fn unparsed(format: Format, run_id: Option<String>) -> Self {
        Self {
            format,
            reports: Vec::new(),
            run_id: run_id.or_else(|| std::env::var(SPACELIFT_RUN_ID).ok()),
            verbose: false,
        }
    }

    /// Takes over the files of `--report`, and the outputs among the command's other files.
    pub fn claim(&self, mut files: NamedFiles, facts: &RunFacts) -> OutputFiles {
        files.reports.extend(self.reports.clone());
        OutputFiles::claim(&files, facts, self.run_id.as_deref())
    }

    /// Writes the files and prints the report. Gives the exit code.
    pub fn emit(&self, files: &OutputFiles, mut report: Report, records: Records) -> u8 {
        if self.verbose {
            show_printed(&report);
        }
        let mut bundle_sha256 = None;
        let mut written = Ok(());
        if let Some(bundle) = &records.bundle {
            written = files.write_bundle(bundle);
            bundle_sha256 = written.is_ok().then(|| digest::sha256(bundle));
        }
        written = written.and_then(|()| files.write_reports(&report));
        // These come last, since they vouch for the rest.
        for (path, receipt) in &records.receipts {
            written = written.and_then(|()| files.write_receipt(path, receipt));
        }
        if let Err(error) = written {
            files.discard_receipts();
            if report.verdict == Verdict::Pass {
                withdraw_pass(&mut report, &error);
            } else {
                say(&format!("{error:#}"));
            }
            files.write_what_can_be_written(&report);
        }

        let exit_code = self.show(files, report);
        if let Some(sha256) = bundle_sha256 {
            say(&format!("bundle sha256 {sha256}"));
        }
        exit_code
    }

    /// Prints the report, and gives the exit code.
    fn show(&self, files: &OutputFiles, mut report: Report) -> u8 {
        let options = Options {
            colour: wants_colour(),
            run_id: self.run_id.as_deref(),
        };
        match print(&render::render(&report, self.format, options)) {
            Ok(_) if self.format.always_exits_zero() => 0,
            Ok(_) => report.verdict.exit_code(),
            Err(error) => {
                if report.verdict == Verdict::Pass {
                    withdraw_pass(&mut report, &error);
                    files.discard_receipts();
                    files.write_what_can_be_written(&report);
                }
                undelivered(report.verdict, &error)
            }
        }
    }
}

pub fn wants_colour() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

fn withdraw_pass(report: &mut Report, error: &anyhow::Error) {
    report.verdict = Verdict::Error;
    report.message = Some(format!("{error:#}"));
}

fn show_printed(report: &Report) {
    for check in &report.checks {
        for line in check.printed.lines() {
            say(&format!("{} printed: {line}", check.id));
        }
    }
}

/// Says why a verdict did not reach its reader, and gives the exit code.
pub fn undelivered(verdict: Verdict, error: &anyhow::Error) -> u8 {
    say(&format!("{error:#}"));
    match verdict {
        Verdict::Pass => Verdict::Error.exit_code(),
        _ => verdict.exit_code(),
    }
}

/// Writes to standard output, and gives the exit code for success.
pub fn print(text: &str) -> Result<u8> {
    let mut stdout = std::io::stdout().lock();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write to standard output")?;
    Ok(0)
}
