//! The shipped pair of GitHub workflows, run by `act` on a change that the real Terraform applies.

use serde_json::{Value, json};

use crate::support::exit::PASS;
use crate::support::fake_github::{FakeGithub, HEAD, MERGE, job, merged_pull_request};
use crate::support::workflow::{Event, run_workflow};
use crate::support::{Ran, Scratch, checkout_file, files_in, keys, replaced, stack};

const REVIEW_RUN: u32 = 11;
const SIGNING_RUN: u32 = 12;
const DEPLOY_RUN: u32 = 1;

/// A repository whose stacks `prod` and `dev` each run 2 replicas of `app:1`.
struct Repository {
    scratch: Scratch,
    github: FakeGithub,
}

impl Repository {
    fn new() -> Self {
        let scratch = Scratch::new();
        keys::write_two_pairs(&scratch);
        scratch
            .write("repository/.gitignore", ".terraform*")
            .steps(&["git init -q -b main repository"]);
        let repository = Self {
            scratch,
            github: FakeGithub::start(),
        };
        for stack in ["prod", "dev"] {
            repository.apply_elsewhere(stack, 2, "app:1");
        }
        repository
    }

    fn code(&self, stack: &str, replicas: u32, image: &str) -> String {
        stack::code(
            &self.scratch.path().join(format!("{stack}.tfstate")),
            replicas,
            image,
        )
    }

    fn apply_elsewhere(&self, stack: &str, replicas: u32, image: &str) {
        self.scratch
            .write(
                &format!("{stack}/main.tf"),
                self.code(stack, replicas, image),
            )
            .steps(&[
                &format!("terraform -chdir={stack} init"),
                &format!("terraform -chdir={stack} apply -auto-approve"),
            ]);
    }

    /// Commits code to a stack's folder that scales the stack `state` to 4 replicas.
    fn commit(&self, folder: &str, state: &str) {
        self.scratch
            .write(
                &format!("repository/{folder}/main.tf"),
                self.code(state, 4, "app:1"),
            )
            .steps(&[
                "git -C repository add -A",
                "git -C repository commit -q --allow-empty -m scale",
            ]);
    }

    fn live(&self) -> Value {
        let state: Value = serde_json::from_str(&self.scratch.read("prod.tfstate")).unwrap();
        state["resources"][0]["instances"][0]["attributes"]["input"]["value"].clone()
    }

    fn run(&self, workflow: &str, stack: &str, event: Event, flags: &str) -> Ran {
        let shipped = checkout_file(format!("integrations/github/{workflow}"));
        let workflow = replaced(&shipped, "[prod]", &format!("[{stack}]"));
        let keys = r#"-s MERGEPROOF_KEY="$(cat $S/key.pem)" --var MERGEPROOF_PUBLIC_KEY="$(cat $S/key.pub)""#;
        run_workflow(
            &self.scratch,
            &self.github,
            &workflow,
            event,
            &format!("{keys} {flags}"),
        )
    }

    /// Runs both workflows as a push to the pull request does, and lists the receipt on GitHub.
    fn review(&self, stack: &str) {
        let pull_request = json!({"number": 7, "head": {"sha": HEAD}, "base": {"sha": ""}});
        let opened = Event {
            name: "pull_request",
            run: REVIEW_RUN,
            payload: json!({"pull_request": pull_request}),
        };
        self.run("review.yml", stack, opened, "").exits(0);

        let payload =
            json!({"workflow_run": {"id": REVIEW_RUN, "event": "pull_request", "head_sha": HEAD}});
        let completed = Event {
            name: "workflow_run",
            run: SIGNING_RUN,
            payload,
        };
        self.run("deploy.yml", stack, completed, "").exits(0);

        let name = format!("review-prod-{HEAD}");
        let artifact = |run: u32, branch: &str, day: &str| {
            let origin = json!({"id": run, "head_branch": branch, "repository_id": 1, "head_repository_id": 1});
            json!({"name": name, "expired": false, "created_at": day, "workflow_run": origin})
        };
        // Any pull request can upload a later one of the same name.
        self.github.state().repository.artifacts = vec![
            artifact(99, "another-change", "2026-08-02T00:00:00Z"),
            artifact(SIGNING_RUN, "main", "2026-08-01T00:00:00Z"),
        ];
    }

    fn merge(&self, flags: &str) -> Ran {
        let mut apply = job("apply (prod)", "completed");
        apply["steps"] = json!([{"name": "Apply", "status": "completed", "conclusion": "success"}]);
        let run =
            json!({"id": DEPLOY_RUN, "head_sha": MERGE, "event": "push", "status": "in_progress"});
        self.github.answer("pulls/7", merged_pull_request());
        self.github
            .answer("actions/runs", json!({"workflow_runs": [run]}));
        self.github.answer(
            "actions/runs/1/jobs",
            json!({"jobs": [apply, job("attest (prod)", "in_progress")]}),
        );

        let payload = json!({"ref": "refs/heads/main", "after": MERGE, "deleted": false});
        self.run(
            "deploy.yml",
            "prod",
            Event {
                name: "push",
                run: DEPLOY_RUN,
                payload,
            },
            flags,
        )
    }

    fn verify(&self) -> Ran {
        self.scratch.run(&format!(
            "mergeproof verify artifacts/{DEPLOY_RUN}/receipts-prod/* --key key.pub \
             --commit {MERGE} --stack prod --require before-apply --require after-merge"
        ))
    }

    #[track_caller]
    fn assert_stopped(&self, deploy: Ran, why: &str) {
        deploy.exits(1).says(why).hides("Apply complete");
        assert_eq!(self.live()["replicas"], 2);
        self.verify().exits(1).says("did not pass");
        assert!(
            self.github
                .state()
                .repository
                .labels
                .contains("validation:failed")
        );
    }
}

fn reviewed_repository() -> Repository {
    let repository = Repository::new();
    repository.commit("prod", "prod");
    repository.review("prod");
    repository
}

#[test]
#[ignore = "needs act, terraform, curl and jq"]
fn a_change_goes_from_its_review_to_its_verified_receipts() {
    let repository = reviewed_repository();
    repository.merge("").exits(0).hides(stack::PASSWORD);
    assert_eq!(repository.live()["replicas"], 4);
    repository
        .verify()
        .exits(PASS)
        .says(&format!(
            "writer, for commit {HEAD}, whose plan has the fingerprint"
        ))
        .says("update terraform_data.app")
        .says("exit-code: pass");
    assert!(
        repository
            .github
            .state()
            .repository
            .labels
            .contains("validation:passed")
    );

    let evidence = repository
        .scratch
        .path()
        .join(format!("artifacts/{DEPLOY_RUN}/evidence-prod"));
    let mut bundles = files_in(evidence);
    bundles.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "bundle")
    });
    assert_eq!(bundles.len(), 2);
    for bundle in bundles {
        let content = repository
            .scratch
            .run(&format!("tail -n +2 {} | gunzip", bundle.display()));
        content.says("terraform_data.login").hides(stack::PASSWORD);
    }
}

#[test]
#[ignore = "needs act, terraform, curl and jq"]
fn another_value_stops_it() {
    let repository = reviewed_repository();
    let deploy = repository.merge("--env TF_VAR_replicas=0");
    repository.assert_stopped(deploy, "`input.replicas` would get another value");
}

#[test]
#[ignore = "needs act, terraform, curl and jq"]
fn a_stale_branch_stops_it() {
    let repository = reviewed_repository();
    repository.apply_elsewhere("prod", 2, "app:2");
    repository.assert_stopped(repository.merge(""), "the plan changes `input.image`");
    assert_eq!(repository.live()["image"], "app:2");
}

#[test]
#[ignore = "needs act, terraform, curl and jq"]
fn another_stacks_receipt_stops_it() {
    let repository = Repository::new();
    repository.commit("prod", "prod");
    repository.commit("dev", "dev");
    repository.review("dev");
    repository.scratch.ok(&format!(
        "cd artifacts/{SIGNING_RUN} && mv review-dev-{HEAD} review-prod-{HEAD}"
    ));
    repository.assert_stopped(repository.merge(""), "it is for the stack dev");
}

#[test]
#[ignore = "needs act, terraform, curl and jq"]
fn a_review_of_another_stacks_state_stops_it() {
    let repository = Repository::new();
    repository.commit("prod", "dev");
    repository.review("prod");
    repository.commit("prod", "prod");
    repository.assert_stopped(
        repository.merge(""),
        "another object than the one that was reviewed",
    );
}
