//! What conftest answers: an entry for each input file and each namespace.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Map, Value};
use shared::codes::FindingCode;

use crate::alert::{Alert, Place, Severity};
use crate::codes::Code;
use crate::scan::Scan;
use crate::subjects;

pub const TOOL: &str = "conftest";
pub const DECIDING_FIELDS: &[&str] = &["*.namespace", "*.successes"];

/// What conftest has in place of a file's name for standard input, and with `--combine`.
const NO_FILE: [&str; 3] = ["", "-", "Combined"];
/// The keys by which a rule may say what its result is about.
const SUBJECT_KEYS: [&str; 3] = ["subject", "address", "resource"];
/// `--all-namespaces` also lists the packages that hold only functions or tests. The answer does not
/// tell those from a misspelt `--namespace`, so only these words in the name do.
const LIBRARY_WORDS: [&str; 12] = [
    "lib",
    "libs",
    "library",
    "util",
    "utils",
    "helper",
    "helpers",
    "common",
    "shared",
    "functions",
    "test",
    "tests",
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub filename: String,
    pub namespace: String,
    /// How many rules found nothing.
    pub successes: u64,
    pub failures: Vec<Message>,
    pub warnings: Vec<Message>,
    pub exceptions: Vec<Message>,
    pub skipped: Vec<Message>,
}

#[derive(Default, Deserialize)]
pub struct Message {
    pub msg: String,
    /// The rule's `_loc`.
    #[serde(default)]
    pub loc: Location,
    /// The other keys of the rule's result, and `query`, which is the rule's own path.
    #[serde(default)]
    pub metadata: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Location {
    pub file: Option<String>,
    pub line: Option<u32>,
}

pub fn scan(label: &str, entries: Vec<Entry>) -> Scan {
    let mut scan = Scan::by(TOOL);
    let mut idle = BTreeSet::new();
    for entry in &entries {
        scan.examined = scan.examined.saturating_add(entry.answers());
        scan.alerts.extend(entry.alerts());
        if entry.answers() == 0 {
            idle.insert(entry.namespace.as_str());
        }
    }

    if scan.examined == 0 {
        let mut message = String::from("conftest ran no rule");
        if let Some(namespace) = idle.first() {
            message += &format!(", as the namespace `{namespace}` has none");
        }
        let fix = "Give conftest the `package` of your rules as `--namespace`. \
                   It runs those that are called `deny`, `violation` or `warn`.";
        scan.faults
            .push(Code::NoRules.unproven(label, message).fix(fix));
        return scan;
    }
    for namespace in idle {
        if is_library(namespace) {
            scan.gaps.push(format!(
                "conftest ran no rule in `{namespace}`, which is taken for a library"
            ));
            continue;
        }
        let subject = format!("data.{namespace}");
        let fix = "Correct the namespace. If it only holds functions, name the others with \
                   `--namespace` in place of `--all-namespaces`.";
        let finding = Code::NoRules.unproven(&subject, "conftest ran no rule in this namespace");
        scan.faults.push(finding.fix(fix));
    }
    scan
}

fn is_library(namespace: &str) -> bool {
    let mut words = namespace.split(['.', '_']);
    words.any(|word| LIBRARY_WORDS.contains(&word))
}

impl Entry {
    /// How many answers its rules gave. A skipped rule gave none.
    fn answers(&self) -> u64 {
        let messages = self.failures.len() + self.warnings.len() + self.exceptions.len();
        self.successes.saturating_add(messages as u64)
    }

    fn alerts(&self) -> Vec<Alert> {
        let mut alerts = Vec::new();
        for message in &self.failures {
            alerts.push(self.alert(message, "deny", Severity::Error));
        }
        for message in &self.warnings {
            alerts.push(self.alert(message, "warn", Severity::Warning));
        }
        for message in &self.exceptions {
            alerts.push(self.exception(message));
        }
        for message in &self.skipped {
            let mut alert = self.alert(message, "skip", Severity::Note);
            alert.suppression = Some("conftest skipped it".into());
            alerts.push(alert);
        }
        alerts
    }

    /// Its message is a query, such as `data.main.exception[_][_] == "tags"`.
    fn exception(&self, message: &Message) -> Alert {
        let rule = match message.msg.split_once(" == ") {
            Some((_, quoted)) => quoted.trim_matches('"'),
            None => &message.msg,
        };
        let plain = Message {
            msg: rule.into(),
            ..Message::default()
        };
        Alert {
            message: format!("the rule `{rule}` was not applied"),
            suppression: Some("it is suppressed by an `exception` in the Rego".into()),
            ..self.alert(&plain, "exception", Severity::Note)
        }
    }

    /// Most Rego has many rules that are all called `deny`. So the message's own words go into the
    /// code, or a waiver of one would lift them all.
    fn alert(&self, message: &Message, default_rule: &str, severity: Severity) -> Alert {
        let query = message.text_of("query");
        let rule = query.and_then(|query| query.rsplit('.').next());
        let mut code = format!("{TOOL}/{}/{}", self.namespace, rule.unwrap_or(default_rule));

        let stated = SUBJECT_KEYS.iter().find_map(|key| message.text_of(key));
        let named = stated.or_else(|| subjects::address_in(&message.msg));
        let words = match named {
            Some(name) => subjects::words(&message.msg.replacen(name, " ", 1)),
            None => subjects::words(&message.msg),
        };
        if !words.is_empty() {
            code = format!("{code}/{words}");
        }
        Alert {
            code,
            subject: named.or(self.file()).unwrap_or("input").into(),
            qualifier: self.file().map(String::from),
            message: subjects::one_line(&message.msg),
            place: self.place(message, named.is_some()),
            severity,
            rating: None,
            suppression: None,
            help: None,
        }
    }

    fn place(&self, message: &Message, is_named: bool) -> Option<Place> {
        let line = message.loc.line;
        if let Some(file) = message.loc.file.clone() {
            return Some(Place { file, line });
        }
        let file = self.file()?;
        // A plan is not in the repository. With no file, `--source` finds the resource's own.
        if is_named && file.ends_with(".json") {
            return None;
        }
        let file = file.into();
        Some(Place { file, line })
    }

    fn file(&self) -> Option<&str> {
        let file = self.filename.trim_start_matches("./");
        (!NO_FILE.contains(&file)).then_some(file)
    }
}

impl Message {
    fn text_of(&self, key: &str) -> Option<&str> {
        let text = self.metadata.get(key)?.as_str()?;
        (!text.is_empty()).then_some(text)
    }
}
