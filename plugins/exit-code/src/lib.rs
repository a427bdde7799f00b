//! What does this exit code really mean? Is the follow-up plan empty?

#[cfg(test)]
mod tests;
mod tools;

use std::collections::BTreeMap;

use mergeproof_sdk::{Action, Evidence, Finding, Input, Outcome, Problem, Risk, Section, Verdict};
use serde::Deserialize;

use tools::{Meaning, Tool};

const SUBJECT: &str = "exit code";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    tool: Tool,
    expect: Expectation,
    require_follow_up: bool,
    codes: BTreeMap<i32, Entry>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Expectation {
    #[default]
    NoChanges,
    Changes,
    Either,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    means: Meaning,
    message: Option<String>,
}

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(if settings.require_follow_up {
        vec![Input::required("follow-up")]
    } else {
        vec![Input::one_of("--exit-code"), Input::one_of("follow-up")]
    })
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let plans = evidence.plans("follow-up");
    let code = evidence.exit_code();
    let (meaning, says) = match code.map(|code| (code, settings.codes.get(&code))) {
        Some((code, Some(entry))) => {
            (entry.means, format!("{code}: {}", entry.message.as_deref().unwrap_or("as the policy defines it")))
        }
        Some((code, None)) => {
            let (meaning, words) = settings.tool.meaning(code);
            (meaning, format!("{code}: {words}"))
        }
        None => (Meaning::Success, "none was given, so the follow-up plan decides".into()),
    };
    let mut left: Vec<_> = [Section::Changes, Section::Outputs, Section::Invocations]
        .into_iter()
        .flat_map(|section| evidence.section("follow-up", section))
        .collect();
    // A refresh-only plan exits with 2 and has nothing but drift.
    if left.is_empty() && meaning == Meaning::Changes {
        left = evidence.section("follow-up", Section::Drift);
    }
    let mut outcome = Outcome {
        examined: u64::from(code.is_some()) + plans.iter().map(|plan| plan.resources).sum::<u64>(),
        ..Outcome::default()
    };
    let has_changes = meaning == Meaning::Changes || !left.is_empty();
    let contradiction =
        |plan: &str| Finding::fail("contradiction", SUBJECT, format!("{says}, yet the plan beside it {plan}"));
    outcome.push(match meaning {
        Meaning::Failure => Finding::fail("command-failed", SUBJECT, says).risk(Risk::High),
        Meaning::Pending => Finding::pending("exit-code", SUBJECT, says),
        Meaning::Unproven => Finding::unproven("exit-code", SUBJECT, says),
        Meaning::NoChanges if has_changes => contradiction("has changes")
            .fix("A wrapper or a pipe turned 2 into 0: set `terraform_wrapper: false`, and use `pipefail`."),
        Meaning::Changes if !plans.is_empty() && left.is_empty() => {
            contradiction("is empty").fix("Take the code and the plan from the same run.")
        }
        Meaning::Changes if settings.expect == Expectation::NoChanges => {
            Finding::fail("drift", SUBJECT, format!("{says}, so what is live differs from the code"))
        }
        _ if !has_changes && settings.expect == Expectation::Changes => {
            Finding::fail("no-changes", SUBJECT, "changes were expected, and none are shown")
        }
        _ => Finding::note("exit-code", SUBJECT, says),
    });
    for change in left.iter().filter(|_| settings.expect == Expectation::NoChanges) {
        let action = if change.action == Action::NoOp {
            if change.imported { "import" } else { "move" }
        } else {
            change.action.word()
        };
        let finding =
            Finding::fail("left-over", &change.address, format!("the follow-up plan would still {action} it"));
        outcome.push(
            finding
                .in_plan(&plans[change.plan as usize])
                .risk(Risk::Medium)
                .fix("Find out why the apply left it, or why it changes on every plan."),
        );
    }
    for plan in plans.iter().filter(|plan| !plan.complete) {
        outcome.push(
            Finding::unproven("incomplete-plan", "follow-up", "leaves work out; plan again without -target")
                .in_plan(plan),
        );
    }
    if plans.is_empty() && outcome.verdict() == Verdict::Pass {
        outcome.gap("The exit code stands alone, and a wrapper or a pipe can turn any code into 0; give the plan as `follow-up`");
    }
    Ok(outcome)
}

mergeproof_sdk::export_check!(inputs, check);
