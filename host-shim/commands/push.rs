//! `mergeproof push`: publishes a check to an OCI registry.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::arguments::RegistryArgs;
use super::output::print;
use super::progress::StandardError;
use super::receipts::KeyPlace;
use crate::engine::receipt::Key;
use crate::remote::registry::{
    Access, Artifact, Reference, RegistryClient, Release, Selector, component_digest,
};
use crate::sandbox::{Component, Wasm};
use crate::support::{digest, files};

#[derive(clap::Args)]
pub struct Push {
    /// The component
    file: PathBuf,
    /// Where to. The tag defaults to the check's version
    #[arg(value_name = "oci://HOST/NAME[:TAG]")]
    reference: String,
    /// Sign it with this ECDSA P-256 key, as cosign would
    #[arg(long, value_name = "PEM|env://NAME", allow_hyphen_values = true)]
    key: Option<KeyPlace>,
    /// Replace a version that the registry already has with other bytes
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    registries: RegistryArgs,
}

impl Push {
    pub fn run(&self) -> Result<u8> {
        let reference: Reference = self.reference.parse()?;
        let key = self.key()?;
        let wasm = Wasm::read(&self.file)?;
        // Loading it here spares its users a component that no host can run.
        let component = Component::load(&wasm, None).with_context(|| files::label(&self.file))?;
        let description = component.describe(None, 1).into_answer()?;
        semver::Version::parse(&description.version)
            .context("the check's version is not a semantic version, such as 1.0.0")?;

        let reference = with_tag(reference, &description.version)?;
        let artifact = Artifact::new(&wasm, &component, &description)?;
        let manifest = self
            .publish(&artifact, &reference, key.as_ref())
            .with_context(|| format!("cannot push {reference}"))?;
        let sha256 = digest::sha256(&manifest);
        print(&format!("{reference}@sha256:{sha256}\n"))
    }

    fn key(&self) -> Result<Option<Key>> {
        let key = self.key.as_ref().map(KeyPlace::read).transpose()?;
        ensure!(
            key.as_ref().is_none_or(Key::can_sign),
            "--key is a public key, which cannot sign a check; give the private key"
        );
        Ok(key)
    }

    /// Gives the manifest that the tag then names.
    fn publish(
        &self,
        artifact: &Artifact,
        reference: &Reference,
        key: Option<&Key>,
    ) -> Result<Vec<u8>> {
        let ours = artifact.manifest.as_bytes();
        if key.is_some() {
            // `lock` would refuse the signature otherwise.
            Release::of(ours)?.require_fit(reference)?;
        }
        let options = self.registries.options();
        let client = RegistryClient::new(reference, Access::Push, &options, &StandardError)?;

        if let Some(theirs) = client.find_manifest(&reference.selector)? {
            let is_same_file = component_digest(&theirs).ok() == Some(component_digest(ours)?);
            let is_same_release = Release::of(&theirs).ok() == Some(Release::of(ours)?);
            // Signatures cover the manifest, so it stays even if another tool wrote it. But a key must
            // not vouch for a name or a version that is not the check's.
            if is_same_file && (is_same_release || key.is_none()) {
                if let Some(key) = key {
                    client.sign(&theirs, key)?;
                }
                return Ok(theirs);
            }
            if reference.version().is_some() && !self.force {
                ensure!(
                    is_same_file,
                    "this version is already released with other bytes; give the check a new \
                     version, or replace it with --force"
                );
                bail!(
                    "its manifest there lacks the check's name and version, which a signature must \
                     cover; replace it with --force"
                );
            }
        }
        match key {
            Some(key) => client.push_signed(artifact, &reference.selector, key)?,
            None => client.push(artifact, &reference.selector)?,
        }
        Ok(ours.into())
    }
}

fn with_tag(reference: Reference, version: &str) -> Result<Reference> {
    match reference.selector {
        Selector::Tag(_) => Ok(reference),
        // A version may hold a `+`, and a tag may not.
        Selector::Unstated => Ok(reference.with(Selector::Tag(version.replace('+', "_")))),
        Selector::Requirement(_) | Selector::Digest(_) => {
            bail!("push takes a tag, or nothing for the check's own version")
        }
    }
}
