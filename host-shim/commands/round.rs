//! One round of gathering evidence and judging it, which `wait` and `hook stop` share.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::Request;
use super::progress::Progress;
use crate::engine::{Case, Gate};
use crate::evidence::{Gather, GatherFailure, Source, TimeLimit};
use crate::model::{CheckVerdict, Report};
use crate::support::console::Activity;
use crate::support::{limits, workers};

/// What stays the same from one round to the next.
pub struct Gatherer<'a> {
    pub request: &'a Request,
    pub gate: &'a Gate,
    pub gathers: &'a [Gather],
    pub progress: &'a Progress,
    /// Where the commands may keep things between rounds.
    pub folder: Option<&'a Path>,
}

pub struct Round {
    pub case: Case,
    pub report: Report,
    /// Whether a command failed in a way that no later round would mend.
    pub has_final_failure: bool,
}

/// The evidence of a round so far.
struct Gathered {
    sources: Vec<Source>,
    /// The names whose commands have not run.
    waiting: BTreeSet<String>,
    /// The names whose commands failed, and how.
    failures: BTreeMap<String, Vec<String>>,
    has_final_failure: bool,
}

impl Gathered {
    fn add(&mut self, name: &str, result: Result<Source, GatherFailure>) {
        self.waiting.remove(name);
        match result {
            Ok(source) => self.sources.push(source),
            Err(failure) => {
                self.has_final_failure |= failure.is_final;
                let failures = self.failures.entry(name.into()).or_default();
                failures.push(failure.message);
            }
        }
    }
}

impl Gatherer<'_> {
    /// Judges once. `time_limit` is asked before each command.
    ///
    /// A smoke test means nothing until the commit is live, so a check's evidence is gathered only
    /// once its `needs` have passed. That takes a pass over the checks for each stage of `needs`.
    pub fn round(&self, time_limit: impl Fn() -> TimeLimit + Sync) -> Result<Round> {
        let mut gathered = Gathered {
            sources: self.request.sources.clone(),
            waiting: self
                .gathers
                .iter()
                .map(|gather| gather.name.clone())
                .collect(),
            failures: BTreeMap::new(),
            has_final_failure: false,
        };
        let mut due = self.due(&gathered, &self.gate.first_stage());
        loop {
            self.announce(&due);
            let results = workers::map(&due, limits::GATHERS_AT_ONCE, |gather| {
                gather.run(time_limit(), self.folder)
            });
            for (gather, result) in due.iter().zip(results) {
                gathered.add(&gather.name, result);
            }
            let round = self.judge(&gathered)?;
            due = self.due(&gathered, &checks_that_ran(&round.report));
            if due.is_empty() {
                return Ok(round);
            }
        }
    }

    /// The commands that have not run, and whose evidence one of these checks reads.
    fn due(&self, gathered: &Gathered, check_ids: &BTreeSet<&str>) -> Vec<&Gather> {
        let mut wanted = BTreeSet::new();
        for check in &self.gate.checks {
            if check_ids.contains(check.id.as_str()) {
                wanted.extend(check.evidence_names());
            }
        }
        let mut due = Vec::new();
        for gather in self.gathers {
            if wanted.contains(gather.name.as_str()) && gathered.waiting.contains(&gather.name) {
                due.push(gather);
            }
        }
        due
    }

    fn announce(&self, due: &[&Gather]) {
        let mut names = Vec::new();
        for gather in due {
            let name = format!("`{}`", gather.name);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if !names.is_empty() {
            self.progress
                .update(format!("gathering {}", names.join(", ")));
        }
    }

    fn judge(&self, gathered: &Gathered) -> Result<Round> {
        let mut case = self.request.case(self.gate, &gathered.sources)?;
        for (name, failures) in &gathered.failures {
            case.unavailable.insert(name.clone(), failures.join("; "));
        }
        for name in &gathered.waiting {
            case.unavailable
                .insert(name.clone(), format!("`{name}` was not gathered"));
        }
        let report = self.gate.judge(&case);
        Ok(Round {
            case,
            report,
            has_final_failure: gathered.has_final_failure,
        })
    }
}

fn checks_that_ran(report: &Report) -> BTreeSet<&str> {
    report
        .checks
        .iter()
        .filter(|check| check.verdict != CheckVerdict::Skipped)
        .map(|check| check.id.as_str())
        .collect()
}
