//! What one job shows of an apply. A job succeeds even when its apply step is skipped.

use crate::github::{Conclusion, Job, Status, Step};
use crate::names::{self, Role};
use crate::settings::Wanted;
use crate::stacks;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress<'a> {
    Unfinished,
    Applied,
    /// The job succeeded and skipped nothing of note, but no step is named as the apply.
    PresumedApplied,
    JobSkipped,
    StepSkipped(&'a str),
    JobFailed,
    StepFailed(&'a str),
    /// This step did not succeed, and may or may not be the apply.
    Unclear(&'a str),
    /// No step fits the `step` setting, or a job that has not ended has none that is the apply.
    NoSuchStep,
}

impl<'a> Progress<'a> {
    pub fn of(job: &'a Job, wanted: &Wanted) -> Self {
        // The job that runs this check cannot end before it, so its steps so far have to tell.
        if job.is_own && job.status != Status::Completed {
            return match Self::of_steps(job, wanted) {
                Self::PresumedApplied => Self::NoSuchStep,
                progress => progress,
            };
        }
        if job.status != Status::Completed {
            return Self::Unfinished;
        }
        match job.conclusion {
            Conclusion::Success => Self::of_steps(job, wanted),
            Conclusion::Skipped => Self::JobSkipped,
            _ => Self::JobFailed,
        }
    }

    fn of_steps(job: &'a Job, wanted: &Wanted) -> Self {
        let steps = apply_steps(job, wanted);
        if steps.is_empty() {
            return Self::without_apply_step(job, wanted);
        }
        let Some(missed) = steps.iter().find(|step| !has_succeeded(step)) else {
            let is_certain = wanted.step.is_some()
                || steps.iter().any(|step| names::is_plainly_apply(&step.name));
            return if is_certain {
                Self::Applied
            } else {
                Self::without_apply_step(job, wanted)
            };
        };
        // Steps that the policy names must all succeed. Among guesses, one may be a wrong guess.
        let is_in_doubt = wanted.step.is_none() && steps.iter().any(|step| has_succeeded(step));
        match missed.conclusion {
            _ if is_in_doubt => Self::Unclear(&missed.name),
            Conclusion::Unstated => Self::Unclear(&missed.name),
            Conclusion::Skipped => Self::StepSkipped(&missed.name),
            _ => Self::StepFailed(&missed.name),
        }
    }

    fn without_apply_step(job: &'a Job, wanted: &Wanted) -> Self {
        if wanted.step.is_some() {
            return Self::NoSuchStep;
        }
        for step in &job.steps {
            if !has_succeeded(step) && names::step_role(&step.name) != Role::Chore {
                return Self::Unclear(&step.name);
            }
        }
        Self::PresumedApplied
    }

    pub fn is_skip(self) -> bool {
        matches!(self, Self::JobSkipped | Self::StepSkipped(_))
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::Applied | Self::PresumedApplied)
    }
}

/// The steps that apply. If some name the stack, the others are for other stacks.
pub fn apply_steps<'a>(job: &'a Job, wanted: &Wanted) -> Vec<&'a Step> {
    let mut steps: Vec<&Step> = job.steps.iter().collect();
    if let Some(setting) = &wanted.step {
        steps.retain(|step| setting.matches(&step.name));
        return steps;
    }
    steps.retain(|step| names::step_role(&step.name) == Role::Apply);
    if let Some(stack) = wanted.stack
        && steps.iter().any(|step| stacks::is_named(&step.name, stack))
    {
        steps.retain(|step| stacks::is_named(&step.name, stack));
    }
    steps
}

fn has_succeeded(step: &Step) -> bool {
    step.conclusion == Conclusion::Success
}
