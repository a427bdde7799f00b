//! The known values of a plan, any of which an unknown value may turn out to equal.

use std::collections::{BTreeMap, BTreeSet};

use jaq_json::Val;
use mergeproof_sdk::Step;

/// How often the places of one group are filled from one list of values.
pub const MOST_ROUNDS: usize = 8;

/// The texts that resources will have in the attributes that a rule names.
pub struct PlanValues<'a> {
    by_type_and_attribute: BTreeMap<(&'a str, &'a str), BTreeSet<&'a str>>,
}

impl<'a> PlanValues<'a> {
    pub fn new(plan: &'a Val, mentioned: &BTreeSet<String>) -> Self {
        let mut by_type_and_attribute = BTreeMap::<_, BTreeSet<_>>::new();
        for resource in resources(plan) {
            let Some(Val::Obj(after)) = member(resource, "after") else {
                continue;
            };
            // The types that the rule does not name are all the same to it.
            let resource_type = text_at(resource, "type").filter(|it| mentioned.contains(*it));
            for (attribute, value) in after.iter() {
                if let (Some(attribute), Some(text)) = (text_of(attribute), text_of(value))
                    && mentioned.contains(attribute)
                {
                    let key = (resource_type.unwrap_or_default(), attribute);
                    by_type_and_attribute.entry(key).or_default().insert(text);
                }
            }
        }
        Self {
            by_type_and_attribute,
        }
    }

    /// Lists of values for a place in a resource of this type. Of other attributes, they hold only
    /// the values that this one has nowhere yet, since a rule may look for a match for each.
    pub fn likely_for(&self, resource_type: &str, path: &[Step]) -> Vec<Vec<Val>> {
        let attribute = match path {
            [_, Step::Key(attribute)] => attribute.as_str(),
            _ => "",
        };
        let own_key = (resource_type, attribute);
        let mut all = self.by_type_and_attribute.iter();
        let own = all
            .find(|(key, _)| **key == own_key)
            .map(|(_, texts)| texts);

        let mut lists = Vec::new();
        for (key, texts) in &self.by_type_and_attribute {
            let mut texts = Vec::from_iter(texts);
            if *key != own_key
                && let Some(own) = own
            {
                texts.retain(|text| !own.contains(*text));
            }
            lists.push(
                texts
                    .into_iter()
                    .map(|text| Val::from(text.to_string()))
                    .collect(),
            );
        }
        lists
    }
}

/// The changes and the unchanged resources of a plan.
pub fn resources(plan: &Val) -> impl Iterator<Item = &Val> {
    let lists = ["changes", "unchanged"].map(|name| match member(plan, name) {
        Some(Val::Arr(items)) => &items[..],
        _ => &[],
    });
    lists.into_iter().flatten()
}

pub fn text_at<'a>(map: &'a Val, key: &str) -> Option<&'a str> {
    text_of(member(map, key)?)
}

fn member<'a>(map: &'a Val, key: &str) -> Option<&'a Val> {
    match map {
        Val::Obj(members) => members.get(&Val::from(key.to_owned())),
        _ => None,
    }
}

fn text_of(value: &Val) -> Option<&str> {
    match value {
        Val::TStr(bytes) => str::from_utf8(bytes).ok(),
        _ => None,
    }
}
