//! Receipts pass between mergeproof and the real cosign, and take the keys that openssl makes.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::fake_github::HEAD;
use crate::support::{Scratch, keys};

/// cosign would otherwise try Sigstore's public services. A new network namespace has only loopback.
const COSIGN: &str = "HOME=$PWD COSIGN_PASSWORD= unshare --net cosign";

fn review(flags: &str) -> String {
    format!("mergeproof check $F/reviewed/reviewed.json --commit {HEAD} {flags}")
}

#[test_case("reviewed.json", "key.pub", 0 ; "its plan")]
#[test_case("other-value.json", "key.pub", 1 ; "another plan")]
#[test_case("reviewed.json", "other.pub", 1 ; "another key")]
#[ignore = "needs cosign, and root for unshare"]
fn cosign_verifies_our_receipt(plan: &str, key: &str, code: i32) {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch.ok(&review("--receipt receipt.json --key key.pem"));
    scratch
        .run(&format!(
            "{COSIGN} verify-blob-attestation --key {key} --insecure-ignore-tlog \
             --type urn:mergeproof:receipt:v1 --bundle receipt.json $F/reviewed/{plan}"
        ))
        .exits(code)
        .says("Skipping tlog verification");
}

#[test]
#[ignore = "needs cosign, and root for unshare"]
fn we_verify_a_chain_that_cosign_signed_afterwards() {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch.steps(&[
        &format!("{COSIGN} generate-key-pair"),
        &review("--receipt 1.bare"),
        &review("--receipt 2.bare -e reviewed=1.bare"),
    ]);
    for number in [1, 2] {
        scratch.ok(&format!(
            "{COSIGN} attest-blob --key cosign.key --use-signing-config=false --tlog-upload=false \
             --yes --statement {number}.bare --bundle {number}.json"
        ));
    }
    let verify = "mergeproof verify 1.json 2.json --require before-apply";
    scratch
        .run(&format!("{verify} --key cosign.pub"))
        .exits(PASS);
    scratch
        .run(&format!("{verify} --key key.pub"))
        .exits(FAIL)
        .says("another key");
    scratch.ok(&review("-e reviewed=1.json --key cosign.pub"));
    scratch
        .run(&review("--receipt r --key cosign.key"))
        .exits(ERROR)
        .says("it is encrypted");
}

#[test_case("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256", PASS ; "pkcs8")]
#[test_case("ecparam -name prime256v1 -genkey", PASS ; "sec1 after its parameters")]
#[test_case("ecparam -name secp384r1 -genkey", ERROR ; "another curve")]
#[test_case("ecparam -name secp256k1 -genkey", ERROR ; "another curve of the same size")]
#[test_case("genpkey -algorithm ed25519", ERROR ; "another algorithm")]
#[ignore = "needs openssl"]
fn a_key_from_openssl_signs(command: &str, code: i32) {
    let scratch = Scratch::new();
    scratch.steps(&[
        &format!("openssl {command} -out key.pem"),
        "openssl pkey -in key.pem -pubout -out key.pub",
    ]);
    scratch
        .run(&review("--receipt r.json --key key.pem"))
        .exits(code);
    scratch
        .run("mergeproof verify r.json --key key.pub")
        .exits(code);
}
