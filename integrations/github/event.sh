# shellcheck shell=bash disable=SC2154,SC2034 # run.sh shares its variables with this file.
# What run.sh needs to know of the event that started the workflow: its pull request, and the commit
# that the policy can be trusted from.

in_clone() {
  git -C "${INPUT_REPO:-.}" "$@"
}

read_event() {
  if [ "$GITHUB_EVENT_NAME" = merge_group ] && [[ $QUEUE_HEAD_REF =~ /pr-([0-9]+)-[0-9a-f]+$ ]]; then
    PULL_NUMBER=${BASH_REMATCH[1]}
  fi
  # After a comment, GitHub's commit is the default branch's, whatever the job has checked out.
  if [ "$GITHUB_EVENT_NAME" = issue_comment ] && [ "$INPUT_COMMIT" = "$GITHUB_SHA" ]; then
    INPUT_COMMIT=$(in_clone rev-parse HEAD 2>/dev/null || echo "$INPUT_COMMIT")
  fi
}

gather_pull_request() {
  [ ! -s "$pull_request" ] || return 0
  local arguments=(github pull-request)
  if [ -n "$PULL_NUMBER" ]; then arguments+=("--pr=$PULL_NUMBER"); else arguments+=("--commit=$INPUT_COMMIT"); fi
  add_lines --team= "$INPUT_TEAMS"
  mergeproof "${arguments[@]}" >"$pull_request" || give_up "The pull request cannot be read; the token needs pull-requests: read"
}

# Usage: write_description FILE
write_description() {
  if [ -n "$BASE_SHA" ] || [ -n "$PULL_BODY" ]; then
    printf '%s\n' "$PULL_BODY" >"$1"
    return
  fi
  gather_pull_request
  jq -r '.body // ""' "$pull_request" >"$1" || give_up "On this event, the intent input needs jq"
}

# Whether the checkout is of a branch that only reviewed changes reach.
is_checkout_trusted() {
  [ -z "$INPUT_REPO" ] || return 1
  [ "$GITHUB_EVENT_NAME" != schedule ] || return 0
  [ "$GITHUB_REF" = "refs/heads/$DEFAULT_BRANCH" ] || [ "$IS_REF_PROTECTED" = true ] || return 1
  [ "$GITHUB_EVENT_NAME" = push ] || [ "$(in_clone rev-parse HEAD 2>/dev/null)" = "$GITHUB_SHA" ]
}

# Sets policy_ref to a commit that is in the clone, or to nothing if the checkout itself will do.
find_policy_ref() {
  policy_ref=${INPUT_POLICY_REF:-$BASE_SHA}
  if [ -n "$policy_ref" ]; then
    :
  elif [ "$GITHUB_EVENT_NAME" = merge_group ]; then
    # The queue's base_sha may be the commit of another pull request that is not merged yet.
    fetch_policy_ref "$QUEUE_BASE_REF"
  elif [ "$GITHUB_EVENT_NAME" = issue_comment ] && [ -n "$PULL_NUMBER" ]; then
    gather_pull_request
    policy_ref=$(jq -er .base.sha "$pull_request") || give_up "The pull request's base cannot be read; install jq, or set policy-ref"
  elif is_checkout_trusted; then
    return 0
  else
    fetch_policy_ref "${DEFAULT_BRANCH:+refs/heads/$DEFAULT_BRANCH}"
  fi
  in_clone cat-file -e --end-of-options "$policy_ref^{commit}" 2>/dev/null || fetch_policy_ref "$policy_ref"
}

# Usage: fetch_policy_ref REF
fetch_policy_ref() {
  [ -n "$1" ] || give_up "This event names no base to read the policy from; set policy-ref"
  in_clone fetch --quiet --no-tags --end-of-options origin "$1" ||
    give_up "The base that has the policy cannot be fetched; check out with credentials, or set policy-ref to a commit in the clone"
  policy_ref=$(in_clone rev-parse FETCH_HEAD)
}
