//! Reads commits out of revision strings, and repositories out of URLs.

const SHA1_DIGITS: usize = 40;
const SHA256_DIGITS: usize = 64;
/// Flux abbreviates a commit id to this length in a chart version.
const CHART_VERSION_DIGITS: usize = 12;

fn hex_of_length(text: &str, digits: usize) -> Option<&str> {
    if text.len() == digits && text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        Some(text)
    } else {
        None
    }
}

/// A whole commit id. Anything shorter could be a branch, a tag or a version.
pub fn full_id(revision: &str) -> Option<&str> {
    hex_of_length(revision, SHA1_DIGITS).or(hex_of_length(revision, SHA256_DIGITS))
}

/// Either id may be abbreviated.
pub fn is_same_commit(left: &str, right: &str) -> bool {
    left.starts_with(right) || right.starts_with(left)
}

/// The commit in `main@sha1:ID`, `sha1:ID` or `main/ID`. A `sha256:` digest is no commit.
pub fn in_flux_revision(revision: &str) -> Option<&str> {
    let id = match after_last('@', revision).strip_prefix("sha1:") {
        Some(id) => id,
        None => after_last('/', revision),
    };
    hex_of_length(id, SHA1_DIGITS)
}

/// The commit in `1.4.0+ID` or `1.4.0+ID.2`.
pub fn in_chart_version(version: &str) -> Option<&str> {
    let (_, build) = version.split_once('+')?;
    hex_of_length(before_first('.', build), CHART_VERSION_DIGITS)
}

/// `host/path`, which is the same for the SSH and HTTPS forms of one repository.
///
/// Git takes addresses that are not valid URIs, such as a path with a space or a user name with an
/// `@`. A URI parser refuses those, so the address is split here.
pub fn repository(url: &str) -> String {
    let url = url.to_lowercase();
    let (authority, path) = match url.split_once("://") {
        Some((_scheme, rest)) => rest.split_once('/').unwrap_or(("", rest)),
        // Without a scheme it is git's scp-like `user@host:path`, or else a local path.
        None => url.split_once(':').unwrap_or(("", &url)),
    };
    let host_and_port = after_last('@', authority);
    let host = match host_and_port.split_inclusive(']').next() {
        Some(ipv6) if ipv6.starts_with('[') => ipv6,
        _ => before_first(':', host_and_port),
    };
    let path = path.trim_matches('/').trim_end_matches(".git");
    format!("{host}/{path}")
}

/// The whole text, if it has no separator.
fn after_last(separator: char, text: &str) -> &str {
    text.rsplit_once(separator).map_or(text, |(_, after)| after)
}

/// The whole text, if it has no separator.
fn before_first(separator: char, text: &str) -> &str {
    text.split_once(separator)
        .map_or(text, |(before, _)| before)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("ssh://git@[2001:db8::1]:22/acme/shop.git" => "[2001:db8::1]/acme/shop"; "an IPv6 address")]
    #[test_case("ssh://git@example.com:22/acme/shop.git" => "example.com/acme/shop"; "a name")]
    fn a_port_is_dropped_after(url: &str) -> String {
        super::repository(url)
    }
}
