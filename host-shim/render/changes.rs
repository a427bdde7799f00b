//! What `mergeproof changes` prints: what a plan does, with no verdict.

use serde_json::{Map, Value, json};

use crate::model::{ChangeSummary, Effect};
use crate::support::escape;

pub fn text(summary: &ChangeSummary) -> String {
    lists(summary, "  ", escape::line)
}

pub fn markdown(summary: &ChangeSummary) -> String {
    lists(summary, "- ", escape::markdown)
}

pub fn json(summary: &ChangeSummary, fingerprint: Option<String>) -> String {
    let mut members = Map::new();
    for (effect, addresses) in &summary.addresses {
        members.insert(effect.to_string(), json!(addresses));
    }
    members.insert("version".into(), json!(1));
    members.insert("moved_from".into(), json!(summary.moved_from));
    members.insert("complete".into(), json!(summary.complete));
    members.insert("fingerprint".into(), json!(fingerprint));
    super::json(&Value::Object(members))
}

fn lists(summary: &ChangeSummary, bullet: &str, escape: fn(&str) -> String) -> String {
    let mut lists = Vec::new();
    for (effect, addresses) in &summary.addresses {
        if addresses.is_empty() {
            continue;
        }
        let mut list = format!("{effect} ({})\n", addresses.len());
        for address in addresses {
            let item = match summary.moved_from.get(address) {
                Some(previous) if *effect == Effect::Move => format!("{address} (from {previous})"),
                _ => address.to_string(),
            };
            list += &format!("{bullet}{}\n", escape(&item));
        }
        lists.push(list);
    }
    if lists.is_empty() {
        lists.push("No changes.\n".into());
    }
    if !summary.complete {
        lists.push("The plan is incomplete: it leaves some work out.\n".into());
    }
    lists.join("\n")
}
