//! A record as the text of a comment.
//!
//! The comment starts with `<!-- mergeproof:record 2 -->`, and ends with a line
//! `<!-- mergeproof:state DATA -->`. DATA is the whole record as JSON, gzipped and in base64. What a
//! reader sees between the two is made from it at each write, and is never read back.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use strum::VariantArray;

use super::entry::Entry;
use super::{Record, version_1};
use crate::model::{Notice, Phase, Verdict};
use crate::render::markdown::{self, Cut, Page, Part};
use crate::support::limits;

/// How a record of any version starts.
const MARKER: &str = "<!-- mergeproof:record ";
const STATE_START: &str = "\n<!-- mergeproof:state ";
const STATE_BYTES: u64 = 64 * limits::MIB;

impl Record {
    /// Whether a comment claims to be a record. Anyone can paste the marker, so the caller must
    /// also check who wrote it.
    pub fn is_marked(comment: &str) -> bool {
        comment.starts_with(MARKER)
    }

    pub fn from_comment(comment: &str) -> Result<Self> {
        // Editing a comment in a browser changes its line ends.
        let comment = comment.replace("\r\n", "\n");
        let version = comment
            .strip_prefix(MARKER)
            .and_then(|rest| rest.split(' ').next());
        let record = match version {
            Some("1") => version_1::entries(&comment).map(|entries| Self {
                entries,
                ..Self::default()
            }),
            Some("2") => Self::from_state(&comment),
            _ => bail!(
                "the pull request's record was written by a later release; upgrade mergeproof"
            ),
        };
        record.context(
            "the pull request's record was edited and cannot be read; delete the comment, and run \
             every job again",
        )
    }

    fn from_state(comment: &str) -> Option<Self> {
        let (_visible, rest) = comment.rsplit_once(STATE_START)?;
        let (data, _end) = rest.split_once(" -->")?;
        let gzipped = BASE64_STANDARD.decode(data).ok()?;
        let mut json = Vec::new();
        GzDecoder::new(&gzipped[..])
            .take(STATE_BYTES)
            .read_to_end(&mut json)
            .ok()?;
        serde_json::from_slice(&json).ok()
    }

    /// No more than `bytes`. What is cut to make room is gone from the state too.
    pub fn to_comment(&self, bytes: usize) -> Result<String> {
        let comment = markdown::fit(bytes, |cut| {
            let record = self.cut(cut);
            let state = record.state();
            format!(
                "{MARKER}2 -->\n{}{STATE_START}{state} -->\n",
                record.visible(cut)
            )
        });
        ensure!(
            comment.len() <= bytes,
            "the record has too many stacks to fit in one comment"
        );
        Ok(comment)
    }

    fn cut(&self, cut: &Cut) -> Self {
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        entries.sort_by_key(|entry| entry.part.order());
        let entries = entries.into_iter().enumerate().map(|(rank, entry)| {
            let cut = if rank < cut.stacks() {
                cut
            } else {
                &Cut::EVERYTHING
            };
            Entry {
                part: entry.part.cut(cut),
                ..entry.clone()
            }
        });
        Self {
            entries: entries.collect(),
            expected: self.expected.clone(),
            stated: self.stated,
        }
    }

    fn state(&self) -> String {
        let json = serde_json::to_vec(self).expect("it has only string keys");
        let mut gzipped = Vec::new();
        let mut encoder = GzEncoder::new(&json[..], Compression::default());
        encoder
            .read_to_end(&mut gzipped)
            .expect("reading from memory cannot fail");
        BASE64_STANDARD.encode(gzipped)
    }

    fn visible(&self, cut: &Cut) -> String {
        let standing = self.standing();
        let mut text = format!(
            "## Validation record\n\n`{}`: {}.\n",
            standing.label().name(),
            standing.reason()
        );
        let first_phase = self
            .counted()
            .map(|entry| entry.phase)
            .min()
            .unwrap_or(Phase::BeforeMerge);
        let unreported = self.unreported();
        for &phase in Phase::VARIANTS {
            let entries: Vec<&Entry> = self.counted().filter(|it| it.phase == phase).collect();
            let mut parts: Vec<&Part> = entries.iter().map(|entry| &entry.part).collect();
            if phase == first_phase {
                parts.extend(&unreported);
            }
            if parts.is_empty() {
                continue;
            }
            let lifts = entries.iter().flat_map(|entry| &entry.lifts);
            let lifts: Vec<&str> = lifts.map(String::as_str).collect();
            let notices = Notice::for_all(entries.iter().flat_map(|it| &it.notices), &lifts);
            let head = entries.first().map(|entry| entry.head.as_str());
            text += "\n";
            text += &Page::new(phase, head, parts, &notices).render(cut);
        }
        text
    }

    /// A row for each stack that has no result for this commit.
    fn unreported(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for (stack, _) in self
            .by_stack()
            .into_iter()
            .filter(|(_, entries)| entries.is_empty())
        {
            let why = "no result for this commit".to_owned();
            let mut part = Part::bare(stack.clone(), Verdict::Pending, Some(why));
            for untied in self.entries.iter().filter(|entry| entry.stack() == stack) {
                part.text
                    .verbatim
                    .shown
                    .extend(untied.part.text.verbatim.shown.clone());
            }
            parts.push(part);
        }
        parts
    }
}
