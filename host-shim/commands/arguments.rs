//! Flags that several commands share. The comment on each field is its help text.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::plan_flags::PlanArgs;
use super::{Request, values};
use crate::evidence::{Gather, Source};
use crate::model::{Day, RunFacts};
use crate::remote::registry::RegistryOptions;

/// Which checks run.
#[derive(clap::Args)]
pub struct PolicyArgs {
    /// A policy file, or the name of a ready policy. If there are several, all must hold
    #[arg(long, value_name = "FILE|NAME")]
    policy: Vec<PathBuf>,
    /// Read the policies, with all the files that they name, from this git ref of --repo
    #[arg(long, value_name = "REF", requires = "policy")]
    policy_ref: Option<String>,
    /// Run this check with its default settings: a built-in, ./check.wasm, or
    /// oci://HOST/NAME@sha256:DIGEST
    #[arg(long = "use", value_name = "CHECK")]
    uses: Vec<String>,
    /// A git clone to ask about ancestry, and to read --policy-ref from
    #[arg(long, value_name = "DIR")]
    repo: Option<PathBuf>,
    #[command(flatten)]
    components: ComponentArgs,
}

impl PolicyArgs {
    /// A request for these checks, with no evidence yet.
    pub fn request(&self) -> Request {
        Request {
            policies: self.policy.clone(),
            policy_ref: self.policy_ref.clone(),
            uses: self.uses.clone(),
            repository: self.repo.clone(),
            ..self.components.request()
        }
    }
}

/// How components are found and compiled.
#[derive(clap::Args)]
pub struct ComponentArgs {
    /// Keep compiled components here. Whoever can write to this folder can run code as you
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    #[command(flatten)]
    registries: RegistryArgs,
}

impl ComponentArgs {
    /// A request that loads components in this way, with no checks or evidence yet.
    pub fn request(&self) -> Request {
        Request {
            cache: self.cache.clone(),
            registries: self.registries.options(),
            ..Request::new()
        }
    }
}

/// How registries are reached.
#[derive(clap::Args)]
#[command(next_help_heading = "Registries")]
pub struct RegistryArgs {
    /// Where pulled components are kept, by digest [default: ~/.cache/mergeproof/store]
    #[arg(
        long,
        value_name = "DIR",
        env = "MERGEPROOF_STORE",
        hide_env_values = true
    )]
    store: Option<PathBuf>,
    /// Reach this registry without TLS, as is done for loopback
    #[arg(long, value_name = "HOST")]
    plain_http: Vec<String>,
}

impl RegistryArgs {
    pub fn options(&self) -> RegistryOptions {
        RegistryOptions {
            store: self.store.clone(),
            plain_http: self.plain_http.clone(),
        }
    }
}

/// What is judged.
#[derive(clap::Args)]
pub struct EvidenceArgs {
    #[command(flatten)]
    pub plans: PlanArgs,
    /// A file of evidence. A name may be given several times. With named stacks, {stack} in FILE
    /// stands for each one's name
    #[arg(short, long, value_name = "[STACK:]NAME=FILE", value_parser = values::evidence_file)]
    pub evidence: Vec<(String, PathBuf)>,
    /// The root module's folder, to give findings their file and line. A named stack's is the folder
    /// of its name below DIR, if there is one
    #[arg(long = "source", value_name = "[STACK=]DIR")]
    pub sources: Vec<String>,
    /// The day by which waivers expire [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = Day::parse)]
    today: Option<Day>,
    /// The commit that is being judged
    #[arg(long, value_name = "SHA")]
    commit: Option<String>,
    /// The exit code for the exit-code check
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    exit_code: Option<i32>,
    /// The stack's name, which scopes intents, checks and waivers, and labels the report
    #[arg(long, value_name = "NAME")]
    stack: Option<String>,
    /// An image that the workloads must run. In its tag, `{commit}` stands for the commit
    #[arg(long = "image", value_name = "IMAGE", value_parser = values::image)]
    pub images: Vec<String>,
}

impl EvidenceArgs {
    pub fn facts(&self) -> RunFacts {
        RunFacts {
            commit: self.commit.as_deref().map(str::to_lowercase),
            // A recipe passes a variable here, which is empty where there is no stack.
            stack: self.stack.clone().filter(|stack| !stack.is_empty()),
            exit_code: self.exit_code,
            delivery: None,
            today: self.today.clone(),
        }
    }

    /// Each file, with the name that it is given under.
    pub fn files(&self) -> Vec<(String, PathBuf)> {
        let mut files = named_plan(&self.plans.unnamed);
        files.extend(self.evidence.clone());
        files
    }

    /// Reads the files, and gives a request for the chosen checks to judge them.
    pub fn request(&self, policy: &PolicyArgs, files: &[(String, PathBuf)]) -> Result<Request> {
        let mut sources = Source::read_all(files)?;
        if !self.images.is_empty() {
            let images = serde_json::to_vec(&self.images)?;
            sources.push(Source::new("images", "--image", images));
        }
        Ok(Request {
            sources,
            facts: self.facts(),
            ..policy.request()
        })
    }
}

/// These files, each under the name `plan`.
pub fn named_plan(paths: &[PathBuf]) -> Vec<(String, PathBuf)> {
    paths
        .iter()
        .map(|path| ("plan".into(), path.clone()))
        .collect()
}

/// Evidence that comes from commands.
#[derive(clap::Args)]
pub struct GatherArgs {
    /// A shell command whose output is evidence. Output from a command that fails is not used. It finds
    /// its stack's name in $MERGEPROOF_STACK
    #[arg(long = "gather", value_name = "[STACK:]NAME=COMMAND")]
    #[arg(value_parser = values::gather)]
    pub gathers: Vec<Gather>,
    /// The time limit for each command
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = values::duration)]
    pub gather_timeout: Duration,
}
