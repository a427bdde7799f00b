//! HTTP to one registry: logging in, and following redirects.
//!
//! Credentials go only to the registry itself and to the token service that it names. Redirects are
//! followed here, and not by the library, so that this is decided afresh for each hop.

use std::cell::{Cell, RefCell};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use docker_credential::DockerCredential;
use reqwest::blocking::Client;
use reqwest::header::{ACCEPT, AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::{Method, StatusCode, Url, redirect};

use super::exchange::{Reply, Request, TIME_LIMIT, exchange, with_retries};
use super::login::{self, Challenge, Grant};
use super::{Reference, RegistryOptions};
use crate::remote::http;

const MOST_REDIRECTS: usize = 10;

#[derive(Clone, Copy)]
pub enum Access {
    Pull,
    Push,
}

pub struct Transport {
    http: Client,
    host: String,
    /// `/v2/` on the registry.
    api: Url,
    scope: String,
    has_logged_in: Cell<bool>,
    /// The `Authorization` header, which an open registry does without.
    authorization: RefCell<Option<String>>,
}

impl Transport {
    pub fn new(reference: &Reference, access: Access, options: &RegistryOptions) -> Result<Self> {
        let host = &reference.host;
        let is_plain = http::is_loopback(host) || options.plain_http.contains(host);
        let scheme = if is_plain { "http" } else { "https" };
        let actions = match access {
            Access::Pull => "pull",
            Access::Push => "pull,push",
        };
        http::install_tls();
        let http = Client::builder()
            .user_agent(http::USER_AGENT)
            .connect_timeout(http::CONNECT_TIME)
            .timeout(http::READ_TIME)
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self {
            http,
            host: host.clone(),
            api: format!("{scheme}://{}/v2/", login::api_host(host)).parse()?,
            scope: format!("repository:{}:{actions}", reference.repository),
            has_logged_in: Cell::new(false),
            authorization: RefCell::default(),
        })
    }

    /// The URL of a path below `/v2/`.
    pub fn url(&self, path: &str) -> Result<Url> {
        Ok(format!("{}{path}", self.api).parse()?)
    }

    /// Whatever the registry answers, which may be that it has no such thing.
    pub fn send(&self, request: &Request) -> Result<Reply> {
        with_retries(|| self.attempt(request))
    }

    /// Sends it only once, for a caller that has to start again from an earlier request.
    pub fn attempt(&self, request: &Request) -> Result<Reply> {
        // A registry may tell a stranger that a repository does not exist, so logging in comes first.
        if !self.has_logged_in.get() {
            let greeting = self.follow(&Request::new(Method::GET, self.api.clone()))?;
            self.log_in(&greeting)?;
        }
        let mut reply = self.follow(request)?;
        // A token may have expired, or only some requests may need one.
        if reply.status == StatusCode::UNAUTHORIZED && self.is_own(&reply.url) {
            self.log_in(&reply)?;
            reply = self.follow(request)?;
        }
        if [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN].contains(&reply.status) {
            return Err(self.access_denied());
        }
        Ok(reply)
    }

    fn is_own(&self, url: &Url) -> bool {
        url.origin() == self.api.origin()
    }

    fn follow(&self, request: &Request) -> Result<Reply> {
        let authorization = self.authorization.borrow().clone();
        self.follow_with(request, authorization.as_deref(), &self.api)
    }

    /// Follows redirects, and shows `authorization` only to the scheme, host and port of `home`.
    fn follow_with(
        &self,
        request: &Request,
        authorization: Option<&str>,
        home: &Url,
    ) -> Result<Reply> {
        let mut url = request.url.clone();
        for _ in 0..=MOST_REDIRECTS {
            let mut hop = self.http.request(request.method.clone(), url.clone());
            hop = hop.header(ACCEPT, request.accept);
            if let Some(authorization) = authorization
                && url.origin() == home.origin()
            {
                hop = hop.header(AUTHORIZATION, authorization);
            }
            if let Some((media_type, content)) = request.body {
                // Some registries insist on a length, even of nothing.
                hop = hop.header(CONTENT_LENGTH, content.len());
                hop = hop.header(CONTENT_TYPE, media_type);
                hop = hop.body(content.to_vec()).timeout(TIME_LIMIT);
            }
            let reply = exchange(hop, request)?;
            if !reply.status.is_redirection() {
                return Ok(reply);
            }
            url = reply.location()?;
        }
        bail!("the registry redirected more than {MOST_REDIRECTS} times")
    }

    fn log_in(&self, reply: &Reply) -> Result<()> {
        // Another host that was redirected to must not choose where the credentials go.
        let challenge = Challenge::among(&reply.headers).filter(|_| self.is_own(&reply.url));
        let authorization = match challenge {
            None => None,
            Some(Challenge::Basic) => login::credential(&self.host).as_ref().and_then(basic),
            Some(Challenge::Bearer { realm, service }) => {
                Some(format!("Bearer {}", self.fetch_token(realm, service)?))
            }
        };
        self.authorization.replace(authorization);
        self.has_logged_in.set(true);
        Ok(())
    }

    fn fetch_token(&self, realm: Url, service: Option<String>) -> Result<String> {
        let credential = login::credential(&self.host);
        ensure!(
            credential.is_none() || realm.scheme() == "https" || self.api.scheme() == "http",
            "the registry's token service has no TLS, so the credentials would travel in the clear"
        );
        let mut fields = vec![("scope", self.scope.as_str())];
        fields.extend(service.as_deref().map(|service| ("service", service)));
        let mut request = Request::new(Method::GET, realm.clone());

        let reply = if let Some(DockerCredential::IdentityToken(token)) = &credential {
            fields.push(("grant_type", "refresh_token"));
            fields.push(("client_id", "mergeproof"));
            fields.push(("refresh_token", token));
            // The secret is in the body, so no redirect is followed.
            exchange(self.http.post(realm).form(&fields), &request)?
        } else {
            request.url.query_pairs_mut().extend_pairs(fields);
            let authorization = credential.as_ref().and_then(basic);
            self.follow_with(&request, authorization.as_deref(), &realm)?
        };
        // The body is not shown, since it may quote a secret.
        if !reply.status.is_success() {
            return Err(self.access_denied());
        }
        let grant = serde_json::from_slice::<Grant>(&reply.body).ok();
        let token = grant.and_then(Grant::token);
        token.context("the registry's token service gave no token")
    }

    fn access_denied(&self) -> anyhow::Error {
        let host = &self.host;
        anyhow!("the registry refused access; run `docker login {host}`")
    }
}

/// An identity token is no password, and only a token service may see it.
fn basic(credential: &DockerCredential) -> Option<String> {
    let DockerCredential::UsernamePassword(user, password) = credential else {
        return None;
    };
    let encoded = BASE64_STANDARD.encode(format!("{user}:{password}"));
    Some(format!("Basic {encoded}"))
}
