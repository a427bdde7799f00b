//! Writes a policy's lock file, turning tags and version requirements into digests.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use semver::{Version, VersionReq};

use super::lock_file::{LockFile, Pin};
use super::{LoadedPolicy, Resolver, vendored_path};
use crate::engine::ComponentName;
use crate::remote::registry::{self, Reference, Selector};
use crate::render;
use crate::support::{digest, files};

pub struct LockOptions {
    /// Resolve every reference again, instead of keeping the pins that there are.
    pub update: bool,
    /// Also copy the components beside the policy.
    pub vendor: bool,
}

/// Writes the lock file, and gives a line about each component in it.
///
/// `resolver` knows no vendor folder, so a damaged copy there is replaced instead of being read.
pub fn update_lock(path: &Path, resolver: &Resolver, options: &LockOptions) -> Result<Vec<String>> {
    let loaded = LoadedPolicy::read(&[path.into()], None)?;
    let origin = &loaded.homes[0].origin;
    ensure!(
        origin.policy_path().is_some(),
        "a ready policy uses only built-in checks, so there is nothing to lock"
    );
    let kept = if options.update {
        LockFile::empty()
    } else {
        LockFile::beside(origin)?
    };

    let mut lock = LockFile::empty();
    for check in &loaded.effective.checks {
        let position = loaded.home_of(check);
        let home = &loaded.homes[position];
        let pin = match &check.component {
            ComponentName::BuiltIn(_) => continue,
            ComponentName::File(file) => Pin {
                sha256: digest::sha256(&home.origin.read_component(file)?),
                resolved: None,
            },
            ComponentName::Registry(reference) => {
                let reference = reference.parse()?;
                // An extended file's own lock must hold too, so its pin is taken over.
                let inherited = match position {
                    0 => LockFile::empty(),
                    _ => LockFile::beside(&home.origin)?,
                };
                let pin = match inherited
                    .pin(&check.component)
                    .or(kept.pin(&check.component))
                {
                    Some(pin) => pin.clone(),
                    None => pin_reference(&reference, resolver)?,
                };
                // Pulling it shows that the pin can be met, and fills the store.
                let wasm = resolver.pull(&reference, Some(&pin.sha256))?;
                if options.vendor
                    && let Some(copy) = vendored_path(origin, &wasm.sha256)
                {
                    files::write(&copy, &wasm.bytes())?;
                }
                pin
            }
        };
        let name = home.name_from_root(&check.component);
        lock.components.insert(name.as_str().into(), pin);
    }
    files::write(&LockFile::path_for(path), render::json(&lock).as_bytes())?;

    let mut lines = Vec::new();
    for (name, pin) in &lock.components {
        lines.push(format!("{name} is pinned to sha256 {}", pin.sha256));
    }
    Ok(lines)
}

fn pin_reference(reference: &Reference, resolver: &Resolver) -> Result<Pin> {
    let exact = match &reference.selector {
        Selector::Unstated => bail!(
            "{reference} has no version; add a tag such as :1.2.0, or a requirement such as @^1.2"
        ),
        Selector::Requirement(requirement) => {
            let tags = resolver.client(reference)?.tags()?;
            let tag = newest_tag(tags, requirement)
                .with_context(|| format!("no tag fits {reference}"))?;
            reference.with(Selector::Tag(tag))
        }
        Selector::Tag(_) | Selector::Digest(_) => reference.clone(),
    };
    let manifest = resolver.client(&exact)?.manifest()?;
    let resolved = match exact.selector {
        Selector::Tag(_) => format!("{exact}@sha256:{}", digest::sha256(&manifest)),
        _ => exact.to_string(),
    };
    Ok(Pin {
        sha256: registry::component_digest(&manifest)?,
        resolved: Some(resolved),
    })
}

fn newest_tag(tags: Vec<String>, requirement: &VersionReq) -> Option<String> {
    let mut fitting = Vec::new();
    for tag in tags {
        // A tag cannot hold a `+`, so `push` writes a version's build metadata after a `_`.
        let version = tag.trim_start_matches('v').replace('_', "+");
        if let Ok(version) = Version::parse(&version)
            && requirement.matches(&version)
        {
            fitting.push((version, tag));
        }
    }
    let (_version, tag) = fitting.into_iter().max()?;
    Some(tag)
}
