//! The settings, which say what may differ between two plans of one change.

use shared::comparison::Ignored;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub ignore: Ignored,
}
