//! Evidence other than plans, as checks and reports see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Path;

/// A file that was judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EvidenceDigest {
    /// The NAME of `-e NAME=FILE`.
    pub name: String,
    /// The SHA-256 of the file as it was given.
    pub sha256: String,
}

/// The two SHA-256 digests by which one receipt names another.
#[derive(Clone, Debug)]
pub struct ReceiptDigests {
    pub file: String,
    pub statement: String,
}

/// One file of evidence, and what it turned out to be.
#[derive(Clone, Debug)]
pub struct EvidenceFile {
    pub input: String,
    pub label: String,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    /// It is blank, or has only comments.
    Nothing,
    Plans,
    /// A list of Kubernetes objects, which may be empty.
    Objects,
    Document,
    /// A document that can also be read as such a list.
    DocumentOfObjects,
}

/// The ways in which a check can ask for an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Plans,
    /// The changes in the plans, and not only that there are plans.
    Changes,
    Objects,
    Documents,
}

/// The identity of a Kubernetes object. A field that the object lacks is empty.
#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    pub api_version: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

/// A file that is neither a plan nor a list of objects.
#[derive(Clone, Debug)]
pub struct Document {
    pub label: String,
    pub text: String,
    /// Each JSON or YAML document in the file as JSON, or why the file is neither.
    pub values: Result<Vec<String>, String>,
    /// Where `text` is masked.
    pub masked_spans: Vec<Span>,
    /// Where each of `values` is masked.
    pub masked_paths: Vec<Vec<Path>>,
}

/// A part of a line, in bytes. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

/// A value as JSON, and the places where it is masked.
#[derive(Clone, Debug)]
pub struct MaskedJson {
    pub value: String,
    pub masked: Vec<Path>,
}

/// Whether one commit contains another.
#[derive(Clone, Debug)]
pub enum Ancestry {
    Yes,
    No,
    /// The repository lacks one of the commits, which fetching may cure.
    Missing(String),
    /// There is no repository, it is shallow, or an id is not hex.
    CannotTell(String),
}

/// Whether two commits differ in some paths. The last two are as in [`Ancestry`].
#[derive(Clone, Debug)]
pub enum Difference {
    Same,
    Different,
    Missing(String),
    CannotTell(String),
}

/// A file that a commit changed, and what a later commit has made of that change.
#[derive(Clone, Debug)]
pub struct ChangedFile {
    pub path: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Kept,
    Undone,
    PartlyUndone,
    Rewritten,
}
