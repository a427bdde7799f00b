//! How the values of flags are spelt and parsed.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use crate::evidence::Gather;
use crate::model::{Phase, RunFacts, ShowValues};
use crate::remote::github::gather::Team;
use crate::render::Format;
use crate::support::digest;

// The next three are written out and not derived, so that the layers that own the types need no clap.

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Text => ("text", "For a terminal or a log"),
            Self::Json => ("json", "The whole report"),
            Self::Markdown => ("markdown", "A case for a reviewer"),
            Self::Github => ("github", "GitHub Actions annotations, and the text"),
            Self::Atlantis => ("atlantis", "For an Atlantis policy check; always exits 0"),
            Self::Spacelift => ("spacelift", "For a Spacelift plan policy; always exits 0"),
            Self::Sarif => ("sarif", "SARIF 2.1.0"),
            Self::Junit => ("junit", "JUnit XML"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl ValueEnum for Phase {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

impl ValueEnum for ShowValues {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

/// One `--report FORMAT=FILE`.
#[derive(Clone)]
pub struct ReportFile {
    pub format: Format,
    pub path: PathBuf,
}

pub fn report_file(text: &str) -> Result<ReportFile> {
    let (name, path) = both_sides(text)?;
    let ignore_case = true;
    let Ok(format) = Format::from_str(name, ignore_case) else {
        let formats = Format::ALL.iter().filter_map(Format::to_possible_value);
        let names: Vec<String> = formats.map(|format| format.get_name().into()).collect();
        bail!("the format is one of {}", names.join(", "));
    };
    Ok(ReportFile {
        format,
        path: path.into(),
    })
}

/// One `-e NAME=FILE`.
pub fn evidence_file(text: &str) -> Result<(String, PathBuf)> {
    let (name, path) = both_sides(text)?;
    Ok((name.into(), path.into()))
}

/// One `--plan STACK=FILE`.
pub fn named_plan(text: &str) -> Result<(String, PathBuf)> {
    let (stack, path) = both_sides(text)?;
    Ok((stack_name(stack)?, path.into()))
}

/// A name becomes a pattern in a drafted intent, where a `*` would reach other stacks. It also
/// becomes part of a receipt's path.
pub fn stack_name(text: &str) -> Result<String> {
    ensure!(
        !text.is_empty() && !text.contains('*') && !RunFacts::is_roundabout(text),
        "`{text}` cannot be a stack's name, which is never empty and has no `*`, `..` or leading `./`"
    );
    Ok(text.into())
}

pub fn gather(text: &str) -> Result<Gather> {
    let (name, command) = both_sides(text)?;
    Ok(Gather {
        name: name.into(),
        command: command.into(),
        stack: None,
    })
}

fn both_sides(text: &str) -> Result<(&str, &str)> {
    match text.split_once('=') {
        Some((left, right)) if !left.is_empty() && !right.is_empty() => Ok((left, right)),
        _ => bail!("it needs both sides of an `=`"),
    }
}

/// A number of seconds, or a time such as `90s` or `15m`.
pub fn duration(text: &str) -> Result<Duration> {
    if let Ok(seconds) = text.parse() {
        return Ok(Duration::from_secs(seconds));
    }
    humantime::parse_duration(text).context("give a time such as 30s or 15m")
}

pub fn commit(text: &str) -> Result<String> {
    let id = text.to_lowercase();
    ensure!(
        digest::is_commit_id(&id),
        "give a commit id of 7 to 64 hex digits"
    );
    Ok(id)
}

pub fn team(text: &str) -> Result<Team> {
    let is_name = |part: &str| {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        !part.is_empty() && part.chars().all(is_allowed)
    };
    match text.trim_start_matches('@').split_once('/') {
        Some((organisation, slug)) if is_name(organisation) && is_name(slug) => Ok(Team {
            organisation: organisation.into(),
            slug: slug.into(),
        }),
        _ => bail!("write a team as its mention has it, such as acme/platform-team"),
    }
}

/// One `--context CLUSTER=KUBE_CONTEXT`.
pub fn context(text: &str) -> Result<(String, String)> {
    let (cluster, context) = both_sides(text)?;
    Ok((cluster.trim_end_matches('/').into(), context.into()))
}

pub fn image(text: &str) -> Result<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_./:@{}".contains(letter);
    ensure!(
        !text.is_empty() && text.chars().all(is_allowed),
        "write it as REGISTRY/NAME, and then optionally :TAG or @DIGEST"
    );
    Ok(text.into())
}
