//! Compiles one rule, and applies it to an item.

use mergeproof_sdk::{Finding, Problem, show_path};
use serde_json::{Map, Value};

use crate::items::{Item, Source};
use crate::message::Message;
use crate::probe::Prober;
use crate::program::Program;
use crate::settings::{Each, Rule};
use crate::{samples, shape};

/// A rule that has compiled, and has given the right answers on its samples.
pub struct CompiledRule<'a> {
    pub source: Source<'a>,
    rule: &'a Rule,
    deny: Program,
    /// Most rules are about one type, and need be neither run nor probed on any other.
    only_type: Option<&'a str>,
    message: Message<'a>,
    prober: Prober<'a>,
}

/// What is wrong with a rule, and under which of its keys.
pub struct RuleError {
    key: &'static str,
    message: String,
}

impl RuleError {
    pub fn new(key: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { key, message }
    }

    /// Points at the rule's place in the settings, from which the host finds the policy's line.
    pub fn in_rule(self, position: usize) -> Problem {
        let path = format!("rules.{position}.{}", self.key);
        Problem::at("settings", &path, self.message)
    }
}

impl<'a> CompiledRule<'a> {
    pub fn new(rule: &'a Rule, variables: &Map<String, Value>) -> Result<Self, RuleError> {
        let Some(input_name) = rule.input_name() else {
            let message = "name the document with `evidence: NAME`";
            return Err(RuleError::new("each", message));
        };
        let deny = compile_deny(rule, variables).map_err(|why| RuleError::new("deny", why))?;
        let message = Message::compile(&rule.message, variables)
            .map_err(|why| RuleError::new("message", why))?;
        samples::verify(rule, &deny)?;
        Ok(Self {
            source: Source {
                each: rule.each,
                input_name,
            },
            rule,
            deny,
            only_type: shape::required_type(&rule.deny).filter(|_| rule.each == Each::Change),
            message,
            prober: Prober::new(rule, variables),
        })
    }

    pub fn id(&self) -> &str {
        &self.rule.id
    }

    /// The rule's finding on this item, if it has one.
    pub fn apply(&self, item: &Item) -> Result<Option<Finding>, Problem> {
        if self
            .only_type
            .is_some_and(|only| only != item.resource_type)
        {
            return Ok(None);
        }
        let id = self.id();
        let subject = &item.subject;
        let answer = self.deny.holds(&item.value);

        // Hidden values come first, because one can also be why the rule failed to run.
        let finding = if let Some(path) = self.prober.deciding_path(&self.deny, item, &answer) {
            let path = show_path(path);
            let message = format!("the rule hangs on `{path}`, which is unknown or masked");
            Finding::unproven(id, subject, message)
        } else {
            match answer {
                Ok(false) => return Ok(None),
                Ok(true) => {
                    let message = self.message.about(&item.value);
                    let mut finding = Finding::new(self.rule.verdict(), id, subject, message);
                    finding.retryable = self.rule.retryable;
                    finding
                }
                Err(why) => {
                    let message = format!("rule `{id}` fails on {subject}: {why}");
                    return Err(Problem::new(message));
                }
            }
        };

        let mut finding = finding.risk(self.rule.risk());
        if let Some(plan) = item.plan {
            finding = finding.in_plan(plan);
        }
        Ok(Some(finding))
    }
}

fn compile_deny(rule: &Rule, variables: &Map<String, Value>) -> Result<Program, String> {
    let deny = Program::compile(&rule.deny, variables)?;
    if rule.each == Each::Change {
        shape::check_filter(&rule.deny)?;
    }
    Ok(deny)
}
