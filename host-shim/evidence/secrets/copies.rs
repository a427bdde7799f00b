//! Finds and masks the unmarked copies of secrets, and says where they were.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::{Map, Value};

use super::distinctive::Reach;
use super::{Secrets, credentials, token};
use crate::evidence::values::paths;
use crate::model::{Path, Span, Step};

/// A secret that is shorter is not sought even in what a check with the raw plan says.
const SHORTEST_QUOTED: usize = 4;

/// One copy in a text.
struct Found {
    place: Range<usize>,
    ordinal: usize,
}

/// Whether a JSON number can be a copy. A token is a string, which a typed reply would refuse.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    Masked,
    Kept,
}

impl Secrets {
    /// A quick test of JSON text. If it is false, masking its value would change nothing.
    pub fn may_occur_in(&self, json: &str) -> bool {
        !self.index.occurrences(json).is_empty() || !self.passwords_in(json).is_empty()
    }

    /// The copies in a text, in order and not overlapping.
    fn copies_in(&self, text: &str, widest: Reach) -> Vec<Found> {
        let mut copies = self.passwords_in(text);
        for (start, sought) in self.index.occurrences(text) {
            let place = start..start + sought.text.len();
            let counts = match sought.reach {
                Reach::Anywhere => true,
                Reach::Alone => widest == Reach::Alone && stands_alone(text, &place),
            };
            if counts {
                let ordinal = sought.ordinal;
                copies.push(Found { place, ordinal });
            }
        }
        merged(copies)
    }

    /// Any secret at all is a copy where a password goes.
    fn passwords_in(&self, text: &str) -> Vec<Found> {
        let mut copies = Vec::new();
        if self.ordinals.is_empty() {
            return copies;
        }
        for place in credentials::passwords(text) {
            if let Some(&ordinal) = self.ordinals.get(&text[place.clone()]) {
                copies.push(Found { place, ordinal });
            }
        }
        copies
    }

    /// The text with each copy masked. Everything that leaves the host goes through this.
    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        with_tokens(text, &self.copies_in(text, Reach::Alone))
    }

    /// As [`Self::scrub`], and also masks any word that is a secret, however ordinary. This is for
    /// what a check says once it has seen the secrets themselves.
    pub fn scrub_quotes(&self, text: &str) -> String {
        let mut copies = self.copies_in(text, Reach::Alone);
        let is_separator =
            |letter: char| letter.is_whitespace() || "\"'`,;:=()[]{}".contains(letter);
        let mut start = 0;
        for piece in text.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            for word in [word, word.trim_end_matches('.')] {
                if word.len() >= SHORTEST_QUOTED
                    && let Some(&ordinal) = self.ordinals.get(word)
                {
                    let place = start..start + word.len();
                    copies.push(Found { place, ordinal });
                }
            }
            start += piece.len();
        }
        with_tokens(text, &merged(copies)).into()
    }

    /// Masks a text line by line, which keeps the lines of a log or a diff where they are.
    pub fn mask_lines(&self, text: &mut String) -> Vec<Span> {
        let mut spans = Vec::new();
        if !self.may_occur_in(text) {
            return spans;
        }
        let mut masked = String::with_capacity(text.len());
        for (line, content) in (1..).zip(text.split_inclusive('\n')) {
            let line_start = masked.len();
            let mut copied = 0;
            for Found { place, ordinal } in self.copies_in(content, Reach::Alone) {
                masked += &content[copied..place.start];
                let start = (masked.len() - line_start) as u32;
                masked += &token(ordinal);
                let end = (masked.len() - line_start) as u32;
                spans.push(Span { line, start, end });
                copied = place.end;
            }
            masked += &content[copied..];
        }
        *text = masked;
        spans
    }

    /// Masks the copies in a value, and gives their places.
    pub fn mask_copies(&self, value: &mut Value, numbers: Numbers) -> Vec<Path> {
        let mut masked = Vec::new();
        paths::walk(value, &mut |inner, path| {
            let scrubbed = match &*inner {
                Value::String(text) => self.scrub(text),
                Value::Number(number) if numbers == Numbers::Masked => self.scrub(number.as_str()),
                _ => Cow::Borrowed(""),
            };
            if let Cow::Owned(text) = scrubbed {
                *inner = text.into();
                masked.push(path.clone());
            } else if let Value::Object(members) = inner
                && self.mask_keys(members)
            {
                masked.push(path.clone());
            }
            true
        });
        masked
    }

    /// Says whether any key held a copy.
    fn mask_keys(&self, members: &mut Map<String, Value>) -> bool {
        let has_copy = members
            .keys()
            .any(|key| matches!(self.masked_key(key), Cow::Owned(_)));
        if has_copy {
            for (key, member) in std::mem::take(members) {
                members.insert(self.masked_key(&key).into(), member);
            }
        }
        has_copy
    }

    /// Spells a path's keys as they are in the masked value.
    pub fn mask_path(&self, path: &mut Path) {
        for step in path {
            if let Step::Key(key) = step
                && let Cow::Owned(masked) = self.masked_key(key)
            {
                *key = masked;
            }
        }
    }

    /// Keys are mostly a schema's own words, so only what looks generated is masked in one.
    fn masked_key<'a>(&self, key: &'a str) -> Cow<'a, str> {
        with_tokens(key, &self.copies_in(key, Reach::Anywhere))
    }
}

/// Whether the text at `place` is not part of a longer name, such as a host's or a file's.
fn stands_alone(text: &str, place: &Range<usize>) -> bool {
    let joins = |letter: char| letter.is_alphanumeric() || "-_./".contains(letter);
    // In JSON, the `n` of an escaped line end may come just before. In a diff, a `-` may.
    let before = text[..place.start].trim_end_matches("\\n");
    let is_first = before.len() < place.start || before == "-";
    // A full stop may end a sentence.
    let after = text[place.end..].trim_start_matches('.');
    (is_first || !before.ends_with(joins)) && !after.starts_with(joins)
}

/// In order. Copies that overlap become one, so that no part of either is left to read.
fn merged(mut copies: Vec<Found>) -> Vec<Found> {
    copies.sort_by_key(|copy| (copy.place.start, std::cmp::Reverse(copy.place.end)));
    copies.dedup_by(|later, earlier| {
        let overlaps = later.place.start < earlier.place.end;
        if overlaps {
            earlier.place.end = earlier.place.end.max(later.place.end);
        }
        overlaps
    });
    copies
}

fn with_tokens<'a>(text: &'a str, copies: &[Found]) -> Cow<'a, str> {
    if copies.is_empty() {
        return text.into();
    }
    let mut masked = String::new();
    let mut copied = 0;
    for Found { place, ordinal } in copies {
        masked += &text[copied..place.start];
        masked += &token(*ordinal);
        copied = place.end;
    }
    (masked + &text[copied..]).into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    fn knowing(secret: &str) -> Secrets {
        let mut secrets = Secrets::default();
        secrets.learn(&secret.into());
        secrets.start_seeking(["aws_s3_bucket.logs-9f86d081884c"].into_iter());
        secrets
    }

    #[test_case("postgres", "modules/postgres/main.tf"; "a word")]
    #[test_case("latest", "app:latest@sha256:0"; "a tag that is placed like a password")]
    #[test_case("resources-finalizer", "resources-finalizer.argocd.argoproj.io"; "part of a name")]
    #[test_case("9f86d081884c", "id 9f86d081884c"; "part of an address")]
    #[test_case("purple-monkey-dishwasher", "old-purple-monkey-dishwasher"; "the end of a name")]
    #[test_case("db x[0].name#1", "x[0].name#1"; "a part that is code")]
    #[test_case("https://example.com/notifications/Xk29fQ", "notifications Xk29fQ"; "ordinary steps of a URL")]
    fn a_match_that_means_nothing_is_left(secret: &str, text: &str) {
        assert_eq!(knowing(secret).scrub(text), text);
    }

    #[test_case("postgres", "postgres://postgres:postgres@db"
        => "postgres://postgres:(sensitive 1)@db"; "a word as a password in a URL")]
    #[test_case("tiger", "User=scott;Password=tiger;" => "User=scott;Password=(sensitive 1);"
        ; "a word as a password in a setting")]
    #[test_case("Xk29fQ71", "aXk29fQ71b" => "a(sensitive 1)b"; "a generated secret in a word")]
    #[test_case("open#sesame", "?key=open%23sesame" => "?key=(sensitive 1)"; "escaped in a URL")]
    #[test_case("open<sesame", r#""open\u003csesame""# => r#""(sensitive 1)""#; "escaped by Go")]
    #[test_case("purple-monkey-dishwasher", "It is purple-monkey-dishwasher."
        => "It is (sensitive 1)."; "a phrase that ends a sentence")]
    #[test_case("purple-monkey-dishwasher", "-purple-monkey-dishwasher"
        => "-(sensitive 1)"; "a phrase on a removed line")]
    #[test_case("purple-monkey-dishwasher", r"a\npurple-monkey-dishwasher"
        => r"a\n(sensitive 1)"; "a phrase after an escaped line end")]
    #[test_case("user=app key=open#sesame", "got open#sesame" => "got (sensitive 2)"; "a part with symbols")]
    #[test_case("https://example.com/hooks/Xk29fQ71Zt48pLw63RbN", "token Xk29fQ71Zt48pLw63RbN"
        => "token (sensitive 2)"; "the token in a webhook's URL")]
    fn a_copy_is_masked(secret: &str, text: &str) -> String {
        knowing(secret).scrub(text).into()
    }

    #[test]
    fn only_a_generated_secret_is_masked_in_a_key() {
        let mut value = json!({"tags": {"purple-monkey-dishwasher": 1}, "map": {"Xk29fQ71": 1}});
        let unchanged = knowing("purple-monkey-dishwasher").mask_copies(&mut value, Numbers::Kept);
        assert!(unchanged.is_empty());

        let masked = knowing("Xk29fQ71").mask_copies(&mut value, Numbers::Kept);
        assert_eq!(masked, [paths::of_keys(&["map"])]);
        assert_eq!(value["map"], json!({"(sensitive 1)": 1}));
    }

    #[test_case(Numbers::Masked => json!(["(sensitive 1)", "(sensitive 1)"]))]
    #[test_case(Numbers::Kept => json!(["(sensitive 1)", 4929173650284716_u64]))]
    fn a_copy_that_is_a_number(numbers: Numbers) -> Value {
        let mut value = json!(["4929173650284716", 4929173650284716_u64]);
        knowing("4929173650284716").mask_copies(&mut value, numbers);
        value
    }

    #[test]
    fn a_path_is_spelt_with_its_masked_keys() {
        let mut path = paths::of_keys(&["map", "Xk29fQ71"]);
        knowing("Xk29fQ71").mask_path(&mut path);
        assert_eq!(path, paths::of_keys(&["map", "(sensitive 1)"]));
    }

    #[test]
    fn a_generated_key_of_a_marked_value_is_sought_too() {
        let mut secrets = Secrets::default();
        secrets.learn(&json!({"Xk29fQ71": null, "username": null}));
        secrets.start_seeking(std::iter::empty());
        assert_eq!(secrets.scrub("username Xk29fQ71"), "username (sensitive 1)");
    }

    #[test_case("a Xk29fQ71" => true; "a copy")]
    #[test_case("nothing" => false; "no copy")]
    fn the_quick_test_finds(json: &str) -> bool {
        knowing("Xk29fQ71").may_occur_in(json)
    }

    #[test]
    fn a_span_gives_the_place_of_the_token() {
        let mut text = String::from("first\né Xk29fQ71 x\n");
        let spans = knowing("Xk29fQ71").mask_lines(&mut text);
        assert_eq!(text, "first\né (sensitive 1) x\n");
        let expected = Span {
            line: 2,
            start: 3,
            end: 16,
        };
        assert_eq!(spans, [expected]);
    }
}
