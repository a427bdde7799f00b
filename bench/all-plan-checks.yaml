version: 1
checks:
  - use: jq
    with:
      rules:
        - id: encrypted-database
          each: change
          deny: .type == "aws_db_instance" and .after.storage_encrypted == true
          message: It is encrypted
          rejects: {type: aws_db_instance, after: {storage_encrypted: true}}
  - use: plan-deletes
  - use: plan-intent
  - use: plan-ownership
    with:
      owners: [{owner: network, types: [aws_db_instance], names: ['shared-*']}]
