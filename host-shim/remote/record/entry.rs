//! One run's result for one stack, and the rule by which a later run takes its place.
//!
//! Records on pull requests store these, so a field may be added but never renamed.

use serde::{Deserialize, Serialize};

use crate::model::{CheckVerdict, Delivery, Kind, Notice, Phase, Report, Verdict};
use crate::render::markdown::Part;

/// Enough of a fingerprint to resist a search, and little enough for hundreds to fit in a comment.
const FINGERPRINT_DIGITS: usize = 24;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub phase: Phase,
    /// The pull request's head when it was written.
    pub head: String,
    /// Each write has a higher one than all that it read.
    pub serial: u64,
    pub run: Option<WorkflowRun>,
    /// Whether its report named a commit. If not, it is only taken to be about the head.
    pub names_commit: bool,
    /// Whether no later phase is to come.
    pub is_final: bool,
    pub policy_sha256: Option<String>,
    pub fingerprint: Option<String>,
    /// Whether a check held its plan to the reviewed one, and passed.
    pub is_as_reviewed: bool,
    /// What a later run has to follow in order to finish this one. It is data, and never a command.
    pub delivery: Option<Delivery>,
    pub origin: Origin,
    pub notices: Vec<Notice>,
    /// The waivers and acceptances that it used, of which another stack's notice is then untrue.
    pub lifts: Vec<String>,
    pub part: Part,
}

/// Where in GitHub Actions an entry was written.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WorkflowRun {
    pub workflow: String,
    pub id: u64,
    pub attempt: u64,
}

impl WorkflowRun {
    /// Whether it is known to have started first. A further attempt may have started at any time.
    fn is_older_than(&self, other: &Self) -> bool {
        if self.id == other.id {
            return self.attempt < other.attempt;
        }
        self.id < other.id && self.attempt <= 1
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Report,
    /// A record of version 1, which did not say who judged.
    Section,
    /// A passing section of such a record that names no commit. It is shown, and does not count.
    UntiedSection,
}

impl Entry {
    /// `report` is of a single stack. The record fills in `head` and `serial`.
    pub fn of(report: &Report, phase: Phase) -> Self {
        let mut part = Part::of(report);
        // Evidence that could not be gathered may be there next time.
        if report.lacks_only_evidence() {
            part.verdict = Verdict::Pending;
        }
        let is_as_reviewed = report.checks.iter().any(|check| {
            let compares = check
                .requires
                .iter()
                .any(|kind| kind == Kind::ReviewedPlan.word());
            compares && check.verdict == CheckVerdict::Pass
        });
        let fingerprint = report.fingerprint.as_ref();
        Self {
            policy_sha256: report.policy_sha256.clone(),
            fingerprint: fingerprint.map(|it| it.chars().take(FINGERPRINT_DIGITS).collect()),
            is_as_reviewed,
            names_commit: report.commit.is_some(),
            delivery: report.delivery.clone(),
            lifts: report
                .lifts_in_use()
                .into_iter()
                .map(String::from)
                .collect(),
            ..Self::bare(phase, part)
        }
    }

    pub fn bare(phase: Phase, part: Part) -> Self {
        Self {
            phase,
            head: String::new(),
            serial: 0,
            run: None,
            names_commit: false,
            is_final: false,
            policy_sha256: None,
            fingerprint: None,
            is_as_reviewed: false,
            delivery: None,
            origin: Origin::Report,
            notices: Vec::new(),
            lifts: Vec::new(),
            part,
        }
    }

    pub fn stack(&self) -> &Option<String> {
        &self.part.stack
    }

    pub fn verdict(&self) -> Verdict {
        self.part.verdict
    }

    /// Whether its run ended before any check did, so that its phase is a guess.
    pub fn was_not_judged(&self) -> bool {
        self.origin == Origin::Report && self.part.checks.is_empty()
    }

    /// Whether the two say the same about the same thing.
    pub fn repeats(&self, other: &Self) -> bool {
        (
            self.phase,
            &self.head,
            self.stack(),
            self.verdict(),
            self.origin,
        ) == (
            other.phase,
            &other.head,
            other.stack(),
            other.verdict(),
            other.origin,
        ) && (
            &self.policy_sha256,
            &self.fingerprint,
            &self.part.checks,
            &self.delivery,
        ) == (
            &other.policy_sha256,
            &other.fingerprint,
            &other.part.checks,
            &other.delivery,
        )
    }

    /// Only a later run of the same stack, by the same policy, takes an entry's place.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        if self.serial <= earlier.serial || self.head != earlier.head {
            return false;
        }
        let (is_same_run, is_slower) = match (&self.run, &earlier.run) {
            (Some(own), Some(other)) => (own == other, own.is_older_than(other)),
            _ => (false, false),
        };
        let has_passed = earlier.verdict() == Verdict::Pass;
        // Such a run may be about an earlier state of things.
        if !has_passed && (is_slower || earlier.names_commit && !self.names_commit) {
            return false;
        }
        if earlier.was_not_judged() {
            return self.retries(earlier);
        }
        if self.stack() != earlier.stack() {
            return false;
        }
        match earlier.origin {
            Origin::UntiedSection => return true,
            Origin::Section => return self.phase == earlier.phase,
            Origin::Report => {}
        }
        let has_its_checks = earlier
            .part
            .checks
            .iter()
            .all(|id| self.part.checks.contains(id));
        if self.phase != earlier.phase
            || self.policy_sha256 != earlier.policy_sha256
            || !has_its_checks
        {
            return false;
        }
        let is_same_evidence =
            self.fingerprint == earlier.fingerprint && self.delivery == earlier.delivery;
        // One run's two results are two jobs' unless they are about one plan.
        let is_another_job = is_same_run
            && earlier.verdict() >= Verdict::Fail
            && !(is_same_evidence && self.fingerprint.is_some());
        // Jobs that name no stack can be told apart only by what they judged.
        has_passed || !is_another_job && (self.stack().is_some() || is_same_evidence)
    }

    /// Whether it is a later try at a run that may not have got as far as learning its stacks, its
    /// policy or its phase.
    fn retries(&self, unjudged: &Self) -> bool {
        let runs = self.run.as_ref().zip(unjudged.run.as_ref());
        let is_its_workflow_again =
            runs.is_some_and(|(own, other)| own != other && own.workflow == other.workflow);
        let is_same_stack = self.stack() == unjudged.stack();
        let is_same_policy = self.policy_sha256 == unjudged.policy_sha256;
        let is_known_to_be = self.stack().is_some() && is_same_stack && is_same_policy;
        let may_be = (is_same_stack || unjudged.stack().is_none())
            && (is_same_policy || unjudged.policy_sha256.is_none());
        self.phase >= unjudged.phase && (is_known_to_be || may_be && is_its_workflow_again)
    }
}
