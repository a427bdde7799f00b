//! Decides whether receipts tell one unbroken story for each stack.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::{Key, Receipt, ReceiptFile, v1};
use crate::model::{CheckVerdict, Level, Phase, Verdict};

/// What the reader wants the receipts to be about.
pub struct Expected {
    /// In lower-case hex.
    pub commit: Option<String>,
    pub stack: Option<String>,
    pub phases: Vec<Phase>,
}

pub struct Verification {
    /// Only of receipts whose signatures hold.
    pub chains: Vec<Chain>,
    pub faults: Vec<Fault>,
}

/// A receipt that no other follows, with those that lead to it. The earliest comes first.
pub struct Chain {
    pub links: Vec<Link>,
}

pub struct Link {
    /// Its file's name.
    pub label: String,
    pub receipt: Receipt,
}

pub struct Fault {
    /// A receipt's label, or a stack.
    pub subject: String,
    pub message: String,
}

impl Verification {
    pub fn verdict(&self) -> Verdict {
        if self.faults.is_empty() && !self.chains.is_empty() {
            Verdict::Pass
        } else {
            Verdict::Fail
        }
    }
}

/// `files` have their labels.
pub fn verify(
    files: Vec<(String, ReceiptFile)>,
    keys: &[Key],
    expected: &Expected,
) -> Result<Verification> {
    let mut faults = Vec::new();
    let mut links = BTreeMap::new();
    for (label, file) in files {
        if let Some(why) = file.distrust(keys) {
            faults.push(Fault::new(&label, why));
            continue;
        }
        let receipt = file.open().context(label.clone())?;
        links.insert(receipt.digests.statement.clone(), Link { label, receipt });
    }
    // Every chain through such a receipt would look broken, which would only hide the cause.
    if !faults.is_empty() {
        return Ok(Verification {
            chains: Vec::new(),
            faults,
        });
    }

    let chains = join(links, &mut faults);
    let is_whole = faults.is_empty();
    let mut last_by_stack = BTreeMap::new();
    for chain in &chains {
        faults.extend(chain.links.iter().filter_map(Link::failure));
        chain.check_steps(&mut faults);
        if !is_whole {
            continue;
        }
        chain.check_expected(expected, &mut faults);
        if let Some(other) = last_by_stack.insert(chain.stack(), chain.last()) {
            let message = format!(
                "it is for the same stack as {}, and neither follows the other; give the \
                 receipts of one run of the pipeline",
                other.label
            );
            faults.push(Fault::new(&chain.last().label, message));
        }
    }
    check_one_change(&chains, &mut faults);
    Ok(Verification { chains, faults })
}

/// `links` are by the digests of their statements.
fn join(mut links: BTreeMap<String, Link>, faults: &mut Vec<Fault>) -> Vec<Chain> {
    let given: BTreeSet<String> = links.keys().cloned().collect();
    let followed: BTreeSet<String> = links.values().filter_map(Link::earlier).collect();
    let mut chains = Vec::new();
    for last in given.difference(&followed) {
        let mut chain = Vec::new();
        let mut next = Some(last.clone());
        while let Some(link) = next.and_then(|digest| links.remove(&digest)) {
            next = link.earlier();
            if let Some(follows) = &link.predicate().follows
                && !links.contains_key(&follows.statement_sha256)
            {
                let is_given = given.contains(&follows.statement_sha256);
                faults.push(Fault::new(&link.label, broken(follows, is_given)));
            }
            chain.push(link);
        }
        chain.reverse();
        chains.push(Chain { links: chain });
    }
    chains.sort_by(|first, second| first.order().cmp(&second.order()));
    chains
}

fn broken(follows: &v1::Follows, is_given: bool) -> String {
    if is_given {
        return "another receipt follows the same one as it does; give the receipts of one run of \
                the pipeline"
            .into();
    }
    format!(
        "the receipt that it follows is missing, or another was swapped in for it; give the file \
         with the sha256 {}",
        follows.sha256
    )
}

/// Several stacks are one story only if they are about one commit.
fn check_one_change(chains: &[Chain], faults: &mut Vec<Fault>) {
    let mut with_commits = chains.iter().filter(|chain| chain.commit().is_some());
    let Some(first) = with_commits.next() else {
        return;
    };
    for chain in with_commits.filter(|chain| chain.stack() != first.stack()) {
        let commit = chain.commit().unwrap_or_default();
        if !first.is_about(commit) && !chain.is_about(first.commit().unwrap_or_default()) {
            let message = format!("it is for another commit than {}", first.last().label);
            faults.push(Fault::new(&chain.last().label, message));
        }
    }
}

impl Chain {
    pub fn last(&self) -> &Link {
        self.links.last().expect("a chain has a link")
    }

    pub fn stack(&self) -> Option<&str> {
        self.last().predicate().stack.as_deref()
    }

    /// The latest that any step names.
    pub fn commit(&self) -> Option<&str> {
        self.predicates()
            .rev()
            .find_map(|step| step.commit.as_deref())
    }

    pub fn predicates(&self) -> impl DoubleEndedIterator<Item = &v1::Predicate> {
        self.links.iter().map(Link::predicate)
    }

    /// A check that only warns lets its run pass, so a step counts only if a check of its own
    /// phase passed.
    pub fn shows(&self, phase: Phase) -> bool {
        let steps = self.predicates().filter(|step| step.phase == phase);
        let mut checks = steps.flat_map(|step| &step.checks);
        checks.any(|check| check.phase == phase && check.verdict == CheckVerdict::Pass)
    }

    fn order(&self) -> (Option<&str>, Phase, &str) {
        (
            self.stack(),
            self.last().predicate().phase,
            &self.last().label,
        )
    }

    fn is_about(&self, commit: &str) -> bool {
        self.commit()
            .is_some_and(|own| self.are_one_change(own, commit))
    }

    /// Whether they are one commit, or a pull request's head and its merge.
    fn are_one_change(&self, first: &str, second: &str) -> bool {
        let mut merges = self.predicates().filter_map(|step| step.merge.as_ref());
        let has_both = |merge: &v1::Merge| {
            let has = |commit| {
                is_same(&merge.head_commit, commit) || is_same(&merge.merge_commit, commit)
            };
            has(first) && has(second)
        };
        is_same(first, second) || merges.any(has_both)
    }

    fn check_steps(&self, faults: &mut Vec<Fault>) {
        for (position, link) in self.links.iter().enumerate().skip(1) {
            let problems = [
                link.other_stack(&self.links[position - 1]),
                link.out_of_order(&self.links[position - 1]),
                self.other_commit(position),
                self.other_plan(position),
            ];
            for message in problems.into_iter().flatten() {
                faults.push(Fault::new(&link.label, message));
            }
        }
    }

    fn other_commit(&self, position: usize) -> Option<String> {
        let commit = self.links[position].predicate().commit.as_deref()?;
        let mut before = self.links[..position].iter().rev();
        let earlier = before.find(|link| link.predicate().commit.is_some())?;
        let earlier_commit = earlier.predicate().commit.as_deref()?;
        if self.are_one_change(earlier_commit, commit) {
            return None;
        }
        Some(format!(
            "it is for commit {commit}, and {} is for another commit, {earlier_commit}. If one \
             was merged as the other, give the merged `pull-request` to the run after the merge",
            earlier.label
        ))
    }

    /// Each step's plan must be the one before it, or must have been held to that one.
    fn other_plan(&self, position: usize) -> Option<String> {
        let link = &self.links[position];
        let fingerprint = link.predicate().fingerprint.as_ref()?;
        let before = &self.links[..position];
        let Some(at) = before
            .iter()
            .rposition(|link| link.predicate().fingerprint.is_some())
        else {
            let message = "its plan was held to one that no earlier step judged; give the reviewed plan to the run before the merge";
            return (!link.predicate().reviewed.is_empty()).then(|| message.into());
        };
        let earlier = &self.links[at];
        // What another file's secrets mask can change a fingerprint, even of the same file.
        let is_same_plan = earlier.predicate().fingerprint.as_ref() == Some(fingerprint)
            && !link.shows_other_objects_than(earlier)
            || earlier.plan_files() == link.plan_files();

        let reviewed = &link.predicate().reviewed;
        let as_followed = self.links[at + 1].predicate().follows.as_ref();
        let mut whole_runs = vec![&earlier.receipt.digests.file];
        whole_runs.extend(as_followed.map(|follows| &follows.sha256));
        whole_runs.extend(&earlier.predicate().bundle_sha256);
        let was_held_to_it = matches!(&reviewed[..], [only] if whole_runs.contains(&only))
            || earlier.plan_files() == reviewed.iter().collect();
        if is_same_plan || was_held_to_it {
            return None;
        }
        Some(format!(
            "its plan is another than that of {}, and no check held the one to the other; run \
             plan-reviewed before the apply, and give later steps the plan that it passed",
            earlier.label
        ))
    }

    fn check_expected(&self, expected: &Expected, faults: &mut Vec<Fault>) {
        let last = self.last();
        if let Some(stack) = &expected.stack
            && self.stack() != Some(stack)
        {
            let message = format!(
                "it is for {}, and not for the stack {stack}",
                last.stack_in_words()
            );
            faults.push(Fault::new(&last.label, message));
        }
        if let Some(commit) = &expected.commit {
            for link in &self.links {
                let message = match &link.predicate().commit {
                    Some(own) if self.are_one_change(own, commit) => continue,
                    Some(own) => format!("it is for another commit, {own}, and not for {commit}"),
                    None => format!("it names no commit, so it may not be for {commit}"),
                };
                faults.push(Fault::new(&link.label, message));
            }
        }
        for &phase in &expected.phases {
            if !self.shows(phase) {
                let message = format!(
                    "the step {} is required and missing: no receipt in its chain shows a check \
                     of that phase passing",
                    phase.word()
                );
                faults.push(Fault::new(&last.label, message));
            }
        }
    }
}

impl Link {
    pub fn predicate(&self) -> &v1::Predicate {
        &self.receipt.predicate
    }

    /// The digest of the statement that it follows.
    fn earlier(&self) -> Option<String> {
        Some(self.predicate().follows.as_ref()?.statement_sha256.clone())
    }

    fn plan_files(&self) -> BTreeSet<&String> {
        let mut digests = BTreeSet::new();
        for subject in &self.receipt.subjects {
            if let ("plan", v1::Digest::Sha256(sha256)) = (subject.name.as_str(), &subject.digest) {
                digests.insert(sha256);
            }
        }
        digests
    }

    /// Two stacks' plans have one fingerprint if they only create the same things. This is the test
    /// that plan-reviewed makes: a third of the objects that both leave alone are others.
    fn shows_other_objects_than(&self, earlier: &Self) -> bool {
        let ([own], [other]) = (&self.predicate().plans[..], &earlier.predicate().plans[..]) else {
            return false;
        };
        let pairs = own
            .landmarks
            .iter()
            .filter_map(|(address, object)| Some((object, other.landmarks.get(address)?)));
        let (same, different): (Vec<_>, Vec<_>) = pairs.partition(|(object, its)| object == its);
        !different.is_empty() && different.len() * 2 >= same.len()
    }

    fn failure(&self) -> Option<Fault> {
        let step = self.predicate();
        if step.verdict == Verdict::Pass {
            return None;
        }
        let mut message = format!(
            "the step {} did not pass: it gave {}",
            step.phase.word(),
            step.verdict
        );
        for check in &step.checks {
            let counts = check.level == Level::Block || check.verdict == CheckVerdict::Error;
            if counts && check.verdict != CheckVerdict::Pass {
                message += &format!("; {}: {}", check.id, check.verdict);
            }
        }
        Some(Fault::new(&self.label, message))
    }

    fn other_stack(&self, earlier: &Self) -> Option<String> {
        if self.predicate().stack == earlier.predicate().stack {
            return None;
        }
        Some(format!(
            "it is for {}, and follows {}, which is for {}",
            self.stack_in_words(),
            earlier.label,
            earlier.stack_in_words()
        ))
    }

    fn out_of_order(&self, earlier: &Self) -> Option<String> {
        let (phase, earlier_phase) = (self.predicate().phase, earlier.predicate().phase);
        if phase >= earlier_phase {
            return None;
        }
        Some(format!(
            "the steps are out of order: it is {}, and follows {}, which is {}",
            phase.word(),
            earlier.label,
            earlier_phase.word()
        ))
    }

    fn stack_in_words(&self) -> String {
        match &self.predicate().stack {
            Some(stack) => format!("the stack {stack}"),
            None => "no named stack".into(),
        }
    }
}

impl Fault {
    fn new(subject: &str, message: String) -> Self {
        Self {
            subject: subject.into(),
            message,
        }
    }
}

/// Either may be abbreviated, though not to nothing.
fn is_same(first: &str, second: &str) -> bool {
    let length = first.len().min(second.len());
    length >= 7 && first.as_bytes()[..length].eq_ignore_ascii_case(&second.as_bytes()[..length])
}
