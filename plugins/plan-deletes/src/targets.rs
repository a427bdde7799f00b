//! Finds out whether a plan creates or destroys the resource that another one is laid over.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Action, Change, Evidence, Step};
use serde_json::Value;
use shared::{addresses, identity, pulumi, references};

use crate::attributes::Found;
use crate::resource::Resource;
use crate::resource_type::ResourceTypes;
use crate::updates::touches;

/// Attributes of an authoritative resource that do not name its target.
const NOT_THE_TARGET: [&str; 14] = [
    "id",
    "etag",
    "role",
    "roles",
    "members",
    "users",
    "groups",
    "policy",
    "policy_data",
    "policy_names",
    "policy_arns",
    "condition",
    "region",
    "location",
];

/// What a plan does to a resource. A replacement does both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Created,
    Destroyed,
}

/// What a rule says about a resource's target.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub over: &'a [String],
    pub attribute: Option<&'a str>,
}

/// The resources that the plans create or destroy, among which a target is sought.
pub struct Targets<'a> {
    evidence: &'a Evidence,
    groups: BTreeMap<GroupKey<'a>, Group<'a>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey<'a> {
    plan: u32,
    fate: Fate,
    type_name: &'a str,
}

/// The resources of one type that have the same fate in one plan.
#[derive(Default)]
struct Group<'a> {
    changes: Vec<&'a Change>,
    /// All that they can be called. Reading values is costly, so this is filled on first use.
    names: OnceCell<BTreeSet<String>>,
}

impl<'a> Targets<'a> {
    pub fn new(changes: &'a [Change], types: &'a ResourceTypes, evidence: &'a Evidence) -> Self {
        let mut groups: BTreeMap<GroupKey, Group> = BTreeMap::new();
        for change in changes {
            let fates: &[Fate] = match change.action {
                Action::Create => &[Fate::Created],
                Action::Delete if change.deposed.is_none() => &[Fate::Destroyed],
                Action::Replace => &[Fate::Created, Fate::Destroyed],
                _ => continue,
            };
            let plan = change.plan;
            for &fate in fates {
                for type_name in &types.of(change).names {
                    let key = GroupKey {
                        plan,
                        fate,
                        type_name,
                    };
                    groups.entry(key).or_default().changes.push(change);
                }
            }
        }
        Self { evidence, groups }
    }

    /// Whether the resource's own plan gives its target this fate.
    pub fn has(&self, resource: &Resource, sought: Sought, fate: Fate) -> bool {
        let plan = resource.change.plan;
        let side = match fate {
            Fate::Created => resource.after(),
            Fate::Destroyed => resource.before(),
        };
        for type_name in target_types(sought, resource) {
            let Some(group) = self.groups.get(&GroupKey {
                plan,
                fate,
                type_name,
            }) else {
                continue;
            };
            let names = group.names.get_or_init(|| self.names_of(group, fate));
            let is_in_group = |pointer: &Pointer| pointer.is_among(names, resource);
            let is_found = match sought.attribute {
                // Nothing in the resource names its target, so any of the type will do.
                Some("") => true,
                // A resource that is laid over several targets is safe only if all of them are new.
                Some(attribute) => {
                    let pointers = stated_pointers(side, attribute);
                    !pointers.is_empty() && pointers.iter().all(is_in_group)
                }
                None => guessed_pointers(side, type_name).iter().any(is_in_group),
            };
            if is_found {
                return true;
            }
        }
        false
    }

    fn names_of(&self, group: &Group, fate: Fate) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for change in &group.changes {
            let values = self.evidence.values(change);
            let side = match fate {
                Fate::Created => values.after,
                Fate::Destroyed => values.before,
            };
            let Value::Object(attributes) = side else {
                continue;
            };
            for (key, value) in attributes {
                if let Value::String(name) = value
                    && !name.is_empty()
                    && identity::REFERENCES.contains(&pulumi::snake_case(&key).as_str())
                {
                    names.insert(name);
                }
            }
        }
        names
    }
}

/// The types that the target may have. Unless the catalogue says, the target of a
/// `google_storage_bucket_iam_policy` is a `google_storage_bucket`.
fn target_types<'a>(sought: Sought<'a>, resource: &'a Resource) -> Vec<&'a str> {
    if !sought.over.is_empty() {
        return sought.over.iter().map(String::as_str).collect();
    }
    let mut types = Vec::new();
    for name in &resource.resource_type.names {
        if let Some((target_type, _)) = name.split_once("_iam_") {
            types.push(target_type);
        }
    }
    types
}

/// An attribute that may name the target.
struct Pointer<'a> {
    attribute: String,
    value: Found<'a>,
}

fn stated_pointers<'a>(side: Found<'a>, attribute: &str) -> Vec<Pointer<'a>> {
    let mut pointers = Vec::new();
    for value in side.find(attribute).into_iter().flat_map(Found::items) {
        if value.may_be_set() {
            let attribute = attribute.to_owned();
            pointers.push(Pointer { attribute, value });
        }
    }
    pointers
}

fn guessed_pointers<'a>(side: Found<'a>, target_type: &str) -> Vec<Pointer<'a>> {
    let mut pointers = Vec::new();
    for (key, view) in side.view.members() {
        let attribute = pulumi::snake_case(key.as_str());
        // Any computed attribute is unknown on a create, so such a one needs a telling name.
        let is_plausible = !view.is_unknown() || is_named_after(&attribute, target_type);
        if is_plausible && may_name_target(&attribute, target_type) {
            let value = side.with_view(view);
            pointers.push(Pointer { attribute, value });
        }
    }
    pointers
}

impl Pointer<'_> {
    fn is_among(&self, names: &BTreeSet<String>, resource: &Resource) -> bool {
        // The name of something that exists is usually known, so an unknown target is taken to be
        // one of the new resources.
        if self.value.view.is_unknown() {
            return !self.is_looked_up(resource);
        }
        // It may be a path or an ARN that ends in the name, such as `b/logs`.
        let text = self.value.view.value.as_str().unwrap_or_default();
        let last_part = text.rsplit('/').next().unwrap_or_default();
        names.contains(text) || names.contains(last_part)
    }

    /// Whether the code takes the value from data sources alone, which find what already exists.
    fn is_looked_up(&self, resource: &Resource) -> bool {
        let mut references = resource.evidence.references(resource.change);
        references.retain(|reference| {
            matches!(reference.attribute.first(), Some(Step::Key(_)))
                && touches(&reference.attribute, &self.attribute)
                && !references::is_to_a_local(reference)
        });
        let mut targets = references.iter().map(|reference| &reference.target);
        !references.is_empty() && targets.all(|target| addresses::is_only_read(target))
    }
}

fn may_name_target(attribute: &str, target_type: &str) -> bool {
    // Nearly all of Google's resources have a `project`, which usually says only where they are.
    if attribute == "project" {
        return target_type == "google_project";
    }
    !NOT_THE_TARGET.contains(&attribute)
}

/// Whether an attribute is named after the target's type, as `bucket`, `role_name` and
/// `service_account_id` are.
fn is_named_after(attribute: &str, target_type: &str) -> bool {
    let stem = match attribute.rsplit_once('_') {
        Some((stem, "id" | "name" | "arn")) => stem,
        _ => attribute,
    };
    attribute == "name" || target_type.contains(stem)
}
