//! Turns a location's URI into the path that a diff would give the file.

use percent_encoding::percent_decode_str;

use super::log::{ArtifactLocation, Location, Run};
use crate::alert::Place;

/// Bases may refer to each other, and in a faulty log they do so in a circle.
const MOST_BASES: usize = 16;

pub struct Files<'a> {
    run: &'a Run,
    /// The folders that a repository is known to be checked out in.
    checkouts: Vec<String>,
    /// Where the tool ran, which is the next best guess at the repository's root.
    working_directory: Option<String>,
}

impl<'a> Files<'a> {
    pub fn new(run: &'a Run) -> Self {
        let mut files = Self {
            run,
            checkouts: Vec::new(),
            working_directory: None,
        };
        for repository in &run.version_control_provenance {
            let checkout = repository.mapped_to.as_ref();
            let folder = checkout.and_then(|checkout| files.resolve(checkout));
            files.checkouts.extend(folder.map(Resolved::whole));
        }
        let mut invocations = run.invocations.iter();
        let folder = invocations.find_map(|invocation| invocation.working_directory.as_ref());
        let folder = folder.and_then(|folder| files.resolve(folder));
        files.working_directory = folder.map(Resolved::whole);
        files
    }

    /// The first of the locations, which is the one that the standard has a reader show.
    pub fn place(&self, locations: &[Location]) -> Option<Place> {
        let physical = &locations.first()?.physical_location;
        let line = physical.region.start_line;
        Some(Place {
            file: self.path(&physical.artifact_location)?,
            line: line.and_then(|line| u32::try_from(line).ok()),
        })
    }

    pub fn path(&self, location: &ArtifactLocation) -> Option<String> {
        let mut location = location;
        if location.uri.is_none() {
            location = &self.run.artifacts.get(location.index.get()?)?.location;
        }
        location.uri.as_ref()?;
        let resolved = self.resolve(location)?;
        let below_base = resolved.below_base.clone();
        let whole = resolved.whole();
        let mut roots = self.checkouts.iter().chain(&self.working_directory);
        if let Some(path) = roots.find_map(|root| below(root, &whole)) {
            return Some(path.into());
        }
        if !below_base.is_empty() {
            return Some(below_base);
        }
        let bases = self.run.original_uri_base_ids.values();
        let mut bases = bases.filter_map(|base| base.uri.as_deref()).map(path_of);
        let below_a_base = bases.find_map(|base| below(&base, &whole));
        let path = below_a_base.unwrap_or(&whole);
        (!path.is_empty()).then(|| path.into())
    }

    fn resolve(&self, location: &ArtifactLocation) -> Option<Resolved> {
        let mut resolved = Resolved::default();
        let mut location = location;
        for _ in 0..MOST_BASES {
            let path = path_of(location.uri.as_deref().unwrap_or_default());
            if is_absolute(&path) {
                resolved.base = path;
                return Some(resolved);
            }
            resolved.below_base = join(&path, &resolved.below_base);
            let id = location.uri_base_id.as_ref();
            match id.and_then(|id| self.run.original_uri_base_ids.get(id)) {
                Some(base) => location = base,
                None => return Some(resolved),
            }
        }
        None
    }
}

/// A path in two parts. Either may be empty.
#[derive(Default)]
struct Resolved {
    /// Absolute.
    base: String,
    below_base: String,
}

impl Resolved {
    fn whole(self) -> String {
        join(&self.base, &self.below_base)
    }
}

fn path_of(uri: &str) -> String {
    let path = match uri.strip_prefix("file:") {
        Some(path) => path.strip_prefix("//").unwrap_or(path),
        None => uri,
    };
    let path = percent_decode_str(path).decode_utf8_lossy();
    path.replace('\\', "/").trim_start_matches("./").into()
}

fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.contains(":/")
}

fn join(folder: &str, path: &str) -> String {
    if folder.is_empty() || path.is_empty() {
        return format!("{folder}{path}");
    }
    format!("{}/{path}", folder.trim_end_matches('/'))
}

fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if !is_absolute(folder) {
        return None;
    }
    let rest = path.strip_prefix(folder.trim_end_matches('/'))?;
    rest.strip_prefix('/')
}
