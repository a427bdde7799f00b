//! Patterns, in which `*` matches any run of characters and all else is literal.

use wildmatch::WildMatchPattern;

/// The library has a second wildcard, which is set to a character that no name holds.
pub type Pattern = WildMatchPattern<'*', '\0'>;

pub fn matches(pattern: &str, text: &str) -> bool {
    if !pattern.contains('*') {
        return pattern == text;
    }
    Pattern::new(pattern).matches(text)
}
