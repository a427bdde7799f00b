name: mergeproof
description: Judge an infrastructure change from evidence, before the merge or after it
branding: {icon: shield, color: green}

inputs:
  plan:
    description: Plan files in JSON, one to a line
  intent:
    description: Intent files, one to a line, or `pull-request` for the fenced block in the description
  evidence:
    description: Further evidence, as NAME=FILE, one to a line
  policy:
    description: A policy file, or the name of a ready policy
  policy-ref:
    description: The git ref to read a policy file from. On a pull request it is the base, so that the change cannot edit its judge
    default: ${{ github.event.pull_request.base.sha }}
  component:
    description: Checks to run beside the policy, or instead of the default ones, one to a line. A built-in, a path, or oci://HOST/NAME@sha256:DIGEST
  gather:
    description: Commands whose output is evidence, as NAME=COMMAND, one to a line. The action then waits until nothing is pending
  timeout:
    description: How long to wait
    default: 15m
  commit:
    description: The commit that is being judged
    default: ${{ github.event.pull_request.head.sha || github.sha }}
  stack:
    description: The stack's name, which scopes intents and names the section of the record
  exit-code:
    description: The exit code for the exit-code check
  bundle:
    description: Where to save the run for `mergeproof replay`
  record:
    description: '`true` keeps the validation record on the pull request. `final` also says that no check follows the merge'
    default: 'false'
  ignore:
    description: Path patterns, one to a line. A pull request that changes nothing else gets no record. The default is *.md and docs/*
  token:
    description: The token for the record, and for commands under `gather`
    default: ${{ github.token }}
  binary:
    description: A mergeproof binary to use, instead of downloading a release
  version:
    description: The release to download
    default: 1.0.0
  sha256:
    description: The checksum that the downloaded binary must have. Without it, the release's own SHA256SUMS is used
  download-url:
    description: A mirror of the releases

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

runs:
  using: composite
  steps:
    - id: judge
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/integrations/github/run.sh"
      env:
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_INTENT: ${{ inputs.intent }}
        INPUT_EVIDENCE: ${{ inputs.evidence }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_POLICY_REF: ${{ inputs.policy-ref }}
        INPUT_COMPONENT: ${{ inputs.component }}
        INPUT_GATHER: ${{ inputs.gather }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_COMMIT: ${{ inputs.commit }}
        INPUT_STACK: ${{ inputs.stack }}
        INPUT_EXIT_CODE: ${{ inputs.exit-code }}
        INPUT_BUNDLE: ${{ inputs.bundle }}
        INPUT_RECORD: ${{ inputs.record }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_BINARY: ${{ inputs.binary }}
        MERGEPROOF_VERSION: ${{ inputs.version }}
        MERGEPROOF_SHA256: ${{ inputs.sha256 }}
        MERGEPROOF_DOWNLOAD_URL: ${{ inputs.download-url }}
        GITHUB_TOKEN: ${{ inputs.token }}
        PULL_NUMBER: ${{ github.event.pull_request.number }}
        PULL_BODY: ${{ github.event.pull_request.body }}
