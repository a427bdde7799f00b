//! Everything that is judged in one run.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::evidence::{Evidence, Repository};
use crate::model::RunFacts;

/// What a gate judges. A bundle saves all of it.
#[derive(Clone, Default)]
pub struct Case {
    pub evidence: Arc<Evidence>,
    pub facts: RunFacts,
    pub repository: Arc<Repository>,
    /// The names of evidence that should have been gathered, and why it was not.
    pub unavailable: BTreeMap<String, String>,
    /// Whether the only output is text. That shows no fingerprint and no view of the change, which on
    /// a large plan cost more than a check.
    pub is_text_only: bool,
    /// Whether its report will be joined with those of other stacks.
    pub is_one_of_several: bool,
}

impl Case {
    /// A bundle from release 1.0.0 lists no files, and must replay to the report that it had.
    pub fn is_from_first_release(&self) -> bool {
        self.evidence.files.is_empty()
    }
}
