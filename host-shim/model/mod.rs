//! The plain data that the other layers pass to each other.

mod changes;
mod check;
mod day;
mod delivery;
mod evidence;
mod facts;
mod finding;
mod kind;
mod lift;
mod phase;
mod plan;
mod report;
mod stacks;
mod verdict;
mod view;

pub use self::changes::{ChangeSummary, Effect};
pub use self::check::{Description, Input, Need, Outcome, Problem};
pub use self::day::Day;
pub use self::delivery::{Delivery, DeliveryTool};
pub use self::evidence::{
    Ancestry, ChangedFile, Difference, Document, EvidenceDigest, EvidenceFile, Fate, Form, Holds,
    MaskedJson, Object, ReceiptDigests, Span,
};
pub use self::facts::RunFacts;
pub use self::finding::Finding;
pub use self::kind::Kind;
pub use self::lift::{Accepted, Notice, Waived};
pub use self::phase::Phase;
pub use self::plan::{
    Action, Change, FailedCheck, Identity, Path, Plan, Reference, Section, Step, Values,
};
pub use self::report::{CheckReport, ComponentIdentity, Report};
pub use self::stacks::StackReport;
pub use self::verdict::{CheckVerdict, Level, Risk, Verdict};
pub use self::view::{AttributeView, ChangeView, ResourceView, ShowValues};
