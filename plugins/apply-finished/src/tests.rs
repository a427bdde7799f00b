//! Tests of the whole check, by the kind of evidence.

mod gaps;
mod jobs;
mod logs;
mod masks;
mod objects;
mod pulumi;
mod reruns;
mod runs;
mod streams;
mod together;
