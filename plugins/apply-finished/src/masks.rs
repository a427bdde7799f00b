//! The masked fields of jobs that the answer depends on.

use mergeproof_sdk::Pattern;
use shared::masking::Text;

use crate::attempts::Attempt;
use crate::github::Conclusion;
use crate::listing::Listing;
use crate::selection::Selection;
use crate::settings::Wanted;

pub fn deciding_field(
    listing: &Listing,
    selection: &Selection,
    wanted: &Wanted,
) -> Option<&'static str> {
    // Every copy of a secret is masked, so a commit that can be read once is not behind any mask.
    if selection.runs.is_empty() && selection.jobs.is_empty() && has_masked_commit(listing) {
        return Some("head_sha");
    }
    let job_pattern = Pattern::new(wanted.job_pattern().to_lowercase());
    for job in &listing.jobs {
        if !job.is_masked || !wanted.is_commit(&job.head_sha) {
            continue;
        }
        let run = listing.run_of(job);
        if let Some(workflow) = &wanted.workflow {
            let names = [
                job.workflow_name.as_str(),
                run.map_or("", |run| run.file_name()),
            ];
            if names
                .iter()
                .any(|name| is_undecided(name, &workflow.pattern))
            {
                return Some("workflow_name");
            }
        }
        let is_selected = wanted.selects_job(&job.name);
        let may_hide_stack =
            is_selected && wanted.stack_to_find().is_some() && is_masked(&job.name);
        if may_hide_stack || is_undecided(&job.name, &job_pattern) {
            return Some("name");
        }
        if is_selected && run.is_some_and(|run| is_masked(&run.event)) {
            return Some("event");
        }
    }
    let attempts = selection.apply_jobs.iter().map(|entry| entry.attempt);
    let mut masked = attempts.filter(|attempt| attempt.job.is_masked);
    masked.find_map(in_apply_job)
}

fn has_masked_commit(listing: &Listing) -> bool {
    let of_runs = listing
        .runs
        .iter()
        .map(|run| Text::new(&run.head_sha, run.is_masked));
    let of_jobs = listing
        .jobs
        .iter()
        .map(|job| Text::new(&job.head_sha, job.is_masked));
    of_runs.chain(of_jobs).any(|commit| commit.is_masked())
}

/// For a text from a job that is masked somewhere.
fn is_masked(text: &str) -> bool {
    Text::new(text, true).is_masked()
}

/// Whether it depends on a secret whether a name from a masked job fits a setting's pattern.
fn is_undecided(name: &str, pattern: &Pattern) -> bool {
    let name = Text::new(name.to_lowercase(), true);
    name.may_match(pattern) && !name.must_match(pattern)
}

fn in_apply_job(attempt: Attempt) -> Option<&'static str> {
    let job = attempt.job;
    if is_masked(&job.status.to_string()) || is_masked(&job.conclusion.to_string()) {
        return Some("conclusion");
    }
    if job.conclusion != Conclusion::Success {
        return None;
    }
    // A step whose name is masked may be the apply step. That matters if it ended otherwise than
    // the job is taken to have.
    let is_taken_as_applied = attempt.progress.is_success();
    let mut masked_steps = job.steps.iter().filter(|step| is_masked(&step.name));
    let differs =
        masked_steps.any(|step| (step.conclusion == Conclusion::Success) != is_taken_as_applied);
    differs.then_some("steps.*.name")
}
