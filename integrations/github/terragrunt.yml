# Plans every Terragrunt unit in one job, and posts one comment for them all. Copy this file to
# .github/workflows/. To let owners accept findings, copy accept.yml too, and name this file in it.
name: Terragrunt
on: pull_request
permissions: {}
concurrency: {group: 'terragrunt-${{ github.ref }}', cancel-in-progress: true}

jobs:
  start:
    runs-on: ubuntu-latest
    permissions: &may-record {contents: read, pull-requests: write, issues: write}
    steps:
      - name: Take an earlier push's result off the pull request
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          # Listing the units runs the pull request's code, so this name stands in for them until the last job.
          expect-stack: all-units
          record: pending

  # This job runs the pull request's providers, so its token cannot write.
  plan:
    needs: start
    runs-on: ubuntu-latest
    permissions: {contents: read, pull-requests: read}
    outputs:
      units: ${{ steps.list.outputs.units }}
    env: {TG_TF_PATH: terraform, TG_NON_INTERACTIVE: 'true'}
    steps:
      - uses: actions/checkout@v5
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: hashicorp/setup-terraform@v4
        with: {terraform_wrapper: false}
      # Install Terragrunt here, and sign in to your cloud with a role that can only read.
      - name: List the units
        id: list
        shell: bash
        # A unit's name is the pull request's to choose, so it travels as JSON.
        run: echo "units=$(terragrunt find --as plan --json | jq -c 'map(select(.type == "unit").path) | join("\n")')" >>"$GITHUB_OUTPUT"
      # A unit that fails leaves no plan, and neither do those that depend on it. The folder must be
      # new, since Terragrunt leaves an earlier run's plans in it.
      - name: Plan
        run: |
          mkdir "$RUNNER_TEMP/plans"
          terragrunt run --all --json-out-dir "$RUNNER_TEMP/plans" -- plan -input=false -lock=false
      - name: Judge the plans
        id: judge
        if: ${{ !cancelled() }}
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plans: ${{ runner.temp }}/plans
          expect-stack: ${{ fromJSON(steps.list.outputs.units) }}
          source: .
          policy: .mergeproof/policy.yaml
          # This is where an owner's acceptance comes from, so the policy must list `owners`.
          pull-request: true
      - if: ${{ !cancelled() && steps.judge.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: ${{ steps.judge.outputs.report }}
          overwrite: true
          retention-days: 7

  # Make this job a required check.
  verdict:
    needs: plan
    if: ${{ always() }}
    runs-on: ubuntu-latest
    permissions: *may-record
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: report
          path: ${{ runner.temp }}/reports
      - uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          reports: ${{ runner.temp }}/reports
          expect-stack: ${{ fromJSON(needs.plan.outputs.units || '""') }}
          record: final
      - if: ${{ needs.plan.result != 'success' }}
        run: exit 1
