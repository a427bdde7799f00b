//! A plan's configuration and variables, masked.
//!
//! The configuration marks nothing. So a constant is masked if it feeds an attribute that the plan
//! marks, a write-only attribute, a sensitive variable or a provider's credentials, or if it is a
//! known secret. So are the credentials in a module's source.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::sync::OnceLock;

use anyhow::Result;
use serde_json::Value;

use super::module_source;
use super::references::{self, References};
use crate::evidence::secrets::{Numbers, Secrets};
use crate::evidence::values::{addresses, items_of, last_key, paths, text_of};
use crate::model::{MaskedJson, Path, Reference, Step};
use crate::support::files::Scanned;
use crate::support::formats::json;

/// The settings that say where a provider works. Any other may be a credential.
const HARMLESS_SETTINGS: [&str; 11] = [
    "region",
    "zone",
    "location",
    "project",
    "environment",
    "allowed_account_ids",
    "forbidden_account_ids",
    "default_tags",
    "default_labels",
    "ignore_tags",
    "features",
];

/// What is masked here was not learnt with the other secrets. Each plan numbers it from a multiple
/// of this, so that no two secrets share a token.
const ORDINALS_PER_PLAN: usize = 1_000_000_000;

/// A top-level attribute that the plan marks in some instance of a resource.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkedAttribute {
    /// The address, without instance keys.
    pub resource: String,
    /// `None` if the whole resource is marked.
    pub attribute: Option<Step>,
}

/// What the first reading notes, so that the code can be fetched and masked later.
#[derive(Default)]
pub struct CodePlace {
    pub configuration: Option<Range<u64>>,
    pub variables: Option<Range<u64>>,
    pub marked: BTreeSet<MarkedAttribute>,
}

#[derive(Clone)]
pub struct Code {
    pub configuration: MaskedJson,
    pub variables: MaskedJson,
    references: OnceLock<References>,
}

impl Code {
    pub fn new(configuration: MaskedJson, variables: MaskedJson) -> Self {
        Self {
            configuration,
            variables,
            references: OnceLock::new(),
        }
    }

    /// `plan` tells the plan from the others of its run.
    pub(super) fn fetch(
        file: &Scanned,
        place: &CodePlace,
        plan: usize,
        secrets: &Secrets,
    ) -> Result<Self> {
        let fetch = |range: &Option<Range<u64>>| match range {
            Some(range) => json::from_bytes(&file.fetch(range.clone())?),
            None => Ok(Value::Null),
        };
        let mut configuration = fetch(&place.configuration)?;
        let mut variables = fetch(&place.variables)?;

        let mut search = Search {
            marked: &place.marked,
            secret_parts: Vec::new(),
            sources: Vec::new(),
        };
        let secret_variables = search.in_configuration(&configuration);
        let secret_parts = paths::outermost(search.secret_parts);
        let in_configuration = secret_constants(&mut configuration, &secret_parts, secrets);
        let mut in_variables = known_secrets(&mut variables, &[], secrets);
        in_variables.retain(|place| {
            !matches!(place.first(), Some(Step::Key(name)) if secret_variables.contains(name))
        });
        for name in &secret_variables {
            in_variables.push(paths::of_keys(&[name, "value"]));
        }

        let mut masker = Masker {
            secrets,
            first_ordinal: (plan + 1) * ORDINALS_PER_PLAN,
            ordinals: HashMap::new(),
        };
        let in_sources = masker.mask_sources(&mut configuration, search.sources);
        let mut configuration = masker.mask(configuration, in_configuration);
        configuration.masked.extend(in_sources);
        configuration.masked = paths::outermost(configuration.masked);
        let variables = masker.mask(variables, in_variables);
        Ok(Self::new(configuration, variables))
    }

    /// What the attributes of the resource at this address refer to.
    pub fn references(&self, address: &str) -> Vec<Reference> {
        let read = || References::new(json::parse(&self.configuration.value).unwrap_or_default());
        self.references.get_or_init(read).of(address)
    }
}

/// Follows secrets back from where they are marked to the expressions that supply them.
struct Search<'a> {
    marked: &'a BTreeSet<MarkedAttribute>,
    /// The expressions and defaults whose constants are secret.
    secret_parts: Vec<Path>,
    /// The source of each module call.
    sources: Vec<Path>,
}

impl Search<'_> {
    /// Gives the root module's secret variables.
    fn in_configuration(&mut self, configuration: &Value) -> BTreeSet<String> {
        // By the address of the module that configures the provider.
        let mut for_providers = BTreeMap::<&str, BTreeSet<String>>::new();
        for (name, provider) in members(&configuration["provider_config"]) {
            let module = text_of(&provider["module_address"]);
            for (setting, expression) in members(&provider["expressions"]) {
                if !HARMLESS_SETTINGS.contains(&setting.as_str()) {
                    let place = paths::of_keys(&["provider_config", name, "expressions", setting]);
                    self.hide(place, expression, for_providers.entry(module).or_default());
                }
            }
        }
        let root = Module {
            value: &configuration["root_module"],
            place: paths::of_keys(&["root_module"]),
            address: String::new(),
        };
        self.in_module(&root, &for_providers)
    }

    /// Gives the module's secret variables.
    fn in_module(
        &mut self,
        module: &Module,
        for_providers: &BTreeMap<&str, BTreeSet<String>>,
    ) -> BTreeSet<String> {
        let of_providers = for_providers.get(module.address.as_str());
        let mut secret = of_providers.cloned().unwrap_or_default();
        for (index, resource) in (0..).zip(items_of(&module.value["resources"])) {
            let address = module.address_of(text_of(&resource["address"]));
            for (attribute, expression) in members(&resource["expressions"]) {
                // A write-only attribute has no value in the plan, and so may have no mark.
                if attribute.ends_with("_wo") || self.is_marked(&address, attribute) {
                    let mut place = module.below(&["resources"]);
                    place.push(Step::Index(index));
                    place.extend(paths::of_keys(&["expressions", attribute]));
                    self.hide(place, expression, &mut secret);
                }
            }
        }
        for (name, output) in members(&module.value["outputs"]) {
            if output["sensitive"] == true {
                let place = module.below(&["outputs", name, "expression"]);
                self.hide(place, &output["expression"], &mut secret);
            }
        }
        for (name, call) in members(&module.value["module_calls"]) {
            let source = module.below(&["module_calls", name, "source"]);
            self.sources.push(source);
            for argument in self.in_module(&module.child(name), for_providers) {
                let place = module.below(&["module_calls", name, "expressions", &argument]);
                self.hide(place, &call["expressions"][&argument], &mut secret);
            }
        }
        for (name, variable) in members(&module.value["variables"]) {
            if variable["sensitive"] == true || variable["ephemeral"] == true {
                secret.insert(name.clone());
            }
        }
        for name in &secret {
            let place = module.below(&["variables", name, "default"]);
            self.secret_parts.push(place);
        }
        secret
    }

    fn is_marked(&self, resource: &str, attribute: &str) -> bool {
        let marks = [None, Some(Step::Key(attribute.into()))];
        marks.into_iter().any(|attribute| {
            self.marked.contains(&MarkedAttribute {
                resource: resource.into(),
                attribute,
            })
        })
    }

    /// Notes an expression as secret, and adds the variables that it uses to `variables`.
    fn hide(&mut self, place: Path, expression: &Value, variables: &mut BTreeSet<String>) {
        self.secret_parts.push(place);
        for (_, used) in references::in_expressions(expression) {
            for reference in used {
                if let ["var", name, ..] = addresses::names(reference)[..] {
                    variables.insert(name.into());
                }
            }
        }
    }
}

struct Module<'a> {
    value: &'a Value,
    place: Path,
    address: String,
}

impl Module<'_> {
    fn below(&self, keys: &[&str]) -> Path {
        [&self.place[..], &paths::of_keys(keys)].concat()
    }

    fn address_of(&self, inner: &str) -> String {
        let address = format!("{}.{inner}", self.address);
        addresses::without_keys(&address)
    }

    fn child(&self, name: &str) -> Self {
        Self {
            value: &self.value["module_calls"][name]["module"],
            place: self.below(&["module_calls", name, "module"]),
            address: self.address_of(&format!("module.{name}")),
        }
    }
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The places of the constants that lie in `secret_parts`, or that hand a secret to a module.
fn secret_constants(
    configuration: &mut Value,
    secret_parts: &[Path],
    secrets: &Secrets,
) -> Vec<Path> {
    let mut places = Vec::new();
    paths::walk(configuration, &mut |inner, path| {
        let is_default = last_key(path) == Some("default")
            && last_key(&path[..path.len().saturating_sub(2)]) == Some("variables");
        if !is_default && last_key(path) != Some("constant_value") {
            return true;
        }
        let mut part = path.clone();
        paths::stop_at_mark(&mut part, secret_parts);
        if secret_parts.binary_search(&part).is_ok() {
            places.push(path.clone());
        } else if !path.iter().any(|step| matches!(step, Step::Index(_))) {
            // A value can reach a marked attribute by way of a local, which the plan does not show.
            // Resources are in lists, so this is about variables, arguments and outputs.
            places.extend(known_secrets(inner, path, secrets));
        }
        false
    });
    places
}

/// The places in `value`, which is at `path`, that hold the whole of a secret, however ordinary.
fn known_secrets(value: &mut Value, path: &[Step], secrets: &Secrets) -> Vec<Path> {
    let mut places = Vec::new();
    paths::walk(value, &mut |leaf, below| {
        if secrets.is_secret(text_of(leaf)) {
            places.push([path, below].concat());
        }
        true
    });
    places
}

struct Masker<'a> {
    secrets: &'a Secrets,
    first_ordinal: usize,
    ordinals: HashMap<String, usize>,
}

impl Masker<'_> {
    fn mask_whole(&mut self, secret: &mut Value) {
        self.secrets.mask_with(secret, &mut |entry| {
            let next = self.first_ordinal + self.ordinals.len();
            *self.ordinals.entry(entry.into()).or_insert(next)
        });
    }

    /// Masks the credentials alone, so that a rule can still read a source's host and its `ref`.
    /// Gives the places that had any.
    fn mask_sources(&mut self, configuration: &mut Value, places: Vec<Path>) -> Vec<Path> {
        let mut masked = Vec::new();
        for mut place in places {
            let Some(Value::String(source)) = paths::value_at_mut(configuration, &place) else {
                continue;
            };
            let credentials = module_source::credentials(source);
            if credentials.is_empty() {
                continue;
            }
            for range in credentials.into_iter().rev() {
                let mut secret = Value::from(&source[range.clone()]);
                self.mask_whole(&mut secret);
                source.replace_range(range, text_of(&secret));
            }
            self.secrets.mask_path(&mut place);
            masked.push(place);
        }
        masked
    }

    fn mask(&mut self, mut value: Value, places: Vec<Path>) -> MaskedJson {
        let mut masked = Vec::new();
        for mut place in places {
            let Some(secret) = paths::value_at_mut(&mut value, &place) else {
                continue;
            };
            self.mask_whole(secret);
            self.secrets.mask_path(&mut place);
            masked.push(place);
        }
        masked.extend(self.secrets.mask_copies(&mut value, Numbers::Masked));
        MaskedJson {
            value: value.to_string(),
            masked: paths::outermost(masked),
        }
    }
}

#[cfg(test)]
mod tests;
