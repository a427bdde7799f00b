//! The removals that an intent may lift.
//!
//! An intent is written by the author of the change, so it lifts little: only the removal of a
//! stateless resource that it names exactly, and only where the policy trusts intents.

use std::collections::BTreeSet;

use mergeproof_sdk::intent::Intent;
use mergeproof_sdk::{Change, Class, Evidence, Problem};
use shared::masking;
use shared::patterns::Patterns;
use shared::placeholders::is_draft;

use crate::settings::Settings;

/// What the trusted intents expect, and none of them asks to keep.
#[derive(Default)]
pub struct IntendedRemovals {
    expectations: BTreeSet<Expectation>,
    /// Whether an entry holds a secret, so that it cannot be compared with an address.
    is_masked: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Expectation {
    action: String,
    /// This is compared as plain text, so a `*` in it matches nothing.
    address: String,
}

impl IntendedRemovals {
    pub fn read(settings: &Settings, evidence: &Evidence) -> Result<Self, Problem> {
        let is_trusted = settings.trust_intent.unwrap_or(evidence.trusts_intent());
        if !is_trusted {
            return Ok(Self::default());
        }
        if masking::in_intents(evidence)?.is_some() {
            let is_masked = true;
            return Ok(Self {
                is_masked,
                ..Self::default()
            });
        }
        let stack = evidence.stack();
        let mut intents = Intent::read(evidence)?;
        intents.retain(|intent| intent.applies_to(stack.as_deref()));

        let kept = Patterns::new(intents.iter().flat_map(|intent| &intent.keep));
        let edited = intents.iter().filter(|intent| !is_draft(intent));
        let mut expectations = BTreeSet::new();
        for rule in edited.flat_map(|intent| &intent.expect) {
            let Some(address) = &rule.address else {
                continue;
            };
            // A count of zero says that this must not happen.
            if rule.count == Some(0) || kept.any_matches(address.as_str()) {
                continue;
            }
            expectations.insert(Expectation {
                action: rule.action.word(),
                address: address.to_string(),
            });
        }
        Ok(Self {
            expectations,
            is_masked: false,
        })
    }

    /// Whether a mask hides if an intent expects this removal.
    pub fn may_lift(&self, change: &Change, class: Class) -> bool {
        self.is_masked && is_liftable(change, class)
    }

    /// Whether this removal passes because an intent expects it.
    pub fn lifts(&self, change: &Change, class: Class) -> bool {
        is_liftable(change, class)
            && self.expectations.contains(&Expectation {
                action: change.action.word().to_owned(),
                address: change.address.clone(),
            })
    }
}

fn is_liftable(change: &Change, class: Class) -> bool {
    // Any resource could be moved to the expected address and removed there.
    class == Class::Stateless && change.previous_address.is_none()
}
