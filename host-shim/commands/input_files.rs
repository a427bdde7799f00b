//! Lists the files that a command line has a run read, so that no output takes the place of one.

use std::path::PathBuf;

use super::arguments::PolicyArgs;
use crate::engine::ComponentName;
use crate::remote::resolve;

/// What separates one file's name from its neighbours in a shell command.
const WORD_BREAKS: &str = " \t\n;&|<>()'\"`=";

/// The policy with the files that it brings, and the components that `--use` gives.
pub fn of_checks(flags: &PolicyArgs) -> Vec<PathBuf> {
    let request = flags.request();
    let mut files = Vec::new();
    for policy in &request.policies {
        files.extend(resolve::files_of_policy(policy));
    }
    for name in &request.uses {
        if let ComponentName::File(path) = ComponentName::new(name) {
            files.push(path.into());
        }
    }
    files
}

/// The words of a shell command that look like paths. Nobody can tell all that a command reads.
///
/// A bare word is left out, since `plan` in `terraform plan` is no file.
pub fn of_command(command: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for word in command.split(|character| WORD_BREAKS.contains(character)) {
        if word.contains(['.', '/']) {
            files.push(word.into());
        }
    }
    files
}
