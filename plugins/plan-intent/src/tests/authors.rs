//! A policy that requires an intent only of agents.

use mergeproof_sdk::Verdict;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use test_case::test_case;

fn pull_request(author: &str, committer: &str, message: &str) -> Value {
    let commit =
        json!({"sha": "abc1234", "author": {"login": committer}, "commit": {"message": message}});
    json!({"user": {"login": author}, "head": {"sha": "abc1234"}, "reviews": [], "commits": [commit]})
}

fn verdict(pull_request: Option<Value>, intent: Option<Value>) -> Verdict {
    let mut evidence = Fake::default().create("t.a", json!({})).plan("plan");
    for (name, document) in [("pull-request", pull_request), ("intent", intent)] {
        if let Some(document) = document {
            evidence = evidence.document(name, document);
        }
    }
    let rule =
        json!({"required-of": "agents", "agents": ["claude*"], "dependency-bots": ["renovate"]});
    crate::check(&settings(rule), &evidence.into())
        .unwrap()
        .verdict()
}

#[test_case("sam", "sam", "" => Verdict::Pass; "a person")]
#[test_case("renovate[bot]", "renovate[bot]", "" => Verdict::Pass; "a dependency bot")]
#[test_case("helper[bot]", "sam", "" => Verdict::Fail; "an app")]
#[test_case("claude-infra", "sam", "" => Verdict::Fail; "a listed account")]
#[test_case("sam", "helper[bot]", "" => Verdict::Fail; "an app's commit")]
#[test_case("sam", "sam", "x\n\nCo-Authored-By: Claude <a@example.com>" => Verdict::Fail; "a co-author")]
fn with_no_intent(author: &str, committer: &str, message: &str) -> Verdict {
    verdict(Some(pull_request(author, committer, message)), None)
}

#[test]
fn nothing_shows_that_a_person_wrote_it() {
    assert_eq!(verdict(None, None), Verdict::Unproven);
    let mut cut_off = pull_request("sam", "sam", "");
    cut_off["commit_count"] = 300.into();
    assert_eq!(verdict(Some(cut_off), None), Verdict::Unproven);
}

#[test_case("abc1234" => Verdict::Pass; "its head")]
#[test_case("def5678" => Verdict::Unproven; "another commit")]
fn a_pull_request_by_a_person_is_given_for(commit: &str) -> Verdict {
    let mut evidence = Fake::default()
        .plan("plan")
        .document("pull-request", pull_request("sam", "sam", ""));
    evidence.commit = Some(commit.into());
    let outcome = crate::check(
        &settings(json!({"required-of": "agents"})),
        &evidence.into(),
    );
    outcome.unwrap().verdict()
}

#[test_case(json!({}) => "plan intent"; "the default")]
#[test_case(json!({"required-of": "agents", "agents": ["a"]}) => "plan intent pull-request"; "agents")]
#[test_case(json!({"agents": ["a"]}) => "error"; "agents that would have no effect")]
#[test_case(json!({"dependency-bots": ["a"]}) => "error"; "bots that would have no effect")]
#[test_case(json!({"required-of": "agents", "agents": ["@org/bots"]}) => "error"; "a team")]
fn settings_call_for(with: Value) -> String {
    let Ok(inputs) = crate::inputs(&settings(with)) else {
        return "error".into();
    };
    let names: Vec<String> = inputs.into_iter().map(|input| input.name).collect();
    names.join(" ")
}

#[test_case("sam", "Add it", "delete" => Verdict::Fail; "a person's intent is compared too")]
#[test_case("helper[bot]", "Add it", "create" => Verdict::Pass; "an agent's own intent")]
#[test_case("helper[bot]", "Say what this change is for", "create" => Verdict::Fail; "an agent's draft")]
fn with_an_intent(author: &str, summary: &str, action: &str) -> Verdict {
    let intent = json!({"version": 1, "summary": summary, "expect": [{"action": action}]});
    verdict(Some(pull_request(author, author, "")), Some(intent))
}
