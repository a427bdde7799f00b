//! Signatures of checks pass between mergeproof and the real cosign, through a real registry.

use test_case::test_case;

use super::mock::Mock;
use super::servers::Registry;
use super::{CHECK, OTHER, STRICT};
use crate::support::exit::{ERROR, FAIL};
use crate::support::{Ran, Scratch, keys};

const OFFLINE: &str = "--use-signing-config=false --tlog-upload=false --yes";
const OLDER_LAYOUT: &str = "--new-bundle-format=false";
/// Set for the copy of a test that runs in the namespace.
const INSIDE: &str = "MERGEPROOF_TEST_NAMESPACE";

#[derive(Clone, Copy, PartialEq)]
enum Api {
    Referrers,
    TagsOnly,
}

/// An unsigned `STRICT` in a registry, and a folder with cosign's pair of keys and two others.
struct Published {
    scratch: Scratch,
    /// Without `oci://`, as cosign takes it.
    tag: String,
    digest: String,
    front: Option<Mock>,
    _registry: Registry,
}

/// cosign would otherwise try Sigstore's public services. So the calling test runs again, with all
/// its servers, in a network namespace that has only loopback.
fn in_a_namespace(api: Api, test: impl FnOnce(&Published)) {
    let scratch = Scratch::new();
    if std::env::var_os(INSIDE).is_some() {
        assert_eq!(
            scratch.ok("ip -o link show up"),
            "",
            "this is no new namespace"
        );
        scratch.ok("ip link set lo up");
        return test(&Published::new(scratch, api));
    }
    let tests = std::env::current_exe().unwrap();
    let name = std::thread::current().name().unwrap().to_owned();
    let line = format!(
        "cd $ROOT && {INSIDE}=1 unshare --net '{}' --ignored --exact {name}",
        tests.display()
    );
    scratch.run(&line).exits(0).says("1 passed");
}

impl Published {
    fn new(scratch: Scratch, api: Api) -> Self {
        let registry = Registry::start();
        let front = (api == Api::Referrers).then(|| Mock::with_referrers_api(&registry.host));
        let host = front.as_ref().map_or(&registry.host, |front| &front.host);
        let pushed = registry.push(STRICT, "plan-deletes");
        keys::write_two_pairs(&scratch);
        let published = Self {
            scratch,
            tag: format!("{host}/plan-deletes:1.1.0"),
            digest: pushed.rsplit(':').next().unwrap().into(),
            front,
            _registry: registry,
        };
        published.cosign("generate-key-pair").exits(0);
        published
    }

    fn cosign(&self, arguments: &str) -> Ran {
        self.scratch
            .run(&format!("HOME=$PWD COSIGN_PASSWORD= cosign {arguments}"))
    }

    fn cosign_signs(&self, flags: &str) {
        let arguments = format!("sign --key cosign.key {OFFLINE} {flags} {}", self.tag);
        self.cosign(&arguments).exits(0);
    }

    fn cosign_verifies(&self, key: &str) -> bool {
        let arguments = format!("verify --key {key} --insecure-ignore-tlog {}", self.tag);
        self.cosign(&arguments).says("Skipping tlog").code == 0
    }

    fn push(&self, flags: &str) -> Ran {
        self.scratch.run(&format!(
            "mergeproof push {STRICT} oci://{} {flags}",
            self.tag
        ))
    }

    fn lock(&self, key: &str) -> Ran {
        let entry = format!("{{use: 'oci://{}', signed-by: [{key}]}}", self.tag);
        let policy = format!("version: 1\nchecks: [{entry}]");
        self.scratch
            .write("p.yaml", policy)
            .run("mergeproof lock p.yaml --update")
    }
}

#[test_case(Api::TagsOnly ; "under the fallback tag")]
#[test_case(Api::Referrers ; "through the referrers api")]
#[ignore = "needs cosign, docker-registry, ip, and root for unshare"]
fn cosign_verifies_what_we_sign(api: Api) {
    in_a_namespace(api, |published| {
        assert!(!published.cosign_verifies("key.pub"));
        published.push("--key key.pem").exits(0);
        assert!(published.cosign_verifies("key.pub"));
        assert!(!published.cosign_verifies("other.pub"));
        if let Some(front) = &published.front {
            let of_tags = front.requests("/manifests/sha256-");
            assert!(of_tags.iter().all(|request| request.method != "PUT"));
        }
    });
}

#[test_case(Api::TagsOnly, "" ; "a bundle under the fallback tag")]
#[test_case(Api::Referrers, "" ; "a bundle through the referrers api")]
#[test_case(Api::TagsOnly, OLDER_LAYOUT ; "simple signing")]
#[ignore = "needs cosign, docker-registry, ip, and root for unshare"]
fn we_verify_what_cosign_signs(api: Api, flags: &str) {
    in_a_namespace(api, |published| {
        published
            .lock("cosign.pub")
            .exits(ERROR)
            .says("it is not signed");
        // With the referrers API, this puts cosign's signature on the second page.
        published.push("--key key.pem").exits(0);
        published.lock("cosign.pub").exits(ERROR).says("none shows");

        published.cosign_signs(flags);
        published.lock("other.pub").exits(ERROR).says("none shows");
        published
            .lock("cosign.pub")
            .exits(0)
            .says("signed by cosign.pub");
        published.scratch.run(CHECK).exits(FAIL);
        published.lock("key.pub").exits(0);
    });
}

#[test]
#[ignore = "needs cosign, docker-registry, ip, and root for unshare"]
fn our_signature_leaves_cosigns_in_place() {
    in_a_namespace(Api::TagsOnly, |published| {
        published.cosign_signs("");
        published
            .push("--key cosign.key")
            .exits(ERROR)
            .says("it is encrypted");
        published.push("--key key.pem").exits(0);
        assert!(published.cosign_verifies("cosign.pub"));
        assert!(published.cosign_verifies("key.pub"));
    });
}

#[test]
#[ignore = "needs cosign, docker-registry, ip, oras, and root for unshare"]
fn an_attestation_by_the_key_is_no_signature() {
    in_a_namespace(Api::TagsOnly, |published| {
        let Published {
            scratch,
            tag,
            digest,
            ..
        } = published;
        scratch.write("predicate.json", "{}");
        let attest = format!(
            "--key cosign.key {OFFLINE} --type urn:mergeproof:receipt:v1 --predicate predicate.json"
        );
        published.cosign(&format!("attest {attest} {tag}")).exits(0);
        published
            .lock("cosign.pub")
            .exits(ERROR)
            .says("it is not signed");

        // The same statement again, with no annotation to give its type away.
        scratch.ok(&format!(
            "oras manifest fetch --plain-http {tag} --output manifest.json"
        ));
        scratch.run("sha256sum manifest.json").says(digest);
        published
            .cosign(&format!(
                "attest-blob {attest} --bundle bundle.json manifest.json"
            ))
            .exits(0);
        let bundle_type = "application/vnd.dev.sigstore.bundle.v0.3+json";
        scratch.ok(&format!(
            "oras attach --plain-http --artifact-type {bundle_type} {tag} bundle.json:{bundle_type}"
        ));
        published.lock("cosign.pub").exits(ERROR).says("none shows");
    });
}

#[test]
#[ignore = "needs cosign, docker-registry, ip, oras, and root for unshare"]
fn a_signature_of_another_manifest_does_not_count() {
    in_a_namespace(Api::TagsOnly, |published| {
        published.cosign_signs("");
        published.cosign_signs(OLDER_LAYOUT);
        let Published {
            scratch,
            tag,
            digest,
            ..
        } = published;
        let pushed = scratch.ok(&format!("mergeproof push {OTHER} oci://{tag} --force"));
        let other = pushed.rsplit(':').next().unwrap();
        let repository = tag.trim_end_matches(":1.1.0");
        for ending in ["", ".sig"] {
            scratch.ok(&format!(
                "oras tag --plain-http {repository}:sha256-{digest}{ending} sha256-{other}{ending}"
            ));
        }
        scratch
            .run(&format!("mergeproof explain oci://{tag}"))
            .says("2 signatures");
        published.lock("cosign.pub").exits(ERROR).says("none shows");
    });
}
