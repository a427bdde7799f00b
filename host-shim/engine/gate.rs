//! A policy whose checks are loaded and ordered, and that is ready to read evidence and judge it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::judgement::Judgement;
use super::policy::{PolicyInfo, ResolvedPolicy};
use super::receipt::Key;
use super::schedule::{self, Stage};
use super::{Case, LoadedCheck, naming, recorded};
use crate::evidence::{Evidence, PullRequest, Source};
use crate::model::{Kind, Report, RunFacts};
use crate::sandbox::{Cache, Component, Wasm};
use crate::support::parallel;
use crate::support::suggest::did_you_mean;

/// A policy that is ready to judge. Its checks have distinct ids, and their `needs` can be met.
pub struct Gate {
    pub policy: PolicyInfo,
    /// In the policy's order, which is also the report's.
    pub checks: Vec<LoadedCheck>,
    pub(super) stages: Vec<Stage>,
}

impl Gate {
    pub fn load(policy: ResolvedPolicy, cache: Option<&Cache>) -> Result<Self> {
        let components = load_components(&policy, cache);
        let mut checks = parallel::map(policy.checks, |check| {
            let component = &components[&check.wasm.sha256];
            LoadedCheck::load(check, component)
        });
        let stages = arrange(&mut checks, &policy.info).map_err(|error| {
            // A check's default id is its component's own name. So an id may be missing only
            // because a component did not load, and that is then the error to show.
            let load_error = checks.iter().find_map(LoadedCheck::load_error);
            load_error.unwrap_or(error)
        })?;
        Ok(Self {
            policy: policy.info,
            checks,
            stages,
        })
    }

    /// The checks that judge this stack.
    pub fn checks_for(&self, stack: Option<&str>) -> impl Iterator<Item = &LoadedCheck> {
        // A broken check is an error for every stack, so that it is noticed at once.
        let checks = self.checks.iter();
        checks.filter(move |check| check.spec.judges(stack) || check.ready.is_err())
    }

    /// The ids of this stack's checks that need no other.
    pub fn first_stage(&self, stack: Option<&str>) -> BTreeSet<&str> {
        let ids: BTreeSet<&str> = self.checks_for(stack).map(|it| it.id.as_str()).collect();
        let is_first =
            |check: &&LoadedCheck| !check.needs.iter().any(|id| ids.contains(id.as_str()));
        let first = self.checks_for(stack).filter(is_first);
        first.map(|check| check.id.as_str()).collect()
    }

    /// Whether the host itself reads `pull-request`, for its acceptances.
    pub fn has_owners(&self) -> bool {
        self.checks
            .iter()
            .any(|check| !check.spec.owners.is_empty())
    }

    /// Whether any check has this id among its `needs`.
    pub fn is_needed(&self, id: &str) -> bool {
        let mut needs = self.checks.iter().flat_map(|check| &check.needs);
        needs.any(|need| need == id)
    }

    /// The names of the evidence that the check with this id reads.
    pub fn evidence_of(&self, id: &str) -> impl Iterator<Item = &str> {
        self.checks
            .iter()
            .filter(move |check| check.id == id)
            .flat_map(LoadedCheck::evidence_names)
    }

    /// Refuses evidence that no check reads. A misspelt name would leave optional evidence unread.
    pub fn refuse_unread(&self, names: &[&str]) -> Result<()> {
        // Nobody knows what such a check would have read, and its own error will stop the run.
        if self.checks.iter().any(|check| check.load_error().is_some()) {
            return Ok(());
        }
        let mut known: Vec<&str> = self
            .checks
            .iter()
            .flat_map(LoadedCheck::evidence_names)
            .collect();
        if self.has_owners() {
            known.push(PullRequest::EVIDENCE);
        }
        for name in names {
            if !known.contains(name) {
                let mut fix = did_you_mean(name, known);
                if fix.is_empty() {
                    fix = "; name its check with --use or in the policy, or leave it out".into();
                }
                bail!("no selected check reads evidence called `{name}`{fix}");
            }
        }
        Ok(())
    }

    /// Reads and masks files for these checks.
    pub fn read_evidence(
        &self,
        sources: &[Source],
        facts: &RunFacts,
        key: Option<&Key>,
    ) -> Result<Evidence> {
        let kinds = self.kinds();
        let kind_of = |name: &str| kinds.get(name).copied().unwrap_or(Kind::of_name(name));
        let open = |source: &Source, kind| recorded::open(source, kind, key, facts);
        Evidence::read_with_records(sources, kind_of, open, facts)
    }

    /// The strictest kind that any check's declaration, or any name for it, gives each input. With
    /// `evidence: {objects: gateways}`, for example, `gateways` must hold objects.
    fn kinds(&self) -> BTreeMap<&str, Kind> {
        let mut kinds = BTreeMap::new();
        if self.has_owners() {
            kinds.insert(PullRequest::EVIDENCE, Kind::Data);
        }
        for check in &self.checks {
            for input in check.inputs() {
                let name = check.spec.evidence_name(&input.name);
                let kind = kinds.entry(name).or_insert(Kind::of_name(name));
                *kind = input.kind.max(Kind::of_name(&input.name)).max(*kind);
            }
        }
        kinds
    }

    pub fn judge(&self, case: &Case) -> Report {
        Judgement::report(self, case).unwrap_or_else(|error| self.error(&error, &case.facts))
    }

    /// The report for a stack that could not be judged.
    pub fn error(&self, error: &anyhow::Error, facts: &RunFacts) -> Report {
        Report {
            policy_sha256: self.policy.sha256(),
            ..Report::error(error, facts)
        }
    }
}

fn arrange(checks: &mut [LoadedCheck], policy: &PolicyInfo) -> Result<Vec<Stage>> {
    naming::make_ids_distinct(checks)?;
    naming::resolve_needs(checks)?;
    naming::refuse_stray_waivers(checks, policy)?;
    schedule::stages(checks)
}

/// Each distinct component, by its digest. Checks that use the same one share its code.
fn load_components(
    policy: &ResolvedPolicy,
    cache: Option<&Cache>,
) -> BTreeMap<String, Result<Arc<Component>>> {
    let mut distinct: Vec<&Wasm> = policy.checks.iter().map(|check| &check.wasm).collect();
    distinct.sort_by_key(|wasm| &wasm.sha256);
    distinct.dedup_by_key(|wasm| &wasm.sha256);
    let loaded = parallel::map(distinct, |wasm| {
        (
            wasm.sha256.clone(),
            Component::load(wasm, cache).map(Arc::new),
        )
    });
    loaded.into_iter().collect()
}
