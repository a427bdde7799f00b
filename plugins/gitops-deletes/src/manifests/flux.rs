//! The fields that the check reads from Flux's objects.

use serde::Deserialize;
use serde_json::Value;

use super::Patch;
use crate::lenient::{Block, Lenient, List, Scalar, Switch};

/// The `spec` of a Kustomization.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Kustomization {
    pub source_ref: Block<Reference>,
    pub path: Scalar,
    pub components: Lenient<Vec<Scalar>>,
    pub patches: List<Patch>,
    pub name_prefix: Scalar,
    pub name_suffix: Scalar,
    pub target_namespace: Scalar,
    pub kube_config: Block<KubeConfig>,
    pub force: Switch,
    pub prune: Switch,
    pub suspend: Switch,
    pub deletion_policy: Scalar,
}

/// The `spec` of a HelmRelease.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct HelmRelease {
    pub chart: Block<ChartTemplate>,
    pub chart_ref: Block<Reference>,
    pub release_name: Scalar,
    pub target_namespace: Scalar,
    pub storage_namespace: Scalar,
    pub kube_config: Block<KubeConfig>,
    pub values: Value,
    pub post_renderers: List<PostRenderer>,
    pub upgrade: Block<Upgrade>,
    pub suspend: Switch,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ChartTemplate {
    pub spec: Block<FluxSource>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PostRenderer {
    pub kustomize: Block<PostKustomize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PostKustomize {
    pub patches: List<Patch>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Upgrade {
    pub chart_name_change_strategy: Scalar,
}

/// The `spec` of a GitRepository, OCIRepository, Bucket or HelmChart.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FluxSource {
    pub url: Scalar,
    pub bucket_name: Scalar,
    pub endpoint: Scalar,
    pub prefix: Scalar,
    pub chart: Scalar,
    pub source_ref: Block<Reference>,
    pub ignore: Scalar,
    pub include: List<Include>,
    pub sparse_checkout: Lenient<Vec<Scalar>>,
}

/// Another repository's files, copied into a GitRepository.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Include {
    pub repository: Block<Reference>,
    pub from_path: Scalar,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Reference {
    pub kind: Scalar,
    pub namespace: Scalar,
    pub name: Scalar,
}

/// How Flux reaches another cluster.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct KubeConfig {
    pub secret_ref: Block<SecretKey>,
    pub config_map_ref: Block<Reference>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SecretKey {
    pub name: Scalar,
    pub key: Scalar,
}
