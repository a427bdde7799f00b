//! Converts between the model's types and the WIT's.
//!
//! The WIT's records are frozen, while the model may grow. This file is where the two meet.

use super::bindings::{documents, objects, plans, repository, types};
use crate::model::{
    Action, Ancestry, Change, ChangedFile, Description, Difference, Document, FailedCheck, Fate,
    Finding, Identity, Input, Kind, Level, MaskedJson, Need, Object, Outcome, Path, Plan, Problem,
    Reference, Risk, Section, Step, Values, Verdict,
};

// From the host to a check.

pub fn plan(plan: &Plan) -> plans::Plan {
    plans::Plan {
        label: plan.label.clone(),
        tool: plan.tool.clone(),
        complete: plan.complete,
        resources: plan.resources,
    }
}

pub fn change(change: &Change) -> plans::Change {
    plans::Change {
        id: change.id,
        plan: change.plan,
        address: change.address.clone(),
        resource_type: change.resource_type.clone(),
        action: action(change.action),
        steps: change.steps.clone(),
        reason: change.reason.clone(),
        previous_address: change.previous_address.clone(),
        imported: change.imported,
        deposed: change.deposed.clone(),
        replace_paths: paths(&change.replace_paths),
    }
}

fn action(action: Action) -> plans::Action {
    match action {
        Action::NoOp => plans::Action::NoOp,
        Action::Read => plans::Action::Read,
        Action::Create => plans::Action::Create,
        Action::Update => plans::Action::Update,
        Action::Delete => plans::Action::Delete,
        Action::Replace => plans::Action::Replace,
        Action::Forget => plans::Action::Forget,
        Action::Invoke => plans::Action::Invoke,
        Action::Unknown => plans::Action::Unknown,
    }
}

pub fn values(values: &Values) -> plans::Values {
    plans::Values {
        before: values.before.clone(),
        after: values.after.clone(),
        unknown: paths(&values.unknown),
        masked: paths(&values.masked),
        import_id: values.import_id.clone(),
    }
}

pub fn masks(values: &Values) -> plans::Masks {
    plans::Masks {
        before: paths(&values.masked_before),
        after: paths(&values.masked_after),
        import_id: values.is_import_id_masked,
    }
}

pub fn identity(identity: Identity) -> plans::Identity {
    plans::Identity {
        mode: identity.mode,
        module: identity.module,
        provider: identity.provider,
        name: identity.name,
        index: identity.index,
    }
}

pub fn reference(reference: &Reference) -> plans::Reference {
    plans::Reference {
        attribute: reference.attribute.iter().map(step).collect(),
        target: reference.target.clone(),
    }
}

pub fn masked_json(json: &MaskedJson) -> plans::MaskedJson {
    plans::MaskedJson {
        value: json.value.clone(),
        masked: paths(&json.masked),
    }
}

pub fn failed_check(check: &FailedCheck) -> plans::FailedCheck {
    plans::FailedCheck {
        address: check.address.clone(),
        problems: check.problems.clone(),
    }
}

pub fn paths(paths: &[Path]) -> Vec<plans::Path> {
    paths
        .iter()
        .map(|path| path.iter().map(step).collect())
        .collect()
}

fn step(step: &Step) -> plans::Step {
    match step {
        Step::Key(key) => plans::Step::Key(key.clone()),
        Step::Index(index) => plans::Step::Index(*index),
    }
}

pub fn object(object: &Object) -> objects::Object {
    objects::Object {
        id: object.id,
        api_version: object.api_version.clone(),
        kind: object.kind.clone(),
        namespace: object.namespace.clone(),
        name: object.name.clone(),
    }
}

pub fn document(document: &Document) -> documents::Document {
    documents::Document {
        label: document.label.clone(),
        text: document.text.clone(),
        values: document.values.clone(),
    }
}

pub fn document_masks(document: &Document) -> documents::DocumentMasks {
    let spans = document.masked_spans.iter().map(|span| documents::Span {
        line: span.line,
        start: span.start,
        end: span.end,
    });
    documents::DocumentMasks {
        text: spans.collect(),
        values: document
            .masked_paths
            .iter()
            .map(|masked| paths(masked))
            .collect(),
    }
}

pub fn difference(difference: Difference) -> repository::Difference {
    match difference {
        Difference::Same => repository::Difference::Same,
        Difference::Different => repository::Difference::Different,
        Difference::Missing(why) => repository::Difference::Missing(why),
        Difference::CannotTell(why) => repository::Difference::CannotTell(why),
    }
}

pub fn changed_file(file: ChangedFile) -> repository::ChangedFile {
    let fate = match file.fate {
        Fate::Kept => repository::Fate::Kept,
        Fate::Undone => repository::Fate::Undone,
        Fate::PartlyUndone => repository::Fate::PartlyUndone,
        Fate::Rewritten => repository::Fate::Rewritten,
    };
    repository::ChangedFile {
        path: file.path,
        fate,
    }
}

pub fn ancestry(ancestry: Ancestry) -> repository::Ancestry {
    match ancestry {
        Ancestry::Yes => repository::Ancestry::Yes,
        Ancestry::No => repository::Ancestry::No,
        Ancestry::Missing(why) => repository::Ancestry::Missing(why),
        Ancestry::CannotTell(why) => repository::Ancestry::CannotTell(why),
    }
}

// From a check to the host.

pub fn section(section: plans::Section) -> Section {
    match section {
        plans::Section::Changes => Section::Changes,
        plans::Section::Unchanged => Section::Unchanged,
        plans::Section::Drift => Section::Drift,
        plans::Section::Outputs => Section::Outputs,
        plans::Section::Invocations => Section::Invocations,
    }
}

pub fn description(description: types::Description) -> Description {
    Description {
        name: description.name,
        version: description.version,
        documentation: description.documentation,
        inputs: description.evidence.into_iter().map(input).collect(),
        phase: None,
    }
}

fn input(input: types::Input) -> Input {
    let need = match input.need {
        types::Need::Required => Need::Required,
        types::Need::Optional => Need::Optional,
        types::Need::OneOf => Need::OneOf,
    };
    Input {
        name: input.name,
        need,
        kind: Kind::Any,
    }
}

pub fn problem(problem: types::Problem) -> Problem {
    Problem {
        message: problem.message,
        source: problem.source,
        path: problem.path,
    }
}

pub fn outcome(outcome: types::Outcome) -> Outcome {
    Outcome {
        examined: outcome.examined,
        findings: outcome.findings.into_iter().map(finding).collect(),
        gaps: outcome.gaps,
    }
}

fn finding(finding: types::Finding) -> Finding {
    let level = if finding.warning {
        Level::Warn
    } else {
        Level::Block
    };
    Finding {
        level,
        source: finding.source,
        line: finding.location.as_ref().and_then(|location| location.line),
        file: finding.location.map(|location| location.file),
        risk: finding.risk.map(risk),
        retryable: finding.retryable,
        details: finding.details.into_iter().collect(),
        ..Finding::new(
            verdict(finding.verdict),
            finding.code,
            finding.subject,
            finding.message,
        )
    }
}

fn verdict(verdict: types::Verdict) -> Verdict {
    match verdict {
        types::Verdict::Pass => Verdict::Pass,
        types::Verdict::Pending => Verdict::Pending,
        types::Verdict::Unproven => Verdict::Unproven,
        types::Verdict::Fail => Verdict::Fail,
    }
}

fn risk(risk: types::Risk) -> Risk {
    match risk {
        types::Risk::Low => Risk::Low,
        types::Risk::Medium => Risk::Medium,
        types::Risk::High => Risk::High,
        types::Risk::Critical => Risk::Critical,
    }
}
