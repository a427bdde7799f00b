use test_case::test_case;

use super::*;

const FIRST: &str = "1111111aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
const EDIT: &str = "2222222bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb";
const MERGE: &str = "3333333ccccccccccccccccccccccccccccccccc";

fn judge_at(commit: Option<&str>, revisions: &[&str]) -> Outcome {
    let repositories = revisions.iter().map(|id| json!({"revisionId": id}));
    let file = log(json!({"versionControlProvenance": Vec::from_iter(repositories)}));
    let mut fake = scanned(file).edit(EDIT, "main.tf");
    fake.history = vec![FIRST.into(), EDIT.into(), MERGE.into()];
    fake.commit = commit.map(String::from);
    judge_with(json!({}), fake).unwrap()
}

#[test_case(Some(EDIT), &[EDIT] => "tied"; "the commit")]
#[test_case(Some("abcdef0123"), &["ABCDEF0"] => "tied"; "abbreviated and in capitals")]
#[test_case(Some(EDIT), &["4444444", EDIT] => "tied"; "beside a submodule")]
#[test_case(Some(EDIT), &[MERGE] => "tied"; "a merge with the same files")]
#[test_case(Some(EDIT), &[FIRST] => "unproven other-commit"; "an earlier commit")]
#[test_case(Some(EDIT), &["4444444"] => "unproven other-commit"; "an unknown commit")]
#[test_case(Some(EDIT), &["222222"] => "gap"; "too few digits")]
#[test_case(Some(EDIT), &["release-1"] => "gap"; "a tag")]
#[test_case(Some(EDIT), &[] => "gap"; "no revision")]
#[test_case(None, &[FIRST] => "gap"; "a run with no commit")]
fn a_scan_of(commit: Option<&str>, revisions: &[&str]) -> String {
    let outcome = judge_at(commit, revisions);
    if !outcome.findings.is_empty() {
        return verdicts_and_codes(&outcome);
    }
    let has_gap = outcome.gaps.iter().any(|gap| gap.contains("Nothing ties"));
    if has_gap { "gap" } else { "tied" }.into()
}

#[test]
fn both_commits_are_named() {
    let finding = &judge_at(Some(EDIT), &[FIRST]).findings[0];
    assert_eq!(detail(finding, "expected"), Some(EDIT));
    assert_eq!(detail(finding, "actual"), Some(FIRST));
}
