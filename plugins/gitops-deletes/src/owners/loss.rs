//! What an edit to an owner does to the objects that it deployed, and the finding for that.

use std::collections::BTreeSet;

use mergeproof_sdk::{Finding, Risk, Verdict};
use shared::codes::FindingCode;
use shared::masking::{self, Text};

use crate::codes::Code;

const MOVE_FIX: &str = "Undo the edit. If it is meant, move any data first, and add an `allow` \
                        entry with a reason to the policy.";
const RENDER_FIX: &str = "Render what it deploys, before and after, and check that too. \
                          `flux build` labels the objects so that they settle this. Otherwise add \
                          an `allow` entry with a reason to the policy.";
const GENERATE_FIX: &str = "Judge the output of `argocd appset generate` from before and after.";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Moves,
    /// Two names may be those of one cluster or namespace.
    MayMove,
    Reinstalls,
    /// The manifests do not show the chart's name.
    MayReinstall,
    Renames,
    /// It is up to the chart.
    MayRename,
    /// It deploys something else, or less.
    Drops,
    /// It most likely deploys the same objects.
    MayDrop,
    Forces,
    /// A patch edits an immutable field, under force.
    ForcesPatch,
    StopsGenerating,
}

/// What becomes of an object that the owner no longer deploys.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outlook {
    #[default]
    Pruned,
    /// The owner says that it does not prune.
    Abandoned,
    /// The manifests hold what it deploys, so each such object has a finding of its own.
    Shown,
}

struct Loss {
    effect: Effect,
    field: String,
    old: String,
    new: String,
}

/// The losses of one owner.
#[derive(Default)]
pub struct Losses {
    all: Vec<Loss>,
    pub outlook: Outlook,
}

impl Losses {
    pub fn push(&mut self, effect: Effect, field: &str, old: &str, new: &str) {
        self.all.push(Loss {
            effect,
            field: field.to_owned(),
            old: old.to_owned(),
            new: new.to_owned(),
        });
    }

    /// Adds a loss if the two values differ.
    pub fn compare(&mut self, effect: Effect, field: &str, old: &str, new: &str) {
        if old != new {
            self.push(effect, field, old, new);
        }
    }

    /// Adds a loss for each old item that is not among the new.
    pub fn missing(&mut self, field: &str, old: &BTreeSet<String>, new: &BTreeSet<String>) {
        for item in old.difference(new) {
            self.push(Effect::Drops, field, item, "");
        }
    }

    /// Adds the losses of one Application to those of the ApplicationSet that makes it.
    pub fn extend_from_template(&mut self, application: Self) {
        for mut loss in application.all {
            loss.field = format!("spec.template.{}", loss.field);
            if application.outlook == Outlook::Abandoned && loss.effect.needs_pruning() {
                loss.effect = Effect::MayDrop;
            }
            self.all.push(loss);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn depend_on_what_is_rendered(&self) -> bool {
        self.all.iter().any(|loss| loss.effect.can_be_shown())
    }

    /// One finding for each field and effect, however many items or Applications share it.
    pub fn findings(&self, subject: &str) -> Vec<Finding> {
        let mut seen = BTreeSet::new();
        let mut findings = Vec::new();
        for loss in &self.all {
            if seen.insert((loss.effect, &loss.field)) {
                findings.push(loss.finding(subject, self.outlook));
            }
        }
        findings
    }
}

impl Effect {
    fn needs_pruning(self) -> bool {
        matches!(self, Self::Drops | Self::MayDrop | Self::MayRename)
    }

    fn can_be_shown(self) -> bool {
        self.needs_pruning() || self == Self::ForcesPatch
    }

    fn code(self) -> Code {
        match self {
            Self::Moves | Self::MayMove | Self::Renames => Code::Relocated,
            Self::Reinstalls | Self::MayReinstall => Code::Relocated,
            Self::MayRename | Self::Drops | Self::MayDrop => Code::SourceChanged,
            Self::Forces => Code::Unprotected,
            Self::ForcesPatch => Code::Recreated,
            Self::StopsGenerating => Code::GeneratorChanged,
        }
    }

    fn verdict(self) -> Verdict {
        match self {
            Self::Moves | Self::Reinstalls | Self::Renames | Self::Forces => Verdict::Fail,
            _ => Verdict::Unproven,
        }
    }

    fn consequence(self) -> &'static str {
        match self {
            Self::Moves => "so what it deployed in the old place is deleted or abandoned",
            Self::MayMove => "and the manifests do not show that this is the same place",
            Self::Reinstalls => "so Flux uninstalls the release and installs a new one",
            Self::MayReinstall => "and if the chart's name differs, Flux uninstalls the release",
            Self::Renames => "so what it deployed under the old names is deleted or abandoned",
            Self::MayRename => "so the chart may rename its objects, which prunes the old ones",
            Self::Drops => "so whatever it no longer deploys is pruned",
            Self::MayDrop => "so it may no longer deploy all that it did",
            Self::Forces => "so an edit to an immutable field now deletes the object",
            Self::ForcesPatch => "so `spec.force` may delete the objects that the patch edits",
            Self::StopsGenerating => {
                "so it may stop generating some Applications, which would delete them"
            }
        }
    }

    fn fix(self) -> &'static str {
        match self {
            Self::StopsGenerating => GENERATE_FIX,
            Self::Forces => "Force only the objects that need it, with their own annotation.",
            _ if self.can_be_shown() => RENDER_FIX,
            _ => MOVE_FIX,
        }
    }
}

impl Loss {
    fn finding(&self, subject: &str, outlook: Outlook) -> Finding {
        let effect = self.effect;
        let edit = self.describe();
        if outlook == Outlook::Shown && effect.can_be_shown() {
            let message = format!("{edit}, and the manifests show what it then deploys");
            return effect.code().note(subject, message);
        }
        if outlook == Outlook::Abandoned && effect.needs_pruning() {
            let message = format!("{edit}, and does not prune what it no longer deploys");
            let finding = effect.code().unproven(subject, message);
            return finding.risk(Risk::Low).warning();
        }
        let message = format!("{edit}, {}", effect.consequence());
        let finding = effect.code().finding(effect.verdict(), subject, message);
        let finding = finding.fix(effect.fix());
        if matches!(effect, Effect::MayDrop | Effect::Forces) {
            return finding.risk(Risk::Low).warning();
        }
        // A masked value may be another spelling of the other one, or its default.
        if is_masked(&self.old) || is_masked(&self.new) {
            return masking::unproven(Code::Masked, subject, &self.field);
        }
        finding.risk(Risk::High)
    }

    fn describe(&self) -> String {
        let Self {
            field, old, new, ..
        } = self;
        match (old.is_empty(), new.is_empty()) {
            (true, true) => format!("changes `{field}`"),
            (true, false) => format!("adds `{new}` to `{field}`"),
            (false, true) => format!("removes `{old}` from `{field}`"),
            (false, false) => format!("changes `{field}` from `{old}` to `{new}`"),
        }
    }
}

/// Text that only looks masked is taken for masked too. That is safe, since neither answer passes.
pub fn is_masked(text: &str) -> bool {
    Text::new(text, true).is_masked()
}
