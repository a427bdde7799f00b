//! A GitHub on loopback, with one pull request, that behaves as the REST API is documented to.
//!
//! This file is the server: authentication, paging and trouble on request. The endpoints are in
//! `repository`.

mod repository;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tiny_http::{Header, Method, Request, Response, Server};

pub use repository::{BOT, HEAD, MERGE, Repository, job, merged_pull_request, pull_request};

/// The only token that the server accepts.
pub const TOKEN: &str = "test-token-value";
/// Small, so that every list is paged.
const PAGE_SIZE: usize = 2;

pub struct FakeGithub {
    /// The API's address, which has a path, as it does on Enterprise Server.
    pub url: String,
    state: Arc<Mutex<State>>,
    server: Arc<Server>,
}

pub struct State {
    pub repository: Repository,
    /// What the next requests meet, one each, before the server behaves again.
    pub troubles: VecDeque<Trouble>,
    /// As `troubles`, for the next request that starts with a text such as `PATCH issues/comments`.
    pub troubles_at: Vec<(&'static str, Trouble)>,
    /// The address that links to further pages start with.
    pub next_page_url: String,
    /// Each request that was answered, as its status and its path.
    pub answered: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    Status(u16),
    StatusWithHeaders(u16, &'static [&'static str]),
    NoAnswer,
}

struct Reply {
    status: u16,
    body: Value,
    headers: Vec<String>,
}

impl FakeGithub {
    pub fn start() -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let url = format!("http://{}/api/v3", server.server_addr());
        let state = Arc::new(Mutex::new(State {
            repository: Repository::new(),
            troubles: VecDeque::new(),
            troubles_at: Vec::new(),
            next_page_url: url.clone(),
            answered: Vec::new(),
        }));
        let github = Self {
            url,
            state: state.clone(),
            server: server.clone(),
        };
        std::thread::spawn(move || serve(&server, &state));
        github
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Gives this answer to a GET from now on. A path in the repository has no slash in front.
    pub fn answer(&self, path: &str, answer: Value) {
        self.state().repository.answers.insert(path.into(), answer);
    }

    /// Gives the open pull request a new head.
    pub fn push(&self, head: &str) {
        let mut pull = pull_request();
        pull["head"]["sha"] = head.into();
        self.answer("pulls/7", pull);
    }

    pub fn merge(&self) {
        self.answer("pulls/7", merged_pull_request());
    }

    /// The pull request's one label, without `validation:`.
    #[track_caller]
    pub fn label(&self) -> String {
        let labels = Vec::from_iter(self.state().repository.labels.clone());
        assert!(labels.len() <= 1, "{labels:?}");
        labels.concat().replace("validation:", "")
    }

    /// The record, of which there must be one.
    #[track_caller]
    pub fn record(&self) -> String {
        let mut comments = self.state().repository.comments.clone();
        comments.retain(|comment| comment["user"]["login"] == BOT);
        assert_eq!(comments.len(), 1, "{comments:?}");
        comments[0]["body"].as_str().unwrap().into()
    }

    /// The start of a `mergeproof github` command that talks to this server.
    pub fn command(&self) -> String {
        format!("mergeproof github --api-url {} --repository o/r", self.url)
    }
}

impl Drop for FakeGithub {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn serve(server: &Server, state: &Mutex<State>) {
    // Dropping a request answers it, so those that must hang are kept.
    let mut unanswered = Vec::new();
    for mut request in server.incoming_requests() {
        let body = serde_json::from_reader(request.as_reader()).unwrap_or_default();
        let reply = state.lock().unwrap().reply_to(&request, &body);
        match reply {
            Some(reply) => reply.send(request),
            None => unanswered.push(request),
        }
    }
}

impl State {
    fn reply_to(&mut self, request: &Request, body: &Value) -> Option<Reply> {
        let mut headers = Vec::new();
        for header in request.headers() {
            headers.push(header.to_string().to_lowercase());
        }
        if let Some(trouble) = self.troubles.pop_front() {
            return trouble.reply(&headers);
        }
        let line = format!(
            "{} {}",
            request.method(),
            request.url().replace("/api/v3/repos/o/r/", "")
        );
        if let Some(position) = self
            .troubles_at
            .iter()
            .position(|(start, _)| line.starts_with(start))
        {
            return self.troubles_at.remove(position).1.reply(&headers);
        }
        if !has_header(&headers, &format!("authorization: bearer {TOKEN}")) {
            return Some(Reply::new(401, json!({})));
        }
        if !has_header(&headers, "user-agent")
            || !has_header(&headers, "x-github-api-version: 2022-11-28")
        {
            return Some(Reply::new(400, json!({})));
        }

        let target = request.url().strip_prefix("/api/v3").unwrap();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let page = match query.rsplit_once("&page=") {
            Some((_, page)) => page.parse().unwrap(),
            None => 1,
        };
        let mut reply = self.repository.answer(request.method(), path, query, body);
        reply.keep_page(page, &format!("{}{path}", self.next_page_url));
        if *request.method() == Method::Get && reply.status == 200 {
            reply.add_etag(&headers);
        }
        self.answered.push(format!("{} {path}", reply.status));
        Some(reply)
    }
}

fn has_header(headers: &[String], start: &str) -> bool {
    headers.iter().any(|header| header.starts_with(start))
}

impl Trouble {
    /// The reply quotes the request's headers, so that a client that repeats it leaks the token.
    fn reply(self, request_headers: &[String]) -> Option<Reply> {
        let (status, headers): (u16, &[&str]) = match self {
            Self::NoAnswer => return None,
            Self::Status(status) => (status, &[]),
            Self::StatusWithHeaders(status, headers) => (status, headers),
        };
        Some(Reply {
            status,
            body: json!({"message": format!("trouble with {request_headers:?}")}),
            headers: headers.iter().map(|header| header.to_string()).collect(),
        })
    }
}

impl Reply {
    fn new(status: u16, body: Value) -> Self {
        Self {
            status,
            body,
            headers: Vec::new(),
        }
    }

    /// Cuts a list down to one page, counted from 1, and links to the next if there is one.
    fn keep_page(&mut self, page: usize, url: &str) {
        let Some(list) = self.list() else {
            return;
        };
        let has_more = list.len() > page * PAGE_SIZE;
        list.truncate(page * PAGE_SIZE);
        list.drain(..list.len().min((page - 1) * PAGE_SIZE));
        if has_more {
            let first = format!("<{url}?a=1&page=1>; rel=\"first\"");
            let next = format!("<{url}?a=1&page={}>; rel=\"next\"", page + 1);
            self.headers.push(format!("Link: {first}, {next}"));
        }
    }

    fn add_etag(&mut self, request_headers: &[String]) {
        let etag = format!("\"{}\"", hex::encode(Sha256::digest(self.body.to_string())));
        if has_header(request_headers, &format!("if-none-match: {etag}")) {
            *self = Self::new(304, Value::Null);
        }
        self.headers.push(format!("ETag: {etag}"));
    }

    /// Most endpoints answer with a bare list, and those of Actions wrap it in an object.
    fn list(&mut self) -> Option<&mut Vec<Value>> {
        for key in ["workflow_runs", "jobs"] {
            if self.body.get(key).is_some() {
                return self.body[key].as_array_mut();
            }
        }
        self.body.as_array_mut()
    }

    fn send(self, request: Request) {
        let mut response =
            Response::from_string(self.body.to_string()).with_status_code(self.status);
        for header in self.headers {
            response.add_header(header.parse::<Header>().unwrap());
        }
        // The client may have given up already.
        let _ = request.respond(response);
    }
}
