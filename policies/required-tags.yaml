version: 1
description: New and changed resources that can be tagged have Owner and Environment
checks:
  - use: jq
    with:
      vars:
        required: [Owner, Environment]
      rules:
        # Names compare without case, since Google's labels are in lower case.
        - id: missing-tags
          each: change
          deny: |
            (.action | IN("create", "update", "replace")) and (
              [.after // {} | to_entries[] | select(.key | IN("tags", "tags_all", "labels", "effective_labels")) | .value] as $maps
              | [$maps[] | objects | keys[] | ascii_downcase] as $present
              | any($maps[]; type != "array") and any($required[] | ascii_downcase; IN($present[]) | not))
          message: It needs the tags \($required | join(" and "))
          rejects: {after: {tags: null}}
          accepts: {after: {name: cannot-be-tagged}}
          risk: low
