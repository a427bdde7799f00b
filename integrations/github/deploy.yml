# Signs each pull request's review, and applies it after the merge. Copy this file and review.yml to
# .github/workflows/.
#
# GitHub runs this workflow only as the default branch has it. The jobs in the environment
# `receipts` have the private key, so they must never run Terraform or any other code of a change.
name: Deploy
on:
  workflow_run: {workflows: [Review], types: [completed]}
  push: {branches: [main]}
permissions: {}

jobs:
  sign-review:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    environment: receipts
    permissions: {actions: read, contents: read, pull-requests: write, issues: write}
    strategy:
      fail-fast: false
      matrix: &stacks
        stack: [prod]
    steps:
      # This is the default branch, so a policy file comes from there and not from the pull request.
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v5
        with:
          name: plan-${{ matrix.stack }}
          path: ${{ runner.temp }}/untrusted
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - name: Judge the plan, and sign the verdict
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/untrusted/review.bundle
          policy: protect-data-and-traffic
          stack: ${{ matrix.stack }}
          commit: ${{ github.event.workflow_run.head_sha }}
          receipt: ${{ runner.temp }}/before-merge.receipt.json
          key: ${{ secrets.MERGEPROOF_KEY }}
          record: true
      # A failure is kept too, so that it takes the place of an earlier pass for the same commit.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: review-${{ matrix.stack }}-${{ github.event.workflow_run.head_sha }}
          path: ${{ runner.temp }}/before-merge.receipt.json

  apply:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions: {actions: read, contents: read, pull-requests: read}
    concurrency: apply-${{ matrix.stack }}
    strategy:
      fail-fast: false
      matrix: *stacks
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - name: Find the review
        id: review
        env:
          GITHUB_TOKEN: ${{ github.token }}
          STACK: ${{ matrix.stack }}
        run: |
          mkdir -p "$RUNNER_TEMP/evidence"
          mergeproof github pull-request --commit "$GITHUB_SHA" >"$RUNNER_TEMP/evidence/pull-request.json"
          name=review-$STACK-$(jq -r .head.sha "$RUNNER_TEMP/evidence/pull-request.json")
          run=$(curl --fail --silent --show-error --retry 3 --header "Authorization: Bearer $GITHUB_TOKEN" \
            --header 'X-GitHub-Api-Version: 2022-11-28' \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/artifacts?name=$name&per_page=100" |
            jq -r '[.artifacts[] | select(.expired | not) | select(.workflow_run
              | .head_branch == env.GITHUB_REF_NAME and .head_repository_id == .repository_id)]
              | max_by(.created_at) | .workflow_run.id // empty')
          if [ -z "$run" ]; then
            echo "::error::There is no receipt $name. Run the pull request's Review again, and then this job."
            exit 1
          fi
          printf 'name=%s\nrun=%s\n' "$name" "$run" >>"$GITHUB_OUTPUT"
      - uses: actions/download-artifact@v5
        with:
          name: ${{ steps.review.outputs.name }}
          path: ${{ runner.temp }}/evidence
          run-id: ${{ steps.review.outputs.run }}
          github-token: ${{ github.token }}
      - uses: hashicorp/setup-terraform@v4
        with: {terraform_wrapper: false}
      # Sign in to your cloud here. Let only this workflow on the default branch have the role that
      # can write, or a pull request could apply by itself. OIDC needs `id-token: write` above.
      - name: Plan again
        working-directory: ${{ matrix.stack }}
        run: |
          terraform init -input=false
          terraform plan -input=false -out=tfplan
          terraform show -json tfplan >"$RUNNER_TEMP/plan.json"
      - name: Check that this is what was reviewed and approved
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/plan.json
          reviewed: ${{ runner.temp }}/evidence/before-merge.receipt.json
          key: ${{ vars.MERGEPROOF_PUBLIC_KEY }}
          evidence: pull-request=${{ runner.temp }}/evidence/pull-request.json
          component: provenance
          stack: ${{ matrix.stack }}
          bundle: ${{ runner.temp }}/evidence/before-apply.bundle
      - name: Apply
        id: apply
        working-directory: ${{ matrix.stack }}
        run: terraform apply -input=false tfplan 2>&1 | tee "$RUNNER_TEMP/apply.log"
      - name: Make the follow-up plan
        if: ${{ !cancelled() && steps.apply.outcome != 'skipped' }}
        working-directory: ${{ matrix.stack }}
        run: |
          terraform plan -input=false -out=follow-up.tfplan
          terraform show -json follow-up.tfplan >"$RUNNER_TEMP/follow-up.json"
      - name: Validate
        if: ${{ !cancelled() && steps.apply.outcome != 'skipped' }}
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/plan.json
          evidence: |
            apply-log=${{ runner.temp }}/apply.log
            follow-up=${{ runner.temp }}/follow-up.json
          policy: terraform
          stack: ${{ matrix.stack }}
          bundle: ${{ runner.temp }}/evidence/after-merge.bundle
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: evidence-${{ matrix.stack }}
          path: ${{ runner.temp }}/evidence
          overwrite: true
          retention-days: 1

  # This job judges the masked evidence again, because a job that ran Terraform cannot have the key.
  # It asks GitHub itself who approved, and how the job `apply` ended.
  attest:
    needs: apply
    if: ${{ !cancelled() && github.event_name == 'push' }}
    runs-on: ubuntu-latest
    environment: receipts
    permissions: {actions: read, contents: read, pull-requests: write, issues: write}
    strategy:
      fail-fast: false
      matrix: *stacks
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: evidence-${{ matrix.stack }}
          path: ${{ runner.temp }}/untrusted
      - run: mkdir receipts && cp "$RUNNER_TEMP/untrusted/before-merge.receipt.json" receipts
      - name: Sign that the plan was the reviewed one
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/untrusted/before-apply.bundle
          reviewed: receipts/before-merge.receipt.json
          gather: pull-request=mergeproof github pull-request --commit ${{ github.sha }}
          timeout: 1m
          component: provenance
          stack: ${{ matrix.stack }}
          receipt: receipts/before-apply.receipt.json
          key: ${{ secrets.MERGEPROOF_KEY }}
          record: true
      - name: Sign the result
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/untrusted/after-merge.bundle
          evidence: |
            apply-log=${{ runner.temp }}/untrusted/after-merge.bundle
            follow-up=${{ runner.temp }}/untrusted/after-merge.bundle
          gather: jobs=mergeproof github jobs --commit ${{ github.sha }}
          timeout: 2m
          policy: terraform
          stack: ${{ matrix.stack }}
          follows: receipts/before-apply.receipt.json
          receipt: receipts/after-merge.receipt.json
          key: ${{ secrets.MERGEPROOF_KEY }}
          record: true
      - name: Verify
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          verify: |
            receipts/before-merge.receipt.json
            receipts/before-apply.receipt.json
            receipts/after-merge.receipt.json
          key: ${{ vars.MERGEPROOF_PUBLIC_KEY }}
          stack: ${{ matrix.stack }}
      # Artifacts expire, so copy these to wherever your auditors keep records.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: receipts-${{ matrix.stack }}
          path: receipts
          overwrite: true
