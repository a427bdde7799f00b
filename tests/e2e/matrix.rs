//! Every built-in check against every kind of bad file, in each of its inputs.
//!
//! Each run passes with its sound files. It must not pass with a bad file in place of one, or
//! beside one.

use std::collections::BTreeSet;

use mergeproof::Verdict;
use test_case::test_case;

use crate::support::runs::{self, Run};
use crate::support::{fixture, run};

/// What an input holds. Two inputs that hold the same can take each other's files.
fn content_of(input: &str) -> &str {
    match input {
        "plan" | "follow-up" | "reviewed" | "changes" => "plan",
        "objects" | "delivery" | "workloads" | "manifests-before" | "manifests-after" => "objects",
        other => other,
    }
}

fn of_other_kinds(input: &str, _sound: &str) -> Vec<String> {
    let mut seen = BTreeSet::from([content_of(input)]);
    let mut files = Vec::new();
    for (name, text) in runs::passing().into_iter().flat_map(|run| run.files) {
        if seen.insert(content_of(name)) {
            files.push(text);
        }
    }
    files.extend([
        fixture("not-plans/show-text.txt"),
        fixture("not-plans/validate.json"),
        "Error: the server doesn't have a resource type\n".into(),
        "<html><body>502 Bad Gateway</body></html>\n".into(),
        r#"{"message": "Not Found", "status": "404"}"#.into(),
        "{}".into(),
    ]);
    files
}

fn blank(_input: &str, _sound: &str) -> Vec<String> {
    let texts = ["", " \r\n\t\n", "\u{feff}", "# nothing\n---\n"];
    texts.map(String::from).into()
}

fn cut_off(_input: &str, sound: &str) -> Vec<String> {
    // A log is whole once it has its summary, and a diff once its last line has begun.
    let length = sound
        .find("Apply complete")
        .unwrap_or(sound.trim_end().len());
    let cut = |tenths: usize| sound[..sound.floor_char_boundary(length * tenths / 10)].to_owned();
    [1, 3, 5, 7, 8].map(cut).into()
}

/// The run with the file at `position` replaced, preceded and followed by a bad one.
fn with_bad_file(run: &Run, position: usize, bad: &str) -> [(&'static str, Run); 3] {
    let bad = (run.files[position].0, bad.to_owned());
    let [mut alone, mut first, mut last] = [run.clone(), run.clone(), run.clone()];
    alone.files[position] = bad.clone();
    first.files.insert(position, bad.clone());
    last.files.insert(position + 1, bad);
    [("alone", alone), ("before", first), ("after", last)]
}

#[test_case(of_other_kinds; "of another kind")]
#[test_case(blank; "blank")]
#[test_case(cut_off; "cut off")]
fn no_check_passes_with_a_file_that_is(bad_files: fn(&str, &str) -> Vec<String>) {
    let mut tried = 0;
    let mut passes = Vec::new();
    for run in runs::passing() {
        for (position, (input, sound)) in run.files.iter().enumerate() {
            for bad in bad_files(input, sound) {
                for (place, damaged) in with_bad_file(&run, position, &bad) {
                    tried += 1;
                    if damaged.judge().verdict == Verdict::Pass {
                        let start: String = bad.chars().take(60).collect();
                        passes.push(format!("{} {input} {place}: {start:?}", run.check));
                    }
                }
            }
        }
    }
    assert!(tried > 250, "{tried}");
    assert!(passes.is_empty(), "these pass:\n{}", passes.join("\n"));
}

#[test]
fn every_built_in_check_and_each_of_its_inputs_is_in_the_matrix() {
    let runs = runs::passing();
    let list = run("mergeproof list").exits(0).out;
    let checks = list.lines().skip(1).take_while(|line| !line.is_empty());
    for check in checks.filter_map(|line| line.split_whitespace().next()) {
        let own = runs.iter().filter(|run| run.check == check);
        let covered: Vec<&str> = own
            .flat_map(|run| &run.files)
            .map(|(name, _)| *name)
            .collect();
        assert!(!covered.is_empty(), "{check} has no run in support/runs.rs");

        let page = run(&format!("mergeproof explain {check}")).exits(0).out;
        let inputs = page
            .lines()
            .find_map(|line| line.strip_prefix("evidence"))
            .unwrap();
        let mut is_remark = false;
        for word in inputs.split([' ', ',']).filter(|word| !word.is_empty()) {
            is_remark |= word.starts_with('(');
            let is_file = !is_remark && !word.starts_with("--") && check != "jq";
            assert!(
                !is_file || covered.contains(&word),
                "no run gives {check} `{word}`"
            );
            is_remark &= !word.ends_with(')');
        }
    }
}
