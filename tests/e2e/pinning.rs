//! Pins on components, where no registry is needed.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL};
use crate::support::{Scratch, Tripwire, fixture, keys, replaced, run};

const CHECK: &str = "mergeproof check $F/plans/db-destroy.json --policy p.yaml";

#[test]
fn nothing_unpinned_is_fetched() {
    let registry = Tripwire::new();
    let reference = format!("oci://{}/a:1", registry.address());
    run(&format!("mergeproof check --use {reference}"))
        .exits(ERROR)
        .says("not pinned");
    registry.assert_untouched();
}

#[test]
fn a_password_in_a_reference_is_refused_and_not_shown() {
    let registry = Tripwire::new();
    let reference = format!("oci://user:hunter2@{}/a:1", registry.address());
    run(&format!("mergeproof check --use {reference}"))
        .exits(ERROR)
        .says("docker login")
        .hides("hunter2");
    registry.assert_untouched();
}

#[test]
fn a_lock_pins_a_local_component() {
    let scratch = Scratch::new();
    scratch
        .write("p.yaml", "version: 1\nchecks: [{use: ./c.wasm}]")
        .steps(&[
            "cp $ROOT/plugins/dist/plan-deletes.wasm c.wasm",
            "mergeproof lock p.yaml",
        ]);
    scratch.run(CHECK).exits(FAIL);

    scratch.ok("cp $F/misbehave.wasm c.wasm");
    scratch.run(CHECK).exits(ERROR).says("is pinned to");
}

#[test]
fn a_policy_pins_a_local_component_without_a_lock() {
    let digest = "a".repeat(64);
    let policy = format!("version: 1\nchecks: [{{use: ./c.wasm, sha256: {digest}}}]");
    Scratch::new()
        .write("p.yaml", policy)
        .steps(&["cp $F/misbehave.wasm c.wasm"])
        .run(CHECK)
        .exits(ERROR)
        .says("is pinned to");
}

#[test_case("plan-deletes", "[key.pub]", "only an oci:// check" ; "a built in check")]
#[test_case("./c.wasm", "[key.pub]", "only an oci:// check" ; "a local check")]
#[test_case("oci://HOST/a:1", "[]", "names no key" ; "an empty list")]
#[test_case("oci://HOST/a:1", "null", "expected a sequence" ; "a forgotten value")]
#[test_case("oci://HOST/a:1", "['env://KEY']", "names of files" ; "a variable")]
#[test_case("oci://HOST/a:1", "[absent.pub]", "cannot read absent.pub" ; "an absent file")]
#[test_case("oci://HOST/a:1", "[key.pem]", "it is a private key" ; "a private key")]
#[test_case("oci://HOST/a:1", "[both.pub]", "several keys" ; "two keys in a file")]
#[test_case("oci://HOST/a:1", "[p.yaml]", "holds no key" ; "no key")]
fn a_signed_by_that_cannot_be_enforced_is_an_error(component: &str, keys: &str, message: &str) {
    let registry = Tripwire::new();
    let component = component.replace("HOST", &registry.address().to_string());
    let policy = format!("version: 1\nchecks:\n- use: {component}\n  signed-by: {keys}");
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch
        .write("p.yaml", policy)
        .ok("cat key.pub other.pub >both.pub");
    for line in [CHECK, "mergeproof lock p.yaml"] {
        scratch
            .run(line)
            .exits(ERROR)
            .says("p.yaml:4")
            .says(message);
    }
    registry.assert_untouched();
}

#[test_case("use: 'oci://127.0.0.1:1/a:2'", ERROR, "the entry at base.yaml:2" ; "with no keys")]
#[test_case("use: 'oci://127.0.0.1:1/a:2', signed-by: [b.pub]", ERROR, "read b.pub" ; "with its own")]
#[test_case("use: plan-deletes, id: a", FAIL, "[delete]" ; "with a built in check")]
#[test_case("use: 'oci://127.0.0.1:1/b:2'", ERROR, "read a.pub" ; "beside another check")]
fn a_replacement_cannot_forget_its_signers(entry: &str, code: i32, says: &str) {
    let base = "version: 1\nchecks: [{use: 'oci://127.0.0.1:1/a:1', signed-by: [a.pub]}]";
    let heir = format!("version: 1\nextends: [base.yaml]\nchecks: [{{{entry}}}]");
    Scratch::new()
        .write("base.yaml", base)
        .write("p.yaml", heir)
        .run(CHECK)
        .exits(code)
        .says(says);
}

#[test]
fn a_report_may_not_replace_a_key_of_the_policy() {
    let registry = Tripwire::new();
    let entry = format!(
        "{{use: 'oci://{}/a:1', signed-by: [key.pub]}}",
        registry.address()
    );
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch.write("p.yaml", format!("version: 1\nchecks: [{entry}]"));
    scratch
        .run(&format!("{CHECK} --report json=key.pub"))
        .exits(ERROR);
    assert!(scratch.read("key.pub").contains("PUBLIC KEY"));
}

#[test_case("plan-deletes --key key.pub", "a public key" ; "a public key")]
#[test_case("plan-deletes --key env://UNSET", "holds no key" ; "an empty variable")]
#[test_case("other --key key.pem", "must end in its name" ; "another name")]
#[test_case("plan-deletes:9.0.0 --key key.pem", "must be the version" ; "another version")]
fn a_push_that_cannot_be_signed_publishes_nothing(arguments: &str, message: &str) {
    let registry = Tripwire::new();
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    let file = "$ROOT/plugins/dist/plan-deletes.wasm";
    scratch
        .run(&format!(
            "mergeproof push {file} oci://{}/{arguments}",
            registry.address()
        ))
        .exits(ERROR)
        .says(message);
    registry.assert_untouched();
}

/// The lock file is as release 1.1.0 wrote it, with a signature by cosign in each layout. It is never
/// rebuilt.
#[test]
fn a_stored_lock_with_signatures_still_holds_with_no_registry() {
    let registry = Tripwire::new();
    let scratch = Scratch::new();
    let address = registry.address().to_string();
    for name in ["policy.yaml", "policy.lock"] {
        let stored = fixture(&format!("signed/{name}"));
        scratch.write(
            name,
            stored.replace("oci://127.0.0.1:5000", &format!("oci://{address}")),
        );
    }
    let stored = scratch.read("policy.lock");
    let sha256 = &scratch.ok("sha256sum $F/plan-intent-1.0.0.wasm")[..64];
    scratch.steps(&[
        "cp $F/signed/*.pub .",
        "mkdir -p store/sha256",
        &format!("cp $F/plan-intent-1.0.0.wasm store/sha256/{sha256}"),
        "mergeproof lock policy.yaml",
    ]);
    assert_eq!(scratch.read("policy.lock"), stored);

    scratch.write("policy.lock", replaced(&stored, "1.0.0\\\"", "1.0.1\\\""));
    scratch
        .run("mergeproof explain policy.yaml")
        .exits(ERROR)
        .says("no lock file shows");
    registry.assert_untouched();
}
