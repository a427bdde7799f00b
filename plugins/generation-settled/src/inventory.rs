//! Which objects were given, and from which cluster or file.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Evidence, Finding, Object, Origin, ValueExt};
use serde_json::Value;
use shared::listing::{HOME, Key};

pub struct Given {
    pub object: Object,
    pub key: Key,
    pub origin: Origin,
    /// Whether it is a delivery object, and not one of the `objects`.
    pub is_root: bool,
}

impl Given {
    fn all(evidence: &Evidence, input: &str) -> Vec<Self> {
        let mut all = Vec::new();
        for object in evidence.objects(input) {
            // Only their fields show what the objects from Argo CD's API are.
            let key = match object.api_version.as_str() {
                "" => Key::of(&evidence.content(&object).unwrap_or_default()),
                _ => Key::new(
                    object.group(),
                    &object.kind,
                    &object.namespace,
                    &object.name,
                ),
            };
            all.push(Self {
                key,
                origin: evidence.origin(&object),
                object,
                is_root: input == "delivery",
            });
        }
        all
    }

    /// A file does not say which cluster it shows.
    pub fn cluster(&self) -> &str {
        self.origin.cluster.as_deref().unwrap_or(HOME)
    }

    fn source(&self) -> &str {
        self.origin.cluster.as_deref().unwrap_or(&self.origin.label)
    }
}

pub struct Inventory {
    /// The delivery objects, and then the others.
    pub all: Vec<Given>,
    positions: BTreeMap<Key, Vec<usize>>,
    has_several_sources: bool,
    /// The kinds among the `objects`.
    kinds: BTreeSet<String>,
}

impl Inventory {
    pub fn of(evidence: &Evidence, is_ignored: impl Fn(&Key) -> bool) -> Self {
        let mut all = Given::all(evidence, "delivery");
        all.extend(
            Given::all(evidence, "objects")
                .into_iter()
                .filter(|given| !is_ignored(&given.key)),
        );
        let mut positions = BTreeMap::<Key, Vec<usize>>::new();
        for (position, given) in all.iter().enumerate() {
            positions
                .entry(given.key.clone())
                .or_default()
                .push(position);
        }
        let sources: BTreeSet<&str> = all
            .iter()
            .filter(|given| !given.is_root)
            .map(Given::source)
            .collect();
        let has_several_sources =
            sources.len() > 1 || all.iter().any(|given| given.cluster() != HOME);
        let objects = all.iter().filter(|given| !given.is_root);
        let kinds = objects.map(|given| given.key.kind.clone()).collect();
        Self {
            kinds,
            all,
            positions,
            has_several_sources,
        }
    }

    pub fn roots(&self) -> impl Iterator<Item = &Given> {
        self.all.iter().take_while(|given| given.is_root)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Given> {
        self.all.iter().filter(|given| !given.is_root)
    }

    pub fn has_only(&self, kind: &str) -> bool {
        self.kinds.iter().all(|other| other == kind)
    }

    /// Every object that an owner may mean by this key, from whichever cluster or file.
    pub fn namesakes(&self, key: &Key) -> impl Iterator<Item = &Given> {
        let positions = self
            .positions
            .get(key)
            .or_else(|| self.positions.get(&key.without_namespace()));
        positions
            .into_iter()
            .flatten()
            .map(|position| &self.all[*position])
    }

    /// Whether it was given from the same cluster as `beside`.
    pub fn has_beside(&self, key: &Key, beside: &Given) -> bool {
        self.namesakes(key)
            .any(|given| given.origin.cluster == beside.origin.cluster)
    }

    /// Says where the finding's object is from, if it could be from more than one place.
    pub fn locate(&self, finding: Finding, given: &Given) -> Finding {
        if self.has_several_sources {
            Finding {
                source: Some(given.source().into()),
                ..finding
            }
        } else {
            finding
        }
    }
}

/// The Application that Argo CD has marked an object with, as `NAME` or `NAMESPACE_NAME`.
pub fn tracking_application(content: &Value) -> Option<&str> {
    let (application, _) = content
        .annotation("argocd.argoproj.io/tracking-id")
        .split_once(':')?;
    Some(application)
}
