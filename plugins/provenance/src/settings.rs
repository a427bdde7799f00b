//! The settings: who may approve, and which accounts are not people.

use std::num::NonZeroUsize;

use mergeproof_sdk::{Pattern, Problem};

use shared::github::account::Account;
use shared::github::roster::Roster;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    approvals: Option<NonZeroUsize>,
    pub approvers: Roster,
    pub only_listed: bool,
    requester_may_approve: Option<bool>,
    agents: Roster,
    dependency_bots: Roster,
    shared_accounts: Roster,
    pub secret_owners: Roster,
    pub secret_types: Vec<Pattern>,
}

impl Settings {
    /// Refuses settings under which no pull request could pass, or that would have no effect.
    pub fn validate(&self) -> Result<(), Problem> {
        if self.only_listed && self.approvers.is_empty() {
            return Err(Problem::at(
                "settings",
                "only-listed",
                "nobody could approve; list the `approvers`",
            ));
        }
        let machines = [
            ("agents", &self.agents),
            ("dependency-bots", &self.dependency_bots),
            ("shared-accounts", &self.shared_accounts),
        ];
        for (setting, roster) in machines {
            if let Some(team) = roster.teams().next() {
                let why = format!(
                    "`{team}` is a team, which only approvers and owners may be; list its accounts"
                );
                return Err(Problem::at("settings", setting, why));
            }
        }
        Ok(())
    }

    pub fn approvals_needed(&self) -> usize {
        self.approvals.map_or(1, NonZeroUsize::get)
    }

    /// GitHub itself does not count the approval of whoever asked Copilot.
    pub fn may_be_approved_by_requester(&self, agent: &Account) -> bool {
        !agent.is_copilot() && self.requester_may_approve.unwrap_or(true)
    }

    pub fn is_agent(&self, account: &Account) -> bool {
        self.agents.names(account) || self.is_dependency_bot(account)
    }

    pub fn is_dependency_bot(&self, account: &Account) -> bool {
        self.dependency_bots.names(account)
    }

    /// Every workflow acts as `github-actions`, so that account is shared without being listed.
    pub fn is_shared(&self, account: &Account) -> bool {
        account.login == "github-actions" || self.shared_accounts.names(account)
    }

    /// Whether GitHub or the policy says that the account is not a person.
    pub fn is_machine(&self, account: &Account) -> bool {
        let is_listed_as_app =
            self.approvers.names_as_app(account) || self.secret_owners.names_as_app(account);
        account.is_app() || is_listed_as_app || self.is_shared(account) || self.is_agent(account)
    }
}
