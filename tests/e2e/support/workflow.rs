//! Runs a shipped workflow with `act`, on the folder `repository` of a scratch folder.

use serde_json::Value;

use super::act::act;
use super::fake_github::FakeGithub;
use super::{Ran, Scratch};

/// Stand-ins for the actions that need GitHub's own services. An artifact is a folder in a store.
const UPLOAD: &str = r#"inputs: {name: {}, path: {}, retention-days: {}, overwrite: {}}
runs:
  using: composite
  steps:
    - shell: bash
      env: {TO: '${{ env.STORE }}/${{ github.run_id }}/${{ inputs.name }}', FROM: '${{ inputs.path }}'}
      run: |
        [ -e "$FROM" ] || exit 0
        [ ! -d "$FROM" ] || FROM=$FROM/.
        mkdir -p "$TO" && cp -R "$FROM" "$TO"
"#;
const DOWNLOAD: &str = r#"inputs: {name: {}, pattern: {}, path: {}, run-id: {}, github-token: {}}
runs:
  using: composite
  steps:
    - shell: bash
      env: {FROM: '${{ env.STORE }}/${{ inputs.run-id || github.run_id }}/${{ inputs.name }}', TO: '${{ inputs.path }}', PATTERN: '${{ inputs.pattern }}'}
      run: |
        [ -n "$PATTERN" ] || { mkdir -p "$TO" && cp -R "$FROM/." "$TO"; exit; }
        for found in "$FROM"$PATTERN; do [ ! -e "$found" ] || { mkdir -p "$TO" && cp -R "$found" "$TO"; }; done
"#;
const SET_UP: &str = "inputs: {terraform_wrapper: {}}
runs: {using: composite, steps: [{shell: bash, run: terraform version}]}
";

pub struct Event {
    pub name: &'static str,
    pub run: u32,
    pub payload: Value,
}

/// `flags` are for `act`, and may use `$S` for the scratch folder.
pub fn run_workflow(
    scratch: &Scratch,
    github: &FakeGithub,
    workflow: &str,
    event: Event,
    flags: &str,
) -> Ran {
    scratch
        .write("actions/upload/action.yml", UPLOAD)
        .write("actions/download/action.yml", DOWNLOAD)
        .write("actions/terraform/action.yml", SET_UP)
        .write("workflow.yml", workflow)
        .write("event.json", event.payload)
        .steps(&[
            "mkdir -p actions/mergeproof",
            "cp -R $ROOT/action.yml $ROOT/install.sh $ROOT/integrations actions/mergeproof",
        ]);
    let home = Scratch::new();
    scratch.run(&format!(
        "S=$PWD; cd repository && {} {} -W $S/workflow.yml -e $S/event.json \
         --env GITHUB_API_URL={} --env GITHUB_REPOSITORY=o/r --env GITHUB_RUN_ID={} \
         --env STORE=$S/artifacts \
         --local-repository OWNER/mergeproof@COMMIT=$S/actions/mergeproof \
         --local-repository actions/upload-artifact@v4=$S/actions/upload \
         --local-repository actions/download-artifact@v5=$S/actions/download \
         --local-repository hashicorp/setup-terraform@v4=$S/actions/terraform {flags}",
        act(&home),
        event.name,
        github.url,
        event.run
    ))
}
