//! What an object of Argo CD, Flux or Kargo lists as its own, and in which cluster.
//!
//! The host gathers what generation-settled will ask for. So the built-in checks compile this file
//! too, and it imports nothing else of the host.

use serde_json::Value;

/// The name of the cluster that holds the first delivery object. Argo CD calls its own the same.
pub const HOME: &str = "in-cluster";
const OWN_SERVER: &str = "https://kubernetes.default.svc";
const ARGO: &str = "argoproj.io";

/// What tells an object from the others in its cluster.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub group: String,
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

pub struct Listed {
    pub key: Key,
    /// Empty if the owner does not say.
    pub version: String,
}

#[derive(Default)]
pub struct Listing {
    /// `None` for the owner's own cluster.
    pub cluster: Option<String>,
    pub objects: Vec<Listed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Application,
    ApplicationSet,
    Kustomization,
    HelmRelease,
    Stage,
}

impl Key {
    pub fn new(group: &str, kind: &str, namespace: &str, name: &str) -> Self {
        Self {
            group: group.into(),
            kind: kind.into(),
            namespace: namespace.into(),
            name: name.into(),
        }
    }

    pub fn of(object: &Value) -> Self {
        let namespace = text(&object["metadata"]["namespace"]);
        let name = text(&object["metadata"]["name"]);
        let kind = text(&object["kind"]);
        // Objects from Argo CD's API carry no group, and mostly no kind.
        let is_application =
            object["spec"]["destination"].is_object() || object["status"]["sync"].is_object();
        if is_application && object["apiVersion"].is_null() && matches!(kind, "" | "Application") {
            return Self::new(ARGO, "Application", namespace, name);
        }
        let (group, _version) = text(&object["apiVersion"])
            .rsplit_once('/')
            .unwrap_or_default();
        Self::new(group, kind, namespace, name)
    }

    /// An owner may give a namespace to an object of a kind that has none.
    pub fn without_namespace(&self) -> Self {
        Self::new(&self.group, &self.kind, "", &self.name)
    }

    /// The others are never unready, and no gate should need the right to read them.
    pub fn is_worth_reading(&self) -> bool {
        let is_configuration = self.group.is_empty()
            && ["Secret", "ConfigMap", "ServiceAccount"].contains(&self.kind.as_str());
        !is_configuration && self.group != "rbac.authorization.k8s.io"
    }

    pub fn owner(&self) -> Option<Owner> {
        match (self.group.as_str(), self.kind.as_str()) {
            (ARGO, "Application") => Some(Owner::Application),
            (ARGO, "ApplicationSet") => Some(Owner::ApplicationSet),
            ("kustomize.toolkit.fluxcd.io", "Kustomization") => Some(Owner::Kustomization),
            ("helm.toolkit.fluxcd.io", "HelmRelease") => Some(Owner::HelmRelease),
            ("kargo.akuity.io", "Stage") => Some(Owner::Stage),
            _ => None,
        }
    }
}

/// `Kind/namespace/name`, or `Kind/name` without a namespace.
impl std::fmt::Display for Key {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.namespace.as_str() {
            "" => write!(formatter, "{}/{}", self.kind, self.name),
            namespace => write!(formatter, "{}/{namespace}/{}", self.kind, self.name),
        }
    }
}

impl Listing {
    /// Empty for an object that owns nothing.
    pub fn of(object: &Value) -> Self {
        match Key::of(object).owner() {
            Some(Owner::Application) => Self {
                cluster: argo_destination(&object["spec"]["destination"]),
                objects: argo_resources(object),
            },
            Some(Owner::ApplicationSet) => Self {
                cluster: None,
                objects: generated_applications(object),
            },
            Some(Owner::Kustomization | Owner::HelmRelease) => Self {
                cluster: flux_destination(&object["spec"]["kubeConfig"]),
                objects: flux_inventory(object),
            },
            Some(Owner::Stage) => Self {
                cluster: None,
                objects: promoted_applications(&object["status"]),
            },
            None => Self::default(),
        }
    }
}

fn argo_destination(destination: &Value) -> Option<String> {
    let cluster = match text(&destination["name"]) {
        "" => text(&destination["server"]).trim_end_matches('/'),
        name => name,
    };
    let is_own = ["", HOME, OWN_SERVER].contains(&cluster.trim_end_matches(":443"));
    (!is_own).then(|| cluster.into())
}

/// Flux knows another cluster only by the object that holds its credentials.
fn flux_destination(kube_config: &Value) -> Option<String> {
    let secret = kube_config["secretRef"]["name"].as_str();
    let name = secret.or(kube_config["configMapRef"]["name"].as_str())?;
    Some(name.into())
}

/// A hook lives only during a sync, and what awaits pruning is no longer part of the change.
fn argo_resources(application: &Value) -> Vec<Listed> {
    let mut objects = Vec::new();
    for resource in items(&application["status"]["resources"]) {
        if resource["hook"] == true || resource["requiresPruning"] == true {
            continue;
        }
        let field = |name| text(&resource[name]);
        objects.push(Listed {
            key: Key::new(
                field("group"),
                field("kind"),
                field("namespace"),
                field("name"),
            ),
            version: field("version").into(),
        });
    }
    objects
}

fn generated_applications(set: &Value) -> Vec<Listed> {
    let namespace = text(&set["metadata"]["namespace"]);
    let resources = items(&set["status"]["resources"]).iter();
    resources
        .map(|resource| application(namespace, text(&resource["name"])))
        .collect()
}

/// Each id is `NAMESPACE_NAME_GROUP_KIND`, with `__` for a colon in the name.
fn flux_inventory(owner: &Value) -> Vec<Listed> {
    let mut objects = Vec::new();
    for entry in items(&owner["status"]["inventory"]["entries"]) {
        let id = text(&entry["id"]);
        let (namespace, rest) = id.split_once('_').unwrap_or(("", id));
        let (rest, kind) = rest.rsplit_once('_').unwrap_or((rest, ""));
        let (name, group) = rest.rsplit_once('_').unwrap_or((rest, ""));
        objects.push(Listed {
            key: Key::new(group, kind, namespace, &name.replace("__", ":")),
            version: text(&entry["v"]).into(),
        });
    }
    objects
}

/// Kargo names them in its health checks, in a place that has changed between its releases.
fn promoted_applications(status: &Value) -> Vec<Listed> {
    let mut named: Vec<&Value> = items(&status["health"]["argoCDApps"]).iter().collect();
    for output in items(&status["health"]["output"]) {
        named.extend(items(&output["applicationStatuses"]));
    }
    for check in items(&status["lastPromotion"]["status"]["healthChecks"]) {
        named.extend(items(&check["config"]["apps"]));
    }
    let mut objects: Vec<Listed> = Vec::new();
    for entry in named {
        let either = |first: &str, second: &str| entry[first].as_str().or(entry[second].as_str());
        let namespace = either("namespace", "Namespace").filter(|name| !name.is_empty());
        let name = either("name", "Name").unwrap_or_default();
        let is_known = |known: &Listed| {
            known.key.name == name && namespace.is_none_or(|own| own == known.key.namespace)
        };
        if !objects.iter().any(is_known) {
            objects.push(application(namespace.unwrap_or("argocd"), name));
        }
    }
    objects
}

/// Whether an Application says that this Stage may promote to it.
pub fn is_promoted_by(application: &Value, stage: &Key) -> bool {
    let allowed = text(&application["metadata"]["annotations"]["kargo.akuity.io/authorized-stage"]);
    let own = format!("{}:{}", stage.namespace, stage.name);
    allowed.split(',').any(|entry| entry.trim() == own)
}

fn application(namespace: &str, name: &str) -> Listed {
    Listed {
        key: Key::new(ARGO, "Application", namespace, name),
        version: "v1alpha1".into(),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    fn listed(api_version: &str, kind: &str, status: Value) -> Vec<String> {
        let owner = json!({"apiVersion": api_version, "kind": kind, "status": status});
        let objects = Listing::of(&owner).objects;
        objects
            .iter()
            .map(|entry| format!("{} {}", entry.key.group, entry.key))
            .collect()
    }

    #[test_case("shop_web_apps_Deployment" => "apps Deployment/shop/web")]
    #[test_case("_shop__Namespace" => " Namespace/shop")]
    #[test_case("_system__view_rbac.authorization.k8s.io_ClusterRole" => "rbac.authorization.k8s.io ClusterRole/system:view")]
    fn an_entry_of_an_inventory(id: &str) -> String {
        let status = json!({"inventory": {"entries": [{"id": id}]}});
        listed("kustomize.toolkit.fluxcd.io/v1", "Kustomization", status).remove(0)
    }

    #[test]
    fn a_stage_lists_each_application_once() {
        let status = json!({
            "health": {"output": [{"applicationStatuses": [{"Name": "web", "Namespace": "cd"}]}]},
            "lastPromotion": {"status": {"healthChecks": [{"config": {"apps": [{"name": "web"}]}}]}},
        });
        assert_eq!(
            listed("kargo.akuity.io/v1alpha1", "Stage", status),
            ["argoproj.io Application/cd/web"]
        );
    }

    #[test]
    fn another_groups_application_lists_nothing() {
        let status = json!({"resources": [{"kind": "Deployment", "name": "web"}]});
        assert!(listed("app.k8s.io/v1beta1", "Application", status).is_empty());
    }
}
