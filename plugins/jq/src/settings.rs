//! The check's settings: the rules as a policy writes them.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Problem, Risk, Verdict};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::rule::{CompiledRule, RuleError};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Values that every rule can use, as `$name`.
    vars: Map<String, Value>,
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The code of the rule's findings.
    pub id: String,
    pub each: Each,
    /// The name of the input to read, if it is not the usual one for `each`.
    pub evidence: Option<String>,
    /// A jq filter. Any output but `false` and `null` denies the item.
    pub deny: String,
    /// If it is given, each output of `deny` is a finding, and this and `message` are computed
    /// from that output.
    pub subject: Option<String>,
    /// Text, in which `\(…)` is computed from the item.
    pub message: String,
    /// A sample that `deny` must deny, which shows that the rule can fire at all.
    pub rejects: Value,
    /// A sample that `deny` must not deny.
    pub accepts: Option<Value>,
    risk: Option<RiskWord>,
    #[serde(default)]
    verdict: VerdictWord,
    #[serde(default)]
    pub level: Level,
    /// Whether it is a smoke test, whose answer may change while nothing else does.
    #[serde(default)]
    pub retryable: bool,
}

/// What a rule says of an item that it denies.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum VerdictWord {
    #[default]
    Fail,
    Unproven,
}

/// Whether a rule's findings count towards the verdict.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    #[default]
    Block,
    Warn,
}

/// What a rule is run on, from the most specific to the least. Rules run, and report, in this
/// order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Each {
    Change,
    Plan,
    Object,
    Document,
}

/// [`Risk`] is generated from the WIT interface, and so cannot be deserialised itself.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RiskWord {
    Low,
    Medium,
    High,
    Critical,
}

impl Settings {
    /// Validates the settings by compiling each rule and trying it on its samples.
    pub(crate) fn compile(&self) -> Result<Vec<CompiledRule<'_>>, Problem> {
        if self.rules.is_empty() {
            return Err(Problem::at(
                "settings",
                "rules",
                "jq needs `rules`; `mergeproof explain jq` shows how to write them",
            ));
        }
        let mut ids = BTreeSet::new();
        let mut compiled = Vec::new();
        for (position, rule) in self.rules.iter().enumerate() {
            let is_new_id = ids.insert(&rule.id);
            if !is_new_id {
                let message = format!("two rules are called `{}`", rule.id);
                return Err(RuleError::new("id", message).in_rule(position));
            }
            let rule = CompiledRule::new(rule, &self.vars);
            compiled.push(rule.map_err(|error| error.in_rule(position))?);
        }
        Ok(compiled)
    }

    pub(crate) fn smoke_tests(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(|rule| rule.retryable)
    }

    /// For each input, the most specific thing that any rule takes it for.
    pub(crate) fn most_specific_uses(&self) -> BTreeMap<&str, Each> {
        let mut uses = BTreeMap::new();
        for rule in &self.rules {
            if let Some(name) = rule.input_name() {
                let each = uses.entry(name).or_insert(rule.each);
                *each = rule.each.min(*each);
            }
        }
        uses
    }
}

impl Rule {
    pub fn verdict(&self) -> Verdict {
        match self.verdict {
            VerdictWord::Fail => Verdict::Fail,
            VerdictWord::Unproven => Verdict::Unproven,
        }
    }

    /// The name of the input that the rule reads. Documents have no usual name.
    pub fn input_name(&self) -> Option<&str> {
        if let Some(name) = &self.evidence {
            return Some(name);
        }
        match self.each {
            Each::Change | Each::Plan => Some("plan"),
            Each::Object => Some("objects"),
            Each::Document => None,
        }
    }

    pub fn risk(&self) -> Risk {
        match self.risk {
            Some(RiskWord::Low) => Risk::Low,
            Some(RiskWord::Medium) | None => Risk::Medium,
            Some(RiskWord::High) => Risk::High,
            Some(RiskWord::Critical) => Risk::Critical,
        }
    }
}
