version: 1
cases:
  - name: workloads are not judged until the commit is live
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/kargo-stage-verifying.json
      objects: ../tests/fixtures/kubernetes/deployment-deadline-exceeded.json
    verdict: pending
  - name: the delivery failed
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/kargo-stage-promotion-errored.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: fail
