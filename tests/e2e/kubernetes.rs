//! `wait` against a real control plane on loopback. There is no kubelet, so the test marks Pods
//! ready itself.

use rustix::process::Signal;
use serde_json::json;

use crate::support::cluster::{Cluster, KUBECTL};
use crate::support::exit::{FAIL, PASS, PENDING};
use crate::support::{Ran, until};

impl Cluster {
    fn wait(&self, timeout: &str) -> Ran {
        let line = format!("{} --timeout {timeout}", wait_command());
        self.scratch.run(&line)
    }

    fn mark_pods_ready(&self) {
        let ready = json!({
            "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
        });
        for pod in self.kubectl("get pods -o name").lines() {
            // The rollout may have deleted the Pod since it was listed, so this may fail.
            let patch = format!("patch {pod} --subresource=status --type=merge -p '{ready}'");
            self.scratch.run(&format!("{KUBECTL} {patch}"));
        }
    }

    /// Plays the kubelet until `wait` passes, and shows that kubectl agrees with it.
    fn finish_rollout(&self) {
        let mut wait = self.scratch.start(&wait_command(), "wait.log");
        until("the rollout ends", || {
            self.mark_pods_ready();
            wait.has_ended()
        });
        assert_eq!(wait.exit_code(), PASS, "{}", self.scratch.read("wait.log"));
        self.kubectl("rollout status deployment web --timeout=10s");
    }
}

fn wait_command() -> String {
    let gather = format!("objects={KUBECTL} get deployment web -o json");
    format!("mergeproof wait --interval 200ms --gather '{gather}'")
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kube-controller-manager, kubectl and openssl"]
fn wait_follows_a_real_rollout() {
    let cluster = Cluster::start();
    cluster.scratch.ok("kube-controller-manager --version");
    let controllers = cluster.scratch.start(
        "kube-controller-manager --kubeconfig=kubeconfig --secure-port=0 \
         --leader-elect=false --controllers=deployment,replicaset",
        "controllers.log",
    );
    cluster.kubectl("create deployment web --image=web:1 --replicas=2");
    cluster.finish_rollout();

    // While the controllers are paused, an edited Deployment keeps its old, healthy status.
    controllers.signal(Signal::STOP);
    cluster.kubectl("set image deployment web web=web:2");
    let counts = "jsonpath={.status.updatedReplicas}/{.status.readyReplicas}";
    let updated_and_ready = cluster.kubectl(&format!("get deployment web -o {counts}"));
    assert_eq!(updated_and_ready, "2/2");
    let stale = cluster.wait("0");
    stale.exits(PENDING).says("generation 1, not 2");
    controllers.signal(Signal::CONT);
    cluster.finish_rollout();

    // Nothing marks this image's Pods ready, so its rollout misses the deadline.
    let stuck = json!({"spec": {
        "progressDeadlineSeconds": 2,
        "template": {"spec": {"containers": [{"name": "web", "image": "web:3"}]}},
    }});
    cluster.kubectl(&format!("patch deployment web -p '{stuck}'"));
    let timed_out = cluster.wait("2m");
    timed_out.exits(FAIL).says("ProgressDeadlineExceeded");
}
