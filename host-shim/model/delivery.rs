//! The delivery that `wait --argocd`, `--flux` or `--kargo` follows.

use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Delivery {
    /// The flag that named it.
    pub tool: DeliveryTool,
    /// That flag's value, with its namespace.
    pub name: String,
    /// Each `--image`.
    #[serde(default)]
    pub images: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DeliveryTool {
    Argocd,
    Flux,
    Kargo,
}

impl Delivery {
    pub fn parse(tool: DeliveryTool, text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.split('/').collect();
        let name = match (tool, &parts[..]) {
            (DeliveryTool::Argocd, [application]) => format!("argocd/{application}"),
            (DeliveryTool::Argocd | DeliveryTool::Kargo, [_, _]) => text.into(),
            (DeliveryTool::Flux, [kind, namespace, name]) => {
                format!("{}/{namespace}/{name}", flux_kind(kind)?)
            }
            (DeliveryTool::Argocd, _) => bail!("write it as APP or NAMESPACE/APP"),
            (DeliveryTool::Flux, _) => {
                bail!("write it as KIND/NAMESPACE/NAME, such as Kustomization/flux-system/apps")
            }
            (DeliveryTool::Kargo, _) => bail!("write it as PROJECT/STAGE"),
        };
        ensure!(
            parts.iter().all(|part| is_name(part)),
            "that is not the name of a Kubernetes object"
        );
        Ok(Self {
            tool,
            name,
            images: Vec::new(),
        })
    }
}

/// The spellings that kubectl and flux take.
fn flux_kind(kind: &str) -> Result<&'static str> {
    match kind.to_lowercase().as_str() {
        "kustomization" | "kustomizations" | "ks" => Ok("Kustomization"),
        "helmrelease" | "helmreleases" | "hr" => Ok("HelmRelease"),
        _ => bail!("its kind is Kustomization or HelmRelease"),
    }
}

fn is_name(text: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
    text.starts_with(|first: char| first.is_ascii_alphanumeric()) && text.chars().all(is_allowed)
}
