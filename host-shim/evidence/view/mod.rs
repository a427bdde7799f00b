//! The view of a change: each resource of the `plan` evidence, with its attributes from old to new.
//!
//! It starts from masked values. `credentials` finds what else to hide, and `lines` writes values out.

mod attributes;
mod credentials;
mod lines;
mod lists;
mod text;

use self::attributes::Attributes;
use self::lines::Printer;
use super::Evidence;
use super::values::comparable;
use crate::model::{Action, Change, ChangeView, ResourceView, Section, ShowValues};

/// How much a view may hold.
#[derive(Clone, Copy)]
pub struct ViewSize {
    resources: usize,
    drifted: usize,
    lines_of_a_resource: usize,
    lines: usize,
}

impl ViewSize {
    /// More than a comment can show, and little enough to cost nothing on a large plan.
    pub const REPORT: Self = Self {
        resources: 300,
        drifted: 20,
        lines_of_a_resource: 150,
        lines: 1500,
    };
    pub const WHOLE: Self = Self {
        resources: usize::MAX,
        drifted: usize::MAX,
        lines_of_a_resource: usize::MAX,
        lines: usize::MAX,
    };
}

struct Viewer<'a> {
    evidence: &'a Evidence,
    printer: Printer<'a>,
    /// `lines` counts down.
    size: ViewSize,
}

impl Evidence {
    /// `None` if there is no `plan`.
    pub fn view(&self, show_values: ShowValues, size: ViewSize) -> Option<ChangeView> {
        self.plans.of("plan").next()?;
        let mut viewer = Viewer {
            evidence: self,
            printer: Printer::new(show_values, &self.secrets),
            size,
        };
        let mut changes: Vec<&Change> = self.plans.held("plan", Section::Changes).collect();
        changes.retain(|change| change.action != Action::Read);
        changes.sort_by_key(|change| (rank(change.action), &change.address));
        changes.extend(self.plans.held("plan", Section::Invocations));
        changes.extend(self.plans.held("plan", Section::Outputs));

        let mut failed_checks = Vec::new();
        for check in self.plans.of("plan").flat_map(|plan| &plan.failed_checks) {
            let problems = viewer.printer.message(&check.problems.join(" "));
            failed_checks.push(format!("{}: {problems}", check.address));
        }
        let shown = changes.iter().take(size.resources);
        let resources = shown.map(|change| viewer.resource(change, viewer.attributes(change)));
        let mut view = ChangeView {
            resources: resources.collect(),
            omitted: changes.len().saturating_sub(size.resources),
            failed_checks,
            ..ChangeView::default()
        };
        for change in self.plans.held("plan", Section::Drift) {
            viewer.add_drift(change, &mut view);
        }
        Some(view)
    }
}

/// What a reviewer must not miss comes first.
fn rank(action: Action) -> u8 {
    match action {
        Action::Delete | Action::Replace | Action::Forget | Action::Unknown => 0,
        Action::Update => 1,
        Action::Create => 2,
        Action::NoOp | Action::Read | Action::Invoke => 3,
    }
}

impl Viewer<'_> {
    fn attributes<'a>(&self, change: &'a Change) -> Option<Attributes<'a>> {
        Attributes::new(change, self.evidence.details(change.id).ok()?).ok()
    }

    fn add_drift(&mut self, change: &Change, view: &mut ChangeView) {
        if view.drift.len() >= self.size.drifted {
            view.omitted_drift += 1;
            return;
        }
        let mut attributes = self.attributes(change);
        if let Some(attributes) = &mut attributes {
            attributes.drop_empty_changes();
            if attributes.paths.is_empty() && change.action != Action::Delete {
                return;
            }
        }
        view.drift.push(self.resource(change, attributes));
    }

    fn resource(&mut self, change: &Change, attributes: Option<Attributes>) -> ResourceView {
        let mut view = ResourceView {
            address: change.address.clone(),
            action: <&str>::from(change.action).into(),
            remarks: self.remarks(change),
            attributes: Vec::new(),
            omitted: 0,
        };
        let Some(attributes) = attributes else {
            view.remarks.push("its values cannot be read".into());
            return view;
        };
        let mut room = self.size.lines_of_a_resource.min(self.size.lines);
        for path in &attributes.paths {
            if room == 0 {
                view.omitted += 1;
                continue;
            }
            let mut attribute = attributes.view(path, &self.printer);
            if attribute.lines.len() > room {
                let hidden = attribute.lines.split_off(room).len();
                attribute.lines.push(format!(" … {hidden} more lines"));
            }
            let lines = 1 + attribute.lines.len();
            room = room.saturating_sub(lines);
            self.size.lines = self.size.lines.saturating_sub(lines);
            view.attributes.push(attribute);
        }
        view
    }

    fn remarks(&self, change: &Change) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(previous) = &change.previous_address {
            remarks.push(format!("moved from {previous}"));
        }
        if change.imported {
            remarks.push("imported".into());
        }
        if let Some(key) = &change.deposed {
            remarks.push(format!("deposed object {key}"));
        }
        let is_terraform = !comparable::is_pulumi(&change.address);
        if is_terraform && matches!(change.action, Action::Replace | Action::Unknown) {
            remarks.push(change.steps.join(", then "));
        }
        match change.reason.as_deref() {
            Some("replace_because_tainted") => remarks.push("tainted".into()),
            Some("replace_by_request") => remarks.push("by request".into()),
            Some("replace_by_triggers") => remarks.push("by replace_triggered_by".into()),
            Some("protect_removed") => remarks.push("no longer protected".into()),
            _ => {}
        }
        let plan = self.evidence.plans.get("plan", change.plan).ok();
        if let Some(label) = plan.and_then(|stored| stored.plan.label.as_ref()) {
            remarks.push(format!("in {label}"));
        }
        remarks
    }
}
