//! Writes the draft as YAML, with each rule on one line.

use crate::rules::DraftRule;

pub fn lines(rules: &[DraftRule], stack: Option<&str>) -> Vec<String> {
    let expect = if rules.is_empty() {
        "expect: []"
    } else {
        "expect:"
    };
    let mut lines = vec![
        "version: 1".to_owned(),
        format!("summary: {}", shared::placeholders::SUMMARY),
    ];
    lines.extend(stack.map(|stack| format!("stack: {}", quoted(stack))));
    lines.push(expect.to_owned());
    for rule in rules {
        // The resources of two types can come to the same pattern, and one rule is then enough.
        let line = rule_line(rule);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// Leaves out the keys that would add nothing.
fn rule_line(rule: &DraftRule) -> String {
    let mut fields = vec![format!("action: {}", rule.effect.word())];
    if let Some(from) = &rule.from {
        fields.push(format!("from: {}", quoted(from.as_str())));
    }
    if rule.address.as_str() != "*" {
        fields.push(format!("address: {}", quoted(rule.address.as_str())));
    }
    if !rule.attributes.is_empty() {
        let attributes: Vec<String> = rule.attributes.iter().map(|name| quoted(name)).collect();
        fields.push(format!("attributes: [{}]", attributes.join(", ")));
    }
    if rule.count > 1 || rule.address.stars() > 0 {
        fields.push(format!("count: {}", rule.count));
    }
    format!("  - {{{}}}", fields.join(", "))
}

/// A YAML string. The host escapes whatever could mislead a terminal or a CI log, which would
/// alter the draft, so the string holds only characters that it leaves alone.
fn quoted(text: &str) -> String {
    if text.chars().all(is_printed_unaltered) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let mut escaped = String::new();
    for character in text.chars() {
        if is_printed_unaltered(character) && !matches!(character, '"' | '\\') {
            escaped.push(character);
        } else {
            escaped += &format!("\\U{:08x}", u32::from(character));
        }
    }
    format!("\"{escaped}\"")
}

/// Printable ASCII but for `#`, with which some CI systems start a command.
fn is_printed_unaltered(character: char) -> bool {
    matches!(character, ' '..='~') && character != '#'
}
