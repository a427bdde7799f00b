//! An intent: what a change must do, may do and must leave alone.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Evidence, Pattern, Problem};

/// What a change must do, may do and must leave alone.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Intent {
    /// Always 1.
    pub version: u32,
    /// What the change is for, in a sentence.
    pub summary: Option<String>,
    /// Who asked for it.
    pub requested_by: Option<String>,
    /// The stacks that it applies to. Other stacks must then have no changes.
    pub stack: Option<Pattern>,
    /// What must happen.
    #[serde(default)]
    pub expect: Vec<Rule>,
    /// What may happen.
    #[serde(default)]
    pub allow: Vec<Rule>,
    /// Addresses that must not change, whatever else is listed.
    #[serde(default)]
    pub keep: Vec<Pattern>,
    /// What the author knows to be untested.
    #[serde(default)]
    pub gaps: Vec<String>,
}

/// One entry of `expect` or `allow`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rule {
    /// The kind of effect.
    pub action: Effect,
    /// The address, after any move. Defaults to `*`.
    pub address: Option<Pattern>,
    /// For a move, the old address. Each `*` must match the same text as in `address`.
    pub from: Option<Pattern>,
    /// In `expect`, exactly how many times; in `allow`, at most how many.
    pub count: Option<usize>,
    /// For an update or a replace, the attributes that may change. A path covers what is below it.
    pub attributes: Option<Vec<String>>,
    /// For a create, an update or a replace, the values that attributes must have afterwards. These
    /// attributes may change as if `attributes` listed them. A check sees this only if it declares
    /// the kind of its `intent` input.
    #[serde(default)]
    pub values: BTreeMap<String, serde_json::Value>,
}

/// The kinds of effect that a plan can have.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
// The words come from a private twin of the enum, which keeps strum out of the public interface.
#[derive(strum::EnumDiscriminants)]
#[strum_discriminants(name(EffectWord), vis(pub(self)), derive(strum::Display))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Effect {
    Create,
    Update,
    Delete,
    Replace,
    Forget,
    Import,
    Move,
    Output,
    Invoke,
}

impl Effect {
    /// The word that an intent uses for it.
    pub fn word(self) -> String {
        EffectWord::from(self).to_string()
    }
}

impl Intent {
    /// Every intent in the `intent` evidence, validated.
    pub fn read(evidence: &Evidence) -> Result<Vec<Self>, Problem> {
        let mut intents = Vec::new();
        for document in evidence.documents("intent") {
            for value in document.values()? {
                let intent: Self = crate::parse(document.label(), &value.to_string())?;
                intent.validate(document.label())?;
                intents.push(intent);
            }
        }
        Ok(intents)
    }

    /// Whether it applies to this stack. One that is limited to some stacks applies to no unnamed
    /// stack.
    pub fn applies_to(&self, stack: Option<&str>) -> bool {
        let Some(pattern) = &self.stack else {
            return true;
        };
        stack.is_some_and(|stack| pattern.matches(stack))
    }

    /// Refuses what parses but makes no sense. `file` names the intent in the error.
    fn validate(&self, file: &str) -> Result<(), Problem> {
        if self.version != 1 {
            let message = "this release reads intents of `version: 1`";
            return Err(Problem::at(file, "version", message));
        }
        for (position, rule) in self.expect.iter().enumerate() {
            rule.validate(file, &format!("expect.{position}"))?;
        }
        for (position, rule) in self.allow.iter().enumerate() {
            rule.validate(file, &format!("allow.{position}"))?;
        }
        Ok(())
    }
}

/// The two sides of a move when both have a `*`, which must then stand for the same text in both.
struct PairedPatterns<'a> {
    from: &'a Pattern,
    to: &'a Pattern,
}

impl Rule {
    /// Refuses keys that do not fit together. `path` leads to the rule in `file`.
    fn validate(&self, file: &str, path: &str) -> Result<(), Problem> {
        if self.from.is_some() && self.action != Effect::Move {
            let message = "`from` belongs to `action: move`; give the move an entry of its own";
            return Err(Problem::at(file, &format!("{path}.from"), message));
        }
        if self.attributes.is_some() && !matches!(self.action, Effect::Update | Effect::Replace) {
            let message = "`attributes` belongs to `action: update` or `action: replace`";
            return Err(Problem::at(file, &format!("{path}.attributes"), message));
        }
        let writes = matches!(
            self.action,
            Effect::Create | Effect::Update | Effect::Replace
        );
        if !self.values.is_empty() && !writes {
            let message = "`values` belongs to the action `create`, `update` or `replace`";
            return Err(Problem::at(file, &format!("{path}.values"), message));
        }
        let Some(pair) = self.paired_patterns() else {
            return Ok(());
        };
        if pair.from.stars() != pair.to.stars() {
            let message = "each `*` must match the same text on both sides, so give both as many";
            return Err(Problem::at(file, &format!("{path}.from"), message));
        }
        Ok(())
    }

    fn paired_patterns(&self) -> Option<PairedPatterns<'_>> {
        let from = self.from.as_ref()?;
        let to = self.address.as_ref()?;
        if from.stars() == 0 || to.stars() == 0 {
            return None;
        }
        Some(PairedPatterns { from, to })
    }

    /// Whether it speaks of the resource at `address`, which was at `previous` if it moves.
    pub fn matches(&self, address: &str, previous: Option<&str>) -> bool {
        let previous = previous.unwrap_or(address);
        if let Some(pair) = self.paired_patterns() {
            return pair.from.matches_in_step(previous, pair.to, address);
        }
        self.address.as_ref().is_none_or(|to| to.matches(address))
            && self.from.as_ref().is_none_or(|from| from.matches(previous))
    }
}
