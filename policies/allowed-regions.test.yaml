version: 1
cases:
  - name: constants, variables, zones and Azure's long names are read
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          variables: {region: {value: eu-west-1}}
          resource_changes:
            - {address: aws_s3_bucket.a, type: aws_s3_bucket, change: {actions: [create], after: {}, after_unknown: {region: true}}}
            - {address: google_compute_disk.b, type: google_compute_disk, change: {actions: [create], after: {zone: europe-west1-b}}}
            - {address: azurerm_resource_group.c, type: azurerm_resource_group, change: {actions: [create], after: {location: West Europe}}}
            - {address: aws_vpc.gone, type: aws_vpc, change: {actions: [delete], before: {region: us-east-1}}}
          configuration:
            provider_config:
              aws: {name: aws, expressions: {region: {references: [var.region]}}}
              aws.dr: {name: aws, alias: dr, expressions: {region: {constant_value: eu-north-1}}}
              google: {name: google}
            root_module: {}
    verdict: pass
  - name: other regions fail, in a provider or in a resource
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          variables: {region: {value: us-west-1}}
          resource_changes:
            - {address: aws_vpc.a, type: aws_vpc, change: {actions: [create], after: {region: eu-west-2}}}
            - {address: google_storage_bucket.b, type: google_storage_bucket, change: {actions: [create], after: {location: US}}}
          configuration:
            provider_config:
              aws: {name: aws, expressions: {region: {references: [var.region]}}}
              google: {name: google, expressions: {zone: {constant_value: us-east1-b}}}
            root_module: {}
    verdict: fail
    findings:
      - provider-region provider.aws
      - provider-region provider.google
      - resource-region aws_vpc.a
      - resource-region google_storage_bucket.b
  - name: a region that the plan does not show is not proven
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          resource_changes:
            - {address: aws_vpc.a, type: aws_vpc, change: {actions: [create], after: {}}}
            - {address: azurerm_disk.b, type: azurerm_disk, change: {actions: [create], after: {}, after_unknown: {location: true}}}
          configuration:
            provider_config: {aws: {name: aws, expressions: {region: {references: [local.region]}}}}
            root_module:
              resources:
                - {address: azurerm_disk.b, expressions: {location: {references: [random_shuffle.region.result, random_shuffle.region]}}}
    verdict: unproven
    findings: [region-not-shown provider.aws, resource-region azurerm_disk.b]
  - name: resources that show their own region need none in the provider
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          resource_changes: [{address: aws_vpc.a, type: aws_vpc, change: {actions: [create], after: {region: eu-west-1}}}]
          configuration: {provider_config: {aws: {name: aws}}, root_module: {}}
    verdict: pass
  - name: copies in other regions fail
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          resource_changes:
            - {address: aws_dynamodb_table.a, type: aws_dynamodb_table, change: {actions: [create], after: {replica: [{region_name: us-east-1}]}}}
            - {address: aws_dynamodb_table.near, type: aws_dynamodb_table, change: {actions: [create], after: {replica: [{region_name: eu-west-3}]}}}
            - {address: aws_secretsmanager_secret.alone, type: aws_secretsmanager_secret, change: {actions: [create], after: {}, after_unknown: {replica: true}}}
            - {address: azurerm_cosmosdb_account.b, type: azurerm_cosmosdb_account, change: {actions: [create], after: {geo_location: [{location: eastus}]}}}
            - {address: google_firestore_database.c, type: google_firestore_database, change: {actions: [create], after: {location_id: nam5}}}
            - {address: google_spanner_instance.d, type: google_spanner_instance, change: {actions: [create], after: {config: regional-us-east1}}}
            - {address: google_spanner_instance.near, type: google_spanner_instance, change: {actions: [create], after: {config: regional-europe-west1}}}
          configuration: {provider_config: {aws: {name: aws, expressions: {region: {constant_value: eu-west-1}}}}, root_module: {}}
    verdict: fail
    findings:
      - resource-region aws_dynamodb_table.a
      - resource-region azurerm_cosmosdb_account.b
      - resource-region google_firestore_database.c
      - resource-region google_spanner_instance.d
  - name: copies whose whole list is unknown are not proven
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          resource_changes:
            - {address: aws_dynamodb_table.a, type: aws_dynamodb_table, change: {actions: [create], after: {}, after_unknown: {replica: true}}}
            - {address: aws_dynamodb_table.alone, type: aws_dynamodb_table, change: {actions: [create], after: {replica: []}, after_unknown: {region: true}}}
            - {address: azurerm_container_registry.b, type: azurerm_container_registry, change: {actions: [create], after: {}, after_unknown: {georeplications: true}}}
          configuration: {provider_config: {aws: {name: aws, expressions: {region: {constant_value: eu-west-1}}}}, root_module: {}}
    verdict: unproven
    findings: [resource-region aws_dynamodb_table.a, resource-region azurerm_container_registry.b]
  - name: a provider that only a module declares, a hidden zone and no region at all are not proven
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          resource_changes:
            - {address: module.m.aws_vpc.a, type: aws_vpc, change: {actions: [create], after: {}}}
            - {address: google_compute_router.b, type: google_compute_router, change: {actions: [create], after: {region: null}}}
          configuration:
            provider_config:
              'module.m:aws': {name: aws, module_address: module.m}
              google: {name: google, expressions: {region: {constant_value: europe-west1}, zone: {references: [local.zone]}}}
              google.bare: {name: google, alias: bare}
            root_module: {}
    verdict: unproven
    findings: ['region-not-shown provider.module.m:aws', region-not-shown provider.google, region-not-shown provider.google.bare]
  - name: resources that are in no region need none
    evidence:
      plan:
        json:
          format_version: '1.2'
          planned_values: {}
          variables: {stage: {value: prod-2}}
          resource_changes:
            - {address: aws_iam_role.a, type: aws_iam_role, change: {actions: [create], after: {}}}
            - {address: google_service_account.b, type: google_service_account, change: {actions: [create], after: {}}}
          configuration:
            provider_config: {aws: {name: aws, expressions: {region: {references: [var.stage]}}}, google: {name: google}}
            root_module: {}
    verdict: pass
