//! The validation record: one comment on a pull request, with a section for each stack and phase,
//! and the label that sums it up. Nothing here knows which forge holds the comment.
//!
//! The comment starts with `<!-- mergeproof:record 1 -->`. Each section starts with a line
//! `<!-- mergeproof:section PHASE VERDICT final|open STACK -->`, the stack being percent-encoded.
//! If its run followed a delivery, a line `<!-- mergeproof:resume JSON -->` follows, encoded alike.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::model::{Delivery, Phase, Report, Verdict};
use crate::render::markdown;

/// How a record of any version starts.
const MARKER: &str = "<!-- mergeproof:record ";
const HEADER: &str = "<!-- mergeproof:record 1 -->\n## Validation record\n";
const SECTION_START: &str = "\n<!-- mergeproof:section ";
const RESUME_START: &str = "<!-- mergeproof:resume ";
/// Other sections are shortened until a new one has this much room, or all that it needs.
const GUARANTEED_BYTES: usize = 4000;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Passed,
    Pending,
    Failed,
}

impl Label {
    pub const ALL: [Self; 3] = [Self::Passed, Self::Pending, Self::Failed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "validation:passed",
            Self::Pending => "validation:pending",
            Self::Failed => "validation:failed",
        }
    }
}

/// Which section a report belongs in. Sections are ordered by stack, and then by phase.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SectionKey {
    /// Percent-encoded, and empty for a run with no stack.
    stack: String,
    phase: Phase,
}

impl SectionKey {
    pub fn new(report: &Report, phase: Phase) -> Self {
        let stack = report.stack.as_deref().unwrap_or_default();
        Self {
            stack: utf8_percent_encode(stack, NON_ALPHANUMERIC).to_string(),
            phase,
        }
    }
}

/// Whether a later phase is still to come.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Finality {
    Open,
    Final,
}

/// What a later run needs in order to finish a pending one. It is data, and never a command.
#[derive(Clone, Serialize, Deserialize)]
pub struct Resumption {
    delivery: Delivery,
    /// With these two, whoever resumes can tell that their checks are the same.
    policy_sha256: Option<String>,
    checks: Vec<String>,
}

impl Resumption {
    fn of(report: &Report) -> Option<Self> {
        Some(Self {
            delivery: report.delivery.clone()?,
            policy_sha256: report.policy_sha256.clone(),
            checks: report.checks.iter().map(|check| check.id.clone()).collect(),
        })
    }

    /// Anyone with write access can edit a comment, so the name is held to its form again.
    fn parse(encoded: &str) -> Option<Self> {
        let json = percent_decode_str(encoded).decode_utf8().ok()?;
        let resumption: Self = serde_json::from_str(&json).ok()?;
        Delivery::parse(resumption.delivery.tool, &resumption.delivery.name).ok()?;
        Some(resumption)
    }

    fn line(&self) -> String {
        let json = serde_json::to_string(self).expect("it has only string keys");
        format!(
            "{RESUME_START}{} -->\n",
            utf8_percent_encode(&json, NON_ALPHANUMERIC)
        )
    }
}

/// Where one stack stands, as `mergeproof github pending --json` gives it.
#[derive(Serialize)]
pub struct StackStanding {
    stack: Option<String>,
    /// The latest that has a section.
    phase: Phase,
    verdict: Verdict,
    #[serde(flatten)]
    resumption: Option<Resumption>,
}

#[derive(Clone)]
struct Section {
    verdict: Verdict,
    finality: Finality,
    resumption: Option<Resumption>,
    /// In Markdown, from its heading to its conclusion.
    text: String,
}

impl Section {
    /// Reads what follows [`SECTION_START`].
    fn parse(section: &str) -> Option<(SectionKey, Self)> {
        let (marker, text) = section.split_once(" -->\n")?;
        let words: Vec<&str> = marker.split(' ').collect();
        let [phase, verdict, finality, stack] = words[..] else {
            return None;
        };
        let key = SectionKey {
            stack: stack.into(),
            phase: phase.parse().ok()?,
        };
        let (resumption, text) = match text.strip_prefix(RESUME_START) {
            Some(rest) => {
                let (encoded, text) = rest.split_once(" -->\n")?;
                (Some(Resumption::parse(encoded)?), text)
            }
            None => (None, text),
        };
        let section = Self {
            resumption,
            verdict: serde_json::from_value(verdict.into()).ok()?,
            finality: match finality {
                "final" => Finality::Final,
                _ => Finality::Open,
            },
            text: format!("{}\n", text.trim_end()),
        };
        Some((key, section))
    }

    /// Leaves only its heading and its conclusion.
    fn shorten(&mut self) {
        let mut lines = self.text.lines();
        let heading = lines.next().unwrap_or_default();
        let conclusion = lines.next_back().unwrap_or_default();
        self.text = format!("{heading}\n\n{conclusion} The details are in that run's report.\n");
    }

    fn is_shortened(&self) -> bool {
        self.text.lines().count() <= 3
    }

    fn label(&self, phase: Phase) -> Label {
        // A pass before the merge still awaits the checks after it, unless there will be none.
        let is_last = phase == Phase::AfterMerge || self.finality == Finality::Final;
        match self.verdict {
            Verdict::Pass if is_last => Label::Passed,
            Verdict::Pass | Verdict::Pending | Verdict::Unproven => Label::Pending,
            Verdict::Fail | Verdict::Error => Label::Failed,
        }
    }
}

pub struct Record {
    sections: BTreeMap<SectionKey, Section>,
    /// The most that the forge takes in one comment.
    comment_bytes: usize,
}

impl Record {
    pub fn empty(comment_bytes: usize) -> Self {
        Self {
            sections: BTreeMap::new(),
            comment_bytes,
        }
    }

    /// Whether a comment claims to be a record. Anyone can paste the marker, so the caller must
    /// also check who wrote it.
    pub fn is_marked(comment: &str) -> bool {
        comment.starts_with(MARKER)
    }

    /// Adds a comment's sections, in place of any that are there.
    pub fn absorb(&mut self, comment: &str) -> Result<()> {
        // Editing a comment in a browser changes its line ends.
        let comment = comment.replace("\r\n", "\n");
        ensure!(
            comment.starts_with(&format!("{MARKER}1 ")),
            "the pull request's record was written by a later release; upgrade mergeproof"
        );
        for text in comment.split(SECTION_START).skip(1) {
            let (key, section) = Section::parse(text).context(
                "the pull request's record was edited and cannot be read; \
                 delete the comment and run again",
            )?;
            self.sections.insert(key, section);
        }
        Ok(())
    }

    /// Sets the report's section, shortening the longest of the others if they leave no room.
    pub fn set(&mut self, report: &Report, phase: Phase, finality: Finality) -> Result<()> {
        let key = SectionKey::new(report, phase);
        // With an empty section in its place, the comment's length is that of everything else.
        let mut section = Section {
            // Evidence that could not be gathered may be there next time.
            verdict: if report.lacks_only_evidence() {
                Verdict::Pending
            } else {
                report.verdict
            },
            finality,
            resumption: Resumption::of(report),
            text: String::new(),
        };
        self.sections.insert(key.clone(), section.clone());

        let needed = markdown::render(report, phase, GUARANTEED_BYTES).len();
        while self.to_comment().len() + needed > self.comment_bytes {
            self.shorten_longest()?;
        }
        // No section takes more than a third, so that most new ones fit without shortening any.
        let free = self.comment_bytes - self.to_comment().len();
        let room = free.min(self.comment_bytes / 3).max(needed);
        section.text = markdown::render(report, phase, room);
        self.sections.insert(key, section);
        Ok(())
    }

    fn shorten_longest(&mut self) -> Result<()> {
        let longest = self
            .sections
            .values_mut()
            .filter(|section| !section.is_shortened())
            .max_by_key(|section| section.text.len())
            .context("the record has too many stacks to fit in one comment")?;
        longest.shorten();
        Ok(())
    }

    /// Whether this record still has the section that `written` has under `key`. Another writer may
    /// have shortened it since.
    pub fn has_section_of(&self, written: &Self, key: &SectionKey) -> bool {
        let (Some(saved), Some(written)) = (self.sections.get(key), written.sections.get(key))
        else {
            return false;
        };
        saved.text == written.text || (saved.is_shortened() && saved.verdict == written.verdict)
    }

    pub fn to_comment(&self) -> String {
        let mut comment = String::from(HEADER);
        for (key, section) in &self.sections {
            comment += &format!(
                "{SECTION_START}{} {} {} {} -->\n{}{}",
                key.phase.word(),
                section.verdict,
                section.finality,
                key.stack,
                section
                    .resumption
                    .as_ref()
                    .map(Resumption::line)
                    .unwrap_or_default(),
                section.text
            );
        }
        comment
    }

    pub fn stacks(&self) -> Vec<StackStanding> {
        let mut by_stack = BTreeMap::new();
        for (key, section) in &self.sections {
            let name = percent_decode_str(&key.stack).decode_utf8_lossy();
            let standing = StackStanding {
                stack: (!name.is_empty()).then(|| name.into()),
                phase: key.phase,
                verdict: section.verdict,
                resumption: section.resumption.clone(),
            };
            by_stack.insert(&key.stack, standing);
        }
        by_stack.into_values().collect()
    }

    /// The worst label among the stacks, each of which counts by its latest phase.
    pub fn label(&self) -> Label {
        let mut by_stack = BTreeMap::new();
        // Sections are in order of phase, so a later one replaces an earlier one here.
        for (key, section) in &self.sections {
            by_stack.insert(&key.stack, section.label(key.phase));
        }
        let mut labels: Vec<Label> = by_stack.into_values().collect();
        // An apply that went ahead without its review is not put right by having worked.
        for (key, section) in &self.sections {
            if key.phase == Phase::BeforeApply && section.verdict != Verdict::Pass {
                labels.push(section.label(key.phase));
            }
        }
        labels.into_iter().max().unwrap_or(Label::Pending)
    }
}
