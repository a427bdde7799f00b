//! SARIF and conftest's JSON, and the messages and URIs inside them.
#![no_main]

use mergeproof_sdk::testing::Fake;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Random text is seldom a scan, so it is also tried in each place that has a syntax of its own.
    let physical =
        json!({"artifactLocation": {"uri": text}, "region": {"snippet": {"text": text}}});
    let result = json!({
        "ruleId": text,
        "message": {"text": text, "arguments": ["a"]},
        "locations": [{"physicalLocation": physical}],
    });
    let run = json!({"tool": {"driver": {"name": "Trivy"}}, "results": [result]});
    let sarif = json!({"version": "2.1.0", "runs": [run]});
    let messages = json!([{"msg": text}]);
    let conftest = json!([{"filename": text, "failures": messages, "exceptions": messages}]);

    for file in [text.to_owned(), sarif.to_string(), conftest.to_string()] {
        let evidence = Fake::default().document("scan", file).into();
        let _ = scan_results::check(&Default::default(), &evidence);
    }
});
