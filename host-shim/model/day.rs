//! A day of the calendar, which is all that a waiver needs of time.

use std::time::SystemTime;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A day, as YYYY-MM-DD.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Day(String);

impl Day {
    pub fn parse(text: &str) -> Result<Self> {
        let is_day = humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).is_ok();
        ensure!(is_day, "`{text}` is not a day; write one as YYYY-MM-DD");
        Ok(Self(text.into()))
    }

    /// In UTC.
    pub fn of(time: SystemTime) -> Self {
        let time = humantime::format_rfc3339_seconds(time).to_string();
        Self(time[.."YYYY-MM-DD".len()].into())
    }
}

impl TryFrom<String> for Day {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text)
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
