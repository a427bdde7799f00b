//! Pairs each applied plan with its follow-up, and ties the two together by their objects' ids.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Action, Change, Evidence, Finding, Outcome, Plan, Risk, Section};
use shared::codes::FindingCode;
use shared::comparable;
use shared::comparison::{self, Comparison, Tally};

use crate::codes::Code;
use crate::follow_up::FOLLOW_UP;
use crate::live::Live;
use crate::settings::Settings;

const PLAN_AGAIN: &str = "Plan the same stack again, without -target or -refresh-only.";

/// The resources of one plan, without its data sources.
#[derive(Default)]
struct Listed {
    position: u32,
    changed: Vec<Change>,
    unchanged: Vec<Change>,
}

/// A plan that was applied, and the follow-up of the same stack. That is empty if there is none.
pub struct Pair {
    plan: Plan,
    applied: Listed,
    follow_up: Listed,
}

pub fn read(evidence: &Evidence) -> Vec<Pair> {
    let applied = Listed::of(evidence, "plan");
    let mut follow_ups = Listed::of(evidence, FOLLOW_UP);
    let partners = if applied.len() == 1 && follow_ups.len() == 1 {
        vec![Some(0)]
    } else {
        let first: Vec<_> = applied
            .iter()
            .map(|plan| plan.marks("plan", evidence))
            .collect();
        let second: Vec<_> = follow_ups
            .iter()
            .map(|plan| plan.marks(FOLLOW_UP, evidence))
            .collect();
        comparison::pair_plans(&first, &second)
    };
    let mut pairs = Vec::new();
    for ((plan, applied), partner) in evidence
        .plans("plan")
        .into_iter()
        .zip(applied)
        .zip(partners)
    {
        let follow_up = partner.map(|position| std::mem::take(&mut follow_ups[position]));
        pairs.push(Pair {
            plan,
            applied,
            follow_up: follow_up.unwrap_or_default(),
        });
    }
    pairs
}

impl Listed {
    fn of(evidence: &Evidence, input: &str) -> Vec<Self> {
        let positions = 0..evidence.plans(input).len() as u32;
        let mut plans: Vec<Self> = positions
            .map(|position| Self {
                position,
                ..Self::default()
            })
            .collect();
        for change in evidence
            .changes(input)
            .into_iter()
            .filter(comparison::is_managed)
        {
            plans[change.plan as usize].changed.push(change);
        }
        for change in evidence
            .section(input, Section::Unchanged)
            .into_iter()
            .filter(comparison::is_managed)
        {
            plans[change.plan as usize].unchanged.push(change);
        }
        plans
    }

    fn all(&self) -> impl Iterator<Item = &Change> {
        self.changed.iter().chain(&self.unchanged)
    }

    /// What tells it from the other plans of its input.
    fn marks(&self, input: &str, evidence: &Evidence) -> BTreeSet<String> {
        let mut marks: BTreeSet<String> = self.all().map(|change| change.address.clone()).collect();
        marks.extend(
            evidence
                .plan_stack(input, self.position)
                .map(|unit| format!("unit {unit}")),
        );
        for change in comparison::landmarks(self.all()) {
            let identity = comparable::identity(&evidence.values(change).before);
            marks.insert(format!("{} {identity}", change.address));
        }
        marks
    }
}

impl Pair {
    pub fn check(&self, settings: &Settings, evidence: &Evidence, outcome: &mut Outcome) {
        let listed = self
            .follow_up
            .all()
            .filter(|change| change.deposed.is_none());
        let existing: BTreeMap<&str, &Change> = listed
            .map(|change| (change.address.as_str(), change))
            .collect();
        let findings = match self.first_unmentioned(&existing) {
            Some(address) => {
                let message = format!("does not mention {address}, which the reviewed plan has");
                vec![
                    Code::IncompletePlan
                        .unproven(FOLLOW_UP, message)
                        .fix(PLAN_AGAIN),
                ]
            }
            None => self.compare(&existing, settings, evidence, outcome),
        };
        for finding in findings {
            outcome.push(finding.in_plan(&self.plan));
        }
    }

    /// A follow-up that lacks a resource is for another stack, or was made with `-target` or
    /// `-refresh-only`.
    fn first_unmentioned(&self, existing: &BTreeMap<&str, &Change>) -> Option<&str> {
        let kept = self.applied.all().filter(|change| !is_removed(change));
        let mut addresses = kept.map(|change| change.address.as_str());
        addresses.find(|address| !existing.contains_key(address))
    }

    fn compare(
        &self,
        existing: &BTreeMap<&str, &Change>,
        settings: &Settings,
        evidence: &Evidence,
        outcome: &mut Outcome,
    ) -> Vec<Finding> {
        let mut tally = Tally::default();
        let mut live = Live::new(
            self.applied.position,
            self.follow_up.position,
            settings,
            evidence,
        );
        for change in &self.applied.changed {
            if let Some(object) = existing.get(change.address.as_str()) {
                live.compare(change, object, &mut tally);
            }
        }
        let has_other_object = !tally.different.is_empty();
        for change in comparison::landmarks(self.applied.unchanged.iter()) {
            let address = &change.address;
            let comparison = Comparison {
                address,
                is_digested: false,
                is_live: true,
            };
            let planned = comparable::identity(&evidence.values(change).before);
            let found = comparable::identity(&evidence.values(existing[address.as_str()]).before);
            tally.add(comparison, &planned, &found);
        }

        let mut findings = live.finish(outcome);
        if tally.shows_another_stack() && !has_other_object {
            let message = format!(
                "it has other objects than the plan, such as {}",
                tally.different[0]
            );
            findings.push(
                Code::OtherStack
                    .unproven(FOLLOW_UP, message)
                    .fix(PLAN_AGAIN),
            );
        }
        if tally.same == 0 && !self.applied.changed.is_empty() {
            outcome.gap(
                "No object that existed before the apply ties the follow-up plan to this stack",
            );
        }
        self.state_strangers(existing, outcome);
        findings
    }

    /// A later change may have been applied since, so these are no fault of this one's.
    fn state_strangers(&self, existing: &BTreeMap<&str, &Change>, outcome: &mut Outcome) {
        let mut strangers: BTreeSet<String> =
            existing.keys().map(|address| address.to_string()).collect();
        for change in self.applied.all() {
            strangers.remove(&change.address);
        }
        if self.plan.complete && !strangers.is_empty() {
            outcome.gap(format!(
                "These objects exist, and were not in the plan: {}",
                comparison::some_of(&strangers)
            ));
        }
    }
}

pub fn is_removed(change: &Change) -> bool {
    matches!(change.action, Action::Delete | Action::Forget)
}

/// A URN starts with its stack and its project, and is all that a preview with no changes shows.
pub fn check_pulumi_stack(evidence: &Evidence, outcome: &mut Outcome) {
    let stacks_of = |input| -> BTreeSet<String> {
        let mut listed = evidence.changes(input);
        listed.extend(evidence.section(input, Section::Unchanged));
        listed
            .iter()
            .map(|change| stack_of(&change.address))
            .collect()
    };
    let followed_up = stacks_of(FOLLOW_UP);
    if followed_up.is_empty() {
        outcome.gap("The follow-up preview lists no resource, so it does not show its stack");
    } else if let Some(stack) = stacks_of("plan").difference(&followed_up).next() {
        let finding = Code::OtherStack.fail(FOLLOW_UP, format!("it is not a preview of {stack}"));
        outcome.push(
            finding
                .risk(Risk::High)
                .fix("Preview the same stack again."),
        );
    }
    outcome.gap("A Pulumi preview does not show the values that exist; the update's events, as `apply-log`, show what was applied");
}

fn stack_of(urn: &str) -> String {
    let parts: Vec<&str> = urn.split("::").take(2).collect();
    parts.join("::")
}

#[cfg(test)]
mod tests {
    use mergeproof_sdk::testing::Fake;
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    #[test_case("t.app", "dev-1"; "by their ids")]
    #[test_case("t.dns", "prod-1"; "by their addresses")]
    fn the_plans_of_two_units_are_told_apart(address: &str, id: &str) {
        let unit = |plan: Fake, address: &str, id: &str| {
            plan.update(address, json!({"id": id}), json!({"id": id}))
        };
        // A fake has one plan to an input, so each unit gets an input of its own.
        let fake = unit(Fake::default().plan("prod"), "t.app", "prod-1");
        let evidence = unit(fake.and_plan("other"), address, id).into();
        let marks = |input| Listed::of(&evidence, input)[0].marks(input, &evidence);
        let partners = comparison::pair_plans(
            &[marks("prod"), marks("other")],
            &[marks("other"), marks("prod")],
        );
        assert_eq!(partners, [Some(1), Some(0)]);
    }
}
