//! What several built-in checks know.
//!
//! The SDK is frozen by its releases. This crate is internal, so it may change freely.

// `paths` takes these from here.
use mergeproof_sdk::{Path, Step};

// In the repository, `addresses`, `comparable`, `listing`, `lookups` and `paths` are links to the
// host's own files, so that a check digests a value as a receipt does, and asks for what the host
// gathers.
pub mod addresses;

pub mod argo;

pub mod codes;

pub mod comparable;

pub mod comparison;

pub mod configuration;

pub mod content;

pub mod delivery;

pub mod effects;

pub mod fields;

pub mod github;

pub mod identity;

pub mod json;

pub mod kubernetes;

pub mod listing;

pub mod lookups;

pub mod masking;

pub mod mirrors;

pub mod paths;

pub mod patterns;

pub mod placeholders;

pub mod pulumi;

pub mod references;

pub mod revision;

pub mod testing;

#[cfg(test)]
mod tests;

pub mod tracking;

pub mod typed;
