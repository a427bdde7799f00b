//! Reads the lines that `terraform apply` prints for people.

use strum::VariantArray;

use super::{Log, ObjectId, prefix};
use crate::operations::{Step, Total};
use crate::redaction;

/// What follows a resource's address when a step begins.
const STARTS: [(&str, Step); 4] = [
    (": Creating...", Step::Create),
    (": Modifying...", Step::Update),
    (": Destroying...", Step::Delete),
    (": Importing...", Step::Import),
];
/// What follows a resource's address when each step ends.
const COMPLETIONS: [(&str, Step); 4] = [
    (": Creation complete", Step::Create),
    (": Modifications complete", Step::Update),
    (": Destruction complete", Step::Delete),
    (": Import complete", Step::Import),
];
const SUMMARIES: [&str; 2] = [
    "Apply complete! Resources: ",
    "Destroy complete! Resources: ",
];

/// Records what one line says.
pub fn read_line(line: &str, log: &mut Log) {
    for opening in SUMMARIES {
        if let Some(summary) = prefix::strip_before(line, opening) {
            read_summary(summary, log);
            return;
        }
    }
    for (phrase, step) in COMPLETIONS {
        if let Some(address) = address_before(line, phrase) {
            log.record_completion(address, step);
            if step == Step::Create {
                record_id(line, address, step, log);
            }
            return;
        }
        // A token has a space in it, so an address that holds one outside quotes is not found.
        if log.is_line_masked
            && let Some((before, _)) = line.split_once(phrase)
        {
            log.note_if_masked(before);
        }
    }
    if let Some(error) = prefix::strip_before(line, "Error: ") {
        log.record_error(error);
        return;
    }
    for (phrase, step) in STARTS {
        if let Some(address) = address_before(line, phrase) {
            log.has_started = true;
            if matches!(step, Step::Update | Step::Delete) {
                record_id(line, address, step, log);
            }
        }
    }
}

/// Reads the `[id=VALUE]` that ends a line.
fn record_id(line: &str, address: &str, step: Step, log: &mut Log) {
    let after_address = line.split_once(address).map_or("", |(_, rest)| rest);
    let bracketed = after_address
        .split_once(" [")
        .and_then(|(_, rest)| rest.strip_suffix(']'));
    if let Some((attribute, value)) = bracketed.and_then(|text| text.split_once('=')) {
        let id = ObjectId {
            attribute: attribute.into(),
            value: value.into(),
        };
        log.record_id(address, step, id);
    }
}

/// Reads a line such as `Apply complete! Resources: 1 added, 0 changed, 0 destroyed.`
fn read_summary(summary: &str, log: &mut Log) {
    log.summaries += 1;
    log.has_redacted_total |= redaction::is_redacted(summary);
    let words: Vec<&str> = summary.split([' ', ',', '.']).collect();
    for &total in Total::VARIANTS {
        if let Some(number) = number_before(&words, total.word()) {
            log.record_total(total, number);
        }
    }
    if number_before(&words, "failed").is_some_and(|failed| failed > 0) {
        log.record_error("an action failed");
    }
}

fn number_before(words: &[&str], wanted: &str) -> Option<i64> {
    let position = words.iter().position(|word| *word == wanted)?;
    words[..position].last()?.parse().ok()
}

/// The address in a line of the form `PREFIX ADDRESS: PHRASE`.
fn address_before<'a>(line: &'a str, phrase: &str) -> Option<&'a str> {
    // A quoted key in the address may hold the phrase too, so every occurrence is tried.
    for (end, _) in line.match_indices(phrase) {
        let head = without_deposed_key(&line[..end]);
        let Some(start) = start_of_last_word(head) else {
            continue;
        };
        let (before, address) = head.split_at(start);
        if prefix::is_prefix(before) && (address.contains('.') || redaction::is_redacted(address)) {
            return Some(address);
        }
    }
    None
}

/// A replaced object is logged as `ADDRESS (deposed object KEY)`, but planned by its address.
fn without_deposed_key(head: &str) -> &str {
    match head.rsplit_once(" (deposed object ") {
        Some((address, _)) if head.ends_with(')') => address,
        _ => head,
    }
}

/// Where the last word starts, or `None` if its quotes are unbalanced. An address such as
/// `a.b["x y"]` is one word, because a space inside quotes does not count.
fn start_of_last_word(text: &str) -> Option<usize> {
    let mut is_in_quotes = false;
    for (position, letter) in text.char_indices().rev() {
        match letter {
            '"' if !ends_with_escape(&text[..position]) => is_in_quotes = !is_in_quotes,
            ' ' | '\t' if !is_in_quotes => return Some(position + 1),
            _ => {}
        }
    }
    if is_in_quotes { None } else { Some(0) }
}

/// Backslashes escape each other in pairs, so only an odd number escapes what follows.
fn ends_with_escape(text: &str) -> bool {
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    backslashes % 2 == 1
}
