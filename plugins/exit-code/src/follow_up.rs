//! The follow-up plan, which is made after the apply and shows what is still to do.

use mergeproof_sdk::{Action, Change, Evidence, Outcome, Plan, Risk, Section};
use shared::codes::FindingCode;

use crate::codes::Code;
use crate::pairs;
use crate::settings::Settings;
use crate::tools::Meaning;

/// The evidence's name, which is also the subject of findings about a plan as a whole.
pub const FOLLOW_UP: &str = "follow-up";

/// The plans that were given as `follow-up`. There may be none.
pub struct FollowUp {
    plans: Vec<Plan>,
    /// Everything that they would still do.
    changes: Vec<Change>,
}

impl FollowUp {
    /// Reads the plans. `exit` is what the exit code that came with them means.
    pub fn read(evidence: &Evidence, exit: Meaning) -> Self {
        let mut changes = Vec::new();
        for section in [Section::Changes, Section::Outputs, Section::Invocations] {
            changes.extend(evidence.section(FOLLOW_UP, section));
        }
        // A refresh-only plan exits with 2 and lists nothing but drift, so drift is its change.
        if changes.is_empty() && exit == Meaning::Changes {
            changes = evidence.section(FOLLOW_UP, Section::Drift);
        }
        Self {
            plans: evidence.plans(FOLLOW_UP),
            changes,
        }
    }

    pub fn is_given(&self) -> bool {
        !self.plans.is_empty()
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn resource_count(&self) -> u64 {
        self.plans.iter().map(|plan| plan.resources).sum()
    }

    /// Adds a finding for each thing that the plans would still do.
    pub fn report_left_over_changes(&self, outcome: &mut Outcome) {
        for change in &self.changes {
            let message = format!("the follow-up plan would still {} it", verb(change));
            let finding = Code::LeftOver
                .fail(&change.address, message)
                .in_plan(&self.plans[change.plan as usize])
                .risk(Risk::Medium)
                .fix("Find out why the apply left it, or why it changes on every plan.");
            outcome.push(finding);
        }
    }

    /// Adds a finding for each plan that itself says that it is partial.
    pub fn report_partial_plans(&self, outcome: &mut Outcome) {
        for plan in &self.plans {
            if !plan.complete {
                let finding = Code::IncompletePlan
                    .unproven(FOLLOW_UP, "leaves work out; plan again without -target")
                    .in_plan(plan);
                outcome.push(finding);
            }
        }
    }

    /// Holds what the follow-up shows to exist to the plan that was applied.
    pub fn compare_with_plan(
        &self,
        settings: &Settings,
        evidence: &Evidence,
        outcome: &mut Outcome,
    ) {
        if !evidence.has("plan") {
            return;
        }
        // Pulumi's preview omits most of what stays the same, so an absence there shows nothing.
        if self.plans.iter().any(|plan| plan.tool != "terraform") {
            pairs::check_pulumi_stack(evidence, outcome);
            return;
        }
        for pair in pairs::read(evidence) {
            pair.check(settings, evidence, outcome);
        }
    }
}

/// A change with no action is listed only because its resource is imported or moves.
fn verb(change: &Change) -> &'static str {
    match change.action {
        Action::NoOp if change.imported => "import",
        Action::NoOp => "move",
        action => action.word(),
    }
}
