//! Names each alert so that a waiver can lift it, and not its neighbours.
//!
//! A name is better than a line, which changes whenever the code above it does.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::alert::Alert;

/// Words beyond this many bytes are replaced with a digest.
const LONGEST_WORDS: usize = 48;
const DIGEST_BYTES: usize = 6;
const QUOTES: [char; 3] = ['`', '"', '\''];

/// Gives different subjects to the alerts that share a code and a subject.
///
/// None of them keeps the bare subject, so a waiver lapses when its finding gets a neighbour.
pub fn tell_apart(alerts: &mut [Alert]) {
    for group in namesakes(alerts) {
        let first = &alerts[group[0]].qualifier;
        if group.iter().all(|at| alerts[*at].qualifier == *first) {
            continue;
        }
        for position in group {
            let alert = &mut alerts[position];
            let qualifier = alert.qualifier.as_deref().unwrap_or_default();
            alert.subject = format!("{}@{qualifier}", alert.subject);
        }
    }
    for group in namesakes(alerts) {
        for (number, position) in (1..).zip(group) {
            alerts[position].subject += &format!("#{number}");
        }
    }
}

/// The positions of the alerts that a waiver could not tell apart, in groups.
fn namesakes(alerts: &[Alert]) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<(&str, &str), Vec<usize>> = BTreeMap::new();
    for (position, alert) in alerts.iter().enumerate() {
        let group = groups.entry((&alert.subject, &alert.code));
        group.or_default().push(position);
    }
    let groups = groups.into_values();
    groups.filter(|group| group.len() > 1).collect()
}

/// The first Terraform address in a text, such as `module.db["eu"].aws_db_instance.orders`.
pub fn address_in(text: &str) -> Option<&str> {
    let mut rest = text;
    while let Some(start) = rest.find(is_in_name) {
        let (names, after) = dotted_names(&rest[start..]);
        if is_address(&names) {
            return Some(&rest[start..rest.len() - after.len()]);
        }
        rest = after;
    }
    None
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '-'
}

/// The names that a text starts with, without their indexes, and what follows them.
fn dotted_names(text: &str) -> (Vec<&str>, &str) {
    let mut names = Vec::new();
    let mut rest = text;
    loop {
        let after_name = rest.trim_start_matches(is_in_name);
        names.push(&rest[..rest.len() - after_name.len()]);
        rest = after_index(after_name).unwrap_or(after_name);
        match rest.strip_prefix('.') {
            Some(next) if next.starts_with(is_in_name) => rest = next,
            _ => return (names, rest),
        }
    }
}

/// What follows the `[0]` or `["key"]` that a text starts with.
fn after_index(text: &str) -> Option<&str> {
    if let Some(key) = text.strip_prefix("[\"") {
        let (_, after) = key.split_once("\"]")?;
        return Some(after);
    }
    let number = text.strip_prefix('[')?;
    let after_number = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    after_number.strip_prefix(']')
}

/// A type starts with its provider's name and an underscore, which a host name does not.
fn is_address(names: &[&str]) -> bool {
    let mut names = names;
    while let ["module", _, inner @ ..] = names {
        names = inner;
    }
    match names {
        [] => true,
        [resource_type, _] | ["data", resource_type, _] => resource_type.contains('_'),
        _ => false,
    }
}

/// The address of the Terraform block that a snippet starts with.
pub fn block_in(snippet: &str) -> Option<String> {
    let (header, _) = snippet.lines().next()?.split_once('{')?;
    let words = header.split_whitespace().map(|word| word.trim_matches('"'));
    let words: Vec<&str> = words.collect();
    match words[..] {
        ["resource", resource_type, name] => Some(format!("{resource_type}.{name}")),
        ["data", _, _] | ["module" | "provider" | "variable" | "output", _] => {
            Some(words.join("."))
        }
        _ => None,
    }
}

/// The first single word that a message quotes, as in ``variable `zone` is unused``.
pub fn quoted_in(message: &str) -> Option<&str> {
    for word in message.split_whitespace() {
        for quote in QUOTES {
            if let Some(inner) = word.strip_prefix(quote)
                && let Some((name, _)) = inner.split_once(quote)
                && !name.is_empty()
            {
                return Some(name);
            }
        }
    }
    None
}

/// A text's words in the style of a code, as in `would-be-deleted`.
pub fn words(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let all = words.join("-").to_lowercase();
    if all.len() <= LONGEST_WORDS {
        return all;
    }
    let start = &all[..all.floor_char_boundary(LONGEST_WORDS)];
    let whole_words = start.rsplit_once('-').map_or(start, |(before, _)| before);
    let digest = hex::encode(&Sha256::digest(&all)[..DIGEST_BYTES]);
    format!("{whole_words}-{digest}")
}

/// Reports give a message one line.
pub fn one_line(text: &str) -> String {
    let lines = text.lines().map(str::trim);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    lines.join(" ")
}
