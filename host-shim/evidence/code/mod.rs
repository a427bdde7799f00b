//! Reads a stack's Terraform code, to say where a resource is written and which stacks a change
//! touches. No verdict rests on it, so whatever cannot be read is passed over.

mod locate;
mod module;
mod removed;
mod touched;

pub use self::locate::locate_findings;
pub use self::touched::{Survey, survey};
#[cfg(feature = "fuzzing")]
pub use self::{module::Module, removed::RemovedBlocks};
