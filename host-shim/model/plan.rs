//! A plan in the one shape that serves Terraform, OpenTofu and Pulumi.
//!
//! Checks receive these through the `plans` interface of `wit/check.wit`, which documents each
//! field.

#[derive(Clone, Debug)]
pub struct Plan {
    pub label: Option<String>,
    pub tool: String,
    pub complete: bool,
    pub resources: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Changes,
    Unchanged,
    Drift,
    Outputs,
    Invocations,
}

/// A fingerprint digests it as a plain string or number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(untagged)]
pub enum Step {
    Key(String),
    Index(u32),
}

/// The way to a value inside a resource.
pub type Path = Vec<Step>;

#[derive(Clone, Debug)]
pub struct Change {
    pub id: u32,
    /// Its plan's position among the plans of its input.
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

impl Change {
    /// A change with nothing optional set, and no id or plan yet.
    pub fn new(address: String, resource_type: String, action: Action, steps: Vec<String>) -> Self {
        Self {
            id: 0,
            plan: 0,
            address,
            resource_type,
            action,
            steps,
            reason: None,
            previous_address: None,
            imported: false,
            deposed: None,
            replace_paths: Vec::new(),
        }
    }
}

/// The parts of a change's address.
#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub mode: String,
    pub module: String,
    pub provider: String,
    pub name: String,
    /// As JSON.
    pub index: String,
}

impl Default for Identity {
    fn default() -> Self {
        Self {
            mode: String::new(),
            module: String::new(),
            provider: String::new(),
            name: String::new(),
            index: "null".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub attribute: Path,
    pub target: String,
}

#[derive(Clone, Debug)]
pub struct FailedCheck {
    pub address: String,
    pub problems: Vec<String>,
}

/// Both sides of a change, masked. The strings hold JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    pub before: String,
    pub after: String,
    pub unknown: Vec<Path>,
    pub masked: Vec<Path>,
    pub masked_before: Vec<Path>,
    pub masked_after: Vec<Path>,
    pub import_id: String,
    pub is_import_id_masked: bool,
}
