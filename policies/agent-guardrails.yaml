# Needs a plan, an intent and a diff. To require a person's approval too, copy it and add `provenance` with your agents.
version: 1
description: The plan matches its intent, loses nothing, and the diff hides nothing
trust-intent: true
checks:
  - use: diff-guard
  - use: plan-intent
  - use: plan-deletes
