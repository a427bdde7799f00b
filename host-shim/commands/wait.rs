//! `mergeproof wait`: gathers and judges, again and again, until waiting can no longer change the
//! answer.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use super::arguments::GatherArgs;
use super::check::Check;
use super::progress::Progress;
use super::request::Judged;
use super::round::{Gatherer, Round};
use super::{Request, input_files, values};
use crate::engine::{Case, Gate};
use crate::evidence::TimeLimit;
use crate::model::{CheckReport, CheckVerdict, Finding, Level, Report, Verdict};
use crate::render::rows;
use crate::support::process;

/// How often a pause looks for an interrupt.
const POLL: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Wait {
    #[command(flatten)]
    gathering: GatherArgs,
    /// When to stop waiting and report as things stand; 0 runs one whole round
    #[arg(long, value_name = "DURATION", default_value = "15m", value_parser = values::duration)]
    timeout: Duration,
    /// The pause between rounds
    #[arg(long, value_name = "DURATION", default_value = "5s", value_parser = values::duration)]
    interval: Duration,
    #[command(flatten)]
    check: Check,
}

impl Wait {
    pub fn run(&self) -> u8 {
        let mut inputs = Vec::new();
        for gather in &self.gathering.gathers {
            inputs.extend(input_files::of_command(&gather.command));
        }
        self.check.deliver(inputs, |request| self.wait(request))
    }

    fn wait(&self, request: &Request) -> Result<Judged> {
        let request = &request.with_files_held()?;
        let gate = request.gate(&self.gathering.names())?;
        process::catch_interrupts()?;
        let progress = Progress::start();
        // A machine with nowhere to write can still wait.
        let folder = private_folder().ok();
        let waiter = Waiter {
            flags: self,
            gatherer: Gatherer {
                request,
                gate: &gate,
                gathers: &self.gathering.gathers,
                progress: &progress,
                folder: folder.as_ref().map(TempDir::path),
            },
            started: Instant::now(),
        };
        let Round { case, report, .. } = waiter.last_round()?;
        Ok(Judged { gate, case, report })
    }
}

fn private_folder() -> std::io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    builder
        .prefix("mergeproof-wait-")
        .permissions(Permissions::from_mode(0o700));
    builder.tempdir()
}

struct Waiter<'a> {
    flags: &'a Wait,
    gatherer: Gatherer<'a>,
    started: Instant,
}

impl Waiter<'_> {
    /// Runs rounds, and gives the one to report.
    fn last_round(&self) -> Result<Round> {
        let mut round = self.gatherer.round(|| self.command_time_limit())?;
        let mut has_just_fetched = false;
        while may_change(self.gatherer.gate, &round) && !self.must_stop() {
            self.gatherer
                .progress
                .milestone(first_obstacle(&round.report));
            // A fetch may bring the missing commit, so the next round follows it at once. It may
            // also bring nothing, so every other round pauses instead.
            has_just_fetched = if has_just_fetched {
                false
            } else {
                self.fetch_missing_commits(&round.case)
            };
            if !has_just_fetched {
                self.pause();
            }
            if self.must_stop() {
                break;
            }
            let next = self.gatherer.round(|| self.command_time_limit())?;
            if self.was_cut_short(&next) {
                break;
            }
            round = next;
        }
        Ok(round)
    }

    fn time_left(&self) -> Duration {
        self.flags.timeout.saturating_sub(self.started.elapsed())
    }

    fn command_time_limit(&self) -> TimeLimit {
        let own_limit = TimeLimit::of_gather(self.flags.gathering.gather_timeout);
        let time_left = self.time_left();
        // `--timeout 0` asks for one whole round, and not for none.
        if self.flags.timeout.is_zero() || own_limit.time <= time_left {
            return own_limit;
        }
        TimeLimit {
            time: time_left,
            flag: "--timeout",
        }
    }

    fn must_stop(&self) -> bool {
        self.time_left().is_zero() || process::is_interrupted()
    }

    /// Whether the round is an error because the deadline or an interrupt ended its commands. The
    /// round before it then says more about how things stand.
    fn was_cut_short(&self, round: &Round) -> bool {
        let ran_out_of_time = self.time_left().is_zero() && !round.case.unavailable.is_empty();
        round.report.verdict == Verdict::Error && (ran_out_of_time || process::is_interrupted())
    }

    /// Says whether it fetched. A failed fetch is shown, and the wait goes on.
    fn fetch_missing_commits(&self, case: &Case) -> bool {
        match case
            .repository
            .fetch_missing(self.command_time_limit().time)
        {
            Ok(has_fetched) => has_fetched,
            Err(error) => {
                self.gatherer.progress.milestone(format!("{error:#}"));
                false
            }
        }
    }

    fn pause(&self) {
        let paused = Instant::now();
        while paused.elapsed() < self.flags.interval && !self.must_stop() {
            std::thread::sleep(POLL);
        }
    }
}

/// Whether a later round could pass where this one did not.
fn may_change(gate: &Gate, round: &Round) -> bool {
    if round.report.verdict == Verdict::Pass || round.has_final_failure {
        return false;
    }
    let mut checks = round.report.checks.iter();
    !checks.any(|check| blocks_for_good(check, gate, &round.case))
}

fn blocks_for_good(check: &CheckReport, gate: &Gate, case: &Case) -> bool {
    if check.verdict == CheckVerdict::Error {
        // A command that failed may work next time. Any other error will only happen again.
        let mut evidence = gate.evidence_of(&check.id);
        return !evidence.any(|name| case.unavailable.contains_key(name));
    }
    if check.level == Level::Warn && !gate.is_needed(&check.id) {
        return false;
    }
    check.findings.iter().any(is_final)
}

fn is_final(finding: &Finding) -> bool {
    finding.verdict > Verdict::Pending && finding.level == Level::Block && !finding.retryable
}

/// The gravest thing that stands in the way of a pass, as one line.
fn first_obstacle(report: &Report) -> String {
    for row in rows::without_notes(report) {
        if row.code != rows::SKIPPED {
            return format!("{} {}: {}", row.result(), row.place(), row.message);
        }
    }
    String::new()
}
