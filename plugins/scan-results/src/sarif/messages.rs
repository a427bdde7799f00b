//! The text of a message, which may be a template that its rule holds.

use super::log::{Component, Message};
use super::rules::Rule;

pub fn text(message: &Message, rule: Option<Rule>, driver: &Component) -> String {
    if let Some(text) = message.text.as_deref().filter(|text| !text.is_empty()) {
        // Few tools double their braces as the standard asks, so only a real template is filled in.
        if message.arguments.is_empty() {
            return text.into();
        }
        return fill_in(text, &message.arguments);
    }
    if let Some(template) = template(message, rule, driver) {
        return fill_in(template, &message.arguments);
    }
    let description = rule.and_then(|rule| rule.descriptor.short_description.text.clone());
    description.unwrap_or_else(|| "the scanner gave no message".into())
}

fn template<'a>(
    message: &Message,
    rule: Option<Rule<'a>>,
    driver: &'a Component,
) -> Option<&'a str> {
    let id = message.id.as_ref()?;
    let own = rule.and_then(|rule| rule.descriptor.message_strings.get(id));
    let component = rule.map_or(driver, |rule| rule.component);
    let template = own.or(component.global_message_strings.get(id))?;
    template.text.as_deref()
}

/// Replaces `{0}` with the first argument, and a doubled brace with a single one.
fn fill_in(template: &str, arguments: &[String]) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some(start) = rest.find(['{', '}']) {
        text += &rest[..start];
        rest = &rest[start..];
        if let Some((argument, after)) = placeholder(rest, arguments) {
            text += argument;
            rest = after;
        } else {
            let (brace, after) = rest.split_at(1);
            text += brace;
            rest = after.strip_prefix(brace).unwrap_or(after);
        }
    }
    text + rest
}

/// The argument for the placeholder that a text starts with, and what follows that.
fn placeholder<'a>(text: &'a str, arguments: &'a [String]) -> Option<(&'a str, &'a str)> {
    let inner = text.strip_prefix('{')?;
    let end = inner.find(|digit: char| !digit.is_ascii_digit())?;
    let (number, after) = inner.split_at(end);
    let argument = arguments.get(number.parse::<usize>().ok()?)?;
    Some((argument, after.strip_prefix('}')?))
}
