//! The objects of a delivery, with the statuses that their controllers would write.

use serde_json::{Value, json};

use crate::support::cluster::Cluster;

pub const COMMIT: &str = "2222222222222222222222222222222222222222";

/// Each takes any fields, and has no status subresource, so that a test can write its status.
const KINDS: [(&str, &str, &str); 7] = [
    ("argoproj.io", "v1alpha1", "Application"),
    ("argoproj.io", "v1alpha1", "ApplicationSet"),
    ("kustomize.toolkit.fluxcd.io", "v1", "Kustomization"),
    ("helm.toolkit.fluxcd.io", "v2", "HelmRelease"),
    ("kargo.akuity.io", "v1alpha1", "Stage"),
    ("cert-manager.io", "v1", "Certificate"),
    ("acme.example", "v1", "Ledger"),
];

impl Cluster {
    /// With the kinds above, the kind `Note`, whose schema has no status, and two namespaces.
    pub fn with_kinds() -> Self {
        let cluster = Self::start();
        let anything = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
        let mut definitions = KINDS.map(|kind| definition(kind, &anything)).to_vec();
        let spec_only = json!({"type": "object", "properties": {"spec": anything}});
        definitions.push(definition(("acme.example", "v1", "Note"), &spec_only));
        cluster.apply(&definitions);
        cluster.kubectl("wait --for=condition=Established crd --all");
        cluster.kubectl("create namespace argocd");
        cluster.kubectl("create namespace shop");
        cluster
    }

    pub fn apply(&self, objects: &[Value]) {
        let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
        self.scratch.write("objects.json", list);
        self.kubectl("apply --server-side --force-conflicts --validate=false -f objects.json");
    }

    /// Creates or changes the Deployment, and reports that all of its one Pod is ready, or not.
    pub fn roll_out(&self, deployment: &Value, is_ready: bool) {
        self.apply(std::slice::from_ref(deployment));
        let generation: u32 = self
            .kubectl("get -f objects.json -o jsonpath={.metadata.generation}")
            .parse()
            .unwrap();
        let ready = u32::from(is_ready);
        let status = json!({"status": {
            "observedGeneration": generation, "replicas": 1, "updatedReplicas": 1,
            "readyReplicas": ready, "availableReplicas": ready,
        }});
        self.kubectl(&format!(
            "patch -f objects.json --subresource=status --type=merge -p '{status}'"
        ));
    }
}

fn definition((group, version, kind): (&str, &str, &str), schema: &Value) -> Value {
    let plural = format!("{}s", kind.to_lowercase());
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}}],
        },
    })
}

pub fn object(api_version: &str, kind: &str, name: &str) -> Value {
    let namespace = if kind.starts_with("Application") {
        "argocd"
    } else {
        "shop"
    };
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}})
}

pub fn with_ready(mut object: Value, status: &str) -> Value {
    object["status"]["conditions"] = json!([{"type": "Ready", "status": status}]);
    object
}

pub fn certificate(ready: &str) -> Value {
    with_ready(
        object("cert-manager.io/v1", "Certificate", "web-tls"),
        ready,
    )
}

pub fn deployment(image: &str) -> Value {
    let mut deployment = object("apps/v1", "Deployment", "web");
    let labels = json!({"app": "web"});
    let pod = json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "web", "image": image}]}});
    deployment["spec"] = json!({"selector": {"matchLabels": labels}, "template": pod});
    deployment
}

fn group_and_version(object: &Value) -> (&str, &str) {
    let api_version = object["apiVersion"].as_str().unwrap();
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// Synced and Healthy at the commit, whatever its resources say.
pub fn application(name: &str, cluster: &str, resources: &[Value]) -> Value {
    let mut listed = Vec::new();
    for resource in resources {
        let (group, version) = group_and_version(resource);
        let Value::Object(mut entry) = resource["metadata"].clone() else {
            unreachable!()
        };
        entry.extend([
            ("group".into(), json!(group)),
            ("version".into(), json!(version)),
            ("kind".into(), resource["kind"].clone()),
        ]);
        listed.push(entry);
    }
    let mut application = object("argoproj.io/v1alpha1", "Application", name);
    let source =
        json!({"repoURL": "https://example.com/deploy", "path": name, "targetRevision": "main"});
    application["spec"] = json!({"source": source, "destination": {"name": cluster}});
    application["status"] = json!({
        "sync": {"status": "Synced", "revision": COMMIT},
        "health": {"status": "Healthy"},
        "resources": listed,
    });
    application
}

/// Ready at the commit.
pub fn kustomization(resources: &[Value]) -> Value {
    let mut entries = Vec::new();
    for resource in resources {
        let (group, version) = group_and_version(resource);
        let [name, kind] =
            [&resource["metadata"]["name"], &resource["kind"]].map(|text| text.as_str().unwrap());
        entries.push(json!({"id": format!("shop_{name}_{group}_{kind}"), "v": version}));
    }
    let mut kustomization = object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "apps");
    kustomization["status"] = json!({"lastAppliedRevision": format!("main@sha1:{COMMIT}"), "inventory": {"entries": entries}});
    with_ready(kustomization, "True")
}

/// Its Freight has the commit and `web:2`, and it promotes to the Application `web`.
pub fn stage() -> Value {
    let freight = json!({
        "commits": [{"repoURL": "https://example.com/deploy", "id": COMMIT}],
        "images": [{"repoURL": "web", "tag": "2"}],
    });
    let mut stage = object("kargo.akuity.io/v1alpha1", "Stage", "prod");
    stage["status"] = json!({
        "freightHistory": [{"items": {"Warehouse/web": freight}}],
        "health": {"status": "Healthy", "output": [{"applicationStatuses": [{"Name": "web", "Namespace": "argocd"}]}]},
    });
    stage
}
