//! The shipped monorepo workflows, run by `act` on five stacks with the real Terraform and Terragrunt.

use serde_json::json;

use crate::support::fake_github::FakeGithub;
use crate::support::workflow::{Event, run_workflow};
use crate::support::{Ran, Scratch, checkout_file};

const ROOT_MODULES: [&str; 3] = ["dev/app", "prod/app", "network"];
const UNITS: [&str; 2] = ["dev/db", "prod/db"];
const POLICY: &str = "version: 1
extends: [no-deletes]
owners: [owner]
waivers:
  - {check: plan-deletes, subject: terraform_data.disk, stack: 'dev/*', reason: It is rebuilt nightly}
";
const DATABASE: &str = r#"variable "zone" {}

resource "terraform_data" "disk" {
  triggers_replace = var.zone
}
"#;

struct Monorepo {
    scratch: Scratch,
    github: FakeGithub,
    base: String,
    runs: u32,
}

impl Monorepo {
    /// Every stack is applied, and its state is outside the repository.
    fn new() -> Self {
        let scratch = Scratch::new();
        scratch
            .write("repository/.gitignore", ".terra*")
            .write("repository/.mergeproof/policy.yaml", POLICY)
            .write("repository/modules/db/main.tf", DATABASE);
        let mut monorepo = Self {
            scratch,
            github: FakeGithub::start(),
            base: String::new(),
            runs: 0,
        };
        for stack in ROOT_MODULES {
            monorepo.write_root_module(stack, 2);
            monorepo.scratch.ok(&format!(
                "cd repository/{stack} && terraform init && terraform apply -auto-approve"
            ));
        }
        for unit in UNITS {
            monorepo.write_unit(unit, "a");
            let apply =
                "TG_TF_PATH=terraform terragrunt run --non-interactive -- apply -auto-approve";
            monorepo
                .scratch
                .ok(&format!("cd repository/{unit} && {apply}"));
        }
        monorepo.scratch.steps(&[
            "git init -q -b main repository",
            "git -C repository clean -qfdX",
        ]);
        monorepo.base = monorepo.commit();
        monorepo
    }

    fn backend(&self, stack: &str) -> String {
        let state = self.scratch.path().join(stack.replace('/', "-"));
        format!(
            "terraform {{\n  backend \"local\" {{ path = \"{}.tfstate\" }}\n}}\n",
            state.display()
        )
    }

    fn write_root_module(&self, stack: &str, replicas: u32) {
        let resource = format!("resource \"terraform_data\" \"app\" {{ input = {replicas} }}\n");
        self.scratch.write(
            &format!("repository/{stack}/main.tf"),
            self.backend(stack) + &resource,
        );
    }

    fn write_unit(&self, unit: &str, zone: &str) {
        let code = format!(
            "terraform {{ source = \"../../modules//db\" }}\ninputs = {{ zone = \"{zone}\" }}\n"
        );
        self.scratch
            .write(&format!("repository/{unit}/terragrunt.hcl"), code)
            .write(&format!("repository/{unit}/backend.tf"), self.backend(unit));
    }

    fn commit(&self) -> String {
        self.scratch
            .ok("cd repository && git add -A && git commit -qm change && git rev-parse HEAD")
    }

    fn push(&self) {
        self.github.push(&self.commit());
    }

    fn run(
        &mut self,
        workflow: &str,
        name: &'static str,
        payload: serde_json::Value,
        flags: &str,
    ) -> Ran {
        self.runs += 1;
        let workflow = checkout_file(format!("integrations/github/{workflow}"));
        let run = self.runs;
        run_workflow(
            &self.scratch,
            &self.github,
            &workflow,
            Event { name, run, payload },
            flags,
        )
    }

    fn review(&mut self, workflow: &str, flags: &str) -> Ran {
        let head = self.scratch.ok("git -C repository rev-parse HEAD");
        let pull_request = json!({"number": 7, "head": {"sha": head}, "base": {"sha": self.base}});
        self.run(
            workflow,
            "pull_request",
            json!({"pull_request": pull_request}),
            flags,
        )
    }

    /// Comments with the line that the record offers, and runs the workflow that answers comments.
    fn accept(&mut self, login: &str) {
        let record = self.github.record();
        let (_, offer) = record.split_once("To accept it: `").unwrap();
        let body = offer.split_once("REASON").unwrap().0.to_owned() + "The data has moved";
        self.github.state().repository.add_comment(login, &body);

        let run = self.runs;
        self.github.answer(
            "actions/workflows/monorepo.yml/runs",
            json!({"workflow_runs": [{"id": run}]}),
        );
        self.github.answer(
            &format!("actions/runs/{run}"),
            json!({"status": "completed"}),
        );
        let payload = json!({
            "issue": {"number": 7, "state": "open", "pull_request": {"url": "x"}},
            "comment": {"body": body},
            "sender": {"login": "writer"},
        });
        self.run("accept.yml", "issue_comment", payload, "")
            .exits(0);
        assert_eq!(
            self.github.state().repository.reruns.pop(),
            Some(run.to_string())
        );
    }

    #[track_caller]
    fn assert_record(&self, label: &str, texts: &[&str]) {
        let record = self.github.record();
        assert_eq!(self.github.label(), label, "{record}");
        for text in texts {
            assert!(record.contains(text), "no {text} in {record}");
        }
    }
}

#[test]
#[ignore = "needs act, terraform, terragrunt, curl and jq"]
fn prod_is_blocked_until_an_owner_accepts_and_again_once_the_change_differs() {
    let mut monorepo = Monorepo::new();
    monorepo.write_root_module("prod/app", 4);
    for unit in UNITS {
        monorepo.write_unit(unit, "b");
    }
    // The pull request's own policy is not the one that judges it.
    monorepo.scratch.write(
        "repository/.mergeproof/policy.yaml",
        POLICY.replace("dev/*", "*"),
    );
    monorepo.push();
    monorepo
        .review("monorepo.yml", "")
        .exits(1)
        .says("file=modules/db/main.tf,line=3");
    let first_review = [
        "| `prod/db` | ❌ fail | 1 replace",
        "| `dev/db` | ✅ pass, with 1 exception",
        "It is rebuilt nightly",
        "| `dev/app`, `network` | ✅ pass | no changes",
        "input: 2 → 4",
    ];
    monorepo.assert_record("failed", &first_review);

    monorepo.accept("owner");
    monorepo.review("monorepo.yml", "").exits(0);
    monorepo.assert_record("passed", &["Accepted by owner: The data has moved"]);

    monorepo.write_unit("prod/db", "c");
    monorepo.push();
    monorepo.review("monorepo.yml", "--job start").exits(0);
    monorepo.assert_record("pending", &["no result for this commit"]);
    monorepo.review("monorepo.yml", "").exits(1);
    monorepo.assert_record("failed", &["What blocks `prod/db`", "An acceptance lapses"]);
}

#[test]
#[ignore = "needs act, terraform, terragrunt and jq"]
fn a_terragrunt_unit_that_cannot_be_planned_is_never_passed_over() {
    let mut monorepo = Monorepo::new();
    monorepo.write_unit("dev/db", "b");
    monorepo.push();
    monorepo.review("terragrunt.yml", "").exits(0);
    monorepo.assert_record(
        "passed",
        &["| `dev/db` | ✅ pass, with 1", "| `prod/db` | ✅ pass"],
    );

    monorepo
        .scratch
        .write("repository/prod/db/broken.tf", "resource {");
    monorepo.push();
    monorepo.review("terragrunt.yml", "--job start").exits(0);
    monorepo.assert_record("pending", &["no result for this commit"]);
    monorepo.review("terragrunt.yml", "").exits(1);
    monorepo.assert_record("pending", &["| `prod/db` | ❓ unproven", "has no plan"]);
}
