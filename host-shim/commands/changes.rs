//! `mergeproof changes`: shows what a plan does, with no verdict.

use std::path::PathBuf;

use anyhow::Result;

use super::arguments::named_plan;
use super::output::print;
use crate::evidence::{Evidence, Source};
use crate::render::changes;

#[derive(clap::Args)]
pub struct Changes {
    /// `-` is standard input
    #[arg(value_name = "PLAN", required = true)]
    plans: Vec<PathBuf>,
    /// The format of standard output
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ListFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ListFormat {
    Text,
    Json,
    Markdown,
}

impl Changes {
    pub fn run(&self) -> Result<u8> {
        let sources = Source::read_all(&named_plan(&self.plans))?;
        let evidence = Evidence::read_plans(&sources)?;
        let summary = evidence.summarise_changes();
        let text = match self.format {
            ListFormat::Text => changes::text(&summary),
            ListFormat::Json => changes::json(&summary, evidence.fingerprint()?),
            ListFormat::Markdown => changes::markdown(&summary),
        };
        print(&text)
    }
}
