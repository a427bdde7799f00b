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
use crate::evidence::code::{self, Survey};
use crate::evidence::{Evidence, Source, TimeLimit};
use crate::model::{Kind, Report, RunFacts};
use crate::render;
use crate::support::{escape, files, limits, pattern, process};

/// Starts what stands in for an intent's file that does not exist yet. It allows no change.
const NO_INTENT: &str =
    "version: 1\nsummary: >-\n  There is no intent yet, so nothing may change. Write one in";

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
    /// The text of the intents, which is empty if there is none. `None` if it could not be read.
    intent: Option<String>,
    report: Report,
}

impl Stop {
    /// An error here exits with 2, which also blocks the stop.
    pub fn run(&self) -> Result<u8> {
        let gathers = &self.gathering.gathers;
        let survey = self
            .changed_since
            .as_deref()
            .map(code::survey)
            .transpose()?;
        let to_plan = survey.iter().flat_map(|survey| self.stacks_to_plan(survey));
        let stacks = Stacks::new(&self.evidence, gathers, to_plan.collect())?;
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
        let mut reply = Reply::Allow {};
        if survey.is_none() || stacks.are_listed {
            process::catch_interrupts()?;
            let attempt = self.attempt(&stacks).unwrap_or_else(|error| Attempt {
                criteria: None,
                intent: None,
                report: Report::error(&error, &self.evidence.facts()),
            });
            reply = session.reply_to(attempt)?;
        }
        let unplanned = survey.map(|survey| survey.unplanned).unwrap_or_default();
        print(&render::json(&reply.telling_of(&unplanned)))
    }

    /// An intent may expect a change that the agent never made, so the stacks that it is for are
    /// planned too.
    fn stacks_to_plan(&self, survey: &Survey) -> Vec<String> {
        let mut files = self.evidence.files();
        files.retain(|(name, _)| name == "intent");
        // What is wrong with an intent is for the run to say.
        let sources = Source::read_all(&files).unwrap_or_default();
        let intents =
            Evidence::read(&sources, Kind::of_name, &RunFacts::default()).unwrap_or_default();
        let patterns = intents.stacks_of_intents();
        let is_for_all =
            patterns.is_empty() && survey.touched.is_empty() && intents.intent_expects_anything();

        let mut stacks = survey.all.clone();
        stacks.retain(|stack| {
            is_for_all
                || survey.touched.contains(stack)
                || patterns.iter().any(|it| pattern::matches(it, stack))
        });
        stacks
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
            let label = files::label(&path);
            let stand_in = format!("{NO_INTENT} {}\n", escape::line(&label));
            request
                .sources
                .push(Source::new(&name, &label, stand_in.into()));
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
        let was_read = !intents.is_empty();
        let mut intents: BTreeSet<String> = intents.into_iter().flatten().collect();
        intents.retain(|intent| !intent.starts_with(NO_INTENT));
        Ok(Attempt {
            criteria: Some(criteria(&judging.gate)),
            intent: was_read.then(|| Vec::from_iter(intents).join("---\n")),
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
