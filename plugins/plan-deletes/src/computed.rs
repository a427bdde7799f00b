//! Tells an attribute that the code sets to an unknown value from one that the provider computes.
//!
//! Many providers mark every computed attribute as unknown in each update, although they leave its
//! value alone. Blocking on those would block every update of such a resource.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Evidence, Finding};
use serde_json::Value;
use shared::addresses::without_keys;
use shared::codes::FindingCode;

use crate::attributes::split_first_name;
use crate::codes::Code;
use crate::resource::{Resource, attribute_of};

/// The attributes that the code sets, by the resource's address without instance keys.
type Configured = BTreeMap<String, BTreeSet<String>>;

pub struct Computed<'a> {
    evidence: &'a Evidence,
    /// For each plan. Few runs need them, so each is read on first use.
    configured: Vec<OnceCell<Configured>>,
}

impl<'a> Computed<'a> {
    pub fn new(plans: usize, evidence: &'a Evidence) -> Self {
        let configured = vec![OnceCell::new(); plans];
        Self {
            evidence,
            configured,
        }
    }

    /// Makes an `unknown-loss` a warning, if the code does not set its attribute at all.
    pub fn soften(&self, resource: &Resource, mut finding: Finding) -> Finding {
        if finding.code == Code::UnknownLoss.word()
            && let Some(attribute) = attribute_of(&finding)
            && self.is_left_to_provider(resource, attribute)
        {
            finding.message += "; the code does not set it, so the provider should keep it";
            return finding.warning();
        }
        finding
    }

    fn is_left_to_provider(&self, resource: &Resource, path: &str) -> bool {
        let (attribute, _) = split_first_name(path);
        let sides = resource.sides();
        // A plan's configuration leaves out `dynamic` blocks, so a list of blocks may be set unseen.
        let may_be_blocks = sides.before().view.value[attribute][0].is_object();
        if may_be_blocks || !sides.after().view.get(attribute).is_unknown() {
            return false;
        }
        let plan = resource.change.plan;
        let configured = self.configured[plan as usize].get_or_init(|| {
            let configuration = self.evidence.configuration("plan", plan).value;
            let mut configured = Configured::new();
            add_module(&configuration["root_module"], "", &mut configured);
            configured
        });
        match configured.get(&without_keys(&resource.change.address)) {
            Some(attributes) => !attributes.contains(attribute),
            None => false,
        }
    }
}

fn add_module(module: &Value, prefix: &str, configured: &mut Configured) {
    for resource in module["resources"].as_array().into_iter().flatten() {
        if let Some(address) = resource["address"].as_str()
            && let Some(expressions) = resource["expressions"].as_object()
        {
            let attributes = expressions.keys().cloned().collect();
            configured.insert(format!("{prefix}{address}"), attributes);
        }
    }
    for (name, call) in module["module_calls"].as_object().into_iter().flatten() {
        add_module(
            &call["module"],
            &format!("{prefix}module.{name}."),
            configured,
        );
    }
}
