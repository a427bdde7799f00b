//! Untrusted text as inline Markdown.

use crate::support::escape;
use crate::support::shorten::shorten;

const LONGEST_CODE: usize = 300;
const LONGEST_PROSE: usize = 1000;

/// An address, a path or a value, as code.
pub fn code(text: &str) -> String {
    let text = shorten(text, LONGEST_CODE);
    let line = escape::line(&text);
    // These could end a span or a table's cell, or be markup to a laxer renderer than GitHub's.
    if line.trim().is_empty()
        || line.contains(['`', '|', '\\', '<', '>', '&', '@'])
        || line.contains("](")
    {
        return format!("<code>{}</code>", escape::markdown(&text));
    }
    format!("`{line}`")
}

/// A sentence, in which what stands between backticks is code.
pub fn prose(text: &str) -> String {
    let text = shorten(text, LONGEST_PROSE);
    let pieces: Vec<&str> = text.split('`').collect();
    let is_paired = pieces.len() % 2 == 1;
    // An empty piece would put two spans side by side, whose backticks would then join.
    let inner = pieces.get(1..pieces.len() - 1).unwrap_or_default();
    if !is_paired || inner.contains(&"") {
        return escape::markdown(&text);
    }
    let mut markdown = String::new();
    for (position, piece) in pieces.into_iter().enumerate() {
        markdown += &match position % 2 {
            0 => escape::markdown(piece),
            _ => code(piece),
        };
    }
    markdown
}

/// Text inside an HTML block, where Markdown's escapes mean nothing.
pub fn html(text: &str) -> String {
    let mut escaped = String::new();
    for letter in escape::line(&shorten(text, LONGEST_CODE)).chars() {
        if letter.is_alphanumeric() || " ,./-_".contains(letter) {
            escaped.push(letter);
        } else {
            escaped += &format!("&#{};", u32::from(letter));
        }
    }
    escaped
}
