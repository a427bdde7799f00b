//! An object can be built from several sources. This picks those that must contain the commit.

use crate::answer::Obstacle;
use crate::question::Question;
use crate::settings::Selector;
use shared::revision::{full_id, repository};

/// One input of what is live: a source of an Application, or a commit or an image in Freight.
pub struct Source<'a> {
    pub url: &'a str,
    /// Its folder, or in Kargo its Warehouse.
    pub path: &'a str,
    /// Its `ref` in an Application.
    pub reference: &'a str,
    /// The branch, tag or commit that it follows.
    pub tracks: &'a str,
    pub revision: &'a str,
    pub is_git: bool,
}

impl<'a> Source<'a> {
    /// Its revision, if that is a commit id.
    pub fn commit(&self) -> Option<&'a str> {
        full_id(self.revision)
    }

    fn is_selected(&self, position: usize, selector: &Selector) -> bool {
        let repo = selector.repo.as_deref();
        let path = selector.path.as_ref();
        let reference = selector.reference.as_deref();
        selector.index.is_none_or(|index| index == position)
            && repo.is_none_or(|repo| repository(repo) == repository(self.url))
            && path.is_none_or(|path| path.matches(self.path))
            && reference.is_none_or(|reference| reference == self.reference)
    }

    fn is_from(&self, repositories: &[String]) -> bool {
        repositories.contains(&repository(self.url))
    }
}

/// The git sources that the `source` setting selects, narrowed to those from the commit's
/// repository as far as that can be told.
pub fn relevant<'a, 's>(question: &Question, sources: &'s [Source<'a>]) -> Vec<&'s Source<'a>> {
    let mut selected = Vec::new();
    for (position, source) in sources.iter().enumerate() {
        if source.is_git && source.is_selected(position, question.selector) {
            selected.push(source);
        }
    }

    let remotes = question.evidence.remotes();
    let remotes: Vec<String> = remotes.iter().map(|url| repository(url)).collect();
    // The clone may come from a mirror, so that no remote matches. A source is then from the same
    // repository if the clone knows its commit.
    let mut known_to_clone = Vec::new();
    for source in &selected {
        if question.is_in(source.commit()) || question.is_absent_from(source.commit()) {
            known_to_clone.push(repository(source.url));
        }
    }

    if selected.iter().any(|source| source.is_from(&remotes)) {
        selected.retain(|source| source.is_from(&remotes));
    } else if !known_to_clone.is_empty() {
        selected.retain(|source| source.is_from(&known_to_clone));
    }
    selected
}

/// Requires the commit in every relevant source, since one matching revision of several is no
/// proof, and gives the first one's revision. `without_git` is the message for no git source.
pub fn require_in_all<'a>(
    question: &Question,
    sources: &[Source<'a>],
    without_git: &str,
) -> Result<&'a str, Obstacle> {
    if !sources.iter().any(|source| source.is_git) {
        return Err(Obstacle::NoCommit(without_git.into()));
    }
    let (containing, lacking): (Vec<&Source>, Vec<&Source>) = relevant(question, sources)
        .into_iter()
        .partition(|source| question.is_in(source.commit()));
    match (containing.first(), lacking.first()) {
        (containing, Some(lacking)) => explain_lack(question, lacking, containing.copied()),
        (Some(containing), None) => Ok(containing.revision),
        (None, None) => Err(Obstacle::NoCommit(
            "no git source fits the `source` setting".into(),
        )),
    }
}

/// Says why `lacking` is not known to contain the commit. `containing` is a source that does.
fn explain_lack<'a>(
    question: &Question,
    lacking: &Source<'a>,
    containing: Option<&Source>,
) -> Result<&'a str, Obstacle> {
    let revision = lacking.revision;
    if revision.is_empty() {
        return Err(Obstacle::Behind("it reports no revision yet".into()));
    }
    if lacking.commit().is_none() {
        return Err(Obstacle::NoCommit(format!(
            "its revision is `{revision}`, which is not a commit id"
        )));
    }
    if question.is_absent_from(Some(revision)) {
        if full_id(lacking.tracks).is_some() {
            return Err(Obstacle::NeedsPerson(format!(
                "it is pinned to {revision}, which lacks the commit; a person must move the pin"
            )));
        }
        if let Some(containing) = containing
            && containing.tracks != lacking.tracks
        {
            return Err(Obstacle::AmbiguousSource(format!(
                "its source on `{}` has the commit, and its source on `{}` does not; say which \
                 matters with the `source` setting",
                containing.tracks, lacking.tracks
            )));
        }
    }
    question.require_in(revision)?;
    Ok(revision)
}
