//! Generates the pages of the manual that come from the code.

use std::process::Command;

use anyhow::Result;
use mergeproof_sdk::intent::Intent;

use crate::generated::GeneratedFile;
use crate::workspace::output_of;

pub fn build() -> Result<Vec<GeneratedFile>> {
    Ok(vec![
        GeneratedFile::new("docs/cli.md", reference("cli")?),
        GeneratedFile::new("docs/schemas/policy.json", reference("policy-schema")?),
        GeneratedFile::new("docs/schemas/report.json", reference("report-schema")?),
        GeneratedFile::new("docs/schemas/receipt.json", reference("receipt-schema")?),
        GeneratedFile::new("docs/schemas/intent.json", intent_schema()?),
    ])
}

/// What `mergeproof reference PAGE` prints.
fn reference(page: &str) -> Result<Vec<u8>> {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--locked", "--", "reference", page]);
    output_of(&mut cargo)
}

/// The checks parse intents and the host does not, so this schema comes from the SDK.
fn intent_schema() -> Result<String> {
    let schema = schemars::schema_for!(Intent);
    Ok(serde_json::to_string_pretty(&schema)? + "\n")
}
