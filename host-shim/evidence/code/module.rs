//! One folder of Terraform code: where its blocks are, and which other folders it calls.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hcl_edit::Span;
use hcl_edit::structure::Block;

use crate::support::files::{self, normalise};
use crate::support::formats::{self, json, text};
use crate::support::limits;

pub const TERRAGRUNT_FILE: &str = "terragrunt.hcl";
/// In the order in which they count: OpenTofu prefers its own files.
const ENDINGS: [&str; 4] = [".tofu", ".tofu.json", ".tf", ".tf.json"];

#[derive(Clone)]
pub struct Location {
    pub file: PathBuf,
    pub line: u32,
}

#[derive(Default)]
pub struct Module {
    /// By a block's type and labels, such as `resource aws_s3_bucket logs`.
    blocks: BTreeMap<String, Location>,
    /// The folder of each module that it calls by a path, by the call's name.
    pub calls: BTreeMap<String, PathBuf>,
    /// For a Terragrunt unit that takes its code from elsewhere.
    pub unit_source: Option<UnitSource>,
    /// All of its files, one after another.
    pub text: String,
}

pub struct UnitSource {
    pub location: Location,
    /// `None` unless it is a plain path.
    pub folder: Option<PathBuf>,
}

/// A top-level block.
struct Outline {
    words: Vec<String>,
    line: u32,
    /// `Some(None)` if it has a `source` that is not plain text.
    source: Option<Option<String>>,
}

pub fn is_code(path: &Path) -> bool {
    rank(path).is_some()
}

/// An override file only amends a block that another file has, so it comes last.
fn rank(path: &Path) -> Option<(bool, usize)> {
    let name = path
        .file_name()?
        .to_str()
        .filter(|name| !name.starts_with('.'))?;
    if name == TERRAGRUNT_FILE {
        return Some((false, 0));
    }
    let position = ENDINGS.iter().position(|ending| name.ends_with(ending))?;
    let stem = name.strip_suffix(ENDINGS[position])?;
    Some((stem == "override" || stem.ends_with("_override"), position))
}

impl Module {
    pub fn read(folder: &Path) -> Self {
        let entries = std::fs::read_dir(Path::new(".").join(folder))
            .into_iter()
            .flatten();
        let mut paths: Vec<PathBuf> = entries
            .flatten()
            .map(|it| folder.join(it.file_name()))
            .collect();
        paths.retain(|path| is_code(path) && path.is_file());
        paths.sort_by_key(|path| (rank(path), path.clone()));

        let mut module = Self::default();
        for path in paths {
            let Ok(bytes) = files::read(&path, limits::CODE_BYTES) else {
                continue;
            };
            module.add_file(&path, &text::decode_lossy(&bytes), folder);
        }
        module
    }

    pub fn add_file(&mut self, path: &Path, text: &str, folder: &Path) {
        let is_json = path
            .extension()
            .is_some_and(|extension| extension == "json");
        let outlines = if is_json {
            json_blocks(text)
        } else {
            hcl_blocks(text)
        };
        for outline in outlines.unwrap_or_default() {
            self.add(outline, path, folder);
        }
        self.text += text;
    }

    fn add(&mut self, outline: Outline, file: &Path, folder: &Path) {
        let location = Location {
            file: file.into(),
            line: outline.line,
        };
        let source = outline.source.as_ref().and_then(Option::as_deref);
        let local = source.filter(|path| path.starts_with("./") || path.starts_with("../"));
        let local = local.map(|path| normalise(&folder.join(path)));
        match (&outline.words[..], local) {
            ([kind], folder) if kind == "terraform" && outline.source.is_some() => {
                let location = location.clone();
                self.unit_source = Some(UnitSource { location, folder });
            }
            ([kind, name], Some(folder)) if kind == "module" => {
                self.calls.insert(name.clone(), folder);
            }
            _ => {}
        }
        self.blocks
            .entry(outline.words.join(" "))
            .or_insert(location);
    }

    pub fn block(&self, words: &[&str]) -> Option<&Location> {
        self.blocks.get(&words.join(" "))
    }
}

fn hcl_blocks(text: &str) -> Option<Vec<Outline>> {
    let body = hcl_edit::parser::parse_body(text).ok()?;
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    body.blocks()
        .map(|block| outline(block, &line_ends))
        .collect()
}

fn outline(block: &Block, line_ends: &[usize]) -> Option<Outline> {
    let start = block.span()?.start;
    let mut words = vec![block.ident.as_str().to_owned()];
    words.extend(block.labels.iter().map(|label| label.as_str().to_owned()));
    let source = block.body.get_attribute("source");
    Some(Outline {
        words,
        line: line_ends.partition_point(|end| *end < start) as u32 + 1,
        source: source.map(|source| source.value.as_str().map(String::from)),
    })
}

fn json_blocks(text: &str) -> Option<Vec<Outline>> {
    let document = json::parse(text).ok()?;
    let keys = |value: &serde_json::Value| -> Vec<String> {
        let members = value.as_object().into_iter().flatten();
        members.map(|(key, _)| key.clone()).collect()
    };
    let mut paths = Vec::new();
    for kind in ["resource", "data", "module", "output"] {
        for label in keys(&document[kind]) {
            if matches!(kind, "module" | "output") {
                paths.push(vec![kind.to_owned(), label]);
                continue;
            }
            for name in keys(&document[kind][&label]) {
                paths.push(vec![kind.to_owned(), label.clone(), name]);
            }
        }
    }
    let lines = formats::lines_of(text, &paths);
    let outlines = paths.into_iter().zip(lines).map(|(words, line)| Outline {
        line: line.unwrap_or(1) as u32,
        source: document[&words[0]][&words[1]]["source"]
            .as_str()
            .map(|it| Some(it.into())),
        words,
    });
    Some(outlines.collect())
}
