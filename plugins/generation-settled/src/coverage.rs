//! Was everything that the owners list among the objects?

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Evidence, Finding, Outcome, Problem, ValueExt};
use serde_json::Value;
use shared::codes::FindingCode;
use shared::listing::{HOME, Key, Listing, Owner};
use shared::lookups::{Lookups, Unread};
use shared::masking::{self, Marked};

use crate::codes::Code;
use crate::inventory::{self, Given, Inventory};
use crate::kinds::Catalogue;

/// Where a listing's names are, in an owner of any kind.
const NAMES: [&str; 3] = [
    "status.resources.*.name",
    "status.resources.*.namespace",
    "status.inventory.entries.*.id",
];

/// An owner's word that an object should be in a cluster.
struct Claim<'a> {
    owner: &'a Given,
    cluster: String,
    presence: Presence,
    /// Whether the owner says that it does not exist.
    is_missing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Given,
    Absent,
    /// Files hold fewer objects of this name than there are clusters that should have one.
    Outnumbered,
    /// The object of this name belongs to another Application.
    Foreign,
}

pub struct Coverage<'a> {
    catalogue: &'a Catalogue<'a>,
    claims: BTreeMap<Key, Vec<Claim<'a>>>,
    /// The ids of the owners that list anything, each with whether all that has readiness is given.
    is_whole: BTreeMap<u32, bool>,
    /// The ids of those of which anything is given.
    examined: BTreeSet<u32>,
    /// The owners that list nothing, or whose list is masked at this field.
    unlisted: Vec<(&'a Given, Option<&'static str>)>,
}

impl<'a> Coverage<'a> {
    pub fn of(
        evidence: &Evidence,
        inventory: &'a Inventory,
        catalogue: &'a Catalogue<'a>,
    ) -> Result<Self, Problem> {
        let mut coverage = Self {
            catalogue,
            claims: BTreeMap::new(),
            is_whole: BTreeMap::new(),
            examined: BTreeSet::new(),
            unlisted: Vec::new(),
        };
        for owner in inventory
            .all
            .iter()
            .filter(|given| given.is_root || given.key.owner().is_some())
        {
            coverage.add_claims(owner, &Marked::object(evidence, &owner.object)?);
        }
        for (key, claims) in &mut coverage.claims {
            find(evidence, inventory, key, claims)?;
            for claim in claims {
                if claim.presence == Presence::Given {
                    coverage.examined.insert(claim.owner.object.id);
                }
                let is_whole = coverage
                    .is_whole
                    .entry(claim.owner.object.id)
                    .or_insert(true);
                *is_whole &= claim.presence == Presence::Given
                    || !claim.is_missing && !has_readiness(catalogue, key);
            }
        }
        Ok(coverage)
    }

    fn add_claims(&mut self, owner: &'a Given, content: &Marked) {
        let listing = Listing::of(&content.value);
        let masked = content.view().first_masked(&NAMES);
        if listing.objects.is_empty() || masked.is_some() {
            self.unlisted.push((owner, masked));
            return;
        }
        let cluster = listing.cluster.unwrap_or(owner.cluster().into());
        let missing = missing_resources(&content.value);
        for listed in listing.objects {
            let is_missing = missing.contains(&listed.key);
            self.claims.entry(listed.key).or_default().push(Claim {
                owner,
                cluster: cluster.clone(),
                presence: Presence::Absent,
                is_missing,
            });
        }
    }

    /// Whether it lists objects, and this check needs its word on none of them.
    pub fn is_whole(&self, owner: &Given) -> bool {
        self.is_whole.get(&owner.object.id) == Some(&true)
            && self.examined.contains(&owner.object.id)
    }

    pub fn listed(&self) -> usize {
        self.claims.len()
    }

    /// For a run with a delivery object. There are `lookups` if the host gathered the objects.
    pub fn report(
        &self,
        lookups: Option<&Lookups>,
        is_ignored: impl Fn(&Key) -> bool,
        outcome: &mut Outcome,
    ) {
        let mut tally = Tally::default();
        for (key, claims) in &self.claims {
            let mut clusters = BTreeSet::new();
            for claim in claims
                .iter()
                .filter(|claim| clusters.insert(&claim.cluster))
            {
                tally.listed += 1;
                if claim.presence == Presence::Given {
                    tally.examined += 1;
                } else if is_ignored(key) {
                    tally.ignored += 1;
                } else if let Some(finding) = self.lack(key, claim, lookups) {
                    outcome.push(finding);
                } else {
                    tally.without_readiness += 1;
                }
            }
        }
        if tally.listed > 0 {
            outcome.push(tally.note());
        }
        for (owner, masked) in &self.unlisted {
            match masked {
                Some(field) => outcome.push(masking::unproven(
                    Code::Masked,
                    &owner.key.to_string(),
                    field,
                )),
                None => outcome.gap(format!(
                    "{} lists no objects, so some that it owns may not have been examined",
                    owner.key
                )),
            }
        }
    }

    /// `None` if the object need not be given.
    fn lack(&self, key: &Key, claim: &Claim, lookups: Option<&Lookups>) -> Option<Finding> {
        let subject = key.to_string();
        let owner = &claim.owner.key;
        let unread = lookups.and_then(|lookups| why_unread(lookups, key, &claim.cluster));
        let was_asked_for = lookups.is_some() && key.is_worth_reading() && unread.is_none();
        // Argo CD's own health waits for a load balancer's address, which is all that a Service has.
        let is_vouched_for = key.group.is_empty()
            && key.kind == "Service"
            && owner.owner() == Some(Owner::Application);

        let finding = if claim.is_missing || was_asked_for {
            Code::NotSettled.pending(
                &subject,
                format!("{owner} lists it, and it does not exist yet"),
            )
        } else if !has_readiness(self.catalogue, key) || is_vouched_for {
            return None;
        } else if let Some(unread) = unread {
            let finding = Code::NotExamined
                .unproven(&subject, &unread.why)
                .fix(&unread.fix);
            if unread.is_final {
                finding
            } else {
                finding.retryable()
            }
        } else {
            let why = match claim.presence {
                Presence::Outnumbered => {
                    "the objects have fewer of this name than there are clusters"
                }
                Presence::Foreign => "the one among the objects belongs to another Application",
                _ => "it is not among the objects",
            };
            let fix = "Give it with `objects`, or let `mergeproof wait` gather it with --argocd, --flux or --kargo.";
            Code::NotExamined
                .unproven(&subject, format!("{owner} lists it, and {why}"))
                .fix(fix)
                .retryable()
        };
        Some(if claim.cluster == HOME {
            finding
        } else {
            Finding {
                source: Some(claim.cluster.clone()),
                ..finding
            }
        })
    }
}

/// Those that an Application has not created yet.
fn missing_resources(owner: &Value) -> BTreeSet<Key> {
    let mut missing = BTreeSet::new();
    for entry in owner.list("status.resources") {
        if entry.text("health.status") == "Missing" {
            missing.insert(Key::new(
                entry.text("group"),
                entry.text("kind"),
                entry.text("namespace"),
                entry.text("name"),
            ));
        }
    }
    missing
}

/// Sets the presence of every claim to one key.
fn find(
    evidence: &Evidence,
    inventory: &Inventory,
    key: &Key,
    claims: &mut [Claim],
) -> Result<(), Problem> {
    let mut gathered_from = BTreeSet::new();
    // The same object may be in two files, so each counts once, by its uid if it has one.
    let mut in_files = BTreeSet::new();
    let mut has_foreign = false;
    for given in inventory.namesakes(key) {
        if let Some(cluster) = &given.origin.cluster {
            gathered_from.insert(cluster);
            continue;
        }
        let content: Value = evidence.content(&given.object)?;
        let tracker = inventory::tracking_application(&content);
        if tracker.is_some_and(|name| !claims.iter().any(|claim| may_be(claim.owner, name))) {
            has_foreign = true;
            continue;
        }
        in_files.insert(match content.text("metadata.uid") {
            "" => given.object.id.to_string(),
            uid => uid.to_owned(),
        });
    }
    let clusters: BTreeSet<&String> = claims.iter().map(|claim| &claim.cluster).collect();
    let otherwise = match in_files.len() {
        0 if has_foreign => Presence::Foreign,
        0 => Presence::Absent,
        count if count < clusters.difference(&gathered_from).count() => Presence::Outnumbered,
        _ => Presence::Given,
    };
    for claim in claims {
        claim.presence = if gathered_from.contains(&claim.cluster) {
            Presence::Given
        } else {
            otherwise
        };
    }
    Ok(())
}

/// An ApplicationSet's or a Stage's Applications may carry the mark of yet another Application.
fn may_be(owner: &Given, tracker: &str) -> bool {
    let Key {
        namespace, name, ..
    } = &owner.key;
    owner.key.owner() != Some(Owner::Application)
        || tracker == name
        || tracker == format!("{namespace}_{name}")
}

/// A Namespace has a status, but is ready as soon as it exists.
fn has_readiness(catalogue: &Catalogue, key: &Key) -> bool {
    let group_kind = format!("{}/{}", key.group, key.kind);
    group_kind != "/Namespace" && !catalogue.entries_for(&group_kind).is_statusless
}

fn why_unread<'a>(lookups: &'a Lookups, key: &Key, cluster: &str) -> Option<&'a Unread> {
    let name = format!("{}/{key}", key.group);
    lookups
        .unread
        .iter()
        .find(|unread| unread.cluster == cluster && unread.objects.contains(&name))
}

#[derive(Default)]
struct Tally {
    listed: usize,
    examined: usize,
    without_readiness: usize,
    ignored: usize,
}

impl Tally {
    fn note(&self) -> Finding {
        let mut message = format!(
            "{} of {} listed objects were examined",
            self.examined, self.listed
        );
        if self.without_readiness > 0 {
            message += &format!(", and {} need not be", self.without_readiness);
        }
        if self.ignored > 0 {
            message += &format!("; the policy ignores {}", self.ignored);
        }
        Code::Coverage.note("delivery", message)
    }
}
