//! Sound runs of every built-in check, for tests that go on to damage their evidence.

use mergeproof::{Report, Request, Verdict};
use serde_json::json;

use super::{application_at, files_in, fixture, plan, resource, root};

const COMMIT: &str = "4720c57760e432f83bff078f3dd4a2e0d6587a2a";
const CONFTEST: &str = r#"[{"filename": "plan.json", "namespace": "main", "successes": 3}]"#;

/// One check on its evidence.
#[derive(Clone, Debug)]
pub struct Run {
    pub check: &'static str,
    /// A ready policy or a policy's path, for a check that needs settings.
    policy: Option<String>,
    /// Each input's name, and a file of it.
    pub files: Vec<(&'static str, String)>,
}

impl Run {
    fn new(check: &'static str, files: &[(&'static str, &str)]) -> Self {
        let files = files.iter().map(|&(name, text)| (name, text.to_owned()));
        Self {
            check,
            policy: None,
            files: files.collect(),
        }
    }

    fn under(self, policy: &str) -> Self {
        Self {
            policy: Some(policy.into()),
            ..self
        }
    }

    pub fn request(&self) -> Request {
        crate::freshness::stop_if_components_are_stale();
        let mut request = match &self.policy {
            Some(policy) => Request::new().policy(policy),
            None => Request::new().check(self.check),
        };
        let is_about_a_commit = |(name, _): &(&str, _)| ["jobs", "delivery"].contains(name);
        if self.files.iter().any(is_about_a_commit) {
            request = request.commit(COMMIT);
        }
        for (name, text) in &self.files {
            request = request.evidence(name, text.as_str());
        }
        request
    }

    pub fn judge(&self) -> Report {
        self.request().judge()
    }
}

/// At least one run of each built-in check, with each of its inputs. They all pass.
pub fn passing() -> Vec<Run> {
    let imports = &fixture("plans/alb-import-3-final.json");
    let create = resource("aws_lb.mine", "create", json!({"after": {"name": "mine"}}));
    let create = &plan(&[create]).to_string();
    let intent = r#"{"version": 1, "expect": [{"action": "create", "address": "aws_lb.mine"}]}"#;
    let settled = &fixture("kubernetes/list-settled.json");
    let pull_request = &fixture("github/gh-pr-view.json");
    let own_rules = root().join("tests/fixtures/policies/every-kind-of-rule.yaml");
    let runs = vec![
        Run::new(
            "apply-finished",
            &[
                ("plan", imports),
                ("apply-log", &fixture("applies/alb-import.log")),
                ("follow-up", &fixture("applies/alb-import-follow-up.json")),
            ],
        ),
        Run::new("apply-finished", &[("jobs", &jobs())]),
        Run::new("cloud-ready", &[("cloud", &certificate("ISSUED"))]),
        Run::new("diff-guard", &[("diff", &fixture("diffs/fix.diff"))]),
        Run::new(
            "exit-code",
            &[
                ("plan", imports),
                ("follow-up", &fixture("applies/alb-import-follow-up.json")),
            ],
        ),
        Run::new("generation-settled", &[("objects", settled)]),
        Run::new(
            "generation-settled",
            &[
                ("objects", settled),
                ("delivery", &fixture("gitops/argocd-multi-source-live.json")),
                ("images", r#"["registry.example.com/shop/web:1.1.0"]"#),
                (
                    "lookups",
                    r#"{"unread": [{"cluster": "in-cluster", "objects": ["/Service/shop/web"], "why": "", "fix": "", "is_final": true}], "statusless": []}"#,
                ),
            ],
        ),
        Run::new(
            "gitops-deletes",
            &[
                (
                    "manifests-before",
                    &fixture("manifests/one-application.json"),
                ),
                (
                    "manifests-after",
                    &fixture("manifests/two-applications.json"),
                ),
            ],
        ),
        Run::new(
            "jq",
            &[
                ("changes", create),
                ("workloads", settled),
                ("cost", r#"{"monthly": 12.5}"#),
            ],
        )
        .under(&own_rules.display().to_string()),
        Run::new("plan-deletes", &[("plan", create), ("intent", intent)]),
        Run::new("plan-intent", &[("plan", create), ("intent", intent)]),
        Run::new(
            "plan-ownership",
            &[
                ("plan", create),
                ("state", &fixture("not-plans/raw-state.json")),
            ],
        ),
        Run::new(
            "plan-reviewed",
            &[
                ("plan", &fixture("reviewed/planned-again.json")),
                ("reviewed", &fixture("reviewed/reviewed.json")),
                ("pull-request", pull_request),
            ],
        ),
        Run::new(
            "provenance",
            &[
                ("pull-request", pull_request),
                ("plan", create),
                ("intent", intent),
            ],
        ),
        Run::new(
            "revision-ancestry",
            &[("delivery", &application_at(COMMIT))],
        ),
        Run::new("scan-results", &[("scan", CONFTEST), ("plan", create)]),
        Run::new("scan-results", &[("scan", &sarif())]),
    ];
    for run in &runs {
        let report = run.judge();
        assert_eq!(report.verdict, Verdict::Pass, "{}: {report:?}", run.check);
    }
    runs
}

/// The passing runs, and one for each fixture with the checks that read it.
pub fn all() -> Vec<Run> {
    let mut runs = passing();
    for plan in fixtures_in("plans") {
        let plan = [("plan", plan.as_str())];
        runs.push(Run::new("plan-deletes", &plan));
        runs.push(Run::new("jq", &plan).under("no-public-ingress"));
    }
    for objects in fixtures_in("kubernetes") {
        runs.push(Run::new("generation-settled", &[("objects", &objects)]));
    }
    for delivery in fixtures_in("gitops") {
        runs.push(Run::new("revision-ancestry", &[("delivery", &delivery)]));
    }
    let imports = &fixture("plans/alb-import-3-final.json");
    let state = serde_json::from_str::<serde_json::Value>(imports).unwrap()["prior_state"].take();
    let refused = fixture("github/gh-pr-view.json").replace("APPROVED", "CHANGES_REQUESTED");
    runs.extend([
        Run::new(
            "apply-finished",
            &[
                ("plan", &fixture("plans/apply-partial-failure.json")),
                ("apply-log", &fixture("applies/partial-failure.log")),
            ],
        ),
        Run::new(
            "cloud-ready",
            &[("cloud", &certificate("PENDING_VALIDATION"))],
        ),
        Run::new("diff-guard", &[("diff", &fixture("diffs/hide.diff"))]),
        Run::new("exit-code", &[("follow-up", imports)]),
        Run::new(
            "gitops-deletes",
            &[
                (
                    "manifests-before",
                    &fixture("manifests/two-applications.json"),
                ),
                (
                    "manifests-after",
                    &fixture("manifests/one-application.json"),
                ),
            ],
        ),
        Run::new(
            "plan-intent",
            &[("plan", imports), ("intent", "version: 1")],
        ),
        Run::new(
            "plan-ownership",
            &[("plan", imports), ("state", &state.to_string())],
        ),
        Run::new(
            "plan-reviewed",
            &[
                ("plan", &fixture("reviewed/other-value.json")),
                ("reviewed", &fixture("reviewed/reviewed.json")),
            ],
        ),
        Run::new("provenance", &[("pull-request", &refused)]),
        Run::new("scan-results", &[("scan", &fixture("scans/checkov.sarif"))]),
        Run::new("scan-results", &[("scan", &fixture("scans/conftest.json"))]),
    ]);
    runs
}

fn fixtures_in(folder: &str) -> Vec<String> {
    let paths = files_in(format!("tests/fixtures/{folder}"));
    paths.iter().map(super::checkout_file).collect()
}

fn jobs() -> String {
    let step = json!({"name": "Terraform apply", "status": "completed", "conclusion": "success"});
    let job = json!({
        "id": 7, "run_id": 1, "name": "apply", "head_sha": COMMIT,
        "status": "completed", "conclusion": "success", "steps": [step],
    });
    json!({"total_count": 1, "jobs": [job]}).to_string()
}

fn sarif() -> String {
    let suppression = json!({"kind": "inSource", "status": "accepted"});
    let results = json!([
        {"ruleId": "R1", "kind": "notApplicable"},
        {"ruleId": "R1", "level": "error", "suppressions": [suppression]},
    ]);
    let run = json!({
        "tool": {"driver": {"name": "lint", "rules": [{"id": "R1"}]}},
        "invocations": [{"executionSuccessful": true}],
        "results": results,
    });
    json!({"version": "2.1.0", "runs": [run]}).to_string()
}

fn certificate(status: &str) -> String {
    let arn = "arn:aws:acm:eu-west-1:111122223333:certificate/0b7c5e1a-6f0d-4a53-9d1e-3f6c2a8b9e47";
    let certificate =
        json!({"CertificateArn": arn, "DomainName": "shop.example.com", "Status": status});
    json!({ "Certificate": certificate }).to_string()
}
