version: 1
cases:
  - name: moves cost nothing
    evidence: {plan: ../tests/fixtures/plans/sg-move-3-final.json}
    verdict: pass
  - name: six removals are too many
    evidence: {plan: [../tests/fixtures/plans/count-shrink.json, ../tests/fixtures/plans/destroy-plan.json]}
    verdict: fail
    findings: [too-many-removals plan]
