//! Gathers evidence from GitHub, and keeps the validation record on a pull request.
//!
//! `transport` sends requests, `client` has a method for each endpoint, and `replies` has their
//! types. The other modules use the client and know no URL.

mod client;
pub mod gather;
mod lock;
mod memory;
mod post;
mod record_comments;
mod replies;
mod response;
mod transport;

pub use reqwest::Url;

pub use self::client::GithubClient;
pub use self::memory::Memory;
pub use self::post::Posting;
pub use self::transport::Connection;
