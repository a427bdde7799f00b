//! Works out which stacks a branch touches, so that an agent's hook plans only those.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::module::{Module, TERRAGRUNT_FILE, is_code};
use crate::evidence::Git;

/// Files that feed a plan without being in a module's folder, or named by its code.
const SETTINGS_ENDINGS: [&str; 3] = [".tfvars", ".tfvars.json", ".hcl"];
const PULUMI_FILE: &str = "Pulumi.yaml";

/// A root module, a Terragrunt unit or a Pulumi project.
struct Stack<'a> {
    folder: &'a Path,
    /// Its own folder, and those of the modules that it calls, however indirectly.
    modules: BTreeMap<&'a Path, &'a Module>,
}

/// The folders, below the working directory, of the stacks that differ from where the branch left
/// `base`. Work that is not committed counts.
pub fn touched_stacks(base: &str) -> Result<Vec<String>> {
    let git = Git::new(Path::new("."));
    let diff = [
        "diff",
        "-z",
        "--name-only",
        "--relative",
        "--no-renames",
        "--merge-base",
        "--end-of-options",
        base,
    ];
    let mut changed = paths(&git, &diff).with_context(|| format!("cannot compare with {base}"))?;
    let untracked = paths(&git, &["ls-files", "-z", "--others", "--exclude-standard"])?;
    changed.extend(untracked.iter().cloned());
    changed.retain(|path| !is_generated(path) && path.extension() != Some("md".as_ref()));

    let mut modules = BTreeMap::new();
    for path in paths(&git, &["ls-files", "-z"])?.iter().chain(&untracked) {
        if (is_code(path) || path.ends_with(PULUMI_FILE)) && path.is_file() && !is_generated(path) {
            let folder = path.parent().unwrap_or(Path::new(""));
            modules
                .entry(folder.to_owned())
                .or_insert_with(|| Module::read(folder));
        }
    }
    let stacks = stacks(&modules);
    let mut touched = BTreeSet::new();
    for path in &changed {
        touched.extend(
            touched_by(path, &stacks)
                .into_iter()
                .map(|stack| stack.folder),
        );
    }
    Ok(touched.into_iter().map(stack_name).collect())
}

fn paths(git: &Git, arguments: &[&str]) -> Result<Vec<PathBuf>> {
    let output = git.bytes(arguments)?;
    let names = output
        .split(|byte| *byte == 0)
        .filter(|name| !name.is_empty());
    Ok(names.map(|name| OsStr::from_bytes(name).into()).collect())
}

fn is_generated(path: &Path) -> bool {
    path.iter()
        .any(|part| part == ".terraform" || part == ".terragrunt-cache")
}

fn stack_name(folder: &Path) -> String {
    match folder.to_string_lossy() {
        name if name.is_empty() => ".".into(),
        name => name.into(),
    }
}

fn callees(module: &Module) -> impl Iterator<Item = &PathBuf> {
    let source = module.unit_source.iter().flat_map(|source| &source.folder);
    module.calls.values().chain(source)
}

fn stacks(modules: &BTreeMap<PathBuf, Module>) -> Vec<Stack<'_>> {
    let called: BTreeSet<&PathBuf> = modules.values().flat_map(callees).collect();
    let mut stacks = Vec::new();
    for (folder, module) in modules {
        let is_unit = folder.join(TERRAGRUNT_FILE).exists();
        let is_library = folder.iter().any(|part| part == "modules") || called.contains(folder);
        // An older layout gives the name of a unit's file to the settings that all units include.
        let only_configures =
            is_unit && module.unit_source.is_none() && module.block(&["remote_state"]).is_some();
        if only_configures
            && modules
                .keys()
                .any(|other| other != folder && other.starts_with(folder))
            || is_library && !is_unit
        {
            continue;
        }
        let mut reached = BTreeMap::new();
        let mut waiting = vec![folder];
        while let Some(next) = waiting.pop() {
            if let Some(module) = modules.get(next)
                && reached.insert(next.as_path(), module).is_none()
            {
                waiting.extend(callees(module));
            }
        }
        stacks.push(Stack {
            folder,
            modules: reached,
        });
    }
    stacks
}

/// Code and settings that no stack is seen to use may be used by any, so they touch the stacks
/// nearest to them.
fn touched_by<'a>(path: &Path, stacks: &'a [Stack<'a>]) -> Vec<&'a Stack<'a>> {
    let name = path.to_string_lossy();
    let is_settings = SETTINGS_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let is_infrastructure = is_settings || is_code(path);
    let mut touched: Vec<&Stack> = stacks.iter().collect();
    touched.retain(|stack| stack.uses(path, is_infrastructure));
    if !touched.is_empty() || !is_infrastructure {
        return touched;
    }
    for folder in path.ancestors().skip(1) {
        touched.extend(
            stacks
                .iter()
                .filter(|stack| stack.folder.starts_with(folder)),
        );
        if !touched.is_empty() {
            break;
        }
    }
    touched
}

impl Stack<'_> {
    fn uses(&self, path: &Path, is_infrastructure: bool) -> bool {
        if self.folder.join(PULUMI_FILE).exists() {
            return path.starts_with(self.folder);
        }
        if is_infrastructure {
            let folder = path.parent().unwrap_or(Path::new(""));
            // As in `source = "${get_repo_root()}/modules//db"`.
            let has_it_as_source = |module: &&Module| {
                let is_computed = module
                    .unit_source
                    .as_ref()
                    .is_some_and(|it| it.folder.is_none());
                is_computed
                    && is_code(path)
                    && !path.ends_with(TERRAGRUNT_FILE)
                    && mentions(module, folder.file_name())
            };
            return self.modules.contains_key(folder)
                || self.modules.values().any(has_it_as_source);
        }
        // A template or a function's code is named in the module, by itself or by its folder.
        self.modules.iter().any(|(folder, module)| {
            let top = path
                .strip_prefix(folder)
                .ok()
                .and_then(|below| below.iter().next());
            mentions(module, path.file_name()) || mentions(module, top)
        })
    }
}

/// Whether the name is part of a path in the module's code.
fn mentions(module: &Module, name: Option<&OsStr>) -> bool {
    let Some(name) = name.and_then(OsStr::to_str) else {
        return false;
    };
    let forms = [
        format!("/{name}\""),
        format!("/{name}/"),
        format!("\"{name}/"),
        format!("(\"{name}\""),
    ];
    forms.iter().any(|form| module.text.contains(form))
}
