//! Runs a gate's checks over one case, in the order of their `needs`.

use std::collections::BTreeMap;

use anyhow::Result;

use super::acceptances::Acceptances;
use super::check::Answer;
use super::results::{self, CheckResult};
use super::scrub::Scrubber;
use super::{Case, Gate, LoadedCheck, finding_ids, gaps, waivers};
use crate::evidence::{PullRequest, ViewSize};
use crate::model::{Notice, Outcome, Report, Verdict};
use crate::support::{limits, parallel};

/// The results so far, by the id of the check.
type Results<'a> = BTreeMap<&'a str, CheckResult>;

pub struct Judgement<'a> {
    gate: &'a Gate,
    case: &'a Case,
    acceptances: Option<Acceptances<'a>>,
}

impl Judgement<'_> {
    pub fn report(gate: &Gate, case: &Case) -> Result<Report> {
        let mut pull_request = None;
        if gate.has_owners() {
            pull_request = PullRequest::read(&case.evidence)?;
        }
        let acceptances = pull_request.as_ref();
        let judgement = Judgement {
            gate,
            case,
            acceptances: acceptances.map(|pull_request| Acceptances { pull_request, case }),
        };
        let mut report = if case.is_from_first_release() {
            judgement.run_checks()
        } else {
            judgement.run_checks_and_describe()
        };
        waivers::account_for(&mut report, &gate.policy, case);
        if case.is_one_of_several {
            // Joining the reports drops those that some stack does fit.
            let patterns = case.evidence.stacks_of_intents().into_iter();
            report
                .notices
                .extend(patterns.map(Notice::of_unused_intent));
        }
        if let Some(acceptances) = &judgement.acceptances {
            acceptances.account_for(&mut report);
        } else if gate.has_owners()
            && let Some(why) = case.unavailable.get(PullRequest::EVIDENCE)
        {
            let gap = format!("No acceptance was read: {why}");
            report.gaps.push(case.evidence.scrub(&gap).into());
        }
        Ok(report)
    }

    fn run_checks_and_describe(&self) -> Report {
        let evidence = &self.case.evidence;
        let describe = || {
            if self.case.is_text_only {
                return (Ok(None), None);
            }
            let show_values = self.gate.policy.show_values.unwrap_or_default();
            (
                evidence.fingerprint(),
                evidence.view(show_values, ViewSize::REPORT),
            )
        };
        let ((fingerprint, view), mut report) = if evidence.size > limits::MIB {
            parallel::join(describe, || self.run_checks())
        } else {
            (describe(), self.run_checks())
        };
        report.view = view;
        report
            .gaps
            .extend(gaps::of_the_whole_run(&report, evidence));
        if !report.checks.is_empty() {
            report
                .gaps
                .extend(gaps::of_unread_evidence(self.gate, self.case));
        }
        match fingerprint {
            Ok(fingerprint) => report.fingerprint = fingerprint,
            Err(error) => {
                let gap = format!("The plan has no fingerprint: {error:#}");
                report.gaps.push(evidence.scrub(&gap).into());
            }
        }
        report
    }

    fn run_checks(&self) -> Report {
        let stack = self.case.facts.scope();
        let checks: Vec<&LoadedCheck> = self.gate.checks_for(stack).collect();
        let mut results = Results::new();
        for stage in &self.gate.stages {
            let mut due = checks.clone();
            due.retain(|check| stage.contains(&check.id));
            let finished = parallel::map(due, |check| {
                (check.id.as_str(), self.run_or_skip(check, &results))
            });
            results.extend(finished);
        }

        let mut in_policy_order = Vec::new();
        for check in checks {
            let result = results.remove(check.id.as_str());
            in_policy_order.push(result.expect("every check is in a stage"));
        }
        results::report(in_policy_order, self.case, &self.gate.policy)
    }

    fn run_or_skip(&self, check: &LoadedCheck, earlier: &Results) -> CheckResult {
        let case = self.case;
        // A broken check is an error even when it would be skipped, so that it is noticed at once.
        if check.load_error().is_none()
            && let Some((verdict, need)) = worst_need(check, earlier)
            && verdict != Verdict::Pass
        {
            return CheckResult::skipped(check, need, verdict);
        }
        // This holds for optional evidence too: the user meant it to be read.
        let mut names = check.evidence_names();
        if let Some(why) = names.find_map(|name| case.unavailable.get(name)) {
            return CheckResult::not_gathered(check, case.evidence.scrub(why).into());
        }
        let mut printed = check.printed.clone();
        let answer = check.run(case, &self.gate.policy, &mut printed);

        let scrubber = Scrubber {
            evidence: &case.evidence,
            has_seen_secrets: check.spec.raw_plan,
        };
        let printed = scrubber.whole(printed);
        match answer {
            Ok(answer) => {
                CheckResult::judged(check, self.conclude(check, answer, &scrubber), printed)
            }
            Err(error) => CheckResult::error(check, scrubber.text(format!("{error:#}")), printed),
        }
    }

    /// Applies the waivers and acceptances. Neither can stand in for evidence that was not read.
    fn conclude(&self, check: &LoadedCheck, answer: Answer, scrubber: &Scrubber) -> Outcome {
        let case = self.case;
        let mut outcome = scrubber.outcome(answer.outcome);
        waivers::apply(check, &mut outcome.findings, &case.facts);

        // Text shows an id only where somebody could use it.
        let needs_ids =
            !check.spec.owners.is_empty() || !case.is_text_only && !case.is_from_first_release();
        if needs_ids && let Err(error) = finding_ids::assign(check, &mut outcome.findings, case) {
            let gap = format!("The findings of {} have no ids: {error:#}", check.id);
            outcome.gaps.push(scrubber.text(gap));
        }
        if let Some(acceptances) = &self.acceptances {
            acceptances.apply(check, &mut outcome.findings);
        }
        if outcome.verdict() == Verdict::Pass {
            let unread = answer.unread.into_iter();
            outcome
                .findings
                .extend(unread.map(|finding| scrubber.finding(finding)));
        }
        outcome
    }
}

/// The verdict and the id of the check's need that did worst. A need may be for other stacks.
fn worst_need<'a>(check: &'a LoadedCheck, earlier: &Results) -> Option<(Verdict, &'a str)> {
    let needs = check.needs.iter().map(String::as_str);
    needs
        .filter_map(|id| Some((earlier.get(id)?.verdict, id)))
        .max()
}
