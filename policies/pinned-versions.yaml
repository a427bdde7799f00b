# A plan does not show .terraform.lock.hcl, so a provider counts as pinned only by its constraint.
version: 1
description: Each remote module names one version, and each provider has an upper bound
checks:
  - use: jq
    with:
      rules:
        # A plan cannot tell a tag from a branch. A `ref` that ends in a version of three numbers is taken for a tag, unless
        # it starts as the names of branches usually do. After a hyphen the version needs a `v`, because a name such as
        # `upgrade-eks-1.29.0` is usually a branch.
        - id: unpinned-module
          each: plan
          deny: |
            def calls($prefix): .module_calls // {} | to_entries[] | "\($prefix)module.\(.key)" as $address
              | .value | {$address, source, version: .version_constraint}, (.module | calls($address + "."));
            def is_commit: test("^[0-9a-f]{7,64}$") and test("[a-f]");
            def is_tag: test("(^v?|[/@]v?|[-_]v)[0-9]+(\\.[0-9]+){2}(-(alpha|beta|pre|rc)[.0-9]*)?(([+]|%2[Bb])[.0-9A-Za-z]+)?$")
              and (test("^(develop|feat|feature|fix|bugfix|hotfix|chore|release|renovate|dependabot)[-_/]") | not);
            def revision: capture("[?&]ref=(?<it>[^&]*)", "^hg::.*[?&]rev=(?<it>[^&]*)", "^oci://.*[?&]tag=(?<it>[^&]*)").it;
            def is_fixed: test("^\\.\\.?[/\\\\]|[?&]checksum=|^oci://.*[?&]digest=|^s3::.*[?&]version=")
              or any(revision | gsub("%2[Ff]"; "/"); is_commit or is_tag)
              or test("^[^?]*[^:/]/([^/?]*[-_])?v?[0-9]+(\\.[0-9]+){2}[^?]*\\.(zip|tar\\.[a-z0-9]+|tgz)($|\\?|//)");
            .configuration.root_module | calls("")
            | select((.version // "" | test("(^|,) *=? *v?[0-9]")) or (.source | is_fixed) | not)
          subject: \(.address)
          message: \(.source) may change without a change here; give it an exact `version`, or a `ref` that is a tag or a commit
          rejects: {configuration: {root_module: {module_calls: {vpc: {source: acme/vpc/aws, version_constraint: ~> 5.0}}}}}
          accepts: {configuration: {root_module: {module_calls: {vpc: {source: acme/vpc/aws, version_constraint: 5.1.0}}}}}
        # All of a provider's constraints must hold, so one upper bound in any module is enough.
        - id: unpinned-provider
          each: plan
          deny: |
            [.configuration.provider_config[]?] | group_by(.full_name // .name)[]
            | select(all(.version_constraint // "" | test("(^|,) *(~>|<|=? *v?[0-9])") | not))
            | .[0] | select((.full_name // .name) | IN("terraform.io/builtin/terraform", "terraform") | not)
          subject: provider.\(.name)
          message: Any new major version may be used; give it a `version` such as "~> 6.0" in the root module's `required_providers`
          rejects: {configuration: {provider_config: {aws: {name: aws, version_constraint: '>= 5.0'}}}}
          accepts: {configuration: {provider_config: {aws: {name: aws, version_constraint: ~> 5.0}}}}
          risk: low
