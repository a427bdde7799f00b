use test_case::test_case;

use super::*;

fn entry(changes: Value) -> Value {
    let base = json!({"filename": "plan.json", "namespace": "main", "successes": 0});
    merged(base, changes)
}

fn denied(filename: &str, message: Value) -> Value {
    entry(json!({"filename": filename, "failures": [message]}))
}

#[test_case(json!({"successes": 1}) => ""; "a success")]
#[test_case(json!({}) => "unproven no-rules"; "no rule")]
#[test_case(json!({"failures": [{"msg": "No"}]}) => "fail conftest/main/deny/no"; "a failure")]
#[test_case(json!({"failures": [{"msg": "?"}]}) => "fail conftest/main/deny"; "a failure with no words")]
#[test_case(json!({"warnings": [{"msg": "Hm"}]}) => "warn conftest/main/warn/hm"; "a warning")]
#[test_case(json!({"exceptions": [{"msg": "data.main.exception[_][_] == \"tags\""}]}) => "warn conftest/main/exception/tags"; "an exception")]
#[test_case(json!({"exceptions": [{"msg": "tags"}]}) => "warn conftest/main/exception/tags"; "an exception in other words")]
#[test_case(json!({"successes": 1, "skipped": [{"msg": "Later"}]}) => "warn conftest/main/skip/later"; "a skipped rule")]
#[test_case(json!({"skipped": [{"msg": "Later"}]}) => "unproven no-rules, warn conftest/main/skip/later"; "only skipped rules")]
#[test_case(json!({"failures": [{"msg": "No", "metadata": {"query": "data.main.deny_tags"}}]}) => "fail conftest/main/deny_tags/no"; "a named rule")]
fn an_entry_with(changes: Value) -> String {
    verdicts(json!([entry(changes)]))
}

#[test]
fn every_answer_is_counted() {
    let [one, two, three] = [1, 2, 3].map(|count| vec![json!({"msg": "a"}); count]);
    let changes = json!({"successes": 4, "failures": three, "warnings": two, "exceptions": one});
    let file = json!([entry(changes), entry(json!({"successes": 7}))]);
    assert_eq!(judge(file).examined, 17);
}

#[test_case(json!([]) => "conftest ran no rule")]
#[test_case(json!([entry(json!({"namespace": "lib"}))]) => "conftest ran no rule, as the namespace `lib` has none")]
fn no_rule_at_all_is_unproven(file: Value) -> String {
    only_finding(file).message
}

#[test_case("mian" => "unproven no-rules data.mian"; "a misspelt one")]
#[test_case("main" => "unproven no-rules data.main"; "the same one for another file")]
#[test_case("liberal" => "unproven no-rules data.liberal"; "one that only starts like a library")]
#[test_case("lib.kubernetes" => "conftest ran no rule in `lib.kubernetes`, which is taken for a library")]
#[test_case("main_test" => "conftest ran no rule in `main_test`, which is taken for a library")]
fn a_second_namespace_with_no_rule(namespace: &str) -> String {
    let idle = entry(json!({"filename": "b.json", "namespace": namespace}));
    let outcome = judge(json!([entry(json!({"successes": 2})), idle.clone(), idle]));
    if outcome.findings.is_empty() {
        return outcome.gaps[0].clone();
    }
    outcome.brief().join(", ")
}

#[test_case("plan.json", json!({"msg": "aws_lb.a is open"}) => "aws_lb.a conftest/main/deny/is-open in "; "an address")]
#[test_case("./main.tf", json!({"msg": "Close aws_lb.a."}) => "aws_lb.a conftest/main/deny/close in main.tf"; "an address in code")]
#[test_case("pod.json", json!({"msg": "Pod web is root"}) => "pod.json conftest/main/deny/pod-web-is-root in pod.json"; "no address")]
#[test_case("", json!({"msg": "No"}) => "input conftest/main/deny/no in "; "standard input")]
#[test_case("Combined", json!({"msg": "No"}) => "input conftest/main/deny/no in "; "combined files")]
#[test_case("plan.json", json!({"msg": "See aws_lb.a", "metadata": {"subject": "web"}}) => "web conftest/main/deny/see-aws-lb-a in "; "a stated subject")]
#[test_case("plan.json", json!({"msg": "No", "metadata": {"subject": "", "address": {}, "resource": "b"}}) => "b conftest/main/deny/no in "; "the first key that is a name")]
#[test_case("plan.json", json!({"msg": "aws_lb.a", "loc": {"file": "lb.tf", "line": 4}}) => "aws_lb.a conftest/main/deny in lb.tf:4"; "a stated place")]
fn a_failure_is_about(filename: &str, message: Value) -> String {
    let finding = only_finding(json!([denied(filename, message)]));
    let place = place(&finding);
    format!("{} {} in {place}", finding.subject, finding.code)
}

#[test]
fn the_same_failure_in_two_plans_has_two_subjects() {
    let message = json!({"msg": "aws_lb.a\nis open"});
    let outcome = judge(json!([
        denied("a.json", message.clone()),
        denied("b.json", message)
    ]));
    assert_eq!(outcome.findings[0].subject, "aws_lb.a@a.json");
    assert_eq!(outcome.findings[1].subject, "aws_lb.a@b.json");
    assert_eq!(outcome.findings[1].message, "aws_lb.a is open");
}

#[test]
fn an_exception_names_its_rule() {
    let exceptions = json!([{"msg": "data.main.exception[_][_] == \"tags\""}]);
    let finding = only_finding(json!([entry(json!({"exceptions": exceptions}))]));
    assert_eq!(
        finding.message,
        "the rule `tags` was not applied; it is suppressed by an `exception` in the Rego"
    );
}

fn in_sarif(results: &[(&str, &str)], line: i64) -> Value {
    let results = results.iter().map(|(id, level)| {
        result(json!({"ruleId": id, "level": level, "locations": at("plan.json", line)}))
    });
    log(json!({"tool": {"driver": {"name": "conftest"}}, "results": Vec::from_iter(results)}))
}

#[test_case(&[("main/success", "none")] => ""; "a success")]
#[test_case(&[("mian/skip", "none")] => "unproven no-rules"; "no rule")]
#[test_case(&[] => "unproven no-rules"; "no result")]
#[test_case(&[("lib/skip", "none"), ("main/success", "none")] => ""; "a library")]
#[test_case(&[("mian/skip", "none"), ("main/success", "none")] => "unproven no-rules"; "a misspelt namespace")]
#[test_case(&[("main/deny", "error")] => "fail conftest/main/deny/it-is-open"; "a failure")]
#[test_case(&[("main/success", "fatal")] => "fail conftest/main/deny/it-is-open"; "an unknown level")]
#[test_case(&[("a.b/warn", "warning")] => "warn conftest/a.b/warn/it-is-open"; "a warning")]
#[test_case(&[("main/allow", "note")] => "warn conftest/main/exception/it-is-open"; "an exception")]
fn its_sarif_with(results: &[(&str, &str)]) -> String {
    verdicts(in_sarif(results, -1))
}

#[test]
fn its_sarif_keeps_a_stated_place() {
    let mut file = in_sarif(&[("main/deny", "error")], 4);
    file["runs"][0]["results"][0]["message"]["text"] = "aws_lb.a is open".into();
    assert_eq!(place(&only_finding(file)), "plan.json:4");
}
