//! Terraform's addresses, and what its configuration says at each.
//!
//! The built-in checks compile this file too, so it imports nothing else of the host.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// The top-level attributes that each resource's code sets, by its address without keys. Any other
/// attribute is the provider's to fill in, or comes from a `dynamic` block, which no plan shows.
pub type Configured = BTreeMap<String, BTreeSet<String>>;

/// Reads a plan's `configuration`.
pub fn configured(configuration: &Value) -> Configured {
    let mut by_address = Configured::new();
    let mut modules = vec![(String::new(), &configuration["root_module"])];
    while let Some((prefix, module)) = modules.pop() {
        for resource in module["resources"].as_array().into_iter().flatten() {
            let address = without_keys(resource["address"].as_str().unwrap_or_default());
            let expressions = resource["expressions"].as_object().into_iter().flatten();
            let attributes = expressions.map(|(attribute, _)| attribute.clone());
            by_address.insert(format!("{prefix}{address}"), attributes.collect());
        }
        for (name, call) in module["module_calls"].as_object().into_iter().flatten() {
            modules.push((format!("{prefix}module.{name}."), &call["module"]));
        }
    }
    by_address
}

/// Whether it is a data source or an ephemeral resource, and so no object of the stack's own.
pub fn is_only_read(address: &str) -> bool {
    let names = names(address);
    let mut own = &names[..];
    while let ["module", _name, rest @ ..] = own {
        own = rest;
    }
    matches!(own, ["data" | "ephemeral", _, _])
}

/// The address as the configuration has it.
pub fn without_keys(address: &str) -> String {
    names(address).join(".")
}

/// The names in an address or a reference, without its keys: `module.a["x.y"].b` gives three.
pub fn names(mut address: &str) -> Vec<&str> {
    let mut names = Vec::new();
    while !address.is_empty() {
        let (name, rest) = address.split_at(address.find(['.', '[']).unwrap_or(address.len()));
        if !name.is_empty() {
            names.push(name);
        }
        address = match rest.strip_prefix('[') {
            Some(key) => after_key(key),
            None => rest.strip_prefix('.').unwrap_or(rest),
        };
    }
    names
}

/// What follows the `]` that ends a key. A quoted key may hold brackets and escaped quotes.
fn after_key(key: &str) -> &str {
    let mut is_quoted = false;
    let mut letters = key.char_indices();
    while let Some((position, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '"' => is_quoted = !is_quoted,
            ']' if !is_quoted => return &key[position + 1..],
            _ => {}
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_left_out_of_an_address() {
        let address = r#"module.a["x.\"]y"].module.b[0].t.n["k"]"#;
        assert_eq!(names(address), ["module", "a", "module", "b", "t", "n"]);
    }
}
