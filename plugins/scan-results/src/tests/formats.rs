use test_case::test_case;

use super::*;

#[test_case(json!({"SchemaVersion": 2}), "Trivy's own JSON, and not SARIF; run it with `--format sarif`")]
#[test_case(json!({"check_type": "terraform", "results": {}}), "Checkov's own JSON, and not SARIF; run it with `--output sarif`")]
#[test_case(json!([{"check_type": "terraform"}]), "Checkov's own JSON"; "several frameworks")]
#[test_case(json!({"passed": 0, "checkov_version": "3"}), "Checkov's own JSON"; "only a summary")]
#[test_case(json!({"issues": [], "errors": []}), "TFLint's own JSON, and not SARIF; run it with `--format sarif`")]
#[test_case(json!({}), "neither SARIF 2.1.0 nor"; "an empty object")]
#[test_case(json!(null), "neither SARIF 2.1.0 nor"; "null")]
#[test_case(json!([{"filename": "a", "successes": 1}, {}]), "neither SARIF"; "a stray entry")]
#[test_case(json!([{"filename": "a", "successes": "1"}]), "malformed: [0].successes"; "a wrong type")]
#[test_case(json!({"version": "2.0.0", "runs": []}), "has the version \"2.0.0\"")]
#[test_case(json!({"runs": []}), "has the version null")]
#[test_case(log(json!({"results": {}})), "malformed: runs[0].results"; "results that are no list")]
#[test_case(log(json!({"results": [null]})), "malformed: runs[0].results[0]"; "a null result")]
#[test_case(log(json!({"tool": null})), "missing field `tool`"; "no tool")]
fn another_file_is_an_error(file: Value, expected: &str) {
    let message = judge_with(json!({}), scanned(file)).unwrap_err().message;
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_blank_file_is_an_error() {
    let evidence = Fake::default().document("scan", "").into();
    let problem = crate::check(&crate::Settings::default(), &evidence).unwrap_err();
    assert!(problem.message.contains("is blank"), "{problem:?}");
}

#[test]
fn each_of_the_answers_in_one_file_is_judged() {
    let text = format!("{}\n[]\n", log_with_result(json!({})));
    let outcome = judge_with(json!({}), Fake::default().document("scan", text)).unwrap();
    assert_eq!(
        verdicts_and_codes(&outcome),
        "unproven no-rules, warn lint/R1"
    );
    assert!(outcome.gaps[0].starts_with("The results of conftest, lint were made outside"));
}

#[test_case(log(json!({"tool": {"driver": {"name": "Zq81xk7Lp"}}})) => "unproven masked"; "the tool")]
#[test_case(log(json!({"versionControlProvenance": [{"revisionId": "Zq81xk7Lp"}]})) => "unproven masked"; "the commit")]
#[test_case(log_with_result(json!({"baselineState": "Zq81xk7Lp"})) => "unproven masked"; "a state")]
#[test_case(json!([{"filename": "a", "namespace": "Zq81xk7Lp", "successes": 1}]) => "unproven masked"; "a namespace")]
#[test_case(log_with_result(json!({"level": "error", "message": {"text": "It is Zq81xk7Lp"}})) => "fail lint/R1"; "but not a message")]
fn a_secret_hides(file: Value) -> String {
    let fake = scanned(file).secret("Zq81xk7Lp");
    verdicts_and_codes(&judge_with(json!({}), fake).unwrap())
}
