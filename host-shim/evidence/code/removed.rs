//! Finds the blocks that a diff removes, since a deleted resource is no longer in the code.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::module::{Location, is_code};
use crate::model::Document;

/// By the folder of the file that had the block, and the block's type and labels.
pub struct RemovedBlocks(BTreeMap<(PathBuf, String), Location>);

/// Where the reading of a diff has got to.
#[derive(Default)]
struct Cursor {
    old_file: PathBuf,
    /// `None` if the file is deleted.
    new_file: Option<PathBuf>,
    old_line: u32,
    new_line: u32,
}

impl RemovedBlocks {
    pub fn in_diffs(diffs: &[Document]) -> Self {
        let mut blocks = BTreeMap::new();
        let mut cursor = Cursor::default();
        for line in diffs.iter().flat_map(|diff| diff.text.lines()) {
            if let Some(header) = line.strip_prefix('-').and_then(block_header)
                && is_code(&cursor.old_file)
            {
                let folder = cursor.old_file.parent().unwrap_or(Path::new(""));
                blocks.insert((folder.to_owned(), header), cursor.location());
            }
            cursor.advance(line);
        }
        Self(blocks)
    }

    pub fn find(&self, folder: &Path, words: &[&str]) -> Option<Location> {
        self.0.get(&(folder.into(), words.join(" "))).cloned()
    }
}

impl Cursor {
    fn advance(&mut self, line: &str) {
        if let Some(name) = line.strip_prefix("--- ") {
            self.old_file = file_name(name, "a/").unwrap_or_default();
        } else if let Some(name) = line.strip_prefix("+++ ") {
            self.new_file = file_name(name, "b/");
        } else if let Some(ranges) = line.strip_prefix("@@ -") {
            let mut starts = ranges.split(" +").map(first_number);
            self.old_line = starts.next().unwrap_or_default();
            self.new_line = starts.next().unwrap_or_default();
        } else {
            self.old_line = self
                .old_line
                .saturating_add(u32::from(!line.starts_with(['+', '\\'])));
            self.new_line = self
                .new_line
                .saturating_add(u32::from(!line.starts_with(['-', '\\'])));
        }
    }

    /// Annotations go on the new side, so this is the line that follows the gap.
    fn location(&self) -> Location {
        let (file, line) = match &self.new_file {
            Some(file) => (file, self.new_line),
            None => (&self.old_file, self.old_line),
        };
        Location {
            file: file.clone(),
            line: line.max(1),
        }
    }
}

fn file_name(header: &str, prefix: &str) -> Option<PathBuf> {
    let name = header
        .split('\t')
        .next()
        .filter(|name| *name != "/dev/null")?;
    Some(name.strip_prefix(prefix).unwrap_or(name).into())
}

fn first_number(range: &str) -> u32 {
    let start = range.split([',', ' ']).next().unwrap_or_default();
    start.parse().unwrap_or_default()
}

/// `resource a b` for the line `resource "a" "b" {`.
fn block_header(line: &str) -> Option<String> {
    let (header, _body) = line.split_once('{')?;
    let words: Vec<&str> = header
        .split_whitespace()
        .map(|word| word.trim_matches('"'))
        .collect();
    let is_block = matches!(
        words[..],
        ["resource" | "data", _, _] | ["module" | "output", _]
    );
    is_block.then(|| words.join(" "))
}
