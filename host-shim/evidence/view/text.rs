//! Finds the keys and values in YAML, a script or other text, without needing it to parse.

use serde_json::Value;

use super::credentials::{self, Context};

/// Where the value starts in `KEY: value` or `export KEY=value`. In any other line, where its text does.
pub fn value_start(line: &str) -> usize {
    let is_key = |letter: char| letter.is_alphanumeric() || " \t_-./\"'".contains(letter);
    let key_end = line.find(|letter| !is_key(letter)).unwrap_or(line.len());
    let (key, rest) = line.split_at(key_end);
    let is_one_name = key
        .split_whitespace()
        .filter(|word| !matches!(*word, "-" | "export"))
        .count()
        == 1;
    let is_separated = rest.starts_with('=') || rest == ":" || rest.starts_with(": ");
    if !is_one_name || !is_separated {
        return indent_of(line);
    }
    line.len() - rest[1..].trim_start().len()
}

pub fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Empty for a line that has none.
fn key_of(line: &str) -> &str {
    let mut words = line[..value_start(line)].split_whitespace();
    let key = words.rfind(|word| *word != "=").unwrap_or_default();
    key.trim_matches(['"', '\'', ':', '='])
}

/// Whether the line is a `value` beside one such as `name: DB_PASSWORD`.
fn is_labelled_as_credential(lines: &[&str], position: usize) -> bool {
    let neighbours = [position.wrapping_sub(1), position + 1];
    let mut neighbours = neighbours.into_iter().filter_map(|other| lines.get(other));
    key_of(lines[position]) == "value"
        && neighbours.any(|line| {
            credentials::is_label(key_of(line))
                && credentials::names_a_credential(&line[value_start(line)..])
        })
}

/// What each line's own key, the keys above it and the label beside it say about its value.
pub fn contexts_of_lines(lines: &[&str], outer: Context) -> Vec<Context> {
    let is_secret_manifest = lines.iter().any(|line| line.trim() == "kind: Secret");

    let mut contexts = Vec::new();
    let mut above: Vec<(usize, Context)> = Vec::new();
    let mut is_in_key = false;
    for (position, line) in lines.iter().enumerate() {
        if !line.trim().is_empty() {
            // A list may stand at the same indent as its key.
            let indent = indent_of(line) + usize::from(line.trim_start().starts_with("- "));
            above.retain(|(outer_indent, _)| *outer_indent < indent);
        }
        let key = key_of(line);
        let inherited = above.last().map_or(outer, |(_, context)| *context);
        let mut context = inherited.enter(key, &Value::Null);
        is_in_key |= line.contains("PRIVATE KEY") && line.contains("BEGIN");
        let is_secret_data = is_secret_manifest && matches!(key, "data" | "stringData");
        if is_in_key || is_secret_data || is_labelled_as_credential(lines, position) {
            context = Context::Credential;
        }
        is_in_key &= !line.contains("-----END");
        if !key.is_empty() {
            above.push((
                line.len() - line.trim_start_matches([' ', '-']).len(),
                context,
            ));
        }
        contexts.push(context);
    }
    contexts
}

/// What follows an assignment on a line of a script, as in `TOKEN=x; run`.
pub fn further_commands<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    let end = ["; ", " && "]
        .iter()
        .filter_map(|it| value.find(it))
        .min()?;
    let is_one_word = !value[..end].contains(['"', '\'', ' ']);
    (key.ends_with('=') && is_one_word).then_some(&value[end..])
}
