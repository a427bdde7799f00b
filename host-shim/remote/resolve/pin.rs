//! Writes a policy's lock file, turning tags and version requirements into digests.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::lock_file::{LockFile, Pin, Proof};
use super::origin::Origin;
use super::signed::TrustedKeys;
use super::{LoadedPolicy, Resolver, vendored_path};
use crate::engine::{CheckSpec, ComponentName};
use crate::remote::registry::Reference;
use crate::render;
use crate::support::{digest, files};

pub struct LockOptions {
    /// Resolve every reference again, instead of keeping the pins that there are.
    pub update: bool,
    /// Accept a new pin that contradicts an earlier one.
    pub force: bool,
    /// Also copy the components beside the policy.
    pub vendor: bool,
}

/// One run of `lock`.
struct Locking<'a> {
    loaded: &'a LoadedPolicy,
    resolver: &'a Resolver<'a>,
    options: &'a LockOptions,
    earlier: LockFile,
    lock: LockFile,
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
    let mut locking = Locking {
        loaded: &loaded,
        resolver,
        options,
        earlier: earlier_lock(origin, resolver, options)?,
        lock: LockFile::empty(),
    };
    for check in &loaded.effective.checks {
        locking.add(check)?;
    }
    let lock = locking.lock;
    files::write(&LockFile::path_for(path), render::json(&lock).as_bytes())?;

    let mut lines = Vec::new();
    for (name, pin) in &lock.components {
        let mut line = format!("{name} is pinned to sha256 {}", pin.sha256);
        for proof in &pin.signatures {
            line += &format!(", signed by {}", proof.signer);
        }
        lines.push(line);
    }
    Ok(lines)
}

/// `--update` is how a damaged lock file is mended, so it must not need a sound one.
fn earlier_lock(origin: &Origin, resolver: &Resolver, options: &LockOptions) -> Result<LockFile> {
    match LockFile::beside(origin) {
        Err(error) if options.update => {
            let message = format!("the new pins are not compared with the old: {error:#}");
            resolver.console.say(&message);
            Ok(LockFile::empty())
        }
        result => result,
    }
}

impl Locking<'_> {
    fn add(&mut self, check: &CheckSpec) -> Result<()> {
        let home = &self.loaded.homes[self.loaded.home_of(check)];
        let pin = match &check.component {
            ComponentName::BuiltIn(_) => return Ok(()),
            ComponentName::File(file) => Pin {
                sha256: digest::sha256(&home.origin.read_component(file)?),
                resolved: None,
                signatures: Vec::new(),
            },
            ComponentName::Registry(reference) => self.pin_published(check, &reference.parse()?)?,
        };
        let name = home.name_from_root(&check.component);
        self.lock.components.insert(name.as_str().into(), pin);
        Ok(())
    }

    fn pin_published(&self, check: &CheckSpec, reference: &Reference) -> Result<Pin> {
        let keys = TrustedKeys::of(check, self.loaded)?;
        let inherited = self.inherited_pin(check)?;
        let earlier = self.earlier.pin(&check.component);
        let kept = earlier.filter(|_| !self.options.update);
        // Another entry may use the same check, perhaps with other keys.
        let so_far = self.lock.pin(&check.component);
        let mut pin = match inherited.as_ref().or(kept).or(so_far) {
            Some(pin) => pin.clone(),
            None => self.fresh_pin(reference)?,
        };

        // Only the proofs that some entry needs are kept.
        let mut proofs = so_far.map_or(Vec::new(), |it| it.signatures.clone());
        if let Some(keys) = keys {
            let proof = self.prove(&pin, reference, &keys)?;
            if !proofs.contains(&proof) {
                proofs.push(proof);
            }
        }
        pin.signatures = proofs;

        // A pin in an extended file's own lock was accepted there.
        if !self.options.force && inherited.is_none() && kept.is_none() {
            self.refuse_changed_bytes(&pin, reference)?;
            refuse_older_version(&pin, earlier, reference)?;
        }
        self.pull(&pin, reference)?;
        Ok(pin)
    }

    /// An extended file's own lock must hold too, so its pin is taken over.
    fn inherited_pin(&self, check: &CheckSpec) -> Result<Option<Pin>> {
        let position = self.loaded.home_of(check);
        if position == 0 {
            return Ok(None);
        }
        let lock = LockFile::beside(&self.loaded.homes[position].origin)?;
        Ok(lock.pin(&check.component).cloned())
    }

    fn fresh_pin(&self, reference: &Reference) -> Result<Pin> {
        let published = self.resolver.look_up(reference)?;
        Ok(Pin {
            resolved: Some(published.resolved()),
            sha256: published.component_sha256,
            signatures: Vec::new(),
        })
    }

    /// Asks about the manifest that was pinned, wherever its tag has moved since.
    fn prove(&self, pin: &Pin, reference: &Reference, keys: &TrustedKeys) -> Result<Proof> {
        if let Some(proof) = keys.proof_in(pin, reference) {
            return Ok(proof);
        }
        let resolved = pin.reference().with_context(|| {
            format!("the pin of {reference} names no manifest; run `mergeproof lock --update`")
        })?;
        // Only the policy says which registry is asked.
        let published = self.resolver.look_up(&reference.with(resolved.selector))?;
        let signatures = self.resolver.signatures(&published)?;
        let shown = pin.tag().unwrap_or(reference.clone());
        keys.prove(pin, reference, &published, &signatures)
            .with_context(|| format!("cannot pin {shown}"))
    }

    /// The policy may have come to spell the reference in another way, so every earlier pin counts.
    fn refuse_changed_bytes(&self, pin: &Pin, reference: &Reference) -> Result<()> {
        let Some(version) = pin.version() else {
            return Ok(());
        };
        for earlier in self.earlier.components.values() {
            let is_same_repository = earlier.reference().is_some_and(|other| {
                other.host == reference.host && other.repository == reference.repository
            });
            let is_same_version = is_same_repository && earlier.version() == Some(version.clone());
            ensure!(
                !is_same_version || earlier.sha256 == pin.sha256,
                "{reference}: version {version} was pinned to sha256 {}, and the registry now has {} \
                 for it; if its publisher meant to replace it, add --force",
                earlier.sha256,
                pin.sha256
            );
        }
        Ok(())
    }

    /// Pulling it shows that the pin can be met, and fills the store.
    fn pull(&self, pin: &Pin, reference: &Reference) -> Result<()> {
        let wasm = self.resolver.pull(reference, Some(&pin.sha256))?;
        if self.options.vendor
            && let Some(copy) = vendored_path(&self.loaded.homes[0].origin, &wasm.sha256)
        {
            files::write(&copy, &wasm.bytes())?;
        }
        Ok(())
    }
}

/// An old version stays signed for ever, and a registry can bring it back by hiding the newer ones.
fn refuse_older_version(pin: &Pin, earlier: Option<&Pin>, reference: &Reference) -> Result<()> {
    if !pin.signatures.is_empty()
        && let Some(version) = pin.version()
        && let Some(pinned) = earlier.and_then(Pin::version)
    {
        ensure!(
            version >= pinned,
            "{reference} now gives version {version}, which is older than the pinned {pinned}; \
             if you mean to go back, add --force"
        );
    }
    Ok(())
}
