//! Splits one side of a hunk into tokens, without comments or layout.
//!
//! A hunk starts and ends anywhere in a file, so no real parser can read it.

use shared::masking::Text;

use super::language::Language;
use crate::diff::Line;

const TRIPLE_QUOTES: &str = "\"\"\"";
/// A `${` that is still open after this many bytes is taken never to close. Otherwise each one in a
/// long, minified line would be followed to the end of it.
const LONGEST_INTERPOLATION: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string on one line. The token's text is without the quotes.
    String,
    /// The token that stands for a secret, outside any string.
    Secret,
    /// Any other single character.
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: &'a Line<'a>,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// Whether it is a symbol, and one of the characters in `symbols`.
    pub fn is_one_of(&self, symbols: &str) -> bool {
        self.kind == Kind::Symbol
            && symbols
                .bytes()
                .any(|symbol| self.text.as_bytes() == [symbol])
    }
}

/// The tokens as one text, without layout or quotes, so that two spellings compare as equal.
pub fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}

/// What the tokenizer is reading, which carries over to the next line. Only code gives tokens.
#[derive(Clone, Copy, PartialEq)]
enum State<'a> {
    Code,
    BlockComment,
    /// Python's `"""` string.
    LongString,
    /// HCL's `<<EOT` string, which ends at a line that holds only its delimiter.
    Heredoc {
        delimiter: &'a str,
    },
}

pub struct Tokenizer<'a> {
    pub tokens: Vec<Token<'a>>,
    state: State<'a>,
    language: Language,
    /// Below a file's first line, the lines may start inside a string or a comment.
    starts_mid_file: bool,
    /// Whether the last `/*` may be the text of a heredoc that starts above the hunk.
    comment_may_be_text: bool,
    /// The quotes that are known to close nowhere in the rest of the line.
    unclosed_quotes: Vec<char>,
}

impl<'a> Tokenizer<'a> {
    /// Reads all the lines, on the guess that they start in code.
    pub fn run(lines: &'a [Line<'a>], language: Language) -> Self {
        let mut tokenizer = Self {
            tokens: Vec::new(),
            state: State::Code,
            language,
            starts_mid_file: lines.first().is_some_and(|line| line.number > 1),
            comment_may_be_text: false,
            unclosed_quotes: Vec::new(),
        };
        for line in lines {
            tokenizer.read_line(line);
        }
        tokenizer
    }

    pub fn is_in_block_comment(&self) -> bool {
        self.state == State::BlockComment
    }

    fn read_line(&mut self, line: &'a Line<'a>) {
        if self.ends_heredoc(line.text.trim()) {
            self.state = State::Code;
            return;
        }
        self.unclosed_quotes.clear();
        let mut rest = line.text;
        while !rest.is_empty() {
            rest = match self.state {
                State::Code => self.read_code(rest.trim_start(), line),
                State::BlockComment => self.skip_past("*/", rest),
                State::LongString => self.skip_past(TRIPLE_QUOTES, rest),
                State::Heredoc { .. } => return,
            };
        }
    }

    fn ends_heredoc(&self, line: &str) -> bool {
        match self.state {
            State::Heredoc { delimiter } => line == delimiter,
            // A line such as `EOT` shows that the hunk began inside a heredoc. What looked like
            // the start of a comment was then part of its text, as in `rm /tmp/*`.
            State::BlockComment if self.language.is_hcl() && self.comment_may_be_text => {
                looks_like_heredoc_delimiter(line)
            }
            _ => false,
        }
    }

    /// Returns to code after `end`, and gives what is left of the line.
    fn skip_past(&mut self, end: &str, text: &'a str) -> &'a str {
        let Some((_, rest)) = text.split_once(end) else {
            return "";
        };
        self.state = State::Code;
        rest
    }

    /// Reads one token, or the start of a comment or long string. Gives what is left of the line.
    fn read_code(&mut self, text: &'a str, line: &'a Line<'a>) -> &'a str {
        let language = self.language;
        let Some(first) = text.chars().next() else {
            return "";
        };
        match first {
            '#' if language.has_hash_comments() => "",
            '/' if language.has_slash_comments() && text.starts_with("//") => "",
            '/' if language.has_slash_comments() && text.starts_with("/*") => {
                // A changed line that starts with the marker is how code is commented out.
                let is_meant = !line.is_context() && line.text.trim_start().starts_with("/*");
                self.comment_may_be_text = self.starts_mid_file && !is_meant;
                self.state = State::BlockComment;
                &text["/*".len()..]
            }
            '"' if self.opens_long_string(text, line) => {
                self.state = State::LongString;
                &text[TRIPLE_QUOTES.len()..]
            }
            '<' if language.is_hcl()
                && let Some(delimiter) = heredoc_delimiter(text) =>
            {
                if !delimiter.is_empty() && !self.is_at_generated_code() {
                    self.state = State::Heredoc { delimiter };
                }
                ""
            }
            _ => self.read_token(first, text, line),
        }
    }

    /// Terragrunt's `generate` blocks hold Terraform code, often the backend, in `contents`.
    fn is_at_generated_code(&self) -> bool {
        let is_contents = matches!(&self.tokens[..], [.., name, _] if name.text == "contents");
        self.language == Language::Terragrunt && is_contents
    }

    fn opens_long_string(&self, text: &str, line: &Line) -> bool {
        // On a context line in the middle of a file, the quotes may as well close a string as open
        // one. Taking them for an opening would hide the code after them.
        let may_close_one = self.starts_mid_file && line.is_context();
        self.language == Language::PythonOrYaml && text.starts_with(TRIPLE_QUOTES) && !may_close_one
    }

    /// Reads the token at the start of `text`, whose first character is `first`.
    fn read_token(&mut self, first: char, text: &'a str, line: &'a Line<'a>) -> &'a str {
        if self.language.is_quote(first) && !self.unclosed_quotes.contains(&first) {
            match end_of_string(text, first) {
                StringEnd::At(end) => {
                    self.push(Kind::String, &text[1..end], line);
                    return &text[end + 1..];
                }
                StringEnd::NoQuoteLeft => self.unclosed_quotes.push(first),
                StringEnd::Unclosed => {}
            }
        }
        if line.is_masked
            && let Some(secret) = Text::token_at_start(text)
        {
            self.push(Kind::Secret, secret, line);
            return &text[secret.len()..];
        }
        if is_word_character(first) {
            let end = text.find(|character| !is_word_character(character));
            let (word, rest) = text.split_at(end.unwrap_or(text.len()));
            self.push(Kind::Word, word, line);
            return rest;
        }
        let (symbol, rest) = text.split_at(first.len_utf8());
        self.push(Kind::Symbol, symbol, line);
        rest
    }

    fn push(&mut self, kind: Kind, text: &'a str, line: &'a Line<'a>) {
        self.tokens.push(Token { kind, text, line });
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// `EOT`, if all that is left of the line is `<<EOT` or `<<-EOT`.
fn heredoc_delimiter(text: &str) -> Option<&str> {
    let delimiter = text.strip_prefix("<<")?.trim_start_matches('-').trim_end();
    if !delimiter.chars().all(is_word_character) {
        return None;
    }
    Some(delimiter)
}

fn looks_like_heredoc_delimiter(line: &str) -> bool {
    line.len() > 1
        && line
            .chars()
            .all(|character| character.is_ascii_uppercase() || character == '_')
}

enum StringEnd {
    At(usize),
    /// It does not end on this line, although a string that starts later might.
    Unclosed,
    /// Every later quote on the line is escaped.
    NoQuoteLeft,
}

/// Where the string that `text` starts with ends. Escapes are passed over, and so is `${…}`, which
/// can hold strings of its own.
fn end_of_string(text: &str, quote: char) -> StringEnd {
    let mut open_braces = 0_usize;
    let mut last_outside_braces = 0;
    let mut has_passed_quote = false;
    let mut characters = text.char_indices().skip(1);
    while let Some((position, character)) = characters.next() {
        if open_braces == 0 {
            last_outside_braces = position;
        } else if position - last_outside_braces > LONGEST_INTERPOLATION {
            return StringEnd::Unclosed;
        }
        match character {
            '\\' => {
                characters.next();
            }
            '{' if open_braces > 0 || starts_interpolation(&text[..position]) => open_braces += 1,
            '}' => open_braces = open_braces.saturating_sub(1),
            _ if character != quote => {}
            _ if open_braces == 0 => return StringEnd::At(position),
            _ => has_passed_quote = true,
        }
    }
    if has_passed_quote {
        StringEnd::Unclosed
    } else {
        StringEnd::NoQuoteLeft
    }
}

/// Whether a `{` after this text starts an interpolation. HCL writes a literal `${` as `$${`.
fn starts_interpolation(before: &str) -> bool {
    before.ends_with('$') && !before.ends_with("$$")
}
