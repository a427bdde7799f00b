//! Reads a kind that has no rules of its own, by the conventions that most operators follow.
//!
//! Each condition, phase, flag and counter gives a sign, and the worst sign decides. So an object
//! passes only with a positive sign and no negative one.

mod conditions;
mod counters;
mod parts;
mod phases;
mod words;

use mergeproof_sdk::ValueExt;
use serde_json::Value;

use crate::object::LiveObject;
use crate::state::{Standing, State};

/// Booleans in a status that speak for the whole object.
const FLAGS: [&str; 7] = [
    "ready",
    "readyToUse",
    "healthy",
    "succeeded",
    "pass",
    "valid",
    "applied",
];

/// `required` names the conditions that must be there, and True.
pub fn state(object: &LiveObject, required: &[String]) -> State {
    if let Some(worst) = State::worst(signs(object, required)) {
        return worst;
    }
    if !object.conditions.all().is_empty() {
        return Standing::Pending.because("no condition says that it is ready");
    }
    if object.content.has("status") {
        let why = "its status has no condition or phase that says whether it is ready";
        return Standing::Unreadable.because(why);
    }
    Standing::Pending.because("it has no status yet")
}

/// For a kind that has nothing to wait for. Some controllers still say when an object is wrong.
pub fn complaint(object: &LiveObject) -> Option<State> {
    let mut signs = signs(object, &[]);
    signs.retain(|sign| sign.standing != Standing::Unreadable);
    State::worst(signs)
}

fn signs(object: &LiveObject, required: &[String]) -> Vec<State> {
    let content = &object.content;
    let mut signs = conditions::signs(object, required);
    signs.extend(phases::overall_signs(object, required));
    signs.extend(flag_signs(content));
    signs.extend(parts::signs(object));
    signs.extend(counters::signs(object));
    signs.extend(version_sign(content));
    signs
}

fn flag_signs(content: &Value) -> Vec<State> {
    let mut signs = Vec::new();
    for flag in FLAGS {
        match content["status"][flag].as_bool() {
            Some(true) => signs.push(State::settled()),
            Some(false) => {
                signs.push(Standing::Pending.because(format!("its status.{flag} is false")));
            }
            None => {}
        }
    }
    for (key, value) in content["status"].as_object().into_iter().flatten() {
        let words = words::Words::of(key);
        if *value == true && words.is_busy() && words.has(&["is", "progress"]) {
            signs.push(Standing::Pending.because(format!("its status.{key} is true")));
        }
    }
    // An object may be inactive only because nothing uses it.
    if content["status"]["active"] == true {
        signs.push(State::settled());
    }
    signs
}

/// Many operators stay healthy on the old version until an upgrade begins.
fn version_sign(content: &Value) -> Option<State> {
    let wanted = exact_version(content.text("spec.version"))?;
    let keys = ["status.currentVersion", "status.version"];
    let running = keys
        .iter()
        .find_map(|key| exact_version(content.text(key)))?;
    (wanted != running)
        .then(|| Standing::Pending.because(format!("it runs version {running}, not {wanted}")))
}

/// `1.2.3`, without a `v` before it or a build after it. A range or a channel is none.
fn exact_version(text: &str) -> Option<&str> {
    let version = text.trim_start_matches('v').split(['-', '+']).next()?;
    let parts: Vec<&str> = version.split('.').collect();
    let is_exact = parts.len() == 3 && parts.iter().all(|part| part.parse::<u32>().is_ok());
    is_exact.then_some(version)
}
