//! Opens an earlier run's receipt or bundle that was given as evidence.

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::bundle;
use super::receipt::{self, Key, ReceiptFile, v1};
use crate::evidence::{Recorded, Source};
use crate::model::{Kind, Phase, ReceiptDigests, RunFacts, Verdict};
use crate::support::digest;

/// What a check gets in place of a reviewed plan. `wit/check.wit` promises these fields.
#[derive(Serialize)]
struct Review {
    verdict: Verdict,
    phase: Phase,
    stack: Option<String>,
    commit: Option<String>,
    signature: &'static str,
    plans: Vec<v1::Plan>,
}

/// `None` for any other file. `key` is `--key`.
pub fn open(
    source: &Source,
    kind: Kind,
    key: Option<&Key>,
    facts: &RunFacts,
) -> Result<Option<Recorded>> {
    if !matches!(kind, Kind::Plan | Kind::ReviewedPlan | Kind::Text) {
        return Ok(None);
    }
    let start = source.content.start(receipt::START_BYTES)?;
    if kind != Kind::Text && receipt::is_start_of_one(&start) {
        ensure!(
            kind == Kind::ReviewedPlan,
            "it is a receipt, which holds no values, and this input takes a plan; \
             give this file as `-e reviewed=FILE`"
        );
        return review_in_receipt(&source.content.whole()?, key).map(Some);
    }
    // A public key has no other use, so whoever gives one counts on a signature being checked.
    if kind == Kind::ReviewedPlan && key.is_some_and(|key| !key.can_sign()) {
        bail!("it is not a receipt, so --key cannot show who wrote it; give the signed receipt");
    }
    if !bundle::is_start_of_one(&start) {
        return Ok(None);
    }
    let saved = bundle::unpack(&source.content.whole()?)?;
    let (case, report) = saved.into_stack(facts.stack.as_deref())?;
    if kind != Kind::ReviewedPlan {
        refuse_relabelling(&case.facts, facts)?;
        return Ok(Some(Recorded::Evidence(case.evidence.to_masked()?)));
    }
    let review = Review {
        verdict: report.verdict,
        phase: Phase::of(&report),
        stack: case.facts.stack,
        commit: case.facts.commit,
        signature: "unverified",
        plans: receipt::digested_plans(&case.evidence)?,
    };
    review.recorded(None).map(Some)
}

/// A plan of one stack or commit must not be judged, and perhaps signed, as another's.
fn refuse_relabelling(saved: &RunFacts, now: &RunFacts) -> Result<()> {
    if let (Some(saved), Some(now)) = (&saved.stack, &now.stack) {
        ensure!(
            saved == now,
            "it is a bundle of the stack {saved}; give that of {now}"
        );
    }
    if let (Some(saved), Some(now)) = (&saved.commit, &now.commit) {
        ensure!(
            digest::is_same_commit(saved, now),
            "it is a bundle of commit {saved}; give that of {now}"
        );
    }
    Ok(())
}

fn review_in_receipt(bytes: &[u8], key: Option<&Key>) -> Result<Recorded> {
    let file = ReceiptFile::parse(bytes)?;
    if let Some(key) = key
        && let Some(why) = file.distrust(std::slice::from_ref(key))
    {
        bail!("{why}; give the receipt that the review signed, and the review's key as --key");
    }
    let receipt = file.open()?;
    let predicate = receipt.predicate;
    let review = Review {
        verdict: predicate.verdict,
        phase: predicate.phase,
        stack: predicate.stack,
        commit: predicate.commit,
        signature: if key.is_some() {
            "verified"
        } else {
            "unverified"
        },
        plans: predicate.plans,
    };
    review.recorded(Some(receipt.digests))
}

impl Review {
    fn recorded(self, receipt: Option<ReceiptDigests>) -> Result<Recorded> {
        ensure!(
            !self.plans.is_empty(),
            "the run that it records had no `plan`; give the record of the run that judged the plan"
        );
        Ok(Recorded::Review {
            document: serde_json::to_value(self)?,
            receipt,
        })
    }
}
