//! An entry's `signed-by`.
//!
//! It is enforced when the component is found. A bundle holds the component itself, and so a check's
//! spec has no need of it.

use anyhow::Result;

use super::file::Entry;
use super::{CheckSpec, ComponentName, Place, PolicyInfo};

#[derive(Clone)]
pub struct Signers {
    /// The entry.
    place: Place,
    /// Relative to the entry's file.
    pub key_files: Vec<String>,
}

impl Signers {
    pub(super) fn of(entry: &Entry, place: &Place) -> Result<Option<Self>> {
        let Some(key_files) = entry.signed_by.clone() else {
            return Ok(None);
        };
        let is_in_a_registry = matches!(
            ComponentName::new(&entry.component),
            ComponentName::Registry(_)
        );
        let fault = if !is_in_a_registry {
            "only an oci:// check has signatures; pin any other with `sha256`"
        } else if key_files.is_empty() {
            "this names no key; add a public key's file, or leave `signed-by` out"
        } else if !key_files.iter().all(|it| is_file_name(it)) {
            "`signed-by` takes the names of files, such as [platform.pub]"
        } else {
            let place = place.clone();
            return Ok(Some(Self { place, key_files }));
        };
        Err(place.error(&["signed-by"], fault))
    }
}

/// People may well write a key's text, or `env://NAME`, since other tools take those.
fn is_file_name(written: &str) -> bool {
    !["", "-"].contains(&written) && !written.contains("-----") && !written.contains("://")
}

impl PolicyInfo {
    /// The files of the keys, one of which must have signed the check. With none, nobody need have.
    pub fn signed_by(&self, check: &CheckSpec) -> &[String] {
        let signers = self.signers.iter().find(|it| it.place == check.place);
        signers.map_or(&[], |signers| &signers.key_files)
    }
}
