//! The user's Docker credentials, and what a registry's challenge asks to be done with them.

use docker_credential::{CredentialRetrievalError, DockerCredential};
use reqwest::Url;
use reqwest::header::{HeaderMap, WWW_AUTHENTICATE};
use serde::Deserialize;

const DOCKER_HUB_HOSTS: [&str; 3] = ["docker.io", "index.docker.io", "registry-1.docker.io"];
/// What `docker login` files Docker Hub's credentials under, and so what a helper must be asked for.
const DOCKER_HUB_KEY: &str = "https://index.docker.io/v1/";

/// The host that serves a registry's API.
pub fn api_host(host: &str) -> &str {
    match host {
        "docker.io" => "index.docker.io",
        _ => host,
    }
}

pub fn credential(host: &str) -> Option<DockerCredential> {
    find_credential(host, docker_credential::get_credential)
}

fn find_credential(
    host: &str,
    look_up: impl Fn(&str) -> Result<DockerCredential, CredentialRetrievalError>,
) -> Option<DockerCredential> {
    if DOCKER_HUB_HOSTS.contains(&host)
        && let Ok(credential) = look_up(DOCKER_HUB_KEY)
    {
        return Some(credential);
    }
    // The error of a credential helper can quote a secret, so it is not shown. Most pulls need no
    // credentials, and the others fail with advice to log in.
    look_up(host).ok()
}

pub enum Challenge {
    /// The password goes with every request.
    Basic,
    /// The credentials are exchanged for a token at `realm`.
    Bearer { realm: Url, service: Option<String> },
}

impl Challenge {
    /// A token is preferred where a registry takes either.
    pub fn among(headers: &HeaderMap) -> Option<Self> {
        let mut challenges = Vec::new();
        for header in headers.get_all(WWW_AUTHENTICATE) {
            let header = header.to_str().unwrap_or_default();
            challenges.extend(http_auth::parse_challenges(header).unwrap_or_default());
        }
        let bearer = challenges.iter().find_map(Self::bearer);
        bearer.or(headers
            .contains_key(WWW_AUTHENTICATE)
            .then_some(Self::Basic))
    }

    fn bearer(challenge: &http_auth::ChallengeRef) -> Option<Self> {
        if !challenge.scheme.eq_ignore_ascii_case("bearer") {
            return None;
        }
        let parameter = |wanted: &str| {
            let mut parameters = challenge.params.iter();
            let (_name, value) = parameters.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
            Some(value.to_unescaped())
        };
        Some(Self::Bearer {
            realm: parameter("realm")?.parse().ok()?,
            service: parameter("service"),
        })
    }
}

/// A token service's answer, which has the token under either name or both.
#[derive(Deserialize)]
pub struct Grant {
    token: Option<String>,
    access_token: Option<String>,
}

impl Grant {
    pub fn token(self) -> Option<String> {
        let token = self.token.filter(|token| !token.is_empty());
        token.or(self.access_token)
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("docker.io" => true)]
    #[test_case("index.docker.io" => true)]
    #[test_case("registry-1.docker.io" => true)]
    #[test_case("docker.io.example.com" => false)]
    #[test_case("example.com" => false)]
    fn a_helper_is_asked_for_docker_hub_by_its_key(host: &str) -> bool {
        let helper = |key: &str| match key {
            "https://index.docker.io/v1/" => Ok(DockerCredential::IdentityToken("token".into())),
            _ => Err(CredentialRetrievalError::NoCredentialConfigured),
        };
        find_credential(host, helper).is_some()
    }

    #[test_case("https://index.docker.io/v1/"; "as docker writes it")]
    #[test_case("docker.io"; "as podman writes it")]
    fn docker_hub_is_found_in_a_file(key: &str) {
        let config = format!(r#"{{"auths": {{"{key}": {{"auth": "YTpi"}}}}}}"#);
        let file =
            |key: &str| docker_credential::get_credential_from_reader(config.as_bytes(), key);
        let expected = DockerCredential::UsernamePassword("a".into(), "b".into());
        assert_eq!(find_credential("docker.io", file), Some(expected));
    }
}
