version: 1
description: Resources may move, and nothing else may happen to them
checks:
  - use: plan-deletes
  - use: jq
    with:
      rules:
        - id: not-a-move
          each: change
          deny: .action != "no-op" or .imported
          message: A refactor only moves, and this would \(if .imported then "import" else .action end) it
          rejects: {action: update}
          accepts: {action: no-op, previous_address: old}
        - id: side-effect
          each: plan
          deny: .invocations != []
          message: A refactor invokes no actions, and this invokes \(.invocations | join(", "))
          rejects: {invocations: [action.local_command.notify]}
