//! Finds who asked for the change, and why.

use mergeproof_sdk::Finding;
use mergeproof_sdk::intent::Intent;
use shared::codes::FindingCode;
use shared::masking::Text;
use shared::placeholders::is_placeholder;

use crate::codes::Code;
use crate::pull::Pull;

/// The labels of the lines in a description that name the requester, and that give the reason.
const REQUESTER_LABELS: [&str; 3] = ["requested-by", "requester", "on-behalf-of"];
const REASON_LABELS: [&str; 3] = ["why", "reason", "summary"];

/// What the pull request claims. Nothing verifies it.
pub struct Request {
    /// A login, without its `@`.
    pub requester: Option<String>,
    /// Every login that the intent or the description gives as having asked.
    pub all_requesters: Vec<String>,
    pub is_requester_masked: bool,
    pub reason: Option<String>,
}

impl Request {
    /// Reads the intent, or else lines such as `Requested-by: @login` and `Why: …` in the
    /// description.
    pub fn find(description: &str, intents: &[Intent], may_be_masked: bool) -> Self {
        let description = without_html_comments(description);
        let statements = stated_requesters(&description, intents);
        let stated = statements.first().copied().unwrap_or_default();
        let stated = Text::new(stated.trim(), may_be_masked);
        // A masked login is given whole, because its token has a space in it.
        let is_requester_masked =
            stated.is_masked() && !stated.readable_parts()[0].contains(char::is_whitespace);
        let requester = if is_requester_masked {
            Some(stated.as_str())
        } else {
            logins_in(stated.as_str()).first().copied()
        };
        Self {
            requester: requester.map(|login| login.trim_start_matches('@').into()),
            all_requesters: statements
                .into_iter()
                .flat_map(logins_in)
                .map(String::from)
                .collect(),
            is_requester_masked,
            reason: find_reason(&description, intents).map(String::from),
        }
    }

    /// The note that records the request. A receipt takes its facts from the details.
    pub fn note(&self, pull: &Pull, is_by_a_machine: bool) -> Finding {
        let author = &pull.author.login;
        let reason = self.reason.as_ref().unwrap_or(&pull.title);
        // A person who names nobody else wanted the change themselves.
        let requester = match &self.requester {
            None if !is_by_a_machine => Some(author),
            requester => requester.as_ref(),
        };
        let message = match requester {
            Some(requester) => format!("{author} wrote it, and {requester} asked for it: {reason}"),
            None => format!("{author} wrote it: {reason}"),
        };
        let mut note = Code::Request.note(&pull.subject, message);
        if let Some(requester) = requester {
            note = note.detail("requested-by", requester);
        }
        note = note.detail("why", reason).detail("author", author);
        note = note.detail("head-commit", &pull.head);
        if pull.is_merged && !pull.merge_commit.is_empty() {
            note = note.detail("merge-commit", &pull.merge_commit);
        }
        note
    }
}

fn stated_requesters<'a>(description: &'a str, intents: &'a [Intent]) -> Vec<&'a str> {
    let in_intents = intents
        .iter()
        .filter_map(|intent| intent.requested_by.as_deref());
    let stated = in_intents.chain(labelled_values(description, &REQUESTER_LABELS));
    stated.filter(|login| !is_placeholder(login)).collect()
}

/// The mentions in a text such as `Maria ([@maria](URL)), @sam`, or else the start of each item.
fn logins_in(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| letter.is_whitespace() || ",;()<>`".contains(letter));
    let words = words.map(|word| word.trim_start_matches('['));
    let mut logins: Vec<&str> = words.filter_map(|word| word.strip_prefix('@')).collect();
    if logins.is_empty() {
        logins.extend(
            text.split(',')
                .filter_map(|item| item.split_whitespace().next()),
        );
    }
    logins
        .into_iter()
        .map(without_markup)
        .filter(|login| !login.is_empty())
        .collect()
}

fn without_markup(login: &str) -> &str {
    if login.ends_with("[bot]") {
        return login;
    }
    let login = login.trim_start_matches(['[', '`']);
    login
        .split([']', '`'])
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
}

fn find_reason<'a>(description: &'a str, intents: &'a [Intent]) -> Option<&'a str> {
    let in_intents = intents
        .iter()
        .filter_map(|intent| intent.summary.as_deref());
    let mut stated: Vec<&str> = in_intents.collect();
    stated.extend(labelled_values(description, &REASON_LABELS));
    // If the place for a reason still has its placeholder, the prose around it is no reason either.
    if stated.is_empty() {
        stated.extend(first_line_of_prose(description));
    }
    stated.into_iter().find(|reason| !is_placeholder(reason))
}

/// A template keeps its instructions in comments. Reviewers do not see them, so they claim nothing.
fn without_html_comments(description: &str) -> String {
    let mut parts = description.split("<!--");
    let mut visible = String::from(parts.next().unwrap_or_default());
    for part in parts {
        if let Some((_comment, rest)) = part.split_once("-->") {
            visible.push_str(rest);
        }
    }
    visible
}

fn labelled_values<'a>(description: &'a str, labels: &[&str]) -> impl Iterator<Item = &'a str> {
    description
        .lines()
        .filter_map(|line| labelled_value(line, labels))
        .filter(|value| !value.is_empty())
}

/// The value on a line of the form `LABEL: VALUE`. It may be dressed in Markdown, as in
/// `- **Requested by:** @lead`.
fn labelled_value<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, value) = line.split_once(':')?;
    let label = label.trim_matches(|letter: char| !letter.is_alphabetic());
    let label = label.to_lowercase().replace(' ', "-");
    if !labels.contains(&label.as_str()) {
        return None;
    }
    Some(value.trim_matches(is_space_or_markup))
}

fn is_space_or_markup(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '*' | '\'' | '"')
}

/// The first line, above any code block, that is neither a heading nor the requester's line.
fn first_line_of_prose(description: &str) -> Option<&str> {
    let text = match description.split_once("```") {
        Some((text, _code)) => text,
        None => description,
    };
    for line in text.lines() {
        let line = line.trim();
        let is_heading = line.starts_with('#') || line.ends_with(':');
        if !line.is_empty() && !is_heading && labelled_value(line, &REQUESTER_LABELS).is_none() {
            return Some(line);
        }
    }
    None
}
