//! Gives each check of an effective policy an id of its own, and ties `needs` and waivers to them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use super::LoadedCheck;
use super::policy::PolicyInfo;
use crate::support::suggest::did_you_mean;

/// Two files may each have a check of one name. The later one's id is then `FILE:NAME`.
pub fn make_ids_distinct(checks: &mut [LoadedCheck]) -> Result<()> {
    let mut in_files = BTreeSet::new();
    let mut taken = BTreeSet::new();
    for check in checks {
        let (name, spec) = (&check.name, &check.spec);
        let label = &spec.place.file().label;
        if !in_files.insert((spec.root, label.clone(), name.clone())) {
            let message = format!("two checks are called `{name}`; give each its own `id`");
            return Err(spec.place.error(&["id"], &message));
        }
        let file = Path::new(label).file_stem().unwrap_or_default().display();
        while !taken.insert(check.id.clone()) {
            check.id = format!("{file}:{}", check.id);
        }
    }
    Ok(())
}

/// A name in `needs` means the checks of that name under the same `--policy`, or from `--use`.
pub fn resolve_needs(checks: &mut [LoadedCheck]) -> Result<()> {
    for position in 0..checks.len() {
        let spec = &checks[position].spec;
        let mut in_reach: Vec<&LoadedCheck> = checks.iter().collect();
        in_reach.retain(|other| other.spec.root.is_none() || other.spec.root == spec.root);
        let mut ids = Vec::new();
        for need in &spec.needs {
            let named = in_reach.iter().filter(|other| other.name == *need);
            let found: Vec<String> = named.map(|other| other.id.clone()).collect();
            if found.is_empty() {
                let names = in_reach.iter().map(|other| other.name.as_str());
                let message = format!("no check has the id `{need}`{}", did_you_mean(need, names));
                return Err(spec.place.error(&["needs"], &message));
            }
            ids.extend(found);
        }
        checks[position].needs = ids;
    }
    Ok(())
}

pub fn refuse_stray_waivers(checks: &[LoadedCheck], policy: &PolicyInfo) -> Result<()> {
    let names: BTreeSet<&str> = checks.iter().map(|check| check.name.as_str()).collect();
    for waiver in &policy.waivers {
        let wanted = &waiver.entry.check;
        if !names.contains(wanted.as_str()) {
            let suggestion = did_you_mean(wanted, names.iter().copied());
            let message = format!("no check has the id `{wanted}`{suggestion}");
            return Err(waiver.place.error(&["check"], &message));
        }
    }
    Ok(())
}
