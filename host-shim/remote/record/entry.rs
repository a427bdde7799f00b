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
    /// The workflow run and attempt that wrote it.
    pub run: Option<String>,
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
        let runs = self.run.as_ref().zip(earlier.run.as_ref());
        let is_other_run = runs.is_some_and(|(own, other)| own != other);
        let is_same_run = runs.is_some() && !is_other_run;
        let is_same_policy = self.policy_sha256 == earlier.policy_sha256;
        if earlier.was_not_judged() {
            // It may not have got as far as learning its stacks or its policy.
            let may_be_this_job = earlier.stack().is_none() || self.stack() == earlier.stack();
            let is_this_job =
                self.stack().is_some() && self.stack() == earlier.stack() && is_same_policy;
            let may_be_this_policy = is_same_policy || earlier.policy_sha256.is_none();
            return is_this_job || may_be_this_job && may_be_this_policy && is_other_run;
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
        if self.phase != earlier.phase || !is_same_policy || !has_its_checks {
            return false;
        }
        if self.stack().is_some() || earlier.verdict() == Verdict::Pass {
            return true;
        }
        // Two jobs that name no stack can be told apart only by what they judged, and when.
        let may_be_another_job =
            self.fingerprint.is_none() && is_same_run && earlier.verdict() >= Verdict::Fail;
        self.fingerprint == earlier.fingerprint
            && self.delivery == earlier.delivery
            && !may_be_another_job
    }
}
