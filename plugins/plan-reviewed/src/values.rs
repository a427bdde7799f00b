//! Compares the values of a change that both plans have.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Path, Risk, Step, show_path};
use shared::codes::FindingCode;
use shared::comparison::{Difference, Kind, Node, place, some_of};

use crate::REVIEW_AGAIN;
use crate::codes::Code;
use crate::outline::{Subject, Work};
use crate::stack::Stack;

/// How an attribute departs from the review. The earliest that applies is reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    NewChange,
    NewValue,
    NewlySet,
    OldValue,
    NowUnknown,
    MaskedInOne,
}

type Faults = BTreeMap<Path, Fault>;

impl Stack<'_> {
    /// `has_identity` says whether the two are known to be about one object.
    pub fn compare_values(&mut self, reviewed: &Work, work: &Work, has_identity: bool) {
        let comparison = self.comparison(work);
        let mut faults = Faults::new();
        if work.removes() {
            // With no id, its attributes are all that say which object goes.
            let differences = comparison.at(&[], &reviewed.before, &work.before);
            let (deciding, others): (Vec<_>, Vec<_>) = differences
                .into_iter()
                .partition(|difference| !has_identity || steers_removal(&difference.path));
            self.sort_out(deciding, Fault::OldValue, work, &mut faults);
            self.note_changes(others, work);
        } else {
            for path in written_places(reviewed, work) {
                let differences = comparison.at(&path, &reviewed.after, &work.after);
                self.sort_out(differences, Fault::NewValue, work, &mut faults);
            }
            self.compare_edits(reviewed, work, &mut faults);
        }

        let mut is_as_reviewed = true;
        for (path, fault) in faults {
            if self.settings.ignore.covers(&work.address, &path) {
                self.trust.ignored.insert(place(&work.address, &path));
            } else {
                self.report(fault, &path, reviewed, work);
                is_as_reviewed = false;
            }
        }
        if is_as_reviewed && work.action == "update" {
            self.note_changes(comparison.at(&[], &reviewed.after, &work.after), work);
        }
    }

    /// A stale branch writes the very values that were reviewed, over ones that a later merge set.
    /// So each edit must have been one in the review too, and from the same old value.
    fn compare_edits(&mut self, reviewed: &Work, work: &Work, faults: &mut Faults) {
        if matches!(work.before, Node::Null) {
            return;
        }
        let reviewed_edits: BTreeSet<&[Step]> =
            reviewed.changed.iter().map(Vec::as_slice).collect();
        for path in &work.changed {
            let is_blank = work.before.at(path).is_unset() && work.after.at(path).is_unset();
            let was_unknown = matches!(reviewed.after.at(path), Node::Unknown);
            // What the provider computes, such as a time of modification, moves by itself.
            if is_blank || was_unknown && !self.is_configured(work, path) {
                continue;
            }
            if !was_unknown && !overlaps(&reviewed_edits, path) {
                faults.insert(path.clone(), Fault::NewChange);
                continue;
            }
            let differences = self
                .comparison(work)
                .at(path, &reviewed.before, &work.before);
            self.sort_out(differences, Fault::OldValue, work, faults);
        }
    }

    /// Adds the differences to the faults, or else to what is taken on trust.
    fn sort_out(
        &mut self,
        differences: Vec<Difference>,
        if_it_differs: Fault,
        work: &Work,
        faults: &mut Faults,
    ) {
        for Difference { path, kind } in differences {
            let fault = match kind {
                Kind::Differs | Kind::Filled | Kind::Respelt => if_it_differs,
                Kind::NowUnknown => Fault::NowUnknown,
                Kind::MaskedInOne => Fault::MaskedInOne,
                Kind::WasUnknown if self.is_newly_set(work, &path) => Fault::NewlySet,
                Kind::StillUnknown if !self.is_configured(work, &path) => continue,
                Kind::Reordered => {
                    self.trust.reordered.insert(place(&work.address, &path));
                    continue;
                }
                Kind::WasUnknown | Kind::StillUnknown => {
                    self.trust.were_unknown.insert(place(&work.address, &path));
                    continue;
                }
                Kind::Secret => {
                    self.trust.secrets.insert(place(&work.address, &path));
                    continue;
                }
            };
            let gravest = faults.entry(path).or_insert(fault);
            *gravest = fault.min(*gravest);
        }
    }

    /// Whether the code sets the attribute. Where the plan lacks its code, an update's edits count.
    pub fn is_configured(&self, work: &Work, path: &[Step]) -> bool {
        let by_code = match path.first() {
            Some(Step::Key(attribute)) => {
                self.current
                    .configures(&work.address, attribute, self.evidence)
            }
            _ => None,
        };
        by_code.unwrap_or(work.action == "update" && work.subject == Subject::Resource)
    }

    /// An attribute that the code leaves to the provider is unknown too. If the code sets it now,
    /// the value has not merely become known.
    fn is_newly_set(&self, work: &Work, path: &[Step]) -> bool {
        let Some(Step::Key(attribute)) = path.first() else {
            return false;
        };
        self.reviewed
            .configures(&work.address, attribute, self.evidence)
            == Some(false)
            && self
                .current
                .configures(&work.address, attribute, self.evidence)
                == Some(true)
    }

    fn report(&mut self, fault: Fault, path: &Path, reviewed: &Work, work: &Work) {
        let attribute = if path.is_empty() {
            "its value".into()
        } else {
            format!("`{}`", show_path(path))
        };
        let message = match fault {
            Fault::NewChange => {
                format!("the plan changes {attribute}, and the reviewed plan did not")
            }
            Fault::NewValue => format!("{attribute} would get another value than the reviewed one"),
            Fault::NewlySet => format!("the code sets {attribute}, and the reviewed code did not"),
            Fault::OldValue => format!(
                "{attribute} has changed since the review, and the plan would overwrite that"
            ),
            Fault::NowUnknown => format!("{attribute} was known at the review, and is not now"),
            Fault::MaskedInOne => format!("{attribute} is masked in only one of the two plans"),
        };
        let mut finding = match fault {
            Fault::NewChange | Fault::NewlySet => Code::NotReviewed.fail(&work.address, message),
            Fault::NewValue | Fault::OldValue => Code::OtherValue.fail(&work.address, message),
            Fault::NowUnknown | Fault::MaskedInOne => {
                Code::CannotCompare.unproven(&work.address, message)
            }
        };
        let (expected, actual) = match fault {
            Fault::OldValue => (&reviewed.before, &work.before),
            _ => (&reviewed.after, &work.after),
        };
        if fault == Fault::NewChange {
            finding = finding.detail("before", work.before.at(path).show());
        } else if !self.reviewed.is_digested && fault != Fault::MaskedInOne {
            finding = finding.detail("expected", expected.at(path).show());
        }
        // The value that one plan shows may be the secret that the other hides.
        if fault != Fault::MaskedInOne {
            finding = finding.detail("actual", actual.at(path).show());
        }
        self.findings
            .push(finding.risk(Risk::High).fix(REVIEW_AGAIN));
    }

    /// The apply leaves these alone, so they are no fault. The reviewer saw other values, though.
    fn note_changes(&mut self, differences: Vec<Difference>, work: &Work) {
        let mut attributes = BTreeSet::new();
        for Difference { path, kind } in differences {
            if kind == Kind::Differs && !self.settings.ignore.covers(&work.address, &path) {
                attributes.insert(show_path(&path));
            }
        }
        if !attributes.is_empty() {
            let message = format!(
                "the plan does not write these, but they have changed since the review: {}",
                some_of(&attributes)
            );
            self.findings
                .push(Code::ChangedSince.note(&work.address, message));
        }
    }

    /// A value that differs in every plan makes an update of its own in every plan.
    pub fn changes_only_what_is_ignored(&mut self, work: &Work) -> bool {
        let is_plain_update =
            work.effect == "update" && work.previous_address.is_none() && work.import.is_none();
        let ignore = &self.settings.ignore;
        let is_ignored = |path: &Path| ignore.covers(&work.address, path);
        if !is_plain_update || work.changed.is_empty() || !work.changed.iter().all(is_ignored) {
            return false;
        }
        let places = work.changed.iter().map(|path| place(&work.address, path));
        self.trust.ignored.extend(places);
        true
    }
}

/// Whether the attribute says which object an id means, or how much goes with the object.
fn steers_removal(path: &[Step]) -> bool {
    const STARTS: [&str; 9] = [
        "namespace",
        "region",
        "location",
        "zone",
        "skip_",
        "final_snapshot",
        "force_",
        "delete_",
        "deletion_",
    ];

    matches!(path.first(), Some(Step::Key(attribute)) if STARTS.iter().any(|start| attribute.starts_with(start)))
}

/// Where the two must end with the same values.
fn written_places(reviewed: &Work, work: &Work) -> BTreeSet<Path> {
    if work.makes_anew() {
        return BTreeSet::from([Path::new()]);
    }
    reviewed
        .changed
        .iter()
        .chain(&work.changed)
        .cloned()
        .collect()
}

/// Whether one of the paths is at, above or below this one.
fn overlaps(paths: &BTreeSet<&[Step]>, path: &[Step]) -> bool {
    let has_one_above = (0..=path.len()).any(|length| paths.contains(&path[..length]));
    let next = paths.range::<&[Step], _>(path..).next();
    has_one_above || next.is_some_and(|other| other.starts_with(path))
}
