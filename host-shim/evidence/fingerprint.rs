//! A digest of what the `plan` evidence does, which is the same for any two plans of one change.
//!
//! Receipts store it, so what goes into it may not change within version 1 of their format.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

use super::Evidence;
use super::comparable_change::{ComparableChange, without_masked_keys};
use super::values::comparable::{self, RandomNames};
use super::values::paths;
use crate::model::{Action, Change, Path, Section};
use crate::support::formats::json;
use crate::support::{digest, parallel};

/// The parts of a plan that an apply acts on.
const WORK: [Section; 3] = [Section::Changes, Section::Outputs, Section::Invocations];
/// A plan with no more than this is not worth another thread.
const CHANGES_IN_A_BATCH: usize = 64;

/// All that counts of one change.
#[derive(Serialize)]
struct Counted<'a> {
    address: &'a str,
    resource_type: &'a str,
    deposed: Option<&'a str>,
    effect: String,
    previous_address: Option<&'a str>,
    import: Option<&'a Value>,
    /// Which object it acts on.
    object: &'a Value,
    /// All of `after`, if the change writes all of it.
    written: Option<&'a Value>,
    edits: Vec<Edit<'a>>,
    unknown: &'a [Path],
}

#[derive(Serialize)]
struct Edit<'a> {
    path: &'a Path,
    before: &'a Value,
    after: &'a Value,
}

impl Evidence {
    /// `None` if there is no `plan`.
    pub fn fingerprint(&self) -> Result<Option<String>> {
        self.fingerprint_of("plan")
    }

    /// A digest of each change of an input that is at one of these addresses.
    pub fn digests_of_changes<'a>(
        &self,
        input: &str,
        addresses: impl Iterator<Item = &'a str>,
    ) -> Result<BTreeMap<String, BTreeSet<String>>> {
        let addresses: BTreeSet<&str> = addresses.collect();
        let work = || {
            WORK.iter()
                .flat_map(|&section| self.plans.held(input, section))
        };
        let random_names = self.random_names(work().filter(|it| makes_anew(it)))?;
        let mut digests: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for change in work().filter(|change| addresses.contains(change.address.as_str())) {
            let digest = self.digest_of_change(change, &random_names)?;
            let digest = digest_of(&(digest, self.safeguards(change)?))?;
            digests
                .entry(change.address.clone())
                .or_default()
                .insert(digest);
        }
        Ok(digests)
    }

    /// The settings that say how much of a deleted object can be recovered. Its other attributes are
    /// left out, since some of them change with each refresh.
    fn safeguards(&self, change: &Change) -> Result<Value> {
        const WORDS: [&str; 5] = [
            "delet",
            "destroy",
            "retention",
            "recovery",
            "final_snapshot",
        ];

        if change.action != Action::Delete {
            return Ok(Value::Null);
        }
        let mut before = json::parse(&self.details(change.id)?.values.before)?;
        comparable::drop_ordinals(&mut before);
        if let Value::Object(attributes) = &mut before {
            attributes.retain(|name, value| {
                value.is_boolean() || WORDS.iter().any(|word| name.contains(word))
            });
        }
        Ok(before)
    }

    pub fn fingerprint_of(&self, input: &str) -> Result<Option<String>> {
        let mut changes_by_plan: Vec<Vec<&Change>> = Vec::new();
        changes_by_plan.resize(self.plans.of(input).count(), Vec::new());
        if changes_by_plan.is_empty() {
            return Ok(None);
        }
        for section in WORK {
            for change in self.plans.held(input, section) {
                changes_by_plan[change.plan as usize].push(change);
            }
        }

        let mut digests = Vec::new();
        for (plan, changes) in self.plans.of(input).zip(changes_by_plan) {
            if !changes.is_empty() {
                digests.push(self.digest_of_plan(plan.unit.as_deref(), &changes)?);
            }
        }
        digests.sort();
        Ok(Some(digest_of(&digests)?))
    }

    fn digest_of_plan(&self, unit: Option<&str>, changes: &[&Change]) -> Result<String> {
        let new_objects = changes.iter().copied().filter(|change| makes_anew(change));
        let random_names = self.random_names(new_objects)?;
        let batches = changes.chunks(CHANGES_IN_A_BATCH).collect();
        let by_batch = parallel::map(batches, |batch: &[&Change]| {
            let digests = batch
                .iter()
                .map(|change| self.digest_of_change(change, &random_names));
            digests.collect::<Result<Vec<String>>>()
        });
        let mut digests = Vec::new();
        for batch in by_batch {
            digests.extend(batch?);
        }
        digests.sort();
        digest_of(&(unit, digests))
    }

    fn digest_of_change(&self, change: &Change, random_names: &RandomNames) -> Result<String> {
        let address = &change.address;
        // Pulumi's own diff says what changes, and it may be coarser than the inputs.
        let writes_all = makes_anew(change) || comparable::is_pulumi(address);
        let removes = matches!(change.action, Action::Delete | Action::Forget);
        let details = if writes_all || removes {
            self.details(change.id)?
        } else {
            self.plans.edits(change.id, &self.secrets)?
        };
        let mut values = ComparableChange::new(details, random_names)?;
        drop_nulls(&mut values.before.value);
        drop_nulls(&mut values.after.value);
        let (before, after) = (&values.before.value, &values.after.value);
        let unknown = without_masked_keys(values.unknown);

        let identity = comparable::identity(before);
        let has_identity = identity.as_object().is_some_and(|keys| !keys.is_empty());
        let mut edits = Vec::new();
        if !removes && !before.is_null() {
            edits = known_edits(&values.changed, &unknown, before, after);
        }
        let reason = change.reason.as_deref();
        digest_of(&Counted {
            address,
            resource_type: &change.resource_type,
            deposed: change.deposed.as_deref(),
            effect: comparable::effect(address, change.action.into(), &change.steps, reason),
            previous_address: change.previous_address.as_deref(),
            import: change.imported.then_some(&values.import_id),
            // With no id, its attributes are all that say which object goes.
            object: if removes && !has_identity {
                before
            } else {
                &identity
            },
            written: writes_all.then_some(after),
            edits,
            unknown: &unknown,
        })
    }
}

fn makes_anew(change: &Change) -> bool {
    use Action::{Delete, Forget, NoOp, Update};
    !matches!(change.action, Update | NoOp | Delete | Forget)
}

/// What gives way to an unknown value is left out. It is often a time that each refresh renews.
fn known_edits<'a>(
    changed: &'a [Path],
    unknown: &[Path],
    before: &'a Value,
    after: &'a Value,
) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for path in changed {
        if unknown.binary_search(path).is_err() {
            edits.push(Edit {
                path,
                before: paths::value_at(before, path),
                after: paths::value_at(after, path),
            });
        }
    }
    edits
}

/// A newer provider lists the attributes that it has gained as null.
fn drop_nulls(value: &mut Value) {
    paths::walk(value, &mut |inner, _| {
        if let Value::Object(members) = inner {
            members.retain(|_, member| !member.is_null());
        }
        true
    });
}

fn digest_of(value: &impl Serialize) -> Result<String> {
    Ok(digest::sha256(&serde_json::to_vec(value)?))
}
