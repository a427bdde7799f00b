version: 1
checks:
  - use: jq
    with:
      vars: {regions: [eu-west-1, eu-central-1]}
      rules:
        - id: pinned-module
          each: plan
          deny: |
            .configuration.root_module | recurse(.module_calls[]?.module) | .module_calls // {} | to_entries[]
            | select(.value.version_constraint // "" | test("^=? *[0-9]") | not)
            | select(.value.source | test("^\\.\\.?/|[?&]ref=(v?[0-9.]{5,}|[0-9a-f]{40})(&|$)") | not)
          subject: module.\(.key)
          message: \(.value.source) is not pinned to one version
          rejects: {configuration: {root_module: {module_calls: {vpc: {source: acme/vpc/aws}}}}}
        - id: allowed-region
          each: plan
          deny: |
            .variables as $variables | .configuration.provider_config[]? | select(.name == "aws")
            | .expressions.region as {$constant_value, $references} | {alias: (.alias // "default"),
              region: ($constant_value // $variables[$references // [] | join(" ") | ltrimstr("var.")].value)}
            | select(.region | IN($regions[]) | not)
          subject: provider.aws.\(.alias)
          message: \(.region // "a region that the plan does not show") is not allowed
          rejects: {configuration: {provider_config: {aws: {name: aws}}}}
        - id: bucket-has-block
          each: plan
          deny: |
            [.changes[], .unchanged[] | select(.mode == "managed" and .after)] as $all
            | ($all | map(select(.type == "aws_s3_bucket_public_access_block")
               | {(if IN(.unknown[]; "bucket") then .references.bucket[]? else .after.bucket end): true}) | add) as $blocked
            | $all[] | select(.type == "aws_s3_bucket" and ($blocked[.address] // $blocked[.after.bucket] | not))
          subject: \(.address)
          message: It has no public access block
          rejects: {changes: [{type: aws_s3_bucket, after: {bucket: logs}}]}
