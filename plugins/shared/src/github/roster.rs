//! A policy's list of accounts and teams.

use mergeproof_sdk::Pattern;

use super::Teams;
use super::account::{Account, AccountKind, bare_login};

/// Each entry is a pattern for a login, or a team written as `@ORG/TEAM`.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
pub struct Roster(Vec<String>);

impl Roster {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn joined(&self) -> String {
        self.0.join(", ")
    }

    /// Whether an entry fits the account's own login.
    pub fn names(&self, account: &Account) -> bool {
        self.0.iter().any(|entry| fits(entry, account))
    }

    /// Whether an entry says that this login is an app's, which `gh` does not say of a reviewer.
    pub fn names_as_app(&self, account: &Account) -> bool {
        let mut apps = self.0.iter().filter(|entry| Account::named(entry).is_app());
        apps.any(|entry| bare_login(entry) == account.login && fits(entry, account))
    }

    pub fn includes(&self, account: &Account, teams: &Teams) -> bool {
        let mut members = self.teams().filter_map(|team| teams.get(&team)).flatten();
        self.names(account) || members.any(|login| bare_login(login) == account.login)
    }

    /// The first of its teams whose members the evidence lacks.
    pub fn team_not_in(&self, teams: &Teams) -> Option<String> {
        self.teams().find(|team| !teams.contains_key(team))
    }

    /// Each as `ORG/TEAM`, in lower case.
    pub fn teams(&self) -> impl Iterator<Item = String> {
        let names = self.0.iter().map(|entry| bare_login(entry));
        names.filter(|name| name.contains('/'))
    }
}

fn fits(entry: &str, account: &Account) -> bool {
    let is_for_apps = entry.ends_with("[bot]") || entry.starts_with("app/");
    let login = bare_login(entry);
    // `*[bot]` means every app, so it cannot be given the benefit of the doubt.
    let is_other_kind = match account.kind {
        AccountKind::App => false,
        AccountKind::User => is_for_apps,
        AccountKind::Unstated => is_for_apps && login.contains('*'),
    };
    !is_other_kind && Pattern::new(login).matches(&account.login)
}
