//! `wait --argocd`, `--flux` and `--kargo`, against real API servers. The tests play the controllers.

mod objects;

use serde_json::{Value, json};

use self::objects::{
    COMMIT, application, certificate, deployment, kustomization, object, stage, with_ready,
};
use crate::support::cluster::Cluster;
use crate::support::exit::{ERROR, FAIL, PASS, PENDING, UNPROVEN};
use crate::support::{Ran, run, until};

const HOME: &str = "in-cluster";

fn command(flags: &str) -> String {
    format!(
        "env KUBECONFIG=kubeconfig:remote KUBECACHEDIR=kube-cache mergeproof wait --commit {COMMIT} {flags}"
    )
}

fn look(cluster: &Cluster, flags: &str) -> Ran {
    cluster
        .scratch
        .run(&command(&format!("--timeout 0 {flags}")))
}

/// Makes `remote` the context `edge` in the commands that are run beside `home`.
fn connect(home: &Cluster, remote: &Cluster) {
    let mut config: Value =
        serde_json::from_str(&remote.kubectl("config view --flatten -o json")).unwrap();
    config["clusters"][0]["name"] = json!("edge");
    config["contexts"] = json!([{"name": "edge", "context": {"cluster": "edge", "user": "admin"}}]);
    home.scratch.write("remote", config);
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn one_command_follows_an_app_of_apps_across_two_clusters() {
    let (home, edge) = (Cluster::with_kinds(), Cluster::with_kinds());
    connect(&home, &edge);
    let mut secret = object("v1", "Secret", "login");
    secret["stringData"] = json!({"password": "never-fetched"});
    let note = object("acme.example/v1", "Note", "motd");
    let resources = [deployment("web:2"), certificate("True"), secret, note];
    let children = [
        application("web", HOME, &resources),
        application("web-edge", "eu", &resources),
    ];
    let middle = [application("team", HOME, &children)];
    home.apply(&[application("root", HOME, &middle)]);
    home.apply(&middle);
    home.apply(&children);
    home.apply(&resources);
    home.roll_out(&resources[0], true);

    look(&home, "--argocd root")
        .exits(UNPROVEN)
        .says("--context 'eu=KUBE_CONTEXT'");
    let flags = "--argocd root --context eu=edge";
    look(&home, flags)
        .exits(PENDING)
        .says("it does not exist yet");

    edge.apply(&resources);
    edge.apply(&[certificate("False")]);
    edge.roll_out(&resources[0], true);
    let report = look(&home, &format!("{flags} --format json"))
        .exits(PENDING)
        .json();
    let finding = &report["checks"][1]["findings"][0];
    assert_eq!(
        [&finding["subject"], &finding["source"]],
        ["Certificate/shop/web-tls", "eu"]
    );

    let line = command(&format!("{flags} --interval 200ms --bundle run.bundle"));
    let mut wait = home.scratch.start(&line, "wait.log");
    until("it says what it awaits", || {
        home.scratch.read("wait.log").contains("web-tls")
    });
    assert!(!wait.has_ended());
    edge.apply(&[certificate("True")]);
    assert_eq!(wait.exit_code(), PASS, "{}", home.scratch.read("wait.log"));

    let replay = home.scratch.run("mergeproof replay run.bundle");
    replay
        .exits(PASS)
        .says("9 of 11 listed objects were examined, and 2 need not be");
    home.scratch
        .run("tail -n +2 run.bundle | gunzip")
        .says("web-tls")
        .hides("password");
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn the_shipped_role_is_enough_and_a_forbidden_kind_is_named() {
    let cluster = Cluster::with_kinds();
    let ledger = with_ready(object("acme.example/v1", "Ledger", "books"), "True");
    let resources = [
        deployment("web:2"),
        certificate("True"),
        object("v1", "ConfigMap", "c"),
        ledger,
    ];
    cluster.apply(&resources);
    cluster.apply(&[
        application("web", HOME, &resources[..3]),
        application("books", HOME, &resources),
    ]);
    cluster.roll_out(&resources[0], true);
    let as_reader = "--context in-cluster=reader --argocd";
    look(&cluster, &format!("{as_reader} web"))
        .exits(ERROR)
        .says("resources: [applications]");

    cluster.kubectl("apply -f $ROOT/integrations/kubernetes/reader.yaml");
    cluster.kubectl("create clusterrolebinding r --clusterrole=mergeproof-reader --user=reader");
    until("the role is in force", || {
        look(&cluster, &format!("{as_reader} web")).code == PASS
    });
    // With no timeout of its own, this shows that a refusal is not waited on.
    let refused = cluster.scratch.run(&command(&format!("{as_reader} books")));
    refused
        .exits(UNPROVEN)
        .says("Ledger/shop/books")
        .says("resources: [ledgers], verbs: [get]")
        .says("2 of 4 listed objects");

    // A kind that is not installed yet hides none of the others, and configuration needs no rights.
    let unknown = object("later.example/v1", "Thing", "t");
    cluster.apply(&[
        application("new", HOME, &[unknown, deployment("web:2")]),
        application("settings", HOME, &resources[2..3]),
    ]);
    look(&cluster, &format!("{as_reader} new"))
        .exits(PENDING)
        .says("1 of 2 listed objects");
    look(&cluster, &format!("{as_reader} settings")).exits(PASS);

    // The Pod says why its Deployment is stuck.
    cluster.roll_out(&resources[0], false);
    cluster.kubectl("run web-1 -n shop --image=web:2 --labels=app=web");
    let status = json!({"status": {"containerStatuses": [{"name": "web-1", "state": {"waiting": {"reason": "ErrImagePull"}}}]}});
    cluster.kubectl(&format!(
        "patch pod web-1 -n shop --subresource=status --type=merge -p '{status}'"
    ));
    look(&cluster, &format!("{as_reader} web"))
        .exits(FAIL)
        .says("ErrImagePull");
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn flux_kargo_and_images_are_followed_to_the_workloads() {
    let cluster = Cluster::with_kinds();
    let release = with_ready(
        object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "web"),
        "True",
    );
    let web = application("web", HOME, &[deployment("web:1")]);
    cluster.apply(&[
        kustomization(std::slice::from_ref(&release)),
        release,
        web,
        stage(),
    ]);
    let mut installed = deployment("web:1");
    installed["metadata"]["labels"] =
        json!({"helm.toolkit.fluxcd.io/name": "web", "helm.toolkit.fluxcd.io/namespace": "shop"});

    cluster.roll_out(&installed, false);
    look(&cluster, "--flux ks/shop/apps")
        .exits(PENDING)
        .says("Deployment/shop/web");
    cluster.roll_out(&installed, true);
    look(&cluster, "--flux ks/shop/apps").exits(PASS);

    look(&cluster, "--kargo shop/prod")
        .exits(PENDING)
        .says("it runs web:1, not web:2");
    cluster.roll_out(&deployment("web:2"), true);
    look(&cluster, "--kargo shop/prod").exits(PASS);

    look(&cluster, "--argocd web --image web").exits(PENDING);
    cluster.roll_out(&deployment("web:sha-2222222"), true);
    look(&cluster, "--argocd web --image web").exits(PASS);
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn twenty_applications_of_thirty_resources_take_a_few_calls() {
    let cluster = Cluster::with_kinds();
    let mut names = Vec::new();
    for number in 0..20 {
        let name = format!("app-{number}");
        let ledger = |index| {
            with_ready(
                object("acme.example/v1", "Ledger", &format!("{name}-{index}")),
                "True",
            )
        };
        let mut objects: Vec<Value> = (0..30).map(ledger).collect();
        objects.push(application(&name, HOME, &objects));
        cluster.apply(&objects);
        names.push(json!({"name": name}));
    }
    let mut set = object("argoproj.io/v1alpha1", "ApplicationSet", "fleet");
    set["status"] = json!({"resources": names});
    cluster.apply(&[set]);
    let real = cluster.scratch.ok("command -v kubectl");
    cluster.scratch.fake_program(
        "kubectl",
        &format!("echo \"$1\" >>calls; exec {real} \"$@\""),
    );

    look(&cluster, "--argocd fleet")
        .exits(PASS)
        .says("620 of 620 listed objects");
    assert_eq!(cluster.scratch.read("calls"), "get\n".repeat(6));
}

#[test_case::test_case("--argocd a/b/c", "NAMESPACE/APP")]
#[test_case::test_case("--flux Deployment/shop/web", "Kustomization or HelmRelease")]
#[test_case::test_case("--argocd=--all", "not the name of a Kubernetes object")]
#[test_case::test_case("--argocd web --kargo shop/prod", "cannot be used with")]
#[test_case::test_case("", "nothing to wait for")]
fn a_delivery_that_is_misnamed_is_an_error(flags: &str, why: &str) {
    run(&command(flags)).exits(ERROR).says(why);
}
