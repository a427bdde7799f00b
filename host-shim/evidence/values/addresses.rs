//! Terraform's addresses, and what its configuration says at each.
//!
//! The built-in checks compile this file too, so it imports nothing else of the host.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::Value;

/// The top-level attributes that each resource's code sets, by its address without keys. Any other
/// attribute is the provider's to fill in, or comes from a `dynamic` block, which no plan shows.
pub type Configured = BTreeMap<String, BTreeSet<String>>;

/// Reads a plan's `configuration`.
pub fn configured(configuration: &Value) -> Configured {
    let mut by_address = Configured::new();
    for (prefix, module) in modules(&configuration["root_module"]) {
        for resource in module["resources"].as_array().into_iter().flatten() {
            let address = without_keys(resource["address"].as_str().unwrap_or_default());
            let expressions = resource["expressions"].as_object().into_iter().flatten();
            let attributes = expressions.map(|(attribute, _)| attribute.clone());
            by_address.insert(format!("{prefix}{address}"), attributes.collect());
        }
    }
    by_address
}

/// The root module and all below it, each with what its addresses start with.
pub fn modules(root_module: &Value) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    let mut waiting = vec![(String::new(), root_module)];
    while let Some((prefix, module)) = waiting.pop() {
        for (name, call) in module["module_calls"].as_object().into_iter().flatten() {
            waiting.push((format!("{prefix}module.{name}."), &call["module"]));
        }
        found.push((prefix, module));
    }
    found
}

/// Whether it is a data source or an ephemeral resource, and so no object of the stack's own.
pub fn is_only_read(address: &str) -> bool {
    matches!(within_module(&names(address)), ["data" | "ephemeral", _, _])
}

/// The address as the configuration has it.
pub fn without_keys(address: &str) -> String {
    names(address).join(".")
}

/// The names that follow those of the module calls.
pub fn within_module<'a>(mut names: &'a [&'a str]) -> &'a [&'a str] {
    while let ["module", _name, rest @ ..] = names {
        names = rest;
    }
    names
}

/// The names in an address or a reference, without its keys: `module.a["x.y"].b` gives three.
pub fn names(address: &str) -> Vec<&str> {
    parts(address).iter().map(|part| part.name).collect()
}

/// A name in an address or a reference, and the key that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part<'a> {
    pub name: &'a str,
    /// With its brackets, as in `["x"]`.
    pub key: Option<&'a str>,
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.name, self.key.unwrap_or_default())
    }
}

pub fn parts(mut address: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    while !address.is_empty() {
        let (name, rest) = address.split_at(address.find(['.', '[']).unwrap_or(address.len()));
        let mut key = None;
        if let Some(inside) = rest.strip_prefix('[') {
            address = after_key(inside);
            key = Some(&rest[..rest.len() - address.len()]);
        } else {
            address = rest.strip_prefix('.').unwrap_or(rest);
        }
        if !name.is_empty() {
            parts.push(Part { name, key });
        }
    }
    parts
}

/// Whether `parts` start with `start`, in which a name with no key stands for any instance.
pub fn starts_with(parts: &[Part], start: &[Part]) -> bool {
    let fits = |(part, wanted): (&Part, &Part)| {
        part.name == wanted.name && (wanted.key.is_none() || wanted.key == part.key)
    };
    parts.len() >= start.len() && parts.iter().zip(start).all(fits)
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
        assert_eq!(parts(address)[1].key, Some(r#"["x.\"]y"]"#));
    }

    #[test]
    fn a_name_with_no_key_stands_for_any_instance() {
        let fits = |start| starts_with(&parts("module.a[0].t.n[1]"), &parts(start));
        assert!(fits("module.a.t.n") && fits("module.a[0].t.n[1]") && fits("module.a"));
        assert!(!fits("module.a[1].t.n") && !fits("module.b") && !fits("module.a.t.n.id"));
    }
}
