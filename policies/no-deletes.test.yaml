version: 1
cases:
  - name: imports and tags pass
    evidence: {plan: ../tests/fixtures/plans/alb-import-3-final.json}
    verdict: pass
  - name: even an intended, stateless replace fails
    evidence:
      plan: ../tests/fixtures/plans/replace-requested.json
      intent: {json: {version: 1, expect: [{action: replace, address: 'random_id.node[1]'}]}}
    verdict: fail
    findings: ['replace random_id.node[1]']
