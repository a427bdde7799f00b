//! Fails a plan that destroys a resource of a protected type, or switches off its deletion
//! protection.

use mergeproof_sdk::{
    Action, Change, Declaration, Evidence, Finding, Input, Kind, Outcome, Path, Phase, Problem,
    Step,
};

/// What a policy gives under `with`.
#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    /// The protected resource types, such as `aws_s3_bucket`.
    types: Vec<String>,
}

/// Lists the evidence that the check reads. It can read nothing else.
fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![Input::required("plan")])
}

/// Says when the check runs, and what the files of each input must be.
fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeMerge).input("plan", Kind::Plan)
}

/// Judges the evidence. The worst finding is the verdict, and with none the check passes.
fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let plans = evidence.plans("plan");
    for change in evidence.changes("plan") {
        outcome.examined += 1;
        if settings.types.contains(&change.resource_type)
            && let Some(finding) = judge(&change, evidence)
        {
            outcome.push(finding.in_plan(&plans[change.plan as usize]));
        }
    }
    for plan in &plans {
        if !plan.complete {
            let finding = Finding::unproven("incomplete-plan", "plan", "leaves work out");
            outcome.push(finding.in_plan(plan));
        }
    }
    Ok(outcome)
}

fn judge(change: &Change, evidence: &Evidence) -> Option<Finding> {
    match change.action {
        Action::Delete | Action::Replace => {
            let message = "is of a protected type, and would be destroyed";
            Some(Finding::fail("protected", &change.address, message))
        }
        Action::Update => judge_update(change, evidence),
        // An action that mergeproof does not know could be anything.
        Action::Unknown => {
            let message = "may be destroyed";
            Some(Finding::unproven(
                "unknown-action",
                &change.address,
                message,
            ))
        }
        _ => None,
    }
}

fn judge_update(change: &Change, evidence: &Evidence) -> Option<Finding> {
    let values = evidence.values(change);
    let path = [Step::Key("deletion_protection".into())];
    let hides = |place: &Path| place.starts_with(&path) || path.starts_with(place);
    let is_before_hidden = values.masked_before.iter().any(hides);
    let is_after_hidden = values.masked_after.iter().any(hides) || values.is_unknown(&path);

    let was_off = !is_before_hidden && values.before["deletion_protection"] != true;
    let will_be_on = !is_after_hidden && values.after["deletion_protection"] == true;
    if was_off || will_be_on {
        return None;
    }
    // What is hidden could be anything, so it neither passes nor fails.
    if is_before_hidden || is_after_hidden {
        let message = "may lose its deletion protection";
        return Some(Finding::unproven("hidden-value", &change.address, message));
    }
    let message = "would lose its deletion protection";
    Some(Finding::fail("protection-off", &change.address, message))
}

mergeproof_sdk::export_check!(inputs, check, declaration);

#[cfg(test)]
mod tests {
    use mergeproof_sdk::testing::{Fake, settings};
    use serde_json::json;

    fn findings(plan: Fake) -> Vec<String> {
        let settings = settings(json!({"types": ["aws_db_instance"]}));
        super::check(&settings, &plan.into()).unwrap().brief()
    }

    #[test]
    fn a_delete_fails() {
        let plan = Fake::default().delete("aws_db_instance.a");
        assert_eq!(findings(plan), ["fail protected aws_db_instance.a"]);
    }

    #[test]
    fn another_type_may_be_deleted() {
        assert!(findings(Fake::default().delete("random_id.suffix")).is_empty());
    }

    #[test]
    fn unknown_protection_is_unproven() {
        let before = json!({"deletion_protection": true});
        let plan = Fake::default()
            .update("aws_db_instance.a", before, json!({}))
            .unknown("deletion_protection");
        assert_eq!(findings(plan), ["unproven hidden-value aws_db_instance.a"]);
    }
}
