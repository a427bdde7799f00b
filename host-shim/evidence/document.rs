//! Evidence with no shape that the host knows: logs, diffs, API replies.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::recognise::Shape;
use super::secrets::{Numbers, Secrets, marked};
use super::values::paths;
use crate::model::{Document, Kind, Path};
use crate::support::formats::{self, json, kubernetes_yaml};

/// A text's JSON or YAML documents, and what they turned out to be.
pub struct Parsed {
    pub values: Result<Vec<Value>>,
    pub shape: Shape,
}

pub fn parse(text: &str) -> Parsed {
    let values = match as_manifests(text) {
        Some(manifests) => Ok(manifests),
        None => formats::documents(text),
    };
    let shape = match &values {
        Ok(values) => match Shape::of(values) {
            // YAML reads a line of a log, and the plan that follows it, as one long string.
            Shape::Other if values.iter().any(Value::is_string) => Shape::of_damaged(text),
            shape => shape,
        },
        Err(_) => Shape::of_damaged(text),
    };
    Parsed { values, shape }
}

/// Kubernetes YAML means what kubectl takes it to mean, under whatever name it is given.
fn as_manifests(text: &str) -> Option<Vec<Value>> {
    if formats::looks_like_json(text) {
        return None;
    }
    let text = super::objects::without_chatter(text).ok()?;
    let mut manifests = Vec::new();
    for document in kubernetes_yaml::documents(&text) {
        let manifest = document.ok()?.value;
        if !manifest["kind"].is_string() {
            return None;
        }
        manifests.push(manifest);
    }
    Some(manifests)
}

/// YAML reads nearly any text as a string, and a tool's one line of error as a map. A rule would
/// find nothing wrong in either.
pub fn check_is_data(text: &str, values: &Result<Vec<Value>>) -> Result<()> {
    const FIX: &str = "give the JSON or YAML that the command should have written";

    let values = match values {
        Ok(values) => values,
        Err(error) => bail!("it is not JSON or YAML: {error:#}"),
    };
    let start = text.trim_start();
    let is_error = ["Error: ", "error: ", "fatal: ", "Error from server"]
        .iter()
        .any(|opening| start.starts_with(opening));
    let has_one_member =
        |value: &Value| value.as_object().is_some_and(|members| members.len() == 1);
    ensure!(
        !is_error || !values.iter().all(has_one_member),
        "it is an error message; {FIX}"
    );
    ensure!(
        start.starts_with('"') || !values.iter().any(Value::is_string),
        "it is plain text; {FIX}"
    );
    Ok(())
}

/// A log or a diff. It may quote anything, so only a file that is wholly something else is refused.
pub fn plain_text(label: &str, text: String) -> Result<Document> {
    let shape = if text.trim_start().starts_with(['{', '[']) {
        let first = serde_json::Deserializer::from_str(&text).into_iter().next();
        match first {
            Some(Ok(document)) => Shape::of(&[document]),
            Some(Err(error)) if error.is_eof() => Shape::of_damaged(&text),
            _ => Shape::Other,
        }
    } else if text.lines().any(|line| line.starts_with("kind: ")) {
        as_manifests(&text).map_or(Shape::Other, |_| Shape::Objects)
    } else {
        Shape::Other
    };
    if shape != Shape::Other {
        bail!(shape.instead_of(Kind::Text));
    }
    Ok(log(label, text))
}

pub fn log(label: &str, text: String) -> Document {
    unparsed(label, text, "it is read as plain text".into())
}

fn unparsed(label: &str, text: String, why: String) -> Document {
    Document {
        label: label.into(),
        text,
        values: Err(why),
        masked_spans: Vec::new(),
        masked_paths: Vec::new(),
    }
}

/// A document that is only these values, each masked at its own paths.
pub fn of_values(label: &str, values: &[Value], masked_paths: Vec<Vec<Path>>) -> Document {
    let values: Vec<String> = values.iter().map(Value::to_string).collect();
    Document {
        label: label.into(),
        text: values.join("\n"),
        values: Ok(values),
        masked_spans: Vec::new(),
        masked_paths,
    }
}

/// A document with the secrets that it marks masked. If it has any, its text is made anew.
pub fn masked(
    label: &str,
    text: String,
    values: Result<Vec<Value>>,
    secrets: &mut Secrets,
) -> Document {
    let mut values = match values {
        Ok(values) => values,
        Err(error) => return unparsed(label, text, error.to_string()),
    };
    let mut masked_paths = Vec::new();
    for value in &mut values {
        masked_paths.push(marked::mask(value, secrets));
    }
    let mut document = of_values(label, &values, masked_paths);
    // A Secret's text may hold more than its values do, in a comment or under a repeated key.
    let has_secret = text.lines().any(|line| line == "kind: Secret");
    if !has_secret && document.masked_paths.iter().all(Vec::is_empty) {
        document.text = text;
    }
    document
}

pub fn mask_copies(document: &mut Document, secrets: &Secrets) -> Result<()> {
    // A document from a bundle has been masked once already.
    document
        .masked_spans
        .extend(secrets.mask_lines(&mut document.text));
    match &mut document.values {
        Ok(values) => {
            for (value, masked) in values.iter_mut().zip(&mut document.masked_paths) {
                mask_json(value, masked, secrets)?;
            }
        }
        Err(why) => *why = secrets.scrub(why).into(),
    }
    Ok(())
}

/// Masks the copies in a value that is held as JSON, and adds their places to `masked`.
pub fn mask_json(json: &mut String, masked: &mut Vec<Path>, secrets: &Secrets) -> Result<()> {
    if !secrets.may_occur_in(json) {
        return Ok(());
    }
    let mut value = json::parse(json)?;
    for path in masked.iter_mut() {
        secrets.mask_path(path);
    }
    masked.extend(secrets.mask_copies(&mut value, Numbers::Kept));
    *masked = paths::outermost(std::mem::take(masked));
    *json = value.to_string();
    Ok(())
}
