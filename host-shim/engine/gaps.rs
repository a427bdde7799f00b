//! What a run after the merge leaves unproven because of the checks and the evidence that it lacks.
//! No check can know that.

use crate::evidence::Evidence;
use crate::model::{Phase, Report, Verdict};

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
    if !findings.any(|finding| finding.code == "behaviour" && finding.verdict == Verdict::Pass) {
        gaps.push("Runtime behaviour is unproven, because no smoke test was run".into());
    }
    gaps
}
