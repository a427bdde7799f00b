//! Everything that reaches outside this machine: registries, and the forge that holds the pull
//! request.

pub mod github;
mod http;
pub mod record;
pub mod registry;
pub mod resolve;
