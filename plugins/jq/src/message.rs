//! A rule's message or subject: plain text, in which each `\(…)` is computed from what is denied.

use jaq_json::Val;
use serde_json::{Map, Value};

use crate::facts::Facts;
use crate::program::Program;

pub struct Message<'a> {
    template: &'a str,
    /// `None` for a message with nothing to compute.
    program: Option<Program>,
}

impl<'a> Message<'a> {
    pub fn compile(template: &'a str, variables: &Map<String, Value>) -> Result<Self, String> {
        let mut program = None;
        if template.contains("\\(") {
            program = Some(Program::compile(&as_jq_string(template), variables)?);
        }
        Ok(Self { template, program })
    }

    /// The jq that computes it.
    pub fn code(&self) -> String {
        as_jq_string(self.template)
    }

    pub fn compute(&self, denied: &Val, facts: &Facts) -> Result<String, String> {
        match &self.program {
            Some(program) => program.text(denied, facts),
            None => Ok(self.template.to_owned()),
        }
    }

    /// If a message cannot be computed, the item is denied all the same, so the message is shown
    /// as it was written.
    pub fn about(&self, denied: &Val, facts: &Facts) -> String {
        let computed = self.compute(denied, facts);
        computed.unwrap_or_else(|_| self.template.to_owned())
    }
}

/// Quotes a message's text, and leaves each `\(…)` as the jq that it is.
fn as_jq_string(template: &str) -> String {
    let mut quoted = String::from('"');
    // How many parentheses are open. Zero is outside any `\(…)`.
    let mut depth = 0;
    let mut characters = template.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' if depth == 0 && characters.peek() == Some(&'(') => {
                characters.next();
                depth = 1;
                quoted.push_str("\\(");
                continue;
            }
            '"' | '\\' if depth == 0 => quoted.push('\\'),
            '(' if depth > 0 => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ => {}
        }
        quoted.push(character);
    }
    quoted.push('"');
    quoted
}
