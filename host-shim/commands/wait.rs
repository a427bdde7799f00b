//! `mergeproof wait`: gathers and judges, again and again, until waiting can no longer change the
//! answer.

use std::collections::BTreeSet;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::arguments::GatherArgs;
use super::check::Check;
use super::delivery::DeliveryArgs;
use super::judging::Judging;
use super::output::Records;
use super::progress::Progress;
use super::recorder::Recorder;
use super::round::{Gatherer, Round};
use super::stacks::Stacks;
use super::{Request, values};
use crate::engine::{Case, Gate};
use crate::evidence::{Follower, TimeLimit};
use crate::model::{CheckReport, CheckVerdict, Finding, Level, Report, Verdict};
use crate::render::rows;
use crate::support::{limits, process};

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
    #[command(flatten)]
    delivery: DeliveryArgs,
}

impl Wait {
    pub fn run(&self) -> u8 {
        let gathers = &self.gathering.gathers;
        self.check.deliver(gathers, |stacks, request, recorder| {
            self.wait(stacks, &request, recorder)
        })
    }

    /// Each stack waits by itself, with the whole of the timeout.
    fn wait(
        &self,
        stacks: &Stacks,
        request: &Request,
        recorder: &Recorder,
    ) -> Result<(Report, Records)> {
        let mut request = request.with_files_held()?;
        let follower = self
            .delivery
            .follow(&mut request, &self.check.evidence.images)?;
        let followed: &[&str] = match follower {
            Some(_) => &[Follower::DELIVERY, Follower::OBJECTS],
            None => &[],
        };
        ensure!(
            follower.is_some() || !self.gathering.gathers.is_empty(),
            "there is nothing to wait for; give --gather NAME=COMMAND, or --argocd, --flux or --kargo"
        );
        let judging = Judging::new(stacks, request, followed)?;
        process::catch_interrupts()?;
        let progress = Progress::start();
        recorder.record(&judging, limits::GATHERS_AT_ONCE, |request, stack| {
            // A machine with nowhere to write can still wait.
            let folder = private_folder().ok();
            let mut waiter = Waiter {
                flags: self,
                gatherer: Gatherer {
                    request: &request.with_files_held()?,
                    follower: follower.as_ref(),
                    gate: &judging.gate,
                    gathers: &stack.gathers,
                    progress: &progress,
                    folder: folder.as_ref().map(TempDir::path),
                },
                started: Instant::now(),
                fetched_for: BTreeSet::new(),
            };
            let Round { case, report, .. } = waiter.last_round()?;
            Ok((case, report))
        })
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
    /// The questions to git that a fetch has been made for.
    fetched_for: BTreeSet<String>,
}

impl Waiter<'_> {
    /// Runs rounds, and gives the one to report.
    fn last_round(&mut self) -> Result<Round> {
        let mut round = self.round()?;
        let mut has_just_fetched = false;
        while may_change(self.gatherer.gate, &round) && !self.must_stop() {
            let mut awaited = still_awaited(&round.report);
            if let Some(stack) = &round.report.stack
                && round.case.is_one_of_several
            {
                awaited = format!("{stack}: {awaited}");
            }
            self.gatherer.progress.milestone(awaited);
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
            let next = self.round()?;
            if self.was_cut_short(&next) {
                break;
            }
            round = next;
        }
        Ok(round)
    }

    fn round(&self) -> Result<Round> {
        self.gatherer
            .round(&|| self.command_time_limit(), &self.fetched_for)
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

    /// Whether the deadline or an interrupt ended the round's commands. The round before it then
    /// says more about how things stand.
    fn was_cut_short(&self, round: &Round) -> bool {
        let has_failed_command =
            round.report.verdict == Verdict::Error && !round.case.unavailable.is_empty();
        // A cluster that could not be read is a finding, and not an error.
        let has_unread_cluster =
            self.gatherer.follower.is_some() && round.report.verdict == Verdict::Unproven;
        let is_interrupted = round.report.verdict == Verdict::Error && process::is_interrupted();
        is_interrupted || self.must_stop() && (has_failed_command || has_unread_cluster)
    }

    /// Says whether it fetched. A failed fetch is shown, and the wait goes on.
    fn fetch_missing_commits(&mut self, case: &Case) -> bool {
        match case
            .repository
            .fetch_missing(self.command_time_limit().time)
        {
            Ok(None) => false,
            Ok(Some(questions)) => {
                self.fetched_for.extend(questions);
                true
            }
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
    let was_not_judged = round.report.message.is_some();
    if round.report.verdict == Verdict::Pass || round.has_final_failure || was_not_judged {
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

/// What stands in the way of a pass, as one line: the gravest in full, and the others by name.
fn still_awaited(report: &Report) -> String {
    const MOST_NAMED: usize = 3;

    let mut rows = rows::without_notes(report);
    rows.retain(|row| row.code != rows::SKIPPED);
    let Some((first, others)) = rows.split_first() else {
        return String::new();
    };
    let mut line = format!("{} {}: {}", first.result(), first.place(), first.message);
    let names: Vec<String> = others
        .iter()
        .take(MOST_NAMED)
        .map(|row| row.place())
        .collect();
    if !names.is_empty() {
        line += &format!("; also {}", names.join(", "));
    }
    if others.len() > MOST_NAMED {
        line += &format!(" and {} more", others.len() - MOST_NAMED);
    }
    line
}
