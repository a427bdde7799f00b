version: 1
cases:
  - name: the workloads run the image
    evidence:
      images: {json: ['registry.example.com/shop/web:1.1.0']}
      delivery: ../tests/fixtures/gitops/argocd-multi-source-live.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: pass
  - name: settled, but not on an image of the commit
    commit: b242598e4e39de3443349c10a7bd47f6b22b5eaf
    evidence:
      images: {json: [registry.example.com/shop/web]}
      delivery: ../tests/fixtures/gitops/argocd-multi-source-live.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: pending
  - name: the image runs, but the delivery failed
    evidence:
      images: {json: ['registry.example.com/shop/web:1.1.0']}
      delivery: ../tests/fixtures/gitops/argocd-postsync-hook-failed.json
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: fail
  - name: no image is named
    evidence:
      objects: ../tests/fixtures/kubernetes/list-settled.json
    verdict: error
