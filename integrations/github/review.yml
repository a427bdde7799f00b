# Plans and judges each pull request. Copy this file and deploy.yml to .github/workflows/.
#
# A pull request can edit this workflow, and its providers run code during the plan. So nothing here
# has the signing key. deploy.yml judges the masked plan again, and signs that verdict.
name: Review
on: pull_request
permissions: {contents: read}

jobs:
  plan:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        stack: [prod] # Each stack is a folder. List the same ones in deploy.yml.
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: hashicorp/setup-terraform@v4
        with: {terraform_wrapper: false}
      # Sign in to your cloud here, with a role that can only read.
      - name: Plan
        working-directory: ${{ matrix.stack }}
        run: |
          terraform init -input=false
          terraform plan -input=false -lock=false -out=tfplan
          terraform show -json tfplan >"$RUNNER_TEMP/plan.json"
      - name: Judge the plan
        uses: OWNER/mergeproof@COMMIT
        with:
          binary: mergeproof
          plan: ${{ runner.temp }}/plan.json
          policy: protect-data-and-traffic
          stack: ${{ matrix.stack }}
          bundle: ${{ runner.temp }}/review.bundle
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: plan-${{ matrix.stack }}
          path: ${{ runner.temp }}/review.bundle
          retention-days: 1
