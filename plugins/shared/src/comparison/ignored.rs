//! The `ignore` setting, for values that differ in every plan or that something else changes.

use std::collections::BTreeMap;

use mergeproof_sdk::{Pattern, Step, show_path};

use crate::mirrors::unmirrored;

/// From a pattern for addresses to patterns for their attributes.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
pub struct Ignored(BTreeMap<String, Vec<Pattern>>);

impl Ignored {
    /// A pattern covers the attribute that it matches, and everything below it.
    pub fn covers(&self, address: &str, path: &[Step]) -> bool {
        for (addresses, attributes) in &self.0 {
            if !Pattern::new(addresses).matches(address) {
                continue;
            }
            for path in [path.to_vec(), unmirrored(path)] {
                let mut places = (1..=path.len()).map(|length| show_path(&path[..length]));
                if places.any(|place| attributes.iter().any(|pattern| pattern.matches(&place))) {
                    return true;
                }
            }
        }
        false
    }
}
