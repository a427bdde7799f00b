//! Which resources an attribute refers to, through the variables and outputs of modules.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::evidence::values::addresses::names;
use crate::evidence::values::{items_of, text_of};
use crate::model::{Path, Reference, Step};

/// What a reference starts with when it is not to a resource, a variable or a module.
const OTHER_ROOTS: [&str; 5] = ["local", "count", "path", "terraform", "self"];

/// The references of every resource in a configuration, by its address without instance keys.
pub fn resolve(configuration: &Value) -> BTreeMap<String, Vec<Reference>> {
    let root = &configuration["root_module"];
    let mut by_address = BTreeMap::new();
    let mut modules = vec![Scope::new()];
    while let Some(scope) = modules.pop() {
        let module = module_at(root, &scope);
        for resource in items_of(&module["resources"]) {
            let address = address_in(&scope, &names(text_of(&resource["address"])));
            by_address.insert(address, of_resource(root, &scope, resource));
        }
        for name in module["module_calls"]
            .as_object()
            .into_iter()
            .flat_map(|calls| calls.keys())
        {
            modules.push([&scope[..], &[name.as_str()]].concat());
        }
    }
    by_address
}

/// The names of the module calls that lead to a module.
type Scope<'a> = Vec<&'a str>;

fn of_resource<'a>(root: &'a Value, scope: &Scope<'a>, resource: &'a Value) -> Vec<Reference> {
    let mut references = Vec::new();
    for (attribute, used) in in_expressions(&resource["expressions"]) {
        let mut resolver = Resolver {
            root,
            followed: BTreeSet::new(),
            targets: BTreeSet::new(),
        };
        resolver.follow_all(scope, &used, resource);
        for target in resolver.targets {
            let attribute = attribute.clone();
            references.push(Reference { attribute, target });
        }
    }
    references
}

struct Resolver<'a> {
    root: &'a Value,
    /// Many ways can lead to one variable, and a damaged plan may even lead in a circle.
    followed: BTreeSet<(Scope<'a>, Vec<&'a str>)>,
    targets: BTreeSet<String>,
}

impl<'a> Resolver<'a> {
    /// `block` is the resource or module call whose `for_each` gives `each` its meaning.
    fn follow_all(&mut self, scope: &Scope<'a>, used: &[&'a str], block: &'a Value) {
        let used: Vec<Vec<&str>> = used.iter().map(|reference| names(reference)).collect();
        for reference in &used {
            // Terraform lists `module.a` after `module.a.id`, without meaning all of its outputs.
            let is_repeat = used
                .iter()
                .any(|other| other.len() > reference.len() && other.starts_with(reference));
            if !is_repeat && self.followed.insert((scope.clone(), reference.clone())) {
                self.follow(scope, reference, block);
            }
        }
    }

    fn follow(&mut self, scope: &Scope<'a>, reference: &[&'a str], block: &'a Value) {
        match (reference, scope.split_last()) {
            (["each", ..], _) => {
                self.follow_expression(scope, &block["for_each_expression"], block)
            }
            (["var", name, ..], Some((call, parent))) => {
                let call = &module_at(self.root, parent)["module_calls"][call];
                self.follow_expression(&parent.to_vec(), &call["expressions"][name], call);
            }
            (["module", name, wanted @ ..], _) => {
                let child = [&scope[..], &[name]].concat();
                let outputs = module_at(self.root, &child)["outputs"].as_object();
                for (output, declaration) in outputs.into_iter().flatten() {
                    if wanted.first().is_none_or(|wanted| wanted == output) {
                        self.follow_expression(&child, &declaration["expression"], &Value::Null);
                    }
                }
            }
            (["data" | "ephemeral", _, _, ..], _) => {
                self.targets.insert(address_in(scope, &reference[..3]));
            }
            ([root, _, ..], _) if *root != "var" && !OTHER_ROOTS.contains(root) => {
                self.targets.insert(address_in(scope, &reference[..2]));
            }
            _ => {}
        }
    }

    fn follow_expression(&mut self, scope: &Scope<'a>, expression: &'a Value, block: &'a Value) {
        for (_, used) in in_expressions(expression) {
            self.follow_all(scope, &used, block);
        }
    }
}

fn module_at<'a>(root: &'a Value, scope: &[&str]) -> &'a Value {
    let mut module = root;
    for name in scope {
        module = &module["module_calls"][name]["module"];
    }
    module
}

fn address_in(scope: &[&str], names: &[&str]) -> String {
    let mut parts = Vec::new();
    for name in scope {
        parts.extend(["module", name]);
    }
    parts.extend(names);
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
