//! Stand-ins for what Debian's registry cannot do: faults, token services and the referrers API.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tiny_http::{Header, Server};

pub type Response = tiny_http::Response<Cursor<Vec<u8>>>;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub url: String,
    /// By names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

/// A server on loopback that keeps every request.
pub struct Mock {
    pub host: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Request {
    pub fn authorization(&self) -> Option<&str> {
        self.headers.get("authorization").map(String::as_str)
    }
}

impl Mock {
    pub fn start(mut answer: impl FnMut(&Request) -> Response + Send + 'static) -> Self {
        let server = Server::http("127.0.0.1:0").unwrap();
        let mock = Self {
            host: server.server_addr().to_string(),
            requests: Arc::default(),
        };
        let requests = mock.requests.clone();
        std::thread::spawn(move || {
            for mut incoming in server.incoming_requests() {
                let request = read(&mut incoming);
                requests.lock().unwrap().push(request.clone());
                // The client may hang up on a reply that is too long.
                let _ = incoming.respond(answer(&request));
            }
        });
        mock
    }

    /// The requests whose URL holds this text.
    pub fn requests(&self, part: &str) -> Vec<Request> {
        let mut requests = self.requests.lock().unwrap().clone();
        requests.retain(|request| request.url.contains(part));
        requests
    }

    /// Adds the referrers API to a real registry, with one referrer to a page.
    pub fn with_referrers_api(upstream: &str) -> Self {
        let upstream = upstream.to_owned();
        let mut referrers: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        Self::start(move |request| {
            if let Some((_name, subject)) = request.url.split_once("/referrers/") {
                let subject = subject.split('?').next().unwrap();
                let all = referrers.get(subject).cloned().unwrap_or_default();
                return page_of_referrers(&request.url, &all);
            }
            let response = forward(request, &upstream);
            let manifest: Value = serde_json::from_slice(&request.body).unwrap_or_default();
            let Some(subject) = manifest["subject"]["digest"].as_str() else {
                return response;
            };
            referrers.entry(subject.into()).or_default().push(json!({
                "mediaType": manifest["mediaType"],
                "artifactType": manifest["artifactType"],
                "annotations": manifest["annotations"],
                "digest": format!("sha256:{}", hex::encode(Sha256::digest(&request.body))),
                "size": request.body.len(),
            }));
            response.with_header(header("OCI-Subject", subject))
        })
    }
}

fn page_of_referrers(url: &str, all: &[Value]) -> Response {
    const INDEX_TYPE: &str = "application/vnd.oci.image.index.v1+json";
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let page: usize = query.strip_prefix("page=").unwrap_or("0").parse().unwrap();
    let manifests = Vec::from_iter(all.get(page));
    let index = json!({"schemaVersion": 2, "mediaType": INDEX_TYPE, "manifests": manifests});
    let mut response = reply(200, index).with_header(header("Content-Type", INDEX_TYPE));
    if page + 1 < all.len() {
        response.add_header(next_link(&format!("{path}?page={}", page + 1)));
    }
    response
}

fn read(incoming: &mut tiny_http::Request) -> Request {
    let mut body = Vec::new();
    incoming.as_reader().read_to_end(&mut body).unwrap();
    let mut headers = BTreeMap::new();
    for Header { field, value } in incoming.headers() {
        headers.insert(field.to_string().to_lowercase(), value.to_string());
    }
    Request {
        method: incoming.method().to_string(),
        url: incoming.url().into(),
        headers,
        body,
    }
}

/// The `Host` header goes along, so the registry's URLs lead back to the mock.
#[expect(deprecated, reason = "the host uses the same provider")]
fn forward(request: &Request, upstream: &str) -> Response {
    let _ = rustls::crypto::ring::default_provider().install_default();
    let url = format!("http://{upstream}{}", request.url);
    let client = reqwest::blocking::Client::builder().tls_certs_only([]);
    let client = client.build().unwrap();
    let mut outgoing = client.request(request.method.parse().unwrap(), url);
    for name in ["host", "accept", "content-type"] {
        if let Some(value) = request.headers.get(name) {
            outgoing = outgoing.header(name, value);
        }
    }
    let answer = outgoing.body(request.body.clone()).send().unwrap();
    let (status, headers) = (answer.status().as_u16(), answer.headers().clone());
    let mut response = Response::from_data(answer.bytes().unwrap()).with_status_code(status);
    for (name, value) in &headers {
        response.add_header(header(name.as_str(), value.to_str().unwrap()));
    }
    response
}

pub fn reply(status: u16, body: impl ToString) -> Response {
    Response::from_data(body.to_string()).with_status_code(status)
}

pub fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).unwrap()
}

pub fn next_link(url: &str) -> Header {
    header("Link", &format!(r#"<{url}>; rel="next""#))
}
