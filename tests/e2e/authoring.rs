//! Checks from `mergeproof new`, built outside the checkout as their READMEs say.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{
    Ran, Scratch, Tripwire, check_each, checkout_file, deletes, fixture, replaced, run,
};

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

#[test_case("python", "python3 -m unittest", "Ran 10 tests" ; "python")]
#[test_case("js", "node --test --test-reporter tap", "# pass 10" ; "javascript")]
#[test_case("go", "go test -v ./...", "--- PASS: TestRun" ; "go")]
#[ignore = "needs python3, node and go"]
fn unit_tests_need_no_build(language: &str, command: &str, success: &str) {
    Scratch::new()
        .steps(&[&format!("mergeproof new mine --lang {language}")])
        .run(&format!("cd mine && {command}"))
        .exits(PASS)
        .says(success);
}

#[test_case("python", "example.py", "python3 example.py" ; "python")]
#[test_case("js", "example.js", "node example.js" ; "javascript")]
#[test_case("go", "example_test.go", "go test ." ; "go")]
#[ignore = "needs python3, node and go"]
fn the_manuals_example_runs(language: &str, file: &str, command: &str) {
    let page = checkout_file("docs/sdk.md");
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    Scratch::new()
        .steps(&[&format!("mergeproof new mine --lang {language}")])
        .write(&format!("mine/{file}"), example)
        .ok(&format!("cd mine && {command}"));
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
        .run(&format!("mergeproof test {name} --cache cache"))
        .exits(PASS)
        .says("4 passed");

    let policy = scratch.read(&format!("{name}/policy.yaml"));
    let misspelt = replaced(&policy, "types", "typos");
    scratch
        .write(&format!("{name}/typo.yaml"), misspelt)
        .run(&format!(
            "mergeproof check --policy {name}/typo.yaml --cache cache"
        ))
        .exits(ERROR)
        .says("typo.yaml:");

    let check = "mergeproof check $F/plans/db-destroy.json --format json --cache cache";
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
#[ignore = "needs the wasm toolchain in WASM_TOOLCHAIN, cargo-component, python3, mypy, npm, go and make"]
fn four_languages_give_the_same_findings() {
    let scratch = Scratch::new();
    scratch.steps(&[
        "mergeproof new in-rust --lang rust",
        "mergeproof new in-python --lang python",
        "mergeproof new in-js --lang js",
        "mergeproof new in-go --lang go",
    ]);
    let builds = [
        Build::Cargo("build"),
        Build::Cargo("component build"),
        Build::Documented("in-python"),
        Build::Documented("in-js"),
        Build::Documented("in-go"),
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
    scratch.steps(&[
        "cd in-python && .venv/bin/componentize-py --wit-path wit --world check bindings .",
        "cd in-python && mypy --strict --follow-imports silent app.py check.py fake.py mergeproof.py",
    ]);
    scratch
        .run("cd in-rust && env -u CARGO_TARGET_DIR cargo test")
        .exits(PASS)
        .says("3 passed");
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
        .says("clock: (0.0, 3600)")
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

/// A scaffold whose rule is replaced by the probe for its language, in `tests/fixtures/authoring`.
struct Probe(Scratch);

const PROBED_PLAN: &str = "$F/authoring/plan.json";

impl Probe {
    fn build(language: &str, extension: &str) -> Self {
        let scratch = Scratch::new();
        scratch.steps(&[
            &format!("mergeproof new probe --lang {language}"),
            &format!("cp $F/authoring/probe.{extension} probe/check.{extension}"),
        ]);
        build_as_documented(&scratch, "probe");
        Self(scratch)
    }

    fn with(&self, settings: Value) -> &Scratch {
        let policy =
            json!({"version": 1, "checks": [{"use": "probe/probe.wasm", "with": settings}]});
        self.0.write("p.yaml", policy)
    }

    fn run(&self, settings: Value, arguments: &str) -> Ran {
        let check = "mergeproof check --policy p.yaml --cache cache";
        self.with(settings).run(&format!("{check} {arguments}"))
    }

    /// Every language's helper must give the answers in `questions.json`.
    fn reads_as_expected(&self) {
        let table: Vec<(Value, Value)> =
            serde_json::from_str(&fixture("authoring/questions.json")).unwrap();
        let questions: Vec<&Value> = table.iter().map(|(question, _)| question).collect();
        let arguments = format!("{PROBED_PLAN} --format json --verbose");
        let ran = self.run(json!({"questions": questions}), &arguments);
        let report = ran.exits(PASS).says("printed: probing").json();
        let mut gaps = report["gaps"].as_array().unwrap().clone();
        // The others are the host's own.
        gaps.retain(|gap| gap.as_str().unwrap().starts_with('['));
        assert_eq!(gaps.len(), table.len());
        check_each(&gaps, |gap| {
            let (position, answer): (usize, Value) =
                serde_json::from_str(gap.as_str().unwrap()).unwrap();
            let (question, expected) = &table[position];
            assert_eq!(&answer, expected, "{question}");
        });
    }

    /// `prefix` is what the language puts before an exception's message.
    fn shows_its_exceptions(&self, prefix: &str) {
        self.run(json!({"throw": "no CANARY-Xk29fQ71 here"}), PROBED_PLAN)
            .exits(ERROR)
            .says(&format!("{prefix}: no (sensitive "))
            .hides("probing")
            .hides("CANARY");
        self.run(json!({"refuse": "while describing"}), PROBED_PLAN)
            .exits(ERROR)
            .says(&format!("{prefix}: while describing"));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_check_reads_values_and_shows_its_exceptions() {
    let probe = Probe::build("python", "py");
    probe.reads_as_expected();
    probe.shows_its_exceptions("ValueError");
}

#[test]
#[ignore = "needs npm"]
fn a_javascript_check_reads_values_and_shows_its_exceptions() {
    let probe = Probe::build("js", "js");
    probe.reads_as_expected();
    probe.shows_its_exceptions("Error");
    probe
        .run(json!({"throwText": "a bare string"}), PROBED_PLAN)
        .exits(ERROR)
        .says("a bare string");
    // This one is thrown in the bindings, where no check can catch it.
    probe
        .run(json!({"verdict": "fial"}), PROBED_PLAN)
        .exits(ERROR)
        .says("\"fial\" is not one of the cases")
        .says("catch it");
}

#[test]
#[ignore = "needs go, make and npm"]
fn a_go_check_reads_values_shows_its_panics_and_collects_garbage() {
    let probe = Probe::build("go", "go");
    probe.reads_as_expected();
    probe.shows_its_exceptions("panic");
    go_collects_garbage_around_a_large_list(&probe);
    go_passes_each_type_through_the_interface(&probe);
    the_clock_stays_at_zero_for_the_first_interface(&probe);
}

/// Go's runtime says so if it reads zero.
fn the_clock_stays_at_zero_for_the_first_interface(probe: &Probe) {
    let built = probe.0.read_bytes("probe/probe.wasm");
    let mut older = built.clone();
    for at in memchr::memmem::find_iter(&built, "@1.1.0") {
        older[at..at + 6].copy_from_slice(b"@1.0.0");
    }
    probe.0.write_bytes("probe/probe.wasm", &older);
    probe
        .run(json!({}), &format!("{PROBED_PLAN} --verbose"))
        .exits(ERROR)
        .says("nanotime returning zero");
}

fn go_collects_garbage_around_a_large_list(probe: &Probe) {
    probe.0.write("large.json", deletes(20_000));
    let collect = || probe.run(json!({"collect": true}), "large.json");
    let first = collect().exits(PASS).says("intact: [20000 20000 20000]");
    // The report has the collector's count and timings, and a random number.
    assert_eq!(collect().out, first.out);
}

fn go_passes_each_type_through_the_interface(probe: &Probe) {
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "data": {"k": "Q0FOQVJZ"},
        "metadata": {"namespace": "shop", "name": "keys"}});
    let case = json!({
        "name": "n", "commit": "bbbbbbb", "stack": "prod",
        "evidence": {"plan": "plan.json", "objects": {"json": secret}, "notes": "a.txt", "facts": "b.json"},
        "repository": {"history": [{"id": "aaaaaaa"}, {"id": "bbbbbbb"}, {"id": "ccccccc"}]},
        "verdict": "pending",
    });
    probe
        .with(json!({"tell": true}))
        .write("p.test.yaml", json!({"version": 1, "cases": [case]}))
        .write("plan.json", fixture("authoring/plan.json"))
        .write("a.txt", "{ CANARY-Xk29fQ71")
        .write("b.json", r#"{"a": 1}"#)
        .run("mergeproof test p.yaml --verbose --cache cache")
        .exits(PASS)
        .says("run: bbbbbbb prod true")
        .says(
            "Address:t.a[0] ResourceType:t Action:replace Steps:[delete create] \
             Reason:replace_because_cannot_update PreviousAddress:t.old Imported:false Deposed: \
             ReplacePaths:[[rules 1]] id:0} [[arn] [keys]",
        )
        .says("{APIVersion:v1 Kind:Secret Namespace:shop Name:keys id:0} the value is masked")
        .says("a.txt true 0 true")
        .says("b.json false 1 false")
        .says("in aaaaaaa: false false")
        .says("in ccccccc: true false")
        .says("in ddddddd: false true")
        .says("caf\u{fffd}")
        .says("main.tf:7")
        .says("Wait.");
}
