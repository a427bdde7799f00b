//! The comment that a reviewer decides from.
//!
//! A report becomes a [`Part`] for each stack, and a [`Page`] lays those out. [`fit`] finds how much
//! of them the size limit has room for.

pub mod inline;
mod page;
mod part;

pub use self::page::Page;
pub use self::part::Part;
use crate::model::{Phase, Report};

/// This is under GitHub's limit for a comment, and so far under its limit for a step summary.
const SUMMARY_BYTES: usize = 60_000;
/// More than any part has of anything.
const ALL: usize = 4096;

/// How many lines of each kind a stack may have, and how many stacks are shown.
#[derive(Clone, Copy)]
pub struct Cut {
    change: usize,
    evidence: usize,
    remarks: usize,
    failures: usize,
    stacks: usize,
}

/// One thing to give up, and how much of it is kept at least.
struct Economy {
    limit: fn(&mut Cut) -> &mut usize,
    floor: usize,
}

/// In the order in which they are made, so that all detail goes before any failure does.
const ECONOMIES: [Economy; 7] = [
    Economy {
        limit: |cut| &mut cut.change,
        floor: 30,
    },
    Economy {
        limit: |cut| &mut cut.evidence,
        floor: 0,
    },
    Economy {
        limit: |cut| &mut cut.change,
        floor: 0,
    },
    Economy {
        limit: |cut| &mut cut.remarks,
        floor: 0,
    },
    // Passing stacks come last, so they are the first to lose their rows.
    Economy {
        limit: |cut| &mut cut.stacks,
        floor: 100,
    },
    Economy {
        limit: |cut| &mut cut.failures,
        floor: 1,
    },
    Economy {
        limit: |cut| &mut cut.stacks,
        floor: 0,
    },
];

pub fn render(report: &Report) -> String {
    let parts: Vec<Part> = report.by_stack().iter().map(Part::of).collect();
    fit(SUMMARY_BYTES, |cut| {
        let parts: Vec<Part> = parts.iter().map(|part| part.cut(cut)).collect();
        let commit = report.commit.as_deref();
        Page::new(
            Phase::of(report),
            commit,
            parts.iter().collect(),
            &report.notices,
        )
        .render(cut)
    })
}

/// The fullest text within `bytes`, or else the shortest that `render` can give.
pub fn fit(bytes: usize, render: impl Fn(&Cut) -> String) -> String {
    let mut cut = Cut {
        change: ALL,
        evidence: ALL,
        remarks: ALL,
        failures: ALL,
        stacks: ALL,
    };
    for Economy { limit, floor } in ECONOMIES {
        let fits_with = |value: usize| {
            let mut tried = cut;
            *limit(&mut tried) = value;
            render(&tried).len() <= bytes
        };
        if fits_with(floor) {
            *limit(&mut cut) = largest(floor, fits_with);
            break;
        }
        *limit(&mut cut) = floor;
    }
    render(&cut)
}

/// The largest number up to [`ALL`] that fits, given that `floor` does. It is sought from below,
/// since a large one is costly to try.
fn largest(floor: usize, fits: impl Fn(usize) -> bool) -> usize {
    let mut best = floor;
    let mut step = 1;
    while best < ALL && fits(best + step) {
        best += step;
        step *= 2;
    }
    while best < ALL && step > 1 {
        step /= 2;
        if fits(best + step) {
            best += step;
        }
    }
    best
}

impl Cut {
    /// What is left of a stack for which the page has no room.
    pub const EVERYTHING: Self = Self {
        change: 0,
        evidence: 0,
        remarks: 0,
        failures: 0,
        stacks: 0,
    };

    pub fn stacks(&self) -> usize {
        self.stacks
    }
}
