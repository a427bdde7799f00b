//! From a bundle's content to a run.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Bundle, earlier, map_items, map_values, policy, v1};
use crate::engine::Case;
use crate::evidence::{
    Code, Details, Evidence, GitAnswers, MaskedChange, MaskedEvidence, MaskedObject, MaskedPlan,
    Repository,
};
use crate::model::{
    Action, Ancestry, Change, ChangedFile, Difference, Document, EvidenceDigest, EvidenceFile,
    FailedCheck, Fate, Holds, Identity, MaskedJson, Object, Path, Plan, RunFacts, Section, Span,
    Step, Values,
};

/// `stacks` are the documents that follow it.
pub fn bundle(stored: v1::Bundle, mut stacks: Vec<v1::Case>) -> Result<Bundle> {
    let is_one_of_several = !stored.report.stacks.is_empty();
    if !is_one_of_several {
        stacks = vec![v1::Case {
            facts: stored.facts,
            evidence: stored.evidence,
            unavailable: stored.unavailable,
            git: stored.git,
        }];
    }
    let cases = stacks
        .into_iter()
        .map(|stack| case(stack, is_one_of_several));
    Ok(Bundle {
        cases: cases.collect::<Result<_>>()?,
        policy: policy::restore(stored.policy, &stored.components)?,
        report: stored.report,
    })
}

fn case(stored: v1::Case, is_one_of_several: bool) -> Result<Case> {
    let mut masked = evidence(stored.evidence);
    if masked.files.is_empty() {
        earlier::add_masks(&mut masked)?;
    }
    Ok(Case {
        is_text_only: false,
        is_one_of_several,
        evidence: Arc::new(Evidence::from_masked(masked).context("the bundle is damaged")?),
        facts: facts(stored.facts),
        repository: Arc::new(Repository::recorded(git_answers(stored.git))),
        unavailable: stored.unavailable,
    })
}

fn facts(facts: v1::Facts) -> RunFacts {
    RunFacts {
        commit: facts.commit,
        stack: facts.stack,
        exit_code: facts.exit_code,
        delivery: facts.delivery,
        today: facts.today,
    }
}

fn evidence(evidence: v1::Evidence) -> MaskedEvidence {
    MaskedEvidence {
        digests: map_items(evidence.digests, digest),
        files: map_items(evidence.files, file),
        notes: evidence.notes,
        size: evidence.size,
        plans: map_values(evidence.plans, |plans| map_items(plans, plan)),
        changes: map_items(evidence.changes, change_in_input),
        objects: map_items(evidence.objects, object_in_input),
        documents: map_values(evidence.documents, |files| map_items(files, document)),
        object_inputs: evidence.object_inputs,
    }
}

fn digest(digest: v1::Digest) -> EvidenceDigest {
    EvidenceDigest {
        name: digest.name,
        sha256: digest.sha256,
    }
}

fn change_in_input(stored: v1::ChangeInInput) -> MaskedChange {
    MaskedChange {
        input: stored.input,
        section: section(stored.section),
        change: change(stored.change),
        identity: stored.identity.map(identity).unwrap_or_default(),
        details: Details {
            values: values(stored.details.values),
            changed: paths(stored.details.changed),
        },
    }
}

fn object_in_input(stored: v1::ObjectInInput) -> MaskedObject {
    MaskedObject {
        input: stored.input,
        object: object(stored.object),
        content: stored.content,
        label: stored.label,
        cluster: stored.cluster,
        masked: paths(stored.masked),
    }
}

fn git_answers(answers: v1::GitAnswers) -> GitAnswers {
    GitAnswers {
        remotes: answers.remotes,
        ancestry: map_values(answers.ancestry, ancestry),
        differences: map_values(answers.differences, difference),
        changed_files: map_values(answers.changed_files, |answer| {
            answer.map(|files| map_items(files, changed_file))
        }),
    }
}

fn plan(stored: v1::Plan) -> MaskedPlan {
    let code = stored
        .code
        .map(|code| Code::new(masked_json(code.configuration), masked_json(code.variables)));
    MaskedPlan {
        plan: Plan {
            label: stored.label,
            tool: stored.tool,
            complete: stored.complete,
            resources: stored.resources,
        },
        unit: stored.unit,
        failed_checks: map_items(stored.failed_checks, failed_check),
        code,
        configured: stored.configured,
    }
}

fn section(section: v1::Section) -> Section {
    match section {
        v1::Section::Changes => Section::Changes,
        v1::Section::Unchanged => Section::Unchanged,
        v1::Section::Drift => Section::Drift,
        v1::Section::Outputs => Section::Outputs,
        v1::Section::Invocations => Section::Invocations,
    }
}

fn change(change: v1::Change) -> Change {
    Change {
        id: change.id,
        plan: change.plan,
        address: change.address,
        resource_type: change.resource_type,
        action: action(change.action),
        steps: change.steps,
        reason: change.reason,
        previous_address: change.previous_address,
        imported: change.imported,
        deposed: change.deposed,
        replace_paths: paths(change.replace_paths),
    }
}

fn action(action: v1::Action) -> Action {
    match action {
        v1::Action::NoOp => Action::NoOp,
        v1::Action::Read => Action::Read,
        v1::Action::Create => Action::Create,
        v1::Action::Update => Action::Update,
        v1::Action::Delete => Action::Delete,
        v1::Action::Replace => Action::Replace,
        v1::Action::Forget => Action::Forget,
        v1::Action::Invoke => Action::Invoke,
        v1::Action::Unknown => Action::Unknown,
    }
}

fn values(values: v1::Values) -> Values {
    Values {
        before: values.before,
        after: values.after,
        unknown: paths(values.unknown),
        masked: paths(values.masked),
        import_id: values.import_id,
        masked_before: paths(values.masked_before),
        masked_after: paths(values.masked_after),
        is_import_id_masked: values.is_import_id_masked,
    }
}

fn paths(paths: Vec<v1::Path>) -> Vec<Path> {
    map_items(paths, |path| map_items(path, step))
}

fn step(step: v1::Step) -> Step {
    match step {
        v1::Step::Key(key) => Step::Key(key),
        v1::Step::Index(index) => Step::Index(index),
    }
}

fn object(object: v1::Object) -> Object {
    Object {
        id: object.id,
        api_version: object.api_version,
        kind: object.kind,
        namespace: object.namespace,
        name: object.name,
    }
}

fn document(document: v1::Document) -> Document {
    Document {
        label: document.label,
        text: document.text,
        values: document.values,
        masked_spans: map_items(document.masked_spans, span),
        masked_paths: map_items(document.masked_paths, paths),
    }
}

fn ancestry(ancestry: v1::Ancestry) -> Ancestry {
    match ancestry {
        v1::Ancestry::Yes => Ancestry::Yes,
        v1::Ancestry::No => Ancestry::No,
        v1::Ancestry::Missing(why) => Ancestry::Missing(why),
        v1::Ancestry::CannotTell(why) => Ancestry::CannotTell(why),
    }
}

fn failed_check(check: v1::FailedCheck) -> FailedCheck {
    FailedCheck {
        address: check.address,
        problems: check.problems,
    }
}

fn masked_json(json: v1::MaskedJson) -> MaskedJson {
    MaskedJson {
        value: json.value,
        masked: paths(json.masked),
    }
}

fn file(file: v1::File) -> EvidenceFile {
    EvidenceFile {
        input: file.input,
        label: file.label,
        holds: holds(file.holds),
    }
}

fn holds(holds: v1::Holds) -> Holds {
    match holds {
        v1::Holds::Nothing => Holds::Nothing,
        v1::Holds::Plans => Holds::Plans,
        v1::Holds::Objects => Holds::Objects,
        v1::Holds::Document => Holds::Document,
        v1::Holds::DocumentOfObjects => Holds::DocumentOfObjects,
    }
}

fn identity(identity: v1::Identity) -> Identity {
    Identity {
        mode: identity.mode,
        module: identity.module,
        provider: identity.provider,
        name: identity.name,
        index: identity.index,
    }
}

fn span(span: v1::Span) -> Span {
    Span {
        line: span.line,
        start: span.start,
        end: span.end,
    }
}

fn difference(difference: v1::Difference) -> Difference {
    match difference {
        v1::Difference::Same => Difference::Same,
        v1::Difference::Different => Difference::Different,
        v1::Difference::Missing(why) => Difference::Missing(why),
        v1::Difference::CannotTell(why) => Difference::CannotTell(why),
    }
}

fn changed_file(file: v1::ChangedFile) -> ChangedFile {
    let fate = match file.fate {
        v1::Fate::Kept => Fate::Kept,
        v1::Fate::Undone => Fate::Undone,
        v1::Fate::PartlyUndone => Fate::PartlyUndone,
        v1::Fate::Rewritten => Fate::Rewritten,
    };
    ChangedFile {
        path: file.path,
        fate,
    }
}
