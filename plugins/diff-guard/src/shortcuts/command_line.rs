//! Finds the flags on the changed lines of scripts, pipelines and other files that hold commands.

use crate::code::{Passage, Side};
use crate::paths;

const PLANNERS: [&str; 10] = [
    "terraform",
    "tofu",
    "opentofu",
    "terragrunt",
    "terramate",
    "atlantis",
    "pulumi",
    "tf",
    "tg",
    "terraform_bin",
];
const PLANNING_VERBS: [&str; 7] = [
    "plan", "apply", "run", "run-all", "preview", "up", "destroy",
];
const SCANNERS: [&str; 8] = [
    "checkov",
    "tfsec",
    "trivy",
    "tflint",
    "terrascan",
    "kics",
    "semgrep",
    "snyk",
];
/// Each of these ends a command.
const SEPARATORS: [&str; 4] = ["&&", "||", "|", ";"];
/// A line that starts with one of these only says something, unless it sets a variable.
const PROSE: [&str; 9] = [
    "echo",
    "printf",
    "print",
    "log",
    "description",
    "error_message",
    "help",
    "name",
    "message",
];
/// These lead from a command or a variable to its arguments, as in YAML's `args:`.
const CONNECTIVES: [&str; 7] = [
    "args",
    "value",
    "arguments",
    "commands",
    "with",
    "env",
    "default",
];
/// Terragrunt reads each flag from a variable too, such as `TG_QUEUE_EXCLUDE_DIR`. Terraform reads
/// its workspace from one.
const VARIABLE_PREFIXES: [&str; 3] = ["TG_", "TERRAGRUNT_", "TF_WORKSPACE"];

pub struct Flag<'a> {
    /// With its dashes, or the name of the variable that stands for it.
    pub name: &'a str,
    /// What follows its `=`, or else the next word that is no flag.
    pub value: &'a str,
    pub has_equals_sign: bool,
    pub command: Command,
    pub path: &'a str,
    /// The file's path after the change.
    pub present_path: &'a str,
    pub is_in_new_file: bool,
    pub line: u32,
}

/// What the words before a flag say about its command.
#[derive(Clone, Copy, Default)]
pub struct Command {
    names_planner: bool,
    pub plans: bool,
    pub destroys: bool,
    pub is_pulumi: bool,
    pub runs_scanner: bool,
}

impl Command {
    fn read(&mut self, word: &str) {
        if SEPARATORS.contains(&word) {
            *self = Self::default();
            return;
        }
        // A program may be named by its path, its image or a variable.
        let program = paths::name(word).trim_matches(['$', '{', '}', '@', ':']);
        let is_one_of = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(program));
        self.names_planner |= is_one_of(&PLANNERS);
        self.is_pulumi |= program == "pulumi";
        self.runs_scanner |= is_one_of(&SCANNERS);
        self.plans |=
            holds_arguments(word) || (self.names_planner && PLANNING_VERBS.contains(&word));
        self.destroys |= word == "destroy";
    }
}

fn holds_arguments(word: &str) -> bool {
    ["TF_CLI_ARGS", "extra_args", "extra_arguments"]
        .iter()
        .any(|it| word.starts_with(it))
}

pub fn flags<'a>(side: &Side<'a>) -> Vec<Flag<'a>> {
    let mut flags = Vec::new();
    for passage in &side.passages {
        let mut changed_lines = passage.changed_lines();
        let may_have_flags = changed_lines.any(|line| may_hold_flag(line.text));
        if may_have_flags && !paths::is_documentation(passage.path) {
            read_passage(passage, &mut flags);
        }
    }
    flags
}

/// Most hunks have no flag, and need not be split into words.
fn may_hold_flag(line: &str) -> bool {
    let mut dashes = line.match_indices('-');
    let starts_word = dashes.any(|(at, _)| !line[..at].ends_with(char::is_alphanumeric));
    let has_variable = VARIABLE_PREFIXES.iter().any(|it| line.contains(it));
    starts_word || has_variable || line.contains("workspace select")
}

fn read_passage<'a>(passage: &Passage<'a>, flags: &mut Vec<Flag<'a>>) {
    let mut command = Command::default();
    let mut is_continued = false;
    for line in passage.lines {
        let text = without_comment(line.text).trim_end();
        let words = words(after_messages(text));
        let first = words
            .first()
            .map_or("", |word| word.trim_matches(['@', ':']));
        let adds_arguments = first.is_empty() || is_flag(first) || CONNECTIVES.contains(&first);
        if !is_continued && !adds_arguments {
            command = Command::default();
        }
        is_continued = text.ends_with('\\');
        if PROSE.contains(&first) && !words.iter().any(|word| holds_arguments(word)) {
            continue;
        }
        for (position, word) in words.iter().enumerate() {
            if words[..=position].ends_with(&["workspace", "select"]) && !line.is_context() {
                let workspace = words[position + 1..].iter().find(|next| !is_flag(next));
                flags.push(Flag {
                    name: "TF_WORKSPACE",
                    value: workspace.unwrap_or(&""),
                    has_equals_sign: false,
                    command,
                    path: passage.path,
                    present_path: passage.file.path(),
                    is_in_new_file: passage.file.old_path.is_none(),
                    line: line.number,
                });
            }
            if !is_flag(word) {
                command.read(word);
                continue;
            }
            if line.is_context() {
                continue;
            }
            let (name, own_value) = word.split_once('=').unwrap_or((word, ""));
            let next_word = words.get(position + 1).filter(|next| is_value(next));
            flags.push(Flag {
                name: name.trim_end_matches(':'),
                value: if own_value.is_empty() {
                    next_word.unwrap_or(&"")
                } else {
                    own_value
                },
                has_equals_sign: word.contains('='),
                command,
                path: passage.path,
                present_path: passage.file.path(),
                is_in_new_file: passage.file.old_path.is_none(),
                line: line.number,
            });
        }
    }
}

/// The line from its first command that does more than print, if it has one.
fn after_messages(line: &str) -> &str {
    let mut rest = line;
    loop {
        let command = rest.trim_start_matches([' ', '\t', '@', '-']);
        if !command.starts_with("echo ") && !command.starts_with("printf ") {
            return rest;
        }
        match end_of_command(command) {
            Some(end) if !command[..end].contains("TF_CLI_ARGS") => {
                rest = command[end..].trim_start_matches([';', '&', '|']);
            }
            _ => return rest,
        }
    }
}

/// The place of the first `;`, `&` or `|` that is outside quotes.
fn end_of_command(text: &str) -> Option<usize> {
    let mut quote = None;
    let mut is_escaped = false;
    for (position, letter) in text.char_indices() {
        match letter {
            _ if is_escaped => {}
            ';' | '&' | '|' if quote.is_none() => return Some(position),
            '"' | '\'' if quote.is_none() => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}

fn is_flag(word: &str) -> bool {
    let name = word.trim_start_matches('-');
    let has_dashes = name.len() < word.len() && name.starts_with(char::is_alphabetic);
    has_dashes || VARIABLE_PREFIXES.iter().any(|it| word.starts_with(it))
}

fn is_value(word: &str) -> bool {
    !is_flag(word) && !SEPARATORS.contains(&word)
}

fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for spaced in line.split([' ', '\t']) {
        for piece in spaced.split(['"', '\'', '[', ']', '(', ')', ';', '\\']) {
            let piece = piece.trim_matches(',');
            // A flag may be the value of a variable, as in `TF_CLI_ARGS=-refresh=false`.
            match piece.find("=-") {
                Some(end) => words.extend([&piece[..end], &piece[end + 1..]]),
                None if matches!(piece, "" | "-" | "=") => {}
                None => words.push(piece),
            }
        }
        // A semicolon in the middle of a word is more often part of a value.
        if spaced.trim_end_matches('\\').ends_with(';') {
            words.push(";");
        }
    }
    words
}

pub fn without_comment(line: &str) -> &str {
    let text = line.trim_start();
    if text.starts_with('#') || text.starts_with("//") {
        return "";
    }
    match line.split_once(" #") {
        Some((code, _)) if code.matches('"').count().is_multiple_of(2) => code,
        _ => line,
    }
}
