# Finishes the validation of merged pull requests that are still pending, such as those whose rollout
# outlasted their own run. Copy this file to .github/workflows/.
#
# A record gives only names: a stack, a delivery and its images. Every command comes from this file.
name: Resume
on:
  schedule: [{cron: '17 * * * *'}]
  workflow_dispatch:
permissions: {contents: read, pull-requests: write, issues: write}
concurrency: resume

jobs:
  resume:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: {fetch-depth: 0}
      # Put mergeproof on the PATH here, and give kubectl its credentials.
      - name: Look at each pending delivery again
        shell: bash
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          # Add the --policy, --gather and --context flags that the run after the merge has.
          flags=(--timeout=0 --repo=.)

          report=$RUNNER_TEMP/report.json
          mergeproof github pending --json >"$RUNNER_TEMP/pending.json"
          jq -c '.[] | {number, merge_commit} + (.stacks[] | select(.delivery and .verdict != "pass"))' \
            "$RUNNER_TEMP/pending.json" >"$RUNNER_TEMP/stacks.jsonl"
          while read -r entry <&3; do
            number=$(jq -r .number <<<"$entry")
            mapfile -d '' names < <(jq -j '("--commit=\(.merge_commit)", "--\(.delivery.tool)=\(.delivery.name)",
              "--stack=\(.stack // empty)", "--image=\(.delivery.images[])") + "\u0000"' <<<"$entry")
            rm -f "$report"
            mergeproof wait "${flags[@]}" "${names[@]}" --format=github "--report=json=$report" || true

            # A pass by fewer checks, or by another policy, is not the pass that was waited for.
            if jq -e --argjson entry "$entry" '.policy_sha256 == $entry.policy_sha256
              and [.checks[].id] == $entry.checks' "$report" >/dev/null; then
              mergeproof github record "$report" "--pr=$number" || true
            else
              echo "::warning::#$number stays pending, because this workflow does not run the checks that it awaits"
            fi
          done 3<"$RUNNER_TEMP/stacks.jsonl"
