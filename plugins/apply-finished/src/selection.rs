//! Picks out the runs and jobs of one commit, and the apply jobs among them.

use std::collections::{BTreeMap, BTreeSet};

use crate::attempts::{self, Attempt, Deciding};
use crate::github::{Conclusion, Job, Run, Status};
use crate::listing::Listing;
use crate::names;
use crate::settings::Wanted;
use crate::stacks::{self, Tie};
use crate::steps::{self, Progress};

/// The events whose runs are about their own commit. Any other run, such as one that a comment
/// starts, is only labelled with the default branch's last commit, and may check out anything.
const EVENTS_OF_A_COMMIT: [&str; 12] = [
    "create",
    "deployment",
    "deployment_status",
    "merge_group",
    "pull_request",
    "pull_request_target",
    "push",
    "release",
    "repository_dispatch",
    "schedule",
    "workflow_dispatch",
    "workflow_run",
];

/// The part of a listing that is for the commit, in the workflows that the settings select.
pub struct Selection<'a> {
    /// Each run by its place in the listing, which is how a job refers to it.
    pub runs: BTreeMap<usize, &'a Run>,
    pub jobs: Vec<&'a Job>,
    pub apply_jobs: Vec<Deciding<'a>>,
    pub tie: Tie,
    /// The event of a run that was left out, although it has an apply job that ran.
    pub other_event: Option<&'a str>,
}

impl<'a> Selection<'a> {
    pub fn new(listing: &'a Listing, wanted: &Wanted) -> Self {
        let mut runs = runs_of_workflow(listing, wanted);
        let mut jobs = Vec::new();
        let mut other_event = None;
        for job in &listing.jobs {
            let is_in_workflow = match job.run_index {
                Some(index) => runs.contains_key(&index),
                None => wanted
                    .workflow
                    .as_ref()
                    .is_none_or(|name| name.matches(&job.workflow_name)),
            };
            if !is_in_workflow || !wanted.is_commit(&job.head_sha) {
                continue;
            }
            match listing.run_of(job) {
                Some(run) if !has_wanted_event(run, wanted) => {
                    if wanted.selects_job(&job.name) && job.conclusion != Conclusion::Skipped {
                        other_event = Some(run.event.as_str());
                    }
                }
                _ => jobs.push(job),
            }
        }
        runs.retain(|_, run| wanted.is_commit(&run.head_sha) && has_wanted_event(run, wanted));

        let mut candidates = jobs.clone();
        candidates
            .retain(|job| wanted.selects_job(&job.name) && !only_runs_this_check(job, wanted));
        let tie = match wanted.stack_to_find() {
            Some(stack) => stacks::retain_own(&mut candidates, stack, listing),
            None => Tie::NotNeeded,
        };
        let mut all = Vec::new();
        for job in candidates {
            all.push(Attempt {
                job,
                run: listing.run_of(job),
                progress: Progress::of(job, wanted),
            });
        }
        Self {
            runs,
            jobs,
            apply_jobs: attempts::deciding(&all),
            tie,
            other_event,
        }
    }

    /// The first run or job that has not ended. It may yet lead to an apply job.
    pub fn first_unfinished(&self) -> Option<Unfinished<'a>> {
        for (&index, run) in &self.runs {
            if run.status.is_unfinished() && !self.jobs_of(index).any(|job| job.is_own) {
                return Some(Unfinished::Run(run));
            }
        }
        let mut others = self.jobs.iter().filter(|job| !job.is_own);
        let job = others.find(|job| job.status.is_unfinished())?;
        Some(Unfinished::Job(job))
    }

    /// An unfinished run that there is reason to expect an apply job of.
    pub fn run_that_may_apply(&self, wanted: &Wanted) -> Option<&'a Run> {
        for (&index, run) in &self.runs {
            if !run.status.is_unfinished() {
                continue;
            }
            let mut apply_jobs = self.apply_jobs.iter().map(|entry| entry.attempt);
            let may_apply = match apply_jobs.find(|own| own.job.run_index == Some(index)) {
                Some(_) => self.may_start_another_job(index, wanted),
                None => self.is_before_its_apply(index, run, wanted),
            };
            if may_apply {
                return Some(run);
            }
        }
        None
    }

    /// GitHub lists a job only once it is queued. So if every listed job has completed and the run
    /// has not, more are to come. The same goes for a run that is still planning.
    fn may_start_another_job(&self, run: usize, wanted: &Wanted) -> bool {
        if !wanted.can_match_several_jobs() || self.tie == Tie::Named {
            return false;
        }
        let mut running = self
            .jobs_of(run)
            .filter(|job| job.status != Status::Completed);
        // Evidence that does not say which job gathered it may come from any that is running.
        running.all(|job| names::is_plan_job(&job.name) && !job.is_own)
    }

    fn is_before_its_apply(&self, index: usize, run: &Run, wanted: &Wanted) -> bool {
        if self
            .jobs_of(index)
            .any(|job| job.is_own || wanted.selects_job(&job.name))
        {
            return false;
        }
        let mut applying = self.apply_jobs.iter().map(|entry| entry.attempt);
        let is_of_applying_workflow = applying.any(|other| {
            let key = other.run.and_then(Run::workflow_key);
            let has_same_key = key.is_some() && key == run.workflow_key();
            // A later scheduled or manual run does not undo an apply that has succeeded.
            let is_awaited = run.event == "push" || other.progress.is_skip();
            is_awaited && (has_same_key || other.job.workflow_name == run.workflow())
        });
        let is_planning = self.jobs_of(index).any(|job| names::is_plan_job(&job.name));
        let may_add_a_stack = wanted.can_match_several_jobs() && self.tie != Tie::Named;
        is_of_applying_workflow || is_planning && run.event == "push" && may_add_a_stack
    }

    /// A run that ended badly, and of whose jobs the evidence has none.
    pub fn failed_run_without_jobs(&self) -> Option<&'a Run> {
        for (&index, run) in &self.runs {
            if matches!(run.conclusion, Conclusion::Other(_))
                && self.jobs_of(index).next().is_none()
            {
                return Some(run);
            }
        }
        None
    }

    fn jobs_of(&self, run: usize) -> impl Iterator<Item = &&'a Job> {
        self.jobs
            .iter()
            .filter(move |job| job.run_index == Some(run))
    }
}

/// Something that has not ended.
pub enum Unfinished<'a> {
    Run(&'a Run),
    Job(&'a Job),
}

/// `run-name` changes a run's name, so a run also counts if another of its workflow has the name.
fn runs_of_workflow<'a>(listing: &'a Listing, wanted: &Wanted) -> BTreeMap<usize, &'a Run> {
    let mut runs: BTreeMap<usize, &Run> = listing.runs.iter().enumerate().collect();
    let Some(setting) = &wanted.workflow else {
        return runs;
    };
    let mut named = BTreeSet::new();
    for (&index, run) in &runs {
        let names = [run.workflow(), run.file(), run.file_name()];
        if names.iter().any(|name| setting.matches(name)) {
            named.insert(index);
        }
    }
    for job in &listing.jobs {
        if setting.matches(&job.workflow_name) {
            named.extend(job.run_index);
        }
    }
    let keys: BTreeSet<&str> = named
        .iter()
        .filter_map(|&index| listing.runs[index].workflow_key())
        .collect();
    runs.retain(|index, run| {
        let is_of_named_workflow = run.workflow_key().is_some_and(|key| keys.contains(key));
        named.contains(index) || is_of_named_workflow && !setting.names_stack
    });
    runs
}

fn has_wanted_event(run: &Run, wanted: &Wanted) -> bool {
    if wanted.events.is_empty() {
        run.event.is_empty() || EVENTS_OF_A_COMMIT.contains(&run.event.as_str())
    } else {
        wanted.events.contains(&run.event)
    }
}

/// The job that gathered the evidence may have a name like `apply-checks`, and apply nothing.
fn only_runs_this_check(job: &Job, wanted: &Wanted) -> bool {
    let has_missed_work = job.steps.iter().any(|step| {
        let is_missed = !matches!(step.conclusion, Conclusion::Success | Conclusion::Unstated);
        is_missed && names::step_role(&step.name) != names::Role::Chore
    });
    let is_running_this = job.is_own && job.status != Status::Completed;
    is_running_this && !has_missed_work && steps::apply_steps(job, wanted).is_empty()
}
