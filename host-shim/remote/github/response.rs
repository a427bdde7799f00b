//! One answer from GitHub, and what its status and headers mean.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use reqwest::header::HeaderMap;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::replies::Refusal;
use crate::remote::http;

/// GitHub asks for at least a minute after a secondary rate limit that gives no time.
const SECONDARY_LIMIT_WAIT: Duration = Duration::from_secs(60);

pub struct Response {
    /// The request's method and path, for messages.
    pub method: Method,
    pub path: String,
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Response {
    /// The response itself, or else an error that says what to do about the refusal.
    pub fn success(self) -> Result<Self> {
        if self.status.is_success() {
            return Ok(self);
        }
        let fix = match self.status {
            StatusCode::UNAUTHORIZED => "; set GITHUB_TOKEN to a valid token",
            StatusCode::FORBIDDEN => "; the token lacks a permission (a fork's is read-only)",
            StatusCode::NOT_FOUND => "; check the repository, the number and the token's access",
            _ => "",
        };
        bail!(
            "GitHub answered {} to {} {}: {}{fix}",
            self.status.as_u16(),
            self.method,
            self.path,
            self.refusal_message().unwrap_or("no message".into())
        )
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_part(&self.body)
    }

    /// The items of one page of a list, which is the whole body or lies under `key`.
    pub fn read_items<T: DeserializeOwned>(&self, key: Option<&str>) -> Result<Vec<T>> {
        let items = match key {
            Some(key) => &self.body[key],
            None => &self.body,
        };
        if !items.is_array() {
            bail!("GitHub's answer to {} is not a list", self.path);
        }
        self.read_part(items)
    }

    fn read_part<T: DeserializeOwned>(&self, part: &Value) -> Result<T> {
        T::deserialize(part)
            .with_context(|| format!("GitHub's answer to {} is malformed", self.path))
    }

    /// The URL that the `Link` header gives for the next page.
    pub fn next_page(&self) -> Option<&str> {
        http::next_page(self.header("link")?)
    }

    /// How long to wait, if this is a rate limit. A 403 can also just be a missing permission.
    pub fn rate_limit_wait(&self) -> Option<Duration> {
        let is_too_many = self.status == StatusCode::TOO_MANY_REQUESTS;
        if !is_too_many && self.status != StatusCode::FORBIDDEN {
            return None;
        }
        if let Some(wait) = self.seconds("retry-after") {
            return Some(wait);
        }
        if self.header("x-ratelimit-remaining") == Some("0")
            && let Some(reset) = self.seconds("x-ratelimit-reset")
        {
            let now = SystemTime::now().duration_since(UNIX_EPOCH);
            return Some(reset.saturating_sub(now.unwrap_or_default()));
        }
        let message = self.refusal_message().unwrap_or_default();
        if is_too_many || message.contains("rate limit") {
            return Some(SECONDARY_LIMIT_WAIT);
        }
        None
    }

    fn refusal_message(&self) -> Option<String> {
        Some(Refusal::deserialize(&self.body).ok()?.message)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    fn seconds(&self, header: &str) -> Option<Duration> {
        self.header(header)?.parse().ok().map(Duration::from_secs)
    }
}
