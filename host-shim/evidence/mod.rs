//! Reads, normalises and masks evidence. Nothing here judges it.

mod changes;
mod cluster;
pub mod code;
mod comparable_change;
mod document;
mod fingerprint;
mod gather;
mod git;
mod intent;
mod masked;
mod objects;
#[cfg(any(test, feature = "fuzzing"))]
pub mod oracle;
mod plan;
mod pull_request;
mod pulumi_json;
mod pulumi_update;
mod reader;
mod recognise;
mod recorded;
mod secrets;
mod source;
mod state;
mod values;
mod view;

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context, Result};

pub use self::cluster::{Clusters, Follower, Roots};
pub use self::comparable_change::ComparableChange;
pub use self::gather::{Gather, GatherFailure, TimeLimit};
pub use self::git::{Git, GitAnswers, History, Repository, StatedCommit};
pub use self::masked::{MaskedChange, MaskedEvidence, MaskedObject, MaskedPlan};
pub use self::plan::{Code, Details, Differences, Plans};
pub use self::pull_request::{Acceptance, PullRequest};
pub use self::recorded::Recorded;
use self::secrets::Secrets;
pub use self::source::Source;
pub use self::values::paths::walk;
pub use self::values::{addresses, comparable};
pub use self::view::ViewSize;
use crate::model::{Document, EvidenceDigest, EvidenceFile, ReceiptDigests};

/// All that checks can read.
#[derive(Default)]
pub struct Evidence {
    pub digests: Vec<EvidenceDigest>,
    /// What each file turned out to be. A bundle from 1.0.0 does not say, and has none.
    pub files: Vec<EvidenceFile>,
    /// What a reader of the report should know about how the files were read.
    pub notes: Vec<String>,
    /// The files' total size once unpacked, which sets each check's budget.
    pub size: u64,
    pub plans: Plans,
    /// The receipts that were given as reviewed plans.
    pub receipts: Vec<ReceiptDigests>,
    objects: Vec<MaskedObject>,
    documents: BTreeMap<String, Vec<Document>>,
    /// For each input of objects, whether every file in it was blank.
    object_inputs: BTreeMap<String, bool>,
    secrets: Secrets,
}

impl Evidence {
    pub fn has(&self, name: &str) -> bool {
        self.digests.iter().any(|digest| digest.name == name)
    }

    /// The name of each file, in order. A name comes once for each file that was given under it.
    pub fn names(&self) -> Vec<&str> {
        self.digests.iter().map(|file| file.name.as_str()).collect()
    }

    /// The text with each copy of a secret masked. Everything that leaves the host passes this.
    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.secrets.scrub(text)
    }

    /// As [`Self::scrub`], for what a check says once it has seen the secrets themselves.
    pub fn scrub_quotes(&self, text: &str) -> String {
        self.secrets.scrub_quotes(text)
    }

    pub fn details(&self, id: u32) -> Result<Details> {
        self.plans.details(id, &self.secrets)
    }

    /// The same paths as in [`Self::details`], without the cost of the values.
    pub fn differences(&self, id: u32) -> Result<Differences> {
        self.plans.differences(id, &self.secrets)
    }

    /// The masked configuration and variables of the plan at this position in an input.
    pub fn code(&self, name: &str, plan: u32) -> Result<&Code> {
        self.plans.code(name, plan, &self.secrets)
    }

    pub fn objects(&self, name: &str) -> impl Iterator<Item = &MaskedObject> {
        self.objects.iter().filter(move |entry| entry.input == name)
    }

    /// The inputs that were read as lists of objects.
    pub fn object_input_names(&self) -> impl Iterator<Item = &str> {
        self.object_inputs.keys().map(String::as_str)
    }

    pub fn object(&self, id: u32) -> Result<&MaskedObject> {
        let found = self.objects.get(id as usize);
        found.context("there is no object with this id")
    }

    /// An input of objects is one document, which lists them.
    pub fn documents(&self, name: &str) -> Cow<'_, [Document]> {
        let Some(&is_blank) = self.object_inputs.get(name) else {
            return Cow::Borrowed(self.documents.get(name).map_or(&[], Vec::as_slice));
        };
        let mut values = Vec::new();
        let mut masked_paths = Vec::new();
        for entry in self.objects(name) {
            values.push(entry.content.clone());
            masked_paths.push(entry.masked.clone());
        }
        let text = if is_blank {
            String::new()
        } else {
            format!("[{}]", values.join(","))
        };
        Cow::Owned(vec![Document {
            label: name.into(),
            text,
            values: Ok(values),
            masked_spans: Vec::new(),
            masked_paths,
        }])
    }

    /// The label and text of the file that a check's problem points at, by its label or its input's
    /// name.
    pub fn source_text(&self, source: &str) -> Option<(&str, &str)> {
        let by_label = self
            .documents
            .values()
            .flatten()
            .find(|file| file.label == source);
        let file = by_label.or_else(|| self.documents.get(source)?.first())?;
        Some((&file.label, &file.text))
    }
}
