//! Tells which stack a job is for, from its name and its workflow's file.

use std::collections::BTreeSet;

use crate::github::Job;
use crate::listing::Listing;
use crate::names::words;

/// Words that any stack's job may have in its name.
const COMMON_WORDS: [&str; 18] = [
    "and",
    "apply",
    "deploy",
    "env",
    "environment",
    "for",
    "opentofu",
    "plan",
    "pulumi",
    "run",
    "stack",
    "terraform",
    "terragrunt",
    "tf",
    "to",
    "tofu",
    "yaml",
    "yml",
];
/// A job with one of these in its name is for that environment, even if it is the only job.
const ENVIRONMENTS: [&str; 13] = [
    "dev",
    "development",
    "nonprod",
    "prd",
    "preprod",
    "prod",
    "production",
    "qa",
    "sandbox",
    "stage",
    "staging",
    "test",
    "uat",
];

/// How the apply jobs relate to the stack.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    /// No stack had to be found.
    NotNeeded,
    /// The jobs that are left name it.
    Named,
    /// No job names any stack, so all of them count.
    Unnamed,
    /// The jobs that named other stacks were the only ones.
    OnlyOthers,
}

/// Keeps the jobs that are for the stack.
pub fn retain_own(jobs: &mut Vec<&Job>, stack: &str, listing: &Listing) -> Tie {
    if jobs.is_empty() {
        return Tie::NotNeeded;
    }
    let file_of = |job: &Job| listing.run_of(job).map_or("", |run| run.file_name());
    let names_several = distinct_labels(jobs) > 1;
    let is_own = |job: &Job| {
        let is_in_own_file = is_named(file_of(job), stack) && !has_environment(&job.name);
        is_named(&job.name, stack) || is_in_own_file
    };
    if jobs.iter().any(|job| is_own(job)) {
        jobs.retain(|job| is_own(job));
        return Tie::Named;
    }
    jobs.retain(|job| {
        let is_labelled = !labels(&job.name).is_empty();
        let is_for_another = is_labelled && (names_several || job.name.contains(" ("));
        let names = [job.name.as_str(), file_of(job)];
        // "Test and deploy" is for no environment, so only the last word of a workflow's name counts.
        let last_word = words(&job.workflow_name).pop().unwrap_or_default();
        let is_in_other_workflow = last_word != "test"
            && has_environment(&last_word)
            && !words(stack).iter().any(|word| last_word.starts_with(word));
        !is_for_another && !names.into_iter().any(has_environment) && !is_in_other_workflow
    });
    if jobs.is_empty() {
        Tie::OnlyOthers
    } else {
        Tie::Unnamed
    }
}

/// Whether a name is for exactly this stack. `apply (prod-eu)` is not for `prod`.
pub fn is_named(name: &str, stack: &str) -> bool {
    let labels = labels(name);
    let folders: Vec<Vec<String>> = stack.split('/').map(own_words).collect();
    let whole = folders.concat();
    if whole.is_empty() {
        return false;
    }
    // A matrix may have one value for each folder, as `apply (prod, network)` has.
    let has_each_folder = folders.iter().all(|folder| labels.contains(folder));
    // Either may leave out the folders that all stacks share, such as `envs/`.
    let is_last_folder = labels.len() == 1 && folders.last() == labels.first();
    let ends_with_stack = parts(name).any(|part| part.ends_with(&format!("/{stack}")));
    labels.contains(&whole) || has_each_folder || is_last_folder || ends_with_stack
}

/// The parts of a name that could be a stack's name, each as its words.
fn labels(name: &str) -> Vec<Vec<String>> {
    let filled_in = parts(name).filter(|part| !part.contains("${{"));
    let labels = filled_in.map(own_words);
    labels.filter(|label| !label.is_empty()).collect()
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    let parts = name.split(" / ");
    let parts = parts.flat_map(|part| part.split(['(', ')', '[', ']', ',', ':']));
    parts.map(str::trim)
}

fn own_words(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| !COMMON_WORDS.contains(&word.as_str()));
    words
}

fn distinct_labels(jobs: &[&Job]) -> usize {
    let labels: BTreeSet<_> = jobs.iter().map(|job| labels(&job.name)).collect();
    labels.iter().filter(|label| !label.is_empty()).count()
}

fn has_environment(name: &str) -> bool {
    let words = words(name);
    words
        .iter()
        .any(|word| ENVIRONMENTS.contains(&word.as_str()))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("apply (prod)", "prod" => true)]
    #[test_case("Terraform apply to Prod", "prod" => true; "in prose")]
    #[test_case("prod / apply", "prod" => true; "a caller")]
    #[test_case("apply (envs/prod)", "prod" => true; "a folder")]
    #[test_case("apply (prod)", "envs/prod" => true; "the last folder")]
    #[test_case("apply (prod, network)", "prod/network" => true; "two values")]
    #[test_case("apply (dev, network)", "prod/network" => false; "one of two values")]
    #[test_case("apply (prod-eu)", "prod" => false)]
    #[test_case("apply (non-prod)", "prod" => false)]
    #[test_case("apply (preprod)", "prod" => false)]
    fn a_name_is_for_a_stack(name: &str, stack: &str) -> bool {
        super::is_named(name, stack)
    }
}
