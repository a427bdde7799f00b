//! Which attributes a plan's code sets. The configuration is read only once somebody asks.

use std::cell::OnceCell;

use mergeproof_sdk::Evidence;

use crate::addresses::{self, Configured};

pub struct Configuration {
    input: &'static str,
    position: u32,
    configured: OnceCell<Configured>,
}

impl Configuration {
    /// That of the plan at this position in an input.
    pub fn new(input: &'static str, position: u32) -> Self {
        Self {
            input,
            position,
            configured: OnceCell::new(),
        }
    }

    /// Whether it sets this top-level attribute. `None` if the plan does not show the resource's code.
    pub fn sets(&self, address: &str, attribute: &str, evidence: &Evidence) -> Option<bool> {
        let configured = self.configured.get_or_init(|| {
            addresses::configured(&evidence.configuration(self.input, self.position).value)
        });
        let attributes = configured.get(&addresses::without_keys(address))?;
        Some(attributes.contains(attribute))
    }
}
