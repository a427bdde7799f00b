#!/bin/sh
# Usage: sh hook.sh after-plan|after-apply
# Spacelift runs hook commands in the same shell as the phase itself, where an `exit` or a `cd`
# would affect the rest of the run. A separate script avoids that.
set -u

here=$(dirname "$0")
tool=terraform
put_receipt=
get_receipt=
# shellcheck source=/dev/null
[ ! -f "$here/settings.sh" ] || . "$here/settings.sh"

# A run that paused resumes in a new container, so any phase may have to install mergeproof again.
if ! command -v mergeproof >/dev/null && [ -n "${MERGEPROOF_SHA256:-}" ]; then
  folder=$(mktemp -d) && sh "$here/install.sh" "$folder" && PATH=$folder:$PATH
fi

stack=${TF_VAR_spacelift_stack_id:-}
commit=${TF_VAR_spacelift_commit_sha:-}
# The plan and its variables hold secrets, so they stay in a folder that only this user can read.
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT

# Usage: fetch COMMIT PHASE. If there is no such receipt, mergeproof says that it cannot read it.
fetch() {
  sh -c "$get_receipt" get "$stack/$1/$2.receipt.json" >"$work/$2.receipt.json" || rm -f "$work/$2.receipt.json"
}

# Usage: store PHASE
store() {
  sh -c "$put_receipt" put "$stack/$commit/$1.receipt.json" <"$work/receipt.json"
}

after_plan() {
  report=mergeproof.custom.spacelift.json
  # The pull request could have committed a fake report, so remove it. If mergeproof then writes
  # no report, the plan policy denies the run.
  rm -rf "$report"
  phase=before-merge
  [ -z "$put_receipt" ] || set -- --receipt "$work/receipt.json"
  if [ -n "$put_receipt" ] && [ "${TF_VAR_spacelift_run_type:-}" != PROPOSED ]; then
    phase=before-apply
    mergeproof github pull-request --repository "${TF_VAR_spacelift_repository:-}" --commit "$commit" >"$work/pull-request.json"
    fetch "$(jq -r .head.sha "$work/pull-request.json")" before-merge
    set -- "$@" --use plan-reviewed -e "reviewed=$work/before-merge.receipt.json" -e "pull-request=$work/pull-request.json"
  fi
  "$tool" show -json spacelift.plan | mergeproof check - --policy "$here/policy.yaml" --report "spacelift=$report" \
    --stack="$stack" ${commit:+"--commit=$commit"} "$@"
  # A receipt that could not be stored would stop a later step, so it stops this one.
  [ ! -f "$work/receipt.json" ] || store "$phase" || rm -f "$report"
}

after_apply() {
  "$tool" show -json spacelift.plan >"$work/plan.json" || return
  # Variables whose names start with ro_ are gone by now, but the plan has their values.
  jq '.variables // {} | map_values(.value)' "$work/plan.json" >"$work/planned.tfvars.json" || return
  if [ -n "$put_receipt" ]; then
    fetch "$commit" before-apply
    set -- --follows "$work/before-apply.receipt.json" --receipt "$work/receipt.json"
  fi
  plan_again="$tool plan -input=false -var-file=$work/planned.tfvars.json -out=$work/follow-up.plan"
  mergeproof wait "$work/plan.json" --use exit-code --timeout 5m --stack="$stack" ${commit:+"--commit=$commit"} \
    --gather "follow-up=$plan_again >&2 && $tool show -json $work/follow-up.plan" "$@"
  code=$?
  [ ! -f "$work/receipt.json" ] || store after-merge || return
  return "$code"
}

case $1 in
  after-plan)
    after_plan
    # A failing hook would end the run before the plan policy could hold it for a person.
    exit 0
    ;;
  after-apply)
    after_apply
    ;;
  *)
    echo "hook.sh: the phase is after-plan or after-apply" >&2
    exit 2
    ;;
esac
