//! Which edits to an Application make Argo CD prune.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, editing, specified, with_spec, written};

const APPLICATION: &str = "argoproj.io/v1alpha1 Application argocd shop";
const GIT: &str = "repoURL: 'https://git.example/shop/deploy', path: apps";
const CHART: &str = "repoURL: 'https://charts.example', chart: redis";

#[test_case("server: 'https://a'", "server: 'https://b'" => "fail relocated"; "another address")]
#[test_case("server: 'https://a'", "server: 'https://a/'" => ""; "the same address")]
#[test_case("name: a", "name: b" => "fail relocated"; "another name")]
#[test_case("server: 'https://a'", "name: a" => "unproven relocated"; "a name for an address")]
#[test_case("server: 'https://kubernetes.default.svc'", "name: in-cluster" => "";
    "its own by name")]
fn its_cluster(old: &str, new: &str) -> String {
    editing(
        APPLICATION,
        &format!("destination: {{{old}}}"),
        &format!("destination: {{{new}}}"),
    )
}

fn changing_source(old: &str, new: &str) -> String {
    let spec = |source: &str| format!("destination: {{namespace: shop}}, source: {{{source}}}");
    editing(APPLICATION, &spec(old), &spec(new))
}

#[test_case(GIT, "repoURL: 'git@git.example:Shop/deploy.git', path: ./apps/" => ""; "respelt")]
#[test_case(GIT, "repoURL: 'https://git.example/shop/deploy', path: b"
    => "unproven source-changed"; "another path")]
#[test_case(GIT, "repoURL: 'https://git.example/shop/b', path: apps" => "unproven source-changed";
    "another repository")]
#[test_case(CHART, "repoURL: 'https://charts.example', chart: valkey"
    => "unproven source-changed"; "another chart")]
#[test_case(CHART, "repoURL: 'oci://mirror.example/redis', path: ." => "warn source-changed";
    "a mirror")]
#[test_case(CHART, "repoURL: 'https://charts.example', chart: hush" => "unproven masked";
    "a masked chart")]
fn its_source(old: &str, new: &str) -> String {
    changing_source(old, new)
}

#[test_case("targetRevision: v1", "targetRevision: v2" => ""; "another revision")]
#[test_case("helm: {valueFiles: [a, b]}", "helm: {valueFiles: [a]}" => "warn source-changed";
    "fewer files of values")]
#[test_case("helm: {valueFiles: [a]}", "helm: {valueFiles: [./a, b]}" => ""; "more files of values")]
#[test_case("plugin: {name: a}", "plugin: {name: b}" => "warn source-changed"; "another plugin")]
#[test_case("plugin: {name: a}", "plugin: {name: a, env: []}" => ""; "the same plugin")]
#[test_case("directory: {recurse: true}", "" => "unproven source-changed"; "no recursion")]
#[test_case("directory: {recurse: 'false'}", "directory: {recurse: true}" => ""; "recursion")]
#[test_case("", "directory: {exclude: db.yaml}" => "unproven source-changed"; "more excluded")]
#[test_case("directory: {exclude: '{a,b}'}", "directory: {exclude: a}" => ""; "less excluded")]
#[test_case("", "directory: {include: web.yaml}" => "unproven source-changed"; "less included")]
#[test_case("directory: {include: a}", "directory: {include: '{a,b}'}" => ""; "more included")]
#[test_case("directory: {include: a}", "" => ""; "all included")]
#[test_case("", "kustomize: {namePrefix: a-}" => "fail relocated"; "a prefix")]
#[test_case("", "kustomize: {nameSuffix: -a}" => "fail relocated"; "a suffix")]
#[test_case("", "kustomize: {namespace: other}" => "fail relocated"; "a namespace")]
#[test_case("", "kustomize: {namespace: shop, images: [a]}" => ""; "its own namespace")]
#[test_case("kustomize: {components: [a]}", "" => "unproven source-changed"; "fewer components")]
#[test_case("", "kustomize: {components: [a]}" => ""; "more components")]
#[test_case("", "kustomize: {patches: [{patch: '$patch: delete'}]}" => "unproven source-changed";
    "a patch")]
#[test_case("", "helm: {releaseName: other}" => "fail relocated"; "another release")]
#[test_case("", "helm: {releaseName: shop}" => ""; "the default release")]
#[test_case("", "helm: {namespace: other}" => "fail relocated"; "a namespace for helm")]
#[test_case("", "helm: {skipCrds: true}" => "unproven source-changed"; "no crds")]
#[test_case("", "helm: {skipCrds: 'false'}" => ""; "crds")]
#[test_case("", "helm: {parameters: [{name: fullnameOverride, value: a}]}"
    => "unproven source-changed"; "a name as a parameter")]
#[test_case("helm: {values: 'nameOverride: a'}", "helm: {valuesObject: {nameOverride: a}}" => "";
    "a name that is moved")]
#[test_case("directory: {recurse: 'false'}", "" => ""; "the default recursion")]
#[test_case("directory: {recurse: true}", "directory: {recurse: 'true'}" => "";
    "recursion in quotes")]
#[test_case("directory: {exclude: a}", "" => ""; "nothing excluded")]
#[test_case("directory: {include: '{a,b}/{c,d}'}", "directory: {include: '{d,b}/{c,a}'}"
    => "unproven source-changed"; "other folders included")]
fn its_tool(old: &str, new: &str) -> String {
    changing_source(&format!("{GIT}, {old}"), &format!("{GIT}, {new}"))
}

const TEMPLATED: &str = "{{- if .big }}\nreplicas: 3\n{{- end }}\npersistence:\n  enabled: true";

#[test_case("fullnameOverride: a", "fullnameOverride: b" => "unproven source-changed"; "a name")]
#[test_case("fullnameOverride: a", "# Ours\nfullnameOverride: 'a'\nb: 1" => ""; "the same name")]
#[test_case("token: a", "token: hush" => ""; "a secret")]
#[test_case("a: 1", "hush" => "unproven masked"; "masked")]
#[test_case("a: 1\na: 1", "a: 1\na: 1\nnameOverride: b" => "unproven source-changed"; "malformed")]
#[test_case(TEMPLATED, &TEMPLATED.replace("true", "false") => "unproven source-changed";
    "templated")]
#[test_case(TEMPLATED, &TEMPLATED.replace('3', "4") => ""; "templated and harmless")]
#[test_case(TEMPLATED, &TEMPLATED.replace("big", "small") => "unproven source-changed";
    "under another condition")]
fn its_values_as_text(old: &str, new: &str) -> String {
    let side = |values: &str| {
        let source = json!({"repoURL": "a", "chart": "redis", "helm": {"values": values}});
        [with_spec(APPLICATION, json!({"source": source}))]
    };
    answer(json!({}), &side(old), &side(new))
}

const LENDER: &str = "repoURL: 'https://git.example/values', ref: values";

#[test_case(&[GIT, CHART], &[GIT] => "unproven source-changed"; "one fewer")]
#[test_case(&[GIT, GIT], &[GIT] => "unproven source-changed"; "one of two alike")]
#[test_case(&[GIT], &[CHART, GIT] => ""; "one more")]
#[test_case(&[GIT, CHART], &[CHART, GIT] => ""; "in another order")]
#[test_case(&[CHART, LENDER], &[CHART] => ""; "without one that only lends files")]
#[test_case(&[CHART, "repoURL: 'https://git.example/b'"], &[CHART] => "unproven source-changed";
    "without the top of a repository")]
fn its_sources(old: &[&str], new: &[&str]) -> String {
    let spec = |sources: &[&str]| format!("sources: [{{{}}}]", sources.join("}, {"));
    editing(APPLICATION, &spec(old), &spec(new))
}

#[test_case(&format!("sources: [{{{GIT}}}]") => ""; "a list")]
#[test_case(&format!("sourceHydrator: {{drySource: {{{GIT}}}}}") => ""; "a hydrator")]
#[test_case(&format!("source: {{{GIT}}}, sources: [{{{CHART}}}]") => "unproven source-changed";
    "an overridden field")]
fn its_source_moves_to(new: &str) -> String {
    editing(APPLICATION, &format!("source: {{{GIT}}}"), new)
}

#[test_case("automated: {prune: true}" => "unproven source-changed"; "that prunes")]
#[test_case("" => "unproven source-changed"; "that is manual")]
#[test_case("automated: {}" => "warn source-changed"; "that does not prune")]
#[test_case("syncOptions: [Prune=false]" => "warn source-changed"; "that guards everything")]
fn a_sync_policy(policy: &str) -> String {
    let spec = |source: &str| format!("syncPolicy: {{{policy}}}, source: {{{source}}}");
    editing(APPLICATION, &spec(GIT), &spec(CHART))
}

#[test_case("shop" => "pass source-changed"; "its own")]
#[test_case("other" => "unproven source-changed"; "those of another")]
fn the_manifests_hold_tracked_objects(application: &str) -> String {
    let side = |source: &str| -> [Value; 2] {
        let tracked = format!(
            "annotations: {{argocd.argoproj.io/tracking-id: '{application}:/Service:n/s'}}"
        );
        [
            specified(APPLICATION, &format!("source: {{{source}}}")),
            written("v1 Service n s", &tracked),
        ]
    };
    answer(json!({}), &side(GIT), &side(CHART))
}

#[test_case("{prune: true}", "shop" => "fail relocated, pass source-changed"; "is shown")]
#[test_case("{}", "other" => "fail relocated, warn source-changed"; "is not pruned")]
fn a_move_fails_even_if_what_it_deploys(automated: &str, tracked_by: &str) -> String {
    let side = |namespace: &str, source: &str| -> [Value; 2] {
        let spec = format!(
            "syncPolicy: {{automated: {automated}}}, destination: {{namespace: {namespace}}}, \
             source: {{{source}}}"
        );
        let tracked = format!("annotations: {{argocd.argoproj.io/tracking-id: '{tracked_by}:a'}}");
        [
            specified(APPLICATION, &spec),
            written("v1 Service n s", &tracked),
        ]
    };
    answer(json!({}), &side("a", GIT), &side("b", CHART))
}
