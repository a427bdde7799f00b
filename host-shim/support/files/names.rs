//! The names that paths have in a repository.

use std::path::{Component, Path, PathBuf};

/// Resolves `.` and `..` without touching the file system.
pub fn normalise(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => {
                normal.pop();
            }
            _ => normal.push(part),
        }
    }
    normal
}

/// The path as a diff would name it, which is from its repository's root. Outside any repository
/// that is the path as it was given, unless it is absolute.
pub fn name_in_diff(path: &Path) -> Option<PathBuf> {
    let absolute = normalise(&std::path::absolute(path).ok()?);
    let mut folders = absolute.ancestors();
    match folders.find(|folder| folder.join(".git").exists()) {
        Some(root) => Some(absolute.strip_prefix(root).ok()?.into()),
        None => path.is_relative().then(|| normalise(path)),
    }
}
