# Plans every stack of a monorepo in a job of its own, and posts one comment for them all. Copy this
# file and accept.yml to .github/workflows/, and make the job `verdict` a required check.
name: Stacks
on: pull_request
permissions: {}
# A newer push makes an older run pointless.
concurrency: {group: 'stacks-${{ github.ref }}', cancel-in-progress: true}

env:
  # Each stack is a folder: a root module, or a Terragrunt unit.
  STACKS: |
    dev/app
    dev/db
    prod/app
    prod/db
    network

jobs:
  start:
    runs-on: ubuntu-latest
    permissions: &may-record {contents: read, pull-requests: write, issues: write}
    outputs:
      stacks: ${{ steps.list.outputs.stacks }}
    steps:
      - id: list
        run: echo "stacks=$(jq -cn '[env.STACKS | splits("\n") | select(. != "")]')" >>"$GITHUB_OUTPUT"
      - name: Take an earlier push's result off the pull request
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          expect-stack: ${{ env.STACKS }}
          record: pending

  # This job runs the pull request's providers, so its token cannot write.
  plan:
    needs: start
    runs-on: ubuntu-latest
    permissions: {contents: read, pull-requests: read}
    strategy:
      fail-fast: false
      matrix:
        stack: ${{ fromJSON(needs.start.outputs.stacks) }}
    steps:
      - uses: actions/checkout@v5
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: hashicorp/setup-terraform@v4
        with: {terraform_wrapper: false}
      # Install Terragrunt here if you use it, and sign in to your cloud with a role that can only read.
      - name: Plan
        id: plan
        working-directory: ${{ matrix.stack }}
        env:
          TG_TF_PATH: terraform
          STACK: ${{ matrix.stack }}
        shell: bash
        run: |
          # An artifact's name cannot have a slash.
          echo "artifact=report-${STACK//\//--}" >>"$GITHUB_OUTPUT"
          git diff --no-renames --unified=1000 HEAD^1 HEAD >"$RUNNER_TEMP/pull-request.diff"
          tool=(terraform)
          [ ! -f terragrunt.hcl ] || tool=(terragrunt run --non-interactive --)
          "${tool[@]}" init -input=false
          "${tool[@]}" plan -input=false -lock=false -out="$RUNNER_TEMP/tfplan"
          "${tool[@]}" show -json "$RUNNER_TEMP/tfplan" >"$RUNNER_TEMP/plan.json"
      # If the plan failed, this reports an error in place of an earlier attempt's result.
      - name: Judge the plan
        id: judge
        if: ${{ !cancelled() && steps.plan.outputs.artifact }}
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/plan.json
          stack: ${{ matrix.stack }}
          policy: .mergeproof/policy.yaml
          # This is where an owner's acceptance comes from, so the policy must list `owners`.
          pull-request: true
          # With these two, findings are shown beside the lines that cause them.
          source: ${{ matrix.stack }}
          evidence: diff=${{ runner.temp }}/pull-request.diff
      - if: ${{ !cancelled() && steps.judge.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ steps.plan.outputs.artifact }}
          path: ${{ steps.judge.outputs.report }}
          overwrite: true
          retention-days: 7

  # The one writer. A stack whose job left no report is unproven.
  verdict:
    needs: [start, plan]
    if: ${{ always() }}
    runs-on: ubuntu-latest
    permissions: *may-record
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: report-*
          path: ${{ runner.temp }}/reports
      - uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          reports: ${{ runner.temp }}/reports
          expect-stack: ${{ env.STACKS }}
          # Set this to `true` if a later workflow checks the stacks after the merge.
          record: final
      # When a job is run again and breaks early, the report of its earlier attempt is still there.
      - if: ${{ needs.plan.result != 'success' }}
        run: exit 1
