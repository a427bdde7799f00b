//! Evidence made by hand, for testing a check natively.
//!
//! A [`Fake`] masks and compares values as the host does, and [`Fake::judge`] applies the host's
//! rules about inputs. It reads no YAML.

mod answers;
mod judge;
mod masking;
// In mergeproof's repository these two files are links to the host's own, so they cannot disagree.
mod mirrors;
mod paths;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::judge::Questions;
use crate::{
    Action, Change, FailedCheck, Fate, Finding, Origin, Outcome, Path, Reference, Section, Step,
    Values, Verdict,
};

/// Builds [`Evidence`](crate::Evidence) without a host. Finish with `.into()`.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Fake {
    /// `--commit`.
    pub commit: Option<String>,
    /// `--stack`.
    pub stack: Option<String>,
    /// `--exit-code`.
    pub exit_code: Option<i32>,
    /// Whether an intent may loosen a check.
    pub trust_intent: bool,
    /// The policy's own files.
    pub policy_files: Vec<String>,
    /// The repository's remotes.
    pub remotes: Vec<String>,
    /// The repository's one line of history, oldest first. Other commits are missing from it.
    pub history: Vec<String>,
    /// Whether the plan left work out.
    pub incomplete: bool,
    /// The plan's `configuration`.
    pub configuration: Value,
    /// The plan's `variables`.
    pub variables: Value,
    /// The plan's failed `check` blocks.
    pub failed_checks: Vec<FailedCheck>,
    /// The name of the plan that changes are being added to.
    plan_name: Option<String>,
    earlier_plans: Vec<String>,
    /// A change's id is its position here.
    changes: Vec<FakeChange>,
    /// An object's id is its position here.
    objects: Vec<FakeObject>,
    documents: Vec<FakeDocument>,
    /// The secrets whose copies are masked.
    secrets: Vec<String>,
    edits: Vec<Edit>,
    /// Set while [`Self::judge`] runs a check.
    questions: Option<Questions>,
}

/// A change, with what the host would tell about it on request.
#[derive(Clone)]
struct FakeChange {
    /// Its plan's position in `earlier_plans`, or their number if it is in the last plan.
    input: usize,
    section: Section,
    change: Change,
    /// Not masked yet.
    values: Values,
    references: Vec<Reference>,
}

/// A file's text, and the name of the input that holds it, which is also its label.
#[derive(Clone)]
struct FakeDocument {
    input: String,
    text: String,
}

/// A file that a commit changes.
#[derive(Clone)]
struct Edit {
    commit: String,
    path: String,
    /// What it makes of an earlier commit's change to that file.
    fate: Fate,
}

/// A Kubernetes object, and the name of the input that holds it.
#[derive(Clone)]
struct FakeObject {
    input: String,
    content: Value,
    origin: Origin,
}

/// Settings from JSON, as a policy's `with` would give them. Panics if they are not valid.
pub fn settings<S: DeserializeOwned>(settings: Value) -> S {
    crate::parse("settings", &settings.to_string()).expect("valid settings")
}

impl Fake {
    /// Gives the fake an empty plan under this name. Adding a change names it `plan`.
    pub fn plan(mut self, name: &str) -> Self {
        self.plan_name = Some(name.into());
        self
    }

    /// Ends the plan so far, and starts one under another name, to which later changes belong.
    pub fn and_plan(mut self, name: &str) -> Self {
        self.earlier_plans.extend(self.plan_name.take());
        self.plan(name)
    }

    /// Adds a change. Its type is the last part but one of the address.
    pub fn change(mut self, action: Action, address: &str, before: Value, after: Value) -> Self {
        let steps = match action {
            Action::Replace => vec!["delete".into(), "create".into()],
            _ => vec![action.word().into()],
        };
        let change = Change {
            id: self.changes.len() as u32,
            plan: 0,
            address: address.into(),
            resource_type: address.rsplit('.').nth(1).unwrap_or_default().into(),
            action,
            steps,
            reason: None,
            previous_address: None,
            imported: false,
            deposed: None,
            replace_paths: Vec::new(),
        };
        let values = Values {
            before,
            after,
            ..Values::default()
        };
        self.changes.push(FakeChange {
            input: self.earlier_plans.len(),
            section: Section::Changes,
            change,
            values,
            references: Vec::new(),
        });
        if self.plan_name.is_none() {
            self.plan_name = Some("plan".into());
        }
        self
    }

    /// Adds a create.
    pub fn create(self, address: &str, after: Value) -> Self {
        self.change(Action::Create, address, Value::Null, after)
    }

    /// Adds an update.
    pub fn update(self, address: &str, before: Value, after: Value) -> Self {
        self.change(Action::Update, address, before, after)
    }

    /// Adds a delete.
    pub fn delete(self, address: &str) -> Self {
        self.change(Action::Delete, address, json!({}), Value::Null)
    }

    fn last_change(&mut self) -> &mut FakeChange {
        self.changes.last_mut().expect("add a change first")
    }

    /// Edits the change that was added last.
    pub fn with(mut self, edit: impl FnOnce(&mut Change, &mut Values)) -> Self {
        let last = self.last_change();
        edit(&mut last.change, &mut last.values);
        self
    }

    /// Puts the change that was added last in another section.
    pub fn within(mut self, section: Section) -> Self {
        self.last_change().section = section;
        self
    }

    /// Marks a dotted path of the last change as unknown.
    pub fn unknown(self, dotted: &str) -> Self {
        self.with(|_, values| values.unknown.push(parse_path(dotted)))
    }

    /// Marks a dotted path of the last change as sensitive, which masks it on both sides.
    pub fn masked(self, dotted: &str) -> Self {
        self.with(|_, values| values.masked.push(parse_path(dotted)))
    }

    /// Makes a dotted path of the last change refer to the resource at `target`.
    pub fn refers(mut self, dotted: &str, target: &str) -> Self {
        self.last_change().references.push(Reference {
            attribute: parse_path(dotted),
            target: target.into(),
        });
        self
    }

    /// Masks every copy of this text in values and files, as the host does for a distinctive
    /// secret.
    pub fn secret(mut self, text: &str) -> Self {
        self.secrets.push(text.into());
        self
    }

    /// Says that a commit of `history` changes a file, and rewrites any earlier change to it.
    pub fn edit(self, commit: &str, path: &str) -> Self {
        self.add_edit(commit, path, Fate::Rewritten)
    }

    /// Says that a commit of `history` undoes the earlier change to a file.
    pub fn revert(self, commit: &str, path: &str) -> Self {
        self.add_edit(commit, path, Fate::Undone)
    }

    fn add_edit(mut self, commit: &str, path: &str, fate: Fate) -> Self {
        self.edits.push(Edit {
            commit: commit.into(),
            path: path.into(),
            fate,
        });
        self
    }

    /// Adds a Kubernetes object to an input. A Secret's data is masked.
    pub fn object(mut self, name: &str, object: Value) -> Self {
        self.objects.push(FakeObject {
            input: name.into(),
            content: object,
            origin: Origin {
                label: name.into(),
                cluster: None,
            },
        });
        self
    }

    /// Says where the last object came from.
    pub fn origin_of_last(mut self, origin: Origin) -> Self {
        let last = self.objects.last_mut().expect("add an object first");
        last.origin = origin;
        self
    }

    /// Adds a file to an input.
    pub fn document(mut self, name: &str, text: impl ToString) -> Self {
        self.documents.push(FakeDocument {
            input: name.into(),
            text: text.to_string(),
        });
        self
    }
}

/// Reads `ingress.0.port`, in which a number is a position in a list.
fn parse_path(dotted: &str) -> Path {
    let mut path = Vec::new();
    for step in dotted.split('.') {
        match step.parse() {
            Ok(index) => path.push(Step::Index(index)),
            Err(_) => path.push(Step::Key(step.into())),
        }
    }
    path
}

impl Outcome {
    /// Each finding as `VERDICT CODE SUBJECT`, for assertions. A warning's verdict reads `warn`.
    pub fn brief(&self) -> Vec<String> {
        self.findings.iter().map(brief_line).collect()
    }
}

fn brief_line(finding: &Finding) -> String {
    let verdict = match finding.verdict {
        _ if finding.warning => "warn",
        Verdict::Pass => "pass",
        Verdict::Pending => "pending",
        Verdict::Unproven => "unproven",
        Verdict::Fail => "fail",
    };
    format!("{verdict} {} {}", finding.code, finding.subject)
}
