//! Where two values differ.

use mergeproof_sdk::Step;
use serde_json::{Value, json};
use test_case::test_case;

use crate::paths::differences;

#[test_case(json!({"a": 1}), json!("text"); "a map becomes text")]
#[test_case(json!("text"), json!({"a": null}); "text becomes a map of nulls")]
#[test_case(json!({}), json!(null); "an empty map goes")]
fn a_value_differs_as_a_whole_if(before: Value, after: Value) {
    let found = differences(&json!({"block": before}), &json!({"block": after}));
    assert_eq!(found, [[Step::Key("block".into())]]);
}

#[test]
fn a_map_that_goes_differs_at_its_keys() {
    let found = differences(&json!({"a": 1, "b": null}), &json!(null));
    assert_eq!(found, [[Step::Key("a".into())]]);
}
