//! The statement inside a receipt of version 1.
//!
//! Users keep these files, so no name or shape here may change. `docs/schemas/receipt.json` is
//! generated from these types and their comments.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::{Accepted, CheckVerdict, ComponentIdentity, Level, Phase, Verdict, Waived};

pub const STATEMENT_TYPE: &str = "https://in-toto.io/Statement/v1";
pub const PREDICATE_TYPE: &str = "urn:mergeproof:receipt:v1";

/// An in-toto statement that records one run of mergeproof.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Statement {
    /// Always `https://in-toto.io/Statement/v1`.
    #[serde(rename = "_type")]
    pub statement_type: String,
    /// The commit, and each file of evidence.
    pub subject: Vec<Subject>,
    /// Always `urn:mergeproof:receipt:v1`.
    #[serde(rename = "predicateType")]
    pub predicate_type: String,
    pub predicate: Predicate,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Subject {
    /// `commit`, or the NAME of `-e NAME=FILE`.
    pub name: String,
    pub digest: Digest,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Digest {
    GitCommit(String),
    Sha256(String),
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Predicate {
    /// The release that wrote it.
    pub mergeproof: String,
    /// When the run ended by its machine's clock, in RFC 3339.
    pub time: String,
    pub verdict: Verdict,
    /// The latest phase among the checks.
    pub phase: Phase,
    /// `--stack`.
    pub stack: Option<String>,
    /// `--commit`.
    pub commit: Option<String>,
    pub checks: Vec<Check>,
    /// What the evidence left unproven.
    pub gaps: Vec<String>,
    /// The findings that the policy waived.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waivers: Vec<Lifted<Waived>>,
    /// The findings that an owner accepted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub acceptances: Vec<Lifted<Accepted>>,
    /// What the pull request or the intent claims. Nothing verifies it.
    pub request: Request,
    /// The approvals that counted.
    pub approvals: Vec<Approval>,
    /// Present if a merged pull request was among the evidence.
    pub merge: Option<Merge>,
    /// The SHA-256 of the policy's text, if there was a policy.
    pub policy_sha256: Option<String>,
    /// The SHA-256 of the file that `--bundle` wrote.
    pub bundle_sha256: Option<String>,
    /// The receipt of the step before.
    pub follows: Option<Follows>,
    /// The SHA-256 of each reviewed plan, bundle or receipt that a check held the plan to, if that
    /// check passed.
    pub reviewed: Vec<String>,
    /// The fingerprint of `plan`.
    pub fingerprint: Option<String>,
    /// How many resources the plan creates, updates, deletes and so on.
    pub changes: Option<BTreeMap<String, usize>>,
    /// Each plan of `plan`, with digests in place of its values.
    pub plans: Vec<Plan>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Check {
    /// Its id in the policy.
    pub id: String,
    /// Absent when the component did not load.
    pub component: Option<ComponentIdentity>,
    pub phase: Phase,
    pub level: Level,
    pub verdict: CheckVerdict,
    /// Its findings that did not pass, including warnings. Their messages may quote values, and
    /// are left out.
    pub findings: Vec<Finding>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    pub code: String,
    pub verdict: Verdict,
    pub subject: String,
}

/// A finding that did not count, and why.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Lifted<T> {
    pub check: String,
    pub code: String,
    pub subject: String,
    pub id: Option<String>,
    pub lift: T,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Request {
    pub requested_by: Option<String>,
    pub author: Option<String>,
    pub why: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
pub struct Approval {
    pub approved_by: String,
    pub commit: String,
}

/// A pull request's last commit, and the commit that it became by a merge, a squash or a rebase.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Merge {
    pub head_commit: String,
    pub merge_commit: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Follows {
    /// The SHA-256 of its file.
    pub sha256: String,
    /// The SHA-256 of the JSON list `[subject, predicate]`, written with sorted keys and no spaces.
    /// This stays the same when a bare statement is signed later.
    pub statement_sha256: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Plan {
    /// The Terragrunt unit that printed it.
    pub unit: Option<String>,
    /// False if the plan says that it left work out.
    pub complete: bool,
    /// The identities of some objects that the plan leaves alone, by address. They tell one stack
    /// from another.
    pub landmarks: BTreeMap<String, Value>,
    pub changes: Vec<Change>,
}

/// In its values, each string, number and boolean is replaced by the first 20 bytes of the SHA-256
/// of the address, a line feed, and that leaf as JSON. A secret is digested as `(sensitive)`.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub address: String,
    pub deposed: Option<String>,
    pub subject: ChangeSubject,
    #[serde(rename = "type")]
    pub resource_type: String,
    /// Such as `update` or `replace`.
    pub action: String,
    /// The action with its steps, such as `delete, create`.
    pub effect: String,
    pub previous_address: Option<String>,
    pub imported: bool,
    /// What an import reads.
    pub import: Value,
    /// The attributes that identify the existing object.
    pub object: Value,
    pub before: Value,
    pub after: Value,
    /// Each path is a list of keys and positions.
    pub changed: Vec<Path>,
    pub unknown: Vec<Path>,
    pub secret_before: Vec<Path>,
    pub secret_after: Vec<Path>,
    pub replace_paths: Vec<Path>,
    /// The attributes that the resource's code sets, if the plan shows its code.
    pub configured: Option<BTreeSet<String>>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ChangeSubject {
    Resource,
    Output,
    Action,
}

pub type Path = Vec<Value>;
