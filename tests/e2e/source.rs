//! `--source`, which gives a finding about a resource its file and line.

use serde_json::json;
use test_case::test_case;

use crate::support::exit::FAIL;
use crate::support::{Scratch, plan, resource};

const ROOT_MODULE: &str = r#"# resource "t" "a" {}
locals {
  text = <<-EOT
    resource "t" "a" {}
  EOT
}
resource "t" "a" { count = 2 }
module "local" {
  source   = "../modules/outer"
  for_each = toset(["x.y"])
}
module "remote" { source = "registry/vpc/aws" }
"#;

fn code() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("prod/main.tf", ROOT_MODULE)
        .write("prod/a_override.tf", "resource \"t\" \"a\" {}\n")
        .write(
            "prod/windows.tf",
            "\u{feff}\r\nresource t windows {\r\n}\r\n",
        )
        .write(
            "prod/more.tf.json",
            "{\"resource\": {\"t\": {\n\"json\": {}}}}",
        )
        .write(
            "modules/outer/main.tf",
            "module \"inner\" { source = \"./inner\" }\n",
        )
        .write("modules/outer/inner/db.tf", "\n\nresource \"t\" \"a\" {}\n")
        .write(
            "unit/terragrunt.hcl",
            "terraform {\n  source = \"../modules//outer/inner\"\n}\n",
        )
        .write(
            "far/terragrunt.hcl",
            "\nterraform { source = \"git::https://example.com/a\" }\n",
        )
        .ok("git init -q");
    scratch
}

/// Where the finding about a deleted resource at this address points.
fn place(scratch: &Scratch, address: &str, flags: &str) -> String {
    scratch.write("plan.json", plan(&[resource(address, "delete", json!({}))]));
    let line = format!("mergeproof check --policy no-deletes --format json {flags}");
    let finding = scratch.run(&line).exits(FAIL).json()["checks"][0]["findings"][0].take();
    match finding["file"].as_str() {
        Some(file) => format!("{file}:{}", finding["line"]),
        None => "nowhere".into(),
    }
}

#[test_case("prod", "t.a[1]" => "prod/main.tf:7"; "not a comment, a string or an override")]
#[test_case("prod", "t.windows" => "prod/windows.tf:2"; "saved on Windows")]
#[test_case("prod", "t.json" => "prod/more.tf.json:2"; "in JSON")]
#[test_case("prod", r#"module.local["x.y"].module.inner.t.a"# => "modules/outer/inner/db.tf:3"; "through local modules")]
#[test_case("prod", "module.remote.t.a" => "prod/main.tf:12"; "the call of a remote module")]
#[test_case("prod", "t.gone" => "nowhere"; "no block")]
#[test_case("unit", "t.a" => "modules/outer/inner/db.tf:3"; "a unit's local source")]
#[test_case("far", "t.a" => "far/terragrunt.hcl:2"; "a unit's remote source")]
#[test_case("absent", "t.a" => "nowhere"; "no folder")]
fn a_finding_points_at(stack: &str, address: &str) -> String {
    place(
        &code(),
        address,
        &format!("--plan {stack}=plan.json --source $PWD"),
    )
}

#[test_case("sed -i 7d prod/main.tf && rm prod/a_override.tf", "t.a" => "prod/main.tf:7"; "a block")]
#[test_case("sed -i 12d prod/main.tf", "module.remote.t.a" => "prod/main.tf:12"; "a module's call")]
#[test_case("rm prod/windows.tf", "t.windows" => "prod/windows.tf:2"; "a whole file")]
#[test_case("rm modules/outer/inner/db.tf", "t.b" => "nowhere"; "another block")]
fn a_deleted_resource_points_at_the_diff_that_removes(edit: &str, address: &str) -> String {
    let scratch = code();
    scratch.steps(&["git add .", "git commit -qm base", edit, "git diff >d.diff"]);
    place(&scratch, address, "plan.json --source prod -e diff=d.diff")
}

#[test_case("resource \"t\" {{{".into(); "broken")]
#[test_case(format!("a = {}1{}", "[".repeat(100_000), "]".repeat(100_000)); "deeply nested")]
#[test_case(format!("a = {}1{}", "[\"${".repeat(20), "}\"]".repeat(20)); "as nested as is allowed")]
#[test_case(format!("a = {}1", "!".repeat(1_000_000)); "a run of operators")]
fn code_that_cannot_be_read_changes_no_verdict(text: String) {
    let scratch = code();
    scratch.write("prod/bad.tf", text);
    assert_eq!(
        place(
            &scratch,
            "t.a",
            "--plan a=plan.json --plan b=plan.json --source prod"
        ),
        "prod/main.tf:7"
    );
}

#[test]
fn the_line_reaches_annotations_and_sarif_and_a_replay() {
    let scratch = code();
    place(
        &scratch,
        "t.a",
        "plan.json --source prod --bundle b --report json=then.json",
    );
    scratch
        .run("mergeproof replay b --format github")
        .says("file=prod/main.tf,line=7");
    scratch
        .run("mergeproof replay b --format sarif")
        .says(r#""uri": "prod/main.tf""#);
    assert_eq!(
        scratch.run("mergeproof replay b --format json").out,
        scratch.read("then.json")
    );
}
