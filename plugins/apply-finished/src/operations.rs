//! The units of work that a plan and an apply log have in common.

use std::collections::BTreeMap;

use strum::{Display, IntoStaticStr, VariantArray};

/// What an apply does to a resource. A replacement is a create and a delete.
///
/// Each displays as the plan's word for it. One address's findings come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    Create,
    Delete,
    Forget,
    Import,
    Update,
}

/// One step on one resource.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Operation {
    pub address: String,
    pub step: Step,
}

impl Operation {
    pub fn new(address: &str, step: Step) -> Self {
        Self {
            address: address.to_owned(),
            step,
        }
    }
}

/// How many times each operation occurs. An address can recur in several plans, and when deposed
/// objects are destroyed.
pub type Operations = BTreeMap<Operation, i64>;

/// One of the numbers in the summary that ends an apply. Each converts to the summary's word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Total {
    Added,
    Changed,
    Destroyed,
    Imported,
    Forgotten,
    Invoked,
}

impl Total {
    /// The word after the number, as in `3 added`.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// The step that it counts. `Invoked` counts Terraform's actions, which are not resources.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Added => Some(Step::Create),
            Self::Changed => Some(Step::Update),
            Self::Destroyed => Some(Step::Delete),
            Self::Imported => Some(Step::Import),
            Self::Forgotten => Some(Step::Forget),
            Self::Invoked => None,
        }
    }
}
