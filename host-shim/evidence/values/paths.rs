//! Paths into a resource's values, and where two values differ.
//!
//! The SDK's test double and the built-in checks compile this file too, so
//! it imports nothing else of the host.

use serde_json::Value;

use super::{Path, Step};

/// The deepest paths at which two values differ. A missing key is the same as a null one.
pub fn differences(before: &Value, after: &Value) -> Vec<Path> {
    let mut found = Vec::new();
    add_differences(before, after, &mut Path::new(), &mut found);
    found
}

fn add_differences(before: &Value, after: &Value, path: &mut Path, found: &mut Vec<Path>) {
    if before == after {
        return;
    }
    if let (Value::Array(old), Value::Array(new)) = (before, after)
        && old.len() == new.len()
    {
        for (index, (old, new)) in (0..).zip(old.iter().zip(new)) {
            path.push(Step::Index(index));
            add_differences(old, new, path, found);
            path.pop();
        }
        return;
    }

    let are_maps = is_map_or_null(before) && is_map_or_null(after);
    let added = keys(after).filter(|key| before.get(key).is_none());
    let all_keys: Vec<&String> = keys(before).chain(added).collect();
    if !are_maps || all_keys.is_empty() {
        found.push(path.clone());
        return;
    }
    for key in all_keys {
        if before[key] != after[key] {
            path.push(Step::Key(key.clone()));
            add_differences(&before[key], &after[key], path, found);
            path.pop();
        }
    }
}

fn is_map_or_null(value: &Value) -> bool {
    value.is_object() || value.is_null()
}

fn keys(value: &Value) -> impl Iterator<Item = &String> {
    value.as_object().into_iter().flat_map(|map| map.keys())
}

/// Those of the paths at which the value has something other than null.
pub fn with_a_value(value: &Value, paths: &[Path]) -> Vec<Path> {
    let mut found = Vec::new();
    for path in paths {
        if !value_at(value, path).is_null() {
            found.push(path.clone());
        }
    }
    found
}

/// Sorted, and without any path that lies below another.
pub fn outermost(mut paths: Vec<Path>) -> Vec<Path> {
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// Cuts a path where it enters a marked value. `marks` come from [`outermost`].
pub fn stop_at_mark(path: &mut Path, marks: &[Path]) {
    let nearest = marks[..marks.partition_point(|mark| mark <= path)].last();
    if let Some(mark) = nearest
        && path.starts_with(mark)
    {
        path.truncate(mark.len());
    }
}

/// Null if there is nothing at the path.
pub fn value_at<'a>(value: &'a Value, path: &[Step]) -> &'a Value {
    path.iter().fold(value, |inner, step| match step {
        Step::Key(key) => &inner[key],
        Step::Index(index) => &inner[*index as usize],
    })
}

pub fn value_at_mut<'a>(value: &'a mut Value, path: &[Step]) -> Option<&'a mut Value> {
    let mut current = value;
    for step in path {
        current = match step {
            Step::Key(key) => current.get_mut(key)?,
            Step::Index(index) => current.get_mut(*index as usize)?,
        };
    }
    Some(current)
}

/// Calls `visit` for the value and then for all that it holds, unless `visit` returns false.
pub fn walk(value: &mut Value, visit: &mut impl FnMut(&mut Value, &Path) -> bool) {
    walk_from(value, &mut Path::new(), visit);
}

fn walk_from(
    value: &mut Value,
    path: &mut Path,
    visit: &mut impl FnMut(&mut Value, &Path) -> bool,
) {
    if !visit(value, path) {
        return;
    }
    match value {
        Value::Array(items) => {
            for (index, item) in (0..).zip(items) {
                path.push(Step::Index(index));
                walk_from(item, path, visit);
                path.pop();
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                path.push(Step::Key(key.clone()));
                walk_from(member, path, visit);
                path.pop();
            }
        }
        _ => {}
    }
}

/// Where a Kubernetes Secret keeps its values. Any other value has no such places.
pub fn secret_data(value: &Value) -> Vec<Path> {
    // kubectl and kapp keep a whole copy of what was applied.
    const COPIES: [&str; 2] = [
        "kubectl.kubernetes.io/last-applied-configuration",
        "kapp.k14s.io/original",
    ];

    let mut paths = Vec::new();
    if value["kind"] != "Secret" {
        return paths;
    }
    for field in ["data", "stringData"] {
        match &value[field] {
            Value::Object(data) => paths.extend(data.keys().map(|key| of_keys(&[field, key]))),
            Value::Null => {}
            _ => paths.push(of_keys(&[field])),
        }
    }
    for copy in COPIES {
        if value["metadata"]["annotations"].get(copy).is_some() {
            paths.push(of_keys(&["metadata", "annotations", copy]));
        }
    }
    paths
}

pub fn of_keys(keys: &[&str]) -> Path {
    keys.iter().map(|key| Step::Key((*key).into())).collect()
}
