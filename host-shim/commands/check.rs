//! `mergeproof check`: judges evidence once.

use std::path::PathBuf;

use anyhow::Result;

use super::Request;
use super::arguments::{EvidenceArgs, PolicyArgs};
use super::input_files;
use super::judging::Judging;
use super::output::{Output, Records};
use super::output_files::NamedFiles;
use super::receipts::ReceiptArgs;
use super::recorder::Recorder;
use super::stacks::Stacks;
use crate::evidence::Gather;
use crate::model::Report;
use crate::support::parallel;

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
        self.deliver(&[], |stacks, request, recorder| {
            let judging = Judging::new(stacks, request, &[])?;
            let delivered = recorder.record(&judging, parallel::cores(), |request, _| {
                let case = request.case(&judging.gate, &request.sources)?;
                let report = judging.gate.judge(&case);
                Ok((case, report))
            });
            // The process is about to end, and unloading the components would take time.
            std::mem::forget(judging);
            delivered
        })
    }

    /// Has `judge` do the work, and then writes the report, the bundle and the receipts, or else a
    /// report of the error. Gives the exit code.
    pub(super) fn deliver(
        &self,
        gathers: &[Gather],
        judge: impl FnOnce(&Stacks, Request, &Recorder) -> Result<(Report, Records)>,
    ) -> u8 {
        let facts = self.evidence.facts();
        let stacks = Stacks::new(&self.evidence, gathers, Vec::new());
        let named = self.files(stacks.as_ref().ok(), gathers);
        let files = self.output.claim(named, &facts);
        let judged = files.require_all().and(stacks).and_then(|stacks| {
            // This is made first, so that a mistake in it does not waste a long wait.
            let recorder = Recorder::new(self.bundle.is_some(), &self.receipts, &stacks)?;
            let keeps_a_record = self.bundle.is_some() || self.receipts.receipt.is_some();
            let request = Request {
                key: recorder.key.clone(),
                is_text_only: self.output.is_only_text() && !keeps_a_record,
                ..self.evidence.request(&self.policy, &stacks.shared)?
            };
            judge(&stacks, request, &recorder)
        });
        match judged {
            Ok((report, records)) => self.output.emit(&files, report, records),
            Err(error) => {
                // By this, the validation record knows which later run may take this one's place.
                let report = Report {
                    policy_sha256: self.policy.request().policy_sha256(),
                    ..Report::error(&error, &facts)
                };
                self.output.emit(&files, report, Records::default())
            }
        }
    }

    /// `stacks` is `None` if the flags that name them are wrong.
    fn files(&self, stacks: Option<&Stacks>, gathers: &[Gather]) -> NamedFiles {
        let mut inputs: Vec<PathBuf> = self.evidence.plans.files().cloned().collect();
        inputs.extend(self.evidence.evidence.iter().map(|(_, path)| path.clone()));
        inputs.extend(stacks.into_iter().flat_map(Stacks::inputs).cloned());
        inputs.extend(
            gathers
                .iter()
                .flat_map(|it| input_files::of_command(&it.command)),
        );
        inputs.extend(input_files::of_checks(&self.policy));
        inputs.extend(self.receipts.inputs(stacks));
        NamedFiles {
            receipts: self.receipts.outputs(stacks),
            inputs,
            bundle: self.bundle.clone(),
            ..NamedFiles::default()
        }
    }
}
