//! Points each finding about a resource at the block that makes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::module::{Location, Module};
use super::removed::RemovedBlocks;
use crate::evidence::{Evidence, addresses};
use crate::model::{Report, Section};
use crate::support::files::{name_in_diff, normalise};

/// `root` is the root module's folder. A finding that has a file already keeps it.
pub fn locate_findings(report: &mut Report, evidence: &Evidence, root: &Path) {
    let mut known = BTreeSet::new();
    for section in [Section::Changes, Section::Outputs, Section::Drift] {
        known.extend(
            evidence
                .plans
                .held("plan", section)
                .map(|it| it.address.as_str()),
        );
    }
    let mut locator = Locator {
        root: normalise(root),
        modules: BTreeMap::new(),
        removed: RemovedBlocks::in_diffs(&evidence.documents("diff")),
    };
    for finding in report
        .checks
        .iter_mut()
        .flat_map(|check| &mut check.findings)
    {
        if finding.file.is_none()
            && known.contains(finding.subject.as_str())
            && let Some(location) = locator.locate(&finding.subject)
        {
            finding.file = Some(location.file.to_string_lossy().into());
            finding.line = Some(location.line);
        }
    }
}

struct Locator {
    root: PathBuf,
    modules: BTreeMap<PathBuf, Module>,
    removed: RemovedBlocks,
}

impl Locator {
    /// The file in the answer has the name that a diff gives it.
    fn locate(&mut self, address: &str) -> Option<Location> {
        let mut folder = self.root.clone();
        if let Some(source) = &self.module(&folder).unit_source {
            let location = source.location.clone();
            match source.folder.clone() {
                Some(local) => folder = local,
                None => return self.own_block(address).or_else(|| self.named(location)),
            }
        }
        let names = addresses::names(address);
        let mut rest = &names[..];
        while let ["module", name, inner @ ..] = rest
            && !inner.is_empty()
        {
            let Some(called) = self.module(&folder).calls.get(*name) else {
                // The module's code is elsewhere, or its call is gone.
                return self.block(&folder, &["module", name]);
            };
            folder = called.clone();
            rest = inner;
        }
        self.block(&folder, &block_words(rest))
            .or_else(|| self.own_block(address))
    }

    /// Terragrunt copies a unit's own files in among those of its source.
    fn own_block(&mut self, address: &str) -> Option<Location> {
        self.block(&self.root.clone(), &block_words(&addresses::names(address)))
    }

    fn block(&mut self, folder: &Path, words: &[&str]) -> Option<Location> {
        match self.module(folder).block(words).cloned() {
            Some(location) => self.named(location),
            None => self.removed.find(&self.name(folder)?, words),
        }
    }

    fn module(&mut self, folder: &Path) -> &Module {
        let entry = self.modules.entry(folder.into());
        entry.or_insert_with(|| Module::read(folder))
    }

    fn named(&self, location: Location) -> Option<Location> {
        let file = self.name(&location.file)?;
        Some(Location { file, ..location })
    }

    /// A report holds no absolute path, so outside a repository one is named from the root module.
    fn name(&self, path: &Path) -> Option<PathBuf> {
        let from_root = || Some(path.strip_prefix(&self.root).ok()?.to_owned());
        name_in_diff(&Path::new(".").join(path)).or_else(from_root)
    }
}

/// The type and labels of the block for an address within its module.
fn block_words<'a>(names: &[&'a str]) -> Vec<&'a str> {
    match names {
        ["output", _] | ["data", _, _] => names.to_vec(),
        _ => [&["resource"], names].concat(),
    }
}
