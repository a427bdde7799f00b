# Needs the reviewed plan with its apply-log (or jobs, or both), and a follow-up plan.
version: 1
description: 'After the merge: the apply did what the plan said, and a new plan is empty'
checks:
  - use: apply-finished
  - use: exit-code
    needs: [apply-finished]
    with: {require-follow-up: true}
