//! Runs a policy's checks over a case, in the order of their `needs`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::policy::{PolicyInfo, ResolvedPolicy};
use super::receipt::Key;
use super::results::{self, CheckResult};
use super::schedule::{self, Stage};
use super::scrub::Scrubber;
use super::{Case, LoadedCheck, gaps, recorded};
use crate::evidence::{Evidence, Source};
use crate::model::{Kind, Report, RunFacts, Verdict};
use crate::sandbox::{Cache, Component, Wasm};
use crate::support::suggest::did_you_mean;
use crate::support::{limits, parallel};

/// A policy that is ready to judge. Its checks have distinct ids, and their `needs` can be met.
pub struct Gate {
    pub policy: PolicyInfo,
    /// In the policy's order, which is also the report's.
    pub checks: Vec<LoadedCheck>,
    stages: Vec<Stage>,
}

/// The results so far, by the id of the check.
type Results<'a> = BTreeMap<&'a str, CheckResult>;

impl Gate {
    pub fn load(policy: ResolvedPolicy, cache: Option<&Cache>) -> Result<Self> {
        let components = load_components(&policy, cache);
        let checks = parallel::map(policy.checks, |check| {
            let component = &components[&check.wasm.sha256];
            LoadedCheck::load(check, component)
        });
        let stages = schedule::stages(&checks).map_err(|error| {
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

    /// The ids of the checks that need no other.
    pub fn first_stage(&self) -> BTreeSet<&str> {
        match self.stages.first() {
            Some(stage) => stage.iter().map(String::as_str).collect(),
            None => BTreeSet::new(),
        }
    }

    /// Whether any check has this id among its `needs`.
    pub fn is_needed(&self, id: &str) -> bool {
        let mut needs = self.checks.iter().flat_map(|check| &check.spec.needs);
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
        let known: Vec<&str> = self
            .checks
            .iter()
            .flat_map(LoadedCheck::evidence_names)
            .collect();
        for name in names {
            if !known.contains(name) {
                let suggestion = did_you_mean(name, known);
                bail!("no selected check reads evidence called `{name}`{suggestion}");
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
        let open = |source: &Source, kind| recorded::open(source, kind, key);
        Evidence::read_with_records(sources, kind_of, open, facts)
    }

    /// The strictest kind that any check's declaration, or any name for it, gives each input. With
    /// `evidence: {objects: gateways}`, for example, `gateways` must hold objects.
    fn kinds(&self) -> BTreeMap<&str, Kind> {
        let mut kinds = BTreeMap::new();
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
        // A bundle from release 1.0.0 lists no files, and must replay to the report that it had.
        if case.evidence.files.is_empty() {
            return self.run_checks(case);
        }
        let take_fingerprint = || {
            if case.skips_fingerprint {
                Ok(None)
            } else {
                case.evidence.fingerprint()
            }
        };
        let (fingerprint, mut report) = if case.evidence.size > limits::MIB {
            parallel::join(take_fingerprint, || self.run_checks(case))
        } else {
            (take_fingerprint(), self.run_checks(case))
        };
        report
            .gaps
            .extend(gaps::of_the_whole_run(&report, &case.evidence));
        match fingerprint {
            Ok(fingerprint) => report.fingerprint = fingerprint,
            Err(error) => {
                let gap = format!("The plan has no fingerprint: {error:#}");
                report.gaps.push(case.evidence.scrub(&gap).into());
            }
        }
        report
    }

    fn run_checks(&self, case: &Case) -> Report {
        let mut results = Results::new();
        for stage in &self.stages {
            let mut checks: Vec<&LoadedCheck> = self.checks.iter().collect();
            checks.retain(|check| stage.contains(&check.id));
            let finished = parallel::map(checks, |check| {
                (check.id.as_str(), self.run_or_skip(check, case, &results))
            });
            results.extend(finished);
        }

        let mut in_policy_order = Vec::new();
        for check in &self.checks {
            let result = results.remove(check.id.as_str());
            in_policy_order.push(result.expect("every check is in a stage"));
        }
        results::report(in_policy_order, case, &self.policy)
    }

    fn run_or_skip(&self, check: &LoadedCheck, case: &Case, earlier: &Results) -> CheckResult {
        // A broken check is an error even when it would be skipped, so that it is noticed at once.
        if check.load_error().is_none()
            && let Some((verdict, need)) = worst_need(check, earlier)
            && verdict != Verdict::Pass
        {
            return CheckResult::skipped(check, need, verdict);
        }
        // This holds for optional evidence too: the user meant it to be read.
        let mut names = check.evidence_names();
        if let Some(why) = names.find_map(|name| case.unavailable.get(name)) {
            return CheckResult::not_gathered(check, case.evidence.scrub(why).into());
        }
        let mut printed = check.printed.clone();
        let answer = check.run(case, &self.policy, &mut printed);

        let scrubber = Scrubber {
            evidence: &case.evidence,
            has_seen_secrets: check.spec.raw_plan,
        };
        let printed = scrubber.whole(printed);
        match answer {
            Ok(outcome) => CheckResult::judged(check, scrubber.outcome(outcome), printed),
            Err(error) => CheckResult::error(check, scrubber.text(format!("{error:#}")), printed),
        }
    }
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

/// The verdict and the id of the check's need that did worst.
fn worst_need<'a>(check: &'a LoadedCheck, earlier: &Results) -> Option<(Verdict, &'a str)> {
    let needs = check.spec.needs.iter().map(String::as_str);
    needs.map(|id| (earlier[id].verdict, id)).max()
}
