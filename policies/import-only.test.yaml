version: 1
cases:
  - name: imports with new tags pass
    evidence: {plan: ../tests/fixtures/plans/alb-import-3-final.json}
    verdict: pass
  - name: an import that changes a timeout fails
    evidence: {plan: ../tests/fixtures/plans/alb-import-2-changes-idle-timeout.json}
    verdict: fail
    findings: [import-changes-it aws_lb.web]
  - name: a create fails
    changes: [{address: aws_s3_bucket.new, action: create, after: {}}]
    verdict: fail
    findings: [not-an-import aws_s3_bucket.new]
