//! A policy as its file spells it. `docs/schemas/policy.json` is generated from these types and
//! their comments. Only validation reads them; everything else takes a `Policy`.

use std::collections::BTreeMap;
use std::num::NonZero;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::model::{Day, Level, ShowValues};

/// Which checks run, with what settings, and in what order.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PolicyFile {
    /// Always 1.
    pub version: u32,
    /// What the policy is for, in a sentence.
    pub description: Option<String>,
    /// Ready policies, and paths relative to this file, whose checks and waivers it inherits.
    #[serde(default)]
    pub extends: Vec<String>,
    /// Whether an intent may loosen a check. The default is false, or what is inherited.
    pub trust_intent: Option<bool>,
    /// The logins and teams (`@org/team`) who may accept a finding on one pull request.
    #[serde(default)]
    pub owners: Vec<String>,
    /// Which values the view of the change shows. The default is `safe`, or what is inherited.
    pub show_values: Option<ShowValues>,
    /// At least one, unless some are inherited. An entry replaces any inherited one with its id.
    #[serde(default)]
    pub checks: Vec<Entry>,
    /// Findings of this policy's own and inherited checks that do not count.
    #[serde(default)]
    pub waivers: Vec<WaiverEntry>,
}

/// A standing exception.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WaiverEntry {
    /// The id of the check.
    pub check: String,
    /// A pattern for the finding's subject.
    pub subject: String,
    /// A pattern for the finding's code.
    #[serde(
        default,
        deserialize_with = "not_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub code: Option<String>,
    /// A pattern for the stack's name.
    #[serde(
        default,
        deserialize_with = "not_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub stack: Option<String>,
    /// The last day on which it holds.
    #[serde(
        default,
        deserialize_with = "not_null",
        skip_serializing_if = "Option::is_none"
    )]
    pub expires: Option<Day>,
    /// It is shown with each finding that is waived.
    pub reason: String,
}

/// A limit whose value was forgotten must not read as no limit.
fn not_null<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}

/// One check.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Entry {
    /// Its name in reports and in `needs`. Defaults to the check's name.
    pub id: Option<String>,
    /// A built-in check, `./check.wasm`, or `oci://HOST/NAME` with a tag, a version requirement or
    /// a digest.
    #[serde(rename = "use")]
    pub component: String,
    /// The check's settings.
    pub with: Option<Map<String, Value>>,
    /// An error blocks at either level.
    #[serde(default)]
    pub level: Level,
    /// Patterns for the stacks that it judges. It also judges a stack with no name.
    pub stacks: Option<Vec<String>>,
    /// The ids of checks that must pass first.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Other names for this check's inputs, such as `{objects: gateways}`.
    #[serde(default)]
    pub evidence: BTreeMap<String, String>,
    /// The SHA-256 that the component's file must have.
    pub sha256: Option<String>,
    /// Files of public keys, relative to this one. One of them must have signed this `oci://` check.
    #[serde(
        default,
        deserialize_with = "not_null",
        skip_serializing_if = "Option::is_none"
    )]
    #[schemars(with = "Vec<String>", length(min = 1))]
    pub signed_by: Option<Vec<String>>,
    /// Lets this check read the plan with its secrets unmasked.
    #[serde(default)]
    pub raw_plan: bool,
    /// Multiplies the fuel, memory and time that this check may use.
    pub budget: Option<NonZero<u32>>,
}
