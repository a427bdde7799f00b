//! What a check declares about itself: when it runs, and what its inputs must be.

use crate::bindings::mergeproof::check::declarations;

/// What each file of an input must be. The host refuses any other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A Terraform, OpenTofu or Pulumi plan.
    Plan,
    /// A plan, or the record of a run that judged one. A receipt or a bundle reaches the check as
    /// a document, in which the plan's values are digests.
    ReviewedPlan,
    /// A state, of which a check sees only the identities of the resources.
    State,
    /// Kubernetes objects.
    Objects,
    /// An intent.
    Intent,
    /// Any JSON or YAML.
    Data,
    /// A log, a diff or other text.
    Text,
}

/// When a check runs. A run is in the latest phase among its checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// While the pull request is open.
    BeforeMerge,
    /// Just before the apply.
    BeforeApply,
    /// Once the change is merged and applied.
    AfterMerge,
}

/// A check's phase, and the kinds of its inputs.
#[derive(Clone, Debug)]
pub struct Declaration {
    phase: Phase,
    kinds: Vec<(String, Kind)>,
}

impl Declaration {
    /// A check of this phase, whose inputs may be of any kind.
    pub fn new(phase: Phase) -> Self {
        Self {
            phase,
            kinds: Vec::new(),
        }
    }

    /// Says what the files of an input must be.
    pub fn input(mut self, name: &str, kind: Kind) -> Self {
        self.kinds.push((name.into(), kind));
        self
    }

    pub(crate) fn kind_of(&self, name: &str) -> Option<Kind> {
        let (_, kind) = self.kinds.iter().find(|(input, _)| input == name)?;
        Some(*kind)
    }

    pub(crate) fn send(&self) {
        declarations::phase(match self.phase {
            Phase::BeforeMerge => "before-merge",
            Phase::BeforeApply => "before-apply",
            Phase::AfterMerge => "after-merge",
        });
        for (name, kind) in &self.kinds {
            let word = match kind {
                Kind::Plan => "plan",
                Kind::ReviewedPlan => "reviewed-plan",
                Kind::State => "state",
                Kind::Objects => "objects",
                Kind::Intent => "intent",
                Kind::Data => "data",
                Kind::Text => "text",
            };
            declarations::input_kind(name, word);
        }
    }
}
