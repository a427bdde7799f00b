//! Where one object stands, and the finding that says so.

use mergeproof_sdk::{Finding, Risk};
use shared::codes::FindingCode;
use shared::kubernetes::{Condition, Metadata};
use shared::masking;

use crate::codes::Code;

/// From best to worst. A rule's `then` names one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Pass,
    Pending,
    /// Its status says nothing that can be read, though it may later.
    #[serde(skip)]
    Unreadable,
    /// A field that decides is masked. The reason is the name of that field.
    #[serde(skip)]
    Masked,
    /// A person must act.
    Unproven,
    /// It is failing, in a way that can clear by itself.
    Retry,
    Fail,
}

/// A standing and the reason for it. A pass has a reason only if it leaves a gap, which that is.
pub struct State {
    pub standing: Standing,
    pub why: String,
}

impl Standing {
    pub fn because(self, why: impl Into<String>) -> State {
        State {
            standing: self,
            why: why.into(),
        }
    }

    /// This standing on the word of a condition. A condition that was written for an earlier
    /// generation is pending instead, even if it reports a failure.
    pub fn unless_stale(self, condition: &Condition, metadata: &Metadata) -> State {
        match State::if_stale(metadata, condition.observed_generation()) {
            Some(stale) => stale,
            None if self == Self::Pass => State::settled(),
            None => self.because(condition.to_string()),
        }
    }
}

impl State {
    pub fn settled() -> Self {
        Standing::Pass.because("")
    }

    /// Pending, if `observed` is an earlier generation than the object's.
    pub fn if_stale(metadata: &Metadata, observed: Option<i64>) -> Option<Self> {
        let stale = metadata.stale_generation(observed)?;
        Some(Standing::Pending.because(format!(
            "its status is for generation {}, not {}",
            stale.observed, stale.current
        )))
    }

    pub fn awaiting_condition(name: &str) -> Self {
        Standing::Pending.because(format!("it has no {name} condition yet"))
    }

    /// The first of the worst, or `None` if there are none.
    pub fn worst(states: Vec<Self>) -> Option<Self> {
        let worst = states.iter().map(|state| state.standing).max()?;
        states.into_iter().find(|state| state.standing == worst)
    }

    /// A settled object has no finding.
    pub fn finding(self, subject: &str) -> Option<Finding> {
        let why = self.why;
        let finding = match self.standing {
            Standing::Pass => return None,
            Standing::Pending => Code::NotSettled.pending(subject, why),
            Standing::Unreadable => {
                let fix = "Say how to read this kind under `kinds` in the policy, or list the \
                           object under `ignore`.";
                let finding = Code::UnreadableStatus.unproven(subject, why);
                finding.retryable().fix(fix)
            }
            Standing::Masked => masking::unproven(Code::Masked, subject, &why),
            Standing::Unproven => Code::NeedsAPerson.unproven(subject, why),
            Standing::Retry => Code::Failed.fail(subject, why).risk(Risk::High).retryable(),
            Standing::Fail => Code::Failed.fail(subject, why).risk(Risk::High),
        };
        Some(finding)
    }
}
