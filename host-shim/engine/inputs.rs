//! Whether a run has the evidence that a check needs.

use crate::model::{Input, Need, RunFacts};

/// What a check with these inputs lacks, as the flags that would supply it.
///
/// `given` holds the names of the run's evidence.
pub fn missing_flags(inputs: &[Input], facts: &RunFacts, given: &[&str]) -> Option<String> {
    let mut missing = Vec::new();
    let mut alternatives = Vec::new();
    let mut has_an_alternative = false;
    for input in inputs {
        let is_given = is_given(&input.name, facts, given);
        match input.need {
            Need::Required if !is_given => missing.push(flag_for(&input.name)),
            Need::Required | Need::Optional => {}
            Need::OneOf => {
                alternatives.push(flag_for(&input.name));
                has_an_alternative |= is_given;
            }
        }
    }
    if !alternatives.is_empty() && !has_an_alternative {
        missing.push(alternatives.join(" or "));
    }
    if missing.is_empty() {
        return None;
    }
    Some(missing.join(" and "))
}

fn is_given(name: &str, facts: &RunFacts, given: &[&str]) -> bool {
    match name {
        RunFacts::COMMIT => facts.commit.is_some(),
        RunFacts::EXIT_CODE => facts.exit_code.is_some(),
        _ => given.contains(&name),
    }
}

fn flag_for(name: &str) -> String {
    if name.starts_with("--") {
        format!("`{name}`")
    } else if name == "images" {
        "`--image`".into()
    } else {
        format!("`-e {name}=FILE`")
    }
}
