//! Sums up what the `plan` evidence does.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Evidence;
use crate::model::{Action, Change, ChangeSummary, Effect, Section};

impl Evidence {
    pub fn summarise_changes(&self) -> ChangeSummary {
        let mut addresses = BTreeMap::new();
        for &effect in Effect::VARIANTS {
            let mut list: Vec<String> = self
                .plans
                .held("plan", section_of(effect))
                .filter(|change| has_effect(change, effect))
                .map(|change| change.address.clone())
                .collect();
            list.sort_unstable();
            addresses.insert(effect, list);
        }

        let mut moved_from = BTreeMap::new();
        for change in self.plans.held("plan", Section::Changes) {
            if let Some(previous) = &change.previous_address {
                moved_from.insert(change.address.clone(), previous.clone());
            }
        }

        ChangeSummary {
            addresses,
            moved_from,
            complete: self.plans.of("plan").all(|stored| stored.plan.complete),
        }
    }
}

fn section_of(effect: Effect) -> Section {
    match effect {
        Effect::Output => Section::Outputs,
        Effect::Invoke => Section::Invocations,
        _ => Section::Changes,
    }
}

/// Whether a change from the effect's own section has that effect.
fn has_effect(change: &Change, effect: Effect) -> bool {
    match effect {
        Effect::Create => change.action == Action::Create,
        Effect::Update => change.action == Action::Update,
        Effect::Delete => change.action == Action::Delete,
        Effect::Replace => change.action == Action::Replace,
        Effect::Forget => change.action == Action::Forget,
        Effect::Unknown => change.action == Action::Unknown,
        Effect::Import => change.imported,
        Effect::Move => change.previous_address.is_some(),
        Effect::Output | Effect::Invoke => true,
    }
}
