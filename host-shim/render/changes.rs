//! What `mergeproof changes` prints: what a plan does, with no verdict.

use anstyle::AnsiColor;
use serde_json::{Map, Value, json};

use super::markdown::inline::code;
use super::{summary, view};
use crate::model::{ChangeSummary, ChangeView};
use crate::support::escape;

pub struct StackChanges {
    pub stack: Option<String>,
    pub summary: ChangeSummary,
    pub fingerprint: Option<String>,
    pub view: ChangeView,
}

impl StackChanges {
    fn lines(&self) -> Vec<String> {
        let blocks = view::blocks(&self.view).into_iter();
        blocks
            .flat_map(|block| [vec![block.heading], block.lines].concat())
            .collect()
    }

    /// Such as `prod: 1 create`.
    fn headline(&self, name: fn(&str) -> String) -> String {
        let mut counts = summary::counts(&self.summary.counts());
        if !self.summary.complete {
            counts += ". The plan is incomplete: it leaves some work out";
        }
        match &self.stack {
            Some(stack) => format!("{}: {counts}\n", name(stack)),
            None => format!("Plan: {counts}\n"),
        }
    }
}

pub fn text(stacks: &[StackChanges], colour: bool) -> String {
    sections(stacks, escape::line, |lines| {
        let painted = lines.iter().map(|line| paint(line, colour) + "\n");
        painted.collect()
    })
}

pub fn markdown(stacks: &[StackChanges]) -> String {
    sections(stacks, code, |lines| {
        format!("```diff\n{}\n```\n", lines.join("\n"))
    })
}

/// The named stacks that have nothing to show share the last line.
fn sections(
    stacks: &[StackChanges],
    name: fn(&str) -> String,
    body: impl Fn(&[String]) -> String,
) -> String {
    let mut sections = Vec::new();
    let mut unchanged = Vec::new();
    for stack in stacks {
        let lines = stack.lines();
        match &stack.stack {
            Some(own) if lines.is_empty() && stack.summary.complete => unchanged.push(name(own)),
            None if lines.is_empty() && stack.summary.complete => {
                sections.push("No changes.\n".into())
            }
            _ if lines.is_empty() => sections.push(stack.headline(name)),
            _ => sections.push(format!("{}\n{}", stack.headline(name), body(&lines))),
        }
    }
    if !unchanged.is_empty() {
        sections.push(format!("No changes: {}\n", unchanged.join(", ")));
    }
    sections.join("\n")
}

fn paint(line: &str, colour: bool) -> String {
    let style = match line.chars().next() {
        Some('+') if colour => AnsiColor::Green.on_default(),
        Some('-') if colour => AnsiColor::Red.on_default(),
        Some('!') if colour => AnsiColor::Yellow.on_default(),
        _ => return line.into(),
    };
    format!("{style}{line}{style:#}")
}

/// With named stacks, the top level has all their lists together, and `stacks` has each one's own.
pub fn json(stacks: &[StackChanges], were_all_read: bool) -> String {
    let mut together = ChangeSummary {
        complete: were_all_read,
        ..ChangeSummary::default()
    };
    let mut by_name = Map::new();
    for StackChanges {
        stack,
        summary,
        fingerprint,
        ..
    } in stacks
    {
        for (effect, addresses) in &summary.addresses {
            together
                .addresses
                .entry(*effect)
                .or_default()
                .extend(addresses.clone());
        }
        together.moved_from.extend(summary.moved_from.clone());
        together.complete &= summary.complete;
        if let Some(name) = stack {
            by_name.insert(name.clone(), lists(summary, fingerprint.as_ref()));
        }
    }
    together.addresses.values_mut().for_each(|list| list.sort());
    let fingerprint = match stacks {
        [only] if were_all_read => only.fingerprint.as_ref(),
        _ => None,
    };
    let mut whole = lists(&together, fingerprint);
    whole["version"] = 1.into();
    if !by_name.is_empty() {
        whole["stacks"] = by_name.into();
    }
    super::json(&whole)
}

fn lists(summary: &ChangeSummary, fingerprint: Option<&String>) -> Value {
    let mut members = json!({
        "moved_from": summary.moved_from,
        "complete": summary.complete,
        "fingerprint": fingerprint,
    });
    for (effect, addresses) in &summary.addresses {
        members[effect.to_string()] = json!(addresses);
    }
    members
}
