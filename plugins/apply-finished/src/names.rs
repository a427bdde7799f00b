//! What the name of a job or a step says that it does.
//!
//! GitHub's API gives a job or a step no key but its name, so names are read here, word by word.

/// A name that starts with one of these does something around the apply, as "Upload apply log" does.
const CHORE_VERBS: [&str; 39] = [
    "alert",
    "approval",
    "approve",
    "archive",
    "await",
    "cache",
    "check",
    "comment",
    "confirm",
    "decide",
    "detect",
    "determine",
    "download",
    "gate",
    "get",
    "notification",
    "notify",
    "post",
    "pre",
    "prepare",
    "print",
    "publish",
    "record",
    "report",
    "restore",
    "retry",
    "save",
    "send",
    "set",
    "setup",
    "should",
    "show",
    "skip",
    "summarise",
    "summarize",
    "upload",
    "validate",
    "verify",
    "wait",
];
/// So does a name that ends with "apply" and one of these.
const CHORE_NOUNS: [&str; 14] = [
    "approval",
    "check",
    "comment",
    "failed",
    "failure",
    "gate",
    "label",
    "labels",
    "notification",
    "output",
    "result",
    "results",
    "status",
    "summary",
];
/// The steps that the runner adds to a job.
const RUNNER_STEPS: [&str; 6] = [
    "Set up job",
    "Set up runner",
    "Initialize containers",
    "Stop containers",
    "Complete runner",
    "Complete job",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Apply,
    /// It prepares for the apply, or deals with its result.
    Chore,
    /// The name does not say.
    Other,
}

/// The words of a name, in lower case. `terraformApply` is two words.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars() {
        if previous.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter);
        previous = letter;
    }
    let parts = spaced.split(|letter: char| !letter.is_alphanumeric());
    let parts = parts.filter(|part| !part.is_empty());
    parts.map(str::to_lowercase).collect()
}

fn role(name: &str) -> Role {
    let words = words(&name.replace(" & ", " and "));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_last_of_several_tasks = words
        .windows(2)
        .any(|pair| matches!(pair, ["and" | "then", "apply"]));
    match words[..] {
        _ if is_last_of_several_tasks => Role::Apply,
        ["pre" | "post", "prod" | "production" | "merge", .., "apply"] => Role::Apply,
        [verb, ..] if CHORE_VERBS.contains(&verb) => Role::Chore,
        [.., "apply", noun] if CHORE_NOUNS.contains(&noun) && !name.ends_with(')') => Role::Chore,
        _ if words.contains(&"apply") => Role::Apply,
        _ => Role::Other,
    }
}

pub fn step_role(name: &str) -> Role {
    if is_added_by_runner(name) {
        return Role::Chore;
    }
    // The runner calls a step with no name "Run", followed by its first line or by its action.
    let command = name.strip_prefix("Run ").unwrap_or_default();
    if ["echo ", "cat ", "tail "]
        .iter()
        .any(|printer| command.starts_with(printer))
    {
        return if command.contains(['|', '&', ';']) {
            Role::Other
        } else {
            Role::Chore
        };
    }
    let is_pulumi_up = words(name).windows(2).any(|pair| pair == ["pulumi", "up"]);
    match role(name) {
        Role::Other if is_pulumi_up => Role::Apply,
        Role::Chore if command.contains(" apply") => Role::Apply,
        role => role,
    }
}

/// Whether a step with the role `Apply` can be nothing else. "Assume apply role" only has the word.
pub fn is_plainly_apply(name: &str) -> bool {
    const TOOLS: [&str; 7] = [
        "terraform",
        "tofu",
        "opentofu",
        "terragrunt",
        "terramate",
        "tf",
        "pulumi",
    ];

    let words = words(name);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let position = words.iter().position(|word| ["apply", "up"].contains(word));
    let before = &words[..position.unwrap_or_default()];
    let is_command = match before {
        [] | ["run"] | [.., "and" | "then"] => true,
        _ => before.iter().any(|word| TOOLS.contains(word)) && !before.contains(&"plan"),
    };
    is_command && !words.contains(&"dry")
}

/// The runner builds or pulls a Docker action's image whether or not its step will run.
fn is_added_by_runner(name: &str) -> bool {
    let image = name.strip_prefix("Build ").or(name.strip_prefix("Pull "));
    let is_image = image.is_some_and(|image| image.contains(['/', ':']) && !image.contains(' '));
    let is_hook = name.starts_with("Post ") || name.starts_with("Pre ");
    is_image || is_hook || RUNNER_STEPS.contains(&name)
}

/// GitHub names a reusable workflow's jobs `CALLER / JOB`. So `plan-and-apply / plan` has "apply"
/// in its name, although it only plans.
pub fn is_apply_job(name: &str) -> bool {
    let (caller, own_name) = name.rsplit_once(" / ").unwrap_or(("", name));
    match role(own_name) {
        Role::Apply => true,
        Role::Chore => false,
        Role::Other => role(caller) == Role::Apply && !is_plan_job(own_name),
    }
}

pub fn is_plan_job(name: &str) -> bool {
    let words = words(name);
    words.iter().any(|word| word == "plan" || word == "preview")
}

/// A matrix job that is skipped is listed once, under its name before the matrix is filled in.
/// Says whether `name` is one of the jobs that such a `skipped` job stands for.
pub fn is_expansion_of(name: &str, skipped: &str) -> bool {
    if let Some((start, _expression)) = skipped.split_once("${{") {
        return name.starts_with(start);
    }
    let rest = name.strip_prefix(skipped);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" (") || rest.starts_with(" / "))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("Terraform apply (elasticache)" => Role::Apply)]
    #[test_case("Apply catalog" => Role::Apply)]
    #[test_case("Apply (status)" => Role::Apply)]
    #[test_case("Validate & apply" => Role::Apply)]
    #[test_case("Run terraform apply tfplan 2>&1 | tee apply.log" => Role::Apply)]
    #[test_case("Run dflook/terraform-apply@v2" => Role::Apply)]
    #[test_case("Run pulumi up --yes" => Role::Apply)]
    #[test_case("Build example/terraform-apply@v2" => Role::Chore)]
    #[test_case("Post Run example/terraform-apply@v2" => Role::Chore)]
    #[test_case("Decide whether to apply" => Role::Chore)]
    #[test_case("Terraform Apply Status" => Role::Chore)]
    #[test_case("Run echo would apply" => Role::Chore)]
    #[test_case("Deploy" => Role::Other)]
    #[test_case("Build image" => Role::Other)]
    #[test_case("Post plan and apply" => Role::Chore)]
    #[test_case("Run terraform apply > output" => Role::Apply)]
    fn a_step_is_known_by_its_words(name: &str) -> Role {
        step_role(name)
    }

    #[test_case("terraformApply" => true)]
    #[test_case("apply (prod) / terraform" => true)]
    #[test_case("plan-and-apply / plan" => false)]
    #[test_case("plan-and-apply / notify" => false)]
    #[test_case("pre-apply" => false)]
    #[test_case("pre-prod-apply" => true)]
    #[test_case("test-applypatch" => false)]
    fn a_job_is_known_by_its_words(name: &str) -> bool {
        is_apply_job(name)
    }
}
