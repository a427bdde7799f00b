//! A plan as a rule sees it.

use std::rc::Rc;

use jaq_json::Val;
use mergeproof_sdk::{Action, Change, Evidence, Masked, Plan, Section, Step};
use serde_json::json;
use shared::masking::Marked;

use super::references::Instances;
use super::{Item, change};
use crate::facts::Facts;
use crate::fields::{ChangeField, PlanField, Reads};
use crate::hidden::{Hidden, Resource, find_masked};
use crate::program::to_jaq;

/// What rules read and a plan does not show. Each holds the cause and the fix.
#[derive(Clone, Copy, Default)]
pub struct Lacks {
    configuration: Option<&'static str>,
    variables: Option<&'static str>,
    unchanged: Option<&'static str>,
    resources: Option<&'static str>,
}

const FROM_PULUMI: &str = "a Pulumi preview has no such part; keep the rule to Terraform's stacks";
const CUT_OUT: &str = "the plan lacks that part; give all that `terraform show -json` prints";
const TARGETED: &str = "the plan leaves resources out; plan again without `-target`";
const NO_SAMES: &str = "the preview leaves them out; run `pulumi preview` with `--show-sames`";

impl Lacks {
    /// The first of these fields that the plan cannot fill, and why.
    pub fn among(&self, reads: &Reads) -> Option<(&'static str, &'static str)> {
        let has = |field| reads.plan.contains(&field);
        let fields = [
            (
                "configuration",
                has(PlanField::Configuration),
                self.configuration,
            ),
            (
                "references",
                reads.has(ChangeField::References),
                self.configuration,
            ),
            ("variables", has(PlanField::Variables), self.variables),
            ("unchanged", has(PlanField::Unchanged), self.unchanged),
            ("resources", has(PlanField::Resources), self.resources),
        ];
        for (name, is_read, why) in fields {
            if is_read && let Some(why) = why {
                return Some((name, why));
            }
        }
        None
    }
}

/// One plan, of which only the parts in `reads` are fetched.
pub struct PlanReader<'a> {
    input_name: &'a str,
    plan: &'a Plan,
    reads: &'a Reads,
    evidence: &'a Evidence,
    pub changes: Vec<Change>,
    unchanged: Vec<Change>,
    outputs: Vec<Change>,
    invocations: Vec<Change>,
    configuration: Masked,
    variables: Masked,
    instances: Option<Instances>,
    facts: Facts,
    lacks: Lacks,
}

impl<'a> PlanReader<'a> {
    pub fn of_each(
        input_name: &'a str,
        plans: &'a [Plan],
        reads: &'a Reads,
        evidence: &'a Evidence,
    ) -> Vec<Self> {
        let mut readers = Vec::new();
        for (position, plan) in (0..).zip(plans) {
            let mut reader = Self {
                input_name,
                plan,
                reads,
                evidence,
                changes: Vec::new(),
                unchanged: Vec::new(),
                outputs: Vec::new(),
                invocations: Vec::new(),
                configuration: Masked::default(),
                variables: Masked::default(),
                instances: None,
                facts: Facts::new(evidence.plan_stack(input_name, position), evidence.commit()),
                lacks: Lacks::default(),
            };
            reader.fetch_code(position);
            readers.push(reader);
        }

        let has = |field| reads.plan.contains(&field);
        let section = |is_read, section| match is_read {
            true => evidence.section(input_name, section),
            false => Vec::new(),
        };
        let reads_references = reads.has(ChangeField::References);
        for change in evidence.changes(input_name) {
            readers[change.plan as usize].changes.push(change);
        }
        for change in section(
            has(PlanField::Unchanged) || reads_references,
            Section::Unchanged,
        ) {
            readers[change.plan as usize].unchanged.push(change);
        }
        for change in section(has(PlanField::Outputs), Section::Outputs) {
            readers[change.plan as usize].outputs.push(change);
        }
        for change in section(has(PlanField::Invocations), Section::Invocations) {
            readers[change.plan as usize].invocations.push(change);
        }
        for reader in &mut readers {
            reader.lacks.unchanged = reader.why_unchanged_are_missing();
            reader.lacks.resources = (!reader.plan.complete).then_some(TARGETED);
            if reads_references {
                let resources = reader.changes.iter().chain(&reader.unchanged);
                reader.instances = Some(Instances::new(resources));
            }
        }
        readers
    }

    fn fetch_code(&mut self, position: u32) {
        let reads_variables = self.reads.plan.contains(&PlanField::Variables);
        let reads_configuration = self.reads.plan.contains(&PlanField::Configuration);
        if !reads_variables && !reads_configuration && !self.reads.has(ChangeField::References) {
            return;
        }
        let why = if self.is_from_pulumi() {
            FROM_PULUMI
        } else {
            CUT_OUT
        };
        self.configuration = self.evidence.configuration(self.input_name, position);
        let root_module = &self.configuration.value["root_module"];
        if root_module.is_null() {
            self.lacks.configuration = Some(why);
        }
        self.variables = self.evidence.variables(self.input_name, position);
        if self.variables.value.is_null() {
            // Terraform leaves the part out if the code declares no variables.
            self.variables.value = json!({});
            if root_module.is_null() || !root_module["variables"].is_null() {
                self.lacks.variables = Some(why);
            }
        }
    }

    fn is_from_pulumi(&self) -> bool {
        self.plan.tool == "pulumi"
    }

    fn why_unchanged_are_missing(&self) -> Option<&'static str> {
        if !self.plan.complete {
            return Some(TARGETED);
        }
        // Pulumi counts the stack itself as a resource.
        let listed = self.changes.len() + self.unchanged.len() + 1;
        let lists_sames = self.unchanged.iter().any(|it| it.action == Action::NoOp);
        let omits_sames = !lists_sames && self.plan.resources > listed as u64;
        (self.is_from_pulumi() && omits_sames).then_some(NO_SAMES)
    }

    fn read(&self, change: &Change) -> (Val, Vec<Hidden>) {
        change::read(change, self.reads, self.instances.as_ref(), self.evidence)
    }

    pub fn change_item(&self, change: &Change) -> Item<'a> {
        let (value, hidden) = self.read(change);
        Item {
            subject: change.address.clone(),
            value,
            hidden,
            facts: self.facts.clone(),
            resource_type: change.resource_type.clone(),
            plan: Some(self.plan),
            lacks: self.lacks,
        }
    }

    pub fn item(&self) -> Item<'a> {
        Item {
            plan: Some(self.plan),
            lacks: self.lacks,
            ..joined_item(self.input_name, std::slice::from_ref(self))
        }
    }
}

/// These plans as one item. There is at least one, and only one if its code is read.
pub fn joined_item(input_name: &str, readers: &[PlanReader]) -> Item<'static> {
    let first = &readers[0];
    let mut hidden = Vec::new();
    let mut members = Vec::new();
    for &field in &first.reads.plan {
        let name = <&str>::from(field);
        let value = match field {
            PlanField::Resources => {
                let count: u64 = readers.iter().map(|reader| reader.plan.resources).sum();
                to_jaq(&count.into())
            }
            PlanField::Changes => resources(name, readers, |it| &it.changes, &mut hidden),
            PlanField::Unchanged => resources(name, readers, |it| &it.unchanged, &mut hidden),
            PlanField::Outputs => addresses(readers.iter().flat_map(|it| &it.outputs)),
            PlanField::Invocations => addresses(readers.iter().flat_map(|it| &it.invocations)),
            PlanField::Configuration => code(name, &first.configuration, &mut hidden),
            PlanField::Variables => code(name, &first.variables, &mut hidden),
        };
        members.push((Val::from(name.to_owned()), value));
    }
    Item {
        subject: input_name.into(),
        value: Val::obj(members.into_iter().collect()),
        hidden,
        facts: first.facts.clone(),
        lacks: Lacks {
            resources: readers.iter().find_map(|reader| reader.lacks.resources),
            ..Lacks::default()
        },
        ..Item::default()
    }
}

fn resources(
    name: &str,
    readers: &[PlanReader],
    section: for<'r> fn(&'r PlanReader) -> &'r [Change],
    hidden: &mut Vec<Hidden>,
) -> Val {
    let mut values = Vec::new();
    for reader in readers {
        for change in section(reader) {
            let (value, places) = reader.read(change);
            let resource = Rc::new(Resource {
                address: change.address.clone(),
                resource_type: change.resource_type.clone(),
            });
            let start = [Step::Key(name.into()), Step::Index(values.len() as u32)];
            hidden.extend(
                places
                    .into_iter()
                    .map(|place| place.within(&start, &resource)),
            );
            values.push(value);
        }
    }
    values.into_iter().collect()
}

fn addresses<'a>(changes: impl Iterator<Item = &'a Change>) -> Val {
    changes
        .map(|change| Val::from(change.address.clone()))
        .collect()
}

fn code(name: &str, part: &Masked, hidden: &mut Vec<Hidden>) -> Val {
    let part = Marked::from(part.clone());
    find_masked(part.view(), &mut vec![Step::Key(name.into())], hidden);
    to_jaq(&part.value)
}
