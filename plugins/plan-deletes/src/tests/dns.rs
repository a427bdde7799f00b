//! Repointing a record is fine, and dropping a value is not.

use mergeproof_sdk::testing::Fake;
use serde_json::json;
use test_case::test_case;

use super::{NOTHING, findings, lost, run, update};

#[test_case("A", &["a"], &["b"], &[]; "another address")]
#[test_case("A", &["a", "b"], &["c"], &[]; "fewer addresses that are all new")]
#[test_case("A", &["a"], &[], &["a"]; "no address")]
#[test_case("A", &["a", "b"], &["a"], &["b"]; "one address dropped")]
#[test_case("TXT", &["v=spf1 a"], &["v=spf1 b"], &[]; "text of the same purpose")]
#[test_case("TXT", &["v=spf1 a"], &["verify=x"], &["v=spf1 a"]; "text of another purpose")]
#[test_case("TXT", &["a", "b"], &["c"], &["a", "b"]; "fewer texts")]
#[test_case("TXT", &["v=spf1"], &["v=spf1 b"], &[]; "a purpose that gains values")]
fn a_record_changes_to(record_type: &str, old: &[&str], new: &[&str], dropped: &[&str]) {
    let before = json!({"type": record_type, "records": old});
    let after = json!({"type": record_type, "records": new});
    assert_eq!(lost("aws_route53_record", before, after), dropped);
}

#[test]
fn an_alias_takes_the_place_of_addresses() {
    let before = json!({"type": "A", "records": ["a"]});
    let after = json!({"type": "A", "alias": [{"name": "lb"}]});
    assert_eq!(lost("aws_route53_record", before, after), NOTHING);
}

#[test]
fn an_unknown_text_may_have_another_purpose() {
    let before = json!({"type": "TXT", "records": ["token"]});
    let plan = Fake::default().update("aws_route53_record.x", before, json!({"type": "TXT"}));
    let outcome = run(plan.unknown("records"));
    assert_eq!(
        outcome.brief(),
        ["unproven unknown-loss aws_route53_record.x"]
    );
}

#[test_case("A", &["a", "hush"], &["c"] => "unproven unknown-loss"; "fewer addresses, of which one may stay")]
#[test_case("TXT", &["v=spf1 hush"], &["v=spf1 b"] => ""; "a purpose before a secret")]
fn a_record_with_a_secret_changes_to(record_type: &str, old: &[&str], new: &[&str]) -> String {
    let before = json!({"type": record_type, "records": old});
    let after = json!({"type": record_type, "records": new});
    findings(update("aws_route53_record", before, after))
}
