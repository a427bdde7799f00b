//! What the check asks for, and what a policy may set.

use mergeproof_sdk::testing::settings;
use serde_json::json;
use test_case::test_case;

#[test]
fn only_the_diff_is_read() {
    let inputs = crate::inputs(&settings(json!({}))).unwrap();
    let names: Vec<&str> = inputs.iter().map(|input| input.name.as_str()).collect();
    assert_eq!(names, ["diff"]);
}

#[test_case("scanner-skip" => true; "a finding that blocks")]
#[test_case("unused-allow" => false; "a note")]
#[test_case("scanner-skips" => false; "a misspelt code")]
fn an_exception_may_name(code: &str) -> bool {
    let with = json!({"allow": [{"code": code, "reason": "meant"}]});
    crate::inputs(&settings(with)).is_ok()
}
