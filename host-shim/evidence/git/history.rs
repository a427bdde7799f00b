//! A history that a policy's test case states, which answers in git's place. What the case does not
//! state is not known.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::model::{Ancestry, ChangedFile, Difference, Fate};
use crate::support::digest;

const UNSTATED: &str = "the test case does not say what every commit changes; give each `changes`";

pub struct StatedCommit<'a> {
    pub id: &'a str,
    /// By default, the commit that was added last.
    pub parent: Option<&'a str>,
    pub changes: Option<&'a [String]>,
    pub reverts: Option<&'a str>,
}

/// A commit is known by its position here, which is after its parent's.
#[derive(Default)]
pub struct History {
    commits: Vec<Commit>,
}

struct Commit {
    id: String,
    parent: Option<usize>,
    /// What it leaves in each file that it changes. `None` if the case does not say.
    edits: Option<Edits>,
}

type Edits = BTreeMap<PathBuf, Content>;

/// Stands for a file's bytes. Where two are equal, so are the bytes.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Original,
    WrittenBy(usize),
    /// Whatever is there after a commit whose changes are not stated.
    LeftBy(usize),
}

impl History {
    pub fn push(&mut self, stated: &StatedCommit) -> Result<()> {
        let id = stated.id.to_lowercase();
        ensure!(digest::is_commit_id(&id), "an id has 7 to 64 hex digits");
        ensure!(
            self.matching(&id).is_empty(),
            "an earlier commit has that id; give each its own"
        );
        let parent = match stated.parent {
            Some(parent) => Some(self.earlier(parent)?),
            None => self.commits.len().checked_sub(1),
        };
        let mut edits = None;
        if let Some(reverted) = stated.reverts {
            edits = Some(self.reversal(reverted, parent)?);
        }
        if let Some(paths) = stated.changes {
            let edits = edits.get_or_insert_default();
            for path in paths {
                edits.insert(normalised(path)?, Content::WrittenBy(self.commits.len()));
            }
        }
        self.commits.push(Commit { id, parent, edits });
        Ok(())
    }

    /// The edits that put back what a commit changed, on top of `parent`.
    fn reversal(&self, id: &str, parent: Option<usize>) -> Result<Edits> {
        let position = self.earlier(id)?;
        ensure!(
            self.lineage(parent).any(|ancestor| ancestor == position),
            "it can revert only one of its ancestors, and {id} is on another branch"
        );
        let reverted = &self.commits[position];
        let edits = reverted.edits.as_ref();
        let edits = edits.with_context(|| format!("to revert {id}, give that its `changes`"))?;
        let mut reversal = Edits::new();
        for path in edits.keys() {
            reversal.insert(path.clone(), self.content(path, reverted.parent));
        }
        Ok(reversal)
    }

    fn earlier(&self, id: &str) -> Result<usize> {
        let found = self.find(&id.to_lowercase()).ok();
        found.with_context(|| format!("{id} is not the id of one commit before it in the list"))
    }

    /// Either id may be an abbreviation of the other.
    fn matching(&self, id: &str) -> Vec<usize> {
        let mut positions = Vec::new();
        for (position, commit) in self.commits.iter().enumerate() {
            if commit.id.starts_with(id) || id.starts_with(&commit.id) {
                positions.push(position);
            }
        }
        positions
    }

    fn find(&self, id: &str) -> Result<usize, String> {
        match self.matching(id)[..] {
            [position] if digest::is_commit_id(id) => Ok(position),
            [_, _, ..] => Err(format!("{id} fits several commits of `history`")),
            _ => Err(format!("the test case's `history` lacks commit {id}")),
        }
    }

    fn find_both(&self, first: &str, second: &str) -> Result<(usize, usize), String> {
        Ok((self.find(first)?, self.find(second)?))
    }

    /// A commit and its ancestors, newest first.
    fn lineage(&self, commit: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(commit, |position| self.commits[*position].parent)
    }

    fn content(&self, path: &Path, commit: Option<usize>) -> Content {
        for position in self.lineage(commit) {
            let Some(edits) = &self.commits[position].edits else {
                return Content::LeftBy(position);
            };
            if let Some(content) = edits.get(path) {
                return *content;
            }
        }
        Content::Original
    }

    /// Whether the case says what every commit between these two changes.
    fn is_stated_between(&self, first: usize, second: usize) -> bool {
        let last_unstated = |commit| {
            let mut lineage = self.lineage(Some(commit));
            lineage.find(|position| self.commits[*position].edits.is_none())
        };
        last_unstated(first) == last_unstated(second)
    }

    pub(super) fn is_ancestor(&self, ancestor: &str, descendant: &str) -> Ancestry {
        let (ancestor, descendant) = match self.find_both(ancestor, descendant) {
            Ok(positions) => positions,
            Err(why) => return Ancestry::Missing(why),
        };
        if self.lineage(Some(descendant)).any(|it| it == ancestor) {
            Ancestry::Yes
        } else {
            Ancestry::No
        }
    }

    pub(super) fn compare_paths(&self, first: &str, second: &str, paths: &[String]) -> Difference {
        let (first, second) = match self.find_both(first, second) {
            Ok(positions) => positions,
            Err(why) => return Difference::Missing(why),
        };
        let asked: Vec<PathBuf> = match paths.iter().map(|path| normalised(path)).collect() {
            Ok(asked) => asked,
            Err(error) => return Difference::CannotTell(error.to_string()),
        };
        if !self.is_stated_between(first, second) {
            return Difference::CannotTell(UNSTATED.into());
        }
        let all_edits = self.commits.iter().flat_map(|commit| &commit.edits);
        for file in all_edits.flat_map(Edits::keys) {
            let is_asked = asked.is_empty() || asked.iter().any(|path| file.starts_with(path));
            if is_asked && self.content(file, Some(first)) != self.content(file, Some(second)) {
                return Difference::Different;
            }
        }
        Difference::Same
    }

    pub(super) fn fates(&self, commit: &str, later: &str) -> Result<Vec<ChangedFile>, String> {
        let (position, later) = self.find_both(commit, later)?;
        let commit = &self.commits[position];
        let edits = commit.edits.as_ref().ok_or(UNSTATED)?;
        if !self.is_stated_between(position, later) {
            return Err(UNSTATED.into());
        }
        let mut files = Vec::new();
        for (path, written) in edits {
            let fate = match self.content(path, Some(later)) {
                now if now == *written => Fate::Kept,
                now if now == self.content(path, commit.parent) => Fate::Undone,
                _ => Fate::Rewritten,
            };
            let path = path.to_string_lossy().into_owned();
            files.push(ChangedFile { path, fate });
        }
        Ok(files)
    }
}

/// A path from the repository's root, as git would show it.
fn normalised(path: &str) -> Result<PathBuf> {
    let mut parts = PathBuf::new();
    for part in Path::new(path).components() {
        ensure!(part != Component::ParentDir, "a path must not hold `..`");
        if let Component::Normal(name) = part {
            parts.push(name);
        }
    }
    Ok(parts)
}
