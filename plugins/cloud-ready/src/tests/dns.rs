//! The output of `dig`.

use mergeproof_sdk::Verdict;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::json;
use test_case::test_case;

use super::only_finding;

const ADDRESS: &str = "192.0.2.1";

fn verdict(dig: &str, expected: &str) -> Verdict {
    only_finding(json!({"answers": [expected]}), dig).verdict
}

fn header(status: &str) -> String {
    format!(";; ->>HEADER<<- opcode: QUERY, status: {status}, id: 1\n")
}

#[test_case("lb.example.net.\n192.0.2.1\n", ADDRESS => Verdict::Pass; "an address after a cname")]
#[test_case("LB.example.net.\n", "lb.example.net" => Verdict::Pass; "a name in another case")]
#[test_case("lb.example.net.\n", ADDRESS => Verdict::Pending; "only a cname")]
#[test_case("192.0.2.10\n", ADDRESS => Verdict::Pending; "a longer address")]
#[test_case("2001:db8:0::1\n", "2001:DB8::1" => Verdict::Pass; "another spelling of an address")]
#[test_case("\"v=Ab\" \"cd\"\n", "v=Abcd" => Verdict::Pass; "a text in parts")]
#[test_case("0 5 443 sip.example.\n", "0 5 443 sip.example" => Verdict::Pass; "a service")]
#[test_case("", ADDRESS => Verdict::Pending; "no answer")]
fn short_output_must_hold_the_expected_answer(dig: &str, expected: &str) -> Verdict {
    verdict(dig, expected)
}

const TWO_NAMES: &str = "a. 1 IN A 192.0.2.1\nb. 1 IN A 192.0.2.2\n";

#[test_case("a. 1 IN CNAME b.\nb. 1 IN A 192.0.2.1\n", json!([ADDRESS]) => "pass dns a"; "a chain")]
#[test_case("a. 1 IN CNAME b.\nb. 1 IN A 192.0.2.1\n", json!({"a": ["b"], "b": [ADDRESS]}) => "pass dns a, pass dns b"; "a target")]
#[test_case(&format!("{0}a. 1 IN A 192.0.2.1\n{0}a. 1 IN A 192.0.2.9\n", header("NOERROR")), json!([ADDRESS]) => "pass dns a, pending dns a"; "two resolvers")]
#[test_case(&format!("{0}a. 1 IN A 192.0.2.1\n{0}a. 1 IN AAAA ::1\n", header("NOERROR")), json!([ADDRESS, "::1"]) => "pass dns a"; "two types")]
#[test_case(TWO_NAMES, json!([ADDRESS]) => "pass dns a, pending dns b"; "a list is for every name")]
#[test_case(TWO_NAMES, json!({"A.": [ADDRESS], "b": ["192.0.2.2"]}) => "pass dns a, pass dns b"; "by name")]
#[test_case(TWO_NAMES, json!({"b": [ADDRESS], "a": ["192.0.2.2"]}) => "pending dns a, pending dns b"; "swapped")]
#[test_case(TWO_NAMES, json!({"a": [ADDRESS], "c": [ADDRESS]}) => "pass dns a, unproven dns b, unproven missing c"; "another name")]
#[test_case(
    &format!("{};; QUESTION SECTION:\n;b. IN A\n{}a. 1 IN A 192.0.2.1\n", header("NXDOMAIN"), header("NOERROR")), json!([ADDRESS])
    => "pending dns b, pass dns a"; "an error before an answer"
)]
#[test_case(";; no servers could be reached\n", json!({"a": [ADDRESS]}) => "pending dns cloud, unproven missing a"; "an error with no name")]
#[test_case(
    &format!("{};; QUESTION SECTION:\n;b. IN A\n", header("NXDOMAIN")), json!({"a": [ADDRESS]})
    => "unproven dns b, unproven missing a"; "an error for another name"
)]
#[test_case(r#"{"CertificateArn": "c", "Status": "ISSUED"}"#, json!([ADDRESS]) => "pass certificate c, unproven missing answers"; "no dig at all")]
fn each_name_is_judged_by_its_own_answers(dig: &str, answers: serde_json::Value) -> String {
    let evidence = Fake::default().document("cloud", dig).into();
    let outcome = crate::check(&settings(json!({"answers": answers})), &evidence).unwrap();
    outcome.brief().join(", ")
}

#[test_case("ANSWER", "a.example.\t300\tIN\tA\t192.0.2.1" => Verdict::Pass; "answer")]
#[test_case("ADDITIONAL", "ns.example. 300 IN A 192.0.2.1" => Verdict::Pending; "additional")]
fn only_the_answer_section_counts(section: &str, record: &str) -> Verdict {
    let dig = format!("{};; {section} SECTION:\n{record}\n", header("NOERROR"));
    verdict(&dig, ADDRESS)
}

#[test_case(";; no servers could be reached\n", "no server answered"; "no server")]
#[test_case(&header("NXDOMAIN"), "NXDOMAIN"; "no such name")]
fn a_failed_lookup_is_pending_and_says_why(dig: &str, cause: &str) {
    let finding = only_finding(json!({"answers": [ADDRESS]}), dig);
    assert_eq!(finding.verdict, Verdict::Pending);
    assert_eq!(finding.message, format!("it does not resolve: {cause}"));
}

#[test_case("192.0.2.1\n192.0.2.2" => Verdict::Pending; "a further answer")]
#[test_case("192.0.2.1" => Verdict::Pass; "only the expected answer")]
fn a_policy_can_forbid_other_answers(dig: &str) -> Verdict {
    let with = json!({"answers": [ADDRESS], "no-other-answers": true});
    only_finding(with, dig).verdict
}
