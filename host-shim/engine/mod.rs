//! Runs a policy over evidence and makes the report.
//!
//! A policy takes three forms on its way. A [`Policy`] is a validated file. A [`ResolvedPolicy`]
//! also has each check's component, which `remote` finds. A [`Gate`] has them loaded and ordered,
//! and judges a [`Case`].

mod accounting;
pub mod bundle;
mod case;
mod check;
mod defaults;
mod gaps;
mod gate;
mod inputs;
pub mod policy;
pub mod receipt;
mod recorded;
mod results;
mod schedule;
mod scrub;

pub use self::case::Case;
pub use self::check::LoadedCheck;
pub use self::defaults::default_checks;
pub use self::gate::Gate;
pub use self::policy::{CheckSpec, ComponentName, Policy, ResolvedCheck, ResolvedPolicy};
