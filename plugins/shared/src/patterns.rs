//! A list of patterns that may be thousands long.

use mergeproof_sdk::{Pattern, PatternIndex};

/// Patterns in their written order, indexed so that a text is tried on few of them.
pub struct Patterns<'a> {
    all: Vec<&'a Pattern>,
    index: PatternIndex,
}

impl<'a> Patterns<'a> {
    pub fn new(patterns: impl IntoIterator<Item = &'a Pattern>) -> Self {
        let all: Vec<&Pattern> = patterns.into_iter().collect();
        let index = PatternIndex::new(all.iter().copied().map(Some));
        Self { all, index }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The first pattern that matches the text.
    pub fn first_match(&self, text: &str) -> Option<&'a Pattern> {
        let positions = self.index.candidates(text).into_iter();
        let mut candidates = positions.map(|position| self.all[position]);
        candidates.find(|pattern| pattern.matches(text))
    }

    pub fn any_matches(&self, text: &str) -> bool {
        self.first_match(text).is_some()
    }

    /// The patterns that match none of these texts.
    pub fn unmatched<'t>(&self, texts: impl IntoIterator<Item = &'t String>) -> Vec<&'a Pattern> {
        let mut unmatched: Vec<Option<&Pattern>> = self.all.iter().copied().map(Some).collect();
        for text in texts {
            for position in self.index.candidates(text) {
                unmatched[position].take_if(|pattern| pattern.matches(text));
            }
        }
        unmatched.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case(&[] => true; "no pattern")]
    #[test_case(&[Pattern::new("a")] => false; "one pattern")]
    fn a_list_is_empty(patterns: &[Pattern]) -> bool {
        Patterns::new(patterns).is_empty()
    }
}
