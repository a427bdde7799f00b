//! End-to-end tests, through the binary, with a file for each subject.
//!
//! Those that need more than git and a POSIX shell with its usual utilities are ignored unless
//! asked for. `.ci/run` installs their tools and runs them.

mod accounting;
mod action;
mod atlantis;
mod authoring;
mod before_merge;
mod cache;
mod chatter;
mod compatibility;
mod cosign;
mod determinism;
mod encodings;
mod escaping;
mod fingerprints;
mod freshness;
mod gather;
mod git;
mod github;
mod help;
mod hook;
mod install;
mod intents;
mod interface;
mod kubectl_yaml;
mod kubernetes;
mod layers;
mod limits;
mod manual;
mod masking;
mod matrix;
mod output;
mod output_files;
mod pinning;
mod plans;
mod platforms;
mod policies;
mod policy_tests;
mod properties;
mod pulumi;
mod receipts;
mod record;
mod registry;
mod replay;
mod sandbox;
mod schemas;
mod secrets;
mod spacelift;
mod support;
mod terraform;
mod test_double;
mod unwritable;
mod verify;
mod wait;
mod workflows;
