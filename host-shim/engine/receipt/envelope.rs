//! A statement's signature: a DSSE envelope inside a Sigstore bundle, as cosign writes it.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Key;
use crate::support::formats::json;

const MEDIA_TYPE: &str = "application/vnd.dev.sigstore.bundle.v0.3+json";
const PAYLOAD_TYPE: &str = "application/vnd.in-toto+json";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SigstoreBundle {
    media_type: String,
    #[serde(default)]
    verification_material: Material,
    dsse_envelope: Envelope,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Material {
    /// A keyless signer puts a certificate here instead.
    public_key: Option<PublicKey>,
}

#[derive(Serialize, Deserialize)]
struct PublicKey {
    #[serde(default)]
    hint: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    payload_type: String,
    payload: String,
    #[serde(default)]
    signatures: Vec<Signature>,
}

#[derive(Serialize, Deserialize)]
struct Signature {
    sig: String,
}

/// A statement's bytes, and what claims to vouch for them.
pub struct Signed {
    pub payload: Vec<u8>,
    signatures: Vec<Vec<u8>>,
    /// Which key it claims to be from. Nothing signs this, so it only chooses the message.
    hint: Option<Vec<u8>>,
}

/// Why a receipt is not shown to come from a key.
#[derive(Debug, PartialEq, strum::Display)]
pub enum Distrust {
    #[strum(to_string = "it is not signed")]
    Unsigned,
    #[strum(to_string = "it was edited after it was signed")]
    Edited,
    #[strum(to_string = "it was signed with another key")]
    OtherKey,
    #[strum(to_string = "it was signed with another key, or edited since")]
    OtherKeyOrEdited,
}

pub fn seal(payload: &[u8], key: &Key) -> Result<Vec<u8>> {
    let signature = key.sign(&signed_message(payload))?;
    let hint = BASE64_STANDARD.encode(key.hint());
    let bundle = SigstoreBundle {
        media_type: MEDIA_TYPE.into(),
        verification_material: Material {
            public_key: Some(PublicKey { hint }),
        },
        dsse_envelope: Envelope {
            payload_type: PAYLOAD_TYPE.into(),
            payload: BASE64_STANDARD.encode(payload),
            signatures: vec![Signature {
                sig: BASE64_STANDARD.encode(signature),
            }],
        },
    };
    Ok(serde_json::to_vec(&bundle)?)
}

impl Key {
    /// Signs an in-toto statement, and gives the Sigstore bundle.
    pub fn seal(&self, statement: &[u8]) -> Result<Vec<u8>> {
        seal(statement, self)
    }

    /// The in-toto statement in a Sigstore bundle, if this key signed it.
    pub fn unseal(&self, bundle: &str) -> Option<Vec<u8>> {
        let signed = Signed::read(json::parse(bundle).ok()?).ok()?;
        signed.check(std::slice::from_ref(self)).ok()?;
        Some(signed.payload)
    }
}

impl Signed {
    /// Reads a Sigstore bundle, or the envelope alone, which is what older releases of cosign write.
    pub fn read(document: Value) -> Result<Self> {
        let (envelope, material) = if document.get("dsseEnvelope").is_some() {
            let bundle: SigstoreBundle = serde_json::from_value(document)?;
            (bundle.dsse_envelope, bundle.verification_material)
        } else {
            (serde_json::from_value(document)?, Material::default())
        };
        ensure!(
            envelope.payload_type == PAYLOAD_TYPE,
            "its payload is not an in-toto statement"
        );
        let payload = BASE64_STANDARD.decode(&envelope.payload);
        // A signature that cannot be decoded holds for no key, like any other that was edited.
        let decode = |text: &str| BASE64_STANDARD.decode(text).unwrap_or_default();
        Ok(Self {
            payload: payload.context("its payload is not base64")?,
            signatures: envelope
                .signatures
                .iter()
                .map(|entry| decode(&entry.sig))
                .collect(),
            hint: material.public_key.map(|key| decode(&key.hint)),
        })
    }

    pub fn bare(payload: Vec<u8>) -> Self {
        Self {
            payload,
            signatures: Vec::new(),
            hint: None,
        }
    }

    /// One signature by one of the keys is enough.
    pub fn check(&self, keys: &[Key]) -> Result<(), Distrust> {
        if self.signatures.is_empty() {
            return Err(Distrust::Unsigned);
        }
        let message = signed_message(&self.payload);
        for key in keys {
            if self
                .signatures
                .iter()
                .any(|signature| key.has_signed(&message, signature))
            {
                return Ok(());
            }
        }
        match &self.hint {
            Some(hint) if keys.iter().any(|key| key.hint() == *hint) => Err(Distrust::Edited),
            Some(hint) if !hint.is_empty() => Err(Distrust::OtherKey),
            _ => Err(Distrust::OtherKeyOrEdited),
        }
    }
}

/// DSSE's pre-authentication encoding.
fn signed_message(payload: &[u8]) -> Vec<u8> {
    let header = format!(
        "DSSEv1 {} {PAYLOAD_TYPE} {} ",
        PAYLOAD_TYPE.len(),
        payload.len()
    );
    [header.as_bytes(), payload].concat()
}
