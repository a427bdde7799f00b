//! Requests to GitHub's REST API: the token, paging, conditional requests, rate limits and retries.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use backon::BlockingRetryable;
use reqwest::header::{IF_NONE_MATCH, LINK};
use reqwest::{Method, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Memory;
use super::response::Response;
use crate::remote::http;
use crate::support::console::Console;
use crate::support::{files, limits};

/// A later version of the API drops `merge_commit_sha`.
const API_VERSION: &str = "2022-11-28";
const PAUSE_AFTER_A_WRITE: Duration = Duration::from_millis(500);
const PAGE_SIZE: usize = 100;
const MOST_PAGES: usize = 200;
const REPLY_BYTES: u64 = 64 * limits::MIB;

/// Which GitHub and which repository, and how patient to be.
pub struct Connection {
    pub api_url: Url,
    /// `OWNER/NAME`.
    pub repository: Option<String>,
    pub token: Option<String>,
    /// The longest wait for a rate limit to lift.
    pub max_wait: Duration,
    pub request_timeout: Duration,
    /// Only under `mergeproof wait`.
    pub memory: Option<Memory>,
}

/// Its methods take a path within the repository or, with a slash in front, from the API's root.
pub struct Transport {
    http: reqwest::blocking::Client,
    api_url: String,
    repository: String,
    token: Option<String>,
    max_wait: Duration,
    console: &'static dyn Console,
    pub memory: Option<Memory>,
}

/// An answer that GitHub can say is still current, at no cost to the rate limit.
#[derive(Serialize, Deserialize)]
struct Remembered {
    etag: String,
    link: Option<String>,
    body: Value,
}

/// An attempt that a later one may improve on.
struct FailedAttempt {
    /// What the caller gets if no attempt does better.
    result: Result<Response>,
    rate_limit_wait: Option<Duration>,
}

impl Transport {
    pub fn new(connection: Connection, console: &'static dyn Console) -> Result<Self> {
        let api_url = connection.api_url;
        ensure!(
            api_url.scheme() == "https" || http::is_loopback(api_url.authority()),
            "--api-url must be https, or the token would travel in the clear"
        );
        let repository = match connection.repository {
            Some(name) if name.split('/').count() == 2 => name,
            _ => bail!("name the repository with --repository OWNER/NAME"),
        };
        http::install_tls();
        let http = reqwest::blocking::Client::builder()
            .user_agent(http::USER_AGENT)
            .connect_timeout(http::CONNECT_TIME)
            .timeout(connection.request_timeout)
            .build()?;
        Ok(Self {
            http,
            api_url: api_url.as_str().trim_end_matches('/').into(),
            repository,
            token: connection.token,
            max_wait: connection.max_wait,
            console,
            memory: connection.memory,
        })
    }

    /// Whatever GitHub answers, which may be a refusal.
    pub fn send(&self, method: Method, path: &str, body: Option<Value>) -> Result<Response> {
        let request = Request {
            method,
            path: path.into(),
            url: self.url(path),
            body,
        };
        self.send_with_retries(&request)
    }

    /// Sends a write only once. If GitHub is busy, this waits as a retry would, and gives `None`.
    pub fn write_once(&self, method: Method, path: &str, body: Value) -> Result<Option<Response>> {
        let request = Request {
            method,
            path: path.into(),
            url: self.url(path),
            body: Some(body),
        };
        let failure = match self.attempt(&request) {
            Ok(response) => return Ok(Some(response)),
            Err(failure) => failure,
        };
        self.refuse_excessive_wait(&failure)?;
        self.wait_for_rate_limit(&failure, PAUSE_AFTER_A_WRITE);
        std::thread::sleep(PAUSE_AFTER_A_WRITE);
        Ok(None)
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.send(Method::GET, path, None)?.success()?.read()
    }

    /// Deletes something that may already be gone.
    pub fn delete(&self, path: &str) -> Result<()> {
        let response = self.send(Method::DELETE, path, None)?;
        if response.status != StatusCode::NOT_FOUND {
            response.success()?;
        }
        Ok(())
    }

    /// Every page of a list.
    pub fn list<T: DeserializeOwned>(&self, path: &str) -> Result<Vec<T>> {
        self.list_under(path, None)
    }

    /// Every page of a list. With `key`, each page is an object that has its items under that key.
    pub fn list_under<T: DeserializeOwned>(&self, path: &str, key: Option<&str>) -> Result<Vec<T>> {
        let separator = if path.contains('?') { '&' } else { '?' };
        let mut request = Request {
            method: Method::GET,
            path: path.into(),
            url: format!("{}{separator}per_page={PAGE_SIZE}", self.url(path)),
            body: None,
        };
        let mut items = Vec::new();
        for _ in 0..MOST_PAGES {
            let page = self.send_with_retries(&request)?.success()?;
            items.extend(page.read_items(key)?);
            let Some(next) = page.next_page() else {
                return Ok(items);
            };
            ensure!(
                next.starts_with(&format!("{}/", self.api_url)),
                "the next page of {path} is on another host, which must not get the token"
            );
            request.url = next.into();
        }
        bail!("{path} has more than {MOST_PAGES} pages")
    }

    fn url(&self, path: &str) -> String {
        if path.starts_with('/') {
            format!("{}{path}", self.api_url)
        } else {
            format!("{}/repos/{}/{path}", self.api_url, self.repository)
        }
    }

    fn send_with_retries(&self, request: &Request) -> Result<Response> {
        let outcome = (|| self.attempt(request))
            .retry(http::BACK_OFF)
            .when(|failure| self.excessive_wait(failure).is_none())
            .notify(|failure, back_off| self.wait_for_rate_limit(failure, back_off))
            .call();
        let failure = match outcome {
            Ok(response) => return Ok(response),
            Err(failure) => failure,
        };
        self.refuse_excessive_wait(&failure)?;
        failure.result.context("cannot reach GitHub")
    }

    fn refuse_excessive_wait(&self, failure: &FailedAttempt) -> Result<()> {
        if let Some(wait) = self.excessive_wait(failure) {
            bail!(
                "GitHub's rate limit lifts in {} s, which is more than --max-wait",
                wait.as_secs()
            );
        }
        Ok(())
    }

    fn excessive_wait(&self, failure: &FailedAttempt) -> Option<Duration> {
        failure.rate_limit_wait.filter(|wait| *wait > self.max_wait)
    }

    /// The retry itself sleeps for `back_off`, so this sleeps only for what a rate limit adds.
    fn wait_for_rate_limit(&self, failure: &FailedAttempt, back_off: Duration) {
        let wait = failure.rate_limit_wait.unwrap_or(back_off);
        self.console.say(&format!(
            "GitHub is busy or out of reach; trying again in {:.1} s",
            wait.as_secs_f32()
        ));
        std::thread::sleep(wait.saturating_sub(back_off));
    }

    fn attempt(&self, request: &Request) -> Result<Response, Box<FailedAttempt>> {
        let result = self.send_once(request);
        let rate_limit_wait = result.as_ref().ok().and_then(Response::rate_limit_wait);
        match result {
            Ok(response) if response.status.as_u16() < 500 && rate_limit_wait.is_none() => {
                Ok(response)
            }
            result => Err(Box::new(FailedAttempt {
                result,
                rate_limit_wait,
            })),
        }
    }

    fn send_once(&self, request: &Request) -> Result<Response> {
        let Some(memory) = &self.memory else {
            return self.exchange(request, None);
        };
        memory.count_request();
        if request.method != Method::GET {
            return self.exchange(request, None);
        }
        let remembered: Option<Remembered> = memory.recall(&request.url);
        let etag = remembered.as_ref().map(|earlier| earlier.etag.as_str());
        let mut response = self.exchange(request, etag)?;
        if response.status == StatusCode::NOT_MODIFIED
            && let Some(earlier) = remembered
        {
            response.status = StatusCode::OK;
            response.body = earlier.body;
            if let Some(link) = earlier.link {
                response.headers.entry(LINK).or_insert(link.parse()?);
            }
        } else if response.status == StatusCode::OK
            && !is_full_last_page(&response)
            && let Some(etag) = response.header("etag")
        {
            let answer = Remembered {
                etag: etag.into(),
                link: response.header("link").map(String::from),
                body: response.body.clone(),
            };
            memory.keep(&request.url, &answer);
        }
        Ok(response)
    }

    fn exchange(&self, request: &Request, etag: Option<&str>) -> Result<Response> {
        let mut builder = self
            .http
            .request(request.method.clone(), &request.url)
            .header("Accept", "application/vnd.github+json")
            .header("X-GitHub-Api-Version", API_VERSION);
        if let Some(token) = &self.token {
            builder = builder.bearer_auth(token);
        }
        if let Some(etag) = etag {
            builder = builder.header(IF_NONE_MATCH, etag);
        }
        if let Some(body) = &request.body {
            builder = builder.json(body);
        }
        let reply = builder.send().map_err(reqwest::Error::without_url)?;
        let status = reply.status();
        let headers = reply.headers().clone();
        let body = self.read_body(status, reply)?;
        Ok(Response {
            method: request.method.clone(),
            path: request.path.clone(),
            status,
            headers,
            body,
        })
    }

    /// The body as JSON, or null if it is an error page or is empty.
    fn read_body(&self, status: StatusCode, reply: reqwest::blocking::Response) -> Result<Value> {
        let bytes = files::read_stream(reply, REPLY_BYTES)?;
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        // A proxy's error page may quote the request, and a refusal's message is shown.
        if status.as_u16() >= 400
            && let Some(token) = &self.token
        {
            text = text.replace(token, "(token)");
        }
        match serde_json::from_str(&text) {
            Ok(body) => Ok(body),
            Err(_) if matches!(status, StatusCode::OK | StatusCode::CREATED) => {
                bail!("the answer is not JSON; is --api-url right?")
            }
            Err(_) => Ok(Value::Null),
        }
    }
}

/// Such a page stays the same when the list grows, so a later "not modified" would hide the rest.
fn is_full_last_page(response: &Response) -> bool {
    let is_full = response
        .body
        .as_array()
        .is_some_and(|items| items.len() >= PAGE_SIZE);
    is_full && response.next_page().is_none()
}

struct Request {
    method: Method,
    /// For messages, which leave out the host and the page.
    path: String,
    url: String,
    body: Option<Value>,
}
