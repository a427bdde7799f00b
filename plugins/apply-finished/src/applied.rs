//! Compares an apply log with the plan that was reviewed.

use std::collections::BTreeSet;

use mergeproof_sdk::{Change, Evidence, Finding, Outcome, Problem, Risk, Section};
use shared::codes::FindingCode;
use shared::masking::{self, MaskedLines};
use strum::VariantArray;

use crate::codes::Code;
use crate::log::Log;
use crate::operations::{Operation, Operations, Step, Total};
use crate::planned::Planned;
use crate::settings::Settings;
use crate::{objects, pulumi_inputs, redaction};

/// The subject of findings about the apply as a whole.
const SUBJECT: &str = "apply";
const USE_SAVED_PLAN: &str =
    "Apply the saved plan that was reviewed, and check what the extra or missing steps did.";

/// Adds a finding if the apply did not complete, and one for each way that it left the plan.
pub fn check_log_against_plan(
    settings: &Settings,
    evidence: &Evidence,
    outcome: &mut Outcome,
) -> Result<(), Problem> {
    let plans = evidence.plans("plan");
    if plans.is_empty() {
        return Err(Problem::new(
            "an apply log is held against the plan that was applied; give it as `plan`",
        ));
    }
    // What the jobs showed says nothing about the log.
    let findings_of_jobs = outcome.findings.len();
    let mut log = Log::default();
    let documents = evidence.documents("apply-log");
    for document in &documents {
        let is_from_an_apply = log.add_masked(document.text(), &MaskedLines::of(document));
        // Of a single file, `incomplete_apply` says the same.
        if !is_from_an_apply && documents.len() > 1 {
            outcome.push(shows_no_apply(document.label()));
        }
    }
    let is_pulumi = plans.iter().any(|plan| plan.tool == "pulumi");
    if is_pulumi && !log.is_from_pulumi {
        return Err(Problem::new(
            "a Pulumi preview is held against the events of its update; give the output of \
             `pulumi up --json` as `apply-log`",
        ));
    }
    let changes = evidence.changes("plan");
    outcome.examined += changes.len() as u64;

    if let Some(finding) = incomplete_apply(&log, plans.len()) {
        outcome.push(finding);
    }
    let planned = Planned::of(&changes, evidence);
    let has_completed = log.has_completed(plans.len());
    // OpenTofu's `-concise` prints no line for any resource.
    let names_nothing = !log.has_started && !log.has_masked_address;
    let is_concise = has_completed && log.error.is_none() && names_nothing && !is_pulumi;
    redaction::restore_addresses(&mut log.completed, &planned.all, outcome);
    if !is_concise {
        compare_operations(&planned, &log, plans.len(), outcome);
    }
    if has_completed {
        let invocations = evidence.section("plan", Section::Invocations).len();
        compare_totals(&planned, invocations, &log, outcome);
    }
    let fits_the_plan = outcome.findings.len() == findings_of_jobs;
    if is_concise && planned.has_logged_work() && fits_the_plan {
        report_summary_alone(evidence, outcome);
    }
    objects::check_ids(&changes, &log, evidence, outcome);
    if is_pulumi {
        pulumi_inputs::check_inputs(&changes, &log, settings, evidence, outcome);
    } else if changes.iter().any(is_moved_or_forgotten) {
        outcome.gap("An apply log does not name what was moved or forgotten");
    }
    Ok(())
}

/// Equal counts can hide other addresses, unless a follow-up plan shows what exists.
fn report_summary_alone(evidence: &Evidence, outcome: &mut Outcome) {
    if evidence.has("follow-up") {
        outcome
            .gap("The apply log has only its summary, so it does not show which objects changed");
        return;
    }
    let finding = Code::NotItemised
        .unproven(
            SUBJECT,
            "its counts are the plan's, but the log names no resource",
        )
        .fix("Give a `follow-up` plan too, or apply without -concise.");
    outcome.push(finding);
}

fn is_moved_or_forgotten(change: &Change) -> bool {
    change.previous_address.is_some() || change.has_step(Step::Forget.into())
}

/// The finding for a log that has an error, or that lacks a summary for one of the plans.
fn incomplete_apply(log: &Log, plan_count: usize) -> Option<Finding> {
    if let Some(error) = &log.error {
        let message = format!("it failed, and may be half done: {error}");
        return Some(Code::ApplyFailed.fail(SUBJECT, message).risk(Risk::High));
    }
    if log.summaries == 0 && !log.has_started {
        return Some(shows_no_apply(SUBJECT));
    }
    if !log.has_completed(plan_count) {
        let message = format!(
            "the log shows {} of {plan_count} applies completing; it is cut off, or still being \
             written",
            log.summaries
        );
        return Some(Code::Unfinished.unproven(SUBJECT, message).retryable());
    }
    None
}

fn shows_no_apply(subject: &str) -> Finding {
    Code::Unfinished
        .unproven(subject, "the log shows no apply")
        .retryable()
        .fix("Give the output of `terraform apply`, with standard error.")
}

fn compare_operations(planned: &Planned, log: &Log, plan_count: usize, outcome: &mut Outcome) {
    // Until the apply has ended, an operation that the log lacks may be still to come.
    let has_ended = log.error.is_some() || log.has_completed(plan_count);
    if log.has_masked_address {
        outcome.push(masking::unproven(Code::Masked, SUBJECT, "address"));
    }
    // An operation that the log seems to lack may be one whose address is masked.
    let shows_all = has_ended && !log.has_masked_address;
    let operations: BTreeSet<&Operation> = planned.all.keys().chain(log.completed.keys()).collect();
    for operation in operations {
        let times_planned = planned.all.get(operation).unwrap_or(&0);
        let times_needed = times_planned - planned.optional.get(operation).unwrap_or(&0);
        let times_completed = log.completed.get(operation).unwrap_or(&0);
        // No log names what it forgets, and not every log names what it imports.
        let is_always_logged = !matches!(operation.step, Step::Forget | Step::Import);
        if times_completed > times_planned {
            outcome.push(not_planned(operation));
        } else if *times_completed < times_needed && shows_all && is_always_logged {
            outcome.push(not_applied(operation));
        }
    }
}

fn not_planned(operation: &Operation) -> Finding {
    let Operation { address, step } = operation;
    let risk = match step {
        Step::Delete => Risk::Critical,
        _ => Risk::High,
    };
    Code::NotPlanned
        .fail(address, format!("its {step} is not in the reviewed plan"))
        .risk(risk)
        .fix(USE_SAVED_PLAN)
}

fn not_applied(operation: &Operation) -> Finding {
    let Operation { address, step } = operation;
    let message = format!("the log does not show its planned {step} completing");
    Code::NotApplied
        .fail(address, message)
        .risk(Risk::Medium)
        .fix(USE_SAVED_PLAN)
}

fn compare_totals(planned: &Planned, invocations: usize, log: &Log, outcome: &mut Outcome) {
    if log.has_redacted_total {
        outcome.gap("The CI system has hidden a number in the apply's summary");
    }
    for &total in Total::VARIANTS {
        let (expected, optional) = match total.step() {
            Some(step) => (
                count_step(&planned.all, step),
                count_step(&planned.optional, step),
            ),
            None => (invocations as i64, 0),
        };
        let actual = match log.totals.get(&total) {
            Some(&actual) => actual,
            // Only OpenTofu counts what it forgets, so the lack of that number shows nothing.
            None if total == Total::Forgotten || log.has_redacted_total => continue,
            None => 0,
        };
        // What a log does name must be in its count, even where the plan left that open.
        let logged = total
            .step()
            .map_or(0, |step| count_step(&log.completed, step));
        let least = (expected - optional).max(logged.min(expected));
        let most = if log.has_started && optional > 0 && !log.has_masked_address {
            least
        } else {
            expected
        };
        if !(least..=most).contains(&actual) {
            let finding = Code::CountsDiffer
                .fail(SUBJECT, "its summary differs from the reviewed plan")
                .risk(Risk::High)
                .detail("expected", format!("{expected} {}", total.word()))
                .detail("actual", format!("{actual} {}", total.word()))
                .fix(USE_SAVED_PLAN);
            outcome.push(finding);
        }
    }
}

fn count_step(operations: &Operations, step: Step) -> i64 {
    let mut count = 0;
    for (operation, times) in operations {
        if operation.step == step {
            count += times;
        }
    }
    count
}
