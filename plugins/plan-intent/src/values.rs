//! Holds a resource to the values that its rules state.

use mergeproof_sdk::intent::Rule;
use mergeproof_sdk::{Evidence, Finding, Path, Values, show_path};
use serde_json::Value;
use shared::effects::{Occurrence, dotted};
use shared::paths;

use crate::findings;

/// What the plan shows of a value that a rule states.
enum Planned {
    AsStated,
    Other(String),
    Unknown,
    Masked,
}

/// The stated values of the rules that name one effect, beside the plan's.
pub struct Comparisons<'a>(Vec<Comparison<'a>>);

struct Comparison<'a> {
    rule: &'a Rule,
    attribute: &'a str,
    stated: &'a Value,
    planned: Planned,
}

impl<'a> Comparisons<'a> {
    pub fn new(occurrence: &Occurrence, rules: &[&'a Rule], evidence: &Evidence) -> Self {
        let mut comparisons = Vec::new();
        if rules.iter().all(|rule| rule.values.is_empty()) {
            return Self(comparisons);
        }
        let mut values = evidence.values(&occurrence.change);
        for rule in rules {
            for (attribute, stated) in &rule.values {
                comparisons.push(Comparison {
                    rule,
                    attribute,
                    stated,
                    planned: compare(attribute, stated, &mut values),
                });
            }
        }
        Self(comparisons)
    }

    /// Whether the plan follows another rule in place of this one, as with a choice of two sizes.
    pub fn is_passed_over(&self, rule: &Rule) -> bool {
        let mut own = self.unmet().filter(|unmet| std::ptr::eq(unmet.rule, rule));
        own.any(|unmet| self.is_met_by_a_whole_rule(unmet.attribute))
    }

    pub fn findings(&self, occurrence: &Occurrence) -> Vec<Finding> {
        let mut found = Vec::new();
        for unmet in self.unmet() {
            if self.is_passed_over(unmet.rule) {
                continue;
            }
            let expected = format!("{} = {}", unmet.attribute, unmet.stated);
            found.push(match &unmet.planned {
                Planned::Other(actual) => findings::wrong_value(occurrence, expected, actual),
                Planned::Unknown => {
                    findings::unseen_value(occurrence, expected, "not known until the apply")
                }
                _ => findings::unseen_value(occurrence, expected, "masked"),
            });
        }
        found
    }

    fn unmet(&self) -> impl Iterator<Item = &Comparison<'a>> {
        let all = self.0.iter();
        all.filter(|comparison| !matches!(comparison.planned, Planned::AsStated))
    }

    fn is_met_by_a_whole_rule(&self, attribute: &str) -> bool {
        let mut stating = self.0.iter().filter(|other| other.attribute == attribute);
        stating.any(|other| {
            !self
                .unmet()
                .any(|unmet| std::ptr::eq(unmet.rule, other.rule))
        })
    }
}

fn compare(attribute: &str, stated: &Value, values: &mut Values) -> Planned {
    if values.unknown.iter().any(|path| overlaps(attribute, path)) {
        return Planned::Unknown;
    }
    if values.masked.iter().any(|path| overlaps(attribute, path)) {
        return Planned::Masked;
    }
    // `a.b` may be one key or two, and then each reading must hold.
    let mut found = named(attribute, &mut values.after);
    if found.is_empty() {
        if named(attribute, &mut values.before).is_empty() {
            return Planned::Other("no such attribute".into());
        }
        found.push(Value::Null);
    }
    match found.into_iter().find(|actual| !is_same(stated, actual)) {
        Some(other) => Planned::Other(other.to_string()),
        None => Planned::AsStated,
    }
}

fn named(attribute: &str, side: &mut Value) -> Vec<Value> {
    let mut found = Vec::new();
    paths::walk(side, &mut |value, path| {
        if spellings(path).iter().any(|spelling| spelling == attribute) {
            found.push(value.clone());
        }
        true
    });
    found
}

fn spellings(path: &Path) -> [String; 2] {
    [show_path(path), dotted(path)]
}

/// Whether the attribute is at the path, above it or below it.
fn overlaps(attribute: &str, path: &Path) -> bool {
    let is_within = |inner: &str, outer: &str| {
        let rest = inner.strip_prefix(outer);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    };
    let mut spellings = spellings(path).into_iter();
    path.is_empty() || spellings.any(|own| is_within(&own, attribute) || is_within(attribute, &own))
}

/// Terraform turns a number or a boolean into text where a provider wants text, so `4` is `"4"`.
fn is_same(stated: &Value, actual: &Value) -> bool {
    match (stated, actual) {
        (Value::Object(left), Value::Object(right)) => {
            let mut keys = left.keys().chain(right.keys());
            keys.all(|key| is_same(&stated[key], &actual[key]))
        }
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| is_same(a, b))
        }
        // YAML reads the version `1.10` as the number 1.1, so a fraction is never taken for text.
        (Value::Number(number), Value::String(text)) => !number.is_f64() && text == number.as_str(),
        (Value::Bool(_), Value::String(text)) => text.parse().ok() == stated.as_bool(),
        (Value::String(text), Value::Number(_) | Value::Bool(_)) => {
            text.parse::<Value>().is_ok_and(|parsed| parsed == *actual)
        }
        (Value::Number(left), Value::Number(right)) if left.is_f64() || right.is_f64() => {
            left.as_f64() == right.as_f64()
        }
        _ => stated == actual,
    }
}
