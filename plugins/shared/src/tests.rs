//! Tests of what the checks need from the files that are links to the host's.

mod comparable;
mod listing;
mod paths;
