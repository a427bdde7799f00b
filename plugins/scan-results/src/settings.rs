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

/// How much a result counts.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Block,
    Warn,
    Note,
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
    pub fn of_rating(&self, rating: Risk) -> Option<Level> {
        match rating {
            Risk::Critical => self.critical,
            Risk::High => self.high,
            Risk::Medium => self.medium,
            Risk::Low => self.low,
        }
    }
}
