//! Evidence from a command. Commands come only from the command line, never from a policy.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::Source;
use crate::support::process::{self, Stopped};

/// What `sh` exits with when it finds a program but cannot start it.
const CANNOT_EXECUTE: i32 = 126;
/// What `sh` exits with when it cannot find a program.
const NOT_FOUND: i32 = 127;

/// One `--gather NAME=COMMAND`.
#[derive(Clone)]
pub struct Gather {
    pub name: String,
    pub command: String,
    /// The command finds it in `MERGEPROOF_STACK`, so that a name never becomes part of a script.
    pub stack: Option<String>,
}

/// How long a command may run.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    pub time: Duration,
    /// The flag that would give it longer.
    pub flag: &'static str,
}

impl TimeLimit {
    /// The limit that `--gather-timeout` sets.
    pub fn of_gather(time: Duration) -> Self {
        Self {
            time,
            flag: "--gather-timeout",
        }
    }
}

/// Why a command gave no evidence.
pub struct GatherFailure {
    /// It may quote a secret that the command printed, so it is shown only as part of a report.
    pub message: String,
    /// Whether running the command again would only fail in the same way.
    pub is_final: bool,
}

impl Gather {
    /// Names a folder in which a command can keep things from one round of a wait to the next.
    pub const FOLDER_VARIABLE: &str = "MERGEPROOF_WAIT_FOLDER";

    /// A command that failed may still have printed part of its answer, which is no evidence.
    pub fn run(&self, limit: TimeLimit, folder: Option<&Path>) -> Result<Source, GatherFailure> {
        if process::is_interrupted() {
            return Err(self.failure(&Stopped::Interrupted.to_string()));
        }
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(&self.command);
        shell.envs(folder.map(|folder| (Self::FOLDER_VARIABLE, folder)));
        shell.envs(self.stack.iter().map(|stack| ("MERGEPROOF_STACK", stack)));
        let output = match process::run(&mut shell, limit.time) {
            Ok(output) => output,
            Err(error) => return Err(self.unfinished(&error, limit)),
        };
        match output.status.code() {
            Some(0) => Ok(Source::new(&self.name, &self.name, output.stdout)),
            Some(code) => Err(self.exited_with(code, &output)),
            None => Err(self.failure("its command was killed")),
        }
    }

    fn unfinished(&self, error: &anyhow::Error, limit: TimeLimit) -> GatherFailure {
        match error.downcast_ref() {
            Some(Stopped::OutOfTime) => self.failure(&format!(
                "{error}; if it needs longer, raise {}",
                limit.flag
            )),
            Some(Stopped::TooMuchOutput) => self.final_failure(&format!(
                "{error}; write a larger answer to a file, and give that as -e {}=FILE",
                self.name
            )),
            Some(Stopped::Interrupted) | None => self.failure(&format!("{error:#}")),
        }
    }

    fn exited_with(&self, code: i32, output: &process::Output) -> GatherFailure {
        let exited = format!("its command exited with {code}");
        let advice = match code {
            CANNOT_EXECUTE => "a program cannot be executed; check its permissions and its format",
            NOT_FOUND => "a program was not found; install it, or correct its name or PATH",
            _ => return self.failure(&format!("{exited}: {}", output.error_line())),
        };
        // The shell's complaint comes after whatever the programs before it printed.
        let complaint = output.last_line();
        self.final_failure(&format!("{exited} ({complaint}), so {advice}"))
    }

    fn failure(&self, why: &str) -> GatherFailure {
        GatherFailure {
            message: format!("cannot gather `{}`: {why}", self.name),
            is_final: false,
        }
    }

    fn final_failure(&self, why: &str) -> GatherFailure {
        GatherFailure {
            is_final: true,
            ..self.failure(why)
        }
    }
}
