//! What a run leaves unproven because of the checks and the evidence that it lacks.
//! No check can know that.

use std::collections::BTreeSet;

use super::{Case, Gate, LoadedCheck};
use crate::evidence::Evidence;
use crate::model::{Finding, Phase, Report, Verdict};

pub fn of_the_whole_run(report: &Report, evidence: &Evidence) -> Vec<String> {
    let mut gaps = Vec::new();
    // Any other verdict claims nothing.
    if Phase::of(report) != Phase::AfterMerge || report.verdict != Verdict::Pass {
        return gaps;
    }
    let has_objects = evidence.object_input_names().any(|name| name != "delivery");
    if evidence.has("delivery") && !has_objects {
        gaps.push(
            "The objects that `delivery` lists were not examined; give them as `objects`, or use \
             `mergeproof wait` with --argocd, --flux or --kargo"
                .into(),
        );
    }
    // A check says that it has tried the running system by giving a note with this code.
    let mut findings = report.checks.iter().flat_map(|check| &check.findings);
    let is_note = |finding: &Finding| finding.verdict == Verdict::Pass && !finding.is_lifted();
    if !findings.any(|finding| finding.code == "behaviour" && is_note(finding)) {
        gaps.push("Runtime behaviour is unproven, because no smoke test was run".into());
    }
    gaps
}

/// With `stacks`, a file may be read only by checks that are for other stacks.
pub fn of_unread_evidence(gate: &Gate, case: &Case) -> Vec<String> {
    let stack = case.facts.scope();
    let mut unread = BTreeSet::new();
    for check in &gate.checks {
        unread.extend(
            check
                .evidence_names()
                .filter(|name| case.evidence.has(name)),
        );
    }
    for name in gate.checks_for(stack).flat_map(LoadedCheck::evidence_names) {
        unread.remove(name);
    }
    let gaps = unread.into_iter();
    gaps.map(|name| format!("No check for this stack reads `{name}`"))
        .collect()
}
