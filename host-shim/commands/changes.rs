//! `mergeproof changes`: shows what a plan does, with no verdict.

use anyhow::Result;

use super::output::{print, wants_colour};
use super::plan_flags::PlanArgs;
use super::progress::say;
use super::unjudged::{Described, describe_each};
use crate::evidence::{Evidence, ViewSize};
use crate::model::{ShowValues, Verdict};
use crate::render::changes::{self, StackChanges};

#[derive(clap::Args)]
pub struct Changes {
    #[command(flatten)]
    plans: PlanArgs,
    /// The format of standard output
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ListFormat,
    /// Which values are shown. `safe` hides credentials, and none shows a marked value
    #[arg(long, value_name = "WHICH", default_value = "safe")]
    show_values: ShowValues,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ListFormat {
    Text,
    Json,
    Markdown,
}

impl Changes {
    /// The stacks that can be read are shown even if others cannot.
    pub fn run(&self) -> Result<u8> {
        let described = describe_each(&self.plans, |stack, evidence| {
            self.describe(stack, &evidence)
        })?;
        let mut stacks = Vec::new();
        let mut errors = Vec::new();
        for result in described.into_iter().map(Described::into_result) {
            match result {
                Ok(stack) => stacks.push(stack),
                Err(error) => errors.push(error),
            }
        }
        if !stacks.is_empty() {
            print(&match self.format {
                ListFormat::Text => changes::text(&stacks, wants_colour()),
                ListFormat::Json => changes::json(&stacks, errors.is_empty()),
                ListFormat::Markdown => changes::markdown(&stacks),
            })?;
        }
        if stacks.is_empty() && errors.len() == 1 {
            return Err(errors.remove(0));
        }
        for error in &errors {
            say(&format!("{error:#}"));
        }
        Ok(if errors.is_empty() {
            0
        } else {
            Verdict::Error.exit_code()
        })
    }

    fn describe(&self, stack: Option<&str>, evidence: &Evidence) -> Result<StackChanges> {
        let (fingerprint, view) = match self.format {
            ListFormat::Json => (evidence.fingerprint()?, None),
            _ => (None, evidence.view(self.show_values, ViewSize::WHOLE)),
        };
        Ok(StackChanges {
            stack: stack.map(String::from),
            summary: evidence.summarise_changes(),
            fingerprint,
            view: view.unwrap_or_default(),
        })
    }
}
