//! The manifests, blobs and lists of one repository, by the OCI distribution API.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use reqwest::{Method, StatusCode};
use serde::Deserialize;

use super::artifact::{INDEX_TYPE, MANIFEST_TYPE};
use super::exchange::{Reply, Request, with_retries};
use super::transport::{Access, Transport};
use super::{Artifact, Reference, RegistryOptions, Selector};
use crate::support::console::Console;
use crate::support::{digest, limits};

/// A registry may say that a tag does not exist if the request does not accept its type.
const ANY_MANIFEST: [&str; 4] = [
    MANIFEST_TYPE,
    INDEX_TYPE,
    "application/vnd.docker.distribution.manifest.v2+json",
    "application/vnd.docker.distribution.manifest.list.v2+json",
];
const BYTES_TYPE: &str = "application/octet-stream";
const MOST_PAGES: usize = 1_000;
/// For all the pages of a list together.
const LIST_BYTES: u64 = 16 * limits::MIB;
/// What registries answer when they have no referrers API. The specification has only the first.
const NO_SUCH_API: [StatusCode; 4] = [
    StatusCode::NOT_FOUND,
    StatusCode::BAD_REQUEST,
    StatusCode::METHOD_NOT_ALLOWED,
    StatusCode::NOT_ACCEPTABLE,
];

/// A client for the repository of one reference.
pub struct RegistryClient {
    reference: Reference,
    console: &'static dyn Console,
    transport: Transport,
}

#[derive(Deserialize)]
struct TagList {
    /// Some registries write an empty page as `null`.
    tags: Option<Vec<String>>,
}

impl RegistryClient {
    pub fn new(
        reference: &Reference,
        access: Access,
        options: &RegistryOptions,
        console: &'static dyn Console,
    ) -> Result<Self> {
        Ok(Self {
            reference: reference.clone(),
            console,
            transport: Transport::new(reference, access, options)?,
        })
    }

    /// The manifest's exact bytes, which its digest covers.
    pub fn manifest(&self, selector: &Selector) -> Result<Vec<u8>> {
        let manifest = self.find_manifest(selector)?;
        manifest.context("the registry has no such manifest; check the name and the version")
    }

    pub fn find_manifest(&self, selector: &Selector) -> Result<Option<Vec<u8>>> {
        let accept = ANY_MANIFEST.join(", ");
        let request = Request {
            accept: &accept,
            ..self.request(Method::GET, &manifest_path(selector)?)?
        };
        let Some(reply) = self.transport.send(&request)?.found()? else {
            return Ok(None);
        };
        if let Selector::Digest(sha256) = selector {
            require_digest(&reply.body, sha256)?;
        }
        Ok(Some(reply.body))
    }

    pub fn component(&self, sha256: &str) -> Result<Vec<u8>> {
        let activity = self.console.start_activity();
        let words = format!("pulling {}", self.reference);
        let request = Request {
            limit: limits::COMPONENT_BYTES,
            progress: Some((activity.as_ref(), &words)),
            ..self.request(Method::GET, &format!("blobs/sha256:{sha256}"))?
        };
        let reply = self.transport.send(&request)?.success()?;
        require_digest(&reply.body, sha256)?;
        Ok(reply.body)
    }

    /// A small blob, such as a signature.
    pub(super) fn find_document(&self, sha256: &str) -> Result<Option<Vec<u8>>> {
        let request = self.request(Method::GET, &format!("blobs/sha256:{sha256}"))?;
        let Some(reply) = self.transport.send(&request)?.found()? else {
            return Ok(None);
        };
        require_digest(&reply.body, sha256)?;
        Ok(Some(reply.body))
    }

    pub fn tags(&self) -> Result<BTreeSet<String>> {
        let first = self.request(Method::GET, "tags/list")?;
        let mut url = first.url.clone();
        let mut tags = BTreeSet::new();
        let mut size = ListSize::default();
        let mut has_links = false;
        loop {
            let reply = self.transport.send(&Request::new(Method::GET, url))?;
            let reply = reply.success()?;
            size.add(&reply)?;
            let page: TagList = serde_json::from_slice(&reply.body)
                .context("the registry's list of tags is malformed")?;
            let page = page.tags.unwrap_or_default();
            let new_last = page.last().filter(|last| !tags.contains(*last)).cloned();
            tags.extend(page);

            if let Some(next) = reply.next_page()? {
                has_links = true;
                url = next;
            } else if let Some(last) = new_last.filter(|_| !has_links) {
                // Older registries page with no `Link`. One that does not page repeats its list.
                url = first.url.clone();
                url.query_pairs_mut().append_pair("last", &last);
            } else {
                return Ok(tags);
            }
        }
    }

    /// The pages of the index of what refers to a manifest. There are none without the referrers API.
    pub(super) fn referrers(&self, manifest_sha256: &str) -> Result<Vec<Vec<u8>>> {
        let path = format!("referrers/sha256:{manifest_sha256}");
        let mut request = self.request(Method::GET, &path)?;
        request.accept = INDEX_TYPE;
        let mut pages = Vec::new();
        let mut size = ListSize::default();
        loop {
            let reply = self.transport.send(&request)?;
            if pages.is_empty() && NO_SUCH_API.contains(&reply.status) {
                return Ok(pages);
            }
            let reply = reply.success()?;
            size.add(&reply)?;
            let next = reply.next_page()?;
            pages.push(reply.body);
            match next {
                Some(next) => request.url = next,
                None => return Ok(pages),
            }
        }
    }

    pub fn push(&self, artifact: &Artifact, selector: &Selector) -> Result<()> {
        self.put_blobs(artifact)?;
        self.put_manifest(selector, MANIFEST_TYPE, &artifact.manifest)?;
        Ok(())
    }

    pub(super) fn put_blobs(&self, artifact: &Artifact) -> Result<()> {
        let activity = self.console.start_activity();
        activity.update(format!("pushing {}", self.reference));
        for blob in [&artifact.layer, artifact.config.as_bytes()] {
            with_retries(|| self.upload(blob))?;
        }
        Ok(())
    }

    pub(super) fn put_manifest(
        &self,
        selector: &Selector,
        media_type: &str,
        manifest: &str,
    ) -> Result<Reply> {
        let request = Request {
            body: Some((media_type, manifest.as_bytes())),
            ..self.request(Method::PUT, &manifest_path(selector)?)?
        };
        self.transport.send(&request)?.success()
    }

    /// An upload that was cut cannot be sent again, so each attempt opens one of its own.
    fn upload(&self, blob: &[u8]) -> Result<()> {
        let mut open = self.request(Method::POST, "blobs/uploads/")?;
        open.body = Some((BYTES_TYPE, &[]));
        let mut url = self.transport.attempt(&open)?.success()?.location()?;
        let digest = format!("sha256:{}", digest::sha256(blob));
        url.query_pairs_mut().append_pair("digest", &digest);

        let mut put = Request::new(Method::PUT, url);
        put.body = Some((BYTES_TYPE, blob));
        self.transport.attempt(&put)?.success()?;
        Ok(())
    }

    fn request<'a>(&self, method: Method, path: &str) -> Result<Request<'a>> {
        let path = format!("{}/{path}", self.reference.repository);
        Ok(Request::new(method, self.transport.url(&path)?))
    }
}

/// Part of a list could lack the newest version, so one that is too long is an error.
#[derive(Default)]
struct ListSize {
    pages: usize,
    bytes: u64,
}

impl ListSize {
    fn add(&mut self, page: &Reply) -> Result<()> {
        self.pages += 1;
        self.bytes += page.body.len() as u64;
        ensure!(
            self.pages <= MOST_PAGES && self.bytes <= LIST_BYTES,
            "the registry's list is longer than the limit of {MOST_PAGES} pages or {} MiB",
            LIST_BYTES / limits::MIB
        );
        Ok(())
    }
}

fn manifest_path(selector: &Selector) -> Result<String> {
    match selector {
        Selector::Tag(tag) => Ok(format!("manifests/{tag}")),
        Selector::Digest(sha256) => Ok(format!("manifests/sha256:{sha256}")),
        Selector::Unstated | Selector::Requirement(_) => {
            bail!("it has no version; add a tag such as :1.2.0, or a requirement such as @^1.2")
        }
    }
}

fn require_digest(bytes: &[u8], sha256: &str) -> Result<()> {
    ensure!(
        digest::sha256(bytes) == sha256,
        "the registry was asked for the digest sha256:{sha256}, and gave other bytes"
    );
    Ok(())
}
