//! The JSON inside a bundle of version 1.
//!
//! A field with a default came with release 1.1.0, and `earlier` fills it in for older bundles.
//!
//! Users keep these files, so no name or shape here may change. The types serve nothing else, which
//! leaves the rest of the host free to change: `save` and `restore` convert. The only outside
//! types are the report's, which is a released format of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::model::{Day, Delivery, Report, ShowValues};

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    pub policy: Policy,
    /// In base64, one for each of the policy's checks and in their order. `=N` stands for the one at
    /// position N.
    pub components: Vec<String>,
    pub facts: Facts,
    pub evidence: Evidence,
    pub unavailable: BTreeMap<String, String>,
    pub git: GitAnswers,
    pub report: Report,
}

/// If the report has `stacks`, the bundle itself has no evidence. One of these follows it for each
/// stack that was judged.
#[derive(Serialize, Deserialize)]
pub struct Case {
    pub facts: Facts,
    pub evidence: Evidence,
    pub unavailable: BTreeMap<String, String>,
    pub git: GitAnswers,
}

#[derive(Serialize, Deserialize)]
pub struct Policy {
    pub label: String,
    /// The file as it was written. It gives the policy's digest, and line numbers for errors.
    pub text: String,
    /// What ran, which includes any checks that `--use` added to the file's.
    pub file: EffectivePolicy,
    pub own_files: Vec<String>,
    /// The other files of `--policy` and `extends`. The file above is number 0, and these follow.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_files: Vec<PolicyText>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waivers: Vec<Waiver>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub show_values: Option<ShowValues>,
}

#[derive(Serialize, Deserialize)]
pub struct PolicyText {
    pub label: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Waiver {
    pub file: usize,
    /// Its position in that file, counted from 1.
    pub number: usize,
    pub check: String,
    pub subject: String,
    pub code: Option<String>,
    pub stack: Option<String>,
    pub expires: Option<Day>,
    pub reason: String,
}

/// What a check has from the composing of its policy.
#[derive(Serialize, Deserialize)]
pub struct Composition {
    /// The number of its file, and its position there. A check from `--use` has neither.
    pub place: Option<(usize, usize)>,
    pub root: Option<usize>,
    pub stacks: Option<Vec<String>>,
    pub trust_intent: bool,
    pub owners: Vec<String>,
    /// Positions among the policy's waivers.
    pub waivers: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct EffectivePolicy {
    pub version: u32,
    pub description: Option<String>,
    pub trust_intent: bool,
    pub checks: Vec<Check>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Check {
    pub id: Option<String>,
    #[serde(rename = "use")]
    pub component: String,
    pub with: Option<Map<String, Value>>,
    pub level: Level,
    pub needs: Vec<String>,
    pub evidence: BTreeMap<String, String>,
    pub sha256: Option<String>,
    pub raw_plan: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub budget: Option<NonZero<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub composition: Option<Composition>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Block,
    Warn,
}

#[derive(Serialize, Deserialize)]
pub struct Facts {
    pub commit: Option<String>,
    pub stack: Option<String>,
    pub exit_code: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delivery: Option<Delivery>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub today: Option<Day>,
}

/// The maps are by the name of an input. Every value is masked.
#[derive(Serialize, Deserialize)]
pub struct Evidence {
    pub digests: Vec<Digest>,
    /// Every bundle has these from 1.1.0 on, unless its run had no file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<File>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// The size of the original files, so that a replay gets the same budget.
    pub size: u64,
    pub plans: BTreeMap<String, Vec<Plan>>,
    pub changes: Vec<ChangeInInput>,
    pub objects: Vec<ObjectInInput>,
    pub documents: BTreeMap<String, Vec<Document>>,
    /// For each input of objects, whether every file in it was blank.
    pub object_inputs: BTreeMap<String, bool>,
}

#[derive(Serialize, Deserialize)]
pub struct Digest {
    pub name: String,
    pub sha256: String,
}

#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub label: Option<String>,
    pub tool: String,
    pub complete: bool,
    pub resources: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed_checks: Vec<FailedCheck>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// The attributes that each resource's code sets, by its address without keys.
    #[serde(default, skip_serializing_if = "is_default")]
    pub configured: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct FailedCheck {
    pub address: String,
    pub problems: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Code {
    pub configuration: MaskedJson,
    pub variables: MaskedJson,
}

#[derive(Serialize, Deserialize)]
pub struct MaskedJson {
    pub value: String,
    pub masked: Vec<Path>,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    pub input: String,
    pub label: String,
    pub holds: Holds,
}

#[derive(Serialize, Deserialize)]
pub enum Holds {
    Nothing,
    Plans,
    Objects,
    Document,
    DocumentOfObjects,
}

#[derive(Serialize, Deserialize)]
pub struct ChangeInInput {
    pub input: String,
    pub section: Section,
    pub change: Change,
    pub details: Details,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<Identity>,
}

#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub mode: String,
    pub module: String,
    pub provider: String,
    pub name: String,
    pub index: String,
}

#[derive(Serialize, Deserialize)]
pub enum Section {
    Changes,
    Unchanged,
    Drift,
    Outputs,
    Invocations,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub id: u32,
    pub plan: u32,
    pub address: String,
    pub resource_type: String,
    pub action: Action,
    pub steps: Vec<String>,
    pub reason: Option<String>,
    pub previous_address: Option<String>,
    pub imported: bool,
    pub deposed: Option<String>,
    pub replace_paths: Vec<Path>,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    NoOp,
    Read,
    Create,
    Update,
    Delete,
    Replace,
    Forget,
    Invoke,
    Unknown,
}

pub type Path = Vec<Step>;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Key(String),
    Index(u32),
}

#[derive(Serialize, Deserialize)]
pub struct Details {
    pub values: Values,
    pub changed: Vec<Path>,
}

#[derive(Serialize, Deserialize)]
pub struct Values {
    pub before: String,
    pub after: String,
    pub unknown: Vec<Path>,
    pub masked: Vec<Path>,
    pub import_id: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masked_before: Vec<Path>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masked_after: Vec<Path>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_import_id_masked: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ObjectInInput {
    pub input: String,
    pub object: Object,
    pub content: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cluster: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masked: Vec<Path>,
}

#[derive(Serialize, Deserialize)]
pub struct Object {
    pub id: u32,
    pub api_version: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub label: String,
    pub text: String,
    pub values: Result<Vec<String>, String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masked_spans: Vec<Span>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masked_paths: Vec<Vec<Path>>,
}

#[derive(Serialize, Deserialize)]
pub struct Span {
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

#[derive(Serialize, Deserialize)]
pub struct GitAnswers {
    pub remotes: Option<Vec<String>>,
    /// By `ANCESTOR DESCENDANT`.
    pub ancestry: BTreeMap<String, Ancestry>,
    /// By the two commits and the paths, as a JSON list.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub differences: BTreeMap<String, Difference>,
    /// By `COMMIT LATER`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub changed_files: BTreeMap<String, Result<Vec<ChangedFile>, String>>,
}

#[derive(Serialize, Deserialize)]
pub struct ChangedFile {
    pub path: String,
    pub fate: Fate,
}

#[derive(Serialize, Deserialize)]
pub enum Fate {
    Kept,
    Undone,
    PartlyUndone,
    Rewritten,
}

#[derive(Serialize, Deserialize)]
pub enum Ancestry {
    Yes,
    No,
    Missing(String),
    CannotTell(String),
}

#[derive(Serialize, Deserialize)]
pub enum Difference {
    Same,
    Different,
    Missing(String),
    CannotTell(String),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
