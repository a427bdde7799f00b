//! An edit to a template is an edit to every Application that it makes.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, specified};

const SET: &str = "argoproj.io/v1alpha1 ApplicationSet argocd shop";
const CLUSTERS: &str = "clusters: {}";

fn set(generator: &str, name: &str, spec: &str) -> Value {
    let template = format!("metadata: {{name: '{name}'}}, spec: {{{spec}}}");
    specified(
        SET,
        &format!("generators: [{{{generator}}}], template: {{{template}}}"),
    )
}

#[test_case("destination: {namespace: 'a-{{name}}'}", "destination: {namespace: 'b-{{name}}'}"
    => "fail relocated"; "another namespace")]
#[test_case("destination: {server: '{{server}}'}", "destination: {server: '{{ .server }}'}" => "";
    "another syntax")]
#[test_case("source: {path: '{{path}}'}", "source: {path: '{{.path.path}}'}" => "";
    "another syntax for a folder")]
#[test_case("source: {path: a}", "source: {path: b}" => "unproven source-changed"; "another path")]
#[test_case("source: {chart: a}", "source: {chart: a, targetRevision: 2}" => ""; "another version")]
#[test_case("source: {chart: a}", "source: {chart: a, helm: {releaseName: b}}"
    => "fail relocated"; "another release")]
#[test_case("source: {chart: a}", "source: {chart: a, helm: {releaseName: '{{name}}'}}" => "";
    "the default release")]
#[test_case("sources: [{path: '{{a}}'}]", "sources: [{path: '{{ .a }}'}]" => "";
    "another syntax in a list")]
fn its_template(old: &str, new: &str) -> String {
    answer(
        json!({}),
        &[set(CLUSTERS, "{{name}}", old)],
        &[set(CLUSTERS, "{{name}}", new)],
    )
}

#[test_case("b-{{name}}" => "unproven generator-changed"; "changes")]
#[test_case("a-{{ .name }}" => ""; "is respelt")]
fn the_name(new: &str) -> String {
    answer(
        json!({}),
        &[set(CLUSTERS, "a-{{name}}", "")],
        &[set(CLUSTERS, new, "")],
    )
}

fn listing(elements: &str, namespace: &str) -> [Value; 1] {
    let source = "source: {chart: a, targetRevision: '{{v}}'}";
    let spec = format!("destination: {{namespace: '{namespace}'}}, {source}");
    [set(
        &format!("list: {{elements: [{elements}]}}"),
        "{{env}}",
        &spec,
    )]
}

#[test_case("{env: dev, ns: a, v: 2}", "{{ns}}" => ""; "with another version")]
#[test_case("{env: dev, ns: b, v: 1}", "{{ns}}" => "fail relocated"; "with another namespace")]
#[test_case("{env: dev, v: 1}", "a" => ""; "whose namespace moves to the template")]
#[test_case("{env: test, ns: a, v: 1}", "{{ns}}" => "unproven generator-changed";
    "with another name")]
#[test_case("{env: dev, ns: a, v: 1}, {env: test, ns: b, v: 1}", "{{ns}}" => "";
    "beside a new one")]
fn an_element(elements: &str, namespace: &str) -> String {
    answer(
        json!({}),
        &listing("{env: dev, ns: a, v: 1}", "{{ns}}"),
        &listing(elements, namespace),
    )
}

#[test]
fn an_element_is_not_read_through_a_function() {
    let before = listing("{env: dev, ns: a, v: 1}", "{{ .ns | lower }}");
    let after = listing("{env: dev, ns: b, v: 1}", "{{ .ns | lower }}");
    assert_eq!(
        answer(json!({}), &before, &after),
        "unproven generator-changed"
    );
}

#[test_case("spec:\n  destination:\n    namespace: b" => "fail relocated"; "that moves them")]
#[test_case("spec:\n  destination:\n    namespace: {{ .ns }}" => ""; "that repeats the template")]
#[test_case("{{ if .a }}\nspec:\n  destination: {}\n{{ end }}" => "unproven source-changed";
    "that may move them")]
#[test_case("{{ if .a }}\nspec:\n  syncPolicy: {}\n{{ end }}" => ""; "that may sync them")]
fn a_template_patch(patch: &str) -> String {
    let old = set(CLUSTERS, "{{name}}", "destination: {namespace: '{{ns}}'}");
    let mut new = old.clone();
    new["spec"]["templatePatch"] = patch.into();
    answer(json!({}), &[old], &[new])
}

fn has_a_finding(old: &str, new: &str) -> bool {
    let spec = "destination: {namespace: '{{ns}}'}, source: {path: a, targetRevision: '{{v}}'}";
    let before = [set(old, "{{name}}", spec)];
    !answer(json!({}), &before, &[set(new, "{{name}}", spec)]).is_empty()
}

#[test_case("{clusters: {}}, {list: {elements: [{name: a, ns: b}]}}" => true; "a new override")]
#[test_case("{clusters: {}}, {list: {elements: []}}, {clusters: {}}" => true; "a new generator")]
#[test_case("{list: {elements: []}}, {clusters: {}}" => true; "another base")]
#[test_case("{clusters: {}}, {list: {elements: [{name: a, v: 2}]}}" => false; "a new version")]
fn a_merge_is_given(generators: &str) -> bool {
    let merge = |inner: &str| format!("merge: {{mergeKeys: [name], generators: [{inner}]}}");
    has_a_finding(
        &merge("{clusters: {}}, {list: {elements: []}}"),
        &merge(generators),
    )
}

#[test_case("directories: [{path: a}, {path: b}]" => false; "more folders")]
#[test_case("directories: [{path: a, exclude: false}]" => false; "a default")]
#[test_case("directories: [{path: a}], requeueAfterSeconds: 9" => false; "another interval")]
#[test_case("directories: [{path: a}, {path: a, exclude: true}]" => true; "an exclusion")]
#[test_case("directories: [{path: b}]" => true; "another folder")]
fn a_git_generator_is_given(fields: &str) -> bool {
    has_a_finding(
        "git: {directories: [{path: a}]}",
        &format!("git: {{{fields}}}"),
    )
}

#[test_case("selector: {matchLabels: {a: b}}", "" => false; "no selector")]
#[test_case("selector: {matchLabels: {a: b, c: d}}", "selector: {matchLabels: {a: b}}" => false;
    "fewer labels")]
#[test_case("", "selector: {matchLabels: {a: b}}" => true; "a selector")]
#[test_case("selector: {matchLabels: {a: b}}", "selector: {matchLabels: {a: c}}" => true;
    "another label")]
#[test_case("selector: {matchExpressions: [{key: a}]}", "selector: {}" => false; "no expressions")]
#[test_case("selector: {}", "selector: {matchExpressions: [{key: a}]}" => true; "an expression")]
fn a_cluster_generator_is_given(old: &str, new: &str) -> bool {
    has_a_finding(
        &format!("clusters: {{{old}}}"),
        &format!("clusters: {{{new}}}"),
    )
}

#[test_case("{{.values.ns}}" => ""; "and nothing else")]
#[test_case("a-{{.values.v}}" => "unproven generator-changed"; "and the namespace")]
#[test_case("{{ .values | toJson | sha1sum }}" => "unproven generator-changed"; "among all values")]
#[test_case("{{ toJson . }}" => "unproven generator-changed"; "among all parameters")]
fn a_value_gives_the_revision(namespace: &str) -> String {
    let source = "source: {path: a, targetRevision: '{{.values.v}}'}";
    let spec = format!("destination: {{namespace: '{namespace}'}}, {source}");
    let before = [set("clusters: {values: {ns: a, v: 1}}", "{{name}}", &spec)];
    let after = [set("clusters: {values: {ns: a, v: 2}}", "{{name}}", &spec)];
    answer(json!({}), &before, &after)
}

#[test_case("ns: a, v: 2", "" => false; "another version")]
#[test_case("ns: b, v: 1", "" => true; "another namespace")]
#[test_case("ns: a, v: 2", "selector: {matchLabels: {v: '1'}}" => true; "a version that is selected")]
#[test_case("ns: a, v: 2", "selector: {matchExpressions: [{key: v, operator: In, values: ['1']}]}"
    => true; "a version that an expression selects")]
#[test_case("ns: a, v: 2", "selector: {matchExpressions: [{key: ns, operator: In, values: [v]}]}"
    => false; "a version beside an expression")]
fn an_element_of_a_matrix_is_given(element: &str, selector: &str) -> bool {
    let matrix = |element: &str| {
        let list = format!("list: {{elements: [{{{element}}}]}}");
        format!("matrix: {{generators: [{{{CLUSTERS}}}, {{{list}}}]}}, {selector}")
    };
    has_a_finding(&matrix("ns: a, v: 1"), &matrix(element))
}

#[test_case("mergeKeys: [server]" => true; "other keys")]
#[test_case("mergeKeys: [name], template: {spec: {project: a}}" => true; "a template")]
#[test_case("mergeKeys: [name], requeueAfterSeconds: 9" => false; "another interval")]
fn the_same_generators_are_merged_with(fields: &str) -> bool {
    let merge = |fields: &str| format!("merge: {{{fields}, generators: [{{{CLUSTERS}}}]}}");
    has_a_finding(&merge("mergeKeys: [name]"), &merge(fields))
}

#[test_case("{{.values.v}}" => ""; "a revision")]
#[test_case("main" => "unproven generator-changed"; "something else")]
fn a_first_value_gives(revision: &str) -> String {
    let spec = format!("source: {{path: a, targetRevision: '{revision}'}}");
    let before = [set(CLUSTERS, "{{name}}", &spec)];
    let after = [set("clusters: {values: {v: 1}}", "{{name}}", &spec)];
    answer(json!({}), &before, &after)
}
