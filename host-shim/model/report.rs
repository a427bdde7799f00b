//! The report: the one thing that every format is rendered from.
//!
//! Its JSON is a released format. `docs/schemas/report.json` is generated from these types and
//! their comments, and a field may be added but never renamed or removed.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    ChangeView, CheckVerdict, Day, Delivery, EvidenceDigest, Finding, Kind, Level, Notice, Phase,
    Risk, RunFacts, StackReport, Verdict,
};

/// The result of a run. The same evidence, policy and components give the same report, byte for
/// byte.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// The worst verdict among the checks that count.
    pub verdict: Verdict,
    /// An error outside any check, or why nothing was judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// `--commit`.
    pub commit: Option<String>,
    /// `--stack`.
    pub stack: Option<String>,
    /// What `wait` followed with `--argocd`, `--flux` or `--kargo`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) delivery: Option<Delivery>,
    /// The highest risk among the findings.
    pub risk: Option<Risk>,
    /// The SHA-256 of the policy's text. For several files, it is that of their digests in hex, with a
    /// line feed after each.
    pub policy_sha256: Option<String>,
    /// The files that were judged.
    pub evidence: Vec<EvidenceDigest>,
    /// How many resources the plan creates, updates, deletes and so on. Absent when there is no
    /// plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<BTreeMap<String, usize>>,
    /// A digest of what the plan does, which is the same for any two plans of one change. Absent
    /// when there is no plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    /// In the order of the stacks' names, and then in the policy's.
    pub checks: Vec<CheckReport>,
    /// What the evidence leaves unproven, even on a pass.
    pub gaps: Vec<String>,
    /// The day by which waivers were judged, if one was dated and was used or had expired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) today: Option<Day>,
    /// The waivers and acceptances that lifted nothing, and the intents that fit no stack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) notices: Vec<Notice>,
    /// The change itself. Absent when there is no plan, and when `stacks` has a view of each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) view: Option<ChangeView>,
    /// Each stack of `--plan`, `--plans` and `--expect-stack`. The fields above then sum them up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) stacks: Vec<StackReport>,
}

/// The result of one check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckReport {
    /// Its id in the policy.
    pub id: String,
    /// The stack that it judged, in a report that has `stacks`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stack: Option<String>,
    /// Absent when the component did not load.
    pub component: Option<ComponentIdentity>,
    /// Whether it counts.
    pub level: Level,
    /// The worst verdict among the findings that count.
    pub verdict: CheckVerdict,
    /// Why it is an error, or was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// It is an error only because its evidence could not be gathered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) not_gathered: bool,
    /// When it runs, if it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) phase: Option<Phase>,
    /// The kinds of evidence that it cannot run without, as far as it declares them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) requires: Vec<String>,
    /// Who may accept its findings.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) owners: Vec<String>,
    /// How many things it looked at.
    pub examined: u64,
    /// In the order that the check gave them.
    pub findings: Vec<Finding>,
    /// What the check wrote to its log, for `--verbose`.
    #[serde(skip)]
    pub(crate) printed: String,
}

/// Which component judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ComponentIdentity {
    /// What it calls itself.
    pub name: String,
    /// Its semantic version.
    pub version: String,
    /// The SHA-256 of its file.
    pub sha256: String,
}

impl Report {
    pub(crate) const VERSION: u32 = 1;

    /// The report of a run that failed before any check could give a verdict.
    pub(crate) fn error(error: &anyhow::Error, facts: &RunFacts) -> Self {
        Self::not_judged(Verdict::Error, format!("{error:#}"), facts)
    }

    pub(crate) fn not_judged(verdict: Verdict, why: String, facts: &RunFacts) -> Self {
        Self {
            message: Some(why),
            ..Self::new(verdict, facts)
        }
    }

    /// A report with nothing in it yet.
    pub(crate) fn new(verdict: Verdict, facts: &RunFacts) -> Self {
        Self {
            version: Self::VERSION,
            verdict,
            message: None,
            commit: facts.commit.clone(),
            stack: facts.stack.clone(),
            delivery: facts.delivery.clone(),
            risk: None,
            policy_sha256: None,
            evidence: Vec::new(),
            changes: None,
            fingerprint: None,
            checks: Vec::new(),
            gaps: Vec::new(),
            today: None,
            notices: Vec::new(),
            view: None,
            stacks: Vec::new(),
        }
    }

    /// Whether it is an error that says nothing against the change, such as expired credentials.
    pub(crate) fn lacks_only_evidence(&self) -> bool {
        let is_against_it = |check: &CheckReport| match check.verdict {
            CheckVerdict::Error => !check.not_gathered,
            CheckVerdict::Fail => check.level == Level::Block,
            _ => false,
        };
        self.message.is_none()
            && self.checks.iter().any(|check| check.not_gathered)
            && !self.checks.iter().any(is_against_it)
    }
}

impl CheckReport {
    pub(crate) fn phase(&self) -> Phase {
        let was_after_merge = [
            "apply-finished",
            "exit-code",
            "revision-ancestry",
            "generation-settled",
            "cloud-ready",
        ];
        match self.phase {
            Some(declared) => declared,
            None if self.is_first_release_of(&was_after_merge) => Phase::AfterMerge,
            None => Phase::BeforeMerge,
        }
    }

    /// Whether it holds the change to an intent.
    pub(crate) fn requires_an_intent(&self) -> bool {
        self.requires.iter().any(|kind| kind == Kind::Intent.word())
            || self.is_first_release_of(&["plan-intent"])
    }

    /// Release 1.0.0's checks declare nothing, and its reports and bundles must still read as they
    /// did. No later check is known by its name.
    fn is_first_release_of(&self, names: &[&str]) -> bool {
        self.component.as_ref().is_some_and(|component| {
            component.version == "1.0.0" && names.contains(&component.name.as_str())
        })
    }
}
