//! Writes out an effective policy, with the file and line that each entry came from.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::engine::policy::Waiver;
use crate::engine::{Gate, LoadedCheck};
use crate::support::escape;

pub fn text(gate: &Gate) -> String {
    let policy = &gate.policy;
    let files: Vec<&str> = policy
        .files
        .iter()
        .map(|file| file.label.as_str())
        .collect();
    let mut lines = vec![
        format!("# The effective policy of {}", files.join(", ")),
        format!("# sha256 {}", policy.sha256().unwrap_or_default()),
        format!(
            "show-values: {}",
            <&str>::from(policy.show_values.unwrap_or_default())
        ),
        "checks:".into(),
    ];
    for check in &gate.checks {
        lines.extend(entry(&check.spec.place.describe(), check_fields(check)));
    }
    if !policy.waivers.is_empty() {
        lines.push("waivers:".into());
    }
    for waiver in &policy.waivers {
        let mut fields = Vec::new();
        if let Value::Object(members) = json!(waiver.entry) {
            fields.extend(members);
        }
        fields.push(("lifts".into(), json!(lifted_checks(waiver, gate))));
        lines.extend(entry(&waiver.place.describe(), fields));
    }
    lines.iter().map(|line| escape::line(line) + "\n").collect()
}

/// Only what differs from the defaults.
fn check_fields(check: &LoadedCheck) -> Vec<(String, Value)> {
    let spec = &check.spec;
    let fields = [
        ("id", json!(check.id)),
        ("use", json!(spec.component.as_str())),
        ("level", json!(spec.level)),
        ("stacks", json!(spec.stacks)),
        ("needs", json!(check.needs)),
        ("with", json!(spec.settings)),
        ("evidence", json!(spec.aliases)),
        ("sha256", json!(spec.sha256)),
        ("signed-by", json!(spec.signed_by)),
        ("raw-plan", json!(spec.raw_plan)),
        ("budget", json!(spec.budget)),
        ("trust-intent", json!(spec.trust_intent)),
        ("owners", json!(spec.owners)),
    ];
    let defaults = [Value::Null, json!(false), json!([]), json!({})];
    let stated = fields
        .into_iter()
        .filter(|(_, value)| !defaults.contains(value));
    stated.map(|(key, value)| (key.into(), value)).collect()
}

fn lifted_checks<'a>(waiver: &Arc<Waiver>, gate: &'a Gate) -> Vec<&'a str> {
    let mut ids = Vec::new();
    for check in gate
        .checks
        .iter()
        .filter(|check| check.name == waiver.entry.check)
    {
        if check
            .spec
            .waivers
            .iter()
            .any(|own| Arc::ptr_eq(own, waiver))
        {
            ids.push(check.id.as_str());
        }
    }
    ids
}

/// One item of a YAML list. Its values are JSON, which is YAML too.
fn entry(origin: &str, fields: Vec<(String, Value)>) -> Vec<String> {
    let mut lines = vec![format!("  # from {origin}")];
    for (position, (key, value)) in fields.into_iter().enumerate() {
        let dash = if position == 0 { '-' } else { ' ' };
        lines.push(format!("  {dash} {key}: {value}"));
    }
    lines
}
