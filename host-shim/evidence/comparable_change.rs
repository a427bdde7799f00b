//! A change's values in the form that any two plans of it share. Fingerprints and receipts are
//! made from it.

use anyhow::Result;
use serde_json::Value;

use super::values::comparable::{self, RandomNames};
use super::values::{paths, text_of};
use super::{Details, Evidence};
use crate::model::{Change, Path, Step};
use crate::support::formats::json;

pub struct ComparableChange {
    pub before: Side,
    pub after: Side,
    pub import_id: Value,
    pub changed: Vec<Path>,
    pub unknown: Vec<Path>,
}

pub struct Side {
    /// Its secrets have no ordinals.
    pub value: Value,
    /// Each string that is, or holds, a secret.
    pub secrets: Vec<Path>,
}

impl ComparableChange {
    pub fn new(details: Details, random_names: &RandomNames) -> Result<Self> {
        let values = details.values;
        let mut import_id = json::parse(&values.import_id)?;
        if values.is_import_id_masked {
            comparable::drop_ordinals(&mut import_id);
        }
        Ok(Self {
            before: Side::new(&values.before, &values.masked_before, random_names)?,
            after: Side::new(&values.after, &values.masked_after, random_names)?,
            import_id,
            changed: without_masked_keys(details.changed),
            unknown: values.unknown,
        })
    }
}

impl Side {
    fn new(json: &str, masked: &[Path], random_names: &RandomNames) -> Result<Self> {
        let mut value = json::parse(json)?;
        random_names.drop_from(&mut value);
        let mut secrets = Vec::new();
        for place in masked {
            let Some(secret) = paths::value_at_mut(&mut value, place) else {
                continue;
            };
            comparable::drop_ordinals(secret);
            paths::walk(secret, &mut |leaf, below| {
                if text_of(leaf).contains(comparable::SECRET) {
                    secrets.push([&place[..], below].concat());
                }
                true
            });
        }
        Ok(Self { value, secrets })
    }
}

/// A masked key has an ordinal, so its map is compared as a whole.
pub fn without_masked_keys(mut list: Vec<Path>) -> Vec<Path> {
    let is_masked = |step: &Step| matches!(step, Step::Key(key) if comparable::has_token(key));
    for path in &mut list {
        if let Some(position) = path.iter().position(is_masked) {
            path.truncate(position);
        }
    }
    paths::outermost(list)
}

impl Evidence {
    /// The names that Pulumi drew for these resources.
    pub fn random_names<'a>(
        &self,
        changes: impl Iterator<Item = &'a Change>,
    ) -> Result<RandomNames> {
        let mut names = RandomNames::default();
        for change in changes.filter(|change| comparable::is_pulumi(&change.address)) {
            let inputs = json::parse(&self.details(change.id)?.values.after)?;
            names.learn(&change.address, &inputs);
        }
        Ok(names)
    }
}
