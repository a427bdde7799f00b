//! Checks from `mergeproof new`, built outside the checkout as their READMEs say.

use serde_json::Value;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{Ran, Scratch, Tripwire, check_each, replaced, run};

#[test]
fn new_refuses_a_bad_name() {
    run("mergeproof new Bad_Name")
        .exits(ERROR)
        .says("lower-case");
}

#[test]
fn new_overwrites_nothing() {
    Scratch::new()
        .steps(&["mkdir mine"])
        .run("mergeproof new mine")
        .exits(ERROR)
        .says("already exists");
}

/// Runs the first block of commands in the check's README.
fn build_as_documented(scratch: &Scratch, name: &str) {
    let readme = scratch.read(&format!("{name}/README.md"));
    let block = readme.split("```").nth(1).unwrap();
    let commands = block.trim_start_matches("sh");
    scratch.ok(&format!("set -e; cd {name}\n{commands}"));
}

/// Builds `in-rust` with the WebAssembly toolchain, cut off from the cargo that runs the tests.
fn build_with_cargo(scratch: &Scratch, subcommand: &str) {
    let output = "in-rust/target/wasm32-unknown-unknown/release/in_rust.wasm";
    let cargo = "env -u CARGO_TARGET_DIR -u LD_LIBRARY_PATH -u CARGO \
                 PATH=\"${WASM_TOOLCHAIN:?}/bin:$PATH\" cargo";
    scratch.steps(&[
        &format!("rm -f {output}"),
        &format!("cd in-rust && {cargo} {subcommand} --release --target wasm32-unknown-unknown"),
        &format!("cp {output} in-rust/in-rust.wasm"),
    ]);
}

/// Shows that a built template passes its own cases and refuses a misspelt setting, and gives its
/// findings on a plan that destroys a database.
fn try_template(scratch: &Scratch, name: &str) -> Value {
    scratch
        .run(&format!("mergeproof test {name}"))
        .exits(PASS)
        .says("2 passed");

    let policy = scratch.read(&format!("{name}/policy.yaml"));
    let misspelt = replaced(&policy, "types", "typos");
    scratch
        .write(&format!("{name}/typo.yaml"), misspelt)
        .run(&format!("mergeproof check --policy {name}/typo.yaml"))
        .exits(ERROR)
        .says("types");

    let check = "mergeproof check $F/plans/db-destroy.json --format json";
    let report = scratch
        .run(&format!("{check} --policy {name}/policy.yaml"))
        .exits(FAIL)
        .json();
    let mut findings = report["checks"][0]["findings"].clone();
    assert_eq!(findings[0]["subject"], "aws_db_instance.orders");
    // An id covers the name of its check, which differs between the templates.
    findings[0]["id"].take();
    findings
}

#[derive(Debug)]
enum Build {
    /// The Rust template, with this cargo subcommand.
    Cargo(&'static str),
    /// The template of this name, as its README says.
    Documented(&'static str),
}

#[test]
#[ignore = "needs the wasm toolchain in WASM_TOOLCHAIN, cargo-component, python3 and npm"]
fn three_languages_give_the_same_findings() {
    let scratch = Scratch::new();
    scratch.steps(&[
        "mergeproof new in-rust --lang rust",
        "mergeproof new in-python --lang python",
        "mergeproof new in-js --lang js",
    ]);
    let builds = [
        Build::Cargo("build"),
        Build::Cargo("component build"),
        Build::Documented("in-python"),
        Build::Documented("in-js"),
    ];
    let mut first_findings = None;
    check_each(&builds, |build| {
        let findings = match build {
            Build::Cargo(subcommand) => {
                build_with_cargo(&scratch, subcommand);
                try_template(&scratch, "in-rust")
            }
            Build::Documented(name) => {
                build_as_documented(&scratch, name);
                try_template(&scratch, name)
            }
        };
        match &first_findings {
            Some(first) => assert_eq!(&findings, first),
            None => first_findings = Some(findings),
        }
    });
}

/// Runs the check in `tests/fixtures/nosy.py`, with a secret in the environment.
fn run_nosy(scratch: &Scratch, environment: &str, flags: &str) -> Ran {
    let check = "mergeproof check --policy p.yaml --verbose";
    scratch
        .run(&format!("SECRET=CANARY {environment} {check} {flags}"))
        .exits(PASS)
        .says("nosy printed: hello")
        .hides("CANARY")
}

#[test]
#[ignore = "needs python3"]
fn a_python_check_gets_nothing_from_the_machine() {
    let scratch = Scratch::new();
    scratch.steps(&[
        "mergeproof new nosy --lang python",
        "cp $F/nosy.py nosy/app.py",
    ]);
    build_as_documented(&scratch, "nosy");
    let tripwire = Tripwire::new();
    let port = tripwire.address().port();
    let file = scratch.path().join("p.yaml");
    let settings = format!("{{port: {port}, file: {}}}", file.display());
    let policy = format!("version: 1\nchecks: [{{use: nosy/nosy.wasm, with: {settings}}}]");
    scratch.write("p.yaml", policy);

    let first = run_nosy(&scratch, "", "")
        .says("clock: (0.0, 0.0)")
        .says("sleep: None")
        .says("file: refused")
        .says("environment: None")
        .says("network: refused");

    // The check prints random numbers, so equal output shows that they never vary.
    let filling_the_cache = run_nosy(&scratch, "", "--cache cache");
    assert_eq!(filling_the_cache.out, first.out);
    let from_the_cache = run_nosy(&scratch, "", "--cache cache");
    assert_eq!(from_the_cache.out, first.out);
    let optimised = run_nosy(&scratch, "MERGEPROOF_ALWAYS_OPTIMISE=1", "");
    assert_eq!(optimised.out, first.out);
    tripwire.assert_untouched();
}
