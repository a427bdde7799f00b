//! Turns evidence into the JSON items that rules are run on.

mod change;
mod plan;
mod references;

use jaq_json::Val;
use mergeproof_sdk::{Evidence, Path, Plan, Problem};
use shared::masking::Marked;

use crate::facts::Facts;
use crate::fields::Reads;
use crate::hidden::{Hidden, find_masked};
use crate::program::to_jaq;
use crate::settings::Each;
pub use change::is_always_given;
pub use plan::Lacks;
use plan::PlanReader;

/// Where a rule's items come from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source<'a> {
    pub each: Each,
    pub input_name: &'a str,
    /// Whether the plans of the input make one item, so that a rule can count across them.
    pub joins_plans: bool,
}

/// What the rules of a source need of its items.
pub struct Needs<'a> {
    pub reads: Reads,
    /// The only types of resource that any of the rules is about, if each is about one.
    pub types: Option<Vec<&'a str>>,
}

/// One change, plan, object or document.
#[derive(Default)]
pub struct Item<'a> {
    /// What findings call it.
    pub subject: String,
    /// The input of a rule's filter. It is converted once, and shared by all the rules.
    pub value: Val,
    /// Where `value` is unknown or masked.
    pub hidden: Vec<Hidden>,
    pub facts: Facts,
    /// For a change, the type of its resource.
    pub resource_type: String,
    /// The plan that it is, or is in.
    pub plan: Option<&'a Plan>,
    pub lacks: Lacks,
}

impl Source<'_> {
    /// Hands over the items one at a time, so that a large plan is in memory whole only if a rule
    /// is about all of it.
    ///
    /// Returns how many items there are, or `None` if the input holds no evidence of this kind.
    pub fn visit(
        self,
        needs: &Needs,
        evidence: &Evidence,
        mut visit: impl FnMut(Item) -> Result<(), Problem>,
    ) -> Result<Option<u64>, Problem> {
        let name = self.input_name;
        let facts = Facts::new(evidence.stack(), evidence.commit());
        let mut count = 0;
        match self.each {
            Each::Change | Each::Plan => return self.visit_plans(needs, evidence, visit),
            Each::Object => {
                for object in &evidence.objects(name) {
                    count += 1;
                    let content = Marked::object(evidence, object)?;
                    visit(document_item(object.subject(), &content, &facts))?;
                }
            }
            Each::Document => {
                for document in evidence.documents(name) {
                    for masked in document.masked_values()? {
                        count += 1;
                        visit(document_item(
                            document.label().into(),
                            &masked.into(),
                            &facts,
                        ))?;
                    }
                }
            }
        }
        Ok((count > 0).then_some(count))
    }

    fn visit_plans(
        self,
        needs: &Needs,
        evidence: &Evidence,
        mut visit: impl FnMut(Item) -> Result<(), Problem>,
    ) -> Result<Option<u64>, Problem> {
        let plans = evidence.plans(self.input_name);
        if plans.is_empty() {
            return Ok(None);
        }
        let readers = PlanReader::of_each(self.input_name, &plans, &needs.reads, evidence);
        if self.joins_plans {
            visit(plan::joined_item(self.input_name, &readers))?;
            return Ok(Some(1));
        }
        let mut count = 0;
        for reader in &readers {
            if self.each == Each::Plan {
                count += 1;
                visit(reader.item())?;
                continue;
            }
            for change in &reader.changes {
                count += 1;
                let types = needs.types.as_ref();
                if types.is_none_or(|types| types.contains(&change.resource_type.as_str())) {
                    visit(reader.change_item(change))?;
                }
            }
        }
        Ok(Some(count))
    }
}

/// A document or a Kubernetes object, which a rule sees as it is.
fn document_item(subject: String, content: &Marked, facts: &Facts) -> Item<'static> {
    let mut hidden = Vec::new();
    find_masked(content.view(), &mut Path::new(), &mut hidden);
    Item {
        subject,
        value: to_jaq(&content.value),
        hidden,
        facts: facts.clone(),
        ..Item::default()
    }
}
