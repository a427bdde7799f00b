//! The settings, which say how much each kind of result counts.

use mergeproof_sdk::Risk;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub(crate) severities: Severities,
    pub(crate) suppressed: Option<Level>,
    /// More tools that list neither a rule nor a result for a clean scan.
    pub(crate) trust_empty: Vec<String>,
}

/// How much a result counts, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Note,
    Warn,
    Block,
}

/// SARIF's levels, and the ratings that security scanners add to them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Severities {
    pub error: Option<Level>,
    pub warning: Option<Level>,
    pub note: Option<Level>,
    critical: Option<Level>,
    high: Option<Level>,
    medium: Option<Level>,
    low: Option<Level>,
}

impl Severities {
    /// The level of a result with this rating, where its severity alone would give `by_severity`.
    pub fn of_rating(&self, rating: Risk, by_severity: Level) -> Level {
        let (own, next_below) = match rating {
            Risk::Critical => (self.critical, self.high.or(self.medium).or(self.low)),
            Risk::High => (self.high, self.medium.or(self.low)),
            Risk::Medium => (self.medium, self.low),
            Risk::Low => (self.low, None),
        };
        // Someone who writes `high: block` means to block what is critical too.
        let at_least = next_below.unwrap_or(Level::Note);
        own.unwrap_or(by_severity.max(at_least))
    }
}
