//! A rule is given all that it may read, and nothing that it surely does not.

use jaq_json::Val;
use serde_json::json;
use test_case::test_case;

use crate::facts::Facts;
use crate::fields::{ChangeField, PlanField, Reads};
use crate::program::{Program, to_jaq};
use crate::shape::Shape;
use crate::usage::Usage;

fn of_plan(code: &str) -> Usage {
    let mut usage = Usage::default();
    usage.of_code(code, &Shape::Plan);
    usage
}

#[test_case(".changes | length > 1 and .[0].type == \"a\"")]
#[test_case(".changes != [] and .changes[0] != null")]
#[test_case(".changes + .unchanged | map(select(.imported)) | first | .type")]
#[test_case("[.changes[], .unchanged[]?, empty] | group_by(.type) | max_by(length) | .[1:][].type")]
#[test_case(".changes | sort_by(.type) | reverse | any(.imported)")]
#[test_case("first(.changes[]) as {type: $type} | .changes as [$first] | $first.action, $type")]
#[test_case("def of(f; $t): f | select(.type == $t and t == \"\"); of(.changes[]; \"a\") | {type}")]
#[test_case("reduce .changes[] as $change (0; . + ($change.type | length))")]
#[test_case(
    "try (limit(1; .changes[]) // {}) catch null | if .imported then . end | -(.type | length)"
)]
#[test_case("label $out | .changes[] | values | select(not | not) | isempty(.type), break $out")]
#[test_case("all(.changes[]; IN(.type; \"a\") and \"\\(.address)\" == \"\")")]
fn values_are_not_read_by(code: &str) {
    let usage = of_plan(code);
    assert_eq!(usage.mistake, None);
    assert!(!usage.reads_anything_whole());
    assert!(!usage.reads().has(ChangeField::After));
}

#[test_case("..")]
#[test_case("tojson")]
#[test_case(".changes | tojson")]
#[test_case(".changes[] | .[]")]
#[test_case(".changes[] | length")]
#[test_case("\"after\" as $key | .changes[][$key]")]
#[test_case(".changes[] | \"\\(.)\"")]
#[test_case(".changes[] | {change: .} | .change.after")]
#[test_case(".changes[] as $change | {$change}")]
#[test_case("{changes} | .changes[].after")]
#[test_case(".changes[] | . + {a: 1}")]
#[test_case(".changes[] | .a = 1")]
#[test_case("(.changes[], 1) | .after")]
#[test_case(".changes[0] == .changes[1]")]
#[test_case(".changes[0] as $first | 1 | IN($first)")]
#[test_case(".changes[0] as $first | IN(1; $first)")]
#[test_case(".changes | sort_by(.)")]
#[test_case(".changes | map_values(.after)")]
#[test_case("reduce .changes[] as $change ([]; . + [$change])")]
#[test_case("reduce 1 as $one (.changes; .)")]
#[test_case("def all: .[0], (.[1:] | all); .changes | all")]
#[test_case("def select(f): tojson; .changes[] | select(true)")]
#[test_case("try error(.changes[0]) catch .after")]
#[test_case(".changes[0] | recurse(.after)")]
fn values_may_be_read_by(code: &str) {
    let usage = of_plan(code);
    assert_eq!(usage.mistake, None);
    assert!(usage.reads().has(ChangeField::After));
}

#[test_case(".resource_changes[]?" => "field `resource_changes`")]
#[test_case(".changes[] | select(.change.actions)" => "field `change`")]
#[test_case("[.unchanged[]] as $all | any($all[]; .tpye)" => "field `tpye`")]
#[test_case(".changes | map(.action | IN(\"delete\", \"destroy\"))" => "action `destroy`")]
#[test_case("any(.changes[]; IN(.action; \"destroy\"))" => "action `destroy`")]
#[test_case("def gone: .action == \"destroy\"; .changes[] | gone" => "action `destroy`")]
#[test_case(".changes[] | {adress}" => "field `adress`")]
#[test_case(".changes[] as {$adress} | 1" => "field `adress`")]
#[test_case(".configuration.providers" => "field `providers`")]
#[test_case(".configuration.provider_config.aws.region" => "field `region`")]
#[test_case(".configuration.root_module | recurse(.module_calls[]?.module) | .module_calls[]?.version" => "field `version`")]
#[test_case(".configuration.root_module.module_calls.a.module.modules" => "field `modules`")]
fn a_rule_on_the_plan_cannot_name(code: &str) -> String {
    let mistake = of_plan(code).mistake.unwrap();
    mistake["unknown ".len()..mistake.find(',').unwrap()].into()
}

#[test]
fn part_of_an_action_may_be_any_text() {
    assert_eq!(of_plan(r#".changes[].action[0:3] == "del""#).mistake, None);
}

#[test]
fn a_field_that_is_named_after_the_trail_is_lost_is_given() {
    let reads = of_plan("{a: .changes} | .a[].provider").reads();
    assert!(reads.has(ChangeField::Provider));
    assert!(!reads.has(ChangeField::References));
}

#[test]
fn all_of_a_plan_is_given_to_a_rule_that_searches_it() {
    assert!(of_plan(".. | strings").reads().is_about_one_plan());
    assert!(
        !of_plan(".changes | .. | strings")
            .reads()
            .is_about_one_plan()
    );
}

/// Filters that never loop, in which each `~` stands for another.
const FORMS: [&str; 44] = [
    ".",
    "..",
    ".changes",
    ".changes[]",
    ".unchanged[0]",
    ".after",
    ".provider",
    ".type",
    ".[]",
    ".[0]",
    "$it",
    "tojson",
    "length",
    "keys",
    "first",
    "add",
    "not",
    "null",
    "{}",
    r#""after""#,
    "(~ | ~)",
    "(~ | ~ | ~)",
    "(.changes | ~)",
    "(.changes[] | ~)",
    "(~, ~)",
    "(~ // ~)",
    "(~ + ~)",
    "(~ == ~)",
    "[~]",
    "{a: ~}",
    "{after}",
    ".[~]",
    "select(~)",
    "map(~)",
    "any(~; ~)",
    "IN(~)",
    "sort_by(~)",
    "has(~)",
    "(~ as $it | ~)",
    "(~ as {after: $it} | ~)",
    "if ~ then ~ else ~ end",
    "(def f(g): g | ~; f(~))",
    "reduce (~) as $it (~; ~)",
    "(~)?",
];

/// `seed` is the state of a linear congruential generator.
fn random_filter(seed: &mut u64, depth: u32) -> String {
    *seed = seed
        .wrapping_mul(6364136223846793005)
        .wrapping_add(1442695040888963407);
    let choices = if depth == 0 { 20 } else { FORMS.len() };
    let mut pieces = FORMS[(*seed >> 33) as usize % choices].split('~');
    let mut filter = String::from(pieces.next().unwrap());
    for piece in pieces {
        filter += &(random_filter(seed, depth - 1) + piece);
    }
    filter
}

/// Whether a filter's outputs count as a denial, on a plan that has only these fields.
fn truths(code: &str, reads: &Reads) -> Vec<Result<bool, ()>> {
    let change = |size: u32| {
        let mut change = json!({"type": "t"});
        if reads.has(ChangeField::After) {
            change["after"] = json!({"size": size});
        }
        if reads.has(ChangeField::Provider) {
            change["provider"] = json!("p");
        }
        change
    };
    let mut plan = json!({});
    for (field, name) in [
        (PlanField::Changes, "changes"),
        (PlanField::Unchanged, "unchanged"),
    ] {
        if reads.plan.contains(&field) {
            plan[name] = json!([change(2), change(1)]);
        }
    }
    let program = Program::compile(code, &Default::default()).unwrap();
    let facts = Facts::default();
    let plan = to_jaq(&plan);
    let outputs = program.outputs(&plan, &facts);
    let is_true = |value| !matches!(value, Val::Null | Val::Bool(false));
    outputs
        .map(|output| output.map(is_true).map_err(drop))
        .collect()
}

#[test]
fn leaving_out_what_a_rule_does_not_read_changes_no_answer() {
    let mut seed = 1;
    let mut pruned = 0;
    for _ in 0..1500 {
        let code = format!(".changes[0] as $it | {}", random_filter(&mut seed, 3));
        let usage = of_plan(&code);
        if usage.mistake.is_some() {
            continue;
        }
        let reads = usage.reads();
        let mut all = reads.clone();
        all.plan.extend([PlanField::Changes, PlanField::Unchanged]);
        all.change.insert(ChangeField::After);
        if code.contains("provider") {
            all.change.insert(ChangeField::Provider);
        }
        if all != reads {
            pruned += 1;
            assert_eq!(truths(&code, &reads), truths(&code, &all), "{code}");
        }
    }
    assert!(pruned > 200, "only {pruned} rules left anything out");
}
