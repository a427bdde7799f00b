//! Collects what a comparison had to take on trust, and states it as gaps.

use std::collections::BTreeSet;

use mergeproof_sdk::Outcome;
use shared::comparison::some_of;

/// Each is a set of attributes, written with their resources' addresses.
#[derive(Default)]
pub struct Trust {
    pub secrets: BTreeSet<String>,
    pub were_unknown: BTreeSet<String>,
    pub reordered: BTreeSet<String>,
    pub ignored: BTreeSet<String>,
    pub normalised: BTreeSet<String>,
    pub outputs: BTreeSet<String>,
}

impl Trust {
    pub fn state_gaps(&self, outcome: &mut Outcome) {
        for (places, what) in [
            (
                &self.secrets,
                "Secrets cannot be compared, so these may differ from the reviewed ones",
            ),
            (
                &self.were_unknown,
                "These values were not known at the review",
            ),
            (
                &self.reordered,
                "These lists are in another order than the reviewed ones, and are taken to be sets",
            ),
            (
                &self.ignored,
                "These values differ from the reviewed ones, and the policy ignores them",
            ),
            (
                &self.normalised,
                "These values exist in a form that the provider may have chosen",
            ),
            (
                &self.outputs,
                "These outputs no longer change, and a plan does not show their values",
            ),
        ] {
            if !places.is_empty() {
                outcome.gap(format!("{what}: {}", some_of(places)));
            }
        }
    }
}
