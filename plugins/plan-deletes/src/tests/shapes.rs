//! The ways in which the catalogue says what a list's entries are, and when it loses one.

use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{findings, lost, run_with, update};

const LOST: &str = "fail lost-entry";
const UNPROVEN: &str = "unproven unknown-loss";

fn zones(zones: Value) -> Value {
    json!({"availability_zones": zones})
}

#[test_case(json!(["a", "b"]), json!(["a", "c"]) => ""; "one is swapped")]
#[test_case(json!(["a", "b"]), json!(["a", "c", "d"]) => ""; "one becomes two")]
#[test_case(json!(["a", "b"]), json!(["a"]) => LOST; "one goes")]
#[test_case(json!("hush"), json!(["a", "b"]) => UNPROVEN; "their number was secret")]
#[test_case(json!(["a"]), json!("hush") => UNPROVEN; "their number becomes secret")]
fn interchangeable_entries(before: Value, after: Value) -> String {
    findings(update("aws_elb", zones(before), zones(after)))
}

#[test]
fn an_unknown_number_of_interchangeable_entries_may_be_none() {
    let plan = update("aws_elb", zones(json!(["a"])), json!({}));
    assert_eq!(findings(plan.unknown("availability_zones")), UNPROVEN);
}

#[test_case(&[&["a", "b"], &["c"]], &[&["a"], &["c"]] => false; "one gets smaller")]
#[test_case(&[&["a"], &["c"]], &[&[], &["c"]] => true; "one is emptied")]
#[test_case(&[&["a"], &["b"], &["c"], &[]], &[&[], &["b"], &["c"], &[]] => true; "a second is emptied")]
#[test_case(&[&["a"], &["c"]], &[&["c"]] => false; "one goes with its block")]
#[test_case(&[&["a"], &["c"]], &[&["b"], &["c"], &[]] => false; "an empty one is added")]
#[test_case(&[&["a"]], &[] => true; "the last goes")]
#[test_case(&[&["a"], &["b"], &["c"]], &[&[], &["b"], &["c"]] => true; "one of three is emptied")]
fn pools_lose_their_members_if(before: &[&[&str]], after: &[&[&str]]) -> bool {
    let endpoints = |pools: &[&[&str]]| {
        let blocks = pools.iter().map(|pool| json!({"addresses": pool}));
        json!({"endpoint": Vec::from_iter(blocks)})
    };
    let plan = update(
        "kubernetes_endpoint_slice_v1",
        endpoints(before),
        endpoints(after),
    );
    findings(plan).contains(LOST)
}

#[test_case(true => ""; "for all privileges")]
#[test_case(false => LOST; "for nothing")]
fn a_list_of_privileges_is_given_up(has_all: bool) -> String {
    let before = json!({"privileges": ["USAGE"], "all_privileges": false});
    let after = json!({"privileges": [], "all_privileges": has_all});
    findings(update(
        "snowflake_grant_privileges_to_account_role",
        before,
        after,
    ))
}

#[test_case("roles/bigquery.dataOwner" => ""; "its other name")]
#[test_case("READER" => LOST; "another role")]
fn a_datasets_owner_gets(role: &str) -> String {
    let access = |role: &str| json!({"access": [{"role": role, "user_by_email": "a"}]});
    findings(update(
        "google_bigquery_dataset",
        access("OWNER"),
        access(role),
    ))
}

#[test_case("" => LOST; "as it did")]
#[test_case("overwrite" => LOST; "as it is told to")]
#[test_case("merge" => ""; "no longer")]
#[test_case("hush" => "unproven lost-entry"; "perhaps")]
fn an_api_drops_a_path_and_its_definition_overwrote(mode: &str) -> String {
    let api = |mode: &str, paths: Value| json!({"put_rest_api_mode": mode, "body": json!({"paths": paths}).to_string()});
    let before = api(mode, json!({"/a": {}, "/b": {}}));
    findings(update(
        "aws_api_gateway_rest_api",
        before,
        api("", json!({"/a": {}})),
    ))
}

fn with_list(mut list: Value, before: Value, after: Value) -> String {
    list["types"] = json!(["acme_x"]);
    list["attributes"] = json!(["list"]);
    let plan = update("acme_x", json!({"list": before}), json!({"list": after}));
    verdicts_and_codes(&run_with(json!({"catalogue": {"lists": [list]}}), plan))
}

#[test_case(json!(["note"]) => ""; "that is ignored")]
#[test_case(json!([]) => LOST; "that identifies it")]
fn an_entry_changes_a_field(ignore: Value) -> String {
    let entries = |note: &str| json!([{"name": "a", "note": note}]);
    with_list(json!({"ignore": ignore}), entries("old"), entries("new"))
}

#[test_case("b a,  c" => ""; "in another order")]
#[test_case("a" => LOST; "without one")]
#[test_case("a,hush" => UNPROVEN; "with a secret")]
#[test_case("a, c" => LOST; "with another in its place")]
fn words_are_rewritten(after: &str) -> String {
    with_list(json!({"shape": "words"}), json!("a, b"), json!(after))
}

fn services(tcp: &[&str], udp: &[&str]) -> Value {
    let services = json!([{"protocol": "tcp", "ports": tcp}, {"protocol": "udp", "ports": udp}, {"protocol": "sctp", "ports": ["9"]}]);
    json!([{"service": services}])
}

#[test_case(services(&["80", "53"], &["53"]) => ""; "one gains a port")]
#[test_case(services(&["53"], &["80"]) => "fail lost-entry, fail lost-entry"; "they swap their ports")]
#[test_case(
    json!([
        {"service": [{"protocol": "tcp", "ports": ["80"]}]},
        {"service": [{"protocol": "udp", "ports": ["53"]}]},
        {"service": [{"protocol": "sctp", "ports": ["9"]}]},
    ])
    => ""; "each gets a rule of its own"
)]
fn the_fields_of_nested_blocks_belong_together(after: Value) -> String {
    let list = json!({"key": ["service.protocol", "service.ports"]});
    with_list(list, services(&["80"], &["53"]), after)
}

#[test_case(json!({"name": "a", "members": ["m"]}) => ""; "its first member")]
#[test_case(json!({"name": "a", "zone": "z"}) => LOST; "a field that narrows it")]
fn an_entry_gains(after: Value) -> String {
    let list = json!({"key": ["name", "members", "zone"]});
    with_list(list, json!([{"name": "a"}]), json!([after]))
}

#[test_case("80", "70-90" => ""; "a range of ports")]
#[test_case("80", "81-90" => LOST; "another range")]
#[test_case("a", "*" => ""; "a star")]
fn a_plain_entry_gives_way_to(before: &str, after: &str) -> String {
    with_list(json!({}), json!([before]), json!([after]))
}

#[test]
fn a_column_that_moves_out_of_its_record_is_lost() {
    let table = |columns: Value| json!({"schema": columns.to_string()});
    let before = table(json!([{"name": "a", "fields": [{"name": "zip"}]}]));
    let after = table(json!([{"name": "a"}, {"name": "zip"}]));
    assert_eq!(
        lost("google_bigquery_table", before, after),
        ["in=a name=zip"]
    );
}

#[test_case(&[], &["web"] => LOST; "the first tag")]
#[test_case(&["web"], &[] => ""; "no tag any more")]
fn a_firewall_that_applies_to_all_without_tags_gets(before: &[&str], after: &[&str]) -> String {
    let (before, after) = (
        json!({"target_tags": before}),
        json!({"target_tags": after}),
    );
    findings(update("google_compute_firewall", before, after))
}

#[test]
fn an_unknown_list_of_blocks_may_keep_them() {
    let before = json!({"route": [{"cidr_block": "10.1.0.0/16"}]});
    let plan = update("aws_route_table", before, json!({})).unknown("route");
    assert_eq!(findings(plan), UNPROVEN);
}

#[test_case("/psst" => LOST; "another secret")]
#[test_case("/b" => UNPROVEN; "a readable key")]
fn a_masked_key_gives_way_to(key: &str) -> String {
    let api = |key: &str| json!({"body": json!({"paths": {key: {}}}).to_string()});
    let plan = update("aws_api_gateway_rest_api", api("/hush"), api(key));
    findings(plan.secret("psst"))
}
