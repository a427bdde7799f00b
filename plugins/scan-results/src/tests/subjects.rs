use test_case::test_case;

use super::*;
use crate::subjects::{address_in, block_in, quoted_in, words};

#[test_case("aws_lb.a is open" => Some("aws_lb.a"))]
#[test_case("Do not delete 'aws_lb.web-1[10]'." => Some("aws_lb.web-1[10]"))]
#[test_case("See example.com, or aws_lb.a. Then aws_lb.b" => Some("aws_lb.a"))]
#[test_case("é: module.db[\"eu. west\"].module.b.aws_lb.a[\"x\"]: no" => Some("module.db[\"eu. west\"].module.b.aws_lb.a[\"x\"]"))]
#[test_case("data.aws_ami.base is old" => Some("data.aws_ami.base"))]
#[test_case("module.vpc is not pinned" => Some("module.vpc"))]
#[test_case("aws_lb.a[x] and [1]" => Some("aws_lb.a"))]
#[test_case("aws_lb.a[\"open" => Some("aws_lb.a"))]
#[test_case("aws_lb has 10.0.0.0/8, in my_zone.example.com or data.main.deny" => None)]
#[test_case("" => None; "nothing")]
fn the_address_in(text: &str) -> Option<&str> {
    address_in(text)
}

#[test_case("resource \"aws_lb\" \"a\" {\n  name = \"a\"\n}" => "aws_lb.a")]
#[test_case("data \"aws_ami\" \"a\" {}" => "data.aws_ami.a")]
#[test_case("module \"vpc\"{" => "module.vpc")]
#[test_case("ingress {" => "")]
#[test_case("resource \"aws_lb\" \"a\"\n{" => "")]
fn the_block_in(snippet: &str) -> String {
    block_in(snippet).unwrap_or_default()
}

#[test_case("`zone` has no type" => Some("zone"))]
#[test_case("Pin \"aws\", in `required_providers`" => Some("aws"))]
#[test_case("It isn't 'two words', '' or 'web'." => Some("web"))]
#[test_case("Nothing" => None)]
fn the_quoted_word_in(message: &str) -> Option<&str> {
    quoted_in(message)
}

#[test]
fn long_words_are_cut_and_still_differ() {
    assert_eq!(words(" Größe > 22, now!"), "größe-22-now");
    let longest = "a".repeat(48);
    assert_eq!(words(&longest), longest);
    let long = "must have one of the tags that the platform team asks for: ";
    let owner = words(&format!("{long}Owner"));
    // A waiver holds the digest, so it must never change.
    assert_eq!(
        owner,
        "must-have-one-of-the-tags-that-the-platform-fcb7f17d1e26"
    );
    assert_ne!(owner, words(&format!("{long}Team")));
    assert!(words(&format!("a{}", "é".repeat(40))).starts_with("aé"));
}

fn located(more: Value) -> Value {
    json!({"locations": [merged(at("a.tf", 3)[0].take(), more)]})
}

#[test_case(located(json!({})) => "a.tf:R1 lint/R1"; "the rule")]
#[test_case(json!({}) => "R1 lint/R1"; "the rule, with no file")]
#[test_case(json!({"ruleId": null}) => "it-is-open lint/it-is-open"; "the words, with no rule")]
#[test_case(merged(located(json!({})), json!({"message": {"text": "`zone` is unused"}})) => "a.tf:zone lint/R1"; "a quoted word")]
#[test_case(located(json!({"physicalLocation": {"region": {"snippet": {"text": "module \"b\" {"}}}})) => "a.tf:module.b lint/R1"; "a block")]
#[test_case(located(json!({"logicalLocations": [{"name": "b", "fullyQualifiedName": "a.b"}]})) => "a.tf:a.b lint/R1"; "a full name")]
#[test_case(located(json!({"logicalLocations": [{"name": "b"}]})) => "a.tf:b lint/R1"; "a short name")]
#[test_case(located(json!({"logicalLocations": [{"index": 0}]})) => "a.tf:listed lint/R1"; "a listed name")]
fn a_subject_holds(changes: Value) -> String {
    let run = json!({"logicalLocations": [{"name": "listed"}], "results": [result(changes)]});
    let finding = only_finding(log(run));
    format!("{} {}", finding.subject, finding.code)
}

fn subjects_of(changes: Value, results: &[(&str, &str, i64)]) -> String {
    let results = results
        .iter()
        .map(|(id, file, line)| result(json!({"ruleId": id, "locations": at(file, *line)})));
    let run = merged(changes, json!({"results": Vec::from_iter(results)}));
    let findings = judge(log(run)).findings.into_iter();
    Vec::from_iter(findings.map(|finding| finding.subject)).join(" ")
}

#[test_case(&[("R1", "a", 1), ("R2", "a", 1), ("R1", "b", 2)] => "a:R1 a:R2 b:R1"; "that differ")]
#[test_case(&[("R1", "a", 1), ("R2", "a", 5), ("R1", "a", 9)] => "a:R1@1 a:R2 a:R1@9"; "on two lines")]
#[test_case(&[("R1", "a", 1), ("R1", "a", 1)] => "a:R1#1 a:R1#2"; "on one line")]
#[test_case(&[("R1", "a", 1), ("R1", "a", 2), ("R1", "a", 1)] => "a:R1@1#1 a:R1@2 a:R1@1#2"; "both")]
fn neighbours(results: &[(&str, &str, i64)]) -> String {
    subjects_of(json!({}), results)
}

#[test]
fn checkov_names_the_resource_of_a_rules_first_result() {
    let rule = |id: &str, name: &str| json!({"id": id, "help": {"text": format!("Close it\nResource: {name}\nStatus: new")}});
    let rules = [rule("R1", "aws_lb.a"), rule("R2", "aws_lb.c")];
    let results = [("R1", "p", 1), ("R1", "p", 1), ("R2", "p", 1)];
    assert_eq!(
        subjects_of(json!({"tool": {"driver": {"rules": rules}}}), &results),
        "p:aws_lb.a p:R1 p:aws_lb.c"
    );
}
