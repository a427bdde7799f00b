//! The name of a component in a registry: `oci://HOST/NAME`, then `:TAG`, `@REQUIREMENT` or
//! `@sha256:DIGEST`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use semver::{Version, VersionReq};

use crate::support::digest;

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub host: String,
    pub repository: String,
    pub selector: Selector,
}

/// Which version of the component is meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Selector {
    Unstated,
    Tag(String),
    Requirement(VersionReq),
    /// The manifest's digest in hex, not the file's.
    Digest(String),
}

impl Reference {
    pub fn with(&self, selector: Selector) -> Self {
        Self {
            selector,
            ..self.clone()
        }
    }

    /// The version that its tag names. A tag such as `latest` or `1.2` names none, and may move.
    pub fn version(&self) -> Option<Version> {
        let Selector::Tag(tag) = &self.selector else {
            return None;
        };
        // A tag cannot hold a `+`, so `push` writes a version's build metadata after a `_`.
        tag.trim_start_matches('v').replace('_', "+").parse().ok()
    }
}

impl FromStr for Reference {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = format!(
            "`{text}` is not of the form oci://HOST/NAME with :TAG, @^1.2 or @sha256:DIGEST"
        );
        let address = text.strip_prefix("oci://").unwrap_or_default();
        let Some((host, rest)) = address.split_once('/') else {
            bail!(malformed);
        };
        // This comes first, because the other message would repeat a password.
        ensure!(
            !host.contains('@'),
            "a reference cannot hold credentials; use `docker login`"
        );
        let (repository, suffix) = rest.split_at(rest.find([':', '@']).unwrap_or(rest.len()));
        ensure!(
            is_name(host, ".-:[]") && is_repository(repository),
            malformed
        );
        Ok(Self {
            host: host.into(),
            repository: repository.into(),
            selector: Selector::parse(suffix, malformed)?,
        })
    }
}

impl Selector {
    /// Reads what follows the repository's name, which starts with `:` or `@` unless it is empty.
    fn parse(suffix: &str, malformed: String) -> Result<Self> {
        if suffix.is_empty() {
            return Ok(Self::Unstated);
        }
        // A tag may stand before a digest, for people to read. The digest decides.
        if let Some((_tag, sha256)) = suffix.split_once("@sha256:") {
            ensure!(digest::is_sha256(sha256), malformed);
            return Ok(Self::Digest(sha256.into()));
        }
        let (separator, version) = suffix.split_at(1);
        if separator == ":" && is_name(version, "._-") {
            return Ok(Self::Tag(version.into()));
        }
        Ok(Self::Requirement(version.parse().context(malformed)?))
    }
}

/// No part starts with a dot, so that `..` cannot lead to another path on the registry.
fn is_repository(repository: &str) -> bool {
    repository
        .split('/')
        .all(|part| is_name(part, "._-") && !part.starts_with('.'))
}

/// Whether the text is made of letters, digits and this punctuation.
fn is_name(text: &str, punctuation: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || punctuation.contains(letter))
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "oci://{}/{}", self.host, self.repository)?;
        match &self.selector {
            Selector::Unstated => Ok(()),
            Selector::Tag(tag) => write!(formatter, ":{tag}"),
            Selector::Requirement(requirement) => write!(formatter, "@{requirement}"),
            Selector::Digest(digest) => write!(formatter, "@sha256:{digest}"),
        }
    }
}
