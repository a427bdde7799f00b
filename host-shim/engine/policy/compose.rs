//! Makes one effective policy out of the files that `extends` and `--policy` name.
//!
//! Each check carries the waivers, owners and trust that apply to it, so nothing later needs to know
//! which file extended which.

use std::sync::Arc;

use anyhow::Result;

use super::{CheckSpec, Policy, PolicyInfo, signers};
use crate::sandbox::BuiltIn;

/// A policy with all that it inherits.
pub struct EffectivePolicy {
    pub info: PolicyInfo,
    pub checks: Vec<CheckSpec>,
}

impl Policy {
    /// `bases` are the policies of its `extends`, in order.
    pub fn on_top_of(self, bases: Vec<EffectivePolicy>) -> Result<EffectivePolicy> {
        let mut effective = EffectivePolicy::empty();
        effective.info.files.push(self.file);
        effective.info.trust_intent = !bases.is_empty();
        for base in bases {
            effective.info.absorb(base.info);
            for check in base.checks {
                effective.inherit(check);
            }
        }
        let EffectivePolicy { info, checks } = &mut effective;
        info.description = self.description;
        info.show_values = self.show_values.or(info.show_values);
        info.trust_intent = self.trust_intent.unwrap_or(info.trust_intent);
        info.owners.extend(self.owners);
        info.owners.sort();
        info.owners.dedup();
        info.waivers.extend(self.waivers.iter().cloned());

        for own in self.checks.iter().filter(|check| can_replace(check)) {
            for replaced in checks.extract_if(.., |inherited| inherited.name() == own.name()) {
                signers::require_kept(&replaced, own)?;
            }
        }
        for mut check in self.checks {
            check.trust_intent = info.trust_intent;
            checks.push(check);
        }
        for check in checks {
            check.trust_intent = self.trust_intent.unwrap_or(check.trust_intent);
            check.owners = info.owners.clone();
            check.waivers.extend(self.waivers.iter().cloned());
        }
        Ok(effective)
    }
}

/// A built-in check that is no default, such as `jq`, is whatever its settings make it. Two such
/// entries with no `id` are therefore two checks, and not one and its replacement.
fn can_replace(check: &CheckSpec) -> bool {
    let mut built_ins = BuiltIn::checks();
    let built_in = built_ins.find(|built_in| built_in.name == check.component.as_str());
    check.id.is_some() || built_in.is_none_or(|built_in| built_in.default_inputs().is_some())
}

impl EffectivePolicy {
    /// The policy of a run that names none. Whoever runs that is judging their own change, so their
    /// intent is trusted.
    fn empty() -> Self {
        Self {
            info: PolicyInfo {
                trust_intent: true,
                ..PolicyInfo::default()
            },
            checks: Vec::new(),
        }
    }

    /// Policies that must all hold, and that cannot replace or lift each other's checks.
    pub fn all_of(policies: Vec<Self>) -> Self {
        let mut all = Self::empty();
        for (root, mut policy) in policies.into_iter().enumerate() {
            policy.info.show_values.get_or_insert_default();
            all.info.absorb(policy.info);
            for mut check in policy.checks {
                check.root = Some(root);
                all.checks.push(check);
            }
        }
        all
    }

    /// Two bases may share a base of their own, whose entries must then count once. Different
    /// entries of one name both stay, since dropping either would loosen its policy.
    fn inherit(&mut self, check: CheckSpec) {
        let mut earlier = self.checks.iter_mut();
        match earlier.find(|earlier| earlier.place == check.place) {
            Some(same) => {
                same.trust_intent &= check.trust_intent;
                same.waivers.extend(check.waivers);
            }
            None => self.checks.push(check),
        }
    }
}

impl PolicyInfo {
    /// Where the two disagree, the stricter holds.
    fn absorb(&mut self, other: Self) {
        self.description = self.description.take().or(other.description);
        self.trust_intent &= other.trust_intent;
        self.show_values = self.show_values.into_iter().chain(other.show_values).min();
        self.owners.extend(other.owners);
        for file in other.files {
            if !self.files.iter().any(|own| Arc::ptr_eq(own, &file)) {
                self.files.push(file);
            }
        }
        for waiver in other.waivers {
            if !self.waivers.iter().any(|own| own.place == waiver.place) {
                self.waivers.push(waiver);
            }
        }
    }
}
