//! `push --key` and `signed-by`, against a real registry.

use serde_json::{Value, json};
use test_case::test_case;

use super::servers::Registry;
use super::{CHECK, OTHER, STRICT};
use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{Ran, Scratch, built_in_sha256, keys, replaced};

const LOCK: &str = "mergeproof lock p.yaml";
const NO_PROOF: &str = "no lock file shows that";
/// An earlier release of a built-in check, and the present one.
const OLD: &str = "$F/plan-intent-1.0.0.wasm";
const NEW: &str = "$ROOT/plugins/dist/plan-intent.wasm";

/// A registry, and a folder with two pairs of keys.
struct Team {
    registry: Registry,
    scratch: Scratch,
}

impl Team {
    fn new() -> Self {
        let scratch = Scratch::new();
        keys::write_two_pairs(&scratch);
        let registry = Registry::start();
        Self { registry, scratch }
    }

    /// `STRICT` is signed with `key.pem`, and the policy asks for that.
    fn signed() -> Self {
        let team = Self::new();
        team.push(STRICT, "plan-deletes --key key.pem").exits(0);
        team.require("plan-deletes@^1", "key.pub");
        team
    }

    fn locked() -> Self {
        let team = Self::signed();
        team.scratch.run(LOCK).exits(0).says("signed by key.pub");
        team
    }

    fn reference(&self, name: &str) -> String {
        format!("oci://{}/{name}", self.registry.host)
    }

    fn push(&self, file: &str, name: &str) -> Ran {
        let line = format!("mergeproof push {file} {}", self.reference(name));
        self.scratch.run(&line)
    }

    fn require(&self, name: &str, keys: &str) -> &Scratch {
        self.write_entry(name, &format!("signed-by: [{keys}]"))
    }

    fn write_entry(&self, name: &str, more: &str) -> &Scratch {
        let entry = format!("{{use: '{}', {more}}}", self.reference(name));
        self.scratch
            .write("p.yaml", format!("version: 1\nchecks: [{entry}]"))
    }

    /// Copies a manifest with its signatures, as anyone who can push may do.
    fn copy(&self, from: &str, to: &str) {
        let host = &self.registry.host;
        let flags = "--recursive --from-plain-http --to-plain-http";
        self.scratch
            .ok(&format!("oras cp {flags} {host}/{from} {host}/{to}"));
    }

    fn edit_pin(&self, edit: impl FnOnce(&mut Value)) {
        let mut lock: Value = serde_json::from_str(&self.scratch.read("p.lock")).unwrap();
        let pins = lock["components"].as_object_mut().unwrap();
        edit(pins.values_mut().next().unwrap());
        self.scratch.write("p.lock", lock);
    }
}

#[test]
#[ignore = "needs docker-registry"]
fn a_signed_check_runs_locks_again_and_replays_with_no_registry() {
    let Team { registry, scratch } = Team::locked();
    let lock = scratch.read("p.lock");
    drop(registry);
    scratch.steps(&[&format!("{LOCK} --vendor"), "rm -r store"]);
    assert_eq!(scratch.read("p.lock"), lock);
    scratch
        .run(&format!("{CHECK} --bundle run.bundle"))
        .exits(FAIL);
    scratch
        .run("mergeproof explain p.yaml")
        .says(r#"signed-by: ["key.pub"]"#);
    scratch.ok("rm -r key.pub p.lock mergeproof-vendor");
    scratch.run("mergeproof replay run.bundle").exits(FAIL);
}

#[test_case("", "it is not signed" ; "unsigned")]
#[test_case("--key other.pem", "none shows that key.pub signed it" ; "another key")]
#[ignore = "needs docker-registry"]
fn a_check_without_the_keys_signature_is_not_pinned(flag: &str, message: &str) {
    let team = Team::new();
    team.push(STRICT, &format!("plan-deletes {flag}")).exits(0);
    let scratch = team.require("plan-deletes:1.1.0", "key.pub");
    scratch
        .run(&format!("{LOCK} --force"))
        .exits(ERROR)
        .says(message);
    assert!(!scratch.has("p.lock"));
}

#[test]
#[ignore = "needs docker-registry"]
fn one_of_several_keys_is_enough_until_it_is_withdrawn() {
    let team = Team::signed();
    let scratch = team.require("plan-deletes@^1", "other.pub, key.pub");
    scratch.run(LOCK).exits(0).says("signed by key.pub");
    scratch.run(CHECK).exits(FAIL);

    // The lock's name for the signer still fits, and the key does not.
    scratch.ok("cp other.pub key.pub");
    scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
    scratch.run(LOCK).exits(ERROR);
    team.push(STRICT, "plan-deletes --key other.pem").exits(0);
    scratch.steps(&[LOCK]).run(CHECK).exits(FAIL);
}

#[test]
#[ignore = "needs docker-registry"]
fn an_earlier_pin_gains_and_loses_its_proof_and_keeps_its_bytes() {
    let team = Team::signed();
    let scratch = team.write_entry("plan-deletes@^1", "");
    let unsigned_lock = scratch.steps(&[LOCK]).read("p.lock");
    assert!(!unsigned_lock.contains("signatures"));

    team.push(OTHER, "plan-deletes:1.1.0 --force").exits(0);
    team.require("plan-deletes@^1", "key.pub");
    scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
    scratch.steps(&[LOCK]).run(CHECK).exits(FAIL);

    team.write_entry("plan-deletes@^1", "").ok(LOCK);
    assert_eq!(scratch.read("p.lock"), unsigned_lock);
}

#[test_case(true ; "a digest in the reference")]
#[test_case(false ; "a sha256 key")]
#[ignore = "needs docker-registry"]
fn a_pin_in_the_policy_is_no_signature(is_in_reference: bool) {
    let team = Team::new();
    let pushed = team.push(STRICT, "plan-deletes --key key.pem").exits(0).out;
    let scratch = if is_in_reference {
        team.require(pushed.trim().rsplit('/').next().unwrap(), "key.pub")
    } else {
        let sha256 = built_in_sha256("plan-deletes");
        team.write_entry(
            "plan-deletes:1.1.0",
            &format!("sha256: '{sha256}', signed-by: [key.pub]"),
        )
    };
    scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
    scratch.steps(&[LOCK]).run(CHECK).exits(FAIL);
}

#[test_case(false ; "the pin alone")]
#[test_case(true ; "the pin and the manifest")]
#[ignore = "needs docker-registry"]
fn a_proof_does_not_cover_other_bytes(edits_manifest: bool) {
    let team = Team::locked();
    team.push(OTHER, "plan-deletes:latest").exits(0);
    let other = &built_in_sha256("exit-code");
    team.edit_pin(|pin| {
        pin["sha256"] = json!(other);
        if edits_manifest {
            let manifest = &mut pin["signatures"][0]["manifest"];
            let signed = built_in_sha256("plan-deletes");
            *manifest = json!(replaced(manifest.as_str().unwrap(), &signed, other));
        }
    });
    team.scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
}

#[test_case("plan-deletes@^1" ; "a range")]
#[test_case("plan-deletes@sha256:0000000000000000000000000000000000000000000000000000000000000000" ; "a digest")]
#[ignore = "needs docker-registry"]
fn the_proof_of_one_check_does_not_serve_another(name: &str) {
    let team = Team::new();
    team.push(OTHER, "exit-code --key key.pem").exits(0);
    let lock = team
        .require("exit-code@^1", "key.pub")
        .steps(&[LOCK])
        .read("p.lock");
    let scratch = team.require(name, "key.pub");
    scratch.write("p.lock", replaced(&lock, "exit-code@^1", name));
    scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
}

#[test]
#[ignore = "needs docker-registry and oras"]
fn another_signed_check_under_the_tag_is_refused() {
    let team = Team::new();
    team.push(OTHER, "exit-code --key key.pem").exits(0);
    team.copy("exit-code:1.1.0", "plan-deletes:1.1.0");
    let lock = team.require("plan-deletes:1.1.0", "key.pub").run(LOCK);
    lock.exits(ERROR).says("it is the check `exit-code`");

    team.copy("exit-code:1.1.0", "mirror/exit-code:1.1.0");
    team.require("mirror/exit-code:1.1.0", "key.pub").ok(LOCK);
}

#[test_case(":1.5.0" ; "a tag")]
#[test_case("@^1" ; "a range that both versions fit")]
#[ignore = "needs docker-registry and oras"]
fn an_older_signed_version_under_a_newer_tag_is_refused(selector: &str) {
    let team = Team::signed();
    team.copy("plan-deletes:1.1.0", "plan-deletes:1.5.0");
    let scratch = team.require(&format!("plan-deletes{selector}"), "key.pub");
    scratch.run(LOCK).exits(ERROR).says("it is version 1.1.0");
}

#[test_case("1", PASS)]
#[test_case("v1.1", PASS)]
#[test_case("stable", PASS)]
#[test_case("2", ERROR)]
#[test_case("1.2", ERROR)]
#[ignore = "needs docker-registry and oras"]
fn a_tag_that_names_a_series_takes_only_a_version_in_it(tag: &str, code: i32) {
    let team = Team::signed();
    let tagged = format!("plan-deletes:{tag}");
    team.copy("plan-deletes:1.1.0", &tagged);
    team.require(&tagged, "key.pub").run(LOCK).exits(code);
}

#[test]
#[ignore = "needs docker-registry and oras"]
fn an_update_goes_back_to_an_older_signed_version_only_by_force() {
    let team = Team::new();
    let update = format!("{LOCK} --update");
    let scratch = team.require("plan-intent:latest", "key.pub");
    team.push(OLD, "plan-intent --key key.pem").exits(0);
    team.copy("plan-intent:1.0.0", "plan-intent:latest");
    scratch.ok(LOCK);
    team.push(NEW, "plan-intent:latest --key key.pem").exits(0);
    scratch.ok(&update);

    team.copy("plan-intent:1.0.0", "plan-intent:latest");
    scratch
        .run(&update)
        .exits(ERROR)
        .says("older than the pinned");
    scratch.ok(&format!("{update} --force"));
}

#[test]
#[ignore = "needs docker-registry"]
fn pushing_again_keeps_every_signature_and_repeats_none() {
    let team = Team::signed();
    for flags in ["--key env://KEY", "--key key.pem", "", "--force"] {
        let reference = team.reference("plan-deletes");
        let push = format!("KEY=$(cat other.pem) mergeproof push {STRICT} {reference} {flags}");
        team.scratch.ok(&push);
    }
    let explain = format!(
        "mergeproof explain {}",
        team.reference("plan-deletes:1.1.0")
    );
    team.scratch
        .run(&explain)
        .says("signed    2 signatures, not verified");
    for key in ["key.pub", "other.pub"] {
        team.require("plan-deletes@^1", key).ok(LOCK);
    }
}

#[test]
#[ignore = "needs docker-registry and oras"]
fn another_tools_manifest_is_kept_but_signed_only_if_it_names_the_check() {
    let team = Team::new();
    let theirs = format!("{}/plan-deletes:1.1.0", team.registry.host);
    team.scratch.steps(&[
        &format!("cp {STRICT} check.wasm"),
        &format!("oras push --plain-http {theirs} check.wasm:application/wasm"),
    ]);
    let digest = team
        .scratch
        .ok(&format!("oras resolve --plain-http {theirs}"));
    team.push(STRICT, "plan-deletes").exits(0).says(&digest);
    team.push(STRICT, "plan-deletes --key key.pem")
        .exits(ERROR)
        .says("--force");
    team.push(STRICT, "plan-deletes --key key.pem --force")
        .exits(0);
    team.require("plan-deletes@^1", "key.pub").ok(LOCK);
}

#[test]
#[ignore = "needs docker-registry"]
fn each_file_has_its_own_keys_for_one_check() {
    let team = Team::signed();
    let entry = format!(
        "{{id: own, use: '{}', signed-by: [key.pub]}}",
        team.reference("plan-deletes@^1")
    );
    let scratch = &team.scratch;
    scratch
        .steps(&["mkdir base", "mv p.yaml base", "cp other.pub base/key.pub"])
        .write(
            "p.yaml",
            format!("version: 1\nextends: [base/p.yaml]\nchecks: [{entry}]"),
        );
    scratch.run(LOCK).exits(ERROR).says("none shows");

    team.push(STRICT, "plan-deletes --key other.pem").exits(0);
    scratch.steps(&[LOCK]).run(CHECK).exits(FAIL);
    team.edit_pin(|pin| drop(pin["signatures"].as_array_mut().unwrap().remove(0)));
    scratch
        .run(CHECK)
        .exits(ERROR)
        .says("base/p.yaml:2")
        .says(NO_PROOF);
}

#[test]
#[ignore = "needs docker-registry"]
fn the_key_comes_from_the_policys_ref() {
    let team = Team::locked();
    let scratch = &team.scratch;
    scratch.steps(&[
        "git init -q",
        "git add p.yaml p.lock key.pub",
        "git commit -qm base",
        "cp other.pub key.pub",
    ]);
    scratch.run(CHECK).exits(ERROR).says(NO_PROOF);
    scratch
        .run(&format!("{CHECK} --policy-ref HEAD"))
        .exits(FAIL);
}
