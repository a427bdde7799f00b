version: 1
cases:
  - name: tags, default tags and labels all count
    changes:
      - {address: aws_vpc.a, action: create, after: {tags: {Owner: a}, tags_all: {Owner: a, Environment: b}}}
      - {address: google_storage_bucket.b, action: create, after: {labels: {owner: a, environment: b}}}
      - {address: aws_route.untaggable, action: create, after: {}}
      - {address: aws_vpc.gone, action: delete, before: {tags: null}}
    verdict: pass
  - name: a missing tag fails
    changes: [{address: aws_vpc.a, action: create, after: {tags: {Owner: a}}}]
    verdict: fail
    findings: [missing-tags aws_vpc.a]
  - name: unknown tags are not proven
    changes: [{address: aws_vpc.a, action: create, after: {}, after-unknown: {tags: true}}]
    verdict: unproven
