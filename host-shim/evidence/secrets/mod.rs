//! Known secrets, and the tokens that stand for them.
//!
//! A secret is masked in three kinds of place: where it is marked (`marked`), where its own
//! resource repeats it whole (`values/mirrors`), and wherever a match can only be a copy (`copies`).

mod copies;
mod credentials;
mod distinctive;
mod index;
pub mod marked;
mod words;

use std::collections::{HashMap, HashSet};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

pub use self::copies::Numbers;
pub use self::credentials::passwords;
use self::distinctive::Reach;
use self::index::{Index, Sought};
pub use self::words::{Likeness, likeness};
use super::values::paths;

/// Starts the entries that are not the text of a secret, so that no text is taken for one.
const NOT_TEXT: char = '\0';
/// What a URL has to escape in a password.
const ESCAPED_IN_URLS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Tokens are ordinals, never hashes, so that a secret cannot be guessed from its token.
#[derive(Default)]
pub struct Secrets {
    ordinals: HashMap<Box<str>, usize>,
    /// Moves into the index once every secret is known.
    to_seek: Vec<Sought>,
    index: Index,
}

/// Stands for a secret whose value the evidence does not hold. It equals only one from the same
/// `place`.
pub fn opaque(place: &str) -> Value {
    format!("{NOT_TEXT}opaque {place}").into()
}

impl Secrets {
    /// Learns everything in a marked value.
    pub fn learn(&mut self, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.learn(item)),
            Value::Object(members) => {
                for (key, member) in members {
                    self.learn_key(key);
                    self.learn(member);
                }
            }
            Value::String(secret) => self.learn_text(secret, secret),
            Value::Number(number) => self.learn_text(&scalar_entry(value), number.as_str()),
            Value::Bool(_) => {
                self.number(&scalar_entry(value));
            }
            Value::Null => {}
        }
    }

    fn learn_text(&mut self, entry: &str, secret: &str) {
        if secret.is_empty() || self.ordinals.contains_key(entry) {
            return;
        }
        let whole = self.number(entry);
        if secret.starts_with(NOT_TEXT) {
            return;
        }
        for (text, reach) in distinctive::texts_to_seek(secret) {
            let ordinal = if text == secret {
                whole
            } else {
                self.number(text)
            };
            self.seek(text, reach, ordinal);
        }
    }

    /// Most keys of a marked value are a schema's own words, so only a generated one is sought.
    fn learn_key(&mut self, key: &str) {
        let entry = key_entry(key);
        let is_new = !self.ordinals.contains_key(entry.as_str());
        let ordinal = self.number(&entry);
        if is_new && distinctive::looks_generated(key) {
            self.seek(key, Reach::Anywhere, ordinal);
        }
    }

    fn seek(&mut self, text: &str, reach: Reach, ordinal: usize) {
        for form in written_forms(text) {
            self.to_seek.push(Sought {
                text: form.into(),
                reach,
                ordinal,
            });
        }
    }

    fn number(&mut self, entry: &str) -> usize {
        if let Some(ordinal) = self.ordinals.get(entry) {
            return *ordinal;
        }
        let ordinal = self.ordinals.len() + 1;
        self.ordinals.insert(entry.into(), ordinal);
        ordinal
    }

    /// Starts to seek copies, once every secret is known.
    ///
    /// A report shows the `public` texts, such as addresses, as they are. A secret that is part of
    /// one is not sought, since a token beside that text would only point it out.
    pub fn start_seeking<'a>(&mut self, public: impl Iterator<Item = &'a str>) {
        let index = Index::new(std::mem::take(&mut self.to_seek));
        let mut shown = HashSet::new();
        for text in public {
            let found = index.occurrences(text);
            shown.extend(found.iter().map(|(_, sought)| sought.ordinal));
        }
        if shown.is_empty() {
            self.index = index;
            return;
        }
        let mut sought = index.into_sought();
        sought.retain(|entry| !shown.contains(&entry.ordinal));
        self.index = Index::new(sought);
    }

    /// Whether the text is the whole of a known secret.
    pub fn is_secret(&self, text: &str) -> bool {
        self.ordinals.contains_key(text)
    }

    /// Masks a value that has been learnt.
    pub fn mask(&self, value: &mut Value) {
        self.mask_with(value, &mut |_unlearnt| 0);
    }

    /// Replaces each key and value with its token. Lists keep their length, and empty values stay.
    ///
    /// `number` gives the ordinal of anything that has not been learnt.
    pub fn mask_with(&self, value: &mut Value, number: &mut impl FnMut(&str) -> usize) {
        let mut token_for = |entry: &str| match self.ordinals.get(entry) {
            Some(ordinal) => token(*ordinal),
            None => token(number(entry)),
        };
        paths::walk(value, &mut |inner, _| {
            match inner {
                Value::Object(members) => {
                    for (key, member) in std::mem::take(members) {
                        members.insert(token_for(&key_entry(&key)), member);
                    }
                }
                Value::String(secret) if !secret.is_empty() => *secret = token_for(secret),
                Value::Number(_) | Value::Bool(_) => {
                    *inner = token_for(&scalar_entry(inner)).into()
                }
                _ => {}
            }
            true
        });
    }
}

fn token(ordinal: usize) -> String {
    format!("(sensitive {ordinal})")
}

fn key_entry(key: &str) -> String {
    format!("{NOT_TEXT}key {key}")
}

fn scalar_entry(value: &Value) -> String {
    format!("{NOT_TEXT}{value}")
}

/// The text as it is, as JSON escapes it once and twice, as Go's JSON does, and as a URL does.
fn written_forms(text: &str) -> Vec<String> {
    /// No one puts more than this in a URL.
    const LONGEST_IN_A_URL: usize = 256;

    let once = json_escaped(text);
    let by_go = once
        .replace('<', "\\u003c")
        .replace('>', "\\u003e")
        .replace('&', "\\u0026");
    let mut forms = vec![text.to_owned()];
    if by_go != text {
        forms.extend([json_escaped(&once), json_escaped(&by_go), once, by_go]);
    }
    if text.len() <= LONGEST_IN_A_URL {
        forms.push(utf8_percent_encode(text, ESCAPED_IN_URLS).to_string());
    }
    forms.sort();
    forms.dedup();
    forms
}

fn json_escaped(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_key_and_value_gets_a_token_that_only_its_equals_share() {
        let mut value = json!([{"a": "a"}, {"b": 1}, "1", 2, 1, true, "", null]);
        let mut secrets = Secrets::default();
        secrets.learn(&value);
        secrets.mask(&mut value);
        let text = value.to_string().replace("sensitive ", "");
        let expected = r#"[{"(1)":"(2)"},{"(3)":"(4)"},"(5)","(6)","(4)","(7)","",null]"#;
        assert_eq!(text, expected);
    }

    #[test]
    fn only_the_whole_text_of_a_value_is_a_secret() {
        let mut secrets = Secrets::default();
        secrets.learn(&json!({"key": ["tiger", ""]}));
        assert!(secrets.is_secret("tiger"));
        for text in ["key", "tige", ""] {
            assert!(!secrets.is_secret(text), "{text:?}");
        }
    }
}
