//! SHA-256, the one digest that mergeproof uses, and the hex ids that digests and commits have.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

/// The digest in lower-case hex.
pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Whether the text has the form of a SHA-256 in lower-case hex.
pub fn is_sha256(text: &str) -> bool {
    is_hex(text, 64..=64)
}

/// Whether the text is a commit id in lower-case hex, which may be abbreviated.
pub fn is_commit_id(text: &str) -> bool {
    is_hex(text, 7..=64)
}

/// Whether the text is a whole commit id: 40 digits, or 64 in a repository that uses SHA-256.
pub fn is_full_commit_id(text: &str) -> bool {
    is_hex(text, 40..=64)
}

/// Either id may be abbreviated.
pub fn is_same_commit(id: &str, other: &str) -> bool {
    id.starts_with(other) || other.starts_with(id)
}

fn is_hex(text: &str, lengths: RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len())
        && text
            .bytes()
            .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}
