//! What the report repeats of an intent.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::placeholders;
use test_case::test_case;

use super::run;

#[test_case(json!({"summary": "Add a queue"}) => ""; "none")]
#[test_case(json!({"gaps": ["No smoke test"]}) => "No smoke test"; "its own")]
#[test_case(
    json!({"summary": placeholders::SUMMARY})
        => "The intent is an unedited draft, so it does not show what was asked for";
    "that it is a draft"
)]
fn the_gaps_of_an_intent_are(intent: Value) -> String {
    run(Fake::default(), intent).unwrap().gaps.join("\n")
}

#[test]
fn a_note_lists_the_entries() {
    let rule = json!({"action": "update", "address": "t.*", "attributes": ["tags"], "count": 2});
    let outcome = run(Fake::default(), json!({"allow": [rule], "keep": ["t.db"]})).unwrap();
    let expected = [("allows", "2 × update t.* (tags)"), ("keeps", "t.db")];
    let expected = expected.map(|(key, value)| (key.to_string(), value.to_string()));
    assert_eq!(outcome.findings[0].details, expected);
}
