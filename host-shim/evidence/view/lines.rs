//! Writes values out for a reviewer: a plain value on one line, and anything else as the lines that
//! differ. Lines are compared as they are and hidden afterwards, so a hidden change still shows.

use serde_json::Value;
use similar::{Algorithm, ChangeTag};

use super::credentials::{self, Context};
use super::lists::{shared_count, without_shared_items};
use super::text::{contexts_of_lines, further_commands, indent_of, value_start};
use crate::evidence::secrets::Secrets;
use crate::evidence::values::comparable;
use crate::model::{AttributeView, ShowValues};
use crate::support::formats::{self, json};
use crate::support::shorten::shorten;

/// Stands in for a value that is not known until the apply.
pub const UNKNOWN: &str = "\0unknown";
const HIDDEN: &str = "(hidden)";
const LONGEST_VALUE: usize = 200;
/// How much of what two long values share is kept before their first difference.
const LEAD_IN: usize = 40;
const LINES_OF_CONTEXT: usize = 2;
/// Comparing lines takes quadratic time at worst.
const MOST_LINES: usize = 4000;
/// A shorter word that equals a secret is more likely chance than a copy.
const SHORTEST_COPY: usize = 6;
/// A document in a document in a document is shown as text.
const MOST_NESTED_DOCUMENTS: usize = 2;

pub struct Printer<'a> {
    show_values: ShowValues,
    secrets: &'a Secrets,
}

struct Line {
    actual: String,
    shown: String,
}

/// Where a value stands in the lines that are being written.
#[derive(Clone, Copy)]
struct Position {
    indent: usize,
    context: Context,
    documents: usize,
}

impl<'a> Printer<'a> {
    pub fn new(show_values: ShowValues, secrets: &'a Secrets) -> Self {
        Self {
            show_values,
            secrets,
        }
    }

    /// An attribute's view, without its path.
    pub fn compare(&self, before: &Value, after: &Value, context: Context) -> AttributeView {
        let mut view = AttributeView::default();
        if self.show_values == ShowValues::None {
            return view;
        }
        if *after == UNKNOWN && !is_plain(before) {
            view.after = Some(self.plain(after, context));
        } else if is_plain(before) && is_plain(after) {
            let [old, new] = shortened([before, after].map(|value| self.plain(value, context)));
            (view.before, view.after) = (Some(old), Some(new));
        } else {
            let [before, after] = [before, after].map(|it| embedded_json(it).unwrap_or(it.clone()));
            let [before, after] = without_shared_items(before, after);
            view.lines = differing(&self.lines(&before, context), &self.lines(&after, context));
        }
        view
    }

    /// A sentence of the plan's, which may quote a value.
    pub fn message(&self, text: &str) -> String {
        if self.show_values == ShowValues::None || self.hides(text, Context::Plain) {
            return HIDDEN.into();
        }
        cut(without_ordinals(text))
    }

    fn plain(&self, value: &Value, context: Context) -> String {
        match value {
            Value::String(text) if text == UNKNOWN => "(known after apply)".into(),
            Value::String(text) if let Some(count) = shared_count(text) => {
                format!("({count} unchanged)")
            }
            Value::String(text) if without_ordinals(text) == comparable::SECRET => {
                comparable::SECRET.into()
            }
            Value::String(text) if self.hides(text, context) => HIDDEN.into(),
            Value::Number(_) if self.hides(&value.to_string(), context) => HIDDEN.into(),
            _ => without_ordinals(&value.to_string()),
        }
    }

    fn hides(&self, text: &str, context: Context) -> bool {
        if text.is_empty() {
            return false;
        }
        let is_credential = || {
            context == Context::Credential && !credentials::is_no_credential(text)
                || credentials::has_credential_shape(text, context)
        };
        self.repeats_a_secret(text) || self.show_values == ShowValues::Safe && is_credential()
    }

    /// A secret that is an ordinary word is not masked outside its own resource, so that checks can
    /// still judge. Nothing is judged here.
    fn repeats_a_secret(&self, text: &str) -> bool {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let fields =
            text.split(|letter: char| letter.is_whitespace() || "\"'=:,;@/".contains(letter));
        let mut parts = words
            .chain(fields)
            .filter(|part| part.len() >= SHORTEST_COPY);
        self.secrets.is_secret(text) || parts.any(|part| self.secrets.is_secret(part))
    }

    fn lines(&self, value: &Value, context: Context) -> Vec<Line> {
        let mut lines = Vec::new();
        let position = Position {
            indent: 0,
            context,
            documents: 0,
        };
        if !value.is_null() {
            self.write("", value, position, &mut lines);
        }
        lines
    }

    /// Writes a value in the manner of YAML. `label` is `KEY:` or `-`, or empty at the top.
    fn write(&self, label: &str, value: &Value, mut position: Position, lines: &mut Vec<Line>) {
        let start = format!("{:1$}{label}", "", position.indent);
        let document = embedded_json(value).filter(|_| position.documents < MOST_NESTED_DOCUMENTS);
        position.documents += usize::from(document.is_some());
        let value = document.as_ref().unwrap_or(value);
        if !has_parts(value) {
            let space = if label.is_empty() { "" } else { " " };
            return lines.push(Line {
                actual: format!("{start}{space}{value}"),
                shown: format!("{start}{space}{}", self.plain(value, position.context)),
            });
        }

        let first = lines.len();
        if !label.is_empty() {
            position.indent += 2;
        }
        self.write_parts(value, position, lines);
        match lines.get_mut(first) {
            _ if label.is_empty() => {}
            // An item of a list starts on the line of its dash.
            Some(line) if label == "-" => {
                for text in [&mut line.actual, &mut line.shown] {
                    text.replace_range(..start.len(), &start);
                }
            }
            _ => {
                let (actual, shown) = (start.clone(), start);
                lines.insert(first, Line { actual, shown });
            }
        }
    }

    fn write_parts(&self, value: &Value, position: Position, lines: &mut Vec<Line>) {
        match value {
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    let context = position.context.of_item(index, value);
                    self.write(
                        "-",
                        item,
                        Position {
                            context,
                            ..position
                        },
                        lines,
                    );
                }
            }
            Value::Object(members) => {
                for (key, member) in members.iter().filter(|(_, member)| !member.is_null()) {
                    let context = position.context.enter(key, value);
                    let key = if self.repeats_a_secret(key) {
                        HIDDEN
                    } else {
                        key
                    };
                    self.write(
                        &format!("{key}:"),
                        member,
                        Position {
                            context,
                            ..position
                        },
                        lines,
                    );
                }
            }
            _ => self.write_text(value.as_str().unwrap_or_default(), position, lines),
        }
    }

    /// YAML, a script or any other text, line by line.
    fn write_text(&self, text: &str, position: Position, lines: &mut Vec<Line>) {
        let own: Vec<&str> = text.lines().collect();
        let contexts = contexts_of_lines(&own, position.context);
        for (line, context) in own.iter().zip(contexts) {
            let value_start = value_start(line);
            let (key, value) = line.split_at(value_start);
            // The padding at the end of base64 reads as an assignment.
            let is_padded = key.ends_with('=') && value.trim_matches('=').is_empty();
            let key_context = if is_padded { context } else { position.context };
            let hides_key = self.secrets.is_secret(line.trim())
                || self.hides(key.trim_end_matches([' ', ':', '=']), key_context);
            let shown = if hides_key {
                format!("{:1$}{HIDDEN}", "", indent_of(line))
            } else if self.hides(value.trim(), context) {
                let rest = further_commands(key, value).filter(|rest| {
                    !self.hides(rest, position.context) && !self.hides(value, Context::Plain)
                });
                format!("{key}{HIDDEN}{}", rest.unwrap_or_default())
            } else {
                line.to_string()
            };
            lines.push(Line {
                actual: format!("{:1$}{line}", "", position.indent),
                shown: format!("{:1$}{shown}", "", position.indent),
            });
        }
    }
}

fn embedded_json(value: &Value) -> Option<Value> {
    let text = value
        .as_str()
        .filter(|text| formats::looks_like_json(text))?;
    json::parse(text).ok()
}

/// Whether it takes lines of its own.
fn has_parts(value: &Value) -> bool {
    match value {
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => members.values().any(|member| !member.is_null()),
        Value::String(text) => text.trim_end().contains('\n'),
        _ => false,
    }
}

fn is_plain(value: &Value) -> bool {
    !has_parts(value) && embedded_json(value).is_none()
}

fn differing(before: &[Line], after: &[Line]) -> Vec<String> {
    if !before.is_empty() && before.len() + after.len() > 2 * MOST_LINES {
        return vec![" (too long to compare)".into()];
    }
    let [old, new] = [before, after].map(|lines| Vec::from_iter(lines.iter().map(|it| &it.actual)));
    let edits = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    let mut shown = Vec::new();
    for hunk in similar::group_diff_ops(edits, LINES_OF_CONTEXT) {
        if !shown.is_empty() {
            shown.push(" …".into());
        }
        for change in hunk.iter().flat_map(|edit| edit.iter_changes(&old, &new)) {
            let (sign, line) = match (change.tag(), change.old_index(), change.new_index()) {
                (ChangeTag::Delete, Some(index), _) => ('-', &before[index]),
                (ChangeTag::Insert, _, Some(index)) => ('+', &after[index]),
                (_, _, index) => (' ', &after[index.unwrap_or_default()]),
            };
            shown.push(format!("{sign}{}", cut(without_ordinals(&line.shown))));
        }
    }
    if shown.is_empty() {
        shown.push(" (only the layout or the line ends differ)".into());
    }
    shown
}

fn without_ordinals(text: &str) -> String {
    let mut value = Value::from(text);
    comparable::drop_ordinals(&mut value);
    value.as_str().unwrap_or_default().into()
}

/// Cuts two long values so that the place where they differ stays.
fn shortened(pair: [String; 2]) -> [String; 2] {
    let [old, new] = &pair;
    let shared = old
        .bytes()
        .zip(new.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    if old.len().max(new.len()) <= LONGEST_VALUE || shared <= LEAD_IN {
        return pair.map(cut);
    }
    let start = old.floor_char_boundary(shared - LEAD_IN);
    pair.map(|text| cut(format!("…{}", &text[start..])))
}

fn cut(text: String) -> String {
    shorten(&text, LONGEST_VALUE)
}
