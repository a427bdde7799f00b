//! `mergeproof test`: runs a policy's test cases, which are kept beside it as `NAME.test.yaml`.

mod case;
mod file;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::file::CaseFile;
use super::arguments::ComponentArgs;
use super::output::print;
use crate::model::Report;
use crate::render::Format;
use crate::support::escape;

const CASE_FILE_ENDINGS: [&str; 3] = [".test.yaml", ".test.yml", ".test.json"];
const SKIPPED_FOLDERS: [&str; 3] = [".git", "target", "node_modules"];

#[derive(clap::Args)]
pub struct Test {
    /// Folders to search for NAME.test.yaml, such files, or their policies
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Show each case's report, and what its checks printed
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    components: ComponentArgs,
}

struct CaseResult {
    name: String,
    /// How the result differs from what the case expects. `None` if the case passed.
    difference: Option<String>,
    report: Report,
}

impl Test {
    pub fn run(&self) -> Result<u8> {
        let paths = find_case_files(&self.paths)?;
        ensure!(
            !paths.is_empty(),
            "there are no test cases there; put NAME.test.yaml beside the policy NAME.yaml"
        );
        let mut passed = 0;
        let mut failed = 0;
        for path in paths {
            for result in self.run_file(&path)? {
                match result.difference {
                    None => passed += 1,
                    Some(_) => failed += 1,
                }
                print(&result.describe(&path, self.verbose))?;
            }
        }
        print(&format!("{passed} passed, {failed} failed\n"))?;
        Ok(if failed == 0 { 0 } else { 1 })
    }

    fn run_file(&self, path: &Path) -> Result<Vec<CaseResult>> {
        let file = CaseFile::read(path)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let policy = match &file.policy {
            Some(policy) => folder.join(policy),
            None => policy_beside(path),
        };
        let request = self.components.request().policy(policy);
        let gate = request.named_gate()?;

        let mut results = Vec::new();
        for case in &file.cases {
            let report = case::judge(case, &gate, &request, folder)
                .with_context(|| format!("{}: {}", path.display(), case.name))?;
            results.push(CaseResult {
                name: case.name.clone(),
                difference: case::difference(case, &report),
                report,
            });
        }
        Ok(results)
    }
}

impl CaseResult {
    fn describe(&self, path: &Path, is_verbose: bool) -> String {
        let word = match self.difference {
            None => "ok  ",
            Some(_) => "FAIL",
        };
        let mut text = format!("{word} {}: {}", path.display(), self.name);
        for line in self.details(is_verbose).lines() {
            text += &format!("\n    {line}");
        }
        escape::lines(&text)
    }

    fn details(&self, is_verbose: bool) -> String {
        let mut details = String::new();
        if let Some(difference) = &self.difference {
            details += &format!("{difference}\n");
        }
        if is_verbose {
            for check in &self.report.checks {
                for line in check.printed.lines() {
                    details += &format!("{} printed: {line}\n", check.id);
                }
            }
        }
        if is_verbose || self.difference.is_some() {
            details += &self.report.render(Format::Text);
        }
        details
    }
}

/// The case files at or below these paths. A policy's path stands for the cases beside it.
fn find_case_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        if path.is_dir() {
            found.extend(find_case_files(&worth_searching(path)?)?);
        } else if is_case_file(path) {
            found.push(path.clone());
        } else {
            found.push(path.with_extension("test.yaml"));
        }
    }
    Ok(found)
}

/// A folder's case files and subfolders, sorted. Links are not followed, as they can form a loop.
fn worth_searching(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let is_skipped =
            path.is_symlink() || SKIPPED_FOLDERS.iter().any(|name| path.ends_with(name));
        if is_case_file(&path) || (path.is_dir() && !is_skipped) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_case_file(path: &Path) -> bool {
    let path = path.to_string_lossy();
    CASE_FILE_ENDINGS
        .iter()
        .any(|ending| path.ends_with(ending))
}

/// `NAME.yaml` for `NAME.test.yaml`.
fn policy_beside(case_file: &Path) -> PathBuf {
    match case_file.to_string_lossy().rsplit_once(".test.") {
        Some((stem, extension)) => format!("{stem}.{extension}").into(),
        None => PathBuf::new(),
    }
}
