//! Follows what each owner lists, a level at a time.
//!
//! An object is always read after its owner, so it is never older than the status that lists it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::failures::Failure;
use super::listing::{HOME, Key, Listed, Listing};
use super::lookups::{self, Lookups, Unread};
use super::{Clusters, Follower, source_of};
use crate::evidence::Source;
use crate::support::{limits, workers};

/// kubectl asks for one object after another, so a long list is shared among several calls.
const OBJECTS_IN_A_CALL: usize = 200;

pub struct Walk<'a> {
    pub(super) clusters: &'a Clusters<'a>,
    /// The owners whose objects are still to be read, each with its cluster.
    owners: Vec<(String, Value)>,
    asked: BTreeSet<(String, Key)>,
    /// By cluster.
    pub(super) found: BTreeMap<String, BTreeMap<Key, Value>>,
    unread: BTreeMap<(String, Failure), BTreeSet<Key>>,
    pub(super) statusless: BTreeSet<String>,
}

/// What one call asks for.
struct Batch<'a> {
    cluster: &'a str,
    wanted: &'a [Listed],
}

#[derive(Default)]
struct Outcome {
    objects: Vec<Value>,
    failures: Vec<(Key, Failure)>,
}

impl<'a> Walk<'a> {
    pub fn new(clusters: &'a Clusters<'a>, roots: &[Value]) -> Self {
        Self {
            clusters,
            owners: roots
                .iter()
                .map(|root| (HOME.into(), root.clone()))
                .collect(),
            asked: roots
                .iter()
                .map(|root| (HOME.into(), Key::of(root)))
                .collect(),
            found: BTreeMap::new(),
            unread: BTreeMap::new(),
            statusless: BTreeSet::new(),
        }
    }

    /// Reads one level, and says whether there is another.
    pub fn step(&mut self) -> bool {
        let owners = std::mem::take(&mut self.owners);
        let wanted = self.not_yet_asked(&owners);
        let mut batches = Vec::new();
        for (cluster, objects) in &wanted {
            batches.extend(
                objects
                    .chunks(OBJECTS_IN_A_CALL)
                    .map(|wanted| Batch { cluster, wanted }),
            );
        }
        let clusters = self.clusters;
        let outcomes = workers::map(&batches, limits::GATHERS_AT_ONCE, |batch| {
            batch.read(clusters)
        });
        for (batch, outcome) in batches.iter().zip(outcomes) {
            self.add(batch.cluster, outcome.objects);
            for (key, failure) in outcome.failures {
                self.unread
                    .entry((batch.cluster.into(), failure))
                    .or_default()
                    .insert(key);
            }
        }
        self.add_unlisted(&owners);
        !self.owners.is_empty()
    }

    fn not_yet_asked(&mut self, owners: &[(String, Value)]) -> BTreeMap<String, Vec<Listed>> {
        let mut wanted = BTreeMap::<String, Vec<Listed>>::new();
        for (own_cluster, owner) in owners {
            let listing = Listing::of(owner);
            let cluster = listing.cluster.unwrap_or(own_cluster.clone());
            for listed in listing.objects {
                if listed.key.is_worth_reading()
                    && self.asked.insert((cluster.clone(), listed.key.clone()))
                {
                    wanted.entry(cluster.clone()).or_default().push(listed);
                }
            }
        }
        wanted
    }

    pub(super) fn add(&mut self, cluster: &str, objects: Vec<Value>) {
        let found = self.found.entry(cluster.into()).or_default();
        for object in objects {
            let key = Key::of(&object);
            if found.contains_key(&key) {
                continue;
            }
            if key.owner().is_some() {
                self.owners.push((cluster.into(), object.clone()));
            }
            found.insert(key, object);
        }
    }

    /// The objects so far, unless any could not be read.
    pub fn into_whole(self) -> Result<Vec<Value>, Failure> {
        match self.unread.into_keys().next() {
            Some((_cluster, failure)) => Err(failure),
            None => Ok(self
                .found
                .into_values()
                .flat_map(BTreeMap::into_values)
                .collect()),
        }
    }

    pub fn into_sources(mut self) -> Vec<Source> {
        self.found.entry(HOME.into()).or_default();
        let mut sources = Vec::new();
        for (cluster, objects) in self.found {
            let objects: Vec<Value> = objects.into_values().collect();
            sources.push(source_of(Follower::OBJECTS, &cluster, &objects));
        }
        let mut lookups = Lookups {
            unread: Vec::new(),
            statusless: self.statusless,
        };
        for ((cluster, Failure { why, fix, is_final }), keys) in self.unread {
            let objects = keys
                .iter()
                .map(|key| format!("{}/{key}", key.group))
                .collect();
            lookups.unread.push(Unread {
                cluster,
                objects,
                why,
                fix,
                is_final,
            });
        }
        let json = serde_json::to_vec(&lookups).expect("it has only string keys");
        sources.push(Source::new(lookups::NAME, lookups::NAME, json));
        sources
    }
}

impl Batch<'_> {
    fn read(&self, clusters: &Clusters) -> Outcome {
        let Some(kubectl) = clusters.kubectl(self.cluster) else {
            return self.all_fail(&Failure::no_context(self.cluster));
        };
        let folder = clusters.folder.unwrap_or(".".as_ref());
        let reply = match kubectl.get_each(self.wanted, folder) {
            Ok(reply) => reply,
            Err(error) => {
                return self.all_fail(&Failure::unreachable(self.cluster, &format!("{error:#}")));
            }
        };
        let present: BTreeSet<Key> = reply.objects.iter().map(Key::of).collect();
        let mut failures = Vec::new();
        for Listed { key, .. } in self.wanted {
            if !present.contains(key)
                && !present.contains(&key.without_namespace())
                && let Some(failure) = Failure::of(key, self.cluster, &reply.errors)
            {
                failures.push((key.clone(), failure));
            }
        }
        Outcome {
            objects: reply.objects,
            failures,
        }
    }

    fn all_fail(&self, failure: &Failure) -> Outcome {
        let wanted = self.wanted.iter();
        Outcome {
            failures: wanted
                .map(|listed| (listed.key.clone(), failure.clone()))
                .collect(),
            ..Outcome::default()
        }
    }
}
