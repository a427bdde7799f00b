//! Where a policy came from, which is also where its lock file and local components come from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::evidence::Git;
use crate::support::files::{self, normalise};
use crate::support::{digest, limits};

/// `--policy-ref`, and the clone to look it up in.
#[derive(Clone, Copy)]
pub struct GitRef<'a> {
    pub repository: &'a Path,
    pub name: &'a str,
}

/// The default is the working directory, with no policy file in it.
#[derive(Clone, Default)]
pub struct Origin {
    policy_path: Option<PathBuf>,
    /// Set when files are read from a commit instead of the working tree.
    commit: Option<Commit>,
    /// Set for a file outside the repository, which must not lead back into its working tree.
    outside_of: Option<Commit>,
}

impl Origin {
    /// A policy that is `one_of_several` may lie outside the repository, and is then read from there.
    pub(super) fn of_file(
        path: &Path,
        git_ref: Option<GitRef>,
        one_of_several: bool,
    ) -> Result<Self> {
        let mut commit = git_ref.as_ref().map(Commit::find).transpose()?;
        let mut outside_of = None;
        if let Some(found) = &commit
            && path.is_absolute()
        {
            ensure!(
                one_of_several && found.is_outside(path),
                "with --policy-ref, give --policy as a path from the repository's root"
            );
            outside_of = commit.take();
        }
        Ok(Self {
            policy_path: Some(path.into()),
            commit,
            outside_of,
        })
    }

    /// That of a file which this policy extends. It comes from the same commit.
    pub(super) fn of_base(&self, written: &str) -> Result<Self> {
        let path = self.beside(written);
        let mut commit = self.commit.clone();
        let mut outside_of = self.outside_of.clone();
        if let Some(found) = &commit
            && path.is_absolute()
        {
            ensure!(
                found.is_outside(&path),
                "with --policy-ref, a policy in the repository is extended by a relative path"
            );
            outside_of = commit.take();
        }
        Ok(Self {
            policy_path: Some(path),
            commit,
            outside_of,
        })
    }

    /// `None` for a ready policy, and for no policy.
    pub(super) fn policy_path(&self) -> Option<&Path> {
        self.policy_path.as_deref()
    }

    /// A path that the policy gives relative to itself.
    pub(super) fn beside(&self, relative: &str) -> PathBuf {
        match self.policy_path().and_then(Path::parent) {
            Some(folder) => folder.join(relative),
            None => relative.into(),
        }
    }

    pub(super) fn exists(&self, path: &Path) -> bool {
        match &self.commit {
            Some(commit) => commit.has(path),
            None => path.exists(),
        }
    }

    pub(super) fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        ensure!(
            self.outside_of
                .as_ref()
                .is_none_or(|it| it.is_outside(path)),
            "with --policy-ref, a policy outside the repository cannot name a file inside it"
        );
        match &self.commit {
            Some(commit) => commit
                .read(path, limit)
                .with_context(|| format!("cannot read {} at --policy-ref", files::label(path))),
            None => Ok(files::read(path, limit)?.to_vec()),
        }
    }

    pub(super) fn read_component(&self, relative: &str) -> Result<Vec<u8>> {
        self.read(&self.beside(relative), limits::COMPONENT_BYTES)
    }

    /// The path from its repository's root. An absolute path outside any repository has none.
    pub(super) fn name_in_diff(&self, path: &Path) -> Option<String> {
        let name = match self.commit {
            // The path was given from the root already.
            Some(_) => path.is_relative().then(|| normalise(path))?,
            None => files::name_in_diff(path)?,
        };
        Some(name.to_string_lossy().into_owned())
    }
}

#[derive(Clone)]
struct Commit {
    git: Git,
    id: String,
}

impl Commit {
    fn find(git_ref: &GitRef) -> Result<Self> {
        let git = Git::new(git_ref.repository);
        let name = git_ref.name;
        ensure!(
            !is_ambiguous(&git, name),
            "--policy-ref {name} is ambiguous; give a commit id or a full name, \
             such as refs/remotes/origin/main"
        );
        let as_commit = format!("{name}^{{commit}}");
        let id = git
            .text(&["rev-parse", "--verify", "--end-of-options", &as_commit])
            .with_context(|| format!("--policy-ref {name} is not in the clone; fetch it first"))?;
        Ok(Self { git, id })
    }

    /// Whether a pull request's checkout cannot have written the file.
    fn is_outside(&self, path: &Path) -> bool {
        let top = self.git.text(&["rev-parse", "--show-toplevel"]);
        let real = path.canonicalize().unwrap_or(path.into());
        top.is_ok_and(|top| !real.starts_with(&top) && !normalise(path).starts_with(&top))
    }

    fn object_name(&self, path: &Path) -> String {
        format!("{}:{}", self.id, normalise(path).display())
    }

    fn has(&self, path: &Path) -> bool {
        self.git
            .bytes(&["cat-file", "-e", &self.object_name(path)])
            .is_ok()
    }

    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let object = self.object_name(path);
        let size: u64 = self.git.text(&["cat-file", "-s", &object])?.parse()?;
        ensure!(size <= limit, files::too_large(limit));
        self.git.bytes(&["cat-file", "blob", &object])
    }
}

/// Whether several refs have this name.
///
/// Given a tag and a branch of one name, git picks the tag, and anyone who can push may have made
/// that tag. Asked for the full name of such a ref, git succeeds and prints nothing.
fn is_ambiguous(git: &Git, name: &str) -> bool {
    // These are no refs at all, so they have no full name either.
    if digest::is_commit_id(name) || name.contains(['~', '^']) {
        return false;
    }
    let full_name = git.text(&[
        "rev-parse",
        "--symbolic-full-name",
        "--verify",
        "--end-of-options",
        name,
    ]);
    full_name.is_ok_and(|full_name| full_name.is_empty())
}
