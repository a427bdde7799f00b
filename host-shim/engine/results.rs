//! From each check's findings to its verdict, and from those to the run's.

use std::collections::HashSet;

use super::policy::PolicyInfo;
use super::{Case, LoadedCheck};
use crate::model::{CheckReport, CheckVerdict, Level, Outcome, Report, Verdict};

const NO_CHECK: &str = "no check applies to this stack; add it to the `stacks` of one";

pub struct CheckResult {
    report: CheckReport,
    /// The verdict that the check stands for. A skipped check stands for the need that did worst.
    pub verdict: Verdict,
    gaps: Vec<String>,
}

impl CheckResult {
    pub fn judged(check: &LoadedCheck, outcome: Outcome, printed: String) -> Self {
        let mut result = Self::new(check, outcome.verdict(), printed);
        result.report.examined = outcome.examined;
        result.report.findings = outcome.findings;
        result.gaps = outcome.gaps;
        result
    }

    pub fn error(check: &LoadedCheck, message: String, printed: String) -> Self {
        let mut result = Self::new(check, Verdict::Error, printed);
        result.report.message = Some(message);
        result
    }

    pub fn not_gathered(check: &LoadedCheck, why: String) -> Self {
        let mut result = Self::error(check, why, check.printed.clone());
        result.report.not_gathered = true;
        result
    }

    pub fn skipped(check: &LoadedCheck, need: &str, verdict_of_need: Verdict) -> Self {
        let mut result = Self::new(check, verdict_of_need, check.printed.clone());
        result.report.verdict = CheckVerdict::Skipped;
        result.report.message = Some(format!("it needs `{need}`, which did not pass"));
        result
    }

    fn new(check: &LoadedCheck, verdict: Verdict, printed: String) -> Self {
        let report = CheckReport {
            id: check.id.clone(),
            stack: None,
            owners: check.spec.owners.clone(),
            component: check.identity(),
            level: check.spec.level,
            verdict: CheckVerdict::of(verdict),
            message: None,
            not_gathered: false,
            phase: check.phase(),
            requires: check.required_kinds(),
            examined: 0,
            findings: Vec::new(),
            printed,
        };
        Self {
            report,
            verdict,
            gaps: Vec::new(),
        }
    }

    /// What it adds to the run's verdict. A check that only warns adds nothing, unless it broke:
    /// then nobody knows what it would have warned of.
    fn counted_verdict(&self) -> Verdict {
        if self.report.level == Level::Warn && self.report.verdict != CheckVerdict::Error {
            return Verdict::Pass;
        }
        self.verdict
    }
}

/// The run's verdict is the worst among its checks. A run of no checks proves nothing.
pub fn report(results: Vec<CheckResult>, case: &Case, policy: &PolicyInfo) -> Report {
    let worst = results.iter().map(CheckResult::counted_verdict).max();
    let mut gaps = distinct_gaps(&results);
    gaps.extend(case.evidence.notes.iter().cloned());
    let checks: Vec<CheckReport> = results.into_iter().map(|result| result.report).collect();
    let findings = checks.iter().flat_map(|check| &check.findings);
    let risk = findings.filter_map(|finding| finding.risk).max();
    let changes = if case.evidence.has("plan") {
        Some(case.evidence.summarise_changes().counts())
    } else {
        None
    };
    Report {
        risk,
        policy_sha256: policy.sha256(),
        evidence: case.evidence.digests.clone(),
        changes,
        checks,
        gaps,
        ..match worst {
            Some(verdict) => Report::new(verdict, &case.facts),
            None => Report::not_judged(Verdict::Unproven, NO_CHECK.into(), &case.facts),
        }
    }
}

/// Each gap once, in the order in which the checks gave them.
fn distinct_gaps(results: &[CheckResult]) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut gaps = Vec::new();
    for gap in results.iter().flat_map(|result| &result.gaps) {
        let is_new = seen.insert(gap);
        if is_new {
            gaps.push(gap.clone());
        }
    }
    gaps
}
