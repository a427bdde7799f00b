//! One report for several stacks, and the way back to a report for each.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    ChangeView, CheckReport, Delivery, EvidenceDigest, Finding, Notice, Report, Risk, RunFacts,
    Verdict,
};
use crate::support::pattern;

/// One stack's result. Its fields mean what they do in the report of a single stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StackReport {
    pub name: String,
    pub verdict: Verdict,
    /// Why it was not judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delivery: Option<Delivery>,
    pub risk: Option<Risk>,
    pub policy_sha256: Option<String>,
    pub evidence: Vec<EvidenceDigest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<BTreeMap<String, usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    pub gaps: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<ChangeView>,
}

impl Report {
    /// Joins the reports of named stacks, in the order given.
    pub(crate) fn of_stacks(reports: Vec<Self>, facts: &RunFacts) -> Self {
        let worst = reports.iter().map(|report| report.verdict).max();
        let mut whole = Self::new(worst.unwrap_or(Verdict::Error), facts);
        whole.risk = reports.iter().filter_map(|report| report.risk).max();
        whole.today = reports.iter().find_map(|report| report.today.clone());
        let policies: BTreeSet<_> = reports.iter().map(|it| &it.policy_sha256).collect();
        if policies.len() == 1 {
            whole.policy_sha256 = reports[0].policy_sha256.clone();
        }
        let in_use: Vec<&str> = reports.iter().flat_map(Self::lifts_in_use).collect();
        let notices = reports.iter().flat_map(|report| &report.notices);
        whole.notices = Notice::for_all(notices, &in_use);
        whole.notices.retain(|notice| {
            let mut names = reports.iter().filter_map(|report| report.stack.as_deref());
            notice.code != Notice::UNUSED_INTENT
                || !names.any(|name| pattern::matches(&notice.subject, name))
        });
        if let [only] = &reports[..] {
            whole.stack = only.stack.clone();
            whole.fingerprint = only.fingerprint.clone();
        }

        for report in reports {
            whole.add_stack(report);
        }
        let mut seen = BTreeSet::new();
        let evidence = &mut whole.evidence;
        evidence.retain(|file| seen.insert((file.name.clone(), file.sha256.clone())));
        whole
    }

    fn add_stack(&mut self, report: Self) {
        let name = report.stack.unwrap_or_default();
        self.evidence.extend(report.evidence.iter().cloned());
        if let Some(changes) = &report.changes {
            let totals = self.changes.get_or_insert_default();
            for (effect, count) in changes {
                *totals.entry(effect.clone()).or_default() += count;
            }
        }
        for gap in &report.gaps {
            self.gaps.push(format!("{name}: {gap}"));
        }
        for check in report.checks {
            let stack = Some(name.clone());
            self.checks.push(CheckReport { stack, ..check });
        }
        self.stacks.push(StackReport {
            name,
            verdict: report.verdict,
            message: report.message,
            delivery: report.delivery,
            risk: report.risk,
            policy_sha256: report.policy_sha256,
            evidence: report.evidence,
            changes: report.changes,
            fingerprint: report.fingerprint,
            gaps: report.gaps,
            view: report.view,
        });
    }

    /// A report for each stack, as if it had been judged alone, though without its notices. An
    /// error of the whole run comes first, as a report with no stack.
    pub(crate) fn by_stack(&self) -> Vec<Self> {
        if self.stacks.is_empty() {
            return vec![self.clone()];
        }
        let mut checks: BTreeMap<&str, Vec<CheckReport>> = BTreeMap::new();
        for check in &self.checks {
            let of_stack = checks.entry(check.stack.as_deref().unwrap_or_default());
            of_stack.or_default().push(CheckReport {
                stack: None,
                ..check.clone()
            });
        }
        let facts = RunFacts {
            commit: self.commit.clone(),
            delivery: self.delivery.clone(),
            ..RunFacts::default()
        };

        let mut reports = Vec::new();
        if let Some(message) = &self.message {
            reports.push(Self::not_judged(self.verdict, message.clone(), &facts));
        }
        for stack in self.stacks.iter().cloned() {
            reports.push(Self {
                checks: checks.remove(stack.name.as_str()).unwrap_or_default(),
                stack: Some(stack.name),
                message: stack.message,
                risk: stack.risk,
                delivery: stack.delivery,
                policy_sha256: stack.policy_sha256,
                evidence: stack.evidence,
                changes: stack.changes,
                fingerprint: stack.fingerprint,
                gaps: stack.gaps,
                view: stack.view,
                ..Self::new(stack.verdict, &facts)
            });
        }
        reports
    }

    /// What a notice must not be about: the waivers and acceptances that met their findings.
    pub(crate) fn lifts_in_use(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for finding in self.checks.iter().flat_map(|check| &check.findings) {
            names.extend(finding.waiver.as_ref().map(|waiver| waiver.name.as_str()));
            if finding.acceptance.is_some() || finding.details.contains_key(Finding::REFUSAL) {
                names.extend(finding.id.as_deref());
            }
        }
        names
    }
}
