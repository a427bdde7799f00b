//! Write a mergeproof check as a plain function from settings and evidence to findings.
//!
//! ```
//! use mergeproof_sdk::{Action, Evidence, Finding, Input, Outcome, Problem, testing::Fake};
//!
//! #[derive(Default, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Settings {}
//!
//! fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
//!     Ok(vec![Input::required("plan")])
//! }
//!
//! fn check(_: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
//!     let mut outcome = Outcome::default();
//!     for change in evidence.changes("plan") {
//!         outcome.examined += 1;
//!         if change.action == Action::Delete {
//!             outcome.push(Finding::fail("delete", &change.address, "would be deleted"));
//!         } else if change.action == Action::Unknown {
//!             let doubt = Finding::unproven("unknown-action", &change.address, "may be deleted");
//!             outcome.push(doubt);
//!         }
//!     }
//!     Ok(outcome)
//! }
//!
//! // A check's crate ends with: mergeproof_sdk::export_check!(inputs, check);
//!
//! let plan = Fake::default().delete("aws_s3_bucket.logs");
//! let outcome = check(&Settings {}, &plan.into()).unwrap();
//! assert_eq!(outcome.brief(), ["fail delete aws_s3_bucket.logs"]);
//! ```
#![warn(missing_docs)]

mod allow;
mod change;
mod class;
mod declaration;
mod document;
mod evidence;
#[doc(hidden)]
pub mod export;
mod finding;
mod input;
pub mod intent;
mod json;
mod object;
mod outcome;
mod pattern;
mod pattern_index;
mod problem;
pub mod testing;

// The types and host functions of the WIT. The other modules add methods to these types.
#[doc(hidden)]
pub mod bindings {
    wit_bindgen::generate!({
        path: "wit",
        world: "check",
        pub_export_macro: true,
        export_macro_name: "export_world",
        additional_derives: [PartialEq, Eq, PartialOrd, Ord],
    });
}

pub use allow::{Allow, Allowances, Target};
pub use bindings::mergeproof::check::documents::Span;
pub use bindings::mergeproof::check::objects::{Object, Origin};
pub use bindings::mergeproof::check::plans::{
    Action, Change, FailedCheck, Identity, Path, Plan, Reference, Section, Step,
};
pub use bindings::mergeproof::check::repository::{Ancestry, ChangedFile, Difference, Fate};
pub use bindings::mergeproof::check::types::{Finding, Input, Outcome, Problem, Risk, Verdict};
pub use change::{Masked, Values, is_masked, show_path, value_at};
pub use class::{Class, Classes};
pub use declaration::{Declaration, Kind, Phase};
pub use document::Document;
pub use evidence::Evidence;
pub use json::{ValueExt, parse};
pub use pattern::Pattern;
pub use pattern_index::PatternIndex;
