//! Runs the check on hand-made diffs.

mod backends;
mod commands;
mod conditions;
mod guards;
mod ignore_changes;
mod moves;
mod new_resources;
mod partial_plans;
mod policies;
mod protected_paths;
mod reading_diffs;
mod scanners;
mod stacks;
mod suites;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Finding, Problem};
use serde_json::json;

/// One file's diff, with one hunk that starts at line 10. The lines of `body` start with ` `, `+`
/// or `-`, and are joined by `|`.
fn diff_under_heading(path: &str, heading: &str, body: &str) -> String {
    let lines: Vec<&str> = body.split('|').collect();
    let old_count = lines.iter().filter(|line| !line.starts_with('+')).count();
    let new_count = lines.iter().filter(|line| !line.starts_with('-')).count();
    format!(
        "diff --git a/{path} b/{path}\n--- a/{path}\n+++ b/{path}\n\
         @@ -10,{old_count} +10,{new_count} @@ {heading}\n{}\n",
        lines.join("\n")
    )
}

fn diff(path: &str, body: &str) -> String {
    diff_under_heading(path, "", body)
}

/// The diff of a whole file, which may be renamed. `OR` in the body stands for `||`.
fn whole_file(old_path: Option<&str>, new_path: Option<&str>, body: &str) -> String {
    let lines: Vec<&str> = body.split('|').collect();
    let old_count = lines.iter().filter(|line| !line.starts_with('+')).count();
    let new_count = lines.iter().filter(|line| !line.starts_with('-')).count();
    let old = old_path.map_or("/dev/null".into(), |path| format!("a/{path}"));
    let new = new_path.map_or("/dev/null".into(), |path| format!("b/{path}"));
    let text = lines.join("\n").replace(" OR ", " || ");
    format!("--- {old}\n+++ {new}\n@@ -1,{old_count} +1,{new_count} @@\n{text}\n")
}

fn edited(path: &str, body: &str) -> String {
    whole_file(Some(path), Some(path), body)
}

/// The lines of `content` have no mark at their start.
fn added(path: &str, content: &str) -> String {
    whole_file(None, Some(path), &marked('+', content))
}

fn deleted(path: &str, content: &str) -> String {
    whole_file(Some(path), None, &marked('-', content))
}

fn marked(mark: char, content: &str) -> String {
    format!("{mark}{}", content.replace('|', &format!("|{mark}")))
}

fn renamed(old_path: &str, new_path: &str) -> String {
    header_only(
        "x",
        &format!("rename from {old_path}\nrename to {new_path}"),
    )
}

/// Each finding in the diff of these files, as `VERDICT CODE`.
fn verdicts(files: &[String]) -> String {
    let fake = Fake::default().document("diff", files.concat());
    let outcome = crate::check(&Default::default(), &fake.into()).unwrap();
    shared::testing::verdicts_and_codes(&outcome)
}

/// One file's diff, with git's extended header and no hunks.
fn header_only(path: &str, header: &str) -> String {
    format!("diff --git a/{path} b/{path}\n{header}\n")
}

/// The word `hush` is a secret, and is masked.
fn findings(diff: &str) -> Result<Vec<Finding>, Problem> {
    let mut fake = Fake::default().secret("hush").document("diff", diff);
    fake.policy_files = vec!["gate/policy.yaml".into()];
    let settings = settings(json!({"protect": ["prod/*.lock"]}));
    Ok(crate::check(&settings, &fake.into())?.findings)
}

/// Each finding as `CODE:LINE`, where line 0 is none, or else `error`.
fn answer(diff: &str) -> String {
    let Ok(findings) = findings(diff) else {
        return "error".into();
    };
    let mut shown = Vec::new();
    for finding in findings {
        let line = finding.location.unwrap().line.unwrap_or(0);
        shown.push(format!("{}:{line}", finding.code));
    }
    shown.join(" ")
}
