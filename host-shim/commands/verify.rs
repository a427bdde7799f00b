//! `mergeproof verify`: checks a change's receipts, with no network, and tells its story.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output::{print, undelivered};
use super::receipts::{KeyPlace, read_receipt};
use super::values;
use crate::engine::receipt::{self, Expected};
use crate::model::Phase;
use crate::render::story;
use crate::support::files;

#[derive(clap::Args)]
pub struct Verify {
    /// The receipts of every step, in any order
    #[arg(value_name = "RECEIPT", required = true)]
    receipts: Vec<PathBuf>,
    /// A public key that may have signed them. It may be given several times
    #[arg(long = "key", value_name = "PEM|env://NAME", required = true)]
    #[arg(allow_hyphen_values = true)]
    keys: Vec<KeyPlace>,
    /// They must be for this commit: a pull request's head, or its merge
    #[arg(long, value_name = "SHA", value_parser = values::commit)]
    commit: Option<String>,
    /// They must be for this stack
    #[arg(long, value_name = "NAME")]
    stack: Option<String>,
    /// Each stack must have passed this step. It may be given several times
    #[arg(long = "require", value_name = "PHASE")]
    phases: Vec<Phase>,
}

impl Verify {
    pub fn run(&self) -> Result<u8> {
        let mut keys = Vec::new();
        for place in &self.keys {
            keys.push(place.read()?);
        }
        let mut receipts = Vec::new();
        for path in &self.receipts {
            receipts.push((files::label(path), read_receipt(path)?));
        }
        let expected = Expected {
            commit: self.commit.clone(),
            // A recipe passes a variable here, which is empty where there is no stack.
            stack: self.stack.clone().filter(|stack| !stack.is_empty()),
            phases: self.phases.clone(),
        };
        let verification = receipt::verify(receipts, &keys, &expected).context("cannot verify")?;
        let verdict = verification.verdict();
        match print(&story::render(&verification)) {
            Ok(_) => Ok(verdict.exit_code()),
            Err(error) => Ok(undelivered(verdict, &error)),
        }
    }
}
