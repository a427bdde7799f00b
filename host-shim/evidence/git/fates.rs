//! What has become of a commit's changes by a later commit. Ancestry cannot tell, since a revert
//! descends from what it undoes.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use similar::{Algorithm, DiffTag};

use super::Git;
use crate::model::{ChangedFile, Fate};

/// Beyond these, a file that was edited again is not read, and counts as rewritten.
const MOST_FILES_READ: usize = 100;
const MOST_LINES: usize = 20_000;

/// A file's content before and after, as the ids of its blobs. `None` where there is no file.
struct Edit {
    old: Option<String>,
    new: Option<String>,
    is_rename: bool,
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
        for (path, edit) in own {
            let fate = match since.get(&path) {
                None => Fate::Kept,
                Some(next) if next.is_rename => Fate::Rewritten,
                Some(next) if next.new == edit.new => Fate::Kept,
                Some(next) if next.new == edit.old => Fate::Undone,
                Some(next) if files_read < MOST_FILES_READ => {
                    files_read += 1;
                    self.fate_of_lines(&edit, next).unwrap_or(Fate::Rewritten)
                }
                Some(_) => Fate::Rewritten,
            };
            files.push(ChangedFile { path, fate });
        }
        Ok(files)
    }

    /// By each file's old path.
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
            let is_rename = status.starts_with('R');
            if is_rename {
                let _new_path = fields.next();
            }
            edits.insert(
                path.to_owned(),
                Edit {
                    old: blob(old),
                    new: blob(new),
                    is_rename,
                },
            );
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
    if !overlap(
        &replaced_lines(commit, parent),
        &replaced_lines(commit, later),
    ) {
        return Fate::Kept;
    }
    if !overlap(
        &replaced_lines(parent, commit),
        &replaced_lines(parent, later),
    ) {
        return Fate::Undone;
    }
    Fate::Rewritten
}

/// The lines of `base` that `other` lacks. An empty range is a place where it has more.
fn replaced_lines(base: &str, other: &str) -> Vec<Range<usize>> {
    let base: Vec<&str> = base.lines().collect();
    let other: Vec<&str> = other.lines().collect();
    let mut steps = similar::capture_diff_slices(Algorithm::Patience, &base, &other);
    steps.retain(|step| step.tag() != DiffTag::Equal);
    steps.iter().map(|step| step.old_range()).collect()
}

fn overlap(first: &[Range<usize>], second: &[Range<usize>]) -> bool {
    let meet = |a: &Range<usize>, b: &Range<usize>| {
        if a.is_empty() || b.is_empty() {
            a.start <= b.end && b.start <= a.end
        } else {
            a.start < b.end && b.start < a.end
        }
    };
    first.iter().any(|a| second.iter().any(|b| meet(a, b)))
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
    #[test_case("1 b c 2", "3 b c 4", "1 b c 4" => Fate::Rewritten; "half is undone")]
    fn lines(parent: &str, commit: &str, later: &str) -> Fate {
        let [parent, commit, later] = [parent, commit, later].map(|text| text.replace(' ', "\n"));
        fate(&parent, &commit, &later)
    }
}
