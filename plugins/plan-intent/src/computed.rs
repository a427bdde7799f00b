//! Tells the attributes that a provider computes anew, such as a version, from those that code sets.

use mergeproof_sdk::{Change, Evidence, Path, Step, Values};
use shared::configuration::Configuration;
use shared::mirrors::unmirrored;

/// Lists that only a provider fills in, by their resource's type.
const COMPUTED_LISTS: [(&str, &str); 2] =
    [("helm_release", "metadata"), ("terraform_data", "output")];

/// The configuration of each plan.
pub struct Computed(Vec<Configuration>);

impl Computed {
    pub fn new(plans: usize) -> Self {
        let positions = 0..plans as u32;
        Self(
            positions
                .map(|position| Configuration::new("plan", position))
                .collect(),
        )
    }

    /// Whether the value is left to the apply, in an attribute that the code does not set.
    pub fn includes(
        &self,
        change: &Change,
        path: &Path,
        values: &Values,
        evidence: &Evidence,
    ) -> bool {
        let Some(Step::Key(attribute)) = path.first() else {
            return false;
        };
        // A `dynamic` block is not in the plan's configuration, so a list may come from the code.
        let may_be_a_block = (values.before[attribute].is_array()
            || values.after[attribute].is_array())
            && !COMPUTED_LISTS.contains(&(&change.resource_type, attribute));
        // A mirror such as `tags_all` is also fed by the provider's own settings.
        let is_mirror = unmirrored(path) != *path;
        if may_be_a_block || is_mirror || !values.is_unknown(path) {
            return false;
        }
        self.0[change.plan as usize].sets(&change.address, attribute, evidence) == Some(false)
    }
}
