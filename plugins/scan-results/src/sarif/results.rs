//! Reads one result of a run.

use mergeproof_sdk::Risk;
use serde_json::Value;

use super::files::Files;
use super::log::{self, Location, Run, Suppression};
use super::rules::{Rule, Rules, reference_of};
use super::{messages, tools};
use crate::alert::{Alert, Place, Severity};
use crate::subjects;

pub enum Reading {
    Alert(Box<Alert>),
    Passed,
    NotApplied,
}

pub struct Reader<'a> {
    pub run: &'a Run,
    /// The tool's name as codes spell it.
    pub tool: String,
    pub rules: Rules<'a>,
    pub files: Files<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(run: &'a Run) -> Self {
        Self {
            run,
            tool: subjects::words(&run.tool.driver.name),
            rules: Rules::of_results(run),
            files: Files::new(run),
        }
    }

    pub fn read(&self, result: &log::Result, is_first_of_rule: bool) -> Reading {
        // Only an earlier run found it. What is merely old still counts, as a baseline is no waiver.
        if result.baseline_state.as_deref() == Some("absent") {
            return Reading::Passed;
        }
        let severity = match result.kind.as_deref().unwrap_or("fail") {
            "fail" => self.severity(result),
            "pass" => return Reading::Passed,
            "notApplicable" => return Reading::NotApplied,
            "informational" => Severity::Note,
            "review" => Severity::Undecided("the scanner asks for a person's review".into()),
            "open" => Severity::Undecided("the scanner could not decide".into()),
            other => Severity::Undecided(format!("SARIF has no kind `{other}`")),
        };
        Reading::Alert(Box::new(self.alert(result, severity, is_first_of_rule)))
    }

    pub fn severity(&self, result: &log::Result) -> Severity {
        let rule = self.rules.of_result(result);
        let configured = rule.and_then(|rule| self.rules.level(rule, self.invocation(result)));
        match result.level.as_deref().or(configured) {
            Some("error") => Severity::Error,
            Some("warning") => Severity::Warning,
            Some("note" | "none") => Severity::Note,
            Some(other) => Severity::Undecided(format!("SARIF has no level `{other}`")),
            None if rule.is_none() && reference_of(result).index.get().is_some() => {
                Severity::Undecided("its level is that of a rule which the file lacks".into())
            }
            None => Severity::Warning,
        }
    }

    /// A result need not name its invocation if the run has only one.
    fn invocation(&self, result: &log::Result) -> Option<usize> {
        let only = (self.run.invocations.len() == 1).then_some(0);
        result.provenance.invocation_index.get().or(only)
    }

    pub fn rule_id(&self, result: &log::Result) -> Option<String> {
        let described = || Some(self.rules.of_result(result)?.descriptor.id.clone());
        reference_of(result).id.or_else(described)
    }

    pub fn text(&self, result: &log::Result) -> String {
        let rule = self.rules.of_result(result);
        messages::text(&result.message, rule, &self.run.tool.driver)
    }

    pub fn place(&self, result: &log::Result) -> Option<Place> {
        let target = || {
            let file = self.files.path(result.analysis_target.as_ref()?)?;
            Some(Place { file, line: None })
        };
        self.files.place(&result.locations).or_else(target)
    }

    fn alert(&self, result: &log::Result, severity: Severity, is_first_of_rule: bool) -> Alert {
        let rule = self.rules.of_result(result);
        let text = self.text(result);
        let message = subjects::one_line(tools::plain_message(&self.tool, &text));
        // Without a rule, only the words say what kind of result it is.
        let rule_id = self.rule_id(result);
        let rule_id = rule_id.unwrap_or_else(|| subjects::words(&message));

        let place = self.place(result);
        let line = place.as_ref().and_then(|place| place.line);
        let place = place.filter(|_| !tools::has_made_up_file(&self.tool, &text));
        let name = self.name(result.locations.first());
        let name = name.or_else(|| tools::first_resource(rule.filter(|_| is_first_of_rule)?));
        let name = name.as_deref().or_else(|| subjects::quoted_in(&message));
        let name = name.unwrap_or(&rule_id);
        Alert {
            code: format!("{}/{rule_id}", self.tool),
            subject: match &place {
                Some(place) => format!("{}:{name}", place.file),
                None => name.into(),
            },
            qualifier: line.map(|line| line.to_string()),
            message,
            place,
            severity,
            rating: rating(result, rule),
            suppression: suppression(&result.suppressions),
            help: rule.and_then(|rule| rule.descriptor.help_uri.clone()),
        }
    }

    /// What is at a location: the name that the tool gives it, or the block that it quotes.
    fn name(&self, location: Option<&Location>) -> Option<String> {
        let location = location?;
        if let Some(own) = location.logical_locations.first() {
            let listed = own.index.get();
            let listed = listed.and_then(|index| self.run.logical_locations.get(index));
            for logical in [own].into_iter().chain(listed) {
                let name = logical.fully_qualified_name.as_ref();
                if let Some(name) = name.or(logical.name.as_ref()) {
                    return Some(name.clone());
                }
            }
        }
        let snippet = &location.physical_location.region.snippet;
        subjects::block_in(snippet.text.as_deref()?)
    }
}

/// The bands are those of CVSS.
fn rating(result: &log::Result, rule: Option<Rule>) -> Option<Risk> {
    let of_rule = || score(&rule?.descriptor.properties.security_severity);
    match score(&result.properties.security_severity).or_else(of_rule)? {
        9.0.. => Some(Risk::Critical),
        7.0.. => Some(Risk::High),
        4.0.. => Some(Risk::Medium),
        0.1.. => Some(Risk::Low),
        _ => None,
    }
}

fn score(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// One suppression that is rejected, or still under review, leaves the result standing.
fn suppression(suppressions: &[Suppression]) -> Option<String> {
    let is_accepted = |it: &Suppression| matches!(it.status.as_deref(), None | Some("accepted"));
    if !suppressions.iter().all(is_accepted) {
        return None;
    }
    let first = suppressions.first()?;
    let how = match first.kind.as_deref() {
        Some("inSource") => "it is suppressed in the code",
        _ => "it is suppressed in the scanner's settings",
    };
    Some(match &first.justification {
        Some(reason) => format!("{how}: {}", subjects::one_line(reason)),
        None => how.into(),
    })
}
