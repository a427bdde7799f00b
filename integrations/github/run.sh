#!/usr/bin/env bash
# This script does the work of action.yml. Inputs arrive as environment variables and are never
# evaluated here, so that text from a pull request cannot run as a command.
set -uo pipefail

work=$(mktemp -d "$RUNNER_TEMP/mergeproof.XXXXXX")
report=$work/report.json
waiting_inputs=$INPUT_GATHER$INPUT_ARGOCD$INPUT_FLUX$INPUT_KARGO$INPUT_CONTEXT

finish() {
  local verdicts=(pass fail error pending unproven)
  printf 'verdict=%s\nexit-code=%s\nreport=%s\n' "${verdicts[$1]}" "$1" "$report" >>"$GITHUB_OUTPUT"
  exit "$1"
}

give_up() {
  echo "::error title=mergeproof::$1"
  finish 2
}

# Usage: add_lines PREFIX TEXT. Adds one argument for each non-blank line of TEXT, with PREFIX in
# front of it.
add_lines() {
  local line
  while read -r line; do
    line=${line%$'\r'}
    [ -z "$line" ] || arguments+=("$1$line")
  done <<<"$2"
}

# A secret that is not set reads as empty, and that must not switch signatures off.
add_key() {
  [ -n "$INPUT_KEY" ] || give_up "The key input is empty; give the key's PEM text, or none for unsigned receipts"
  [ "$INPUT_KEY" = none ] || arguments+=(--key=env://INPUT_KEY)
}

verify() {
  local code
  [ -z "$INPUT_PLAN$INPUT_EVIDENCE$waiting_inputs$INPUT_IMAGE$INPUT_POLICY$INPUT_COMPONENT$INPUT_REVIEWED$INPUT_RECEIPT" ] ||
    give_up "The verify input needs a step of its own, with no evidence and no checks"
  arguments=(verify)
  add_key
  add_lines --commit= "$INPUT_COMMIT"
  add_lines --stack= "$INPUT_STACK"
  add_lines --require= "$INPUT_REQUIRE"
  arguments+=(--)
  add_lines '' "$INPUT_VERIFY"
  mergeproof "${arguments[@]}" >"$work/story.txt"
  code=$?
  [ "$code" -le 2 ] || give_up "mergeproof did not finish (exit code $code)"
  [ "$code" -eq 2 ] || [ -s "$work/story.txt" ] || give_up "mergeproof told no story"
  # The story quotes the pull request, and the runner would obey a command in it.
  echo "::stop-commands::${work##*.}"
  cat "$work/story.txt"
  echo "::${work##*.}::"
  sed 's/^/    /' "$work/story.txt" >>"$GITHUB_STEP_SUMMARY"
  report=
  finish "$code"
}

if [ -n "$INPUT_BINARY" ]; then
  binary=$(command -v "$INPUT_BINARY") || give_up "The binary input is not an executable file"
  ln -s "$(cd "$(dirname "$binary")" && pwd)/$(basename "$binary")" "$work/mergeproof"
else
  sh "$GITHUB_ACTION_PATH/install.sh" "$work" || give_up "mergeproof could not be installed"
fi
PATH=$work:$PATH

[ -z "$INPUT_VERIFY" ] || verify

# A pull request can edit any file in the checkout. An absolute path into the checkout is made
# relative here, so that the policy is read from policy-ref below.
INPUT_POLICY=${INPUT_POLICY/#"$GITHUB_WORKSPACE"\//./}

arguments=(check)
if [ -n "$waiting_inputs" ]; then
  arguments=(wait "--timeout=$INPUT_TIMEOUT")
  add_lines --gather= "$INPUT_GATHER"
  add_lines --argocd= "$INPUT_ARGOCD"
  add_lines --flux= "$INPUT_FLUX"
  add_lines --kargo= "$INPUT_KARGO"
  add_lines --context= "$INPUT_CONTEXT"
fi
add_lines --image= "$INPUT_IMAGE"
if [ "$INPUT_INTENT" = pull-request ]; then
  INPUT_INTENT=$work/description.md
  printf '%s\n' "$PULL_BODY" >"$INPUT_INTENT"
fi
add_lines --evidence=plan= "$INPUT_PLAN"
add_lines --evidence=intent= "$INPUT_INTENT"
add_lines --evidence= "$INPUT_EVIDENCE"
add_lines --policy= "$INPUT_POLICY"
add_lines --use= "$INPUT_COMPONENT"
add_lines --commit= "$INPUT_COMMIT"
add_lines --stack= "$INPUT_STACK"
add_lines --exit-code= "$INPUT_EXIT_CODE"
add_lines --bundle= "$INPUT_BUNDLE"
add_lines --receipt= "$INPUT_RECEIPT"
add_lines --follows= "$INPUT_FOLLOWS"
add_lines --evidence=reviewed= "$INPUT_REVIEWED"
[ -z "$INPUT_RECEIPT$INPUT_REVIEWED$INPUT_KEY" ] || add_key
# With no policy and no component, the default checks run, and plan-reviewed is one of them.
[ -z "$INPUT_REVIEWED" ] || [ -z "$INPUT_POLICY$INPUT_COMPONENT" ] || arguments+=(--use=plan-reviewed)
[ ! -e .git ] || arguments+=(--repo=.)
# If the workflow gives an intent, compare the plan with it even if the policy omits plan-intent.
[ -z "$INPUT_INTENT" ] || [ -z "$INPUT_PLAN" ] || [ -z "$INPUT_POLICY$INPUT_COMPONENT" ] || arguments+=(--use=plan-intent)

# Only a policy file in the checkout is read from policy-ref. A ready policy (a name without . or /)
# and a file outside the checkout (an absolute path) are not in any commit.
if [ -n "$INPUT_POLICY_REF" ] && [[ $INPUT_POLICY == *[./]* && $INPUT_POLICY != /* ]]; then
  ref=$INPUT_POLICY_REF
  if ! git cat-file -e --end-of-options "$ref^{commit}" 2>/dev/null; then
    git fetch --quiet --no-tags --end-of-options origin "$ref" || give_up "policy-ref cannot be fetched"
    ref=$(git rev-parse FETCH_HEAD)
  fi
  arguments+=("--policy-ref=$ref")
fi

mergeproof "${arguments[@]}" --format=github "--report=json=$report" "--report=markdown=$work/summary.md"
code=$?
[ "$code" -le 4 ] || give_up "mergeproof did not finish (exit code $code)"
[ "$code" -eq 2 ] || [ -s "$report" ] || give_up "mergeproof wrote no report"
[ ! -f "$work/summary.md" ] || cat "$work/summary.md" >>"$GITHUB_STEP_SUMMARY"
[ ! -s "$report" ] || sed -n 's/^  "fingerprint": "\([0-9a-f]*\)",$/fingerprint=\1/p' "$report" >>"$GITHUB_OUTPUT"
if [ -s "$INPUT_BUNDLE" ]; then
  digest=$(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$INPUT_BUNDLE")
  echo "bundle-sha256=${digest%% *}" >>"$GITHUB_OUTPUT"
fi

if [ "$INPUT_RECORD" != false ] && [ -s "$report" ]; then
  arguments=(github record "$report")
  add_lines --pr= "$PULL_NUMBER"
  add_lines --ignore= "$INPUT_IGNORE"
  [ "$INPUT_RECORD" != final ] || arguments+=(--final)
  # A fork's token is read-only, so posting may fail. That must not change the step's result.
  mergeproof "${arguments[@]}"
  [ $? -eq "$code" ] || echo "::warning title=mergeproof::The validation record was not posted; see the log"
fi
finish "$code"
