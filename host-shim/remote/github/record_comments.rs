//! Reads and writes the comments that hold a pull request's record.

use anyhow::{Result, bail};

use super::GithubClient;
use super::lock::RecordLock;
use super::replies::Comment;
use crate::remote::record::{Commits, Record};

/// GitHub's limit is 65,536 characters, and a character is at least a byte.
const COMMENT_BYTES: usize = 65_000;
/// The login that a workflow's token comments as.
const WORKFLOW_LOGIN: &str = "github-actions[bot]";

pub struct RecordComments<'a> {
    client: &'a GithubClient,
    number: u64,
    /// The login that the token comments as.
    author: String,
}

/// The record as the pull request has it.
pub struct Saved {
    /// Oldest first. There are several while runs without the lock are writing.
    pub comment_ids: Vec<u64>,
    pub record: Record,
    pub commits: Commits,
}

/// The login whose comments are records: the one that is stated, or else the token's.
pub fn author(client: &GithubClient, stated: Option<&str>) -> Result<String> {
    if let Some(author) = stated {
        return Ok(author.into());
    }
    Ok(client.own_login()?.unwrap_or(WORKFLOW_LOGIN.into()))
}

impl<'a> RecordComments<'a> {
    pub fn new(client: &'a GithubClient, number: u64, author: String) -> Self {
        Self {
            client,
            number,
            author,
        }
    }

    pub fn read(&self) -> Result<Saved> {
        let comments = self.client.comments(self.number)?;
        // This comes second, so that no entry is for a newer head than the one that it gives.
        let commits = self.client.pull_request(self.number)?.fields.commits();
        let mut comment_ids = Vec::new();
        let mut record = Record::default();
        for comment in comments {
            if let Some(body) = &comment.body
                && Record::is_marked(body)
                && self.is_ours(&comment)
            {
                let mut own = Record::from_comment(body)?;
                own.move_to(&commits);
                record.absorb(own);
                comment_ids.push(comment.id);
            }
        }
        Ok(Saved {
            comment_ids,
            record,
            commits,
        })
    }

    fn is_ours(&self, comment: &Comment) -> bool {
        let user = comment.user.as_ref();
        user.is_some_and(|user| user.login.eq_ignore_ascii_case(&self.author))
    }

    /// Puts the record in one comment and deletes the others that it was read from. Gives that
    /// comment's id, or `None` if GitHub was busy and the record has to be read again.
    ///
    /// An edit could overwrite another run's, so a run with no lock posts a new comment instead.
    pub fn write(&self, saved: &Saved, lock: Option<&RecordLock>) -> Result<Option<u64>> {
        let text = saved.record.to_comment(COMMENT_BYTES)?;
        let written = match (lock, saved.comment_ids.first()) {
            (Some(lock), _) if !lock.is_still_held() => None,
            (Some(_), Some(&oldest)) => self.client.edit_comment(oldest, &text)?.then_some(oldest),
            _ => self.post(&text)?,
        };
        if let Some(kept) = written {
            for id in saved.comment_ids.iter().filter(|id| **id != kept) {
                self.client.delete_comment(*id)?;
            }
        }
        Ok(written)
    }

    fn post(&self, text: &str) -> Result<Option<u64>> {
        let Some(posted) = self.client.create_comment(self.number, text)? else {
            return Ok(None);
        };
        if self.is_ours(&posted) {
            return Ok(Some(posted.id));
        }
        // No later run would recognise this comment, and each would add another.
        self.client.delete_comment(posted.id)?;
        let login = posted.user.map(|user| user.login).unwrap_or_default();
        bail!(
            "the token comments as \"{login}\", not as {}; give --author \"{login}\"",
            self.author
        )
    }
}
