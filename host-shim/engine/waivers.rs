//! Lifts the findings that a policy waives, and tells of the waivers that lifted none.

use super::policy::{PolicyInfo, Waiver};
use super::{Case, LoadedCheck};
use crate::model::{Finding, Notice, Report, RunFacts, Verdict, Waived};

pub fn apply(check: &LoadedCheck, findings: &mut [Finding], facts: &RunFacts) {
    let mut waivers: Vec<&Waiver> = check.spec.waivers.iter().map(AsRef::as_ref).collect();
    waivers.retain(|waiver| {
        waiver.entry.check == check.name
            && waiver.is_for_stack(facts.scope())
            && !waiver.has_expired(facts.today.as_ref())
    });
    for finding in findings.iter_mut().filter(|finding| finding.is_liftable()) {
        if let Some(waiver) = waivers.iter().find(|waiver| waiver.names(finding)) {
            finding.waiver = Some(Waived {
                verdict: finding.verdict,
                name: waiver.name(),
                reason: waiver.entry.reason.clone(),
                expires: waiver.entry.expires.clone(),
            });
            finding.verdict = Verdict::Pass;
        }
    }
}

/// Adds the notices, and the day if anything hung on it.
pub fn account_for(report: &mut Report, policy: &PolicyInfo, case: &Case) {
    let facts = &case.facts;
    let in_use = report.lifts_in_use();
    let mut notices = Vec::new();
    let mut has_day_mattered = false;
    for waiver in &policy.waivers {
        let is_used = in_use.contains(&waiver.name().as_str());
        let has_expired = waiver.has_expired(facts.today.as_ref());
        has_day_mattered |= has_expired || is_used && waiver.entry.expires.is_some();
        // A run of one stack cannot tell whether another needs the waiver.
        let is_for_another =
            !case.is_one_of_several && facts.stack.is_some() && !waiver.is_for_stack(facts.scope());
        if has_expired || !is_used && !is_for_another {
            notices.push(notice(waiver, has_expired, facts));
        }
    }
    // Two policies of a run may extend the same file.
    report.notices.extend(Notice::for_all(notices.iter(), &[]));
    if has_day_mattered {
        report.today = facts.today.clone();
    }
}

fn notice(waiver: &Waiver, has_expired: bool, facts: &RunFacts) -> Notice {
    let entry = &waiver.entry;
    let (code, what) = match (&entry.expires, &entry.stack) {
        (Some(day), _) if has_expired => (
            "expired-waiver",
            format!("expired after {day}; renew it or remove it"),
        ),
        (_, Some(stack)) if facts.stack.is_none() => (
            "unused-waiver",
            format!("is unused, as it is for the stacks `{stack}` and this run names none"),
        ),
        _ => ("unused-waiver", "is unused in this run".into()),
    };
    let name = waiver.name();
    Notice {
        code: code.into(),
        message: format!("The waiver for `{}` {what} ({name})", entry.subject),
        subject: name,
    }
}
