//! `mergeproof github`: gathers evidence from GitHub, and records reports there.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::combine::read_report;
use super::output::{print, undelivered};
use super::progress::{StandardError, say};
use super::values;
use crate::evidence::Gather;
use crate::model::{Phase, Report, RunFacts, Verdict};
use crate::remote::github::gather::{Runner, Team};
use crate::remote::github::{Connection, GithubClient, Memory, Posting, Url, gather};
use crate::remote::record::WorkflowRun;
use crate::render;
use crate::support::escape;

#[derive(clap::Args)]
pub struct Github {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    connection: ConnectionArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a pull request with its reviews, commits and acceptances: the evidence `pull-request`
    PullRequest {
        /// The pull request
        #[arg(long, value_name = "NUMBER", required_unless_present = "commit")]
        pr: Option<u64>,
        /// Find the pull request by this commit
        #[arg(long, value_name = "SHA")]
        commit: Option<String>,
        /// Add the members of a team that the policy lists. It may be given several times
        #[arg(long = "team", value_name = "ORG/TEAM", value_parser = values::team)]
        teams: Vec<Team>,
    },
    /// Print a commit's workflow runs and jobs: the evidence `jobs`
    Jobs {
        /// The full commit id
        #[arg(long, value_name = "SHA")]
        commit: String,
    },
    /// Put reports in the pull request's record and set its label. Exits with their worst verdict
    Record(RecordArgs),
    /// List merged pull requests whose validation is still pending
    Pending {
        /// Print JSON, with each one's merge commit, stacks and deliveries
        #[arg(long)]
        json: bool,
        /// The login that wrote the records [default: the token's user, or github-actions[bot]]
        #[arg(long, value_name = "LOGIN", requires = "json")]
        author: Option<String>,
    },
}

#[derive(clap::Args)]
#[command(next_help_heading = "GitHub (the token comes from GITHUB_TOKEN or GH_TOKEN)")]
struct ConnectionArgs {
    /// The repository
    #[arg(long, global = true, value_name = "OWNER/NAME")]
    #[arg(env = "GITHUB_REPOSITORY", hide_env_values = true)]
    repository: Option<String>,
    /// For Enterprise Server, https://HOST/api/v3
    #[arg(long, global = true, value_name = "URL")]
    #[arg(env = "GITHUB_API_URL", hide_env_values = true)]
    #[arg(default_value = "https://api.github.com")]
    api_url: Url,
    /// The longest wait for a rate limit to lift
    #[arg(long, global = true, value_name = "DURATION")]
    #[arg(default_value = "2m", value_parser = values::duration)]
    max_wait: Duration,
    /// The time limit for each request
    #[arg(long, global = true, value_name = "DURATION")]
    #[arg(default_value = "30s", value_parser = values::duration)]
    request_timeout: Duration,
}

#[derive(clap::Args)]
struct RecordArgs {
    /// Reports in JSON; `-` is standard input
    #[arg(value_name = "REPORT", required_unless_present = "expected_stacks")]
    reports: Vec<PathBuf>,
    /// A stack that must pass before the label does. Together, these replace the stacks that the
    /// record expected
    #[arg(long = "expect-stack", value_name = "NAME", value_parser = values::stack_name)]
    expected_stacks: Vec<String>,
    /// The pull request [default: the one that has the report's commit]
    #[arg(long, value_name = "NUMBER")]
    pr: Option<u64>,
    /// Which section to write [default: by the checks that ran, and the pull request's state]
    #[arg(long)]
    phase: Option<Phase>,
    /// No check will follow the merge, so a pass now earns `validation:passed`
    #[arg(long = "final")]
    is_final: bool,
    /// A pull request that changes only paths like these gets no comment
    #[arg(long, value_name = "PATTERN", default_values = ["*.md", "docs/*"])]
    ignore: Vec<String>,
    /// The login that the token comments as [default: the token's user, or github-actions[bot]]
    #[arg(long, value_name = "LOGIN")]
    author: Option<String>,
}

impl Github {
    pub fn run(&self) -> Result<u8> {
        match &self.command {
            Command::PullRequest { pr, commit, teams } => {
                self.print_pull_request(*pr, commit.as_deref(), teams)
            }
            Command::Jobs { commit } => {
                let jobs = gather::jobs(&self.client()?, commit, runner().as_ref())?;
                print(&render::json(&jobs))
            }
            Command::Record(flags) => self.record(flags),
            Command::Pending { json: true, author } => {
                let pending = gather::resumable(&self.client()?, author.as_deref())?;
                print(&render::json(&pending))
            }
            Command::Pending { json: false, .. } => self.list_pending(),
        }
    }

    fn client(&self) -> Result<GithubClient> {
        let flags = &self.connection;
        let memory = std::env::var_os(Gather::FOLDER_VARIABLE).map(|folder| Memory {
            folder: folder.into(),
        });
        if let Some(pause) = memory.as_ref().and_then(Memory::back_off) {
            std::thread::sleep(pause);
        }
        let connection = Connection {
            api_url: flags.api_url.clone(),
            repository: flags.repository.clone(),
            token: token(),
            max_wait: flags.max_wait,
            request_timeout: flags.request_timeout,
            memory,
        };
        GithubClient::new(connection, &StandardError)
    }

    fn print_pull_request(
        &self,
        number: Option<u64>,
        commit: Option<&str>,
        teams: &[Team],
    ) -> Result<u8> {
        let client = self.client()?;
        let number = match number {
            Some(number) => number,
            None => gather::pull_request_number(&client, commit.unwrap_or_default())?,
        };
        print(&render::json(&gather::pull_request(
            &client, number, teams,
        )?))
    }

    fn record(&self, flags: &RecordArgs) -> Result<u8> {
        let posting = Posting {
            pull_request: flags.pr,
            phase: flags.phase,
            is_final: flags.is_final,
            expected_stacks: flags.expected_stacks.clone(),
            ignored_paths: flags.ignore.clone(),
            author: flags.author.clone(),
            run: workflow_run(),
        };
        let mut reports = Vec::new();
        for path in &flags.reports {
            // A report that cannot be read may have been a failure, so it is recorded as an error.
            reports.push(read_report(path).unwrap_or_else(|error| {
                say(&format!("{error:#}"));
                Report::error(&error, &RunFacts::default())
            }));
        }

        let worst = reports.iter().map(|report| report.verdict).max();
        let verdict = worst.unwrap_or(Verdict::Pass);
        let posted = self
            .client()
            .and_then(|client| posting.post(&client, &reports));
        match posted.context("the record was not posted") {
            Ok(what_was_done) => {
                say(&what_was_done);
                Ok(verdict.exit_code())
            }
            Err(error) => Ok(undelivered(verdict, &error)),
        }
    }

    fn list_pending(&self) -> Result<u8> {
        let mut text = String::new();
        for pull in gather::pending(&self.client()?)? {
            let url = pull.url.unwrap_or_default();
            let title = pull.title.unwrap_or_default();
            let line = format!("#{} merged {} {url} {title}", pull.number, pull.merged_at);
            text += &escape::line(&line);
            text.push('\n');
        }
        print(&text)
    }
}

fn workflow_run() -> Option<WorkflowRun> {
    let variable = |name| std::env::var(name).unwrap_or_default();
    Some(WorkflowRun {
        workflow: variable("GITHUB_WORKFLOW"),
        id: variable("GITHUB_RUN_ID").parse().ok()?,
        attempt: variable("GITHUB_RUN_ATTEMPT").parse().unwrap_or(1),
    })
}

/// There is no flag for the token, because other users of a machine can see a command line.
fn token() -> Option<String> {
    for variable in ["GITHUB_TOKEN", "GH_TOKEN"] {
        let token = std::env::var(variable).unwrap_or_default();
        if !token.trim().is_empty() {
            return Some(token.trim().into());
        }
    }
    None
}

fn runner() -> Option<Runner> {
    Some(Runner {
        run_id: std::env::var("GITHUB_RUN_ID").ok()?.parse().ok()?,
        name: std::env::var("RUNNER_NAME").unwrap_or_default(),
    })
}
