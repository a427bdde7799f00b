source: okta/terraform-provider-okta, the resource documentation at commit e59c130
types:
  okta_admin_role_custom: access
  okta_admin_role_custom_assignments: access
  okta_admin_role_targets: access
  okta_agent_pool_update: stateless
  okta_api_service_integration: access
  okta_api_token: access
  okta_app_access_policy_assignment: stateless
  okta_app_auto_login: access
  okta_app_basic_auth: access
  okta_app_bookmark: stateless
  okta_app_connection: access
  okta_app_features: stateless
  okta_app_federated_claim: access
  okta_app_group_assignment: access
  okta_app_group_assignments: access
  okta_app_oauth: access
  okta_app_oauth_api_scope: access
  okta_app_oauth_post_logout_redirect_uri: access
  okta_app_oauth_redirect_uri: access
  okta_app_oauth_role_assignment: access
  okta_app_saml: access
  okta_app_saml_app_settings: stateless
  okta_app_secure_password_store: access
  okta_app_shared_credentials: access
  okta_app_signon_policy: access
  okta_app_signon_policy_rule: access
  okta_app_signon_policy_rules: access
  okta_app_swa: access
  okta_app_three_field: access
  okta_app_token: access
  okta_app_user: access
  okta_app_user_base_schema: stateless
  okta_app_user_base_schema_property: stateless
  okta_app_user_schema: data
  okta_app_user_schema_property: data
  okta_auth_server: access
  okta_auth_server_claim: access
  okta_auth_server_claim_default: access
  okta_auth_server_default: access
  okta_auth_server_policy: access
  okta_auth_server_policy_rule: access
  okta_auth_server_scope: access
  okta_authenticator: access
  okta_authenticator_method_webauthn: access
  okta_authenticator_webauthn_custom_aaguid: access
  okta_behavior: access
  okta_brand: stateless
  okta_campaign: stateless
  okta_captcha: access
  okta_captcha_org_wide_settings: access
  okta_customized_signin_page: stateless
  okta_device: access
  okta_domain: traffic
  okta_domain_certificate: traffic
  okta_domain_verification: stateless
  okta_email_customization: stateless
  okta_email_domain: traffic
  okta_email_domain_verification: stateless
  okta_email_sender: traffic
  okta_email_sender_verification: stateless
  okta_email_smtp_server: traffic
  okta_email_template_settings: stateless
  okta_end_user_my_requests: stateless
  okta_entitlement: access
  okta_entitlement_bundle: access
  okta_entity_risk_policy_rule: access
  okta_event_hook: traffic
  okta_event_hook_verification: stateless
  okta_factor: access
  okta_factor_totp: access
  okta_feature: stateless
  okta_group: access
  okta_group_membership: access
  okta_group_memberships: access
  okta_group_owner: access
  okta_group_owners: access
  okta_group_role: access
  okta_group_roles: access
  okta_group_rule: access
  okta_group_schema_property: data
  okta_hook_key: access
  okta_identity_source_group: access
  okta_identity_source_group_membership: access
  okta_identity_source_import: stateless
  okta_identity_source_user: access
  okta_idp_oidc: access
  okta_idp_saml: access
  okta_idp_saml_key: access
  okta_idp_social: access
  okta_inline_hook: traffic
  okta_link_definition: data
  okta_link_value: stateless
  okta_log_stream: access
  okta_network_zone: access
  okta_org_configuration: stateless
  okta_org_support: stateless
  okta_policy_device_assurance_android: access
  okta_policy_device_assurance_chromeos: access
  okta_policy_device_assurance_ios: access
  okta_policy_device_assurance_macos: access
  okta_policy_device_assurance_windows: access
  okta_policy_mfa: access
  okta_policy_mfa_default: access
  okta_policy_password: access
  okta_policy_password_default: access
  okta_policy_profile_enrollment: access
  okta_policy_profile_enrollment_apps: access
  okta_policy_rule_idp_discovery: access
  okta_policy_rule_mfa: access
  okta_policy_rule_password: access
  okta_policy_rule_profile_enrollment: access
  okta_policy_rule_signon: access
  okta_policy_signon: access
  okta_post_auth_session_policy_rule: access
  okta_preview_signin_page: stateless
  okta_principal_rate_limits: stateless
  okta_profile_mapping: stateless
  okta_push_group: access
  okta_push_provider: access
  okta_rate_limit_admin_notification_settings: stateless
  okta_rate_limit_warning_threshold_percentage: stateless
  okta_rate_limiting: stateless
  okta_realm: access
  okta_realm_assignment: access
  okta_request_condition: access
  okta_request_sequence: stateless
  okta_request_setting_organization: stateless
  okta_request_setting_resource: stateless
  okta_request_v2: stateless
  okta_resource_set: access
  okta_review: stateless
  okta_role_subscription: stateless
  okta_security_events_provider: access
  okta_security_notification_emails: stateless
  okta_session_violation_policy_rule: access
  okta_template_email: stateless
  okta_template_sms: stateless
  okta_theme: stateless
  okta_threat_insight_settings: access
  okta_trusted_origin: access
  okta_trusted_server: access
  okta_ui_schema: stateless
  okta_user: access
  okta_user_admin_roles: access
  okta_user_base_schema: stateless
  okta_user_base_schema_property: stateless
  okta_user_factor_question: access
  okta_user_group_memberships: access
  okta_user_risk: stateless
  okta_user_schema: data
  okta_user_schema_property: data
  okta_user_type: access
lists:
  - types: [okta_admin_role_custom]
    attributes: [permissions]
    example:
      before: {permissions: [okta.users.read, okta.groups.read]}
      loss: {permissions: [okta.users.read]}
      fine: {permissions: [okta.groups.read, okta.users.read, okta.apps.read]}
  - types: [okta_admin_role_custom_assignments]
    attributes: [members]
    example:
      before: {members: [a, b]}
      loss: {members: [a]}
      fine: {members: [b, a, c]}
  - types: [okta_admin_role_targets]
    attributes: [apps, groups]
    example:
      before: {apps: [a, b], groups: [a, b]}
      loss: {apps: [a], groups: [a]}
      fine: {apps: [b, a, c], groups: [b, a, c]}
  - types: [okta_app_group_assignments]
    attributes: [group]
    key: [id]
    example:
      before: {group: [{id: '00g1', priority: 1}, {id: '00g2', priority: 2}]}
      loss: {group: [{id: '00g1', priority: 1}]}
      fine: {group: [{id: '00g1', priority: 1}, {id: '00g2', priority: 3}]}
  - types: [okta_app_oauth]
    attributes: [redirect_uris, post_logout_redirect_uris]
    example:
      before:
        redirect_uris: ['https://a.example.com/', 'https://b.example.com/']
        post_logout_redirect_uris: ['https://a.example.com/', 'https://b.example.com/']
      loss: {redirect_uris: ['https://a.example.com/'], post_logout_redirect_uris: ['https://a.example.com/']}
      fine:
        redirect_uris: ['https://b.example.com/', 'https://a.example.com/', 'https://c.example.com/']
        post_logout_redirect_uris: ['https://b.example.com/', 'https://a.example.com/', 'https://c.example.com/']
  - types: [okta_app_oauth]
    attributes: [grant_types]
    example:
      before: {grant_types: [authorization_code, refresh_token]}
      loss: {grant_types: [authorization_code]}
      fine: {grant_types: [refresh_token, authorization_code, client_credentials]}
  - types: [okta_app_oauth]
    attributes: [jwks]
    loses: all
    example:
      before: {jwks: [{kid: '1'}, {kid: '2'}]}
      loss: {jwks: []}
      fine: {jwks: [{kid: '1'}]}
  - types: [okta_app_oauth_api_scope]
    attributes: [scopes]
    example:
      before: {scopes: [okta.users.read, okta.groups.read]}
      loss: {scopes: [okta.users.read]}
      fine: {scopes: [okta.groups.read, okta.users.read, okta.apps.read]}
  - types: [okta_app_saml]
    attributes: [acs_endpoints]
    example:
      before: {acs_endpoints: ['https://a.example.com/', 'https://b.example.com/']}
      loss: {acs_endpoints: ['https://a.example.com/']}
      fine: {acs_endpoints: ['https://b.example.com/', 'https://a.example.com/', 'https://c.example.com/']}
  - types: [okta_app_saml]
    attributes: [attribute_statements]
    key: [name]
    example:
      before: {attribute_statements: [{name: email, values: [user.email]}, {name: role, values: [user.role]}]}
      loss: {attribute_statements: [{name: email, values: [user.email]}]}
      fine: {attribute_statements: [{name: email, values: [user.email]}, {name: role, values: [appuser.role]}]}
  - types: [okta_app_signon_policy_rule]
    attributes: [groups_included, users_included]
    unless: {access: [DENY]}
    example:
      before: {groups_included: [a, b], users_included: [a, b]}
      loss: {groups_included: [a], users_included: [a]}
      fine: {groups_included: [b, a, c], users_included: [b, a, c]}
  - types: [okta_auth_server, okta_auth_server_default]
    attributes: [audiences]
    example:
      before: {audiences: ['api://a', 'api://b']}
      loss: {audiences: ['api://a']}
      fine: {audiences: ['api://b', 'api://a', 'api://c']}
  - types: [okta_auth_server_policy]
    attributes: [client_whitelist]
    unless: {client_whitelist: [ALL_CLIENTS]}
    example:
      before: {client_whitelist: [a, b]}
      loss: {client_whitelist: [a]}
      fine: {client_whitelist: [b, a, c]}
  - types: [okta_auth_server_policy_rule]
    attributes: [grant_type_whitelist]
    example:
      before: {grant_type_whitelist: [authorization_code, client_credentials]}
      loss: {grant_type_whitelist: [authorization_code]}
      fine: {grant_type_whitelist: [client_credentials, authorization_code, password]}
  - types: [okta_auth_server_policy_rule]
    attributes: [group_whitelist, scope_whitelist, user_whitelist]
    example:
      before: {group_whitelist: [a, b], scope_whitelist: [a, b], user_whitelist: [a, b]}
      loss: {group_whitelist: [a], scope_whitelist: [a], user_whitelist: [a]}
      fine: {group_whitelist: [b, a, c], scope_whitelist: [b, a, c], user_whitelist: [b, a, c]}
  - types: [okta_event_hook]
    attributes: [events]
    example:
      before: {events: [user.lifecycle.create, user.lifecycle.suspend]}
      loss: {events: [user.lifecycle.create]}
      fine: {events: [user.lifecycle.suspend, user.lifecycle.create, user.session.start]}
  - types: [okta_group_memberships]
    attributes: [users]
    example:
      before: {users: ['00u1', '00u2']}
      loss: {users: ['00u1']}
      fine: {users: ['00u2', '00u1', '00u3']}
  - types: [okta_group_owners]
    attributes: [owner]
    key: [id]
    example:
      before: {owner: [{id: '00u1', type: USER}, {id: '00u2', type: USER}]}
      loss: {owner: [{id: '00u1', type: USER}]}
      fine: {owner: [{id: '00u2', type: USER}, {id: '00u1', type: USER}, {id: '00u3', type: USER}]}
  - types: [okta_group_role]
    attributes: [target_app_list, target_group_list]
    example:
      before: {target_app_list: [a, b], target_group_list: [a, b]}
      loss: {target_app_list: [a], target_group_list: [a]}
      fine: {target_app_list: [b, a, c], target_group_list: [b, a, c]}
  - types: [okta_group_rule]
    attributes: [group_assignments]
    example:
      before: {group_assignments: ['00g1', '00g2']}
      loss: {group_assignments: ['00g1']}
      fine: {group_assignments: ['00g2', '00g1', '00g3']}
  - types: [okta_network_zone]
    attributes: [gateways, proxies]
    unless: {usage: [BLOCKLIST]}
    example:
      before: {gateways: ['192.0.2.0/24', '198.51.100.0/24'], proxies: ['192.0.2.0/24', '198.51.100.0/24']}
      loss: {gateways: ['192.0.2.0/24'], proxies: ['192.0.2.0/24']}
      fine:
        gateways: ['198.51.100.0/24', '192.0.2.0/24', '203.0.113.0/24']
        proxies: ['198.51.100.0/24', '192.0.2.0/24', '203.0.113.0/24']
  - types: [okta_policy_mfa, okta_policy_password, okta_policy_signon]
    attributes: [groups_included]
    example:
      before: {groups_included: ['00g1', '00g2']}
      loss: {groups_included: ['00g1']}
      fine: {groups_included: ['00g2', '00g1', '00g3']}
  - types: [okta_policy_profile_enrollment_apps]
    attributes: [apps]
    example:
      before: {apps: [a, b]}
      loss: {apps: [a]}
      fine: {apps: [b, a, c]}
  - types: [okta_resource_set]
    attributes: [resources]
    example:
      before: {resources: [a, b]}
      loss: {resources: [a]}
      fine: {resources: [b, a, c]}
  - types: [okta_trusted_origin]
    attributes: [scopes]
    example:
      before: {scopes: [CORS, REDIRECT]}
      loss: {scopes: [CORS]}
      fine: {scopes: [REDIRECT, CORS, IFRAME_EMBED]}
  - types: [okta_trusted_server]
    attributes: [trusted]
    example:
      before: {trusted: [a, b]}
      loss: {trusted: [a]}
      fine: {trusted: [b, a, c]}
  - types: [okta_user_admin_roles]
    attributes: [admin_roles]
    example:
      before: {admin_roles: [APP_ADMIN, USER_ADMIN]}
      loss: {admin_roles: [APP_ADMIN]}
      fine: {admin_roles: [USER_ADMIN, APP_ADMIN, REPORT_ADMIN]}
  - types: [okta_user_group_memberships]
    attributes: [groups]
    example:
      before: {groups: ['00g1', '00g2']}
      loss: {groups: ['00g1']}
      fine: {groups: ['00g2', '00g1', '00g3']}
  - types: [okta_app_oauth]
    attributes: [response_types]
    example:
      before: {response_types: [code, id_token]}
      loss: {response_types: [id_token]}
      fine: {response_types: [id_token, code, token]}
  - types: [okta_resource_set]
    attributes: [resources_orn]
    example:
      before: {resources_orn: ['orn:okta:directory:00o1:users', 'orn:okta:directory:00o1:groups']}
      loss: {resources_orn: ['orn:okta:directory:00o1:users']}
      fine: {resources_orn: ['orn:okta:directory:00o1:groups', 'orn:okta:directory:00o1:users', 'orn:okta:idp:00o1:apps']}
switches:
  - types:
      - okta_app_auto_login
      - okta_app_basic_auth
      - okta_app_oauth
      - okta_app_saml
      - okta_app_secure_password_store
      - okta_app_shared_credentials
      - okta_app_signon_policy_rule
      - okta_app_swa
      - okta_app_three_field
      - okta_auth_server
      - okta_auth_server_claim
      - okta_auth_server_default
      - okta_auth_server_policy
      - okta_auth_server_policy_rule
      - okta_authenticator
      - okta_behavior
      - okta_entity_risk_policy_rule
      - okta_event_hook
      - okta_group_rule
      - okta_idp_oidc
      - okta_idp_saml
      - okta_idp_social
      - okta_inline_hook
      - okta_log_stream
      - okta_network_zone
      - okta_policy_mfa
      - okta_policy_password
      - okta_policy_rule_idp_discovery
      - okta_policy_rule_mfa
      - okta_policy_rule_password
      - okta_policy_rule_signon
      - okta_policy_signon
      - okta_post_auth_session_policy_rule
      - okta_push_group
      - okta_security_events_provider
      - okta_session_violation_policy_rule
    attributes: [status]
    'off': [INACTIVE]
    example:
      before: {status: ACTIVE}
      loss: {status: INACTIVE}
      fine: {status: ACTIVE, label: Edited}
  - types: [okta_app_signon_policy_rule]
    attributes: [factor_mode]
    'off': ['1FA']
    unless: {access: [DENY]}
    example:
      before: {factor_mode: '2FA'}
      loss: {factor_mode: '1FA'}
      fine: {factor_mode: '2FA', name: renamed}
  - types: [okta_factor, okta_trusted_origin]
    attributes: [active]
    'off': [false]
    default: true
    example:
      before: {active: true}
      loss: {active: false}
  - types: [okta_policy_rule_signon]
    attributes: [mfa_required]
    'off': [false]
    default: false
    unless: {access: [DENY]}
    example:
      before: {mfa_required: true}
      loss: {mfa_required: false}
      fine: {mfa_required: true, name: renamed}
  - types: [okta_threat_insight_settings]
    attributes: [action]
    'off': [none, audit]
    example:
      before: {action: block}
      loss: {action: none}
      fine: {action: block, network_excludes: [nzo1]}
  - types: [okta_user]
    attributes: [status]
    'off': [SUSPENDED, DEPROVISIONED]
    example:
      before: {status: ACTIVE}
      loss: {status: SUSPENDED}
      fine: {status: ACTIVE, display_name: Edited}
denies:
  - types: [okta_app_signon_policy_rule]
    when: {access: [DENY]}
    unless: {status: [INACTIVE]}
    key: [access, groups_included|users_included, network_connection]
    example:
      before: {name: Staff, access: ALLOW, groups_included: ['00g1']}
      loss: {access: DENY}
      fine: {priority: 2}
  - types: [okta_app_signon_policy_rules]
    rules: rule
    when: {access: [DENY], groups_included|users_included: set}
    unless: {status: [INACTIVE]}
    key: [groups_included|users_included]
    example:
      before: {rule: [{name: Staff, access: ALLOW, groups_included: ['00g1']}]}
      loss: {rule: [{name: Staff, access: DENY, groups_included: ['00g1']}]}
      fine: {rule: [{name: Staff, access: ALLOW, groups_included: ['00g1'], priority: 2}]}
  - types: [okta_policy_rule_signon]
    when: {access: [DENY]}
    unless: {status: [INACTIVE]}
    key: [access, network_connection, network_includes]
    example:
      before: {name: Staff, access: ALLOW, network_connection: ANYWHERE}
      loss: {access: DENY}
      fine: {priority: 2}
  - types: [okta_auth_server_policy_rule]
    rules: group_blacklist
    example:
      before: {group_blacklist: [00g1]}
      loss: {group_blacklist: [00g1, 00g2]}
      fine: {group_blacklist: []}
  - types: [okta_auth_server_policy_rule]
    rules: user_blacklist
    example:
      before: {user_blacklist: [00u1]}
      loss: {user_blacklist: [00u1, 00u2]}
      fine: {user_blacklist: []}
  - types: [okta_group_rule]
    rules: users_excluded
    example:
      before: {users_excluded: [00u1]}
      loss: {users_excluded: [00u1, 00u2]}
      fine: {users_excluded: []}
  # Adding to a blocklist is routine. Turning a zone into one shuts out everyone in it.
  - types: [okta_network_zone]
    when: {usage: [BLOCKLIST]}
    key: [usage]
    example:
      before: {usage: POLICY, gateways: ['192.0.2.0/24']}
      loss: {usage: BLOCKLIST}
      fine: {gateways: ['192.0.2.0/24', '198.51.100.0/24']}
authoritative:
  - types: [okta_group_owners]
    over: [okta_group]
    target: group_id
    example:
      loss: {group_id: main}
lockouts:
  - types: [okta_app_group_assignments]
    why: every group loses the application at once
    example:
      loss: {app_id: '0oa1'}
  - types: [okta_app_oauth, okta_app_saml]
    why: nobody can sign in to the application, and a new one has other identifiers and keys
    example:
      loss: {label: Shop}
  - types: [okta_auth_server]
    why: every client of this issuer stops getting tokens, and a new one has another address
    example:
      loss: {name: main}
  - types: [okta_authenticator]
    why: the authenticator is deactivated for everyone who signs in with it
    example:
      loss: {name: main}
  - types: [okta_idp_oidc, okta_idp_saml, okta_idp_social]
    why: everyone who signs in through this identity provider is locked out
    example:
      loss: {name: main}
  - types: [okta_auth_server_policy]
    why: the server issues no tokens to the clients that none of its other policies covers
    example:
      loss: {name: services, client_whitelist: [ALL_CLIENTS]}
