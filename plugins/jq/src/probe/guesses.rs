//! Values to try in a place that is masked only in part. Each agrees with what can be read there.

use std::collections::BTreeSet;

use jaq_json::Val;
use serde_json::{Map, Value};
use shared::masking::Text;

use crate::hidden::Extent;
use crate::program::{to_jaq, words};

/// Secrets to try besides those that the rule suggests: a word, a number and a long hash.
const USUAL_SECRETS: [&str; 3] = [
    "probe",
    "0",
    "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
];

/// As much of the sample's value as the place could hold.
pub fn like_sample(extent: &Extent, sample: &Value) -> Option<Val> {
    match extent {
        Extent::Whole => Some(to_jaq(sample)),
        Extent::PartOfText(text) => text.may_be(sample.as_str()?).then(|| to_jaq(sample)),
        Extent::SomeKeys(keys) => {
            let mut members: Map<String, Value> = sample.as_object()?.clone();
            members.retain(|name, _| keys.iter().any(|key| key.may_be(name)));
            Some(to_jaq(&members.into()))
        }
        Extent::PartOfList(_) => None,
    }
}

/// Strings that `text` may be, and that hold one of the `wanted` strings or a word of one.
pub fn texts<'a>(text: &Text, wanted: impl Iterator<Item = &'a str>) -> Vec<Val> {
    let parts = text.readable_parts();
    let mut secrets = BTreeSet::from(USUAL_SECRETS);
    let mut texts = BTreeSet::new();
    for wanted in wanted {
        if text.may_be(wanted) {
            texts.insert(wanted.to_owned());
        }
        secrets.insert(wanted);
        secrets.extend(words(wanted));
        // The readable parts may already hold the start or the end of what is wanted.
        for [before, after] in parts.array_windows() {
            let rest = without_start_in(wanted, before);
            secrets.extend([
                rest,
                without_end_in(wanted, after),
                without_end_in(rest, after),
            ]);
        }
    }
    texts.extend(secrets.into_iter().map(|secret| parts.join(secret)));
    texts.into_iter().map(Val::from).collect()
}

/// `wanted`, without the longest start of it that `before` ends with.
fn without_start_in<'a>(wanted: &'a str, before: &str) -> &'a str {
    let mut splits = (0..=wanted.len()).filter_map(|cut| wanted.split_at_checked(cut));
    let split = splits.rfind(|(start, _)| before.ends_with(start));
    split.map_or(wanted, |(_, rest)| rest)
}

/// `wanted`, without the longest end of it that `after` starts with.
fn without_end_in<'a>(wanted: &'a str, after: &str) -> &'a str {
    let mut splits = (0..=wanted.len()).filter_map(|cut| wanted.split_at_checked(cut));
    let split = splits.find(|(_, end)| after.starts_with(end));
    split.map_or(wanted, |(rest, _)| rest)
}

/// For each of `values`, a map that has it under each of the `names` that a masked key may be.
pub fn members(keys: &[Text], names: &BTreeSet<String>, values: &[Val]) -> Vec<Val> {
    let mut possible = Vec::from_iter(names);
    possible.retain(|name| keys.iter().any(|key| key.may_be(name)));
    let mut maps = Vec::new();
    for value in values {
        let members = possible
            .iter()
            .map(|&name| (name.clone().into(), value.clone()));
        maps.push(Val::obj(members.collect()));
    }
    maps
}
