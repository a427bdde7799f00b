//! Lets one run at a time write a pull request's record.
//!
//! GitHub cannot edit a comment conditionally, but it refuses to create a label twice. So a
//! short-lived repository label serves as a lock, and one that notifies nobody.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::GithubClient;
use super::client::LabelCreation;

/// A holder needs only a few requests, so one that takes this long was killed.
const STALE_AFTER: Duration = Duration::from_secs(60);
/// An edit that starts within this time has ended, or timed out, before the lock can be stale.
const LEASE: Duration = Duration::from_secs(25);
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);
const DESCRIPTION: &str = "Held for a moment while the validation record is written";

pub struct RecordLock<'a> {
    client: &'a GithubClient,
    label: String,
    label_id: Option<u64>,
    /// From just before the label was asked for.
    taken: Instant,
}

/// Another run that has the lock. Each new label has a new id, which tells holders apart.
struct Holder {
    label_id: u64,
    first_seen: Instant,
}

impl<'a> RecordLock<'a> {
    /// Gives `None` if the token may not create labels.
    pub fn take(client: &'a GithubClient, number: u64) -> Result<Option<Self>> {
        let label = format!("mergeproof-lock-{number}");
        let started = Instant::now();
        let mut holder: Option<Holder> = None;
        while started.elapsed() < GIVE_UP_AFTER {
            let taken = Instant::now();
            // Reading is cheaper than writing under GitHub's rate limits, so this looks first.
            match (client.repository_label(&label)?, &holder) {
                (None, _) => match client.create_repository_label(&label, DESCRIPTION)? {
                    LabelCreation::Created(label_id) => {
                        return Ok(Some(Self {
                            client,
                            label,
                            label_id,
                            taken,
                        }));
                    }
                    LabelCreation::AlreadyExists => {}
                    LabelCreation::Refused => return Ok(None),
                },
                (Some(held), Some(known)) if held.id == known.label_id => {
                    if known.first_seen.elapsed() > STALE_AFTER {
                        client.delete_repository_label(&label)?;
                    }
                }
                (Some(held), _) => {
                    holder = Some(Holder {
                        label_id: held.id,
                        first_seen: Instant::now(),
                    });
                }
            }
            // The longer the queue, the less often each run asks.
            std::thread::sleep(random_pause() + started.elapsed() / 10);
        }
        bail!("other runs have held the record on #{number} for too long; run this again")
    }

    /// A wait for a rate limit can outlast the lock, which another run may then take.
    pub fn is_still_held(&self) -> bool {
        self.taken.elapsed() < LEASE
    }

    fn is_still_ours(&self) -> bool {
        match (self.label_id, self.client.repository_label(&self.label)) {
            (Some(own), Ok(Some(label))) => label.id == own,
            _ => self.is_still_held(),
        }
    }
}

impl Drop for RecordLock<'_> {
    fn drop(&mut self) {
        // If this fails, the next writer finds the lock stale.
        if self.is_still_ours() {
            let _ = self.client.delete_repository_label(&self.label);
        }
    }
}

/// Between 0.2 and 0.7 s, so that runs which started together do not stay in step.
pub fn random_pause() -> Duration {
    let random = RandomState::new().hash_one(());
    Duration::from_millis(200 + random % 500)
}
