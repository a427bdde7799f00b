//! What the files of an input have to be.

/// In order of strictness. If checks disagree about an input, the strictest kind holds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Nobody said. Each file is read as whatever it turns out to be.
    Any,
    Text,
    /// JSON or YAML.
    Data,
    Intent,
    Objects,
    State,
    /// A plan, or the receipt or bundle of a run that judged one.
    ReviewedPlan,
    Plan,
}

impl Kind {
    /// These names mean their kinds to every check, including one that declares nothing.
    pub fn of_name(name: &str) -> Self {
        match name {
            "plan" | "follow-up" => Self::Plan,
            "objects" | "delivery" | "manifests-before" | "manifests-after" => Self::Objects,
            "state" => Self::State,
            "intent" => Self::Intent,
            "apply-log" | "diff" => Self::Text,
            _ => Self::Any,
        }
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}
