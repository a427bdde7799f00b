//! Reading files under a size limit, and writing them whole or not at all.

mod content;
mod identity;
mod names;
mod read;
mod scan;
mod write;

use std::path::Path;

pub use self::content::Content;
pub use self::identity::Identity;
pub use self::names::{name_in_diff, normalise};
pub use self::read::{read, read_stream, too_large};
pub use self::scan::{Scan, Scanned};
pub use self::write::{Destination, Discarded, is_stream, write};

/// Whether the path is `-`, which stands for standard input.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The folder that holds a file, which for a bare name is the working directory.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// How a path is named in messages.
///
/// A report must be the same on every machine, so an absolute path is cut to its last part.
pub fn label(path: &Path) -> String {
    if is_standard_input(path) {
        return "standard input".into();
    }
    match path.file_name() {
        Some(name) if path.is_absolute() => name.to_string_lossy().into(),
        _ => path.to_string_lossy().into(),
    }
}
