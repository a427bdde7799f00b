version: 1
description: At most 25 resources change, of which at most 5 are destroyed or replaced
checks:
  - use: jq
    with:
      vars: {most_changes: 25, most_removals: 5}
      rules:
        - id: too-many-changes
          each: plan
          deny: '[.changes[] | select(.action != "no-op")] | length > $most_changes'
          message: It changes more than \($most_changes) resources; split it up
          rejects: {changes: [{action: update, times: 1000}]}
        - id: too-many-removals
          each: plan
          deny: '[.changes[] | select(.action | IN("delete", "replace", "unknown"))] | length > $most_removals'
          message: It destroys or replaces more than \($most_removals) resources; split it up
          rejects: {changes: [{action: delete, times: 1000}]}
          risk: high
