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
    /// Whether no output would show the fingerprint, which on a large plan costs more than a check.
    pub skips_fingerprint: bool,
}
