//! What does this exit code really mean? Is the follow-up plan empty?

mod codes;
mod exit;
mod follow_up;
mod live;
mod pairs;
mod settings;
#[cfg(test)]
mod tests;
mod tools;

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem, Verdict};

use exit::Exit;
use follow_up::FollowUp;
use settings::{Expectation, Settings};

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    let mut inputs = if settings.require_follow_up {
        vec![Input::optional("--exit-code"), Input::required("follow-up")]
    } else {
        vec![Input::one_of("--exit-code"), Input::one_of("follow-up")]
    };
    inputs.push(Input::optional("plan"));
    Ok(inputs)
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::AfterMerge)
        .input("follow-up", Kind::Plan)
        .input("plan", Kind::Plan)
}

fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let exit_code = evidence.exit_code();
    let exit = Exit::interpret(exit_code, settings);
    let follow_up = FollowUp::read(evidence, exit.meaning);

    let mut outcome = Outcome::default();
    outcome.examined += u64::from(exit_code.is_some());
    outcome.examined += follow_up.resource_count();

    outcome.push(exit.finding(&follow_up, settings.expect));
    if settings.expect == Expectation::NoChanges {
        follow_up.report_left_over_changes(&mut outcome);
    }
    follow_up.report_partial_plans(&mut outcome);

    // What remains are reasons to doubt a pass, so they add nothing to a worse verdict.
    if outcome.verdict() != Verdict::Pass {
        return Ok(outcome);
    }
    if follow_up.is_given() {
        follow_up.compare_with_plan(settings, evidence, &mut outcome);
    } else {
        outcome.gap(
            "The exit code stands alone, and a wrapper or a pipe can turn any code into 0; give \
             the plan as `follow-up`",
        );
    }
    Ok(outcome)
}

mergeproof_sdk::export_check!(inputs, check, declaration);
