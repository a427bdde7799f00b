//! From what an expression names to the instances in the plan that it means.

use std::collections::{BTreeMap, BTreeSet};

use jaq_json::Val;
use mergeproof_sdk::{Action, Change, Path, Reference, Step, show_path, value_at};
use serde_json::{Map, Value, json};
use shared::{addresses, references};

use crate::hidden::{Extent, Hidden};

/// The resources of one plan that will exist after it is applied.
pub struct Instances {
    by_address_without_keys: BTreeMap<String, Vec<String>>,
    /// All of their addresses, as one list that the hidden places share.
    all: Val,
}

impl Instances {
    pub fn new<'a>(resources: impl Iterator<Item = &'a Change>) -> Self {
        let mut by_address_without_keys = BTreeMap::<String, Vec<String>>::new();
        let mut all = Vec::new();
        for resource in resources {
            if matches!(resource.action, Action::Delete | Action::Forget) {
                continue;
            }
            let address = &resource.address;
            let instances = by_address_without_keys.entry(addresses::without_keys(address));
            instances.or_default().push(address.clone());
            all.push(Val::from(address.clone()));
        }
        Self {
            by_address_without_keys,
            all: all.into_iter().collect(),
        }
    }

    /// A map from each attribute to the addresses that it surely refers to. Where it may refer to
    /// others, that is added to `hidden`.
    pub fn resolve(&self, all: &[Reference], after: &Value, hidden: &mut Vec<Hidden>) -> Value {
        // The code that is left is not that of an instance that goes away.
        if after.is_null() {
            return json!({});
        }
        let mut by_attribute = BTreeMap::<&Path, Vec<&Reference>>::new();
        for reference in all {
            by_attribute
                .entry(&reference.attribute)
                .or_default()
                .push(reference);
        }

        let mut resolved = Map::new();
        for (attribute, references) in by_attribute {
            let name = show_path(attribute);
            let (sure, fullest) = self.targets(&references, value_at(after, attribute));
            if let Some(fullest) = fullest {
                let path = vec![Step::Key("references".into()), Step::Key(name.clone())];
                hidden.push(Hidden::new(path, Extent::PartOfList(fullest)));
            }
            resolved.insert(name, sure.into());
        }
        resolved.into()
    }

    /// What an attribute with this value surely refers to, and all that it may, if that is more.
    fn targets<'a>(
        &'a self,
        named: &[&'a Reference],
        value: &Value,
    ) -> (Vec<&'a str>, Option<Val>) {
        let mut instances = BTreeSet::new();
        let mut locals = 0;
        for reference in named {
            if references::is_to_a_local(reference) {
                locals += 1;
            } else {
                instances.extend(self.meant_by(&reference.target));
            }
        }

        // An expression that names several things may choose among them, unless its value has room
        // for them all.
        let room = match value {
            Value::Array(items) => items.len(),
            Value::Object(members) => members.len(),
            _ => 1,
        };
        let has_room = instances.len() + locals <= room.max(1);
        let mut sure = Vec::new();
        if has_room {
            sure.extend(&instances);
        }
        if locals > 0 {
            return (sure, Some(self.all.clone()));
        }
        if has_room {
            return (sure, None);
        }
        let possible = instances
            .into_iter()
            .map(|address| Val::from(address.to_owned()));
        (sure, Some(possible.collect()))
    }

    fn meant_by<'a>(&'a self, target: &'a str) -> Vec<&'a str> {
        let without_keys = addresses::without_keys(target);
        // A data source that has been read already is not among a plan's resources.
        let Some(instances) = self.by_address_without_keys.get(&without_keys) else {
            return vec![target];
        };
        if instances.iter().any(|address| address == target) {
            return vec![target];
        }
        let wanted = addresses::parts(target);
        let mut fitting: Vec<&str> = instances.iter().map(String::as_str).collect();
        fitting.retain(|address| addresses::starts_with(&addresses::parts(address), &wanted));
        if fitting.is_empty() {
            // The host paired two resources by their keys, and the code computes another key.
            return instances.iter().map(String::as_str).collect();
        }
        fitting
    }
}
