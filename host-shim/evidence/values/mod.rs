//! Working with a resource's values, whatever tool wrote them.

pub mod addresses;
pub mod comparable;
pub mod mirrors;
pub mod paths;

use serde_json::Value;

use crate::model::{Path, Step};

/// Where a mirror such as `after_unknown` holds `true`.
pub fn flagged(mut mirror: Value) -> Vec<Path> {
    let mut found = Vec::new();
    paths::walk(&mut mirror, &mut |inner, path| {
        if *inner == true {
            found.push(path.clone());
        }
        true
    });
    found
}

pub fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items_of(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The key at which a path ends, if it ends at one.
pub fn last_key(path: &[Step]) -> Option<&str> {
    match path.last()? {
        Step::Key(key) => Some(key),
        Step::Index(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::paths::{differences, of_keys, outermost};
    use super::*;
    use crate::support::formats::json::parse;

    #[test]
    fn differences_go_as_deep_as_the_shapes_agree() {
        let before = json!({
            "tags": null, "ports": [1, 2], "rules": [1], "gone": null, "empty": null, "same": {"a": 1},
        });
        let after = json!({
            "tags": {"a": "x"}, "ports": [1, 3], "rules": [1, 2], "empty": {}, "same": {"a": 1},
        });
        let second_port = vec![Step::Key("ports".into()), Step::Index(1)];
        assert_eq!(
            outermost(differences(&before, &after)),
            [
                of_keys(&["empty"]),
                second_port,
                of_keys(&["rules"]),
                of_keys(&["tags", "a"])
            ]
        );
    }

    #[test]
    fn numbers_beyond_64_bits_still_differ() {
        let before = parse(r#"{"n": 10000000000000000000001}"#).unwrap();
        let after = parse(r#"{"n": 10000000000000000000002}"#).unwrap();
        assert_eq!(differences(&before, &after), [of_keys(&["n"])]);
    }
}
