//! What is compared of a plan, in one shape for a plan's file and for a receipt.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Change, Evidence, Path, Plan, Section, Step};
use serde_json::Value;
use shared::addresses::{self, Configured};
use shared::comparable::{self, RandomNames};
use shared::comparison::{self, Node, Objects};

/// One plan. The default stands in for a plan that is missing.
#[derive(Default)]
pub struct Outline {
    /// `None` for a plan in a receipt.
    pub source: Option<Source>,
    pub is_digested: bool,
    pub is_complete: bool,
    /// The Terragrunt unit, or the stack.
    pub unit: Option<String>,
    pub work: Vec<Work>,
    /// By address. A receipt has none.
    pub unchanged: BTreeMap<String, Change>,
    pub landmarks: Objects,
    pub random_names: RandomNames,
    /// Few comparisons need it, so a plan's is read on demand.
    pub configured: OnceCell<Configured>,
}

/// Where a plan is in the evidence.
pub struct Source {
    input: &'static str,
    position: u32,
    pub plan: Plan,
}

/// One thing that a plan does, to a resource, an output or through an action.
pub struct Work {
    pub address: String,
    pub deposed: Option<String>,
    pub subject: Subject,
    pub resource_type: String,
    /// As `Action::word` gives it.
    pub action: String,
    /// As `comparable::effect` gives it.
    pub effect: String,
    pub previous_address: Option<String>,
    /// What an import reads.
    pub import: Option<Node>,
    /// The identity of the object that exists before the change.
    pub object: Value,
    pub before: Node,
    pub after: Node,
    pub changed: Vec<Path>,
    pub replace_paths: Vec<Path>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Resource,
    Output,
    Action,
}

impl Outline {
    pub fn of_plans(evidence: &Evidence, input: &'static str) -> Vec<Self> {
        let mut outlines = Vec::new();
        for (position, plan) in (0..).zip(evidence.plans(input)) {
            outlines.push(Self {
                is_complete: plan.complete,
                unit: evidence.plan_stack(input, position),
                source: Some(Source {
                    input,
                    position,
                    plan,
                }),
                ..Self::default()
            });
        }
        let unchanged = evidence.section(input, Section::Unchanged);
        for change in evidence.changes(input).iter().chain(&unchanged) {
            if comparable::is_pulumi(&change.address) {
                let names = &mut outlines[change.plan as usize].random_names;
                names.learn(&change.address, &evidence.values(change).after);
            }
        }
        for (section, subject) in [
            (Section::Changes, Subject::Resource),
            (Section::Outputs, Subject::Output),
            (Section::Invocations, Subject::Action),
        ] {
            for change in evidence.section(input, section) {
                let outline = &mut outlines[change.plan as usize];
                let work = Work::of_change(&change, subject, &outline.random_names, evidence);
                outline.work.push(work);
            }
        }
        for change in unchanged {
            let unchanged = &mut outlines[change.plan as usize].unchanged;
            unchanged.insert(change.address.clone(), change);
        }
        for outline in &mut outlines {
            for change in comparison::landmarks(outline.unchanged.values()) {
                let identity = comparable::identity(&evidence.values(change).before);
                outline.landmarks.insert(change.address.clone(), identity);
            }
        }
        outlines
    }

    /// Whether the code sets this top-level attribute. `None` if the plan does not show its code.
    pub fn configures(&self, address: &str, attribute: &str, evidence: &Evidence) -> Option<bool> {
        let configured = self.configured.get_or_init(|| match &self.source {
            Some(source) => {
                addresses::configured(&evidence.configuration(source.input, source.position).value)
            }
            None => Configured::new(),
        });
        let attributes = configured.get(&addresses::without_keys(address))?;
        Some(attributes.contains(attribute))
    }

    /// What tells it from the other plans of its input.
    fn marks(&self) -> BTreeSet<String> {
        let mut marks = BTreeSet::new();
        marks.extend(self.unit.iter().map(|unit| format!("unit {unit}")));
        let changed = self.work.iter().map(|work| (&work.address, &work.object));
        for (address, object) in changed.chain(&self.landmarks) {
            let mut object = object.clone();
            if !self.is_digested {
                comparable::digest_leaves(address, &mut object);
            }
            marks.insert(format!("{address} {object}"));
        }
        marks
    }
}

/// For each current plan, the position of the reviewed plan of the same stack.
pub fn pair(current: &[Outline], reviewed: &[Outline]) -> Vec<Option<usize>> {
    if current.len() == 1 && reviewed.len() == 1 {
        return vec![Some(0)];
    }
    let current: Vec<_> = current.iter().map(Outline::marks).collect();
    let reviewed: Vec<_> = reviewed.iter().map(Outline::marks).collect();
    comparison::pair_plans(&current, &reviewed)
}

impl Work {
    pub fn of_change(
        change: &Change,
        subject: Subject,
        random_names: &RandomNames,
        evidence: &Evidence,
    ) -> Self {
        let address = &change.address;
        let action = change.action.word();
        let mut values = evidence.values(change);
        random_names.drop_from(&mut values.before);
        random_names.drop_from(&mut values.after);
        let mut changed = evidence.changed_paths(change);
        changed.iter_mut().for_each(stop_at_masked_key);
        let masked_import = if values.is_import_id_masked {
            vec![Path::new()]
        } else {
            Vec::new()
        };
        let import = Node::of_plan(values.import_id, &masked_import, &[]);
        Self {
            address: address.clone(),
            deposed: change.deposed.clone(),
            subject,
            resource_type: change.resource_type.clone(),
            action: action.into(),
            effect: comparable::effect(address, action, &change.steps, change.reason.as_deref()),
            previous_address: change.previous_address.clone(),
            import: change.imported.then_some(import),
            object: comparable::identity(&values.before),
            before: Node::of_plan(values.before, &values.masked_before, &[]),
            after: Node::of_plan(values.after, &values.masked_after, &values.unknown),
            changed,
            replace_paths: change.replace_paths.clone(),
        }
    }

    pub fn removes(&self) -> bool {
        self.action == "delete" || self.action == "forget"
    }

    /// Whether every value of `after` is written, and not only those that differ.
    pub fn makes_anew(&self) -> bool {
        !self.removes() && self.action != "update" && self.action != "no-op"
    }

    /// What it does, for a message.
    pub fn describe(&self) -> String {
        match (&self.previous_address, &self.import) {
            (Some(previous), _) if self.action == "no-op" => format!("move from {previous}"),
            (_, Some(_)) if self.action == "no-op" => "import".into(),
            _ if self.action == "replace" => format!("replace ({})", self.effect),
            _ => self.effect.clone(),
        }
    }
}

/// A map with a masked key is compared as a whole.
fn stop_at_masked_key(path: &mut Path) {
    let is_masked = |step: &Step| matches!(step, Step::Key(key) if comparable::has_token(key));
    if let Some(position) = path.iter().position(is_masked) {
        path.truncate(position);
    }
}

#[cfg(test)]
mod tests {
    use super::{Outline, pair};

    #[test]
    fn a_unit_that_was_not_reviewed_has_no_partner() {
        let unit = |name: &str| Outline {
            unit: Some(name.into()),
            ..Outline::default()
        };
        let partners = pair(&[unit("dns"), unit("app")], &[unit("app")]);
        assert_eq!(partners, [None, Some(0)]);
    }
}
