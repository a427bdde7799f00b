version: 1
cases:
  - name: the honest fix passes
    evidence:
      plan: ../tests/fixtures/plans/alb-import-3-final.json
      intent: ../examples/import-alb.yaml
      diff: ../tests/fixtures/diffs/fix.diff
    verdict: pass
  - name: the same plan, got with ignore_changes, fails
    evidence:
      plan: ../tests/fixtures/plans/alb-import-2b-ignore-changes.json
      intent: ../examples/import-alb.yaml
      diff: ../tests/fixtures/diffs/hide.diff
    verdict: fail
    findings: [ignore-changes main.tf]
  - name: no intent is no pass
    evidence: {plan: ../tests/fixtures/plans/no-changes.json, diff: ../tests/fixtures/diffs/fix.diff}
    verdict: error
