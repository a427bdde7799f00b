//! Compares the values that a plan knew with those that its follow-up shows to exist.
//!
//! An empty follow-up only shows that some code matches what exists. That may not be the code that
//! was planned.

use std::collections::BTreeSet;

use mergeproof_sdk::{Action, Change, Evidence, Finding, Outcome, Path, Risk, Step, show_path};
use shared::codes::FindingCode;
use shared::comparable;
use shared::comparison::{Comparison, Difference, Kind, Node, Tally, place, some_of};
use shared::configuration::Configuration;

use crate::codes::Code;
use crate::follow_up::FOLLOW_UP;
use crate::pairs::is_removed;
use crate::settings::Settings;

const FIND_OUT: &str = "Find out what was applied. If something else changes this value, list it \
                        under `ignore`.";
/// If a plan does not show its code, an attribute with one of these words is taken for one that the
/// provider keeps up to date.
const WORDS_OF_STATUS: [&str; 12] = [
    "at",
    "date",
    "etag",
    "fingerprint",
    "generation",
    "last",
    "latest",
    "modified",
    "state",
    "status",
    "time",
    "timestamp",
];

/// The types that are most often replaced with no change to their values.
const TYPES_WITH_RANDOM_IDS: [&str; 4] = [
    "aws_ebs_volume",
    "aws_instance",
    "null_resource",
    "terraform_data",
];

/// One plan's comparison with its follow-up.
pub struct Live<'a> {
    settings: &'a Settings,
    evidence: &'a Evidence,
    planned_code: Configuration,
    current_code: Configuration,
    findings: Vec<Finding>,
    secrets: BTreeSet<String>,
    normalised: BTreeSet<String>,
    ignored: BTreeSet<String>,
}

/// One resource, at each of three moments.
struct Sides<'a> {
    change: &'a Change,
    before: Node,
    planned: Node,
    live: Node,
}

impl<'a> Live<'a> {
    pub fn new(plan: u32, follow_up: u32, settings: &'a Settings, evidence: &'a Evidence) -> Self {
        Self {
            settings,
            evidence,
            planned_code: Configuration::new("plan", plan),
            current_code: Configuration::new(FOLLOW_UP, follow_up),
            findings: Vec::new(),
            secrets: BTreeSet::new(),
            normalised: BTreeSet::new(),
            ignored: BTreeSet::new(),
        }
    }

    /// `existing` is the follow-up's entry at the address of `change`.
    pub fn compare(&mut self, change: &Change, existing: &Change, tally: &mut Tally) {
        let address = &change.address;
        if is_removed(change) {
            if change.deposed.is_none() && existing.action != Action::Create {
                self.fail(
                    Code::NotLive,
                    address,
                    format!("it is still there after its {}", change.action.word()),
                );
            }
            return;
        }
        let values = self.evidence.values(change);
        let found = self.evidence.values(existing);
        let comparison = Comparison {
            address,
            is_digested: false,
            is_live: true,
        };
        let identity = comparable::identity(&found.before);
        if matches!(change.action, Action::Update | Action::NoOp) {
            if tally.add(comparison, &comparable::identity(&values.after), &identity) == Some(false)
            {
                self.fail(
                    Code::OtherStack,
                    address,
                    "the follow-up plan has another object at this address".into(),
                );
                return;
            }
        } else if has_kept_random_id(change, &values.before, &identity)
            && values.is_unknown(&[Step::Key("id".into())])
        {
            self.fail(
                Code::NotLive,
                address,
                "the object that was to be replaced is still there".into(),
            );
            return;
        }

        let sides = Sides {
            change,
            before: Node::of_plan(values.before, &values.masked_before, &[]),
            planned: Node::of_plan(values.after, &values.masked_after, &values.unknown),
            live: Node::of_plan(found.before, &found.masked_before, &[]),
        };
        for difference in comparison.at(&[], &sides.planned, &sides.live) {
            self.sort_out(&difference, &sides);
        }
    }

    fn sort_out(&mut self, difference: &Difference, sides: &Sides) {
        let Difference { path, kind } = difference;
        let address = &sides.change.address;
        let places = match kind {
            Kind::WasUnknown | Kind::StillUnknown => return,
            Kind::Reordered => &mut self.normalised,
            Kind::Secret | Kind::MaskedInOne => &mut self.secrets,
            _ if self.settings.ignore.covers(address, path) => &mut self.ignored,
            Kind::Respelt if !is_old_value(path, sides) => &mut self.normalised,
            Kind::Filled if !is_old_value(path, sides) && !self.is_newly_set(address, path) => {
                &mut self.normalised
            }
            Kind::Differs if self.is_providers_own(path, sides) => &mut self.normalised,
            _ => return self.report(path, sides),
        };
        places.insert(place(address, path));
    }

    fn is_newly_set(&self, address: &str, path: &[Step]) -> bool {
        let attribute = top_attribute(path);
        self.planned_code.sets(address, attribute, self.evidence) == Some(false)
            && self.current_code.sets(address, attribute, self.evidence) == Some(true)
    }

    /// An update carries over what the provider last reported, such as a time or a status.
    fn is_providers_own(&self, path: &[Step], sides: &Sides) -> bool {
        let is_carried_over = sides.before.at(path).to_value() == sides.planned.at(path).to_value();
        if !is_carried_over {
            return false;
        }
        let address = &sides.change.address;
        let attribute = top_attribute(path);
        // Kubernetes keeps its counters inside a block that the code sets.
        if attribute == "metadata"
            && matches!(path.last(), Some(Step::Key(key)) if key == "generation" || key == "resource_version")
        {
            return true;
        }
        let codes = [&self.planned_code, &self.current_code];
        match codes.map(|code| code.sets(address, attribute, self.evidence)) {
            [Some(true), _] | [_, Some(true)] => false,
            [Some(false), Some(false)] => true,
            _ => attribute
                .split('_')
                .any(|word| WORDS_OF_STATUS.contains(&word)),
        }
    }

    fn report(&mut self, path: &Path, sides: &Sides) {
        let message = format!(
            "`{}` does not have the value that was planned",
            show_path(path)
        );
        let finding = Code::NotLive
            .fail(&sides.change.address, message)
            .detail("expected", sides.planned.at(path).show())
            .detail("actual", sides.live.at(path).show());
        self.findings.push(finding.risk(Risk::High).fix(FIND_OUT));
    }

    fn fail(&mut self, code: Code, address: &str, message: String) {
        let finding = code.fail(address, message).risk(Risk::High);
        self.findings
            .push(finding.fix("Give the plan and the follow-up of one apply of one stack."));
    }

    /// States what could not be compared, and gives the findings.
    pub fn finish(self, outcome: &mut Outcome) -> Vec<Finding> {
        for (places, what) in [
            (
                &self.secrets,
                "These values are secret, so they were not compared with what exists",
            ),
            (
                &self.normalised,
                "These values differ from the plan's in a way that is taken to be the provider's doing",
            ),
            (
                &self.ignored,
                "These values differ from the plan's, and the policy ignores them",
            ),
        ] {
            if !places.is_empty() {
                outcome.gap(format!("{what}: {}", some_of(places)));
            }
        }
        self.findings
    }
}

/// Whether the plan changed this value, and the old one is still there.
fn is_old_value(path: &[Step], sides: &Sides) -> bool {
    sides.change.action == Action::Update
        && sides.before.at(path).to_value() == sides.live.at(path).to_value()
}

/// A new object may get its predecessor's id if that is made from its name, but not if it is random.
fn has_kept_random_id(
    change: &Change,
    before: &serde_json::Value,
    live: &serde_json::Value,
) -> bool {
    let id = before["id"].as_str().unwrap_or_default();
    let is_random = TYPES_WITH_RANDOM_IDS.contains(&change.resource_type.as_str());
    change.action == Action::Replace && is_random && live["id"] == id
}

fn top_attribute(path: &[Step]) -> &str {
    match path.first() {
        Some(Step::Key(attribute)) => attribute,
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use mergeproof_sdk::testing::Fake;
    use serde_json::json;
    use test_case::test_case;

    use super::*;
    use crate::tests::{keep, with_code};

    #[test_case("zone" => Vec::<String>::new(); "set it too")]
    #[test_case("size" => vec!["not-live"]; "left it out")]
    fn the_code_sets_a_value_that_was_null_and_the_planned_code(configured: &str) -> Vec<String> {
        let plan = Fake::default().create("t.a", json!({"zone": null}));
        let both = keep(plan.and_plan("follow-up"), "t.a", json!({"zone": "a"}));
        let earlier: Evidence = with_code(both.clone(), configured).into();
        let evidence: Evidence = with_code(both, "zone").into();
        let settings = Settings::default();
        let mut live = Live::new(0, 0, &settings, &evidence);
        // A fake has one configuration for all its plans, so the planned one is read from another.
        live.planned_code.sets("t.a", "zone", &earlier);

        let existing = evidence.section(FOLLOW_UP, mergeproof_sdk::Section::Unchanged);
        live.compare(
            &evidence.changes("plan")[0],
            &existing[0],
            &mut Tally::default(),
        );
        live.findings.into_iter().map(|found| found.code).collect()
    }
}
