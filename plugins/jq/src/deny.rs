//! Runs a rule's `deny` filter, and names what it denies.

use std::collections::BTreeSet;

use jaq_json::Val;

use crate::facts::Facts;
use crate::message::Message;
use crate::program::Program;

/// The subjects that a rule denies, or why it failed to run.
pub type Answer = Result<BTreeSet<String>, String>;

pub struct Deny<'a> {
    pub filter: Program,
    /// If the rule has one, each output of the filter is a finding of its own.
    pub subject: Option<Message<'a>>,
}

pub struct Denial {
    pub subject: String,
    /// What its message is computed from.
    pub value: Val,
}

impl Deny<'_> {
    /// `own_subject` is that of the item whose value is `input`.
    pub fn denials(
        &self,
        input: &Val,
        facts: &Facts,
        own_subject: &str,
    ) -> Result<Vec<Denial>, String> {
        let mut denials = Vec::new();
        for output in self.filter.outputs(input, facts) {
            let output = output?;
            if matches!(output, Val::Null | Val::Bool(false)) {
                continue;
            }
            let Some(template) = &self.subject else {
                return Ok(vec![Denial {
                    subject: own_subject.into(),
                    value: input.clone(),
                }]);
            };
            let subject = template.compute(&output, facts);
            let mut subject = subject.map_err(|why| format!("its `subject` fails: {why}"))?;
            if subject.trim().is_empty() {
                subject = own_subject.into();
            }
            denials.push(Denial {
                subject,
                value: output,
            });
        }
        Ok(denials)
    }
}

pub fn answer_of(denials: &Result<Vec<Denial>, String>) -> Answer {
    let denials = denials.as_ref().map_err(String::clone)?;
    Ok(denials
        .iter()
        .map(|denial| denial.subject.clone())
        .collect())
}
