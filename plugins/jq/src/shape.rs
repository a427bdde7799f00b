//! What is known of a value in a rule before the rule is run.

use crate::fields::{self, ChangeField, PlanField};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// No output, null or `{}`, any of which may stand in for a value of another shape.
    Nothing,
    Plan,
    Change,
    /// The `action` of a change.
    Action,
    /// A part of Terraform's `configuration`.
    Code(Code),
    /// A list or a map.
    Many(Box<Shape>),
    /// Anything else, of which nothing is known.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Configuration,
    Provider,
    Module,
    ModuleCall,
}

impl Shape {
    pub fn many(self) -> Self {
        Self::Many(Box::new(self))
    }

    pub fn of_plan_field(field: PlanField) -> Self {
        match field {
            PlanField::Changes | PlanField::Unchanged => Self::Change.many(),
            PlanField::Configuration => Self::Code(Code::Configuration),
            _ => Self::Other,
        }
    }

    pub fn of_change_field(field: ChangeField) -> Self {
        match field {
            ChangeField::Action => Self::Action,
            _ => Self::Other,
        }
    }
}

impl Code {
    /// As `terraform show -json` and `tofu show -json` write them.
    fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Configuration => &["provider_config", "root_module"],
            Self::Provider => &[
                "name",
                "full_name",
                "alias",
                "version_constraint",
                "module_address",
                "expressions",
            ],
            Self::Module => &[
                "resources",
                "module_calls",
                "variables",
                "outputs",
                "actions",
            ],
            Self::ModuleCall => &[
                "source",
                "version_constraint",
                "expressions",
                "count_expression",
                "for_each_expression",
                "depends_on",
                "module",
            ],
        }
    }

    pub fn field(self, name: &str) -> Result<Shape, String> {
        if !self.fields().contains(&name) {
            return Err(fields::unknown("field", name, self.fields()));
        }
        Ok(match name {
            "provider_config" => Shape::Code(Self::Provider).many(),
            "root_module" | "module" => Shape::Code(Self::Module),
            "module_calls" => Shape::Code(Self::ModuleCall).many(),
            _ => Shape::Other,
        })
    }
}
