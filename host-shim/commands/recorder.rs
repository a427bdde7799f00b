//! Makes a run's bundle and receipts. Each stack's part is taken while its evidence is still held.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::Request;
use super::judging::{Judged, Judging};
use super::output::Records;
use super::receipts::ReceiptArgs;
use super::stacks::{PLACEHOLDER, Stack, Stacks};
use crate::engine::receipt::{Key, v1::Statement};
use crate::engine::{Case, Gate, bundle, receipt};
use crate::model::{ReceiptDigests, Report, Verdict};
use crate::support::digest;

pub struct Recorder {
    wants_bundle: bool,
    are_stacks_listed: bool,
    receipt: Option<PathBuf>,
    pub key: Option<Key>,
    /// By the stack's name.
    follows: BTreeMap<Option<String>, ReceiptDigests>,
}

/// What is kept of one stack.
struct Kept {
    /// The whole bundle, or this stack's part of it.
    bundle: Option<Vec<u8>>,
    receipt: Option<(PathBuf, Statement)>,
    was_given_a_receipt: bool,
}

impl Recorder {
    pub fn new(wants_bundle: bool, flags: &ReceiptArgs, stacks: &Stacks) -> Result<Self> {
        let mut paths = flags.receipt.iter().chain(&flags.follows);
        ensure!(
            stacks.list.len() == 1
                || paths.all(|path| path.to_string_lossy().contains(PLACEHOLDER)),
            "each stack has receipts of its own, so put {PLACEHOLDER} in the paths of --receipt and --follows"
        );
        let key = flags.key()?;
        let mut follows = BTreeMap::new();
        for stack in &stacks.list {
            follows.extend(flags.follows(stack)?.map(|it| (stack.name.clone(), it)));
        }
        Ok(Self {
            wants_bundle,
            are_stacks_listed: stacks.are_listed,
            receipt: flags.receipt.clone(),
            key,
            follows,
        })
    }

    /// Judges the stacks with `judge`, and gives their report and their records.
    pub fn record(
        &self,
        judging: &Judging,
        at_once: usize,
        judge: impl Fn(&Request, &Stack) -> Result<(Case, Report)> + Sync,
    ) -> Result<(Report, Records)> {
        let gate = &judging.gate;
        let (report, mut kept) = judging.run(at_once, judge, |judged| self.keep(gate, &judged));
        let has_use_for_key =
            self.receipt.is_some() || kept.iter().any(|it| it.was_given_a_receipt);
        ensure!(
            self.key.is_none() || has_use_for_key || report.verdict != Verdict::Pass,
            "--key has nothing to sign or to check; give --receipt, or a receipt as `reviewed`"
        );

        let mut records = Records::default();
        let mut parts = kept.iter_mut().filter_map(|kept| kept.bundle.take());
        if self.wants_bundle && self.are_stacks_listed {
            records.bundle = Some(bundle::pack_stacks(gate, &report, parts)?);
        } else {
            records.bundle = parts.next();
        }
        let bundle_sha256 = records.bundle.as_deref().map(digest::sha256);
        for (path, mut statement) in kept.into_iter().filter_map(|kept| kept.receipt) {
            statement.predicate.bundle_sha256 = bundle_sha256.clone();
            records
                .receipts
                .push((path, statement.to_file(self.key.as_ref())?));
        }
        Ok((report, records))
    }

    fn keep(&self, gate: &Gate, judged: &Judged) -> Result<Kept> {
        let &Judged {
            stack,
            case,
            report,
        } = judged;
        let mut kept = Kept {
            bundle: None,
            receipt: None,
            was_given_a_receipt: !case.evidence.receipts.is_empty(),
        };
        if self.wants_bundle && self.are_stacks_listed {
            kept.bundle = Some(bundle::pack_case(case)?);
        } else if self.wants_bundle {
            kept.bundle = Some(bundle::pack(gate, case, report)?);
        }
        if let Some(path) = &self.receipt {
            let run = receipt::Run {
                gate,
                case,
                report,
                follows: self.follows.get(&stack.name).cloned(),
                time: SystemTime::now(),
            };
            let own_path = stack.fill_in(path);
            // A stack's name may have folders in it.
            if own_path != *path
                && let Some(folder) = own_path.parent()
            {
                std::fs::create_dir_all(folder)
                    .context("cannot make the folder for its receipt")?;
            }
            kept.receipt = Some((own_path, run.statement()?));
        }
        Ok(kept)
    }
}
