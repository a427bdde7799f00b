//! Decides whether a commit's apply jobs have succeeded.

use mergeproof_sdk::{Finding, Outcome, Risk, Verdict};
use shared::codes::FindingCode;
use shared::masking;

use crate::attempts::{Attempt, Deciding};
use crate::codes::Code;
use crate::github::{Job, Run, Status};
use crate::listing::Listing;
use crate::masks;
use crate::selection::{Selection, Unfinished};
use crate::settings::Wanted;
use crate::stacks::Tie;
use crate::steps::Progress;

const NAME_THE_STEP: &str = "Name the step that applies with the `step` setting.";

/// Adds a finding for each apply job of the commit, or one that says why there is none.
pub fn check_apply_jobs(listing: &Listing, wanted: &Wanted, outcome: &mut Outcome) {
    let pattern = wanted.job_pattern();
    outcome.examined += listing.jobs.len() as u64;
    if listing.lacks_pages() {
        outcome.push(Code::NoJob.unproven(
            pattern,
            "the list is one page of several; gather it with `mergeproof github jobs`",
        ));
    }

    let selection = Selection::new(listing, wanted);
    if let Some(field) = masks::deciding_field(listing, &selection, wanted) {
        outcome.push(masking::unproven(Code::Masked, pattern, field));
        return;
    }
    if selection.apply_jobs.is_empty() {
        outcome.push(no_apply_job(listing, &selection, wanted));
        return;
    }

    let coming = selection.run_that_may_apply(wanted);
    for deciding in &selection.apply_jobs {
        let attempt = deciding.attempt;
        match coming {
            // A merge queue's run skips the apply, and the push's run then does it.
            Some(run) if attempt.progress.is_skip() && !is_in_run(attempt, run) => {
                outcome.push(not_finished(&attempt.job.name, &run.status, Some(run)));
            }
            _ => outcome.push(job_finding(deciding, wanted.commit)),
        }
    }
    if outcome.verdict() != Verdict::Pass {
        return;
    }
    if let Some(run) = coming {
        outcome.push(not_finished(pattern, &run.status, Some(run)));
        return;
    }
    state_gaps(&selection, wanted, outcome);
}

fn is_in_run(attempt: Attempt, run: &Run) -> bool {
    attempt.run.is_some_and(|own| std::ptr::eq(own, run))
}

/// Says what a pass still takes on trust.
fn state_gaps(selection: &Selection, wanted: &Wanted, outcome: &mut Outcome) {
    let mut have_runs_ended = selection.first_unfinished().is_none();
    for deciding in &selection.apply_jobs {
        let Attempt { job, run, progress } = deciding.attempt;
        have_runs_ended &= run.is_some_and(|run| run.status == Status::Completed);
        if progress == Progress::PresumedApplied {
            outcome.gap(format!(
                "No step of the job `{}` is shown to be the apply; name one with the `step` \
                 setting",
                job.name
            ));
        }
        if deciding.mends_another_run {
            outcome.gap(format!(
                "The job `{}` succeeded only in a later run, and GitHub does not show that run's \
                 inputs",
                job.name
            ));
        }
    }
    if wanted.can_match_several_jobs() && selection.tie != Tie::Named && !have_runs_ended {
        outcome.gap(
            "The commit's runs are not shown to have ended, so they may yet start another apply \
             job; name the last one with the `job` setting",
        );
    }
    if selection.tie == Tie::Unnamed {
        outcome.gap("No apply job names the stack, so the commit's only apply is taken to be its");
    }
    if let Some(run) = selection.failed_run_without_jobs() {
        outcome.gap(format!(
            "A run of `{}` ended as {}, and none of its jobs is listed",
            run.workflow(),
            run.conclusion
        ));
    }
}

/// Says why the commit has no apply job.
fn no_apply_job(listing: &Listing, selection: &Selection, wanted: &Wanted) -> Finding {
    let pattern = wanted.job_pattern();
    let commit = wanted.commit;
    match selection.first_unfinished() {
        Some(Unfinished::Run(run)) => return not_finished(pattern, &run.status, Some(run)),
        Some(Unfinished::Job(job)) => return not_finished(pattern, &job.status, None),
        None => {}
    }
    if let Some(event) = selection.other_event {
        let message = format!(
            "the only apply is in a run that `{event}` started, which may have checked out \
             another commit than {commit}"
        );
        return Code::NoRun.unproven(pattern, message).retryable().fix(
            "Apply on a push. If that event's runs do apply this commit, list it under `events`.",
        );
    }
    if selection.runs.is_empty() && selection.jobs.is_empty() {
        let message = format!("no run is shown to be for commit {commit}");
        return Code::NoRun.unproven(pattern, message).retryable().fix(
            "Check the workflow's triggers and path filters. A merge made with GITHUB_TOKEN \
             starts no workflow.",
        );
    }
    if !listing.lists_jobs {
        let message = "a run can succeed with its apply skipped; give its jobs, not the run alone";
        return Code::NoJob.unproven(pattern, message);
    }
    if selection.tie == Tie::OnlyOthers {
        let stack = wanted.stack.unwrap_or_default();
        let message = format!("the commit's apply jobs name other stacks than {stack}");
        return Code::NoJob.unproven(pattern, message).retryable().fix(
            "If one of them does apply this stack, name it with the `job` setting, in which \
             `{stack}` is the stack's name.",
        );
    }
    let message = "the commit's runs have ended, and none had such a job";
    Code::NoJob
        .fail(pattern, message)
        .retryable()
        .fix("Name the apply job with the `job` setting.")
}

fn job_finding(deciding: &Deciding, commit: &str) -> Finding {
    let Attempt { job, run, progress } = deciding.attempt;
    if !progress.is_success()
        && let Some(run) = run
        && is_being_run_again(job, run)
    {
        return not_finished(&job.name, &run.status, Some(run));
    }
    match progress {
        Progress::Unfinished => not_finished(&job.name, &job.status, run),
        Progress::Applied | Progress::PresumedApplied => {
            Code::JobSucceeded.note(&job.name, format!("it succeeded for commit {commit}"))
        }
        _ if deciding.may_be_superseded => {
            let message = "it did not apply, and the later job of the same name that did may be \
                           another workflow's";
            Code::UnclearJob
                .unproven(&job.name, message)
                .fix("Gather the jobs with `mergeproof github jobs`, which lists their runs too.")
        }
        Progress::JobSkipped | Progress::JobFailed => {
            let conclusion = &job.conclusion;
            job_failed(
                job,
                format!("it ended as {conclusion}, so the commit is not applied"),
            )
        }
        Progress::StepSkipped(step) | Progress::StepFailed(step) => {
            job_failed(job, "it succeeded, but its apply step did not").detail("step", step)
        }
        Progress::Unclear(step) => {
            let message = format!("its step `{step}` did not succeed, and may be the apply");
            Code::UnclearJob
                .unproven(&job.name, message)
                .fix(NAME_THE_STEP)
        }
        Progress::NoSuchStep => Code::UnclearJob
            .unproven(&job.name, "none of its steps is shown to be the apply")
            .fix(NAME_THE_STEP),
    }
}

fn job_failed(job: &Job, message: impl Into<String>) -> Finding {
    Code::JobFailed
        .fail(&job.name, message)
        .risk(Risk::High)
        .fix("Run the job again: a push starts it only once.")
}

/// The pending finding for a run or a job. `run` names the reviewers that it may be waiting for.
fn not_finished(subject: &str, status: &Status, run: Option<&Run>) -> Finding {
    if *status != Status::Waiting {
        return Code::Running.pending(subject, format!("it has not finished: {status}"));
    }
    let mut message = String::from("it is held for an environment's approver");
    if let Some(run) = run {
        for reviewer in run.reviewers() {
            message.push(' ');
            message.push_str(reviewer);
        }
    }
    Code::AwaitingApproval.pending(subject, message)
}

/// Whether a later attempt of the run is under way, so that the job's result is not final.
fn is_being_run_again(job: &Job, run: &Run) -> bool {
    let (Some(latest_attempt), Some(job_attempt)) = (run.run_attempt, job.run_attempt) else {
        return false;
    };
    latest_attempt > job_attempt && run.status != Status::Completed
}
