//! Where a module's source holds credentials, which Terraform does not mark.

use std::ops::Range;

/// The parameters that say what to fetch. Any other, such as `sshkey`, may be a credential.
const HARMLESS_PARAMETERS: [&str; 8] = [
    "ref", "rev", "depth", "archive", "checksum", "version", "tag", "digest",
];

/// The places, in order.
pub fn credentials(source: &str) -> Vec<Range<usize>> {
    let (location, query) = source.split_once('?').unwrap_or((source, ""));
    let mut places = Vec::from_iter(login(location));
    let mut start = location.len() + 1;
    for parameter in query.split('&') {
        if let Some((name, value)) = parameter.split_once('=')
            && !value.is_empty()
            && !HARMLESS_PARAMETERS.contains(&name)
        {
            places.push(start + name.len() + 1..start + parameter.len());
        }
        start += parameter.len() + 1;
    }
    places
}

/// What stands before the `@` of an HTTP address. A token may take the place of the user's name.
fn login(location: &str) -> Option<Range<usize>> {
    let (scheme, rest) = location.split_once("://")?;
    let authority = rest.split('/').next()?;
    let (login, _host) = authority.rsplit_once('@')?;
    if login.is_empty() || scheme.ends_with("ssh") && !login.contains(':') {
        return None;
    }
    let start = location.len() - rest.len();
    Some(start..start + login.len())
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("git::https://ana:pw@example.com/m.git?ref=v1" => "ana:pw"; "a password")]
    #[test_case("git::https://tok@example.com/m.git?ref=v1" => "tok"; "a token as the user")]
    #[test_case("git::ssh://git@example.com/m.git?ref=v1&sshkey=k==&depth=1" => "k=="; "a key")]
    #[test_case("s3::https://a:b@example.com/m?id=c&secret=d" => "a:b c d"; "several")]
    #[test_case("git@example.com:a/m.git?ref=a@b" => ""; "the short form of SSH")]
    #[test_case("https://@example.com/a@b?x=" => ""; "nothing in their places")]
    #[test_case("terraform-aws-modules/vpc/aws" => ""; "a registry")]
    fn credentials(source: &str) -> String {
        let places = super::credentials(source).into_iter();
        let found: Vec<&str> = places.map(|place| &source[place]).collect();
        found.join(" ")
    }
}
