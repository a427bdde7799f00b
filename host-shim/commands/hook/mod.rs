//! `mergeproof hook stop`: keeps a coding agent working until its plan passes, or until it is
//! plainly stuck.

mod session;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::session::{Reply, Session};
use super::arguments::{EvidenceArgs, GatherArgs, PolicyArgs};
use super::judging::{Judged, Judging};
use super::output::print;
use super::progress::Progress;
use super::round::Gatherer;
use super::stacks::Stacks;
use crate::engine::Gate;
use crate::evidence::{Source, TimeLimit, code};
use crate::model::Report;
use crate::render;
use crate::support::{files, limits, process};

/// Stands in for an intent's file that does not exist yet. It allows no change.
const NO_INTENT: &str = "version: 1\nsummary: There is no intent yet, so nothing may change\n";

#[derive(clap::Subcommand)]
pub enum Hook {
    /// Block an agent from stopping until a fresh plan passes. Reads the Stop event on standard
    /// input
    Stop(Stop),
}

#[derive(clap::Args)]
pub struct Stop {
    #[command(flatten)]
    gathering: GatherArgs,
    /// Judge each stack that the branch touches since it left this ref. With none, the agent may stop
    #[arg(long, value_name = "REF")]
    changed_since: Option<String>,
    /// Where attempts are remembered [default: ~/.local/state/mergeproof]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    #[command(flatten)]
    evidence: EvidenceArgs,
    #[command(flatten)]
    policy: PolicyArgs,
}

/// One try at stopping.
struct Attempt {
    /// The digests of the policy and the components, which the agent must not change. `None` if they
    /// could not be read.
    criteria: Option<String>,
    /// The text of the intents. `None` if there is none, or none could be read.
    intent: Option<String>,
    report: Report,
}

impl Stop {
    /// An error here exits with 2, which also blocks the stop.
    pub fn run(&self) -> Result<u8> {
        let gathers = &self.gathering.gathers;
        let touched = self
            .changed_since
            .as_deref()
            .map(code::touched_stacks)
            .transpose()?;
        let has_no_infrastructure = touched.as_ref().is_some_and(Vec::is_empty);
        let stacks = Stacks::new(&self.evidence, gathers, touched.unwrap_or_default())?;
        let own_files = stacks.list.iter().flat_map(|stack| &stack.files);
        ensure!(
            own_files
                .chain(&stacks.shared)
                .all(|(name, _)| name != "plan"),
            "a plan file may be stale; give the plan as --gather plan=COMMAND"
        );
        ensure!(
            !gathers.is_empty(),
            "give the plan as --gather plan=COMMAND"
        );
        let event = files::read(Path::new("-"), limits::POLICY_BYTES)?;
        let session = Session::new(&self.state_folder(), &event, gathers)?;
        if has_no_infrastructure && !stacks.are_listed {
            session.forget();
            return print(&render::json(&Reply::Allow {}));
        }

        process::catch_interrupts()?;
        let attempt = self.attempt(&stacks).unwrap_or_else(|error| Attempt {
            criteria: None,
            intent: None,
            report: Report::error(&error, &self.evidence.facts()),
        });
        print(&render::json(&session.reply_to(attempt)?))
    }

    fn state_folder(&self) -> PathBuf {
        if let Some(folder) = &self.state {
            return folder.clone();
        }
        match std::env::var_os("HOME") {
            Some(home) => Path::new(&home).join(".local/state/mergeproof"),
            None => std::env::temp_dir().join("mergeproof"),
        }
    }

    fn attempt(&self, stacks: &Stacks) -> Result<Attempt> {
        let shared = stacks.shared.iter().cloned();
        let (unwritten, present): (Vec<_>, Vec<_>) =
            shared.partition(|(name, path)| name == "intent" && !path.exists());
        let mut request = self.evidence.request(&self.policy, &present)?;
        for (name, path) in unwritten {
            request
                .sources
                .push(Source::new(&name, &files::label(&path), NO_INTENT.into()));
        }
        let judging = Judging::new(stacks, request.with_files_held()?, &[])?;
        let progress = Progress::start();
        let limit = TimeLimit::of_gather(self.gathering.gather_timeout);
        let (report, intents) = judging.run(
            limits::GATHERS_AT_ONCE,
            |request, stack| {
                let gatherer = Gatherer {
                    request,
                    gate: &judging.gate,
                    gathers: &stack.gathers,
                    progress: &progress,
                    folder: None,
                    follower: None,
                };
                let round = gatherer.round(&|| limit, &BTreeSet::new())?;
                Ok((round.case, round.report))
            },
            |judged| Ok(intents_of(&judged)),
        );
        let mut intents: BTreeSet<String> = intents.into_iter().flatten().collect();
        intents.remove(NO_INTENT);
        Ok(Attempt {
            criteria: Some(criteria(&judging.gate)),
            intent: (!intents.is_empty()).then(|| Vec::from_iter(intents).join("---\n")),
            report,
        })
    }
}

fn intents_of(judged: &Judged) -> Vec<String> {
    let documents = judged.case.evidence.documents("intent");
    documents.iter().map(|intent| intent.text.clone()).collect()
}

fn criteria(gate: &Gate) -> String {
    let mut digests = gate.policy.sha256().unwrap_or_default();
    for check in &gate.checks {
        digests += &check.wasm.sha256;
    }
    digests
}
