#!/bin/sh
# Copy this file to .mergeproof/stop-hook.sh. settings.json runs it when the agent wants to stop.
set -eu

base=origin/main

# The agent may be in a subfolder, in a worktree of its own, or in some other repository.
common_dir() {
  git -C "$1" rev-parse --path-format=absolute --git-common-dir 2>/dev/null
}
[ "$(common_dir .)" = "$(common_dir "$CLAUDE_PROJECT_DIR")" ] || cd "$CLAUDE_PROJECT_DIR"
cd "$(git rev-parse --show-toplevel)"

# New files are part of the diff only once git knows of them. They are added to a copy of the index,
# so that none is committed by accident.
# shellcheck disable=SC2016
diff='index=$(mktemp) && cp "$(git rev-parse --git-path index)" "$index" || exit
  trap "rm -f \"$index\"" EXIT
  export GIT_INDEX_FILE="$index"
  git add --intent-to-add . && git diff --unified=1000 --merge-base'

# shellcheck disable=SC2016 # mergeproof runs this for each stack, with its folder in the variable.
plan='cd "./$MERGEPROOF_STACK" && file=$(mktemp) || exit
  trap "rm -f \"$file\"" EXIT
  if [ -f terragrunt.hcl ]; then set -- terragrunt run --non-interactive --; else set -- terraform; fi
  "$@" init -input=false >&2 && "$@" plan -input=false -lock=false -out="$file" >&2 && "$@" show -json "$file"'

exec mergeproof hook stop --changed-since "$base" --policy agent-guardrails --source . \
  -e "intent=.mergeproof/intents/$(git branch --show-current | tr / -).yaml" \
  --gather "plan=$plan" --gather "diff=$diff $base"
