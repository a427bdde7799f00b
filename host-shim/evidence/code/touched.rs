//! Works out which stacks a branch touches, so that an agent's hook plans only those.
//!
//! A stack that is planned needlessly costs time, and one that is missed goes unchecked. So where the
//! code does not show what a stack reads, it is taken to read it.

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

/// The stacks below the working directory, each named by its folder.
pub struct Survey {
    pub all: Vec<String>,
    pub touched: Vec<String>,
    /// The folders whose code has changed and is in no stack, such as that of a deleted one.
    pub unplanned: Vec<String>,
}

/// A root module, a Terragrunt unit or a Pulumi project.
struct Stack<'a> {
    folder: &'a Path,
    /// Its own folder, and those of the modules that it calls, however indirectly.
    modules: BTreeSet<&'a Path>,
    /// Their code, and for a unit all that it might include.
    text: String,
    /// What the links in those folders lead to.
    linked: BTreeSet<PathBuf>,
}

/// Compares the working tree with where the branch left `base`. Work that is not committed counts.
pub fn survey(base: &str) -> Result<Survey> {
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
    changed.extend(paths(
        &git,
        &["ls-files", "-z", "--others", "--exclude-standard"],
    )?);
    changed.retain(|path| path.extension() != Some("md".as_ref()));
    let mut files = paths(
        &git,
        &[
            "ls-files",
            "-z",
            "--cached",
            "--others",
            "--exclude-standard",
        ],
    )?;
    files.retain(|path| path.is_file());

    let mut modules = BTreeMap::new();
    for path in files
        .iter()
        .filter(|path| is_code(path) || path.ends_with(PULUMI_FILE))
    {
        let folder = folder_of(path);
        modules
            .entry(folder.to_owned())
            .or_insert_with(|| Module::read(folder));
    }
    let stacks = stacks(&modules, &files);
    let mut touched = BTreeSet::new();
    let mut unplanned = BTreeSet::new();
    for path in &changed {
        touched.extend(
            touched_by(path, &stacks)
                .into_iter()
                .map(|stack| stack.folder),
        );
        let is_deleted_stack = !modules.contains_key(folder_of(path)) && !is_library(path);
        if is_code(path) && (stacks.is_empty() || is_deleted_stack) {
            unplanned.insert(folder_of(path));
        }
    }
    Ok(Survey {
        all: stacks
            .iter()
            .map(|stack| stack_name(stack.folder))
            .collect(),
        touched: touched.into_iter().map(stack_name).collect(),
        unplanned: unplanned.into_iter().map(stack_name).collect(),
    })
}

fn paths(git: &Git, arguments: &[&str]) -> Result<Vec<PathBuf>> {
    let output = git.bytes(arguments)?;
    let names = output
        .split(|byte| *byte == 0)
        .filter(|name| !name.is_empty());
    let paths = names.map(|name| PathBuf::from(OsStr::from_bytes(name)));
    let is_generated = |part: &OsStr| part == ".terraform" || part == ".terragrunt-cache";
    Ok(paths
        .filter(|path| !path.iter().any(is_generated))
        .collect())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn is_library(path: &Path) -> bool {
    path.iter().any(|part| part == "modules")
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

fn stacks<'a>(modules: &'a BTreeMap<PathBuf, Module>, files: &[PathBuf]) -> Vec<Stack<'a>> {
    let called: BTreeSet<&PathBuf> = modules.values().flat_map(callees).collect();
    let is_unit = |folder: &Path| folder.join(TERRAGRUNT_FILE).exists();
    // An older layout gives the name of a unit's file to the settings that the units below include.
    let only_configures = |folder: &Path| {
        let has_units = modules
            .keys()
            .any(|other| other != folder && other.starts_with(folder));
        let has_terraform = files.iter().any(|path| {
            folder_of(path) == folder && is_code(path) && !path.ends_with(TERRAGRUNT_FILE)
        });
        has_units && !has_terraform && modules[folder].unit_source.is_none()
    };
    let mut includable = String::new();
    for path in files
        .iter()
        .filter(|path| path.extension() == Some("hcl".as_ref()))
    {
        if !path.ends_with(TERRAGRUNT_FILE) || only_configures(folder_of(path)) {
            includable += &std::fs::read_to_string(path).unwrap_or_default();
        }
    }

    let mut stacks = Vec::new();
    for folder in modules.keys() {
        if is_unit(folder) && !only_configures(folder) {
            stacks.push(Stack::of_unit(folder, modules, &includable));
        } else if !is_unit(folder) && !is_library(folder) && !called.contains(folder) {
            stacks.push(Stack::new(folder, vec![folder], modules));
        }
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

impl<'a> Stack<'a> {
    fn new(
        folder: &'a Path,
        mut waiting: Vec<&'a PathBuf>,
        modules: &'a BTreeMap<PathBuf, Module>,
    ) -> Self {
        let mut stack = Self {
            folder,
            modules: BTreeSet::new(),
            text: String::new(),
            linked: BTreeSet::new(),
        };
        while let Some(next) = waiting.pop() {
            if let Some(module) = modules.get(next)
                && stack.modules.insert(next)
            {
                stack.text += &module.text;
                let entries = std::fs::read_dir(Path::new(".").join(next))
                    .into_iter()
                    .flatten()
                    .flatten();
                let links = entries
                    .map(|entry| entry.path())
                    .filter(|path| path.is_symlink());
                stack
                    .linked
                    .extend(links.filter_map(|link| link.canonicalize().ok()));
                waiting.extend(callees(module));
            }
        }
        stack
    }

    /// A unit's source may be computed or included, as in `"${get_repo_root()}/modules//db"`. Any
    /// module whose name is in such a path may then be it.
    fn of_unit(
        folder: &'a PathBuf,
        modules: &'a BTreeMap<PathBuf, Module>,
        includable: &str,
    ) -> Self {
        let own = &modules[folder];
        let mut sources = vec![folder];
        if own
            .unit_source
            .as_ref()
            .is_none_or(|source| source.folder.is_none())
        {
            let text = format!("{}{includable}", own.text);
            let others = modules
                .keys()
                .filter(|other| !other.join(TERRAGRUNT_FILE).exists());
            sources.extend(
                others.filter(|other| other.file_name().is_some_and(|name| mentions(&text, name))),
            );
        }
        let mut stack = Self::new(folder, sources, modules);
        stack.text += includable;
        stack
    }

    fn uses(&self, path: &Path, is_infrastructure: bool) -> bool {
        let real = path.canonicalize();
        if real.is_ok_and(|real| self.linked.iter().any(|target| real.starts_with(target))) {
            return true;
        }
        if self.folder.join(PULUMI_FILE).exists() {
            return path.starts_with(self.folder);
        }
        if is_infrastructure {
            return self.modules.contains(folder_of(path));
        }
        // A stack at the top has the whole repository below it, so there its code must read files.
        let reads_files = ["file(", "fileset("]
            .iter()
            .any(|call| self.text.contains(call));
        let holds_it = |module: &&Path| {
            if module.as_os_str().is_empty() {
                return reads_files && folder_of(path) == *module;
            }
            path.starts_with(module)
        };
        // The folders that lead to the stack itself are in many a path that is not about this file.
        let shared = path
            .iter()
            .zip(self.folder)
            .take_while(|(own, other)| own == other)
            .count();
        self.modules.iter().any(holds_it)
            || path
                .iter()
                .skip(shared)
                .filter(|part| *part != "modules")
                .any(|part| mentions(&self.text, part))
    }
}

/// Whether the name is part of a path in the code.
fn mentions(code: &str, name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let forms = [
        format!("/{name}\""),
        format!("/{name}/"),
        format!("\"{name}/"),
        format!("(\"{name}\""),
    ];
    forms.iter().any(|form| code.contains(form))
}
