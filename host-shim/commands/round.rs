//! One round of gathering evidence and judging it, which `wait` and `hook stop` share.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::Request;
use super::progress::Progress;
use crate::engine::{Case, Gate};
use crate::evidence::{
    Clusters, Follower, Gather, GatherFailure, PullRequest, Roots, Source, TimeLimit,
};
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
    pub follower: Option<&'a Follower>,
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
    /// What the follower found as `delivery`, from which it goes on to the objects.
    roots: Option<Roots>,
}

impl Gathered {
    fn add(&mut self, name: &str, result: Result<Source, GatherFailure>) {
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
    /// `fetched_for` holds the questions to git that a fetch has been made for.
    pub fn round(
        &self,
        time_limit: &(dyn Fn() -> TimeLimit + Sync),
        fetched_for: &BTreeSet<String>,
    ) -> Result<Round> {
        let mut waiting: BTreeSet<String> = self
            .gathers
            .iter()
            .map(|gather| gather.name.clone())
            .collect();
        if self.follower.is_some() {
            waiting.extend([Follower::DELIVERY, Follower::OBJECTS].map(String::from));
        }
        let mut gathered = Gathered {
            sources: self.request.sources.clone(),
            waiting,
            failures: BTreeMap::new(),
            has_final_failure: false,
            roots: None,
        };
        let mut due = self.due(
            &gathered,
            &self.gate.first_stage(self.request.facts.scope()),
        );
        loop {
            self.announce(&due);
            if let Some(follower) = self.follower {
                let clusters = Clusters {
                    follower,
                    folder: self.folder,
                    time_limit,
                };
                self.follow(&clusters, &due, &mut gathered);
            }
            self.run_commands(&due, time_limit, &mut gathered);
            gathered.waiting.retain(|name| !due.contains(name));

            let round = self.judge(&gathered, fetched_for)?;
            due = self.due(&gathered, &checks_that_ran(&round.report));
            if due.is_empty() {
                return Ok(round);
            }
        }
    }

    /// The names that have not been gathered, and that one of these checks reads.
    fn due(&self, gathered: &Gathered, check_ids: &BTreeSet<&str>) -> BTreeSet<String> {
        let mut due = BTreeSet::new();
        for check in &self.gate.checks {
            if check_ids.contains(check.id.as_str()) {
                due.extend(check.evidence_names().map(String::from));
            }
        }
        if self.gate.has_owners() {
            due.insert(PullRequest::EVIDENCE.into());
        }
        due.retain(|name| gathered.waiting.contains(name));
        due
    }

    fn announce(&self, due: &BTreeSet<String>) {
        let names: Vec<String> = due.iter().map(|name| format!("`{name}`")).collect();
        if !names.is_empty() {
            self.progress
                .update(format!("gathering {}", names.join(", ")));
        }
    }

    fn follow(&self, clusters: &Clusters, due: &BTreeSet<String>, gathered: &mut Gathered) {
        let wants_objects = due.contains(Follower::OBJECTS);
        let has_tried =
            gathered.roots.is_some() || gathered.failures.contains_key(Follower::DELIVERY);
        if !has_tried && (wants_objects || due.contains(Follower::DELIVERY)) {
            match clusters.roots() {
                Ok(roots) => {
                    gathered.sources.push(roots.source());
                    gathered.roots = Some(roots);
                }
                Err(failure) => gathered.add(Follower::DELIVERY, Err(failure)),
            }
        }
        match &gathered.roots {
            _ if !wants_objects => {}
            Some(roots) => gathered.sources.extend(clusters.owned(roots)),
            None => {
                let why = gathered.failures[Follower::DELIVERY].clone();
                gathered.failures.insert(Follower::OBJECTS.into(), why);
            }
        }
    }

    fn run_commands(
        &self,
        due: &BTreeSet<String>,
        time_limit: &(dyn Fn() -> TimeLimit + Sync),
        gathered: &mut Gathered,
    ) {
        let mut commands: Vec<&Gather> = self.gathers.iter().collect();
        commands.retain(|gather| due.contains(&gather.name));
        let results = workers::map(&commands, limits::GATHERS_AT_ONCE, |gather| {
            gather.run(time_limit(), self.folder)
        });
        for (position, mut result) in results.into_iter().enumerate() {
            let name = &commands[position].name;
            // A finding can then say which of several clusters it is about.
            let namesakes =
                |among: &[&Gather]| among.iter().filter(|other| other.name == *name).count();
            if let Ok(source) = &mut result
                && namesakes(&commands) > 1
            {
                source.label = format!("{name} #{}", namesakes(&commands[..=position]));
            }
            gathered.add(name, result);
        }
    }

    fn judge(&self, gathered: &Gathered, fetched_for: &BTreeSet<String>) -> Result<Round> {
        let repository = self.request.open_repository()?;
        let repository = repository.having_fetched_for(fetched_for.clone());
        let mut case = self
            .request
            .case_in(repository, self.gate, &gathered.sources)?;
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
