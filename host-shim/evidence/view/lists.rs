//! Takes out of two lists the objects that both have. Their lines are much alike, so a comparison of
//! lines would show a rule that is dropped as parts of two.

use std::collections::HashMap;

use serde_json::Value;

/// Starts the item that stands for the shared ones, and ends in their number.
const SHARED: &str = "\0shared ";

pub fn shared_count(text: &str) -> Option<usize> {
    text.strip_prefix(SHARED)?.parse().ok()
}

pub fn without_shared_items(mut before: Value, mut after: Value) -> [Value; 2] {
    take_out(&mut before, &mut after);
    [before, after]
}

fn take_out(before: &mut Value, after: &mut Value) {
    match (before, after) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, member) in old {
                if let Some(other) = new.get_mut(key) {
                    take_out(member, other);
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.iter().all(Value::is_object) => {
            let (mut only_old, mut only_new) = (not_in(old, new), not_in(new, old));
            let shared = old.len() - only_old.len();
            // If only their order changes, that is what has to be shown.
            if shared == 0 || only_old.is_empty() && only_new.is_empty() {
                return;
            }
            for list in [&mut only_old, &mut only_new] {
                list.push(format!("{SHARED}{shared}").into());
            }
            (*old, *new) = (only_old, only_new);
        }
        _ => {}
    }
}

fn not_in(items: &[Value], others: &[Value]) -> Vec<Value> {
    let mut unmatched: HashMap<&Value, usize> = HashMap::new();
    for other in others {
        *unmatched.entry(other).or_default() += 1;
    }
    let mut left = Vec::new();
    for item in items {
        match unmatched.get_mut(item) {
            Some(count @ 1..) => *count -= 1,
            _ => left.push(item.clone()),
        }
    }
    left
}
