//! Waivers and acceptances, as reports hold them. Each lifts a finding, so that it does not count.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Day, Verdict};

/// The waiver that lifted a finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Waived {
    /// The finding's verdict without it.
    pub verdict: Verdict,
    /// Which one it is, such as `waiver 2 of policy.yaml`.
    pub name: String,
    pub reason: String,
    /// The last day on which it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires: Option<Day>,
}

/// The comment by which an owner accepted a finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Accepted {
    /// The finding's verdict without it.
    pub verdict: Verdict,
    /// The owner's login.
    pub by: String,
    pub reason: String,
    /// The pull request's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pull_request: Option<u64>,
}

/// A waiver or an acceptance that lifted nothing, or an intent for no stack of the run. It does not change the verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Notice {
    /// `unused-waiver`, `expired-waiver`, `unused-acceptance` or `unused-intent`.
    pub code: String,
    /// The waiver's name, the id that the comment gave, or the intent's `stack`.
    pub subject: String,
    /// For people. Its wording may change.
    pub message: String,
}

impl Notice {
    pub const UNUSED_INTENT: &str = "unused-intent";

    pub fn of_unused_intent(stack: String) -> Self {
        Self {
            code: Self::UNUSED_INTENT.into(),
            message: format!(
                "The intent for `{stack}` fits no stack of this run, so nothing shows that it is met"
            ),
            subject: stack,
        }
    }

    /// Each notice once, and none about something that is `in_use` for another stack.
    pub fn for_all<'a>(notices: impl Iterator<Item = &'a Self>, in_use: &[&str]) -> Vec<Self> {
        let mut seen = std::collections::BTreeSet::from_iter(in_use.iter().copied());
        let distinct = notices.filter(|notice| seen.insert(&notice.subject));
        distinct.cloned().collect()
    }
}
