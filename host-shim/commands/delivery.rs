//! The flags by which `wait` follows a delivery. The comment on each field is its help text.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Request, values};
use crate::evidence::{Follower, Repository};
use crate::model::{Delivery, DeliveryTool};

/// The ready policy for a commit that reaches the cluster as an image, whatever delivers that.
const IMAGE_POLICY: &str = "image";

#[derive(clap::Args)]
#[command(next_help_heading = "Following a delivery, through kubectl")]
pub struct DeliveryArgs {
    /// Gather this Application or ApplicationSet, and all that it owns [default namespace: argocd]
    #[arg(
        long,
        value_name = "[NAMESPACE/]APP",
        group = "delivery",
        requires = "commit"
    )]
    #[arg(value_parser = |text: &str| Delivery::parse(DeliveryTool::Argocd, text))]
    argocd: Option<Delivery>,
    /// Gather this Kustomization or HelmRelease, and all that it owns
    #[arg(
        long,
        value_name = "KIND/NAMESPACE/NAME",
        group = "delivery",
        requires = "commit"
    )]
    #[arg(value_parser = |text: &str| Delivery::parse(DeliveryTool::Flux, text))]
    flux: Option<Delivery>,
    /// Gather this Stage, its Applications, and all that they own
    #[arg(
        long,
        value_name = "PROJECT/STAGE",
        group = "delivery",
        requires = "commit"
    )]
    #[arg(value_parser = |text: &str| Delivery::parse(DeliveryTool::Kargo, text))]
    kargo: Option<Delivery>,
    /// How to reach a destination, by its name or its server. `in-cluster` is the delivery's own
    #[arg(
        long = "context",
        value_name = "CLUSTER=KUBE_CONTEXT",
        requires = "delivery"
    )]
    #[arg(value_parser = values::context)]
    contexts: Vec<(String, String)>,
}

impl DeliveryArgs {
    /// Completes the request for the delivery, if one is named.
    pub fn follow(&self, request: &mut Request, images: &[String]) -> Result<Option<Follower>> {
        let mut named = [&self.argocd, &self.flux, &self.kargo]
            .into_iter()
            .flatten();
        let Some(mut delivery) = named.next().cloned() else {
            return Ok(None);
        };
        delivery.images = images.to_vec();
        if request.policies.is_empty() {
            let ready = if images.is_empty() {
                delivery.tool.to_string()
            } else {
                IMAGE_POLICY.into()
            };
            request.policies.push(ready.into());
        }
        let here = PathBuf::from(".");
        let commit = request.facts.commit.as_deref().unwrap_or_default();
        if request.repository.is_none()
            && Repository::open(&here).is_ok_and(|clone| clone.has(commit))
        {
            request.repository = Some(here);
        }
        request.facts.delivery = Some(delivery.clone());

        let contexts: std::collections::BTreeMap<_, _> = self.contexts.iter().cloned().collect();
        ensure!(
            contexts.len() == self.contexts.len(),
            "--context names one cluster twice"
        );
        Ok(Some(Follower::new(delivery, contexts)))
    }
}
