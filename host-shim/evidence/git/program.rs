//! Runs the `git` program, which unlike the libraries knows shallow and partial clones.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::model::{Ancestry, Difference};
use crate::support::process;

const TIME_LIMIT: Duration = Duration::from_secs(100);
pub(super) const SHALLOW: &str =
    "the clone is shallow; run `git fetch --unshallow`, or check out with `fetch-depth: 0`";

/// The `git` program, run in a folder.
#[derive(Clone)]
pub struct Git {
    folder: PathBuf,
}

impl Git {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(&self.folder).args(arguments);
        // A git hook sets these, and they would outrank the folder.
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE");
        // Replacements and grafts would let a clone rewrite its own history.
        command.env("GIT_NO_REPLACE_OBJECTS", "1");
        command.env("GIT_GRAFT_FILE", "/dev/null/none");
        command.env("GIT_TERMINAL_PROMPT", "0").env("LC_ALL", "C");
        command
    }

    /// The output of a command that must succeed.
    pub fn bytes(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        let output = process::run(&mut self.command(arguments), TIME_LIMIT)?;
        ensure!(output.status.success(), "git says: {}", output.error_line());
        Ok(output.stdout)
    }

    /// The trimmed output of a command that must succeed.
    pub fn text(&self, arguments: &[&str]) -> Result<String> {
        let output = self.bytes(arguments)?;
        Ok(String::from_utf8_lossy(&output).trim().into())
    }

    pub(super) fn remotes(&self) -> Vec<String> {
        // The command fails when there is no remote.
        let settings = self
            .text(&["config", "--get-regexp", r"^remote\..*\.url$"])
            .unwrap_or_default();
        let mut urls = Vec::new();
        for setting in settings.lines() {
            if let Some((_key, url)) = setting.split_once(' ') {
                urls.push(without_credentials(url));
            }
        }
        urls
    }

    pub(super) fn fetch(&self, limit: Duration) -> Result<()> {
        let mut fetch = self.command(&["fetch", "--all", "--quiet"]);
        if self.is_shallow()? {
            fetch.arg("--unshallow");
        }
        let output = process::run(&mut fetch, limit)?;
        ensure!(
            output.status.success(),
            "git fetch failed: {}",
            output.error_line()
        );
        Ok(())
    }

    pub(super) fn is_ancestor(&self, ancestor: &str, descendant: &str) -> Result<Ancestry> {
        let Some(ancestor) = self.full_commit_id(ancestor)? else {
            return Ok(Ancestry::Missing(self.why_missing(ancestor)?));
        };
        let Some(descendant) = self.full_commit_id(descendant)? else {
            return Ok(Ancestry::Missing(self.why_missing(descendant)?));
        };
        let mut question = self.command(&["merge-base", "--is-ancestor", &ancestor, &descendant]);
        let answer = process::run(&mut question, TIME_LIMIT)?;
        match answer.status.code() {
            Some(0) => Ok(Ancestry::Yes),
            // The commits that join the two may be among those that the clone left out.
            Some(1) if self.is_shallow()? => Ok(Ancestry::CannotTell(SHALLOW.into())),
            // Git also exits with 1 when it cannot read a commit on the way.
            Some(1) if !answer.stderr.contains("error:") => Ok(Ancestry::No),
            _ => bail!("git says: {}", answer.error_line()),
        }
    }

    pub(super) fn compare_paths(
        &self,
        first: &str,
        second: &str,
        paths: &[String],
    ) -> Result<Difference> {
        let Some(first) = self.full_commit_id(first)? else {
            return Ok(Difference::Missing(self.why_missing(first)?));
        };
        let Some(second) = self.full_commit_id(second)? else {
            return Ok(Difference::Missing(self.why_missing(second)?));
        };
        // Unlike `git diff`, this runs no program that the repository's settings name.
        let options = ["--quiet", "-r", "--ignore-submodules=none"];
        let mut question = self.command(&["diff-tree"]);
        question.args(options).args([&first, &second]).arg("--");
        for path in paths {
            // With `top`, git takes a path as it is, so `./` and `..` would match nothing.
            let mut parts: Vec<&str> = path.split('/').collect();
            parts.retain(|part| !part.is_empty() && *part != ".");
            ensure!(!parts.contains(&".."), "a path must not hold `..`");
            question.arg(format!(":(top,literal){}", parts.join("/")));
        }
        let answer = process::run(&mut question, TIME_LIMIT)?;
        match answer.status.code() {
            Some(0) => Ok(Difference::Same),
            Some(1) => Ok(Difference::Different),
            _ => bail!("git says: {}", answer.error_line()),
        }
    }

    fn why_missing(&self, commit: &str) -> Result<String> {
        let fix = if self.is_shallow()? {
            SHALLOW
        } else {
            "run `git fetch`, and check that it is the right repository"
        };
        Ok(format!("the repository lacks commit {commit}: {fix}"))
    }

    pub(super) fn is_shallow(&self) -> Result<bool> {
        Ok(self.text(&["rev-parse", "--is-shallow-repository"])? == "true")
    }

    /// A branch or a tag can have a hex name too, so this looks among objects only.
    pub(super) fn full_commit_id(&self, id: &str) -> Result<Option<String>> {
        let objects = self.text(&["rev-parse", &format!("--disambiguate={id}")])?;
        let mut commits = Vec::new();
        for object in objects.lines() {
            let kind = self.text(&["cat-file", "-t", object]).unwrap_or_default();
            if kind == "commit" || kind == "tag" {
                commits.push(object.to_owned());
            }
        }
        ensure!(commits.len() <= 1, "{id} fits several commits");
        Ok(commits.pop())
    }
}

/// A remote may be in any form that git takes, and a URL parser would refuse some and rewrite
/// others. So this only cuts out what stands before the host.
fn without_credentials(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else {
        return url.into();
    };
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    match authority.rsplit_once('@') {
        Some((_credentials, host)) => format!("{scheme}://{host}{path}"),
        None => url.into(),
    }
}
