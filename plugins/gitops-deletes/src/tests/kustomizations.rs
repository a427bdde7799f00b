//! Which edits to a Kustomization, or to its source, make Flux prune.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, editing, specified, with_spec, written};

const KUSTOMIZATION: &str = "kustomize.toolkit.fluxcd.io/v1 Kustomization flux shop";
const LABELS: &str = "labels: {kustomize.toolkit.fluxcd.io/name: shop, \
                      kustomize.toolkit.fluxcd.io/namespace: flux}";

fn pruning(spec: &str) -> Value {
    specified(KUSTOMIZATION, &format!("prune: true, {spec}"))
}

#[test_case("path: a", "path: b" => "unproven source-changed"; "another path")]
#[test_case("path: a", "path: ./a/" => ""; "the same path")]
#[test_case("", "path: ./" => ""; "the default path")]
#[test_case("path: a", "path: hush" => "unproven masked"; "a masked path")]
#[test_case("components: [a, b]", "components: [a]" => "unproven source-changed";
    "fewer components")]
#[test_case("components: [a]", "components: [b, ./a]" => ""; "more components")]
#[test_case("", "namePrefix: a-" => "fail relocated"; "a prefix")]
#[test_case("nameSuffix: -a", "" => "fail relocated"; "no suffix")]
#[test_case("", "namePrefix: ''" => ""; "an empty prefix")]
#[test_case("targetNamespace: a", "targetNamespace: b" => "fail relocated"; "another namespace")]
#[test_case("", "kubeConfig: {configMapRef: {name: a}}" => "fail relocated"; "another cluster")]
#[test_case("sourceRef: {name: a}", "sourceRef: {name: b}" => "unproven source-changed";
    "another source")]
#[test_case("sourceRef: {name: a}", "sourceRef: {name: a, namespace: flux}" => "";
    "the same source")]
#[test_case("", "force: true" => "warn unprotected"; "force")]
#[test_case("", "force: 'false'" => ""; "no force")]
#[test_case("interval: 1m", "interval: 1h" => ""; "another interval")]
#[test_case("", "commonMetadata: {annotations: {kustomize.toolkit.fluxcd.io/force: Enabled}}"
    => "warn unprotected"; "force on every object")]
#[test_case("", "commonMetadata: {labels: {kustomize.toolkit.fluxcd.io/force: disabled}}" => "";
    "force on no object")]
#[test_case("path: a/b", "path: a/c/../b" => ""; "a path through another folder")]
#[test_case("components: [../../a]", "components: [a]" => "unproven source-changed";
    "a component that was further up")]
fn an_edit(old: &str, new: &str) -> String {
    answer(json!({}), &[pruning(old)], &[pruning(new)])
}

#[test_case("prune: false" => "warn source-changed"; "that does not prune")]
#[test_case("interval: 1h" => "unproven source-changed"; "that does not say")]
fn another_path_for_one(spec: &str) -> String {
    editing(
        KUSTOMIZATION,
        &format!("{spec}, path: a"),
        &format!("{spec}, path: b"),
    )
}

fn patched(patches: &[&str], force: bool) -> Value {
    let target = json!({"kind": "PersistentVolumeClaim"});
    let patches: Vec<Value> = patches
        .iter()
        .map(|patch| json!({"patch": patch, "target": target}))
        .collect();
    with_spec(
        KUSTOMIZATION,
        json!({"prune": true, "force": force, "patches": patches}),
    )
}

const DELETE: &str = "$patch: delete\nkind: PersistentVolumeClaim\nmetadata:\n  name: data";
const RENAME: &str = "- op: replace\n  path: /metadata/name\n  value: b";
const RECLASS: &str = "spec:\n  storageClassName: fast";

#[test_case(&[], &[DELETE] => "unproven source-changed"; "that deletes")]
#[test_case(&[DELETE], &[] => ""; "that no longer deletes")]
#[test_case(&[DELETE], &[r#"{"$patch": "delete"}"#] => ""; "that is reformatted")]
#[test_case(&[], &["spec:\n  env:\n  - name: a\n    $patch: delete"] => ""; "that deletes an item")]
#[test_case(&[], &[RENAME] => "unproven source-changed"; "that renames")]
#[test_case(&[RENAME], &[] => "unproven source-changed"; "that no longer renames")]
#[test_case(&[], &["- {op: add, path: /metadata/labels/a, value: b}"] => ""; "that labels")]
#[test_case(&[], &["spec:\n  path: other"] => "unproven source-changed"; "that redirects an owner")]
#[test_case(&[], &["- {op: replace, path: /spec/destination, value: {namespace: b}}"]
    => "unproven source-changed"; "that redirects an owner by a whole block")]
#[test_case(&[], &["- {op: add, path: /spec/chart/spec, value: {version: 2}}"] => "";
    "whose block does not redirect it")]
#[test_case(&[RENAME], &["- {op: replace, path: /metadata, value: {name: b}}"] => "";
    "that gives the same name in a block")]
#[test_case(&[], &["hush"] => "unproven masked"; "that is masked")]
#[test_case(&[], &["spec:\n  token: hush"] => ""; "that holds a secret")]
#[test_case(&[], &["$patch: delete\n\tbroken: ["] => "unproven source-changed";
    "that is malformed")]
#[test_case(&[], &["- {op: remove, path: /spec/components/0}"] => "unproven source-changed";
    "that takes a component from an owner")]
#[test_case(&[], &["- {op: add, path: /spec/components/-, value: a}"] => ""; "that gives it one")]
#[test_case(&[], &["- {op: remove, path: /spec/replicas}"] => ""; "that removes a field")]
#[test_case(&[], &["- {op: remove, path: /spec/source}"] => "unproven source-changed";
    "that removes an owner's source")]
fn a_patch(old: &[&str], new: &[&str]) -> String {
    answer(json!({}), &[patched(old, false)], &[patched(new, false)])
}

#[test_case("{patch: '$patch: delete', target: {name: @}}"; "by a selector")]
#[test_case("{patch: '{$patch: delete, metadata: {name: @}}'}"; "by name")]
fn a_patch_must_not_delete_another_object(patch: &str) {
    let deleting = |names: &[&str]| {
        let patches: Vec<String> = names.iter().map(|it| patch.replace('@', it)).collect();
        [pruning(&format!("patches: [{}]", patches.join(", ")))]
    };
    let one = deleting(&["a"]);
    let two = deleting(&["a", "b"]);
    assert_eq!(answer(json!({}), &one, &two), "unproven source-changed");
    assert_eq!(answer(json!({}), &two, &one), "");
}

#[test_case(true => "unproven recreated"; "with force")]
#[test_case(false => ""; "without force")]
fn a_patch_to_an_immutable_field(force: bool) -> String {
    answer(
        json!({}),
        &[patched(&[], force)],
        &[patched(&[RECLASS], force)],
    )
}

fn repository(name: &str, spec: &str) -> Value {
    specified(
        &format!("source.toolkit.fluxcd.io/v1 GitRepository flux {name}"),
        spec,
    )
}

#[test_case("ssh://git@git.example/shop/deploy.git" => ""; "of the same repository")]
#[test_case("https://git.example/shop/other" => "unproven source-changed"; "of another")]
fn a_second_source(url: &str) -> String {
    let side = |name: &str| {
        [
            pruning(&format!("sourceRef: {{kind: GitRepository, name: {name}}}")),
            repository("a", "url: 'https://git.example/shop/deploy'"),
            repository("b", &format!("url: '{url}'")),
        ]
    };
    answer(json!({}), &side("a"), &side("b"))
}

#[test_case(
    "GitRepository", "url: a", "ignore: /apps" => "unproven source-changed";
    "ignores more"
)]
#[test_case("GitRepository", "url: a", "sparseCheckout: [a]" => "unproven source-changed";
    "checks out less")]
#[test_case("GitRepository", "url: a", "include: [{repository: {name: c}}]" => ""; "includes more")]
#[test_case("Bucket", "bucketName: a", "prefix: apps" => "unproven source-changed"; "has a prefix")]
#[test_case("Bucket", "bucketName: a", "endpoint: b" => "unproven source-changed";
    "is on another server")]
#[test_case("Bucket", "bucketName: a, endpoint: b", "interval: 1h" => ""; "has another interval")]
fn a_second_source_of_the_same_origin(kind: &str, origin: &str, more: &str) -> String {
    let id = |name: &str| format!("source.toolkit.fluxcd.io/v1 {kind} flux {name}");
    let side = |name: &str| {
        [
            pruning(&format!("sourceRef: {{kind: {kind}, name: {name}}}")),
            specified(&id("a"), origin),
            specified(&id("b"), &format!("{origin}, {more}")),
        ]
    };
    answer(json!({}), &side("a"), &side("b"))
}

#[test_case("GitRepository", "url: 'https://a/b'", "url: 'https://a/c'" => true;
    "another repository")]
#[test_case("GitRepository", "url: 'https://a/b'", "url: 'git@a:b.git'" => false;
    "another protocol")]
#[test_case("GitRepository", "ref: {tag: v1}", "ref: {tag: v2}" => false; "another tag")]
#[test_case("GitRepository", "", "ignore: /apps" => true; "more ignored")]
#[test_case("GitRepository", "ignore: /apps", "" => false; "less ignored")]
#[test_case("GitRepository", r#"ignore: "/*\n!/a""#, "ignore: /*" => true; "fewer exceptions")]
#[test_case("GitRepository", "ignore: /*", r#"ignore: "/*\n!/a""# => false; "more exceptions")]
#[test_case("GitRepository", r#"ignore: "/*\n!/a""#, r#"ignore: "!/a\n/*""# => true;
    "an exception that is overruled")]
#[test_case("GitRepository", r#"ignore: "/*\n!/a\n!/b""#, r#"ignore: "/*\n!/b\n!/a""# => false;
    "exceptions in another order")]
#[test_case("GitRepository", "include: [{repository: {name: a}}]", "" => true; "less included")]
#[test_case("GitRepository", "", "include: [{repository: {name: a}}]" => false; "more included")]
#[test_case("GitRepository", "", "sparseCheckout: [a]" => true; "a sparse checkout")]
#[test_case("GitRepository", "sparseCheckout: [a]", "sparseCheckout: [a, b]" => false;
    "a wider one")]
#[test_case("OCIRepository", "url: 'oci://a/b'", "url: 'oci://a/c'" => true; "another artifact")]
#[test_case("OCIRepository", "url: 'oci://a/b'", "url: 'oci://mirror/b'" => false; "a mirror")]
#[test_case("HelmChart", "chart: a", "chart: b" => true; "another chart")]
#[test_case("HelmChart", "chart: a, version: 1", "chart: a, version: 2" => false;
    "another version")]
#[test_case("Bucket", "bucketName: a", "bucketName: b" => true; "another bucket")]
#[test_case("Bucket", "endpoint: a", "endpoint: b" => true; "another server")]
#[test_case("Bucket", "interval: 1m", "interval: 1h" => false; "another interval")]
#[test_case("GitRepository", r#"ignore: "/a\n/b""#, "ignore: /a" => false; "fewer exclusions")]
#[test_case("GitRepository", r#"ignore: "/*\n!/a""#, "" => false; "no rules at all")]
#[test_case("GitRepository", "", r##"ignore: "# Why\n\n""## => false; "a comment")]
fn an_edit_to_a_source_is_unproven(kind: &str, old: &str, new: &str) -> bool {
    let findings = editing(
        &format!("source.toolkit.fluxcd.io/v1 {kind} flux a"),
        old,
        new,
    );
    assert!(findings.is_empty() || findings.starts_with("unproven"));
    !findings.is_empty()
}

fn deploying(path: &str, claims: &[&str]) -> Vec<Value> {
    let mut objects = vec![pruning(&format!("path: {path}"))];
    for claim in claims {
        objects.push(written(
            &format!("v1 PersistentVolumeClaim shop {claim}"),
            LABELS,
        ));
    }
    objects
}

#[test_case(&["a", "b"] => "pass source-changed"; "all of it")]
#[test_case(&["a"] => "pass source-changed, fail prune"; "less")]
#[test_case(&[] => "unproven source-changed, fail prune, fail prune"; "nothing")]
fn the_manifests_show_that_it_still_deploys(claims: &[&str]) -> String {
    answer(
        json!({}),
        &deploying("old", &["a", "b"]),
        &deploying("new", claims),
    )
}

#[test]
fn a_render_that_holds_its_own_kustomization_shows_nothing() {
    let side = |path: &str| {
        let own = written(
            KUSTOMIZATION,
            &format!("{LABELS}, spec: {{prune: true, path: {path}}}"),
        );
        [own, written("v1 Service shop web", LABELS)]
    };
    assert_eq!(
        answer(json!({}), &side("a"), &side("b")),
        "unproven source-changed"
    );
}
