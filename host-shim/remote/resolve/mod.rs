//! Finds a policy, and the bytes that each `use` in it stands for, and holds them to their pins.

mod extends;
mod lock_file;
mod origin;
mod pin;
mod published;
mod signed;
mod store;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

pub use self::extends::{LoadedPolicy, files_of_policy};
pub use self::lock_file::LockFile;
use self::lock_file::Pin;
pub use self::origin::GitRef;
use self::origin::Origin;
pub use self::pin::{LockOptions, update_lock};
use self::signed::TrustedKeys;
use self::store::Store;
use super::registry::{self, Access, Reference, RegistryClient, RegistryOptions, Selector};
use crate::engine::{CheckSpec, ComponentName, ResolvedCheck, ResolvedPolicy};
use crate::sandbox::{BuiltIn, Wasm};
use crate::support::console::Console;
use crate::support::limits;
use crate::support::suggest::did_you_mean;

/// The folder beside a policy that `lock --vendor` fills.
const VENDOR_FOLDER: &str = "mergeproof-vendor";

pub struct Resolver<'a> {
    /// The file that names the component, and the `--policy` that led to it.
    origins: [Origin; 2],
    options: &'a RegistryOptions,
    console: &'static dyn Console,
}

impl<'a> Resolver<'a> {
    /// For names on the command line. Paths start from the working directory, and no lock applies.
    pub fn new(options: &'a RegistryOptions, console: &'static dyn Console) -> Self {
        Self {
            origins: Default::default(),
            options,
            console,
        }
    }

    /// Finds the component of each check. Every pin of it must hold: the entry's own, and those in
    /// the lock files beside its file and beside the `--policy`.
    pub fn resolve_policy(&self, loaded: LoadedPolicy) -> Result<ResolvedPolicy> {
        let locks = loaded
            .homes
            .iter()
            .map(|home| LockFile::beside(&home.origin));
        let locks = locks.collect::<Result<Vec<LockFile>>>()?;
        let mut checks = Vec::new();
        for spec in &loaded.effective.checks {
            let position = loaded.home_of(spec);
            let home = &loaded.homes[position];
            let beside_policy = Self {
                origins: [position, home.root].map(|it| loaded.homes[it].origin.clone()),
                ..*self
            };
            let own_lock = locks[position].pin(&spec.component);
            let root_lock = locks[home.root].pin(&home.name_from_root(&spec.component));
            let locked = Vec::from_iter(own_lock.into_iter().chain(root_lock));
            let keys = TrustedKeys::of(spec, &loaded)?;
            let wasm = beside_policy
                .resolve_entry(spec, &locked, keys.as_ref())
                .map_err(|error| spec.place.error(&["use"], &format!("{error:#}")))?;
            let spec = spec.clone();
            checks.push(ResolvedCheck { spec, wasm });
        }
        Ok(ResolvedPolicy {
            info: loaded.effective.info,
            checks,
        })
    }

    pub fn resolve(&self, name: &ComponentName) -> Result<Wasm> {
        self.resolve_pinned(name, &[])
    }

    fn resolve_entry(
        &self,
        spec: &CheckSpec,
        locked: &[&Pin],
        keys: Option<&TrustedKeys>,
    ) -> Result<Wasm> {
        // The signature is of the file that one of the pins names, and every pin must hold.
        if let Some(keys) = keys {
            keys.require_proof(&spec.component.as_str().parse()?, locked)?;
        }
        let mut pins = Vec::from_iter(spec.pin()?);
        pins.extend(locked.iter().map(|pin| pin.sha256.clone()));
        self.resolve_pinned(&spec.component, &pins)
    }

    fn resolve_pinned(&self, name: &ComponentName, pins: &[String]) -> Result<Wasm> {
        let wasm = match name {
            ComponentName::BuiltIn(name) => built_in(name)?,
            ComponentName::File(path) => Wasm::new(self.origins[0].read_component(path)?)?,
            ComponentName::Registry(reference) => {
                self.pull(&reference.parse()?, pins.first().map(String::as_str))?
            }
        };
        if let Some(pin) = pins.iter().find(|pin| **pin != wasm.sha256) {
            bail!(
                "the component is pinned to sha256 {pin}, but its bytes have {}; \
                 if you meant to change it, pin it again",
                wasm.sha256
            );
        }
        Ok(wasm)
    }

    /// `pin` is the digest of the `.wasm` file. Only a reference by digest can do without.
    pub fn pull(&self, reference: &Reference, pin: Option<&str>) -> Result<Wasm> {
        let sha256 = match (pin, &reference.selector) {
            (Some(sha256), _) => sha256.to_owned(),
            (None, Selector::Digest(manifest_sha256)) => {
                let download = || self.ask(reference, |it| it.manifest(&reference.selector));
                let manifest = self.fetch(manifest_sha256, download)?;
                registry::component_digest(&manifest)?
            }
            (None, _) => bail!(
                "{reference} is not pinned, and a tag can move; run `mergeproof lock POLICY`, \
                 or give it as NAME@sha256:DIGEST"
            ),
        };
        let download = || self.ask(reference, |client| client.component(&sha256));
        Wasm::new(self.fetch(&sha256, download)?)
    }

    /// The bytes with this digest: from the vendor folder, or else the store, or else `download`.
    fn fetch(&self, sha256: &str, download: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        for origin in &self.origins {
            if let Some(path) = vendored_path(origin, sha256)
                && origin.exists(&path)
            {
                let bytes = origin.read(&path, limits::COMPONENT_BYTES)?;
                return store::verified(bytes, sha256).context(
                    "the vendored copy was altered; run `mergeproof lock --vendor` again",
                );
            }
        }
        let store = Store::new(self.options.store.as_deref());
        if let Some(bytes) = store.get(sha256) {
            return Ok(bytes);
        }
        let bytes = store::verified(download()?, sha256)?;
        // A store that cannot be written costs only another download, so the run goes on.
        if let Err(error) = store.put(sha256, &bytes) {
            self.console
                .say(&format!("the store is not written: {error:#}"));
        }
        Ok(bytes)
    }

    /// Puts a question to the reference's registry. An error names the reference.
    fn ask<T>(
        &self,
        reference: &Reference,
        question: impl FnOnce(&RegistryClient) -> Result<T>,
    ) -> Result<T> {
        RegistryClient::new(reference, Access::Pull, self.options, self.console)
            .and_then(|client| question(&client))
            .with_context(|| reference.to_string())
    }
}

fn built_in(name: &str) -> Result<Wasm> {
    if let Some(built_in) = BuiltIn::checks().find(|built_in| built_in.name == name) {
        return Ok(built_in.wasm());
    }
    let suggestion = did_you_mean(name, BuiltIn::checks().map(|built_in| built_in.name));
    bail!("there is no built-in check `{name}` (`mergeproof list` shows them){suggestion}")
}

/// Where `lock --vendor` keeps these bytes. Only a policy file has a vendor folder.
fn vendored_path(origin: &Origin, sha256: &str) -> Option<PathBuf> {
    origin.policy_path()?;
    Some(store::path_in(&origin.beside(VENDOR_FOLDER), sha256))
}
