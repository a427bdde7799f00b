//! The words that a draft has where a person should write their own.

/// What `mergeproof intent` writes as the summary.
pub const SUMMARY: &str = "Say what this change is for";
/// What drafts and the manual write as the requester.
pub const LOGIN: &str = "a-github-login";

/// What forms and people in a hurry write. GitHub puts "No response" in a field left blank.
const OTHERS: [&str; 7] = ["todo", "tbd", "n/a", "none", "no response", "fixme", "xxx"];

pub fn is_placeholder(text: &str) -> bool {
    let text = text.trim();
    let is_in_brackets = text.starts_with('<') && text.ends_with('>');
    let text = text.trim_matches(|letter: char| !letter.is_alphanumeric());
    let mut known = [SUMMARY, LOGIN].into_iter().chain(OTHERS);
    is_in_brackets || text.is_empty() || known.any(|words| words.eq_ignore_ascii_case(text))
}

/// Whether it is as `mergeproof intent` drafted it, and so says only what the plan does.
pub fn is_draft(intent: &mergeproof_sdk::intent::Intent) -> bool {
    intent.summary.as_deref() == Some(SUMMARY)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("<your reason>" => true; "words in angle brackets")]
    #[test_case("..." => true; "only punctuation")]
    #[test_case("<1 GB is left" => false; "a reason that starts with one")]
    fn is_placeholder(text: &str) -> bool {
        super::is_placeholder(text)
    }
}
