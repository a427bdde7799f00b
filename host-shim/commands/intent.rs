//! `mergeproof intent`: drafts an intent from a plan.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::output::print;
use super::plan_flags::PlanArgs;
use super::unjudged::describe_each;
use crate::evidence::Evidence;
use crate::model::RunFacts;
use crate::sandbox::{BuiltIn, Component, View};
use crate::support::escape;

#[derive(clap::Args)]
pub struct Intent {
    #[command(flatten)]
    plans: PlanArgs,
}

struct Draft {
    text: String,
    has_changes: bool,
}

impl Intent {
    pub fn run(&self) -> Result<u8> {
        let mut drafts = Vec::new();
        for described in describe_each(&self.plans, draft)? {
            drafts.push(described.into_result()?);
        }
        // A stack that no intent is for must have no changes, so such a stack needs no draft.
        if drafts.iter().any(|draft| draft.has_changes) {
            drafts.retain(|draft| draft.has_changes);
        } else {
            drafts.truncate(1);
        }
        let texts: Vec<String> = drafts.into_iter().map(|draft| draft.text).collect();
        print(&texts.join("---\n"))
    }
}

/// A component writes the draft, so that it and `plan-intent` agree on what a plan does.
fn draft(stack: Option<&str>, evidence: Evidence) -> Result<Draft> {
    let has_changes = !evidence.summarise_changes().counts().is_empty();
    let view = View {
        evidence: Arc::new(evidence),
        inputs: [("plan".into(), "plan".into())].into(),
        facts: RunFacts {
            stack: stack.map(String::from),
            ..RunFacts::default()
        },
        ..View::default()
    };
    let drafter = BuiltIn::intent_drafter().context("this build has no drafter")?;
    let text = text_from(drafter, "{}".into(), view)?;
    Ok(Draft { text, has_changes })
}

/// Runs a component that serves a command. It can answer only with findings, so each holds a line.
pub fn text_from(built_in: &BuiltIn, settings: String, view: View) -> Result<String> {
    let component = Component::load(&built_in.wasm(), None)?;
    let outcome = component.run(settings, view, 1).into_answer()?;
    let mut text = String::new();
    for finding in outcome.findings {
        text += &escape::line(&finding.message);
        text.push('\n');
    }
    Ok(text)
}
