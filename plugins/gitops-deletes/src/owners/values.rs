//! The Helm values that, by the custom of charts, rename objects or take away their storage.
//!
//! What any other value does is known only to the chart, so an edit to one passes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use shared::json::to_text;

use super::locations::or;
use super::loss::{Effect, Losses, is_masked};

/// The keys that the rules below read, for finding them in text that cannot be parsed.
pub const KEYS: [&str; 6] = [
    "fullnameOverride",
    "nameOverride",
    "namespaceOverride",
    "existingClaim",
    "installCRDs",
    "persistence",
];

/// Blocks whose `enabled` decides whether there are claims, CRDs or a database.
const STORES: [&str; 20] = [
    "cassandra",
    "clickhouse",
    "crds",
    "elasticsearch",
    "etcd",
    "kafka",
    "mariadb",
    "minio",
    "mongodb",
    "mysql",
    "persistence",
    "persistentVolume",
    "persistentVolumeClaim",
    "postgres",
    "postgresql",
    "postgresql-ha",
    "pvc",
    "rabbitmq",
    "redis",
    "valkey",
];

/// Values by dotted path. One that is set later overrides one that is set earlier.
#[derive(Default)]
pub struct Values(BTreeMap<String, String>);

impl Values {
    pub fn set(&mut self, path: &str, value: &str) {
        self.0.insert(path.to_owned(), value.to_owned());
    }

    /// Sets every scalar in the maps below `path`, which is empty for the top.
    pub fn set_all(&mut self, path: &str, value: &Value) {
        match value {
            Value::Object(members) => {
                for (key, member) in members {
                    self.set_all(&join(path, key), member);
                }
            }
            Value::Array(_) | Value::Null => {}
            scalar => self.set(path, &to_text(scalar)),
        }
    }

    fn get(&self, block: &str, key: &str) -> &str {
        self.0.get(&join(block, key)).map_or("", String::as_str)
    }

    /// Charts that are built on a common library list their claims by name below `persistence`.
    fn makes_named_claim(&self, block: &str) -> bool {
        let (parent, _) = block.rsplit_once('.').unwrap_or_default();
        last_key(parent) == "persistence"
            && !self.get(block, "accessMode").is_empty()
            && self.get(block, "existingClaim").is_empty()
            && self.get(block, "enabled") != "false"
            && self.get(block, "retain") != "true"
    }

    /// The name that the helper of `helm create` gives the objects of a chart or subchart.
    fn full_name(&self, block: &str, release: &Release) -> String {
        let own_name = or(last_key(block), release.chart);
        let name = or(self.get(block, "nameOverride"), own_name);
        match self.get(block, "fullnameOverride") {
            "" if release.name.contains(name) => release.name.to_owned(),
            "" => format!("{}-{name}", release.name),
            full_name => full_name.to_owned(),
        }
    }
}

/// What the defaults of a chart's names come from.
pub struct Release<'a> {
    pub name: &'a str,
    pub namespace: &'a str,
    pub chart: &'a str,
}

/// `field` is where the owner holds the values.
pub fn compare(field: &str, old: &Values, new: &Values, release: &Release, losses: &mut Losses) {
    let paths: BTreeSet<&String> = old.0.keys().chain(new.0.keys()).collect();
    for path in paths {
        let (block, key) = path.rsplit_once('.').unwrap_or(("", path));
        let was = old.get(block, key);
        let is = new.get(block, key);
        if was == is {
            continue;
        }
        let effect = match key {
            "fullnameOverride" | "nameOverride" => {
                let renames = old.full_name(block, release) != new.full_name(block, release);
                renames.then_some(Effect::MayRename)
            }
            "namespaceOverride" => {
                let moves = or(was, release.namespace) != or(is, release.namespace);
                moves.then_some(Effect::Drops)
            }
            // The chart stops rendering a claim of its own.
            "existingClaim" if was.is_empty() && old.get(block, "enabled") == "true" => {
                Some(Effect::Drops)
            }
            // A named claim is enabled by default. One that loses its mode has a loss for that.
            "existingClaim" if old.makes_named_claim(block) => {
                let keeps_mode = !new.get(block, "accessMode").is_empty();
                keeps_mode.then_some(Effect::Drops)
            }
            "installCRDs" if new.get(block, "crds.enabled") == "true" => None,
            "installCRDs" => switched_off(was, is),
            "enabled" if is.is_empty() && was == "true" => left_to_the_chart(old, block),
            "enabled" if is_store(block) => switched_off(was, is),
            "enabled" if is == "false" && old.makes_named_claim(block) => Some(Effect::Drops),
            "accessMode" if is.is_empty() && old.makes_named_claim(block) => Some(Effect::Drops),
            _ => None,
        };
        if let Some(effect) = effect {
            losses.push(effect, &join(field, path), was, is);
        }
    }
}

/// A database's name counts only at the top, where it is a subchart. Deeper down it is more often
/// an integration or a dashboard.
fn is_store(block: &str) -> bool {
    let key = last_key(block);
    STORES.contains(&key) && (key == block || key.starts_with("persisten") || key == "pvc")
}

/// What it means that `enabled: true` is no longer written.
fn left_to_the_chart(old: &Values, block: &str) -> Option<Effect> {
    if !is_store(block) || !old.get(block, "existingClaim").is_empty() {
        return None;
    }
    // Many charts keep no data unless they are asked to.
    if last_key(block).starts_with("persisten") {
        return Some(Effect::Drops);
    }
    Some(Effect::MayDrop)
}

fn switched_off(was: &str, is: &str) -> Option<Effect> {
    let may_be = |value: &str, word: &str| value == word || is_masked(value);
    if may_be(was, "true") && may_be(is, "false") {
        return Some(Effect::Drops);
    }
    // The chart's default may be what is now written out.
    (was.is_empty() && is == "false").then_some(Effect::MayDrop)
}

fn last_key(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() {
        return key.to_owned();
    }
    format!("{path}.{key}")
}
