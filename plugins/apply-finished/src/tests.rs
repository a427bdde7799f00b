//! Tests of the whole check, by the kind of evidence.

mod jobs;
mod logs;
mod masks;
mod objects;
mod pulumi;
mod runs;
