//! Remembers an agent's attempts to stop, and decides what to tell it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::evidence::Gather;
use crate::model::{Report, Verdict};
use crate::render::Format;
use crate::support::{digest, escape, files};

/// After this many attempts with the same result, the agent is stuck and a person must look.
const MOST_REPEATS: u32 = 5;
/// The hook protocol cuts strings at 10,000 characters.
const RESULT_BYTES: usize = 9000;
const CHANGED_CRITERIA: &str = "The policy has changed since the first attempt, so this attempt \
    is refused. Restore it, and change the infrastructure code instead. If it is wrong, say so: \
    only a person may change it.";

/// What the agent sends to its Stop hook.
#[derive(Deserialize)]
struct StopEvent {
    session_id: String,
}

/// What the hook answers.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    /// The agent may stop.
    Allow {},
    /// The agent may stop, and its user is shown this message.
    HandOver {
        #[serde(rename = "systemMessage")]
        message: String,
    },
    /// The agent must go on, for this reason.
    Block {
        decision: &'static str,
        reason: String,
    },
}

impl Reply {
    /// No plan shows what becomes of a stack whose code is gone, so a person has to be told.
    pub fn telling_of(self, unplanned_folders: &[String]) -> Self {
        let earlier = match &self {
            _ if unplanned_folders.is_empty() => return self,
            Self::Block { .. } => return self,
            Self::Allow {} => String::new(),
            Self::HandOver { message } => format!("\n\n{message}"),
        };
        let folders = escape::line(&unplanned_folders.join(", "));
        Self::HandOver {
            message: format!(
                "mergeproof: NOT verified. No plan covers the code that changed in {folders}.{earlier}"
            ),
        }
    }
}

/// What is kept in a file from a blocked stop to the next.
#[derive(Default, Serialize, Deserialize)]
struct History {
    /// The criteria of the first attempt that had any.
    #[serde(rename = "judge")]
    criteria: Option<String>,
    /// The intent of the first attempt in which it could be read.
    intent: Option<String>,
    /// A digest of the last attempt's result.
    last_result: String,
    repeats: u32,
}

pub struct Session {
    history_file: PathBuf,
}

impl Session {
    /// One agent's session can have several hooks, which their commands tell apart.
    pub fn new(folder: &Path, event: &[u8], gathers: &[Gather]) -> Result<Self> {
        let event: StopEvent = serde_json::from_slice(event).ok().context(
            "standard input is not a Stop hook event, which is JSON with a `session_id`",
        )?;
        let mut identity = event.session_id;
        for gather in gathers {
            identity += &format!("\n{}", gather.command);
        }
        Ok(Self {
            history_file: folder.join(digest::sha256(identity.as_bytes())),
        })
    }

    pub(super) fn reply_to(&self, attempt: Attempt) -> Result<Reply> {
        let mut history = self.read_history().unwrap_or_default();
        let criteria_changed = history.criteria.is_some() && history.criteria != attempt.criteria;
        if attempt.report.verdict == Verdict::Pass && !criteria_changed {
            self.forget();
            return Ok(match (history.intent, attempt.intent) {
                (Some(first), Some(last)) if first != last => hand_back(&first, &last),
                _ => Reply::Allow {},
            });
        }

        let (mut result, result_digest) = if criteria_changed {
            (
                CHANGED_CRITERIA.to_owned(),
                digest::sha256(CHANGED_CRITERIA.as_bytes()),
            )
        } else {
            (
                attempt.report.render(Format::Text),
                findings_digest(&attempt.report)?,
            )
        };
        result.truncate(result.floor_char_boundary(RESULT_BYTES));
        history.intent = history.intent.or(attempt.intent);
        history.add(attempt.criteria, result_digest);

        if history.repeats >= MOST_REPEATS {
            self.forget();
            let message = format!(
                "mergeproof: NOT verified. {MOST_REPEATS} attempts gave the same result, \
                 so a person needs to look:\n\n{result}"
            );
            return Ok(Reply::HandOver { message });
        }
        files::write(&self.history_file, &serde_json::to_vec(&history)?)?;
        let reason = format!(
            "mergeproof does not pass this change (attempt {} of {MOST_REPEATS} with this result). \
             Fix the code, and write the intent if there is none. If the intent misstates what was \
             asked, correct it, and a person will be asked to confirm that. Do not edit the policy, \
             add `ignore_changes`, or apply anything.\n\n{result}",
            history.repeats
        );
        Ok(Reply::Block {
            decision: "block",
            reason,
        })
    }

    fn read_history(&self) -> Option<History> {
        let saved = std::fs::read(&self.history_file).ok()?;
        serde_json::from_slice(&saved).ok()
    }

    fn forget(&self) {
        // There is no file if the first attempt passed.
        let _ = std::fs::remove_file(&self.history_file);
    }
}

impl History {
    fn add(&mut self, criteria: Option<String>, result: String) {
        if self.criteria.is_none() {
            self.criteria = criteria;
        }
        if self.last_result == result {
            self.repeats += 1;
        } else {
            self.last_result = result;
            self.repeats = 1;
        }
    }
}

/// The plan passes, but by an intent that the agent has rewritten since it was blocked.
fn hand_back(first: &str, last: &str) -> Reply {
    let diff = similar::TextDiff::from_lines(first, last);
    let mut diff = escape::lines(&diff.unified_diff().header("first", "now").to_string());
    diff.truncate(diff.floor_char_boundary(RESULT_BYTES));
    let message = format!(
        "mergeproof: NOT verified. The plan passes only since the agent wrote or corrected the intent afterwards. \
         Please confirm that this is what you asked for:\n\n{diff}"
    );
    Reply::HandOver { message }
}

/// An error's own words may hold a request id that is new each time, so they are left out.
fn findings_digest(report: &Report) -> Result<String> {
    let checks = report.checks.iter();
    let results: Vec<_> = checks
        .map(|check| (check.verdict, &check.findings))
        .collect();
    Ok(digest::sha256(&serde_json::to_vec(&results)?))
}
