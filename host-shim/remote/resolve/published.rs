//! What a reference stands for in its registry at this moment.

use anyhow::{Context, Result};
use semver::VersionReq;

use super::Resolver;
use crate::remote::registry::{self, Reference, RegistryClient, Selector, Signature};
use crate::support::digest;

pub struct Published {
    /// With a tag or a digest, and never a requirement.
    pub exact: Reference,
    pub manifest: String,
    pub component_sha256: String,
}

impl Published {
    pub fn manifest_sha256(&self) -> String {
        digest::sha256(self.manifest.as_bytes())
    }

    /// The reference that will always give this manifest.
    pub fn resolved(&self) -> String {
        match self.exact.selector {
            Selector::Digest(_) => self.exact.to_string(),
            _ => format!("{}@sha256:{}", self.exact, self.manifest_sha256()),
        }
    }
}

impl Resolver<'_> {
    pub fn look_up(&self, reference: &Reference) -> Result<Published> {
        let exact = match &reference.selector {
            Selector::Requirement(requirement) => {
                self.ask(reference, |client| newest(reference, requirement, client))?
            }
            _ => reference.clone(),
        };
        let download = || self.ask(&exact, |client| client.manifest(&exact.selector));
        let manifest = match &exact.selector {
            Selector::Digest(sha256) => self.fetch(sha256, download)?,
            _ => download()?,
        };
        let component_sha256 =
            registry::component_digest(&manifest).with_context(|| exact.to_string())?;
        Ok(Published {
            exact,
            manifest: String::from_utf8(manifest)?,
            component_sha256,
        })
    }

    /// None of them is verified yet.
    pub fn signatures(&self, published: &Published) -> Result<Vec<Signature>> {
        let sha256 = published.manifest_sha256();
        self.ask(&published.exact, |client| client.signatures(&sha256))
    }
}

/// The tag with the highest version that fits the requirement.
fn newest(
    reference: &Reference,
    requirement: &VersionReq,
    client: &RegistryClient,
) -> Result<Reference> {
    let mut fitting = Vec::new();
    for tag in client.tags()? {
        let tagged = reference.with(Selector::Tag(tag));
        if let Some(version) = tagged.version()
            && requirement.matches(&version)
        {
            fitting.push(tagged);
        }
    }
    let newest = fitting.into_iter().max_by_key(Reference::version);
    newest.context("no tag fits the requirement; widen it, or push a version that fits")
}
