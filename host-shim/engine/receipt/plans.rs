//! From the `plan` evidence to the digests that let a later run name what differs from it.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::Value;

use super::v1;
use crate::evidence::addresses::{self, Configured};
use crate::evidence::comparable::{self, RandomNames};
use crate::evidence::{ComparableChange, Evidence};
use crate::model::{Action, Change, Path, Section, Step};
use crate::support::formats::json;

const PLAN: &str = "plan";

/// The changes of one plan.
#[derive(Clone, Default)]
struct Listed<'a> {
    work: Vec<(v1::ChangeSubject, &'a Change)>,
    unchanged: Vec<&'a Change>,
}

pub fn digested(evidence: &Evidence) -> Result<Vec<v1::Plan>> {
    let mut by_plan = vec![Listed::default(); evidence.plans.of(PLAN).count()];
    for (section, subject) in [
        (Section::Changes, v1::ChangeSubject::Resource),
        (Section::Outputs, v1::ChangeSubject::Output),
        (Section::Invocations, v1::ChangeSubject::Action),
    ] {
        for change in evidence.plans.held(PLAN, section) {
            by_plan[change.plan as usize].work.push((subject, change));
        }
    }
    let unchanged = evidence.plans.changes(PLAN, Section::Unchanged)?;
    for change in &unchanged {
        by_plan[change.plan as usize].unchanged.push(change);
    }

    let mut plans = Vec::new();
    for (position, listed) in (0..).zip(by_plan) {
        let stored = evidence.plans.get(PLAN, position)?;
        let configured = evidence.plans.configured(stored)?;
        let changed = listed.work.iter().map(|(_, change)| *change);
        let random_names = evidence.random_names(changed.chain(listed.unchanged.clone()))?;
        let mut changes = Vec::new();
        for (subject, change) in listed.work {
            changes.push(digested_change(
                change,
                subject,
                &random_names,
                &configured,
                evidence,
            )?);
        }
        plans.push(v1::Plan {
            unit: stored.unit.clone(),
            complete: stored.plan.complete,
            landmarks: landmarks(listed.unchanged, evidence)?,
            changes,
        });
    }
    Ok(plans)
}

fn digested_change(
    change: &Change,
    subject: v1::ChangeSubject,
    random_names: &RandomNames,
    configured: &Configured,
    evidence: &Evidence,
) -> Result<v1::Change> {
    let address = &change.address;
    let action = change.action.into();
    let values = ComparableChange::new(evidence.details(change.id)?, random_names)?;
    Ok(v1::Change {
        address: address.clone(),
        deposed: change.deposed.clone(),
        subject,
        resource_type: change.resource_type.clone(),
        action: String::from(action),
        effect: comparable::effect(address, action, &change.steps, change.reason.as_deref()),
        previous_address: change.previous_address.clone(),
        imported: change.imported,
        import: digests(address, values.import_id),
        object: digests(address, comparable::identity(&values.before.value)),
        before: digests(address, values.before.value),
        after: digests(address, values.after.value),
        changed: written(&values.changed),
        unknown: written(&values.unknown),
        secret_before: written(&values.before.secrets),
        secret_after: written(&values.after.secrets),
        replace_paths: written(&change.replace_paths),
        configured: configured.get(&addresses::without_keys(address)).cloned(),
    })
}

fn landmarks(mut unchanged: Vec<&Change>, evidence: &Evidence) -> Result<BTreeMap<String, Value>> {
    unchanged.retain(|change| {
        change.action != Action::Read && !addresses::is_only_read(&change.address)
    });
    unchanged.sort_by_key(|change| &change.address);
    let mut identities = BTreeMap::new();
    for change in comparable::landmarks(unchanged) {
        let object = json::parse(&evidence.details(change.id)?.values.before)?;
        let identity = digests(&change.address, comparable::identity(&object));
        identities.insert(change.address.clone(), identity);
    }
    Ok(identities)
}

fn digests(address: &str, mut value: Value) -> Value {
    comparable::digest_leaves(address, &mut value);
    value
}

fn written(paths: &[Path]) -> Vec<v1::Path> {
    let step = |step: &Step| match step {
        Step::Key(key) => Value::from(key.as_str()),
        Step::Index(index) => Value::from(*index),
    };
    paths
        .iter()
        .map(|path| path.iter().map(step).collect())
        .collect()
}
