//! Keys for receipts, made without openssl.

use p256::SecretKey;
use p256::pkcs8::{EncodePrivateKey, EncodePublicKey, LineEnding};

use super::Scratch;

/// Writes `key.pem` with `key.pub`, and another pair as `other.pem` and `other.pub`.
pub fn write_two_pairs(scratch: &Scratch) {
    for (name, seed) in [("key", 1), ("other", 2)] {
        let secret = SecretKey::from_slice(&[seed; 32]).unwrap();
        let private = secret.to_pkcs8_pem(LineEnding::LF).unwrap();
        let public = secret.public_key().to_public_key_pem(LineEnding::LF);
        scratch.write(&format!("{name}.pem"), private.as_str());
        scratch.write(&format!("{name}.pub"), public.unwrap());
    }
}
