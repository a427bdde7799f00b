version: 1
description: Nothing is destroyed, replaced or forgotten, whatever an intent says
checks:
  - use: plan-deletes
