//! `pulumi preview --json`, and a preview's event log.

mod preview;
mod step;
mod values;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use jiter::Peek;
use serde_json::Value;

use self::step::ReadStep;
pub use self::step::StepPlace;
use super::file::ReadPlan;
use crate::evidence::pulumi_json::{self, Counts, Diagnostic, PREVIEW, Summary};
use crate::evidence::secrets::Secrets;
use crate::support::formats::stream::Stream;

const FAILED: &str = "the preview failed, so its steps are partial; \
                      fix the error and run `pulumi preview --json` again";
const CUT_OFF: &str =
    "the event log is cut off before its summary; run `pulumi preview --json` again";
const FROM_AN_UPDATE: &str = "it is the event log of `pulumi up`, not of a preview; \
                              make one with `pulumi preview --json`";

pub fn recognises(keys: &[String]) -> bool {
    keys.iter().any(|key| {
        key.ends_with("Event")
            || ["steps", "changeSummary", "events", "sequence"].contains(&key.as_str())
    })
}

/// What is kept of a preview while it is read. Events go to the file's [`EventLog`] instead.
#[derive(Default)]
pub struct Document {
    is_preview: bool,
    steps: Vec<ReadStep>,
    counts: Option<Counts>,
    /// Terraform's `validate` has these too, so they are not typed until the end.
    diagnostics: Value,
}

impl Document {
    /// Consumes the member's value and returns true, unless the key is of no interest.
    pub fn read_member(
        &mut self,
        stream: &mut Stream,
        key: &str,
        log: &mut EventLog,
    ) -> Result<bool> {
        match key {
            "steps" => {
                self.is_preview = true;
                list(stream, key, |stream| {
                    let path = format!("steps[{}]", self.steps.len());
                    self.steps
                        .push(ReadStep::of_preview(stream, log.file, &path)?);
                    Ok(())
                })?;
            }
            "changeSummary" => {
                self.is_preview = true;
                self.counts = pulumi_json::parse(stream.value()?, key, PREVIEW)?;
            }
            "diagnostics" => self.diagnostics = stream.value()?,
            "events" => log.read_list(stream)?,
            _ => return log.read_member(stream, key),
        }
        Ok(true)
    }

    /// The previews that this document holds or ends.
    pub fn finish(self, log: &mut EventLog, secrets: &mut Secrets) -> Result<Vec<ReadPlan>> {
        let mut previews = std::mem::take(&mut log.ended);
        if self.is_preview {
            let diagnostics: Option<Vec<Diagnostic>> =
                pulumi_json::parse(self.diagnostics, "diagnostics", PREVIEW)?;
            ensure!(
                !diagnostics.iter().flatten().any(Diagnostic::is_error),
                FAILED
            );
            previews.push((self.steps, self.counts));
        }
        let mut plans = Vec::new();
        for (steps, counts) in previews {
            plans.push(preview::plan(steps, counts, secrets)?);
        }
        Ok(plans)
    }
}

/// Calls `read` at each item of a list, which may be null.
fn list(stream: &mut Stream, key: &str, read: impl FnMut(&mut Stream) -> Result<()>) -> Result<()> {
    if stream.take_null()? {
        return Ok(());
    }
    ensure!(
        stream.peek()? == Peek::Array,
        pulumi_json::malformed(key, PREVIEW)
    );
    stream.items(read)
}

/// Collects the steps of a preview until its summary ends it.
pub struct EventLog {
    /// Tells the file from the others of its run.
    file: usize,
    steps: Vec<ReadStep>,
    /// The positions of the refreshes whose result has not come yet, by URN.
    refreshing: HashMap<String, usize>,
    awaits_summary: bool,
    ended: Vec<(Vec<ReadStep>, Option<Counts>)>,
}

impl EventLog {
    pub fn new(file: usize) -> Self {
        Self {
            file,
            steps: Vec::new(),
            refreshing: HashMap::new(),
            awaits_summary: false,
            ended: Vec::new(),
        }
    }

    fn read_list(&mut self, stream: &mut Stream) -> Result<()> {
        let mut is_empty = true;
        list(stream, "events", |stream| {
            is_empty = false;
            stream.members(|stream, key| {
                if !self.read_member(stream, key)? {
                    stream.skip()?;
                }
                Ok(())
            })
        })?;
        ensure!(
            !is_empty,
            "the event log is empty; make it with `pulumi preview --json`"
        );
        Ok(())
    }

    /// An event has one such member, whose key says what kind of event it is.
    fn read_member(&mut self, stream: &mut Stream, key: &str) -> Result<bool> {
        match key {
            "preludeEvent" => {
                pulumi_json::object(stream.value()?, key)?;
                ensure!(!self.awaits_summary, CUT_OFF);
                self.awaits_summary = true;
            }
            "resourcePreEvent" => {
                let step = ReadStep::of_event(stream, self.file, key)?;
                ensure!(step.is_planned, FROM_AN_UPDATE);
                if step.is_refresh {
                    self.refreshing.insert(step.urn.clone(), self.steps.len());
                }
                self.steps.push(step);
                self.awaits_summary = true;
            }
            // What a refresh found shows only in the event that ends it.
            "resOutputsEvent" if !self.refreshing.is_empty() => {
                let result = ReadStep::of_event(stream, self.file, key)?;
                if let Some(position) = self.refreshing.remove(&result.urn) {
                    self.steps[position] = result.into_refresh();
                }
            }
            "resOpFailedEvent" => {
                pulumi_json::object(stream.value()?, key)?;
                anyhow::bail!(FAILED);
            }
            "diagnosticEvent" | "policyEvent" => {
                let diagnostic: Option<Diagnostic> =
                    pulumi_json::parse(stream.value()?, key, PREVIEW)?;
                ensure!(
                    !diagnostic.as_ref().is_some_and(Diagnostic::is_error),
                    FAILED
                );
            }
            "summaryEvent" => {
                let summary = pulumi_json::object(stream.value()?, key)?;
                self.end(pulumi_json::parse(summary, key, PREVIEW)?)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn end(&mut self, summary: Summary) -> Result<()> {
        // A summary does not always say whether it is of a preview.
        ensure!(summary.is_preview != Some(false), FROM_AN_UPDATE);
        ensure!(!summary.is_failure(), FAILED);
        let steps = std::mem::take(&mut self.steps);
        self.ended.push((steps, summary.resource_changes));
        self.refreshing.clear();
        self.awaits_summary = false;
        Ok(())
    }

    pub fn check_has_ended(&self) -> Result<()> {
        ensure!(!self.awaits_summary && self.ended.is_empty(), CUT_OFF);
        Ok(())
    }
}
