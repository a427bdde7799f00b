//! The lock file: each component's digest, kept beside the policy. These types are its released
//! format, and serve nothing else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use semver::Version;
use serde::{Deserialize, Serialize};

use super::Origin;
use crate::engine::ComponentName;
use crate::remote::registry::{Reference, Release, Selector, Signature};
use crate::support::formats::{self, text};
use crate::support::{digest, files, limits};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LockFile {
    version: u32,
    /// By the policy's `use`.
    pub components: BTreeMap<String, Pin>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    /// The digest of the `.wasm` file. This is what is enforced.
    pub sha256: String,
    /// The tag and the manifest that it came from. `check` does not read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resolved: Option<String>,
    /// Release 1.0.0 refuses this key, so it is written only for a policy with `signed-by`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub signatures: Vec<Proof>,
}

/// All that it takes to verify, with no network, that a key signed the pinned file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    /// The key's file, as the policy names it. This is only for people to read.
    pub signer: String,
    /// The text that is signed, whose layer is the pinned file.
    pub manifest: String,
    pub signature: Signature,
}

impl Pin {
    /// The manifest that it came from, by its digest.
    pub fn reference(&self) -> Option<Reference> {
        self.resolved.as_ref()?.parse().ok()
    }

    /// The tag that it came from, if it came from one.
    pub fn tag(&self) -> Option<Reference> {
        let (tagged, _digest) = self.resolved.as_ref()?.split_once("@sha256:")?;
        let tagged: Reference = tagged.parse().ok()?;
        matches!(tagged.selector, Selector::Tag(_)).then_some(tagged)
    }

    /// The version that its tag names or, under a tag such as `latest`, the one that was signed.
    pub fn version(&self) -> Option<Version> {
        if let Some(version) = self.tag()?.version() {
            return Some(version);
        }
        let manifest = &self.signatures.first()?.manifest;
        Some(Release::of(manifest.as_bytes()).ok()?.version)
    }
}

impl LockFile {
    pub fn empty() -> Self {
        Self {
            version: 1,
            components: BTreeMap::new(),
        }
    }

    pub fn path_for(policy: &Path) -> PathBuf {
        policy.with_extension("lock")
    }

    /// The policy's lock file, or an empty one if it has none.
    pub fn beside(origin: &Origin) -> Result<Self> {
        let path = match origin.policy_path().map(Self::path_for) {
            Some(path) if origin.exists(&path) => path,
            _ => return Ok(Self::empty()),
        };
        let bytes = origin.read(&path, limits::POLICY_BYTES)?;
        Self::parse(&files::label(&path), &bytes)
    }

    pub fn parse(label: &str, bytes: &[u8]) -> Result<Self> {
        let text = text::decode(bytes).map_err(|error| anyhow!("{label}: {error}"))?;
        let lock: Self = formats::read_typed(label, &text)?;
        ensure!(
            lock.version == 1,
            "{label} is of version {}, and this release reads 1; upgrade mergeproof",
            lock.version
        );
        // A digest becomes part of a path in the store, so it must be nothing but a digest.
        for pin in lock.components.values() {
            ensure!(
                digest::is_sha256(&pin.sha256),
                "{label} has a digest that is not 64 hex digits; run `mergeproof lock --update`"
            );
        }
        Ok(lock)
    }

    pub fn pin(&self, component: &ComponentName) -> Option<&Pin> {
        self.components.get(component.as_str())
    }
}
