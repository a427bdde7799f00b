//! Runs a check on a fake, under the rules that the host applies to every check.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::Fake;
use crate::bindings::mergeproof::check::types::Need;
use crate::{Declaration, Evidence, Finding, Input, Kind, Outcome, Problem, Verdict};

/// How a check asked for an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Plans,
    Objects,
    Documents,
}

/// What a check may ask for, and what it has asked for.
#[derive(Clone)]
pub(super) struct Questions {
    listed: Vec<String>,
    asked: Arc<Mutex<BTreeSet<(String, Form)>>>,
}

impl Fake {
    /// Runs a check as the host would, given what its other two functions return.
    ///
    /// A missing input, or one of the wrong kind, is an error. Asking for an input that is not
    /// listed panics. A check that examined nothing of a required input does not pass.
    pub fn judge(
        mut self,
        inputs: &[Input],
        declaration: &Declaration,
        check: impl FnOnce(&Evidence) -> Result<Outcome, Problem>,
    ) -> Result<Outcome, Problem> {
        let given = self.given(inputs)?;
        for input in &given {
            if let Some(kind) = declaration.kind_of(&input.name) {
                self.require_kind(&input.name, kind)?;
            }
        }
        self.questions = Some(Questions {
            listed: inputs.iter().map(|input| input.name.clone()).collect(),
            asked: Arc::default(),
        });
        let mut outcome = check(&self.clone().into())?;
        if outcome.verdict() != Verdict::Pass {
            return Ok(outcome);
        }

        let has_read_plan = given.iter().any(|input| self.was_read_as_plan(&input.name));
        let has_nothing_to_judge = has_read_plan && self.changes.is_empty();
        for input in given {
            let is_examined = self.was_read(&input.name) && (outcome.examined > 0 || has_read_plan);
            if !is_examined && input.need != Need::Optional && !has_nothing_to_judge {
                let message = "the check examined nothing of it";
                outcome.push(Finding::unproven("not-examined", &input.name, message));
            }
        }
        Ok(outcome)
    }

    /// The inputs that are files and were given, if the check has all that it needs.
    fn given<'a>(&self, inputs: &'a [Input]) -> Result<Vec<&'a Input>, Problem> {
        let is_given = |input: &Input| match input.name.as_str() {
            "--commit" => self.commit.is_some(),
            "--exit-code" => self.exit_code.is_some(),
            name => self.has(name),
        };
        let has_an_alternative = inputs
            .iter()
            .any(|input| input.need == Need::OneOf && is_given(input));
        let mut given = Vec::new();
        for input in inputs {
            let is_needed = match input.need {
                Need::Required => true,
                Need::OneOf => !has_an_alternative,
                Need::Optional => false,
            };
            if is_needed && !is_given(input) {
                return Err(Problem::new(format!("this check needs `{}`", input.name)));
            }
            if self.has(&input.name) {
                given.push(input);
            }
        }
        Ok(given)
    }

    fn require_kind(&self, name: &str, kind: Kind) -> Result<(), Problem> {
        let mut fits = self.has_plan(name) == (kind == Kind::Plan) || kind == Kind::ReviewedPlan;
        fits &= !self.has_objects(name) || matches!(kind, Kind::Objects | Kind::Data);
        for file in self.files(name) {
            let mut values = serde_json::Deserializer::from_str(&file.text).into_iter::<Value>();
            fits &= !file.text.trim().is_empty();
            fits &= match kind {
                Kind::Plan | Kind::Objects => false,
                Kind::ReviewedPlan | Kind::State | Kind::Intent | Kind::Data => {
                    values.all(|value| value.is_ok())
                }
                Kind::Text => true,
            };
        }
        if !fits {
            return Err(Problem::new(format!(
                "`{name}` is blank, or is not of the kind {kind:?}"
            )));
        }
        Ok(())
    }

    fn was_read(&self, name: &str) -> bool {
        let as_documents = self.was_asked(name, Form::Documents);
        if self.has_objects(name) {
            return as_documents || self.was_asked(name, Form::Objects);
        }
        self.was_read_as_plan(name) || (as_documents && !self.has_plan(name))
    }

    fn was_read_as_plan(&self, name: &str) -> bool {
        self.has_plan(name) && self.was_asked(name, Form::Plans)
    }

    fn was_asked(&self, name: &str, form: Form) -> bool {
        self.questions.as_ref().is_some_and(|questions| {
            let asked = questions.asked.lock().expect("no holder panics");
            asked.contains(&(name.into(), form))
        })
    }

    pub(super) fn note_question(&self, name: &str, form: Form) {
        self.require_listed(name);
        if let Some(questions) = &self.questions {
            let mut asked = questions.asked.lock().expect("no holder panics");
            asked.insert((name.into(), form));
        }
    }

    pub(super) fn require_listed(&self, name: &str) {
        if let Some(questions) = &self.questions {
            let is_listed = questions.listed.iter().any(|listed| listed == name);
            assert!(
                is_listed,
                "the check asked for `{name}`, which it does not list"
            );
        }
    }
}
