//! Publishing and fetching components, against registries on loopback.

mod cosign;
mod faults;
mod mock;
mod servers;
mod signed;
mod versions;

use serde_json::json;

use crate::support::act::Action;
use crate::support::exit::{ERROR, FAIL};
use crate::support::{Background, Ran, Scratch, built_in_sha256, replaced};
use servers::{CREDENTIALS, CuttingProxy, Registry, start_token_registry};

/// A component that fails the plan in `CHECK`.
const STRICT: &str = "$ROOT/plugins/dist/plan-deletes.wasm";
/// A component that passes it, so that the verdict tells which of the two ran.
const LENIENT: &str = "$F/misbehave.wasm";
/// Another built-in check, for tests that never run it. It loads much sooner than `LENIENT`.
const OTHER: &str = "$ROOT/plugins/dist/exit-code.wasm";
const CHECK: &str = "mergeproof check $F/plans/db-destroy.json --policy p.yaml";

fn use_component(scratch: &Scratch, reference: &str) {
    let policy = format!("version: 1\nchecks: [{{use: '{reference}'}}]");
    scratch.write("p.yaml", policy);
}

fn check_with_an_empty_store(scratch: &Scratch) -> Ran {
    scratch.steps(&["rm -rf store"]).run(CHECK)
}

/// Writes what `docker login` would.
fn log_in(scratch: &Scratch, host: &str) {
    let config = json!({"auths": {host: {"auth": CREDENTIALS}}});
    scratch.write("docker/config.json", config);
}

/// A registry that holds `STRICT`, and a folder whose policy uses it by its digest.
fn published() -> (Registry, Scratch) {
    let registry = Registry::start();
    let scratch = Scratch::new();
    use_component(&scratch, &registry.push(STRICT, "team/check"));
    (registry, scratch)
}

/// A folder with a locked policy and a vendored `STRICT`, whose registry has stopped.
fn vendored() -> Scratch {
    let (_registry, scratch) = published();
    scratch.ok("mergeproof lock p.yaml --vendor");
    scratch
}

#[test]
#[ignore = "needs docker-registry"]
fn a_push_gives_a_reference_that_needs_no_lock() {
    let registry = Registry::start();
    let by_digest = registry.push(STRICT, "team/check");
    assert!(by_digest.contains(":1.1.0@sha256:"), "{by_digest}");
    assert_eq!(registry.push(STRICT, "team/check"), by_digest);

    let scratch = Scratch::new();
    use_component(&scratch, &by_digest);
    scratch.run(CHECK).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry"]
fn a_range_is_locked_to_its_newest_version_and_outlives_a_moved_tag() {
    let registry = Registry::start();
    registry.push(STRICT, "team/check:1.2.0");
    for tag in ["1.1.0", "2.0.0", "latest"] {
        registry.push(LENIENT, &format!("team/check:{tag}"));
    }
    let scratch = Scratch::new();
    use_component(&scratch, &format!("oci://{}/team/check@^1", registry.host));
    scratch.ok("mergeproof lock p.yaml");
    assert!(scratch.read("p.lock").contains("1.2.0"));

    registry.push(LENIENT, "team/check:1.2.0 --force");
    scratch.ok("mergeproof lock p.yaml");
    check_with_an_empty_store(&scratch).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry"]
fn a_damaged_entry_in_the_store_is_fetched_again() {
    let (_registry, scratch) = published();
    scratch.run(CHECK).exits(FAIL);
    let entry = format!("store/sha256/{}", built_in_sha256("plan-deletes"));
    scratch.ok(&format!("echo damage >> {entry}"));
    scratch.run(CHECK).exits(FAIL);
    scratch.ok(&format!("cmp {entry} {STRICT}"));
}

#[test]
#[ignore = "needs docker-registry"]
fn parallel_runs_share_one_store() {
    let (_registry, scratch) = published();
    let mut runs: Vec<Background> = (0..15)
        .map(|run| scratch.start(CHECK, &format!("{run}.log")))
        .collect();
    let codes: Vec<i32> = runs.iter_mut().map(Background::exit_code).collect();
    assert_eq!(codes, [FAIL; 15]);
    // The manifest and the component, and no file that a run left half written.
    assert_eq!(scratch.ok("ls -A store/sha256").lines().count(), 2);
}

#[test]
#[ignore = "needs docker-registry"]
fn bytes_that_were_altered_in_the_registry_are_refused() {
    let (registry, scratch) = published();
    let sha256 = built_in_sha256("plan-deletes");
    registry.alter_blob(&sha256);
    scratch.run(CHECK).exits(ERROR).says("digest").says(&sha256);
}

#[test]
#[ignore = "needs docker-registry"]
fn the_store_serves_when_the_registry_is_gone() {
    let (registry, scratch) = published();
    scratch.steps(&["mergeproof lock p.yaml", "mv store kept"]);
    drop(registry);
    scratch.run(&format!("{CHECK} --store kept")).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry"]
fn a_vendored_copy_serves_when_the_registry_is_gone() {
    check_with_an_empty_store(&vendored()).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry"]
fn a_vendored_copy_that_was_altered_is_refused() {
    let scratch = vendored();
    let copy = scratch.only_file_in("mergeproof-vendor/sha256");
    scratch.ok(&format!("cp {LENIENT} {}", copy.display()));
    scratch.run(CHECK).exits(ERROR).says("altered");
}

#[test]
#[ignore = "needs docker-registry"]
fn a_cut_download_is_retried_and_never_stored() {
    let registry = Registry::start();
    let pushed = registry.push(STRICT, "check");
    let proxy = CuttingProxy::start(&registry.host);
    let scratch = Scratch::new();
    use_component(&scratch, &replaced(&pushed, &registry.host, &proxy.host));

    proxy.cut_next(100);
    scratch.run(CHECK).exits(ERROR);
    assert_eq!(proxy.cuts_left(), 96, "it should try four times");
    assert_eq!(scratch.ok("find store -type f -size +10k"), "");

    proxy.cut_next(2);
    scratch.run(CHECK).exits(FAIL);
    assert_eq!(proxy.cuts_left(), 0);
}

#[test]
#[ignore = "needs docker-registry and htpasswd"]
fn pushing_needs_dockers_credentials() {
    let registry = Registry::start_with_password();
    let scratch = Scratch::new();
    let push = format!("mergeproof push {STRICT} oci://{}/ours", registry.host);
    scratch.run(&push).exits(ERROR).says("docker login");

    log_in(&scratch, &registry.host);
    scratch.run(&push).exits(0).hides("hunter2");
}

fn logged_in() -> (Registry, Scratch) {
    let registry = Registry::start_with_password();
    let scratch = Scratch::new();
    log_in(&scratch, &registry.host);
    (registry, scratch)
}

#[test]
#[ignore = "needs docker-registry, htpasswd and oras"]
fn oras_reads_what_we_push() {
    let (registry, scratch) = logged_in();
    let ours = format!("{}/ours:1.0.0", registry.host);
    scratch.steps(&[
        &format!("mergeproof push {STRICT} oci://{ours}"),
        &format!("oras pull --plain-http {ours}"),
        &format!("cmp plan-deletes.wasm {STRICT}"),
    ]);
    let config = scratch.run(&format!("oras manifest fetch-config --plain-http {ours}"));
    let config = config.exits(0).json();
    assert_eq!(config["architecture"], "wasm");
    assert_eq!(config["os"], "wasip2");
}

#[test]
#[ignore = "needs docker-registry, htpasswd and oras"]
fn we_read_what_oras_pushes() {
    let (registry, scratch) = logged_in();
    let theirs = format!("{}/theirs:3.0.0", registry.host);
    let config = json!({"architecture": "wasm", "os": "wasip2"});
    scratch.write("config.json", config).steps(&[
        &format!("cp {STRICT} check.wasm"),
        &format!(
            "oras push --plain-http {theirs} check.wasm:application/wasm \
             --config config.json:application/vnd.wasm.config.v0+json"
        ),
    ]);
    use_component(&scratch, &format!("oci://{theirs}"));
    scratch.ok("mergeproof lock p.yaml");
    check_with_an_empty_store(&scratch).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry, htpasswd and oras"]
fn an_artifact_that_holds_no_component_is_refused() {
    let (registry, scratch) = logged_in();
    let theirs = format!("{}/theirs:3.0.0", registry.host);
    use_component(&scratch, &format!("oci://{theirs}"));
    scratch.write("notes.txt", "not a check").steps(&[
        &format!("mergeproof push {STRICT} oci://{theirs}"),
        "mergeproof lock p.yaml",
        &format!("oras push --plain-http {theirs} notes.txt"),
    ]);
    scratch
        .run("mergeproof lock p.yaml --update")
        .exits(ERROR)
        .says("application/wasm");
}

#[test]
#[ignore = "needs docker-registry and act"]
fn the_action_runs_a_published_component() {
    let registry = Registry::start();
    let scratch = Scratch::new();
    scratch.ok("cp $F/plans/db-destroy.json plan.json");
    let run = Action::new()
        .input("plan", "plan.json")
        .input("component", &registry.push(STRICT, "check"))
        .run(&scratch);
    assert_eq!(run.verdict, "fail", "{:?}", run.job);
}

#[test]
fn a_bearer_token_is_fetched_with_dockers_credentials() {
    let host = start_token_registry();
    let sha256 = built_in_sha256("plan-deletes");
    let entry = format!("{{use: 'oci://{host}/check:1', sha256: '{sha256}'}}");
    let scratch = Scratch::new();
    scratch.write("p.yaml", format!("version: 1\nchecks: [{entry}]"));
    scratch.run(CHECK).exits(ERROR).says("docker login");

    log_in(&scratch, &host);
    scratch.run(CHECK).exits(FAIL);
}
