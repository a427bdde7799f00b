//! The flags for receipts and their keys. The comment on each field is its help text.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::stacks::{Stack, Stacks};
use crate::engine::receipt::{Key, ReceiptFile};
use crate::model::ReceiptDigests;
use crate::support::formats::text;
use crate::support::{files, limits};

#[derive(clap::Args)]
#[command(next_help_heading = "Receipts")]
pub struct ReceiptArgs {
    /// Record the verdict, and digests of the evidence, for `mergeproof verify`. With several
    /// stacks, put {stack} in the path
    #[arg(long, value_name = "FILE")]
    pub receipt: Option<PathBuf>,
    /// An ECDSA P-256 key. It signs the receipt, and must have signed one given as `reviewed`
    #[arg(long, value_name = "PEM|env://NAME", allow_hyphen_values = true)]
    key: Option<KeyPlace>,
    /// The receipt of the step before [default: the one given as `reviewed`]
    #[arg(long, value_name = "RECEIPT", requires = "receipt")]
    pub follows: Option<PathBuf>,
}

impl ReceiptArgs {
    /// The files that these flags have a run read.
    pub fn inputs(&self, stacks: Option<&Stacks>) -> Vec<PathBuf> {
        let key = self.key.iter().map(|place| PathBuf::from(&place.0));
        key.chain(for_each_stack(self.follows.as_deref(), stacks))
            .collect()
    }

    pub fn outputs(&self, stacks: Option<&Stacks>) -> Vec<PathBuf> {
        for_each_stack(self.receipt.as_deref(), stacks)
    }

    pub fn key(&self) -> Result<Option<Key>> {
        let Some(place) = &self.key else {
            return Ok(None);
        };
        let key = place.read()?;
        ensure!(
            key.can_sign() || self.receipt.is_none(),
            "--key is a public key, which cannot sign a receipt; give the private key"
        );
        Ok(Some(key))
    }

    /// Its signature is left to `verify`, since each step may have a key of its own.
    pub fn follows(&self, stack: &Stack) -> Result<Option<ReceiptDigests>> {
        let Some(path) = &self.follows else {
            return Ok(None);
        };
        let path = &stack.fill_in(path);
        let receipt = read_receipt(path)?.open().context(files::label(path))?;
        Ok(Some(receipt.digests))
    }
}

fn for_each_stack(path: Option<&Path>, stacks: Option<&Stacks>) -> Vec<PathBuf> {
    let (Some(path), Some(stacks)) = (path, stacks) else {
        return Vec::from_iter(path.map(PathBuf::from));
    };
    let mut paths: Vec<PathBuf> = stacks.list.iter().map(|it| it.fill_in(path)).collect();
    paths.dedup();
    paths
}

pub fn read_receipt(path: &Path) -> Result<ReceiptFile> {
    let bytes = files::read(path, limits::EVIDENCE_BYTES)?;
    ReceiptFile::parse(&bytes).context(files::label(path))
}

/// A key's file, or `env://NAME`.
#[derive(Clone)]
pub struct KeyPlace(String);

impl From<String> for KeyPlace {
    fn from(place: String) -> Self {
        Self(place)
    }
}

impl KeyPlace {
    pub fn read(&self) -> Result<Key> {
        let place = &self.0;
        // Any other error would repeat the value, and so put the key in a log.
        ensure!(
            !place.contains("-----"),
            "--key takes a file's name or env://NAME, and not the key itself"
        );
        let bytes = match place.strip_prefix("env://") {
            Some(name) => {
                let value = std::env::var_os(name).unwrap_or_default();
                ensure!(
                    !value.is_empty(),
                    "the variable {name} holds no key; set it to the key's PEM text"
                );
                value.into_encoded_bytes()
            }
            None => files::read(Path::new(place), limits::MIB)?,
        };
        Key::from_pem(&text::decode_lossy(&bytes))
            .with_context(|| format!("cannot use the key {place}"))
    }
}
