//! Holds a check to the keys of its `signed-by`.
//!
//! `lock` keeps the signature and the manifest that it covers, and every run verifies them again. So a
//! lock file is trusted with nothing but the choice among what those keys have signed.

use anyhow::{Context, Result, bail, ensure};

use super::LoadedPolicy;
use super::lock_file::{Pin, Proof};
use super::origin::Origin;
use super::published::Published;
use crate::engine::CheckSpec;
use crate::engine::receipt::Key;
use crate::remote::registry::{self, Reference, Release, Selector, Signature};
use crate::support::formats::text;
use crate::support::{digest, limits};

/// The keys of one entry, each with the name of its file.
pub struct TrustedKeys(Vec<(String, Key)>);

impl TrustedKeys {
    /// `None` if the entry names no keys. They come from wherever its policy came from.
    pub fn of(check: &CheckSpec, loaded: &LoadedPolicy) -> Result<Option<Self>> {
        let origin = &loaded.homes[loaded.home_of(check)].origin;
        let mut keys = Vec::new();
        for file in &check.signed_by {
            let key = read_key(file, origin)
                .map_err(|error| check.place.error(&["signed-by"], &format!("{error:#}")))?;
            keys.push((file.clone(), key));
        }
        Ok((!keys.is_empty()).then_some(Self(keys)))
    }

    pub fn require_proof(&self, reference: &Reference, pins: &[&Pin]) -> Result<()> {
        ensure!(
            pins.iter()
                .any(|pin| self.proof_in(pin, reference).is_some()),
            "no lock file shows that {} signed {reference}; run `mergeproof lock POLICY`",
            self.names()
        );
        Ok(())
    }

    /// One of the pin's proofs that holds for these keys, under the present name of its signer.
    pub fn proof_in(&self, pin: &Pin, reference: &Reference) -> Option<Proof> {
        for proof in &pin.signatures {
            if let Some(proof) = self.verify(&proof.manifest, &proof.signature)
                && require_fit(&proof, &pin.sha256, reference).is_ok()
            {
                return Some(proof);
            }
        }
        None
    }

    /// Chooses among the signatures that the registry has for the pinned manifest.
    pub fn prove(
        &self,
        pin: &Pin,
        reference: &Reference,
        published: &Published,
        signatures: &[Signature],
    ) -> Result<Proof> {
        ensure!(
            !signatures.is_empty(),
            "it is not signed; have its publisher sign it with `mergeproof push --key` or cosign"
        );
        let mut signatures = signatures.iter();
        let Some(proof) = signatures.find_map(|it| self.verify(&published.manifest, it)) else {
            bail!(
                "it has signatures, but none shows that {} signed it; ask its publisher which key did",
                self.names()
            );
        };
        require_fit(&proof, &pin.sha256, reference)?;
        // Within a range, too, an old version must not pass under the tag of a newer one.
        if let Some(tagged) = pin.tag() {
            require_fit(&proof, &pin.sha256, &tagged)?;
        }
        Ok(proof)
    }

    fn verify(&self, manifest: &str, signature: &Signature) -> Option<Proof> {
        let manifest_sha256 = digest::sha256(manifest.as_bytes());
        let mut keys = self.0.iter();
        let (file, _key) = keys.find(|(_, key)| signature.holds(&manifest_sha256, key))?;
        Some(Proof {
            signer: file.clone(),
            manifest: manifest.into(),
            signature: signature.clone(),
        })
    }

    fn names(&self) -> String {
        let files: Vec<&str> = self.0.iter().map(|(file, _)| file.as_str()).collect();
        files.join(" or ")
    }
}

fn read_key(file: &str, origin: &Origin) -> Result<Key> {
    let bytes = origin.read(&origin.beside(file), limits::MIB)?;
    Key::from_public_pem(&text::decode_lossy(&bytes))
        .with_context(|| format!("cannot use the key {file}"))
}

/// The signed manifest must hold the pinned file, and be what the reference asks for.
fn require_fit(proof: &Proof, pinned: &str, reference: &Reference) -> Result<()> {
    let manifest = proof.manifest.as_bytes();
    ensure!(
        registry::component_digest(manifest)? == pinned,
        "the signed manifest does not hold the pinned file; run `mergeproof lock --update`"
    );
    if let Selector::Digest(wanted) = &reference.selector {
        ensure!(
            digest::sha256(manifest) == *wanted,
            "the pin is of another manifest; run `mergeproof lock --update`"
        );
        return Ok(());
    }
    Release::of(manifest)?.require_fit(reference)
}
