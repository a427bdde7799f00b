source: hashicorp/terraform-provider-google, the resource documentation at commit e03b762, and the schemas of google-beta at 93c65b2
types:
  google_access_context_manager_access_level: access
  google_access_context_manager_access_level_condition: access
  google_access_context_manager_access_levels: access
  google_access_context_manager_access_policy: access
  google_access_context_manager_access_policy_iam_binding: access
  google_access_context_manager_access_policy_iam_member: access
  google_access_context_manager_access_policy_iam_policy: access
  google_access_context_manager_authorized_orgs_desc: access
  google_access_context_manager_egress_policy: access
  google_access_context_manager_gcp_user_access_binding: access
  google_access_context_manager_ingress_policy: access
  google_access_context_manager_service_perimeter: access
  google_access_context_manager_service_perimeter_dry_run_egress_policy: stateless
  google_access_context_manager_service_perimeter_dry_run_ingress_policy: stateless
  google_access_context_manager_service_perimeter_dry_run_resource: stateless
  google_access_context_manager_service_perimeter_egress_policy: access
  google_access_context_manager_service_perimeter_ingress_policy: access
  google_access_context_manager_service_perimeter_resource: access
  google_access_context_manager_service_perimeters: access
  google_active_directory_domain: data
  google_active_directory_domain_trust: access
  google_active_directory_peering: traffic
  google_agent_identity_auth_provider: access
  google_agent_registry_binding: stateless
  google_agent_registry_service: stateless
  google_agentic_applications_analyst_agent_persona: stateless
  google_alloydb_backup: data
  google_alloydb_cluster: data
  google_alloydb_instance: traffic
  google_alloydb_user: access
  google_api_gateway_api: traffic
  google_api_gateway_api_config: stateless
  google_api_gateway_api_config_iam_binding: access
  google_api_gateway_api_config_iam_member: access
  google_api_gateway_api_config_iam_policy: access
  google_api_gateway_api_iam_binding: access
  google_api_gateway_api_iam_member: access
  google_api_gateway_api_iam_policy: access
  google_api_gateway_gateway: traffic
  google_api_gateway_gateway_iam_binding: access
  google_api_gateway_gateway_iam_member: access
  google_api_gateway_gateway_iam_policy: access
  google_apigee_addons_config: stateless
  google_apigee_api: traffic
  google_apigee_api_deployment: traffic
  google_apigee_api_product: traffic
  google_apigee_app_group: data
  google_apigee_control_plane_access: access
  google_apigee_data_collector: stateless
  google_apigee_datastore: stateless
  google_apigee_developer: data
  google_apigee_developer_app: data
  google_apigee_dns_zone: traffic
  google_apigee_endpoint_attachment: traffic
  google_apigee_env_keystore: data
  google_apigee_env_references: traffic
  google_apigee_envgroup: traffic
  google_apigee_envgroup_attachment: traffic
  google_apigee_environment: data
  google_apigee_environment_addons_config: stateless
  google_apigee_environment_api_revision_deployment: traffic
  google_apigee_environment_debugmask: access
  google_apigee_environment_iam_binding: access
  google_apigee_environment_iam_member: access
  google_apigee_environment_iam_policy: access
  google_apigee_environment_keyvaluemaps: data
  google_apigee_environment_keyvaluemaps_entries: stateless
  google_apigee_flowhook: traffic
  google_apigee_instance: data
  google_apigee_instance_attachment: traffic
  google_apigee_keystores_aliases_key_cert_file: traffic
  google_apigee_keystores_aliases_pkcs12: traffic
  google_apigee_keystores_aliases_self_signed_cert: data
  google_apigee_nat_address: traffic
  google_apigee_organization: data
  google_apigee_security_action: traffic
  google_apigee_security_feedback: stateless
  google_apigee_security_monitoring_condition: stateless
  google_apigee_security_profile_v2: stateless
  google_apigee_sharedflow: traffic
  google_apigee_sharedflow_deployment: traffic
  google_apigee_space: access
  google_apigee_sync_authorization: access
  google_apigee_target_server: traffic
  google_apihub_api_hub_instance: data
  google_apihub_curation: stateless
  google_apihub_host_project_registration: stateless
  google_apihub_plugin: stateless
  google_apihub_plugin_instance: stateless
  google_apihub_runtime_project_attachment: stateless
  google_apikeys_key: access
  google_app_engine_application: traffic
  google_app_engine_application_url_dispatch_rules: traffic
  google_app_engine_domain_mapping: traffic
  google_app_engine_firewall_rule: traffic
  google_app_engine_flexible_app_version: traffic
  google_app_engine_service_network_settings: traffic
  google_app_engine_service_split_traffic: traffic
  google_app_engine_standard_app_version: traffic
  google_apphub_application: stateless
  google_apphub_boundary: stateless
  google_apphub_service: stateless
  google_apphub_service_project_attachment: stateless
  google_apphub_workload: stateless
  google_artifact_registry_project_config: stateless
  google_artifact_registry_repository: data
  google_artifact_registry_repository_iam_binding: access
  google_artifact_registry_repository_iam_member: access
  google_artifact_registry_repository_iam_policy: access
  google_artifact_registry_rule: access
  google_artifact_registry_vpcsc_config: stateless
  google_assured_workloads_workload: data
  google_backup_dr_backup_plan: stateless
  google_backup_dr_backup_plan_association: stateless
  google_backup_dr_backup_vault: data
  google_backup_dr_management_server: data
  google_backup_dr_restore_workload: data
  google_backup_dr_service_config: stateless
  google_beyondcorp_app_connection: traffic
  google_beyondcorp_app_connector: traffic
  google_beyondcorp_app_gateway: traffic
  google_beyondcorp_application: traffic
  google_beyondcorp_application_iam_binding: access
  google_beyondcorp_application_iam_member: access
  google_beyondcorp_application_iam_policy: access
  google_beyondcorp_security_gateway: traffic
  google_beyondcorp_security_gateway_application: traffic
  google_beyondcorp_security_gateway_application_iam_binding: access
  google_beyondcorp_security_gateway_application_iam_member: access
  google_beyondcorp_security_gateway_application_iam_policy: access
  google_beyondcorp_security_gateway_iam_binding: access
  google_beyondcorp_security_gateway_iam_member: access
  google_beyondcorp_security_gateway_iam_policy: access
  google_biglake_catalog: data
  google_biglake_database: data
  google_biglake_hive_catalog: data
  google_biglake_hive_catalog_iam_binding: access
  google_biglake_hive_catalog_iam_member: access
  google_biglake_hive_catalog_iam_policy: access
  google_biglake_hive_database: data
  google_biglake_hive_database_iam_binding: access
  google_biglake_hive_database_iam_member: access
  google_biglake_hive_database_iam_policy: access
  google_biglake_hive_table: data
  google_biglake_hive_table_iam_binding: access
  google_biglake_hive_table_iam_member: access
  google_biglake_hive_table_iam_policy: access
  google_biglake_iceberg_catalog: data
  google_biglake_iceberg_catalog_iam_binding: access
  google_biglake_iceberg_catalog_iam_member: access
  google_biglake_iceberg_catalog_iam_policy: access
  google_biglake_iceberg_namespace: data
  google_biglake_iceberg_namespace_iam_binding: access
  google_biglake_iceberg_namespace_iam_member: access
  google_biglake_iceberg_namespace_iam_policy: access
  google_biglake_iceberg_table: data
  google_biglake_iceberg_table_iam_binding: access
  google_biglake_iceberg_table_iam_member: access
  google_biglake_iceberg_table_iam_policy: access
  google_biglake_table: data
  google_bigquery_analytics_hub_data_exchange: stateless
  google_bigquery_analytics_hub_data_exchange_iam_binding: access
  google_bigquery_analytics_hub_data_exchange_iam_member: access
  google_bigquery_analytics_hub_data_exchange_iam_policy: access
  google_bigquery_analytics_hub_data_exchange_subscription: access
  google_bigquery_analytics_hub_listing: stateless
  google_bigquery_analytics_hub_listing_iam_binding: access
  google_bigquery_analytics_hub_listing_iam_member: access
  google_bigquery_analytics_hub_listing_iam_policy: access
  google_bigquery_analytics_hub_listing_subscription: access
  google_bigquery_analytics_hub_query_template: stateless
  google_bigquery_bi_reservation: stateless
  google_bigquery_capacity_commitment: stateless
  google_bigquery_connection: stateless
  google_bigquery_connection_iam_binding: access
  google_bigquery_connection_iam_member: access
  google_bigquery_connection_iam_policy: access
  google_bigquery_data_transfer_config: stateless
  google_bigquery_datapolicy_data_policy: access
  google_bigquery_datapolicy_data_policy_iam_binding: access
  google_bigquery_datapolicy_data_policy_iam_member: access
  google_bigquery_datapolicy_data_policy_iam_policy: access
  google_bigquery_datapolicyv2_data_policy: access
  google_bigquery_datapolicyv2_data_policy_iam_binding: access
  google_bigquery_datapolicyv2_data_policy_iam_member: access
  google_bigquery_datapolicyv2_data_policy_iam_policy: access
  google_bigquery_dataset: data
  google_bigquery_dataset_access: access
  google_bigquery_dataset_iam_binding: access
  google_bigquery_dataset_iam_member: access
  google_bigquery_dataset_iam_policy: access
  google_bigquery_job: stateless
  google_bigquery_reservation: stateless
  google_bigquery_reservation_assignment: stateless
  google_bigquery_reservation_group: stateless
  google_bigquery_routine: stateless
  google_bigquery_routine_iam_binding: access
  google_bigquery_routine_iam_member: access
  google_bigquery_routine_iam_policy: access
  google_bigquery_row_access_policy: access
  google_bigquery_table: data
  google_bigquery_table_iam_binding: access
  google_bigquery_table_iam_member: access
  google_bigquery_table_iam_policy: access
  google_bigtable_app_profile: traffic
  google_bigtable_authorized_view: access
  google_bigtable_gc_policy: stateless
  google_bigtable_instance: data
  google_bigtable_instance_iam_binding: access
  google_bigtable_instance_iam_member: access
  google_bigtable_instance_iam_policy: access
  google_bigtable_logical_view: stateless
  google_bigtable_materialized_view: traffic
  google_bigtable_schema_bundle: stateless
  google_bigtable_table: data
  google_bigtable_table_iam_binding: access
  google_bigtable_table_iam_member: access
  google_bigtable_table_iam_policy: access
  google_billing_account_iam_binding: access
  google_billing_account_iam_member: access
  google_billing_account_iam_policy: access
  google_billing_budget: stateless
  google_billing_project_info: traffic
  google_billing_subaccount: stateless
  google_binary_authorization_attestor: access
  google_binary_authorization_attestor_iam_binding: access
  google_binary_authorization_attestor_iam_member: access
  google_binary_authorization_attestor_iam_policy: access
  google_binary_authorization_policy: access
  google_blockchain_node_engine_blockchain_nodes: data
  google_certificate_manager_certificate: traffic
  google_certificate_manager_certificate_issuance_config: traffic
  google_certificate_manager_certificate_map: traffic
  google_certificate_manager_certificate_map_entry: traffic
  google_certificate_manager_dns_authorization: traffic
  google_certificate_manager_trust_config: traffic
  google_ces_agent: traffic
  google_ces_app: data
  google_ces_app_root_agent_association: stateless
  google_ces_app_version: stateless
  google_ces_deployment: traffic
  google_ces_evaluation: stateless
  google_ces_example: stateless
  google_ces_guardrail: access
  google_ces_security_settings: access
  google_ces_tool: stateless
  google_ces_toolset: stateless
  google_chronicle_big_query_export: stateless
  google_chronicle_custom_list: stateless
  google_chronicle_dashboard_chart: stateless
  google_chronicle_data_access_label: access
  google_chronicle_data_access_scope: access
  google_chronicle_data_export: stateless
  google_chronicle_data_table: data
  google_chronicle_data_table_row: data
  google_chronicle_environment: data
  google_chronicle_environment_group: stateless
  google_chronicle_feed: stateless
  google_chronicle_findings_refinement: stateless
  google_chronicle_findings_refinement_deployment: stateless
  google_chronicle_native_dashboard: stateless
  google_chronicle_parser: stateless
  google_chronicle_parser_extension: stateless
  google_chronicle_reference_list: access
  google_chronicle_retrohunt: stateless
  google_chronicle_rule: access
  google_chronicle_rule_deployment: access
  google_chronicle_soar_domain: stateless
  google_chronicle_soar_network: stateless
  google_chronicle_watchlist: access
  google_cloud_asset_folder_feed: stateless
  google_cloud_asset_organization_feed: stateless
  google_cloud_asset_project_feed: stateless
  google_cloud_identity_group: access
  google_cloud_identity_group_membership: access
  google_cloud_identity_policy: access
  google_cloud_ids_endpoint: access
  google_cloud_quotas_quota_adjuster_settings: stateless
  google_cloud_quotas_quota_preference: stateless
  google_cloud_run_domain_mapping: traffic
  google_cloud_run_service: traffic
  google_cloud_run_service_iam_binding: access
  google_cloud_run_service_iam_member: access
  google_cloud_run_service_iam_policy: access
  google_cloud_run_v2_job: stateless
  google_cloud_run_v2_job_iam_binding: access
  google_cloud_run_v2_job_iam_member: access
  google_cloud_run_v2_job_iam_policy: access
  google_cloud_run_v2_service: traffic
  google_cloud_run_v2_service_iam_binding: access
  google_cloud_run_v2_service_iam_member: access
  google_cloud_run_v2_service_iam_policy: access
  google_cloud_run_v2_worker_pool: traffic
  google_cloud_run_v2_worker_pool_iam_binding: access
  google_cloud_run_v2_worker_pool_iam_member: access
  google_cloud_run_v2_worker_pool_iam_policy: access
  google_cloud_scheduler_job: stateless
  google_cloud_security_compliance_cloud_control: access
  google_cloud_security_compliance_framework: access
  google_cloud_security_compliance_framework_deployment: access
  google_cloud_support_support_event_subscription: stateless
  google_cloud_tasks_queue: data
  google_cloud_tasks_queue_iam_binding: access
  google_cloud_tasks_queue_iam_member: access
  google_cloud_tasks_queue_iam_policy: access
  google_cloudbuild_bitbucket_server_config: stateless
  google_cloudbuild_trigger: stateless
  google_cloudbuild_worker_pool: stateless
  google_cloudbuildv2_connection: access
  google_cloudbuildv2_connection_iam_binding: access
  google_cloudbuildv2_connection_iam_member: access
  google_cloudbuildv2_connection_iam_policy: access
  google_cloudbuildv2_repository: stateless
  google_clouddeploy_automation: stateless
  google_clouddeploy_custom_target_type: stateless
  google_clouddeploy_custom_target_type_iam_binding: access
  google_clouddeploy_custom_target_type_iam_member: access
  google_clouddeploy_custom_target_type_iam_policy: access
  google_clouddeploy_delivery_pipeline: stateless
  google_clouddeploy_delivery_pipeline_iam_binding: access
  google_clouddeploy_delivery_pipeline_iam_member: access
  google_clouddeploy_delivery_pipeline_iam_policy: access
  google_clouddeploy_deploy_policy: access
  google_clouddeploy_target: stateless
  google_clouddeploy_target_iam_binding: access
  google_clouddeploy_target_iam_member: access
  google_clouddeploy_target_iam_policy: access
  google_clouddomains_registration: traffic
  google_cloudfunctions2_function: traffic
  google_cloudfunctions2_function_iam_binding: access
  google_cloudfunctions2_function_iam_member: access
  google_cloudfunctions2_function_iam_policy: access
  google_cloudfunctions_function: traffic
  google_cloudfunctions_function_iam_binding: access
  google_cloudfunctions_function_iam_member: access
  google_cloudfunctions_function_iam_policy: access
  google_cloudiot_device: access
  google_cloudiot_registry: data
  google_cloudiot_registry_iam_binding: access
  google_cloudiot_registry_iam_member: access
  google_cloudiot_registry_iam_policy: access
  google_colab_notebook_execution: stateless
  google_colab_runtime: data
  google_colab_runtime_template: stateless
  google_colab_runtime_template_iam_binding: access
  google_colab_runtime_template_iam_member: access
  google_colab_runtime_template_iam_policy: access
  google_colab_schedule: stateless
  google_composer_environment: data
  google_composer_user_workloads_config_map: stateless
  google_composer_user_workloads_secret: data
  google_compute_address: traffic
  google_compute_attached_disk: traffic
  google_compute_autoscaler: stateless
  google_compute_backend_bucket: traffic
  google_compute_backend_bucket_iam_binding: access
  google_compute_backend_bucket_iam_member: access
  google_compute_backend_bucket_iam_policy: access
  google_compute_backend_bucket_signed_url_key: access
  google_compute_backend_service: traffic
  google_compute_backend_service_iam_binding: access
  google_compute_backend_service_iam_member: access
  google_compute_backend_service_iam_policy: access
  google_compute_backend_service_signed_url_key: access
  google_compute_bulk_per_instance_config: traffic
  google_compute_cross_site_network: traffic
  google_compute_disk: data
  google_compute_disk_async_replication: stateless
  google_compute_disk_iam_binding: access
  google_compute_disk_iam_member: access
  google_compute_disk_iam_policy: access
  google_compute_disk_resource_policy_attachment: stateless
  google_compute_external_vpn_gateway: traffic
  google_compute_firewall: traffic
  google_compute_firewall_policy: traffic
  google_compute_firewall_policy_association: traffic
  google_compute_firewall_policy_iam_binding: access
  google_compute_firewall_policy_iam_member: access
  google_compute_firewall_policy_iam_policy: access
  google_compute_firewall_policy_rule: traffic
  google_compute_firewall_policy_with_rules: traffic
  google_compute_forwarding_rule: traffic
  google_compute_future_reservation: stateless
  google_compute_global_address: traffic
  google_compute_global_forwarding_rule: traffic
  google_compute_global_network_endpoint: traffic
  google_compute_global_network_endpoint_group: traffic
  google_compute_global_vm_extension_policy: stateless
  google_compute_ha_vpn_gateway: traffic
  google_compute_health_check: stateless
  google_compute_http_health_check: stateless
  google_compute_https_health_check: stateless
  google_compute_image: data
  google_compute_image_iam_binding: access
  google_compute_image_iam_member: access
  google_compute_image_iam_policy: access
  google_compute_instance: data
  google_compute_instance_from_machine_image: data
  google_compute_instance_from_template: data
  google_compute_instance_group: traffic
  google_compute_instance_group_manager: traffic
  google_compute_instance_group_membership: traffic
  google_compute_instance_group_named_port: traffic
  google_compute_instance_iam_binding: access
  google_compute_instance_iam_member: access
  google_compute_instance_iam_policy: access
  google_compute_instance_settings: stateless
  google_compute_instance_template: stateless
  google_compute_instance_template_iam_binding: access
  google_compute_instance_template_iam_member: access
  google_compute_instance_template_iam_policy: access
  google_compute_instant_snapshot: data
  google_compute_instant_snapshot_iam_binding: access
  google_compute_instant_snapshot_iam_member: access
  google_compute_instant_snapshot_iam_policy: access
  google_compute_interconnect: traffic
  google_compute_interconnect_attachment: traffic
  google_compute_interconnect_attachment_group: stateless
  google_compute_interconnect_group: stateless
  google_compute_machine_image: data
  google_compute_machine_image_iam_binding: access
  google_compute_machine_image_iam_member: access
  google_compute_machine_image_iam_policy: access
  google_compute_managed_ssl_certificate: traffic
  google_compute_network: traffic
  google_compute_network_attachment: traffic
  google_compute_network_edge_security_service: traffic
  google_compute_network_endpoint: traffic
  google_compute_network_endpoint_group: traffic
  google_compute_network_endpoints: traffic
  google_compute_network_firewall_policy: traffic
  google_compute_network_firewall_policy_association: traffic
  google_compute_network_firewall_policy_iam_binding: access
  google_compute_network_firewall_policy_iam_member: access
  google_compute_network_firewall_policy_iam_policy: access
  google_compute_network_firewall_policy_packet_mirroring_rule: stateless
  google_compute_network_firewall_policy_rule: traffic
  google_compute_network_firewall_policy_with_rules: traffic
  google_compute_network_peering: traffic
  google_compute_network_peering_routes_config: stateless
  google_compute_node_group: traffic
  google_compute_node_template: stateless
  google_compute_organization_security_policy: traffic
  google_compute_organization_security_policy_association: traffic
  google_compute_organization_security_policy_rule: traffic
  google_compute_packet_mirroring: stateless
  google_compute_per_instance_config: traffic
  google_compute_preview_feature: stateless
  google_compute_project_cloud_armor_tier: stateless
  google_compute_project_default_network_tier: stateless
  google_compute_project_metadata: access
  google_compute_project_metadata_item: stateless
  google_compute_public_advertised_prefix: traffic
  google_compute_public_delegated_prefix: traffic
  google_compute_region_autoscaler: stateless
  google_compute_region_backend_bucket: traffic
  google_compute_region_backend_bucket_iam_binding: access
  google_compute_region_backend_bucket_iam_member: access
  google_compute_region_backend_bucket_iam_policy: access
  google_compute_region_backend_service: traffic
  google_compute_region_backend_service_iam_binding: access
  google_compute_region_backend_service_iam_member: access
  google_compute_region_backend_service_iam_policy: access
  google_compute_region_commitment: stateless
  google_compute_region_composite_health_check: stateless
  google_compute_region_disk: data
  google_compute_region_disk_iam_binding: access
  google_compute_region_disk_iam_member: access
  google_compute_region_disk_iam_policy: access
  google_compute_region_disk_resource_policy_attachment: stateless
  google_compute_region_health_aggregation_policy: stateless
  google_compute_region_health_check: stateless
  google_compute_region_health_source: stateless
  google_compute_region_instance_group_manager: traffic
  google_compute_region_instance_template: stateless
  google_compute_region_instant_snapshot: data
  google_compute_region_instant_snapshot_iam_binding: access
  google_compute_region_instant_snapshot_iam_member: access
  google_compute_region_instant_snapshot_iam_policy: access
  google_compute_region_network_endpoint: traffic
  google_compute_region_network_endpoint_group: traffic
  google_compute_region_network_firewall_policy: traffic
  google_compute_region_network_firewall_policy_association: traffic
  google_compute_region_network_firewall_policy_iam_binding: access
  google_compute_region_network_firewall_policy_iam_member: access
  google_compute_region_network_firewall_policy_iam_policy: access
  google_compute_region_network_firewall_policy_rule: traffic
  google_compute_region_network_firewall_policy_with_rules: traffic
  google_compute_region_network_policy: stateless
  google_compute_region_network_policy_traffic_classification_rule: stateless
  google_compute_region_per_instance_config: traffic
  google_compute_region_resize_request: stateless
  google_compute_region_security_policy: traffic
  google_compute_region_security_policy_rule: traffic
  google_compute_region_ssl_certificate: traffic
  google_compute_region_ssl_policy: traffic
  google_compute_region_target_http_proxy: traffic
  google_compute_region_target_https_proxy: traffic
  google_compute_region_target_tcp_proxy: traffic
  google_compute_region_url_map: traffic
  google_compute_reservation: stateless
  google_compute_resize_request: stateless
  google_compute_resource_policy: stateless
  google_compute_resource_policy_attachment: stateless
  google_compute_rollout_plan: stateless
  google_compute_route: traffic
  google_compute_router: traffic
  google_compute_router_interface: traffic
  google_compute_router_named_set: traffic
  google_compute_router_nat: traffic
  google_compute_router_nat_address: traffic
  google_compute_router_peer: traffic
  google_compute_router_route_policy: traffic
  google_compute_security_policy: traffic
  google_compute_security_policy_rule: traffic
  google_compute_service_attachment: traffic
  google_compute_shared_vpc_host_project: traffic
  google_compute_shared_vpc_service_project: traffic
  google_compute_snapshot: data
  google_compute_snapshot_iam_binding: access
  google_compute_snapshot_iam_member: access
  google_compute_snapshot_iam_policy: access
  google_compute_snapshot_settings: stateless
  google_compute_ssl_certificate: traffic
  google_compute_ssl_policy: traffic
  google_compute_storage_pool: data
  google_compute_storage_pool_iam_binding: access
  google_compute_storage_pool_iam_member: access
  google_compute_storage_pool_iam_policy: access
  google_compute_subnetwork: traffic
  google_compute_subnetwork_iam_binding: access
  google_compute_subnetwork_iam_member: access
  google_compute_subnetwork_iam_policy: access
  google_compute_target_grpc_proxy: traffic
  google_compute_target_http_proxy: traffic
  google_compute_target_https_proxy: traffic
  google_compute_target_instance: traffic
  google_compute_target_pool: traffic
  google_compute_target_ssl_proxy: traffic
  google_compute_target_tcp_proxy: traffic
  google_compute_url_map: traffic
  google_compute_vpn_gateway: traffic
  google_compute_vpn_tunnel: traffic
  google_compute_wire_group: traffic
  google_compute_zone_vm_extension_policy: stateless
  google_config_deployment: data
  google_contact_center_insights_analysis_rule: stateless
  google_contact_center_insights_assessment_rule: stateless
  google_contact_center_insights_auto_labeling_rule: stateless
  google_contact_center_insights_encryption_spec: stateless
  google_contact_center_insights_qa_question: stateless
  google_contact_center_insights_qa_scorecard: stateless
  google_contact_center_insights_qa_scorecard_revision: stateless
  google_contact_center_insights_view: stateless
  google_container_analysis_note: access
  google_container_analysis_note_iam_binding: access
  google_container_analysis_note_iam_member: access
  google_container_analysis_note_iam_policy: access
  google_container_analysis_occurrence: access
  google_container_attached_cluster: traffic
  google_container_aws_cluster: traffic
  google_container_aws_node_pool: traffic
  google_container_azure_client: access
  google_container_azure_cluster: traffic
  google_container_azure_node_pool: traffic
  google_container_cluster: traffic
  google_container_node_pool: traffic
  google_container_registry: stateless
  google_data_catalog_entry: stateless
  google_data_catalog_entry_group: stateless
  google_data_catalog_entry_group_iam_binding: access
  google_data_catalog_entry_group_iam_member: access
  google_data_catalog_entry_group_iam_policy: access
  google_data_catalog_policy_tag: access
  google_data_catalog_policy_tag_iam_binding: access
  google_data_catalog_policy_tag_iam_member: access
  google_data_catalog_policy_tag_iam_policy: access
  google_data_catalog_tag: stateless
  google_data_catalog_tag_template: stateless
  google_data_catalog_tag_template_iam_binding: access
  google_data_catalog_tag_template_iam_member: access
  google_data_catalog_tag_template_iam_policy: access
  google_data_catalog_taxonomy: access
  google_data_catalog_taxonomy_iam_binding: access
  google_data_catalog_taxonomy_iam_member: access
  google_data_catalog_taxonomy_iam_policy: access
  google_data_fusion_instance: data
  google_data_fusion_instance_iam_binding: access
  google_data_fusion_instance_iam_member: access
  google_data_fusion_instance_iam_policy: access
  google_data_lineage_config: stateless
  google_data_loss_prevention_deidentify_template: stateless
  google_data_loss_prevention_discovery_config: access
  google_data_loss_prevention_inspect_template: stateless
  google_data_loss_prevention_job_trigger: access
  google_data_loss_prevention_stored_info_type: stateless
  google_data_pipeline_pipeline: stateless
  google_database_migration_service_connection_profile: stateless
  google_database_migration_service_migration_job: stateless
  google_database_migration_service_private_connection: stateless
  google_dataflow_flex_template_job: traffic
  google_dataflow_job: traffic
  google_dataform_config: stateless
  google_dataform_folder: stateless
  google_dataform_repository: data
  google_dataform_repository_iam_binding: access
  google_dataform_repository_iam_member: access
  google_dataform_repository_iam_policy: access
  google_dataform_repository_release_config: stateless
  google_dataform_repository_workflow_config: stateless
  google_dataform_team_folder: stateless
  google_dataplex_aspect_type: stateless
  google_dataplex_aspect_type_iam_binding: access
  google_dataplex_aspect_type_iam_member: access
  google_dataplex_aspect_type_iam_policy: access
  google_dataplex_asset: stateless
  google_dataplex_asset_iam_binding: access
  google_dataplex_asset_iam_member: access
  google_dataplex_asset_iam_policy: access
  google_dataplex_data_asset: stateless
  google_dataplex_data_product: stateless
  google_dataplex_data_product_data_asset: stateless
  google_dataplex_data_product_iam_binding: access
  google_dataplex_data_product_iam_member: access
  google_dataplex_data_product_iam_policy: access
  google_dataplex_datascan: stateless
  google_dataplex_datascan_iam_binding: access
  google_dataplex_datascan_iam_member: access
  google_dataplex_datascan_iam_policy: access
  google_dataplex_entry: stateless
  google_dataplex_entry_group: data
  google_dataplex_entry_group_iam_binding: access
  google_dataplex_entry_group_iam_member: access
  google_dataplex_entry_group_iam_policy: access
  google_dataplex_entry_link: stateless
  google_dataplex_entry_type: stateless
  google_dataplex_entry_type_iam_binding: access
  google_dataplex_entry_type_iam_member: access
  google_dataplex_entry_type_iam_policy: access
  google_dataplex_glossary: data
  google_dataplex_glossary_category: stateless
  google_dataplex_glossary_iam_binding: access
  google_dataplex_glossary_iam_member: access
  google_dataplex_glossary_iam_policy: access
  google_dataplex_glossary_term: stateless
  google_dataplex_lake: stateless
  google_dataplex_lake_iam_binding: access
  google_dataplex_lake_iam_member: access
  google_dataplex_lake_iam_policy: access
  google_dataplex_metadata_feed: stateless
  google_dataplex_task: stateless
  google_dataplex_task_iam_binding: access
  google_dataplex_task_iam_member: access
  google_dataplex_task_iam_policy: access
  google_dataplex_zone: stateless
  google_dataplex_zone_iam_binding: access
  google_dataplex_zone_iam_member: access
  google_dataplex_zone_iam_policy: access
  google_dataproc_autoscaling_policy: stateless
  google_dataproc_autoscaling_policy_iam_binding: access
  google_dataproc_autoscaling_policy_iam_member: access
  google_dataproc_autoscaling_policy_iam_policy: access
  google_dataproc_batch: stateless
  google_dataproc_cluster: data
  google_dataproc_cluster_iam_binding: access
  google_dataproc_cluster_iam_member: access
  google_dataproc_cluster_iam_policy: access
  google_dataproc_gdc_application_environment: stateless
  google_dataproc_gdc_service_instance: stateless
  google_dataproc_gdc_spark_application: stateless
  google_dataproc_job: stateless
  google_dataproc_job_iam_binding: access
  google_dataproc_job_iam_member: access
  google_dataproc_job_iam_policy: access
  google_dataproc_metastore_database_iam_binding: access
  google_dataproc_metastore_database_iam_member: access
  google_dataproc_metastore_database_iam_policy: access
  google_dataproc_metastore_federation: traffic
  google_dataproc_metastore_federation_iam_binding: access
  google_dataproc_metastore_federation_iam_member: access
  google_dataproc_metastore_federation_iam_policy: access
  google_dataproc_metastore_service: data
  google_dataproc_metastore_service_iam_binding: access
  google_dataproc_metastore_service_iam_member: access
  google_dataproc_metastore_service_iam_policy: access
  google_dataproc_metastore_table_iam_binding: access
  google_dataproc_metastore_table_iam_member: access
  google_dataproc_metastore_table_iam_policy: access
  google_dataproc_session_template: stateless
  google_dataproc_workflow_template: stateless
  google_datastore_index: traffic
  google_datastream_connection_profile: stateless
  google_datastream_private_connection: traffic
  google_datastream_stream: traffic
  google_deployment_manager_deployment: data
  google_developer_connect_account_connector: access
  google_developer_connect_connection: access
  google_developer_connect_git_repository_link: stateless
  google_developer_connect_insights_config: stateless
  google_dialogflow_agent: data
  google_dialogflow_conversation_profile: stateless
  google_dialogflow_cx_agent: data
  google_dialogflow_cx_entity_type: stateless
  google_dialogflow_cx_environment: traffic
  google_dialogflow_cx_flow: traffic
  google_dialogflow_cx_generative_settings: stateless
  google_dialogflow_cx_generator: stateless
  google_dialogflow_cx_intent: stateless
  google_dialogflow_cx_page: stateless
  google_dialogflow_cx_playbook: stateless
  google_dialogflow_cx_security_settings: access
  google_dialogflow_cx_test_case: stateless
  google_dialogflow_cx_tool: stateless
  google_dialogflow_cx_tool_version: stateless
  google_dialogflow_cx_version: stateless
  google_dialogflow_cx_webhook: traffic
  google_dialogflow_encryption_spec: stateless
  google_dialogflow_entity_type: stateless
  google_dialogflow_environment: traffic
  google_dialogflow_fulfillment: stateless
  google_dialogflow_generator: stateless
  google_dialogflow_intent: stateless
  google_dialogflow_sip_trunk: traffic
  google_dialogflow_version: stateless
  google_discovery_engine_acl_config: access
  google_discovery_engine_assistant: stateless
  google_discovery_engine_chat_engine: traffic
  google_discovery_engine_cmek_config: access
  google_discovery_engine_control: stateless
  google_discovery_engine_data_connector: data
  google_discovery_engine_data_store: data
  google_discovery_engine_license_config: stateless
  google_discovery_engine_recommendation_engine: traffic
  google_discovery_engine_schema: stateless
  google_discovery_engine_search_engine: traffic
  google_discovery_engine_search_engine_iam_binding: access
  google_discovery_engine_search_engine_iam_member: access
  google_discovery_engine_search_engine_iam_policy: access
  google_discovery_engine_serving_config: stateless
  google_discovery_engine_sitemap: stateless
  google_discovery_engine_target_site: stateless
  google_discovery_engine_user_store: stateless
  google_discovery_engine_widget_config: stateless
  google_dns_managed_zone: traffic
  google_dns_managed_zone_iam_binding: access
  google_dns_managed_zone_iam_member: access
  google_dns_managed_zone_iam_policy: access
  google_dns_policy: traffic
  google_dns_record_set: traffic
  google_dns_response_policy: traffic
  google_dns_response_policy_rule: traffic
  google_document_ai_processor: data
  google_document_ai_processor_default_version: stateless
  google_document_ai_schema: stateless
  google_document_ai_warehouse_document_schema: stateless
  google_document_ai_warehouse_location: stateless
  google_edgecontainer_cluster: traffic
  google_edgecontainer_node_pool: traffic
  google_edgecontainer_vpn_connection: traffic
  google_edgenetwork_interconnect_attachment: traffic
  google_edgenetwork_network: traffic
  google_edgenetwork_subnet: traffic
  google_endpoints_service: traffic
  google_endpoints_service_consumers_iam_binding: access
  google_endpoints_service_consumers_iam_member: access
  google_endpoints_service_consumers_iam_policy: access
  google_endpoints_service_iam_binding: access
  google_endpoints_service_iam_member: access
  google_endpoints_service_iam_policy: access
  google_essential_contacts_contact: stateless
  google_eventarc_channel: traffic
  google_eventarc_enrollment: traffic
  google_eventarc_google_api_source: stateless
  google_eventarc_google_channel_config: stateless
  google_eventarc_message_bus: traffic
  google_eventarc_pipeline: traffic
  google_eventarc_trigger: traffic
  google_filestore_backup: data
  google_filestore_instance: data
  google_filestore_snapshot: data
  google_firebase_ai_logic_config: stateless
  google_firebase_ai_logic_prompt_template: stateless
  google_firebase_ai_logic_prompt_template_lock: stateless
  google_firebase_android_app: traffic
  google_firebase_app_check_app_attest_config: access
  google_firebase_app_check_debug_token: access
  google_firebase_app_check_device_check_config: access
  google_firebase_app_check_play_integrity_config: access
  google_firebase_app_check_recaptcha_enterprise_config: access
  google_firebase_app_check_recaptcha_v3_config: access
  google_firebase_app_check_resource_policy: access
  google_firebase_app_check_service_config: access
  google_firebase_app_hosting_backend: traffic
  google_firebase_app_hosting_build: stateless
  google_firebase_app_hosting_default_domain: traffic
  google_firebase_app_hosting_domain: traffic
  google_firebase_app_hosting_traffic: traffic
  google_firebase_apple_app: traffic
  google_firebase_data_connect_service: traffic
  google_firebase_database_instance: data
  google_firebase_extensions_instance: stateless
  google_firebase_hosting_channel: stateless
  google_firebase_hosting_custom_domain: traffic
  google_firebase_hosting_release: stateless
  google_firebase_hosting_site: traffic
  google_firebase_hosting_version: stateless
  google_firebase_project: stateless
  google_firebase_project_location: stateless
  google_firebase_remote_config_remote_config: stateless
  google_firebase_storage_bucket: traffic
  google_firebase_storage_default_bucket: traffic
  google_firebase_web_app: traffic
  google_firebaserules_release: access
  google_firebaserules_ruleset: access
  google_firestore_backup_schedule: stateless
  google_firestore_change_stream: data
  google_firestore_database: data
  google_firestore_document: data
  google_firestore_field: stateless
  google_firestore_index: traffic
  google_firestore_user_creds: access
  google_folder: data
  google_folder_access_approval_settings: access
  google_folder_iam_audit_config: access
  google_folder_iam_binding: access
  google_folder_iam_member: access
  google_folder_iam_policy: access
  google_folder_organization_policy: access
  google_folder_service_identity: stateless
  google_game_services_game_server_cluster: traffic
  google_game_services_game_server_config: stateless
  google_game_services_game_server_deployment: traffic
  google_game_services_game_server_deployment_rollout: traffic
  google_game_services_realm: traffic
  google_gemini_code_repository_index: stateless
  google_gemini_code_tools_setting: stateless
  google_gemini_code_tools_setting_binding: stateless
  google_gemini_data_sharing_with_google_setting: stateless
  google_gemini_data_sharing_with_google_setting_binding: stateless
  google_gemini_gemini_gcp_enablement_setting: stateless
  google_gemini_gemini_gcp_enablement_setting_binding: stateless
  google_gemini_logging_setting: stateless
  google_gemini_logging_setting_binding: stateless
  google_gemini_release_channel_setting: stateless
  google_gemini_release_channel_setting_binding: stateless
  google_gemini_repository_group: stateless
  google_gemini_repository_group_iam_binding: access
  google_gemini_repository_group_iam_member: access
  google_gemini_repository_group_iam_policy: access
  google_gke_backup_backup_channel: stateless
  google_gke_backup_backup_plan: data
  google_gke_backup_backup_plan_iam_binding: access
  google_gke_backup_backup_plan_iam_member: access
  google_gke_backup_backup_plan_iam_policy: access
  google_gke_backup_restore_channel: stateless
  google_gke_backup_restore_plan: stateless
  google_gke_backup_restore_plan_iam_binding: access
  google_gke_backup_restore_plan_iam_member: access
  google_gke_backup_restore_plan_iam_policy: access
  google_gke_hub_feature: stateless
  google_gke_hub_feature_iam_binding: access
  google_gke_hub_feature_iam_member: access
  google_gke_hub_feature_iam_policy: access
  google_gke_hub_feature_membership: access
  google_gke_hub_fleet: stateless
  google_gke_hub_membership: stateless
  google_gke_hub_membership_binding: access
  google_gke_hub_membership_iam_binding: access
  google_gke_hub_membership_iam_member: access
  google_gke_hub_membership_iam_policy: access
  google_gke_hub_membership_rbac_role_binding: access
  google_gke_hub_namespace: data
  google_gke_hub_rollout_sequence: stateless
  google_gke_hub_scope: access
  google_gke_hub_scope_iam_binding: access
  google_gke_hub_scope_iam_member: access
  google_gke_hub_scope_iam_policy: access
  google_gke_hub_scope_rbac_role_binding: access
  google_gkeonprem_bare_metal_admin_cluster: traffic
  google_gkeonprem_bare_metal_cluster: traffic
  google_gkeonprem_bare_metal_node_pool: traffic
  google_gkeonprem_vmware_admin_cluster: traffic
  google_gkeonprem_vmware_cluster: traffic
  google_gkeonprem_vmware_node_pool: traffic
  google_healthcare_consent_store: data
  google_healthcare_consent_store_iam_binding: access
  google_healthcare_consent_store_iam_member: access
  google_healthcare_consent_store_iam_policy: access
  google_healthcare_dataset: data
  google_healthcare_dataset_iam_binding: access
  google_healthcare_dataset_iam_member: access
  google_healthcare_dataset_iam_policy: access
  google_healthcare_dicom_store: data
  google_healthcare_dicom_store_iam_binding: access
  google_healthcare_dicom_store_iam_member: access
  google_healthcare_dicom_store_iam_policy: access
  google_healthcare_fhir_store: data
  google_healthcare_fhir_store_iam_binding: access
  google_healthcare_fhir_store_iam_member: access
  google_healthcare_fhir_store_iam_policy: access
  google_healthcare_hl7_v2_store: data
  google_healthcare_hl7_v2_store_iam_binding: access
  google_healthcare_hl7_v2_store_iam_member: access
  google_healthcare_hl7_v2_store_iam_policy: access
  google_healthcare_pipeline_job: stateless
  google_healthcare_workspace: data
  google_hypercomputecluster_cluster: data
  google_iam_access_boundary_policy: access
  google_iam_deny_policy: access
  google_iam_folder_access_policy: access
  google_iam_folders_policy_binding: access
  google_iam_oauth_client: access
  google_iam_oauth_client_credential: access
  google_iam_organization_access_policy: access
  google_iam_organizations_policy_binding: access
  google_iam_principal_access_boundary_policy: access
  google_iam_project_access_policy: access
  google_iam_projects_policy_binding: access
  google_iam_workforce_pool: access
  google_iam_workforce_pool_iam_binding: access
  google_iam_workforce_pool_iam_member: access
  google_iam_workforce_pool_iam_policy: access
  google_iam_workforce_pool_provider: access
  google_iam_workforce_pool_provider_key: access
  google_iam_workforce_pool_provider_scim_tenant: access
  google_iam_workforce_pool_provider_scim_token: access
  google_iam_workload_identity_pool: access
  google_iam_workload_identity_pool_iam_binding: access
  google_iam_workload_identity_pool_iam_member: access
  google_iam_workload_identity_pool_iam_policy: access
  google_iam_workload_identity_pool_managed_identity: access
  google_iam_workload_identity_pool_namespace: access
  google_iam_workload_identity_pool_provider: access
  google_iap_agent_registry_agent_iam_binding: access
  google_iap_agent_registry_agent_iam_member: access
  google_iap_agent_registry_agent_iam_policy: access
  google_iap_agent_registry_endpoint_iam_binding: access
  google_iap_agent_registry_endpoint_iam_member: access
  google_iap_agent_registry_endpoint_iam_policy: access
  google_iap_agent_registry_iam_binding: access
  google_iap_agent_registry_iam_member: access
  google_iap_agent_registry_iam_policy: access
  google_iap_agent_registry_mcp_server_iam_binding: access
  google_iap_agent_registry_mcp_server_iam_member: access
  google_iap_agent_registry_mcp_server_iam_policy: access
  google_iap_app_engine_service_iam_binding: access
  google_iap_app_engine_service_iam_member: access
  google_iap_app_engine_service_iam_policy: access
  google_iap_app_engine_version_iam_binding: access
  google_iap_app_engine_version_iam_member: access
  google_iap_app_engine_version_iam_policy: access
  google_iap_brand: access
  google_iap_client: access
  google_iap_location_web_iam_binding: access
  google_iap_location_web_iam_member: access
  google_iap_location_web_iam_policy: access
  google_iap_settings: access
  google_iap_tunnel_dest_group: access
  google_iap_tunnel_dest_group_iam_binding: access
  google_iap_tunnel_dest_group_iam_member: access
  google_iap_tunnel_dest_group_iam_policy: access
  google_iap_tunnel_iam_binding: access
  google_iap_tunnel_iam_member: access
  google_iap_tunnel_iam_policy: access
  google_iap_tunnel_instance_iam_binding: access
  google_iap_tunnel_instance_iam_member: access
  google_iap_tunnel_instance_iam_policy: access
  google_iap_web_backend_service_iam_binding: access
  google_iap_web_backend_service_iam_member: access
  google_iap_web_backend_service_iam_policy: access
  google_iap_web_cloud_run_service_iam_binding: access
  google_iap_web_cloud_run_service_iam_member: access
  google_iap_web_cloud_run_service_iam_policy: access
  google_iap_web_forwarding_rule_service_iam_binding: access
  google_iap_web_forwarding_rule_service_iam_member: access
  google_iap_web_forwarding_rule_service_iam_policy: access
  google_iap_web_iam_binding: access
  google_iap_web_iam_member: access
  google_iap_web_iam_policy: access
  google_iap_web_region_backend_service_iam_binding: access
  google_iap_web_region_backend_service_iam_member: access
  google_iap_web_region_backend_service_iam_policy: access
  google_iap_web_region_forwarding_rule_service_iam_binding: access
  google_iap_web_region_forwarding_rule_service_iam_member: access
  google_iap_web_region_forwarding_rule_service_iam_policy: access
  google_iap_web_type_app_engine_iam_binding: access
  google_iap_web_type_app_engine_iam_member: access
  google_iap_web_type_app_engine_iam_policy: access
  google_iap_web_type_compute_iam_binding: access
  google_iap_web_type_compute_iam_member: access
  google_iap_web_type_compute_iam_policy: access
  google_identity_platform_config: access
  google_identity_platform_default_supported_idp_config: access
  google_identity_platform_inbound_saml_config: access
  google_identity_platform_oauth_idp_config: access
  google_identity_platform_project_default_config: access
  google_identity_platform_tenant: data
  google_identity_platform_tenant_default_supported_idp_config: access
  google_identity_platform_tenant_inbound_saml_config: access
  google_identity_platform_tenant_oauth_idp_config: access
  google_integration_connectors_connection: traffic
  google_integration_connectors_endpoint_attachment: traffic
  google_integration_connectors_managed_zone: traffic
  google_integrations_auth_config: access
  google_integrations_client: data
  google_kms_autokey_config: stateless
  google_kms_crypto_key: data
  google_kms_crypto_key_iam_binding: access
  google_kms_crypto_key_iam_member: access
  google_kms_crypto_key_iam_policy: access
  google_kms_crypto_key_version: data
  google_kms_ekm_connection: access
  google_kms_ekm_connection_iam_binding: access
  google_kms_ekm_connection_iam_member: access
  google_kms_ekm_connection_iam_policy: access
  google_kms_folder_kaj_policy_config: stateless
  google_kms_key_handle: stateless
  google_kms_key_ring: data
  google_kms_key_ring_iam_binding: access
  google_kms_key_ring_iam_member: access
  google_kms_key_ring_iam_policy: access
  google_kms_key_ring_import_job: stateless
  google_kms_organization_kaj_policy_config: stateless
  google_kms_project_autokey_config: stateless
  google_kms_project_kaj_policy_config: stateless
  google_kms_secret_ciphertext: stateless
  google_license_manager_configuration: stateless
  google_logging_billing_account_bucket_config: data
  google_logging_billing_account_exclusion: stateless
  google_logging_billing_account_sink: access
  google_logging_folder_bucket_config: data
  google_logging_folder_exclusion: stateless
  google_logging_folder_settings: stateless
  google_logging_folder_sink: access
  google_logging_linked_dataset: stateless
  google_logging_log_scope: stateless
  google_logging_log_view: access
  google_logging_log_view_iam_binding: access
  google_logging_log_view_iam_member: access
  google_logging_log_view_iam_policy: access
  google_logging_metric: stateless
  google_logging_organization_bucket_config: data
  google_logging_organization_exclusion: stateless
  google_logging_organization_settings: stateless
  google_logging_organization_sink: access
  google_logging_project_bucket_config: data
  google_logging_project_exclusion: stateless
  google_logging_project_sink: access
  google_logging_saved_query: stateless
  google_looker_instance: data
  google_lustre_instance: data
  google_managed_kafka_acl: access
  google_managed_kafka_cluster: data
  google_managed_kafka_connect_cluster: traffic
  google_managed_kafka_connector: traffic
  google_managed_kafka_topic: data
  google_memcache_instance: data
  google_memorystore_acl_policy: access
  google_memorystore_instance: data
  google_memorystore_instance_desired_user_created_endpoints: traffic
  google_migration_center_assets_export_job: stateless
  google_migration_center_discovery_client: stateless
  google_migration_center_group: stateless
  google_migration_center_import_data_file: stateless
  google_migration_center_import_job: stateless
  google_migration_center_preference_set: stateless
  google_migration_center_report: stateless
  google_migration_center_report_config: stateless
  google_migration_center_settings: stateless
  google_migration_center_source: stateless
  google_ml_engine_model: data
  google_model_armor_floorsetting: access
  google_model_armor_template: access
  google_monitoring_alert_policy: stateless
  google_monitoring_custom_service: stateless
  google_monitoring_dashboard: stateless
  google_monitoring_group: stateless
  google_monitoring_metric_descriptor: data
  google_monitoring_monitored_project: stateless
  google_monitoring_notification_channel: stateless
  google_monitoring_service: stateless
  google_monitoring_slo: stateless
  google_monitoring_uptime_check_config: stateless
  google_netapp_active_directory: access
  google_netapp_backup: data
  google_netapp_backup_policy: stateless
  google_netapp_backup_vault: data
  google_netapp_host_group: access
  google_netapp_kmsconfig: data
  google_netapp_storage_pool: data
  google_netapp_volume: data
  google_netapp_volume_quota_rule: stateless
  google_netapp_volume_replication: traffic
  google_netapp_volume_snapshot: data
  google_network_connectivity_destination: stateless
  google_network_connectivity_gateway_advertised_route: traffic
  google_network_connectivity_group: traffic
  google_network_connectivity_hub: traffic
  google_network_connectivity_hub_iam_binding: access
  google_network_connectivity_hub_iam_member: access
  google_network_connectivity_hub_iam_policy: access
  google_network_connectivity_internal_range: stateless
  google_network_connectivity_multicloud_data_transfer_config: stateless
  google_network_connectivity_policy_based_route: traffic
  google_network_connectivity_regional_endpoint: traffic
  google_network_connectivity_service_connection_policy: traffic
  google_network_connectivity_spoke: traffic
  google_network_connectivity_transport: traffic
  google_network_management_connectivity_test: stateless
  google_network_management_organization_vpc_flow_logs_config: access
  google_network_management_vpc_flow_logs_config: access
  google_network_security_address_group: traffic
  google_network_security_address_group_iam_binding: access
  google_network_security_address_group_iam_member: access
  google_network_security_address_group_iam_policy: access
  google_network_security_authorization_policy: traffic
  google_network_security_authz_policy: traffic
  google_network_security_backend_authentication_config: traffic
  google_network_security_client_tls_policy: traffic
  google_network_security_dns_threat_detector: access
  google_network_security_firewall_endpoint: traffic
  google_network_security_firewall_endpoint_association: traffic
  google_network_security_gateway_security_policy: traffic
  google_network_security_gateway_security_policy_rule: traffic
  google_network_security_intercept_deployment: traffic
  google_network_security_intercept_deployment_group: traffic
  google_network_security_intercept_endpoint_group: traffic
  google_network_security_intercept_endpoint_group_association: traffic
  google_network_security_mirroring_deployment: stateless
  google_network_security_mirroring_deployment_group: stateless
  google_network_security_mirroring_endpoint: stateless
  google_network_security_mirroring_endpoint_group: stateless
  google_network_security_mirroring_endpoint_group_association: stateless
  google_network_security_sac_attachment: traffic
  google_network_security_sac_realm: traffic
  google_network_security_security_profile: traffic
  google_network_security_security_profile_group: traffic
  google_network_security_server_tls_policy: traffic
  google_network_security_tls_inspection_policy: traffic
  google_network_security_ull_mirroring_collector: stateless
  google_network_security_ull_mirroring_collector_rule: stateless
  google_network_security_ull_mirroring_engine: stateless
  google_network_security_url_lists: traffic
  google_network_services_agent_gateway: traffic
  google_network_services_authz_extension: traffic
  google_network_services_edge_cache_keyset: traffic
  google_network_services_edge_cache_origin: traffic
  google_network_services_edge_cache_service: traffic
  google_network_services_endpoint_policy: traffic
  google_network_services_gateway: traffic
  google_network_services_grpc_route: traffic
  google_network_services_http_route: traffic
  google_network_services_lb_edge_extension: traffic
  google_network_services_lb_route_extension: traffic
  google_network_services_lb_traffic_extension: traffic
  google_network_services_mesh: traffic
  google_network_services_multicast_consumer_association: traffic
  google_network_services_multicast_domain: traffic
  google_network_services_multicast_domain_activation: traffic
  google_network_services_multicast_domain_group: traffic
  google_network_services_multicast_group_consumer_activation: traffic
  google_network_services_multicast_group_producer_activation: traffic
  google_network_services_multicast_group_range: traffic
  google_network_services_multicast_group_range_activation: traffic
  google_network_services_multicast_producer_association: traffic
  google_network_services_service_binding: traffic
  google_network_services_service_lb_policies: stateless
  google_network_services_tcp_route: traffic
  google_network_services_tls_route: traffic
  google_network_services_wasm_plugin: traffic
  google_notebooks_environment: stateless
  google_notebooks_instance: data
  google_notebooks_instance_iam_binding: access
  google_notebooks_instance_iam_member: access
  google_notebooks_instance_iam_policy: access
  google_notebooks_location: stateless
  google_notebooks_runtime: data
  google_notebooks_runtime_iam_binding: access
  google_notebooks_runtime_iam_member: access
  google_notebooks_runtime_iam_policy: access
  google_observability_folder_settings: stateless
  google_observability_organization_settings: stateless
  google_observability_project_settings: stateless
  google_observability_trace_scope: stateless
  google_oracle_database_autonomous_database: data
  google_oracle_database_cloud_exadata_infrastructure: data
  google_oracle_database_cloud_exadata_infrastructure_exascale_config: stateless
  google_oracle_database_cloud_vm_cluster: data
  google_oracle_database_db_system: data
  google_oracle_database_exadb_vm_cluster: data
  google_oracle_database_exascale_db_storage_vault: data
  google_oracle_database_goldengate_connection: stateless
  google_oracle_database_goldengate_connection_assignment: stateless
  google_oracle_database_goldengate_deployment: data
  google_oracle_database_odb_network: traffic
  google_oracle_database_odb_subnet: traffic
  google_org_policy_custom_constraint: access
  google_org_policy_policy: access
  google_organization_access_approval_settings: access
  google_organization_iam_audit_config: access
  google_organization_iam_binding: access
  google_organization_iam_custom_role: access
  google_organization_iam_member: access
  google_organization_iam_policy: access
  google_organization_policy: access
  google_organization_service_identity: stateless
  google_os_config_guest_policies: stateless
  google_os_config_os_policy_assignment: stateless
  google_os_config_patch_deployment: stateless
  google_os_config_v2_policy_orchestrator: stateless
  google_os_config_v2_policy_orchestrator_for_folder: stateless
  google_os_config_v2_policy_orchestrator_for_organization: stateless
  google_os_login_ssh_public_key: access
  google_parallelstore_instance: data
  google_parameter_manager_parameter: data
  google_parameter_manager_parameter_version: data
  google_parameter_manager_regional_parameter: data
  google_parameter_manager_regional_parameter_version: data
  google_privateca_ca_pool: data
  google_privateca_ca_pool_iam_binding: access
  google_privateca_ca_pool_iam_member: access
  google_privateca_ca_pool_iam_policy: access
  google_privateca_certificate: traffic
  google_privateca_certificate_authority: data
  google_privateca_certificate_template: stateless
  google_privateca_certificate_template_iam_binding: access
  google_privateca_certificate_template_iam_member: access
  google_privateca_certificate_template_iam_policy: access
  google_privileged_access_manager_entitlement: access
  google_privileged_access_manager_settings: access
  google_project: data
  google_project_access_approval_settings: access
  google_project_default_service_accounts: access
  google_project_iam_audit_config: access
  google_project_iam_binding: access
  google_project_iam_custom_role: access
  google_project_iam_member: access
  google_project_iam_member_remove: access
  google_project_iam_policy: access
  google_project_organization_policy: access
  google_project_service: stateless
  google_project_service_identity: stateless
  google_project_usage_export_bucket: stateless
  google_public_ca_external_account_key: access
  google_pubsub_lite_reservation: stateless
  google_pubsub_lite_subscription: data
  google_pubsub_lite_topic: data
  google_pubsub_schema: stateless
  google_pubsub_schema_iam_binding: access
  google_pubsub_schema_iam_member: access
  google_pubsub_schema_iam_policy: access
  google_pubsub_subscription: data
  google_pubsub_subscription_iam_binding: access
  google_pubsub_subscription_iam_member: access
  google_pubsub_subscription_iam_policy: access
  google_pubsub_topic: data
  google_pubsub_topic_iam_binding: access
  google_pubsub_topic_iam_member: access
  google_pubsub_topic_iam_policy: access
  google_recaptcha_enterprise_key: traffic
  google_redis_cluster: data
  google_redis_cluster_acl_policy: access
  google_redis_cluster_user_created_connections: traffic
  google_redis_instance: data
  google_resource_manager_capability: stateless
  google_resource_manager_lien: access
  google_runtimeconfig_config: data
  google_runtimeconfig_config_iam_binding: access
  google_runtimeconfig_config_iam_member: access
  google_runtimeconfig_config_iam_policy: access
  google_runtimeconfig_variable: stateless
  google_saas_runtime_release: stateless
  google_saas_runtime_rollout_kind: stateless
  google_saas_runtime_saas: stateless
  google_saas_runtime_tenant: stateless
  google_saas_runtime_unit: traffic
  google_saas_runtime_unit_kind: stateless
  google_saas_runtime_unit_operation: stateless
  google_scc_event_threat_detection_custom_module: access
  google_scc_folder_custom_module: access
  google_scc_folder_notification_config: access
  google_scc_folder_scc_big_query_export: stateless
  google_scc_management_folder_security_health_analytics_custom_module: access
  google_scc_management_organization_event_threat_detection_custom_module: access
  google_scc_management_organization_security_health_analytics_custom_module: access
  google_scc_management_project_security_health_analytics_custom_module: access
  google_scc_mute_config: stateless
  google_scc_notification_config: access
  google_scc_organization_custom_module: access
  google_scc_organization_scc_big_query_export: stateless
  google_scc_project_custom_module: access
  google_scc_project_notification_config: access
  google_scc_project_scc_big_query_export: stateless
  google_scc_source: stateless
  google_scc_source_iam_binding: access
  google_scc_source_iam_member: access
  google_scc_source_iam_policy: access
  google_scc_v2_folder_mute_config: stateless
  google_scc_v2_folder_notification_config: access
  google_scc_v2_folder_scc_big_query_export: stateless
  google_scc_v2_organization_mute_config: stateless
  google_scc_v2_organization_notification_config: access
  google_scc_v2_organization_scc_big_query_export: stateless
  google_scc_v2_organization_scc_big_query_exports: stateless
  google_scc_v2_organization_source: stateless
  google_scc_v2_organization_source_iam_binding: access
  google_scc_v2_organization_source_iam_member: access
  google_scc_v2_organization_source_iam_policy: access
  google_scc_v2_project_mute_config: stateless
  google_scc_v2_project_notification_config: access
  google_scc_v2_project_scc_big_query_export: stateless
  google_secret_manager_regional_secret: data
  google_secret_manager_regional_secret_iam_binding: access
  google_secret_manager_regional_secret_iam_member: access
  google_secret_manager_regional_secret_iam_policy: access
  google_secret_manager_regional_secret_version: data
  google_secret_manager_secret: data
  google_secret_manager_secret_iam_binding: access
  google_secret_manager_secret_iam_member: access
  google_secret_manager_secret_iam_policy: access
  google_secret_manager_secret_version: data
  google_secure_source_manager_branch_rule: access
  google_secure_source_manager_hook: stateless
  google_secure_source_manager_instance: data
  google_secure_source_manager_instance_iam_binding: access
  google_secure_source_manager_instance_iam_member: access
  google_secure_source_manager_instance_iam_policy: access
  google_secure_source_manager_repository: data
  google_secure_source_manager_repository_iam_binding: access
  google_secure_source_manager_repository_iam_member: access
  google_secure_source_manager_repository_iam_policy: access
  google_security_scanner_scan_config: stateless
  google_securityposture_posture: access
  google_securityposture_posture_deployment: access
  google_service_account: access
  google_service_account_iam_binding: access
  google_service_account_iam_member: access
  google_service_account_iam_policy: access
  google_service_account_key: access
  google_service_directory_endpoint: traffic
  google_service_directory_namespace: traffic
  google_service_directory_namespace_iam_binding: access
  google_service_directory_namespace_iam_member: access
  google_service_directory_namespace_iam_policy: access
  google_service_directory_service: traffic
  google_service_directory_service_iam_binding: access
  google_service_directory_service_iam_member: access
  google_service_directory_service_iam_policy: access
  google_service_networking_connection: traffic
  google_service_networking_peered_dns_domain: traffic
  google_service_networking_vpc_service_controls: access
  google_service_usage_consumer_quota_override: stateless
  google_site_verification_owner: access
  google_site_verification_web_resource: access
  google_sourcerepo_repository: data
  google_sourcerepo_repository_iam_binding: access
  google_sourcerepo_repository_iam_member: access
  google_sourcerepo_repository_iam_policy: access
  google_spanner_backup_schedule: stateless
  google_spanner_database: data
  google_spanner_database_iam_binding: access
  google_spanner_database_iam_member: access
  google_spanner_database_iam_policy: access
  google_spanner_instance: data
  google_spanner_instance_config: stateless
  google_spanner_instance_iam_binding: access
  google_spanner_instance_iam_member: access
  google_spanner_instance_iam_policy: access
  google_spanner_instance_partition: data
  google_sql_database: data
  google_sql_database_instance: data
  google_sql_provision_script: stateless
  google_sql_source_representation_instance: stateless
  google_sql_ssl_cert: access
  google_sql_user: access
  google_storage_anywhere_cache: stateless
  google_storage_batch_operations_job: stateless
  google_storage_bucket: data
  google_storage_bucket_access_control: access
  google_storage_bucket_acl: access
  google_storage_bucket_iam_binding: access
  google_storage_bucket_iam_member: access
  google_storage_bucket_iam_policy: access
  google_storage_bucket_object: data
  google_storage_control_folder_intelligence_config: stateless
  google_storage_control_organization_intelligence_config: stateless
  google_storage_control_project_intelligence_config: stateless
  google_storage_default_object_access_control: access
  google_storage_default_object_acl: access
  google_storage_folder: data
  google_storage_hmac_key: access
  google_storage_insights_dataset_config: stateless
  google_storage_insights_report_config: stateless
  google_storage_managed_folder: data
  google_storage_managed_folder_iam_binding: access
  google_storage_managed_folder_iam_member: access
  google_storage_managed_folder_iam_policy: access
  google_storage_notification: traffic
  google_storage_object_access_control: access
  google_storage_object_acl: access
  google_storage_transfer_agent_pool: stateless
  google_storage_transfer_job: stateless
  google_tags_location_tag_binding: stateless
  google_tags_tag_binding: stateless
  google_tags_tag_binding_collection: stateless
  google_tags_tag_key: stateless
  google_tags_tag_key_iam_binding: access
  google_tags_tag_key_iam_member: access
  google_tags_tag_key_iam_policy: access
  google_tags_tag_value: stateless
  google_tags_tag_value_iam_binding: access
  google_tags_tag_value_iam_member: access
  google_tags_tag_value_iam_policy: access
  google_tpu_node: data
  google_tpu_v2_queued_resource: stateless
  google_tpu_v2_vm: data
  google_transcoder_job: stateless
  google_transcoder_job_template: stateless
  google_vector_search_collection: data
  google_vector_search_data_object: data
  google_vector_search_index: data
  google_vertex_ai_agent_anomaly_detection_scope: access
  google_vertex_ai_cache_config: stateless
  google_vertex_ai_dataset: data
  google_vertex_ai_deployment_resource_pool: traffic
  google_vertex_ai_endpoint: traffic
  google_vertex_ai_endpoint_iam_binding: access
  google_vertex_ai_endpoint_iam_member: access
  google_vertex_ai_endpoint_iam_policy: access
  google_vertex_ai_endpoint_with_model_garden_deployment: traffic
  google_vertex_ai_evaluation_metric: stateless
  google_vertex_ai_feature_group: stateless
  google_vertex_ai_feature_group_feature: stateless
  google_vertex_ai_feature_group_iam_binding: access
  google_vertex_ai_feature_group_iam_member: access
  google_vertex_ai_feature_group_iam_policy: access
  google_vertex_ai_feature_online_store: data
  google_vertex_ai_feature_online_store_featureview: data
  google_vertex_ai_feature_online_store_featureview_iam_binding: access
  google_vertex_ai_feature_online_store_featureview_iam_member: access
  google_vertex_ai_feature_online_store_featureview_iam_policy: access
  google_vertex_ai_feature_online_store_iam_binding: access
  google_vertex_ai_feature_online_store_iam_member: access
  google_vertex_ai_feature_online_store_iam_policy: access
  google_vertex_ai_featurestore: data
  google_vertex_ai_featurestore_entitytype: data
  google_vertex_ai_featurestore_entitytype_feature: data
  google_vertex_ai_featurestore_entitytype_iam_binding: access
  google_vertex_ai_featurestore_entitytype_iam_member: access
  google_vertex_ai_featurestore_entitytype_iam_policy: access
  google_vertex_ai_featurestore_iam_binding: access
  google_vertex_ai_featurestore_iam_member: access
  google_vertex_ai_featurestore_iam_policy: access
  google_vertex_ai_index: data
  google_vertex_ai_index_endpoint: traffic
  google_vertex_ai_index_endpoint_deployed_index: traffic
  google_vertex_ai_metadata_store: data
  google_vertex_ai_model_garden_enable_model: stateless
  google_vertex_ai_persistent_resource: stateless
  google_vertex_ai_rag_engine_config: data
  google_vertex_ai_reasoning_engine: traffic
  google_vertex_ai_reasoning_engine_iam_binding: access
  google_vertex_ai_reasoning_engine_iam_member: access
  google_vertex_ai_reasoning_engine_iam_policy: access
  google_vertex_ai_schedule: stateless
  google_vertex_ai_semantic_governance_policy_engine: access
  google_vertex_ai_tensorboard: data
  google_vertex_ai_tensorboard_experiment: data
  google_vertex_ai_tensorboard_run: data
  google_vmwareengine_cluster: data
  google_vmwareengine_datastore: data
  google_vmwareengine_external_access_rule: traffic
  google_vmwareengine_external_address: traffic
  google_vmwareengine_network: traffic
  google_vmwareengine_network_peering: traffic
  google_vmwareengine_network_policy: traffic
  google_vmwareengine_private_cloud: data
  google_vmwareengine_subnet: traffic
  google_vpc_access_connector: traffic
  google_workbench_instance: data
  google_workbench_instance_iam_binding: access
  google_workbench_instance_iam_member: access
  google_workbench_instance_iam_policy: access
  google_workflows_workflow: traffic
  google_workload_identity_service_agent: stateless
  google_workstations_workstation: data
  google_workstations_workstation_cluster: data
  google_workstations_workstation_config: data
  google_workstations_workstation_config_iam_binding: access
  google_workstations_workstation_config_iam_member: access
  google_workstations_workstation_config_iam_policy: access
  google_workstations_workstation_iam_binding: access
  google_workstations_workstation_iam_member: access
  google_workstations_workstation_iam_policy: access
lists:
  - types: [google_*_iam_audit_config]
    attributes: [audit_log_config]
    key: [log_type]
    example:
      type: google_project_iam_audit_config
      before: {audit_log_config: [{log_type: DATA_READ}, {log_type: DATA_WRITE}]}
      loss: {audit_log_config: [{log_type: DATA_READ}]}
      fine: {audit_log_config: [{log_type: DATA_WRITE}, {log_type: DATA_READ}, {log_type: ADMIN_READ}]}
  - types: [google_*_iam_binding]
    attributes: [members]
    example:
      type: google_project_iam_binding
      before: {members: ['user:a@example.com', 'user:b@example.com']}
      loss: {members: ['user:a@example.com']}
      fine: {members: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}
  - types: [google_*_iam_policy]
    attributes: [policy_data]
    shape: policy
    example:
      type: google_project_iam_policy
      before: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["domain:a.example","domain:b.example"]}]}'}
      loss: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["domain:a.example"]}]}'}
      fine: {policy_data: '{"bindings":[{"role":"roles/viewer","members":["domain:b.example","domain:a.example"]}]}'}
  - types: [google_access_context_manager_access_level]
    attributes: [basic.conditions.ip_subnetworks]
    example:
      before: {basic: [{conditions: [{ip_subnetworks: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {basic: [{conditions: [{ip_subnetworks: [10.0.1.0/24]}]}]}
      fine: {basic: [{conditions: [{ip_subnetworks: [10.0.0.0/16]}]}]}
  - types: [google_access_context_manager_access_level]
    attributes: [basic.conditions.members]
    example:
      before: {basic: [{conditions: [{members: ['user:a@example.com', 'user:b@example.com']}]}]}
      loss: {basic: [{conditions: [{members: ['user:a@example.com']}]}]}
      fine: {basic: [{conditions: [{members: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]}
  - types: [google_access_context_manager_access_level]
    attributes: [basic.conditions.regions]
    example:
      before: {basic: [{conditions: [{regions: [DE, FR]}]}]}
      loss: {basic: [{conditions: [{regions: [DE]}]}]}
      fine: {basic: [{conditions: [{regions: [FR, DE, US]}]}]}
  - types: [google_access_context_manager_access_level_condition]
    attributes: [ip_subnetworks]
    example:
      before: {ip_subnetworks: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {ip_subnetworks: [10.0.1.0/24]}
      fine: {ip_subnetworks: [10.0.0.0/16]}
  - types: [google_access_context_manager_access_level_condition]
    attributes: [members]
    example:
      before: {members: ['user:a@example.com', 'user:b@example.com']}
      loss: {members: ['user:a@example.com']}
      fine: {members: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}
  - types: [google_access_context_manager_access_levels]
    attributes: [access_levels]
    key: [name]
    example:
      before: {access_levels: [{title: Old, name: blue}, {title: Old, name: green}]}
      loss: {access_levels: [{title: Old, name: blue}]}
      fine: {access_levels: [{title: Old, name: blue}, {title: New, name: green}]}
  - types: [google_access_context_manager_access_levels]
    attributes: [access_levels.basic.conditions.ip_subnetworks]
    example:
      before: {access_levels: [{basic: [{conditions: [{ip_subnetworks: [10.0.1.0/24, 10.0.2.0/24]}]}]}]}
      loss: {access_levels: [{basic: [{conditions: [{ip_subnetworks: [10.0.1.0/24]}]}]}]}
      fine: {access_levels: [{basic: [{conditions: [{ip_subnetworks: [10.0.0.0/16]}]}]}]}
  - types: [google_access_context_manager_access_levels]
    attributes: [access_levels.basic.conditions.members]
    example:
      before: {access_levels: [{basic: [{conditions: [{members: ['user:a@example.com', 'user:b@example.com']}]}]}]}
      loss: {access_levels: [{basic: [{conditions: [{members: ['user:a@example.com']}]}]}]}
      fine: {access_levels: [{basic: [{conditions: [{members: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]}]}
  - types: [google_access_context_manager_authorized_orgs_desc]
    attributes: [orgs]
    example:
      before: {orgs: [organizations/1, organizations/2]}
      loss: {orgs: [organizations/1]}
      fine: {orgs: [organizations/2, organizations/1, organizations/3]}
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.resources]
    example:
      before: {status: [{resources: [projects/1, projects/2]}]}
      loss: {status: [{resources: [projects/1]}]}
      fine: {status: [{resources: [projects/2, projects/1, projects/3]}]}
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.access_levels]
    example:
      before: {status: [{access_levels: [blue, green]}]}
      loss: {status: [{access_levels: [blue]}]}
      fine: {status: [{access_levels: [green, blue, red]}]}
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.restricted_services, status.vpc_accessible_services.allowed_services]
    example:
      before:
        status:
          - restricted_services: [storage.googleapis.com, bigquery.googleapis.com]
            vpc_accessible_services: [{allowed_services: [storage.googleapis.com, bigquery.googleapis.com]}]
      loss:
        status: [{restricted_services: [storage.googleapis.com], vpc_accessible_services: [{allowed_services: [storage.googleapis.com]}]}]
      fine:
        status:
          - restricted_services: [bigquery.googleapis.com, storage.googleapis.com, run.googleapis.com]
            vpc_accessible_services: [{allowed_services: [bigquery.googleapis.com, storage.googleapis.com, run.googleapis.com]}]
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.ingress_policies.ingress_from.identities, status.egress_policies.egress_from.identities]
    example:
      before:
        status:
          - ingress_policies: [{ingress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}]
            egress_policies: [{egress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}]
      loss:
        status:
          - ingress_policies: [{ingress_from: [{identities: ['user:a@example.com']}]}]
            egress_policies: [{egress_from: [{identities: ['user:a@example.com']}]}]
      fine:
        status:
          - ingress_policies: [{ingress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]
            egress_policies: [{egress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.ingress_policies.ingress_to.resources, status.egress_policies.egress_to.resources]
    example:
      before:
        status:
          - ingress_policies: [{ingress_to: [{resources: [projects/1, projects/2]}]}]
            egress_policies: [{egress_to: [{resources: [projects/1, projects/2]}]}]
      loss:
        status:
          - {ingress_policies: [{ingress_to: [{resources: [projects/1]}]}], egress_policies: [{egress_to: [{resources: [projects/1]}]}]}
      fine:
        status:
          - ingress_policies: [{ingress_to: [{resources: [projects/2, projects/1, projects/3]}]}]
            egress_policies: [{egress_to: [{resources: [projects/2, projects/1, projects/3]}]}]
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.ingress_policies.ingress_to.operations, status.egress_policies.egress_to.operations]
    key: [service_name]
    example:
      before:
        status:
          - ingress_policies:
              - {ingress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
            egress_policies:
              - {egress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
      loss:
        status:
          - ingress_policies: [{ingress_to: [{operations: [{service_name: storage.googleapis.com}]}]}]
            egress_policies: [{egress_to: [{operations: [{service_name: storage.googleapis.com}]}]}]
      fine:
        status:
          - ingress_policies:
              - ingress_to:
                  - operations:
                      - {service_name: bigquery.googleapis.com}
                      - {service_name: storage.googleapis.com}
                      - {service_name: run.googleapis.com}
            egress_policies:
              - egress_to:
                  - operations:
                      - {service_name: bigquery.googleapis.com}
                      - {service_name: storage.googleapis.com}
                      - {service_name: run.googleapis.com}
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.ingress_policies.ingress_from.sources]
    key: [resource, access_level]
    example:
      before: {status: [{ingress_policies: [{ingress_from: [{sources: [{resource: projects/1}, {resource: projects/2}]}]}]}]}
      loss: {status: [{ingress_policies: [{ingress_from: [{sources: [{resource: projects/1}]}]}]}]}
      fine:
        status:
          - {ingress_policies: [{ingress_from: [{sources: [{resource: projects/2}, {resource: projects/1}, {resource: projects/3}]}]}]}
  - types: [google_access_context_manager_service_perimeter_egress_policy]
    attributes: [egress_from.identities]
    example:
      before: {egress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}
      loss: {egress_from: [{identities: ['user:a@example.com']}]}
      fine: {egress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}
  - types: [google_access_context_manager_service_perimeter_egress_policy]
    attributes: [egress_from.sources]
    key: [resource, access_level]
    example:
      before: {egress_from: [{sources: [{resource: projects/1}, {resource: projects/2}]}]}
      loss: {egress_from: [{sources: [{resource: projects/1}]}]}
      fine: {egress_from: [{sources: [{resource: projects/2}, {resource: projects/1}, {resource: projects/3}]}]}
  - types: [google_access_context_manager_service_perimeter_egress_policy]
    attributes: [egress_to.resources]
    example:
      before: {egress_to: [{resources: [projects/1, projects/2]}]}
      loss: {egress_to: [{resources: [projects/1]}]}
      fine: {egress_to: [{resources: [projects/2, projects/1, projects/3]}]}
  - types: [google_access_context_manager_service_perimeter_egress_policy]
    attributes: [egress_to.operations]
    key: [service_name]
    example:
      before: {egress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
      loss: {egress_to: [{operations: [{service_name: storage.googleapis.com}]}]}
      fine:
        egress_to:
          - operations:
              - {service_name: bigquery.googleapis.com}
              - {service_name: storage.googleapis.com}
              - {service_name: run.googleapis.com}
  - types: [google_access_context_manager_service_perimeter_ingress_policy]
    attributes: [ingress_from.identities]
    example:
      before: {ingress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}
      loss: {ingress_from: [{identities: ['user:a@example.com']}]}
      fine: {ingress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}
  - types: [google_access_context_manager_service_perimeter_ingress_policy]
    attributes: [ingress_from.sources]
    key: [resource, access_level]
    example:
      before: {ingress_from: [{sources: [{resource: projects/1}, {resource: projects/2}]}]}
      loss: {ingress_from: [{sources: [{resource: projects/1}]}]}
      fine: {ingress_from: [{sources: [{resource: projects/2}, {resource: projects/1}, {resource: projects/3}]}]}
  - types: [google_access_context_manager_service_perimeter_ingress_policy]
    attributes: [ingress_to.resources]
    example:
      before: {ingress_to: [{resources: [projects/1, projects/2]}]}
      loss: {ingress_to: [{resources: [projects/1]}]}
      fine: {ingress_to: [{resources: [projects/2, projects/1, projects/3]}]}
  - types: [google_access_context_manager_service_perimeter_ingress_policy]
    attributes: [ingress_to.operations]
    key: [service_name]
    example:
      before: {ingress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
      loss: {ingress_to: [{operations: [{service_name: storage.googleapis.com}]}]}
      fine:
        ingress_to:
          - operations:
              - {service_name: bigquery.googleapis.com}
              - {service_name: storage.googleapis.com}
              - {service_name: run.googleapis.com}
  - types: [google_access_context_manager_service_perimeters]
    attributes: [service_perimeters]
    key: [name]
    example:
      before: {service_perimeters: [{title: Old, name: blue}, {title: Old, name: green}]}
      loss: {service_perimeters: [{title: Old, name: blue}]}
      fine: {service_perimeters: [{title: Old, name: blue}, {title: New, name: green}]}
  - types: [google_access_context_manager_service_perimeters]
    attributes: [service_perimeters.status.resources]
    example:
      before: {service_perimeters: [{status: [{resources: [projects/1, projects/2]}]}]}
      loss: {service_perimeters: [{status: [{resources: [projects/1]}]}]}
      fine: {service_perimeters: [{status: [{resources: [projects/2, projects/1, projects/3]}]}]}
  - types: [google_access_context_manager_service_perimeters]
    attributes: [service_perimeters.status.access_levels]
    example:
      before: {service_perimeters: [{status: [{access_levels: [blue, green]}]}]}
      loss: {service_perimeters: [{status: [{access_levels: [blue]}]}]}
      fine: {service_perimeters: [{status: [{access_levels: [green, blue, red]}]}]}
  - types: [google_access_context_manager_service_perimeters]
    attributes: [service_perimeters.status.restricted_services, service_perimeters.status.vpc_accessible_services.allowed_services]
    example:
      before:
        service_perimeters:
          - status:
              - restricted_services: [storage.googleapis.com, bigquery.googleapis.com]
                vpc_accessible_services: [{allowed_services: [storage.googleapis.com, bigquery.googleapis.com]}]
      loss:
        service_perimeters:
          - status:
              - {restricted_services: [storage.googleapis.com], vpc_accessible_services: [{allowed_services: [storage.googleapis.com]}]}
      fine:
        service_perimeters:
          - status:
              - restricted_services: [bigquery.googleapis.com, storage.googleapis.com, run.googleapis.com]
                vpc_accessible_services: [{allowed_services: [bigquery.googleapis.com, storage.googleapis.com, run.googleapis.com]}]
  - types: [google_access_context_manager_service_perimeters]
    attributes:
      - service_perimeters.status.ingress_policies.ingress_from.identities
      - service_perimeters.status.egress_policies.egress_from.identities
    example:
      before:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}]
                egress_policies: [{egress_from: [{identities: ['user:a@example.com', 'user:b@example.com']}]}]
      loss:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_from: [{identities: ['user:a@example.com']}]}]
                egress_policies: [{egress_from: [{identities: ['user:a@example.com']}]}]
      fine:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]
                egress_policies: [{egress_from: [{identities: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}]
  - types: [google_access_context_manager_service_perimeters]
    attributes:
      - service_perimeters.status.ingress_policies.ingress_to.resources
      - service_perimeters.status.egress_policies.egress_to.resources
    example:
      before:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_to: [{resources: [projects/1, projects/2]}]}]
                egress_policies: [{egress_to: [{resources: [projects/1, projects/2]}]}]
      loss:
        service_perimeters:
          - status:
              - {ingress_policies: [{ingress_to: [{resources: [projects/1]}]}], egress_policies: [{egress_to: [{resources: [projects/1]}]}]}
      fine:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_to: [{resources: [projects/2, projects/1, projects/3]}]}]
                egress_policies: [{egress_to: [{resources: [projects/2, projects/1, projects/3]}]}]
  - types: [google_access_context_manager_service_perimeters]
    attributes:
      - service_perimeters.status.ingress_policies.ingress_to.operations
      - service_perimeters.status.egress_policies.egress_to.operations
    key: [service_name]
    example:
      before:
        service_perimeters:
          - status:
              - ingress_policies:
                  - {ingress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
                egress_policies:
                  - {egress_to: [{operations: [{service_name: storage.googleapis.com}, {service_name: bigquery.googleapis.com}]}]}
      loss:
        service_perimeters:
          - status:
              - ingress_policies: [{ingress_to: [{operations: [{service_name: storage.googleapis.com}]}]}]
                egress_policies: [{egress_to: [{operations: [{service_name: storage.googleapis.com}]}]}]
      fine:
        service_perimeters:
          - status:
              - ingress_policies:
                  - ingress_to:
                      - operations:
                          - {service_name: bigquery.googleapis.com}
                          - {service_name: storage.googleapis.com}
                          - {service_name: run.googleapis.com}
                egress_policies:
                  - egress_to:
                      - operations:
                          - {service_name: bigquery.googleapis.com}
                          - {service_name: storage.googleapis.com}
                          - {service_name: run.googleapis.com}
  - types: [google_access_context_manager_service_perimeters]
    attributes: [service_perimeters.status.ingress_policies.ingress_from.sources]
    key: [resource, access_level]
    example:
      before:
        service_perimeters:
          - {status: [{ingress_policies: [{ingress_from: [{sources: [{resource: projects/1}, {resource: projects/2}]}]}]}]}
      loss: {service_perimeters: [{status: [{ingress_policies: [{ingress_from: [{sources: [{resource: projects/1}]}]}]}]}]}
      fine:
        service_perimeters:
          - status:
              - {ingress_policies: [{ingress_from: [{sources: [{resource: projects/2}, {resource: projects/1}, {resource: projects/3}]}]}]}
  - types: [google_active_directory_domain]
    attributes: [authorized_networks]
    example:
      before: {authorized_networks: [blue, green]}
      loss: {authorized_networks: [blue]}
      fine: {authorized_networks: [green, blue, red]}
  - types: [google_active_directory_domain]
    attributes: [locations]
    example:
      before: {locations: [us-east1, us-west1]}
      loss: {locations: [us-east1]}
      fine: {locations: [us-west1, us-east1, us-central1]}
  - types: [google_active_directory_domain_trust]
    attributes: [target_dns_ip_addresses]
    loses: all
    example:
      before: {target_dns_ip_addresses: [192.0.2.1, 192.0.2.2]}
      loss: {target_dns_ip_addresses: []}
      fine: {target_dns_ip_addresses: [192.0.2.1]}
  - types: [google_agent_identity_auth_provider]
    attributes: [allowed_scopes]
    example:
      before: {allowed_scopes: [email, openid]}
      loss: {allowed_scopes: [email]}
      fine: {allowed_scopes: [openid, email, groups]}
  - types: [google_agent_identity_auth_provider]
    attributes: [workload_ids]
    example:
      before: {workload_ids: [blue, green]}
      loss: {workload_ids: [blue]}
      fine: {workload_ids: [green, blue, red]}
  - types: [google_alloydb_instance]
    attributes: [network_config.authorized_external_networks]
    key: [cidr_range]
    example:
      before: {network_config: [{authorized_external_networks: [{cidr_range: 10.0.1.0/24}, {cidr_range: 10.0.2.0/24}]}]}
      loss: {network_config: [{authorized_external_networks: [{cidr_range: 10.0.1.0/24}]}]}
      fine:
        network_config: [{authorized_external_networks: [{cidr_range: 10.0.2.0/24}, {cidr_range: 10.0.1.0/24}, {cidr_range: 10.0.0.0/16}]}]
  - types: [google_alloydb_instance]
    attributes: [psc_instance_config.allowed_consumer_projects]
    example:
      before: {psc_instance_config: [{allowed_consumer_projects: ['1', '2']}]}
      loss: {psc_instance_config: [{allowed_consumer_projects: ['1']}]}
      fine: {psc_instance_config: [{allowed_consumer_projects: ['2', '1', '3']}]}
  - types: [google_alloydb_instance]
    attributes: [psc_instance_config.psc_auto_connections]
    key: [consumer_network, consumer_project]
    example:
      before: {psc_instance_config: [{psc_auto_connections: [{consumer_network: blue}, {consumer_network: green}]}]}
      loss: {psc_instance_config: [{psc_auto_connections: [{consumer_network: blue}]}]}
      fine: {psc_instance_config: [{psc_auto_connections: [{consumer_network: green}, {consumer_network: blue}, {consumer_network: red}]}]}
  - types: [google_alloydb_user, google_sql_user]
    attributes: [database_roles]
    example:
      before: {database_roles: [reader, writer]}
      loss: {database_roles: [reader]}
      fine: {database_roles: [writer, reader, auditor]}
  - types: [google_apigee_api_product]
    attributes: [environments, proxies, scopes]
    example:
      before: {environments: [blue, green], proxies: [blue, green], scopes: [blue, green]}
      loss: {environments: [blue], proxies: [blue], scopes: [blue]}
      fine: {environments: [green, blue, red], proxies: [green, blue, red], scopes: [green, blue, red]}
  - types: [google_apigee_api_product]
    attributes: [api_resources]
    example:
      before: {api_resources: [/a/*, /b/*]}
      loss: {api_resources: [/a/*]}
      fine: {api_resources: [/b/*, /a/*, /c/*]}
  - types: [google_apigee_api_product]
    attributes: [operation_group.operation_configs]
    key: [api_source, operations.resource, operations.methods]
    example:
      before: {operation_group: [{operation_configs: [{api_source: blue}, {api_source: green}]}]}
      loss: {operation_group: [{operation_configs: [{api_source: blue}]}]}
      fine: {operation_group: [{operation_configs: [{api_source: green}, {api_source: blue}, {api_source: red}]}]}
  - types: [google_apigee_api_product]
    attributes: [graphql_operation_group.operation_configs, grpc_operation_group.operation_configs]
    key: [api_source]
    example:
      before:
        graphql_operation_group: [{operation_configs: [{api_source: blue}, {api_source: green}]}]
        grpc_operation_group: [{operation_configs: [{api_source: blue}, {api_source: green}]}]
      loss:
        graphql_operation_group: [{operation_configs: [{api_source: blue}]}]
        grpc_operation_group: [{operation_configs: [{api_source: blue}]}]
      fine:
        graphql_operation_group: [{operation_configs: [{api_source: green}, {api_source: blue}, {api_source: red}]}]
        grpc_operation_group: [{operation_configs: [{api_source: green}, {api_source: blue}, {api_source: red}]}]
  - types: [google_apigee_control_plane_access]
    attributes: [synchronizer_identities, analytics_publisher_identities]
    example:
      before:
        synchronizer_identities: ['serviceAccount:a@example.com', 'serviceAccount:b@example.com']
        analytics_publisher_identities: ['serviceAccount:a@example.com', 'serviceAccount:b@example.com']
      loss: {synchronizer_identities: ['serviceAccount:a@example.com'], analytics_publisher_identities: ['serviceAccount:a@example.com']}
      fine:
        synchronizer_identities: ['serviceAccount:b@example.com', 'serviceAccount:a@example.com', 'serviceAccount:c@example.com']
        analytics_publisher_identities: ['serviceAccount:b@example.com', 'serviceAccount:a@example.com', 'serviceAccount:c@example.com']
  - types: [google_apigee_developer_app]
    attributes: [api_products, scopes]
    example:
      before: {api_products: [blue, green], scopes: [blue, green]}
      loss: {api_products: [blue], scopes: [blue]}
      fine: {api_products: [green, blue, red], scopes: [green, blue, red]}
  - types: [google_apigee_envgroup]
    attributes: [hostnames]
    ignore-case: true
    example:
      before: {hostnames: [a.example.com, b.example.com]}
      loss: {hostnames: [a.example.com]}
      fine: {hostnames: [b.example.com, a.example.com, c.example.com]}
  - types: [google_apigee_instance]
    attributes: [consumer_accept_list]
    example:
      before: {consumer_accept_list: [shop, billing]}
      loss: {consumer_accept_list: [shop]}
      fine: {consumer_accept_list: [billing, shop, search]}
  - types: [google_apigee_sync_authorization]
    attributes: [identities]
    example:
      before: {identities: ['serviceAccount:a@example.com', 'serviceAccount:b@example.com']}
      loss: {identities: ['serviceAccount:a@example.com']}
      fine: {identities: ['serviceAccount:b@example.com', 'serviceAccount:a@example.com', 'serviceAccount:c@example.com']}
  - types: [google_apikeys_key]
    attributes: [restrictions.api_targets]
    key: [service]
    example:
      before: {restrictions: [{api_targets: [{service: storage.googleapis.com}, {service: bigquery.googleapis.com}]}]}
      loss: {restrictions: [{api_targets: [{service: storage.googleapis.com}]}]}
      fine:
        restrictions:
          - {api_targets: [{service: bigquery.googleapis.com}, {service: storage.googleapis.com}, {service: run.googleapis.com}]}
  - types: [google_apikeys_key]
    attributes: [restrictions.browser_key_restrictions.allowed_referrers]
    example:
      before: {restrictions: [{browser_key_restrictions: [{allowed_referrers: [a.example.com, b.example.com]}]}]}
      loss: {restrictions: [{browser_key_restrictions: [{allowed_referrers: [a.example.com]}]}]}
      fine: {restrictions: [{browser_key_restrictions: [{allowed_referrers: [b.example.com, a.example.com, c.example.com]}]}]}
  - types: [google_apikeys_key]
    attributes: [restrictions.server_key_restrictions.allowed_ips]
    example:
      before: {restrictions: [{server_key_restrictions: [{allowed_ips: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {restrictions: [{server_key_restrictions: [{allowed_ips: [10.0.1.0/24]}]}]}
      fine: {restrictions: [{server_key_restrictions: [{allowed_ips: [10.0.0.0/16]}]}]}
  - types: [google_apikeys_key]
    attributes: [restrictions.ios_key_restrictions.allowed_bundle_ids]
    example:
      before: {restrictions: [{ios_key_restrictions: [{allowed_bundle_ids: [blue, green]}]}]}
      loss: {restrictions: [{ios_key_restrictions: [{allowed_bundle_ids: [blue]}]}]}
      fine: {restrictions: [{ios_key_restrictions: [{allowed_bundle_ids: [green, blue, red]}]}]}
  - types: [google_apikeys_key]
    attributes: [restrictions.android_key_restrictions.allowed_applications]
    key: [package_name]
    example:
      before: {restrictions: [{android_key_restrictions: [{allowed_applications: [{package_name: blue}, {package_name: green}]}]}]}
      loss: {restrictions: [{android_key_restrictions: [{allowed_applications: [{package_name: blue}]}]}]}
      fine:
        restrictions:
          - {android_key_restrictions: [{allowed_applications: [{package_name: green}, {package_name: blue}, {package_name: red}]}]}
  - types: [google_app_engine_application_url_dispatch_rules]
    attributes: [dispatch_rules]
    key: [path, domain]
    example:
      before: {dispatch_rules: [{service: api, path: /a/*}, {service: api, path: /b/*}]}
      loss: {dispatch_rules: [{service: api, path: /a/*}]}
      fine: {dispatch_rules: [{service: api, path: /a/*}, {service: web, path: /b/*}]}
  - types: [google_artifact_registry_repository]
    attributes: [virtual_repository_config.upstream_policies]
    key: [repository]
    loses: count
    example:
      before: {virtual_repository_config: [{upstream_policies: [{repository: blue}, {repository: green}]}]}
      loss: {virtual_repository_config: [{upstream_policies: [{repository: blue}]}]}
      fine: {virtual_repository_config: [{upstream_policies: [{repository: blue}, {repository: red}]}]}
  - types: [google_backup_dr_backup_plan]
    attributes: [backup_rules]
    key: [rule_id]
    loses: count
    example:
      before: {backup_rules: [{rule_id: daily}, {rule_id: weekly}]}
      loss: {backup_rules: [{rule_id: daily}]}
      fine: {backup_rules: [{rule_id: daily}, {rule_id: monthly}]}
  - types: [google_beyondcorp_security_gateway]
    attributes: [hubs]
    key: [region]
    example:
      before: {hubs: [{region: us-east1}, {region: us-west1}]}
      loss: {hubs: [{region: us-east1}]}
      fine: {hubs: [{region: us-west1}, {region: us-east1}, {region: us-central1}]}
  - types: [google_beyondcorp_security_gateway_application]
    attributes: [endpoint_matchers]
    key: [hostname, ports]
    example:
      before: {endpoint_matchers: [{hostname: a.example.com}, {hostname: b.example.com}]}
      loss: {endpoint_matchers: [{hostname: a.example.com}]}
      fine: {endpoint_matchers: [{hostname: b.example.com}, {hostname: a.example.com}, {hostname: c.example.com}]}
  - types: [google_biglake_hive_table]
    attributes: [storage_descriptor.columns]
    key: [name]
    ignore-case: true
    example:
      before: {storage_descriptor: [{columns: [{comment: Old, name: id}, {comment: Old, name: total}]}]}
      loss: {storage_descriptor: [{columns: [{comment: Old, name: id}]}]}
      fine: {storage_descriptor: [{columns: [{comment: Old, name: id}, {comment: New, name: total}]}]}
  # Iceberg knows a column by its number, so a renamed column keeps its data.
  - types: [google_biglake_iceberg_table]
    attributes: [schema.fields]
    key: [id]
    example:
      before: {schema: [{fields: [{id: 1, name: id}, {id: 2, name: total}]}]}
      loss: {schema: [{fields: [{id: 1, name: id}]}]}
      fine: {schema: [{fields: [{id: 1, name: id}, {id: 2, name: amount}]}]}
  - types: [google_bigquery_analytics_hub_listing]
    attributes: [bigquery_dataset.replica_locations]
    example:
      before: {bigquery_dataset: [{replica_locations: [us-east1, us-west1]}]}
      loss: {bigquery_dataset: [{replica_locations: [us-east1]}]}
      fine: {bigquery_dataset: [{replica_locations: [us-west1, us-east1, us-central1]}]}
  - types: [google_bigquery_datapolicyv2_data_policy, google_bigquery_row_access_policy]
    attributes: [grantees]
    example:
      before: {grantees: ['user:a@example.com', 'user:b@example.com']}
      loss: {grantees: ['user:a@example.com']}
      fine: {grantees: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}
  - types: [google_bigquery_dataset]
    attributes: [access]
    means: {OWNER: roles/bigquery.dataOwner, READER: roles/bigquery.dataViewer, WRITER: roles/bigquery.dataEditor}
    example:
      before: {access: [{role: OWNER, special_group: projectOwners}, {role: READER, group_by_email: a@example.com}]}
      loss: {access: [{role: OWNER, special_group: projectOwners}]}
      fine: {access: [{role: roles/bigquery.dataViewer, group_by_email: a@example.com}, {role: OWNER, special_group: projectOwners}]}
  # The columns of a view or an external table hold no data of their own.
  - types: [google_bigquery_table]
    attributes: [schema]
    key: [name]
    children: fields
    ignore-case: true
    unless: {view: set, materialized_view: set, external_data_configuration: set}
    example:
      before: {schema: '[{"name":"id","type":"STRING"},{"name":"total","type":"NUMERIC"}]'}
      loss: {schema: '[{"name":"id","type":"STRING"}]'}
      fine: {schema: '[{"name":"ID","type":"STRING"},{"name":"total","type":"NUMERIC","description":"With tax"}]'}
  - types: [google_bigtable_authorized_view]
    attributes: [subset_view.family_subsets]
    key: [family_name]
    example:
      before: {subset_view: [{family_subsets: [{family_name: blue}, {family_name: green}]}]}
      loss: {subset_view: [{family_subsets: [{family_name: blue}]}]}
      fine: {subset_view: [{family_subsets: [{family_name: green}, {family_name: blue}, {family_name: red}]}]}
  - types: [google_bigtable_instance]
    attributes: [cluster]
    key: [cluster_id]
    example:
      before: {cluster: [{num_nodes: 3, cluster_id: blue}, {num_nodes: 3, cluster_id: green}]}
      loss: {cluster: [{num_nodes: 3, cluster_id: blue}]}
      fine: {cluster: [{num_nodes: 3, cluster_id: blue}, {num_nodes: 1, cluster_id: green}]}
  - types: [google_bigtable_table]
    attributes: [column_family]
    key: [family]
    example:
      before: {column_family: [{family: blue}, {family: green}]}
      loss: {column_family: [{family: blue}]}
      fine: {column_family: [{family: green}, {family: blue}, {family: red}]}
  - types: [google_binary_authorization_attestor]
    attributes: [attestation_authority_note.public_keys]
    key: [id]
    loses: all
    example:
      before: {attestation_authority_note: [{public_keys: [{id: blue}, {id: green}]}]}
      loss: {attestation_authority_note: [{public_keys: []}]}
      fine: {attestation_authority_note: [{public_keys: [{id: blue}]}]}
  - types: [google_binary_authorization_policy]
    attributes: [admission_whitelist_patterns]
    key: [name_pattern]
    example:
      before: {admission_whitelist_patterns: [{name_pattern: gcr.io/a/*}, {name_pattern: gcr.io/b/*}]}
      loss: {admission_whitelist_patterns: [{name_pattern: gcr.io/a/*}]}
      fine: {admission_whitelist_patterns: [{name_pattern: gcr.io/b/*}, {name_pattern: gcr.io/a/*}, {name_pattern: gcr.io/c/*}]}
  - types: [google_certificate_manager_certificate_map_entry]
    attributes: [certificates]
    loses: count
    example:
      before: {certificates: [blue, green]}
      loss: {certificates: [blue]}
      fine: {certificates: [blue, red]}
  - types: [google_certificate_manager_trust_config]
    attributes: [trust_stores.trust_anchors]
    key: [pem_certificate]
    loses: count
    example:
      before: {trust_stores: [{trust_anchors: [{pem_certificate: blue}, {pem_certificate: green}]}]}
      loss: {trust_stores: [{trust_anchors: [{pem_certificate: blue}]}]}
      fine: {trust_stores: [{trust_anchors: [{pem_certificate: blue}, {pem_certificate: red}]}]}
  - types: [google_certificate_manager_trust_config]
    attributes: [allowlisted_certificates]
    key: [pem_certificate]
    loses: count
    example:
      before: {allowlisted_certificates: [{pem_certificate: blue}, {pem_certificate: green}]}
      loss: {allowlisted_certificates: [{pem_certificate: blue}]}
      fine: {allowlisted_certificates: [{pem_certificate: blue}, {pem_certificate: red}]}
  - types: [google_cloud_asset_folder_feed, google_cloud_asset_organization_feed, google_cloud_asset_project_feed]
    attributes: [asset_names, asset_types]
    example:
      before: {asset_names: [blue, green], asset_types: [blue, green]}
      loss: {asset_names: [blue], asset_types: [blue]}
      fine: {asset_names: [green, blue, red], asset_types: [green, blue, red]}
  - types: [google_cloud_identity_group_membership]
    attributes: [roles]
    key: [name]
    example:
      before: {roles: [{name: MEMBER}, {name: MANAGER}]}
      loss: {roles: [{name: MEMBER}]}
      fine: {roles: [{name: MANAGER}, {name: MEMBER}, {name: OWNER}]}
  - types: [google_cloud_run_v2_service]
    attributes: [custom_audiences]
    example:
      before: {custom_audiences: ['https://a.example.com', 'https://b.example.com']}
      loss: {custom_audiences: ['https://a.example.com']}
      fine: {custom_audiences: ['https://b.example.com', 'https://a.example.com', 'https://c.example.com']}
  - types: [google_cloud_run_v2_service]
    attributes: [multi_region_settings.regions]
    example:
      before: {multi_region_settings: [{regions: [us-east1, us-west1]}]}
      loss: {multi_region_settings: [{regions: [us-east1]}]}
      fine: {multi_region_settings: [{regions: [us-west1, us-east1, us-central1]}]}
  - types: [google_composer_environment]
    attributes: [config.master_authorized_networks_config.cidr_blocks]
    key: [cidr_block]
    example:
      before:
        config:
          - master_authorized_networks_config:
              - {cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}, {display_name: Old, cidr_block: 10.0.2.0/24}]}
      loss: {config: [{master_authorized_networks_config: [{cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}]}]}]}
      fine:
        config:
          - master_authorized_networks_config:
              - {cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}, {display_name: New, cidr_block: 10.0.2.0/24}]}
  - types: [google_composer_environment]
    attributes: [config.web_server_network_access_control.allowed_ip_range]
    key: [value]
    example:
      before:
        config:
          - web_server_network_access_control:
              - {allowed_ip_range: [{description: Old, value: 10.0.1.0/24}, {description: Old, value: 10.0.2.0/24}]}
      loss: {config: [{web_server_network_access_control: [{allowed_ip_range: [{description: Old, value: 10.0.1.0/24}]}]}]}
      fine:
        config:
          - web_server_network_access_control:
              - {allowed_ip_range: [{description: Old, value: 10.0.1.0/24}, {description: New, value: 10.0.2.0/24}]}
  - types: [google_composer_user_workloads_secret]
    attributes: [data]
    shape: map
    example:
      before: {data: {blue: '1', green: '2'}}
      loss: {data: {blue: '1'}}
      fine: {data: {blue: '1', green: '3'}}
  - types: [google_compute_backend_service, google_compute_region_backend_service]
    attributes: [backend]
    key: [group]
    loses: count
    example:
      before: {backend: [{group: blue}, {group: green}]}
      loss: {backend: [{group: blue}]}
      fine: {backend: [{group: blue}, {group: red}]}
  - types: [google_compute_firewall]
    attributes: [allow]
    example:
      before: {allow: [{protocol: tcp, ports: ['80', '443']}]}
      loss: {allow: [{protocol: tcp, ports: ['443']}]}
      fine: {allow: [{protocol: tcp, ports: [80-443]}]}
  - types: [google_compute_firewall]
    attributes: [deny]
    example:
      before: {deny: [{protocol: tcp, ports: ['22', '3389']}]}
      loss: {deny: [{protocol: tcp, ports: ['22']}]}
      fine: {deny: [{protocol: tcp, ports: ['3389', '22']}]}
  - types: [google_compute_firewall]
    attributes: [source_ranges, destination_ranges]
    example:
      before: {source_ranges: [10.0.1.0/24, 10.0.2.0/24], destination_ranges: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {source_ranges: [10.0.1.0/24], destination_ranges: [10.0.1.0/24]}
      fine: {source_ranges: [10.0.0.0/16], destination_ranges: [10.0.0.0/16]}
  - types: [google_compute_firewall]
    attributes: [source_tags, source_service_accounts]
    example:
      before: {source_tags: [web, api], source_service_accounts: [a@example.com, b@example.com]}
      loss: {source_tags: [web], source_service_accounts: [a@example.com]}
      fine: {source_tags: [api, web, batch]}

  - types: [google_compute_firewall]
    attributes: [target_tags, target_service_accounts]
    empty-means-all: true
    example:
      before: {target_tags: [web, api], target_service_accounts: []}
      loss: {target_tags: [web], target_service_accounts: [a@example.com]}
      fine: {target_tags: []}

  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.src_ip_ranges, match.dest_ip_ranges]
    example:
      before: {match: [{src_ip_ranges: [10.0.1.0/24, 10.0.2.0/24], dest_ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}
      loss: {match: [{src_ip_ranges: [10.0.1.0/24], dest_ip_ranges: [10.0.1.0/24]}]}
      fine: {match: [{src_ip_ranges: [10.0.0.0/16], dest_ip_ranges: [10.0.0.0/16]}]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.src_fqdns, match.dest_fqdns]
    example:
      before: {match: [{src_fqdns: [a.example.com, b.example.com], dest_fqdns: [a.example.com, b.example.com]}]}
      loss: {match: [{src_fqdns: [a.example.com], dest_fqdns: [a.example.com]}]}
      fine: {match: [{src_fqdns: [b.example.com, a.example.com, c.example.com], dest_fqdns: [b.example.com, a.example.com, c.example.com]}]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.src_address_groups, match.dest_address_groups, match.src_networks]
    example:
      before: {match: [{src_address_groups: [blue, green], dest_address_groups: [blue, green], src_networks: [blue, green]}]}
      loss: {match: [{src_address_groups: [blue], dest_address_groups: [blue], src_networks: [blue]}]}
      fine: {match: [{src_address_groups: [green, blue, red], dest_address_groups: [green, blue, red], src_networks: [green, blue, red]}]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.src_region_codes, match.dest_region_codes]
    example:
      before: {match: [{src_region_codes: [DE, FR], dest_region_codes: [DE, FR]}]}
      loss: {match: [{src_region_codes: [DE], dest_region_codes: [DE]}]}
      fine: {match: [{src_region_codes: [FR, DE, US], dest_region_codes: [FR, DE, US]}]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.src_secure_tags, target_secure_tags]
    key: [name]
    example:
      before:
        match: [{src_secure_tags: [{name: tagValues/1}, {name: tagValues/2}]}]
        target_secure_tags: [{name: tagValues/1}, {name: tagValues/2}]
      loss: {match: [{src_secure_tags: [{name: tagValues/1}]}], target_secure_tags: [{name: tagValues/1}]}
      fine:
        match: [{src_secure_tags: [{name: tagValues/2}, {name: tagValues/1}, {name: tagValues/3}]}]
        target_secure_tags: [{name: tagValues/2}, {name: tagValues/1}, {name: tagValues/3}]
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [target_service_accounts]
    empty-means-all: true
    example:
      before: {target_service_accounts: [a@example.com, b@example.com]}
      loss: {target_service_accounts: [a@example.com]}
      fine: {target_service_accounts: [b@example.com, a@example.com, c@example.com]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [match.layer4_configs]
    example:
      before: {match: [{layer4_configs: [{ip_protocol: tcp, ports: ['80', '443']}]}]}
      loss: {match: [{layer4_configs: [{ip_protocol: tcp, ports: ['443']}]}]}
      fine: {match: [{layer4_configs: [{ip_protocol: tcp, ports: [80-443]}]}]}
  - types: [google_compute_firewall_policy_rule, google_compute_organization_security_policy_rule]
    attributes: [target_resources]
    example:
      before: {target_resources: [blue, green]}
      loss: {target_resources: [blue]}
      fine: {target_resources: [green, blue, red]}
  - types:
      - google_compute_firewall_policy_with_rules
      - google_compute_network_firewall_policy_with_rules
      - google_compute_region_network_firewall_policy_with_rules
    attributes: [rule]
    key:
      - action
      - direction
      - match.src_ip_ranges|match.src_fqdns|match.src_address_groups|match.src_secure_tag.name
      - match.dest_ip_ranges|match.dest_fqdns|match.dest_address_groups
      - match.layer4_config.ip_protocol
      - match.layer4_config.ports
    example:
      before: {rule: [{action: allow, direction: INGRESS, priority: 10, match: [{src_ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {rule: [{action: allow, direction: INGRESS, priority: 10, match: [{src_ip_ranges: [10.0.1.0/24]}]}]}
      fine: {rule: [{action: allow, direction: INGRESS, priority: 20, match: [{src_ip_ranges: [10.0.0.0/16]}]}]}
  - types: [google_compute_instance]
    attributes: [attached_disk]
    key: [source]
    example:
      before: {attached_disk: [{mode: READ_ONLY, source: blue}, {mode: READ_ONLY, source: green}]}
      loss: {attached_disk: [{mode: READ_ONLY, source: blue}]}
      fine: {attached_disk: [{mode: READ_ONLY, source: blue}, {mode: READ_WRITE, source: green}]}
  - types: [google_compute_instance]
    attributes: [network_interface.access_config]
    loses: count
    example:
      before: {network_interface: [{access_config: [{nat_ip: 192.0.2.1}]}]}
      loss: {network_interface: [{access_config: []}]}
      fine: {network_interface: [{access_config: [{nat_ip: 192.0.2.2}]}]}
  - types: [google_compute_instance]
    attributes: [network_interface.alias_ip_range]
    key: [ip_cidr_range]
    example:
      before: {network_interface: [{alias_ip_range: [{ip_cidr_range: 10.0.1.0/24}, {ip_cidr_range: 10.0.2.0/24}]}]}
      loss: {network_interface: [{alias_ip_range: [{ip_cidr_range: 10.0.1.0/24}]}]}
      fine:
        network_interface: [{alias_ip_range: [{ip_cidr_range: 10.0.2.0/24}, {ip_cidr_range: 10.0.1.0/24}, {ip_cidr_range: 10.0.0.0/16}]}]
  # Firewall rules and routes select machines by these tags.
  - types: [google_compute_instance]
    attributes: [tags]
    example:
      before: {tags: [web, api]}
      loss: {tags: [web]}
      fine: {tags: [api, web, batch]}
  - types: [google_compute_instance_group, google_compute_target_pool]
    attributes: [instances]
    loses: all
    example:
      before: {instances: [blue, green]}
      loss: {instances: []}
      fine: {instances: [blue]}
  - types: [google_compute_instance_group, google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [named_port]
    key: [name]
    example:
      before: {named_port: [{port: 80, name: http}, {port: 80, name: grpc}]}
      loss: {named_port: [{port: 80, name: http}]}
      fine: {named_port: [{port: 80, name: http}, {port: 8080, name: grpc}]}
  - types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [target_pools]
    loses: count
    example:
      before: {target_pools: [blue, green]}
      loss: {target_pools: [blue]}
      fine: {target_pools: [blue, red]}
  - types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [stateful_disk]
    key: [device_name]
    example:
      before: {stateful_disk: [{device_name: blue}, {device_name: green}]}
      loss: {stateful_disk: [{device_name: blue}]}
      fine: {stateful_disk: [{device_name: green}, {device_name: blue}, {device_name: red}]}
  - types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [stateful_internal_ip, stateful_external_ip]
    key: [interface_name]
    example:
      before:
        stateful_internal_ip: [{interface_name: nic0}, {interface_name: nic1}]
        stateful_external_ip: [{interface_name: nic0}, {interface_name: nic1}]
      loss: {stateful_internal_ip: [{interface_name: nic0}], stateful_external_ip: [{interface_name: nic0}]}
      fine:
        stateful_internal_ip: [{interface_name: nic1}, {interface_name: nic0}, {interface_name: nic2}]
        stateful_external_ip: [{interface_name: nic1}, {interface_name: nic0}, {interface_name: nic2}]
  - types: [google_compute_network_attachment]
    attributes: [subnetworks, producer_accept_lists]
    example:
      before: {subnetworks: [blue, green], producer_accept_lists: [blue, green]}
      loss: {subnetworks: [blue], producer_accept_lists: [blue]}
      fine: {subnetworks: [green, blue, red], producer_accept_lists: [green, blue, red]}
  - types: [google_compute_network_endpoints]
    attributes: [network_endpoints]
    example:
      before: {network_endpoints: [{ip_address: 10.0.0.1, port: 80}, {ip_address: 10.0.0.2, port: 80}]}
      loss: {network_endpoints: [{ip_address: 10.0.0.1, port: 80}]}
      fine: {network_endpoints: [{ip_address: 10.0.0.2, port: 80}, {ip_address: 10.0.0.1, port: 80}]}
  - types: [google_compute_network_firewall_policy_rule, google_compute_region_network_firewall_policy_rule]
    attributes: [target_forwarding_rules]
    example:
      before: {target_forwarding_rules: [blue, green]}
      loss: {target_forwarding_rules: [blue]}
      fine: {target_forwarding_rules: [green, blue, red]}
  - types: [google_compute_organization_security_policy_rule]
    attributes: [match.config.layer4_config]
    example:
      before: {match: [{config: [{layer4_config: [{ip_protocol: tcp, ports: ['80', '443']}]}]}]}
      loss: {match: [{config: [{layer4_config: [{ip_protocol: tcp, ports: ['443']}]}]}]}
      fine: {match: [{config: [{layer4_config: [{ip_protocol: tcp, ports: [80-443]}]}]}]}
  - types:
      - google_compute_organization_security_policy_rule
      - google_compute_region_security_policy_rule
      - google_compute_security_policy_rule
    attributes: [match.config.src_ip_ranges]
    when: {action: [allow]}
    example:
      before: {action: allow, match: [{config: [{src_ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {match: [{config: [{src_ip_ranges: [10.0.1.0/24]}]}]}
      fine: {match: [{config: [{src_ip_ranges: [10.0.0.0/16]}]}]}
  - types: [google_compute_packet_mirroring]
    attributes: [mirrored_resources.subnetworks, mirrored_resources.instances]
    key: [url]
    example:
      before: {mirrored_resources: [{subnetworks: [{url: blue}, {url: green}], instances: [{url: blue}, {url: green}]}]}
      loss: {mirrored_resources: [{subnetworks: [{url: blue}], instances: [{url: blue}]}]}
      fine:
        mirrored_resources: [{subnetworks: [{url: green}, {url: blue}, {url: red}], instances: [{url: green}, {url: blue}, {url: red}]}]
  - types: [google_compute_packet_mirroring]
    attributes: [mirrored_resources.tags]
    example:
      before: {mirrored_resources: [{tags: [blue, green]}]}
      loss: {mirrored_resources: [{tags: [blue]}]}
      fine: {mirrored_resources: [{tags: [green, blue, red]}]}
  - types: [google_compute_per_instance_config, google_compute_region_per_instance_config]
    attributes: [preserved_state.disk]
    key: [device_name]
    example:
      before: {preserved_state: [{disk: [{device_name: blue}, {device_name: green}]}]}
      loss: {preserved_state: [{disk: [{device_name: blue}]}]}
      fine: {preserved_state: [{disk: [{device_name: green}, {device_name: blue}, {device_name: red}]}]}
  - types: [google_compute_per_instance_config, google_compute_region_per_instance_config]
    attributes: [preserved_state.internal_ip, preserved_state.external_ip]
    key: [interface_name]
    example:
      before:
        preserved_state:
          - {internal_ip: [{interface_name: nic0}, {interface_name: nic1}], external_ip: [{interface_name: nic0}, {interface_name: nic1}]}
      loss: {preserved_state: [{internal_ip: [{interface_name: nic0}], external_ip: [{interface_name: nic0}]}]}
      fine:
        preserved_state:
          - internal_ip: [{interface_name: nic1}, {interface_name: nic0}, {interface_name: nic2}]
            external_ip: [{interface_name: nic1}, {interface_name: nic0}, {interface_name: nic2}]
  - types: [google_compute_project_metadata]
    attributes: [metadata]
    shape: map
    example:
      before: {metadata: {enable-oslogin: '1', ssh-keys: '2'}}
      loss: {metadata: {enable-oslogin: '1'}}
      fine: {metadata: {enable-oslogin: '1', ssh-keys: '3'}}
  - types: [google_compute_region_security_policy]
    attributes: [rules]
    key: [action, match.config.src_ip_ranges, match.expr.expression]
    example:
      before: {rules: [{action: allow, priority: 10, match: [{config: [{src_ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}]}
      loss: {rules: [{action: allow, priority: 10, match: [{config: [{src_ip_ranges: [10.0.1.0/24]}]}]}]}
      fine: {rules: [{action: allow, priority: 20, match: [{config: [{src_ip_ranges: [10.0.0.0/16]}]}]}]}
  - types: [google_compute_region_target_https_proxy, google_compute_target_https_proxy]
    attributes: [ssl_certificates]
    loses: count
    example:
      before: {ssl_certificates: [blue, green]}
      loss: {ssl_certificates: [blue]}
      fine: {ssl_certificates: [blue, red]}
  - types: [google_compute_region_target_https_proxy, google_compute_target_https_proxy]
    attributes: [certificate_manager_certificates]
    loses: count
    example:
      before: {certificate_manager_certificates: [blue, green]}
      loss: {certificate_manager_certificates: [blue]}
      fine: {certificate_manager_certificates: [blue, red]}
  - types: [google_compute_region_url_map, google_compute_url_map]
    attributes: [host_rule]
    key: [hosts]
    ignore-case: true
    example:
      before: {host_rule: [{path_matcher: old, hosts: [a.example.com]}, {path_matcher: old, hosts: [b.example.com]}]}
      loss: {host_rule: [{path_matcher: old, hosts: [a.example.com]}]}
      fine: {host_rule: [{path_matcher: old, hosts: [a.example.com]}, {path_matcher: new, hosts: [b.example.com]}]}
  - types: [google_compute_region_url_map, google_compute_url_map]
    attributes: [path_matcher.path_rule]
    key: [paths]
    example:
      before: {path_matcher: [{path_rule: [{service: old, paths: [/a/*]}, {service: old, paths: [/b/*]}]}]}
      loss: {path_matcher: [{path_rule: [{service: old, paths: [/a/*]}]}]}
      fine: {path_matcher: [{path_rule: [{service: old, paths: [/a/*]}, {service: new, paths: [/b/*]}]}]}
  - types: [google_compute_region_url_map, google_compute_url_map]
    attributes: [path_matcher.route_rules.match_rules]
    key: [prefix_match, full_path_match, regex_match, path_template_match]
    example:
      before: {path_matcher: [{route_rules: [{match_rules: [{prefix_match: /a}, {prefix_match: /b}]}]}]}
      loss: {path_matcher: [{route_rules: [{match_rules: [{prefix_match: /a}]}]}]}
      fine: {path_matcher: [{route_rules: [{match_rules: [{prefix_match: /b}, {prefix_match: /a}, {prefix_match: /c}]}]}]}
  - types: [google_compute_router]
    attributes: [bgp.advertised_ip_ranges]
    key: [range]
    example:
      before: {bgp: [{advertised_ip_ranges: [{description: Old, range: 10.0.1.0/24}, {description: Old, range: 10.0.2.0/24}]}]}
      loss: {bgp: [{advertised_ip_ranges: [{description: Old, range: 10.0.1.0/24}]}]}
      fine: {bgp: [{advertised_ip_ranges: [{description: Old, range: 10.0.1.0/24}, {description: New, range: 10.0.2.0/24}]}]}
  - types: [google_compute_router]
    attributes: [bgp.advertised_groups]
    example:
      before: {bgp: [{advertised_groups: [ALL_SUBNETS]}]}
      loss: {bgp: [{advertised_groups: []}]}
      fine: {bgp: [{advertised_groups: [ALL_SUBNETS, ALL_VPC_SUBNETS]}]}
  - types: [google_compute_router_named_set]
    attributes: [elements]
    key: [expression]
    example:
      before: {elements: [{expression: blue}, {expression: green}]}
      loss: {elements: [{expression: blue}]}
      fine: {elements: [{expression: green}, {expression: blue}, {expression: red}]}
  # Others put these addresses on their allow lists, so they are not interchangeable.
  - types: [google_compute_router_nat, google_compute_router_nat_address]
    attributes: [nat_ips]
    example:
      before: {nat_ips: [blue, green]}
      loss: {nat_ips: [blue]}
      fine: {nat_ips: [green, blue, red]}
  - types: [google_compute_router_nat]
    attributes: [subnetwork, nat64_subnetwork]
    key: [name]
    example:
      before: {subnetwork: [{name: blue}, {name: green}], nat64_subnetwork: [{name: blue}, {name: green}]}
      loss: {subnetwork: [{name: blue}], nat64_subnetwork: [{name: blue}]}
      fine: {subnetwork: [{name: green}, {name: blue}, {name: red}], nat64_subnetwork: [{name: green}, {name: blue}, {name: red}]}
  - types: [google_compute_router_nat]
    attributes: [subnetwork.secondary_ip_range_names]
    example:
      before: {subnetwork: [{secondary_ip_range_names: [pods, services]}]}
      loss: {subnetwork: [{secondary_ip_range_names: [pods]}]}
      fine: {subnetwork: [{secondary_ip_range_names: [services, pods, jobs]}]}
  - types: [google_compute_router_nat]
    attributes: [rules]
    key: [rule_number]
    loses: count
    example:
      before: {rules: [{rule_number: 100}, {rule_number: 200}]}
      loss: {rules: [{rule_number: 100}]}
      fine: {rules: [{rule_number: 100}, {rule_number: 300}]}
  - types: [google_compute_router_peer]
    attributes: [advertised_ip_ranges, custom_learned_ip_ranges]
    key: [range]
    example:
      before:
        advertised_ip_ranges: [{range: 10.0.1.0/24}, {range: 10.0.2.0/24}]
        custom_learned_ip_ranges: [{range: 10.0.1.0/24}, {range: 10.0.2.0/24}]
      loss: {advertised_ip_ranges: [{range: 10.0.1.0/24}], custom_learned_ip_ranges: [{range: 10.0.1.0/24}]}
      fine:
        advertised_ip_ranges: [{range: 10.0.2.0/24}, {range: 10.0.1.0/24}, {range: 10.0.0.0/16}]
        custom_learned_ip_ranges: [{range: 10.0.2.0/24}, {range: 10.0.1.0/24}, {range: 10.0.0.0/16}]
  - types: [google_compute_router_peer]
    attributes: [advertised_groups]
    example:
      before: {advertised_groups: [ALL_SUBNETS]}
      loss: {advertised_groups: []}
      fine: {advertised_groups: [ALL_SUBNETS, ALL_VPC_SUBNETS]}
  - types: [google_compute_router_route_policy]
    attributes: [terms]
    key: [priority]
    loses: count
    example:
      before: {terms: [{priority: 1}, {priority: 2}]}
      loss: {terms: [{priority: 1}]}
      fine: {terms: [{priority: 1}, {priority: 3}]}
  - types: [google_compute_security_policy]
    attributes: [rule]
    key: [action, match.config.src_ip_ranges, match.expr.expression]
    example:
      before: {rule: [{action: allow, priority: 10, match: [{config: [{src_ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}]}
      loss: {rule: [{action: allow, priority: 10, match: [{config: [{src_ip_ranges: [10.0.1.0/24]}]}]}]}
      fine: {rule: [{action: allow, priority: 20, match: [{config: [{src_ip_ranges: [10.0.0.0/16]}]}]}]}
  - types: [google_compute_service_attachment]
    attributes: [consumer_accept_lists]
    key: [project_id_or_num, network_url, endpoint_url]
    example:
      before: {consumer_accept_lists: [{connection_limit: 5, project_id_or_num: shop}, {connection_limit: 5, project_id_or_num: billing}]}
      loss: {consumer_accept_lists: [{connection_limit: 5, project_id_or_num: shop}]}
      fine: {consumer_accept_lists: [{connection_limit: 5, project_id_or_num: shop}, {connection_limit: 4, project_id_or_num: billing}]}
  - types: [google_compute_service_attachment]
    attributes: [nat_subnets]
    loses: count
    example:
      before: {nat_subnets: [blue, green]}
      loss: {nat_subnets: [blue]}
      fine: {nat_subnets: [blue, red]}
  - types: [google_compute_subnetwork]
    attributes: [secondary_ip_range]
    key: [range_name]
    example:
      before: {secondary_ip_range: [{range_name: pods}, {range_name: services}]}
      loss: {secondary_ip_range: [{range_name: pods}]}
      fine: {secondary_ip_range: [{range_name: services}, {range_name: pods}, {range_name: jobs}]}
  - types: [google_compute_target_ssl_proxy]
    attributes: [ssl_certificates]
    loses: count
    example:
      before: {ssl_certificates: [blue, green]}
      loss: {ssl_certificates: [blue]}
      fine: {ssl_certificates: [blue, red]}
  - types: [google_compute_wire_group]
    attributes: [endpoints]
    key: [endpoint]
    example:
      before: {endpoints: [{endpoint: blue}, {endpoint: green}]}
      loss: {endpoints: [{endpoint: blue}]}
      fine: {endpoints: [{endpoint: green}, {endpoint: blue}, {endpoint: red}]}
  - types: [google_container_attached_cluster]
    attributes: [authorization.admin_users, authorization.admin_groups]
    example:
      before: {authorization: [{admin_users: [a@example.com, b@example.com], admin_groups: [a@example.com, b@example.com]}]}
      loss: {authorization: [{admin_users: [a@example.com], admin_groups: [a@example.com]}]}
      fine:
        authorization:
          - {admin_users: [b@example.com, a@example.com, c@example.com], admin_groups: [b@example.com, a@example.com, c@example.com]}
  - types: [google_container_aws_cluster, google_container_azure_cluster, google_gkeonprem_vmware_cluster]
    attributes: [authorization.admin_users]
    key: [username]
    example:
      before: {authorization: [{admin_users: [{username: a@example.com}, {username: b@example.com}]}]}
      loss: {authorization: [{admin_users: [{username: a@example.com}]}]}
      fine: {authorization: [{admin_users: [{username: b@example.com}, {username: a@example.com}, {username: c@example.com}]}]}
  - types: [google_container_aws_cluster, google_container_azure_cluster]
    attributes: [authorization.admin_groups]
    key: [group]
    example:
      before: {authorization: [{admin_groups: [{group: a@example.com}, {group: b@example.com}]}]}
      loss: {authorization: [{admin_groups: [{group: a@example.com}]}]}
      fine: {authorization: [{admin_groups: [{group: b@example.com}, {group: a@example.com}, {group: c@example.com}]}]}
  - types: [google_container_cluster]
    attributes: [master_authorized_networks_config.cidr_blocks]
    key: [cidr_block]
    example:
      before:
        master_authorized_networks_config:
          - {cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}, {display_name: Old, cidr_block: 10.0.2.0/24}]}
      loss: {master_authorized_networks_config: [{cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}]}]}
      fine:
        master_authorized_networks_config:
          - {cidr_blocks: [{display_name: Old, cidr_block: 10.0.1.0/24}, {display_name: New, cidr_block: 10.0.2.0/24}]}
  - types: [google_container_cluster]
    attributes: [ip_allocation_policy.additional_pod_ranges_config.pod_range_names]
    example:
      before: {ip_allocation_policy: [{additional_pod_ranges_config: [{pod_range_names: [blue, green]}]}]}
      loss: {ip_allocation_policy: [{additional_pod_ranges_config: [{pod_range_names: [blue]}]}]}
      fine: {ip_allocation_policy: [{additional_pod_ranges_config: [{pod_range_names: [green, blue, red]}]}]}
  - types: [google_container_cluster]
    attributes: [ip_allocation_policy.additional_ip_ranges_config]
    key: [subnetwork]
    example:
      before: {ip_allocation_policy: [{additional_ip_ranges_config: [{subnetwork: blue}, {subnetwork: green}]}]}
      loss: {ip_allocation_policy: [{additional_ip_ranges_config: [{subnetwork: blue}]}]}
      fine: {ip_allocation_policy: [{additional_ip_ranges_config: [{subnetwork: green}, {subnetwork: blue}, {subnetwork: red}]}]}
  - types: [google_container_cluster, google_container_node_pool]
    attributes: [node_locations]
    loses: count
    example:
      before: {node_locations: [us-east1-b, us-east1-c]}
      loss: {node_locations: [us-east1-b]}
      fine: {node_locations: [us-east1-b, us-east1-d]}
  - types: [google_dataproc_metastore_federation]
    attributes: [backend_metastores]
    key: [name]
    example:
      before: {backend_metastores: [{name: blue}, {name: green}]}
      loss: {backend_metastores: [{name: blue}]}
      fine: {backend_metastores: [{name: green}, {name: blue}, {name: red}]}
  - types: [google_datastream_stream]
    attributes: [source_config.mysql_source_config.include_objects.mysql_databases]
    key: [database, mysql_tables.table]
    example:
      before: {source_config: [{mysql_source_config: [{include_objects: [{mysql_databases: [{database: shop}, {database: billing}]}]}]}]}
      loss: {source_config: [{mysql_source_config: [{include_objects: [{mysql_databases: [{database: shop}]}]}]}]}
      fine:
        source_config:
          - {mysql_source_config: [{include_objects: [{mysql_databases: [{database: billing}, {database: shop}, {database: search}]}]}]}
  - types: [google_datastream_stream]
    attributes: [source_config.oracle_source_config.include_objects.oracle_schemas]
    key: [schema, oracle_tables.table]
    example:
      before: {source_config: [{oracle_source_config: [{include_objects: [{oracle_schemas: [{schema: shop}, {schema: billing}]}]}]}]}
      loss: {source_config: [{oracle_source_config: [{include_objects: [{oracle_schemas: [{schema: shop}]}]}]}]}
      fine:
        source_config:
          - {oracle_source_config: [{include_objects: [{oracle_schemas: [{schema: billing}, {schema: shop}, {schema: search}]}]}]}
  - types: [google_datastream_stream]
    attributes: [source_config.postgresql_source_config.include_objects.postgresql_schemas]
    key: [schema, postgresql_tables.table]
    example:
      before:
        source_config: [{postgresql_source_config: [{include_objects: [{postgresql_schemas: [{schema: shop}, {schema: billing}]}]}]}]
      loss: {source_config: [{postgresql_source_config: [{include_objects: [{postgresql_schemas: [{schema: shop}]}]}]}]}
      fine:
        source_config:
          - {postgresql_source_config: [{include_objects: [{postgresql_schemas: [{schema: billing}, {schema: shop}, {schema: search}]}]}]}
  - types: [google_datastream_stream]
    attributes: [source_config.sql_server_source_config.include_objects.schemas]
    key: [schema, tables.table]
    example:
      before: {source_config: [{sql_server_source_config: [{include_objects: [{schemas: [{schema: shop}, {schema: billing}]}]}]}]}
      loss: {source_config: [{sql_server_source_config: [{include_objects: [{schemas: [{schema: shop}]}]}]}]}
      fine:
        source_config: [{sql_server_source_config: [{include_objects: [{schemas: [{schema: billing}, {schema: shop}, {schema: search}]}]}]}]
  - types: [google_datastream_stream]
    attributes: [source_config.spanner_source_config.include_objects.schemas]
    key: [schema, tables.table]
    example:
      before: {source_config: [{spanner_source_config: [{include_objects: [{schemas: [{schema: shop}, {schema: billing}]}]}]}]}
      loss: {source_config: [{spanner_source_config: [{include_objects: [{schemas: [{schema: shop}]}]}]}]}
      fine:
        source_config: [{spanner_source_config: [{include_objects: [{schemas: [{schema: billing}, {schema: shop}, {schema: search}]}]}]}]
  - types: [google_datastream_stream]
    attributes: [source_config.mongodb_source_config.include_objects.databases]
    key: [database, collections.collection]
    example:
      before: {source_config: [{mongodb_source_config: [{include_objects: [{databases: [{database: shop}, {database: billing}]}]}]}]}
      loss: {source_config: [{mongodb_source_config: [{include_objects: [{databases: [{database: shop}]}]}]}]}
      fine:
        source_config:
          - {mongodb_source_config: [{include_objects: [{databases: [{database: billing}, {database: shop}, {database: search}]}]}]}
  - types: [google_datastream_stream]
    attributes: [source_config.salesforce_source_config.include_objects.objects]
    key: [object_name]
    example:
      before: {source_config: [{salesforce_source_config: [{include_objects: [{objects: [{object_name: shop}, {object_name: billing}]}]}]}]}
      loss: {source_config: [{salesforce_source_config: [{include_objects: [{objects: [{object_name: shop}]}]}]}]}
      fine:
        source_config:
          - salesforce_source_config: [{include_objects: [{objects: [{object_name: billing}, {object_name: shop}, {object_name: search}]}]}]
  - types: [google_discovery_engine_chat_engine, google_discovery_engine_recommendation_engine, google_discovery_engine_search_engine]
    attributes: [data_store_ids]
    loses: count
    example:
      before: {data_store_ids: [blue, green]}
      loss: {data_store_ids: [blue]}
      fine: {data_store_ids: [blue, red]}
  - types: [google_dns_managed_zone]
    attributes: [private_visibility_config.networks]
    key: [network_url]
    example:
      before: {private_visibility_config: [{networks: [{network_url: blue}, {network_url: green}]}]}
      loss: {private_visibility_config: [{networks: [{network_url: blue}]}]}
      fine: {private_visibility_config: [{networks: [{network_url: green}, {network_url: blue}, {network_url: red}]}]}
  - types: [google_dns_managed_zone]
    attributes: [private_visibility_config.gke_clusters]
    key: [gke_cluster_name]
    example:
      before: {private_visibility_config: [{gke_clusters: [{gke_cluster_name: blue}, {gke_cluster_name: green}]}]}
      loss: {private_visibility_config: [{gke_clusters: [{gke_cluster_name: blue}]}]}
      fine: {private_visibility_config: [{gke_clusters: [{gke_cluster_name: green}, {gke_cluster_name: blue}, {gke_cluster_name: red}]}]}
  - types: [google_dns_managed_zone]
    attributes: [forwarding_config.target_name_servers]
    key: [ipv4_address]
    loses: count
    example:
      before: {forwarding_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}, {ipv4_address: 192.0.2.2}]}]}
      loss: {forwarding_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}]}]}
      fine: {forwarding_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}, {ipv4_address: 192.0.2.3}]}]}
  - types: [google_dns_policy, google_dns_response_policy]
    attributes: [networks]
    key: [network_url]
    example:
      before: {networks: [{network_url: blue}, {network_url: green}]}
      loss: {networks: [{network_url: blue}]}
      fine: {networks: [{network_url: green}, {network_url: blue}, {network_url: red}]}
  - types: [google_dns_policy]
    attributes: [alternative_name_server_config.target_name_servers]
    key: [ipv4_address]
    loses: count
    example:
      before: {alternative_name_server_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}, {ipv4_address: 192.0.2.2}]}]}
      loss: {alternative_name_server_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}]}]}
      fine: {alternative_name_server_config: [{target_name_servers: [{ipv4_address: 192.0.2.1}, {ipv4_address: 192.0.2.3}]}]}
  - types: [google_dns_record_set]
    attributes: [rrdatas]
    shape: dns
    example:
      before: {type: A, rrdatas: [192.0.2.1, 192.0.2.2]}
      loss: {rrdatas: [192.0.2.1]}
      fine: {rrdatas: [192.0.2.1, 192.0.2.3]}
  - types: [google_dns_record_set]
    attributes: [routing_policy.geo, routing_policy.primary_backup.backup_geo]
    key: [location]
    example:
      before:
        routing_policy:
          - geo: [{location: us-east1}, {location: us-west1}]
            primary_backup: [{backup_geo: [{location: us-east1}, {location: us-west1}]}]
      loss: {routing_policy: [{geo: [{location: us-east1}], primary_backup: [{backup_geo: [{location: us-east1}]}]}]}
      fine:
        routing_policy:
          - geo: [{location: us-west1}, {location: us-east1}, {location: us-central1}]
            primary_backup: [{backup_geo: [{location: us-west1}, {location: us-east1}, {location: us-central1}]}]
  - types: [google_dns_record_set]
    attributes: [routing_policy.wrr]
    key: [rrdatas]
    loses: count
    example:
      before: {routing_policy: [{wrr: [{rrdatas: [192.0.2.1]}, {rrdatas: [192.0.2.2]}]}]}
      loss: {routing_policy: [{wrr: [{rrdatas: [192.0.2.1]}]}]}
      fine: {routing_policy: [{wrr: [{rrdatas: [192.0.2.1]}, {rrdatas: [192.0.2.3]}]}]}
  - types: [google_dns_response_policy]
    attributes: [gke_clusters]
    key: [gke_cluster_name]
    example:
      before: {gke_clusters: [{gke_cluster_name: blue}, {gke_cluster_name: green}]}
      loss: {gke_clusters: [{gke_cluster_name: blue}]}
      fine: {gke_clusters: [{gke_cluster_name: green}, {gke_cluster_name: blue}, {gke_cluster_name: red}]}
  - types: [google_dns_response_policy_rule]
    attributes: [local_data.local_datas]
    key: [type, name]
    example:
      before: {local_data: [{local_datas: [{ttl: 300, type: A}, {ttl: 300, type: AAAA}]}]}
      loss: {local_data: [{local_datas: [{ttl: 300, type: A}]}]}
      fine: {local_data: [{local_datas: [{ttl: 300, type: A}, {ttl: 60, type: AAAA}]}]}
  - types: [google_filestore_instance]
    attributes: [file_shares.nfs_export_options.ip_ranges]
    example:
      before: {file_shares: [{nfs_export_options: [{ip_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {file_shares: [{nfs_export_options: [{ip_ranges: [10.0.1.0/24]}]}]}
      fine: {file_shares: [{nfs_export_options: [{ip_ranges: [10.0.0.0/16]}]}]}
  - types: [google_firebase_android_app]
    attributes: [sha1_hashes, sha256_hashes]
    loses: count
    example:
      before: {sha1_hashes: [aa, bb], sha256_hashes: [aa, bb]}
      loss: {sha1_hashes: [aa], sha256_hashes: [aa]}
      fine: {sha1_hashes: [aa, cc], sha256_hashes: [aa, cc]}
  - types: [google_firestore_field]
    attributes: [index_config.indexes]
    key: [order, array_config, query_scope]
    example:
      before: {index_config: [{indexes: [{order: ASCENDING}, {order: DESCENDING}]}]}
      loss: {index_config: [{indexes: [{order: ASCENDING}]}]}
      fine: {index_config: [{indexes: [{order: DESCENDING}, {order: ASCENDING}, {array_config: CONTAINS}]}]}
  - types: [google_folder_access_approval_settings, google_organization_access_approval_settings, google_project_access_approval_settings]
    attributes: [enrolled_services]
    key: [cloud_product]
    example:
      before: {enrolled_services: [{cloud_product: storage.googleapis.com}, {cloud_product: bigquery.googleapis.com}]}
      loss: {enrolled_services: [{cloud_product: storage.googleapis.com}]}
      fine:
        enrolled_services:
          - {cloud_product: bigquery.googleapis.com}
          - {cloud_product: storage.googleapis.com}
          - {cloud_product: run.googleapis.com}
  - types: [google_folder_organization_policy, google_organization_policy, google_project_organization_policy]
    attributes: [list_policy.allow.values]
    example:
      before: {list_policy: [{allow: [{values: [us-east1, us-west1]}]}]}
      loss: {list_policy: [{allow: [{values: [us-east1]}]}]}
      fine: {list_policy: [{allow: [{values: [us-west1, us-east1, us-central1]}]}]}
  - types: [google_gke_backup_backup_plan]
    attributes: [backup_config.selected_namespaces.namespaces]
    example:
      before: {backup_config: [{selected_namespaces: [{namespaces: [shop, billing]}]}]}
      loss: {backup_config: [{selected_namespaces: [{namespaces: [shop]}]}]}
      fine: {backup_config: [{selected_namespaces: [{namespaces: [billing, shop, search]}]}]}
  - types: [google_gke_backup_backup_plan]
    attributes: [backup_config.selected_applications.namespaced_names]
    key: [name, namespace]
    example:
      before: {backup_config: [{selected_applications: [{namespaced_names: [{name: shop}, {name: billing}]}]}]}
      loss: {backup_config: [{selected_applications: [{namespaced_names: [{name: shop}]}]}]}
      fine: {backup_config: [{selected_applications: [{namespaced_names: [{name: billing}, {name: shop}, {name: search}]}]}]}
  - types: [google_gkeonprem_bare_metal_admin_cluster, google_gkeonprem_bare_metal_cluster]
    attributes: [security_config.authorization.admin_users]
    key: [username]
    example:
      before: {security_config: [{authorization: [{admin_users: [{username: a@example.com}, {username: b@example.com}]}]}]}
      loss: {security_config: [{authorization: [{admin_users: [{username: a@example.com}]}]}]}
      fine:
        security_config:
          - {authorization: [{admin_users: [{username: b@example.com}, {username: a@example.com}, {username: c@example.com}]}]}
  - types: [google_gkeonprem_bare_metal_node_pool]
    attributes: [node_pool_config.node_configs]
    key: [node_ip]
    loses: all
    example:
      before: {node_pool_config: [{node_configs: [{node_ip: 192.0.2.1}, {node_ip: 192.0.2.2}]}]}
      loss: {node_pool_config: [{node_configs: []}]}
      fine: {node_pool_config: [{node_configs: [{node_ip: 192.0.2.1}]}]}
  - types: [google_healthcare_dicom_store]
    attributes: [stream_configs]
    key: [bigquery_destination.table_uri]
    loses: count
    example:
      before: {stream_configs: [{bigquery_destination: [{table_uri: 'bq://a.a.a'}]}, {bigquery_destination: [{table_uri: 'bq://a.a.b'}]}]}
      loss: {stream_configs: [{bigquery_destination: [{table_uri: 'bq://a.a.a'}]}]}
      fine: {stream_configs: [{bigquery_destination: [{table_uri: 'bq://a.a.a'}]}, {bigquery_destination: [{table_uri: 'bq://a.a.c'}]}]}
  - types: [google_healthcare_fhir_store, google_healthcare_hl7_v2_store]
    attributes: [notification_configs]
    key: [pubsub_topic]
    loses: count
    example:
      before: {notification_configs: [{pubsub_topic: blue}, {pubsub_topic: green}]}
      loss: {notification_configs: [{pubsub_topic: blue}]}
      fine: {notification_configs: [{pubsub_topic: blue}, {pubsub_topic: red}]}
  - types: [google_healthcare_fhir_store]
    attributes: [stream_configs]
    key: [bigquery_destination.dataset_uri]
    loses: count
    example:
      before: {stream_configs: [{bigquery_destination: [{dataset_uri: 'bq://a.a'}]}, {bigquery_destination: [{dataset_uri: 'bq://a.b'}]}]}
      loss: {stream_configs: [{bigquery_destination: [{dataset_uri: 'bq://a.a'}]}]}
      fine: {stream_configs: [{bigquery_destination: [{dataset_uri: 'bq://a.a'}]}, {bigquery_destination: [{dataset_uri: 'bq://a.c'}]}]}
  # Whoever is no longer excepted is denied.
  - types: [google_iam_deny_policy]
    attributes: [rules.deny_rule.exception_principals]
    example:
      before: {rules: [{deny_rule: [{exception_principals: ['principal://goog/subject/a', 'principal://goog/subject/b']}]}]}
      loss: {rules: [{deny_rule: [{exception_principals: ['principal://goog/subject/a']}]}]}
      fine:
        rules:
          - deny_rule: [{exception_principals: ['principal://goog/subject/b', 'principal://goog/subject/a', 'principal://goog/subject/c']}]
  - types: [google_iam_deny_policy]
    attributes: [rules.deny_rule.exception_permissions]
    example:
      before: {rules: [{deny_rule: [{exception_permissions: [iam.googleapis.com/roles.get, iam.googleapis.com/roles.list]}]}]}
      loss: {rules: [{deny_rule: [{exception_permissions: [iam.googleapis.com/roles.get]}]}]}
      fine:
        rules:
          - deny_rule:
              - {exception_permissions: [iam.googleapis.com/roles.list, iam.googleapis.com/roles.get, iam.googleapis.com/roles.create]}
  - types: [google_iam_folder_access_policy, google_iam_organization_access_policy, google_iam_project_access_policy]
    attributes: [details.rules]
    key: [principals, effect, operation.permissions]
    example:
      before: {details: [{rules: [{principals: ['principal://goog/subject/a']}, {principals: ['principal://goog/subject/b']}]}]}
      loss: {details: [{rules: [{principals: ['principal://goog/subject/a']}]}]}
      fine:
        details:
          - rules:
              - {principals: ['principal://goog/subject/b']}
              - {principals: ['principal://goog/subject/a']}
              - {principals: ['principal://goog/subject/c']}
  - types: [google_iam_oauth_client]
    attributes: [allowed_redirect_uris]
    example:
      before: {allowed_redirect_uris: ['https://a.example.com', 'https://b.example.com']}
      loss: {allowed_redirect_uris: ['https://a.example.com']}
      fine: {allowed_redirect_uris: ['https://b.example.com', 'https://a.example.com', 'https://c.example.com']}
  - types: [google_iam_oauth_client]
    attributes: [allowed_scopes]
    example:
      before: {allowed_scopes: [email, openid]}
      loss: {allowed_scopes: [email]}
      fine: {allowed_scopes: [openid, email, groups]}
  - types: [google_iam_principal_access_boundary_policy]
    attributes: [details.rules.resources]
    example:
      before: {details: [{rules: [{resources: [projects/1, projects/2]}]}]}
      loss: {details: [{rules: [{resources: [projects/1]}]}]}
      fine: {details: [{rules: [{resources: [projects/2, projects/1, projects/3]}]}]}
  - types: [google_iam_workforce_pool_provider, google_iam_workload_identity_pool_provider]
    attributes: [attribute_mapping]
    shape: map
    example:
      before: {attribute_mapping: {google.subject: '1', attribute.repository: '2'}}
      loss: {attribute_mapping: {google.subject: '1'}}
      fine: {attribute_mapping: {google.subject: '1', attribute.repository: '3'}}
  - types: [google_iam_workload_identity_pool, google_iam_workload_identity_pool_managed_identity]
    attributes: [attestation_rules]
    key: [google_cloud_resource]
    example:
      before: {attestation_rules: [{google_cloud_resource: blue}, {google_cloud_resource: green}]}
      loss: {attestation_rules: [{google_cloud_resource: blue}]}
      fine: {attestation_rules: [{google_cloud_resource: green}, {google_cloud_resource: blue}, {google_cloud_resource: red}]}
  - types: [google_iam_workload_identity_pool]
    attributes: [inline_trust_config.additional_trust_bundles]
    key: [trust_domain]
    example:
      before: {inline_trust_config: [{additional_trust_bundles: [{trust_domain: a.example.com}, {trust_domain: b.example.com}]}]}
      loss: {inline_trust_config: [{additional_trust_bundles: [{trust_domain: a.example.com}]}]}
      fine:
        inline_trust_config:
          - {additional_trust_bundles: [{trust_domain: b.example.com}, {trust_domain: a.example.com}, {trust_domain: c.example.com}]}
  - types: [google_iam_workload_identity_pool_provider]
    attributes: [oidc.allowed_audiences]
    example:
      before: {oidc: [{allowed_audiences: ['https://a.example.com', 'https://b.example.com']}]}
      loss: {oidc: [{allowed_audiences: ['https://a.example.com']}]}
      fine: {oidc: [{allowed_audiences: ['https://b.example.com', 'https://a.example.com', 'https://c.example.com']}]}
  - types: [google_iam_workload_identity_pool_provider]
    attributes: [x509.trust_store.trust_anchors]
    key: [pem_certificate]
    loses: count
    example:
      before: {x509: [{trust_store: [{trust_anchors: [{pem_certificate: blue}, {pem_certificate: green}]}]}]}
      loss: {x509: [{trust_store: [{trust_anchors: [{pem_certificate: blue}]}]}]}
      fine: {x509: [{trust_store: [{trust_anchors: [{pem_certificate: blue}, {pem_certificate: red}]}]}]}
  - types: [google_iap_settings]
    attributes: [access_settings.allowed_domains_settings.domains]
    example:
      before: {access_settings: [{allowed_domains_settings: [{domains: [a.example.com, b.example.com]}]}]}
      loss: {access_settings: [{allowed_domains_settings: [{domains: [a.example.com]}]}]}
      fine: {access_settings: [{allowed_domains_settings: [{domains: [b.example.com, a.example.com, c.example.com]}]}]}
  - types: [google_iap_settings]
    attributes: [access_settings.gcip_settings.tenant_ids, access_settings.oauth_settings.programmatic_clients]
    example:
      before: {access_settings: [{gcip_settings: [{tenant_ids: [blue, green]}], oauth_settings: [{programmatic_clients: [blue, green]}]}]}
      loss: {access_settings: [{gcip_settings: [{tenant_ids: [blue]}], oauth_settings: [{programmatic_clients: [blue]}]}]}
      fine:
        access_settings: [{gcip_settings: [{tenant_ids: [green, blue, red]}], oauth_settings: [{programmatic_clients: [green, blue, red]}]}]
  - types: [google_iap_tunnel_dest_group]
    attributes: [cidrs]
    example:
      before: {cidrs: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {cidrs: [10.0.1.0/24]}
      fine: {cidrs: [10.0.0.0/16]}
  - types: [google_iap_tunnel_dest_group]
    attributes: [fqdns]
    example:
      before: {fqdns: [a.example.com, b.example.com]}
      loss: {fqdns: [a.example.com]}
      fine: {fqdns: [b.example.com, a.example.com, c.example.com]}
  - types: [google_identity_platform_config]
    attributes: [authorized_domains]
    example:
      before: {authorized_domains: [a.example.com, b.example.com]}
      loss: {authorized_domains: [a.example.com]}
      fine: {authorized_domains: [b.example.com, a.example.com, c.example.com]}
  - types: [google_identity_platform_config]
    attributes: [sms_region_config.allowlist_only.allowed_regions]
    example:
      before: {sms_region_config: [{allowlist_only: [{allowed_regions: [DE, FR]}]}]}
      loss: {sms_region_config: [{allowlist_only: [{allowed_regions: [DE]}]}]}
      fine: {sms_region_config: [{allowlist_only: [{allowed_regions: [FR, DE, US]}]}]}
  - types: [google_identity_platform_config]
    attributes: [blocking_functions.triggers]
    key: [event_type]
    example:
      before:
        blocking_functions: [{triggers: [{function_uri: old, event_type: beforeCreate}, {function_uri: old, event_type: beforeSignIn}]}]
      loss: {blocking_functions: [{triggers: [{function_uri: old, event_type: beforeCreate}]}]}
      fine:
        blocking_functions: [{triggers: [{function_uri: old, event_type: beforeCreate}, {function_uri: new, event_type: beforeSignIn}]}]
  - types: [google_identity_platform_inbound_saml_config, google_identity_platform_tenant_inbound_saml_config]
    attributes: [idp_config.idp_certificates]
    key: [x509_certificate]
    loses: all
    example:
      before: {idp_config: [{idp_certificates: [{x509_certificate: blue}, {x509_certificate: green}]}]}
      loss: {idp_config: [{idp_certificates: []}]}
      fine: {idp_config: [{idp_certificates: [{x509_certificate: blue}]}]}
  - types: [google_kms_crypto_key]
    attributes: [key_access_justifications_policy.allowed_access_reasons]
    example:
      before: {key_access_justifications_policy: [{allowed_access_reasons: [CUSTOMER_INITIATED_ACCESS, CUSTOMER_INITIATED_SUPPORT]}]}
      loss: {key_access_justifications_policy: [{allowed_access_reasons: [CUSTOMER_INITIATED_ACCESS]}]}
      fine:
        key_access_justifications_policy:
          - {allowed_access_reasons: [CUSTOMER_INITIATED_SUPPORT, CUSTOMER_INITIATED_ACCESS, GOOGLE_INITIATED_SERVICE]}
  - types: [google_looker_instance]
    attributes: [admin_settings.allowed_email_domains, controlled_egress_config.egress_fqdns]
    example:
      before:
        admin_settings: [{allowed_email_domains: [a.example.com, b.example.com]}]
        controlled_egress_config: [{egress_fqdns: [a.example.com, b.example.com]}]
      loss: {admin_settings: [{allowed_email_domains: [a.example.com]}], controlled_egress_config: [{egress_fqdns: [a.example.com]}]}
      fine:
        admin_settings: [{allowed_email_domains: [b.example.com, a.example.com, c.example.com]}]
        controlled_egress_config: [{egress_fqdns: [b.example.com, a.example.com, c.example.com]}]
  - types: [google_looker_instance]
    attributes: [psc_config.allowed_vpcs]
    example:
      before: {psc_config: [{allowed_vpcs: [blue, green]}]}
      loss: {psc_config: [{allowed_vpcs: [blue]}]}
      fine: {psc_config: [{allowed_vpcs: [green, blue, red]}]}
  - types: [google_looker_instance]
    attributes: [psc_config.service_attachments]
    key: [local_fqdn]
    example:
      before: {psc_config: [{service_attachments: [{local_fqdn: a.example.com}, {local_fqdn: b.example.com}]}]}
      loss: {psc_config: [{service_attachments: [{local_fqdn: a.example.com}]}]}
      fine: {psc_config: [{service_attachments: [{local_fqdn: b.example.com}, {local_fqdn: a.example.com}, {local_fqdn: c.example.com}]}]}
  - types: [google_managed_kafka_acl]
    attributes: [acl_entries]
    key: [principal, operation, permission_type]
    example:
      before: {acl_entries: [{principal: 'User:a'}, {principal: 'User:b'}]}
      loss: {acl_entries: [{principal: 'User:a'}]}
      fine: {acl_entries: [{principal: 'User:b'}, {principal: 'User:a'}, {principal: 'User:c'}]}
  - types: [google_managed_kafka_cluster]
    attributes: [gcp_config.access_config.network_configs]
    key: [subnet]
    example:
      before: {gcp_config: [{access_config: [{network_configs: [{subnet: blue}, {subnet: green}]}]}]}
      loss: {gcp_config: [{access_config: [{network_configs: [{subnet: blue}]}]}]}
      fine: {gcp_config: [{access_config: [{network_configs: [{subnet: green}, {subnet: blue}, {subnet: red}]}]}]}
  - types: [google_managed_kafka_cluster]
    attributes: [tls_config.trust_config.cas_configs]
    key: [ca_pool]
    example:
      before: {tls_config: [{trust_config: [{cas_configs: [{ca_pool: blue}, {ca_pool: green}]}]}]}
      loss: {tls_config: [{trust_config: [{cas_configs: [{ca_pool: blue}]}]}]}
      fine: {tls_config: [{trust_config: [{cas_configs: [{ca_pool: green}, {ca_pool: blue}, {ca_pool: red}]}]}]}
  - types: [google_managed_kafka_connect_cluster]
    attributes: [gcp_config.access_config.network_configs.dns_domain_names]
    example:
      before: {gcp_config: [{access_config: [{network_configs: [{dns_domain_names: [a.example.com, b.example.com]}]}]}]}
      loss: {gcp_config: [{access_config: [{network_configs: [{dns_domain_names: [a.example.com]}]}]}]}
      fine: {gcp_config: [{access_config: [{network_configs: [{dns_domain_names: [b.example.com, a.example.com, c.example.com]}]}]}]}
  - types: [google_memorystore_acl_policy, google_redis_cluster_acl_policy]
    attributes: [rules]
    key: [username]
    example:
      before: {rules: [{rule: 'on +get', username: shop}, {rule: 'on +get', username: billing}]}
      loss: {rules: [{rule: 'on +get', username: shop}]}
      fine: {rules: [{rule: 'on +get', username: shop}, {rule: 'on +get +set', username: billing}]}
  - types: [google_memorystore_instance]
    attributes: [cross_instance_replication_config.secondary_instances]
    key: [instance]
    example:
      before: {cross_instance_replication_config: [{secondary_instances: [{instance: blue}, {instance: green}]}]}
      loss: {cross_instance_replication_config: [{secondary_instances: [{instance: blue}]}]}
      fine: {cross_instance_replication_config: [{secondary_instances: [{instance: green}, {instance: blue}, {instance: red}]}]}
  - types: [google_memorystore_instance_desired_user_created_endpoints]
    attributes: [desired_user_created_endpoints.connections]
    key: [psc_connection.forwarding_rule]
    example:
      before:
        desired_user_created_endpoints:
          - {connections: [{psc_connection: [{forwarding_rule: blue}]}, {psc_connection: [{forwarding_rule: green}]}]}
      loss: {desired_user_created_endpoints: [{connections: [{psc_connection: [{forwarding_rule: blue}]}]}]}
      fine:
        desired_user_created_endpoints:
          - connections:
              - {psc_connection: [{forwarding_rule: green}]}
              - {psc_connection: [{forwarding_rule: blue}]}
              - {psc_connection: [{forwarding_rule: red}]}
  - types: [google_model_armor_floorsetting, google_model_armor_template]
    attributes: [filter_config.rai_settings.rai_filters]
    key: [filter_type]
    example:
      before:
        filter_config:
          - rai_settings:
              - {rai_filters: [{confidence_level: HIGH, filter_type: DANGEROUS}, {confidence_level: HIGH, filter_type: HARASSMENT}]}
      loss: {filter_config: [{rai_settings: [{rai_filters: [{confidence_level: HIGH, filter_type: DANGEROUS}]}]}]}
      fine:
        filter_config:
          - rai_settings:
              - rai_filters: [{confidence_level: HIGH, filter_type: DANGEROUS}, {confidence_level: LOW_AND_ABOVE, filter_type: HARASSMENT}]
  - types: [google_netapp_active_directory]
    attributes: [administrators, backup_operators, security_operators]
    example:
      before: {administrators: [ann, bob], backup_operators: [ann, bob], security_operators: [ann, bob]}
      loss: {administrators: [ann], backup_operators: [ann], security_operators: [ann]}
      fine: {administrators: [bob, ann, cy], backup_operators: [bob, ann, cy], security_operators: [bob, ann, cy]}
  - types: [google_netapp_host_group]
    attributes: [hosts]
    example:
      before: {hosts: [blue, green]}
      loss: {hosts: [blue]}
      fine: {hosts: [green, blue, red]}
  - types: [google_netapp_volume]
    attributes: [block_devices.host_groups]
    example:
      before: {block_devices: [{host_groups: [blue, green]}]}
      loss: {block_devices: [{host_groups: [blue]}]}
      fine: {block_devices: [{host_groups: [green, blue, red]}]}
  - types: [google_netapp_volume]
    attributes: [backup_config.backup_policies]
    loses: count
    example:
      before: {backup_config: [{backup_policies: [blue, green]}]}
      loss: {backup_config: [{backup_policies: [blue]}]}
      fine: {backup_config: [{backup_policies: [blue, red]}]}
  - types: [google_netapp_volume]
    attributes: [export_policy.rules.allowed_clients]
    shape: words
    example:
      before: {export_policy: [{rules: [{allowed_clients: '10.0.1.0/24,10.0.2.0/24'}]}]}
      loss: {export_policy: [{rules: [{allowed_clients: 10.0.1.0/24}]}]}
      fine: {export_policy: [{rules: [{allowed_clients: '10.0.2.0/24, 10.0.1.0/24'}]}]}
  - types: [google_netapp_volume]
    attributes: [restricted_actions]
    example:
      before: {restricted_actions: [DELETE]}
      loss: {restricted_actions: []}
      fine: {restricted_actions: [DELETE], description: Orders}
  - types: [google_network_connectivity_service_connection_policy]
    attributes: [psc_config.subnetworks]
    loses: count
    example:
      before: {psc_config: [{subnetworks: [blue, green]}]}
      loss: {psc_config: [{subnetworks: [blue]}]}
      fine: {psc_config: [{subnetworks: [blue, red]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_vpc_network.include_export_ranges]
    example:
      before: {linked_vpc_network: [{include_export_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}
      loss: {linked_vpc_network: [{include_export_ranges: [10.0.1.0/24]}]}
      fine: {linked_vpc_network: [{include_export_ranges: [10.0.0.0/16]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_producer_vpc_network.include_export_ranges]
    example:
      before: {linked_producer_vpc_network: [{include_export_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}
      loss: {linked_producer_vpc_network: [{include_export_ranges: [10.0.1.0/24]}]}
      fine: {linked_producer_vpc_network: [{include_export_ranges: [10.0.0.0/16]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_vpn_tunnels.include_import_ranges, linked_vpn_tunnels.include_export_ranges]
    example:
      before: {linked_vpn_tunnels: [{include_import_ranges: [10.0.1.0/24, 10.0.2.0/24], include_export_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}
      loss: {linked_vpn_tunnels: [{include_import_ranges: [10.0.1.0/24], include_export_ranges: [10.0.1.0/24]}]}
      fine: {linked_vpn_tunnels: [{include_import_ranges: [10.0.0.0/16], include_export_ranges: [10.0.0.0/16]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_interconnect_attachments.include_import_ranges, linked_interconnect_attachments.include_export_ranges]
    example:
      before:
        linked_interconnect_attachments:
          - {include_import_ranges: [10.0.1.0/24, 10.0.2.0/24], include_export_ranges: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {linked_interconnect_attachments: [{include_import_ranges: [10.0.1.0/24], include_export_ranges: [10.0.1.0/24]}]}
      fine: {linked_interconnect_attachments: [{include_import_ranges: [10.0.0.0/16], include_export_ranges: [10.0.0.0/16]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_router_appliance_instances.include_import_ranges, linked_router_appliance_instances.include_export_ranges]
    example:
      before:
        linked_router_appliance_instances:
          - {include_import_ranges: [10.0.1.0/24, 10.0.2.0/24], include_export_ranges: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {linked_router_appliance_instances: [{include_import_ranges: [10.0.1.0/24], include_export_ranges: [10.0.1.0/24]}]}
      fine: {linked_router_appliance_instances: [{include_import_ranges: [10.0.0.0/16], include_export_ranges: [10.0.0.0/16]}]}
  - types: [google_network_connectivity_spoke]
    attributes: [linked_router_appliance_instances.instances]
    key: [virtual_machine]
    loses: count
    example:
      before: {linked_router_appliance_instances: [{instances: [{virtual_machine: blue}, {virtual_machine: green}]}]}
      loss: {linked_router_appliance_instances: [{instances: [{virtual_machine: blue}]}]}
      fine: {linked_router_appliance_instances: [{instances: [{virtual_machine: blue}, {virtual_machine: red}]}]}
  - types: [google_network_connectivity_transport]
    attributes: [advertised_routes]
    example:
      before: {advertised_routes: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {advertised_routes: [10.0.1.0/24]}
      fine: {advertised_routes: [10.0.0.0/16]}
  - types: [google_network_security_address_group]
    attributes: [items]
    example:
      before: {items: [10.0.1.0/24, 10.0.2.0/24]}
      loss: {items: [10.0.1.0/24]}
      fine: {items: [10.0.0.0/16]}
  - types: [google_network_security_authorization_policy]
    attributes: [rules.sources.principals]
    when: {action: [ALLOW]}
    example:
      before: {action: ALLOW, rules: [{sources: [{principals: [blue, green]}]}]}
      loss: {rules: [{sources: [{principals: [blue]}]}]}
      fine: {rules: [{sources: [{principals: [green, blue, red]}]}]}
  - types: [google_network_security_authorization_policy]
    attributes: [rules.sources.ip_blocks]
    when: {action: [ALLOW]}
    example:
      before: {action: ALLOW, rules: [{sources: [{ip_blocks: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {rules: [{sources: [{ip_blocks: [10.0.1.0/24]}]}]}
      fine: {rules: [{sources: [{ip_blocks: [10.0.0.0/16]}]}]}
  - types: [google_network_security_authorization_policy]
    attributes: [rules.destinations]
    key: [hosts, ports, methods]
    when: {action: [ALLOW]}
    example:
      before: {action: ALLOW, rules: [{destinations: [{hosts: [a.example.com]}, {hosts: [b.example.com]}]}]}
      loss: {rules: [{destinations: [{hosts: [a.example.com]}]}]}
      fine: {rules: [{destinations: [{hosts: [b.example.com]}, {hosts: [a.example.com]}, {hosts: [c.example.com]}]}]}
  - types: [google_network_security_authz_policy]
    attributes: [target.resources]
    example:
      before: {target: [{resources: [blue, green]}]}
      loss: {target: [{resources: [blue]}]}
      fine: {target: [{resources: [green, blue, red]}]}
  - types: [google_network_security_authz_policy]
    attributes: [http_rules.to.operations.hosts, http_rules.to.operations.paths]
    key: [exact, prefix, suffix, contains]
    when: {action: [ALLOW]}
    example:
      before:
        action: ALLOW
        http_rules: [{to: [{operations: [{hosts: [{exact: blue}, {exact: green}], paths: [{exact: blue}, {exact: green}]}]}]}]
      loss: {http_rules: [{to: [{operations: [{hosts: [{exact: blue}], paths: [{exact: blue}]}]}]}]}
      fine:
        http_rules:
          - to:
              - {operations: [{hosts: [{exact: green}, {exact: blue}, {exact: red}], paths: [{exact: green}, {exact: blue}, {exact: red}]}]}
  - types: [google_network_security_authz_policy]
    attributes: [http_rules.from.sources.ip_blocks]
    key: [prefix]
    when: {action: [ALLOW]}
    example:
      before: {action: ALLOW, http_rules: [{from: [{sources: [{ip_blocks: [{prefix: 10.1.0.0}, {prefix: 10.2.0.0}]}]}]}]}
      loss: {http_rules: [{from: [{sources: [{ip_blocks: [{prefix: 10.1.0.0}]}]}]}]}
      fine: {http_rules: [{from: [{sources: [{ip_blocks: [{prefix: 10.2.0.0}, {prefix: 10.1.0.0}, {prefix: 10.3.0.0}]}]}]}]}
  - types: [google_network_security_url_lists]
    attributes: [values]
    example:
      before: {values: [a.example.com, b.example.com]}
      loss: {values: [a.example.com]}
      fine: {values: [b.example.com, a.example.com, c.example.com]}
  - types: [google_network_services_edge_cache_keyset]
    attributes: [public_key]
    key: [id]
    loses: all
    example:
      before: {public_key: [{id: blue}, {id: green}]}
      loss: {public_key: []}
      fine: {public_key: [{id: blue}]}
  - types: [google_network_services_edge_cache_service]
    attributes: [edge_ssl_certificates]
    loses: count
    example:
      before: {edge_ssl_certificates: [blue, green]}
      loss: {edge_ssl_certificates: [blue]}
      fine: {edge_ssl_certificates: [blue, red]}
  - types: [google_network_services_edge_cache_service]
    attributes: [routing.host_rule]
    key: [hosts]
    ignore-case: true
    example:
      before: {routing: [{host_rule: [{path_matcher: old, hosts: [a.example.com]}, {path_matcher: old, hosts: [b.example.com]}]}]}
      loss: {routing: [{host_rule: [{path_matcher: old, hosts: [a.example.com]}]}]}
      fine: {routing: [{host_rule: [{path_matcher: old, hosts: [a.example.com]}, {path_matcher: new, hosts: [b.example.com]}]}]}
  - types: [google_network_services_edge_cache_service]
    attributes: [routing.path_matcher.route_rule.match_rule]
    key: [prefix_match, full_path_match, path_template_match]
    example:
      before: {routing: [{path_matcher: [{route_rule: [{match_rule: [{prefix_match: /a}, {prefix_match: /b}]}]}]}]}
      loss: {routing: [{path_matcher: [{route_rule: [{match_rule: [{prefix_match: /a}]}]}]}]}
      fine: {routing: [{path_matcher: [{route_rule: [{match_rule: [{prefix_match: /b}, {prefix_match: /a}, {prefix_match: /c}]}]}]}]}
  - types: [google_network_services_gateway]
    attributes: [ports]
    example:
      before: {ports: [80, 443]}
      loss: {ports: [80]}
      fine: {ports: [443, 80, 8443]}
  - types: [google_network_services_gateway]
    attributes: [certificate_urls]
    loses: count
    example:
      before: {certificate_urls: [blue, green]}
      loss: {certificate_urls: [blue]}
      fine: {certificate_urls: [blue, red]}
  - types: [google_network_services_grpc_route, google_network_services_http_route]
    attributes: [hostnames]
    ignore-case: true
    example:
      before: {hostnames: [a.example.com, b.example.com]}
      loss: {hostnames: [a.example.com]}
      fine: {hostnames: [b.example.com, a.example.com, c.example.com]}
  - types:
      - google_network_services_grpc_route
      - google_network_services_http_route
      - google_network_services_tcp_route
      - google_network_services_tls_route
    attributes: [meshes, gateways]
    example:
      before: {meshes: [blue, green], gateways: [blue, green]}
      loss: {meshes: [blue], gateways: [blue]}
      fine: {meshes: [green, blue, red], gateways: [green, blue, red]}
  - types:
      - google_network_services_grpc_route
      - google_network_services_http_route
      - google_network_services_tcp_route
      - google_network_services_tls_route
    attributes: [rules.action.destinations]
    key: [service_name]
    loses: all
    example:
      before: {rules: [{action: [{destinations: [{service_name: blue}, {service_name: green}]}]}]}
      loss: {rules: [{action: [{destinations: []}]}]}
      fine: {rules: [{action: [{destinations: [{service_name: blue}]}]}]}
  - types: [google_network_services_grpc_route]
    attributes: [rules.matches]
    key: [method.grpc_service, method.grpc_method]
    example:
      before: {rules: [{matches: [{method: [{grpc_service: Cart}]}, {method: [{grpc_service: Pay}]}]}]}
      loss: {rules: [{matches: [{method: [{grpc_service: Cart}]}]}]}
      fine: {rules: [{matches: [{method: [{grpc_service: Pay}]}, {method: [{grpc_service: Cart}]}, {method: [{grpc_service: Ship}]}]}]}
  - types: [google_network_services_http_route]
    attributes: [rules.matches]
    key: [prefix_match, full_path_match, regex_match]
    example:
      before: {rules: [{matches: [{prefix_match: /a}, {prefix_match: /b}]}]}
      loss: {rules: [{matches: [{prefix_match: /a}]}]}
      fine: {rules: [{matches: [{prefix_match: /b}, {prefix_match: /a}, {prefix_match: /c}]}]}
  - types:
      - google_network_services_lb_edge_extension
      - google_network_services_lb_route_extension
      - google_network_services_lb_traffic_extension
    attributes: [forwarding_rules]
    example:
      before: {forwarding_rules: [blue, green]}
      loss: {forwarding_rules: [blue]}
      fine: {forwarding_rules: [green, blue, red]}
  - types:
      - google_network_services_lb_edge_extension
      - google_network_services_lb_route_extension
      - google_network_services_lb_traffic_extension
    attributes: [extension_chains]
    key: [name]
    loses: count
    example:
      before: {extension_chains: [{name: blue}, {name: green}]}
      loss: {extension_chains: [{name: blue}]}
      fine: {extension_chains: [{name: blue}, {name: red}]}
  - types: [google_network_services_multicast_group_range]
    attributes: [consumer_accept_list]
    example:
      before: {consumer_accept_list: [shop, billing]}
      loss: {consumer_accept_list: [shop]}
      fine: {consumer_accept_list: [billing, shop, search]}
  - types: [google_network_services_tcp_route]
    attributes: [rules.matches]
    key: [port, address]
    example:
      before: {rules: [{matches: [{port: '80'}, {port: '443'}]}]}
      loss: {rules: [{matches: [{port: '80'}]}]}
      fine: {rules: [{matches: [{port: '443'}, {port: '80'}, {port: '8443'}]}]}
  - types: [google_network_services_tls_route]
    attributes: [rules.matches.sni_host]
    example:
      before: {rules: [{matches: [{sni_host: [a.example.com, b.example.com]}]}]}
      loss: {rules: [{matches: [{sni_host: [a.example.com]}]}]}
      fine: {rules: [{matches: [{sni_host: [b.example.com, a.example.com, c.example.com]}]}]}
  - types: [google_network_services_tls_route]
    attributes: [target_proxies]
    example:
      before: {target_proxies: [blue, green]}
      loss: {target_proxies: [blue]}
      fine: {target_proxies: [green, blue, red]}
  - types: [google_org_policy_policy]
    attributes: [spec.rules.values.allowed_values]
    example:
      before: {spec: [{rules: [{values: [{allowed_values: [us-east1, us-west1]}]}]}]}
      loss: {spec: [{rules: [{values: [{allowed_values: [us-east1]}]}]}]}
      fine: {spec: [{rules: [{values: [{allowed_values: [us-west1, us-east1, us-central1]}]}]}]}
  - types: [google_organization_iam_custom_role, google_project_iam_custom_role]
    attributes: [permissions]
    example:
      before: {permissions: [storage.objects.get, storage.objects.list]}
      loss: {permissions: [storage.objects.get]}
      fine: {permissions: [storage.objects.list, storage.objects.get, storage.buckets.get]}
  - types: [google_privileged_access_manager_entitlement]
    attributes: [eligible_users.principals]
    example:
      before: {eligible_users: [{principals: ['user:a@example.com', 'user:b@example.com']}]}
      loss: {eligible_users: [{principals: ['user:a@example.com']}]}
      fine: {eligible_users: [{principals: ['user:b@example.com', 'user:a@example.com', 'user:c@example.com']}]}
  - types: [google_privileged_access_manager_entitlement]
    attributes: [privileged_access.gcp_iam_access.role_bindings]
    key: [role]
    example:
      before: {privileged_access: [{gcp_iam_access: [{role_bindings: [{role: roles/viewer}, {role: roles/editor}]}]}]}
      loss: {privileged_access: [{gcp_iam_access: [{role_bindings: [{role: roles/viewer}]}]}]}
      fine: {privileged_access: [{gcp_iam_access: [{role_bindings: [{role: roles/editor}, {role: roles/viewer}, {role: roles/browser}]}]}]}
  - types: [google_recaptcha_enterprise_key]
    attributes: [web_settings.allowed_domains]
    example:
      before: {web_settings: [{allowed_domains: [a.example.com, b.example.com]}]}
      loss: {web_settings: [{allowed_domains: [a.example.com]}]}
      fine: {web_settings: [{allowed_domains: [b.example.com, a.example.com, c.example.com]}]}
  - types: [google_recaptcha_enterprise_key]
    attributes: [android_settings.allowed_package_names]
    example:
      before: {android_settings: [{allowed_package_names: [blue, green]}]}
      loss: {android_settings: [{allowed_package_names: [blue]}]}
      fine: {android_settings: [{allowed_package_names: [green, blue, red]}]}
  - types: [google_recaptcha_enterprise_key]
    attributes: [ios_settings.allowed_bundle_ids]
    example:
      before: {ios_settings: [{allowed_bundle_ids: [blue, green]}]}
      loss: {ios_settings: [{allowed_bundle_ids: [blue]}]}
      fine: {ios_settings: [{allowed_bundle_ids: [green, blue, red]}]}
  - types: [google_redis_cluster]
    attributes: [cross_cluster_replication_config.secondary_clusters]
    key: [cluster]
    example:
      before: {cross_cluster_replication_config: [{secondary_clusters: [{cluster: blue}, {cluster: green}]}]}
      loss: {cross_cluster_replication_config: [{secondary_clusters: [{cluster: blue}]}]}
      fine: {cross_cluster_replication_config: [{secondary_clusters: [{cluster: green}, {cluster: blue}, {cluster: red}]}]}
  - types: [google_redis_cluster]
    attributes: [psc_configs]
    key: [network]
    example:
      before: {psc_configs: [{network: blue}, {network: green}]}
      loss: {psc_configs: [{network: blue}]}
      fine: {psc_configs: [{network: green}, {network: blue}, {network: red}]}
  - types: [google_redis_cluster_user_created_connections]
    attributes: [cluster_endpoints.connections]
    key: [psc_connection.forwarding_rule]
    example:
      before:
        cluster_endpoints: [{connections: [{psc_connection: [{forwarding_rule: blue}]}, {psc_connection: [{forwarding_rule: green}]}]}]
      loss: {cluster_endpoints: [{connections: [{psc_connection: [{forwarding_rule: blue}]}]}]}
      fine:
        cluster_endpoints:
          - connections:
              - {psc_connection: [{forwarding_rule: green}]}
              - {psc_connection: [{forwarding_rule: blue}]}
              - {psc_connection: [{forwarding_rule: red}]}
  - types: [google_secret_manager_regional_secret, google_secret_manager_secret]
    attributes: [topics]
    key: [name]
    loses: count
    example:
      before: {topics: [{name: blue}, {name: green}]}
      loss: {topics: [{name: blue}]}
      fine: {topics: [{name: blue}, {name: red}]}
  - types: [google_secret_manager_regional_secret, google_secret_manager_secret]
    attributes: [version_aliases]
    shape: map
    example:
      before: {version_aliases: {current: '1', previous: '2'}}
      loss: {version_aliases: {current: '1'}}
      fine: {version_aliases: {current: '1', previous: '3'}}
  - types: [google_service_networking_connection]
    attributes: [reserved_peering_ranges]
    example:
      before: {reserved_peering_ranges: [blue, green]}
      loss: {reserved_peering_ranges: [blue]}
      fine: {reserved_peering_ranges: [green, blue, red]}
  - types: [google_sourcerepo_repository]
    attributes: [pubsub_configs]
    key: [topic]
    loses: count
    example:
      before: {pubsub_configs: [{topic: blue}, {topic: green}]}
      loss: {pubsub_configs: [{topic: blue}]}
      fine: {pubsub_configs: [{topic: blue}, {topic: red}]}
  - types: [google_sql_database_instance]
    attributes: [settings.ip_configuration.authorized_networks]
    key: [value]
    example:
      before: {settings: [{ip_configuration: [{authorized_networks: [{name: old, value: 10.0.1.0/24}, {name: old, value: 10.0.2.0/24}]}]}]}
      loss: {settings: [{ip_configuration: [{authorized_networks: [{name: old, value: 10.0.1.0/24}]}]}]}
      fine: {settings: [{ip_configuration: [{authorized_networks: [{name: old, value: 10.0.1.0/24}, {name: new, value: 10.0.2.0/24}]}]}]}
  - types: [google_sql_database_instance]
    attributes: [settings.ip_configuration.psc_config.allowed_consumer_projects]
    example:
      before: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [shop, billing]}]}]}]}
      loss: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [shop]}]}]}]}
      fine: {settings: [{ip_configuration: [{psc_config: [{allowed_consumer_projects: [billing, shop, search]}]}]}]}
  - types: [google_sql_database_instance]
    attributes: [settings.ip_configuration.psc_config.psc_auto_connections]
    key: [consumer_network]
    example:
      before:
        settings: [{ip_configuration: [{psc_config: [{psc_auto_connections: [{consumer_network: blue}, {consumer_network: green}]}]}]}]
      loss: {settings: [{ip_configuration: [{psc_config: [{psc_auto_connections: [{consumer_network: blue}]}]}]}]}
      fine:
        settings:
          - ip_configuration:
              - {psc_config: [{psc_auto_connections: [{consumer_network: green}, {consumer_network: blue}, {consumer_network: red}]}]}
  - types: [google_storage_bucket]
    attributes: [ip_filter.public_network_source.allowed_ip_cidr_ranges]
    when: {ip_filter.mode: [Enabled]}
    example:
      before: {ip_filter: [{mode: Enabled, public_network_source: [{allowed_ip_cidr_ranges: [10.0.1.0/24, 10.0.2.0/24]}]}]}
      loss: {ip_filter: [{mode: Enabled, public_network_source: [{allowed_ip_cidr_ranges: [10.0.1.0/24]}]}]}
      fine: {ip_filter: [{mode: Enabled, public_network_source: [{allowed_ip_cidr_ranges: [10.0.0.0/16]}]}]}
  - types: [google_storage_bucket]
    attributes: [ip_filter.vpc_network_sources]
    key: [network, allowed_ip_cidr_ranges]
    when: {ip_filter.mode: [Enabled]}
    example:
      before: {ip_filter: [{mode: Enabled, vpc_network_sources: [{network: blue}, {network: green}]}]}
      loss: {ip_filter: [{mode: Enabled, vpc_network_sources: [{network: blue}]}]}
      fine: {ip_filter: [{mode: Enabled, vpc_network_sources: [{network: green}, {network: blue}, {network: red}]}]}
  - types: [google_storage_bucket]
    attributes: [cors.origin]
    example:
      before: {cors: [{origin: ['https://a.example.com', 'https://b.example.com']}]}
      loss: {cors: [{origin: ['https://a.example.com']}]}
      fine: {cors: [{origin: ['https://b.example.com', 'https://a.example.com', 'https://c.example.com']}]}
  - types: [google_storage_bucket_acl, google_storage_default_object_acl, google_storage_object_acl]
    attributes: [role_entity]
    example:
      before: {role_entity: ['OWNER:project-owners-1', 'READER:allUsers']}
      loss: {role_entity: ['OWNER:project-owners-1']}
      fine: {role_entity: ['READER:allUsers', 'OWNER:project-owners-1', 'READER:project-viewers-1']}
  - types: [google_tpu_v2_vm]
    attributes: [data_disks]
    key: [source_disk]
    example:
      before: {data_disks: [{source_disk: blue}, {source_disk: green}]}
      loss: {data_disks: [{source_disk: blue}]}
      fine: {data_disks: [{source_disk: green}, {source_disk: blue}, {source_disk: red}]}
  - types: [google_vector_search_collection]
    attributes: [vector_schema]
    key: [field_name]
    example:
      before: {vector_schema: [{field_name: blue}, {field_name: green}]}
      loss: {vector_schema: [{field_name: blue}]}
      fine: {vector_schema: [{field_name: green}, {field_name: blue}, {field_name: red}]}
  - types: [google_vertex_ai_endpoint]
    attributes: [private_service_connect_config.project_allowlist]
    example:
      before: {private_service_connect_config: [{project_allowlist: [shop, billing]}]}
      loss: {private_service_connect_config: [{project_allowlist: [shop]}]}
      fine: {private_service_connect_config: [{project_allowlist: [billing, shop, search]}]}
  - types: [google_vertex_ai_feature_online_store]
    attributes: [dedicated_serving_endpoint.private_service_connect_config.project_allowlist]
    example:
      before: {dedicated_serving_endpoint: [{private_service_connect_config: [{project_allowlist: [shop, billing]}]}]}
      loss: {dedicated_serving_endpoint: [{private_service_connect_config: [{project_allowlist: [shop]}]}]}
      fine: {dedicated_serving_endpoint: [{private_service_connect_config: [{project_allowlist: [billing, shop, search]}]}]}
  - types: [google_vertex_ai_feature_online_store_featureview]
    attributes: [feature_registry_source.feature_groups]
    key: [feature_ids, feature_group_id]
    example:
      before: {feature_registry_source: [{feature_groups: [{feature_ids: [blue]}, {feature_ids: [green]}]}]}
      loss: {feature_registry_source: [{feature_groups: [{feature_ids: [blue]}]}]}
      fine: {feature_registry_source: [{feature_groups: [{feature_ids: [green]}, {feature_ids: [blue]}, {feature_ids: [red]}]}]}
  - types: [google_vmwareengine_cluster]
    attributes: [datastore_mount_config]
    key: [datastore]
    example:
      before: {datastore_mount_config: [{datastore: blue}, {datastore: green}]}
      loss: {datastore_mount_config: [{datastore: blue}]}
      fine: {datastore_mount_config: [{datastore: green}, {datastore: blue}, {datastore: red}]}
  - types: [google_vmwareengine_external_access_rule]
    attributes: [source_ip_ranges]
    key: [ip_address_range, ip_address]
    example:
      before: {source_ip_ranges: [{ip_address_range: 10.0.1.0/24}, {ip_address_range: 10.0.2.0/24}]}
      loss: {source_ip_ranges: [{ip_address_range: 10.0.1.0/24}]}
      fine: {source_ip_ranges: [{ip_address_range: 10.0.2.0/24}, {ip_address_range: 10.0.1.0/24}, {ip_address_range: 10.0.0.0/16}]}
  - types: [google_vmwareengine_external_access_rule]
    attributes: [destination_ip_ranges]
    key: [ip_address_range, external_address]
    example:
      before: {destination_ip_ranges: [{ip_address_range: 10.0.1.0/24}, {ip_address_range: 10.0.2.0/24}]}
      loss: {destination_ip_ranges: [{ip_address_range: 10.0.1.0/24}]}
      fine: {destination_ip_ranges: [{ip_address_range: 10.0.2.0/24}, {ip_address_range: 10.0.1.0/24}, {ip_address_range: 10.0.0.0/16}]}
  - types: [google_vmwareengine_external_access_rule]
    attributes: [source_ports, destination_ports]
    example:
      before: {source_ports: ['80', '443'], destination_ports: ['80', '443']}
      loss: {source_ports: ['80'], destination_ports: ['80']}
      fine: {source_ports: ['443', '80', '8443'], destination_ports: ['443', '80', '8443']}
  - types: [google_workstations_workstation_cluster]
    attributes: [private_cluster_config.allowed_projects]
    example:
      before: {private_cluster_config: [{allowed_projects: [shop, billing]}]}
      loss: {private_cluster_config: [{allowed_projects: [shop]}]}
      fine: {private_cluster_config: [{allowed_projects: [billing, shop, search]}]}
  - types: [google_storage_bucket_access_control, google_storage_default_object_access_control, google_storage_object_access_control]
    attributes: [role]
    warns: true
    ignore-case: true
    levels:
      - [reader, writer, owner]
    example:
      before: {role: WRITER}
      loss: {role: READER}
      fine: {role: OWNER}
guards:
  - types: [google_alloydb_cluster]
    attributes: [continuous_backup_config.enabled]
    'off': [false]
    default: true
    example:
      before: {continuous_backup_config: [{enabled: true}]}
      loss: {continuous_backup_config: [{enabled: false}]}
      fine: {continuous_backup_config: [{enabled: null}]}
  - types: [google_alloydb_cluster]
    attributes: [automated_backup_policy.enabled]
    'off': [false]
    example:
      before: {automated_backup_policy: [{enabled: true}]}
      loss: {automated_backup_policy: [{enabled: false}]}
      fine: {automated_backup_policy: [{enabled: true}], labels: {state: disabled}}
  - types: [google_alloydb_instance]
    attributes: [availability_type]
    'off': [ZONAL]
    example:
      before: {availability_type: REGIONAL}
      loss: {availability_type: ZONAL}
      fine: {availability_type: REGIONAL, labels: {state: disabled}}
  - types: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version]
    attributes: [delete_service_on_destroy]
    'off': [true]
    default: false
    example:
      before: {delete_service_on_destroy: false}
      loss: {delete_service_on_destroy: true}
      fine: {delete_service_on_destroy: null}
  # The end of the dry run is when the policies start to delete.
  - types: [google_artifact_registry_repository]
    attributes: [cleanup_policy_dry_run]
    'off': [false]
    default: false
    when: {cleanup_policies.action: [DELETE]}
    example:
      before: {cleanup_policies: [{id: old, action: DELETE}], cleanup_policy_dry_run: true}
      loss: {cleanup_policy_dry_run: false}
      fine: {cleanup_policy_dry_run: false, cleanup_policies: []}
  # A KEEP policy shields versions from the DELETE policies.
  - types: [google_artifact_registry_repository]
    attributes: [cleanup_policies.action]
    'off': [DELETE]
    when: {cleanup_policies.action: [DELETE]}
    unless: {cleanup_policy_dry_run: set}
    example:
      before: {cleanup_policies: [{id: old, action: DELETE}, {id: releases, action: KEEP}]}
      loss: {cleanup_policies: [{id: old, action: DELETE}]}
      fine: {cleanup_policies: [{id: releases, action: KEEP}]}
  - types: [google_artifact_registry_repository]
    attributes: [docker_config.immutable_tags]
    'off': [false]
    default: false
    example:
      before: {docker_config: [{immutable_tags: true}]}
      loss: {docker_config: [{immutable_tags: false}]}
      fine: {docker_config: [{immutable_tags: true}], description: Paused soon}
  # A union deletes the cells that fit either rule, not only those that fit both.
  - types: [google_bigtable_gc_policy]
    attributes: [gc_rules.mode]
    'off': [union]
    example:
      before: {gc_rules: '{"mode":"intersection","rules":[{"max_age":"720h"},{"max_version":2}]}'}
      loss: {gc_rules: '{"mode":"union","rules":[{"max_age":"720h"},{"max_version":2}]}'}
      fine: {gc_rules: '{"mode":"intersection","rules":[{"max_version":2},{"max_age":"720h"}]}'}
  - types: [google_bigtable_gc_policy]
    attributes: [mode]
    'off': [UNION]
    example:
      before: {mode: INTERSECTION}
      loss: {mode: UNION}
      fine: {mode: INTERSECTION, deletion_policy: PREVENT}
  - types: [google_bigtable_table]
    attributes: [automated_backup_policy.frequency]
    'off': ['0', 0s]
    example:
      before: {automated_backup_policy: [{frequency: 24h0m0s}]}
      loss: {automated_backup_policy: [{frequency: '0'}]}
      fine: {automated_backup_policy: [{frequency: 24h}]}
  - types: [google_composer_environment]
    attributes: [config.recovery_config.scheduled_snapshots_config.enabled]
    'off': [false]
    default: false
    example:
      before: {config: [{recovery_config: [{scheduled_snapshots_config: [{enabled: true}]}]}]}
      loss: {config: [{recovery_config: [{scheduled_snapshots_config: [{enabled: false}]}]}]}
      fine: {config: [{recovery_config: [{scheduled_snapshots_config: [{enabled: true}]}]}], description: Paused soon}
  - types: [google_compute_instance]
    attributes: [boot_disk.auto_delete]
    'off': [true]
    default: true
    example:
      before: {boot_disk: [{auto_delete: false}]}
      loss: {boot_disk: [{auto_delete: true}]}
      fine: {boot_disk: [{auto_delete: false}], description: Paused soon}
  - types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [stateful_disk.delete_rule]
    'off': [ON_PERMANENT_INSTANCE_DELETION]
    default: NEVER
    example:
      before: {stateful_disk: [{delete_rule: NEVER}]}
      loss: {stateful_disk: [{delete_rule: ON_PERMANENT_INSTANCE_DELETION}]}
      fine: {stateful_disk: [{delete_rule: null}]}
  - types: [google_compute_per_instance_config, google_compute_region_per_instance_config]
    attributes: [preserved_state.disk.delete_rule]
    'off': [ON_PERMANENT_INSTANCE_DELETION]
    default: NEVER
    example:
      before: {preserved_state: [{disk: [{delete_rule: NEVER}]}]}
      loss: {preserved_state: [{disk: [{delete_rule: ON_PERMANENT_INSTANCE_DELETION}]}]}
      fine: {preserved_state: [{disk: [{delete_rule: null}]}]}
  - types: [google_compute_resource_policy]
    attributes: [snapshot_schedule_policy.retention_policy.on_source_disk_delete]
    'off': [APPLY_RETENTION_POLICY]
    default: KEEP_AUTO_SNAPSHOTS
    example:
      before: {snapshot_schedule_policy: [{retention_policy: [{on_source_disk_delete: KEEP_AUTO_SNAPSHOTS}]}]}
      loss: {snapshot_schedule_policy: [{retention_policy: [{on_source_disk_delete: APPLY_RETENTION_POLICY}]}]}
      fine: {snapshot_schedule_policy: [{retention_policy: [{on_source_disk_delete: null}]}]}
  - types: [google_dataproc_metastore_service]
    attributes: [scheduled_backup.enabled]
    'off': [false]
    example:
      before: {scheduled_backup: [{enabled: true}]}
      loss: {scheduled_backup: [{enabled: false}]}
      fine: {scheduled_backup: [{enabled: true}], labels: {state: disabled}}
  - types: [google_gke_backup_backup_plan]
    attributes: [backup_config.include_volume_data, backup_config.include_secrets]
    'off': [false]
    example:
      before: {backup_config: [{include_volume_data: true, include_secrets: true}]}
      loss: {backup_config: [{include_volume_data: false, include_secrets: false}]}
      fine: {backup_config: [{include_volume_data: true, include_secrets: true}], description: Paused soon}
  - types: [google_identity_platform_config]
    attributes: [autodelete_anonymous_users]
    'off': [true]
    default: false
    example:
      before: {autodelete_anonymous_users: false}
      loss: {autodelete_anonymous_users: true}
      fine: {autodelete_anonymous_users: null}
  - types: [google_memorystore_instance, google_redis_cluster]
    attributes: [persistence_config.mode]
    'off': [DISABLED]
    example:
      before: {persistence_config: [{mode: AOF}]}
      loss: {persistence_config: [{mode: DISABLED}]}
      fine: {persistence_config: [{mode: RDB}]}
  - types: [google_memorystore_instance, google_redis_cluster]
    attributes: [replica_count]
    'off': [0]
    example:
      before: {replica_count: 2}
      loss: {replica_count: 0}
      fine: {replica_count: 1}
  - types: [google_netapp_backup_policy]
    attributes: [enabled]
    'off': [false]
    default: true
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: null}
  - types: [google_netapp_volume]
    attributes: [snapshot_policy.enabled, backup_config.scheduled_backup_enabled]
    'off': [false]
    default: false
    example:
      before: {snapshot_policy: [{enabled: true}], backup_config: [{scheduled_backup_enabled: true}]}
      loss: {snapshot_policy: [{enabled: false}], backup_config: [{scheduled_backup_enabled: false}]}
      fine: {snapshot_policy: [{enabled: true}], backup_config: [{scheduled_backup_enabled: true}], description: Paused soon}
  - types: [google_netapp_volume_replication]
    attributes: [delete_destination_volume]
    'off': [true]
    default: false
    example:
      before: {delete_destination_volume: false}
      loss: {delete_destination_volume: true}
      fine: {delete_destination_volume: null}
  - types: [google_privateca_certificate_authority]
    attributes: [skip_grace_period, ignore_active_certificates_on_deletion]
    'off': [true]
    default: false
    example:
      before: {skip_grace_period: false, ignore_active_certificates_on_deletion: false}
      loss: {skip_grace_period: true, ignore_active_certificates_on_deletion: true}
      fine: {skip_grace_period: null, ignore_active_certificates_on_deletion: null}
  - types: [google_pubsub_subscription]
    attributes: [retain_acked_messages]
    'off': [false]
    default: false
    example:
      before: {retain_acked_messages: true}
      loss: {retain_acked_messages: false}
      fine: {retain_acked_messages: true, labels: {state: disabled}}
  - types: [google_redis_instance]
    attributes: [persistence_config.persistence_mode]
    'off': [DISABLED]
    example:
      before: {persistence_config: [{persistence_mode: RDB}]}
      loss: {persistence_config: [{persistence_mode: DISABLED}]}
      fine: {persistence_config: [{persistence_mode: RDB}], labels: {state: disabled}}
  - types: [google_spanner_database]
    attributes: [enable_drop_protection]
    'off': [false]
    default: false
    example:
      before: {enable_drop_protection: true}
      loss: {enable_drop_protection: false}
      fine: {enable_drop_protection: true, deletion_policy: PREVENT}
  - types: [google_sql_database_instance]
    attributes: [settings.availability_type]
    'off': [ZONAL]
    example:
      before: {settings: [{availability_type: REGIONAL}]}
      loss: {settings: [{availability_type: ZONAL}]}
      fine: {settings: [{availability_type: REGIONAL}], deletion_policy: PREVENT}
  - types: [google_sql_database_instance]
    attributes: [settings.backup_configuration.binary_log_enabled, settings.retain_backups_on_delete, settings.final_backup_config.enabled]
    'off': [false]
    default: false
    example:
      before:
        settings:
          - {backup_configuration: [{binary_log_enabled: true}], retain_backups_on_delete: true, final_backup_config: [{enabled: true}]}
      loss:
        settings:
          - {backup_configuration: [{binary_log_enabled: false}], retain_backups_on_delete: false, final_backup_config: [{enabled: false}]}
      fine:
        settings:
          - {backup_configuration: [{binary_log_enabled: true}], retain_backups_on_delete: true, final_backup_config: [{enabled: true}]}
        deletion_policy: PREVENT
  - types: [google_storage_bucket]
    attributes: [default_event_based_hold]
    'off': [false]
    default: false
    example:
      before: {default_event_based_hold: true}
      loss: {default_event_based_hold: false}
      fine: {default_event_based_hold: true, labels: {state: disabled}}
  - types: [google_storage_bucket_object]
    attributes: [event_based_hold, temporary_hold]
    'off': [false]
    default: false
    example:
      before: {event_based_hold: true, temporary_hold: true}
      loss: {event_based_hold: false, temporary_hold: false}
      fine: {event_based_hold: true, temporary_hold: true, deletion_policy: PREVENT}
  - types: [google_storage_transfer_job]
    attributes: [transfer_spec.transfer_options.delete_objects_unique_in_sink]
    'off': [true]
    default: false
    example:
      before: {transfer_spec: [{transfer_options: [{delete_objects_unique_in_sink: false}]}]}
      loss: {transfer_spec: [{transfer_options: [{delete_objects_unique_in_sink: true}]}]}
      fine: {transfer_spec: [{transfer_options: [{delete_objects_unique_in_sink: null}]}]}
  - types: [google_storage_transfer_job]
    attributes: [transfer_spec.transfer_options.delete_objects_from_source_after_transfer]
    'off': [true]
    default: false
    example:
      before: {transfer_spec: [{transfer_options: [{delete_objects_from_source_after_transfer: false}]}]}
      loss: {transfer_spec: [{transfer_options: [{delete_objects_from_source_after_transfer: true}]}]}
      fine: {transfer_spec: [{transfer_options: [{delete_objects_from_source_after_transfer: null}]}]}
  - types: [google_workstations_workstation_config]
    attributes: [persistent_directories.gce_pd.reclaim_policy]
    'off': [DELETE]
    example:
      before: {persistent_directories: [{gce_pd: [{reclaim_policy: RETAIN}]}]}
      loss: {persistent_directories: [{gce_pd: [{reclaim_policy: DELETE}]}]}
      fine: {persistent_directories: [{gce_pd: [{reclaim_policy: RETAIN}]}], labels: {state: disabled}}
  # Without it, a message that is never acknowledged expires unseen.
  - types: [google_pubsub_subscription]
    attributes: [dead_letter_policy.dead_letter_topic]
    'off': ['']
    default: ''
    lenient: true
    example:
      before: {dead_letter_policy: [{dead_letter_topic: projects/main/topics/failed}]}
      loss: {dead_letter_policy: []}
      fine: {dead_letter_policy: [{dead_letter_topic: projects/main/topics/undelivered}]}
switches:
  - types: [google_access_context_manager_service_perimeter]
    attributes: [status.vpc_accessible_services.enable_restriction]
    'off': [false]
    default: false
    example:
      before: {status: [{vpc_accessible_services: [{enable_restriction: true}]}]}
      loss: {status: [{vpc_accessible_services: [{enable_restriction: false}]}]}
      fine: {status: [{vpc_accessible_services: [{enable_restriction: true}]}], description: Paused soon}
  - types: [google_alloydb_instance]
    attributes: [activation_policy]
    'off': [NEVER]
    example:
      before: {activation_policy: ALWAYS}
      loss: {activation_policy: NEVER}
      fine: {activation_policy: ALWAYS, labels: {state: disabled}}
  - types: [google_alloydb_instance]
    attributes: [network_config.enable_public_ip]
    'off': [false]
    default: false
    warns: true
    example:
      before: {network_config: [{enable_public_ip: true}]}
      loss: {network_config: [{enable_public_ip: false}]}
      fine: {network_config: [{enable_public_ip: true}], labels: {state: disabled}}
  - types: [google_apigee_app_group]
    attributes: [status]
    'off': [inactive]
    example:
      before: {status: active}
      loss: {status: inactive}
      fine: {status: active, display_name: Disabled soon}
  - types: [google_apigee_nat_address]
    attributes: [activate]
    'off': [false]
    default: false
    example:
      before: {activate: true}
      loss: {activate: false}
      fine: {activate: true, deletion_policy: PREVENT}
  - types: [google_apigee_security_action]
    attributes: [state]
    'off': [DISABLED]
    example:
      before: {state: ENABLED}
      loss: {state: DISABLED}
      fine: {state: ENABLED, description: Paused soon}
  - types: [google_apigee_target_server]
    attributes: [is_enabled]
    'off': [false]
    default: true
    example:
      before: {is_enabled: true}
      loss: {is_enabled: false}
      fine: {is_enabled: null}
  - types: [google_app_engine_application]
    attributes: [serving_status]
    'off': [USER_DISABLED, SYSTEM_DISABLED]
    example:
      before: {serving_status: SERVING}
      loss: {serving_status: USER_DISABLED}
      fine: {serving_status: SERVING, auth_domain: example.com}
  - types: [google_app_engine_application, google_compute_backend_service, google_compute_region_backend_service]
    attributes: [iap.enabled]
    'off': [false]
    example:
      before: {iap: [{enabled: true}]}
      loss: {iap: [{enabled: false}]}
      fine: {iap: [{enabled: true}], auth_domain: example.com}
  - types: [google_app_engine_firewall_rule]
    attributes: [action]
    'off': [DENY]
    example:
      before: {action: ALLOW}
      loss: {action: DENY}
      fine: {action: ALLOW, description: Paused soon}
  - types: [google_app_engine_flexible_app_version]
    attributes: [serving_status]
    'off': [STOPPED]
    default: SERVING
    example:
      before: {serving_status: SERVING}
      loss: {serving_status: STOPPED}
      fine: {serving_status: null}
  - types: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version]
    attributes: [manual_scaling.instances]
    'off': [0]
    example:
      before: {manual_scaling: [{instances: 3}]}
      loss: {manual_scaling: [{instances: 0}]}
      fine: {manual_scaling: [{instances: 1}]}
  - types: [google_app_engine_service_network_settings]
    attributes: [network_settings.ingress_traffic_allowed]
    'off': [INGRESS_TRAFFIC_ALLOWED_INTERNAL_ONLY]
    example:
      before: {network_settings: [{ingress_traffic_allowed: INGRESS_TRAFFIC_ALLOWED_ALL}]}
      loss: {network_settings: [{ingress_traffic_allowed: INGRESS_TRAFFIC_ALLOWED_INTERNAL_ONLY}]}
      fine: {network_settings: [{ingress_traffic_allowed: INGRESS_TRAFFIC_ALLOWED_INTERNAL_AND_LB}]}
  # A project without a billing account has its paid services shut down.
  - types: [google_billing_project_info, google_project]
    attributes: [billing_account]
    'off': ['']
    default: ''
    example:
      before: {billing_account: 000000-000000-00000A}
      loss: {billing_account: ''}
      fine: {billing_account: 000000-000000-00000B}
  - types: [google_binary_authorization_policy]
    attributes: [default_admission_rule.evaluation_mode]
    'off': [ALWAYS_ALLOW]
    example:
      before: {default_admission_rule: [{evaluation_mode: REQUIRE_ATTESTATION}]}
      loss: {default_admission_rule: [{evaluation_mode: ALWAYS_ALLOW}]}
      fine: {default_admission_rule: [{evaluation_mode: REQUIRE_ATTESTATION}], description: Paused soon}
  - types: [google_binary_authorization_policy]
    attributes: [default_admission_rule.evaluation_mode]
    'off': [ALWAYS_DENY]
    example:
      before: {default_admission_rule: [{evaluation_mode: ALWAYS_ALLOW}]}
      loss: {default_admission_rule: [{evaluation_mode: ALWAYS_DENY}]}
      fine: {default_admission_rule: [{evaluation_mode: REQUIRE_ATTESTATION}]}
  - types: [google_binary_authorization_policy]
    attributes: [default_admission_rule.enforcement_mode]
    'off': [DRYRUN_AUDIT_LOG_ONLY]
    example:
      before: {default_admission_rule: [{enforcement_mode: ENFORCED_BLOCK_AND_AUDIT_LOG}]}
      loss: {default_admission_rule: [{enforcement_mode: DRYRUN_AUDIT_LOG_ONLY}]}
      fine: {default_admission_rule: [{enforcement_mode: ENFORCED_BLOCK_AND_AUDIT_LOG}], description: Paused soon}
  - types:
      - google_ces_guardrail
      - google_chronicle_rule_deployment
      - google_identity_platform_default_supported_idp_config
      - google_identity_platform_inbound_saml_config
      - google_identity_platform_oauth_idp_config
      - google_identity_platform_tenant_default_supported_idp_config
      - google_identity_platform_tenant_inbound_saml_config
      - google_identity_platform_tenant_oauth_idp_config
      - google_network_security_gateway_security_policy_rule
      - google_service_networking_vpc_service_controls
    attributes: [enabled]
    'off': [false]
    default: false
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: true, description: Paused soon}
  - types: [google_chronicle_feed]
    attributes: [enabled]
    'off': [false]
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: true, display_name: Disabled soon}
  - types: [google_cloud_quotas_quota_preference]
    attributes: [quota_config.preferred_value]
    'off': ['0']
    example:
      before: {quota_config: [{preferred_value: '100'}]}
      loss: {quota_config: [{preferred_value: '0'}]}
      fine: {quota_config: [{preferred_value: '50'}]}
  - types: [google_cloud_run_v2_service]
    attributes: [scaling.manual_instance_count]
    'off': [0]
    when: {scaling.scaling_mode: [MANUAL]}
    example:
      before: {scaling: [{scaling_mode: MANUAL, manual_instance_count: 3}]}
      loss: {scaling: [{scaling_mode: MANUAL, manual_instance_count: 0}]}
      fine: {scaling: [{scaling_mode: AUTOMATIC, manual_instance_count: 0}]}
  # The count is already zero while a service scales automatically, so only the mode changes.
  - types: [google_cloud_run_v2_service]
    attributes: [scaling.scaling_mode]
    'off': [MANUAL]
    default: AUTOMATIC
    when: {scaling.manual_instance_count: unset}
    example:
      before: {scaling: [{manual_instance_count: 0, scaling_mode: AUTOMATIC}]}
      loss: {scaling: [{manual_instance_count: 0, scaling_mode: MANUAL}]}
      fine: {scaling: [{manual_instance_count: 2, scaling_mode: MANUAL}]}
  - types: [google_cloud_run_v2_service]
    attributes: [ingress]
    'off': [INGRESS_TRAFFIC_INTERNAL_ONLY, INGRESS_TRAFFIC_NONE]
    warns: true
    example:
      before: {ingress: INGRESS_TRAFFIC_ALL}
      loss: {ingress: INGRESS_TRAFFIC_INTERNAL_ONLY}
      fine: {ingress: INGRESS_TRAFFIC_INTERNAL_LOAD_BALANCER}
  - types: [google_cloud_run_v2_service]
    attributes: [default_uri_disabled]
    'off': [true]
    default: false
    warns: true
    example:
      before: {default_uri_disabled: false}
      loss: {default_uri_disabled: true}
      fine: {default_uri_disabled: null}
  - types: [google_cloud_run_v2_service]
    attributes: [iap_enabled]
    'off': [false]
    default: false
    example:
      before: {iap_enabled: true}
      loss: {iap_enabled: false}
      fine: {iap_enabled: true, description: Paused soon}
  - types: [google_cloud_run_v2_worker_pool]
    attributes: [scaling.manual_instance_count]
    'off': [0]
    unless: {scaling.scaling_mode: [AUTOMATIC]}
    example:
      before: {scaling: [{scaling_mode: MANUAL, manual_instance_count: 3}]}
      loss: {scaling: [{scaling_mode: MANUAL, manual_instance_count: 0}]}
      fine: {scaling: [{scaling_mode: AUTOMATIC, manual_instance_count: 0}]}
  - types: [google_cloud_tasks_queue]
    attributes: [desired_state]
    'off': [PAUSED]
    default: RUNNING
    example:
      before: {desired_state: RUNNING}
      loss: {desired_state: PAUSED}
      fine: {desired_state: null}
  - types:
      - google_cloudbuildv2_connection
      - google_developer_connect_connection
      - google_dialogflow_cx_webhook
      - google_firebase_app_hosting_default_domain
      - google_logging_billing_account_sink
      - google_logging_folder_sink
      - google_logging_organization_sink
      - google_logging_project_sink
      - google_parameter_manager_parameter_version
      - google_parameter_manager_regional_parameter_version
      - google_secure_source_manager_branch_rule
    attributes: [disabled]
    'off': [true]
    default: false
    example:
      before: {disabled: false}
      loss: {disabled: true}
      fine: {disabled: null}
  - types: [google_clouddeploy_deploy_policy, google_integration_connectors_connection]
    attributes: [suspended]
    'off': [true]
    default: false
    example:
      before: {suspended: false}
      loss: {suspended: true}
      fine: {suspended: null}
  - types: [google_cloudfunctions2_function]
    attributes: [service_config.ingress_settings]
    'off': [ALLOW_INTERNAL_ONLY]
    warns: true
    example:
      before: {service_config: [{ingress_settings: ALLOW_ALL}]}
      loss: {service_config: [{ingress_settings: ALLOW_INTERNAL_ONLY}]}
      fine: {service_config: [{ingress_settings: ALLOW_INTERNAL_AND_GCLB}]}
  - types: [google_cloudfunctions_function]
    attributes: [ingress_settings]
    'off': [ALLOW_INTERNAL_ONLY]
    warns: true
    example:
      before: {ingress_settings: ALLOW_ALL}
      loss: {ingress_settings: ALLOW_INTERNAL_ONLY}
      fine: {ingress_settings: ALLOW_INTERNAL_AND_GCLB}
  - types: [google_compute_autoscaler, google_compute_region_autoscaler]
    attributes: [autoscaling_policy.max_replicas]
    'off': [0]
    example:
      before: {autoscaling_policy: [{min_replicas: 0, max_replicas: 5}]}
      loss: {autoscaling_policy: [{min_replicas: 0, max_replicas: 0}]}
      fine: {autoscaling_policy: [{min_replicas: 0, max_replicas: 1}]}
  - types: [google_compute_backend_bucket, google_compute_backend_service]
    attributes: [edge_security_policy]
    'off': ['']
    default: ''
    example:
      before: {edge_security_policy: edge}
      loss: {edge_security_policy: ''}
      fine: {edge_security_policy: strict}
  - types: [google_compute_backend_service, google_compute_region_backend_service]
    attributes: [backend.capacity_scaler]
    'off': [0]
    default: 1
    example:
      before: {backend: [{capacity_scaler: 1}]}
      loss: {backend: [{capacity_scaler: 0}]}
      fine: {backend: [{capacity_scaler: 0.5}]}
  - types: [google_compute_backend_service, google_compute_region_backend_service]
    attributes: [security_policy]
    'off': ['']
    default: ''
    example:
      before: {security_policy: edge}
      loss: {security_policy: ''}
      fine: {security_policy: strict}
  - types:
      - google_compute_firewall
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_packet_mirroring_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
      - google_network_security_firewall_endpoint_association
    attributes: [disabled]
    'off': [true]
    default: false
    example:
      before: {disabled: false}
      loss: {disabled: true}
      fine: {disabled: null}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    attributes: [action]
    'off': [deny]
    example:
      before: {action: allow}
      loss: {action: deny}
      fine: {action: goto_next}
  - types:
      - google_compute_firewall_policy_with_rules
      - google_compute_network_firewall_policy_with_rules
      - google_compute_region_network_firewall_policy_with_rules
    attributes: [rule.disabled]
    'off': [true]
    default: false
    example:
      before: {rule: [{disabled: false}]}
      loss: {rule: [{disabled: true}]}
      fine: {rule: [{disabled: null}]}
  - types: [google_compute_instance, google_compute_instance_from_machine_image, google_compute_instance_from_template]
    attributes: [desired_status]
    'off': [TERMINATED, SUSPENDED]
    default: RUNNING
    example:
      before: {desired_status: RUNNING}
      loss: {desired_status: TERMINATED}
      fine: {desired_status: null}
  - types: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
    attributes: [target_size]
    'off': [0]
    example:
      before: {target_size: 3}
      loss: {target_size: 0}
      fine: {target_size: 1}
  - types:
      - google_compute_interconnect
      - google_compute_interconnect_attachment
      - google_compute_wire_group
      - google_network_connectivity_transport
    attributes: [admin_enabled]
    'off': [false]
    default: true
    warns: true
    example:
      before: {admin_enabled: true}
      loss: {admin_enabled: false}
      fine: {admin_enabled: null}
  - types: [google_compute_interconnect]
    attributes: [macsec_enabled]
    'off': [false]
    default: false
    example:
      before: {macsec_enabled: true}
      loss: {macsec_enabled: false}
      fine: {macsec_enabled: true, description: Paused soon}
  - types: [google_compute_network_peering, google_compute_network_peering_routes_config]
    attributes: [import_custom_routes, export_custom_routes]
    'off': [false]
    default: false
    example:
      before: {import_custom_routes: true, export_custom_routes: true}
      loss: {import_custom_routes: false, export_custom_routes: false}
      fine: {import_custom_routes: true, export_custom_routes: true, deletion_policy: PREVENT}
  - types:
      - google_compute_organization_security_policy_rule
      - google_compute_region_security_policy_rule
      - google_compute_security_policy_rule
    attributes: [action]
    'off': [deny(403), deny(404), deny(502), deny]
    example:
      before: {action: allow}
      loss: {action: deny(403)}
      fine: {action: throttle}
  - types:
      - google_compute_organization_security_policy_rule
      - google_compute_region_security_policy_rule
      - google_compute_security_policy_rule
    attributes: [preview]
    'off': [true]
    default: false
    example:
      before: {preview: false}
      loss: {preview: true}
      fine: {preview: null}
  - types: [google_compute_packet_mirroring]
    attributes: [enable]
    'off': ['FALSE']
    example:
      before: {enable: 'TRUE'}
      loss: {enable: 'FALSE'}
      fine: {enable: 'TRUE', deletion_policy: PREVENT}
  # The ranges that are no longer translated lose their way out.
  - types: [google_compute_router_nat]
    attributes: [source_subnetwork_ip_ranges_to_nat]
    'off': [LIST_OF_SUBNETWORKS, ALL_SUBNETWORKS_ALL_PRIMARY_IP_RANGES]
    example:
      before: {source_subnetwork_ip_ranges_to_nat: ALL_SUBNETWORKS_ALL_IP_RANGES}
      loss: {source_subnetwork_ip_ranges_to_nat: LIST_OF_SUBNETWORKS}
      fine: {source_subnetwork_ip_ranges_to_nat: ALL_SUBNETWORKS_ALL_IP_RANGES, description: Paused soon}
  - types: [google_compute_router_peer]
    attributes: [enable]
    'off': [false]
    default: true
    example:
      before: {enable: true}
      loss: {enable: false}
      fine: {enable: null}
  - types: [google_compute_security_policy]
    attributes: [adaptive_protection_config.layer_7_ddos_defense_config.enable]
    'off': [false]
    example:
      before: {adaptive_protection_config: [{layer_7_ddos_defense_config: [{enable: true}]}]}
      loss: {adaptive_protection_config: [{layer_7_ddos_defense_config: [{enable: false}]}]}
      fine: {adaptive_protection_config: [{layer_7_ddos_defense_config: [{enable: true}]}], description: Paused soon}
  - types: [google_compute_subnetwork]
    attributes: [private_ip_google_access]
    'off': [false]
    example:
      before: {private_ip_google_access: true}
      loss: {private_ip_google_access: false}
      fine: {private_ip_google_access: true, deletion_policy: PREVENT}
  - types: [google_container_attached_cluster, google_container_cluster]
    attributes: [binary_authorization.evaluation_mode]
    'off': [DISABLED]
    example:
      before: {binary_authorization: [{evaluation_mode: PROJECT_SINGLETON_POLICY_ENFORCE}]}
      loss: {binary_authorization: [{evaluation_mode: DISABLED}]}
      fine: {binary_authorization: [{evaluation_mode: PROJECT_SINGLETON_POLICY_ENFORCE}], description: Paused soon}
  - types: [google_container_aws_node_pool, google_container_azure_node_pool]
    attributes: [autoscaling.max_node_count]
    'off': [0]
    example:
      before: {autoscaling: [{max_node_count: 5}]}
      loss: {autoscaling: [{max_node_count: 0}]}
      fine: {autoscaling: [{max_node_count: 1}]}
  - types: [google_container_cluster]
    attributes: [addons_config.http_load_balancing.disabled]
    'off': [true]
    example:
      before: {addons_config: [{http_load_balancing: [{disabled: false}]}]}
      loss: {addons_config: [{http_load_balancing: [{disabled: true}]}]}
      fine: {addons_config: [{http_load_balancing: [{disabled: false}]}], display_name: Disabled soon}
  - types: [google_container_cluster]
    attributes:
      - addons_config.gce_persistent_disk_csi_driver_config.enabled
      - addons_config.gcp_filestore_csi_driver_config.enabled
      - addons_config.gcs_fuse_csi_driver_config.enabled
    'off': [false]
    example:
      before:
        addons_config:
          - gce_persistent_disk_csi_driver_config: [{enabled: true}]
            gcp_filestore_csi_driver_config: [{enabled: true}]
            gcs_fuse_csi_driver_config: [{enabled: true}]
      loss:
        addons_config:
          - gce_persistent_disk_csi_driver_config: [{enabled: false}]
            gcp_filestore_csi_driver_config: [{enabled: false}]
            gcs_fuse_csi_driver_config: [{enabled: false}]
      fine:
        addons_config:
          - gce_persistent_disk_csi_driver_config: [{enabled: true}]
            gcp_filestore_csi_driver_config: [{enabled: true}]
            gcs_fuse_csi_driver_config: [{enabled: true}]
        display_name: Disabled soon
  - types: [google_container_cluster]
    attributes:
      - control_plane_endpoints_config.ip_endpoints_config.enabled
      - control_plane_endpoints_config.dns_endpoint_config.allow_external_traffic
    'off': [false]
    example:
      before:
        control_plane_endpoints_config: [{ip_endpoints_config: [{enabled: true}], dns_endpoint_config: [{allow_external_traffic: true}]}]
      loss:
        control_plane_endpoints_config: [{ip_endpoints_config: [{enabled: false}], dns_endpoint_config: [{allow_external_traffic: false}]}]
      fine:
        control_plane_endpoints_config: [{ip_endpoints_config: [{enabled: true}], dns_endpoint_config: [{allow_external_traffic: true}]}]
        display_name: Disabled soon
  # This turns off the public endpoint of the control plane.
  - types: [google_container_cluster]
    attributes: [private_cluster_config.enable_private_endpoint]
    'off': [true]
    default: false
    warns: true
    example:
      before: {private_cluster_config: [{enable_private_endpoint: false}]}
      loss: {private_cluster_config: [{enable_private_endpoint: true}]}
      fine: {private_cluster_config: [{enable_private_endpoint: null}]}
  - types: [google_container_cluster]
    attributes: [network_policy.enabled, secret_manager_config.enabled]
    'off': [false]
    example:
      before: {network_policy: [{enabled: true}], secret_manager_config: [{enabled: true}]}
      loss: {network_policy: [{enabled: false}], secret_manager_config: [{enabled: false}]}
      fine: {network_policy: [{enabled: true}], secret_manager_config: [{enabled: true}], display_name: Disabled soon}
  - types: [google_container_cluster]
    attributes: [database_encryption.state]
    'off': [DECRYPTED]
    example:
      before: {database_encryption: [{state: ENCRYPTED}]}
      loss: {database_encryption: [{state: DECRYPTED}]}
      fine: {database_encryption: [{state: ENCRYPTED}], display_name: Disabled soon}
  - types: [google_container_cluster]
    attributes: [gateway_api_config.channel]
    'off': [CHANNEL_DISABLED]
    example:
      before: {gateway_api_config: [{channel: CHANNEL_STANDARD}]}
      loss: {gateway_api_config: [{channel: CHANNEL_DISABLED}]}
      fine: {gateway_api_config: [{channel: CHANNEL_EXPERIMENTAL}]}
  - types: [google_container_cluster]
    attributes: [workload_identity_config.workload_pool]
    'off': ['']
    example:
      before: {workload_identity_config: [{workload_pool: shop.svc.id.goog}]}
      loss: {workload_identity_config: [{workload_pool: ''}]}
      fine: {workload_identity_config: [{workload_pool: shop.svc.id.goog}], display_name: Disabled soon}
  - types: [google_container_node_pool]
    attributes: [node_count]
    'off': [0]
    unless: {autoscaling: set}
    example:
      before: {node_count: 3}
      loss: {node_count: 0}
      fine: {node_count: 1}
  - types: [google_container_node_pool]
    attributes: [autoscaling.max_node_count]
    'off': [0]
    when: {autoscaling.total_max_node_count: unset}
    example:
      before: {autoscaling: [{max_node_count: 5}]}
      loss: {autoscaling: [{max_node_count: 0}]}
      fine: {autoscaling: [{max_node_count: 0, total_max_node_count: 15}]}
  - types: [google_container_node_pool]
    attributes: [autoscaling.total_max_node_count]
    'off': [0]
    when: {autoscaling.max_node_count: unset}
    example:
      before: {autoscaling: [{total_max_node_count: 15}]}
      loss: {autoscaling: [{total_max_node_count: 0}]}
      fine: {autoscaling: [{total_max_node_count: 0, max_node_count: 5}]}
  - types: [google_data_loss_prevention_discovery_config]
    attributes: [status]
    'off': [PAUSED]
    example:
      before: {status: RUNNING}
      loss: {status: PAUSED}
      fine: {status: RUNNING, display_name: Disabled soon}
  - types: [google_data_loss_prevention_job_trigger]
    attributes: [status]
    'off': [PAUSED, CANCELLED]
    default: HEALTHY
    example:
      before: {status: HEALTHY}
      loss: {status: PAUSED}
      fine: {status: null}
  - types: [google_database_migration_service_migration_job]
    attributes: [desired_state]
    'off': [NOT_STARTED]
    example:
      before: {desired_state: RUNNING}
      loss: {desired_state: NOT_STARTED}
      fine: {desired_state: RUNNING, labels: {state: disabled}}
  - types: [google_datastream_stream]
    attributes: [desired_state]
    'off': [PAUSED, NOT_STARTED]
    default: NOT_STARTED
    example:
      before: {desired_state: RUNNING}
      loss: {desired_state: PAUSED}
      fine: {desired_state: RUNNING, labels: {state: disabled}}
  - types: [google_dialogflow_fulfillment]
    attributes: [enabled]
    'off': [false]
    default: false
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: true, display_name: Disabled soon}
  - types: [google_dns_managed_zone]
    attributes: [dnssec_config.state]
    'off': ['off']
    default: 'off'
    example:
      before: {dnssec_config: [{state: 'on'}]}
      loss: {dnssec_config: [{state: 'off'}]}
      fine: {dnssec_config: [{state: transfer}]}
  - types: [google_dns_policy]
    attributes: [enable_inbound_forwarding]
    'off': [false]
    default: false
    example:
      before: {enable_inbound_forwarding: true}
      loss: {enable_inbound_forwarding: false}
      fine: {enable_inbound_forwarding: true, description: Paused soon}
  - types: [google_edgecontainer_node_pool]
    attributes: [node_count]
    'off': [0]
    example:
      before: {node_count: 3}
      loss: {node_count: 0}
      fine: {node_count: 1}
  - types: [google_filestore_instance]
    attributes: [desired_replica_state]
    'off': [PAUSED]
    default: READY
    example:
      before: {desired_replica_state: READY}
      loss: {desired_replica_state: PAUSED}
      fine: {desired_replica_state: null}
  - types: [google_firebase_app_check_resource_policy, google_firebase_app_check_service_config]
    attributes: [enforcement_mode]
    'off': [UNENFORCED, '']
    default: ''
    example:
      before: {enforcement_mode: ENFORCED}
      loss: {enforcement_mode: UNENFORCED}
      fine: {enforcement_mode: ENFORCED, deletion_policy: PREVENT}
  - types: [google_firebase_database_instance]
    attributes: [desired_state]
    'off': [DISABLED]
    default: ACTIVE
    example:
      before: {desired_state: ACTIVE}
      loss: {desired_state: DISABLED}
      fine: {desired_state: null}
  - types: [google_folder_organization_policy, google_organization_policy, google_project_organization_policy]
    attributes: [boolean_policy.enforced]
    'off': [false]
    example:
      before: {boolean_policy: [{enforced: true}]}
      loss: {boolean_policy: [{enforced: false}]}
      fine: {boolean_policy: [{enforced: true}], deletion_policy: PREVENT}
  - types: [google_gke_backup_backup_plan]
    attributes: [deactivated, backup_schedule.paused]
    'off': [true]
    default: false
    example:
      before: {deactivated: false, backup_schedule: [{paused: false}]}
      loss: {deactivated: true, backup_schedule: [{paused: true}]}
      fine: {deactivated: null, backup_schedule: [{paused: null}]}
  - types: [google_gkeonprem_vmware_node_pool]
    attributes: [config.replicas]
    'off': [0]
    example:
      before: {config: [{replicas: 3}]}
      loss: {config: [{replicas: 0}]}
      fine: {config: [{replicas: 1}]}
  - types:
      - google_iam_oauth_client
      - google_iam_oauth_client_credential
      - google_iam_workforce_pool
      - google_iam_workforce_pool_provider
      - google_iam_workload_identity_pool
      - google_iam_workload_identity_pool_managed_identity
      - google_iam_workload_identity_pool_namespace
      - google_iam_workload_identity_pool_provider
      - google_service_account
    attributes: [disabled]
    'off': [true]
    default: false
    example:
      before: {disabled: false}
      loss: {disabled: true}
      fine: {disabled: null}
  - types: [google_identity_platform_config]
    attributes: [sign_in.email.enabled, sign_in.phone_number.enabled, sign_in.anonymous.enabled]
    'off': [false]
    example:
      before: {sign_in: [{email: [{enabled: true}], phone_number: [{enabled: true}], anonymous: [{enabled: true}]}]}
      loss: {sign_in: [{email: [{enabled: false}], phone_number: [{enabled: false}], anonymous: [{enabled: false}]}]}
      fine: {sign_in: [{email: [{enabled: true}], phone_number: [{enabled: true}], anonymous: [{enabled: true}]}], deletion_policy: PREVENT}
  - types: [google_identity_platform_config]
    attributes: [mfa.state]
    'off': [DISABLED]
    example:
      before: {mfa: [{state: MANDATORY}]}
      loss: {mfa: [{state: DISABLED}]}
      fine: {mfa: [{state: ENABLED}]}
  - types: [google_identity_platform_tenant]
    attributes: [disable_auth]
    'off': [true]
    default: false
    example:
      before: {disable_auth: false}
      loss: {disable_auth: true}
      fine: {disable_auth: null}
  - types: [google_identity_platform_tenant]
    attributes: [allow_password_signup, enable_email_link_signin]
    'off': [false]
    default: false
    example:
      before: {allow_password_signup: true, enable_email_link_signin: true}
      loss: {allow_password_signup: false, enable_email_link_signin: false}
      fine: {allow_password_signup: true, enable_email_link_signin: true, display_name: Disabled soon}
  - types: [google_kms_crypto_key_version]
    attributes: [state]
    'off': [DISABLED, DESTROY_SCHEDULED, DESTROYED]
    example:
      before: {state: ENABLED}
      loss: {state: DISABLED}
      fine: {state: ENABLED, deletion_policy: PREVENT}
  - types: [google_looker_instance]
    attributes: [public_ip_enabled]
    'off': [false]
    default: true
    warns: true
    example:
      before: {public_ip_enabled: true}
      loss: {public_ip_enabled: false}
      fine: {public_ip_enabled: null}
  - types: [google_looker_instance]
    attributes: [private_ip_enabled, psc_enabled]
    'off': [false]
    default: false
    example:
      before: {private_ip_enabled: true, psc_enabled: true}
      loss: {private_ip_enabled: false, psc_enabled: false}
      fine: {private_ip_enabled: true, psc_enabled: true, deletion_policy: PREVENT}
  - types: [google_model_armor_floorsetting]
    attributes: [enable_floor_setting_enforcement]
    'off': [false]
    default: false
    example:
      before: {enable_floor_setting_enforcement: true}
      loss: {enable_floor_setting_enforcement: false}
      fine: {enable_floor_setting_enforcement: true, deletion_policy: PREVENT}
  - types: [google_model_armor_floorsetting, google_model_armor_template]
    attributes:
      - filter_config.malicious_uri_filter_settings.filter_enforcement
      - filter_config.pi_and_jailbreak_filter_settings.filter_enforcement
    'off': [DISABLED]
    default: DISABLED
    example:
      before:
        filter_config:
          - malicious_uri_filter_settings: [{filter_enforcement: ENABLED}]
            pi_and_jailbreak_filter_settings: [{filter_enforcement: ENABLED}]
      loss:
        filter_config:
          - malicious_uri_filter_settings: [{filter_enforcement: DISABLED}]
            pi_and_jailbreak_filter_settings: [{filter_enforcement: DISABLED}]
      fine:
        filter_config:
          - malicious_uri_filter_settings: [{filter_enforcement: ENABLED}]
            pi_and_jailbreak_filter_settings: [{filter_enforcement: ENABLED}]
        deletion_policy: PREVENT
  - types: [google_netapp_volume_replication]
    attributes: [replication_enabled]
    'off': [false]
    default: true
    example:
      before: {replication_enabled: true}
      loss: {replication_enabled: false}
      fine: {replication_enabled: null}
  - types: [google_network_management_organization_vpc_flow_logs_config, google_network_management_vpc_flow_logs_config]
    attributes: [state]
    'off': [DISABLED]
    example:
      before: {state: ENABLED}
      loss: {state: DISABLED}
      fine: {state: ENABLED, description: Paused soon}
  - types: [google_network_security_authorization_policy, google_network_security_authz_policy, google_vmwareengine_external_access_rule]
    attributes: [action]
    'off': [DENY]
    example:
      before: {action: ALLOW}
      loss: {action: DENY}
      fine: {action: ALLOW, description: Paused soon}
  - types: [google_network_security_gateway_security_policy_rule]
    attributes: [basic_profile]
    'off': [DENY]
    example:
      before: {basic_profile: ALLOW}
      loss: {basic_profile: DENY}
      fine: {basic_profile: ALLOW, description: Paused soon}
  - types: [google_org_policy_policy]
    attributes: [spec.rules.enforce]
    'off': ['FALSE']
    example:
      before: {spec: [{rules: [{enforce: 'TRUE'}]}]}
      loss: {spec: [{rules: [{enforce: 'FALSE'}]}]}
      fine: {spec: [{rules: [{enforce: 'TRUE'}]}], deletion_policy: PREVENT}
  - types: [google_organization_iam_custom_role, google_project_iam_custom_role]
    attributes: [stage]
    'off': [DISABLED]
    example:
      before: {stage: GA}
      loss: {stage: DISABLED}
      fine: {stage: DEPRECATED}
  - types: [google_privateca_certificate_authority]
    attributes: [desired_state]
    'off': [DISABLED]
    example:
      before: {desired_state: ENABLED}
      loss: {desired_state: DISABLED}
      fine: {desired_state: ENABLED, labels: {state: disabled}}
  - types: [google_scc_*_custom_module]
    attributes: [enablement_state]
    'off': [DISABLED]
    example:
      type: google_scc_event_threat_detection_custom_module
      before: {enablement_state: ENABLED}
      loss: {enablement_state: DISABLED}
      fine: {enablement_state: ENABLED, display_name: Disabled soon}
  - types: [google_secret_manager_regional_secret_version, google_secret_manager_secret_version]
    attributes: [enabled]
    'off': [false]
    default: true
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: null}
  - types: [google_securityposture_posture]
    attributes: [state]
    'off': [DEPRECATED, DRAFT]
    example:
      before: {state: ACTIVE}
      loss: {state: DEPRECATED}
      fine: {state: ACTIVE, description: Paused soon}
  - types: [google_service_usage_consumer_quota_override]
    attributes: [override_value]
    'off': ['0']
    example:
      before: {override_value: '100'}
      loss: {override_value: '0'}
      fine: {override_value: '50'}
  - types: [google_sql_database_instance]
    attributes: [settings.activation_policy]
    'off': [NEVER]
    default: ALWAYS
    example:
      before: {settings: [{activation_policy: ALWAYS}]}
      loss: {settings: [{activation_policy: NEVER}]}
      fine: {settings: [{activation_policy: null}]}
  - types: [google_sql_database_instance]
    attributes: [settings.ip_configuration.ipv4_enabled]
    'off': [false]
    default: true
    warns: true
    example:
      before: {settings: [{ip_configuration: [{ipv4_enabled: true}]}]}
      loss: {settings: [{ip_configuration: [{ipv4_enabled: false}]}]}
      fine: {settings: [{ip_configuration: [{ipv4_enabled: null}]}]}
  - types: [google_sql_database_instance]
    attributes: [settings.ip_configuration.psc_config.psc_enabled]
    'off': [false]
    default: false
    example:
      before: {settings: [{ip_configuration: [{psc_config: [{psc_enabled: true}]}]}]}
      loss: {settings: [{ip_configuration: [{psc_config: [{psc_enabled: false}]}]}]}
      fine: {settings: [{ip_configuration: [{psc_config: [{psc_enabled: true}]}]}], deletion_policy: PREVENT}
  - types: [google_storage_hmac_key]
    attributes: [state]
    'off': [INACTIVE]
    default: ACTIVE
    example:
      before: {state: ACTIVE}
      loss: {state: INACTIVE}
      fine: {state: null}
  - types: [google_storage_transfer_job]
    attributes: [status]
    'off': [DISABLED, DELETED]
    default: ENABLED
    when: {replication_spec: set}
    example:
      before: {replication_spec: [{gcs_data_sink: [{bucket_name: copy}]}], status: ENABLED}
      loss: {status: DISABLED}
      fine: {status: null}
  - types: [google_vertex_ai_featurestore]
    attributes: [online_serving_config.fixed_node_count]
    'off': [0]
    unless: {online_serving_config.scaling: set}
    example:
      before: {online_serving_config: [{fixed_node_count: 2}]}
      loss: {online_serving_config: [{fixed_node_count: 0}]}
      fine: {online_serving_config: [{fixed_node_count: 1}]}
  - types: [google_vmwareengine_network_peering]
    attributes: [import_custom_routes, export_custom_routes]
    'off': [false]
    default: true
    example:
      before: {import_custom_routes: true, export_custom_routes: true}
      loss: {import_custom_routes: false, export_custom_routes: false}
      fine: {import_custom_routes: null, export_custom_routes: null}
  - types: [google_vmwareengine_network_policy]
    attributes: [internet_access.enabled, external_ip.enabled]
    'off': [false]
    example:
      before: {internet_access: [{enabled: true}], external_ip: [{enabled: true}]}
      loss: {internet_access: [{enabled: false}], external_ip: [{enabled: false}]}
      fine: {internet_access: [{enabled: true}], external_ip: [{enabled: true}], description: Paused soon}
  # Clients in other regions can no longer reach the load balancer.
  - types: [google_compute_forwarding_rule]
    attributes: [allow_global_access]
    'off': [false]
    example:
      before: {allow_global_access: true}
      loss: {allow_global_access: false}
retention:
  - types: [google_alloydb_cluster]
    attributes: [continuous_backup_config.recovery_window_days]
    example:
      before: {continuous_backup_config: [{recovery_window_days: 14}]}
      loss: {continuous_backup_config: [{recovery_window_days: 7}]}
      fine: {continuous_backup_config: [{recovery_window_days: 21}]}
  - types: [google_alloydb_cluster]
    attributes: [automated_backup_policy.time_based_retention.retention_period]
    example:
      before: {automated_backup_policy: [{time_based_retention: [{retention_period: 1209600s}]}]}
      loss: {automated_backup_policy: [{time_based_retention: [{retention_period: 86400s}]}]}
      fine: {automated_backup_policy: [{time_based_retention: [{retention_period: 2592000s}]}]}
  - types: [google_alloydb_cluster]
    attributes: [automated_backup_policy.quantity_based_retention.count]
    example:
      before: {automated_backup_policy: [{quantity_based_retention: [{count: 14}]}]}
      loss: {automated_backup_policy: [{quantity_based_retention: [{count: 7}]}]}
      fine: {automated_backup_policy: [{quantity_based_retention: [{count: 30}]}]}
  - types: [google_artifact_registry_repository]
    attributes: [cleanup_policies.most_recent_versions.keep_count]
    when: {cleanup_policies.action: [DELETE]}
    unless: {cleanup_policy_dry_run: set}
    example:
      before: {cleanup_policies: [{id: old, action: DELETE}, {id: last, action: KEEP, most_recent_versions: [{keep_count: 10}]}]}
      loss: {cleanup_policies: [{id: old, action: DELETE}, {id: last, action: KEEP, most_recent_versions: [{keep_count: 2}]}]}
      fine: {cleanup_policies: [{id: old, action: DELETE}, {id: last, action: KEEP, most_recent_versions: [{keep_count: 20}]}]}
  - types: [google_backup_dr_backup_plan]
    attributes: [log_retention_days]
    example:
      before: {log_retention_days: 7}
      loss: {log_retention_days: 1}
      fine: {log_retention_days: 14}
  - types: [google_backup_dr_backup_vault]
    attributes: [backup_minimum_enforced_retention_duration]
    example:
      before: {backup_minimum_enforced_retention_duration: 2592000s}
      loss: {backup_minimum_enforced_retention_duration: 86400s}
      fine: {backup_minimum_enforced_retention_duration: 5184000s}
  - types: [google_bigquery_dataset]
    attributes: [default_table_expiration_ms, default_partition_expiration_ms]
    forever: [null, 0]
    example:
      before: {default_table_expiration_ms: 0, default_partition_expiration_ms: 0}
      loss: {default_table_expiration_ms: 86400000, default_partition_expiration_ms: 86400000}
      fine: {default_table_expiration_ms: null, default_partition_expiration_ms: null}
  - types: [google_bigquery_dataset]
    attributes: [max_time_travel_hours]
    default: 168
    example:
      before: {max_time_travel_hours: '120'}
      loss: {max_time_travel_hours: '48'}
      fine: {max_time_travel_hours: '168'}
  - types: [google_bigquery_table]
    attributes: [time_partitioning.expiration_ms]
    forever: [null, 0]
    example:
      before: {time_partitioning: [{expiration_ms: 7776000000}]}
      loss: {time_partitioning: [{expiration_ms: 86400000}]}
      fine: {time_partitioning: [{expiration_ms: null}]}
  - types: [google_bigquery_table]
    attributes: [expiration_time]
    forever: [null, 0]
    example:
      before: {expiration_time: 0}
      loss: {expiration_time: 1900000000000}
      fine: {expiration_time: null}
  - types: [google_bigtable_gc_policy]
    attributes: [max_age.duration]
    forever: [null, '']
    example:
      before: {max_age: [{duration: 720h}]}
      loss: {max_age: [{duration: 24h}]}
      fine: {max_age: [{duration: 1440h}]}
  - types: [google_bigtable_gc_policy]
    attributes: [max_age.days]
    forever: [null, 0]
    example:
      before: {max_age: [{days: 30}]}
      loss: {max_age: [{days: 1}]}
      fine: {max_age: [{days: 60}]}
  - types: [google_bigtable_gc_policy]
    attributes: [max_version.number]
    forever: [null, 0]
    example:
      before: {max_version: [{number: 5}]}
      loss: {max_version: [{number: 1}]}
      fine: {max_version: [{number: 10}]}
  - types: [google_bigtable_table]
    attributes: [change_stream_retention, automated_backup_policy.retention_period]
    example:
      before: {change_stream_retention: 72h0m0s, automated_backup_policy: [{retention_period: 72h0m0s}]}
      loss: {change_stream_retention: 24h0m0s, automated_backup_policy: [{retention_period: 24h0m0s}]}
      fine: {change_stream_retention: 72h, automated_backup_policy: [{retention_period: 72h}]}
  - types: [google_chronicle_big_query_export]
    attributes:
      - entity_graph_settings.retention_days
      - ioc_matches_settings.retention_days
      - rule_detections_settings.retention_days
      - udm_events_settings.retention_days
      - udm_events_aggregates_settings.retention_days
    example:
      before:
        entity_graph_settings: [{retention_days: 90}]
        ioc_matches_settings: [{retention_days: 90}]
        rule_detections_settings: [{retention_days: 90}]
        udm_events_settings: [{retention_days: 90}]
        udm_events_aggregates_settings: [{retention_days: 90}]
      loss:
        entity_graph_settings: [{retention_days: 30}]
        ioc_matches_settings: [{retention_days: 30}]
        rule_detections_settings: [{retention_days: 30}]
        udm_events_settings: [{retention_days: 30}]
        udm_events_aggregates_settings: [{retention_days: 30}]
      fine:
        entity_graph_settings: [{retention_days: 180}]
        ioc_matches_settings: [{retention_days: 180}]
        rule_detections_settings: [{retention_days: 180}]
        udm_events_settings: [{retention_days: 180}]
        udm_events_aggregates_settings: [{retention_days: 180}]
  - types: [google_compute_resource_policy]
    attributes: [snapshot_schedule_policy.retention_policy.max_retention_days]
    forever: [null]
    example:
      before: {snapshot_schedule_policy: [{retention_policy: [{max_retention_days: 30}]}]}
      loss: {snapshot_schedule_policy: [{retention_policy: [{max_retention_days: 7}]}]}
      fine: {snapshot_schedule_policy: [{retention_policy: [{max_retention_days: null}]}]}
  - types: [google_dataproc_cluster]
    attributes: [cluster_config.lifecycle_config.idle_delete_ttl]
    forever: [null, '']
    example:
      before: {cluster_config: [{lifecycle_config: [{idle_delete_ttl: ''}]}]}
      loss: {cluster_config: [{lifecycle_config: [{idle_delete_ttl: 600s}]}]}
      fine: {cluster_config: [{lifecycle_config: [{idle_delete_ttl: null}]}]}
  # Zero selects the longest time that the service allows.
  - types: [google_dialogflow_cx_security_settings]
    attributes: [retention_window_days]
    forever: [null, 0]
    example:
      before: {retention_window_days: 90}
      loss: {retention_window_days: 30}
      fine: {retention_window_days: null}
  - types: [google_firebase_hosting_channel]
    attributes: [retained_release_count]
    example:
      before: {retained_release_count: 10}
      loss: {retained_release_count: 2}
      fine: {retained_release_count: 20}
  - types: [google_firestore_backup_schedule]
    attributes: [retention]
    example:
      before: {retention: 1209600s}
      loss: {retention: 86400s}
      fine: {retention: 2419200s}
  - types: [google_firestore_change_stream]
    attributes: [retention_period]
    example:
      before: {retention_period: 259200s}
      loss: {retention_period: 86400s}
      fine: {retention_period: 604800s}
  - types: [google_gke_backup_backup_plan]
    attributes: [retention_policy.backup_retain_days]
    forever: [0]
    example:
      before: {retention_policy: [{backup_retain_days: 30}]}
      loss: {retention_policy: [{backup_retain_days: 7}]}
      fine: {retention_policy: [{backup_retain_days: 0}]}
  - types: [google_gke_backup_backup_plan]
    attributes: [retention_policy.backup_delete_lock_days]
    example:
      before: {retention_policy: [{backup_delete_lock_days: 7}]}
      loss: {retention_policy: [{backup_delete_lock_days: 0}]}
      fine: {retention_policy: [{backup_delete_lock_days: 14}]}
  - types: [google_healthcare_consent_store]
    attributes: [default_consent_ttl]
    forever: [null, '']
    example:
      before: {default_consent_ttl: 31536000s}
      loss: {default_consent_ttl: 86400s}
      fine: {default_consent_ttl: null}
  - types:
      - google_logging_billing_account_bucket_config
      - google_logging_folder_bucket_config
      - google_logging_organization_bucket_config
      - google_logging_project_bucket_config
    attributes: [retention_days]
    default: 30
    example:
      before: {retention_days: 365}
      loss: {retention_days: null}
      fine: {retention_days: 400}
  - types: [google_managed_kafka_topic]
    attributes: ['configs[retention.ms]']
    forever: [-1]
    default: 604800000
    example:
      before: {configs: {retention.ms: '604800000'}}
      loss: {configs: {retention.ms: '3600000'}}
      fine: {configs: {retention.ms: '-1'}}
  - types: [google_managed_kafka_topic]
    attributes: ['configs[retention.bytes]']
    forever: [-1]
    default: -1
    example:
      before: {configs: {retention.bytes: '1073741824'}}
      loss: {configs: {retention.bytes: '1048576'}}
      fine: {configs: {retention.bytes: '-1'}}
  - types: [google_memorystore_instance, google_redis_cluster]
    attributes: [automated_backup_config.retention]
    default: 0s
    example:
      before: {automated_backup_config: [{retention: 3024000s}]}
      loss: {automated_backup_config: [{retention: 86400s}]}
      fine: {automated_backup_config: [{retention: 6048000s}]}
  - types: [google_netapp_backup_policy]
    attributes: [daily_backup_limit, weekly_backup_limit, monthly_backup_limit]
    example:
      before: {daily_backup_limit: 7, weekly_backup_limit: 7, monthly_backup_limit: 7}
      loss: {daily_backup_limit: 2, weekly_backup_limit: 2, monthly_backup_limit: 2}
      fine: {daily_backup_limit: 14, weekly_backup_limit: 14, monthly_backup_limit: 14}
  - types: [google_netapp_backup_vault]
    attributes: [backup_retention_policy.backup_minimum_enforced_retention_days]
    example:
      before: {backup_retention_policy: [{backup_minimum_enforced_retention_days: 30}]}
      loss: {backup_retention_policy: [{backup_minimum_enforced_retention_days: 2}]}
      fine: {backup_retention_policy: [{backup_minimum_enforced_retention_days: 60}]}
  - types: [google_netapp_volume]
    attributes:
      - snapshot_policy.hourly_schedule.snapshots_to_keep
      - snapshot_policy.daily_schedule.snapshots_to_keep
      - snapshot_policy.weekly_schedule.snapshots_to_keep
      - snapshot_policy.monthly_schedule.snapshots_to_keep
    default: 0
    example:
      before:
        snapshot_policy:
          - hourly_schedule: [{snapshots_to_keep: 7}]
            daily_schedule: [{snapshots_to_keep: 7}]
            weekly_schedule: [{snapshots_to_keep: 7}]
            monthly_schedule: [{snapshots_to_keep: 7}]
      loss:
        snapshot_policy:
          - hourly_schedule: [{snapshots_to_keep: 2}]
            daily_schedule: [{snapshots_to_keep: 2}]
            weekly_schedule: [{snapshots_to_keep: 2}]
            monthly_schedule: [{snapshots_to_keep: 2}]
      fine:
        snapshot_policy:
          - hourly_schedule: [{snapshots_to_keep: 14}]
            daily_schedule: [{snapshots_to_keep: 14}]
            weekly_schedule: [{snapshots_to_keep: 14}]
            monthly_schedule: [{snapshots_to_keep: 14}]
  - types: [google_pubsub_lite_topic]
    attributes: [retention_config.period]
    forever: [null, '']
    example:
      before: {retention_config: [{period: 604800s}]}
      loss: {retention_config: [{period: 3600s}]}
      fine: {retention_config: [{period: null}]}
  - types: [google_pubsub_lite_topic]
    attributes: [retention_config.per_partition_bytes]
    example:
      before: {retention_config: [{per_partition_bytes: '64424509440'}]}
      loss: {retention_config: [{per_partition_bytes: '32212254720'}]}
      fine: {retention_config: [{per_partition_bytes: '96636764160'}]}
  - types: [google_pubsub_subscription]
    attributes: [message_retention_duration]
    default: 604800s
    example:
      before: {message_retention_duration: 604800s}
      loss: {message_retention_duration: 600s}
      fine: {message_retention_duration: null}
  # An idle subscription is deleted with its backlog after this time.
  - types: [google_pubsub_subscription]
    attributes: [expiration_policy.ttl]
    forever: ['']
    example:
      before: {expiration_policy: [{ttl: 2678400s}]}
      loss: {expiration_policy: [{ttl: 86400s}]}
      fine: {expiration_policy: [{ttl: ''}]}
  - types: [google_pubsub_topic]
    attributes: [message_retention_duration]
    default: 0s
    example:
      before: {message_retention_duration: 604800s}
      loss: {message_retention_duration: null}
      fine: {message_retention_duration: 1209600s}
  - types: [google_secret_manager_regional_secret, google_secret_manager_secret]
    attributes: [ttl]
    forever: [null, '']
    example:
      before: {ttl: 7776000s}
      loss: {ttl: 3600s}
      fine: {ttl: null}
  - types: [google_secret_manager_regional_secret, google_secret_manager_secret]
    attributes: [version_destroy_ttl]
    default: 0s
    example:
      before: {version_destroy_ttl: 2592000s}
      loss: {version_destroy_ttl: 86400s}
      fine: {version_destroy_ttl: 5184000s}
  - types: [google_spanner_backup_schedule]
    attributes: [retention_duration]
    example:
      before: {retention_duration: 2592000s}
      loss: {retention_duration: 86400s}
      fine: {retention_duration: 5184000s}
  - types: [google_spanner_database]
    attributes: [version_retention_period]
    example:
      before: {version_retention_period: 3d}
      loss: {version_retention_period: 1h}
      fine: {version_retention_period: 72h}
  - types: [google_sql_database_instance]
    attributes:
      - settings.backup_configuration.backup_retention_settings.retained_backups
      - settings.backup_configuration.transaction_log_retention_days
    example:
      before:
        settings: [{backup_configuration: [{backup_retention_settings: [{retained_backups: 5}], transaction_log_retention_days: 5}]}]
      loss: {settings: [{backup_configuration: [{backup_retention_settings: [{retained_backups: 1}], transaction_log_retention_days: 1}]}]}
      fine: {settings: [{backup_configuration: [{backup_retention_settings: [{retained_backups: 7}], transaction_log_retention_days: 7}]}]}
  - types: [google_sql_database_instance]
    attributes: [settings.final_backup_config.retention_days]
    when: {settings.final_backup_config.enabled: set}
    example:
      before: {settings: [{final_backup_config: [{enabled: true, retention_days: 30}]}]}
      loss: {settings: [{final_backup_config: [{enabled: true, retention_days: 7}]}]}
      fine: {settings: [{final_backup_config: [{enabled: true, retention_days: 60}]}]}
  - types: [google_storage_bucket]
    attributes: [retention_policy.retention_period]
    default: 0
    example:
      before: {retention_policy: [{retention_period: '2592000'}]}
      loss: {retention_policy: [{retention_period: '86400'}]}
      fine: {retention_policy: [{retention_period: '5184000'}]}
  - types: [google_storage_bucket]
    attributes: [soft_delete_policy.retention_duration_seconds]
    example:
      before: {soft_delete_policy: [{retention_duration_seconds: 604800}]}
      loss: {soft_delete_policy: [{retention_duration_seconds: 0}]}
      fine: {soft_delete_policy: [{retention_duration_seconds: 2592000}]}
  - types: [google_storage_insights_dataset_config]
    attributes: [retention_period_days, activity_data_retention_period_days]
    example:
      before: {retention_period_days: 30, activity_data_retention_period_days: 30}
      loss: {retention_period_days: 7, activity_data_retention_period_days: 7}
      fine: {retention_period_days: 60, activity_data_retention_period_days: 60}
  - types: [google_vertex_ai_featurestore]
    attributes: [online_storage_ttl_days]
    default: 4000
    example:
      before: {online_storage_ttl_days: 365}
      loss: {online_storage_ttl_days: 30}
      fine: {online_storage_ttl_days: null}
  - types: [google_vertex_ai_featurestore_entitytype]
    attributes: [offline_storage_ttl_days]
    default: 4000
    example:
      before: {offline_storage_ttl_days: 365}
      loss: {offline_storage_ttl_days: 30}
      fine: {offline_storage_ttl_days: null}
  - types: [google_vertex_ai_reasoning_engine]
    attributes: [context_spec.memory_bank_config.ttl_config.default_ttl]
    forever: [null, '']
    example:
      before: {context_spec: [{memory_bank_config: [{ttl_config: [{default_ttl: 2592000s}]}]}]}
      loss: {context_spec: [{memory_bank_config: [{ttl_config: [{default_ttl: 86400s}]}]}]}
      fine: {context_spec: [{memory_bank_config: [{ttl_config: [{default_ttl: null}]}]}]}
expiry:
  - types: [google_artifact_registry_repository]
    rules: cleanup_policies
    when: {action: [DELETE]}
    at-least: [condition.older_than]
    at-most: [condition.newer_than]
    prefix: [condition.tag_prefixes, condition.version_name_prefixes, condition.package_name_prefixes]
    any-of: [condition.tag_state]
    any: [ANY]
    example:
      before: {cleanup_policies: [{id: old, action: DELETE, condition: [{tag_state: UNTAGGED, older_than: 2592000s}]}]}
      loss: {cleanup_policies: [{id: old, action: DELETE, condition: [{tag_state: ANY, older_than: 2592000s}]}]}
      fine: {cleanup_policies: [{id: old, action: DELETE, condition: [{tag_state: UNTAGGED, older_than: 30d}]}]}
  - types: [google_backup_dr_backup_plan]
    rules: backup_rules
    at-least: [backup_retention_days]
    owner: rule_id
    example:
      before: {backup_rules: [{rule_id: daily, backup_retention_days: 30}]}
      loss: {backup_rules: [{rule_id: daily, backup_retention_days: 7}]}
      fine: {backup_rules: [{rule_id: daily, backup_retention_days: 60}]}
  - types: [google_bigtable_gc_policy]
    rules: gc_rules.rules
    when: {max_age: set}
    at-least: [max_age]
    example:
      before: {gc_rules: '{"rules":[{"max_age":"720h"}]}'}
      loss: {gc_rules: '{"rules":[{"max_age":"24h"}]}'}
      fine: {gc_rules: '{"rules":[{"max_age":"1440h"}]}'}
  - types: [google_bigtable_gc_policy]
    rules: gc_rules.rules.rules
    when: {max_age: set}
    at-least: [max_age]
    example:
      before: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_age":"720h"}]}]}'}
      loss: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_age":"24h"}]}]}'}
      fine: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_age":"1440h"}]}]}'}
  - types: [google_bigtable_gc_policy]
    rules: gc_rules.rules
    when: {max_version: set}
    at-least: [max_version]
    example:
      before: {gc_rules: '{"rules":[{"max_version":5}]}'}
      loss: {gc_rules: '{"rules":[{"max_version":1}]}'}
      fine: {gc_rules: '{"rules":[{"max_version":10}]}'}
  - types: [google_bigtable_gc_policy]
    rules: gc_rules.rules.rules
    when: {max_version: set}
    at-least: [max_version]
    example:
      before: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_version":5}]}]}'}
      loss: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_version":1}]}]}'}
      fine: {gc_rules: '{"rules":[{"mode":"union","rules":[{"max_version":10}]}]}'}
  - types: [google_composer_environment]
    rules: config.data_retention_config.airflow_metadata_retention_config
    when: {retention_mode: [RETENTION_MODE_ENABLED]}
    at-least: [retention_days]
    example:
      before:
        config:
          - {data_retention_config: [{airflow_metadata_retention_config: [{retention_mode: RETENTION_MODE_ENABLED, retention_days: 90}]}]}
      loss:
        config:
          - {data_retention_config: [{airflow_metadata_retention_config: [{retention_mode: RETENTION_MODE_ENABLED, retention_days: 30}]}]}
      fine:
        config:
          - {data_retention_config: [{airflow_metadata_retention_config: [{retention_mode: RETENTION_MODE_DISABLED, retention_days: 30}]}]}
  - types: [google_dataproc_cluster]
    rules: cluster_config.lifecycle_config
    when: {auto_delete_time: set}
    at-least: [auto_delete_time]
    example:
      before: {cluster_config: [{lifecycle_config: [{auto_delete_time: '2030-06-01T00:00:00Z'}]}]}
      loss: {cluster_config: [{lifecycle_config: [{auto_delete_time: '2030-01-01T00:00:00Z'}]}]}
      fine: {cluster_config: [{lifecycle_config: [{auto_delete_time: '2031-01-01T00:00:00Z'}]}]}
  # An empty block switches the TTL on.
  - types: [google_firestore_field]
    when: {ttl_config: set}
    example:
      before: {ttl_config: []}
      loss: {ttl_config: [{}]}
      fine: {index_config: [{indexes: [{order: ASCENDING}]}]}
  - types: [google_secret_manager_regional_secret, google_secret_manager_secret]
    when: {expire_time: set}
    at-least: [expire_time]
    example:
      before: {expire_time: '2030-06-01T00:00:00Z'}
      loss: {expire_time: '2030-01-01T00:00:00Z'}
      fine: {expire_time: '2031-01-01T00:00:00Z'}
  # Appended statements run in place. Each of these three rules sees only the first statement of its kind.
  - types: [google_spanner_database]
    when: {ddl: [DROP TABLE *]}
    example:
      before: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY ()]}
      loss: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), DROP TABLE t]}
      fine: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), DROP INDEX i]}
  - types: [google_spanner_database]
    when: {ddl: [ALTER TABLE * DROP COLUMN *]}
    example:
      before: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY ()]}
      loss: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), ALTER TABLE t DROP COLUMN c]}
      fine: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), ALTER TABLE t ADD COLUMN d DATE]}
  - types: [google_spanner_database]
    when: {ddl: [ALTER TABLE * ADD ROW DELETION POLICY*]}
    example:
      before: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY ()]}
      loss: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), 'ALTER TABLE t ADD ROW DELETION POLICY (OLDER_THAN(c, INTERVAL 1 DAY))']}
      fine: {ddl: [CREATE TABLE t (c TIMESTAMP) PRIMARY KEY (), ALTER TABLE t DROP ROW DELETION POLICY]}
  - types: [google_storage_bucket]
    rules: lifecycle_rule
    when: {action.type: [Delete]}
    at-least:
      - condition.age
      - condition.days_since_custom_time
      - condition.days_since_noncurrent_time
      - condition.num_newer_versions
      - condition.size_above_bytes
    at-most: [condition.created_before, condition.custom_time_before, condition.noncurrent_time_before, condition.size_below_bytes]
    prefix: [condition.matches_prefix]
    suffix: [condition.matches_suffix]
    any-of: [condition.matches_storage_class, condition.with_state]
    any: [ANY]
    example:
      before: {lifecycle_rule: [{action: [{type: Delete}], condition: [{age: 30, matches_prefix: [tmp/], with_state: ANY}]}]}
      loss: {lifecycle_rule: [{action: [{type: Delete}], condition: [{age: 30, matches_prefix: [], with_state: ANY}]}]}
      fine: {lifecycle_rule: [{action: [{type: Delete}], condition: [{age: 60, matches_prefix: [tmp/a/], with_state: ARCHIVED}]}]}
  # The unprovisioned tier deletes every corpus.
  - types: [google_vertex_ai_rag_engine_config]
    when: {rag_managed_db_config.unprovisioned: set}
    example:
      before: {rag_managed_db_config: [{basic: [{}]}]}
      loss: {rag_managed_db_config: [{unprovisioned: [{}]}]}
      fine: {rag_managed_db_config: [{scaled: [{}]}]}
denies:
  - types: [google_app_engine_firewall_rule]
    when: {action: [DENY], source_range: ['*/0']}
    unless: {priority: [21474*]}
    key: [source_range]
    over: [google_app_engine_application]
    target: project
    example:
      before: {action: DENY, priority: 100, source_range: 192.0.2.7/32, project: shop}
      loss: {source_range: 0.0.0.0/0}
      fine: {source_range: 192.0.2.0/24}
  - types: [google_artifact_registry_rule]
    when: {action: [DENY]}
    unless: {condition: set, package_id: set}
    key: [action, operation]
    over: [google_artifact_registry_repository]
    target: repository_id
    example:
      before: {action: ALLOW, operation: DOWNLOAD, repository_id: images}
      loss: {action: DENY}
      fine: {action: DENY, package_id: broken}
  # Blocking single strangers, and a last rule that refuses the rest, are the usual hardening.
  - types: [google_compute_firewall]
    when: {deny: set, source_ranges|destination_ranges: ['*/0', 10.*, 172.16.*, 192.168.*]}
    unless: {disabled: set, priority: [65*]}
    key: [deny.protocol, deny.ports, source_ranges, destination_ranges, target_tags, target_service_accounts]
    example:
      before: {priority: 1000, deny: [{protocol: tcp, ports: ['22']}], source_ranges: [0.0.0.0/0]}
      loss: {deny: [{protocol: tcp, ports: ['22', '443']}]}
      fine: {source_ranges: [10.0.0.0/8]}
  # At these priorities a rule that refuses everything outranks the rules that allow at the default of 1000.
  - types: [google_compute_firewall]
    when: {deny.protocol: [all], source_ranges|destination_ranges: ['*/0'], priority: [0, 1, 10, 50, 100, 200, 500, 900, 999, 1000]}
    unless: {disabled: set}
    key: [deny.protocol, direction, target_tags, target_service_accounts]
    over: [google_compute_network]
    target: network
    example:
      before: {priority: 65534, deny: [{protocol: all}], source_ranges: [0.0.0.0/0], direction: INGRESS, network: main}
      loss: {priority: 100}
      fine: {priority: 65000}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    when: {action: [deny], match.src_ip_ranges|match.dest_ip_ranges: ['*/0', 10.*, 172.16.*, 192.168.*]}
    unless: {disabled: set, priority: [65*, 21474*]}
    key: [direction, match.src_ip_ranges, match.dest_ip_ranges, match.layer4_configs.ip_protocol, match.layer4_configs.ports]
    example:
      before: {action: deny, direction: INGRESS, priority: 100, match: [{src_ip_ranges: [10.1.0.0/16]}]}
      loss: {match: [{src_ip_ranges: [10.0.0.0/8]}]}
      fine: {match: [{src_ip_ranges: [10.1.1.0/24]}]}
  - types:
      - google_compute_firewall_policy_with_rules
      - google_compute_network_firewall_policy_with_rules
      - google_compute_region_network_firewall_policy_with_rules
    rules: rule
    when: {action: [deny], match.src_ip_ranges|match.dest_ip_ranges: ['*/0', 10.*, 172.16.*, 192.168.*]}
    unless: {disabled: set, priority: [65*, 21474*]}
    key: [direction, match.src_ip_ranges, match.dest_ip_ranges, match.layer4_config.ip_protocol, match.layer4_config.ports]
    example:
      before: {rule: []}
      loss: {rule: [{action: deny, priority: 100, match: [{src_ip_ranges: [0.0.0.0/0]}]}]}
      fine: {rule: [{action: deny, priority: 65000, match: [{src_ip_ranges: [0.0.0.0/0]}]}]}
  - types: [google_compute_network_attachment]
    when: {producer_reject_lists: set}
    key: [producer_reject_lists]
    example:
      before: {producer_reject_lists: [shop, search]}
      loss: {producer_reject_lists: [shop, search, billing]}
      fine: {producer_reject_lists: [shop]}
  # The only range with neither a dot nor a colon is the star, which stands for every address.
  - types: [google_compute_region_security_policy]
    rules: rules
    when: {action: [deny*], match.config.src_ip_ranges: set}
    unless: {preview: set, priority: [21474*], match.config.src_ip_ranges: ['*.*', '*:*']}
    key: [match.config.src_ip_ranges]
    example:
      before: {rules: []}
      loss: {rules: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: ['*']}]}]}]}
      fine: {rules: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}]}]}
  - types: [google_compute_region_security_policy]
    rules: rules
    when: {action: [deny*], match.config.src_ip_ranges: ['*/0']}
    unless: {preview: set, priority: [21474*]}
    key: [match.config.src_ip_ranges]
    example:
      before: {rules: []}
      loss: {rules: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [0.0.0.0/0]}]}]}]}
      fine: {rules: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}]}]}
  # The only range with neither a dot nor a colon is the star, which stands for every address.
  - types: [google_compute_region_security_policy_rule, google_compute_security_policy_rule]
    when: {action: [deny*], match.config.src_ip_ranges: set}
    unless: {preview: set, priority: [21474*], match.config.src_ip_ranges: ['*.*', '*:*']}
    key: [match.config.src_ip_ranges]
    over: [google_compute_security_policy, google_compute_region_security_policy]
    target: security_policy
    example:
      before: {action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}], security_policy: edge}
      loss: {match: [{config: [{src_ip_ranges: ['*']}]}]}
      fine: {match: [{config: [{src_ip_ranges: [192.0.2.0/24]}]}]}
  - types: [google_compute_region_security_policy_rule, google_compute_security_policy_rule]
    when: {action: [deny*], match.config.src_ip_ranges: ['*/0']}
    unless: {preview: set, priority: [21474*]}
    key: [match.config.src_ip_ranges]
    over: [google_compute_security_policy, google_compute_region_security_policy]
    target: security_policy
    example:
      before: {action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}], security_policy: edge}
      loss: {match: [{config: [{src_ip_ranges: [0.0.0.0/0]}]}]}
      fine: {match: [{config: [{src_ip_ranges: [192.0.2.0/24]}]}]}
  # The only range with neither a dot nor a colon is the star, which stands for every address.
  - types: [google_compute_security_policy]
    rules: rule
    when: {action: [deny*], match.config.src_ip_ranges: set}
    unless: {preview: set, priority: [21474*], match.config.src_ip_ranges: ['*.*', '*:*']}
    key: [match.config.src_ip_ranges]
    example:
      before: {rule: []}
      loss: {rule: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: ['*']}]}]}]}
      fine: {rule: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}]}]}
  - types: [google_compute_security_policy]
    rules: rule
    when: {action: [deny*], match.config.src_ip_ranges: ['*/0']}
    unless: {preview: set, priority: [21474*]}
    key: [match.config.src_ip_ranges]
    example:
      before: {rule: []}
      loss: {rule: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [0.0.0.0/0]}]}]}]}
      fine: {rule: [{action: deny(403), priority: 100, match: [{config: [{src_ip_ranges: [192.0.2.7/32]}]}]}]}
  - types: [google_compute_service_attachment]
    when: {consumer_reject_lists: set}
    key: [consumer_reject_lists]
    example:
      before: {consumer_reject_lists: [shop, search]}
      loss: {consumer_reject_lists: [shop, search, billing]}
      fine: {consumer_reject_lists: [shop]}
  - types: [google_iam_deny_policy]
    rules: rules.deny_rule
    key: [denied_principals, denied_permissions, denial_condition.expression]
    over: [google_folder, google_project]
    target: parent
    example:
      before:
        rules:
          - deny_rule:
              - denied_principals: ['principalSet://goog/public:all']
                denied_permissions: [storage.googleapis.com/objects.delete, storage.googleapis.com/objects.update]
      loss:
        rules:
          - deny_rule:
              - denied_principals: ['principalSet://goog/public:all']
                denied_permissions:
                  - storage.googleapis.com/objects.delete
                  - storage.googleapis.com/objects.update
                  - storage.googleapis.com/objects.get
      fine:
        rules:
          - deny_rule:
              - {denied_principals: ['principalSet://goog/public:all'], denied_permissions: [storage.googleapis.com/objects.delete]}
  - types: [google_iam_folder_access_policy, google_iam_organization_access_policy, google_iam_project_access_policy]
    rules: details.rules
    when: {effect: [DENY]}
    key: [principals, operation.permissions]
    example:
      before: {details: [{rules: [{effect: DENY, principals: ['principal://goog/subject/a', 'principal://goog/subject/b']}]}]}
      loss:
        details:
          - rules: [{effect: DENY, principals: ['principal://goog/subject/a', 'principal://goog/subject/b', 'principal://goog/subject/c']}]
      fine: {details: [{rules: [{effect: DENY, principals: ['principal://goog/subject/a']}]}]}
  - types: [google_network_connectivity_spoke]
    rules: linked_vpc_network
    when: {exclude_export_ranges: set}
    key: [exclude_export_ranges]
    example:
      before: {linked_vpc_network: [{exclude_export_ranges: [10.1.0.0/16]}]}
      loss: {linked_vpc_network: [{exclude_export_ranges: [10.0.0.0/8]}]}
      fine: {linked_vpc_network: [{exclude_export_ranges: [10.1.1.0/24]}]}
  - types: [google_network_connectivity_spoke]
    rules: linked_producer_vpc_network
    when: {exclude_export_ranges: set}
    key: [exclude_export_ranges]
    example:
      before: {linked_producer_vpc_network: [{exclude_export_ranges: [10.1.0.0/16]}]}
      loss: {linked_producer_vpc_network: [{exclude_export_ranges: [10.0.0.0/8]}]}
      fine: {linked_producer_vpc_network: [{exclude_export_ranges: [10.1.1.0/24]}]}
  - types: [google_network_security_authorization_policy]
    when: {action: [DENY]}
    key: [action, rules.sources.principals, rules.sources.ip_blocks, rules.destinations.hosts]
    example:
      before: {action: DENY, rules: [{sources: [{principals: [blue, green]}]}]}
      loss: {rules: [{sources: [{principals: [blue, green, red]}]}]}
      fine: {rules: [{sources: [{principals: [blue]}]}]}
  # A filter that is switched on refuses every address that it does not list.
  - types: [google_storage_bucket]
    rules: ip_filter
    when: {mode: [Enabled]}
    key: [mode]
    example:
      before: {ip_filter: []}
      loss: {ip_filter: [{mode: Enabled}]}
      fine: {ip_filter: [{mode: Disabled}]}
authoritative:
  # The target's type is the name up to `_iam_`. The types for which that names no resource have rules of their own.
  - types: [google_*_iam_audit_config, google_*_iam_binding, google_*_iam_policy]
    example:
      type: google_project_iam_audit_config
      loss: {project: shop}
  - types: [google_access_context_manager_access_levels, google_access_context_manager_service_perimeters]
    over: [google_access_context_manager_access_policy]
    target: parent
    example:
      loss: {parent: accessPolicies/1}
  - types: [google_apigee_control_plane_access, google_apigee_sync_authorization]
    over: [google_apigee_organization]
    target: name
    example:
      loss: {name: main}
  - types: [google_app_engine_application_url_dispatch_rules]
    over: [google_app_engine_application]
    target: project
    example:
      loss: {project: main}
  # It starts to delete the cells that the table already holds.
  - types: [google_bigtable_gc_policy]
    over: [google_bigtable_table]
    target: table
    example:
      loss: {table: main}
  - types: [google_billing_account_iam_binding, google_billing_account_iam_policy]
    over: [google_billing_subaccount]
    target: billing_account_id
    example:
      loss: {billing_account_id: main}
  - types: [google_compute_network_endpoints]
    over: [google_compute_network_endpoint_group]
    target: network_endpoint_group
    example:
      loss: {network_endpoint_group: main}
  - types: [google_compute_project_metadata, google_firebase_remote_config_remote_config]
    over: [google_project]
    target: project
    example:
      loss: {project: main}
  - types: [google_compute_router_nat_address]
    over: [google_compute_router_nat]
    target: router_nat
    example:
      loss: {router_nat: main}
  - types:
      - google_dataproc_metastore_database_iam_binding
      - google_dataproc_metastore_database_iam_policy
      - google_dataproc_metastore_table_iam_binding
      - google_dataproc_metastore_table_iam_policy
    over: [google_dataproc_metastore_service]
    target: service_id
    example:
      loss: {service_id: main}
  - types: [google_endpoints_service_consumers_iam_binding, google_endpoints_service_consumers_iam_policy]
    over: [google_endpoints_service]
    target: service_name
    example:
      loss: {service_name: main}
  - types: [google_firestore_field]
    when: {ttl_config: set}
    over: [google_firestore_database]
    target: database
    example:
      loss: {database: main, ttl_config: [{}]}
      fine: {database: main, ttl_config: []}
  - types: [google_iap_agent_registry_agent_iam_binding, google_iap_agent_registry_agent_iam_policy]
    over: [google_agent_registry_service]
    target: agent_id
    example:
      loss: {agent_id: main}
  - types: [google_iap_agent_registry_endpoint_iam_binding, google_iap_agent_registry_endpoint_iam_policy]
    over: [google_agent_registry_service]
    target: endpoint_id
    example:
      loss: {endpoint_id: main}
  - types:
      - google_iap_agent_registry_iam_binding
      - google_iap_agent_registry_iam_policy
      - google_iap_location_web_iam_binding
      - google_iap_location_web_iam_policy
      - google_iap_tunnel_iam_binding
      - google_iap_tunnel_iam_policy
      - google_iap_web_iam_binding
      - google_iap_web_iam_policy
      - google_iap_web_type_compute_iam_binding
      - google_iap_web_type_compute_iam_policy
    over: [google_project]
    target: project
    example:
      loss: {project: main}
  - types: [google_iap_agent_registry_mcp_server_iam_binding, google_iap_agent_registry_mcp_server_iam_policy]
    over: [google_agent_registry_service]
    target: mcp_server_id
    example:
      loss: {mcp_server_id: main}
  - types: [google_iap_app_engine_service_iam_binding, google_iap_app_engine_service_iam_policy]
    over: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version]
    target: service
    example:
      loss: {service: main}
  - types: [google_iap_app_engine_version_iam_binding, google_iap_app_engine_version_iam_policy]
    over: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version]
    target: version_id
    example:
      loss: {version_id: main}
  - types: [google_iap_tunnel_instance_iam_binding, google_iap_tunnel_instance_iam_policy]
    over: [google_compute_instance, google_compute_instance_from_machine_image, google_compute_instance_from_template]
    target: instance
    example:
      loss: {instance: main}
  - types: [google_iap_web_backend_service_iam_binding, google_iap_web_backend_service_iam_policy]
    over: [google_compute_backend_service]
    target: web_backend_service
    example:
      loss: {web_backend_service: main}
  - types: [google_iap_web_cloud_run_service_iam_binding, google_iap_web_cloud_run_service_iam_policy]
    over: [google_cloud_run_service, google_cloud_run_v2_service]
    target: cloud_run_service_name
    example:
      loss: {cloud_run_service_name: main}
  - types: [google_iap_web_forwarding_rule_service_iam_binding, google_iap_web_forwarding_rule_service_iam_policy]
    over: [google_compute_global_forwarding_rule]
    target: forwarding_rule_service_name
    example:
      loss: {forwarding_rule_service_name: main}
  - types: [google_iap_web_region_backend_service_iam_binding, google_iap_web_region_backend_service_iam_policy]
    over: [google_compute_region_backend_service]
    target: web_region_backend_service
    example:
      loss: {web_region_backend_service: main}
  - types: [google_iap_web_region_forwarding_rule_service_iam_binding, google_iap_web_region_forwarding_rule_service_iam_policy]
    over: [google_compute_forwarding_rule]
    target: forwarding_rule_region_service_name
    example:
      loss: {forwarding_rule_region_service_name: main}
  - types: [google_iap_web_type_app_engine_iam_binding, google_iap_web_type_app_engine_iam_policy]
    over: [google_app_engine_application]
    target: app_id
    example:
      loss: {app_id: main}
  # It takes over the bucket that exists, which keeps logs for at least the usual 30 days.
  - types: [google_logging_folder_bucket_config]
    when:
      bucket_id: [_Default]
      retention_days: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
    over: [google_folder]
    target: folder
    example:
      loss: {folder: main, bucket_id: _Default, retention_days: 7}
      fine: {folder: main, bucket_id: _Default, retention_days: 90}
  # It takes over the bucket that exists, which keeps logs for at least the usual 30 days.
  - types: [google_logging_project_bucket_config]
    when:
      bucket_id: [_Default]
      retention_days: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
    over: [google_project]
    target: project
    example:
      loss: {project: main, bucket_id: _Default, retention_days: 7}
      fine: {project: main, bucket_id: _Default, retention_days: 90}
  - types: [google_memorystore_instance_desired_user_created_endpoints]
    over: [google_memorystore_instance]
    target: name
    example:
      loss: {name: main}
  - types: [google_project_default_service_accounts]
    over: [google_project]
    target: project
    example:
      loss: {project: main, action: DELETE}
  # Taking a role from a default service account is the usual hardening.
  - types: [google_project_iam_member_remove]
    unless: {member: ['*-compute@developer.gserviceaccount.com', '*@appspot.gserviceaccount.com']}
    over: [google_project]
    target: project
    example:
      loss: {project: main, member: 'group:ops@example.com'}
      fine: {project: main, member: 'serviceAccount:1-compute@developer.gserviceaccount.com'}
  - types: [google_redis_cluster_user_created_connections]
    over: [google_redis_cluster]
    target: name
    example:
      loss: {name: main}
  - types: [google_storage_batch_operations_job]
    when: {delete_object: set}
    over: [google_storage_bucket]
    target: bucket_list.buckets.bucket
    example:
      loss: {bucket_list: [{buckets: [{bucket: main}]}], delete_object: [{permanent_object_deletion_enabled: true}]}
      fine: {bucket_list: [{buckets: [{bucket: main}]}], delete_object: []}
  - types: [google_storage_bucket_acl, google_storage_default_object_acl]
    over: [google_storage_bucket]
    target: bucket
    example:
      loss: {bucket: main}
  - types: [google_storage_object_acl]
    over: [google_storage_bucket_object]
    target: object
    example:
      loss: {object: main}
  - types: [google_storage_transfer_job]
    when: {transfer_spec.transfer_options.delete_objects_unique_in_sink: set}
    over: [google_storage_bucket]
    target: transfer_spec.gcs_data_sink.bucket_name
    example:
      loss: {transfer_spec: [{gcs_data_sink: [{bucket_name: main}], transfer_options: [{delete_objects_unique_in_sink: true}]}]}
      fine: {transfer_spec: [{gcs_data_sink: [{bucket_name: main}], transfer_options: [{delete_objects_unique_in_sink: false}]}]}
  - types: [google_vertex_ai_rag_engine_config]
    when: {rag_managed_db_config.unprovisioned: set}
    over: [google_project]
    target: project
    example:
      loss: {project: main, rag_managed_db_config: [{unprovisioned: [{}]}]}
      fine: {project: main, rag_managed_db_config: [{basic: [{}]}]}
  - types: [google_cloud_run_service_iam_binding, google_cloud_run_service_iam_policy]
    over: [google_cloud_run_v2_service, google_cloud_run_service, google_cloudfunctions2_function]
    target: service
    example:
      loss: {service: main}
lockouts:
  - types: [google_*_iam_binding]
    why: it takes the role from every member, including those who were granted it elsewhere
    example:
      type: google_project_iam_binding
      loss: {project: shop, role: roles/owner}
  - types: [google_*_iam_policy]
    why: it empties the whole policy of its target, including the grants that were made elsewhere
    example:
      type: google_project_iam_policy
      loss: {project: shop}
  - types: [google_access_context_manager_access_levels]
    why: it deletes every access level of the policy, and with them the ways into its perimeters
    example:
      loss: {parent: accessPolicies/1}
  - types: [google_active_directory_domain_trust]
    why: the users of the trusted domain can no longer sign in
    example:
      loss: {target_domain_name: corp.example.com}
  - types: [google_cloud_identity_group]
    why: every member loses what was granted to the group, and a new group does not get it back
    example:
      loss: {display_name: Operators}
  - types: [google_compute_project_metadata]
    why: it clears all metadata of the project, including its SSH keys and its OS Login setting
    example:
      loss: {project: shop}
  - types: [google_compute_project_metadata_item]
    why: those who sign in this way lose SSH access to every machine of the project
    when: {key: [ssh-keys, sshKeys, enable-oslogin]}
    example:
      loss: {key: ssh-keys}
      fine: {key: team}
  - types: [google_iam_oauth_client, google_iap_client]
    why: nobody can sign in to the applications that use this client
    example:
      loss: {display_name: Portal}
  - types: [google_iam_workforce_pool, google_iam_workforce_pool_provider]
    why: the people who sign in through it are locked out, and its ID cannot be used for a new one for 30 days
    example:
      loss: {workforce_pool_id: staff}
  - types: [google_iam_workforce_pool_provider_scim_tenant]
    why: the users and groups that were provisioned through it lose their access
    example:
      loss: {scim_tenant_id: staff}
  - types: [google_iam_workload_identity_pool, google_iam_workload_identity_pool_provider]
    why: the workloads that federate through it get no more tokens, and its ID cannot be used for a new one for 30 days
    example:
      loss: {workload_identity_pool_id: ci}
  - types:
      - google_identity_platform_default_supported_idp_config
      - google_identity_platform_inbound_saml_config
      - google_identity_platform_oauth_idp_config
      - google_identity_platform_tenant_default_supported_idp_config
      - google_identity_platform_tenant_inbound_saml_config
      - google_identity_platform_tenant_oauth_idp_config
    why: the users who sign in through this provider are locked out
    when: {enabled: set}
    example:
      loss: {enabled: true}
      fine: {enabled: false}
  - types: [google_managed_kafka_acl]
    why: it removes every entry for the Kafka resource, for all clients at once
    example:
      loss: {acl_id: topic/orders}
  - types: [google_project_service]
    why: it disables the API for the whole project, which stops whatever uses it
    when: {disable_on_destroy: set}
    unless: {deletion_policy: [ABANDON]}
    example:
      loss: {service: run.googleapis.com, disable_on_destroy: true}
      fine: {service: run.googleapis.com, disable_on_destroy: false}
  - types: [google_storage_bucket_acl]
    why: it removes every entry of the bucket's access list but that of the project's owners
    example:
      loss: {bucket: assets}
routine:
  - types: [google_apigee_api_deployment]
    why: another revision is deployed to the same environment
    key: [org_id, environment, proxy_id]
    example:
      before: {org_id: shop, environment: prod, proxy_id: orders, revision: '1'}
      loss: {environment: test}
      fine: {revision: '2'}
  - types: [google_apigee_environment_api_revision_deployment]
    why: another revision is deployed to the same environment
    key: [org_id, environment, api]
    example:
      before: {org_id: shop, environment: prod, api: orders, revision: 1}
      loss: {environment: test}
      fine: {revision: 2}
  - types: [google_apigee_sharedflow_deployment]
    why: another revision is deployed to the same environment
    key: [org_id, environment, sharedflow_id]
    example:
      before: {org_id: shop, environment: prod, sharedflow_id: orders, revision: '1'}
      loss: {environment: test}
      fine: {revision: '2'}
  - types: [google_app_engine_flexible_app_version, google_app_engine_standard_app_version]
    why: the old version is left running
    when: {noop_on_destroy: [true]}
    example:
      before: {version_id: v1, noop_on_destroy: true}
      loss: {version_id: v2, noop_on_destroy: false}
      fine: {version_id: v2}
  - types: [google_compute_firewall]
    why: a new rule allows all that the old one did
    when: {allow: set}
    unless: {disabled: set}
    key:
      - network
      - direction
      - allow.protocol
      - allow.ports
      - source_ranges
      - source_tags
      - source_service_accounts
      - destination_ranges
      - target_tags
      - target_service_accounts
    example:
      before: {name: a, network: main, direction: INGRESS, allow: [{protocol: tcp, ports: ['22']}], source_ranges: [10.1.0.0/16]}
      loss: {name: b, source_ranges: [10.1.1.0/24]}
      fine: {name: b, source_ranges: [10.0.0.0/8]}
  - types: [google_compute_firewall]
    why: a new rule refuses all that the old one did
    when: {deny: set}
    unless: {disabled: set}
    key:
      - network
      - direction
      - deny.protocol
      - deny.ports
      - source_ranges
      - source_tags
      - source_service_accounts
      - destination_ranges
      - target_tags
      - target_service_accounts
    example:
      before: {name: a, network: main, direction: INGRESS, deny: [{protocol: tcp, ports: ['22']}], source_ranges: [10.1.0.0/16]}
      loss: {name: b, source_ranges: [10.1.1.0/24]}
      fine: {name: b, source_ranges: [10.0.0.0/8]}
  - types:
      - google_compute_firewall_policy_rule
      - google_compute_network_firewall_policy_rule
      - google_compute_region_network_firewall_policy_rule
    why: a new rule does the same to all that the old one matched
    unless: {disabled: set}
    key:
      - firewall_policy
      - action
      - direction
      - match.layer4_configs.ip_protocol
      - match.layer4_configs.ports
      - match.src_ip_ranges
      - match.src_fqdns
      - match.src_address_groups
      - match.src_region_codes
      - match.src_threat_intelligences
      - match.dest_ip_ranges
      - match.dest_fqdns
      - match.dest_address_groups
      - match.dest_region_codes
      - match.dest_threat_intelligences
      - match.src_networks
      - match.src_secure_tags.name
      - target_secure_tags.name
      - target_service_accounts
    example:
      before: {firewall_policy: main, action: allow, direction: INGRESS, priority: 10, match: [{src_ip_ranges: [10.1.0.0/16]}]}
      loss: {priority: 20, match: [{src_ip_ranges: [10.1.1.0/24]}]}
      fine: {priority: 20}
  - types: [google_compute_region_security_policy_rule, google_compute_security_policy_rule]
    why: a new rule does the same to all that the old one matched
    unless: {preview: set}
    key: [security_policy, action, match.config.src_ip_ranges, match.expr.expression]
    example:
      before: {security_policy: edge, action: allow, priority: 10, match: [{config: [{src_ip_ranges: [10.1.0.0/16]}]}]}
      loss: {priority: 20, match: [{config: [{src_ip_ranges: [10.1.1.0/24]}]}]}
      fine: {priority: 20}
  - types: [google_compute_region_ssl_certificate, google_compute_ssl_certificate]
    why: the code supplies the certificate, and Google refuses to delete one that a proxy still uses
    example:
      before: {name: shop-1}
      fine: {name: shop-2}
  - types: [google_parameter_manager_parameter_version, google_parameter_manager_regional_parameter_version]
    why: the old version is kept
    when: {deletion_policy: [ABANDON]}
    example:
      before: {parameter_version_id: v1, deletion_policy: ABANDON}
      loss: {parameter_version_id: v2, deletion_policy: DELETE}
      fine: {parameter_version_id: v2}
  - types: [google_secret_manager_regional_secret_version, google_secret_manager_secret_version]
    why: the old version keeps its value
    when: {deletion_policy: [ABANDON, DISABLE]}
    example:
      before: {secret_data: old, deletion_policy: ABANDON}
      loss: {secret_data: new, deletion_policy: DELETE}
      fine: {secret_data: new}
  - types: [google_storage_bucket_object]
    why: the code supplies the object's content
    when: {source|content: set}
    example:
      before: {name: app-1.zip, source: app-1.zip}
      loss: {name: app-2.zip, source: null}
      fine: {name: app-2.zip, source: app-2.zip}
