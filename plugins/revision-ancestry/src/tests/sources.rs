//! Every source from the repository must contain the commit, unless the policy chooses one.

use serde_json::{Value, json};
use test_case::test_case;

use super::{MINE, NEW, OLD, UNSEEN, URL, application, findings, in_clone, patched, run_with};

/// An Application with sources on `main`, on `release`, and in another repository.
fn with_three_sources(on_main: &str, on_release: &str) -> Value {
    let sources = json!([
        {"repoURL": URL, "path": "web", "targetRevision": "main", "ref": "v"},
        {"repoURL": URL, "path": "b", "targetRevision": "release"},
        {"repoURL": "https://example.com/other"},
    ]);
    let revisions = [on_main, on_release, UNSEEN];
    let patch = json!({
        "spec": {"sources": sources},
        "status": {"sync": {"revisions": revisions, "comparedTo": {"sources": sources}}},
    });
    patched(application(), patch)
}

fn code(selector: Value, on_main: &str, on_release: &str) -> String {
    let application = with_three_sources(on_main, on_release);
    let outcome = run_with(json!({"source": selector}), &[application]).unwrap();
    outcome.findings[0].code.clone()
}

#[test_case(MINE, NEW => "live"; "both have the commit")]
#[test_case(OLD, OLD => "not-live"; "neither has it")]
#[test_case(MINE, OLD => "ambiguous-source"; "one has it")]
fn by_default(on_main: &str, on_release: &str) -> String {
    code(json!({}), on_main, on_release)
}

#[test_case(json!({"path": "web"}) => "live"; "by path")]
#[test_case(json!({"ref": "v"}) => "live"; "by ref")]
#[test_case(json!({"index": 1}) => "not-live"; "by index")]
#[test_case(json!({"repo": "x"}) => "no-commit"; "by a repository that it does not use")]
fn chosen(selector: Value) -> String {
    code(selector, MINE, OLD)
}

#[test_case(MINE, NEW => "pass live"; "both have the commit")]
#[test_case(MINE, UNSEEN => "unproven cannot-tell"; "one is not fetched")]
#[test_case(UNSEEN, UNSEEN => "unproven cannot-tell"; "neither is fetched")]
#[test_case(OLD, OLD => "pending not-live"; "neither has it")]
fn a_clone_of_a_mirror_knows_its_sources_by_their_commits(
    on_main: &str,
    on_release: &str,
) -> String {
    let application = with_three_sources(on_main, on_release);
    findings(in_clone(&[OLD, MINE, NEW], application), json!({}))
}
