//! From kubectl's errors to the reason that an object could not be read.

use super::listing::{HOME, Key};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Failure {
    pub why: String,
    pub fix: String,
    pub is_final: bool,
}

impl Failure {
    pub fn no_context(cluster: &str) -> Self {
        Self {
            why: format!("no kubectl context is given for the cluster {cluster}"),
            fix: format!("Give --context '{cluster}=KUBE_CONTEXT'."),
            is_final: true,
        }
    }

    pub fn unreachable(cluster: &str, error: &str) -> Self {
        let name = match cluster {
            HOME => "the cluster".into(),
            _ => format!("the cluster {cluster}"),
        };
        Self {
            why: format!("{name} cannot be read: {error}"),
            fix: "Check that kubectl can reach the cluster, and that its credentials are valid."
                .into(),
            is_final: false,
        }
    }

    /// Why an object is not in a reply that has these errors. `None` if it just does not exist.
    pub fn of(key: &Key, cluster: &str, errors: &[String]) -> Option<Self> {
        let mut refusals = errors.iter().filter_map(|error| Refusal::parse(error));
        if let Some(refusal) = refusals.find(|refusal| refusal.is_about(key)) {
            return Some(refusal.failure());
        }
        // The definition of a new kind may be part of the same change, and still to be applied.
        let is_about_one_object = |error: &&String| {
            Refusal::parse(error).is_some() || error.contains("no matches for kind")
        };
        let general = errors.iter().find(|error| !is_about_one_object(error))?;
        Some(Self::unreachable(cluster, general))
    }
}

/// `R "NAME" is forbidden: User "U" cannot get resource "R" in API group "G" in the namespace "N"`
struct Refusal<'a> {
    name: &'a str,
    resource: &'a str,
    group: &'a str,
    /// `None` at the cluster's scope.
    namespace: Option<&'a str>,
}

impl<'a> Refusal<'a> {
    fn parse(error: &'a str) -> Option<Self> {
        let (before, after) = error.split_once("\" is forbidden: ")?;
        let quoted = |label: &str| after.split_once(label)?.1.split('"').next();
        Some(Self {
            name: before.rsplit('"').next()?,
            resource: quoted("resource \"")?,
            group: quoted("API group \"")?,
            namespace: quoted("namespace \""),
        })
    }

    fn is_about(&self, key: &Key) -> bool {
        // A plural starts as its kind does, apart from an ending such as the `y` of `Policy`.
        let kind = key.kind.to_lowercase();
        let is_of_kind = self.resource.starts_with(kind.trim_end_matches('y'));
        // A Namespace counts as being in itself.
        let is_in_place =
            key.namespace.is_empty() || self.namespace.is_none_or(|own| own == key.namespace);
        is_of_kind && is_in_place && self.name == key.name && self.group == key.group
    }

    fn failure(&self) -> Failure {
        let Self {
            resource, group, ..
        } = self;
        let (place, role) = match self.namespace {
            Some(namespace) if *resource != "namespaces" => {
                (format!("in the namespace {namespace}"), "Role")
            }
            _ => ("in the cluster".into(), "ClusterRole"),
        };
        Failure {
            why: format!("kubectl is forbidden to get {resource} {place}"),
            fix: format!(
                "Add to its {role}: {{apiGroups: [\"{group}\"], resources: [{resource}], verbs: [get]}}."
            ),
            is_final: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    const FORBIDDEN: &str = r#"Error from server (Forbidden): certificates.cert-manager.io "tls" is forbidden: User "ci" cannot get resource "certificates" in API group "cert-manager.io" in the namespace "shop""#;
    const UNKNOWN_KIND: &str = r#"resource mapping not found for name: "tls" namespace: "shop" from "f": no matches for kind "Certificate" in version "cert-manager.io/v1""#;

    #[test_case(FORBIDDEN, "shop" => Some(true); "it is forbidden")]
    #[test_case(FORBIDDEN, "blog" => None; "its namesake is forbidden")]
    #[test_case(UNKNOWN_KIND, "shop" => None; "its kind is not installed")]
    #[test_case("error: You must be logged in to the server", "shop" => Some(false); "expired")]
    fn a_failure_is_final(error: &str, namespace: &str) -> Option<bool> {
        let key = Key::new("cert-manager.io", "Certificate", namespace, "tls");
        Failure::of(&key, HOME, &[error.into()]).map(|failure| failure.is_final)
    }
}
