version: 1
cases:
  - name: a clean apply and an empty follow-up
    evidence:
      plan: ../tests/fixtures/plans/alb-import-3-final.json
      apply-log: ../tests/fixtures/applies/alb-import.log
      follow-up: ../tests/fixtures/applies/alb-import-follow-up.json
    verdict: pass
  - name: something is left over
    evidence:
      plan: ../tests/fixtures/plans/alb-import-3-final.json
      apply-log: ../tests/fixtures/applies/alb-import.log
      follow-up: ../tests/fixtures/plans/sg-inline-rule-removed.json
    verdict: fail
    findings: [left-over aws_security_group.db]
  - name: the apply failed
    evidence: {plan: ../tests/fixtures/plans/apply-partial-failure.json, apply-log: ../tests/fixtures/applies/partial-failure.log}
    verdict: fail
    says: [local-exec provisioner error]
  - name: an exit code alone is not enough
    exit-code: 0
    evidence: {plan: ../tests/fixtures/plans/alb-import-3-final.json, apply-log: ../tests/fixtures/applies/alb-import.log}
    verdict: error
  - name: another stack's empty plan is no follow-up
    evidence:
      plan: ../tests/fixtures/plans/alb-import-3-final.json
      apply-log: ../tests/fixtures/applies/alb-import.log
      follow-up: ../tests/fixtures/plans/no-changes.json
    verdict: unproven
