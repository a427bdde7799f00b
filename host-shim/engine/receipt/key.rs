//! The ECDSA P-256 keys that sign receipts and checks, and verify them.

use anyhow::{Context, Result, bail, ensure};
use p256::ecdsa::signature::{Signer, Verifier};
use p256::ecdsa::{Signature, SigningKey, VerifyingKey};
use p256::pkcs8::{DecodePublicKey, EncodePublicKey};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{PrivateKeyDer, SubjectPublicKeyInfoDer};
use sha2::{Digest, Sha256};

const MAKE_ONE: &str =
    "make one with `openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256`";

#[derive(Clone)]
pub struct Key {
    public: VerifyingKey,
    private: Option<SigningKey>,
}

impl Key {
    /// Reads a private or a public key. No error quotes the text.
    pub fn from_pem(pem: &str) -> Result<Self> {
        let other_algorithm = || format!("it is not an ECDSA P-256 key; {MAKE_ONE}");
        if pem.contains("ENCRYPTED") {
            bail!(
                "it is encrypted, as cosign's own keys are. Leave out --key and sign with cosign \
                 afterwards, or {MAKE_ONE}"
            );
        }
        if let Ok(der) = PrivateKeyDer::from_pem_slice(pem.as_bytes()) {
            let secret = p256::SecretKey::from_der(der.secret_der()).ok();
            let private = SigningKey::from(secret.with_context(other_algorithm)?);
            return Ok(Self {
                public: *private.verifying_key(),
                private: Some(private),
            });
        }
        let Ok(der) = SubjectPublicKeyInfoDer::from_pem_slice(pem.as_bytes()) else {
            bail!("it holds no key in PEM form, with its line breaks; {MAKE_ONE}");
        };
        let public = VerifyingKey::from_public_key_der(&der).ok();
        Ok(Self {
            public: public.with_context(other_algorithm)?,
            private: None,
        })
    }

    /// Reads a file that others may see, and which must therefore hold no private key.
    pub fn from_public_pem(pem: &str) -> Result<Self> {
        ensure!(
            !pem.contains("PRIVATE KEY"),
            "it is a private key; give the public one, which `openssl pkey -pubout` or \
             `cosign public-key` prints"
        );
        match pem.matches("BEGIN PUBLIC KEY").count() {
            0 => bail!(
                "it holds no key in PEM form; give the signer's public key, such as cosign.pub"
            ),
            1 => Self::from_pem(pem),
            _ => bail!("it holds several keys; give each a file of its own"),
        }
    }

    pub fn can_sign(&self) -> bool {
        self.private.is_some()
    }

    /// The SHA-256 of the public key's DER, by which a Sigstore bundle names its key.
    pub fn hint(&self) -> Vec<u8> {
        let der = self
            .public
            .to_public_key_der()
            .expect("any point can be written");
        Sha256::digest(der.as_bytes()).to_vec()
    }

    /// Gives the signature in DER.
    pub fn sign(&self, message: &[u8]) -> Result<Vec<u8>> {
        let private = self.private.as_ref().context("a public key cannot sign")?;
        let signature: Signature = private.sign(message);
        Ok(signature.to_der().as_bytes().to_vec())
    }

    pub fn has_signed(&self, message: &[u8], der: &[u8]) -> bool {
        let Ok(signature) = Signature::from_der(der) else {
            return false;
        };
        self.public.verify(message, &signature).is_ok()
    }
}
