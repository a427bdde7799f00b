//! Each rule about data is given an edit that it finds, and one like it that is harmless.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, editing, written};

const DELETES: &str = "fail deletes-data";
const COPIES: &str = "warn deletes-data";
const UNPROTECTS: &str = "fail unprotected";
const LATER: &str = "warn unprotected";

const SET: &str = "apps/v1 StatefulSet";
const KAFKA: &str = "kafka.strimzi.io/v1 Kafka";
const POOL: &str = "kafka.strimzi.io/v1 KafkaNodePool";
const TOPIC: &str = "kafka.strimzi.io/v1 KafkaTopic";
const STREAM: &str = "jetstream.nats.io/v1beta2 Stream";
const DATABASE: &str = "postgresql.cnpg.io/v1 Database";
const CLICKHOUSE: &str = "clickhouse.altinity.com/v1 ClickHouseInstallation";
const ELASTIC: &str = "elasticsearch.k8s.elastic.co/v1 Elasticsearch";
const PROMETHEUS: &str = "monitoring.coreos.com/v1 Prometheus";
const VICTORIA: &str = "operator.victoriametrics.com/v1beta1 VMCluster";
const BUCKET: &str = "s3.aws.upbound.io/v1beta1 Bucket";
const TERRAFORM: &str = "infra.contrib.fluxcd.io/v1alpha2 Terraform";

/// `@` is where the value goes, and two words stand for parts that are long.
fn filled(kind: &str, yaml: &str, value: &str) -> [Value; 1] {
    let claims = "volumeClaimTemplates: [{a: b}], storage: {volumeClaimTemplate: {a: b}}";
    let yaml = yaml.replace("CLAIMS", claims);
    let yaml = yaml.replace("POLICY", "persistentVolumeClaimRetentionPolicy");
    [written(&format!("{kind} n a"), &yaml.replace('@', value))]
}

fn assert_rule(kind: &str, yaml: &str, values: [&str; 3], expected: &str) {
    let [old, harmful, harmless] = values.map(|value| filled(kind, yaml, value));
    assert_eq!(answer(json!({}), &old, &harmful), expected);
    assert_eq!(answer(json!({}), &old, &harmless), "");
}

// The three values are the old one, the harmful one and the harmless one.
#[test_case(SET, "replicas: @, POLICY: {whenScaled: Delete}, CLAIMS", ["3", "null", "4"], DELETES)]
#[test_case(SET, "ordinals: {start: @}, POLICY: {whenScaled: Delete}, CLAIMS", ["null", "1", "0"],
    DELETES)]
#[test_case(SET, "ordinals: {start: @}, POLICY: {whenScaled: Delete}, CLAIMS", ["1", "0", "'1'"],
    DELETES)]
#[test_case(SET, "POLICY: {whenScaled: @}, CLAIMS", ["null", "Delete", "Retain"], LATER)]
#[test_case(SET, "POLICY: {whenDeleted: @}, CLAIMS", ["null", "Delete", "Retain"], LATER)]
#[test_case("v1 PersistentVolume", "persistentVolumeReclaimPolicy: @",
    ["null", "Delete", "Retain"], UNPROTECTS)]
#[test_case("snapshot.storage.k8s.io/v1 VolumeSnapshotContent", "deletionPolicy: @",
    ["Retain", "Delete", "null"], UNPROTECTS)]
#[test_case(KAFKA, "kafka: {replicas: @, storage: {deleteClaim: true}}", ["3", "2", "null"],
    DELETES)]
#[test_case(KAFKA, "zookeeper: {replicas: @, storage: {deleteClaim: true}}", ["3", "1", "5"],
    COPIES)]
#[test_case(KAFKA, "kafka: {storage: {type: jbod, volumes: [@]}}",
    ["{id: 0, deleteClaim: true}, {id: 1}", "{id: 1}", "{id: 0, deleteClaim: true}"], DELETES)]
#[test_case(KAFKA, "kafka: {storage: {deleteClaim: @}}", ["null", "true", "'false'"], LATER)]
#[test_case(KAFKA, "kafka: {storage: {volumes: [{id: 0, deleteClaim: @}]}}",
    ["null", "true", "false"], LATER)]
#[test_case(KAFKA, "kafka: {config: {log.retention.@}}",
    ["hours: 720", "ms: 604800000", "minutes: 43200"], DELETES)]
#[test_case(KAFKA, "kafka: {config: {log.retention.bytes: @}}", ["100", "50", "-1"], DELETES)]
#[test_case(POOL, "replicas: @, storage: {volumes: [{id: 0, deleteClaim: true}]}",
    ["3", "2", "4"], DELETES)]
#[test_case(POOL, "storage: {volumes: [@]}",
    ["{id: 0, deleteClaim: true}, {id: 1}", "{id: 1}", "{id: 1}, {id: 0, deleteClaim: true}"],
    DELETES)]
#[test_case(POOL, "storage: {deleteClaim: @}", ["null", "true", "false"], LATER)]
#[test_case(POOL, "storage: {volumes: [{id: 0, deleteClaim: @}]}", ["null", "true", "false"],
    LATER)]
#[test_case(TOPIC, "config: {retention.ms: @}", ["-1", "604800000", "'-1'"], DELETES)]
#[test_case(TOPIC, "config: {retention.ms: @}", ["null", "0", "604800000"], DELETES)]
#[test_case(TOPIC, "config: {retention.bytes: @}", ["null", "100", "-1"], DELETES)]
#[test_case(TOPIC, "config: {cleanup.policy: @}", ["compact", "'compact,delete'", "[compact]"],
    DELETES)]
#[test_case(TOPIC, "config: {cleanup.policy: @}", ["null", "compact", "delete"], DELETES)]
#[test_case("cluster.redpanda.com/v1alpha2 Topic", "additionalConfig: {retention.ms: @}",
    ["9", "8", "-1"], DELETES)]
#[test_case("cluster.redpanda.com/v1alpha2 Topic", "additionalConfig: {retention.bytes: @}",
    ["9", "8", "10"], DELETES)]
#[test_case(STREAM, "maxAge: @", ["2h", "90m", "''"], DELETES)]
#[test_case(STREAM, "maxBytes: @", ["9", "8", "-1"], DELETES)]
#[test_case(STREAM, "maxMsgs: @", ["null", "8", "-1"], DELETES)]
#[test_case(STREAM, "preventDelete: @", ["true", "null", "'true'"], UNPROTECTS)]
#[test_case("rabbitmq.com/v1beta1 Queue", "deletionPolicy: @", ["retain", "null", "retain, a: b"],
    UNPROTECTS)]
#[test_case("postgresql.cnpg.io/v1 Cluster", "instances: @", ["3", "2", "4"], COPIES)]
#[test_case("postgresql.cnpg.io/v1 Cluster", "backup: {retentionPolicy: @}", ["30d", "4w", "2m"],
    DELETES)]
#[test_case("barmancloud.cnpg.io/v1 ObjectStore", "retentionPolicy: @", ["30d", "7d", "null"],
    DELETES)]
#[test_case(DATABASE, "ensure: @", ["null", "absent", "present"], DELETES)]
#[test_case(DATABASE, "schemas: [{name: a, ensure: @}]", ["null", "absent", "present"], DELETES)]
#[test_case(DATABASE, "databaseReclaimPolicy: @", ["null", "delete", "retain"], UNPROTECTS)]
#[test_case("k8s.mariadb.com/v1alpha1 Database", "cleanupPolicy: @",
    ["Skip", "Delete", "Skip, a: b"], UNPROTECTS)]
#[test_case(CLICKHOUSE, "configuration: {clusters: [@]}",
    ["{name: a}", "{name: b}", "{name: b}, {name: a}"], DELETES)]
#[test_case(CLICKHOUSE, "configuration: {clusters: [{name: a, layout: {shardsCount: @}}]}",
    ["2", "1", "3"], DELETES)]
#[test_case(ELASTIC, "nodeSets: [@]",
    ["{name: a, count: 1}", "{name: b}", "{name: b}, {name: a, count: 1}"], DELETES)]
#[test_case(ELASTIC, "nodeSets: [{name: a, count: @}]", ["3", "2", "4"], COPIES)]
#[test_case(ELASTIC, "volumeClaimDeletePolicy: @",
    ["DeleteOnScaledownOnly", "null", "DeleteOnScaledownOnly, a: b"], LATER)]
#[test_case(PROMETHEUS, "retention: @", ["30d", "null", "720h"], DELETES)]
#[test_case(PROMETHEUS, "@", ["retentionSize: 9GB", "", "retentionSize: 10GB"], DELETES)]
#[test_case(PROMETHEUS, "retentionSize: @", ["1GB", "900MB", "1024MiB"], DELETES)]
#[test_case(PROMETHEUS, "replicas: @, POLICY: {whenScaled: Delete}, CLAIMS", ["2", "1", "3"],
    DELETES)]
#[test_case(PROMETHEUS, "shards: @, POLICY: {whenDeleted: Delete}, CLAIMS", ["2", "null", "3"],
    DELETES)]
#[test_case(PROMETHEUS, "POLICY: {whenScaled: @}, CLAIMS", ["null", "Delete", "Retain"], LATER)]
#[test_case(PROMETHEUS, "POLICY: {whenDeleted: @}, CLAIMS", ["null", "Delete", "Retain"], LATER)]
#[test_case("monitoring.coreos.com/v1 ThanosRuler", "retention: @", ["null", "1h", "1d"], DELETES)]
#[test_case(VICTORIA, "retentionPeriod: @", ["'3'", "60d", "1y"], DELETES)]
#[test_case(VICTORIA, "vmstorage: {replicaCount: @, POLICY: {whenScaled: Delete}}",
    ["2", "1", "3"], DELETES)]
#[test_case("operator.victoriametrics.com/v1beta1 VMSingle", "removePvcAfterDelete: @",
    ["null", "true", "false"], LATER)]
#[test_case("ceph.rook.io/v1 CephCluster", "cleanupPolicy: {confirmation: @}",
    ["null", "yes-really-destroy-data", "''"], UNPROTECTS)]
#[test_case("ceph.rook.io/v1 CephFilesystem", "preserveFilesystemOnDelete: @",
    ["true", "false", "'true'"], UNPROTECTS)]
#[test_case("ceph.rook.io/v1 CephObjectStore", "preservePoolsOnDelete: @",
    ["true", "null", "'true'"], UNPROTECTS)]
#[test_case(BUCKET, "deletionPolicy: @", ["Orphan", "null", "Orphan, a: b"], UNPROTECTS)]
#[test_case(BUCKET, "managementPolicies: @", ["[Observe]", "['*']", "[Observe, Update]"],
    UNPROTECTS)]
#[test_case(TERRAFORM, "destroy: @", ["null", "true", "false"], DELETES)]
#[test_case(TERRAFORM, "destroyResourcesOnDeletion: @", ["null", "true", "false"], UNPROTECTS)]
fn a_rule_about_the_spec(kind: &str, spec: &str, values: [&str; 3], expected: &str) {
    assert_rule(kind, &format!("spec: {{{spec}}}"), values, expected);
}

#[test_case("rds.services.k8s.aws/v1alpha1 DBInstance",
    "annotations: {services.k8s.aws/deletion-policy: @}", ["retain", "null", "retain, a: b"],
    UNPROTECTS)]
#[test_case("sql.cnrm.cloud.google.com/v1beta1 SQLInstance",
    "annotations: {cnrm.cloud.google.com/deletion-policy: @}",
    ["abandon", "none", "abandon, a: b"], UNPROTECTS)]
#[test_case("sql.azure.com/v1 Server",
    "annotations: {serviceoperator.azure.com/reconcile-policy: @}",
    ["detach-on-delete", "manage", "skip"], UNPROTECTS)]
#[test_case("pxc.percona.com/v1 PerconaXtraDBCluster", "finalizers: [@]",
    ["", "percona.com/delete-pxc-pvc", "percona.com/delete-ssl"], LATER)]
fn a_rule_about_the_metadata(kind: &str, yaml: &str, values: [&str; 3], expected: &str) {
    assert_rule(kind, yaml, values, expected);
}

#[test_case("POLICY: {whenScaled: Retain, whenDeleted: Delete}, CLAIMS", "1" => ""; "that retains")]
#[test_case("POLICY: {whenScaled: Delete}", "1" => ""; "that has no claims")]
#[test_case("POLICY: {whenScaled: hush}, CLAIMS", "1" => "unproven masked"; "with a masked policy")]
#[test_case("POLICY: {whenScaled: hush}, CLAIMS", "4" => ""; "that grows under a masked policy")]
#[test_case("POLICY: {whenScaled: Delete}, CLAIMS", "hush" => "unproven masked";
    "with a masked count")]
#[test_case("POLICY: {whenScaled: Delete}, CLAIMS", "'${COUNT}'" => "unproven deletes-data";
    "with a variable")]
fn a_stateful_set(spec: &str, replicas: &str) -> String {
    let yaml = format!("spec: {{replicas: @, {spec}}}");
    answer(
        json!({}),
        &filled(SET, &yaml, "3"),
        &filled(SET, &yaml, replicas),
    )
}

#[test]
fn a_namesake_of_another_group_has_no_rule() {
    assert_eq!(
        editing(
            "acme.io/v1 Prometheus n a",
            "retention: 9d",
            "retention: 1d"
        ),
        ""
    );
}

#[test_case(DATABASE, "ensure: @", "present", "'${A}'" => "unproven deletes-data"; "a switch")]
#[test_case(SET, "replicas: @, POLICY: {whenScaled: '${A}'}, CLAIMS", "3", "1"
    => "unproven deletes-data"; "a policy")]
#[test_case(SET, "replicas: '${A}', POLICY: {whenScaled: Delete}, CLAIMS, a: @", "1", "2" => "";
    "a count that stays")]
#[test_case(TOPIC, "config: {retention.ms: @}", "'${A}'", "-1" => ""; "a limit that is lifted")]
fn a_variable_gives(kind: &str, spec: &str, old: &str, new: &str) -> String {
    let side = |value: &str| filled(kind, &format!("spec: {{{spec}}}"), value);
    answer(json!({}), &side(old), &side(new))
}

#[test_case("24", "hush" => "unproven masked"; "becomes masked")]
#[test_case("hush", "24" => "unproven masked"; "was masked")]
#[test_case("24", "1" => DELETES; "falls to an hour")]
#[test_case("-1", "24" => DELETES; "had no limit")]
#[test_case("24", "-1" => ""; "loses its limit")]
fn the_retention_of_a_broker(old: &str, new: &str) -> String {
    let yaml = "spec: {kafka: {config: {log.retention.hours: @}}}";
    let side = |hours: &str| filled(KAFKA, yaml, hours);
    answer(json!({}), &side(old), &side(new))
}
