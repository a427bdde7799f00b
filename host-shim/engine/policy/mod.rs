//! A policy: which checks run, with what settings, and in what order.

mod compose;
mod file;
mod place;
pub mod ready;
mod signers;
mod spec;
mod waiver;

use std::sync::Arc;

use anyhow::Result;

pub use self::compose::EffectivePolicy;
pub use self::file::{PolicyFile, WaiverEntry};
pub use self::place::{Place, PolicyText};
pub use self::spec::{CheckSpec, ComponentName};
pub use self::waiver::Waiver;
use crate::model::ShowValues;
use crate::sandbox::Wasm;
use crate::support::{digest, formats};

/// One policy file that has been validated.
///
/// A check's id and settings can be validated only by its component, so `Gate::load` does that.
#[derive(Clone)]
pub struct Policy {
    pub file: Arc<PolicyText>,
    pub description: Option<String>,
    pub extends: Vec<String>,
    trust_intent: Option<bool>,
    show_values: Option<ShowValues>,
    owners: Vec<String>,
    pub checks: Vec<CheckSpec>,
    waivers: Vec<Arc<Waiver>>,
}

/// An effective policy together with the components that it names.
pub struct ResolvedPolicy {
    pub info: PolicyInfo,
    pub checks: Vec<ResolvedCheck>,
}

pub struct ResolvedCheck {
    pub spec: CheckSpec,
    pub wasm: Wasm,
}

/// What holds for an effective policy as a whole.
#[derive(Default)]
pub struct PolicyInfo {
    /// Each `--policy`, followed by the files that it extends.
    pub files: Vec<Arc<PolicyText>>,
    pub description: Option<String>,
    /// Whether an intent may loosen a check that is added to it.
    pub trust_intent: bool,
    pub show_values: Option<ShowValues>,
    pub owners: Vec<String>,
    pub waivers: Vec<Arc<Waiver>>,
    /// Its files, their lock files, its keys and its local components, as a diff would name them.
    pub own_files: Vec<String>,
}

impl Policy {
    pub fn parse(label: &str, text: &str) -> Result<Self> {
        let parsed: PolicyFile = formats::read_typed(label, text)?;
        let file = Arc::new(PolicyText {
            label: label.into(),
            text: text.into(),
        });
        let place = Place::of(&file);
        if parsed.version != 1 {
            let message = "this release reads policies of `version: 1`; upgrade mergeproof";
            return Err(place.error(&["version"], message));
        }
        if parsed.checks.is_empty() && parsed.extends.is_empty() {
            let message =
                "a policy with no checks proves nothing; add one, such as `- use: plan-deletes`";
            return Err(place.error(&["checks"], message));
        }
        if let Some(owner) = parsed.owners.iter().find(|owner| !is_owner(owner)) {
            let message =
                format!("`{owner}` is neither a login nor a team such as '@org/platform'");
            return Err(place.error(&["owners"], &message));
        }

        let mut checks = Vec::new();
        for (position, entry) in parsed.checks.into_iter().enumerate() {
            let place = place.below(&["checks", &position.to_string()]);
            checks.push(CheckSpec::from_entry(entry, place)?);
        }
        let mut waivers = Vec::new();
        for (number, entry) in (1..).zip(parsed.waivers) {
            waivers.push(Arc::new(Waiver::new(entry, number, &place)?));
        }
        Ok(Self {
            file,
            description: parsed.description,
            extends: parsed.extends,
            trust_intent: parsed.trust_intent,
            show_values: parsed.show_values,
            owners: parsed.owners,
            checks,
            waivers,
        })
    }
}

fn is_owner(written: &str) -> bool {
    let is_name = |name: &str| {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        !name.is_empty() && name.chars().all(is_allowed)
    };
    let names: Vec<&str> = written.trim_start_matches('@').split('/').collect();
    names.len() <= 2 && names.into_iter().all(is_name)
}

impl ResolvedPolicy {
    /// Whether the policy already runs this component on every stack.
    ///
    /// A path in a policy and one on the command line start from different folders, so two that are
    /// spelt alike need not be the same file.
    pub fn uses(&self, component: &ComponentName) -> bool {
        if matches!(component, ComponentName::File(_)) {
            return false;
        }
        let mut specs = self.checks.iter().map(|check| &check.spec);
        specs.any(|spec| spec.component == *component && spec.stacks.is_none())
    }

    /// Adds a check with its default settings, as `--use` does.
    pub fn add(&mut self, component: ComponentName, wasm: Wasm, stacks: Option<Vec<String>>) {
        let spec = CheckSpec {
            stacks,
            trust_intent: self.info.trust_intent,
            ..CheckSpec::with_defaults(component, Place::of_flag())
        };
        self.checks.push(ResolvedCheck { spec, wasm });
    }
}

impl PolicyInfo {
    /// The digest of the policy's text or, for several files, of their digests with a line feed
    /// after each. A run with no policy has none.
    pub fn sha256(&self) -> Option<String> {
        let files = self.files.iter();
        let mut digests = files.map(|file| digest::sha256(file.text.as_bytes()));
        if self.files.len() <= 1 {
            return digests.next();
        }
        let lines: String = digests.map(|sha256| sha256 + "\n").collect();
        Some(digest::sha256(lines.as_bytes()))
    }

    pub fn has_dated_waiver(&self) -> bool {
        let mut waivers = self.waivers.iter();
        waivers.any(|waiver| waiver.entry.expires.is_some())
    }
}
