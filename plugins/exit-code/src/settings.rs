//! The settings: which tool gave the exit code, and what result is wanted.

use std::collections::BTreeMap;

use serde::Deserialize;
use shared::comparison::Ignored;

use crate::tools::{Meaning, Tool};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub tool: Tool,
    pub expect: Expectation,
    pub require_follow_up: bool,
    /// The policy's own meanings for exit codes, which outrank the tool's.
    pub codes: BTreeMap<i32, Entry>,
    pub ignore: Ignored,
}

/// Whether there should be changes left to apply.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Expectation {
    #[default]
    NoChanges,
    Changes,
    Either,
}

/// What the policy says that one exit code means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub means: Meaning,
    pub message: Option<String>,
}
