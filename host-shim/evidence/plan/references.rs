//! Which resources an attribute refers to, through the variables and outputs of modules.
//!
//! A plan lists what an expression names, and not the expression. So the instance that is meant is
//! known only where the code gives its key, or pairs two resources by their own keys.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::evidence::values::addresses::{self, Part};
use crate::evidence::values::{items_of, text_of};
use crate::model::{Path, Reference, Step};

/// What a reference starts with when it is not to a resource, a local value or a module.
const OTHER_ROOTS: [&str; 6] = ["var", "each", "count", "path", "terraform", "self"];

#[derive(Clone)]
pub struct References {
    root_module: Value,
    /// Each resource's position in its module, by its address without keys.
    positions: BTreeMap<String, usize>,
}

/// The instances of module calls that lead to a module.
type Scope<'a> = Vec<Part<'a>>;

/// The instance of a resource or module call that gives `each` and `count` their meaning.
#[derive(Clone, Copy)]
struct Block<'a> {
    code: &'a Value,
    key: Option<&'a str>,
}

/// An output has neither `each` nor `count`.
const NO_BLOCK: Block = Block {
    code: &Value::Null,
    key: None,
};

impl References {
    pub fn new(mut configuration: Value) -> Self {
        let root_module = configuration.get_mut("root_module").map(Value::take);
        let root_module = root_module.unwrap_or_default();
        let mut positions = BTreeMap::new();
        for (prefix, module) in addresses::modules(&root_module) {
            for (position, resource) in items_of(&module["resources"]).iter().enumerate() {
                let address = addresses::without_keys(text_of(&resource["address"]));
                positions.insert(format!("{prefix}{address}"), position);
            }
        }
        Self {
            root_module,
            positions,
        }
    }

    /// What the attributes of the instance at this address refer to.
    pub fn of(&self, address: &str) -> Vec<Reference> {
        let parts = addresses::parts(address);
        let mut scope = Scope::new();
        let mut own = &parts[..];
        while let [Part { name: "module", .. }, call, rest @ ..] = own {
            scope.push(*call);
            own = rest;
        }
        let block = Block {
            code: self.resource(&scope, own),
            key: own.last().and_then(|part| part.key),
        };

        let mut references = Vec::new();
        for (attribute, used) in in_expressions(&block.code["expressions"]) {
            let mut resolver = Resolver {
                code: self,
                followed: BTreeSet::new(),
                targets: BTreeSet::new(),
            };
            resolver.follow_all(&scope, &used, block, None);
            for target in resolver.targets {
                let attribute = attribute.clone();
                references.push(Reference { attribute, target });
            }
        }
        references
    }

    fn module(&self, scope: &[Part]) -> &Value {
        let mut module = &self.root_module;
        for call in scope {
            module = &module["module_calls"][call.name]["module"];
        }
        module
    }

    fn resource(&self, scope: &[Part], own: &[Part]) -> &Value {
        let address = addresses::without_keys(&address_in(scope, own));
        match self.positions.get(&address) {
            Some(&position) => &self.module(scope)["resources"][position],
            None => &Value::Null,
        }
    }
}

struct Resolver<'a> {
    code: &'a References,
    /// Many ways can lead to one variable, and a damaged plan may even lead in a circle.
    followed: BTreeSet<(Scope<'a>, Vec<Part<'a>>)>,
    targets: BTreeSet<String>,
}

impl<'a> Resolver<'a> {
    /// `key` is the key of the one element of this expression that is used, if that is known.
    fn follow_all(
        &mut self,
        scope: &Scope<'a>,
        used: &[&'a str],
        block: Block<'a>,
        mut key: Option<&'a str>,
    ) {
        let used = without_repeats(used);
        let own_keys = used.iter().filter(|parts| is_own_key(parts)).count();
        if used.len() - own_keys != 1 {
            // Any of the others may choose the element.
            key = None;
        } else if own_keys > 0 {
            key = block.key;
        }
        for reference in used {
            if self.followed.insert((scope.clone(), reference.clone())) {
                self.follow(scope, &reference, block, key);
            }
        }
    }

    fn follow(
        &mut self,
        scope: &Scope<'a>,
        reference: &[Part<'a>],
        block: Block<'a>,
        key: Option<&'a str>,
    ) {
        let names: Vec<&str> = reference.iter().map(|part| part.name).collect();
        match (&names[..], scope.split_last()) {
            (["each", "value", ..], _) => {
                let collection = &block.code["for_each_expression"];
                self.follow_expression(scope, collection, NO_BLOCK, block.key);
            }
            (["var", name, ..], Some((call, parent))) => {
                let call = Block {
                    code: &self.code.module(parent)["module_calls"][call.name],
                    key: call.key,
                };
                let argument = &call.code["expressions"][name];
                self.follow_expression(&parent.to_vec(), argument, call, reference[1].key.or(key));
            }
            (["module", _, ..], _) => self.follow_outputs(scope, &reference[1..], key),
            (["local", _, ..], _) => self.add(scope, &reference[..2], 2, None),
            (["data" | "ephemeral", _, _, ..], _) => self.add(scope, reference, 3, key),
            ([root, _, ..], _) if !OTHER_ROOTS.contains(root) => {
                self.add(scope, reference, 2, key);
            }
            _ => {}
        }
    }

    /// `reference` is the name of a module call, and perhaps of one of its outputs.
    fn follow_outputs(
        &mut self,
        scope: &Scope<'a>,
        reference: &[Part<'a>],
        mut key: Option<&'a str>,
    ) {
        let mut call = reference[0];
        let code = &self.code.module(scope)["module_calls"][call.name];
        let wanted = reference.get(1);
        if call.key.is_none() && wanted.is_none() {
            call.key = key.take();
        }
        let child = [&scope[..], &[call]].concat();
        let key = wanted.and_then(|output| output.key).or(key);
        for (name, output) in code["module"]["outputs"].as_object().into_iter().flatten() {
            if wanted.is_none_or(|wanted| wanted.name == name) {
                self.follow_expression(&child, &output["expression"], NO_BLOCK, key);
            }
        }
    }

    fn follow_expression(
        &mut self,
        scope: &Scope<'a>,
        expression: &'a Value,
        block: Block<'a>,
        key: Option<&'a str>,
    ) {
        for (_, used) in in_expressions(expression) {
            self.follow_all(scope, &used, block, key);
        }
    }

    /// The first `length` parts of the reference name the target. A computed key ends a reference,
    /// so one that goes on to an attribute has no key but the one that it shows.
    fn add(
        &mut self,
        scope: &Scope<'a>,
        reference: &[Part<'a>],
        length: usize,
        key: Option<&'a str>,
    ) {
        let mut own = reference[..length].to_vec();
        if reference.len() == length {
            own[length - 1].key = own[length - 1].key.or(key);
        }
        self.targets.insert(address_in(scope, &own));
    }
}

/// Terraform lists `module.a` after `module.a.id`, without meaning all of its outputs.
fn without_repeats<'a>(used: &[&'a str]) -> Vec<Vec<Part<'a>>> {
    let all: BTreeSet<Vec<Part>> = used.iter().map(|text| addresses::parts(text)).collect();
    let mut longest = Vec::new();
    for reference in &all {
        let mut others = all.iter().filter(|other| *other != reference);
        if !others.any(|other| addresses::starts_with(other, reference)) {
            longest.push(reference.clone());
        }
    }
    longest
}

/// `each.value` is the key too over a set, but a plan does not show that a collection is one.
fn is_own_key(reference: &[Part]) -> bool {
    let [root, field] = reference else {
        return false;
    };
    field.key.is_none()
        && matches!(
            (root.name, field.name),
            ("each", "key") | ("count", "index")
        )
}

fn address_in(scope: &[Part], own: &[Part]) -> String {
    let mut parts = Vec::new();
    for call in scope {
        parts.extend(["module".into(), call.to_string()]);
    }
    parts.extend(own.iter().map(Part::to_string));
    parts.join(".")
}

/// Each list of references in an expression or a block of them, with the way to it.
pub fn in_expressions(expressions: &Value) -> Vec<(Path, Vec<&str>)> {
    let mut found = Vec::new();
    let mut waiting = vec![(Path::new(), expressions)];
    while let Some((path, value)) = waiting.pop() {
        let references = items_of(&value["references"]);
        if references.first().is_some_and(Value::is_string) {
            found.push((path, references.iter().map(text_of).collect()));
            continue;
        }
        let below = |step: Step| [&path[..], &[step]].concat();
        for (index, item) in (0..).zip(items_of(value)) {
            waiting.push((below(Step::Index(index)), item));
        }
        for (key, member) in value.as_object().into_iter().flatten() {
            if key != "constant_value" {
                waiting.push((below(Step::Key(key.clone())), member));
            }
        }
    }
    found.sort();
    found
}
