//! Lifts the findings that an owner has accepted in a comment on the pull request.

use super::{Case, LoadedCheck};
use crate::evidence::{Acceptance, PullRequest};
use crate::model::{Accepted, Finding, Notice, Report, Verdict};

pub struct Acceptances<'a> {
    pub pull_request: &'a PullRequest,
    pub case: &'a Case,
}

impl Acceptances<'_> {
    pub fn apply(&self, check: &LoadedCheck, findings: &mut [Finding]) {
        for finding in findings {
            for acceptance in &self.pull_request.acceptances {
                if finding.id.as_ref() == Some(&acceptance.id) && finding.is_liftable() {
                    self.accept(finding, acceptance, &check.spec.owners);
                }
            }
        }
    }

    fn accept(&self, finding: &mut Finding, acceptance: &Acceptance, owners: &[String]) {
        if let Some(why) = self.refusal(acceptance, owners) {
            let refusal = format!(
                "the comment by {} does not count, as {why}",
                acceptance.login
            );
            finding.details.insert(Finding::REFUSAL.into(), refusal);
            return;
        }
        finding.details.remove(Finding::REFUSAL);
        finding.acceptance = Some(Accepted {
            verdict: finding.verdict,
            by: acceptance.login.clone(),
            reason: acceptance.reason.clone(),
            pull_request: self.pull_request.number,
        });
        finding.verdict = Verdict::Pass;
    }

    fn refusal(&self, acceptance: &Acceptance, owners: &[String]) -> Option<String> {
        let pull_request = self.pull_request;
        let login = &acceptance.login;
        let commit = self.case.facts.commit.as_deref();
        let why = if commit.is_some_and(|commit| !pull_request.is_at(commit)) {
            "the pull request is not at this commit"
        } else if !owners
            .iter()
            .any(|owner| pull_request.is_or_includes(owner, login))
        {
            let unlisted = owners.iter().find(|owner| pull_request.lacks_team(owner));
            match unlisted {
                Some(team) => {
                    return Some(format!(
                        "the members of `{team}` were not gathered; add `--team`"
                    ));
                }
                None => "they are not among this check's `owners`",
            }
        } else if pull_request.is_author(login) {
            "they wrote some of this change"
        } else if acceptance.is_by_an_app {
            "an app posted it"
        } else if acceptance.is_edited {
            // Anyone with write access can edit anyone's comment.
            "it was edited; post a new one"
        } else if acceptance.follows_other_words {
            "it does not start with `mergeproof accept`"
        } else if acceptance.reason == "REASON"
            || !acceptance.reason.contains(char::is_alphanumeric)
        {
            "it gives no reason"
        } else {
            return None;
        };
        Some(why.into())
    }

    /// Adds a notice for each comment whose finding is gone, and says what the others rest on.
    pub fn account_for(&self, report: &mut Report) {
        let in_use = report.lifts_in_use();
        let mut notices = Vec::new();
        for Acceptance { id, login, .. } in &self.pull_request.acceptances {
            notices.push(Notice {
                code: "unused-acceptance".into(),
                subject: id.clone(),
                message: format!(
                    "{login} accepted `{id}`, and no finding has that id. \
                     An acceptance lapses when its change does"
                ),
            });
        }
        let notices = Notice::for_all(notices.iter(), &in_use);
        report.notices.extend(notices);

        let mut findings = report.checks.iter().flat_map(|check| &check.findings);
        if !findings.any(|finding| finding.acceptance.is_some()) {
            return;
        }
        if self.case.facts.commit.is_none() {
            let gap =
                "Nothing ties the pull request that has the acceptance to this run; give --commit";
            report.gaps.push(gap.into());
        }
        if !self.pull_request.names_all_authors {
            let gap = "Not every commit of the pull request has a known author, so whoever accepted may have written one";
            report.gaps.push(gap.into());
        }
    }
}
