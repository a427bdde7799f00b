//! From a run to its receipt.

use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::{Key, envelope, plans, v1};
use crate::engine::{Case, Gate};
use crate::model::{CheckReport, CheckVerdict, Finding, Phase, ReceiptDigests, Report, Verdict};

/// A run that has been judged.
pub struct Run<'a> {
    pub gate: &'a Gate,
    pub case: &'a Case,
    pub report: &'a Report,
    /// `--follows`.
    pub follows: Option<ReceiptDigests>,
    pub time: SystemTime,
}

impl v1::Statement {
    /// The receipt's file. With no key it is the bare statement, for someone else to sign.
    pub fn to_file(&self, key: Option<&Key>) -> Result<Vec<u8>> {
        let payload = serde_json::to_vec(self)?;
        let mut file = match key {
            Some(key) => envelope::seal(&payload, key)?,
            None => payload,
        };
        file.push(b'\n');
        Ok(file)
    }
}

impl Run<'_> {
    /// It lacks the bundle's digest, which is known only once every stack has been judged.
    pub fn statement(&self) -> Result<v1::Statement> {
        Ok(v1::Statement {
            statement_type: v1::STATEMENT_TYPE.into(),
            subject: self.subjects()?,
            predicate_type: v1::PREDICATE_TYPE.into(),
            predicate: self.predicate()?,
        })
    }

    fn subjects(&self) -> Result<Vec<v1::Subject>> {
        let mut subjects = Vec::new();
        if let Some(commit) = &self.report.commit {
            subjects.push(v1::Subject {
                name: "commit".into(),
                digest: v1::Digest::GitCommit(commit.clone()),
            });
        }
        for file in &self.report.evidence {
            subjects.push(v1::Subject {
                name: file.name.clone(),
                digest: v1::Digest::Sha256(file.sha256.clone()),
            });
        }
        ensure!(
            !subjects.is_empty(),
            "a receipt is about a commit or a file, and this run has neither; give --commit"
        );
        Ok(subjects)
    }

    fn predicate(&self) -> Result<v1::Predicate> {
        let report = self.report;
        let plans = plans::digested(&self.case.evidence).context("the plan cannot be digested")?;
        Ok(v1::Predicate {
            mergeproof: env!("CARGO_PKG_VERSION").into(),
            time: humantime::format_rfc3339_seconds(self.time).to_string(),
            verdict: report.verdict,
            phase: Phase::of(report),
            stack: report.stack.clone(),
            commit: report.commit.clone(),
            checks: report.checks.iter().map(check).collect(),
            gaps: report.gaps.clone(),
            request: self.request(),
            approvals: self.approvals(),
            merge: self.notes().find_map(merge),
            policy_sha256: report.policy_sha256.clone(),
            bundle_sha256: None,
            waivers: self.lifted(|finding| finding.waiver.clone()),
            acceptances: self.lifted(|finding| finding.acceptance.clone()),
            follows: self.follows()?,
            reviewed: self.reviewed(),
            fingerprint: report.fingerprint.clone(),
            changes: report.changes.clone(),
            plans,
        })
    }

    /// Any check can record a fact, by giving a note a detail of the right name.
    fn notes(&self) -> impl Iterator<Item = &Finding> {
        let findings = self.report.checks.iter().flat_map(|check| &check.findings);
        findings.filter(|finding| finding.verdict == Verdict::Pass && !finding.is_lifted())
    }

    fn lifted<T>(&self, lift_of: fn(&Finding) -> Option<T>) -> Vec<v1::Lifted<T>> {
        let mut lifted = Vec::new();
        for check in &self.report.checks {
            for finding in &check.findings {
                lifted.extend(lift_of(finding).map(|lift| v1::Lifted {
                    check: check.id.clone(),
                    code: finding.code.clone(),
                    subject: finding.subject.clone(),
                    id: finding.id.clone(),
                    lift,
                }));
            }
        }
        lifted
    }

    fn request(&self) -> v1::Request {
        let first = |name| self.notes().find_map(|note| detail(note, name));
        v1::Request {
            requested_by: first("requested-by"),
            author: first("author"),
            why: first("why"),
        }
    }

    fn approvals(&self) -> Vec<v1::Approval> {
        let mut approvals = Vec::new();
        for approval in self.notes().filter_map(approval) {
            if !approvals.contains(&approval) {
                approvals.push(approval);
            }
        }
        approvals
    }

    fn follows(&self) -> Result<Option<v1::Follows>> {
        let reviewed = &self.case.evidence.receipts;
        ensure!(
            self.follows.is_some() || reviewed.len() <= 1,
            "a receipt follows one other, and {} were given as evidence; name it with --follows",
            reviewed.len()
        );
        let earlier = self.follows.as_ref().or(reviewed.first());
        Ok(earlier.map(|digests| v1::Follows {
            sha256: digests.file.clone(),
            statement_sha256: digests.statement.clone(),
        }))
    }

    /// A check that only warns lets the run pass, but proves nothing unless it passed too.
    fn reviewed(&self) -> Vec<String> {
        let mut names = Vec::new();
        let checks = self.gate.checks_for(self.case.facts.scope());
        for (check, result) in checks.zip(&self.report.checks) {
            let reads_the_plan = check.evidence_names().any(|name| name == "plan");
            if result.verdict == CheckVerdict::Pass && reads_the_plan {
                names.extend(check.reviewed_plan_names());
            }
        }
        let files = self.report.evidence.iter();
        let reviewed = files.filter(|file| names.contains(&file.name.as_str()));
        reviewed.map(|file| file.sha256.clone()).collect()
    }
}

fn check(check: &CheckReport) -> v1::Check {
    let mut findings = Vec::new();
    for finding in &check.findings {
        if finding.verdict != Verdict::Pass {
            findings.push(v1::Finding {
                code: finding.code.clone(),
                verdict: finding.verdict,
                subject: finding.subject.clone(),
            });
        }
    }
    v1::Check {
        id: check.id.clone(),
        component: check.component.clone(),
        phase: check.phase(),
        level: check.level,
        verdict: check.verdict,
        findings,
    }
}

fn detail(note: &Finding, name: &str) -> Option<String> {
    note.details.get(name).cloned()
}

fn approval(note: &Finding) -> Option<v1::Approval> {
    Some(v1::Approval {
        approved_by: detail(note, "approved-by")?,
        commit: detail(note, "commit")?,
    })
}

fn merge(note: &Finding) -> Option<v1::Merge> {
    Some(v1::Merge {
        head_commit: detail(note, "head-commit")?,
        merge_commit: detail(note, "merge-commit")?,
    })
}
