//! The output of `dig`: all of it, `+noall +answer` or `+short`.

use std::collections::BTreeMap;
use std::net::IpAddr;

use mergeproof_sdk::Finding;
use shared::codes::FindingCode;
use shared::masking::{self, MaskedLines, Text};

use crate::codes::Code;
use crate::settings::{Answers, Settings};

/// What `dig` says about one name. Names and answers are held as [`normalise`] gives them.
#[derive(Default)]
pub struct Lookup {
    /// The name in the question, or else in the first record. `+short` prints none.
    name: Option<String>,
    answers: Vec<String>,
    /// For each answer, the name whose record it is.
    owners: Vec<Option<String>>,
    /// The types that were asked for, as far as the output shows.
    types: Vec<String>,
    has_masked_answer: bool,
    /// Why there is no answer, if `dig` says.
    error: Option<String>,
}

/// One lookup for each name in any text. A line that is neither a comment nor a record is an
/// answer from `+short`.
pub fn parse(text: &str, masked_lines: &MaskedLines) -> Vec<Lookup> {
    let mut replies = vec![Lookup::default()];
    // The short forms have no section headings, and print nothing but the answer.
    let mut section = "ANSWER";
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim();
        if let Some((_, header)) = line
            .split_once("status: ")
            .filter(|_| line.starts_with(';'))
        {
            replies.push(Lookup::failed(error_status(header)));
            section = "ANSWER";
        } else if line.starts_with(';') && line.contains("no servers could be reached") {
            replies.push(Lookup::failed(Some("no server answered".into())));
        } else if let Some(heading) = line
            .strip_prefix(";; ")
            .and_then(|rest| rest.strip_suffix("SECTION:"))
        {
            section = heading.trim();
        } else if let Some(question) = line.strip_prefix(';') {
            if section == "QUESTION"
                && let [name, "IN", record_type] =
                    question.split_whitespace().collect::<Vec<_>>()[..]
            {
                let reply = replies.last_mut().expect("there is one");
                reply.name = Some(normalise(name));
                reply.types.push(record_type.into());
            }
        } else if section == "ANSWER" && !line.is_empty() {
            let record = Record::parse(line);
            if !replies.last().is_some_and(|reply| reply.leads_to(&record)) {
                replies.push(Lookup::default());
            }
            replies
                .last_mut()
                .expect("there is one")
                .add(record, masked_lines.contains(number));
        }
    }
    if replies.len() > 1 && replies[0].answers.is_empty() {
        replies.remove(0);
    }
    by_name(replies)
}

/// Joins the replies for a name's A and AAAA records, say. Two replies to one question, as from two
/// resolvers, stay apart, so that each must be right.
fn by_name(replies: Vec<Lookup>) -> Vec<Lookup> {
    let mut lookups = Vec::<Lookup>::new();
    let mut positions = BTreeMap::<Option<String>, Vec<usize>>::new();
    for reply in replies {
        let namesakes = positions.entry(reply.name.clone()).or_default();
        let is_other_question = |position: &usize| {
            !reply
                .types
                .first()
                .is_some_and(|own| lookups[*position].types.contains(own))
        };
        let Some(position) = namesakes.iter().copied().find(is_other_question) else {
            namesakes.push(lookups.len());
            lookups.push(reply);
            continue;
        };
        let lookup = &mut lookups[position];
        lookup.answers.extend(reply.answers);
        lookup.owners.extend(reply.owners);
        lookup.types.extend(reply.types);
        lookup.has_masked_answer |= reply.has_masked_answer;
        lookup.error = lookup.error.take().or(reply.error);
    }
    lookups
}

/// A name's own answers may be the end of another's chain, which the short forms do not set apart.
pub fn add_targets(lookups: &mut Vec<Lookup>, settings: &Settings) {
    let Answers::ByName(by_name) = &settings.answers else {
        return;
    };
    for name in by_name.keys() {
        if !lookups.iter().any(|lookup| lookup.is_for(name)) {
            lookups.extend(lookups.iter().find_map(|lookup| lookup.rest_from(name)));
        }
    }
}

impl Lookup {
    fn failed(error: Option<String>) -> Self {
        Self {
            error,
            ..Self::default()
        }
    }

    fn rest_from(&self, name: &str) -> Option<Self> {
        let name = Some(normalise(name));
        let start = self.owners.iter().position(|owner| *owner == name)?;
        Some(Self {
            name,
            answers: self.answers[start..].to_vec(),
            has_masked_answer: self.has_masked_answer,
            ..Self::default()
        })
    }

    pub fn is_for(&self, name: &str) -> bool {
        self.name == Some(normalise(name))
    }

    /// A CNAME's target is an answer itself, and then the name of the next record.
    fn leads_to(&self, record: &Record) -> bool {
        match (&self.name, &record.name) {
            (Some(own), Some(name)) => own == name || self.answers.contains(name),
            _ => true,
        }
    }

    fn add(&mut self, record: Record, is_masked: bool) {
        self.has_masked_answer |= Text::new(&record.data, is_masked).is_masked();
        self.name = self.name.take().or(record.name.clone());
        self.owners.push(record.name);
        self.types.extend(
            record
                .record_type
                .filter(|record_type| record_type != "CNAME"),
        );
        self.answers.push(record.data);
    }

    /// `None` if the settings go by name, and have nothing for this one.
    fn expected<'a>(&self, settings: &'a Settings) -> Option<&'a [String]> {
        match &settings.answers {
            Answers::ForEveryName(answers) => Some(answers),
            Answers::ByName(by_name) => {
                let (_, answers) = by_name.iter().find(|(name, _)| self.is_for(name))?;
                Some(answers.as_slice()).filter(|answers| !answers.is_empty())
            }
        }
    }

    /// Passes once the answers are the expected ones. A wrong or missing answer is pending,
    /// because caches keep an old answer for some time.
    pub fn finding(&self, label: &str, settings: &Settings) -> Finding {
        let subject = self.name.as_deref().unwrap_or(label);
        let Some(expected) = self.expected(settings) else {
            let message = match &self.error {
                Some(error) if self.name.is_none() => {
                    return Code::Dns.pending(subject, format!("a name does not resolve: {error}"));
                }
                _ => "`answers` has nothing for this name; add it, and use dig without +short",
            };
            return Code::Dns.unproven(subject, message);
        };
        let message = match &self.error {
            Some(error) => format!("it does not resolve: {error}"),
            None if self.is_as_expected(expected, settings) => {
                return Code::Dns.note(subject, "it resolves as expected");
            }
            None if self.has_masked_answer => {
                return masking::unproven(Code::Masked, subject, "answer");
            }
            None => "it does not resolve as expected yet".to_owned(),
        };
        let actual = if self.answers.is_empty() {
            "no answer".to_owned()
        } else {
            self.answers.join(", ")
        };
        Code::Dns
            .pending(subject, message)
            .detail("expected", expected.join(", "))
            .detail("actual", actual)
    }

    fn is_as_expected(&self, wanted: &[String], settings: &Settings) -> bool {
        for expected in wanted {
            if !self.answers.iter().any(|answer| is_same(answer, expected)) {
                return false;
            }
        }
        if settings.no_other_answers {
            for answer in &self.answers {
                let mut expected = wanted.iter();
                if !expected.any(|expected| is_same(answer, expected)) {
                    return false;
                }
            }
        }
        true
    }
}

/// A policy may give a TXT record's text without quotes. Normalising that would lower its case,
/// so the expected answer is tried as it is written too.
fn is_same(answer: &str, expected: &str) -> bool {
    answer == expected || answer == normalise(expected)
}

/// The status in the rest of a header, such as `NXDOMAIN, id: 1`, unless it is a success.
fn error_status(header: &str) -> Option<String> {
    match header.split(',').next()? {
        "NOERROR" => None,
        status => Some(status.to_owned()),
    }
}

/// A line that is not a comment.
struct Record {
    name: Option<String>,
    record_type: Option<String>,
    data: String,
}

impl Record {
    /// Reads `NAME TTL IN TYPE DATA`, or else takes the whole line for the data.
    fn parse(line: &str) -> Self {
        let (name, rest) = split_first_word(line);
        let (ttl, rest) = split_first_word(rest);
        let (class, rest) = split_first_word(rest);
        let (record_type, data) = split_first_word(rest);
        if class == "IN" && ttl.parse::<u32>().is_ok() {
            Self {
                name: Some(normalise(name)),
                record_type: Some(record_type.into()),
                data: normalise(data),
            }
        } else {
            Self {
                name: None,
                record_type: None,
                data: normalise(line),
            }
        }
    }
}

fn split_first_word(text: &str) -> (&str, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim_start()),
        None => (text, ""),
    }
}

/// One spelling for each answer. A TXT record's quoted parts are joined, an address takes its
/// shortest form, and a name loses its case and its final dot.
fn normalise(data: &str) -> String {
    if let Some(opened) = data.strip_prefix('"')
        && let Some(parts) = opened.strip_suffix('"')
    {
        return parts
            .replace("\" \"", "")
            .replace("\\\"", "\"")
            .replace("\\;", ";");
    }
    match data.parse::<IpAddr>() {
        Ok(address) => address.to_string(),
        Err(_) => data.trim_end_matches('.').to_lowercase(),
    }
}
