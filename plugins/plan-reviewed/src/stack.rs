//! Compares one stack's plan with its reviewed plan, change by change.

use std::collections::BTreeMap;

use mergeproof_sdk::{Evidence, Finding, Outcome, Risk};
use serde_json::Value;
use shared::codes::FindingCode;
use shared::comparable;
use shared::comparison::{Comparison, Node, Tally};

use crate::REVIEW_AGAIN;
use crate::codes::Code;
use crate::outline::{Outline, Subject, Work};
use crate::settings::Settings;
use crate::trust::Trust;

/// The two plans of one stack, and what has been found so far.
pub struct Stack<'a> {
    pub reviewed: &'a Outline,
    pub current: &'a Outline,
    pub settings: &'a Settings,
    pub evidence: &'a Evidence,
    /// How the objects of the two plans compare.
    pub tally: Tally,
    pub trust: Trust,
    pub findings: Vec<Finding>,
}

/// One address can be in a plan twice, with an object that is left over from a failed replace.
type Key<'a> = (Subject, &'a str, Option<&'a str>);

fn key(work: &Work) -> Key<'_> {
    (work.subject, &work.address, work.deposed.as_deref())
}

impl<'a> Stack<'a> {
    pub fn new(
        reviewed: &'a Outline,
        current: &'a Outline,
        settings: &'a Settings,
        evidence: &'a Evidence,
    ) -> Self {
        Self {
            reviewed,
            current,
            settings,
            evidence,
            tally: Tally::default(),
            trust: Trust::default(),
            findings: Vec::new(),
        }
    }

    pub fn compare(mut self, outcome: &mut Outcome) {
        outcome.examined += self.current.work.len() as u64;
        // An action can be invoked several times, so each key has a list.
        let mut waiting = BTreeMap::<Key, Vec<&Work>>::new();
        for work in self.reviewed.work.iter().rev() {
            waiting.entry(key(work)).or_default().push(work);
        }
        for work in &self.current.work {
            match waiting.get_mut(&key(work)).and_then(Vec::pop) {
                Some(reviewed) => self.compare_work(reviewed, work),
                None => self.report_unreviewed(work),
            }
        }
        let has_other_object = !self.tally.different.is_empty();
        self.count_landmarks();
        let missing: Vec<&Work> = waiting.into_values().flatten().collect();
        self.check_missing_work(&missing);

        if self.tally.shows_another_stack() && !has_other_object {
            self.report_another_stack();
        }
        let has_work = !self.current.work.is_empty();
        if has_work && self.tally.same == 0 && !self.is_pulumi() {
            outcome.gap(
                "No existing object is in both plans, so only their values show that they are \
                 for one stack",
            );
        }
        self.trust.state_gaps(outcome);
        for finding in self.findings {
            match &self.current.source {
                Some(source) => outcome.push(finding.in_plan(&source.plan)),
                None => outcome.push(finding),
            }
        }
    }

    pub fn is_pulumi(&self) -> bool {
        let source = self.current.source.as_ref();
        source.is_some_and(|source| source.plan.tool == "pulumi")
    }

    pub fn comparison<'w>(&self, work: &'w Work) -> Comparison<'w> {
        Comparison {
            address: &work.address,
            is_digested: self.reviewed.is_digested,
            is_live: false,
        }
    }

    fn compare_work(&mut self, reviewed: &Work, work: &Work) {
        if !is_reviewed_effect(reviewed, work) || !self.is_reviewed_origin(reviewed, work) {
            let message = format!("the plan would {} it", work.describe());
            let finding = Code::NotReviewed
                .fail(
                    &work.address,
                    format!("{message}, which is not what was reviewed"),
                )
                .detail("expected", reviewed.describe())
                .detail("actual", work.describe());
            self.findings
                .push(finding.risk(risk(work)).fix(REVIEW_AGAIN));
            return;
        }
        let comparison = self.comparison(work);
        match self.tally.add(comparison, &reviewed.object, &work.object) {
            Some(false) => self.report_other_object(work),
            is_same_object => self.compare_values(reviewed, work, is_same_object.is_some()),
        }
    }

    /// A move or an import that the review had may be done by now, but none may be new.
    fn is_reviewed_origin(&self, reviewed: &Work, work: &Work) -> bool {
        let is_same_move =
            work.previous_address.is_none() || work.previous_address == reviewed.previous_address;
        let is_same_import = match (&reviewed.import, &work.import) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(expected), Some(actual)) => {
                let differences = self.comparison(work).at(&[], expected, actual);
                differences
                    .iter()
                    .all(|difference| difference.kind.is_compatible())
            }
        };
        is_same_move && is_same_import
    }

    fn report_unreviewed(&mut self, work: &Work) {
        if self.is_rest_of_replace(work) || self.changes_only_what_is_ignored(work) {
            return;
        }
        let message = format!(
            "the plan would {} it, and the reviewed plan did not",
            work.describe()
        );
        let finding = Code::NotReviewed.fail(&work.address, message);
        self.findings
            .push(finding.risk(risk(work)).fix(REVIEW_AGAIN));
    }

    /// A replace that created the new object and then stopped leaves the old one to be deleted.
    fn is_rest_of_replace(&mut self, work: &Work) -> bool {
        if work.deposed.is_none() || work.action != "delete" {
            return false;
        }
        let mut replaces = self
            .reviewed
            .work
            .iter()
            .filter(|reviewed| reviewed.effect == "create, delete");
        let comparison = self.comparison(work);
        replaces.any(|reviewed| {
            reviewed.address == work.address
                && Tally::default().add(comparison, &reviewed.object, &work.object) == Some(true)
        })
    }

    pub fn report_other_object(&mut self, work: &Work) {
        let finding = Code::OtherObject
            .fail(
                &work.address,
                "it is another object than the one that was reviewed",
            )
            .risk(Risk::High)
            .fix("Check that both plans are of one stack. If they are, have this plan reviewed.");
        self.findings.push(finding);
    }

    fn count_landmarks(&mut self) {
        let changed: BTreeMap<&str, &Work> = self
            .current
            .work
            .iter()
            .map(|work| (work.address.as_str(), work))
            .collect();
        for (address, expected) in &self.reviewed.landmarks {
            let actual: Value = match (
                self.current.unchanged.get(address),
                changed.get(address.as_str()),
            ) {
                (Some(change), _) => comparable::identity(&self.evidence.values(change).before),
                (None, Some(work)) => work.object.clone(),
                (None, None) => continue,
            };
            let comparison = Comparison {
                address,
                is_digested: self.reviewed.is_digested,
                is_live: false,
            };
            self.tally.add(comparison, expected, &actual);
        }
        if self.tally.same == 0 && self.lacks_every_landmark(&changed) {
            self.tally
                .different
                .extend(self.reviewed.landmarks.keys().cloned());
        }
    }

    /// A whole Terraform plan lists every object, even one that has moved or gone since.
    fn lacks_every_landmark(&self, changed: &BTreeMap<&str, &Work>) -> bool {
        if !self.current.is_complete || self.is_pulumi() {
            return false;
        }
        let mut addresses = self.reviewed.landmarks.keys();
        addresses.all(|address| {
            !self.current.unchanged.contains_key(address) && !changed.contains_key(address.as_str())
        })
    }

    fn report_another_stack(&mut self) {
        let message = format!(
            "{} of the {} objects that were compared are not the reviewed plan's, such as {}",
            self.tally.different.len(),
            self.tally.different.len() + self.tally.same,
            self.tally.different[0]
        );
        let finding = Code::OtherStack
            .unproven("plan", message)
            .fix("Check that both plans are of one stack. If they are, have this plan reviewed.");
        self.findings.push(finding);
    }
}

fn is_reviewed_effect(reviewed: &Work, work: &Work) -> bool {
    // The change's own code can write the reviewed plan, and pass a database off as something else.
    if reviewed.resource_type != work.resource_type {
        return false;
    }
    if reviewed.effect == work.effect {
        return reviewed.action == work.action;
    }
    // An apply that stopped halfway through a replace has deleted the object already.
    let is_second_half = reviewed.effect == "delete, create" && work.effect == "create";
    // A replace that only an unknown value forced is not needed if that value stays the same.
    let mut causes = reviewed.replace_paths.iter();
    let was_in_doubt = !reviewed.replace_paths.is_empty()
        && causes.all(|path| matches!(reviewed.after.at(path), Node::Unknown));
    reviewed.action == "replace" && (is_second_half || was_in_doubt && work.effect == "update")
}

fn risk(work: &Work) -> Risk {
    match work.action.as_str() {
        _ if work.subject == Subject::Output => Risk::Low,
        "delete" | "replace" => Risk::Critical,
        _ => Risk::High,
    }
}
