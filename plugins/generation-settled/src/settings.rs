//! What a policy can set under `with`.

use std::collections::BTreeMap;

use mergeproof_sdk::Pattern;
use serde::Deserialize;
use serde_json::Value;

use crate::state::Standing;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) require: Vec<Pattern>,
    pub(crate) ignore: Vec<Pattern>,
    pub(crate) kinds: Vec<Kind>,
    /// An empty list says that `--image` must name them.
    pub(crate) images: Option<Vec<String>>,
}

/// How to read some kinds of object: an entry of the `kinds` setting, or of `kinds.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Patterns on `GROUP/Kind`.
    pub kinds: Vec<Pattern>,
    /// No controller writes a status, so an object is settled as soon as it exists.
    #[serde(default)]
    pub statusless: bool,
    /// The conditions that must be there, and True.
    #[serde(default)]
    pub ready: Vec<String>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// For each place in the object, a pattern that the value there must match.
    pub when: BTreeMap<String, Value>,
    pub then: Standing,
    /// The finding's message. Without it, the message lists what matched.
    pub because: Option<String>,
}
