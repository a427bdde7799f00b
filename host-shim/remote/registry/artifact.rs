//! The CNCF layout of a WebAssembly artifact: a manifest, a config, and one layer that is the
//! component.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use semver::Version;
use serde::{Deserialize, Serialize};

use super::{Reference, Selector};
use crate::model::Description;
use crate::sandbox::{Component, Wasm};
use crate::support::formats::json;
use crate::support::{digest, files, limits};

pub const MANIFEST_TYPE: &str = "application/vnd.oci.image.manifest.v1+json";
pub const INDEX_TYPE: &str = "application/vnd.oci.image.index.v1+json";
const CONFIG_TYPE: &str = "application/vnd.wasm.config.v0+json";
const LAYER_TYPE: &str = "application/wasm";
/// Kubewarden, and older guides to `oras`, give the layer this type.
const OLDER_LAYER_TYPE: &str = "application/vnd.wasm.content.layer.v1+wasm";
const TITLE: &str = "org.opencontainers.image.title";
const VERSION: &str = "org.opencontainers.image.version";

/// A check, or its signature, as a registry holds it.
///
/// Pushing one component twice must give one digest, so nothing here depends on the time, and the
/// fields of the types below stay in alphabetical order.
pub struct Artifact {
    pub manifest: String,
    pub config: String,
    pub layer: Vec<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    annotations: BTreeMap<&'static str, String>,
    config: Descriptor,
    layers: [Descriptor; 1],
    media_type: &'static str,
    schema_version: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Descriptor {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: BTreeMap<&'static str, String>,
    pub digest: String,
    media_type: &'static str,
    size: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Config<'a> {
    architecture: &'static str,
    component: World<'a>,
    created: &'static str,
    layer_digests: [&'a str; 1],
    os: &'static str,
}

#[derive(Serialize)]
struct World<'a> {
    exports: &'a [String],
    imports: &'a [String],
    target: String,
}

impl Descriptor {
    pub fn new(media_type: &'static str, content: &[u8]) -> Self {
        Self {
            annotations: BTreeMap::new(),
            digest: format!("sha256:{}", digest::sha256(content)),
            media_type,
            size: content.len(),
        }
    }
}

/// The world that the component was built against, whose version shows in its imports.
fn world_of(component: &Component) -> String {
    let mut imports = component.imports.iter();
    let own = imports.find(|import| import.starts_with("mergeproof:check/"));
    let version = own.and_then(|import| import.split_once('@'));
    let version = version.map_or("1.0.0", |(_, version)| version);
    format!("mergeproof:check/check@{version}")
}

impl Artifact {
    pub fn new(wasm: &Wasm, component: &Component, description: &Description) -> Result<Self> {
        let mut layer = Descriptor::new(LAYER_TYPE, &wasm.bytes());
        // `oras pull` saves the layer under this name.
        let file_name = format!("{}.wasm", description.name);
        layer.annotations.insert(TITLE, file_name);

        let config = serde_json::to_string(&Config {
            architecture: "wasm",
            component: World {
                exports: &component.exports,
                imports: &component.imports,
                target: world_of(component),
            },
            created: "1970-01-01T00:00:00Z",
            layer_digests: [&layer.digest],
            os: "wasip2",
        })?;
        let manifest = serde_json::to_string(&Manifest {
            annotations: BTreeMap::from([
                (TITLE, description.name.clone()),
                (VERSION, description.version.clone()),
            ]),
            config: Descriptor::new(CONFIG_TYPE, config.as_bytes()),
            layers: [layer],
            media_type: MANIFEST_TYPE,
            schema_version: 2,
        })?;
        Ok(Self {
            manifest,
            config,
            layer: wasm.bytes().into_owned(),
        })
    }
}

/// The part of anyone's manifest that a pull needs.
#[derive(Deserialize)]
struct PulledManifest {
    layers: [PulledLayer; 1],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PulledLayer {
    media_type: String,
    digest: String,
    size: u64,
}

/// Which check a manifest says that it holds. A signature covers this, and neither the repository's
/// name nor the tag.
#[derive(PartialEq)]
pub struct Release {
    pub name: String,
    pub version: Version,
}

impl Release {
    pub fn of(manifest: &[u8]) -> Result<Self> {
        let manifest = json::from_bytes(manifest)?;
        let annotation = |key: &str| manifest["annotations"][key].as_str();
        let version = annotation(VERSION).and_then(|version| version.parse().ok());
        let (Some(name), Some(version)) = (annotation(TITLE), version) else {
            bail!(
                "its manifest does not say which check and version it holds; publish it with \
                 `mergeproof push`, or give it the annotations {TITLE} and {VERSION}"
            );
        };
        let name = name.into();
        Ok(Self { name, version })
    }

    /// Whoever can push could otherwise pass one signed check off as another, or an old version as a
    /// new one.
    pub fn require_fit(&self, reference: &Reference) -> Result<()> {
        let Self { name, version } = self;
        let is_right_version = match &reference.selector {
            Selector::Requirement(requirement) => requirement.matches(version),
            Selector::Tag(tag) => match reference.version() {
                Some(tagged) => tagged == *version,
                None => is_in_series(version, tag),
            },
            Selector::Digest(_) | Selector::Unstated => true,
        };
        ensure!(
            reference.repository.rsplit('/').next() == Some(name),
            "it is the check `{name}`, and a signed check's repository must end in its name"
        );
        ensure!(
            is_right_version,
            "it is version {version} of `{name}`, and a signed check must be the version that its \
             reference names"
        );
        Ok(())
    }
}

/// A tag such as `1` or `v1.2` names a series of versions. One such as `latest` promises nothing.
fn is_in_series(version: &Version, tag: &str) -> bool {
    let parts = tag.trim_start_matches('v').split('.');
    let numbers: Option<Vec<u64>> = parts.map(|part| part.parse().ok()).collect();
    numbers.is_none_or(|series| [version.major, version.minor].starts_with(&series))
}

/// The SHA-256 of the one component that a manifest names.
pub fn component_digest(manifest: &[u8]) -> Result<String> {
    const NOT_A_COMPONENT: &str =
        "the artifact is not one layer of application/wasm; publish it with `mergeproof push`";

    let manifest = json::parse(std::str::from_utf8(manifest)?)?;
    let manifest = PulledManifest::deserialize(manifest)
        .ok()
        .context(NOT_A_COMPONENT)?;
    let [layer] = manifest.layers;
    let sha256 = layer.digest.strip_prefix("sha256:").unwrap_or_default();
    let is_wasm = [LAYER_TYPE, OLDER_LAYER_TYPE].contains(&layer.media_type.as_str());
    ensure!(is_wasm && digest::is_sha256(sha256), NOT_A_COMPONENT);
    ensure!(
        layer.size <= limits::COMPONENT_BYTES,
        files::too_large(limits::COMPONENT_BYTES)
    );
    Ok(sha256.into())
}
