//! `mergeproof check`: judges evidence once.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, ensure};

use super::Request;
use super::arguments::{EvidenceArgs, PolicyArgs};
use super::input_files;
use super::output::{Output, Records};
use super::output_files::{NamedFiles, OutputFiles};
use super::receipts::ReceiptArgs;
use super::request::Judged;
use crate::engine::{bundle, receipt};
use crate::model::{Report, Verdict};
use crate::support::digest;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    pub(super) evidence: EvidenceArgs,
    /// Save the run, with its evidence masked, for `mergeproof replay`
    #[arg(long, value_name = "FILE")]
    bundle: Option<PathBuf>,
    #[command(flatten)]
    policy: PolicyArgs,
    #[command(flatten)]
    receipts: ReceiptArgs,
    #[command(flatten)]
    output: Output,
}

impl Check {
    pub fn run(&self) -> u8 {
        self.deliver(Vec::new(), |request| request.run())
    }

    /// Has `judge` do the work, and then writes the report, the bundle and the receipt, or else a
    /// report of the error. Gives the exit code.
    pub(super) fn deliver(
        &self,
        other_inputs: Vec<PathBuf>,
        judge: impl FnOnce(&Request) -> Result<Judged>,
    ) -> u8 {
        let facts = self.evidence.facts();
        let files = self.output.claim(self.files(other_inputs), &facts);
        self.judge_and_emit(&files, judge).unwrap_or_else(|error| {
            let report = Report::error(&error, &facts);
            self.output.emit(&files, report, Records::default())
        })
    }

    fn files(&self, mut inputs: Vec<PathBuf>) -> NamedFiles {
        for (_name, path) in self.evidence.files() {
            inputs.push(path);
        }
        inputs.extend(input_files::of_checks(&self.policy));
        inputs.extend(self.receipts.inputs());
        NamedFiles {
            receipt: self.receipts.receipt.clone(),
            inputs,
            bundle: self.bundle.clone(),
            ..NamedFiles::default()
        }
    }

    fn judge_and_emit(
        &self,
        files: &OutputFiles,
        judge: impl FnOnce(&Request) -> Result<Judged>,
    ) -> Result<u8> {
        files.require_all()?;
        // These are read first, so that a mistake in them does not waste a long wait.
        let key = self.receipts.key()?;
        let follows = self.receipts.follows()?;
        let keeps_a_record = self.bundle.is_some() || self.receipts.receipt.is_some();
        let request = Request {
            key,
            skips_fingerprint: self.output.is_only_text() && !keeps_a_record,
            ..self.evidence.request(&self.policy)?
        };
        let Judged { gate, case, report } = judge(&request)?;
        let has_use_for_key = self.receipts.receipt.is_some() || !case.evidence.receipts.is_empty();
        ensure!(
            request.key.is_none() || has_use_for_key || report.verdict != Verdict::Pass,
            "--key has nothing to sign or to check; give --receipt, or a receipt as `reviewed`"
        );

        let mut records = Records::default();
        if self.bundle.is_some() {
            records.bundle = Some(bundle::pack(&gate, &case, &report)?);
        }
        if self.receipts.receipt.is_some() {
            let run = receipt::Run {
                gate: &gate,
                case: &case,
                report: &report,
                bundle_sha256: records.bundle.as_deref().map(digest::sha256),
                follows,
                time: SystemTime::now(),
            };
            records.receipt = Some(run.receipt(request.key.as_ref())?);
        }
        // The process is about to end, and freeing a large plan piece by piece would take time.
        std::mem::forget((request, gate, case));
        Ok(self.output.emit(files, report, records))
    }
}
