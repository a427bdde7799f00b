//! Pulls components from OCI registries, and pushes them there.

mod artifact;
mod attached;
mod client;
mod exchange;
mod login;
mod reference;
mod signature;
mod transport;

use std::path::PathBuf;

pub use self::artifact::{Artifact, Release, component_digest};
pub use self::client::RegistryClient;
pub use self::reference::{Reference, Selector};
pub use self::signature::Signature;
pub use self::transport::Access;

/// How registries are reached.
#[derive(Clone, Default)]
pub struct RegistryOptions {
    /// Where pulled components are kept, if not in the user's cache folder.
    pub store: Option<PathBuf>,
    /// Registries that are reached without TLS, as loopback always is.
    pub plain_http: Vec<String>,
}
