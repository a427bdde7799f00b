//! Plans on their way into a bundle, and out of one.

use std::collections::BTreeMap;

use anyhow::Result;

use super::Plans;
use super::entry::{Body, Entry};
use crate::evidence::secrets::Secrets;
use crate::evidence::{MaskedChange, MaskedPlan, Source};

impl Plans {
    pub(in crate::evidence) fn masked_plans(&self) -> Result<BTreeMap<String, Vec<MaskedPlan>>> {
        let mut by_input = BTreeMap::<String, Vec<MaskedPlan>>::new();
        for stored in &self.plans {
            let plans = by_input.entry(stored.input.clone()).or_default();
            plans.push(MaskedPlan {
                plan: stored.plan.clone(),
                unit: stored.unit.clone(),
                failed_checks: stored.failed_checks.clone(),
                code: stored.code.get().cloned(),
                configured: self.configured(stored)?,
            });
        }
        Ok(by_input)
    }

    pub(in crate::evidence) fn masked_changes(
        &self,
        secrets: &Secrets,
    ) -> Result<Vec<MaskedChange>> {
        let mut changes = Vec::new();
        for (id, (index, entry)) in (0..).zip(&self.entries) {
            changes.push(MaskedChange {
                input: self.plans[*index].input.clone(),
                section: entry.section,
                change: self.change(id)?.into_owned(),
                identity: self.identity(id)?,
                details: self.details(id, secrets)?,
            });
        }
        Ok(changes)
    }

    pub(in crate::evidence) fn from_masked(
        plans: BTreeMap<String, Vec<MaskedPlan>>,
        changes: Vec<MaskedChange>,
    ) -> Result<Self> {
        let mut restored = Self::default();
        for (input, plans) in plans {
            for saved in plans {
                restored.push_saved(&input, saved);
            }
        }
        for saved in changes {
            restored.push_saved_change(saved, 0)?;
        }
        Ok(restored)
    }

    /// Adds one input of a bundle to the plans that this run has under the same name.
    pub(in crate::evidence) fn add_masked(
        &mut self,
        source: &Source,
        plans: Vec<MaskedPlan>,
        changes: Vec<MaskedChange>,
    ) -> Result<()> {
        let first_position = self.of(&source.name).count() as u32;
        for mut saved in plans {
            saved.plan.label.get_or_insert(source.label.clone());
            self.push_saved(&source.name, saved);
        }
        for saved in changes {
            self.push_saved_change(saved, first_position)?;
        }
        Ok(())
    }

    fn push_saved(&mut self, input: &str, saved: MaskedPlan) {
        let index = self.push(input, saved.plan, saved.unit, saved.failed_checks);
        self.plans[index].saved_configured = saved.configured;
        if let Some(code) = saved.code {
            self.plans[index].code = code.into();
        }
    }

    /// `first_position` is where the bundle's plans start among those of the change's input.
    fn push_saved_change(&mut self, mut saved: MaskedChange, first_position: u32) -> Result<()> {
        saved.change.plan = saved.change.plan.saturating_add(first_position);
        saved.change.id = self.entries.len() as u32;
        let index = self.index_of(&saved.input, saved.change.plan)?;
        let entry = Entry {
            section: saved.section,
            change: Some(saved.change.into()),
            body: Body::Saved(Box::new((saved.identity, saved.details))),
        };
        self.entries.push((index, entry));
        Ok(())
    }
}
