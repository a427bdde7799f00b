//! Runs the GitHub Action with `act`, on this machine and with no container.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::fake_github::FakeGithub;
use super::{BINARY, Ran, Scratch, replaced};

/// The job starts from a copy of the scratch folder, and leaves the action's outputs in it.
const WORKFLOW: &str = r#"on: [push, pull_request, merge_group, issue_comment]
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - run: cp -R @SCRATCH@/. .
      - id: gate
        uses: ./action
        with:
@INPUTS@
      - if: always()
        env:
          VERDICT: '${{ steps.gate.outputs.verdict }}'
          REPORT: '${{ steps.gate.outputs.report }}'
          DIGESTS: '${{ steps.gate.outputs.fingerprint }} ${{ steps.gate.outputs.bundle-sha256 }}'
        run: |
          printf %s "$DIGESTS" >@SCRATCH@/digests
          printf %s "$VERDICT" >@SCRATCH@/verdict
          cat "$REPORT" >@SCRATCH@/report.json || echo {} >@SCRATCH@/report.json
"#;

/// One use of the action in a workflow.
#[derive(Default)]
pub struct Action {
    inputs: BTreeMap<&'static str, String>,
    /// The event's name and payload. With none, it is a push.
    event: Option<(&'static str, Value)>,
    api_url: Option<String>,
}

pub struct ActionRun {
    /// `act` itself, which exits 1 if the job fails.
    pub job: Ran,
    /// The action's `verdict` output.
    pub verdict: String,
    /// The file that the action's `report` output names, or `{}` if there is none.
    pub report: Value,
}

impl Action {
    /// The action with the binary under test, so that it downloads none.
    pub fn new() -> Self {
        Self::default().input("binary", BINARY)
    }

    /// The action as users have it, which installs a release.
    pub fn downloading_from(url: &str) -> Self {
        Self::default().input("download-url", url)
    }

    pub fn input(mut self, name: &'static str, value: &str) -> Self {
        self.inputs.insert(name, value.into());
        self
    }

    pub fn on_pull_request(self, pull_request: Value, github: &FakeGithub) -> Self {
        self.on(
            "pull_request",
            json!({"pull_request": pull_request}),
            github,
        )
    }

    pub fn on(mut self, event: &'static str, payload: Value, github: &FakeGithub) -> Self {
        self.event = Some((event, payload));
        self.api_url = Some(github.url.clone());
        self
    }

    fn event(&self) -> (&'static str, Value) {
        let push = json!({"ref": "refs/heads/main", "repository": {"default_branch": "main"}});
        self.event.clone().unwrap_or(("push", push))
    }

    pub fn run(&self, scratch: &Scratch) -> ActionRun {
        scratch
            .write("workflow.yml", self.workflow(scratch))
            .write("event.json", self.event().1)
            .steps(&[
                // An earlier run's outputs must not stand in for those of a job that never started.
                "rm -f verdict report.json",
                "mkdir -p action",
                "cp -R $ROOT/action.yml $ROOT/install.sh $ROOT/integrations action",
            ]);
        if !scratch.has(".git") {
            scratch.steps(&["git init -q", "git commit -q --allow-empty -m base"]);
        }

        let home = Scratch::new();
        let job = scratch.run(&self.command_line(&home));
        let Ok(report) = std::fs::read(scratch.path().join("report.json")) else {
            panic!("the job did not reach its last step: {job:?}");
        };
        let Ok(report) = serde_json::from_slice(&report) else {
            panic!("the report is not JSON: {job:?}");
        };
        ActionRun {
            job,
            verdict: scratch.read("verdict"),
            report,
        }
    }

    fn workflow(&self, scratch: &Scratch) -> String {
        let mut inputs = Vec::new();
        for (name, value) in &self.inputs {
            // A JSON string is also a quoted YAML string.
            inputs.push(format!("          {name}: {}", json!(value)));
        }
        let workflow = replaced(WORKFLOW, "@INPUTS@", &inputs.join("\n"));
        replaced(&workflow, "@SCRATCH@", scratch.path().to_str().unwrap())
    }

    fn command_line(&self, home: &Scratch) -> String {
        let (event, _payload) = self.event();
        let mut line = format!("{} {event} -W workflow.yml -e event.json", act(home));
        if let Some(url) = &self.api_url {
            line += &format!(" --env GITHUB_API_URL={url} --env GITHUB_REPOSITORY=o/r");
        }
        line
    }
}

/// The start of a command line on which `act` fetches nothing, and keeps its files in `home`.
pub fn act(home: &Scratch) -> String {
    let home = home.path().display();
    format!(
        "HOME={home} XDG_CACHE_HOME={home} XDG_CONFIG_HOME={home} ACT_DISABLE_VERSION_CHECK=1 \
         act -s GITHUB_TOKEN -P ubuntu-latest=-self-hosted --no-cache-server \
         --action-offline-mode --container-daemon-socket -"
    )
}
