//! The flags that give plans and name stacks. The comment on each field is its help text.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::values;
use crate::support::files;

/// What tools leave beside plans. None of it is a plan.
const SKIPPED_FOLDERS: [&str; 4] = [".git", ".terraform", ".terragrunt-cache", "__MACOSX"];

#[derive(clap::Args)]
pub struct PlanArgs {
    /// A plan in JSON; `-` is standard input
    #[arg(value_name = "PLAN")]
    pub unnamed: Vec<PathBuf>,
    /// The plan of one stack among several. Each stack is judged as if it were alone
    #[arg(long = "plan", value_name = "STACK=FILE", value_parser = values::named_plan)]
    named: Vec<(String, PathBuf)>,
    /// A folder of plans. Each is named by its path, without .json, /plan.json or /tfplan.json
    #[arg(long = "plans", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// A stack that must have a plan
    #[arg(long = "expect-stack", value_name = "NAME", value_parser = values::stack_name)]
    expected: Vec<String>,
}

impl PlanArgs {
    /// The plans of each stack that the flags name. A stack that is only expected has none.
    pub fn by_stack(&self) -> Result<BTreeMap<String, Vec<PathBuf>>> {
        let mut plans: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for name in &self.expected {
            plans.entry(name.clone()).or_default();
        }
        for (name, path) in &self.named {
            plans.entry(name.clone()).or_default().push(path.clone());
        }
        for folder in &self.folders {
            let label = files::label(folder);
            let found =
                plans_below(folder).with_context(|| format!("cannot read --plans {label}"))?;
            ensure!(
                !found.is_empty() || !self.expected.is_empty(),
                "--plans {label} has no .json file in it; write each stack's plan there with `terraform show -json`"
            );
            for (name, path) in found {
                plans.entry(name).or_default().push(path);
            }
        }
        Ok(plans)
    }

    /// The files that the flags name one by one.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.unnamed
            .iter()
            .chain(self.named.iter().map(|(_, path)| path))
    }
}

/// Each plan with its stack's name. A binary plan counts if it has no JSON beside it, so that its
/// stack gets an error and is not passed over.
fn plans_below(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    ensure!(folder.is_dir(), "there is no such folder");
    let mut found = Vec::new();
    let mut binaries = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_clutter(entry)) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path() {
                // A link to nothing is its own stack's error.
                Some(path) if path.is_symlink() && !path.exists() => path.to_owned(),
                _ => bail!("{error}"),
            },
        };
        let relative = path.strip_prefix(folder)?.to_string_lossy().into_owned();
        if let Some(stem) = without_ending(&relative, &[".json", ".json.gz"]) {
            found.push((stack_name(stem)?, path));
        } else if path.ends_with("tfplan") {
            binaries.push((stack_name(&relative)?, path));
        } else if let Some(stem) = without_ending(&relative, &[".tfplan"]) {
            binaries.push((stack_name(stem)?, path));
        }
    }
    binaries.retain(|(name, _)| !found.iter().any(|(with_json, _)| with_json == name));
    found.extend(binaries);
    Ok(found)
}

fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0 && (SKIPPED_FOLDERS.contains(&&*name) || name.starts_with("._"))
}

fn without_ending<'a>(path: &'a str, endings: &[&str]) -> Option<&'a str> {
    let lower = path.to_ascii_lowercase();
    let ending = endings.iter().find(|ending| lower.ends_with(*ending))?;
    Some(&path[..path.len() - ending.len()])
}

/// A plan at the top of the folder is for the stack `.`, as Terragrunt calls it.
fn stack_name(stem: &str) -> Result<String> {
    let name = match stem.rsplit_once('/') {
        Some((folder, "plan" | "tfplan")) => folder,
        None if matches!(stem, "plan" | "tfplan" | "") => ".",
        _ => stem,
    };
    values::stack_name(name)
}
