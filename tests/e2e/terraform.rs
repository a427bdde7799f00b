//! One change from plan to follow-up, with the real Terraform and OpenTofu.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::{Ran, Scratch, flagged, stack};

/// Plans a node for each name into `tfplan` and `plan.json`. A new `version` replaces node `a`.
fn plan_nodes(scratch: &Scratch, tool: &str, names: &str, version: u32) {
    let configuration = format!(
        r#"resource "terraform_data" "node" {{
  for_each = toset({names})
  triggers_replace = each.key == "a" ? {version} : 0
}}
"#
    );
    scratch.write("main.tf", configuration).steps(&[
        &format!("{tool} init"),
        &format!("{tool} plan -out=tfplan"),
        &format!("{tool} show -json tfplan >plan.json"),
    ]);
}

fn wait_after_apply(scratch: &Scratch, tool: &str, log: &str) -> Ran {
    let follow_up = format!("{tool} plan -out=next >&2 && {tool} show -json next");
    scratch.run(&format!(
        "mergeproof wait plan.json --policy terraform -e apply-log={log} \
         --gather 'follow-up={follow_up}'"
    ))
}

#[test_case("terraform" ; "with terraform")]
#[test_case("tofu" ; "with opentofu")]
#[ignore = "needs terraform and tofu"]
fn a_change_is_followed_from_its_plan_to_its_follow_up(tool: &str) {
    let scratch = Scratch::new();
    plan_nodes(&scratch, tool, r#"["a", "b c"]"#, 1);
    scratch.run("mergeproof check plan.json").exits(PASS);
    scratch.ok(&format!("{tool} apply tfplan >first.log"));

    // The second plan replaces one node and deletes the other.
    plan_nodes(&scratch, tool, r#"["a"]"#, 2);
    let report = scratch
        .run("mergeproof check plan.json --format json")
        .exits(FAIL)
        .says("`triggers_replace` cannot change in place")
        .json();
    let expected = [
        r#"replace terraform_data.node["a"]"#,
        r#"delete terraform_data.node["b c"]"#,
    ];
    assert_eq!(flagged(&report), expected);
    scratch
        .run("mergeproof check tfplan")
        .exits(ERROR)
        .says("binary plan");

    // Until it is applied, the tool exits 2 to say that there are changes.
    let detailed = format!("{tool} plan -detailed-exitcode");
    scratch.run(&detailed).exits(2);
    scratch
        .run("mergeproof check --exit-code 2 -e follow-up=plan.json")
        .exits(FAIL)
        .says("drift");

    // Afterwards, its own log passes and the first apply's log does not.
    scratch.ok(&format!("{tool} apply tfplan >second.log"));
    wait_after_apply(&scratch, tool, "second.log")
        .exits(PASS)
        .says("not tied to a commit");
    wait_after_apply(&scratch, tool, "first.log")
        .exits(FAIL)
        .says("not in the reviewed plan");
}

#[test]
#[ignore = "needs terraform"]
fn only_this_stacks_apply_of_this_plan_validates_it() {
    let [prod, dev] = [4, 4].map(|replicas| {
        let scratch = stack::applied();
        stack::plan_replicas(&scratch, replicas, "tfplan");
        scratch.steps(&[
            "cp plan.json reviewed.json",
            "terraform apply tfplan >apply.log",
        ]);
        stack::plan_replicas(&scratch, replicas, "next");
        scratch
    });
    let validate = |log: &Scratch, follow_up: &Scratch| {
        prod.run(&format!(
            "mergeproof check reviewed.json --policy terraform -e apply-log={}/apply.log \
             -e follow-up={}/plan.json",
            log.path().display(),
            follow_up.path().display()
        ))
    };
    validate(&prod, &prod).exits(PASS);
    validate(&dev, &prod).exits(FAIL).says("[other-object]");
    validate(&prod, &dev).exits(FAIL).says("[other-stack]");

    prod.ok("terraform apply -auto-approve -var replicas=0 >apply.log");
    stack::plan_replicas(&prod, 0, "next");
    validate(&prod, &prod)
        .exits(FAIL)
        .says("`input.replicas` does not have the value");
}

#[test]
#[ignore = "needs terraform and terragrunt"]
fn terragrunts_json_log_is_read() {
    let scratch = stack::applied();
    stack::plan_replicas(&scratch, 4, "tfplan");
    scratch.write("terragrunt.hcl", "").ok(
        "terragrunt run --tf-path terraform --log-format json --non-interactive \
         -- apply $PWD/tfplan >apply.log 2>&1",
    );
    assert!(scratch.read("apply.log").contains("\"msg\":"));
    let check = "mergeproof check plan.json --use apply-finished -e apply-log=apply.log";
    scratch.run(check).exits(PASS);

    scratch.ok("terraform plan -destroy -out=tfplan && terraform show -json tfplan >plan.json");
    scratch.run(check).exits(FAIL);
}
