//! What shows that a follow-up is of the plan's stack.

use mergeproof_sdk::Outcome;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{check, has_gap, keep};
use crate::pairs::check_pulumi_stack;

#[test_case(json!({}), true => true; "a create")]
#[test_case(json!({"id": "n-1"}), true => false; "a create beside an object with an id")]
#[test_case(json!({}), false => false; "no change")]
fn it_is_a_gap_that_nothing_ties_the_plans_after(network: Value, creates: bool) -> bool {
    let mut plan = keep(Fake::default(), "t.net", network.clone());
    if creates {
        plan = plan.create("t.a", json!({}));
    }
    let follow_up = keep(plan.and_plan("follow-up"), "t.net", network);
    let outcome = check(json!({}), None, keep(follow_up, "t.a", json!({})));
    assert_eq!(verdicts_and_codes(&outcome), "pass exit-code");
    has_gap(&outcome, "ties the follow-up")
}

#[test_case(&["t.a"] => false; "only the planned one")]
#[test_case(&["t.a", "t.b"] => true; "another too")]
fn objects_that_the_plan_lacks_are_a_gap(existing: &[&str]) -> bool {
    let mut fake = Fake::default()
        .create("t.a", json!({}))
        .and_plan("follow-up");
    for address in existing {
        fake = keep(fake, address, json!({}));
    }
    let outcome = check(json!({}), None, fake);
    assert_eq!(verdicts_and_codes(&outcome), "pass exit-code");
    has_gap(&outcome, "were not in the plan")
}

#[test_case("prod::shop" => ""; "the same stack")]
#[test_case("dev::shop" => "fail other-stack"; "another stack")]
#[test_case("prod::blog" => "fail other-stack"; "another project")]
fn a_pulumi_preview_is_of(stack: &str) -> String {
    let plan = Fake::default().create("urn:pulumi:prod::shop::aws:s3:Bucket::a", json!({}));
    let root = format!("urn:pulumi:{stack}::pulumi:pulumi:Stack::root");
    let both = keep(plan.and_plan("follow-up"), &root, json!({}));
    // A fake plan is always Terraform's, so the whole check would not get here.
    let mut outcome = Outcome::default();
    check_pulumi_stack(&both.into(), &mut outcome);
    assert!(has_gap(&outcome, "does not show the values"), "{outcome:?}");
    verdicts_and_codes(&outcome)
}
