# Save a copy with `mergeproof explain allowed-regions`, and put your own list in `regions`.
version: 1
description: AWS, Google and Azure are used only in the listed regions, which are in the EU
checks:
  - use: jq
    with:
      vars:
        regions: [global, eu, eur3, eur4,
          eu-central-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-3,
          europe-central2, europe-north1, europe-southwest1, europe-west1, europe-west3, europe-west4, europe-west8, europe-west9,
          francecentral, germanywestcentral, italynorth, northeurope, polandcentral, spaincentral, swedencentral, westeurope]
        # The attributes that say where a resource or a copy of it is, by its type or the start of that. No others are read.
        places:
          aws: [region]
          awscc: [region]
          google: [region, zone, location]
          azurerm: [location]
          azapi: [location]
          aws_dynamodb_table: [replica]
          aws_secretsmanager_secret: [replica]
          azurerm_container_registry: [georeplications]
          azurerm_cosmosdb_account: [geo_location]
          google_firestore_database: [location_id]
          google_spanner_instance: [config]
      rules:
        # A plan shows which variable an expression uses, and not the expression. If that is one variable, and its value
        # looks like a region, it is taken for the region.
        - id: provider-region
          each: plan
          deny: |
            .variables as $variables | .configuration.provider_config // {} | to_entries[] | .key as $name | .value
            | select(.full_name // .name | test("(^|/)(aws|awscc|google|google-beta)$"))
            | (.module_address == null) as $in_root | .expressions | .region, .zone
            | .constant_value // (select($in_root and (.references | length) == 1)
                | $variables[.references[0] | ltrimstr("var.")].value | strings | select(test("^[a-z]+-[a-z].*[0-9]")))
            | select(sub("-[a-z]$"; "") | IN($regions[]) | not) | {$name, region: .}
          subject: provider.\(.name)
          message: \(.region) is not an allowed region
          rejects: {configuration: {provider_config: {aws: {name: aws, expressions: {region: {constant_value: nowhere-1}}}}}}
        # A place that is unknown and refers to nothing is filled in from the provider's settings. A list of copies that looks
        # like that comes from a `dynamic` block, except a secret's, which is also unknown if the code has none.
        - id: resource-region
          each: change
          deny: |
            select(.action | IN("create", "update", "replace")) | . as $change
            | $places[.type | split("_")[0], .][]?
            | (IN("region", "zone", "location") or $change.type == "aws_secretsmanager_secret") as $may_be_filled_in
            | select($may_be_filled_in and IN($change.unknown[]) and (in($change.references) | not) | not)
            | $change.after[.] | (arrays[] | .region_name, .region, .location), . | strings | sub("^(.*/)?(regional-)?"; "")
            | select(. != "" and (ascii_downcase | gsub(" "; "") | sub("-[a-z]$"; "") | IN($regions[]) | not))
          subject: ''
          message: \(.) is not an allowed region
          rejects: {type: google_compute_disk, after: {region: nowhere1, zone: nowhere1-a, location: NOWHERE}}
        # The region may come from the environment or a local value. Only resources that show their own are then judged.
        - id: region-not-shown
          each: plan
          verdict: unproven
          deny: |
            .variables as $variables | [.changes[] | select(.action | IN("create", "update", "replace"))] as $changes
            | (.configuration.provider_config // {}) as $providers | $providers | to_entries[] | .key as $name | .value
            | (.full_name // .name | capture("(^|/)(?<cloud>aws|awscc|google)(-beta)?$").cloud) as $cloud
            | (.module_address == null) as $in_root | select($in_root or .expressions != null or $providers[.name] == null)
            | [.expressions | .region, .zone | values]
            | select(. == [] or any(isempty(.constant_value // (select($in_root and (.references | length) == 1)
                | $variables[.references[0] | ltrimstr("var.")].value | strings | select(test("^[a-z]+-[a-z].*[0-9]"))))))
            | select(any($changes[] | select(.type | startswith($cloud + "_") and (test("^aws_(iam|cloudfront|organizations)_") | not));
                . as $change | [$places[$cloud][] | select($cloud != "google" or in($change.after) or IN($change.unknown[]))]
                | . != [] and all(IN($change.unknown[]) or $change.after[.] == null)))
            | $name
          subject: provider.\(.)
          message: The plan does not show its region; set `region` to a constant or to one variable of the root module
          rejects: {configuration: {provider_config: {aws: {name: aws}}}, changes: [{type: aws_vpc, after: {}}]}
