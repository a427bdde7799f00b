//! A file of test cases. These types are its released format.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::model::{Day, Verdict};
use crate::support::formats::{self, text};
use crate::support::{files, limits};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    version: u32,
    /// Relative to this file. By default it is the policy of the same name.
    pub policy: Option<PathBuf>,
    pub cases: Vec<TestCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TestCase {
    pub name: String,
    #[serde(default)]
    pub evidence: BTreeMap<String, CaseEvidence>,
    /// A short way to write the `plan` evidence.
    pub changes: Option<Vec<PlannedChange>>,
    pub commit: Option<String>,
    pub stack: Option<String>,
    pub exit_code: Option<i32>,
    pub today: Option<Day>,
    /// What stands in for `--repo`.
    pub repository: Option<CaseRepository>,
    pub verdict: Verdict,
    /// Every finding that is not a note, as `CODE SUBJECT`.
    pub findings: Option<Vec<String>>,
    /// Text that the report must contain.
    #[serde(default)]
    pub says: Vec<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a file's path, a list of paths, {text: ...} or {json: ...}"
)]
pub enum CaseEvidence {
    File(PathBuf),
    Files(Vec<PathBuf>),
    Text { text: String },
    Json { json: Value },
}

/// One resource of a Terraform plan.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PlannedChange {
    pub address: String,
    pub action: String,
    #[serde(default)]
    pub before: Value,
    #[serde(default)]
    pub after: Value,
    #[serde(default)]
    pub after_unknown: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseRepository {
    /// Oldest first.
    #[serde(default)]
    pub history: Vec<CaseCommit>,
    #[serde(default)]
    pub remotes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseCommit {
    pub id: String,
    /// By default, the commit before it in the list.
    pub parent: Option<String>,
    /// The files that it changes. With neither this nor `reverts`, they are not known.
    pub changes: Option<Vec<String>>,
    pub reverts: Option<String>,
}

impl CaseFile {
    pub fn read(path: &Path) -> Result<Self> {
        let label = path.to_string_lossy();
        let bytes = files::read(path, limits::POLICY_BYTES)?;
        let file: Self = formats::read_typed(&label, &text::decode(&bytes)?)?;
        ensure!(
            file.version == 1,
            "{label}: this release reads test cases of `version: 1`"
        );
        ensure!(!file.cases.is_empty(), "{label} has no cases");
        Ok(file)
    }
}
