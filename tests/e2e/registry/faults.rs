//! Registries that are busy, that page, redirect or ask for tokens, or that send too much.

use std::time::{Duration, Instant};

use serde_json::json;
use sha2::{Digest, Sha256};
use test_case::test_case;

use super::mock::{Mock, Request, Response, header, next_link, reply};
use super::{STRICT, log_in, use_component};
use crate::support::exit::ERROR;
use crate::support::{Ran, Scratch};

const LOCK: &str = "mergeproof lock p.yaml";
/// `lock` does not load what it pins.
const COMPONENT: &str = "a component";

/// An open registry whose one tag is 1.0.0.
fn sound(request: &Request) -> Response {
    let digest = format!("sha256:{}", hex::encode(Sha256::digest(COMPONENT)));
    let layer = json!({"mediaType": "application/wasm", "digest": digest, "size": COMPONENT.len()});
    if request.url.contains("/manifests/") {
        reply(200, json!({"layers": [layer]}))
    } else if request.url.contains("/blobs/") {
        reply(200, COMPONENT)
    } else {
        reply(200, json!({"tags": ["1.0.0"]}))
    }
}

fn lock_in(scratch: &Scratch, registry: &Mock) -> Ran {
    use_component(scratch, &format!("oci://{}/check@^1", registry.host));
    scratch.run(LOCK)
}

fn lock(registry: &Mock) -> Ran {
    lock_in(&Scratch::new(), registry)
}

fn refusal(status: u16, code: &str) -> Response {
    reply(status, json!({"errors": [{"code": code, "message": "no"}]}))
}

fn challenge(value: &str) -> Response {
    reply(401, "").with_header(header("WWW-Authenticate", value))
}

fn redirect(url: &str) -> Response {
    reply(307, "").with_header(header("Location", url))
}

/// A registry whose manifests are refused a number of times.
fn refusing(mut times: usize, refuse: fn() -> Response) -> Mock {
    Mock::start(move |request| {
        if !request.url.contains("/manifests/") || times == 0 {
            return sound(request);
        }
        times -= 1;
        refuse()
    })
}

#[test_case(3, 0 ; "for a while")]
#[test_case(4, ERROR ; "for too long")]
fn a_rate_limit_is_retried(times: usize, code: i32) {
    let registry = refusing(times, || refusal(429, "TOOMANYREQUESTS"));
    lock(&registry).exits(code);
    assert_eq!(registry.requests("/manifests/").len(), 4);
}

#[test]
fn a_refusal_is_shown_and_not_retried() {
    let registry = refusing(1, || refusal(400, "NAME_INVALID"));
    lock(&registry).exits(ERROR).says("NAME_INVALID");
    assert_eq!(registry.requests("/manifests/").len(), 1);
}

#[test]
fn a_short_retry_after_is_waited_for() {
    let registry = refusing(1, || reply(429, "").with_header(header("Retry-After", "2")));
    let started = Instant::now();
    lock(&registry).exits(0);
    assert!(started.elapsed() >= Duration::from_secs(2));
}

#[test]
fn a_long_retry_after_is_reported() {
    let registry = refusing(1, || {
        reply(429, "").with_header(header("Retry-After", "999"))
    });
    lock(&registry).exits(ERROR).says("try again in 999 s");
}

#[test_case(true ; "by an opaque link")]
#[test_case(false ; "by the last tag")]
fn the_newest_tag_is_found_on_a_later_page(has_link: bool) {
    let registry = Mock::start(move |request| {
        let mut first_page = sound(request);
        match (request.url.split_once('?'), has_link) {
            (Some((_, "cursor=x")), true) | (Some((_, "last=1.0.0")), false) => {
                return reply(200, json!({"tags": ["1.5.0", "2.0.0"]}));
            }
            (None, true) => first_page.add_header(next_link("/v2/check/tags/list?cursor=x")),
            (Some((_, "last=2.0.0")), false) => return reply(200, json!({"tags": null})),
            _ => {}
        }
        first_page
    });
    lock(&registry).exits(0);
    assert_eq!(registry.requests("/manifests/1.5.0").len(), 1);
}

#[test]
fn a_list_that_never_ends_is_an_error() {
    let page = json!({"tags": ["1.0.0"], "padding": "x".repeat(1 << 20)});
    let registry = Mock::start(move |_| reply(200, &page).with_header(next_link("list")));
    lock(&registry).exits(ERROR).says("longer than the limit");
}

#[test_case("/manifests/", 4, false ; "a manifest")]
#[test_case("/manifests/", 4, true ; "a manifest of no stated length")]
#[test_case("/tags/", 4, true ; "a page of tags")]
#[test_case("/blobs/", 64, false ; "a component")]
fn an_answer_has_a_size_limit(path: &'static str, mebibytes: usize, is_chunked: bool) {
    let registry = Mock::start(move |request| {
        if !request.url.contains(path) {
            return sound(request);
        }
        let threshold = if is_chunked { 0 } else { usize::MAX };
        Response::from_data(vec![b' '; (mebibytes << 20) + 1]).with_chunked_threshold(threshold)
    });
    lock(&registry)
        .exits(ERROR)
        .says(&format!("limit of {mebibytes} MiB"));
}

/// A registry that wants the bearer token `granted` from this token service.
fn behind(tokens: &Mock) -> Mock {
    let bearer = format!(
        r#"Bearer realm="http://{}/token",service="test""#,
        tokens.host
    );
    Mock::start(move |request| match request.authorization() {
        Some("Bearer granted") => sound(request),
        _ => challenge(&bearer),
    })
}

fn lock_with_an_identity_token(registry: &Mock) -> Ran {
    let config = json!({"auths": {&registry.host: {"identitytoken": "refresh+me"}}});
    lock_in(Scratch::new().write("docker/config.json", config), registry)
}

#[test]
fn an_identity_token_is_exchanged_by_oauth() {
    let tokens = Mock::start(|_| reply(200, json!({"access_token": "granted"})));
    lock_with_an_identity_token(&behind(&tokens)).exits(0);

    let request = &tokens.requests("/token")[0];
    assert_eq!((&*request.method, request.authorization()), ("POST", None));
    let mut fields: Vec<&str> = str::from_utf8(&request.body).unwrap().split('&').collect();
    fields.sort();
    let expected = [
        "client_id=mergeproof",
        "grant_type=refresh_token",
        "refresh_token=refresh%2Bme",
        "scope=repository%3Acheck%3Apull",
        "service=test",
    ];
    assert_eq!(fields, expected);
}

#[test]
fn an_identity_token_is_never_sent_as_a_password() {
    let registry = Mock::start(|_| challenge(r#"Basic realm="test""#));
    lock_with_an_identity_token(&registry)
        .exits(ERROR)
        .says("docker login");
    assert_no_credentials(&registry);
}

#[test]
fn an_identity_token_follows_no_redirect() {
    let elsewhere = Mock::start(sound);
    let target = format!("http://{}/token", elsewhere.host);
    let tokens = Mock::start(move |_| redirect(&target));
    lock_with_an_identity_token(&behind(&tokens)).exits(ERROR);
    assert_eq!(tokens.requests("/token").len(), 1);
    assert!(elsewhere.requests("").is_empty());
}

#[test]
fn an_expired_token_is_renewed() {
    let mut grants = ["granted", "expired"].into_iter().cycle().skip(1);
    let tokens = Mock::start(move |_| reply(200, json!({"token": grants.next()})));
    lock(&behind(&tokens)).exits(0);
}

#[track_caller]
fn assert_no_credentials(server: &Mock) {
    let requests = server.requests("");
    assert!(!requests.is_empty());
    let mut authorizations = requests.iter().filter_map(Request::authorization);
    assert_eq!(authorizations.next(), None);
}

/// Gives a registry that wants a password, and a folder that has it.
fn with_password(answer: impl Fn(&Request) -> Response + Send + 'static) -> (Mock, Scratch) {
    let registry = Mock::start(move |request| match request.authorization() {
        Some(_) => answer(request),
        None => challenge(r#"Basic realm="test""#),
    });
    let scratch = Scratch::new();
    log_in(&scratch, &registry.host);
    (registry, scratch)
}

#[test]
fn credentials_follow_no_redirect_to_another_host() {
    // The second hop stays on the other host, which must not bring the credentials back.
    let elsewhere = Mock::start(|request| match request.url.strip_prefix("/first") {
        Some(rest) => redirect(rest),
        None => sound(request),
    });
    let target = format!("http://{}/first", elsewhere.host);
    let (registry, scratch) = with_password(move |it| redirect(&format!("{target}{}", it.url)));
    lock_in(&scratch, &registry).exits(0);
    assert_no_credentials(&elsewhere);
}

#[test]
fn credentials_follow_a_redirect_within_the_registry() {
    let (registry, scratch) = with_password(|request| match request.url.starts_with("/moved") {
        true => sound(request),
        false => redirect(&format!("/moved{}", request.url)),
    });
    lock_in(&scratch, &registry).exits(0);
}

#[test]
fn credentials_follow_no_link_to_another_host() {
    let elsewhere = Mock::start(sound);
    let link = next_link(&format!("http://{}/more", elsewhere.host));
    let (registry, scratch) = with_password(move |it| sound(it).with_header(link.clone()));
    lock_in(&scratch, &registry).exits(0);
    assert_no_credentials(&elsewhere);
}

#[test]
fn another_hosts_challenge_is_not_answered() {
    let elsewhere = Mock::start(|request| {
        challenge(&format!(
            r#"Bearer realm="http://{}/token""#,
            request.headers["host"]
        ))
    });
    let target = format!("http://{}/", elsewhere.host);
    let (registry, scratch) = with_password(move |_| redirect(&target));
    lock_in(&scratch, &registry).exits(ERROR);
    assert_no_credentials(&elsewhere);
}

#[test]
fn credentials_follow_no_upload_to_another_host() {
    let elsewhere = Mock::start(|_| reply(201, ""));
    let location = header("Location", &format!("http://{}/upload", elsewhere.host));
    let (registry, scratch) = with_password(move |request| match &*request.method {
        "GET" => refusal(404, "MANIFEST_UNKNOWN"),
        "POST" => reply(202, "").with_header(location.clone()),
        _ => reply(201, ""),
    });
    scratch.ok(&format!(
        "mergeproof push {STRICT} oci://{}/check",
        registry.host
    ));
    assert_no_credentials(&elsewhere);
}

#[test]
fn nothing_is_pushed_if_the_registry_cannot_say_what_it_has() {
    let registry = refusing(9, || reply(503, ""));
    let push = format!("mergeproof push {STRICT} oci://{}/check", registry.host);
    Scratch::new().run(&push).exits(ERROR).says("503");
    assert!(registry.requests("/blobs/").is_empty());
}
