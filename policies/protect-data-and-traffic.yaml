version: 1
description: Blocks losses of data and traffic, and warns on other deletes
checks:
  - use: plan-deletes
    with:
      classes: {stateless: warn, unknown: warn}
