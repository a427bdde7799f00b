//! What has become of a commit's changes by a later commit. Ancestry cannot tell, since a revert
//! descends from what it undoes.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use similar::{Algorithm, DiffOp, DiffTag};

use super::Git;
use crate::model::{ChangedFile, Fate};

/// Beyond these, a file that was edited again is not read, and counts as rewritten.
const MOST_FILES_READ: usize = 100;
const MOST_LINES: usize = 20_000;

/// A file's content before and after, as the ids of its blobs. `None` where there is no file.
struct Edit {
    old: Option<String>,
    new: Option<String>,
    /// Where it has been moved to.
    new_path: Option<String>,
}

impl Git {
    /// Each file that `commit` changed against its first parent.
    pub(super) fn fates(&self, commit: &str, later: &str) -> Result<Vec<ChangedFile>> {
        let missing = "the repository lacks a commit";
        let commit = self.full_commit_id(commit)?.context(missing)?;
        let later = self.full_commit_id(later)?.context(missing)?;
        let parents = self.text(&["log", "-1", "--format=%P", &commit])?;
        let own = match parents.split_whitespace().next() {
            Some(parent) => self.edits(&["--no-renames", parent, &commit])?,
            None => {
                ensure!(!self.is_shallow()?, super::program::SHALLOW);
                self.edits(&["--root", "--no-commit-id", &commit])?
            }
        };
        let since = self.edits(&["--find-renames", &commit, &later])?;

        let mut files = Vec::new();
        let mut files_read = 0;
        for (path, edit) in &own {
            let Some(next) = since.get(path) else {
                files.push(ChangedFile {
                    path: path.clone(),
                    fate: Fate::Kept,
                });
                continue;
            };
            let is_deleted_by_commit =
                |path: &String| own.get(path).is_some_and(|other| other.new.is_none());
            let is_moved_back =
                edit.old.is_none() && next.new_path.as_ref().is_some_and(is_deleted_by_commit);
            let fate = match &next.new {
                now if *now == edit.old || is_moved_back => Fate::Undone,
                now if *now == edit.new => Fate::Kept,
                None => Fate::PartlyUndone,
                Some(_) if files_read < MOST_FILES_READ => {
                    files_read += 1;
                    self.fate_of_lines(edit, next).unwrap_or(Fate::Rewritten)
                }
                Some(_) => Fate::Rewritten,
            };
            // Its new place may be one that is not deployed.
            let is_moved = fate == Fate::Kept && next.new_path.is_some();
            files.push(ChangedFile {
                path: path.clone(),
                fate: if is_moved { Fate::Rewritten } else { fate },
            });
        }
        Ok(files)
    }

    /// By path. A file that is moved is there under both of its paths.
    fn edits(&self, arguments: &[&str]) -> Result<BTreeMap<String, Edit>> {
        let options = [
            "diff-tree",
            "-r",
            "-z",
            "--raw",
            "--no-abbrev",
            "--ignore-submodules=none",
        ];
        let listing = self.bytes(&[&options, arguments].concat())?;
        let listing = String::from_utf8_lossy(&listing);
        let blob =
            |id: &str| Some(id.to_owned()).filter(|id| id.bytes().any(|digit| digit != b'0'));

        let mut edits = BTreeMap::new();
        let mut fields = listing.split('\0');
        while let (Some(header), Some(path)) = (fields.next(), fields.next()) {
            let words: Vec<&str> = header.split(' ').collect();
            let [_old_mode, _new_mode, old, new, status] = words[..] else {
                anyhow::bail!("git's list of changes cannot be read");
            };
            let mut edit = Edit {
                old: blob(old),
                new: blob(new),
                new_path: None,
            };
            if status.starts_with('R')
                && let Some(new_path) = fields.next()
            {
                edits.insert(
                    new_path.to_owned(),
                    Edit {
                        old: None,
                        new: blob(new),
                        new_path: None,
                    },
                );
                edit.new_path = Some(new_path.to_owned());
            }
            edits.insert(path.to_owned(), edit);
        }
        Ok(edits)
    }

    /// `None` unless all three versions are files of a size that can be compared.
    fn fate_of_lines(&self, edit: &Edit, next: &Edit) -> Option<Fate> {
        let read = |blob: &Option<String>| {
            let bytes = self.bytes(&["cat-file", "blob", blob.as_ref()?]).ok()?;
            String::from_utf8(bytes)
                .ok()
                .filter(|text| text.lines().count() <= MOST_LINES)
        };
        Some(fate(
            &read(&edit.old)?,
            &read(&edit.new)?,
            &read(&next.new)?,
        ))
    }
}

fn fate(parent: &str, commit: &str, later: &str) -> Fate {
    let since_commit = hunks(commit, later);
    let since_parent = hunks(parent, later);
    let is_touched =
        |lines: Range<usize>, by: &[DiffOp]| by.iter().any(|hunk| meet(&lines, &hunk.old_range()));
    let mut fates = Vec::new();
    for hunk in hunks(parent, commit) {
        fates.push(if !is_touched(hunk.new_range(), &since_commit) {
            Fate::Kept
        } else if !is_touched(hunk.old_range(), &since_parent) {
            Fate::Undone
        } else {
            Fate::Rewritten
        });
    }
    let are_all = |wanted| fates.iter().all(|fate| *fate == wanted);
    if are_all(Fate::Kept) {
        Fate::Kept
    } else if are_all(Fate::Undone) {
        Fate::Undone
    } else if fates.contains(&Fate::Undone) {
        Fate::PartlyUndone
    } else {
        Fate::Rewritten
    }
}

/// The runs of lines that differ. An empty range is a place where the other text has more.
fn hunks(old: &str, new: &str) -> Vec<DiffOp> {
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let mut steps = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
    steps.retain(|step| step.tag() != DiffTag::Equal);
    steps
}

fn meet(first: &Range<usize>, second: &Range<usize>) -> bool {
    if first.is_empty() || second.is_empty() {
        first.start <= second.end && second.start <= first.end
    } else {
        first.start < second.end && second.start < first.end
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("a 2 c d", "a 4 c d", "a 4 x d" => Fate::Kept; "the next line is edited")]
    #[test_case("a 2 c d", "a 4 c d", "a 2 x d" => Fate::Undone; "undone beside another edit")]
    #[test_case("a 2 c d", "a 4 c d", "a 6 c d" => Fate::Rewritten; "set to a third value")]
    #[test_case("a 2 c 2", "a 4 c 2", "a 2 c 4" => Fate::Undone; "the same edit is made elsewhere")]
    #[test_case("a b c d", "a c d", "a b c x" => Fate::Undone; "a removed line is back")]
    #[test_case("a b c d", "a c d", "a c x" => Fate::Kept; "a removed line stays away")]
    #[test_case("a c d", "a b c d", "a c x" => Fate::Undone; "an added line is gone")]
    #[test_case("1 b c 2", "3 b c 4", "1 b c 4" => Fate::PartlyUndone; "half is undone")]
    fn lines(parent: &str, commit: &str, later: &str) -> Fate {
        let [parent, commit, later] = [parent, commit, later].map(|text| text.replace(' ', "\n"));
        fate(&parent, &commit, &later)
    }
}
