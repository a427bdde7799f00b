//! Whatever narrows a plan is found, and other programs' flags are not.

use test_case::test_case;

use super::{added, deleted, diff_under_heading, edited, verdicts};

#[test_case("terraform plan -target=aws_vpc.a"; "a target")]
#[test_case("tofu -chdir=a plan \\|  -out=p \\|  --target \"$ONE\""; "on a later line")]
#[test_case("./plan.sh -target module.a"; "through a wrapper")]
#[test_case("tofu plan -exclude=aws_vpc.a"; "an exclusion")]
#[test_case("$(TF) plan -refresh=false"; "no refresh")]
#[test_case("export TF_CLI_ARGS_plan=-refresh=false"; "in a variable")]
#[test_case("echo \"TF_CLI_ARGS=--target $A\" >> \"$ENV_FILE\""; "in a variable that is echoed")]
#[test_case("terragrunt run-all plan --terragrunt-exclude-dir db"; "terragrunt's old flag")]
#[test_case("terragrunt run --all --queue-exclude-dir=db -- plan"; "terragrunt's new flag")]
#[test_case("terragrunt run --all --filter '!./db' plan"; "terragrunt's filter")]
#[test_case("TG_QUEUE_EXCLUDE_DIR: db"; "terragrunt's variable")]
#[test_case("pulumi preview --target \"$URN\""; "pulumi")]
#[test_case("extra_args:|  - -target|  - $A"; "a list of arguments")]
#[test_case("echo \"Planning\" && terraform plan -target=aws_vpc.a"; "after a message")]
#[test_case("echo a; echo b; terraform plan -refresh=false"; "after two messages")]
#[test_case("terraform plan -refresh=0"; "another spelling of false")]
#[test_case("tofu plan -target-file=a.txt"; "a file of targets")]
#[test_case("tofu plan -exclude \"$A\""; "an exclusion in a variable")]
#[test_case("pulumi preview -t \"$URN\""; "pulumi's short flag")]
#[test_case("terraform plan --refresh=false"; "with two dashes")]
#[test_case("./plan.sh -refresh=false"; "no refresh through a wrapper")]
#[test_case("./plan.sh -target=$A"; "a variable through a wrapper")]
#[test_case("./plan.sh --target aws_vpc.a"; "a resource through a wrapper")]
#[test_case("./plan.sh -exclude=aws_vpc.a"; "an exclusion through a wrapper")]
#[test_case("printf \"a\" && terraform plan -refresh=false"; "after a formatted message")]
#[test_case("echo \\\" && terraform plan -refresh=false"; "after an escaped quote")]
#[test_case("echo \"TF_CLI_ARGS=-refresh=false\" >> env && make"; "echoed before another command")]
#[test_case("terraform plan -var \"a=b #1\" -refresh=false"; "after a hash in a string")]
#[test_case("terraform destroy; terraform plan -target=aws_vpc.a"; "after a destroy")]
#[test_case("tofu destroy -var \"a=b\"; \\|  tofu plan -refresh=false"; "below a destroy")]
#[test_case("terraform plan -var \"a=b;c\" --target \"$A\""; "after a semicolon in a value")]
fn a_narrowed_plan_fails_in_a_pipeline_and_is_unproven_elsewhere(content: &str) {
    assert_eq!(
        verdicts(&[added("Jenkinsfile", content)]),
        "fail partial-plan"
    );
    assert_eq!(
        verdicts(&[added("plan.sh", content)]),
        "unproven partial-plan"
    );
    assert_eq!(verdicts(&[added("README.md", content)]), "");
    assert_eq!(verdicts(&[deleted("plan.sh", content)]), "");
    assert_eq!(
        verdicts(&[deleted("plan.sh", content), added("ci.sh", content)]),
        ""
    );
}

#[test_case("docker build -t terraform --target build ."; "docker")]
#[test_case("terraform plan|cargo build --target wasm32-wasip1"; "the next command")]
#[test_case("terraform plan && pip install --target . a"; "on the same line")]
#[test_case("javac -target 1.8 A.java"; "a compiler")]
#[test_case("grep -r --exclude-dir .git a"; "grep")]
#[test_case("terraform plan # -target=aws_vpc.a"; "a comment")]
#[test_case("echo \"Never use -refresh=false\""; "a message")]
#[test_case("terraform plan -refresh=true -refresh-only"; "a refresh")]
#[test_case("pulumi preview --refresh=false"; "pulumi's default")]
#[test_case("terraform destroy -target=aws_vpc.a"; "a destroy")]
#[test_case("echo \"Never cd a && terraform plan -refresh=false\""; "a message with two commands")]
#[test_case("terraform plan -refresh=1"; "another spelling of true")]
#[test_case("pulumi stack ls -t a"; "another command of pulumi")]
#[test_case("terragrunt plan --terragrunt-non-interactive"; "another flag of terragrunt")]
#[test_case("pnpm --filter '!docs' build"; "another program's filter")]
#[test_case("lint -exclude=vendor"; "another program's exclusion")]
#[test_case("rsync --exclude my_notes.txt a b"; "a file that looks like an address")]
#[test_case("gradle --refresh=false"; "another program's refresh")]
#[test_case("cargo build --target x86_64-none.json"; "a file for a compiler")]
#[test_case("terraform plan; docker build --target build ."; "after a semicolon")]
fn another_flag_passes(content: &str) {
    assert_eq!(verdicts(&[added("a.sh", content)]), "");
}

#[test]
fn a_flag_may_not_move_into_the_pipeline() {
    let command = "terraform plan -refresh=false";
    let files = [deleted("a.sh", command), added("Jenkinsfile", command)];
    assert_eq!(verdicts(&files), "fail partial-plan");
}

#[test_case("+skip = true", "fail partial-plan"; "skip")]
#[test_case("-skip = false|+skip = local.off", "unproven partial-plan"; "skip at times")]
#[test_case("+exclude {|+if = true|+actions = [\"all\"]|+}", "fail partial-plan"; "exclude")]
#[test_case(
    "+extra_arguments \"a\" {|+arguments = [\"-refresh=false\"]|+}", "fail partial-plan";
    "arguments"
)]
#[test_case("+exclude {|+if = true|+actions = [\"destroy\"]|+}", ""; "only from destroy")]
#[test_case("-skip = true|+exclude {|+if = true|+}", ""; "the new spelling")]
#[test_case("-skip = true|+skip = false", ""; "no longer skipped")]
#[test_case(" inputs = {|+  skip = true| }", ""; "an input")]
#[test_case(" dependency \"a\" {|+  skip_outputs = true| }", ""; "a dependency's outputs")]
#[test_case("-skip = true|+skip = local.off", ""; "skipped less often")]
#[test_case("-skip = local.off|+skip = true", "fail partial-plan"; "now always skipped")]
#[test_case(" inputs = {|+skip = true| }", ""; "an input at the margin")]
#[test_case("+note = <<EOT|+skip = true|+EOT", ""; "a heredoc")]
fn a_terragrunt_unit_is_edited(body: &str, expected: &str) {
    assert_eq!(verdicts(&[edited("db/terragrunt.hcl", body)]), expected);
}

#[test_case("exclude {", "-  if = false|+  if = true")]
#[test_case("include \"root\" {", "+skip = true")]
fn a_unit_is_excluded_with_no_context(heading: &str, body: &str) {
    let files = [diff_under_heading("terragrunt.hcl", heading, body)];
    assert_eq!(verdicts(&files), "fail partial-plan");
}

#[test_case("db/terragrunt.hcl", "skip = true", "warn partial-plan"; "a new unit")]
#[test_case(".terragrunt-excludes", "db", "fail partial-plan"; "an excludes file")]
#[test_case(".terragrunt-excludes", "# db", ""; "a comment in it")]
#[test_case("examples/plan.sh", "terraform plan -refresh=false", ""; "an example")]
#[test_case("a_test.go", "run(\"terraform plan -refresh=false\")", ""; "a test")]
fn a_file_is_added(path: &str, content: &str, expected: &str) {
    assert_eq!(verdicts(&[added(path, content)]), expected);
}

#[test_case("; make"; "another command")]
#[test_case(" --no-color"; "another flag")]
fn a_flag_that_was_there_may_be_followed_by(more: &str) {
    let command = "terragrunt plan --terragrunt-strict-include";
    let body = format!("-{command}|+{command}{more}");
    assert_eq!(verdicts(&[edited("a.sh", &body)]), "");
}
