version: 1
cases:
  - name: exact versions, tags, commits, archives and local folders are pinned
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          configuration:
            provider_config:
              aws: {name: aws, full_name: registry.terraform.io/hashicorp/aws, version_constraint: '>= 5.0.0, < 7.0.0'}
              aws.dr: {name: aws, full_name: registry.terraform.io/hashicorp/aws, alias: dr}
              random: {name: random, full_name: registry.terraform.io/hashicorp/random, version_constraint: 3.6.0}
              terraform: {name: terraform, full_name: terraform.io/builtin/terraform}
            root_module:
              module_calls:
                exact: {source: acme/vpc/aws, version_constraint: = 5.1.0, module: {}}
                tag: {source: 'git::https://ci:hunter2@example.com/m.git//vpc?depth=1&ref=vpc-v1.2.3', module: {}}
                commit: {source: 'github.com/acme/m?ref=51d462976d84fdea54b47d80dcabbf680badcdb8', module: {}}
                archive: {source: 's3::https://example.com/modules/vpc-1.2.3.zip', module: {}}
                folder: {source: ../modules/vpc, module: {}}
                underscore: {source: 'github.com/acme/m?ref=vpc_v1.2.3', module: {}}
                at: {source: 'github.com/acme/m?ref=vpc@1.2.3-rc.1', module: {}}
                build: {source: 'github.com/acme/m?ref=v1.2.3%2Bb1', module: {}}
                encoded: {source: 'github.com/acme/m?ref=vpc%2Fv1.2.3', module: {}}
                short: {source: 'github.com/acme/m?ref=51d4629', module: {}}
                numbered: {source: 's3::https://example.com/modules/1.2.3/vpc.zip', module: {}}
                object: {source: 's3::https://example.com/modules/vpc.zip?version=3HL4kqtJ', module: {}}
                oci: {source: 'oci://example.com/vpc?tag=v1.2.3', module: {}}
    verdict: pass
  - name: ranges, branches and open bounds are not, at any depth
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          configuration:
            provider_config:
              aws: {name: aws, full_name: registry.terraform.io/hashicorp/aws, version_constraint: '>= 5.0.0, != 5.2.0'}
              random: {name: random, full_name: registry.terraform.io/hashicorp/random}
            root_module:
              module_calls:
                range: {source: acme/vpc/aws, version_constraint: ~> 5.1, module: {}}
                branch: {source: 'git::https://example.com/m.git?ref=release/1.2', module: {}}
                folder: {source: ./app, module: {module_calls: {newest: {source: acme/db/aws, module: {}}}}}
    verdict: fail
    findings:
      - unpinned-module module.range
      - unpinned-module module.branch
      - unpinned-module module.folder.module.newest
      - unpinned-provider provider.aws
      - unpinned-provider provider.random
  - name: a branch or an address is no version, whatever numbers it holds
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          configuration:
            root_module:
              module_calls:
                upgrade: {source: 'github.com/acme/m?ref=upgrade-eks-1.29.0', module: {}}
                bot: {source: 'github.com/acme/m?ref=renovate/aws-v5.31.0', module: {}}
                develop: {source: 'github.com/acme/m?ref=develop/1.2.3', module: {}}
                mend: {source: 'github.com/acme/m?ref=v1.2.3-mend-groups', module: {}}
                day: {source: 'github.com/acme/m?ref=20240115', module: {}}
                ignored: {source: 'git::https://example.com/m.git?tag=v1.2.3', module: {}}
                host: {source: 'https://192.0.2.1/vpc.zip', module: {}}
    verdict: fail
    findings:
      - unpinned-module module.upgrade
      - unpinned-module module.bot
      - unpinned-module module.develop
      - unpinned-module module.mend
      - unpinned-module module.day
      - unpinned-module module.ignored
      - unpinned-module module.host
  - name: a plan without its configuration proves nothing
    changes: [{address: aws_vpc.a, action: create, after: {}}]
    verdict: unproven
    findings: [unpinned-module plan, unpinned-provider plan]
