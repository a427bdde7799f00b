//! Plumbing that knows nothing of plans, checks or verdicts.

pub mod console;
pub mod digest;
pub mod escape;
pub mod files;
pub mod formats;
pub mod limits;
pub mod parallel;
pub mod pattern;
pub mod process;
pub mod shorten;
pub mod suggest;
pub mod threads;
pub mod workers;
