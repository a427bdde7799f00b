//! The fields of the items that the check builds from a plan.

use std::collections::BTreeSet;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeField {
    Address,
    Type,
    Action,
    Before,
    After,
    Changed,
    Unknown,
    Imported,
    PreviousAddress,
    Reason,
    Deposed,
    Mode,
    Module,
    Provider,
    Name,
    Index,
    References,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum PlanField {
    Resources,
    Changes,
    Unchanged,
    Outputs,
    Invocations,
    Configuration,
    Variables,
}

/// The fields that rules read. An item gets those that take work only if they are here.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reads {
    pub change: BTreeSet<ChangeField>,
    pub plan: BTreeSet<PlanField>,
}

impl Reads {
    pub fn add(&mut self, other: &Self) {
        self.change.extend(&other.change);
        self.plan.extend(&other.plan);
    }

    pub fn has(&self, field: ChangeField) -> bool {
        self.change.contains(&field)
    }

    /// Whether they include something that means nothing across several plans.
    pub fn is_about_one_plan(&self) -> bool {
        use PlanField::{Configuration, Unchanged, Variables};
        self.has(ChangeField::References)
            || [Unchanged, Configuration, Variables]
                .iter()
                .any(|field| self.plan.contains(field))
    }
}

const ACTIONS: [&str; 8] = [
    "create", "update", "delete", "replace", "forget", "no-op", "read", "unknown",
];

pub fn parse<Field: FromStr + VariantNames>(name: &str) -> Result<Field, String> {
    let field = name.parse();
    field.map_err(|_| unknown("field", name, Field::VARIANTS))
}

pub fn check_action(word: &str) -> Result<(), String> {
    if ACTIONS.contains(&word) {
        return Ok(());
    }
    Err(unknown("action", word, &ACTIONS))
}

pub fn unknown(what: &str, word: &str, known: &[&str]) -> String {
    let known = known.join("`, `");
    format!("unknown {what} `{word}`, expected one of `{known}`")
}
