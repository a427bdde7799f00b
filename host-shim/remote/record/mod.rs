//! The validation record: what each run found for the pull request's current head, kept in one
//! comment, and the label that sums it up. Nothing here knows which forge holds the comment.

mod comment;
mod entry;
mod label;
mod version_1;

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use self::entry::Origin;
pub use self::entry::{Entry, WorkflowRun};
pub use self::label::Label;
use self::label::Standing;
use crate::model::{Delivery, Phase, Verdict};

/// Records on pull requests store this, so a field may be added but never renamed.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    entries: Vec<Entry>,
    /// The stacks that must have a result: those that were last stated, and any that have had one
    /// since, for whichever commit.
    expected: BTreeSet<Option<String>>,
    /// That of the write which last stated the expected stacks.
    stated: u64,
}

/// The state of a pull request, as far as its record depends on it.
pub struct Commits {
    pub head: String,
    /// While it is open, this is the commit of a trial merge.
    pub merge: Option<String>,
    pub is_merged: bool,
}

/// Where one stack stands, as `mergeproof github pending --json` gives it.
#[derive(Serialize)]
pub struct StackStanding {
    stack: Option<String>,
    /// The latest that has an entry.
    phase: Phase,
    verdict: Verdict,
    #[serde(flatten)]
    resumption: Option<Resumption>,
}

/// What a later run needs in order to finish a pending one.
#[derive(Serialize)]
struct Resumption {
    delivery: Delivery,
    /// With these two, whoever resumes can tell that their checks are the same.
    policy_sha256: Option<String>,
    checks: Vec<String>,
}

impl Commits {
    /// Whether the head or the merge commit has this id, which may be abbreviated.
    pub fn include(&self, commit: &str) -> bool {
        self.head.starts_with(commit) || self.is_merge(commit)
    }

    fn is_merge(&self, commit: &str) -> bool {
        self.merge
            .as_ref()
            .is_some_and(|merge| merge.starts_with(commit))
    }

    /// The phase of a run whose checks belong in `declared`. Only a run on the merged commit comes
    /// after the merge, and no such run comes before it.
    pub fn phase(&self, declared: Phase, commit: Option<&str>) -> Phase {
        let is_on_the_merge = self.is_merged && commit.is_none_or(|commit| self.is_merge(commit));
        let is_past_the_head =
            is_on_the_merge && commit.is_some_and(|it| !self.head.starts_with(it));
        match declared {
            Phase::AfterMerge if !is_on_the_merge => Phase::BeforeMerge,
            Phase::BeforeMerge if is_past_the_head => Phase::BeforeApply,
            _ => declared,
        }
    }
}

impl Record {
    /// Drops the entries that are for an earlier head. Their stacks stay expected.
    pub fn move_to(&mut self, commits: &Commits) {
        for entry in &mut self.entries {
            if entry.origin == Origin::Section && entry.serial == 0 {
                self.expected.insert(entry.stack().clone());
                tie_section(entry, commits);
            }
        }
        self.entries.retain(|entry| entry.head == commits.head);
    }

    /// Joins another comment's record to this one. Nothing is lost, whichever comes first.
    pub fn absorb(&mut self, other: Self) {
        if other.stated > self.stated {
            self.stated = other.stated;
            self.expected = other.expected;
        } else if other.stated == self.stated {
            self.expected.extend(other.expected);
        }
        self.insert(other.entries);
    }

    /// Adds the results of one write, and gives them as they were stored. `expected` replaces the
    /// stacks that are expected, unless it is empty. With no results, it says that those stacks are
    /// about to be judged again.
    pub fn write(
        &mut self,
        mut entries: Vec<Entry>,
        expected: &[String],
        commits: &Commits,
    ) -> Vec<Entry> {
        // The clock orders the write of a run that could not read the record.
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_millis() as u64;
        let serials = self.entries.iter().map(|entry| entry.serial);
        let serial = now.max(serials.fold(self.stated, u64::max) + 1);
        if entries.is_empty() {
            self.entries.retain(|entry| {
                let is_expected = entry
                    .stack()
                    .as_ref()
                    .is_some_and(|stack| expected.contains(stack));
                !(is_expected
                    && entry.phase == Phase::BeforeMerge
                    && entry.verdict() == Verdict::Pass)
            });
        }
        if !expected.is_empty() {
            self.stated = serial;
            self.expected = expected.iter().cloned().map(Some).collect();
            let is_wanted = |entry: &Entry| self.expected.contains(entry.stack());
            self.entries
                .retain(|it| it.origin != Origin::UntiedSection || is_wanted(it));
        }
        for entry in &mut entries {
            entry.serial = serial;
            entry.head = commits.head.clone();
        }
        self.insert(entries.clone());
        entries
    }

    fn insert(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            // A run that failed before it learnt its stacks is not itself a stack.
            if entry.stack().is_some() || !entry.was_not_judged() {
                self.expected.insert(entry.stack().clone());
            }
            if !self.includes(&entry) {
                self.entries
                    .retain(|own| !entry.supersedes(own) && !entry.repeats(own));
                self.entries.push(entry);
            }
        }
    }

    /// Whether it has this entry, or one that has taken its place.
    pub fn includes(&self, entry: &Entry) -> bool {
        let is_same = |own: &Entry| own.serial >= entry.serial && own.repeats(entry);
        self.entries
            .iter()
            .any(|own| own.supersedes(entry) || is_same(own))
    }

    fn counted(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(|entry| entry.origin != Origin::UntiedSection)
    }

    /// The entries that count, for each stack that has any or is expected to.
    fn by_stack(&self) -> BTreeMap<&Option<String>, Vec<&Entry>> {
        let mut by_stack: BTreeMap<_, Vec<&Entry>> = BTreeMap::new();
        by_stack.extend(self.expected.iter().map(|stack| (stack, Vec::new())));
        for entry in self.counted() {
            by_stack.entry(entry.stack()).or_default().push(entry);
        }
        by_stack
    }

    fn standing(&self) -> Standing {
        let stacks = self.by_stack().into_values();
        let worst = stacks.map(|entries| Standing::of(&entries)).max();
        worst.unwrap_or(Standing::Unreported)
    }

    pub fn label(&self) -> Label {
        self.standing().label()
    }

    pub fn stacks(&self) -> Vec<StackStanding> {
        let stacks = self.by_stack().into_values();
        let latest = stacks.filter_map(|entries| {
            entries
                .into_iter()
                .max_by_key(|it| (it.phase, it.verdict()))
        });
        latest.map(StackStanding::of).collect()
    }
}

/// Ties a section of version 1 to the head, if the commit that it names is still current.
fn tie_section(entry: &mut Entry, commits: &Commits) {
    let commit = (!entry.head.is_empty()).then_some(entry.head.as_str());
    if commit.is_some_and(|commit| !commits.include(commit)) {
        return;
    }
    // Nothing is pushed after the merge, so what was last written then is about the final head.
    if commit.is_none() && !commits.is_merged && entry.verdict() == Verdict::Pass {
        entry.origin = Origin::UntiedSection;
    }
    entry.phase = commits.phase(entry.phase, commit);
    entry.head = commits.head.clone();
    entry.serial = 1;
}

impl StackStanding {
    fn of(entry: &Entry) -> Self {
        // Anyone with write access can edit a comment, so the name is held to its form again.
        let delivery = entry.delivery.clone();
        let delivery = delivery.filter(|it| Delivery::parse(it.tool, &it.name).is_ok());
        Self {
            stack: entry.stack().clone(),
            phase: entry.phase,
            verdict: entry.verdict(),
            resumption: delivery.map(|delivery| Resumption {
                delivery,
                policy_sha256: entry.policy_sha256.clone(),
                checks: entry.part.checks.clone(),
            }),
        }
    }
}
