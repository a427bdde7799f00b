//! Where a registry keeps a manifest's signatures: among its referrers, and under a `.sig` tag.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::artifact::{Descriptor, INDEX_TYPE, MANIFEST_TYPE};
use super::exchange::DOCUMENT_BYTES;
use super::signature::{self, PREDICATE_TYPE, Signature, read};
use super::{Artifact, RegistryClient, Selector};
use crate::engine::receipt::Key;
use crate::support::digest;

const BUNDLE_TYPE: &str = "application/vnd.dev.sigstore.bundle.v0.3+json";
/// Each version of the bundle's format has a type that starts like this.
const ANY_BUNDLE_TYPE: &str = "application/vnd.dev.sigstore.bundle";
const SIMPLE_SIGNING_TYPE: &str = "application/vnd.dev.cosign.simplesigning.v1+json";
const EMPTY_TYPE: &str = "application/vnd.oci.empty.v1+json";
const CONTENT_KEY: &str = "dev.sigstore.bundle.content";
const PREDICATE_KEY: &str = "dev.sigstore.bundle.predicateType";
const SIGNATURE_KEY: &str = "dev.cosignproject.cosign/signature";
const MOST_ATTACHED: usize = 200;

/// The referrers of a manifest. Other people's entries and keys are written back as they were.
#[derive(Serialize, Deserialize)]
struct Index {
    manifests: Vec<Value>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

#[derive(Deserialize)]
struct Attachment {
    layers: Vec<Layer>,
    #[serde(default)]
    annotations: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    media_type: String,
    digest: String,
    size: u64,
    #[serde(default)]
    annotations: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SignatureManifest {
    annotations: BTreeMap<&'static str, String>,
    artifact_type: &'static str,
    config: Descriptor,
    layers: [Descriptor; 1],
    media_type: &'static str,
    schema_version: u32,
    subject: Descriptor,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct IndexEntry {
    artifact_type: &'static str,
    #[serde(flatten)]
    descriptor: Descriptor,
}

impl RegistryClient {
    /// All that claims to be a signature of the manifest. None of it is verified yet.
    pub fn signatures(&self, manifest_sha256: &str) -> Result<Vec<Signature>> {
        let mut signatures = Vec::new();
        for sha256 in self.referrer_digests(manifest_sha256)? {
            signatures.extend(self.bundle_in(&Selector::Digest(sha256))?);
        }
        let tag = Selector::Tag(format!("sha256-{manifest_sha256}.sig"));
        let layers = self.attachment(&tag)?.map(|it| it.layers);
        let layers = layers.unwrap_or_default();
        limit_attached(layers.len())?;
        for layer in layers {
            if layer.media_type == SIMPLE_SIGNING_TYPE
                && let Some(signature) = layer.annotations.get(SIGNATURE_KEY).cloned()
                && let Some(payload) = self.text_of(&layer)?
            {
                signatures.push(Signature::SimpleSigning { payload, signature });
            }
        }
        Ok(signatures)
    }

    /// The tag comes last, so that a push that stops half way releases nothing unsigned.
    pub fn push_signed(&self, artifact: &Artifact, tag: &Selector, key: &Key) -> Result<()> {
        let manifest = artifact.manifest.as_bytes();
        self.push(artifact, &Selector::Digest(digest::sha256(manifest)))?;
        self.sign(manifest, key)?;
        self.put_manifest(tag, MANIFEST_TYPE, &artifact.manifest)?;
        Ok(())
    }

    /// Attaches a signature as cosign does, beside any that are there.
    pub fn sign(&self, manifest: &[u8], key: &Key) -> Result<()> {
        let manifest_sha256 = digest::sha256(manifest);
        let bundle = signature::sign(&manifest_sha256, key)?;
        let annotations = BTreeMap::from([
            (CONTENT_KEY, "dsse-envelope".into()),
            (PREDICATE_KEY, PREDICATE_TYPE.into()),
        ]);
        let config = String::from("{}");
        let artifact = Artifact {
            manifest: serde_json::to_string(&SignatureManifest {
                annotations: annotations.clone(),
                artifact_type: BUNDLE_TYPE,
                config: Descriptor::new(EMPTY_TYPE, config.as_bytes()),
                layers: [Descriptor::new(BUNDLE_TYPE, &bundle)],
                media_type: MANIFEST_TYPE,
                schema_version: 2,
                subject: Descriptor::new(MANIFEST_TYPE, manifest),
            })?,
            config,
            layer: bundle,
        };
        let by_digest = Selector::Digest(digest::sha256(artifact.manifest.as_bytes()));
        self.put_blobs(&artifact)?;
        let reply = self.put_manifest(&by_digest, MANIFEST_TYPE, &artifact.manifest)?;
        // By this header, a registry says that its referrers API now lists the signature.
        if reply.header("oci-subject").is_some() {
            return Ok(());
        }
        let mut descriptor = Descriptor::new(MANIFEST_TYPE, artifact.manifest.as_bytes());
        descriptor.annotations = annotations;
        self.add_to_index(&manifest_sha256, descriptor)
    }

    fn add_to_index(&self, manifest_sha256: &str, descriptor: Descriptor) -> Result<()> {
        let tag = index_tag(manifest_sha256);
        let mut index = match self.find_manifest(&tag)? {
            Some(bytes) => read(&bytes).with_context(|| {
                format!("the tag sha256-{manifest_sha256} holds no index of signatures; delete it")
            })?,
            None => Index::empty(),
        };
        let mut entries = index.manifests.iter();
        if entries.any(|entry| entry["digest"] == descriptor.digest) {
            return Ok(());
        }
        index.manifests.push(serde_json::to_value(IndexEntry {
            artifact_type: BUNDLE_TYPE,
            descriptor,
        })?);
        self.put_manifest(&tag, INDEX_TYPE, &serde_json::to_string(&index)?)?;
        Ok(())
    }

    /// A registry may have gained the referrers API after a signature was pushed, so the tag that
    /// stands in for it is always read too.
    fn referrer_digests(&self, manifest_sha256: &str) -> Result<BTreeSet<String>> {
        let mut pages = self.referrers(manifest_sha256)?;
        pages.extend(self.find_manifest(&index_tag(manifest_sha256))?);
        let mut digests = BTreeSet::new();
        for index in pages.iter().filter_map(|page| read::<Index>(page)) {
            // cosign lists its bundles under the empty type, so an entry's type tells nothing.
            for entry in index.manifests {
                let sha256 = entry["digest"].as_str().and_then(digest_in_hex);
                digests.extend(sha256.map(String::from));
            }
        }
        limit_attached(digests.len())?;
        Ok(digests)
    }

    fn bundle_in(&self, selector: &Selector) -> Result<Option<Signature>> {
        let Some(attachment) = self.attachment(selector)? else {
            return Ok(None);
        };
        // Nothing signs this annotation. It only spares the download of an attestation.
        let predicate_type = attachment.annotations.get(PREDICATE_KEY);
        if predicate_type.is_some_and(|it| it != PREDICATE_TYPE) {
            return Ok(None);
        }
        match &attachment.layers[..] {
            [layer] if layer.media_type.starts_with(ANY_BUNDLE_TYPE) => {
                Ok(self.text_of(layer)?.map(Signature::Bundle))
            }
            _ => Ok(None),
        }
    }

    fn attachment(&self, selector: &Selector) -> Result<Option<Attachment>> {
        Ok(self.find_manifest(selector)?.and_then(|bytes| read(&bytes)))
    }

    fn text_of(&self, layer: &Layer) -> Result<Option<String>> {
        let Some(sha256) = digest_in_hex(&layer.digest) else {
            return Ok(None);
        };
        if layer.size > DOCUMENT_BYTES {
            return Ok(None);
        }
        let bytes = self.find_document(sha256)?;
        Ok(bytes.and_then(|bytes| String::from_utf8(bytes).ok()))
    }
}

impl Index {
    fn empty() -> Self {
        Self {
            manifests: Vec::new(),
            other_keys: Map::from_iter([
                ("mediaType".into(), INDEX_TYPE.into()),
                ("schemaVersion".into(), 2.into()),
            ]),
        }
    }
}

/// The tag that stands in for the referrers API.
fn index_tag(manifest_sha256: &str) -> Selector {
    Selector::Tag(format!("sha256-{manifest_sha256}"))
}

/// It becomes part of a URL, so it must be nothing but a digest.
fn digest_in_hex(written: &str) -> Option<&str> {
    let sha256 = written.strip_prefix("sha256:")?;
    digest::is_sha256(sha256).then_some(sha256)
}

fn limit_attached(count: usize) -> Result<()> {
    ensure!(
        count <= MOST_ATTACHED,
        "it has more than the limit of {MOST_ATTACHED} signatures and attachments; delete some"
    );
    Ok(())
}
