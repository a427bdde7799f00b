//! The settings, which say what the finished state is.

use std::collections::BTreeMap;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// What `dig` must answer.
    pub answers: Answers,
    /// Whether `dig` must answer nothing else.
    pub no_other_answers: bool,
    pub(crate) granted: Option<bool>,
    pub(crate) reachable: Option<bool>,
}

#[derive(serde::Deserialize)]
#[serde(
    untagged,
    expecting = "a list of answers, or a map from each name to its list"
)]
pub enum Answers {
    ForEveryName(Vec<String>),
    ByName(BTreeMap<String, Vec<String>>),
}

impl Default for Answers {
    fn default() -> Self {
        Self::ForEveryName(Vec::new())
    }
}

impl Answers {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::ForEveryName(answers) => answers.is_empty(),
            Self::ByName(answers) => answers.is_empty(),
        }
    }
}

impl Settings {
    pub fn expects_access(&self) -> bool {
        self.granted.unwrap_or(true)
    }

    pub fn expects_path(&self) -> bool {
        self.reachable.unwrap_or(true)
    }
}
