//! Recognises credentials that nothing marks, by their names and by their shapes.

use serde_json::Value;

use crate::evidence::secrets::{self, Likeness};
use crate::evidence::values::{paths, text_of};
use crate::model::Step;

/// A name holds a credential if it has one of these, once its separators are gone.
const IN_A_NAME: &[&str] = &[
    "password",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "credential",
    "apikey",
    "accesskey",
    "privatekey",
    "sharedkey",
    "signingkey",
    "licensekey",
    "accountkey",
    "masterkey",
    "encryptionkey",
    "authkey",
    "clientkey",
    "integrationkey",
    "connectionstring",
    "authorization",
    "kubeconfig",
    "requirepass",
];
/// These count only as whole words, since `author` and `compass` are harmless.
const WORDS: &[&str] = &[
    "pass", "pwd", "pw", "auth", "psk", "dsn", "pat", "salt", "creds", "sig", "cookie",
];
/// The last word of a name that is about a credential, and does not hold one.
const ABOUT_ONE: &[&str] = &[
    "id",
    "ids",
    "arn",
    "arns",
    "name",
    "names",
    "type",
    "version",
    "length",
    "ttl",
    "days",
    "from",
    "ref",
    "path",
    "file",
    "enabled",
    "mode",
    "policy",
    "validity",
    "age",
    "method",
    "user",
    "username",
    "url",
    "endpoint",
    "strategy",
    "flows",
    "policies",
    "encryption",
    "sub",
    "aud",
    "permissions",
    "region",
];
/// The last word of a name whose values look random, and are public.
const IDENTIFIERS: &[&str] = &[
    "id",
    "ids",
    "arn",
    "arns",
    "name",
    "sha",
    "sha256",
    "hash",
    "digest",
    "etag",
    "image",
    "commit",
    "revision",
    "ref",
    "version",
    "checksum",
    "fingerprint",
    "tag",
];
const PREFIXES: &[&str] = &[
    "AKIA",
    "ASIA",
    "AIza",
    "ghp_",
    "gho_",
    "ghs_",
    "ghu_",
    "github_pat_",
    "glpat-",
    "xoxb-",
    "xoxp-",
    "xoxa-",
    "xapp-",
    "sk-",
    "sk_live_",
    "sk_test_",
    "rk_live_",
    "hvs.",
    "eyJ",
    "SG.",
    "npm_",
    "pypi-",
    "dop_v1_",
    "ya29.",
];
const SIGNS: &[&str] = &[
    "private key-----",
    "bearer ",
    "hooks.slack.com/",
    "/webhooks/",
    "webhook.office.com/",
];
/// What a setting with the name of a credential says when it is a choice, which a reviewer must see.
const CHOICES: &[&str] = &[
    "true", "false", "none", "null", "required", "optional", "enabled", "disabled", "aws_iam",
    "custom", "jwt",
];
/// Programs, each with the flag after which it takes a password.
const PASSWORD_FLAGS: &[(&str, &str)] = &[
    ("mysql", " -p"),
    ("login", " -p"),
    ("sshpass", " -p"),
    ("curl", " -u"),
    ("redis-cli", " -a"),
    ("jdbc:oracle", "/"),
];
const SHORTEST_WITH_A_PREFIX: usize = 16;
const SHORTEST_RANDOM: usize = 20;
/// A value that is nothing but letters of both cases and digits needs fewer.
const SHORTEST_BARE_RANDOM: usize = 12;

/// What the names above a value say about it, from the most harmless.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Context {
    Identifier,
    #[default]
    Plain,
    Credential,
}

impl Context {
    /// The context of the member `key` of `parent`.
    pub fn enter(self, key: &str, parent: &Value) -> Self {
        let words = words_of(key);
        let last = words.last().map_or("", String::as_str);
        let is_secret_data = parent["kind"] == "Secret" && matches!(key, "data" | "stringData");
        let is_named_beside = matches!(last, "value" | "values") && has_credential_label(parent);
        let is_below_one = self == Self::Credential && !ABOUT_ONE.contains(&last);
        if names_a_credential(key) || is_secret_data || is_named_beside || is_below_one {
            Self::Credential
        } else if IDENTIFIERS.contains(&last) || words.iter().any(|word| word == "image") {
            Self::Identifier
        } else {
            Self::Plain
        }
    }

    /// The context of a list's item. It may follow a flag, as in `["--password", "…"]`.
    pub fn of_item(self, index: usize, list: &Value) -> Self {
        let previous = text_of(&list[index.wrapping_sub(1)]);
        let is_flag = previous.starts_with('-') && !previous.contains('=');
        if (is_flag || previous == "requirepass") && names_a_credential(previous) {
            return Self::Credential;
        }
        self
    }

    /// The context at a path into a value that has this one.
    pub fn at(mut self, path: &[Step], value: &Value) -> Self {
        for (depth, step) in path.iter().enumerate() {
            let parent = paths::value_at(value, &path[..depth]);
            self = match step {
                Step::Key(key) => self.enter(key, parent),
                Step::Index(index) => self.of_item(*index as usize, parent),
            };
        }
        self
    }
}

/// As in `{name: DB_PASSWORD, value: …}`.
fn has_credential_label(object: &Value) -> bool {
    let mut members = object.as_object().into_iter().flatten();
    members.any(|(key, label)| is_label(key) && names_a_credential(text_of(label)))
}

pub fn is_label(key: &str) -> bool {
    matches!(
        words_of(key).last().map(String::as_str),
        Some("name" | "key")
    )
}

pub fn names_a_credential(name: &str) -> bool {
    let words = words_of(name);
    let joined = words.concat();
    // This one says whether an instance requires IMDSv2, which a reviewer needs to see.
    if joined == "httptokens"
        || joined.starts_with("existing")
        || words
            .last()
            .is_some_and(|last| ABOUT_ONE.contains(&last.as_str()))
    {
        return false;
    }
    // `key` alone is a tag's or an index's, but `STRIPE_KEY` is a variable's.
    let is_variable = name.ends_with("_KEY");
    is_variable
        || IN_A_NAME.iter().any(|part| joined.contains(part))
        || words.iter().any(|word| WORDS.contains(&word.as_str()))
}

fn words_of(name: &str) -> Vec<String> {
    let snake_case = heck::AsSnakeCase(name).to_string();
    snake_case.split('_').map(String::from).collect()
}

/// Whether one line of text is, or holds, something that looks like a credential.
pub fn has_credential_shape(text: &str, context: Context) -> bool {
    let lower = text.to_lowercase();
    let is_token = |letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter);
    let has_prefix = text.split(|letter| !is_token(letter)).any(|token| {
        token.len() >= SHORTEST_WITH_A_PREFIX && PREFIXES.iter().any(|it| token.starts_with(it))
    });
    has_prefix
        || SIGNS.iter().any(|sign| lower.contains(sign))
        || !secrets::passwords(text).is_empty()
        || assigns_a_credential(text)
        || passes_a_password(&lower)
        || context != Context::Identifier && has_random_run(text)
}

/// As in `token=…`, `"password": …` and `--api-key …`.
fn assigns_a_credential(text: &str) -> bool {
    // In `arn:aws:secretsmanager:…` and `secretsmanager:GetSecretValue`, a colon assigns nothing.
    let text = text
        .replace("\":", "=")
        .replace("':", "=")
        .replace(": ", "=")
        .replace(" =", "=");
    let is_name = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
    let mut before_each = text.split('=').rev().skip(1);
    let mut flags = text
        .split_whitespace()
        .rev()
        .skip(1)
        .filter(|word| word.starts_with("--"));
    flags.any(names_a_credential)
        || before_each.any(|before| {
            let before = before.trim_end_matches(['\\', '"', '\'']);
            names_a_credential(
                before
                    .rsplit(|letter| !is_name(letter))
                    .next()
                    .unwrap_or_default(),
            )
        })
}

/// As in `WITH PASSWORD 'x'`, `<password>x` and `mysql -px`. Prose about passwords is hidden too.
fn passes_a_password(lower: &str) -> bool {
    let words = lower.split([' ', '\t', '>']).rev().skip(1);
    let mut names = words.map(|word| word.trim_matches(['<', '"', '\'']));
    let is_password = |word: &str| {
        ["password", "requirepass", "secret_access_key", "token"]
            .iter()
            .any(|it| word.ends_with(it))
    };
    let has_flag = |(program, flag): &(&str, &str)| {
        lower
            .split_once(program)
            .is_some_and(|(_, rest)| rest.contains(flag))
    };
    names.any(is_password) || lower.contains("chpasswd") || PASSWORD_FLAGS.iter().any(has_flag)
}

/// Whether a value that has a credential's name is plainly not one: a choice, or a reference
/// to where it is kept.
pub fn is_no_credential(text: &str) -> bool {
    let text = text.trim_matches(['"', '\'']);
    let is_variable = text.strip_prefix('$').is_some_and(|name| {
        let name = name.trim_matches(['{', '}']);
        name.chars()
            .all(|letter| letter.is_ascii_uppercase() || letter == '_')
    });
    let is_reference = ["$(", "${{", "@Microsoft.KeyVault("]
        .iter()
        .any(|start| text.starts_with(start));
    CHOICES.contains(&text.to_lowercase().as_str()) || is_variable || is_reference
}

fn has_random_run(text: &str) -> bool {
    // A public key grants access, which a reviewer must see.
    let is_public = ["sha256:", "ssh-ed25519 ", "ssh-rsa "]
        .iter()
        .any(|sign| text.contains(sign));
    if text.starts_with("arn:") || is_public {
        return false;
    }
    // Base64 has slashes of its own, which would cut a key into short runs.
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/=".contains(letter);
    let is_one_run = text.len() >= 2 * SHORTEST_RANDOM && text.chars().all(is_base64);
    let is_bare = text.len() >= SHORTEST_BARE_RANDOM
        && text.chars().all(|letter| letter.is_ascii_alphanumeric())
        && text.contains(char::is_uppercase)
        && text.contains(char::is_lowercase);
    let mut runs = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let is_random = |run: &str| secrets::likeness(run) == Likeness::Random;
    (is_one_run || is_bare) && is_random(text)
        || runs.any(|run| run.len() >= SHORTEST_RANDOM && is_random(run))
}
