//! Finds an intent: a file of its own, or a fenced `mergeproof` block in a pull request's
//! description.

use anyhow::{Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde_json::Value;

use super::recognise::Shape;
use super::values::text_of;
use super::{Evidence, document, recognise};
use crate::model::{Document, Kind, Step};
use crate::support::formats::{self, json, text};

pub fn read(label: &str, file: &str) -> Result<Document> {
    find(label, file).map_err(|error| recognise::instead_of(Kind::Intent, file).unwrap_or(error))
}

fn find(label: &str, file: &str) -> Result<Document> {
    let parsed = formats::documents(file);
    let text = match parsed.as_deref() {
        Ok([first, ..]) if first.get("version").is_some() && first.get("body").is_none() => {
            file.to_string()
        }
        Ok([Value::Object(pull_request)]) if pull_request.contains_key("body") => {
            let block = fenced_block(text_of(&pull_request["body"]))?;
            block.ok_or_else(|| {
                anyhow::anyhow!("the pull request's description has no fenced `mergeproof` block")
            })?
        }
        _ => fenced_block(file)?.unwrap_or_else(|| file.to_string()),
    };
    let values = formats::documents(&text)?;
    // A state starts with a version too, and must not reach a check as it is.
    let is_intent = |value: &Value| {
        value.get("version").is_some() && Shape::of(std::slice::from_ref(value)) == Shape::Other
    };
    ensure!(
        !values.is_empty() && values.iter().all(is_intent),
        "it holds no intent, which starts with `version: 1`, on its own or in a fenced `mergeproof` block; \
         `mergeproof intent PLAN` drafts one"
    );
    Ok(Document {
        text,
        ..document::of_values(label, &values, vec![Vec::new(); values.len()])
    })
}

/// The block, below blank lines that keep its line numbers. One in an HTML comment, which no
/// reviewer sees, is not read.
fn fenced_block(markdown: &str) -> Result<Option<String>> {
    let mut block: Option<String> = None;
    let mut inside = false;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if info
                    .split_whitespace()
                    .any(|word| word.eq_ignore_ascii_case("mergeproof")) =>
            {
                let line = text::line_at(markdown.as_bytes(), range.start);
                if block.replace("\n".repeat(line)).is_some() {
                    bail!(
                        "line {line} starts a second `mergeproof` block; keep one, with `---` between intents"
                    );
                }
                inside = true;
            }
            Event::Text(text) if inside => block.get_or_insert_default().push_str(&text),
            Event::End(TagEnd::CodeBlock) => inside = false,
            _ => {}
        }
    }
    Ok(block)
}

impl Evidence {
    /// The intents of an input without `values`, which release 1.0.0 did not have.
    pub fn intents_of_first_release(&self, input: &str) -> Vec<Document> {
        let values_key = Step::Key("values".into());
        let mut documents = self.documents(input).into_owned();
        for document in &mut documents {
            for intent in document.values.iter_mut().flatten() {
                if let Some(older) = without_values(intent) {
                    *intent = older;
                }
            }
            for masked in &mut document.masked_paths {
                masked.retain(|path| path.get(2) != Some(&values_key));
            }
        }
        documents
    }

    fn intents(&self) -> Vec<Value> {
        let documents = self.documents("intent");
        let intents = documents.iter().flat_map(|it| it.values.iter().flatten());
        intents
            .filter_map(|intent| json::parse(intent).ok())
            .collect()
    }

    pub fn intent_expects_anything(&self) -> bool {
        self.intents()
            .iter()
            .any(|intent| !intent["expect"][0].is_null())
    }

    /// The `stack` of each intent that has one.
    pub fn stacks_of_intents(&self) -> Vec<String> {
        let intents = self.intents().into_iter();
        intents
            .filter_map(|intent| intent["stack"].as_str().map(String::from))
            .collect()
    }

    pub fn intent_states_values(&self, input: &str) -> bool {
        let documents = self.documents(input);
        let mut intents = documents.iter().flat_map(|it| it.values.iter().flatten());
        intents.any(|intent| without_values(intent).is_some())
    }
}

/// `None` if it has none. A list of `attributes` gains the attributes that had values.
fn without_values(intent: &str) -> Option<String> {
    let mut intent = json::parse(intent).ok()?;
    let mut had_values = false;
    for list in ["expect", "allow"] {
        let rules = intent.get_mut(list).and_then(Value::as_array_mut);
        for rule in rules.into_iter().flatten().filter_map(Value::as_object_mut) {
            let Some(Value::Object(values)) = rule.remove("values") else {
                continue;
            };
            had_values = true;
            if let Some(Value::Array(attributes)) = rule.get_mut("attributes") {
                attributes.extend(values.into_iter().map(|(attribute, _)| attribute.into()));
            }
        }
    }
    had_values.then(|| intent.to_string())
}
