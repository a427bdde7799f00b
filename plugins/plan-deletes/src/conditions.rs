//! Whether a rule's `when` and `unless` let it apply.

use catalogue::rules::{Condition, Rule};
use mergeproof_sdk::Pattern;
use serde_json::Value;
use shared::json::{is_set, to_text};

use crate::attributes::Found;

/// An answer that may hang on a value that is unknown or masked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    No,
    Maybe,
    Yes,
}

impl Holds {
    pub fn when(is_true: bool) -> Self {
        if is_true { Self::Yes } else { Self::No }
    }

    fn not(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Maybe => Self::Maybe,
            Self::Yes => Self::No,
        }
    }
}

/// Whether the rule applies to a resource, or to one block of it.
pub fn applies(rule: &Rule, subject: Found) -> Holds {
    let mut answer = Holds::Yes;
    for (path, condition) in &rule.when {
        // Empty text is never masked, so a secret such as an object's `content` is set.
        answer = answer.min(holds(condition, subject, path, Holds::Yes));
    }
    for (path, condition) in &rule.unless {
        // A mask may hide `false` or zero, so it does not prove an exception.
        answer = answer.min(holds(condition, subject, path, Holds::Maybe).not());
    }
    answer
}

fn holds(condition: &Condition, subject: Found, path: &str, secret_is_set: Holds) -> Holds {
    let mut for_any = Holds::No;
    for value in subject.find(path) {
        for_any = for_any.max(match condition {
            Condition::Set => has_value(value, secret_is_set),
            Condition::Unset => has_value(value, Holds::Maybe),
            Condition::OneOf(values) => {
                let answers = value
                    .items()
                    .into_iter()
                    .map(|item| is_one_of(item, values));
                answers.max().unwrap_or(Holds::No)
            }
        });
    }
    match condition {
        Condition::Unset => for_any.not(),
        Condition::Set | Condition::OneOf(_) => for_any,
    }
}

fn has_value(found: Found, secret_is_set: Holds) -> Holds {
    if found.view.is_one_secret() {
        return secret_is_set;
    }
    if found.view.is_unknown() || found.is_hidden {
        return Holds::Maybe;
    }
    Holds::when(is_set(found.view.value) && found.text() != "0")
}

fn is_one_of(found: Found, values: &[Value]) -> Holds {
    if found.is_hidden || found.view.has_unknown() {
        return Holds::Maybe;
    }
    if found.view.value.is_null() {
        return Holds::when(values.contains(&Value::Null));
    }
    let text = found.view.text().to_lowercase();
    let mut answer = Holds::No;
    for value in values {
        let pattern = Pattern::new(to_text(value).to_lowercase());
        if text.must_match(&pattern) {
            return Holds::Yes;
        }
        if text.may_match(&pattern) {
            answer = Holds::Maybe;
        }
    }
    answer
}
