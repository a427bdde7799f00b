//! Reviewed work that the plan lacks. It passes only if the plan shows it to be done already.

use mergeproof_sdk::{Finding, Path, Risk, show_path};
use shared::codes::FindingCode;
use shared::comparison::{Comparison, Difference, Kind, Node, Tally, place};

use crate::codes::Code;
use crate::outline::{Subject, Work};
use crate::stack::Stack;

const CHECK_THE_CODE: &str = "Check that this is the merged code, and the right stack. If the \
                              work was dropped on purpose, have this plan reviewed.";

impl Stack<'_> {
    pub fn check_missing_work(&mut self, missing: &[&Work]) {
        // Objects that exist come first, since they may show that this is the right stack.
        let (absences, others): (Vec<&Work>, Vec<&Work>) = missing
            .iter()
            .partition(|work| work.removes() || work.subject != Subject::Resource);
        for reviewed in others {
            if !self.changes_only_what_is_ignored(reviewed) {
                let finding = self.find_result(reviewed);
                self.findings.push(finding);
            }
        }
        for reviewed in absences {
            if !self.changes_only_what_is_ignored(reviewed) {
                let finding = self.find_absence(reviewed);
                self.findings.extend(finding);
            }
        }
    }

    /// For work that leaves an object behind.
    fn find_result(&mut self, reviewed: &Work) -> Finding {
        let Some(change) = self.current.unchanged.get(&reviewed.address) else {
            if self.lists_every_object() {
                return not_done(reviewed, "does not list it at all");
            }
            return cannot_tell(reviewed, "does not list the objects that it leaves alone");
        };
        let existing = Work::of_change(
            change,
            Subject::Resource,
            &self.current.random_names,
            self.evidence,
        );
        let comparison = Comparison {
            is_live: true,
            ..self.comparison(reviewed)
        };

        if reviewed.action == "replace" {
            let is_old_object =
                Tally::default().add(comparison, &reviewed.object, &existing.object);
            if is_old_object != Some(false) && !has_cause_for_replace(reviewed) {
                return not_done(reviewed, "does not show that it has been replaced");
            }
        } else if self
            .tally
            .add(comparison, &reviewed.object, &existing.object)
            == Some(false)
        {
            return not_done(reviewed, "has another object at this address");
        }

        let whole = [Path::new()];
        let written = if reviewed.makes_anew() {
            &whole[..]
        } else {
            &reviewed.changed
        };
        for path in written {
            for difference in comparison.at(path, &reviewed.after, &existing.after) {
                if !self.is_as_written(&difference, reviewed) {
                    let attribute = show_path(&difference.path);
                    return not_done(reviewed, &format!("shows another value of `{attribute}`"));
                }
            }
        }
        already_done(reviewed)
    }

    fn is_as_written(&mut self, difference: &Difference, reviewed: &Work) -> bool {
        let Difference { path, kind } = difference;
        let places = match kind {
            _ if self.settings.ignore.covers(&reviewed.address, path) => &mut self.trust.ignored,
            Kind::WasUnknown | Kind::StillUnknown if !self.is_configured(reviewed, path) => {
                return true;
            }
            Kind::WasUnknown | Kind::StillUnknown => &mut self.trust.were_unknown,
            Kind::Reordered => &mut self.trust.reordered,
            Kind::Secret => &mut self.trust.secrets,
            // The value that the review cleared is still there.
            Kind::Filled if !reviewed.before.at(path).is_unset() && !reviewed.makes_anew() => {
                return false;
            }
            Kind::Filled | Kind::Respelt => &mut self.trust.normalised,
            Kind::Differs | Kind::NowUnknown | Kind::MaskedInOne => return false,
        };
        places.insert(place(&reviewed.address, path));
        true
    }

    /// For work that leaves nothing in a later plan. Any other stack's plan lacks it too.
    fn find_absence(&mut self, reviewed: &Work) -> Option<Finding> {
        if reviewed.subject == Subject::Action {
            return Some(cannot_tell(reviewed, "cannot show that an action has run"));
        }
        if reviewed.deposed.is_none() && self.current.unchanged.contains_key(&reviewed.address) {
            return Some(not_done(reviewed, "leaves it in place"));
        }
        if !self.lists_every_object() {
            return Some(cannot_tell(
                reviewed,
                "does not list the objects that it leaves alone",
            ));
        }
        if !self.tally.shows_same_stack() && !self.has_found_created_object() {
            return Some(cannot_tell(
                reviewed,
                "has no object that shows it to be of the same stack",
            ));
        }
        if reviewed.subject == Subject::Output {
            self.trust.outputs.insert(reviewed.address.clone());
            return None;
        }
        Some(already_done(reviewed))
    }

    /// A first apply has no earlier objects, so only the ones that it created can tie the plans.
    fn has_found_created_object(&self) -> bool {
        let is_first_apply = self.reviewed.landmarks.is_empty()
            && self
                .reviewed
                .work
                .iter()
                .all(|work| work.action == "create");
        let mut codes = self.findings.iter().map(|finding| finding.code.as_str());
        let has_other_work = !self.current.work.is_empty();
        is_first_apply && (has_other_work || codes.any(|code| code == Code::AlreadyDone.word()))
    }

    /// A Pulumi preview leaves out what stays the same, and `-target` what was not targeted.
    fn lists_every_object(&self) -> bool {
        self.current.is_complete && !self.is_pulumi()
    }
}

/// Whether some attribute forced the replace, so that its new value shows the replace to be done or
/// needless. A tainted object, or one named with `-replace`, looks the same afterwards.
fn has_cause_for_replace(reviewed: &Work) -> bool {
    let mut causes = reviewed.replace_paths.iter();
    causes.any(|path| {
        !matches!(
            reviewed.after.at(path),
            Node::Leaf {
                is_secret: true,
                ..
            }
        )
    })
}

fn already_done(reviewed: &Work) -> Finding {
    let message = format!(
        "the plan shows that the reviewed {} is done",
        reviewed.describe()
    );
    Code::AlreadyDone.note(&reviewed.address, message)
}

fn not_done(reviewed: &Work, why: &str) -> Finding {
    Code::NotDone
        .fail(&reviewed.address, lacks(reviewed, why))
        .risk(Risk::Medium)
        .fix(CHECK_THE_CODE)
}

fn cannot_tell(reviewed: &Work, why: &str) -> Finding {
    Code::NotDone
        .unproven(&reviewed.address, lacks(reviewed, why))
        .fix(CHECK_THE_CODE)
}

fn lacks(reviewed: &Work, why: &str) -> String {
    format!(
        "the plan lacks the reviewed {}, and {why}",
        reviewed.describe()
    )
}
