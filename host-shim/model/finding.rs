//! A finding, as reports hold it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Accepted, Level, Risk, Verdict, Waived};

/// One thing that a check found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// A stable name for this kind of finding.
    pub code: String,
    /// `pass` for a finding that is only information, or that was waived or accepted.
    pub verdict: Verdict,
    /// A resource's address or URN, a file's path, or `Kind/namespace/name`.
    pub subject: String,
    /// For people. Its wording may change.
    pub message: String,
    /// `warn` when the finding is shown and does not count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Level,
    /// Which plan it is about, when there are several.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<String>,
    /// Relative to the repository's root.
    #[serde(skip_serializing_if = "is_default")]
    pub file: Option<String>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "is_default")]
    pub line: Option<u32>,
    /// How much is at stake.
    #[serde(skip_serializing_if = "is_default")]
    pub risk: Option<Risk>,
    /// It may clear by itself, so `mergeproof wait` keeps trying.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retryable: bool,
    /// Such as `expected`, `actual` and `fix`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: BTreeMap<String, String>,
    /// What an owner accepts it by. It is the same for any two plans of one change.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) id: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) waiver: Option<Waived>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) acceptance: Option<Accepted>,
}

impl Finding {
    /// The detail that says why an owner's comment did not lift it.
    pub(crate) const REFUSAL: &str = "not-accepted";

    /// A finding with nothing optional set.
    pub(crate) fn new(verdict: Verdict, code: String, subject: String, message: String) -> Self {
        Self {
            code,
            verdict,
            subject,
            message,
            level: Level::Block,
            source: None,
            file: None,
            line: None,
            risk: None,
            retryable: false,
            details: BTreeMap::new(),
            id: None,
            waiver: None,
            acceptance: None,
        }
    }

    pub(crate) fn is_lifted(&self) -> bool {
        self.waiver.is_some() || self.acceptance.is_some()
    }

    /// Whether a waiver or an acceptance could apply to it.
    pub(crate) fn is_liftable(&self) -> bool {
        !matches!(self.verdict, Verdict::Pass | Verdict::Error)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
