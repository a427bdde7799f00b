//! Validates an entry's `signed-by`.

use anyhow::Result;

use super::file::Entry;
use super::{CheckSpec, ComponentName, Place};

pub fn key_files(entry: &Entry, place: &Place) -> Result<Vec<String>> {
    let Some(key_files) = entry.signed_by.clone() else {
        return Ok(Vec::new());
    };
    let component = ComponentName::new(&entry.component);
    let fault = if !matches!(component, ComponentName::Registry(_)) {
        "only an oci:// check has signatures; pin any other with `sha256`"
    } else if key_files.is_empty() {
        "this names no key; add a public key's file, or leave `signed-by` out"
    } else if !key_files.iter().all(|it| is_file_name(it)) {
        "`signed-by` takes the names of files, such as [platform.pub]"
    } else {
        return Ok(key_files);
    };
    Err(place.error(&["signed-by"], fault))
}

/// Someone who restates an inherited entry to change a setting does not mean to stop verifying it.
pub fn require_kept(inherited: &CheckSpec, replacement: &CheckSpec) -> Result<()> {
    let is_from_registry = matches!(replacement.component, ComponentName::Registry(_));
    if !is_from_registry || inherited.signed_by.is_empty() || !replacement.signed_by.is_empty() {
        return Ok(());
    }
    let fault = format!(
        "this replaces the entry at {}, which must be signed; give it a `signed-by` too",
        inherited.place.describe()
    );
    Err(replacement.place.error(&[], &fault))
}

/// People may well write a key's text, or `env://NAME`, since other tools take those.
fn is_file_name(written: &str) -> bool {
    !["", "-"].contains(&written) && !written.contains("-----") && !written.contains("://")
}
