//! Reads from one cluster with the user's own `kubectl`. Every command here is a `get`.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::listing::Listed;
use crate::evidence::TimeLimit;
use crate::support::formats::json;
use crate::support::process::{self, Output};

/// kubectl would otherwise wait for ever on a server that does not answer.
const REQUEST_TIMEOUT: &str = "--request-timeout=30s";

pub struct Kubectl<'a> {
    /// `None` for the current one.
    pub context: Option<&'a str>,
    pub time_limit: &'a (dyn Fn() -> TimeLimit + Sync),
}

/// kubectl prints the objects that it got, even if it could not get others.
pub struct Reply {
    pub objects: Vec<Value>,
    /// Empty if it succeeded.
    pub errors: Vec<String>,
}

impl Kubectl<'_> {
    fn run(&self, arguments: &[&str]) -> Result<Output> {
        let mut command = Command::new("kubectl");
        command.args(self.context.map(|context| format!("--context={context}")));
        command.args(["get", REQUEST_TIMEOUT]).args(arguments);
        process::run(&mut command, (self.time_limit)().time)
    }

    pub fn get(&self, arguments: &[&str]) -> Result<Reply> {
        let output = self.run(&[&["--output=json", "--ignore-not-found"], arguments].concat())?;
        let text = String::from_utf8_lossy(&output.stdout);
        let mut objects = Vec::new();
        for mut document in json::documents(&text).context("kubectl did not print JSON")? {
            match document.get_mut("items").map(Value::take) {
                Some(Value::Array(items)) if document["kind"] == "List" => objects.extend(items),
                _ => objects.push(document),
            }
        }
        let mut errors = Vec::new();
        if !output.status.success() {
            errors.extend(
                output
                    .stderr
                    .lines()
                    .filter(|line| !is_chatter(line))
                    .map(String::from),
            );
            if errors.is_empty() {
                errors.push(output.last_line().into());
            }
        }
        Ok(Reply { objects, errors })
    }

    /// A file of names lets one call span every namespace, with no right to list anything.
    pub fn get_each(&self, wanted: &[Listed], folder: &Path) -> Result<Reply> {
        let items: Vec<Value> = wanted.iter().map(reference).collect();
        let mut file = tempfile::Builder::new()
            .suffix(".json")
            .tempfile_in(folder)?;
        for item in items {
            writeln!(file, "{item}")?;
        }
        // kubectl takes a lone file for one object, and then prints none if any of them fails.
        self.get(&[
            "--filename=/dev/null",
            &format!("--filename={}", file.path().display()),
        ])
    }

    /// Any account may read the schemas.
    pub fn schemas(&self, api_version: &str) -> Result<Value> {
        let output = self.run(&[&format!("--raw=/openapi/v3/apis/{api_version}")])?;
        ensure!(output.status.success(), "{}", output.error_line());
        Ok(json::from_bytes(&output.stdout)?["components"]["schemas"].take())
    }
}

fn reference(listed: &Listed) -> Value {
    let Listed { key, version, .. } = listed;
    let version = if version.is_empty() { "v1" } else { version };
    let api_version = match key.group.as_str() {
        "" => version.to_owned(),
        group => format!("{group}/{version}"),
    };
    let metadata = json!({"name": key.name, "namespace": key.namespace});
    json!({"apiVersion": api_version, "kind": key.kind, "metadata": metadata})
}

/// Warnings, the client's own log, and the advice that follows an unknown kind.
fn is_chatter(line: &str) -> bool {
    let is_log =
        line.starts_with(['E', 'I', 'W']) && line.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    is_log
        || line.trim().is_empty()
        || line.starts_with("Warning:")
        || line.starts_with("ensure CRDs")
}
