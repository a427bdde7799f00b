#!/usr/bin/env bash
# This script does the work of action.yml. Inputs arrive as environment variables and are never
# evaluated here, so that text from a pull request cannot run as a command.
set -uo pipefail

work=$(mktemp -d "$RUNNER_TEMP/mergeproof.XXXXXX")
report=$work/report.json
pull_request=$work/pull-request.json
waiting_inputs=$INPUT_GATHER$INPUT_ARGOCD$INPUT_FLUX$INPUT_KARGO$INPUT_CONTEXT
judging_inputs=$INPUT_PLAN$INPUT_PLANS$INPUT_EVIDENCE$waiting_inputs$INPUT_IMAGE$INPUT_POLICY$INPUT_COMPONENT$INPUT_REVIEWED$INPUT_RECEIPT

# shellcheck source=integrations/github/event.sh
. "$GITHUB_ACTION_PATH/integrations/github/event.sh"

set_outputs() {
  local verdicts=(pass fail error pending unproven)
  printf 'verdict=%s\nexit-code=%s\nreport=%s\n' "${verdicts[$1]}" "$1" "$report" >>"$GITHUB_OUTPUT"
}

finish() {
  set_outputs "$1"
  exit "$1"
}

give_up() {
  echo "::error title=mergeproof::$1"
  # With no report to read, this records an error, so that an earlier pass does not stand.
  if [ "$INPUT_RECORD" != false ] && [ -n "$PULL_NUMBER" ] && [ "$GITHUB_EVENT_NAME" != merge_group ]; then
    : >"$work/the failed step's output"
    mergeproof github record "--pr=$PULL_NUMBER" "$work/the failed step's output"
  fi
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

install() {
  local binary
  if [ -n "$INPUT_BINARY" ]; then
    binary=$(command -v "$INPUT_BINARY") || give_up "The binary input is not an executable file"
    ln -s "$(cd "$(dirname "$binary")" && pwd)/$(basename "$binary")" "$work/mergeproof"
  else
    sh "$GITHUB_ACTION_PATH/install.sh" "$work" || give_up "mergeproof could not be installed"
  fi
  PATH=$work:$PATH
}

verify() {
  local code
  [ -z "$judging_inputs$INPUT_REPORTS" ] || give_up "The verify input needs a step of its own, with no evidence and no checks"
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

# Usage: record EXIT_CODE [REPORT]
record() {
  # A queue's commit is not yet the pull request's, so its result has no place in the record.
  [ "$GITHUB_EVENT_NAME" != merge_group ] || return 0
  arguments=(github record "${@:2}")
  add_lines --pr= "$PULL_NUMBER"
  add_lines --ignore= "$INPUT_IGNORE"
  add_lines --phase= "$INPUT_PHASE"
  add_lines --expect-stack= "$INPUT_EXPECT_STACK"
  [ "$INPUT_RECORD" != final ] || arguments+=(--final)
  # A fork's token is read-only, so posting may fail. That must not change the step's result.
  mergeproof "${arguments[@]}"
  [ $? -eq "$1" ] || echo "::warning title=mergeproof::The validation record was not posted; see the log"
}

record_as_pending() {
  [ -z "$judging_inputs$INPUT_REPORTS" ] || give_up "record: pending needs a step of its own, with no evidence and no checks"
  [ -n "$INPUT_EXPECT_STACK" ] || give_up "record: pending needs expect-stack"
  record 0
  report=
  set_outputs 3
  exit 0
}

arguments_to_combine() {
  local line file
  [ -z "$judging_inputs" ] || give_up "The reports input needs a step of its own, with no evidence and no checks"
  arguments=(combine)
  add_lines --commit= "$INPUT_COMMIT"
  add_lines --expect-stack= "$INPUT_EXPECT_STACK"
  while read -r line; do
    [[ $line == /* ]] || line=${line:+./$line}
    # If no job left a report, there is no folder, and the expected stacks are then missing.
    [ -e "$line" ] || [ -n "$INPUT_EXPECT_STACK" ] || [ -z "$line" ] || give_up "A path in the reports input does not exist"
    while IFS= read -r -d '' file; do
      arguments+=("$file")
    done < <([ ! -e "$line" ] || find "$line" -type f \( -name '*.json' -o -path "$line" \) -print0)
  done <<<"${INPUT_REPORTS//$'\r'/}"
}

add_plans() {
  local line
  add_lines --evidence=plan= "$INPUT_PLAN"
  while read -r line; do
    if [[ $line == *=* && ! -d $line ]]; then add_lines --plan= "$line"; else add_lines --plans= "$line"; fi
  done <<<"$INPUT_PLANS"
  # A job of one stack expects the others only in the record.
  [ -z "$INPUT_PLANS" ] || add_lines --expect-stack= "$INPUT_EXPECT_STACK"
}

add_intent() {
  local has_own_checks=$INPUT_POLICY$INPUT_COMPONENT
  # If the workflow gives an intent, compare the plan with it even if the policy omits plan-intent.
  [ -z "$INPUT_INTENT" ] || [ -z "$INPUT_PLAN$INPUT_PLANS" ] || [ -z "$has_own_checks" ] || arguments+=(--use=plan-intent)
  if [ "$INPUT_INTENT" = pull-request ]; then
    INPUT_INTENT=$work/description.md
    write_description "$INPUT_INTENT"
    # The policy decides whether this pull request may do without one.
    if [ -n "$INPUT_POLICY" ] && [ -n "$INPUT_PLAN$INPUT_PLANS" ] && ! grep -qiE '(```|~~~).*mergeproof' "$INPUT_INTENT"; then
      echo "::notice title=mergeproof::The pull request's description has no fenced mergeproof block"
      INPUT_INTENT=
    fi
  fi
  add_lines --evidence=intent= "$INPUT_INTENT"
}

add_pull_request() {
  [ "$INPUT_PULL_REQUEST" = true ] || return 0
  gather_pull_request
  arguments+=("--evidence=pull-request=$pull_request")
  # A queue's commit is neither the head nor the merge yet. The branch's name ties the two instead.
  [ "$GITHUB_EVENT_NAME" != merge_group ] || [ "$INPUT_COMMIT" != "$GITHUB_SHA" ] || INPUT_COMMIT=
}

add_policies() {
  local line is_in_checkout=false
  while read -r line; do
    # A pull request can edit any file in the checkout. An absolute path into the checkout is made
    # relative here, so that the policy is read from the base.
    line=${line/#"$GITHUB_WORKSPACE"\//./}
    add_lines --policy= "$line"
    # A ready policy (a name without . or /) and a file outside the checkout are in no commit.
    [[ $line != *[./]* || $line == /* ]] || is_in_checkout=true
  done <<<"$INPUT_POLICY"
  "$is_in_checkout" || return 0
  find_policy_ref
  add_lines --policy-ref= "$policy_ref"
}

arguments_to_judge() {
  arguments=(check)
  if [ -n "$waiting_inputs" ]; then
    arguments=(wait "--timeout=$INPUT_TIMEOUT")
    add_lines --interval= "$INPUT_INTERVAL"
    add_lines --gather= "$INPUT_GATHER"
    add_lines --argocd= "$INPUT_ARGOCD"
    add_lines --flux= "$INPUT_FLUX"
    add_lines --kargo= "$INPUT_KARGO"
    add_lines --context= "$INPUT_CONTEXT"
  fi
  add_plans
  add_intent
  add_pull_request
  add_policies
  add_lines --image= "$INPUT_IMAGE"
  add_lines --evidence= "$INPUT_EVIDENCE"
  add_lines --source= "$INPUT_SOURCE"
  add_lines --use= "$INPUT_COMPONENT"
  add_lines --cache= "$INPUT_CACHE"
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
  [ -z "$INPUT_REPO" ] && [ ! -e .git ] || arguments+=("--repo=${INPUT_REPO:-.}")
}

install
read_event
[ -z "$INPUT_VERIFY" ] || verify
[ "$INPUT_RECORD" != pending ] || record_as_pending
if [ -n "$INPUT_REPORTS" ]; then arguments_to_combine; else arguments_to_judge; fi
add_lines --report=sarif= "$INPUT_SARIF"
[ "$INPUT_VERBOSE" != true ] || arguments+=(--verbose)

mergeproof "${arguments[@]}" --format=github "--report=json=$report" "--report=markdown=$work/summary.md"
code=$?
[ "$code" -le 4 ] || give_up "mergeproof did not finish (exit code $code)"
[ -s "$report" ] || give_up "mergeproof wrote no report"
[ ! -f "$work/summary.md" ] || cat "$work/summary.md" >>"$GITHUB_STEP_SUMMARY"
sed -n 's/^  "fingerprint": "\([0-9a-f]*\)",$/fingerprint=\1/p' "$report" >>"$GITHUB_OUTPUT"
if [ -s "$INPUT_BUNDLE" ]; then
  digest=$(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$INPUT_BUNDLE")
  echo "bundle-sha256=${digest%% *}" >>"$GITHUB_OUTPUT"
fi
[ "$INPUT_RECORD" = false ] || record "$code" "$report"
finish "$code"
