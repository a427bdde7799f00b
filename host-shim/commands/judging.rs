//! Judges each stack of a run by one gate, a few at a time, and joins their reports.
//!
//! A stack's evidence is read when its turn comes, and dropped when it has been judged.

use anyhow::Result;

use super::Request;
use super::progress::say;
use super::request::StackEvidence;
use super::stacks::{NO_PLAN, Stack, Stacks};
use crate::engine::{Case, Gate};
use crate::evidence::code;
use crate::model::{Report, Verdict};
use crate::support::{files, workers};

pub struct Judging<'a> {
    stacks: &'a Stacks,
    /// It has the evidence that all stacks share.
    pub request: Request,
    pub gate: Gate,
}

/// One stack that has been judged.
pub struct Judged<'a> {
    pub stack: &'a Stack,
    pub case: &'a Case,
    pub report: &'a Report,
}

impl<'a> Judging<'a> {
    /// `followed` are the names of evidence that every stack will get from a delivery.
    pub fn new(stacks: &'a Stacks, mut request: Request, followed: &[&str]) -> Result<Self> {
        let mut given = Vec::new();
        for stack in &stacks.list {
            let mut names = request.evidence_names();
            names.extend(stack.evidence_names().chain(followed.iter().copied()));
            // The policy must be sound even if no stack has its plan.
            if stacks.are_listed && !stack.has_plan() {
                names.push("plan");
            }
            // The host itself looks in a diff for the blocks that are gone.
            if stack.source.is_some() && request.names_checks() {
                names.retain(|name| *name != "diff");
            }
            let stack = stack.name.as_deref();
            given.push(StackEvidence { stack, names });
        }
        let gate = request.gate(&given)?;
        request.set_the_day(&gate);
        request.is_one_of_several = stacks.are_listed;
        Ok(Self {
            stacks,
            request,
            gate,
        })
    }

    /// `judge` gets a request with all of a stack's files. `keep` takes what must outlast its case.
    pub fn run<T: Send>(
        &self,
        at_once: usize,
        judge: impl Fn(&Request, &Stack) -> Result<(Case, Report)> + Sync,
        keep: impl Fn(Judged) -> Result<T> + Sync,
    ) -> (Report, Vec<T>) {
        let results = workers::map(&self.stacks.list, at_once, |stack| {
            let mut request = self.request.clone();
            request.facts.stack = stack.name.clone();
            if self.stacks.are_listed && !stack.has_plan() {
                let mut report =
                    Report::not_judged(Verdict::Unproven, NO_PLAN.into(), &request.facts);
                report.policy_sha256 = self.gate.policy.sha256();
                return (report, None);
            }
            match self.run_one(&mut request, stack, &judge, &keep) {
                Ok((report, kept)) => (report, Some(kept)),
                Err(error) => (self.gate.error(&error, &request.facts), None),
            }
        });
        let (mut reports, kept): (Vec<Report>, Vec<Option<T>>) = results.into_iter().unzip();
        let report = if self.stacks.are_listed {
            Report::of_stacks(reports, &self.request.facts)
        } else {
            reports.remove(0)
        };
        (report, kept.into_iter().flatten().collect())
    }

    fn run_one<T>(
        &self,
        request: &mut Request,
        stack: &Stack,
        judge: impl Fn(&Request, &Stack) -> Result<(Case, Report)>,
        keep: impl Fn(Judged) -> Result<T>,
    ) -> Result<(Report, T)> {
        request.sources.extend(stack.read_files()?);
        let (case, mut report) = judge(request, stack)?;
        if let Some(folder) = &stack.source {
            if !folder.is_dir() {
                say(&format!(
                    "--source {} is no folder, so findings get no lines",
                    files::label(folder)
                ));
            }
            code::locate_findings(&mut report, &case.evidence, folder);
        }
        let kept = keep(Judged {
            stack,
            case: &case,
            report: &report,
        })?;
        if !self.stacks.are_listed {
            // The process is about to end, and freeing a large plan piece by piece would take time.
            std::mem::forget(case);
        }
        Ok((report, kept))
    }
}
