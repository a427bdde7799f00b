version: 1
cases:
  - name: live and settled
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/argocd-multi-source-live.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: pass
  - name: live, but a Deployment only looks ready
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/argocd-multi-source-live.json
      objects: ../tests/fixtures/kubernetes/deployment-just-edited.json
    verdict: pending
  - name: workloads are not judged until the commit is live
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/argocd-postsync-hook-running.json
      objects: ../tests/fixtures/kubernetes/deployment-deadline-exceeded.json
    verdict: pending
  - name: the delivery failed
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      delivery: ../tests/fixtures/gitops/argocd-postsync-hook-failed.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: fail
