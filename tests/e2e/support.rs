//! What the tests share: a scratch folder to run commands in, builders of evidence, and stand-ins
//! for the platforms that mergeproof runs on.

pub mod act;
pub mod atlantis;
mod background;
mod checkout;
pub mod cluster;
mod each;
pub mod encoding;
mod evidence;
pub mod exit;
pub mod fake_github;
pub mod keys;
mod network;
mod ran;
mod reports;
pub mod runs;
mod scratch;
pub mod spacelift;
pub mod stack;
pub mod workflow;

pub use background::{Background, until};
pub use checkout::{BINARY, checkout_file, files_in, fixture, root};
pub use each::check_each;
pub use evidence::{application_at, deletes, misbehaving, plan, replaced, resource};
pub use network::{Tripwire, free_port};
pub use ran::Ran;
pub use reports::{built_in_sha256, flagged};
pub use scratch::{Scratch, run};
