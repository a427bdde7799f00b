//! The view of a change as lines, which a comment and a terminal share.
//!
//! Each line starts with a sign that colours it as in a diff, so no value can start a line.

use serde::{Deserialize, Serialize};

use crate::model::{AttributeView, ChangeView, ResourceView};
use crate::support::escape;
use crate::support::shorten::shorten;

const LONGEST_LINE: usize = 600;

/// One resource: a heading, and what changes in it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Block {
    pub heading: String,
    pub lines: Vec<String>,
}

pub fn blocks(view: &ChangeView) -> Vec<Block> {
    let mut blocks = Vec::new();
    for check in &view.failed_checks {
        blocks.push(heading_alone('!', &format!("failed check {check}")));
    }
    for resource in &view.resources {
        let (sign, verb) = planned(&resource.action);
        blocks.push(block(resource, sign, verb));
    }
    if view.omitted > 0 {
        blocks.push(heading_alone(
            '#',
            &format!("… and {} more resources", view.omitted),
        ));
    }
    for resource in &view.drift {
        let verb = match resource.action.as_str() {
            "delete" => "has drifted: it was deleted outside this code",
            _ => "has drifted: it was changed outside this code",
        };
        let mut block = block(resource, '#', verb);
        // Nothing here is the change's own doing, so nothing gets a colour.
        for line in block.lines.iter_mut().filter(|line| !line.starts_with('#')) {
            *line = format!(
                "#{}",
                line.replacen('!', " ", usize::from(line.starts_with('!')))
            );
        }
        blocks.push(block);
    }
    if view.omitted_drift > 0 {
        blocks.push(heading_alone(
            '#',
            &format!("… and {} more have drifted", view.omitted_drift),
        ));
    }
    blocks
}

fn planned(action: &str) -> (char, &'static str) {
    match action {
        "create" => ('+', "will be created"),
        "update" => ('~', "will be updated"),
        "delete" => ('-', "will be destroyed"),
        "replace" => ('-', "will be replaced"),
        "forget" => ('-', "will no longer be managed"),
        "invoke" => ('!', "will be invoked"),
        "no-op" => ('#', "stays as it is"),
        _ => ('!', "has an action that this release does not know"),
    }
}

fn heading_alone(sign: char, text: &str) -> Block {
    Block {
        heading: line(sign, 1, text),
        lines: Vec::new(),
    }
}

fn block(resource: &ResourceView, sign: char, verb: &str) -> Block {
    let mut heading = format!("{} {verb}", resource.address);
    if !resource.remarks.is_empty() {
        heading += &format!(" ({})", resource.remarks.join("; "));
    }
    let mut block = heading_alone(sign, &heading);
    for attribute in &resource.attributes {
        let sign = match resource.action.as_str() {
            "create" => '+',
            "delete" | "forget" => '-',
            _ => '!',
        };
        block.lines.extend(attribute_lines(attribute, sign));
    }
    if resource.omitted > 0 {
        block.lines.push(line(
            '#',
            5,
            &format!("… {} more attributes", resource.omitted),
        ));
    }
    block
}

fn attribute_lines(attribute: &AttributeView, sign: char) -> Vec<String> {
    let mut text = attribute.path.clone();
    match (&attribute.before, &attribute.after) {
        (Some(before), Some(after)) => text += &format!(": {before} → {after}"),
        (Some(only), None) | (None, Some(only)) => text += &format!(": {only}"),
        (None, None) if attribute.lines.is_empty() => {}
        (None, None) => text += ":",
    }
    if attribute.forces_replace {
        text += "  # forces the replacement";
    }
    let mut lines = vec![line(sign, 5, &text)];
    for differing in &attribute.lines {
        lines.push(match differing.split_at_checked(1) {
            Some(("+", text)) => line('+', 7, text),
            Some(("-", text)) => line('-', 7, text),
            Some((" ", text)) => line(' ', 7, text),
            _ => line(' ', 7, differing),
        });
    }
    lines
}

fn line(sign: char, indent: usize, text: &str) -> String {
    let text = escape::line(&shorten(text, LONGEST_LINE));
    format!("{sign}{:indent$}{text}", "")
}
