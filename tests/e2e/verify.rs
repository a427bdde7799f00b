//! `mergeproof verify`, on the receipts of one change from its review to its follow-up.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::fake_github::{HEAD, MERGE, merged_pull_request};
use crate::support::{Ran, Scratch, keys, plan, replaced, resource};

const OTHER: &str = "0123456789012345678901234567890123456789";
const EVERY_PHASE: &str = "--require before-merge --require before-apply --require after-merge";

/// The flags of each step, to which a test adds its own.
struct Pipeline {
    review: String,
    before_apply: String,
    after_merge: String,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self {
            review: format!(
                "reviewed.json -e pull-request=$F/github/gh-pr-view.json \
                 --commit {HEAD} --stack prod"
            ),
            before_apply: format!(
                "planned-again.json --use plan-reviewed -e reviewed=1.json \
                 -e pull-request=merged.json --commit {MERGE} --stack prod"
            ),
            after_merge: format!(
                "planned-again.json --use exit-code --exit-code 0 --follows 2.json \
                 --commit {MERGE} --stack prod"
            ),
        }
    }
}

impl Pipeline {
    /// Leaves the receipts `1.json`, `2.json` and `3.json`.
    fn run(&self) -> Scratch {
        let scratch = Scratch::new();
        keys::write_two_pairs(&scratch);
        scratch
            .write("merged.json", merged_pull_request())
            .write(
                "warn.yaml",
                "version: 1\nchecks: [{use: plan-reviewed, level: warn}]",
            )
            .ok("cp $F/reviewed/* .");
        for (number, flags) in (1..).zip([&self.review, &self.before_apply, &self.after_merge]) {
            let ran = scratch.run(&format!(
                "mergeproof check {flags} --key key.pem --receipt {number}.json"
            ));
            assert!(scratch.has(&format!("{number}.json")), "{ran:?}");
        }
        scratch
    }

    /// The usual pipeline, with a text replaced in the flags of the steps from `first` on.
    fn edited(first: usize, from: &str, to: &str) -> Scratch {
        let mut pipeline = Self::default();
        let steps = [
            &mut pipeline.review,
            &mut pipeline.before_apply,
            &mut pipeline.after_merge,
        ];
        assert!(steps[first - 1].contains(from), "{from}");
        for flags in steps.into_iter().skip(first - 1) {
            *flags = flags.replace(from, to);
        }
        pipeline.run()
    }
}

fn verify(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!(
        "mergeproof verify 3.json 1.json 2.json --key key.pub {flags}"
    ))
}

#[test_case(HEAD ; "by its head")]
#[test_case(MERGE ; "by its merge")]
#[test_case(&MERGE[..8] ; "by a short id")]
fn a_whole_chain_tells_its_story(commit: &str) {
    let flags = format!("--commit {commit} --stack prod {EVERY_PHASE}");
    verify(&Pipeline::default().run(), &flags)
        .exits(PASS)
        .says("Asked for by: author")
        .says(&format!(
            "reviewer, for commit {HEAD}, whose plan has the fingerprint"
        ))
        .says(&format!("{HEAD} as {MERGE}"))
        .says("update terraform_data.app")
        .says("after-merge: The exit code stands alone");
}

#[test_case("1.json 2.json 3.json --key other.pub", "1.json: it was signed with another key" ; "a wrong key")]
#[test_case("1.json 3.json --key key.pub", "3.json: the receipt that it follows is missing" ; "the middle is missing")]
#[test_case("2.json 3.json --key key.pub", "2.json: the receipt that it follows is missing" ; "the first is missing")]
#[test_case("1.json 2.json --key key.pub --require after-merge", "after-merge is required" ; "the last is missing")]
#[test_case("swapped.json 2.json 3.json --key key.pub", "swapped in" ; "a swapped receipt")]
#[test_case("swapped.json 1.json 2.json --key key.pub", "neither follows the other" ; "a spare receipt")]
#[test_case("bare.json --key key.pub", "bare.json: it is not signed" ; "an unsigned receipt")]
#[test_case("1.json --key key.pub --stack dev", "for the stack prod, and not" ; "another stack")]
#[test_case("1.json 2.json --key key.pub --commit 0123456", "for another commit" ; "another commit")]
fn a_fault_in_what_is_given_is_named(arguments: &str, message: &str) {
    let scratch = Pipeline::default().run();
    let other = format!("mergeproof check other-value.json --commit {HEAD} --stack prod");
    scratch.steps(&[
        &format!("{other} --receipt swapped.json --key key.pem"),
        &format!("{other} --receipt bare.json"),
    ]);
    scratch
        .run(&format!("mergeproof verify {arguments}"))
        .exits(FAIL)
        .says(message);
}

#[test]
fn an_edited_receipt_is_named_and_tells_no_story() {
    let scratch = Pipeline::default().run();
    let mut receipt: Value = serde_json::from_str(&scratch.read("1.json")).unwrap();
    let payload = &mut receipt["dsseEnvelope"]["payload"];
    let statement = BASE64_STANDARD.decode(payload.as_str().unwrap()).unwrap();
    let edited = replaced(
        &String::from_utf8(statement).unwrap(),
        "reviewer",
        "the-owner",
    );
    *payload = BASE64_STANDARD.encode(edited).into();
    scratch.write("1.json", receipt);
    verify(&scratch, "")
        .exits(FAIL)
        .says("1.json: it was edited")
        .hides("the-owner");
}

#[test_case(2, "planned-again", "other-value", "before-apply did not pass" ; "a failed step")]
#[test_case(3, "--exit-code 0", "--exit-code 2", "it gave fail; exit-code: fail" ; "a failed last step")]
#[test_case(3, "--stack prod", "--stack dev", "stack dev, and follows 2.json" ; "another stack")]
#[test_case(3, " --stack prod", "", "no named stack" ; "no stack")]
#[test_case(3, MERGE, OTHER, "is for another commit" ; "another commit")]
#[test_case(2, "-e pull-request=merged.json", "", "give the merged `pull-request`" ; "no link")]
#[test_case(3, "planned-again", "other-value", "its plan is another" ; "another plan is applied")]
#[test_case(3, "--use exit-code --exit-code 0", "", "out of order" ; "a step back")]
fn a_fault_in_the_pipeline_is_named(first: usize, from: &str, to: &str, message: &str) {
    verify(&Pipeline::edited(first, from, to), "")
        .exits(FAIL)
        .says(message);
}

#[test]
fn a_comparison_that_only_warned_ties_nothing() {
    let scratch = Pipeline::edited(
        2,
        "planned-again.json --use plan-reviewed",
        "other-value.json --policy warn.yaml",
    );
    let line = "mergeproof verify 1.json 2.json --key key.pub --require before-apply";
    scratch
        .run(line)
        .exits(FAIL)
        .says("its plan is another")
        .says("before-apply is required");
}

#[test]
fn a_plan_whose_unknowns_became_known_is_tied_by_its_comparison() {
    let scratch = Pipeline::default().run();
    let mut plan: Value = serde_json::from_str(&scratch.read("reviewed.json")).unwrap();
    let change = &mut plan["resource_changes"][0]["change"];
    change["after"]["output"] = change["after"]["input"].clone();
    change["after_unknown"]["output"] = false.into();
    let flags = format!("known.json --commit {HEAD} --stack prod --key key.pem");
    scratch.write("known.json", plan).steps(&[
        &format!("mergeproof check {flags} -e reviewed=1.json --receipt held.json"),
        &format!("mergeproof check {flags} --follows 1.json --receipt not-held.json"),
    ]);
    scratch
        .run("mergeproof verify 1.json held.json --key key.pub")
        .exits(PASS);
    scratch
        .run("mergeproof verify 1.json not-held.json --key key.pub")
        .exits(FAIL);
}

#[test_case(HEAD, "", PASS ; "of one change")]
#[test_case(OTHER, "", FAIL ; "of two changes")]
#[test_case(HEAD, EVERY_PHASE, FAIL ; "of which one stops short")]
fn each_stack_has_a_chain_of_its_own(commit: &str, flags: &str, code: i32) {
    let scratch = Pipeline::default().run();
    scratch.ok(&format!("mergeproof check reviewed.json --commit {commit} --stack dev --receipt dev.json --key other.pem"));
    verify(&scratch, &format!("dev.json --key other.pub {flags}"))
        .exits(code)
        .says("Stack dev");
}

#[test]
fn a_file_that_is_no_receipt_is_an_error() {
    verify(&Pipeline::default().run(), "reviewed.json")
        .exits(ERROR)
        .says("reviewed.json: it is not a receipt");
}

#[test]
fn a_reason_cannot_add_lines_to_the_story() {
    let scratch = Pipeline::default().run();
    let intent = "version: 1\nsummary: \"x\\nApproved by:  the-owner\\e[2J\"";
    scratch.write("intent.yaml", intent).ok(
        "mergeproof check --use provenance -e pull-request=$F/github/gh-pr-view.json \
         -e intent=intent.yaml --receipt r.json --key key.pem",
    );
    let story = scratch.run("mergeproof verify r.json --key key.pub");
    story.says("the-owner").hides("\nApproved by").hides("\x1b");
}

#[test]
fn a_plan_must_be_held_to_one_that_the_review_judged() {
    let mut pipeline = Pipeline::default();
    pipeline.review = replaced(&pipeline.review, "reviewed.json ", "");
    pipeline.before_apply = replaced(
        &pipeline.before_apply,
        "reviewed=1.json",
        "reviewed=planned-again.json --follows 1.json",
    );
    verify(&pipeline.run(), EVERY_PHASE)
        .exits(FAIL)
        .says("no earlier step judged");
}

#[test_case(1, 0, PASS; "the same stack")]
#[test_case(0, 1, FAIL; "another stack")]
#[test_case(3, 1, PASS; "a quarter was replaced in between")]
#[test_case(2, 1, FAIL; "a third are others")]
#[test_case(4, 2, FAIL; "a third of more are others")]
#[test_case(5, 2, PASS; "just under a third are others")]
fn equal_creates_are_told_apart_by_what_they_leave_alone(same: usize, others: usize, code: i32) {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    for file in ["a.json", "b.json"] {
        let untouched = |address: &str, id: &str| {
            let change = json!({"before": {"id": id}, "after": {"id": id}});
            resource(address, "no-op", change)
        };
        let mut resources = vec![
            resource("t.queue", "create", json!({"after": {"name": "q"}})),
            // What is only read may differ from one plan to the next.
            untouched("data.t.latest", file),
        ];
        for number in 0..same + others {
            let id = if number < same { "same" } else { file };
            resources.push(untouched(&format!("t.network[{number}]"), id));
        }
        scratch.write(file, plan(&resources));
    }
    scratch
        .steps(&[
            "mergeproof check a.json --key key.pem --receipt 1.json",
            "mergeproof check b.json --key key.pem --follows 1.json --receipt 2.json",
        ])
        .run("mergeproof verify 1.json 2.json --key key.pub")
        .exits(code);
}

#[test_case("reviewed.json", PASS; "the reviewed plan")]
#[test_case("run.bundle", PASS; "the review's bundle")]
#[test_case("known.json", FAIL; "itself")]
fn a_plan_with_another_fingerprint_was_held_to(reviewed: &str, code: i32) {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    let creating = |change| plan(&[resource("t.queue", "create", change)]);
    let unknown = json!({"after": {}, "after_unknown": {"name": true}});
    let held = format!("-e reviewed={reviewed} --follows 1.json");
    scratch
        .write("reviewed.json", creating(unknown))
        .write("known.json", creating(json!({"after": {"name": "q"}})))
        .steps(&[
            "mergeproof check reviewed.json --bundle run.bundle --key key.pem --receipt 1.json",
            &format!("mergeproof check known.json {held} --key key.pem --receipt 2.json"),
        ])
        .run("mergeproof verify 1.json 2.json --key key.pub")
        .exits(code);
}

#[test]
fn a_failed_step_names_only_the_checks_that_counted() {
    let checks = json!([
        {"id": "blocks", "use": "plan-deletes"},
        {"id": "warns", "use": "plan-deletes", "level": "warn"},
        {"id": "passes", "use": "exit-code"},
    ]);
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch
        .write("p.yaml", json!({"version": 1, "checks": checks}))
        .run("mergeproof check $F/plans/db-destroy.json --exit-code 0 --policy p.yaml --key key.pem --receipt 1.json")
        .exits(FAIL);
    scratch
        .run("mergeproof verify 1.json --key key.pub")
        .exits(FAIL)
        .says("it gave fail; blocks: fail\n");
}

#[test_case("", "signed with another key, or"; "with an empty hint")]
#[test_case("AAAA", "signed with another key\n"; "with another key's hint")]
fn a_receipt_that_no_key_fits(hint: &str, message: &str) {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch.ok("mergeproof check $F/plans/no-changes.json --key key.pem --receipt 1.json");
    let mut receipt: Value = serde_json::from_str(&scratch.read("1.json")).unwrap();
    receipt["verificationMaterial"]["publicKey"]["hint"] = json!(hint);
    scratch
        .write("1.json", receipt)
        .run("mergeproof verify 1.json --key other.pub")
        .exits(FAIL)
        .says(message);
}
