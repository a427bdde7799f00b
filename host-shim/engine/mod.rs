//! Runs a policy over evidence and makes the report.
//!
//! A policy takes four forms on its way. A [`Policy`] is a validated file. An [`EffectivePolicy`]
//! joins the files of a run. A [`ResolvedPolicy`] also has each check's component, which `remote`
//! finds. A [`Gate`] has them loaded and ordered, and judges a [`Case`], which is one stack.

mod acceptances;
mod accounting;
pub mod bundle;
mod case;
mod check;
mod defaults;
mod finding_ids;
mod gaps;
mod gate;
mod inputs;
mod judgement;
mod naming;
pub mod policy;
pub mod receipt;
mod recorded;
mod results;
mod schedule;
mod scrub;
mod waivers;

pub use self::case::Case;
pub use self::check::LoadedCheck;
pub use self::defaults::default_checks;
pub use self::gate::Gate;
pub use self::policy::{
    CheckSpec, ComponentName, EffectivePolicy, Policy, ResolvedCheck, ResolvedPolicy,
};
