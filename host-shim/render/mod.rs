//! Renders a report for a person or a platform, with a file for each format.
//!
//! Evidence and checks supply much of the text, and it must stay text in every format. So each
//! renderer passes it through `support::escape`.

mod atlantis;
pub mod changes;
mod github;
mod junit;
pub mod markdown;
pub mod rows;
mod sarif;
mod spacelift;
pub mod story;
mod summary;
mod text;
mod view;

use serde::Serialize;

use crate::model::Report;
use crate::support::escape;

/// A way to show a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal or a log
    #[default]
    Text,
    /// The whole report
    Json,
    /// A case for a reviewer
    Markdown,
    /// GitHub Actions annotations, and the text
    Github,
    /// For an Atlantis policy check; always exits 0
    Atlantis,
    /// For a Spacelift plan policy; always exits 0
    Spacelift,
    /// SARIF 2.1.0
    Sarif,
    /// JUnit XML
    Junit,
}

impl Format {
    pub(crate) const ALL: [Self; 8] = [
        Self::Text,
        Self::Json,
        Self::Markdown,
        Self::Github,
        Self::Atlantis,
        Self::Spacelift,
        Self::Sarif,
        Self::Junit,
    ];

    /// These platforms discard the output of a command that fails, so the verdict has to travel in
    /// the output.
    pub(crate) fn always_exits_zero(self) -> bool {
        matches!(self, Self::Atlantis | Self::Spacelift)
    }
}

/// What a rendering needs besides the report.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub colour: bool,
    /// Ties a Spacelift report to its run.
    pub run_id: Option<&'a str>,
}

pub fn render(report: &Report, format: Format, options: Options) -> String {
    match format {
        Format::Text => text::render(report, options),
        Format::Json => json(report),
        Format::Markdown => markdown::render(report),
        Format::Github => github::render(report),
        Format::Atlantis => atlantis::render(report),
        Format::Spacelift => spacelift::render(report, options.run_id),
        Format::Sarif => sarif::render(report),
        Format::Junit => junit::render(report),
    }
}

/// Indented JSON that is safe to print, with a line feed at its end.
pub fn json(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("reports have only string keys");
    escape::json(&json) + "\n"
}

impl Report {
    /// The report as text, without colour.
    pub fn render(&self, format: Format) -> String {
        render(self, format, Options::default())
    }
}
