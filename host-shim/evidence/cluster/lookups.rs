//! The evidence `lookups`: what gathering from the clusters learnt, besides their objects.
//!
//! The built-in checks compile this file too, so it imports nothing else of the host.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub const NAME: &str = "lookups";

/// Any listed object that is neither among the objects nor in `unread` does not exist.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lookups {
    pub unread: Vec<Unread>,
    /// The kinds whose schema has no status, each as `GROUP/Kind`.
    pub statusless: BTreeSet<String>,
}

/// Objects of one cluster that could not be read, for one reason.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unread {
    pub cluster: String,
    /// Each as `GROUP/Kind/namespace/name`, or without the namespace if it has none.
    pub objects: BTreeSet<String>,
    pub why: String,
    pub fix: String,
    /// Whether asking again would only fail in the same way.
    pub is_final: bool,
}
