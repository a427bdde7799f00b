//! The check's settings: who must give an intent.

use mergeproof_sdk::Problem;
use shared::github::account::Account;
use shared::github::roster::Roster;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub required_of: RequiredOf,
    agents: Roster,
    dependency_bots: Roster,
}

#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RequiredOf {
    #[default]
    Everyone,
    Agents,
}

impl Settings {
    /// Refuses settings that would have no effect.
    pub fn validate(&self) -> Result<(), Problem> {
        for (setting, roster) in [
            ("agents", &self.agents),
            ("dependency-bots", &self.dependency_bots),
        ] {
            if self.required_of == RequiredOf::Everyone && !roster.is_empty() {
                let why = "this applies only with `required-of: agents`";
                return Err(Problem::at("settings", setting, why));
            }
            if let Some(team) = roster.teams().next() {
                let why = format!("`{team}` is a team; list its accounts");
                return Err(Problem::at("settings", setting, why));
            }
        }
        Ok(())
    }

    pub fn needs_an_intent(&self, account: &Account) -> bool {
        let is_machine = account.is_app() || self.agents.names(account);
        is_machine && !self.dependency_bots.names(account)
    }
}
