//! `mergeproof hook stop`: keeps a coding agent working until its plan passes, or until it is
//! plainly stuck.

mod session;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::session::Session;
use super::Request;
use super::arguments::{EvidenceArgs, GatherArgs, PolicyArgs};
use super::output::print;
use super::progress::Progress;
use super::round::Gatherer;
use crate::engine::Gate;
use crate::evidence::TimeLimit;
use crate::model::Report;
use crate::render;
use crate::support::{digest, files, limits, process};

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
    /// The digests of the intent, the policy and the components, which the agent must not change.
    /// `None` if they could not be read.
    criteria: Option<String>,
    report: Report,
}

impl Stop {
    /// An error here exits with 2, which also blocks the stop.
    pub fn run(&self) -> Result<u8> {
        ensure!(
            self.evidence.files().iter().all(|(name, _)| name != "plan"),
            "a plan file may be stale; give the plan as --gather plan=COMMAND"
        );
        ensure!(
            !self.gathering.gathers.is_empty(),
            "give the plan as --gather plan=COMMAND"
        );
        let event = files::read(Path::new("-"), limits::POLICY_BYTES)?;
        let session = Session::new(&self.state_folder(), &event, &self.gathering.gathers)?;
        process::catch_interrupts()?;
        let reply = session.reply_to(self.attempt())?;
        print(&render::json(&reply))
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

    fn attempt(&self) -> Attempt {
        let (request, gate) = match self.load() {
            Ok(loaded) => loaded,
            Err(error) => return self.failed(None, &error),
        };
        let mut criteria = criteria(&request, &gate);
        let gatherer = Gatherer {
            request: &request,
            gate: &gate,
            gathers: &self.gathering.gathers,
            progress: &Progress::start(),
            folder: None,
            follower: None,
        };
        let limit = TimeLimit::of_gather(self.gathering.gather_timeout);
        let report = match gatherer.round(&|| limit, &BTreeSet::new()) {
            Ok(round) => round.report,
            Err(error) => return self.failed(Some(criteria), &error),
        };
        // An intent that comes from a command is known only now.
        if self.gathering.names().contains(&"intent") {
            for file in report.evidence.iter().filter(|file| file.name == "intent") {
                criteria += &file.sha256;
            }
        }
        Attempt {
            criteria: Some(criteria),
            report,
        }
    }

    fn load(&self) -> Result<(Request, Gate)> {
        let request = self.evidence.request(&self.policy)?.with_files_held()?;
        let gate = request.gate(&self.gathering.names())?;
        Ok((request, gate))
    }

    fn failed(&self, criteria: Option<String>, error: &anyhow::Error) -> Attempt {
        Attempt {
            criteria,
            report: Report::error(error, &self.evidence.facts()),
        }
    }
}

fn criteria(request: &Request, gate: &Gate) -> String {
    let mut digests = String::new();
    for source in request
        .sources
        .iter()
        .filter(|source| source.name == "intent")
    {
        // The files are held in memory, so this cannot fail.
        digests += &digest::sha256(&source.content.whole().unwrap_or_default());
    }
    if let Some(policy) = gate.policy.sha256() {
        digests += &policy;
    }
    for check in &gate.checks {
        digests += &check.wasm.sha256;
    }
    digests
}
