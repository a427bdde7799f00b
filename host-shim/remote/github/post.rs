//! Writes a report into the pull request's record, and sets the label.

use anyhow::{Result, bail};
use wildmatch::WildMatchPattern;

use super::lock::{RecordLock, random_pause};
use super::replies::Comment;
use super::{GithubClient, gather};
use crate::model::{Phase, Report};
use crate::remote::record::{Finality, Label, Record, SectionKey};

/// GitHub's limit is 65,536 characters, and a character is at least a byte.
const COMMENT_BYTES: usize = 65_000;
/// GitHub lists no more of a pull request's files than this.
const LISTED_FILES: usize = 3000;
const MOST_WRITES: usize = 6;
/// The login that a workflow's token comments as.
const WORKFLOW_LOGIN: &str = "github-actions[bot]";

/// Only `*` is special, as in a policy's patterns. No path holds the other wildcard, NUL.
type PathPattern = WildMatchPattern<'*', '\0'>;

/// Where and how a report is recorded. These are the flags of `mergeproof github record`.
pub struct Posting {
    pub pull_request: Option<u64>,
    pub phase: Option<Phase>,
    pub is_final: bool,
    pub ignored_paths: Vec<String>,
    pub author: Option<String>,
}

impl Posting {
    /// Records the report, or decides not to. Gives a sentence that says which.
    pub fn post(&self, client: &GithubClient, report: &Report) -> Result<String> {
        let number = match (self.pull_request, &report.commit) {
            (Some(number), _) => number,
            (None, Some(commit)) => gather::pull_request_number(client, commit)?,
            (None, None) => {
                bail!("name the pull request with --pr, or make the report with --commit")
            }
        };
        if self.touches_only_ignored_paths(client, number)? {
            return Ok(format!(
                "#{number} touches only ignored paths, so it gets no comment"
            ));
        }

        let phase = self.phase.unwrap_or_else(|| Phase::of(report));
        let pull = client.pull_request(number)?.fields;
        // A slow run for an older push must not overwrite the result for a newer one.
        if phase != Phase::AfterMerge
            && let Some(commit) = &report.commit
            && !pull.is_at(commit)
        {
            return Ok(format!(
                "#{number} has moved on from this report's commit, so its record is left alone"
            ));
        }

        let writer = RecordWriter {
            client,
            number,
            author: author(client, self.author.as_deref())?,
        };
        let finality = if self.is_final {
            Finality::Final
        } else {
            Finality::Open
        };
        let label = writer.write_section(report, phase, finality)?;
        Ok(format!(
            "the record on #{number} is up to date: {}",
            label.name()
        ))
    }

    fn touches_only_ignored_paths(&self, client: &GithubClient, number: u64) -> Result<bool> {
        let files = client.changed_files(number)?;
        // A list that is empty, or that may be cut off, does not show what the change touches.
        if files.is_empty() || files.len() >= LISTED_FILES {
            return Ok(false);
        }
        let patterns: Vec<PathPattern> = self
            .ignored_paths
            .iter()
            .map(|pattern| PathPattern::new(pattern))
            .collect();
        let mut paths = Vec::new();
        for file in files {
            paths.push(file.filename);
            paths.extend(file.previous_filename);
        }
        Ok(paths
            .iter()
            .all(|path| patterns.iter().any(|pattern| pattern.matches(path))))
    }
}

/// The login whose comments are records: the one that is stated, or else the token's.
pub(super) fn author(client: &GithubClient, stated: Option<&str>) -> Result<String> {
    if let Some(author) = stated {
        return Ok(author.into());
    }
    Ok(client.own_login()?.unwrap_or(WORKFLOW_LOGIN.into()))
}

pub(super) fn read_record(client: &GithubClient, number: u64, author: &str) -> Result<Record> {
    let reader = RecordWriter {
        client,
        number,
        author: author.into(),
    };
    Ok(reader.read()?.record)
}

struct RecordWriter<'a> {
    client: &'a GithubClient,
    number: u64,
    /// The login that the token comments as.
    author: String,
}

/// The record as the pull request has it.
struct Saved {
    /// Oldest first. There are several if runs without the lock each posted one.
    comment_ids: Vec<u64>,
    record: Record,
}

impl RecordWriter<'_> {
    /// Writes until reading back shows the section in a single comment, and gives the new label.
    fn write_section(&self, report: &Report, phase: Phase, finality: Finality) -> Result<Label> {
        let key = SectionKey::new(report, phase);
        let lock = RecordLock::take(self.client, self.number)?;
        for _ in 0..MOST_WRITES {
            let mut written = self.read()?;
            written.record.set(report, phase, finality)?;
            self.write(&written)?;
            if lock.is_none() {
                // A run that read before this write will overwrite it. This gives it time to.
                std::thread::sleep(random_pause() * 3);
            }
            let saved = self.read()?;
            if saved.comment_ids.len() == 1 && saved.record.has_section_of(&written.record, &key) {
                let label = saved.record.label();
                self.set_label(label)?;
                return Ok(label);
            }
        }
        bail!(
            "other runs kept overwriting the record on #{}; run this again",
            self.number
        )
    }

    fn read(&self) -> Result<Saved> {
        let mut comment_ids = Vec::new();
        let mut record = Record::empty(COMMENT_BYTES);
        for comment in self.client.comments(self.number)? {
            if let Some(body) = &comment.body
                && Record::is_marked(body)
                && self.is_ours(&comment)
            {
                record.absorb(body)?;
                comment_ids.push(comment.id);
            }
        }
        Ok(Saved {
            comment_ids,
            record,
        })
    }

    fn is_ours(&self, comment: &Comment) -> bool {
        let user = comment.user.as_ref();
        user.is_some_and(|user| user.login.eq_ignore_ascii_case(&self.author))
    }

    /// Puts the record in the oldest of its comments, and deletes the others.
    fn write(&self, saved: &Saved) -> Result<()> {
        let text = saved.record.to_comment();
        let Some((oldest, others)) = saved.comment_ids.split_first() else {
            return self.post_first(&text);
        };
        self.client.edit_comment(*oldest, &text)?;
        for id in others {
            self.client.delete_comment(*id)?;
        }
        Ok(())
    }

    fn post_first(&self, text: &str) -> Result<()> {
        let posted = self.client.create_comment(self.number, text)?;
        if self.is_ours(&posted) {
            return Ok(());
        }
        // No later run would recognise this comment, and each would add another.
        self.client.delete_comment(posted.id)?;
        let login = posted.user.map(|user| user.login).unwrap_or_default();
        bail!(
            "the token comments as \"{login}\", not as {}; give --author \"{login}\"",
            self.author
        )
    }

    /// Adds before it removes, so that stopping midway never leaves an old label standing alone.
    fn set_label(&self, label: Label) -> Result<()> {
        self.client.add_label(self.number, label.name())?;
        for other in Label::ALL {
            if other != label {
                self.client.remove_label(self.number, other.name())?;
            }
        }
        Ok(())
    }
}
