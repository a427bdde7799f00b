//! What `mergeproof verify` prints: its verdict, and then each stack's story.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::engine::receipt::{Chain, Link, Verification, v1};
use crate::model::{CheckVerdict, Phase};
use crate::support::escape;

pub fn render(verification: &Verification) -> String {
    let verdict = verification.verdict().to_string().to_uppercase();
    let mut text = match verification.faults.len() {
        0 => {
            format!("{verdict}  every signature holds, every step passed, and no chain is broken\n")
        }
        _ => format!("{verdict}  the receipts do not prove this change\n"),
    };
    for fault in &verification.faults {
        text += &line(2, &format!("{}: {}", fault.subject, fault.message));
    }
    for chain in &verification.chains {
        text += &story(chain);
    }
    text
}

fn story(chain: &Chain) -> String {
    let mut text = String::from("\n");
    match chain.stack() {
        Some(stack) => text += &line(0, &format!("Stack {stack}")),
        None => text += "A stack with no name\n",
    }
    for sentence in [request(chain), approvals(chain), merges(chain)].concat() {
        text += &line(2, &sentence);
    }
    for link in &chain.links {
        text += &step(link);
    }
    let unproven = unproven(chain);
    if !unproven.is_empty() {
        text += "\n  Not proven\n";
    }
    for gap in unproven {
        text += &line(4, &format!("- {gap}"));
    }
    text
}

fn request(chain: &Chain) -> Vec<String> {
    let requests = || chain.predicates().map(|step| &step.request);
    let mut sentences = Vec::new();
    if let Some(login) = requests().find_map(|request| request.requested_by.as_ref()) {
        sentences.push(format!("Asked for by: {login}"));
    }
    if let Some(why) = requests().find_map(|request| request.why.as_ref()) {
        sentences.push(format!("Why:          {why}"));
    }
    if let Some(login) = requests().find_map(|request| request.author.as_ref()) {
        sentences.push(format!("Written by:   {login}"));
    }
    sentences
}

/// The fingerprint is that of the first plan that was judged for the approved commit.
fn approvals(chain: &Chain) -> Vec<String> {
    let mut sentences = BTreeSet::new();
    for v1::Approval {
        approved_by,
        commit,
    } in chain.predicates().flat_map(|step| &step.approvals)
    {
        let mut sentence = format!("Approved by:  {approved_by}, for commit {commit}");
        let is_for_it = |step: &&v1::Predicate| {
            step.commit
                .as_ref()
                .is_some_and(|own| commit.starts_with(own))
        };
        let mut of_commit = chain.predicates().filter(is_for_it);
        if let Some(fingerprint) = of_commit.find_map(|step| step.fingerprint.as_ref()) {
            sentence += &format!(", whose plan has the fingerprint {fingerprint}");
        }
        sentences.insert(sentence);
    }
    sentences.into_iter().collect()
}

fn merges(chain: &Chain) -> Vec<String> {
    let mut sentences = BTreeSet::new();
    for merge in chain.predicates().filter_map(|step| step.merge.as_ref()) {
        sentences.insert(format!(
            "Merged:       {} as {}",
            merge.head_commit, merge.merge_commit
        ));
    }
    sentences.into_iter().collect()
}

fn step(link: &Link) -> String {
    let step = link.predicate();
    let when = match step.phase {
        Phase::BeforeMerge => "Before the merge",
        Phase::BeforeApply => "Before the apply",
        Phase::AfterMerge => "After the merge",
    };
    let mut text = String::from("\n");
    text += &line(
        2,
        &format!("{when}: {} at {} ({})", step.verdict, step.time, link.label),
    );
    if let Some(commit) = &step.commit {
        text += &line(4, &format!("commit       {commit}"));
    }
    if let Some(fingerprint) = &step.fingerprint {
        text += &line(4, &format!("fingerprint  {fingerprint}"));
        text += &line(4, &format!("plan         {}", changes(step)));
    }
    if let Some(sha256) = &step.policy_sha256 {
        text += &line(4, &format!("policy       sha256 {sha256}"));
    }
    let mut names: Vec<&str> = link
        .receipt
        .subjects
        .iter()
        .map(|subject| subject.name.as_str())
        .collect();
    names.dedup();
    text += &line(4, &format!("evidence     {}", names.join(", ")));
    for check in &step.checks {
        text += &line(4, &format!("check        {}: {}", check.id, check.verdict));
    }
    for v1::Lifted {
        code,
        subject,
        lift,
        ..
    } in &step.waivers
    {
        text += &line(
            4,
            &format!(
                "waived       {subject} [{code}], by {}: {}",
                lift.name, lift.reason
            ),
        );
    }
    for v1::Lifted {
        code,
        subject,
        lift,
        ..
    } in &step.acceptances
    {
        text += &line(
            4,
            &format!(
                "accepted     {subject} [{code}], by {}: {}",
                lift.by, lift.reason
            ),
        );
    }
    text
}

fn changes(step: &v1::Predicate) -> String {
    const MOST_SHOWN: usize = 10;

    let all: Vec<&v1::Change> = step.plans.iter().flat_map(|plan| &plan.changes).collect();
    let mut shown = Vec::new();
    for change in all.iter().take(MOST_SHOWN) {
        let action = match change.action.as_str() {
            "no-op" if change.imported => "import",
            "no-op" if change.previous_address.is_some() => "move",
            action => action,
        };
        shown.push(format!("{action} {}", change.address));
    }
    match all.len() - shown.len() {
        _ if all.is_empty() => "no changes".into(),
        0 => shown.join(", "),
        more => format!("{}, and {more} more", shown.join(", ")),
    }
}

fn unproven(chain: &Chain) -> Vec<String> {
    let mut gaps = Vec::new();
    if chain.predicates().all(|step| step.approvals.is_empty()) {
        gaps.push("No receipt records an approval".into());
    }
    for &phase in Phase::VARIANTS {
        if !chain.shows(phase) {
            gaps.push(format!(
                "No receipt shows the step {} passing",
                phase.word()
            ));
        }
    }
    for step in chain.predicates() {
        let phase = step.phase.word();
        if step.commit.is_none() {
            gaps.push(format!("{phase}: The receipt names no commit"));
        }
        gaps.extend(step.gaps.iter().map(|gap| format!("{phase}: {gap}")));
        for check in &step.checks {
            if check.verdict == CheckVerdict::Skipped {
                gaps.push(format!("{phase}: {} was skipped", check.id));
            }
            for v1::Finding {
                code,
                verdict,
                subject,
            } in &check.findings
            {
                gaps.push(format!(
                    "{phase}: {} gave {verdict} [{code}] for {subject}",
                    check.id
                ));
            }
        }
    }
    gaps
}

/// Whoever wrote the change chose some of this text, so it is kept to its line.
fn line(indent: usize, text: &str) -> String {
    format!("{:indent$}{}\n", "", escape::line(text))
}
