//! End-to-end tests, through the binary. Those that need more than git and sh are ignored unless asked for;
//! `.ci/run` installs their tools and runs them.

mod action;
mod authoring;
mod before_merge;
mod compatibility;
mod fake_github;
mod git;
mod github;
mod hook;
mod install;
mod kubernetes;
mod manual;
mod output;
mod plans;
mod platforms;
mod policies;
mod properties;
mod pulumi;
mod registry;
mod replay;
mod sandbox;
mod secrets;
mod support;
mod terraform;
mod wait;
