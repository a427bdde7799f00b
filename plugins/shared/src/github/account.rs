//! A GitHub account, under one name however it is written.

use super::User;

/// The app behind Copilot's coding agent. REST shows it under the login `Copilot`.
const COPILOT: &str = "copilot-swe-agent";
/// `gh` gives only a reviewer's login, with no sign that it is an app. These are apps all the same.
const KNOWN_APPS: [&str; 7] = [
    "github-actions",
    "dependabot",
    "renovate",
    "copilot-pull-request-reviewer",
    COPILOT,
    "coderabbitai",
    "mergify",
];

/// A person, an app or a machine user.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    /// As [`bare_login`] gives it. It is empty for a deleted account.
    pub login: String,
    pub kind: AccountKind,
}

/// Apps and users have separate names, so the user `sam` is not the app `sam[bot]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AccountKind {
    App,
    /// A person, or a machine user, which looks like one.
    User,
    Unstated,
}

impl Account {
    /// The account for a login as an API, a policy or a description writes it.
    pub fn named(written: &str) -> Self {
        let login = bare_login(written);
        let is_app = written.ends_with("[bot]")
            || written.starts_with("app/")
            || KNOWN_APPS.contains(&login.as_str());
        let kind = if is_app {
            AccountKind::App
        } else {
            AccountKind::Unstated
        };
        Self { login, kind }
    }

    pub fn is_app(&self) -> bool {
        self.kind == AccountKind::App
    }

    pub fn is_copilot(&self) -> bool {
        self.login == COPILOT
    }

    /// Whether they are one account, as far as the evidence tells.
    pub fn is(&self, other: &Self) -> bool {
        let kinds = [self.kind, other.kind];
        let kinds_differ = self.kind != other.kind && !kinds.contains(&AccountKind::Unstated);
        self.login == other.login && !kinds_differ
    }
}

impl From<&User> for Account {
    fn from(user: &User) -> Self {
        let mut account = Self::named(user.app_name().unwrap_or(&user.login));
        if user.is_marked_as_bot() {
            account.kind = AccountKind::App;
        } else if user.is_marked_as_user() && !account.is_app() {
            account.kind = AccountKind::User;
        }
        account
    }
}

/// The login in lower case, without people's `@`, `gh`'s `app/` or REST's `[bot]`.
pub fn bare_login(written: &str) -> String {
    let login = written
        .trim_start_matches('@')
        .trim_start_matches("app/")
        .trim_end_matches("[bot]")
        .to_lowercase();
    if login == "copilot" {
        COPILOT.into()
    } else {
        login
    }
}
