//! Writes reports into the pull request's record, and sets the label.

use anyhow::{Result, bail};

use super::lock::{RecordLock, random_pause};
use super::record_comments::{self, RecordComments, Saved};
use super::{GithubClient, gather};
use crate::model::{Phase, Report, Verdict};
use crate::remote::record::{Commits, Entry, Label, Record, WorkflowRun};
use crate::support::pattern;

/// GitHub lists no more of a pull request's files than this.
const LISTED_FILES: usize = 3000;
const MOST_WRITES: usize = 6;

/// Where and how reports are recorded. These are the flags of `mergeproof github record`.
pub struct Posting {
    pub pull_request: Option<u64>,
    pub phase: Option<Phase>,
    pub is_final: bool,
    pub expected_stacks: Vec<String>,
    pub ignored_paths: Vec<String>,
    pub author: Option<String>,
    pub run: Option<WorkflowRun>,
}

impl Posting {
    /// Records the reports, or decides not to. Gives a sentence that says which.
    pub fn post(&self, client: &GithubClient, reports: &[Report]) -> Result<String> {
        let commit = reports.iter().find_map(|report| report.commit.as_ref());
        let number = match (self.pull_request, commit) {
            (Some(number), _) => number,
            (None, Some(commit)) => gather::pull_request_number(client, commit)?,
            (None, None) => {
                bail!("name the pull request with --pr, or make the report with --commit")
            }
        };
        let posted = self.post_to(client, number, reports);
        if posted.is_err() {
            // The caller has an error of its own to tell of, so any here is dropped.
            let _ = client.remove_label(number, Label::Passed.name());
            let _ = self.leave_failures(client, number, reports);
        }
        posted
    }

    /// Posts what did not pass as a comment of its own, which the next writer joins to the record.
    /// That writer would otherwise bring an earlier pass back.
    fn leave_failures(&self, client: &GithubClient, number: u64, reports: &[Report]) -> Result<()> {
        let commits = client.pull_request(number)?.fields.commits();
        let mut entries = self.entries(reports, &commits);
        entries.retain(|entry| entry.verdict() != Verdict::Pass);
        if entries.is_empty() {
            return Ok(());
        }
        let mut record = Record::default();
        record.write(entries, &[], &commits);
        let label = record.label();
        let author = record_comments::author(client, self.author.as_deref())?;
        let unread = Saved {
            comment_ids: Vec::new(),
            record,
            commits,
        };
        RecordComments::new(client, number, author).write(&unread, None)?;
        client.remove_label(number, Label::Pending.name())?;
        client.add_label(number, label.name())?;
        Ok(())
    }

    fn post_to(&self, client: &GithubClient, number: u64, reports: &[Report]) -> Result<String> {
        let author = record_comments::author(client, self.author.as_deref())?;
        let comments = RecordComments::new(client, number, author);
        let first = comments.read()?;
        // A record from an earlier push must not be left to speak for this one.
        if first.comment_ids.is_empty() && self.touches_only_ignored_paths(client, number)? {
            return Ok(format!(
                "#{number} touches only ignored paths, so it gets no comment"
            ));
        }
        let moved_on = format!(
            "#{number} has moved on from this report's commit, so its record is left alone"
        );
        let entries = self.entries(reports, &first.commits);
        if entries.is_empty() && !reports.is_empty() {
            return Ok(moved_on);
        }
        // The run may be killed while it waits for the lock. If this fails, it is tried again below.
        if entries.iter().any(|entry| entry.verdict() != Verdict::Pass) {
            let _ = client.remove_label(number, Label::Passed.name());
        }

        for _ in 0..MOST_WRITES {
            let lock = RecordLock::take(client, number)?;
            let mut saved = comments.read()?;
            // A slow run for an older push must not pass for a run of a newer one.
            if saved.commits.head != first.commits.head {
                return Ok(moved_on);
            }
            let written =
                saved
                    .record
                    .write(entries.clone(), &self.expected_stacks, &saved.commits);
            let Some(own_comment) = comments.write(&saved, lock.as_ref())? else {
                continue;
            };
            let saved = comments.read()?;
            let has_moved_on = saved.commits.head != first.commits.head;
            let is_kept = written.iter().all(|entry| saved.record.includes(entry));
            // Whoever posted last has seen the other comments, and so is the one to join them.
            let must_join =
                saved.comment_ids.len() > 1 && saved.comment_ids.last() == Some(&own_comment);
            if has_moved_on || is_kept && !must_join {
                let label = settle_label(client, number, &comments, saved.record.label())?;
                return Ok(format!(
                    "the record on #{number} is up to date: {}",
                    label.name()
                ));
            }
            drop(lock);
            std::thread::sleep(random_pause());
        }
        bail!(
            "GitHub or other runs kept the record on #{number} from being written; run this again"
        )
    }

    /// An entry for each stack of each report that is about the pull request as it is now.
    fn entries(&self, reports: &[Report], commits: &Commits) -> Vec<Entry> {
        let mut entries = Vec::new();
        for report in reports {
            let commit = report.commit.as_deref();
            if commit.is_some_and(|commit| !commits.include(commit)) {
                continue;
            }
            let phase = self
                .phase
                .unwrap_or(commits.phase(Phase::of(report), commit));
            let mut notices = report.notices.clone();
            for stack in report.by_stack() {
                entries.push(Entry {
                    run: self.run.clone(),
                    is_final: self.is_final,
                    notices: std::mem::take(&mut notices),
                    ..Entry::of(&stack, phase)
                });
            }
        }
        entries
    }

    fn touches_only_ignored_paths(&self, client: &GithubClient, number: u64) -> Result<bool> {
        let files = client.changed_files(number)?;
        // A list that is empty, or that may be cut off, does not show what the change touches.
        if files.is_empty() || files.len() >= LISTED_FILES {
            return Ok(false);
        }
        let mut paths = Vec::new();
        for file in files {
            paths.push(file.filename);
            paths.extend(file.previous_filename);
        }
        let is_ignored = |path: &String| {
            self.ignored_paths
                .iter()
                .any(|it| pattern::matches(it, path))
        };
        Ok(paths.iter().all(is_ignored))
    }
}

/// Sets the label until the record, read afterwards, still calls for it. Another run may have
/// written, or someone may have pushed, in between.
fn settle_label(
    client: &GithubClient,
    number: u64,
    comments: &RecordComments,
    mut label: Label,
) -> Result<Label> {
    for _ in 0..MOST_WRITES {
        // `passed` is first in this list, so it is the first to go.
        for other in Label::ALL.into_iter().filter(|other| *other != label) {
            client.remove_label(number, other.name())?;
        }
        let is_set = client.add_label(number, label.name())?;
        let called_for = comments.read()?.record.label();
        if is_set && called_for == label {
            return Ok(label);
        }
        label = called_for;
    }
    bail!("the label on #{number} could not be set; run this again")
}
