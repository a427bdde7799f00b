//! What a plan does, with no verdict.

use std::collections::BTreeMap;

/// The kinds of thing that a plan does, in the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    Create,
    Update,
    Delete,
    Replace,
    Forget,
    Import,
    Move,
    Output,
    Invoke,
    /// An action that this release does not know.
    Unknown,
}

#[derive(Default)]
pub struct ChangeSummary {
    /// The sorted addresses for every effect. A resource that moves and is updated is in two lists.
    pub addresses: BTreeMap<Effect, Vec<String>>,
    /// From a moved resource's new address to its old one.
    pub moved_from: BTreeMap<String, String>,
    /// False if a plan says that it left work out.
    pub complete: bool,
}

impl ChangeSummary {
    /// How often each effect occurs, for those that occur.
    pub fn counts(&self) -> BTreeMap<String, usize> {
        let mut counts = BTreeMap::new();
        for (effect, addresses) in &self.addresses {
            if !addresses.is_empty() {
                counts.insert(effect.to_string(), addresses.len());
            }
        }
        counts
    }
}
