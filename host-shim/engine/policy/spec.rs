//! What a policy says about one check.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

use super::file::Entry;
use super::{Place, Waiver, signers};
use crate::model::Level;
use crate::support::{digest, pattern};

/// One entry of a policy's `checks`.
#[derive(Clone)]
pub struct CheckSpec {
    pub id: Option<String>,
    pub component: ComponentName,
    pub settings: Option<Map<String, Value>>,
    pub level: Level,
    /// The ids of checks that must pass first.
    pub needs: Vec<String>,
    /// From the check's name for an input to the run's name for it, where the two differ.
    pub aliases: BTreeMap<String, String>,
    /// The entry's `sha256`, as it was written.
    pub sha256: Option<String>,
    /// The files of the keys, one of which must have signed it, relative to the entry's file. With
    /// none, nobody need have.
    pub signed_by: Vec<String>,
    pub raw_plan: bool,
    pub budget: Option<NonZero<u32>>,
    /// Patterns for the stacks that it judges. `None` for all.
    pub stacks: Option<Vec<String>>,
    pub place: Place,
    /// The position of the `--policy` that brought it. `None` for `--use`.
    pub root: Option<usize>,
    /// Whether an intent may loosen it.
    pub trust_intent: bool,
    pub owners: Vec<String>,
    /// Those of its own file and of each file that extends it, whichever check they name.
    pub waivers: Vec<Arc<Waiver>>,
}

impl CheckSpec {
    pub(super) fn from_entry(entry: Entry, place: Place) -> Result<Self> {
        if entry.stacks.as_ref().is_some_and(Vec::is_empty) {
            let message = "this would judge no stack; leave `stacks` out to judge them all";
            return Err(place.error(&["stacks"], message));
        }
        Ok(Self {
            signed_by: signers::key_files(&entry, &place)?,
            id: entry.id,
            settings: entry.with,
            level: entry.level,
            needs: entry.needs,
            aliases: entry.evidence,
            sha256: entry.sha256,
            raw_plan: entry.raw_plan,
            budget: entry.budget,
            stacks: entry.stacks,
            ..Self::with_defaults(ComponentName::new(&entry.component), place)
        })
    }

    /// A component with its default settings, as `--use` gives it.
    pub(super) fn with_defaults(component: ComponentName, place: Place) -> Self {
        Self {
            id: None,
            component,
            settings: None,
            level: Level::Block,
            needs: Vec::new(),
            aliases: BTreeMap::new(),
            sha256: None,
            signed_by: Vec::new(),
            raw_plan: false,
            budget: None,
            stacks: None,
            place,
            root: None,
            trust_intent: false,
            owners: Vec::new(),
            waivers: Vec::new(),
        }
    }

    /// Its id, as far as that is known before its component is loaded.
    pub fn name(&self) -> &str {
        self.id.as_deref().unwrap_or(self.component.stem())
    }

    /// A stack with no name may be any stack, so every check judges it.
    pub fn judges(&self, stack: Option<&str>) -> bool {
        match (&self.stacks, stack) {
            (Some(patterns), Some(stack)) => patterns.iter().any(|it| pattern::matches(it, stack)),
            _ => true,
        }
    }

    pub fn budget_factor(&self) -> u32 {
        self.budget.map_or(1, NonZero::get)
    }

    pub fn settings_json(&self) -> String {
        Value::Object(self.settings.clone().unwrap_or_default()).to_string()
    }

    /// The name under which the run has the evidence that the check calls `input`.
    pub fn evidence_name<'a>(&'a self, input: &'a str) -> &'a str {
        self.aliases.get(input).map_or(input, String::as_str)
    }

    /// The digest that the entry pins its component to, in lower-case hex.
    ///
    /// This is checked here and not with the rest of the file, so that `mergeproof lock` can still
    /// tell the digest to someone who has left a placeholder.
    pub fn pin(&self) -> Result<Option<String>> {
        let Some(written) = &self.sha256 else {
            return Ok(None);
        };
        let sha256 = written.trim_start_matches("sha256:").to_lowercase();
        ensure!(digest::is_sha256(&sha256), "`sha256` takes 64 hex digits");
        Ok(Some(sha256))
    }
}

/// A `use`, as it was written, told apart by where its component is.
#[derive(Clone, PartialEq)]
pub enum ComponentName {
    BuiltIn(String),
    /// A path. In a policy, it is relative to the policy's file.
    File(String),
    /// An `oci://` reference.
    Registry(String),
}

impl ComponentName {
    pub fn new(written: &str) -> Self {
        if written.starts_with("oci://") {
            Self::Registry(written.into())
        } else if written.contains('/') || written.ends_with(".wasm") {
            Self::File(written.into())
        } else {
            Self::BuiltIn(written.into())
        }
    }

    pub fn as_str(&self) -> &str {
        match self {
            Self::BuiltIn(written) | Self::File(written) | Self::Registry(written) => written,
        }
    }

    /// A short name for a component that cannot give its own: `tags` for `./checks/tags.wasm` and
    /// for `oci://example.com/tags:1.2.0`.
    pub fn stem(&self) -> &str {
        let last_part = self.as_str().rsplit('/').next().unwrap_or_default();
        let without_version = last_part.split([':', '@']).next().unwrap_or_default();
        without_version.trim_end_matches(".wasm")
    }
}
