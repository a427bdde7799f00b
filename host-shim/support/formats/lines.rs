//! Finds the line on which a value stands in a JSON or YAML text, for error messages.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::Spanned;

use super::yaml;

/// The line of the deepest part of `path` that the text has.
///
/// There is no answer for a text of several documents, as the path could be in any of them.
pub fn line_of(text: &str, path: &[String]) -> Option<u64> {
    line_in(&outline(text)?, path)
}

/// The same for several paths, with one reading of the text.
pub fn lines_of(text: &str, paths: &[Vec<String>]) -> Vec<Option<u64>> {
    let document = outline(text);
    paths
        .iter()
        .map(|path| line_in(document.as_ref()?, path))
        .collect()
}

fn outline(text: &str) -> Option<Outline> {
    let mut documents: Vec<Outline> =
        serde_saphyr::from_multiple_with_options(text, yaml::options()).ok()?;
    documents.retain(|document| !document.members.is_empty());
    let [document] = documents.try_into().ok()?;
    Some(document)
}

fn line_in(document: &Outline, path: &[String]) -> Option<u64> {
    let mut outline = document;
    let mut line = None;
    for step in path {
        let Some(member) = outline.members.iter().find(|member| member.name == *step) else {
            break;
        };
        outline = &member.below;
        line = Some(member.line);
    }
    line
}

/// The shape of a value. A scalar has no members.
#[derive(Default)]
struct Outline {
    members: Vec<Member>,
}

struct Member {
    /// A key, or a position in a list.
    name: String,
    line: u64,
    below: Outline,
}

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

/// Writes a visitor's methods for scalars, whose values do not matter here.
macro_rules! scalars {
    ($($method:ident($($scalar:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $scalar)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Outline {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str),
        visit_unit(),
        visit_none()
    );

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut access: A) -> Result<Self, A::Error> {
        while let Some(item) = access.next_element::<Spanned<Self>>()? {
            self.members.push(Member {
                name: self.members.len().to_string(),
                line: item.referenced.line(),
                below: item.value,
            });
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut access: A) -> Result<Self, A::Error> {
        while let Some((key, below)) = access.next_entry::<Spanned<String>, Self>()? {
            self.members.push(Member {
                name: key.value,
                line: key.referenced.line(),
                below,
            });
        }
        Ok(self)
    }
}
