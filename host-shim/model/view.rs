//! The change itself, as a reviewer reads it. Every value in it is already fit to be shown.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which of a plan's values are shown, from the fewest to the most. A marked value never is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ShowValues {
    /// Only the names of the attributes.
    None,
    /// All but what is named or shaped like a credential.
    #[default]
    Safe,
    /// All but the marked values and their copies.
    All,
}

/// What a plan does, for people to read. A large plan is cut short, with its removals first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChangeView {
    pub resources: Vec<ResourceView>,
    /// How many more resources the plan changes.
    pub omitted: usize,
    /// What has changed outside this code.
    pub drift: Vec<ResourceView>,
    /// How many more resources have drifted.
    pub omitted_drift: usize,
    /// The `check` blocks and conditions that fail, each with its messages.
    pub failed_checks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ResourceView {
    pub address: String,
    /// Such as `update` or `replace`. It is `no-op` for a resource that only moves or is imported.
    pub action: String,
    /// Anything else that happens to it, such as `moved from a.b`.
    pub remarks: Vec<String>,
    pub attributes: Vec<AttributeView>,
    /// How many more attributes change.
    pub omitted: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AttributeView {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// For a list, a map or a document, the lines that differ. Each starts with `+`, `-` or a space.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forces_replace: bool,
}
