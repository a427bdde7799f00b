//! Reads plans stack by stack, for the commands that judge nothing.

use anyhow::{Context, Result, ensure};

use super::arguments::named_plan;
use super::plan_flags::PlanArgs;
use super::stacks::{NO_PLAN, Stack, Stacks};
use crate::evidence::Evidence;
use crate::support::{parallel, workers};

/// What a command made of one stack's plans.
pub struct Described<T> {
    /// `None` for plans that were given with no name.
    pub stack: Option<String>,
    pub result: Result<T>,
}

pub fn describe_each<T: Send>(
    flags: &PlanArgs,
    describe: impl Fn(Option<&str>, Evidence) -> Result<T> + Sync,
) -> Result<Vec<Described<T>>> {
    let mut stacks = Stacks::of_plans(flags.by_stack()?).list;
    ensure!(
        stacks.is_empty() != flags.unnamed.is_empty(),
        "give either plans with no name, or stacks with --plan STACK=FILE or --plans DIR"
    );
    if stacks.is_empty() {
        stacks.push(Stack {
            files: named_plan(&flags.unnamed),
            ..Stack::default()
        });
    }
    let read = |stack: &Stack| {
        ensure!(stack.has_plan(), NO_PLAN);
        describe(
            stack.name.as_deref(),
            Evidence::read_plans(&stack.read_files()?)?,
        )
    };
    Ok(workers::map(&stacks, parallel::cores(), |stack| {
        Described {
            stack: stack.name.clone(),
            result: read(stack),
        }
    }))
}

impl<T> Described<T> {
    /// An error names its stack.
    pub fn into_result(self) -> Result<T> {
        match self.stack {
            Some(stack) => self.result.context(stack),
            None => self.result,
        }
    }
}
