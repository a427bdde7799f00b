//! A PersistentVolumeClaim is settled when it is bound to a volume of the size that it asks for.

use serde::Deserialize;
use shared::fields;

use crate::state::{Standing, State};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Claim {
    spec: Spec,
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    resources: Resources,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resources {
    requests: Size,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    phase: String,
    capacity: Size,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Size {
    #[serde(deserialize_with = "fields::text")]
    storage: String,
}

pub fn state(claim: &Claim) -> State {
    if claim.status.phase != "Bound" {
        return Standing::Pending.because("it is not bound");
    }
    // A claim has no generation, so a resize shows only as a capacity below the request.
    let requested = &claim.spec.resources.requests.storage;
    let capacity = &claim.status.capacity.storage;
    if let Some(requested_bytes) = bytes(requested)
        && let Some(capacity_bytes) = bytes(capacity)
        && capacity_bytes < requested_bytes
    {
        let why = format!("it has {capacity} of the {requested} requested");
        return Standing::Pending.because(why);
    }
    State::settled()
}

/// Reads a Kubernetes quantity, such as `500M`, `1.5Gi` or `2e9`.
fn bytes(quantity: &str) -> Option<f64> {
    if let Ok(number) = quantity.parse() {
        return Some(number);
    }
    let (number, unit) = quantity.split_at(quantity.find(char::is_alphabetic)?);
    let number: f64 = number.parse().ok()?;
    let base: f64 = if unit.ends_with('i') { 1024.0 } else { 1000.0 };
    let exponent = match unit.trim_end_matches('i') {
        // The API server writes a size such as `1.8Gi`, which is no whole number, in thousandths.
        "m" => -1,
        "k" | "K" => 1,
        "M" => 2,
        "G" => 3,
        "T" => 4,
        "P" => 5,
        "E" => 6,
        _ => return None,
    };
    Some(number * base.powi(exponent))
}
