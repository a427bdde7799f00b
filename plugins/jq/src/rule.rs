//! Compiles one rule, and applies it to an item.

use std::collections::BTreeSet;

use mergeproof_sdk::{Finding, Problem};
use serde_json::{Map, Value};

use crate::deny::{self, Deny};
use crate::fields::Reads;
use crate::items::{Item, Source};
use crate::message::Message;
use crate::probe::Prober;
use crate::program::Program;
use crate::settings::{Each, Level, Rule};
use crate::shape::Shape;
use crate::usage::Usage;
use crate::{facts, samples, syntax};

/// A rule that has compiled, and has given the right answers on its samples.
pub struct CompiledRule<'a> {
    pub source: Source<'a>,
    pub usage: Usage,
    /// Most rules are about one type, and need be neither run nor probed on any other.
    pub only_type: Option<&'a str>,
    rule: &'a Rule,
    deny: Deny<'a>,
    message: Message<'a>,
    /// Those of [`facts::VARIABLES`] that it reads.
    facts: Vec<(&'static str, &'static str)>,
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
        let template =
            |key, text| Message::compile(text, variables).map_err(|why| RuleError::new(key, why));
        let filter = Program::compile(&rule.deny, variables);
        let deny = Deny {
            filter: filter.map_err(|why| RuleError::new("deny", why))?,
            subject: rule
                .subject
                .as_deref()
                .map(|text| template("subject", text))
                .transpose()?,
        };
        let message = template("message", &rule.message)?;
        let usage = usage_of(rule, &deny, &message)?;
        let reads = usage.reads();
        samples::verify(rule, &deny, &reads)?;

        let mut facts = facts::VARIABLES.to_vec();
        facts.retain(|(name, _)| {
            usage.variables.contains(*name) && !variables.contains_key(&name[1..])
        });
        let reads_stack = facts.iter().any(|(name, _)| *name == "$stack");
        Ok(Self {
            source: Source {
                each: rule.each,
                input_name,
                joins_plans: rule.each == Each::Plan && !reads.is_about_one_plan() && !reads_stack,
            },
            usage,
            only_type: syntax::required_type(&rule.deny).filter(|_| rule.each == Each::Change),
            rule,
            deny,
            message,
            facts,
            prober: Prober::new(rule, variables, reads),
        })
    }

    pub fn id(&self) -> &str {
        &self.rule.id
    }

    /// The fields that an item must have exactly, if others could change the rule's answer.
    pub fn exact_reads(&self) -> Option<Reads> {
        self.usage
            .reads_anything_whole()
            .then(|| self.usage.reads())
    }

    pub fn applies_to(&self, item: &Item) -> bool {
        self.only_type.is_none_or(|only| only == item.resource_type)
    }

    /// The finding that the rule cannot be run, because the item's plan lacks what it reads.
    pub fn lack_in(&self, item: &Item) -> Option<Finding> {
        let (field, why) = item.lacks.among(self.usage.named())?;
        let message = format!("the rule reads `{field}`, but {why}");
        let finding = Finding::unproven(self.id(), self.source.input_name, message);
        Some(self.finish(finding, item))
    }

    /// The rule's findings on this item.
    pub fn apply(&self, item: &Item) -> Result<Vec<Finding>, Problem> {
        let id = self.id();
        for (name, flag) in &self.facts {
            if *item.facts.get(name) == jaq_json::Val::Null {
                let message = format!("rule `{id}` reads `{name}`, so the run needs {flag}");
                return Err(Problem::new(message));
            }
        }
        let denials = self.deny.denials(&item.value, &item.facts, &item.subject);
        let doubts = self
            .prober
            .doubts(&self.deny, item, &deny::answer_of(&denials));

        let denials = match denials {
            Ok(denials) => denials,
            // A hidden value can be why the rule failed to run.
            Err(_) if !doubts.is_empty() => Vec::new(),
            Err(why) => {
                let message = format!("rule `{id}` fails on {}: {why}", item.subject);
                return Err(Problem::new(message));
            }
        };
        let mut findings = Vec::new();
        let mut said = BTreeSet::new();
        for denial in denials {
            if doubts.contains_key(&denial.subject) {
                continue;
            }
            let message = self.message.about(&denial.value, &item.facts);
            let mut finding = Finding::new(self.rule.verdict(), id, &denial.subject, message);
            finding.retryable = self.rule.retryable;
            if said.insert((denial.subject, finding.message.clone())) {
                findings.push(self.finish(finding, item));
            }
        }
        for (subject, hidden) in doubts {
            let message = format!("the rule hangs on {}", hidden.describe(&subject));
            findings.push(self.finish(Finding::unproven(id, &subject, message), item));
        }
        Ok(findings)
    }

    fn finish(&self, finding: Finding, item: &Item) -> Finding {
        let mut finding = finding.risk(self.rule.risk());
        finding.warning = self.rule.level == Level::Warn;
        match item.plan {
            Some(plan) => finding.in_plan(plan),
            None => finding,
        }
    }
}

fn usage_of(rule: &Rule, deny: &Deny, message: &Message) -> Result<Usage, RuleError> {
    let item = match rule.each {
        Each::Change => Shape::Change,
        Each::Plan => Shape::Plan,
        Each::Object | Each::Document => Shape::Other,
    };
    let mut usage = Usage::default();
    let output = usage.of_code(&rule.deny, &item);
    refuse_mistake(&usage, "deny")?;
    let Some(subject) = &deny.subject else {
        // A mistake in such a message hides no finding, and stored policies may have one.
        usage.of_code(&message.code(), &item);
        return Ok(usage);
    };
    for (key, template) in [("subject", subject), ("message", message)] {
        usage.of_code(&template.code(), &output);
        refuse_mistake(&usage, key)?;
    }
    Ok(usage)
}

fn refuse_mistake(usage: &Usage, key: &'static str) -> Result<(), RuleError> {
    match &usage.mistake {
        Some(mistake) => Err(RuleError::new(key, mistake)),
        None => Ok(()),
    }
}
