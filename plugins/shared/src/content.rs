//! Is what a commit changed still there in a later revision? Ancestry alone cannot tell.

use mergeproof_sdk::{ChangedFile, Evidence, Fate, Finding, Outcome, Risk};

use crate::codes::FindingCode;

/// Each path is the first file that it is true of.
#[derive(Debug, PartialEq)]
pub enum Content {
    Kept,
    /// The commit changed nothing under the deployed paths.
    Untouched,
    Undone,
    PartlyUndone(String),
    /// The change to a file outside the deployed paths is undone.
    UndoneElsewhere(String),
    /// A later commit changed the same lines.
    ChangedSince(String),
    /// The repository cannot tell.
    Unknown,
}

impl Content {
    /// `deployed` holds folders and files, in which the empty path is the whole repository.
    pub fn of(evidence: &Evidence, commit: &str, revision: &str, deployed: &[String]) -> Self {
        let Ok(files) = evidence.changed_files(commit, revision) else {
            let is_same = crate::revision::is_same_commit(commit, revision);
            return if is_same { Self::Kept } else { Self::Unknown };
        };
        let is_deployed =
            |file: &&ChangedFile| deployed.iter().any(|path| is_within(&file.path, path));
        let own: Vec<&ChangedFile> = files.iter().filter(is_deployed).collect();
        let is_undone = |file: &ChangedFile| file.fate == Fate::Undone;

        let is_all_undone = !files.is_empty() && files.iter().all(is_undone);
        let is_own_undone = !own.is_empty() && own.iter().all(|file| is_undone(file));
        if is_all_undone || is_own_undone {
            return Self::Undone;
        }
        let has_lost_lines =
            |file: &&ChangedFile| matches!(file.fate, Fate::Undone | Fate::PartlyUndone);
        if let Some(file) = own.iter().copied().find(has_lost_lines) {
            return Self::PartlyUndone(file.path.clone());
        }
        // A file outside the paths may still be deployed, as a Kustomize base is.
        if let Some(file) = files.iter().find(has_lost_lines) {
            return Self::UndoneElsewhere(file.path.clone());
        }
        let mut relevant = files
            .iter()
            .filter(|file| own.is_empty() || is_deployed(file));
        match relevant.find(|file| file.fate == Fate::Rewritten) {
            Some(file) => Self::ChangedSince(file.path.clone()),
            None if own.is_empty() => Self::Untouched,
            None => Self::Kept,
        }
    }

    /// The finding, if the commit is not live although `revision` descends from it.
    pub fn objection(
        &self,
        code: impl FindingCode,
        subject: &str,
        revision: &str,
    ) -> Option<Finding> {
        let finding = match self {
            Self::Undone => code
                .fail(
                    subject,
                    format!("it is at {revision}, in which the commit's changes are undone"),
                )
                .risk(Risk::High),
            Self::PartlyUndone(path) => code.unproven(
                subject,
                format!("it is at {revision}, in which some or all of the commit's change to {path} is undone"),
            ),
            _ => return None,
        };
        Some(finding.fix("See `git log` for the commit that undid it, and make the change again if it is still wanted."))
    }

    pub fn add_gap(&self, subject: &str, revision: &str, outcome: &mut Outcome) {
        let doubt = match self {
            Self::ChangedSince(path) => {
                format!("which has changed this one's lines in {path}, or moved that file")
            }
            Self::UndoneElsewhere(path) => {
                format!("which has undone this one's change to {path}, outside its own folders")
            }
            Self::Unknown => "which may have reverted this one; only a full clone can tell".into(),
            _ => return,
        };
        outcome.gap(format!(
            "{subject} is at a later commit, {revision}, {doubt}"
        ));
    }
}

fn is_within(file: &str, path: &str) -> bool {
    let rest = file.strip_prefix(path);
    path.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

#[cfg(test)]
mod tests {
    use mergeproof_sdk::testing::Fake;
    use test_case::test_case;

    use super::Content;

    /// The commit `b` changes these files, and the live revision `c` undoes those with a `!`.
    #[test_case("web/a" => Content::Kept)]
    #[test_case("web/a!" => Content::Undone; "reverted")]
    #[test_case("web/a! docs/a" => Content::Undone; "reverted where it counts")]
    #[test_case("base/a!" => Content::Undone; "reverted in what may be a base")]
    #[test_case("web/a web/b!" => Content::PartlyUndone("web/b".into()))]
    #[test_case("web/a base/a!" => Content::UndoneElsewhere("base/a".into()))]
    #[test_case("website/a" => Content::Untouched)]
    fn what_is_left_of_a_commit(files: &str) -> Content {
        let mut fake = Fake::default().edit("c", "web/unrelated");
        fake.history = vec!["a".into(), "b".into(), "c".into()];
        for file in files.split(' ') {
            fake = fake.edit("b", file.trim_end_matches('!'));
            if let Some(undone) = file.strip_suffix('!') {
                fake = fake.revert("c", undone);
            }
        }
        Content::of(&fake.into(), "b", "c", &["web".into()])
    }

    #[test_case(Content::Kept => 0)]
    #[test_case(Content::Unknown => 1)]
    #[test_case(Content::UndoneElsewhere("base/a".into()) => 1)]
    fn a_doubt_is_a_gap(content: Content) -> usize {
        let mut outcome = mergeproof_sdk::Outcome::default();
        content.add_gap("web", "c", &mut outcome);
        outcome.gaps.len()
    }
}
