use test_case::test_case;

use super::*;

#[test_case("infra/main.tf", 3 => "infra/main.tf:3")]
#[test_case("./a%20b/%C3%A9.tf", 0 => "a b/é.tf")]
#[test_case("infra\\main.tf", -1 => "infra/main.tf"; "from Windows")]
#[test_case("100%.tf", 1 => "100%.tf:1"; "not escaped")]
#[test_case("a..b/main.tf", 1 => "a..b/main.tf:1")]
#[test_case("a/../../main.tf", 1 => ""; "above the root")]
#[test_case("file:///etc/main.tf", 1 => ""; "absolute")]
#[test_case("C:\\infra\\main.tf", 1 => ""; "on a drive")]
#[test_case("https://example.com/main.tf", 1 => ""; "remote")]
#[test_case("", 1 => ""; "empty")]
fn a_uri(uri: &str, line: i64) -> String {
    let changes = json!({"locations": at(uri, line)});
    place(&only_finding(log_with_result(changes)))
}

fn bases() -> Value {
    json!({"originalUriBaseIds": {
        "ANY": {"uri": "infra/"},
        "ROOT": {"uri": "file:///ci/repo/"},
        "SRC": {"uri": "infra/", "uriBaseId": "ROOT"},
        "BLANK": {},
        "LOOP": {"uri": "a/", "uriBaseId": "LOOP"},
    }})
}

fn ran_in(uri: &str) -> Value {
    json!({"invocations": [{"executionSuccessful": true, "workingDirectory": {"uri": uri}}]})
}

#[test_case(json!({"uri": "a.tf", "uriBaseId": "ROOT"}), bases() => "a.tf"; "below a base")]
#[test_case(json!({"uri": "a.tf", "uriBaseId": "SRC"}), bases() => "infra/a.tf"; "below two bases")]
#[test_case(json!({"uri": "a.tf", "uriBaseId": "%SRCROOT%"}), bases() => "a.tf"; "below an undefined base")]
#[test_case(json!({"uri": "a.tf", "uriBaseId": "BLANK"}), bases() => "a.tf"; "below a withheld base")]
#[test_case(json!({"uri": "a.tf", "uriBaseId": "LOOP"}), bases() => ""; "below a circle")]
#[test_case(json!({"uri": "file:///ci/repo/x/a.tf"}), bases() => "x/a.tf"; "absolute and in a base")]
#[test_case(json!({"uri": "file:///ci/repository/a.tf"}), bases() => ""; "absolute and beside a base")]
#[test_case(json!({"uri": "file:/ci/repo/a.tf"}), ran_in("file:///ci") => "repo/a.tf"; "in the working folder")]
#[test_case(json!({"uri": "C:\\ci\\a.tf"}), ran_in("C:/ci/") => "a.tf"; "in a working folder on a drive")]
#[test_case(json!({"uri": "infra/a.tf"}), ran_in("infra") => "infra/a.tf"; "not in a relative working folder")]
#[test_case(
    json!({"uri": "a.tf", "uriBaseId": "ROOT"}),
    merged(merged(bases(), ran_in("/ci/repo")), json!({"versionControlProvenance": [{"mappedTo": {"uri": "file:///ci/"}}]}))
    => "repo/a.tf"; "in the checkout first"
)]
#[test_case(json!({"index": 1}), json!({"artifacts": [{}, {"location": {"uri": "b.tf"}}]}) => "b.tf"; "by its index")]
#[test_case(json!({"index": 0}), json!({"artifacts": [{}]}) => ""; "with no uri")]
#[test_case(json!({"index": 9}), json!({}) => ""; "that is lost")]
fn a_file(artifact: Value, changes: Value) -> String {
    let locations = json!([{"physicalLocation": {"artifactLocation": artifact}}]);
    let results = json!({"results": [result(json!({"locations": locations}))]});
    place(&only_finding(log(merged(changes, results))))
}

#[test]
fn a_result_with_no_location_is_in_the_file_that_was_analysed() {
    let changes = json!({"analysisTarget": {"uri": "a.tf"}});
    assert_eq!(place(&only_finding(log_with_result(changes))), "a.tf");
}

#[test_case("Trivy", "terraform" => "main.tf:19")]
#[test_case("Trivy", "terraformplan" => "")]
#[test_case("Lint", "terraformplan" => "main.tf:19")]
fn trivy_makes_up_a_file_for_a_plan(tool: &str, kind: &str) -> String {
    let text = format!("Artifact: main.tf\nType: {kind}\nSeverity: LOW");
    let result = result(json!({"message": {"text": text}, "locations": at("main.tf", 19)}));
    let run = json!({"tool": {"driver": {"name": tool}}, "results": [result]});
    place(&only_finding(log(run)))
}
