//! Holds a check's pass to the files that it was given.
//!
//! A check passes by finding nothing, which it also does if it looks at nothing. So the host, which
//! knows what each check asked for, refuses a pass that leaves a file unaccounted for.

use crate::evidence::Evidence;
use crate::model::{EvidenceFile, Finding, Form, Holds, Input, Need, Outcome, Section, Verdict};
use crate::sandbox::Asked;

/// The findings to add to an outcome that would pass. `inputs` have the run's names.
pub fn findings(
    inputs: &[Input],
    asked: &Asked,
    outcome: &Outcome,
    evidence: &Evidence,
) -> Vec<Finding> {
    let account = Account { asked, evidence };
    let plans: Vec<&Input> = inputs
        .iter()
        .filter(|input| account.read_plan(input))
        .collect();
    // A check may rightly stop early when there is nothing to judge.
    let may_stop_early = !plans.is_empty() && plans.iter().all(|plan| account.has_no_changes(plan));
    // A plan may hold nothing that concerns a check. Of anything else it must examine something.
    let has_examined = outcome.examined > 0 || !plans.is_empty();

    let mut findings = Vec::new();
    for input in inputs {
        let is_optional = input.need == Need::Optional;
        if !account.was_asked_at_all(input) && (is_optional || may_stop_early) {
            continue;
        }
        let has_only_plans = account.files(input).all(|file| file.holds == Holds::Plans);
        let mut unread = Vec::new();
        for file in account.files(input) {
            unread.extend(account.unread(file, has_only_plans));
        }
        let is_given = account.files(input).next().is_some();
        if !unread.is_empty() {
            findings.extend(unread);
        } else if is_given && !is_optional && (!has_examined || account.is_empty_list(input)) {
            findings.push(nothing_examined(&input.name));
        }
    }
    findings
}

struct Account<'a> {
    asked: &'a Asked,
    evidence: &'a Evidence,
}

impl Account<'_> {
    fn files(&self, input: &Input) -> impl Iterator<Item = &EvidenceFile> {
        let files = self.evidence.files.iter();
        files.filter(|file| file.input == input.name)
    }

    fn was_asked(&self, input: &str, form: Form) -> bool {
        self.asked.contains(&(input.into(), form))
    }

    fn was_asked_at_all(&self, input: &Input) -> bool {
        self.asked.iter().any(|(name, _)| *name == input.name)
    }

    fn read_plan(&self, input: &Input) -> bool {
        let has_plan = self.files(input).any(|file| file.holds == Holds::Plans);
        has_plan && self.was_asked(&input.name, Form::Plans)
    }

    fn has_no_changes(&self, input: &Input) -> bool {
        let mut changes = self.evidence.plans.held(&input.name, Section::Changes);
        changes.next().is_none()
    }

    /// A check that reads the file as a document can tell that its writer meant it to be empty.
    fn is_empty_list(&self, input: &Input) -> bool {
        !self.read_plan(input)
            && !self.was_asked(&input.name, Form::Documents)
            && self.evidence.objects(&input.name).next().is_none()
    }

    /// The finding for a file of which nothing reached the check.
    fn unread(&self, file: &EvidenceFile, has_only_plans: bool) -> Option<Finding> {
        let (what, forms): (&str, &[Form]) = match file.holds {
            Holds::Nothing => return Some(blank(file)),
            // Among other files, a check may list the plans only to learn what the input holds.
            Holds::Plans if !has_only_plans => ("a plan", &[Form::Changes]),
            Holds::Plans => ("a plan", &[Form::Plans]),
            Holds::Document => ("neither a plan nor Kubernetes objects", &[Form::Documents]),
            Holds::Objects | Holds::DocumentOfObjects => (
                "a list of Kubernetes objects",
                &[Form::Objects, Form::Documents],
            ),
        };
        if forms.iter().any(|form| self.was_asked(&file.input, *form)) {
            return None;
        }
        let message = format!("the check read nothing of this file, which is {what}");
        let fix = format!(
            "Give as `{}` only whole files of the kind that the check reads.",
            file.input
        );
        Some(unproven("not-examined", &file.label, message, fix))
    }
}

fn blank(file: &EvidenceFile) -> Finding {
    let message = format!(
        "this file of `{}` is blank, as a failed command leaves it",
        file.input
    );
    let fix = "Make the file again. If there really is nothing to list, write `[]` in it.";
    Finding {
        retryable: true,
        ..unproven("blank-file", &file.label, message, fix.into())
    }
}

fn nothing_examined(input: &str) -> Finding {
    let message = "the check examined nothing in it, so its pass would prove nothing";
    let fix = "Give the evidence that the check is about. \
               If you wrote the check, count what it looks at in `examined`.";
    Finding {
        retryable: true,
        ..unproven("not-examined", input, message.into(), fix.into())
    }
}

fn unproven(code: &str, subject: &str, message: String, fix: String) -> Finding {
    Finding {
        details: [("fix".into(), fix)].into(),
        ..Finding::new(Verdict::Unproven, code.into(), subject.into(), message)
    }
}
