//! Tries a rule on its `rejects` and `accepts` samples.
//!
//! In jq a misspelt name reads as null, so a rule with a typo would never fire and always pass.
//! A sample that it must deny turns that into an error.

use mergeproof_sdk::ValueExt;
use serde_json::{Value, json};

use crate::deny::Deny;
use crate::facts::Facts;
use crate::fields::{self, ChangeField, PlanField, Reads};
use crate::items::is_always_given;
use crate::program::to_jaq;
use crate::rule::RuleError;
use crate::settings::{Each, Rule};

pub fn verify(rule: &Rule, deny: &Deny, reads: &Reads) -> Result<(), RuleError> {
    let id = &rule.id;
    let denies = |key, sample| {
        denies(deny, rule.each, sample, reads).map_err(|why| RuleError::new(key, why))
    };
    if !denies("rejects", &rule.rejects)? {
        let message =
            format!("rule `{id}` does not deny its `rejects` sample; look for a typo in either");
        return Err(RuleError::new("rejects", message));
    }
    if let Some(accepts) = &rule.accepts
        && denies("accepts", accepts)?
    {
        let message = format!("rule `{id}` denies its `accepts` sample; look for a typo in either");
        return Err(RuleError::new("accepts", message));
    }
    Ok(())
}

fn denies(deny: &Deny, each: Each, sample: &Value, reads: &Reads) -> Result<bool, String> {
    let mut sample = sample.clone();
    let facts = Facts::take_from(&mut sample);
    let item = match each {
        Each::Change => complete_change(&sample, reads)?,
        Each::Plan => complete_plan(&sample, reads)?,
        Each::Object | Each::Document => sample,
    };
    match deny.denials(&to_jaq(&item), &facts, "sample") {
        Ok(denials) => Ok(!denials.is_empty()),
        Err(why) => Err(format!("the rule fails on this sample: {why}")),
    }
}

/// A sample gives only what matters to its rule. This fills in the rest of a change, and leaves out
/// what a real one would not have.
fn complete_change(sample: &Value, reads: &Reads) -> Result<Value, String> {
    let Some(given) = sample.as_object() else {
        return Err(
            "a sample change is a map, such as {type: aws_db_instance, action: delete}".into(),
        );
    };
    let implied_action = match (given.get("before"), given.get("after")) {
        (None, Some(_)) => "create",
        (Some(_), None) => "delete",
        _ => "update",
    };
    let mut whole = json!({
        "address": "sample",
        "type": "",
        "action": implied_action,
        "changed": [],
        "unknown": [],
        "imported": false,
        "mode": "managed",
        "module": "",
        "provider": "",
        "name": "sample",
        "references": {},
    });
    for (name, value) in given {
        whole[name] = value.clone();
    }
    fields::check_action(whole.text("action"))?;

    let mut change = json!({});
    for (name, value) in whole.as_object().into_iter().flatten() {
        let field: ChangeField = fields::parse(name)?;
        if is_always_given(field) || reads.has(field) {
            change[name] = value.clone();
        }
    }
    Ok(change)
}

fn complete_plan(sample: &Value, reads: &Reads) -> Result<Value, String> {
    let mut whole = json!({
        "outputs": [],
        "invocations": [],
        "configuration": {"root_module": {}},
        "variables": {},
    });
    for (name, value) in sample.as_object().into_iter().flatten() {
        fields::parse::<PlanField>(name)?;
        whole[name] = value.clone();
    }
    let changes = complete_changes(sample.list("changes"), None, reads)?;
    let unchanged = complete_changes(sample.list("unchanged"), Some("no-op"), reads)?;
    if whole["resources"].is_null() {
        whole["resources"] = (changes.len() + unchanged.len()).into();
    }
    whole["changes"] = changes.into();
    whole["unchanged"] = unchanged.into();

    let mut plan = json!({});
    for &field in &reads.plan {
        let name = <&str>::from(field);
        plan[name] = whole[name].take();
    }
    Ok(plan)
}

fn complete_changes(
    samples: &[Value],
    usual_action: Option<&str>,
    reads: &Reads,
) -> Result<Vec<Value>, String> {
    let mut changes = Vec::new();
    for sample in samples {
        let mut sample = sample.clone();
        let mut times = 1;
        if let Some(given) = sample.as_object_mut() {
            // `times: N` saves writing out a sample of many changes. It is no field of a change.
            times = given
                .remove("times")
                .and_then(|it| it.as_u64())
                .unwrap_or(1);
            if let Some(action) = usual_action {
                given.entry("action").or_insert(action.into());
            }
        }
        let change = complete_change(&sample, reads)?;
        changes.extend(std::iter::repeat_n(change, times as usize));
    }
    Ok(changes)
}
