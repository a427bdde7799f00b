use test_case::test_case;

use super::*;

#[test_case(json!({"text": " One.\n\n Two. "}) => "One. Two."; "several lines")]
#[test_case(json!({"text": "{\"a\":{\"b\":1}} {0}"}) => "{\"a\":{\"b\":1}} {0}"; "braces with no arguments")]
#[test_case(json!({"text": "{1}, {0} and {1}", "arguments": ["a", "é"]}) => "é, a and é"; "arguments")]
#[test_case(json!({"text": "{{0}} {{{0}}}", "arguments": ["a"]}) => "{0} {a}"; "doubled braces")]
#[test_case(json!({"text": "{0} {1}", "arguments": ["{1}", "b"]}) => "{1} b"; "an argument like a placeholder")]
#[test_case(json!({"text": "{7} {x} {} {0x }0} {0", "arguments": ["a"]}) => "{7} {x} {} {0x }0} {0"; "faulty placeholders")]
#[test_case(json!({"id": "own", "arguments": ["a"]}) => "The rule's a"; "the rule's template")]
#[test_case(json!({"id": "global"}) => "The {tool's}"; "the tool's template")]
#[test_case(json!({"id": "own", "text": "Text"}) => "Text"; "text before a template")]
#[test_case(json!({"id": "lost", "text": ""}) => "Described"; "the rule's description")]
fn a_message(message: Value) -> String {
    let driver = json!({
        "globalMessageStrings": {"own": {"text": "Hidden"}, "global": {"text": "The {{tool's}}"}},
        "rules": [{
            "id": "R1",
            "shortDescription": {"text": "Described"},
            "messageStrings": {"own": {"text": "The rule's {0}"}},
        }],
    });
    let results = json!([{"ruleId": "R1", "message": message}]);
    only_finding(log(json!({"tool": {"driver": driver}, "results": results}))).message
}

#[test]
fn an_extension_has_its_own_templates() {
    let strings = json!({"global": {"text": "The pack's"}});
    let pack = json!({"name": "pack", "rules": [{"id": "P"}], "globalMessageStrings": strings});
    let results = json!([{"ruleId": "P", "message": {"id": "global"}}]);
    let file = log(json!({"tool": {"extensions": [pack]}, "results": results}));
    assert_eq!(only_finding(file).message, "The pack's");
}

#[test_case("Trivy", "Type: x\nMessage: It is open.\nLink: y" => "It is open."; "a misconfiguration")]
#[test_case("Trivy", "Package: x\nLink: y" => "Package: x Link: y"; "a vulnerability")]
#[test_case("Lint", "Type: x\nMessage: m\nLink: y" => "Type: x Message: m Link: y"; "another tool")]
#[test_case("Lint", "No issues found" => "No issues found"; "another tool's pass")]
#[test_case("Trivy", "Type: x\nMessage: No issues found\nLink: y" => using is_refused; "a pass")]
fn trivys_wrapping(tool: &str, text: &str) -> String {
    let result = result(json!({"message": {"text": text}}));
    let file = log(json!({"tool": {"driver": {"name": tool}}, "results": [result]}));
    match judge_with(json!({}), scanned(file)) {
        Ok(outcome) => outcome.findings[0].message.clone(),
        Err(problem) => problem.message,
    }
}

fn is_refused(message: String) {
    assert!(message.ends_with("without `--include-non-failures`"));
}
