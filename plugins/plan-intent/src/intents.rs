//! Chooses the intents that apply to this run, and repeats what they say about themselves.

use mergeproof_sdk::intent::{Intent, Rule};
use mergeproof_sdk::{Evidence, Finding, Pattern, Problem};
use shared::codes::FindingCode;
use shared::placeholders::is_draft;

use crate::codes::Code;
use crate::findings::describe_rule;

/// The intents that apply to `--stack`. There may be none, and then no change is allowed.
pub fn for_this_stack(evidence: &Evidence) -> Result<Vec<Intent>, Problem> {
    let stack = evidence.stack();
    let mut intents = Intent::read(evidence)?;
    if stack.is_none() && intents.iter().any(|intent| intent.stack.is_some()) {
        return Err(Problem::at(
            "intent",
            "stack",
            "the intent is for some stacks only; say which this plan is with --stack",
        ));
    }
    intents.retain(|intent| intent.applies_to(stack.as_deref()));
    Ok(intents)
}

/// Notes that tell the report's reader what the plan was held to.
pub fn summaries(intents: &[Intent]) -> Vec<Finding> {
    if intents.is_empty() {
        let message = "No intent covers this stack, so it must have no changes";
        return vec![Code::Intent.note("intent", message)];
    }
    intents.iter().map(summary).collect()
}

fn summary(intent: &Intent) -> Finding {
    let summary = intent.summary.as_deref().unwrap_or("No summary");
    let mut note = match &intent.requested_by {
        None => Code::Intent.note("intent", summary),
        Some(login) => Code::Intent
            .note("intent", format!("{summary} (requested by {login})"))
            .detail("requested-by", login),
    };
    let lists: [(&str, Vec<String>); 3] = [
        ("expects", intent.expect.iter().map(with_count).collect()),
        ("allows", intent.allow.iter().map(with_count).collect()),
        (
            "keeps",
            intent.keep.iter().map(Pattern::to_string).collect(),
        ),
    ];
    for (key, lines) in lists {
        if !lines.is_empty() {
            note = note.detail(key, lines.join("\n"));
        }
    }
    note
}

fn with_count(rule: &Rule) -> String {
    match rule.count {
        Some(count) => format!("{count} × {}", describe_rule(rule)),
        None => describe_rule(rule),
    }
}

/// What the intents' authors know to be untested, and whether anyone wrote them at all.
pub fn stated_gaps(intents: &[Intent]) -> Vec<String> {
    let stated = intents.iter().flat_map(|intent| &intent.gaps);
    let mut gaps: Vec<String> = stated.cloned().collect();
    if intents.iter().any(is_draft) {
        gaps.push("The intent is an unedited draft, so it does not show what was asked for".into());
    }
    gaps
}
