//! Reads the policies that `--policy` names, and all that they extend.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};

use super::lock_file::LockFile;
use super::origin::{GitRef, Origin};
use crate::engine::policy::{Place, ready};
use crate::engine::{CheckSpec, ComponentName, EffectivePolicy, Policy};
use crate::support::files::{self, normalise};
use crate::support::formats::text;
use crate::support::limits;

/// An effective policy, and where each of its files came from.
pub struct LoadedPolicy {
    pub effective: EffectivePolicy,
    pub(super) homes: Vec<Home>,
}

/// One file of a policy.
pub(super) struct Home {
    policy: Policy,
    pub origin: Origin,
    /// The position among the homes of the `--policy` that led to it.
    pub root: usize,
    /// The way from that file's folder to this one's.
    folder: PathBuf,
}

impl Home {
    /// What the lock file beside the root calls a component that this file names.
    pub fn name_from_root(&self, component: &ComponentName) -> ComponentName {
        match component {
            ComponentName::File(path) if !self.folder.as_os_str().is_empty() => {
                let path = normalise(&self.folder.join(path));
                ComponentName::File(Path::new(".").join(path).to_string_lossy().into())
            }
            _ => component.clone(),
        }
    }

    /// The file, its lock file, its local components and its keys.
    fn own_paths(&self) -> Vec<PathBuf> {
        let Some(path) = self.origin.policy_path() else {
            return Vec::new();
        };
        let mut paths = vec![path.to_owned(), LockFile::path_for(path)];
        for check in &self.policy.checks {
            if let ComponentName::File(relative) = &check.component {
                paths.push(self.origin.beside(relative));
            }
            paths.extend(check.signed_by.iter().map(|it| self.origin.beside(it)));
        }
        paths
    }
}

impl LoadedPolicy {
    /// Each name is a file or a ready policy. With none, the policy has no checks yet.
    pub fn read(names: &[PathBuf], git_ref: Option<GitRef>) -> Result<Self> {
        let mut homes = Vec::new();
        let mut roots = Vec::new();
        for (position, name) in names.iter().enumerate() {
            if names[..position].contains(name) {
                continue;
            }
            let origin = match ready_name(name) {
                Some(_) => Origin::default(),
                None => Origin::of_file(name, git_ref, names.len() > 1)?,
            };
            let mut reader = Reader {
                root: homes.len(),
                homes: &mut homes,
                known: BTreeMap::new(),
                trail: Vec::new(),
                visits: 0,
            };
            roots.push(reader.read(&files::label(name), origin, PathBuf::new())?);
        }
        let mut effective = EffectivePolicy::all_of(roots);
        for home in &homes {
            let names = home.own_paths().into_iter();
            let names = names.filter_map(|path| home.origin.name_in_diff(&path));
            effective.info.own_files.extend(names);
        }
        Ok(Self { effective, homes })
    }

    /// The position of the home of the file that has this entry.
    pub(super) fn home_of(&self, check: &CheckSpec) -> usize {
        let mut homes = self.homes.iter();
        let position = homes.position(|home| Arc::ptr_eq(&home.policy.file, check.place.file()));
        position.expect("every entry is from a file that was read")
    }
}

/// Reads one `--policy`.
struct Reader<'a> {
    homes: &'a mut Vec<Home>,
    root: usize,
    /// The position of each file that has been read, by its label.
    known: BTreeMap<String, usize>,
    /// The labels of the files that are being read, outermost first.
    trail: Vec<String>,
    visits: usize,
}

impl Reader<'_> {
    fn read(&mut self, label: &str, origin: Origin, folder: PathBuf) -> Result<EffectivePolicy> {
        let position = match self.known.get(label) {
            Some(&position) => position,
            None => self.add(label, origin, folder)?,
        };
        let policy = self.homes[position].policy.clone();
        self.trail.push(label.into());
        let mut bases = Vec::new();
        for (number, written) in policy.extends.iter().enumerate() {
            let place = Place::of(&policy.file).below(&["extends", &number.to_string()]);
            let base = self.read_base(position, written);
            bases.push(base.map_err(|error| place.error(&[], &format!("{error:#}")))?);
        }
        self.trail.pop();
        policy.on_top_of(bases)
    }

    fn add(&mut self, label: &str, origin: Origin, folder: PathBuf) -> Result<usize> {
        let policy = match origin.policy_path() {
            None => ready::load(label)?,
            Some(path) => {
                let bytes = origin.read(path, limits::POLICY_BYTES)?;
                let text = text::decode(&bytes).map_err(|error| anyhow!("{label}: {error}"))?;
                Policy::parse(label, &text)?
            }
        };
        self.known.insert(label.into(), self.homes.len());
        self.homes.push(Home {
            policy,
            origin,
            root: self.root,
            folder,
        });
        Ok(self.homes.len() - 1)
    }

    fn read_base(&mut self, heir: usize, written: &str) -> Result<EffectivePolicy> {
        self.visits += 1;
        ensure!(
            self.visits <= limits::EXTENDED_POLICIES,
            "a policy may extend at most {} others in all",
            limits::EXTENDED_POLICIES
        );
        ensure!(
            !written.contains("://"),
            "`extends` takes a ready policy or a path"
        );
        if ready_name(Path::new(written)).is_some() {
            return self.read(written, Origin::default(), PathBuf::new());
        }
        let heir = &self.homes[heir];
        let from_root = normalise(&heir.folder.join(written));
        let root_label = Path::new(&self.trail[0]);
        let mut label = normalise(&root_label.with_file_name(&from_root));
        // A bare name would read as a ready policy's.
        if ready_name(&label).is_some() {
            label = Path::new(".").join(label);
        }
        let label = label.to_string_lossy();
        let is_same = |other: &String| normalise(Path::new(other)) == normalise(Path::new(&*label));
        ensure!(
            !self.trail.iter().any(is_same),
            "these policies extend each other in a circle: {}, {label}",
            self.trail.join(", ")
        );
        let origin = heir.origin.of_base(written)?;
        let folder = from_root.parent().unwrap_or(Path::new("")).to_owned();
        self.read(&label, origin, folder)
    }
}

/// The files that a `--policy` names in the working tree.
pub fn files_of_policy(name: &Path) -> Vec<PathBuf> {
    if ready_name(name).is_some() {
        return Vec::new();
    }
    // A stream can be read only once, and the run needs it.
    if files::is_standard_input(name) || files::is_stream(name) || !name.is_file() {
        return vec![name.into()];
    }
    match LoadedPolicy::read(&[name.into()], None) {
        Ok(loaded) => loaded.homes.iter().flat_map(Home::own_paths).collect(),
        // The run reports what is wrong with it.
        Err(_) => vec![name.into(), LockFile::path_for(name)],
    }
}

/// A bare name always means a ready policy. Otherwise a pull request could add a file of that name,
/// and so choose its own judge.
fn ready_name(name: &Path) -> Option<&str> {
    let name = name.to_str()?;
    (!name.contains(['/', '.']) && name != "-").then_some(name)
}
