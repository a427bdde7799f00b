//! Decides which of a commit's apply jobs have the last word, among re-runs and other events' runs.

use crate::github::{Job, Run};
use crate::names::{self, Role};
use crate::steps::Progress;

/// One apply job, in one attempt of one run.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub job: &'a Job,
    /// `None` if the evidence lists the job without its run.
    pub run: Option<&'a Run>,
    pub progress: Progress<'a>,
}

/// An attempt that decides.
pub struct Deciding<'a> {
    pub attempt: Attempt<'a>,
    /// Whether a later run's namesake succeeded, which may or may not be of the same workflow.
    pub may_be_superseded: bool,
    /// Whether it takes the place of another run's job that did not succeed.
    pub mends_another_run: bool,
}

impl<'a> Attempt<'a> {
    fn event(&self) -> &'a str {
        match self.run {
            Some(run) if !run.event.is_empty() => &run.event,
            _ if self.job.head_branch.starts_with("gh-readonly-queue/") => "merge_group",
            _ => "",
        }
    }

    fn is_in_same_run(&self, other: &Self) -> bool {
        self.job.run_id == other.job.run_id && self.job.run_index == other.job.run_index
    }

    /// `None` if the evidence has only their workflows' names, and those are the same.
    fn is_in_same_workflow(&self, other: &Self) -> Option<bool> {
        let own = self.run.and_then(Run::workflow_key);
        match own.zip(other.run.and_then(Run::workflow_key)) {
            Some((own, other)) => Some(own == other),
            None if self.job.workflow_name == other.job.workflow_name => None,
            None => Some(false),
        }
    }

    /// A run that is repeated keeps its id, so the jobs' times tell better than the runs' ids.
    fn is_after(&self, other: &Self) -> bool {
        match self.job.started_at.zip(other.job.started_at) {
            Some((own, other)) if own != other => own > other,
            _ => self.job.run_id > other.job.run_id,
        }
    }

    /// Whether this is the same job, in a later attempt of the same run.
    fn repeats(&self, earlier: &Self) -> bool {
        self.is_in_same_run(earlier)
            && self.job.run_attempt > earlier.job.run_attempt
            && names::is_expansion_of(&self.job.name, &earlier.job.name)
            && (self.job.name == earlier.job.name || earlier.progress.is_skip())
    }

    /// A job of one name may only plan for some events.
    fn lacks_apply_step_of(&self, other: &Self) -> bool {
        let mut steps = other.job.steps.iter();
        self.progress == Progress::PresumedApplied
            && steps.any(|step| {
                names::step_role(&step.name) == Role::Apply && names::is_plainly_apply(&step.name)
            })
    }

    /// Whether this ran for a proposal or for another line of work, and `skipped` for the merge.
    fn is_beside_the_merge_of(&self, skipped: &Self) -> bool {
        let (own_branch, branch) = (&self.job.head_branch, &skipped.job.head_branch);
        // A release's tag is given as its branch.
        let may_be_tag = own_branch.contains(|letter: char| letter.is_ascii_digit());
        let is_other_branch =
            ["main", "master"].contains(&branch.as_str()) && own_branch != branch && !may_be_tag;
        skipped.event() == "push"
            && (self.event().starts_with("pull_request")
                || self.event() == "push" && is_other_branch)
    }

    /// Whether this did the same work in a later run, provided that they share a workflow.
    fn redoes(&self, earlier: &Self) -> bool {
        let is_same_work = self.job.name == earlier.job.name
            && self.job.head_branch == earlier.job.head_branch
            && !self.is_in_same_run(earlier)
            && !self.progress.is_skip()
            && !self.lacks_apply_step_of(earlier);
        let titles = self.run.zip(earlier.run);
        let has_same_title = titles.is_none_or(|(own, its)| own.display_title == its.display_title);
        let is_same_request = match (self.event(), earlier.event()) {
            // Such a run does whatever its payload asks for, and a comment may have sent that.
            ("repository_dispatch" | "workflow_run", _) => false,
            // The API does not give a run's inputs, but `run-name` often shows them.
            ("workflow_dispatch", "workflow_dispatch") => has_same_title,
            _ => true,
        };
        is_same_work && is_same_request && self.is_after(earlier)
    }
}

/// In order of workflow and name.
pub fn deciding<'a>(all: &[Attempt<'a>]) -> Vec<Deciding<'a>> {
    let mut latest = Vec::new();
    for attempt in all {
        let is_listed_twice = latest.iter().any(|kept| is_same_entry(kept, attempt));
        if !is_listed_twice && !all.iter().any(|other| other.repeats(attempt)) {
            latest.push(*attempt);
        }
    }

    let mut deciding = Vec::new();
    for attempt in &latest {
        if !is_superseded(attempt, &latest) && !is_excused_skip(attempt, &latest) {
            deciding.push(Deciding {
                attempt: *attempt,
                may_be_superseded: latest.iter().any(|later| {
                    later.redoes(attempt)
                        && later.is_in_same_workflow(attempt).is_none()
                        && later.progress.is_success()
                }),
                mends_another_run: latest.iter().any(|earlier| mends(attempt, earlier)),
            });
        }
    }
    deciding.sort_by_key(|entry| (&entry.attempt.job.workflow_name, &entry.attempt.job.name));
    deciding
}

/// One job may be in two of the files.
fn is_same_entry(first: &Attempt, second: &Attempt) -> bool {
    first.job.id.is_some()
        && first.job.id == second.job.id
        && first.job.name == second.job.name
        && first.job.run_attempt == second.job.run_attempt
        && first.is_in_same_run(second)
        && first.progress == second.progress
}

fn is_superseded(attempt: &Attempt, all: &[Attempt]) -> bool {
    all.iter().any(|later| {
        // Nothing is hidden by leaving out a success, so that needs no proof of the workflow.
        let is_same_workflow = later.is_in_same_workflow(attempt);
        later.redoes(attempt) && is_same_workflow.unwrap_or(attempt.progress.is_success())
    })
}

fn mends(later: &Attempt, earlier: &Attempt) -> bool {
    let has_failed = !earlier.progress.is_success() && !earlier.progress.is_skip();
    has_failed && later.redoes(earlier) && later.is_in_same_workflow(earlier) == Some(true)
}

/// A workflow that several events start skips its apply for most of them.
fn is_excused_skip(skipped: &Attempt, all: &[Attempt]) -> bool {
    if !skipped.progress.is_skip() {
        return false;
    }
    let mut has_run_elsewhere = false;
    let mut has_run_beside_it = false;
    for other in all.iter().filter(|other| !other.progress.is_skip()) {
        if other.is_in_same_run(skipped) {
            has_run_beside_it = true;
            continue;
        }
        if other.lacks_apply_step_of(skipped) || other.is_beside_the_merge_of(skipped) {
            continue;
        }
        let is_same_job = other.is_in_same_workflow(skipped) != Some(false)
            && names::is_expansion_of(&other.job.name, &skipped.job.name);
        let may_apply_anything = matches!(other.event(), "repository_dispatch" | "workflow_run");
        if is_same_job && (!may_apply_anything || skipped.event() != "push") {
            return true;
        }
        has_run_elsewhere |= other.event() == "push";
    }
    let is_of_another_event = !matches!(skipped.event(), "push" | "workflow_run" | "");
    is_of_another_event && has_run_elsewhere && !has_run_beside_it
}
