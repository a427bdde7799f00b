//! The parts of a SARIF log that the check reads, under the standard's names.
//!
//! Words such as a level stay strings, so that an unknown one spoils one result and not the file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Log {
    #[serde(default)]
    pub runs: Vec<Run>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub tool: Tool,
    /// `None` if the tool did not get as far as its analysis.
    pub results: Option<Vec<Result>>,
    #[serde(default)]
    pub invocations: Vec<Invocation>,
    #[serde(default)]
    pub artifacts: Vec<Artifact>,
    #[serde(default)]
    pub logical_locations: Vec<LogicalLocation>,
    #[serde(default)]
    pub original_uri_base_ids: BTreeMap<String, ArtifactLocation>,
    #[serde(default)]
    pub version_control_provenance: Vec<Repository>,
    #[serde(default)]
    pub external_property_file_references: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
pub struct Tool {
    pub driver: Component,
    #[serde(default)]
    pub extensions: Vec<Component>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Component {
    pub name: String,
    pub guid: Option<String>,
    #[serde(default)]
    pub rules: Vec<Descriptor>,
    #[serde(default)]
    pub notifications: Vec<Descriptor>,
    #[serde(default)]
    pub global_message_strings: BTreeMap<String, Message>,
}

/// A rule, or a kind of notification.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Descriptor {
    pub id: String,
    pub guid: Option<String>,
    pub short_description: Message,
    pub message_strings: BTreeMap<String, Message>,
    pub default_configuration: Configuration,
    pub help: Message,
    pub help_uri: Option<String>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Configuration {
    pub enabled: Option<bool>,
    pub level: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Properties {
    /// GitHub's score from 0 to 10, as a string or a number.
    #[serde(rename = "security-severity")]
    pub security_severity: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reference {
    pub id: Option<String>,
    pub index: Index,
    pub guid: Option<String>,
    pub tool_component: ComponentReference,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct ComponentReference {
    pub index: Index,
    pub guid: Option<String>,
}

/// A position in a list. The standard writes -1 for none.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Index(Option<i64>);

impl Index {
    pub fn get(self) -> Option<usize> {
        usize::try_from(self.0?).ok()
    }

    pub fn or(self, other: Self) -> Self {
        if self.get().is_some() { self } else { other }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Invocation {
    pub execution_successful: Option<bool>,
    pub exit_code_description: Option<String>,
    pub exit_signal_name: Option<String>,
    pub process_start_failure_message: Option<String>,
    pub tool_execution_notifications: Vec<Notification>,
    pub tool_configuration_notifications: Vec<Notification>,
    pub rule_configuration_overrides: Vec<Override>,
    pub notification_configuration_overrides: Vec<Override>,
    pub working_directory: Option<ArtifactLocation>,
}

#[derive(Deserialize)]
pub struct Override {
    pub descriptor: Reference,
    pub configuration: Configuration,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Notification {
    pub descriptor: Reference,
    pub level: Option<String>,
    pub message: Message,
    pub locations: Vec<Location>,
    pub exception: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Result {
    pub rule_id: Option<String>,
    pub rule_index: Index,
    pub rule: Reference,
    pub kind: Option<String>,
    pub level: Option<String>,
    pub message: Message,
    pub locations: Vec<Location>,
    pub analysis_target: Option<ArtifactLocation>,
    pub suppressions: Vec<Suppression>,
    pub baseline_state: Option<String>,
    pub provenance: Provenance,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Provenance {
    pub invocation_index: Index,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    pub text: Option<String>,
    pub id: Option<String>,
    pub arguments: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Suppression {
    pub kind: Option<String>,
    pub status: Option<String>,
    pub justification: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Location {
    pub physical_location: PhysicalLocation,
    pub logical_locations: Vec<LogicalLocation>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PhysicalLocation {
    pub artifact_location: ArtifactLocation,
    pub region: Region,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ArtifactLocation {
    pub uri: Option<String>,
    pub uri_base_id: Option<String>,
    pub index: Index,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Region {
    /// Some tools write 0 or -1 for none.
    pub start_line: Option<i64>,
    pub snippet: Message,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LogicalLocation {
    pub fully_qualified_name: Option<String>,
    pub name: Option<String>,
    pub index: Index,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Artifact {
    pub location: ArtifactLocation,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Repository {
    pub revision_id: Option<String>,
    pub mapped_to: Option<ArtifactLocation>,
}
