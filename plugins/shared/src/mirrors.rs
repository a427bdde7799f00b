//! Attributes that a provider fills from another, as AWS fills `tags_all` from `tags`.
//!
//! One edit to the source shows in a plan as a change to both, so checks treat them as one.

use mergeproof_sdk::{Path, Step};

/// The top-level attribute that a provider copies into this one, if this one is a mirror.
/// Terraform spells the names in snake case, and Pulumi in camel case.
pub fn source_of(attribute: &str) -> Option<&'static str> {
    match attribute {
        "tags_all" | "tagsAll" => Some("tags"),
        "effective_labels" | "effectiveLabels" => Some("labels"),
        "terraform_labels" | "pulumiLabels" => Some("labels"),
        "effective_annotations" => Some("annotations"),
        _ => None,
    }
}

/// The path that a provider copies this one from, or else the path itself.
pub fn unmirrored(path: &[Step]) -> Path {
    let mut path = path.to_vec();
    if let Some(Step::Key(attribute)) = path.first_mut()
        && let Some(source) = source_of(attribute)
    {
        *attribute = source.into();
    }
    path
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    fn path(dotted: &str) -> Path {
        dotted.split('.').map(|key| Step::Key(key.into())).collect()
    }

    #[test_case("tags_all.Owner", "tags.Owner"; "a key of a mirror")]
    #[test_case("pulumiLabels", "labels"; "a whole mirror")]
    #[test_case("effective_labels.team", "labels.team"; "a label")]
    #[test_case("effective_annotations.team", "annotations.team"; "an annotation")]
    #[test_case("tags.Owner", "tags.Owner"; "the source itself")]
    #[test_case("spec.tags_all", "spec.tags_all"; "a nested attribute is no mirror")]
    fn a_path_leads_to_its_source(given: &str, source: &str) {
        assert_eq!(unmirrored(&path(given)), path(source));
    }
}
