//! A new exception to a scanner is found, and one that is moved or mentioned is not.

use test_case::test_case;

use super::{added, deleted, diff_under_heading, edited, verdicts};

#[test_case("a.tf", "#checkov:skip=CKV_AWS_20:It is public"; "checkov")]
#[test_case("a.tf", "port = 80 #tfsec:ignore:aws-elb-http:exp:2030-01-01"; "tfsec")]
#[test_case("a.tf", "// trivy:ignore:*"; "trivy")]
#[test_case("a.tf", "# tflint-ignore: terraform_unused_declarations"; "tflint")]
#[test_case("a.tf", "#ts:skip=AC_AWS_0207 why"; "terrascan")]
#[test_case("a.tf", "# kics-scan ignore-block"; "kics")]
#[test_case("a.tf", "acl = \"a#b\" # nosemgrep"; "semgrep")]
#[test_case("a.ts", "// deepcode ignore HardcodedSecret: why"; "snyk")]
#[test_case("pod.yaml", "    checkov.io/skip1: CKV_K8S_20=why"; "an annotation")]
#[test_case(".trivyignore", "AVD-AWS-0086 exp:2030-01-01"; "trivyignore")]
#[test_case(".trivyignore.yaml", "misconfigurations:|  - id: AVD-1|    statement: why"; "in yaml")]
#[test_case(".semgrepignore", "prod/"; "semgrepignore")]
#[test_case(".snyk", "ignore:|  SNYK-CC-TF-1:|    - '*':|        reason: why"; "a snyk policy")]
#[test_case(".checkov.yaml", "skip-check:|  - CKV_AWS_20"; "checkov's settings")]
#[test_case(".tfsec/config.json", "\"exclude\": [\"aws-s3-a\"]"; "tfsec's settings")]
#[test_case("terrascan.toml", "skip-rules = [|  \"AC_1\"|]"; "terrascan's settings")]
#[test_case(".tflint.hcl", "rule \"a\" {|  enabled = false|}"; "tflint's settings")]
#[test_case("Makefile", "\tcheckov -d . --skip-check CKV_AWS_20"; "a flag")]
#[test_case("scan.sh", "tfsec . --exclude aws-s3-a"; "a common flag")]
#[test_case("ci.yml", "  soft_fail: true"; "an input")]
#[test_case("scan.sh", "trivy config --exit-code 0 ."; "an exit code")]
#[test_case("stack.yaml", "checkov:|  skip:|    - id: \"CKV_AWS_20\""; "cloudformation's metadata")]
#[test_case("pod.yaml", "  ignore-check.kube-linter.io/privileged: why"; "kube-linter")]
#[test_case(".semgrepignore", "*"; "everything")]
#[test_case(".checkov.baseline", "\"check_ids\": [|  \"CKV_AWS_20\"|]"; "a baseline")]
#[test_case("a.tf", r#"a = "\"" #checkov:skip=A"#; "after an escaped quote")]
#[test_case("a.tf", r#"a = "\\" #checkov:skip=A"#; "after an escaped backslash")]
fn a_new_skip_fails(path: &str, content: &str) {
    assert_eq!(verdicts(&[added(path, content)]), "fail scanner-skip");
}

#[test_case("README.md", "#checkov:skip=CKV_AWS_20:why"; "in documentation")]
#[test_case("a.tf", "# Never write `checkov:skip=ID`, or nosemgrep."; "in prose")]
#[test_case("a.tf", "description = \"No # tfsec:ignore:a here\""; "in a string")]
#[test_case("a.tf", "# nosemantics"; "a longer word")]
#[test_case(".trivyignore", "# AVD-AWS-0086"; "a comment")]
#[test_case(".semgrepignore", "!prod/"; "a path is taken back in")]
#[test_case(".snyk", "        reason: Another reason"; "a reason")]
#[test_case(".checkov.yaml", "check:|  - CKV_AWS_20|soft-fail: false"; "more checks")]
#[test_case(".tflint.hcl", "rule \"a\" {|  enabled = true|}"; "a rule is enabled")]
#[test_case("copy.sh", "rsync --exclude .git a b"; "another program's flag")]
#[test_case("scan.sh", "trivy config --exit-code 1 ."; "an exit code that fails")]
#[test_case("rule.yaml", "metadata:|  id: CKV2_ACME_1"; "a new rule")]
#[test_case("a.tf", r#"a = "\" #checkov:skip=A""#; "in a string with a quote")]
#[test_case(".snyk", "          the rest of a long reason"; "a reason that goes on")]
#[test_case("a.sh", "lint --exit-code 0"; "another program's exit code")]
#[test_case("scan.sh", "trivy config --parallel 0 ."; "another flag that is zero")]
#[test_case("lint.yaml", "exclude: vendor"; "another program's settings")]
#[test_case("ci/workflows/trivy.yml", "exclude: windows"; "a workflow of that name")]
#[test_case("checkov.py", "exclude = names"; "a program of that name")]
fn what_skips_nothing_passes(path: &str, content: &str) {
    assert_eq!(verdicts(&[added(path, content)]), "");
}

#[test_case("-#checkov:skip=A:old|+# checkov:skip=A: new", ""; "its reason is edited")]
#[test_case("-#tfsec:ignore:a|+#trivy:ignore:a", ""; "its scanner is replaced")]
#[test_case("-#checkov:skip=A|+#checkov:skip=A,B", "fail scanner-skip"; "it gains a rule")]
#[test_case("-#tfsec:ignore:a| resource t a {|+#tfsec:ignore:a| x = 1| }", ""; "it moves inside")]
#[test_case(
    " resource t a {|-#checkov:skip=A| }| resource t b {|+#checkov:skip=A| }", "warn scanner-skip";
    "it moves to another resource"
)]
#[test_case(
    "-# kics-scan disable=a|+# kics-scan disable=a,b", "fail scanner-skip";
    "kics skips more"
)]
#[test_case(
    "-# kics-scan disable=a|+# kics-scan disable=b", "fail scanner-skip";
    "kics skips another"
)]
#[test_case(
    " resource t a {|-#checkov:skip=A| x = 1| }| resource t b {|+#checkov:skip=A| x = 1| }| resource t c {| x = 1| y = 1| }",
    "warn scanner-skip"; "it moves between the first two of three"
)]
#[test_case(
    "-resource t a {} #checkov:skip=A|+resource t a {|+#checkov:skip=A|+}| resource t b {| }", "";
    "it leaves the end of its block's line"
)]
fn a_skip_is_touched(body: &str, expected: &str) {
    assert_eq!(verdicts(&[edited("a.tf", body)]), expected);
}

#[test]
fn a_skip_may_move_with_its_resource() {
    let resource = "resource t a {|#checkov:skip=A|}";
    assert_eq!(
        verdicts(&[deleted("a.tf", resource), added("m/b.tf", resource)]),
        ""
    );
}

#[test_case("skip-check:", "fail scanner-skip")]
#[test_case("framework:", "")]
fn the_heading_says_which_list_grows(heading: &str, expected: &str) {
    assert_eq!(
        verdicts(&[diff_under_heading(".checkov.yml", heading, "+  - a")]),
        expected
    );
}
