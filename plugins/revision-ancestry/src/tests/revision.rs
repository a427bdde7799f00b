//! Revisions and URLs are read in all their forms.

use test_case::test_case;

use super::{MINE, URL};
use shared::revision::{full_id, in_flux_revision, repository};

#[test_case("main@sha1:"; "a branch")]
#[test_case("refs/heads/a@b@sha1:"; "a ref with an at sign")]
#[test_case("sha1:"; "no name")]
#[test_case("feature/x/"; "the older form")]
fn a_flux_revision_names_its_commit(prefix: &str) {
    assert_eq!(in_flux_revision(&format!("{prefix}{MINE}")), Some(MINE));
}

#[test]
fn a_digest_is_no_commit() {
    let revision = format!("latest@sha256:{}", "a".repeat(64));
    assert_eq!(in_flux_revision(&revision), None);
}

#[test]
fn a_commit_id_is_hex() {
    assert_eq!(full_id(&"g".repeat(40)), None);
}

#[test_case("git@Example.com:org/deploy"; "as scp writes it")]
#[test_case("ssh://git@example.com:22/org/deploy.git/"; "ssh with a port")]
#[test_case(URL; "https")]
#[test_case("https://me@corp.example@example.com/org/deploy"; "a user name with an at sign")]
fn one_repository_has_many_urls(url: &str) {
    assert_eq!(repository(url), "example.com/org/deploy");
}

#[test]
fn a_path_may_have_a_space() {
    let url = "https://org@example.com/My Project/deploy";
    assert_eq!(repository(url), "example.com/my project/deploy");
}
