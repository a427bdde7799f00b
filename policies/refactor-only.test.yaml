version: 1
cases:
  - name: pure moves pass
    evidence: {plan: ../tests/fixtures/plans/sg-move-3-final.json}
    verdict: pass
  - name: a move that loses a tag fails
    evidence: {plan: ../tests/fixtures/plans/sg-move-2-lost-tag.json}
    verdict: fail
    findings: ['not-a-move module.security_groups.aws_security_group.this["db"]']
  - name: an action is a side effect
    evidence: {plan: ../tests/fixtures/plans/action-invoke-only.json}
    verdict: fail
    findings: [side-effect plan]
