name: mergeproof
description: Judge an infrastructure change from evidence, before the merge or after it
branding: {icon: shield, color: green}

inputs:
  plan:
    description: The plan files to check, in JSON, one per line
  plans:
    description: >-
      The plans of several stacks, one per line. Each is STACK=FILE, or a folder of plans such as
      Terragrunt's --json-out-dir
  expect-stack:
    description: >-
      The stacks that must have a result, one per line. The validation record awaits them all. With
      `plans` or `reports`, the step itself is unproven if one is missing
  reports:
    description: >-
      JSON reports from earlier jobs, or folders of them, one per line. The action then joins them
      into one result, and checks no evidence itself
  source:
    description: >-
      The root module's folder, so that findings are shown beside their lines. With `plans`, give the
      folder that holds the stacks, or STACK=DIR, one per line
  pull-request:
    description: >-
      Set this to `true` to gather the evidence `pull-request`, which has the owners' acceptances and
      which provenance reads
    default: 'false'
  teams:
    description: >-
      The teams that the policy names, as ORG/TEAM, one per line. The token must be allowed to read the
      organisation's members
  intent:
    description: >-
      Intent files, which say what the change is meant to do, one per line. Give `pull-request` to
      use the fenced `mergeproof` block in the pull request's description
  evidence:
    description: Other files for the checks to read, as NAME=FILE, one per line
  policy:
    description: >-
      The path of a policy file, or the name of a ready policy from `mergeproof list`. If there are
      several, one per line, all must hold
  policy-ref:
    description: >-
      The git ref to read policy files from. The default is the base of the pull request or of the merge
      queue, and on other events the default branch, so that a change cannot edit the policy that checks it
  repo:
    description: The clone to read the policy from and to ask about ancestry. The default is the workspace
  cache:
    description: A folder to keep compiled components in. Whoever can write to it can run code in the job
  verbose:
    description: Set this to `true` to show what the checks printed
    default: 'false'
  component:
    description: >-
      Checks to run, one per line. Each is a built-in check's name, the path of a .wasm file, or
      oci://HOST/NAME@sha256:DIGEST. They run in addition to the policy's checks, or instead of the
      default checks if there is no policy
  gather:
    description: >-
      Shell commands whose output the checks read, as NAME=COMMAND, one per line. The action repeats
      them until no check is pending
  argocd:
    description: >-
      An Argo CD Application or ApplicationSet, as [NAMESPACE/]NAME. The action gathers all that it
      owns with kubectl, and waits until that has settled on `commit`
  flux:
    description: The same for a Flux Kustomization or HelmRelease, as KIND/NAMESPACE/NAME
  kargo:
    description: The same for a Kargo Stage, as PROJECT/STAGE
  context:
    description: The kubectl context of each destination cluster, as CLUSTER=KUBE_CONTEXT, one per line
  image:
    description: >-
      Images that the workloads must run, one per line. A name with no tag stands for any tag with
      `commit` in it
  timeout:
    description: How long to wait for the `gather` commands or the delivery
    default: 15m
  interval:
    description: The pause between two looks while waiting. The default is 5s
  commit:
    description: The commit that is being checked
    default: ${{ github.event.pull_request.head.sha || github.sha }}
  stack:
    description: >-
      The name of the stack or project that is being checked. It selects the intents, checks and waivers
      that apply, and names the row of the validation record
  exit-code:
    description: A tool's exit code, for the exit-code check to interpret
  sarif:
    description: A file to write the report to as SARIF, for github/codeql-action/upload-sarif
  bundle:
    description: A file to save the run in, so that `mergeproof replay` can repeat it
  receipt:
    description: A file to write the run's receipt to. It needs `key`
  key:
    description: >-
      The text of an ECDSA P-256 key in PEM form. A private key signs the receipt, so give it only
      in a job that runs none of the change's code. A public key is enough for `reviewed` and
      `verify`. Set this to `none` to work with unsigned receipts
  reviewed:
    description: >-
      The receipt of the plan that was reviewed. The action then also runs plan-reviewed. It
      needs `key`
  follows:
    description: The receipt of the step before this one. The default is `reviewed`
  verify:
    description: >-
      Receipts to verify, one per line. The action then checks no other evidence. The receipts must
      be signed with `key`, and be for `commit` and `stack`
  require:
    description: The phases that the receipts in `verify` must show, one per line
    default: |
      before-merge
      before-apply
      after-merge
  record:
    description: >-
      Set this to `true` to post the result in the validation record, which is a comment on the pull
      request. Set it to `final` if, in addition, nothing will be checked after the merge. With
      `pending`, the step checks nothing, and only has the record await the stacks in `expect-stack`
    default: 'false'
  phase:
    description: >-
      The phase to record the result in: before-merge, before-apply or after-merge. By default it comes
      from the checks that ran and the pull request's state
  ignore:
    description: >-
      Path patterns, one per line. A pull request that changes only matching files gets no
      validation record. The defaults are *.md and docs/*
  token:
    description: >-
      The GitHub token that posts the validation record. The `gather` commands receive it as
      GITHUB_TOKEN
    default: ${{ github.token }}
  binary:
    description: >-
      The name or path of a mergeproof binary on the runner, to use instead of downloading a release
  version:
    description: The release to download
    default: 1.1.0
  sha256:
    description: The checksum that the downloaded binary must have. Without it, the release's own SHA256SUMS is used
  download-url:
    description: The address to download mergeproof from. The files must be at ADDRESS/vVERSION/FILE

outputs:
  verdict:
    description: pass, fail, error, pending or unproven
    value: ${{ steps.judge.outputs.verdict }}
  exit-code:
    description: The verdict's exit code
    value: ${{ steps.judge.outputs.exit-code }}
  report:
    description: The path of the JSON report
    value: ${{ steps.judge.outputs.report }}
  fingerprint:
    description: The plan's fingerprint, which is the same for any two plans of one change
    value: ${{ steps.judge.outputs.fingerprint }}
  bundle-sha256:
    description: The SHA-256 of the bundle, if one was saved
    value: ${{ steps.judge.outputs.bundle-sha256 }}

runs:
  using: composite
  steps:
    - id: judge
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/integrations/github/run.sh"
      env:
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_PLANS: ${{ inputs.plans }}
        INPUT_EXPECT_STACK: ${{ inputs.expect-stack }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_PULL_REQUEST: ${{ inputs.pull-request }}
        INPUT_TEAMS: ${{ inputs.teams }}
        INPUT_REPO: ${{ inputs.repo }}
        INPUT_CACHE: ${{ inputs.cache }}
        INPUT_VERBOSE: ${{ inputs.verbose }}
        INPUT_INTERVAL: ${{ inputs.interval }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_PHASE: ${{ inputs.phase }}
        INPUT_INTENT: ${{ inputs.intent }}
        INPUT_EVIDENCE: ${{ inputs.evidence }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_POLICY_REF: ${{ inputs.policy-ref }}
        INPUT_COMPONENT: ${{ inputs.component }}
        INPUT_GATHER: ${{ inputs.gather }}
        INPUT_ARGOCD: ${{ inputs.argocd }}
        INPUT_FLUX: ${{ inputs.flux }}
        INPUT_KARGO: ${{ inputs.kargo }}
        INPUT_CONTEXT: ${{ inputs.context }}
        INPUT_IMAGE: ${{ inputs.image }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_COMMIT: ${{ inputs.commit }}
        INPUT_STACK: ${{ inputs.stack }}
        INPUT_EXIT_CODE: ${{ inputs.exit-code }}
        INPUT_BUNDLE: ${{ inputs.bundle }}
        INPUT_RECEIPT: ${{ inputs.receipt }}
        INPUT_KEY: ${{ inputs.key }}
        INPUT_REVIEWED: ${{ inputs.reviewed }}
        INPUT_FOLLOWS: ${{ inputs.follows }}
        INPUT_VERIFY: ${{ inputs.verify }}
        INPUT_REQUIRE: ${{ inputs.require }}
        INPUT_RECORD: ${{ inputs.record }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_BINARY: ${{ inputs.binary }}
        MERGEPROOF_VERSION: ${{ inputs.version }}
        MERGEPROOF_SHA256: ${{ inputs.sha256 }}
        MERGEPROOF_DOWNLOAD_URL: ${{ inputs.download-url }}
        GITHUB_TOKEN: ${{ inputs.token }}
        PULL_NUMBER: ${{ github.event.pull_request.number || github.event.issue.pull_request && github.event.issue.number || '' }}
        PULL_BODY: ${{ github.event.pull_request.body }}
        BASE_SHA: ${{ github.event.pull_request.base.sha }}
        QUEUE_BASE_REF: ${{ github.event.merge_group.base_ref }}
        QUEUE_HEAD_REF: ${{ github.event.merge_group.head_ref }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        IS_REF_PROTECTED: ${{ github.ref_protected }}
