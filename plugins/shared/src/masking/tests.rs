//! A token counts only where the host has listed a mask, and hides only what it replaces.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Pattern, Step};
use serde_json::{Value, json};
use test_case::test_case;

use super::{Marked, MaskedLines, Text, View};

fn is_masked(content: Value, field: &str) -> bool {
    let evidence = Fake::default().secret("hush").document("d", content).into();
    let documents = Marked::documents(&evidence, "d").unwrap();
    documents[0].view().first_masked(&[field]).is_some()
}

#[test_case(json!({"a": {"b": "x-hush"}}), "a.b" => true; "the field")]
#[test_case(json!({"a": {"b": "hush"}}), "a" => true; "something below it")]
#[test_case(json!({"a": "hush"}), "a.b" => true; "the block above it")]
#[test_case(json!({"a": [{"b": "x"}, {"b": "hush"}]}), "a.*.b" => true; "any item")]
#[test_case(json!({"a": {"b.c": "hush"}}), "a[b.c]" => true; "a key with a dot")]
#[test_case(json!({"a": [{"b": "x"}, {"b": "hush"}]}), "a.0.b" => false; "another item")]
#[test_case(json!({"a": {"b": "x", "c": "hush"}}), "a.b" => false; "its neighbour")]
#[test_case(json!({"a": "(sensitive 1)", "b": "hush"}), "a" => false; "text that looks masked")]
#[test_case(json!({"a": [{"b": "x"}, {"b": "hush"}]}), "a.1.b" => true; "that item")]
#[test_case(json!({"a": {"80": "hush"}}), "a.80" => true; "a key that is a number")]
fn a_mask_on(content: Value, field: &str) -> bool {
    is_masked(content, field)
}

#[test_case("team" => false; "a key beside it is readable")]
#[test_case("id-7" => true; "a key that it may be is hidden")]
#[test_case("owner" => false; "a key that it cannot be is absent")]
fn in_a_map_with_a_masked_key(key: &str) -> bool {
    let map = Marked::new(json!({"id-(sensitive 1)": "x", "team": "a"}), vec![vec![]]);
    map.view().first_masked(&[key]).is_some()
}

#[test_case("shared-*" => (true, true); "the readable start decides")]
#[test_case("mine-*" => (false, false); "the readable start rules it out")]
#[test_case("*-us" => (false, false); "the readable end rules it out")]
#[test_case("shared-db-*" => (false, true); "the secret decides")]
#[test_case("*sensitive*" => (false, true); "the token is not the text")]
#[test_case("shared-a-eu" => (false, true); "a whole name")]
fn a_pattern_must_and_may_match(pattern: &str) -> (bool, bool) {
    let text = Text::new("shared-(sensitive 12)-eu", true);
    let pattern = Pattern::new(pattern);
    (text.must_match(&pattern), text.may_match(&pattern))
}

#[test_case("" => false; "empty")]
#[test_case("(sensitive 1)" => true; "set")]
fn a_block_whose_sensitive_value_is(password: &str) -> bool {
    let path = vec![Step::Key("password".into())];
    Marked::new(json!({"password": password}), vec![path])
        .view()
        .is_masked()
}

#[test_case(json!(["a", "(sensitive 1)"]) => (true, false); "an item")]
#[test_case(json!({"a": "(sensitive 1)"}) => (true, false); "a member")]
#[test_case(json!({"(sensitive 1)": ""}) => (true, true); "a key")]
#[test_case(json!({"a": ["b"]}) => (false, false); "nothing")]
fn a_sensitive_block_is_masked_and_has_a_masked_key(value: Value) -> (bool, bool) {
    let view = View::whole(&value, true);
    (view.is_masked(), view.has_masked_key())
}

#[test_case(json!("(sensitive 1)"), true => true; "a token")]
#[test_case(json!("a-(sensitive 1)"), true => false; "a token within text")]
#[test_case(json!("(sensitive 1)"), false => false; "text that looks masked")]
fn a_value_is_one_secret(value: Value, is_masked: bool) -> bool {
    View::whole(&value, is_masked).is_one_secret()
}

#[test_case(Fake::default().object("d", json!({"a": "hush"})) => true; "masked JSON")]
#[test_case(Fake::default().object("d", json!({"a": "(sensitive 1)"})) => false; "JSON that looks masked")]
#[test_case(Fake::default().document("d", "{\n\"a\": \"hush\"}") => false; "a file with a mask on another line")]
fn the_first_line_may_be_masked_in(fake: Fake) -> bool {
    let evidence = mergeproof_sdk::Evidence::from(fake.secret("hush"));
    MaskedLines::of(&evidence.documents("d")[0]).contains(1)
}
