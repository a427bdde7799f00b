//! What an unknown kind's status says of its parts. One that is failing or busy holds the whole
//! object back.

use mergeproof_sdk::ValueExt;
use serde_json::Value;
use shared::json::{is_set, to_text};
use shared::kubernetes::Conditions;
use shared::masking::View;

use super::words::Words;
use super::{conditions, counters, phases};
use crate::object::LiveObject;
use crate::state::{Standing, State};

/// A key with one of these words does not describe a part as it is now.
const SKIPPED_KEYS: &[&str] = &[
    "conditions",
    "history",
    "previous",
    "desired",
    "timestamps",
    "events",
    "retries",
    "initial",
];
/// Under these keys, each controller that serves the object reports on the whole of it.
const REPORTS: &[&str] = &[
    "ingress",
    "parents",
    "ancestors",
    "byPod",
    "conditionStatus",
    "statuses",
];
/// Controllers clear these once the error is over, which they do not do for a `lastError`.
const ERROR_KEYS: &[&str] = &[
    "error",
    "errors",
    "errorMessage",
    "failureMessage",
    "failureReason",
    "problems",
    "validationErrors",
    "failedNamespaces",
];
/// How many keys deep a status is searched.
const MAX_DEPTH: usize = 6;

struct Search<'a> {
    object: &'a LiveObject,
    /// The keys that lead from the status to where the search is.
    path: Vec<&'a str>,
    signs: Vec<State>,
}

pub fn signs(object: &LiveObject) -> Vec<State> {
    let mut search = Search {
        object,
        path: Vec::new(),
        signs: Vec::new(),
    };
    search.visit(object.view().get("status"));
    search.signs
}

impl<'a> Search<'a> {
    fn visit(&mut self, view: View<'a>) {
        for item in view.items() {
            self.visit(item);
        }
        let Some(members) = view
            .value
            .as_object()
            .filter(|_| self.path.len() < MAX_DEPTH)
        else {
            return;
        };
        if !self.path.is_empty() {
            self.add_part(view);
        }
        for key in members.keys() {
            let words = Words::of(key);
            if words.has(SKIPPED_KEYS) {
                continue;
            }
            let member = view.get(key);
            self.path.push(key);
            if phases::is_phase_key(&words) && member.value.is_string() {
                self.add_phase(member);
            }
            if words.ends_with(&["replicas", "ready"]) {
                self.add_ratio(member.value.as_str().unwrap_or_default());
            }
            if ERROR_KEYS.contains(&key.as_str()) && self.path.len() <= 2 && is_error(member.value)
            {
                self.add(Standing::Retry, &format!("is {}", to_text(member.value)));
            }
            self.visit(member);
            self.path.pop();
        }
    }

    fn is_in_report(&self) -> bool {
        self.path.first().is_some_and(|key| REPORTS.contains(key))
    }

    fn add(&mut self, standing: Standing, what: &str) {
        let why = format!("its status.{} {what}", self.path.join("."));
        self.signs.push(standing.because(why));
    }

    fn add_part(&mut self, part: View) {
        if part
            .first_masked(&[
                "conditions.*.type",
                "conditions.*.status",
                "conditions.*.reason",
            ])
            .is_some()
        {
            self.signs.push(
                Standing::Masked.because(format!("status.{}.conditions", self.path.join("."))),
            );
        }
        self.add_counters(part.value);
        let listed = Conditions::among(part.value.list("conditions"));
        let kind = Words::of(self.object.content.text("kind"));
        for (condition, standing) in conditions::standings(&listed, &kind, &[]) {
            if self.is_in_report() {
                self.signs
                    .push(standing.unless_stale(condition, &self.object.metadata));
            } else if standing != Standing::Pass {
                self.add(standing, &format!("has {condition}"));
            }
        }
        if self.is_in_report() {
            let observed = part.value.integer("observedGeneration");
            self.signs
                .extend(State::if_stale(&self.object.metadata, observed));
            // Gatekeeper's pods say no more than that they have taken a generation in.
            let has_loaded = self.path == ["byPod"] && observed.is_some();
            match part.value["ready"].as_bool() {
                Some(false) => self.add(Standing::Pending, "is not ready"),
                ready if ready.is_some() || has_loaded => self.signs.push(State::settled()),
                _ => {}
            }
        }
    }

    fn add_counters(&mut self, part: &Value) {
        let spec = &self.object.content["spec"];
        let own_spec = match self.path[..] {
            ["cluster"] => spec,
            [key] => &spec[key],
            _ => &Value::Null,
        };
        match counters::sign_of_part(part, own_spec) {
            Some(lag) if lag.standing != Standing::Pass => {
                self.add(lag.standing, &format!("says that {}", lag.why))
            }
            // Some operators count pods only for each of their groups of instances.
            Some(full) if self.path.len() == 1 && self.object.observed_generation().is_some() => {
                self.signs.push(full)
            }
            _ => {}
        }
    }

    /// Such as `2/3`, which some operators write for `kubectl get` and nowhere else.
    fn add_ratio(&mut self, text: &str) {
        let (ready, wanted) = text.split_once('/').unwrap_or_default();
        match (ready.parse::<u32>(), wanted.parse::<u32>()) {
            (Ok(ready), Ok(wanted)) if ready < wanted => {
                self.add(Standing::Pending, &format!("is {text}"))
            }
            (Ok(_), Ok(1..)) if self.path.len() == 1 || self.path[0] == "scale" => {
                self.signs.push(State::settled())
            }
            _ => {}
        }
    }

    fn add_phase(&mut self, phase: View) {
        if phase.is_masked() {
            self.signs
                .push(Standing::Masked.because(format!("status.{}", self.path.join("."))));
            return;
        }
        let phase = phase.value.as_str().unwrap_or_default();
        let words = Words::of(phase);
        if words.is_failing() {
            self.add(Standing::Retry, &format!("is {phase}"));
        } else if words.is_busy() || words.is_lagging() {
            self.add(Standing::Pending, &format!("is {phase}"));
        } else if words.is(&["paused"]) {
            self.add(Standing::Unproven, &format!("is {phase}"));
        } else if self.is_in_report() && words.is(&["accepted"]) {
            self.signs.push(State::settled());
        }
    }
}

fn is_error(value: &Value) -> bool {
    is_set(value) && !Words::of(&to_text(value)).is(&["none", "nil", "null"])
}
