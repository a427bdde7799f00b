//! From a run to a bundle's content.

use anyhow::Result;

use super::{map_items, map_values, policy, v1};
use crate::engine::{Case, Gate};
use crate::evidence::{GitAnswers, MaskedChange, MaskedEvidence, MaskedObject, MaskedPlan};
use crate::model::{
    Action, Ancestry, Change, ChangedFile, Difference, Document, EvidenceDigest, EvidenceFile,
    FailedCheck, Fate, Holds, Identity, MaskedJson, Object, Path, Report, RunFacts, Section, Span,
    Step, Values,
};

pub fn bundle(gate: &Gate, judged: &Case, report: &Report) -> Result<v1::Bundle> {
    let case = case(judged)?;
    Ok(v1::Bundle {
        policy: policy::save(gate),
        components: policy::save_components(gate),
        facts: case.facts,
        evidence: case.evidence,
        unavailable: case.unavailable,
        git: case.git,
        report: report.clone(),
    })
}

pub fn case(case: &Case) -> Result<v1::Case> {
    let mut unavailable = case.unavailable.clone();
    for why in unavailable.values_mut() {
        *why = case.evidence.scrub(why).into();
    }
    Ok(v1::Case {
        facts: facts(case.facts.clone()),
        evidence: evidence(case.evidence.to_masked()?),
        unavailable,
        git: git_answers(case.repository.answers().clone()),
    })
}

fn facts(facts: RunFacts) -> v1::Facts {
    v1::Facts {
        commit: facts.commit,
        stack: facts.stack,
        exit_code: facts.exit_code,
        delivery: facts.delivery,
        today: facts.today,
    }
}

fn evidence(evidence: MaskedEvidence) -> v1::Evidence {
    v1::Evidence {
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

fn digest(digest: EvidenceDigest) -> v1::Digest {
    v1::Digest {
        name: digest.name,
        sha256: digest.sha256,
    }
}

fn change_in_input(masked: MaskedChange) -> v1::ChangeInInput {
    v1::ChangeInInput {
        input: masked.input,
        section: section(masked.section),
        change: change(masked.change),
        details: v1::Details {
            values: values(masked.details.values),
            changed: paths(masked.details.changed),
        },
        identity: Some(identity(masked.identity)),
    }
}

fn object_in_input(masked: MaskedObject) -> v1::ObjectInInput {
    v1::ObjectInInput {
        input: masked.input,
        object: object(masked.object),
        content: masked.content,
        label: masked.label,
        cluster: masked.cluster,
        masked: paths(masked.masked),
    }
}

fn git_answers(answers: GitAnswers) -> v1::GitAnswers {
    v1::GitAnswers {
        remotes: answers.remotes,
        ancestry: map_values(answers.ancestry, ancestry),
        differences: map_values(answers.differences, difference),
        changed_files: map_values(answers.changed_files, |answer| {
            answer.map(|files| map_items(files, changed_file))
        }),
    }
}

fn plan(masked: MaskedPlan) -> v1::Plan {
    let plan = masked.plan;
    let code = masked.code.map(|code| v1::Code {
        configuration: masked_json(code.configuration),
        variables: masked_json(code.variables),
    });
    v1::Plan {
        label: plan.label,
        tool: plan.tool,
        complete: plan.complete,
        resources: plan.resources,
        unit: masked.unit,
        failed_checks: map_items(masked.failed_checks, failed_check),
        code,
        configured: masked.configured,
    }
}

fn section(section: Section) -> v1::Section {
    match section {
        Section::Changes => v1::Section::Changes,
        Section::Unchanged => v1::Section::Unchanged,
        Section::Drift => v1::Section::Drift,
        Section::Outputs => v1::Section::Outputs,
        Section::Invocations => v1::Section::Invocations,
    }
}

fn change(change: Change) -> v1::Change {
    v1::Change {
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

fn action(action: Action) -> v1::Action {
    match action {
        Action::NoOp => v1::Action::NoOp,
        Action::Read => v1::Action::Read,
        Action::Create => v1::Action::Create,
        Action::Update => v1::Action::Update,
        Action::Delete => v1::Action::Delete,
        Action::Replace => v1::Action::Replace,
        Action::Forget => v1::Action::Forget,
        Action::Invoke => v1::Action::Invoke,
        Action::Unknown => v1::Action::Unknown,
    }
}

fn values(values: Values) -> v1::Values {
    v1::Values {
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

fn paths(paths: Vec<Path>) -> Vec<v1::Path> {
    map_items(paths, |path| map_items(path, step))
}

fn step(step: Step) -> v1::Step {
    match step {
        Step::Key(key) => v1::Step::Key(key),
        Step::Index(index) => v1::Step::Index(index),
    }
}

fn object(object: Object) -> v1::Object {
    v1::Object {
        id: object.id,
        api_version: object.api_version,
        kind: object.kind,
        namespace: object.namespace,
        name: object.name,
    }
}

fn document(document: Document) -> v1::Document {
    v1::Document {
        label: document.label,
        text: document.text,
        values: document.values,
        masked_spans: map_items(document.masked_spans, span),
        masked_paths: map_items(document.masked_paths, paths),
    }
}

fn ancestry(ancestry: Ancestry) -> v1::Ancestry {
    match ancestry {
        Ancestry::Yes => v1::Ancestry::Yes,
        Ancestry::No => v1::Ancestry::No,
        Ancestry::Missing(why) => v1::Ancestry::Missing(why),
        Ancestry::CannotTell(why) => v1::Ancestry::CannotTell(why),
    }
}

fn failed_check(check: FailedCheck) -> v1::FailedCheck {
    v1::FailedCheck {
        address: check.address,
        problems: check.problems,
    }
}

fn masked_json(json: MaskedJson) -> v1::MaskedJson {
    v1::MaskedJson {
        value: json.value,
        masked: paths(json.masked),
    }
}

fn file(file: EvidenceFile) -> v1::File {
    v1::File {
        input: file.input,
        label: file.label,
        holds: holds(file.holds),
    }
}

fn holds(holds: Holds) -> v1::Holds {
    match holds {
        Holds::Nothing => v1::Holds::Nothing,
        Holds::Plans => v1::Holds::Plans,
        Holds::Objects => v1::Holds::Objects,
        Holds::Document => v1::Holds::Document,
        Holds::DocumentOfObjects => v1::Holds::DocumentOfObjects,
    }
}

fn identity(identity: Identity) -> v1::Identity {
    v1::Identity {
        mode: identity.mode,
        module: identity.module,
        provider: identity.provider,
        name: identity.name,
        index: identity.index,
    }
}

fn span(span: Span) -> v1::Span {
    v1::Span {
        line: span.line,
        start: span.start,
        end: span.end,
    }
}

fn difference(difference: Difference) -> v1::Difference {
    match difference {
        Difference::Same => v1::Difference::Same,
        Difference::Different => v1::Difference::Different,
        Difference::Missing(why) => v1::Difference::Missing(why),
        Difference::CannotTell(why) => v1::Difference::CannotTell(why),
    }
}

fn changed_file(file: ChangedFile) -> v1::ChangedFile {
    let fate = match file.fate {
        Fate::Kept => v1::Fate::Kept,
        Fate::Undone => v1::Fate::Undone,
        Fate::PartlyUndone => v1::Fate::PartlyUndone,
        Fate::Rewritten => v1::Fate::Rewritten,
    };
    v1::ChangedFile {
        path: file.path,
        fate,
    }
}
