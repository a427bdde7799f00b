//! An image's name: `REPOSITORY[:TAG][@DIGEST]`.

use std::fmt;

use mergeproof_sdk::{Pattern, Problem};

/// In an expected tag, this stands for the commit's id, whole or abbreviated.
pub const COMMIT: &str = "{commit}";
/// Git abbreviates to no fewer digits.
const SHORTEST_ID: usize = 7;

pub struct Reference {
    pub repository: String,
    pub tag: String,
    digest: String,
}

impl Reference {
    pub fn new(repository: &str, tag: &str, digest: &str) -> Self {
        Self {
            repository: repository.into(),
            tag: tag.into(),
            digest: digest.into(),
        }
    }

    pub fn parse(text: &str) -> Self {
        let (name, digest) = text.split_once('@').unwrap_or((text, ""));
        // A colon before a slash belongs to the registry's port.
        let with_tag = name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
        let (repository, tag) = with_tag.unwrap_or((name, ""));
        Self::new(repository, tag, digest)
    }

    /// A repository alone means any tag with the commit in it.
    pub fn expected(text: &str) -> Result<Self, Problem> {
        let mut image = Self::parse(text);
        if image.repository.is_empty()
            || text.ends_with([':', '@'])
            || text.contains(char::is_whitespace)
        {
            return Err(Problem::new(format!(
                "`{text}` is not an image; write REPOSITORY, REPOSITORY:TAG or REPOSITORY@DIGEST"
            )));
        }
        if image.tag.is_empty() && image.digest.is_empty() {
            image.tag = format!("*{COMMIT}*");
        }
        Ok(image)
    }

    pub fn is_same_repository(&self, other: &Self) -> bool {
        short_name(&self.repository) == short_name(&other.repository)
    }

    /// A runtime pulls by the digest where there is one, whatever the tag says.
    pub fn is_met_by(&self, running: &Self) -> bool {
        if !self.digest.is_empty() && !running.digest.is_empty() {
            return self.digest == running.digest;
        }
        !self.tag.is_empty() && self.tag == running.tag
    }

    /// Each run of digits in the tag that could be the commit in this template.
    pub fn commits_in_tag(&self, template: &str) -> Vec<&str> {
        let runs = self.tag.split(|letter: char| !letter.is_ascii_hexdigit());
        let fits = |id: &&str| Pattern::new(template.replace(COMMIT, id)).matches(&self.tag);
        runs.filter(|id| id.len() >= SHORTEST_ID)
            .filter(fits)
            .collect()
    }
}

/// Docker Hub's images go by several names.
fn short_name(repository: &str) -> &str {
    let name = repository
        .trim_start_matches("index.docker.io/")
        .trim_start_matches("docker.io/");
    name.trim_start_matches("library/")
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.repository)?;
        if !self.tag.is_empty() {
            write!(formatter, ":{}", self.tag)?;
        }
        if !self.digest.is_empty() {
            write!(formatter, "@{}", self.digest)?;
        }
        Ok(())
    }
}
