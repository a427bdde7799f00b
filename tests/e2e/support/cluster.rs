//! A real Kubernetes API server on loopback. Its kubeconfig has an administrator, whose context is
//! `admin`, and a user `reader` with no rights, whose context is `reader`.

use serde_json::json;

use super::{Background, Scratch, free_port, until};

/// The fields are dropped in this order, so each server ends before what it depends on.
pub struct Cluster {
    _api_server: Background,
    _etcd: Background,
    pub scratch: Scratch,
}

impl Cluster {
    pub fn start() -> Self {
        let scratch = Scratch::new();
        scratch.steps(&["etcd --version", "kube-apiserver --version"]);
        let etcd_url = format!("http://127.0.0.1:{}", free_port());
        let etcd = start_etcd(&scratch, &etcd_url);
        let api_server = start_api_server(&scratch, &etcd_url);
        Self {
            _api_server: api_server,
            _etcd: etcd,
            scratch,
        }
    }

    #[track_caller]
    pub fn kubectl(&self, arguments: &str) -> String {
        self.scratch.ok(&format!("{KUBECTL} {arguments}"))
    }
}

pub const KUBECTL: &str = "kubectl --kubeconfig=kubeconfig --cache-dir=kube-cache";

fn start_etcd(scratch: &Scratch, url: &str) -> Background {
    let peer = format!("http://127.0.0.1:{}", free_port());
    let line = format!(
        "etcd --listen-client-urls {url} --advertise-client-urls {url} \
         --listen-peer-urls {peer} --initial-advertise-peer-urls {peer} \
         --initial-cluster default={peer}"
    );
    scratch.start(&line, "etcd.log")
}

/// Starts the server, writes a `kubeconfig` for it, and waits until it answers.
fn start_api_server(scratch: &Scratch, etcd_url: &str) -> Background {
    scratch
        .write(
            "tokens.csv",
            "test,admin,admin,system:masters\nread,reader,reader\n",
        )
        .ok("openssl genrsa -out accounts.key 2048");
    let port = free_port();
    let line = format!(
        "kube-apiserver --etcd-servers={etcd_url} --bind-address=127.0.0.1 \
         --advertise-address=127.0.0.1 --secure-port={port} --endpoint-reconciler-type=none \
         --cert-dir=certs --token-auth-file=tokens.csv --service-cluster-ip-range=10.0.0.0/24 \
         --service-account-issuer=https://127.0.0.1 --service-account-key-file=accounts.key \
         --service-account-signing-key-file=accounts.key \
         --authorization-mode=RBAC --disable-admission-plugins=ServiceAccount"
    );
    let server = scratch.start(&line, "api.log");

    let cluster = json!({
        "server": format!("https://127.0.0.1:{port}"),
        "certificate-authority": "certs/apiserver.crt",
    });
    let contexts = ["admin", "reader"]
        .map(|user| json!({"name": user, "context": {"cluster": "t", "user": user}}));
    let kubeconfig = json!({
        "clusters": [{"name": "t", "cluster": cluster}],
        "users": [{"name": "admin", "user": {"token": "test"}}, {"name": "reader", "user": {"token": "read"}}],
        "contexts": contexts,
        "current-context": "admin",
    });
    scratch.write("kubeconfig", kubeconfig);
    let probe = format!("{KUBECTL} get namespace default");
    until("the API is ready", || scratch.run(&probe).code == 0);
    server
}
