//! One thing that a scanner found, and the finding that it becomes.

use mergeproof_sdk::{Finding, Risk};

use crate::settings::{Level, Settings};

const FIX: &str =
    "Correct what the scanner found. If it is meant, add a waiver with its subject and its code.";
const DECIDE: &str =
    "Have a person look at what the scanner left open, and then waive or accept it.";

pub struct Alert {
    /// The tool and its rule, as in `checkov/CKV_AWS_24`.
    pub code: String,
    pub subject: String,
    /// What tells it from another alert with the same code and subject, such as its line.
    pub qualifier: Option<String>,
    pub message: String,
    pub place: Option<Place>,
    pub severity: Severity,
    pub rating: Option<Risk>,
    /// How it was suppressed, if it was.
    pub suppression: Option<String>,
    /// The address of the rule's page.
    pub help: Option<String>,
}

pub struct Place {
    pub file: String,
    pub line: Option<u32>,
}

pub enum Severity {
    Error,
    Warning,
    Note,
    /// The scan does not say whether this is a problem. It holds the reason.
    Undecided(String),
}

impl Alert {
    pub fn finding(self, settings: &Settings) -> Finding {
        let mut finding = self.judged(settings);
        if let Some(place) = self.place.filter(Place::may_be_in_repository) {
            finding = finding.at(&place.file, place.line.filter(|line| *line > 0));
        }
        if let Some(help) = self.help {
            finding = finding.detail("help", help);
        }
        finding
    }

    fn judged(&self, settings: &Settings) -> Finding {
        if let Some(how) = &self.suppression {
            // The change under review can add a suppression, so reviewers should see it.
            let level = settings.suppressed.unwrap_or(Level::Warn);
            return self.at_level(level, self.message_with(how));
        }
        let severities = &settings.severities;
        let by_severity = match &self.severity {
            Severity::Error => severities.error.unwrap_or(Level::Block),
            Severity::Warning => severities.warning.unwrap_or(Level::Warn),
            Severity::Note => severities.note.unwrap_or(Level::Note),
            Severity::Undecided(why) => {
                let message = self.message_with(why);
                return Finding::unproven(&self.code, &self.subject, message).fix(DECIDE);
            }
        };
        let level = match self.rating {
            Some(rating) => severities.of_rating(rating, by_severity),
            None => by_severity,
        };
        self.at_level(level, self.message.clone())
    }

    fn at_level(&self, level: Level, message: String) -> Finding {
        let mut finding = match level {
            Level::Block => Finding::fail(&self.code, &self.subject, message).fix(FIX),
            Level::Warn => Finding::fail(&self.code, &self.subject, message).warning(),
            // Reports take a note with a risk for a loss that was allowed.
            Level::Note => return Finding::note(&self.code, &self.subject, message),
        };
        finding.risk = self.rating;
        finding
    }

    fn message_with(&self, remark: &str) -> String {
        format!("{}; {remark}", self.message.trim_end_matches('.'))
    }
}

impl Place {
    /// A finding's file is relative to the repository's root, which a check does not know.
    fn may_be_in_repository(&self) -> bool {
        let mut folders = self.file.split(['/', '\\']);
        let first = folders.clone().next().unwrap_or_default();
        // A colon is part of a URL's scheme, or of a drive's name.
        let is_absolute = first.is_empty() || first.ends_with(':');
        !is_absolute && !folders.any(|folder| folder == "..")
    }
}
