//! Is my commit in the live revision of this Application, Stage or Flux object?

mod answer;
mod application_set;
mod argo;
mod codes;
mod delivery;
mod flux;
mod kargo;
mod masks;
mod question;
mod settings;
mod sources;
#[cfg(test)]
mod tests;

use mergeproof_sdk::{Declaration, Evidence, Input, Outcome, Phase, Problem};
use shared::argo::Application;
use shared::codes::FindingCode;
use shared::content::Content;
use shared::delivery::Kind;
use shared::kubernetes::Metadata;
use shared::masking;
use shared::revision::is_same_commit;
use shared::tracking::{Tracked, generator_gap};
use shared::typed::read;

use answer::{Live, Obstacle};
use application_set::ApplicationSet;
use codes::Code;
use delivery::Delivery;
use question::Question;
pub use settings::Settings;

fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![
        Input::required("delivery"),
        Input::required("--commit"),
    ])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::AfterMerge).input("delivery", mergeproof_sdk::Kind::Objects)
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let commit = evidence.commit().unwrap_or_default();
    let objects = evidence.objects("delivery");
    let applications = application_set::Applications::among(&objects);
    let mut outcome = Outcome::default();
    for object in &objects {
        let Delivery {
            kind,
            subject,
            content: marked,
        } = Delivery::read(evidence, object)?;
        if let Some(field) = masks::before_reading(&kind, marked.view(), &settings.source) {
            outcome.examined += 1;
            outcome.push(masking::unproven(Code::Masked, &subject, field));
            continue;
        }
        let content = marked.value.clone();
        let metadata = Metadata::of(&subject, &content)?;
        let question = Question {
            evidence,
            commit: &commit,
            subject: &subject,
            selector: &settings.source,
        };
        let answer = match kind {
            Kind::Application => {
                argo::application(&question, &Application::read(&subject, content)?)
            }
            Kind::Stage => kargo::stage(&question, &read(&subject, content)?),
            Kind::Kustomization => flux::kustomization(&question, &read(&subject, content)?),
            Kind::HelmRelease => flux::helm_release(&question, &read(&subject, content)?),
            Kind::ApplicationSet => {
                let set: ApplicationSet = read(&subject, content)?;
                match set.obstacle(&applications) {
                    Some(obstacle) => Err(obstacle),
                    None => {
                        outcome.gaps.extend(generator_gap(&subject, &marked.value));
                        continue;
                    }
                }
            }
            Kind::Freight => Err(Obstacle::NoCommit(
                "Freight does not say whether a Stage is healthy on it; give the Stage".into(),
            )),
            Kind::FluxSource => Err(Obstacle::NoCommit(
                "a source says what was fetched, not what was applied; give the Kustomization"
                    .into(),
            )),
        };
        outcome.examined += 1;
        match answer {
            Ok(_) if metadata.is_being_deleted => {
                outcome.push(Code::Failed.fail(&subject, "it is being deleted"))
            }
            Ok(live) => report_live(&question, &Tracked::of(&marked.value), live, &mut outcome),
            Err(obstacle) => outcome.push(match masks::behind(&obstacle, marked.view()) {
                Some(field) => masking::unproven(Code::Masked, &subject, field),
                None => obstacle.finding(&subject),
            }),
        }
    }
    if outcome.examined == 0 {
        let message = "the list is empty, which proves nothing";
        outcome.push(Code::Missing.unproven("delivery", message).retryable());
    }
    Ok(outcome)
}

/// Reports an object that has applied the commit and is healthy on it.
fn report_live(question: &Question, tracked: &[Tracked], live: Live, outcome: &mut Outcome) {
    let subject = question.subject;
    let revision = live.revision;
    let paths = deployed_paths(tracked, &revision);
    let content = Content::of(question.evidence, question.commit, &revision, &paths);
    if let Some(finding) = content.objection(Code::Undone, subject, &revision) {
        outcome.push(finding);
        return;
    }
    outcome.gaps.extend(live.gaps);
    content.add_gap(subject, &revision, outcome);
    let note = Code::Live.note(subject, format!("the commit is live, at {revision}"));
    outcome.push(note.detail("revision", revision));
    if content == Content::Untouched {
        let message = format!(
            "the commit touches nothing in `{}`, which is what it deploys; only a base, a chart or \
             a child elsewhere in the repository could carry the change",
            paths.join("`, `")
        );
        outcome.push(Code::Untouched.note(subject, message));
    }
}

/// The paths of the sources that are at this revision, or else the whole repository.
fn deployed_paths(tracked: &[Tracked], revision: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for source in tracked {
        if source
            .commit
            .as_ref()
            .is_some_and(|commit| is_same_commit(commit, revision))
        {
            paths.extend(source.paths.iter().cloned());
        }
    }
    if paths.is_empty() {
        paths.push(String::new());
    }
    paths
}

mergeproof_sdk::export_check!(inputs, check, declaration);
