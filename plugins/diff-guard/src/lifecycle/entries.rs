//! Reads the entries of an `ignore_changes` list.

use crate::code::{Kind, Language, Token};
use crate::diff::Line;

/// In HCL, these words start a reference or are literals, so they do not name an attribute.
const NOT_ATTRIBUTES: [&str; 10] = [
    "var", "local", "module", "data", "each", "count", "path", "true", "false", "null",
];

/// One entry of an `ignore_changes` list.
pub struct Ignored<'a> {
    /// The ignored attribute, or the name of a variable that stands for some.
    pub attribute: String,
    pub line: &'a Line<'a>,
}

impl<'a> Ignored<'a> {
    fn from_token(token: &Token<'a>) -> Self {
        Self {
            attribute: token.text.to_owned(),
            line: token.line,
        }
    }

    /// Reads `tags["a"]` and `tags.a` alike, as `tags.a`. `None` if there is only punctuation.
    fn from_path(tokens: &[Token<'a>]) -> Option<Self> {
        let steps: Vec<&Token> = tokens
            .iter()
            .filter(|token| token.kind != Kind::Symbol || token.is_one_of("*"))
            .collect();
        let line = steps.first()?.line;
        let names: Vec<&str> = steps.iter().map(|step| step.text).collect();
        let attribute = names.join(".");
        Some(Self { attribute, line })
    }
}

/// The entries in the tokens of the option's value.
pub fn of_value<'a>(value: &[Token<'a>], language: Language) -> Vec<Ignored<'a>> {
    let has_strings = value.iter().any(|token| token.kind == Kind::String);
    // In YAML's list with dashes, a bare word is a string too.
    let has_dashes = value.first().is_some_and(separates_items);
    if !language.is_hcl() && has_strings && !has_dashes {
        return strings_and_variables(value);
    }
    let items = value.split(separates_items);
    items.filter_map(Ignored::from_path).collect()
}

/// Outside HCL the entries are strings. Most words around them are syntax, as in `[]string{"a"}`,
/// but a variable or a spread beside them adds entries too.
fn strings_and_variables<'a>(value: &[Token<'a>]) -> Vec<Ignored<'a>> {
    let mut entries = Vec::new();
    for token in value {
        if token.kind == Kind::String {
            entries.push(Ignored::from_token(token));
        }
    }
    for [previous, token] in value.array_windows() {
        if token.is_word() && previous.is_one_of(",.*+[") {
            entries.push(Ignored::from_token(token));
        }
    }
    entries
}

/// A comma, or a dash on a line of a YAML list.
fn separates_items(token: &Token) -> bool {
    token.is_one_of(",") || (token.is_one_of("-") && token.line.text.trim_start().starts_with('-'))
}

/// The entries of an HCL list that the tokens start inside, if it looks like `ignore_changes`.
///
/// A hunk may start below the list's name. But no other list holds bare attribute names, so the
/// list can be recognised by its items.
pub fn of_list_opened_above<'a>(tokens: &[Token<'a>]) -> Vec<Ignored<'a>> {
    let Some(list) = rest_of_list(tokens) else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for item in list.split(|token| token.is_one_of(",")) {
        if item.is_empty() {
            continue;
        }
        if !is_attribute_path(item) {
            return Vec::new();
        }
        entries.extend(Ignored::from_path(item));
    }
    entries
}

/// The tokens up to the `]` of a list that they start inside, or all of them if it goes on past
/// the hunk. `None` if they cannot be part of a list of attributes.
fn rest_of_list<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let mut open_brackets = 0;
    for (position, token) in tokens.iter().enumerate() {
        if token.kind != Kind::Symbol {
            continue;
        }
        match token.text {
            "[" => open_brackets += 1,
            "]" if open_brackets == 0 => return Some(&tokens[..position]),
            "]" => open_brackets -= 1,
            "." | "," => {}
            _ => return None,
        }
    }
    // Words with no comma or bracket among them could be anything.
    if !tokens.iter().any(|token| token.is_one_of(",]")) {
        return None;
    }
    Some(tokens)
}

/// Whether an item of a list reads like `size` or `tags["a"]`.
fn is_attribute_path(item: &[Token]) -> bool {
    let [first, rest @ ..] = item else {
        return false;
    };
    if !first.is_word() || !first.text.starts_with(char::is_lowercase) {
        return false;
    }
    // Every resource type has an underscore, so `aws_vpc.main` is a reference, as in `depends_on`.
    let is_followed_by_dot = rest.first().is_some_and(|next| next.is_one_of("."));
    let is_resource = first.text.contains('_') && is_followed_by_dot;
    let is_prose = item
        .array_windows()
        .any(|[left, right]| left.is_word() && right.is_word());
    !NOT_ATTRIBUTES.contains(&first.text) && !is_resource && !is_prose
}
