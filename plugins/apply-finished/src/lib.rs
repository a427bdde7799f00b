//! Did the apply run for this commit, and do what the plan said?

mod applied;
mod attempts;
mod codes;
mod github;
mod jobs;
mod listing;
pub mod log;
mod masks;
mod names;
mod objects;
mod operations;
mod planned;
mod pulumi_inputs;
mod redaction;
mod selection;
mod settings;
mod stacks;
mod steps;
#[cfg(test)]
mod tests;

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem};
use shared::masking::Marked;

use listing::Listing;
use settings::{Settings, Wanted};

fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![
        Input::optional("plan"),
        Input::one_of("apply-log"),
        Input::one_of("jobs"),
        Input::optional("follow-up"),
    ])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::AfterMerge)
        .input("plan", Kind::Plan)
        .input("apply-log", Kind::Text)
        .input("jobs", Kind::Data)
        .input("follow-up", Kind::Plan)
}

fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();

    if evidence.has("jobs") {
        let Some(commit) = evidence.commit() else {
            return Err(Problem::new(
                "jobs are judged for one commit; give the merge commit with --commit",
            ));
        };
        let listing = Listing::read(Marked::documents(evidence, "jobs")?)?;
        let stack = evidence.stack();
        let wanted = Wanted::new(&commit, stack.as_deref(), settings)?;
        jobs::check_apply_jobs(&listing, &wanted, &mut outcome);
    } else {
        outcome.gap("The apply log is not tied to a commit; give GitHub's `jobs` too");
    }

    if evidence.has("apply-log") {
        applied::check_log_against_plan(settings, evidence, &mut outcome)?;
    } else {
        outcome.gap(
            "The job's result does not show what it applied; give the `plan` and the \
             `apply-log` too",
        );
    }
    Ok(outcome)
}

mergeproof_sdk::export_check!(inputs, check, declaration);
