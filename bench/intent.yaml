version: 1
expect: [{action: replace}]
allow: [{action: update, attributes: [tags.ManagedBy, revoke_rules_on_delete, proxy_protocol_v2, lambda_multi_value_headers_enabled]}]
