//! Reads an apply log: plain, coloured or `-json`, under any CI's or Terragrunt's prefixes, or
//! Pulumi's events.

mod json;
mod prefix;
mod pulumi;
mod terragrunt;
mod text;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;
use shared::masking::{MaskedLines, Text};

use crate::operations::{Operation, Operations, Step, Total};
use crate::redaction;

/// What the logs of one or more applies say happened.
#[derive(Default)]
pub struct Log {
    /// The operations that ran to their end.
    pub(crate) completed: Operations,
    /// Whether any operation has begun.
    pub(crate) has_started: bool,
    /// How many summaries there are. Each apply that completes prints one.
    pub(crate) summaries: usize,
    /// The numbers in the summaries, added up.
    pub(crate) totals: BTreeMap<Total, i64>,
    /// The first error.
    pub(crate) error: Option<String>,
    /// Whether an operation completed whose address is masked, and so is not among `completed`.
    pub(crate) has_masked_address: bool,
    /// Whether a CI system has hidden a number in a summary.
    pub(crate) has_redacted_total: bool,
    /// The ids that the operations name: the old object's for an update or a delete, and the new
    /// one's for a create.
    pub(crate) ids: BTreeMap<Operation, Vec<ObjectId>>,
    /// What Pulumi's events say that it gave each resource, by URN.
    pub(crate) inputs: BTreeMap<String, Value>,
    pub(crate) is_from_pulumi: bool,
    pulumi: pulumi::Run,
    /// Whether the line that is being read is masked anywhere.
    is_line_masked: bool,
}

/// What a log puts in brackets after an address, as in `[id=vpc-1]`.
pub(crate) struct ObjectId {
    /// An object with no `id` goes by its `name`.
    pub attribute: String,
    pub value: String,
}

impl Log {
    /// Reads one file.
    pub fn add(&mut self, file: &str) {
        self.add_masked(file, &MaskedLines::default());
    }

    /// As [`Self::add`], for a file in which the host may have masked secrets. Says whether the
    /// file itself shows anything of an apply.
    pub(crate) fn add_masked(&mut self, file: &str, masked_lines: &MaskedLines) -> bool {
        let had_started = std::mem::take(&mut self.has_started);
        let summaries = self.summaries;
        self.read_lines(file, masked_lines);
        let shows_an_apply = self.has_started || self.summaries > summaries || self.error.is_some();
        self.has_started |= had_started;
        shows_an_apply
    }

    fn read_lines(&mut self, file: &str, masked_lines: &MaskedLines) {
        let mut units = terragrunt::Units::default();
        let mut heredoc_end = None;
        for (number, line) in (1..).zip(file.lines()) {
            self.is_line_masked = masked_lines.contains(number);
            match terragrunt::Entry::parse(line) {
                Some(entry) if heredoc_end.is_none() => units.add(entry, self),
                _ => self.read_line(line, &mut heredoc_end),
            }
        }
        for output in units.into_outputs() {
            self.is_line_masked = output.is_masked;
            let mut heredoc_end = None;
            for line in output.text.lines() {
                self.read_line(line, &mut heredoc_end);
            }
        }
    }

    /// A log prints attributes' values, and a value can imitate any line. One with several lines is
    /// printed as a heredoc, so everything up to `heredoc_end` is skipped.
    fn read_line(&mut self, line: &str, heredoc_end: &mut Option<String>) {
        let line = without_colours(line);
        let line = line.trim_end();
        if let Some(end) = heredoc_end {
            if line.split([' ', '\t', ',']).any(|word| word == end) {
                *heredoc_end = None;
            }
        } else if let Some(message) = json::Message::parse(line) {
            message.record(self);
        } else if let Some(event) = pulumi::Event::parse(line) {
            event.record(self);
        } else if !is_provisioner_output(line) {
            *heredoc_end = opened_heredoc(line).map(String::from);
            text::read_line(line, self);
        }
    }

    /// Whether there is a summary for each of this many plans.
    pub(crate) fn has_completed(&self, plan_count: usize) -> bool {
        self.summaries >= plan_count
    }

    fn record_completion(&mut self, address: &str, step: Step) {
        self.has_started = true;
        if self.note_if_masked(address) {
            return;
        }
        let operation = Operation::new(address, step);
        *self.completed.entry(operation).or_default() += 1;
    }

    fn record_id(&mut self, address: &str, step: Step, id: ObjectId) {
        let is_masked = self.is_line_masked && Text::new(&id.value, true).is_masked();
        if !is_masked && !id.value.is_empty() && !redaction::is_redacted(&id.value) {
            self.ids
                .entry(Operation::new(address, step))
                .or_default()
                .push(id);
        }
    }

    /// Says whether the part of the current line that holds an address is masked.
    fn note_if_masked(&mut self, address: &str) -> bool {
        let is_masked = self.is_line_masked && Text::new(address, true).is_masked();
        self.has_masked_address |= is_masked;
        is_masked
    }

    fn record_total(&mut self, total: Total, number: i64) {
        let sum = self.totals.entry(total).or_default();
        *sum = sum.saturating_add(number);
    }

    fn record_error(&mut self, error: &str) {
        if self.error.is_none() {
            self.error = Some(error.to_owned());
        }
    }
}

fn without_colours(line: &str) -> Cow<'_, str> {
    // `gh` prints the escape character as `^[`.
    if !line.contains('\x1b') && !line.contains("^[[") {
        return Cow::Borrowed(line);
    }
    // Stripping removes tabs too, which would join `gh`'s columns to the text after them.
    let line = line.replace('\t', " ").replace("^[[", "\x1b[");
    Cow::Owned(strip_ansi_escapes::strip_str(line))
}

/// Whether a `local-exec` or `remote-exec` command printed the line. It may say anything.
fn is_provisioner_output(line: &str) -> bool {
    line.contains("-exec): ")
}

/// The word that will end the heredoc that this line opens. It is `EOT`, with underscores added
/// if the value itself holds that word.
fn opened_heredoc(line: &str) -> Option<&str> {
    let (_, marker) = line.rsplit_once(" <<")?;
    let end = marker.trim_start_matches('-');
    if end.trim_end_matches('_') == "EOT" {
        Some(end)
    } else {
        None
    }
}
