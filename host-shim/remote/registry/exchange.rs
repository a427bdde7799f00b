//! One request to a registry and its reply, under limits of size and time, and when to try again.

use std::error::Error;
use std::fmt;
use std::io::Read;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use backon::BackoffBuilder;
use reqwest::blocking::{RequestBuilder, Response};
use reqwest::header::{AsHeaderName, HeaderMap, LINK, LOCATION, RETRY_AFTER};
use reqwest::{Method, StatusCode, Url};
use serde::Deserialize;

use crate::remote::http;
use crate::support::console::Activity;
use crate::support::{files, limits};

/// For a manifest, a signature or one page of a list. The OCI specification asks for this much.
pub const DOCUMENT_BYTES: u64 = 4 * limits::MIB;
pub const TIME_LIMIT: Duration = Duration::from_secs(300);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const PIECE_BYTES: u64 = 16 << 10;

pub struct Request<'a> {
    pub method: Method,
    pub url: Url,
    pub accept: &'a str,
    /// A media type and the content.
    pub body: Option<(&'a str, &'a [u8])>,
    /// The most bytes that the reply may have.
    pub limit: u64,
    /// Shows how much of the reply has arrived, after these words.
    pub progress: Option<(&'a dyn Activity, &'a str)>,
}

pub struct Reply {
    /// Where it came from, after any redirects.
    pub url: Url,
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// The network or the registry is in trouble, and a later attempt may do better.
#[derive(Debug)]
struct Transient {
    cause: String,
    retry_after: Duration,
}

#[derive(Deserialize)]
struct Refusal {
    errors: Vec<RefusalEntry>,
}

#[derive(Deserialize)]
struct RefusalEntry {
    code: String,
    #[serde(default)]
    message: String,
}

impl Request<'_> {
    pub fn new(method: Method, url: Url) -> Self {
        Self {
            method,
            url,
            accept: "*/*",
            body: None,
            limit: DOCUMENT_BYTES,
            progress: None,
        }
    }
}

/// Tries again after what may pass, such as a cut connection, and not after a refusal.
pub fn with_retries<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    for pause in http::BACK_OFF.build() {
        let error = match attempt() {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        let Some(&Transient { retry_after, .. }) = error.downcast_ref() else {
            return Err(error);
        };
        let seconds = retry_after.as_secs();
        ensure!(
            retry_after <= LONGEST_WAIT,
            "{error}; try again in {seconds} s"
        );
        std::thread::sleep(pause.max(retry_after));
    }
    attempt()
}

/// One request and its whole reply.
pub fn exchange(hop: RequestBuilder, request: &Request) -> Result<Reply> {
    let mut response = hop.send().map_err(|error| Transient::of(&error))?;
    let reply = Reply {
        body: read_body(&mut response, request)?,
        url: response.url().clone(),
        status: response.status(),
        headers: response.headers().clone(),
    };
    if matches!(reply.status.as_u16(), 408 | 429 | 500..) {
        let seconds = reply.header(RETRY_AFTER).and_then(|it| it.parse().ok());
        bail!(Transient {
            cause: reply.refusal(),
            retry_after: Duration::from_secs(seconds.unwrap_or(0)),
        });
    }
    Ok(reply)
}

fn read_body(response: &mut Response, request: &Request) -> Result<Vec<u8>> {
    let started = Instant::now();
    let stated_size = response.content_length().unwrap_or(0);
    let mut body = Vec::new();
    loop {
        ensure!(
            stated_size.max(body.len() as u64) <= request.limit,
            "cannot read the registry's answer: {}",
            files::too_large(request.limit)
        );
        ensure!(
            started.elapsed() <= TIME_LIMIT,
            "the registry took more than {} s",
            TIME_LIMIT.as_secs()
        );
        let piece = response.take(PIECE_BYTES).read_to_end(&mut body);
        if piece.map_err(|error| Transient::of(&error))? == 0 {
            return Ok(body);
        }
        if let Some((activity, words)) = request.progress {
            let (arrived, all) = (body.len() / 1024, stated_size / 1024);
            activity.update(format!("{words}: {arrived} of {all} KiB"));
        }
    }
}

impl Reply {
    pub fn success(self) -> Result<Self> {
        ensure!(self.status.is_success(), self.refusal());
        Ok(self)
    }

    /// `None` if the registry has no such thing.
    pub fn found(self) -> Result<Option<Self>> {
        match self.status {
            StatusCode::NOT_FOUND => Ok(None),
            _ => self.success().map(Some),
        }
    }

    pub fn header(&self, name: impl AsHeaderName) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub fn location(&self) -> Result<Url> {
        let location = self.header(LOCATION);
        let location = location.context("the registry's answer lacks its `Location`")?;
        Ok(self.url.join(location)?)
    }

    pub fn next_page(&self) -> Result<Option<Url>> {
        let links = self.headers.get_all(LINK).iter();
        let mut links = links.filter_map(|link| link.to_str().ok());
        let next = links.find_map(http::next_page);
        Ok(next.map(|next| self.url.join(next)).transpose()?)
    }

    fn refusal(&self) -> String {
        let mut text = format!("the registry answered {}", self.status);
        if let Ok(Refusal { errors }) = serde_json::from_slice(&self.body)
            && let Some(RefusalEntry { code, message }) = errors.first()
        {
            text += &format!(" ({code:.100}: {message:.300})");
        }
        text
    }
}

impl Transient {
    /// Keeps only the root cause, since the outer errors quote a URL that may hold a signed query.
    fn of(mut error: &dyn Error) -> Self {
        while let Some(source) = error.source() {
            error = source;
        }
        Self {
            cause: error.to_string(),
            retry_after: Duration::ZERO,
        }
    }
}

impl fmt::Display for Transient {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.cause)
    }
}

impl Error for Transient {}
