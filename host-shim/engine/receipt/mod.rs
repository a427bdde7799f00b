//! A receipt: a run's result as a signed statement, which names the receipt of the step before.
//!
//! [`v1`] defines the statement, and `envelope` its signature.

mod chain;
mod envelope;
mod issue;
mod key;
mod plans;
pub mod v1;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

pub use self::chain::{Chain, Expected, Link, Verification, verify};
use self::envelope::Signed;
pub use self::issue::Run;
pub use self::key::Key;
pub(super) use self::plans::digested as digested_plans;
use crate::model::ReceiptDigests;
use crate::support::digest;
use crate::support::formats::{json, text};

/// The top-level keys of a statement, a Sigstore bundle and an envelope. No plan has any of them.
const KEYS: [&str; 10] = [
    "_type",
    "subject",
    "predicateType",
    "predicate",
    "mediaType",
    "verificationMaterial",
    "dsseEnvelope",
    "payloadType",
    "payload",
    "signatures",
];
/// Enough of a file to hold its first key.
pub const START_BYTES: u64 = 200;

/// Whether a file that starts with these bytes is meant to be a receipt.
pub fn is_start_of_one(start: &[u8]) -> bool {
    let start = text::decode_lossy(start);
    let mut parts = start.split('"');
    let is_object = parts.next().is_some_and(|opening| opening.trim() == "{");
    is_object
        && parts
            .next()
            .is_some_and(|first_key| KEYS.contains(&first_key))
}

/// A receipt's file. Its statement is not read until its signature has had its say.
pub struct ReceiptFile {
    sha256: String,
    signed: Signed,
}

pub struct Receipt {
    pub digests: ReceiptDigests,
    pub subjects: Vec<v1::Subject>,
    pub predicate: v1::Predicate,
}

impl ReceiptFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        ensure!(
            is_start_of_one(&bytes[..bytes.len().min(START_BYTES as usize)]),
            "it is not a receipt; write one with `mergeproof check --receipt FILE`"
        );
        let text = text::decode(bytes)?;
        let document = json::parse(&text).context(DAMAGED)?;
        let is_signed = document
            .get("dsseEnvelope")
            .or(document.get("payload"))
            .is_some();
        let signed = if is_signed {
            Signed::read(document).context(DAMAGED)?
        } else {
            Signed::bare(text.as_bytes().to_vec())
        };
        Ok(Self {
            sha256: digest::sha256(bytes),
            signed,
        })
    }

    /// Says why it is not shown to come from one of the keys.
    pub fn distrust(&self, keys: &[Key]) -> Option<String> {
        let distrust = self.signed.check(keys).err()?;
        Some(distrust.to_string())
    }

    pub fn open(&self) -> Result<Receipt> {
        let document = json::from_bytes(&self.signed.payload).context(DAMAGED)?;
        check_type(&document)?;
        // A signer may write the statement afresh, and may change its `_type` as it does.
        let content = [&document["subject"], &document["predicate"]];
        let statement_sha256 = digest::sha256(&serde_json::to_vec(&content)?);
        let statement: v1::Statement =
            serde_path_to_error::deserialize(document).context(DAMAGED)?;
        Ok(Receipt {
            digests: ReceiptDigests {
                file: self.sha256.clone(),
                statement: statement_sha256,
            },
            subjects: statement.subject,
            predicate: statement.predicate,
        })
    }
}

const DAMAGED: &str = "the receipt is damaged; fetch it again";

fn check_type(statement: &Value) -> Result<()> {
    let predicate_type = statement["predicateType"].as_str().unwrap_or_default();
    if predicate_type == v1::PREDICATE_TYPE {
        return Ok(());
    }
    match predicate_type.strip_prefix("urn:mergeproof:receipt:v") {
        Some(version) => bail!(
            "the receipt is of version {version}, and this release reads 1; upgrade mergeproof"
        ),
        None => bail!(
            "it is a statement of the type `{predicate_type}`, and a receipt's is `{}`",
            v1::PREDICATE_TYPE
        ),
    }
}
