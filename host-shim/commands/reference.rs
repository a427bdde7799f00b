//! `mergeproof reference`: the parts of the manual that are generated from the code.

use schemars::schema_for;

use crate::engine::policy::PolicyFile;
use crate::engine::receipt::v1::Statement;
use crate::model::Report;
use crate::render;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Page {
    Cli,
    PolicySchema,
    ReceiptSchema,
    ReportSchema,
}

impl Page {
    pub fn render(self, command: clap::Command) -> String {
        match self {
            Self::Cli => command_line_page(command),
            Self::PolicySchema => render::json(&schema_for!(PolicyFile)),
            Self::ReceiptSchema => render::json(&schema_for!(Statement)),
            Self::ReportSchema => render::json(&schema_for!(Report)),
        }
    }
}

fn command_line_page(mut command: clap::Command) -> String {
    // This gives each subcommand its full name.
    command.build();
    let mut page =
        String::from("# Command line\n\nGenerated from the code by `cargo xtask docs`.\n");
    add_sections(&mut page, &mut command);
    page
}

/// Adds the help of a command, and then that of each command below it.
fn add_sections(page: &mut String, command: &mut clap::Command) {
    let help = command.render_help();
    let name = command.get_bin_name().unwrap_or("mergeproof");
    *page += &format!("\n## {name}\n\n```text\n{help}```\n");
    for subcommand in command.get_subcommands_mut() {
        if !subcommand.is_hide_set() && subcommand.get_name() != "help" {
            add_sections(page, subcommand);
        }
    }
}
