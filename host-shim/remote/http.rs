//! What the registry and GitHub clients share.

use std::net::IpAddr;
use std::time::Duration;

use backon::ExponentialBuilder;
use reqwest::Url;

pub const USER_AGENT: &str = concat!("mergeproof/", env!("CARGO_PKG_VERSION"));
pub const CONNECT_TIME: Duration = Duration::from_secs(10);
pub const READ_TIME: Duration = Duration::from_secs(30);

/// A request that may succeed later is tried three more times, after 0.25, 0.5 and 1 s.
pub const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_times(3);

/// Must run before a client is built.
#[expect(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but needs no CMake for a static build"
)]
pub fn install_tls() {
    // This fails only when a provider is already there.
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// Takes `HOST` or `HOST:PORT`.
pub fn is_loopback(authority: &str) -> bool {
    let Ok(url) = Url::parse(&format!("http://{authority}")) else {
        return false;
    };
    let host = url.host_str().unwrap_or_default();
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback(),
        Err(_) => host == "localhost",
    }
}

/// The URL that a `Link` header gives for the next page. It may be relative.
pub fn next_page(header: &str) -> Option<&str> {
    for link in header.split('<') {
        let Some((url, parameters)) = link.split_once('>') else {
            continue;
        };
        let parameters = parameters.replace(['"', ' '], "").to_lowercase();
        if parameters.split([';', ',']).any(|it| it == "rel=next") {
            return Some(url);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case(r#"</b?n=1>; rel="next""# => Some("/b?n=1"); "quoted")]
    #[test_case("</b>;rel=next" => Some("/b"); "unquoted")]
    #[test_case(r#"</a>; rel="prev", </b>; rel="next", </c>; rel="last""# => Some("/b"); "among others")]
    #[test_case(r#"</a?rel=next>; rel="prev""# => None; "only an earlier page")]
    fn the_next_page_is_found(header: &str) -> Option<&str> {
        super::next_page(header)
    }

    #[test_case("localhost:5000" => true; "localhost with a port")]
    #[test_case("127.0.0.2" => true; "any address in the loopback range")]
    #[test_case("[::1]:80" => true; "ipv6")]
    #[test_case("localhost.example.com" => false; "a name that starts with localhost")]
    #[test_case("127.0.0.1.example.com" => false; "a name that starts with an address")]
    #[test_case("localhost:1@example.com" => false; "localhost as the user name")]
    #[test_case("" => false; "no host")]
    fn only_real_loopback_hosts_count(authority: &str) -> bool {
        super::is_loopback(authority)
    }
}
