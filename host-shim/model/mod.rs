//! The plain data that the other layers pass to each other.

mod changes;
mod check;
mod delivery;
mod evidence;
mod facts;
mod finding;
mod kind;
mod phase;
mod plan;
mod report;
mod verdict;

pub use self::changes::{ChangeSummary, Effect};
pub use self::check::{Description, Input, Need, Outcome, Problem};
pub use self::delivery::{Delivery, DeliveryTool};
pub use self::evidence::{
    Ancestry, ChangedFile, Difference, Document, EvidenceDigest, EvidenceFile, Fate, Form, Holds,
    MaskedJson, Object, ReceiptDigests, Span,
};
pub use self::facts::RunFacts;
pub use self::finding::Finding;
pub use self::kind::Kind;
pub use self::phase::Phase;
pub use self::plan::{
    Action, Change, FailedCheck, Identity, Path, Plan, Reference, Section, Step, Values,
};
pub use self::report::{CheckReport, ComponentIdentity, Report};
pub use self::verdict::{CheckVerdict, Level, Risk, Verdict};
