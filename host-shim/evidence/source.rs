//! Evidence as it arrives: named bytes.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::support::files::{self, Content};

#[derive(Clone)]
pub struct Source {
    pub name: String,
    /// What messages call it.
    pub label: String,
    pub content: Content,
    /// Known only for objects that mergeproof itself asked a cluster for.
    pub cluster: Option<String>,
}

impl Source {
    pub fn new(name: &str, label: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            label: label.into(),
            content: bytes.into(),
            cluster: None,
        }
    }

    /// Opens files, labelling each with as much of its path as tells it from the others.
    pub fn read_all(named: &[(String, PathBuf)]) -> Result<Vec<Self>> {
        let paths = named.iter().map(|(_, path)| path.as_path());
        let from_stdin = paths.clone().filter(|path| files::is_standard_input(path));
        ensure!(
            from_stdin.count() <= 1,
            "only one input can come from standard input"
        );
        let tails = Tails::of(paths.collect());
        let mut sources = Vec::new();
        for (name, path) in named {
            sources.push(Self {
                name: name.clone(),
                label: files::label(tails.shortest_distinct(path)),
                content: Content::of(path)?,
                cluster: None,
            });
        }
        Ok(sources)
    }
}

/// How many of a run's paths end in each way.
struct Tails<'a>(HashMap<&'a Path, usize>);

impl<'a> Tails<'a> {
    fn of(paths: BTreeSet<&'a Path>) -> Self {
        let mut counts = HashMap::new();
        for tail in paths.into_iter().flat_map(tails) {
            *counts.entry(tail).or_default() += 1;
        }
        Self(counts)
    }

    /// A relative path is shown as it was given.
    fn shortest_distinct(&self, path: &'a Path) -> &'a Path {
        if path.is_relative() {
            return path;
        }
        tails(path).find(|tail| self.0[tail] == 1).unwrap_or(path)
    }
}

/// `c`, `b/c` and `a/b/c`, for `a/b/c`.
fn tails(path: &Path) -> impl Iterator<Item = &Path> {
    let folders = path.ancestors().skip(1);
    folders.filter_map(|folder| path.strip_prefix(folder).ok())
}
