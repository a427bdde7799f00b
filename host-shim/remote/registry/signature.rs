//! A signature of a manifest, in each of cosign's two layouts. It is verified with no network.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::receipt::Key;
use crate::support::formats::json;

/// Tells a signature from any other statement that the same key makes about the same manifest.
pub const PREDICATE_TYPE: &str = "https://sigstore.dev/cosign/sign/v1";
const STATEMENT_TYPE: &str = "https://in-toto.io/Statement/v1";
const SIMPLE_SIGNING_TYPE: &str = "cosign container image signature";

/// A lock file holds this, so it is part of that released format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Signature {
    /// The text of a Sigstore bundle, which holds a signed in-toto statement.
    Bundle(String),
    /// What cosign wrote before release 3. The signature is in base64.
    SimpleSigning { payload: String, signature: String },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Statement {
    #[serde(rename = "_type")]
    statement_type: String,
    subject: Vec<Subject>,
    predicate_type: String,
}

#[derive(Serialize, Deserialize)]
struct Subject {
    digest: Digests,
}

#[derive(Serialize, Deserialize)]
struct Digests {
    sha256: Option<String>,
}

#[derive(Deserialize)]
struct SimpleSigning {
    critical: Critical,
}

#[derive(Deserialize)]
struct Critical {
    #[serde(rename = "type")]
    payload_type: String,
    image: Image,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Image {
    docker_manifest_digest: String,
}

/// A Sigstore bundle that signs the manifest. One key always gives it the same bytes.
pub fn sign(manifest_sha256: &str, key: &Key) -> Result<Vec<u8>> {
    let sha256 = Some(manifest_sha256.into());
    let statement = Statement {
        statement_type: STATEMENT_TYPE.into(),
        subject: vec![Subject {
            digest: Digests { sha256 },
        }],
        predicate_type: PREDICATE_TYPE.into(),
    };
    key.seal(&serde_json::to_vec(&statement)?)
}

impl Signature {
    /// Whether the key made it, as a signature of this very manifest.
    pub fn holds(&self, manifest_sha256: &str, key: &Key) -> bool {
        match self {
            Self::Bundle(bundle) => {
                let statement = key.unseal(bundle);
                statement.is_some_and(|statement| statement_signs(&statement, manifest_sha256))
            }
            Self::SimpleSigning { payload, signature } => {
                let der = BASE64_STANDARD.decode(signature).unwrap_or_default();
                key.has_signed(payload.as_bytes(), &der)
                    && simple_payload_signs(payload.as_bytes(), manifest_sha256)
            }
        }
    }
}

fn statement_signs(payload: &[u8], manifest_sha256: &str) -> bool {
    let Some(statement) = read::<Statement>(payload) else {
        return false;
    };
    let mut subjects = statement.subject.iter();
    statement.predicate_type == PREDICATE_TYPE
        && subjects.any(|subject| subject.digest.sha256.as_deref() == Some(manifest_sha256))
}

/// The payload also names a repository. As in cosign, that is ignored, so that a mirror works.
fn simple_payload_signs(payload: &[u8], manifest_sha256: &str) -> bool {
    let Some(SimpleSigning { critical }) = read(payload) else {
        return false;
    };
    critical.payload_type == SIMPLE_SIGNING_TYPE
        && critical.image.docker_manifest_digest == format!("sha256:{manifest_sha256}")
}

/// Anyone who can push can attach anything to a manifest. What is malformed is no signature, and must
/// not hide one.
pub(super) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    T::deserialize(json::from_bytes(bytes).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use p256::pkcs8::{EncodePrivateKey, LineEnding};
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    fn key(seed: u8) -> Key {
        let secret = p256::SecretKey::from_slice(&[seed; 32]).unwrap();
        Key::from_pem(&secret.to_pkcs8_pem(LineEnding::LF).unwrap()).unwrap()
    }

    #[test_case(PREDICATE_TYPE, "ab", 1 => true; "a signature")]
    #[test_case(PREDICATE_TYPE, "ab", 2 => false; "another key")]
    #[test_case(PREDICATE_TYPE, "cd", 1 => false; "another manifest")]
    #[test_case("urn:mergeproof:receipt:v1", "ab", 1 => false; "a receipt")]
    fn a_bundle_holds(predicate_type: &str, sha256: &str, signer: u8) -> bool {
        let statement = json!({
            "_type": STATEMENT_TYPE,
            "subject": [{"digest": {"gitCommit": "ab"}}, {"digest": {"sha256": sha256}}],
            "predicateType": predicate_type,
        });
        let bundle = key(signer).seal(statement.to_string().as_bytes()).unwrap();
        Signature::Bundle(String::from_utf8(bundle).unwrap()).holds("ab", &key(1))
    }

    #[test]
    fn a_bundle_of_another_payload_type_does_not_hold() {
        let bundle = String::from_utf8(sign("ab", &key(1)).unwrap()).unwrap();
        assert!(Signature::Bundle(bundle.clone()).holds("ab", &key(1)));
        let other = bundle.replace("application/vnd.in-toto+json", "text/plain");
        assert!(!Signature::Bundle(other).holds("ab", &key(1)));
    }

    #[test_case(SIMPLE_SIGNING_TYPE, "sha256:ab", 1 => true; "a signature")]
    #[test_case(SIMPLE_SIGNING_TYPE, "sha256:ab", 2 => false; "another key")]
    #[test_case(SIMPLE_SIGNING_TYPE, "sha256:cd", 1 => false; "another manifest")]
    #[test_case("a revocation", "sha256:ab", 1 => false; "another type")]
    fn a_simple_signing_payload_holds(payload_type: &str, digest: &str, signer: u8) -> bool {
        let critical = json!({"type": payload_type, "image": {"docker-manifest-digest": digest}});
        let payload = json!({"critical": critical}).to_string();
        let signature = BASE64_STANDARD.encode(key(signer).sign(payload.as_bytes()).unwrap());
        Signature::SimpleSigning { payload, signature }.holds("ab", &key(1))
    }
}
