//! The command line, with a module for each command, and the library's `Request`.

mod changes;
mod check;
mod combine;
mod explain;
mod github;
mod hook;
mod intent;
mod list;
mod lock;
mod new;
mod push;
mod reference;
mod replay;
mod test;
mod verify;
mod wait;

mod arguments;
mod delivery;
mod effective_policy;
mod input_files;
mod judging;
mod output;
mod output_files;
mod plan_flags;
mod progress;
mod receipts;
mod recorder;
mod request;
mod round;
mod stacks;
mod unjudged;
mod unparsed;
mod values;

use std::ffi::OsString;
use std::panic::UnwindSafe;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};

use self::output::{Output, Records};
pub use self::request::Request;
use self::unparsed::Unparsed;
use crate::model::{Report, RunFacts, Verdict};
use crate::render::Format;
use crate::support::process;

/// Judges an infrastructure change from evidence, before the merge and after it
#[derive(Parser)]
#[command(
    name = "mergeproof",
    version,
    after_help = "Exit codes: 0 pass, 1 fail, 2 error, 3 pending, 4 unproven."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge a plan, or other evidence
    Check(check::Check),
    /// Show what a plan does, with no verdict
    Changes(changes::Changes),
    /// As check, gathering fresh evidence until nothing is pending
    Wait(Box<wait::Wait>),
    /// Join the reports of stacks that were judged in separate jobs
    Combine(combine::Combine),
    /// Draft an intent from a plan, for a person to edit
    Intent(intent::Intent),
    /// Run policies' test cases
    Test(test::Test),
    /// Judge a run again from its --bundle
    Replay(replay::Replay),
    /// Check a change's receipts, and tell its story
    Verify(verify::Verify),
    /// Gather from and report to GitHub
    Github(github::Github),
    /// Serve as a coding agent's hook
    #[command(subcommand)]
    Hook(hook::Hook),
    /// List the built-in checks and the ready policies
    List,
    /// Show a check's manual page, a ready policy, or the effective policy of --policy
    Explain(explain::Explain),
    /// Start a check of your own
    New(new::New),
    /// Pin a policy's components in a lock file beside it
    Lock(lock::Lock),
    /// Publish a check to an OCI registry
    Push(push::Push),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print a generated page of the manual
    #[command(hide = true)]
    Reference { page: reference::Page },
}

impl Command {
    /// Gives the exit code. The commands that give a verdict put any error in their report.
    fn run(self) -> Result<u8> {
        match self {
            Self::Check(command) => Ok(command.run()),
            Self::Changes(command) => command.run(),
            Self::Wait(command) => Ok(command.run()),
            Self::Combine(command) => Ok(command.run()),
            Self::Intent(command) => command.run(),
            Self::Test(command) => command.run(),
            Self::Replay(command) => Ok(command.run()),
            Self::Verify(command) => command.run(),
            Self::Github(command) => command.run(),
            Self::Hook(hook::Hook::Stop(command)) => command.run(),
            Self::List => list::run(),
            Self::Explain(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Lock(command) => command.run(),
            Self::Push(command) => command.run(),
            Self::Completions { shell } => print_completions(shell),
            Self::Reference { page } => output::print(&page.render(Cli::command())),
        }
    }
}

/// Runs `mergeproof` with this process's arguments.
pub fn run_command_line() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    run_guarded(&arguments, || parse_and_run(&arguments)).into()
}

/// Gives the exit code of `work`, or else reports its error or its panic.
fn run_guarded(arguments: &[OsString], work: impl FnOnce() -> Result<u8> + UnwindSafe) -> u8 {
    // A panic would exit with 101, which a platform does not know as one of our verdicts.
    let result = match std::panic::catch_unwind(work) {
        Ok(result) => result,
        Err(_panic) => Err(anyhow!("mergeproof crashed; please report this")),
    };
    result.unwrap_or_else(|error| show_error(&error, arguments))
}

fn parse_and_run(arguments: &[OsString]) -> Result<u8> {
    process::catch_file_size_limit()?;
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command.run(),
        // clap also reports `--help` and `--version` this way, but on standard output.
        Err(usage) if !usage.use_stderr() => usage.exit(),
        Err(usage) => Err(usage.into()),
    }
}

/// A platform reads only the format and the files that it asked for, so an error goes there too.
fn show_error(error: &anyhow::Error, arguments: &[OsString]) -> u8 {
    let line = Unparsed::new(arguments, &Cli::command());
    let facts = RunFacts::default();
    let output = Output::unparsed(line.format(), line.run_id());
    let files = output.claim(line.files(), &facts);

    let usage = error.downcast_ref::<clap::Error>();
    let report = match usage {
        Some(usage) => Report::error(&without_heading(usage), &facts),
        None => Report::error(error, &facts),
    };
    if line.format() != Format::Text {
        return output.emit(&files, report, Records::default());
    }
    files.write_what_can_be_written(&report);
    if let Some(usage) = usage {
        usage.exit();
    }
    for line in format!("{error:#}").lines() {
        progress::say(line);
    }
    Verdict::Error.exit_code()
}

fn without_heading(usage: &clap::Error) -> anyhow::Error {
    let message = usage.render().to_string();
    anyhow!("{}", message.trim_start_matches("error: ").trim_end())
}

fn print_completions(shell: clap_complete::Shell) -> Result<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mergeproof", &mut script);
    output::print(&String::from_utf8_lossy(&script))
}

#[cfg(test)]
mod tests {
    use super::*;

    // No input is known to cause a panic, so this cannot be tested through the binary.
    #[test]
    fn a_panic_replaces_an_earlier_pass() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("report.json");
        std::fs::write(&file, r#"{"verdict": "pass"}"#).unwrap();
        let flag = format!("--report=json={}", file.display());
        let arguments = ["mergeproof", "check", &flag].map(OsString::from);

        let exit_code = run_guarded(&arguments, || panic!("on purpose"));

        assert_eq!(exit_code, Verdict::Error.exit_code());
        let report: Report = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        assert_eq!(report.verdict, Verdict::Error);
        assert!(report.message.unwrap().contains("crashed"));
    }
}
