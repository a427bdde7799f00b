//! `mergeproof list`: the built-in checks and the ready policies, a line for each.

use anyhow::Result;

use super::output::print;
use crate::engine::policy::ready;
use crate::sandbox::{BuiltIn, Component};

pub fn run() -> Result<u8> {
    let mut text = String::from("Checks (--use NAME)\n");
    for built_in in BuiltIn::checks() {
        let component = Component::load(&built_in.wasm(), None)?;
        let page = component.describe(None, 1).into_answer()?.documentation;
        text += &format!("  {:20} {}\n", built_in.name, first_paragraph(&page));
    }
    text += "\nReady policies (--policy NAME)\n";
    for policy in ready::ALL {
        let description = ready::load(policy.name)?.description;
        text += &format!("  {:26} {}\n", policy.name, description.unwrap_or_default());
    }
    text += "\n`mergeproof explain NAME` shows any of them.\n";
    print(&text)
}

/// The first paragraph of a Markdown page that is not a heading, as one line.
fn first_paragraph(page: &str) -> String {
    let paragraph = page.split("\n\n").find(|block| !block.starts_with('#'));
    paragraph.unwrap_or_default().trim().replace('\n', " ")
}
