//! One entry of a policy's `waivers`.

use anyhow::Result;

use super::Place;
use super::file::WaiverEntry;
use crate::model::{Day, Finding};
use crate::support::pattern;

pub struct Waiver {
    pub entry: WaiverEntry,
    /// Its position in its file, counted from 1.
    pub number: usize,
    pub place: Place,
}

impl Waiver {
    pub fn new(entry: WaiverEntry, number: usize, file: &Place) -> Result<Self> {
        let place = file.below(&["waivers", &number.saturating_sub(1).to_string()]);
        let texts = [
            ("check", Some(&entry.check)),
            ("subject", Some(&entry.subject)),
            ("reason", Some(&entry.reason)),
            ("code", entry.code.as_ref()),
            ("stack", entry.stack.as_ref()),
        ];
        for (key, text) in texts {
            if text.is_some_and(|text| text.trim().is_empty()) {
                return Err(place.error(&[key], &format!("a waiver's `{key}` cannot be blank")));
            }
        }
        Ok(Self {
            entry,
            number,
            place,
        })
    }

    /// What reports call it.
    pub fn name(&self) -> String {
        format!("waiver {} of {}", self.number, self.place.file().label)
    }

    /// With no day, it cannot be told that a dated waiver still holds.
    pub fn has_expired(&self, today: Option<&Day>) -> bool {
        let last_day = self.entry.expires.as_ref();
        last_day.is_some_and(|last_day| today.is_none_or(|today| today > last_day))
    }

    /// One that is for some stacks is not for a stack with no name.
    pub fn is_for_stack(&self, stack: Option<&str>) -> bool {
        let Some(wanted) = &self.entry.stack else {
            return true;
        };
        stack.is_some_and(|stack| pattern::matches(wanted, stack))
    }

    pub fn names(&self, finding: &Finding) -> bool {
        let code = self.entry.code.as_ref();
        code.is_none_or(|code| pattern::matches(code, &finding.code))
            && pattern::matches(&self.entry.subject, &finding.subject)
    }
}
