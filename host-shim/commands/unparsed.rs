//! Finds the flags for output without the parser, so that they are known even after a usage error
//! or a crash.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::input_files;
use super::output_files::NamedFiles;
use super::values::ReportFile;
use crate::remote::resolve;
use crate::render::Format;

/// A command line, read word by word.
pub struct Unparsed<'a> {
    words: Vec<Word<'a>>,
    /// The command that was asked for, unless its name is misspelt.
    command: Option<clap::Command>,
}

struct Word<'a> {
    /// The long flag whose value this may be, without its dashes.
    flag: Option<&'a str>,
    value: &'a OsStr,
}

impl<'a> Unparsed<'a> {
    pub fn new(arguments: &'a [OsString], program: &clap::Command) -> Self {
        let mut words = Vec::new();
        let mut open_flag = None;
        for argument in arguments.iter().skip(1) {
            let flag = open_flag.take();
            let Some(long) = argument.as_bytes().strip_prefix(b"--") else {
                let value = argument.as_os_str();
                words.push(Word { flag, value });
                continue;
            };
            let long = OsStr::from_bytes(long);
            match split_at_equals(long) {
                Some((name, value)) => words.push(Word {
                    flag: name.to_str(),
                    value,
                }),
                None => open_flag = long.to_str(),
            }
        }
        let command = arguments
            .get(1)
            .and_then(|name| program.find_subcommand(name));
        Self {
            words,
            command: command.cloned(),
        }
    }

    pub fn format(&self) -> Format {
        let mut names = self.values_of("format");
        names.find_map(format_called).unwrap_or(Format::Text)
    }

    pub fn run_id(&self) -> Option<String> {
        let id = self.values_of("run-id").next()?;
        Some(id.to_string_lossy().into())
    }

    /// Nothing says what the other words were meant to be, so each is taken for an input.
    pub fn files(&self) -> NamedFiles {
        let mut files = NamedFiles::default();
        for word in &self.words {
            match word.flag {
                Some("report") if self.takes("report") => match report_file(word.value) {
                    Some(report) => files.reports.push(report),
                    None => files.inputs.push(word.value.into()),
                },
                Some("bundle") if self.takes("bundle") && files.bundle.is_none() => {
                    files.bundle = Some(word.value.into());
                }
                Some("receipt") if self.takes("receipt") && files.receipts.is_empty() => {
                    files.receipts.push(word.value.into());
                }
                _ => files.inputs.extend(word.possible_files()),
            }
        }
        files
    }

    fn values_of(&self, flag: &str) -> impl Iterator<Item = &OsStr> {
        let words = self.words.iter();
        words
            .filter(move |word| word.flag == Some(flag))
            .map(|word| word.value)
    }

    /// Whoever types `replay --bundle FILE` means that file to be read.
    fn takes(&self, flag: &str) -> bool {
        let Some(command) = &self.command else {
            return true;
        };
        let mut arguments = command.get_arguments();
        arguments.any(|argument| argument.get_long() == Some(flag))
    }
}

impl Word<'_> {
    fn possible_files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.value.into()];
        if let Some((_name, path)) = split_at_equals(self.value) {
            files.push(path.into());
        }
        files.extend(input_files::of_command(&self.value.to_string_lossy()));
        if self.flag == Some("policy") {
            files.extend(resolve::files_of_policy(Path::new(self.value)));
        }
        files
    }
}

/// A file whose format is misspelt must still lose its earlier report, so it gets text.
fn report_file(value: &OsStr) -> Option<ReportFile> {
    let (name, path) = split_at_equals(value)?;
    Some(ReportFile {
        format: format_called(name).unwrap_or(Format::Text),
        path: path.into(),
    })
}

fn format_called(name: &OsStr) -> Option<Format> {
    let ignore_case = true;
    Format::from_str(name.to_str()?, ignore_case).ok()
}

/// Splits at the first `=`. A path need not be UTF-8.
fn split_at_equals(word: &OsStr) -> Option<(&OsStr, &OsStr)> {
    let bytes = word.as_bytes();
    let position = memchr::memchr(b'=', bytes)?;
    let left = OsStr::from_bytes(&bytes[..position]);
    let right = OsStr::from_bytes(&bytes[position + 1..]);
    Some((left, right))
}
