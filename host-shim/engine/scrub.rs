//! The one way out for what a check says: its secrets are masked, and then it is shortened.

use crate::evidence::Evidence;
use crate::model::{Finding, Outcome};
use crate::support::shorten::shorten;

/// A check may say anything, so each of its texts is cut to this many bytes.
const LONGEST_TEXT: usize = 16 << 10;

pub struct Scrubber<'a> {
    pub evidence: &'a Evidence,
    /// Whether the check may have read the plan unmasked.
    pub has_seen_secrets: bool,
}

impl Scrubber<'_> {
    pub fn outcome(&self, outcome: Outcome) -> Outcome {
        let findings = outcome.findings.into_iter();
        Outcome {
            examined: outcome.examined,
            findings: findings.map(|finding| self.finding(finding)).collect(),
            gaps: outcome.gaps.into_iter().map(|gap| self.text(gap)).collect(),
        }
    }

    pub fn finding(&self, finding: Finding) -> Finding {
        let details = finding.details.into_iter();
        let details = details.map(|(key, value)| (self.text(key), self.text(value)));
        Finding {
            code: self.text(finding.code),
            subject: self.text(finding.subject),
            message: self.text(finding.message),
            source: finding.source.map(|source| self.text(source)),
            file: finding.file.map(|file| self.text(file)),
            details: details.collect(),
            ..finding
        }
    }

    pub fn text(&self, text: String) -> String {
        shorten(&self.whole(text), LONGEST_TEXT)
    }

    /// Masks a text that has a limit of its own.
    pub fn whole(&self, text: String) -> String {
        if self.has_seen_secrets {
            return self.evidence.scrub_quotes(&text);
        }
        match self.evidence.scrub(&text) {
            std::borrow::Cow::Owned(scrubbed) => scrubbed,
            std::borrow::Cow::Borrowed(_) => text,
        }
    }
}
