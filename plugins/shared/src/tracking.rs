//! Which git repositories a delivery object follows, and which of their files it deploys.

use mergeproof_sdk::ValueExt;
use serde_json::Value;

use crate::listing::{Key, Owner};
use crate::revision::{full_id, in_chart_version, in_flux_revision, repository};

pub struct Tracked {
    /// `host/path`, or for Flux the source object that holds the address.
    pub repository: String,
    /// A branch, a tag or a commit. Empty if the object does not say.
    pub reference: String,
    /// The commit that it is at, if it names one.
    pub commit: Option<String>,
    /// Folders and files. The empty path is the whole repository.
    pub paths: Vec<String>,
    /// Whether it takes a change only when a chart's version changes too.
    pub goes_by_version: bool,
}

impl Tracked {
    pub fn of(object: &Value) -> Vec<Self> {
        match Key::of(object).owner() {
            Some(Owner::Application) => of_application(object),
            Some(Owner::Kustomization) => vec![of_kustomization(object)],
            Some(Owner::HelmRelease) => of_release(object).into_iter().collect(),
            Some(Owner::Stage) => of_stage(object),
            Some(Owner::ApplicationSet) | None => Vec::new(),
        }
    }

    /// Whether it follows a commit or a version, which no merge moves.
    pub fn is_pinned(&self) -> bool {
        let reference = &self.reference;
        let version = reference.trim_start_matches(['v', '>', '=', '^', '~']);
        let is_version =
            version.starts_with(|first: char| first.is_ascii_digit()) && version.contains('.');
        let is_at_reference = reference.len() >= 7
            && self
                .commit
                .as_ref()
                .is_some_and(|commit| commit.starts_with(reference));
        is_version || is_at_reference || reference.starts_with("refs/tags/")
    }

    /// `HEAD` is the default branch, whose name the objects do not give.
    pub fn may_share_branch_with(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|tracked| tracked.reference.trim_start_matches("refs/heads/"));
        let may_be_default = |branch| ["", "HEAD", "main", "master"].contains(&branch);
        own == other || may_be_default(own) && may_be_default(other)
    }
}

fn of_application(application: &Value) -> Vec<Tracked> {
    let spec = &application["spec"];
    let status = &application["status"];
    let mut sources: Vec<(&Value, &str)> = Vec::new();
    if spec.has("sourceHydrator") {
        let dry_commit = status.text("sourceHydrator.lastSuccessfulOperation.drySHA");
        sources.push((spec.at("sourceHydrator.drySource"), dry_commit));
    } else if spec.has("sources") {
        for (position, source) in spec.list("sources").iter().enumerate() {
            sources.push((source, status.text(&format!("sync.revisions.{position}"))));
        }
    } else {
        sources.push((&spec["source"], status.text("sync.revision")));
    }

    let mut tracked = Vec::new();
    for (source, revision) in sources {
        let url = source.text("repoURL");
        if !source.has("chart") && !url.is_empty() && !url.starts_with("oci://") {
            tracked.push(Tracked {
                repository: repository(url),
                reference: source.text("targetRevision").into(),
                commit: full_id(revision).map(String::from),
                paths: paths_of_source(source, spec.list("sources")),
                goes_by_version: false,
            });
        }
    }
    tracked
}

/// Its folder, its own values files, and those that other sources take from it as `$ref/FILE`.
fn paths_of_source(source: &Value, all: &[Value]) -> Vec<String> {
    let folder = source.text("path");
    let mut paths = Vec::new();
    if !folder.is_empty() || !source.has("ref") {
        paths.push(join("", folder));
    }
    let own_files = values_files(source).filter(|file| !file.starts_with('$'));
    paths.extend(own_files.map(|file| join(folder, file)));
    let prefix = format!("${}/", source.text("ref"));
    let lent_files = all
        .iter()
        .flat_map(values_files)
        .filter_map(|file| file.strip_prefix(&prefix));
    paths.extend(lent_files.map(|file| join("", file)));
    paths
}

fn values_files(source: &Value) -> impl Iterator<Item = &str> {
    source
        .list("helm.valueFiles")
        .iter()
        .filter_map(Value::as_str)
}

fn of_kustomization(kustomization: &Value) -> Tracked {
    let applied = kustomization.text("status.lastAppliedRevision");
    // The path in an OCI artifact need not be the path in the repository that it was built from.
    let (revision, path) = match in_flux_revision(applied) {
        Some(_) => (applied, kustomization.text("spec.path")),
        None => (kustomization.text("status.lastAppliedOriginRevision"), ""),
    };
    let commit = in_flux_revision(revision);
    let branch = revision.rsplit_once('@').or(revision.rsplit_once('/'));
    let reference = branch.map(|(branch, _)| branch).or(commit);
    Tracked {
        repository: flux_source(kustomization, kustomization.at("spec.sourceRef")),
        reference: reference.unwrap_or_default().into(),
        commit: commit.map(String::from),
        paths: vec![join("", path)],
        goes_by_version: false,
    }
}

fn of_release(release: &Value) -> Option<Tracked> {
    let chart = release.at("spec.chart.spec");
    if chart.text("sourceRef.kind") != "GitRepository" {
        return None;
    }
    let version = match release.text("status.history.0.chartVersion") {
        "" => release.text("status.lastAppliedRevision"),
        version => version,
    };
    let files = chart.list("valuesFiles").iter().filter_map(Value::as_str);
    Some(Tracked {
        repository: flux_source(release, &chart["sourceRef"]),
        reference: String::new(),
        goes_by_version: chart.text("reconcileStrategy") != "Revision",
        commit: in_chart_version(version).map(String::from),
        paths: files
            .chain([chart.text("chart")])
            .map(|path| join("", path))
            .collect(),
    })
}

fn flux_source(object: &Value, source: &Value) -> String {
    let namespace = match source.text("namespace") {
        "" => object.text("metadata.namespace"),
        namespace => namespace,
    };
    format!(
        "{}/{namespace}/{}",
        source.text("kind"),
        source.text("name")
    )
}

/// A git generator polls by itself, and reports no revision.
pub fn generator_gap(subject: &str, set: &Value) -> Option<String> {
    let reads_git = set.at("spec.generators").to_string().contains("\"git\":");
    reads_git.then(|| format!("{subject} does not say which commit its git generator read, so an Application that the commit adds may be missing"))
}

/// Each piece of the Freight that a Stage holds now.
pub fn current_freight(stage: &Value) -> impl Iterator<Item = &Value> {
    let items = stage.at("status.freightHistory.0.items").as_object();
    items.into_iter().flat_map(|items| items.values())
}

fn of_stage(stage: &Value) -> Vec<Tracked> {
    let commits = current_freight(stage).flat_map(|freight| freight.list("commits"));
    let tracked = commits.map(|commit| Tracked {
        repository: repository(commit.text("repoURL")),
        reference: commit.text("branch").into(),
        commit: full_id(commit.text("id")).map(String::from),
        paths: vec![String::new()],
        goes_by_version: false,
    });
    tracked.collect()
}

/// The path from the repository's root. It ends before any step that holds a wildcard.
fn join(folder: &str, path: &str) -> String {
    let folder = if path.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ if step.contains('*') => break,
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use test_case::test_case;

    use super::Tracked;

    #[test_case(json!([{"repoURL": "u", "path": "./apps/web/"}]) => vec!["apps/web"]; "a folder")]
    #[test_case(json!([{"repoURL": "u", "path": "."}]) => vec![""]; "the root")]
    #[test_case(
        json!([{"repoURL": "u", "path": "charts/web", "helm": {"valueFiles": ["../../env/a.yaml", "/b.yaml"]}}])
        => vec!["charts/web", "env/a.yaml", "b.yaml"]; "values outside the chart"
    )]
    #[test_case(
        json!([{"repoURL": "c", "chart": "web", "helm": {"valueFiles": ["$v/env/a.yaml"]}}, {"repoURL": "u", "ref": "v"}])
        => vec!["env/a.yaml"]; "values from another source"
    )]
    #[test_case(json!([{"repoURL": "u"}]) => vec![""]; "no folder")]
    #[test_case(json!([{"repoURL": "u", "path": "web", "ref": "v"}]) => vec!["web"]; "a folder that is lent too")]
    #[test_case(
        json!([{"repoURL": "u", "path": "web", "helm": {"valueFiles": ["/env/*.yaml"]}}])
        => vec!["web", "env"]; "a wildcard"
    )]
    fn the_deployed_paths(sources: Value) -> Vec<String> {
        let application = json!({"spec": {"sources": sources, "destination": {}}});
        Tracked::of(&application).remove(0).paths
    }

    const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

    #[test_case("v1.2.0" => true; "a version")]
    #[test_case("0123456" => true; "the commit")]
    #[test_case("production" => false; "a long name")]
    #[test_case("release.eu" => false; "a name with a dot")]
    #[test_case("012" => false; "a short name that starts like the commit")]
    fn a_reference_is_pinned(reference: &str) -> bool {
        let application = json!({
            "spec": {"source": {"repoURL": "u", "targetRevision": reference}},
            "status": {"sync": {"revision": COMMIT}},
        });
        Tracked::of(&application)[0].is_pinned()
    }

    #[test_case("" => "GitRepository/own/shop"; "its own")]
    #[test_case("flux" => "GitRepository/flux/shop"; "another")]
    fn the_source_of_a_kustomization_is_in_a_namespace(namespace: &str) -> String {
        let kustomization = json!({
            "apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization",
            "metadata": {"namespace": "own"},
            "spec": {"sourceRef": {"kind": "GitRepository", "name": "shop", "namespace": namespace}},
        });
        Tracked::of(&kustomization).remove(0).repository
    }

    #[test]
    fn a_stage_is_at_the_commit_of_its_freight() {
        let freight = json!({"commits": [{"repoURL": "u", "id": COMMIT}]});
        let stage = json!({
            "apiVersion": "kargo.akuity.io/v1alpha1", "kind": "Stage",
            "status": {"freightHistory": [{"items": {"Warehouse/shop": freight}}]},
        });
        assert_eq!(Tracked::of(&stage)[0].commit.as_deref(), Some(COMMIT));
    }

    #[test_case("git" => true)]
    #[test_case("list" => false)]
    fn a_generator_leaves_a_gap(kind: &str) -> bool {
        let set = json!({"spec": {"generators": [{"matrix": {"generators": [{kind: {}}]}}]}});
        super::generator_gap("it", &set).is_some()
    }
}
