//! A run, saved so that it can be judged again with nothing else at hand.
//!
//! The file is a line `mergeproof-bundle VERSION SHA256`, and then gzipped JSON that has this
//! digest. [`v1`] defines that JSON.

mod earlier;
mod policy;
mod restore;
mod save;
mod v1;

use std::collections::BTreeMap;
use std::io::{BufReader, BufWriter, Read};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::{Case, Gate, ResolvedPolicy};
use crate::model::Report;
use crate::support::{digest, limits};

/// What every bundle starts with.
const MAGIC: &str = "mergeproof-bundle";
const VERSION: &str = "1";
const LONGEST_HEADER: usize = 200;

/// A saved run: what judged, what was judged, and the result.
pub struct Bundle {
    pub policy: ResolvedPolicy,
    /// One, unless the report has `stacks`. Then there is one for each stack that was judged.
    pub cases: Vec<Case>,
    pub report: Report,
}

pub fn is_start_of_one(start: &[u8]) -> bool {
    start.starts_with(MAGIC.as_bytes())
}

pub fn pack(gate: &Gate, case: &Case, report: &Report) -> Result<Vec<u8>> {
    Ok(with_header(&first_document(gate, case, report)?))
}

/// One stack's part of a bundle of several.
pub fn pack_case(case: &Case) -> Result<Vec<u8>> {
    gzipped(&save::case(case)?)
}

/// Gzip files that are joined unpack as one, so no stack's evidence has to be held unpacked.
pub fn pack_stacks(
    gate: &Gate,
    report: &Report,
    parts: impl Iterator<Item = Vec<u8>>,
) -> Result<Vec<u8>> {
    let mut content = first_document(gate, &Case::default(), report)?;
    content.extend(parts.flatten());
    Ok(with_header(&content))
}

fn first_document(gate: &Gate, case: &Case, report: &Report) -> Result<Vec<u8>> {
    ensure!(
        gate.checks.iter().all(|check| !check.spec.raw_plan),
        "a bundle holds no unmasked value, so a policy with `raw-plan: true` cannot be bundled"
    );
    gzipped(&save::bundle(gate, case, report)?)
}

fn gzipped(document: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
    serde_json::to_writer(&mut writer, document)?;
    let encoder = writer.into_inner().map_err(|error| error.into_error())?;
    Ok(encoder.finish()?)
}

pub fn unpack(bytes: &[u8]) -> Result<Bundle> {
    const DAMAGED: &str = "the bundle is damaged";

    let gzipped = without_header(bytes)?;
    // A small file can inflate without end, so the limit applies to what comes out.
    let json = MultiGzDecoder::new(gzipped).take(limits::EVIDENCE_BYTES);
    let mut documents = serde_json::Deserializer::from_reader(BufReader::new(json));
    let first = v1::Bundle::deserialize(&mut documents).context(DAMAGED)?;
    let stacks: Result<Vec<v1::Case>, _> = documents.into_iter().collect();
    restore::bundle(first, stacks.context(DAMAGED)?)
}

impl Bundle {
    /// The case and the report of one stack. A bundle of a single run stands for any.
    pub fn into_stack(mut self, stack: Option<&str>) -> Result<(Case, Report)> {
        if self.report.stacks.is_empty() {
            return Ok((self.cases.remove(0), self.report));
        }
        let case = self
            .cases
            .into_iter()
            .find(|it| it.facts.stack.as_deref() == stack);
        let mut reports = self.report.by_stack().into_iter();
        case.zip(reports.find(|report| report.stack.as_deref() == stack))
            .context("it is a bundle of several stacks, so name one that it judged with --stack")
    }
}

pub fn with_header(gzipped: &[u8]) -> Vec<u8> {
    let header = format!("{MAGIC} {VERSION} {}\n", digest::sha256(gzipped));
    [header.as_bytes(), gzipped].concat()
}

/// What follows the header, if the header is sound and the digest fits.
fn without_header(bytes: &[u8]) -> Result<&[u8]> {
    const NOT_A_BUNDLE: &str = "it is not a bundle; make one with `mergeproof check --bundle FILE`";

    let start = &bytes[..bytes.len().min(LONGEST_HEADER)];
    let line_end = memchr::memchr(b'\n', start).context(NOT_A_BUNDLE)?;
    let header = String::from_utf8_lossy(&bytes[..line_end]);
    let gzipped = &bytes[line_end + 1..];
    let words: Vec<&str> = header.split(' ').collect();
    match words[..] {
        [MAGIC, VERSION, sha256] if sha256 == digest::sha256(gzipped) => Ok(gzipped),
        [MAGIC, VERSION, _] => {
            bail!("the bundle is damaged: its content does not match its checksum")
        }
        [MAGIC, version, ..] => bail!(
            "the bundle is of version {version}, and this release reads {VERSION}; \
             upgrade mergeproof"
        ),
        _ => bail!(NOT_A_BUNDLE),
    }
}

fn map_items<A, B>(items: Vec<A>, convert: fn(A) -> B) -> Vec<B> {
    items.into_iter().map(convert).collect()
}

fn map_values<A, B>(map: BTreeMap<String, A>, convert: fn(A) -> B) -> BTreeMap<String, B> {
    map.into_iter()
        .map(|(key, value)| (key, convert(value)))
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn json_in(bundle: &[u8]) -> Value {
        let gzip = MultiGzDecoder::new(without_header(bundle).unwrap());
        serde_json::from_str(&std::io::read_to_string(gzip).unwrap()).unwrap()
    }

    /// Whether `whole` has all that `part` has. It may have more members in any object.
    fn includes(whole: &Value, part: &Value) -> bool {
        match (whole, part) {
            (Value::Object(_), Value::Object(members)) => members
                .iter()
                .all(|(key, member)| whole.get(key).is_some_and(|own| includes(own, member))),
            (Value::Array(own), Value::Array(items)) => {
                own.len() == items.len() && own.iter().zip(items).all(|(a, b)| includes(a, b))
            }
            _ => whole == part,
        }
    }

    fn rewritten(bundle: &[u8]) -> Vec<u8> {
        let read = unpack(bundle).unwrap();
        let gate = Gate::load(read.policy, None).unwrap();
        pack(&gate, &read.cases[0], &read.report).unwrap()
    }

    /// This fails if reading drops anything, or if writing spells anything differently.
    #[test]
    fn a_bundle_from_the_first_release_is_written_again_with_all_that_it_had() {
        let original = std::fs::read("tests/fixtures/bundles/version-1.bundle").unwrap();
        let written = json_in(&rewritten(&original));
        assert!(includes(&written, &json_in(&original)), "something is lost");
        assert!(written.to_string().contains("masked_after"));
    }
}
