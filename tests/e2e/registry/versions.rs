//! A released version keeps its bytes, and a tag can be inspected before it is pinned.

use test_case::test_case;

use super::servers::Registry;
use super::{CHECK, OTHER, STRICT, use_component};
use crate::support::exit::{ERROR, FAIL};
use crate::support::{Scratch, built_in_sha256};

#[test_case("1.2.0", ERROR ; "a version")]
#[test_case("v1.2.0-rc.1_build5", ERROR ; "a version with every part")]
#[test_case("1.2", 0 ; "a series")]
#[test_case("latest", 0 ; "a word")]
#[ignore = "needs docker-registry"]
fn only_a_tag_that_is_no_version_may_be_given_other_bytes(tag: &str, code: i32) {
    let registry = Registry::start();
    registry.push(STRICT, &format!("check:{tag}"));
    let reference = format!("oci://{}/check:{tag}", registry.host);
    let scratch = Scratch::new();
    let push = format!("mergeproof push {OTHER} {reference}");
    scratch.run(&push).exits(code);

    let explain = format!("mergeproof explain {reference}");
    let is_kept = scratch.ok(&explain).contains("name      plan-deletes");
    assert_eq!(is_kept, code == ERROR);
    scratch.ok(&format!("{push} --force"));
    scratch.run(&explain).says("name      exit-code");
}

#[test_case("@^1", "@^1", "--update" ; "a range")]
#[test_case(":1.2.0", ":1.2.0", "--update" ; "a tag")]
#[test_case("@^1", ":1.2.0", "" ; "a reference that is spelt anew")]
#[ignore = "needs docker-registry"]
fn a_version_whose_bytes_changed_is_locked_only_by_force(before: &str, after: &str, flag: &str) {
    let registry = Registry::start();
    registry.push(STRICT, "check:1.2.0");
    let scratch = Scratch::new();
    use_component(&scratch, &format!("oci://{}/check{before}", registry.host));
    scratch.steps(&["mergeproof lock p.yaml", "mergeproof lock p.yaml --update"]);
    let pinned = scratch.read("p.lock");

    registry.push(OTHER, "check:1.2.0 --force");
    use_component(&scratch, &format!("oci://{}/check{after}", registry.host));
    let lock = format!("mergeproof lock p.yaml {flag}");
    scratch.run(&lock).exits(ERROR).says("--force");
    assert_eq!(scratch.read("p.lock"), pinned);

    scratch.ok(&format!("{lock} --force"));
    assert!(
        scratch
            .read("p.lock")
            .contains(&built_in_sha256("exit-code"))
    );
}

#[test_case("@^1", "1.3.0" ; "a newer version")]
#[test_case(":latest", "latest" ; "a tag that is meant to move")]
#[ignore = "needs docker-registry"]
fn an_ordinary_update_needs_no_force(selector: &str, new_tag: &str) {
    let registry = Registry::start();
    registry.push(STRICT, "check:1.2.0");
    registry.push(STRICT, "check:latest");
    let scratch = Scratch::new();
    use_component(
        &scratch,
        &format!("oci://{}/check{selector}", registry.host),
    );
    scratch
        .steps(&["mergeproof lock p.yaml"])
        .run(CHECK)
        .exits(FAIL);

    registry.push(OTHER, &format!("check:{new_tag}"));
    scratch.ok("mergeproof lock p.yaml --update");
    assert!(
        scratch
            .read("p.lock")
            .contains(&built_in_sha256("exit-code"))
    );
}

#[test]
fn an_update_mends_a_damaged_lock_and_says_so() {
    Scratch::new()
        .write("p.yaml", "version: 1\nchecks: [{use: plan-deletes}]")
        .write("p.lock", "<<<<<<< HEAD")
        .run("mergeproof lock p.yaml --update")
        .exits(0)
        .says("not compared");
}

#[test_case(":1.1.0" ; "a tag")]
#[test_case("@^1" ; "a range")]
#[ignore = "needs docker-registry"]
fn explain_inspects_what_is_not_pinned(selector: &str) {
    let registry = Registry::start();
    let by_digest = registry.push(STRICT, "check");
    let reference = format!("oci://{}/check{selector}", registry.host);
    let scratch = Scratch::new();
    scratch
        .run(&format!("mergeproof explain '{reference}'"))
        .exits(0)
        .says(&format!("sha256    {}", built_in_sha256("plan-deletes")))
        .says(&format!("resolved  {by_digest}"))
        .says("signed    no")
        .says("# plan-deletes");
    // Looking at a check does not pin it.
    use_component(&scratch, &reference);
    scratch.run(CHECK).exits(ERROR).says("not pinned");
}
