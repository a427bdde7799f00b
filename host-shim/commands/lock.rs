//! `mergeproof lock`: pins a policy's components.

use std::path::PathBuf;

use anyhow::Result;

use super::arguments::RegistryArgs;
use super::output::print;
use super::progress::StandardError;
use crate::remote::resolve::{LockOptions, Resolver, update_lock};
use crate::support::escape;

#[derive(clap::Args)]
pub struct Lock {
    /// The policy file. POLICY.yaml gets POLICY.lock
    policy: PathBuf,
    /// Resolve tags and requirements again, instead of keeping their pins
    #[arg(long)]
    update: bool,
    /// Accept a version whose bytes have changed, or a signed version that is older than its pin
    #[arg(long)]
    force: bool,
    /// Also copy the components beside the policy, for workers with no network
    #[arg(long)]
    vendor: bool,
    #[command(flatten)]
    registries: RegistryArgs,
}

impl Lock {
    pub fn run(&self) -> Result<u8> {
        let registries = self.registries.options();
        let resolver = Resolver::new(&registries, &StandardError);
        let options = LockOptions {
            update: self.update,
            force: self.force,
            vendor: self.vendor,
        };
        let pins = update_lock(&self.policy, &resolver, &options)?;
        if pins.is_empty() {
            return print("The policy uses only built-in checks.\n");
        }
        print(&escape::lines(&pins.join("\n")))
    }
}
