//! A retention may be a word, a number with a unit, or one of several.

use serde_json::{Value, json};
use test_case::test_case;

use super::{findings, update};

const SOONER: &str = "fail deletes-sooner";

#[test_case("Continuous30Days", "Continuous7Days" => SOONER)]
#[test_case("Continuous7Days", "Continuous30Days" => "")]
fn a_tier_goes(before: &str, after: &str) -> String {
    let backup = |tier: &str| json!({"backup": [{"tier": tier}]});
    findings(update(
        "azurerm_cosmosdb_account",
        backup(before),
        backup(after),
    ))
}

#[test_case(1, "Days" => SOONER; "a smaller unit")]
#[test_case(7, "Days" => ""; "the same in another unit")]
fn a_week_becomes(value: u32, unit: &str) -> String {
    let keep = |value: u32, unit: &str| json!({"online_store_config": [{"ttl_duration": [{"value": value, "unit": unit}]}]});
    findings(update(
        "aws_sagemaker_feature_group",
        keep(1, "Weeks"),
        keep(value, unit),
    ))
}

#[test_case(json!([7, 30]), json!([30, 7]) => ""; "they swap places")]
#[test_case(json!([30, 7]), json!([14, 14]) => SOONER; "the longest gets shorter")]
#[test_case(json!([0, 7]), json!([30, 30]) => SOONER; "one was for ever")]
#[test_case(json!([30, 7]), json!([0, 7]) => ""; "one becomes for ever")]
#[test_case(json!([30, 7]), json!(["long", 7]) => "unproven unknown-loss"; "one cannot be read")]
#[test_case(json!([30, 7]), json!([30, ""]) => ""; "one is left blank")]
fn the_longest_of_several_counts(before: Value, after: Value) -> String {
    let backup = |periods: Value| {
        let periods = periods.as_array().unwrap().iter();
        let schedules = periods.map(|days| json!({"retention_period_in_days": days}));
        json!({"backup": [{"schedule": Vec::from_iter(schedules)}]})
    };
    findings(update("azurerm_app_service", backup(before), backup(after)))
}
