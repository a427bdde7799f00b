//! What the `mergeproof github` commands of one `wait` remember from round to round.
//!
//! A workflow's token has 1,000 requests an hour, which the whole repository shares.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{digest, files};

/// These go out at once, so that a short wait is as quick as it can be.
const FIRST_REQUESTS: u32 = 30;
/// The rest come to 150 in a quarter of an hour.
const TIME_FOR_EACH: Duration = Duration::from_secs(6);

/// A folder that only this wait uses. Whatever cannot be kept there is simply asked for again.
pub struct Memory {
    pub folder: PathBuf,
}

impl Memory {
    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.file(key)).ok()?).ok()
    }

    pub fn keep(&self, key: &str, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_vec(value) {
            let _ = files::write(&self.file(key), &json);
        }
    }

    fn file(&self, key: &str) -> PathBuf {
        self.folder.join(digest::sha256(key.as_bytes()))
    }

    /// Each request adds a byte to one file, which several commands can do at once.
    pub fn count_request(&self) {
        let _ = File::create_new(self.folder.join("started"));
        let mut options = File::options();
        if let Ok(mut tally) = options
            .create(true)
            .append(true)
            .open(self.folder.join("requests"))
        {
            let _ = tally.write_all(b".");
        }
    }

    /// How long to hold back before another round, for the sake of the requests so far.
    pub fn back_off(&self) -> Option<Duration> {
        let requests = fs::metadata(self.folder.join("requests")).ok()?.len();
        let started = fs::metadata(self.folder.join("started"))
            .ok()?
            .modified()
            .ok()?;
        Some(back_off(requests.try_into().ok()?, started.elapsed().ok()?))
    }
}

fn back_off(requests: u32, elapsed: Duration) -> Duration {
    let due = TIME_FOR_EACH * requests.saturating_sub(FIRST_REQUESTS);
    due.saturating_sub(elapsed)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case(2; "one run")]
    #[test_case(9; "eight runs")]
    #[test_case(20; "nineteen runs")]
    fn a_quarter_of_an_hour_takes_at_most_a_fifth_of_the_allowance(requests_in_a_round: u32) {
        let mut elapsed = Duration::ZERO;
        let mut requests = 0;
        while elapsed < Duration::from_secs(15 * 60) {
            requests += requests_in_a_round;
            elapsed += Duration::from_secs(1);
            elapsed += back_off(requests, elapsed);
        }
        assert!((150..200).contains(&requests), "{requests}");
    }

    #[test]
    fn the_first_rounds_are_not_held_back() {
        assert_eq!(back_off(FIRST_REQUESTS, Duration::ZERO), Duration::ZERO);
    }
}
