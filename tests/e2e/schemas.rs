//! Reports and shipped files fit their JSON Schemas, by an independent validator.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{Scratch, files_in, misbehaving};

#[test_case("$F/plans/db-destroy.json", FAIL ; "a failure")]
#[test_case("$F/plans/no-changes.json", PASS ; "a pass")]
#[test_case("absent.json", ERROR ; "an error")]
#[test_case("--policy p.yaml", FAIL ; "hostile text")]
#[ignore = "needs check-jsonschema, and the SARIF schema in SARIF_SCHEMA"]
fn reports_fit_their_schemas(arguments: &str, code: i32) {
    let reports = "--report sarif=sarif.json --report json=report.json";
    let scratch = Scratch::new();
    scratch
        .write("p.yaml", misbehaving("escaping"))
        .run(&format!("mergeproof check {arguments} {reports}"))
        .exits(code);
    scratch.steps(&[
        "check-jsonschema --regex-variant python --schemafile \"${SARIF_SCHEMA:?}\" sarif.json",
        "check-jsonschema --schemafile $ROOT/docs/schemas/report.json report.json",
    ]);
}

#[test]
#[ignore = "needs check-jsonschema"]
fn the_ready_policies_fit_their_schema() {
    let mut line = String::from("check-jsonschema --schemafile $ROOT/docs/schemas/policy.json");
    for path in files_in("policies") {
        let path = path.to_str().unwrap();
        if path.ends_with(".yaml") && !path.ends_with(".test.yaml") {
            line += &format!(" {path}");
        }
    }
    Scratch::new().ok(&line);
}

#[test_case("--schemafile $ROOT/docs/schemas/intent.json", "examples/import-alb.yaml" ; "the intent to import")]
#[test_case("--schemafile $ROOT/docs/schemas/intent.json", "examples/move-security-groups.yaml" ; "the intent to move")]
#[test_case("--schemafile $ROOT/docs/schemas/policy.json", "examples/rules.yaml" ; "the rules")]
#[test_case("--builtin-schema gitlab-ci", "integrations/gitlab/*.yml" ; "the gitlab template")]
#[test_case("--builtin-schema github-actions", "action.yml" ; "the action")]
#[ignore = "needs check-jsonschema"]
fn shipped_files_fit_their_schemas(schema: &str, files: &str) {
    Scratch::new().ok(&format!("check-jsonschema {schema} $ROOT/{files}"));
}

#[test]
#[ignore = "needs check-jsonschema and jq"]
fn receipts_fit_their_schema() {
    Scratch::new().steps(&[
        "mergeproof check $F/plans/alb-import-3-final.json --receipt new.json",
        "jq '.dsseEnvelope.payload | @base64d | fromjson' \
         $F/receipts/before-apply.receipt.json >stored.json",
        "check-jsonschema --schemafile $ROOT/docs/schemas/receipt.json new.json stored.json",
    ]);
}
