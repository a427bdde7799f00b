# Include this from a project that merge requests cannot edit. It needs mergeproof and git in the job's image, and a
# job called `plan` that leaves plan.json as an artifact.
mergeproof:
  # Every pipeline has this stage, and it is the last, so it never comes before that of `plan`.
  stage: .post
  needs: [plan]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # The name of a ready policy, or the path of a policy file, which is read from the target
    # branch.
    MERGEPROOF_POLICY: protect-data-and-traffic
  script:
    - git fetch --quiet origin "refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    - >-
      mergeproof check plan.json --policy "$MERGEPROOF_POLICY" --policy-ref "$(git rev-parse FETCH_HEAD)"
      --commit "$CI_COMMIT_SHA" --report junit=mergeproof.xml
  artifacts:
    when: always
    reports:
      junit: mergeproof.xml
