//! Tests of the whole check, by the kind of reply.

mod access;
mod certificates;
mod dns;
mod network_path;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Finding, Outcome, Problem};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

fn check(with: Value, cloud: impl ToString) -> Result<Outcome, Problem> {
    let settings = settings(with);
    let inputs = crate::inputs(&settings)?;
    let fake = Fake::default().document("cloud", cloud);
    fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    })
}

#[track_caller]
fn only_finding(with: Value, cloud: impl ToString) -> Finding {
    let mut findings = check(with, cloud).unwrap().findings;
    assert_eq!(findings.len(), 1, "{findings:?}");
    findings.remove(0)
}

#[test]
fn an_empty_list_is_unproven() {
    let outcome = check(json!({}), "[]").unwrap();
    assert_eq!(verdicts_and_codes(&outcome), "unproven missing");
}

#[test_case(r#"{"something": "else"}"#, "is not a Google or ACM"; "an unknown reply")]
#[test_case("192.0.2.1", "set `answers`"; "dig without expected answers")]
#[test_case(
    r#"{"CertificateArn": "arn", "Status": 1}"#, "is malformed: Status";
    "a field of the wrong type"
)]
#[test_case(r#"{"managed": ["ACTIVE"]}"#, "is malformed: managed"; "an array for an object")]
fn what_cannot_be_read_is_an_error(cloud: &str, expected: &str) {
    let problem = check(json!({}), cloud).unwrap_err();
    assert!(problem.message.contains(expected), "{problem:?}");
}

#[test_case("\"key=hush\"" => "unproven masked"; "the answer that may be the expected one")]
#[test_case("\"key=hush\"\n\"key=1\"" => "pass dns"; "another answer")]
#[test_case(
    ";; status: NOERROR\na. 1 IN A 192.0.2.1\n;; status: NOERROR\na. 1 IN TXT \"key=hush\""
        => "unproven masked";
    "the second of two replies for a name"
)]
#[test_case("; hush\n\"key=2\"" => "pending dns"; "a comment")]
#[test_case(r#"{"managed": {"domainStatus": {"a": "hush"}}}"# => "unproven masked, unproven missing"; "a status")]
#[test_case(r#"{"CertificateArn": "hush", "Status": "ISSUED"}"# => "pass certificate, unproven missing"; "a name")]
fn a_secret_is_in(cloud: &str) -> String {
    let evidence = Fake::default().secret("hush").document("cloud", cloud);
    let outcome = crate::check(&settings(json!({"answers": ["key=1"]})), &evidence.into());
    verdicts_and_codes(&outcome.unwrap())
}
