//! The files that `--report`, `--bundle` and `--receipt` name.
//!
//! Whatever becomes of a run, none of them may show an earlier run's verdict as this one's, and
//! none may take the place of a file that the run was given.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::progress::say;
use super::values::ReportFile;
use crate::engine::{bundle, receipt};
use crate::model::{Report, RunFacts};
use crate::render::{self, Format, Options};
use crate::support::files::{self, Destination, Discarded, Identity};

const UNFINISHED: &str = "the run has not finished; if it is no longer going, run it again";

/// The files that a run may write.
#[derive(Default)]
pub struct OutputFiles {
    reports: Vec<ReportDestination>,
    bundle: Option<Destination>,
    receipts: Vec<Destination>,
    /// Why a file that was named is not among these.
    refusal: Option<String>,
    run_id: Option<String>,
}

struct ReportDestination {
    format: Format,
    file: Destination,
}

/// The files that a command line names.
#[derive(Default)]
pub struct NamedFiles {
    pub inputs: Vec<PathBuf>,
    pub reports: Vec<ReportFile>,
    pub bundle: Option<PathBuf>,
    pub receipts: Vec<PathBuf>,
}

impl NamedFiles {
    fn outputs(&self) -> impl Iterator<Item = &Path> {
        let reports = self.reports.iter().map(|report| report.path.as_path());
        reports
            .chain(self.bundle.as_deref())
            .chain(self.receipts.iter().map(PathBuf::as_path))
    }

    fn destination(&self, output: Option<&Path>) -> Option<Destination> {
        let allowed = output.filter(|path| self.refusal(path).is_none());
        allowed.map(Destination::new)
    }

    /// Why this output may not be written, if it may not.
    fn refusal(&self, output: &Path) -> Option<String> {
        let identity = Some(Identity::of(output)?);
        let label = files::label(output);
        let mut inputs = self.inputs.iter();
        if inputs.any(|input| Identity::of_input(input) == identity) {
            return Some(format!(
                "{label} is an input of this run, so it is left as it was; \
                 give --report, --bundle or --receipt another file"
            ));
        }
        let mut sharers: Vec<&Path> = self.outputs().collect();
        sharers.retain(|other| Identity::of(other) == identity);
        // Streams are appended to, so one takes nothing from another.
        if sharers.len() > 1 && !sharers.into_iter().all(files::is_stream) {
            return Some(format!(
                "{label} is named for two outputs, so it is left as it was; \
                 give each --report, --bundle and --receipt a file of its own"
            ));
        }
        None
    }
}

impl OutputFiles {
    /// Takes over each output that no other argument names, and clears an earlier run out of it.
    ///
    /// This comes before the work, since a run that is killed can tidy nothing afterwards.
    pub fn claim(named: &NamedFiles, facts: &RunFacts, run_id: Option<&str>) -> Self {
        let mut claimed = Self {
            refusal: named.outputs().find_map(|path| named.refusal(path)),
            run_id: run_id.map(String::from),
            ..Self::default()
        };
        for report in &named.reports {
            if named.refusal(&report.path).is_none() {
                claimed.reports.push(ReportDestination {
                    format: report.format,
                    file: Destination::new(&report.path),
                });
            }
        }
        claimed.bundle = named.destination(named.bundle.as_deref());
        for path in &named.receipts {
            claimed.receipts.extend(named.destination(Some(path)));
        }
        claimed.clear_earlier_run(facts);
        claimed
    }

    /// Fails if an output was named that may not be written.
    pub fn require_all(&self) -> Result<()> {
        match &self.refusal {
            Some(refusal) => bail!("{refusal}"),
            None => Ok(()),
        }
    }

    fn clear_earlier_run(&self, facts: &RunFacts) {
        // In `check --bundle plan.json`, the bundle's name was forgotten and the plan is precious.
        if let Some(file) = &self.bundle
            && may_start_as(file.path(), bundle::is_start_of_one)
        {
            discard(file);
        }
        self.discard_receipts();
        let unfinished = Report::error(&anyhow!(UNFINISHED), facts);
        for report in &self.reports {
            if report.file.is_occupied() {
                self.replace(report, &unfinished);
            }
        }
    }

    pub fn write_bundle(&self, content: &[u8]) -> Result<()> {
        let file = self.bundle.as_ref().context("the bundle has no file")?;
        file.write(content)
    }

    pub fn write_receipt(&self, path: &Path, content: &[u8]) -> Result<()> {
        let file = self.receipts.iter().find(|file| file.path() == path);
        file.context("the receipt has no file")?.write(content)
    }

    pub fn discard_receipts(&self) {
        for file in &self.receipts {
            if may_start_as(file.path(), receipt::is_start_of_one) {
                discard(file);
            }
        }
    }

    /// Stages every file before it puts any in its place, so that most failures change nothing.
    pub fn write_reports(&self, report: &Report) -> Result<()> {
        let mut staged = Vec::new();
        for destination in &self.reports {
            let text = self.render(report, destination.format);
            staged.push(destination.file.stage(text.as_bytes())?);
        }
        for file in staged {
            file.commit()?;
        }
        Ok(())
    }

    /// Puts the report in each file that will take it, and leaves no other report in the rest.
    pub fn write_what_can_be_written(&self, report: &Report) {
        for destination in &self.reports {
            self.replace(destination, report);
        }
    }

    fn replace(&self, destination: &ReportDestination, report: &Report) {
        let text = self.render(report, destination.format);
        // The run has another error to tell of, or meets this one again when it ends.
        if destination.file.write(text.as_bytes()).is_err() {
            discard(&destination.file);
        }
    }

    fn render(&self, report: &Report, format: Format) -> String {
        let options = Options {
            colour: false,
            run_id: self.run_id.as_deref(),
        };
        render::render(report, format, options)
    }
}

fn discard(file: &Destination) {
    let label = files::label(file.path());
    match file.discard() {
        Ok(Discarded::Gone) => {}
        Ok(Discarded::Emptied) => say(&format!(
            "{label} can be neither replaced nor removed, so it was emptied"
        )),
        Err(error) => say(&format!(
            "{label} can be neither replaced, removed nor emptied, \
             so what it holds is not this run's result: {error}"
        )),
    }
}

fn may_start_as(path: &Path, is_start: fn(&[u8]) -> bool) -> bool {
    // Opening a pipe would wait for its writer.
    if files::is_stream(path) || !path.is_file() {
        return false;
    }
    let Ok(file) = File::open(path) else {
        return true;
    };
    let mut start = Vec::new();
    file.take(receipt::START_BYTES)
        .read_to_end(&mut start)
        .is_ok()
        && is_start(&start)
}
