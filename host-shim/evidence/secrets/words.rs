//! Whether a text is made of words, as names and identifiers are, or of random letters.

/// From the most like words to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Words,
    /// Such as `hunter2` or `GRPCRoute`, which could be either.
    Doubtful,
    Random,
}

/// Fewer letters and digits than this show too little.
const SHORTEST_RUN: usize = 8;

/// A text is as random as its most random run of letters and digits.
pub fn likeness(text: &str) -> Likeness {
    let mut likeness = Likeness::Words;
    // Symbols cut a generated password into short runs, so those are also judged together.
    let mut together = Share::default();
    for run in text.split(|letter: char| !letter.is_ascii_alphanumeric()) {
        let run = run.as_bytes();
        if run.iter().any(u8::is_ascii_lowercase) && run.iter().any(u8::is_ascii_uppercase) {
            let share = Share::of(run);
            together.in_words += share.in_words;
            together.all += share.all;
            likeness = likeness.max(share.likeness());
        }
        likeness = likeness.max(by_digits(run)).max(by_vowels(run));
    }
    likeness.max(together.likeness())
}

/// How much of a run in mixed case is words, as in `readOnlyRootFilesystem`.
#[derive(Default)]
struct Share {
    in_words: usize,
    all: usize,
}

impl Share {
    fn of(run: &[u8]) -> Self {
        // A hump is lower-case letters, with the capital before them.
        let humps =
            run.chunk_by(|left, right| left.is_ascii_alphabetic() && right.is_ascii_lowercase());
        let words = humps.filter(|hump| hump.len() >= 3 && can_be_spoken(hump));
        Self {
            in_words: words.map(<[u8]>::len).sum(),
            all: run.len(),
        }
    }

    fn likeness(&self) -> Likeness {
        // One acronym is a large part of a short identifier, and a small part of a long one.
        let least_percent = if self.all < 12 { 75 } else { 88 };
        if self.all < SHORTEST_RUN || self.in_words * 100 >= self.all * least_percent {
            Likeness::Words
        } else if self.in_words * 2 > self.all {
            Likeness::Doubtful
        } else {
            Likeness::Random
        }
    }
}

/// `9f86d081` is random. `v1alpha1` is doubtful, and the `123456789Z` of a time is neither.
fn by_digits(run: &[u8]) -> Likeness {
    let digits = run.iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = run.len() - digits;
    if digits == 0 || letters < 2 || run.len() < 6 {
        Likeness::Words
    } else if run.len() >= SHORTEST_RUN && digits >= 3 || run.len() >= 2 * SHORTEST_RUN {
        Likeness::Random
    } else {
        Likeness::Doubtful
    }
}

/// A long run in one case is random if it cannot be spoken.
fn by_vowels(run: &[u8]) -> Likeness {
    let has_one_case =
        run.iter().all(u8::is_ascii_lowercase) || run.iter().all(u8::is_ascii_uppercase);
    if has_one_case && run.len() >= 12 && !can_be_spoken(run) {
        return Likeness::Random;
    }
    Likeness::Words
}

/// A word has a vowel in every five letters or so, and never five consonants in a row.
fn can_be_spoken(letters: &[u8]) -> bool {
    let is_vowel = |letter: &u8| b"aeiouy".contains(&letter.to_ascii_lowercase());
    let vowels = letters.iter().filter(|letter| is_vowel(letter)).count();
    let mut consonants = letters.split(is_vowel);
    vowels * 5 >= letters.len() && consonants.all(|row| row.len() < 5)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("9f86d081" => Likeness::Random; "eight with three digits or more")]
    #[test_case("v1alpha1" => Likeness::Doubtful; "eight with two digits")]
    #[test_case("ab1234" => Likeness::Doubtful; "six with two letters")]
    #[test_case("ab123" => Likeness::Words; "five")]
    #[test_case("123456789Z" => Likeness::Words; "one letter")]
    #[test_case("configuration1" => Likeness::Doubtful; "fourteen with one digit")]
    #[test_case("configurationab1" => Likeness::Random; "sixteen with one digit")]
    fn letters_with_digits(run: &str) -> Likeness {
        by_digits(run.as_bytes())
    }

    #[test_case("xkqzfwtbnmrp" => Likeness::Random; "lower case")]
    #[test_case("XKQZFWTBNMRP" => Likeness::Random; "upper case")]
    #[test_case("notifications" => Likeness::Words; "a word")]
    fn letters_in_one_case(run: &str) -> Likeness {
        by_vowels(run.as_bytes())
    }

    #[test_case(18 => Likeness::Words)]
    #[test_case(11 => Likeness::Doubtful)]
    #[test_case(10 => Likeness::Random)]
    fn so_many_of_twenty_letters_in_words(in_words: usize) -> Likeness {
        Share { in_words, all: 20 }.likeness()
    }
}
