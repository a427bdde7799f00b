//! Picks out the attributes that an update changes, without parsing the many that it does not.

use std::cmp::Ordering;

use serde_json::{Map, Value};

use crate::support::formats::cursor::Cursor;
use crate::support::formats::json;

/// Each side with only the attributes that the other lacks or spells differently, and those that
/// are named in `also`.
///
/// This is for sides as Terraform writes them: objects with plain keys in ascending order, which
/// also shows that no key is repeated. For anything else it gives `None`.
pub fn differing(before: &[u8], after: &[u8], also: &[&str]) -> Option<[Value; 2]> {
    let mut old = Side::new(before)?;
    let mut new = Side::new(after)?;
    loop {
        let order = match (old.key, new.key) {
            (Some(old), Some(new)) => old.cmp(new),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => return Some([old.kept.into(), new.kept.into()]),
        };
        let old_value = match order {
            Ordering::Greater => None,
            _ => Some(old.cursor.value().ok()?),
        };
        let new_value = match order {
            Ordering::Less => None,
            _ => Some(new.cursor.value_like(old_value).ok()?),
        };
        let is_named = also.iter().any(|name| old.key == Some(name.as_bytes()));
        let is_kept = is_named || old_value != new_value;
        for (side, value) in [(&mut old, old_value), (&mut new, new_value)] {
            if let Some(value) = value {
                side.end_member(is_kept.then_some(value))?;
            }
        }
    }
}

/// One side, read as far as the value of `key`.
struct Side<'a> {
    cursor: Cursor<'a>,
    /// `None` at the end of the object.
    key: Option<&'a [u8]>,
    kept: Map<String, Value>,
}

impl<'a> Side<'a> {
    fn new(text: &'a [u8]) -> Option<Self> {
        let mut side = Self {
            cursor: Cursor::new(text),
            key: None,
            kept: Map::new(),
        };
        if side.cursor.jiter().next_object_bytes().ok()?.is_some() {
            side.key = Some(plain_key(side.cursor.since(0))?);
        }
        Some(side)
    }

    /// Keeps the value that was just read, if it is given, and moves on to the next key.
    fn end_member(&mut self, to_keep: Option<&[u8]>) -> Option<()> {
        let key = self.key.take()?;
        if let Some(value) = to_keep {
            let name = str::from_utf8(key).ok()?;
            self.kept.insert(name.into(), json::from_bytes(value).ok()?);
        }
        let start = self.cursor.position();
        if self.cursor.jiter().next_key_bytes().ok()?.is_some() {
            let next = plain_key(self.cursor.since(start))?;
            if next <= key {
                return None;
            }
            self.key = Some(next);
        }
        Some(())
    }
}

/// The key in a text such as `,"key":`, unless it has an escape.
fn plain_key(text: &[u8]) -> Option<&[u8]> {
    if text.contains(&b'\\') {
        return None;
    }
    text.split(|byte| *byte == b'"').nth(1)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use test_case::test_case;

    use super::*;

    #[test]
    fn only_what_differs_is_kept() {
        let before = br#"{"a":1,"b":[1],"c":"x","e":1}"#;
        let after = br#"{"a":12, "b":[1],"d":"x","e":1}"#;
        let expected = [json!({"a": 1, "c": "x"}), json!({"a": 12, "d": "x"})];
        assert_eq!(differing(before, after, &[]), Some(expected));
    }

    #[test_case(r#"{"a":1,"a":2}"#; "a repeated key")]
    #[test_case(r#"{"b":1,"a":2}"#; "keys out of order")]
    #[test_case(r#"{"\u0061":2}"#; "an escaped key")]
    #[test_case("null"; "no object")]
    fn anything_unusual_is_left_to_the_whole_reading(side: &str) {
        assert_eq!(differing(side.as_bytes(), b"{}", &[]), None);
    }
}
