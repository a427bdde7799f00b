# Server-side configuration. Start Atlantis with: --repo-config=repos.yaml --enable-policy-checks
repos:
  - id: /.*/
    workflow: mergeproof
    custom_policy_check: true
    # A pull request that could override the workflow or the policy check could skip mergeproof.
    allowed_overrides: []
    allow_custom_workflows: false
  # The workflow mergeproof-plain needs an entry like this one. Without `policy_check: false`, Atlantis
  # would also run its default policy check, which is conftest.
  # - id: github.com/OWNER/REPOSITORY
  #   workflow: mergeproof-plain
  #   policy_check: false
  #   custom_policy_check: false

policies:
  owners:
    users: [policy-owner] # who may comment `atlantis approve_policies`
  policy_sets:
    # Keep this name. Up to v0.37, Atlantis calls every custom result Custom, and ignores a result
    # whose name matches no policy set.
    - name: Custom
      path: /etc/mergeproof
      source: local
      prevent_self_approve: true

workflows:
  mergeproof:
    policy_check:
      steps:
        # A stack is named by its folder, and by its workspace unless that is the default. A project's
        # name is not used, as the pull request's atlantis.yaml could pick one that has a waiver.
        - &stack
          env:
            name: STACK
            command: if [ "$WORKSPACE" = default ]; then echo "$REPO_REL_DIR"; else echo "$REPO_REL_DIR/$WORKSPACE"; fi
        # The pull request could have committed a fake JSON plan under this name, so remove it.
        - run: rm -f "$SHOWFILE"
        - show
        # Atlantis reads the result from the output, so this must be the only step that prints. It
        # always exits with 0, because Atlantis discards the output of a step that does not.
        - run: >-
            exec 2>/dev/null; out=$(mergeproof check "$SHOWFILE" --policy protect-data-and-traffic --format atlantis
            --stack="$STACK" --commit "$HEAD_COMMIT" </dev/null)
            && [ -n "$out" ] && printf '%s\n' "$out" || echo 'FAIL mergeproof did not finish: 1 failure'
    apply:
      steps:
        - *stack
        - run: rm -f "$SHOWFILE"
        - show
        - apply
        # A new plan must be empty, and show the values that were planned. It gets the variables of
        # the applied plan, wherever Atlantis took them from. Its folder is outside the project,
        # where Atlantis would offer to apply it.
        - &follow-up
          run: |
            set -e
            tool=${ATLANTIS_TERRAFORM_DISTRIBUTION:-terraform}
            tool=$(command -v "$tool$ATLANTIS_TERRAFORM_VERSION" || echo "$tool")
            work=$(mktemp -d)
            trap 'rm -rf "$work"' EXIT
            export tool work
            jq '.variables // {} | map_values(.value)' "$SHOWFILE" >"$work/planned.tfvars.json"
            set --
            [ -z "$RECEIPT_FOLDER" ] || set -- --follows "$RECEIPT_FOLDER/before-apply.receipt.json" \
              --receipt "$RECEIPT_FOLDER/after-merge.receipt.json"
            mergeproof wait "$SHOWFILE" --use exit-code --timeout 5m "$@" \
              --stack="$STACK" --commit "$HEAD_COMMIT" --gather 'follow-up=
                "$tool" plan -input=false -var-file="$work/planned.tfvars.json" -out="$work/follow-up.plan" >&2 &&
                "$tool" show -json "$work/follow-up.plan"' </dev/null

  # This workflow also leaves a receipt for each step, and applies only the plan that passed.
  mergeproof-receipts:
    policy_check:
      steps:
        - *stack
        - &receipts
          env:
            name: RECEIPT_FOLDER
            command: echo "$HOME/receipts/$BASE_REPO_OWNER/$BASE_REPO_NAME/$HEAD_COMMIT/$WORKSPACE/${PROJECT_NAME:-$REPO_REL_DIR}"
        - run: rm -f "$SHOWFILE" "$RECEIPT_FOLDER/before-merge.receipt.json" && mkdir -p "$RECEIPT_FOLDER"
        - show
        - run: >-
            exec 2>/dev/null; out=$(mergeproof check "$SHOWFILE" --policy protect-data-and-traffic --format atlantis
            --stack="$STACK" --commit "$HEAD_COMMIT"
            --receipt "$RECEIPT_FOLDER/before-merge.receipt.json" </dev/null)
            && [ -n "$out" ] && printf '%s\n' "$out" || echo 'FAIL mergeproof did not finish: 1 failure'
    apply:
      steps:
        - *stack
        - *receipts
        - run: rm -f "$SHOWFILE"
        - show
        - run: >-
            mergeproof check "$SHOWFILE" --use plan-reviewed -e "reviewed=$RECEIPT_FOLDER/before-merge.receipt.json"
            --stack="$STACK" --commit "$HEAD_COMMIT"
            --receipt "$RECEIPT_FOLDER/before-apply.receipt.json" </dev/null
        - apply
        - *follow-up

  # This workflow does not use Atlantis's policy checks. It deletes a plan that does not pass, so
  # nobody can override the result.
  mergeproof-plain:
    plan:
      steps:
        - *stack
        - init
        - plan
        - run: rm -f "$SHOWFILE"
        - show
        - run: >-
            mergeproof check "$SHOWFILE" --policy protect-data-and-traffic --stack="$STACK" </dev/null
            || { rm -f "$PLANFILE"; exit 1; }

  # This workflow also checks the pull request's diff, and the intent files that it adds. With none,
  # nothing may change. It needs --checkout-strategy=merge, which makes HEAD^1 the tip of the base branch.
  mergeproof-agents:
    policy_check:
      steps:
        - *stack
        - run: rm -f "$SHOWFILE"
        - show
        - run: >-
            exec 2>/dev/null; out=$(mergeproof wait "$SHOWFILE" --timeout 0 --policy agent-guardrails --format atlantis
            --stack="$STACK" --commit "$HEAD_COMMIT"
            --gather 'diff=git diff --text --no-renames --no-ext-diff --unified=1000 HEAD^1 HEAD'
            --gather 'intent=git diff -z --name-only --no-renames --diff-filter=A HEAD^1 HEAD -- :/.mergeproof/intents
            ":(top,icase,exclude).mergeproof/intents/readme.md"
            | xargs -0 -r -n1 sh -c "git show \"HEAD:\$0\" && printf \"\n---\n\"" | grep ""
            || printf "version: 1\nsummary: The pull request adds no intent under .mergeproof/intents\n"' </dev/null)
            && [ -n "$out" ] && printf '%s\n' "$out" || echo 'FAIL mergeproof did not finish: 1 failure'
